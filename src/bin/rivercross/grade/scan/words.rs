//! The whole vocabulary. It tells only what arithmetic cannot: who is who, and which way.

use std::collections::HashMap;
use std::sync::LazyLock;

use rivercross::Side::{Left, Right};

use super::token::{Sense, Token};
use crate::description::roles::{self, USUAL_CASTS};

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

const MEANINGS: &[(Token, &str)] = &[
    (Token::Noun { kind: 0, is_one: false }, "mis miss ml mr lm rm"),
    (Token::Noun { kind: 1, is_one: false }, "can cann cl cr lc rc"),
    (Token::Spelled(0), "no"),
    (Token::Spelled(1), "a an un une um ein"),
    (Token::Spelled(2), "both dos deux dois zwei"),
    (Token::Each, "each"),
    (Token::Word(Sense::Times), "times"),
    (Token::Boat, "b boat boats canoe raft ship"),
    (Token::Side(Left), "left l"),
    (Token::Side(Right), "right r"),
    (Token::Place(Left), "west w north near true"),
    (Token::Place(Right), "east e south far false"),
    (Token::Arrow(Right), "lr ltr"),
    (Token::Arrow(Left), "rl rtl"),
    (Token::Back, "back backward backwards return returns returned returning"),
    (Token::Across, "across over cross crosses crossed forward forwards forth"),
    (Token::To, "to toward towards onto"),
    (Token::From, "from"),
    (Token::And, "and with plus"),
    (
        Token::Filler,
        "the is are on at in of x bank side shore position pos location count number num np int \
         now remaining more single lone",
    ),
    (Token::Semicolon, "then"),
    (
        Token::Word(Sense::Trace),
        "expand expands expanded expanding visit visited visiting explore explored exploring \
         frontier queue fringe closed generated generating successor successors children \
         popped pushed trying considering possible allowed operators",
    ),
    (
        Token::Word(Sense::Hedge),
        "not cannot never t if unless or while would could should instead leaving leave leaves \
         stay stays staying wait waits behind undo backtrack backtracking repeat twice except \
         fail failed expected unreachable board boards embark disembark drop drops off",
    ),
    (
        Token::Word(Sense::Finish),
        "goal final finally end solved success reached done finish finished complete \
         win won congratulations everyone",
    ),
    (Token::Word(Sense::Caption), "state step node result"),
];

/// The names and the initials that stand for the two kinds in one file.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    names: Option<&'a [[String; 2]; 2]>,
    /// In lower case.
    initials: [char; 2],
}

impl<'a> Cast<'a> {
    pub const CLASSIC: Self = Self { names: None, initials: ['m', 'c'] };

    /// With the initials of the names given, or else of a usual cast that the text names.
    pub fn of(text: &str, names: Option<&'a [[String; 2]; 2]>) -> Self {
        let text = text.to_ascii_lowercase();
        let told_with = || {
            let is_named = |forms: &[&str; 2]| forms.iter().any(|form| text.contains(form));
            let cast = USUAL_CASTS.iter().find(|cast| cast.iter().all(is_named))?;
            Some(cast.map(|forms| forms.map(str::to_owned))).filter(|_| *cast != USUAL_CASTS[0])
        };
        let initials = names.cloned().or_else(told_with).and_then(|names| {
            let roles = names.map(|forms| forms.join("/")).join(",").parse().ok()?;
            let roles = roles::of_missionaries(Some(&roles), [2, 2]).ok()?;
            let initial = |kind: usize| roles[kind].tag.to_lowercase().parse().ok();
            Some([initial(0)?, initial(1)?])
        });
        let has_k = ["kk", "k,k", "kanib", "kannib"].iter().any(|sign| text.contains(sign));
        Self { names, initials: initials.unwrap_or(['m', if has_k { 'k' } else { 'c' }]) }
    }

    pub fn drawn_with(initials: [char; 2]) -> Self {
        Self { names: None, initials }
    }

    /// The kind that a lower-case letter or a symbol stands for.
    pub fn kind_of(&self, letter: char) -> Option<usize> {
        let among = |initials: [char; 2]| initials.iter().position(|&initial| initial == letter);
        among(self.initials).or_else(|| among(Self::CLASSIC.initials))
    }

    /// What a lower-case word means, unless it is a run of initials.
    pub fn meaning(&self, word: &str) -> Token {
        static WORDS: LazyLock<HashMap<&str, Token>> = LazyLock::new(|| {
            let numbers = NUMBERS.split_whitespace().zip((0..).map(Token::Spelled));
            let meanings = MEANINGS.iter().flat_map(|&(token, words)| {
                words.split_whitespace().map(move |word| (word, token))
            });
            let nouns = USUAL_CASTS.iter().flat_map(|cast| cast.iter().zip(0..)).flat_map(
                |(&[one, many], kind)| {
                    [
                        (many, Token::Noun { kind, is_one: false }),
                        (one, Token::Noun { kind, is_one: true }),
                    ]
                },
            );
            numbers.chain(meanings).chain(nouns).collect()
        });
        let is_word = |name: &String| name.chars().flat_map(char::to_lowercase).eq(word.chars());
        let named = self.names.into_iter().flatten().zip(0..).find_map(|(forms, kind)| {
            Some(Token::Noun { kind, is_one: forms.iter().position(is_word)? == 0 })
        });
        let known = named.or_else(|| WORDS.get(word).copied());
        known.or_else(|| cognate(word)).unwrap_or(Token::Word(Sense::Unknown))
    }

    /// The names of more than one word, which the lexer must not take apart.
    pub fn long_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let names = self.names.into_iter().flatten().flat_map(|[one, many]| [many, one]);
        names.map(String::as_str).filter(|name| !name.chars().all(char::is_alphabetic))
    }
}

/// The two nouns as they are misspelt, and in other languages.
fn cognate(word: &str) -> Option<Token> {
    let begins = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    let holds = |stems: &[&str]| !word.is_ascii() && stems.iter().any(|stem| word.contains(stem));
    let is_missionary = (begins(&["mis"]) && word.len() > 8 && word.contains("on"))
        || holds(&["миссионер", "传教士", "傳教士", "修道士", "宣教師", "선교사"]);
    let is_cannibal = begins(&["canib", "cannib", "caníb", "cannab", "canab", "kanib", "kannib"])
        || holds(&["каннибал", "людоед", "野人", "食人", "人食い", "식인종"]);
    (is_missionary != is_cannibal)
        .then_some(Token::Noun { kind: is_cannibal.into(), is_one: false })
}
