//! What a line is cut into.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use rivercross::Side;
use rivercross::puzzle::Place;

/// A token, with the text that it was cut from.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub token: Token,
    pub text: &'a str,
    /// The spaces before it: 0, 1, or 2 for any more.
    pub gap: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Token {
    People(People),
    /// It stops growing at `u32::MAX`, since no boat holds more.
    Number(i64),
    /// Pointing toward this side.
    Arrow(Side),
    Word(Sense),
    /// Any other character but white space. A row of them, as `~~~`, is one token.
    Mark(char),
}

/// A name, with its number.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct People {
    pub kind: usize,
    /// More than 1 in a run such as `H1..H9`.
    pub kinds: usize,
    pub count: i64,
    pub style: Style,
}

/// How people are counted. The first three count for one.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Hash)]
pub enum Style {
    Name,
    Initial,
    /// `cannibals`, which does not say how many.
    Plural,
    /// `2 cannibals`
    NumberFirst,
    /// `c2`, `cannibals: 2`
    NumberLast,
}

/// What a word that is nobody's name says.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Sense {
    Place(Place),
    /// A name for a bank that does not say which, as `west` or `true`.
    Bank,
    From,
    To,
    At,
    Is,
    Verb,
    /// Both a verb and a direction.
    Return,
    Back,
    Across,
    Nobody,
    Boat,
    Article,
    And,
    With,
    Then,
    /// It heads a step.
    Caption,
    /// It heads a route.
    Heading,
    Start,
    End,
    Time,
    Filler,
    Unknown,
}

impl People {
    pub fn one(kind: usize, style: Style) -> Self {
        Self { kind, kinds: 1, count: 1, style }
    }

    pub fn each_kind(&self) -> Range<usize> {
        self.kind..self.kind + self.kinds
    }

    pub fn has_number(&self) -> bool {
        self.style > Style::Plural
    }
}

impl Lexeme<'_> {
    pub fn is(&self, sense: Sense) -> bool {
        self.token == Token::Word(sense)
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        matches!(self.token, Token::Word(sense) if senses.contains(&sense))
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.token, Token::Mark(mark) if marks.chars().any(|it| it == mark))
    }

    pub fn is_name(&self) -> bool {
        self.people().is_some()
    }

    pub fn people(&self) -> Option<People> {
        if let Token::People(people) = self.token { Some(people) } else { None }
    }

    pub fn is_place(&self) -> bool {
        matches!(self.token, Token::Word(Sense::Place(_) | Sense::Bank))
    }

    /// Whether it may say where the boat is, as `left`, `T` and `NIL` do.
    pub fn is_flag(&self) -> bool {
        self.is_place() || self.is(Sense::Nobody) && self.text.starts_with(['n', 'N'])
    }

    /// Whether no step has a use for it, as with `failed`, `goal` and `...`.
    pub fn is_odd(&self) -> bool {
        self.is_any(&[Sense::Unknown, Sense::End]) || self.text.starts_with("...")
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.token, Token::Arrow(_))
    }

    /// Its value, if it is a number in digits.
    pub fn digits(&self) -> Option<i64> {
        let Token::Number(number) = self.token else { return None };
        self.text.ends_with(|c: char| c.is_ascii_digit()).then_some(number)
    }
}

/// Stands for what some tokens say, however they are spaced or bracketed.
pub fn signature(tokens: &[Lexeme<'_>]) -> u64 {
    let said = tokens.iter().filter(|lexeme| !lexeme.is_mark(":[]"));
    said.fold(0, |hash, lexeme| FixedState::with_seed(hash).hash_one(lexeme.token))
}

/// Stands for how some words are spelled, in any letter case. It is 0 if there are none.
pub fn spelling<'a, 'b: 'a>(words: impl IntoIterator<Item = &'a Lexeme<'b>>) -> u64 {
    let bytes = words.into_iter().flat_map(|word| word.text.bytes());
    bytes.fold(0, |hash, byte| FixedState::with_seed(hash).hash_one(byte.to_ascii_lowercase()))
}
