//! Cutting typed text into names, numbers and marks. Names can be any text, so at each
//! point the longest one that stands there wins.

use std::collections::{BTreeSet, HashMap};

use rivercross::Side;

use super::roles::{Role, is_reserved};

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// A small number in words.
pub fn spelled(number: u32) -> Option<&'static str> {
    NUMBERS.get(number as usize).copied()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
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
    Word(&'a str),
    /// Any other character but white space.
    Mark(char),
}

pub struct Lexicon {
    /// `None` where a spelling belongs to two kinds.
    exact: HashMap<String, Option<Token<'static>>>,
    folded: HashMap<String, Option<Token<'static>>>,
    /// The byte lengths of all spellings.
    lengths: BTreeSet<usize>,
}

impl Lexicon {
    pub fn new(roles: &[Role]) -> Self {
        let (exact, folded, lengths) = Default::default();
        let mut lexicon = Self { exact, folded, lengths };
        for (kind, role) in roles.iter().enumerate() {
            let [name, plural] = &role.given;
            for (spelling, is_plural) in
                [(&role.name, false), (name, false), (&role.plural, true), (plural, true)]
            {
                if !is_reserved(spelling) {
                    lexicon.add(spelling, kind, is_plural);
                }
            }
        }
        lexicon
    }

    fn add(&mut self, spelling: &str, kind: usize, is_plural: bool) {
        self.lengths.insert(spelling.len());
        for (map, key) in
            [(&mut self.exact, spelling.to_owned()), (&mut self.folded, spelling.to_lowercase())]
        {
            let known = map.entry(key).or_insert(Some(Token::Name { kind, is_plural }));
            known.take_if(|known| !matches!(*known, Token::Name { kind: own, .. } if own == kind));
        }
    }

    /// Each token, with the text that it was cut from.
    pub fn tokens<'a>(&self, mut text: &'a str) -> impl Iterator<Item = (Token<'a>, &'a str)> {
        std::iter::from_fn(move || {
            text = text.trim_start();
            let (token, len) = self.name(text).or_else(|| other_token(text))?;
            let (source, rest) = text.split_at(len);
            text = rest;
            Some((token, source))
        })
    }

    fn name(&self, text: &str) -> Option<(Token<'static>, usize)> {
        self.lengths.range(..=text.len()).rev().find_map(|&len| {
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

fn other_token(text: &str) -> Option<(Token<'_>, usize)> {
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
            (number.map_or(Token::Word(word), |(number, _)| Token::Number(number)), word.len())
        }
        _ => (Token::Mark(first), first.len_utf8()),
    })
}
