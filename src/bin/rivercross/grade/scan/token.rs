//! The tokens of a line.

use rivercross::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(i32),
    /// A number in words, which counts only before a noun.
    Spelled(i32),
    /// Kind 0 is the missionaries.
    Noun {
        kind: u8,
        is_one: bool,
    },
    /// A run of initials such as `MMC`: how many of each kind.
    Letters([u16; 2]),
    Each,
    Boat,
    Side(Side),
    /// One of a pair such as west and east, which may name either bank.
    Place(Side),
    Arrow(Side),
    Back,
    Across,
    To,
    From,
    And,
    Filler,
    Word(Sense),
    Open,
    Close,
    Comma,
    Colon,
    Semicolon,
    Stop,
    Dash,
    River,
    /// `#` or `//`, between spaces.
    Remark,
    Symbol,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Unknown,
    /// Used by a search to report its progress.
    Trace,
    /// Makes the people of a sentence something other than a load.
    Hedge,
    Finish,
    Caption,
    Ellipsis,
    Times,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    pub token: Token,
    /// The white space before it.
    pub space: u8,
    /// In bytes, up to 255.
    pub length: u8,
    /// A hash of its first letters, which the singular and the plural share.
    pub stem: u16,
}

impl Token {
    /// The kind that it names, if it can take a number.
    pub fn kind(self) -> Option<usize> {
        match self {
            Self::Noun { kind, .. } => Some(kind.into()),
            Self::Letters([1, 0]) => Some(0),
            Self::Letters([0, 1]) => Some(1),
            _ => None,
        }
    }
}

/// Looks along a line, which has a semicolon at every place beyond its ends.
pub trait Tokens {
    fn token(&self, at: usize) -> Token;

    fn has(&self, wanted: impl Fn(Token) -> bool) -> bool;

    fn rivers(&self) -> usize;

    fn peek<const N: usize>(&self, at: usize) -> [Token; N] {
        std::array::from_fn(|on| self.token(at.wrapping_add(on)))
    }
}

impl Tokens for [Lexeme] {
    fn token(&self, at: usize) -> Token {
        self.get(at).map_or(Token::Semicolon, |word| word.token)
    }

    fn has(&self, wanted: impl Fn(Token) -> bool) -> bool {
        self.iter().any(|word| wanted(word.token))
    }

    fn rivers(&self) -> usize {
        self.iter().filter(|word| word.token == Token::River).count()
    }
}
