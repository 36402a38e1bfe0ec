//! Cutting typed text into names, numbers and marks. Names can be any text, so at each
//! point the longest one that stands there wins.

use std::collections::HashMap;

use rivercross::Side;
use rivercross::puzzle::Place;

use crate::description::roles::{Role, is_reserved};

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// A small number in words.
pub fn spelled(number: u32) -> Option<&'static str> {
    NUMBERS.get(number as usize).copied()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Name {
        kind: usize,
        is_plural: bool,
    },
    /// Saturated, since no boat holds more.
    Number(u32),
    /// Pointing toward this side.
    Arrow(Side),
    /// The `..` of `H1..H9`.
    Through,
    Word(Sense),
    /// Any other character but white space.
    Mark(char),
}

/// A token, with the text that it was cut from.
pub type Lexeme<'a> = (Token, &'a str);

/// What a word that is nobody's name says of a crossing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Place(Place),
    From,
    To,
    Back,
    Across,
    /// There is no load, or none but the rower.
    Nobody,
    Boat,
    Verb,
    Article,
    /// More of the load follows.
    With,
    Then,
    Filler,
    Unknown,
}

impl Sense {
    fn of(word: &str) -> Self {
        match word.to_ascii_lowercase().as_str() {
            "left" => Self::Place(Place::Left),
            "island" => Self::Place(Place::Island),
            "right" => Self::Place(Place::Right),
            "from" => Self::From,
            "to" | "onto" => Self::To,
            "back" | "return" | "returns" => Self::Back,
            "across" | "over" | "forward" => Self::Across,
            "nobody" | "nothing" | "none" | "null" | "empty" | "alone" | "himself" | "herself" => {
                Self::Nobody
            }
            "boat" | "torch" => Self::Boat,
            "bring" | "brings" | "carries" | "carry" | "come" | "comes" | "cross" | "crosses"
            | "ferries" | "ferry" | "go" | "goes" | "move" | "moves" | "row" | "rows" | "sail"
            | "sails" | "send" | "sends" | "take" | "takes" | "transport" | "transports"
            | "travel" | "travels" | "walk" | "walks" => Self::Verb,
            "a" | "an" | "the" => Self::Article,
            "and" | "with" | "plus" | "bringing" | "carrying" | "taking" => Self::With,
            "then" => Self::Then,
            "again" | "bank" | "both" | "bridge" | "by" | "far" | "finally" | "first"
            | "handed" | "he" | "in" | "near" | "next" | "now" | "on" | "only" | "opposite"
            | "original" | "other" | "river" | "she" | "shore" | "side" | "starting"
            | "together" => Self::Filler,
            _ => Self::Unknown,
        }
    }
}

impl Token {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name { .. })
    }

    /// Whether it says which way the boat goes.
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Word(Sense::Place(_) | Sense::Back | Sense::Across))
    }

    /// Whether it says that the boat goes.
    pub fn is_motion(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Word(Sense::Verb | Sense::Back | Sense::Across))
    }
}

pub struct Lexicon {
    /// `None` where a spelling belongs to two kinds.
    exact: HashMap<String, Option<Token>>,
    folded: HashMap<String, Option<Token>>,
    /// The byte lengths of all spellings, in order.
    lengths: Vec<usize>,
    /// Whether a byte can be part of a name, which spares most text a look-up.
    is_in_names: [bool; 256],
}

impl Lexicon {
    pub fn new(roles: &[Role]) -> Self {
        let (exact, folded, lengths) = Default::default();
        let is_in_names = std::array::from_fn(|byte| byte > 0x7f);
        let mut lexicon = Self { exact, folded, lengths, is_in_names };
        for (kind, role) in roles.iter().enumerate() {
            let [name, plural] = &role.given;
            for (spelling, is_plural) in
                [(&role.name, false), (name, false), (&role.plural, true), (plural, true)]
            {
                let is_known = matches!(lexicon.exact.get(spelling), Some(&Some(Token::Name { kind: own, .. })) if own == kind);
                if !is_known && !is_reserved(spelling) {
                    lexicon.add(spelling, kind, is_plural);
                }
            }
        }
        // Solutions that people have kept may say `2 gooses`.
        for (kind, role) in roles.iter().enumerate().filter(|(_, role)| !role.is_individual) {
            let regular = rivercross::cast::english::regular_plural(&role.given[0]);
            if !lexicon.folded.contains_key(&regular.to_lowercase()) {
                lexicon.add(&regular, kind, true);
            }
        }
        lexicon
    }

    fn add(&mut self, spelling: &str, kind: usize, is_plural: bool) {
        if let Err(at) = self.lengths.binary_search(&spelling.len()) {
            self.lengths.insert(at, spelling.len());
        }
        for byte in spelling.bytes().flat_map(|b| [b.to_ascii_lowercase(), b.to_ascii_uppercase()])
        {
            self.is_in_names[usize::from(byte)] = true;
        }
        for (map, key) in
            [(&mut self.exact, spelling.to_owned()), (&mut self.folded, spelling.to_lowercase())]
        {
            let known = map.entry(key).or_insert(Some(Token::Name { kind, is_plural }));
            known.take_if(|known| !matches!(*known, Token::Name { kind: own, .. } if own == kind));
        }
    }

    /// The kind that is spelled just so.
    pub fn kind(&self, spelling: &str) -> Option<usize> {
        match self.exact.get(spelling) {
            Some(&Some(Token::Name { kind, .. })) => Some(kind),
            _ => None,
        }
    }

    pub fn tokens<'a>(&self, mut text: &'a str) -> impl Iterator<Item = Lexeme<'a>> {
        std::iter::from_fn(move || {
            text = text.trim_start();
            let (token, len) = self.name(text).or_else(|| other_token(text))?;
            let (source, rest) = text.split_at(len);
            text = rest;
            Some((token, source))
        })
    }

    fn name(&self, text: &str) -> Option<(Token, usize)> {
        let bytes = text.bytes().take(*self.lengths.last()?);
        let longest = bytes.take_while(|&byte| self.is_in_names[usize::from(byte)]).count();
        self.lengths.iter().rev().filter(|&&len| len <= longest).find_map(|&len| {
            let (head, rest) = text.split_at_checked(len)?;
            if head.ends_with(is_word_part) && rest.starts_with(is_word_part) {
                return None;
            }
            let known = self.exact.get(head).or_else(|| self.folded.get(&head.to_lowercase()));
            Some(((*known?)?, len))
        })
    }
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn other_token(text: &str) -> Option<(Token, usize)> {
    let first = text.chars().next()?;
    let run = |is_part: fn(char) -> bool| text.find(|c| !is_part(c)).unwrap_or(text.len());
    let shaft = run(|c| matches!(c, '-' | '=' | '<'));
    Some(match first {
        '0'..='9' => {
            let len = run(|c| c.is_ascii_digit());
            (Token::Number(text[..len].parse().unwrap_or(u32::MAX)), len)
        }
        '→' | '⇒' | '⟶' => (Token::Arrow(Side::Right), first.len_utf8()),
        '←' | '⇐' | '⟵' => (Token::Arrow(Side::Left), first.len_utf8()),
        '<' if shaft > 1 => (Token::Arrow(Side::Left), shaft),
        '-' | '=' if text[shaft..].starts_with('>') => (Token::Arrow(Side::Right), shaft + 1),
        // A rule is one mark, however long.
        '-' | '=' => (Token::Mark(first), shaft),
        '.' if text.starts_with("..") => (Token::Through, run(|c| c == '.')),
        _ if is_word_part(first) => {
            let word = &text[..run(is_word_part)];
            let number = (0..).zip(NUMBERS).find(|(_, name)| word.eq_ignore_ascii_case(name));
            let token = number.map(|(number, _)| Token::Number(number));
            (token.unwrap_or_else(|| Token::Word(Sense::of(word))), word.len())
        }
        _ => (Token::Mark(first), first.len_utf8()),
    })
}
