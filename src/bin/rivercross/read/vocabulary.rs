//! The closed list of English words that mean something in a load or a state.

use std::iter::repeat;
use std::sync::LazyLock;

use foldhash::HashMap;
use rivercross::Side;
use rivercross::puzzle::Place;

use super::token::{Sense, Token};

const VERBS: &str = "bring brings brought carried carries carry come comes cross crossed crosses \
    ferries ferry go goes move moved moves moving row rowed rows sail sailed sails send sending \
    sends sent take takes took transfer transport transports travel travels walk walks went";
const FILLERS: &str = "aboard again bank both bridge by direction finally first handed he next \
    now only opposite other position river she shore side together";

const SENSES: [(Sense, &str); 24] = [
    (Sense::Place(Place::Left), "left l near original"),
    (Sense::Place(Place::Island), "island"),
    (Sense::Place(Place::Right), "right r far"),
    (Sense::Bank, "west w east e north n south s true t false f"),
    (Sense::From, "from"),
    (Sense::To, "to onto toward towards"),
    (Sense::At, "at in on"),
    (Sense::Is, "is are has have"),
    (Sense::Verb, VERBS),
    (Sense::Return, "return returned returning returns"),
    (Sense::Back, "back"),
    (Sense::Across, "across over"),
    (Sense::Nobody, "alone empty herself himself nil nobody none nothing null self"),
    (Sense::Boat, "b boat boats flashlight lamp lantern light raft torch"),
    (Sense::Article, "a an the his"),
    (Sense::And, "and plus"),
    (Sense::With, "with bringing carrying taking"),
    (Sense::Then, "then"),
    (Sense::Caption, "action crossing depth state step trip"),
    (Sense::Heading, "actions answer crossings path plan route solution states steps"),
    (Sense::Start, "begin initial start starting"),
    (Sense::End, "done end final finish finished found goal reached solved success"),
    (Sense::Time, "cost elapsed min mins minute minutes sec seconds time total"),
    (Sense::Filler, FILLERS),
];
pub const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

/// What else people call a kind of this name. A capital is an initial, and a name such as `H1`
/// passes its number on.
pub const SYNONYMS: [(&str, &str); 9] = [
    (
        "missionary",
        "sheep priest priests hobbit hobbits chicken chickens missionaris misionero misioneros",
    ),
    ("cannibal", "wolf wolves devil devils orc orcs fox foxes K canibal canibals canibales"),
    ("farmer", "man person human peasant shepherd boatman ferryman M"),
    ("goat", "sheep"),
    ("cabbage", "grass lettuce"),
    ("H", "husband"),
    ("W", "wife"),
    ("A_", "agent"),
    ("a_", "actor"),
];

/// What a word in lower case means, if it is on the list.
pub fn token(word: &str) -> Option<Token> {
    static WORDS: LazyLock<HashMap<&str, Token>> = LazyLock::new(|| {
        let senses = SENSES.map(|(sense, words)| (Token::Word(sense), words)).into_iter();
        let arrows = [(Side::Right, "forth forward forwards"), (Side::Left, "backward backwards")];
        let numbers = (0..).map(Token::Number).zip(NUMBERS.split(' '));
        let all = senses.chain(arrows.map(|(side, words)| (Token::Arrow(side), words)));
        let each = |(token, words): (Token, &'static str)| words.split(' ').zip(repeat(token));
        all.chain(numbers).flat_map(each).collect()
    });
    WORDS.get(word).copied()
}
