//! The words that answers are written in.

use std::collections::HashMap;
use std::sync::LazyLock;

use rivercross::Side::{self, Left, Right};

use super::token::{CANNIBAL, MISSIONARY, Spelling, Token, Word};
use crate::grade::record::{Direction, Mark, Names, Value};

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

pub const BANKS: [&str; 7] = ["bank", "banks", "side", "shore", "riverbank", "coast", "riverside"];

const FILLERS: &str = "the is are was were be now there here with by of river water more lone \
    single alone only just together again also it its they them this that we i you let num \
    number count position pos location loc located currently current new people person persons \
    aboard onboard passengers passenger for as way first finally lastly via using \
    remain remains remaining v str int np int64 array tuple list dict ok safe valid legal";

const fn mark(names: Names, side: Side) -> Token {
    Token::Mark(Mark(names, side))
}

const fn letter(names: Names, side: Side) -> Token {
    Token::Word(Word::Letter(Mark(names, side)))
}

const fn toward(side: Side) -> Token {
    Token::Going(Direction::Toward(Value::Mark(Mark(Names::LeftRight, side))))
}

const MEANINGS: &[(Token, &str)] = &[
    (Token::Person(MISSIONARY, Spelling::Letter), "m mis miss"),
    (Token::Person(MISSIONARY, Spelling::Singular), "missionary misionary missionnary"),
    (
        Token::Person(MISSIONARY, Spelling::Plural),
        "missionaries missionarys misionaries missionaires",
    ),
    (Token::Person(CANNIBAL, Spelling::Letter), "c can cann"),
    (Token::Person(CANNIBAL, Spelling::Singular), "cannibal canibal"),
    (Token::Person(CANNIBAL, Spelling::Plural), "cannibals canibals"),
    (Token::Number(2), "both pair couple"),
    (Token::Boat, "boat boats b canoe raft"),
    (mark(Names::LeftRight, Left), "left l"),
    (mark(Names::LeftRight, Right), "right r"),
    (mark(Names::WestEast, Left), "west w western"),
    (mark(Names::WestEast, Right), "east e eastern"),
    (mark(Names::NorthSouth, Left), "north"),
    (mark(Names::NorthSouth, Right), "south"),
    (mark(Names::NearFar, Left), "near"),
    (mark(Names::NearFar, Right), "far"),
    (letter(Names::TrueFalse, Left), "true t yes"),
    (letter(Names::TrueFalse, Right), "false f no nil"),
    (letter(Names::NorthSouth, Left), "n"),
    (letter(Names::NorthSouth, Right), "s"),
    (letter(Names::Letters, Left), "a an"),
    (toward(Right), "lr ltr rightward rightwards"),
    (toward(Left), "rl rtl leftward leftwards"),
    (Token::Going(Direction::Relative(Right)), "forward forwards fwd forth outward outbound"),
    (
        Token::Going(Direction::Relative(Left)),
        "back backward backwards return returns returned returning inbound",
    ),
    (Token::Going(Direction::Across), "across over cross crosses crossed other opposite"),
    (Token::Bind, "has have holds contains"),
    (Token::Semicolon, "then next afterwards"),
    (Token::Word(Word::And), "and plus"),
    (Token::Word(Word::To), "to toward towards into onto direction dir heading"),
    (Token::Word(Word::From), "from"),
    (Token::Word(Word::On), "on at in"),
    (
        Token::Word(Word::Motion),
        "move moved moving go goes went going take takes took taking send sends sent sending row \
         rows rowed rowing sail sails sailed bring brings brought carry carries carried carrying \
         ferry ferries ferried transport transports transported transfer transfers travel travels \
         come comes came ride rides paddle paddles shift action act operator op apply load cargo",
    ),
    (
        Token::Word(Word::Stranger),
        "hobbit hobbits orc orcs wolf wolves sheep goat goats chicken chickens hen hens fox foxes \
         priest priests devil devils monk monks demon demons husband husbands wife wives human humans \
         zombie zombies vampire vampires explorer explorers",
    ),
    (Token::Word(Word::Nobody), "nobody none empty noone nothing"),
    (Token::Word(Word::Step), "step crossing trip turn round stage"),
    (Token::Word(Word::State), "state node result config configuration after before"),
    (
        Token::Word(Word::Start),
        "start starting initial initially init begin origin original source home",
    ),
    (Token::Word(Word::Goal), "goal target final end finish destination dest"),
    (Token::Word(Word::Title), "solution path route plan answer solved sol output sequence"),
    (
        Token::Word(Word::Setup),
        "puzzle problem solving solve solver capacity seat seats size enter input parameters all \
         must most maximum max rule rules safely successfully success",
    ),
    (
        Token::Word(Word::Statistic),
        "steps moves crossings trips actions states nodes solutions paths length len cost depth level \
         time elapsed runtime seconds second secs sec ms us ns memory kb bytes total iterations \
         iteration g h heuristic inferences cpu lips date version info debug",
    ),
    (
        Token::Word(Word::Trace),
        "expand expands expanded expanding visit visited visiting explore explored exploring frontier \
         queue fringe closed generated generating successor successors children child popped pushed \
         trying considering possible available allowed options candidates operators",
    ),
    (
        Token::Word(Word::Narrative),
        "not cannot never invalid illegal unsafe if unless but or while because would could should \
         instead leaving leave leaves stay stays staying wait waits behind eat eats eaten outnumber \
         outnumbers outnumbered undo backtrack backtracking repeat twice times board boards embark \
         disembark debark unload drop drops pick picks off swap swaps except without same",
    ),
];

/// What a lowercase word means: `Some(None)` for a filler, `None` for one not known.
pub fn lookup(word: &str) -> Option<Option<Token>> {
    static WORDS: LazyLock<HashMap<&str, Option<Token>>> = LazyLock::new(|| {
        let fillers = FILLERS.split_whitespace().chain(BANKS).map(|word| (word, None));
        let numbers =
            NUMBERS.split_whitespace().zip(0..).map(|(word, n)| (word, Some(Token::Number(n))));
        let meanings = MEANINGS.iter().flat_map(|&(token, words)| {
            words.split_whitespace().map(move |word| (word, Some(token)))
        });
        fillers.chain(numbers).chain(meanings).collect()
    });
    WORDS.get(word).copied()
}

/// Whether lowercase text begins with a word such as "moves", so a number before it is a total.
pub fn starts_with_statistic(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    word.len() > 1 && lookup(word) == Some(Some(Token::Word(Word::Statistic)))
}
