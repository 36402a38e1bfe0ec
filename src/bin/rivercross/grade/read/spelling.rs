//! Takes apart a run of letters and digits: `step3`, `2m1c`, `mmcb`, `mleft`.

use rivercross::Side;

use super::token::{CANNIBAL, Group, MISSIONARY, Spelling, Token, Word};
use super::vocabulary::lookup;
use crate::grade::record::{Form, Mark, Names, Value};

/// Beyond any puzzle, and safe to add to itself.
const HUGE: i32 = 1_000_000_000;

pub fn span(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Adds the tokens of a lowercase word. `sign` is that of its numbers.
pub fn push_word(word: &str, sign: i32, tokens: &mut Vec<Token>) {
    // `33L` is a state with its commas left out.
    if let [first @ b'0'..=b'9', second @ b'0'..=b'9', b'l' | b'r'] = *word.as_bytes() {
        let digits = [first, second].map(|digit| Token::Number((digit - b'0').into()));
        let side = lookup(&word[2..]).flatten();
        return tokens
            .extend([Token::Open].into_iter().chain(digits).chain(side).chain([Token::Close]));
    }
    match parts(word, sign) {
        Some(parts) => push_counted(&parts, starts_with_digit(word), tokens),
        None if is_garbled(word) => tokens.push(Token::Word(Word::Garbled)),
        None => tokens.push(Token::Word(Word::Unknown)),
    }
}

/// The tokens in a word, if each run of its letters is known.
fn parts(mut word: &str, sign: i32) -> Option<Vec<Token>> {
    let mut parts: Vec<Token> = Vec::new();
    while !word.is_empty() {
        let is_number = starts_with_digit(word);
        let (part, rest) = word.split_at(span(word, |c| c.is_ascii_digit() == is_number));
        if is_number {
            parts.push(Token::Number(sign * part.parse().unwrap_or(HUGE).min(HUGE)));
        } else if !push_letters(part, &mut parts) {
            return None;
        }
        word = rest;
    }
    Some(parts)
}

/// Whether a short word would be a load but for one letter.
fn is_garbled(word: &str) -> bool {
    word.len() <= 8 && word.chars().filter(|c| !matches!(c, 'm' | 'c' | '0'..='9')).count() == 1
}

/// Adds the meaning of a run of letters, if it has one.
fn push_letters(word: &str, tokens: &mut Vec<Token>) -> bool {
    if let Some(meaning) = lookup(word) {
        tokens.extend(meaning);
        return true;
    }
    let people = word.trim_matches('b');
    if !people.is_empty()
        && word.len() <= people.len() + 1
        && people.bytes().all(|b| b == b'm' || b == b'c')
    {
        let count = |letter: char| Some(people.matches(letter).count() as i32).filter(|&n| n > 0);
        let mut counts = [None; 2];
        (counts[MISSIONARY], counts[CANNIBAL]) = (count('m'), count('c'));
        tokens.extend(word.starts_with('b').then_some(Token::Hull));
        tokens.push(Token::Group(Group { counts, form: Form::Letters, bank: None }));
        tokens.extend(word.ends_with('b').then_some(Token::Hull));
        return true;
    }
    if let Some(kind @ ("m" | "c")) = word.strip_prefix('n') {
        return push_letters(kind, tokens);
    }
    // A name run together, such as `ml`, `leftbank` or `boatonleft`.
    let is_part = |part: &str| match lookup(part) {
        Some(Some(Token::Person(..) | Token::Boat | Token::Word(Word::On | Word::To))) => true,
        Some(Some(Token::Mark(Mark(names, _)))) => names == Names::LeftRight || part.len() > 1,
        Some(None) => part.len() > 2,
        _ => false,
    };
    let splits = || (1..word.len().min(14)).filter_map(|at| word.split_at_checked(at));
    let parts = splits().filter(|(head, _)| is_part(head)).find_map(|(head, tail)| {
        let third = tail.strip_prefix("on").filter(|last| is_part(last));
        third.or(Some(tail).filter(|tail| is_part(tail))).map(|tail| [head, tail])
    });
    tokens.extend(parts.into_iter().flatten().filter_map(|part| lookup(part).flatten()));
    parts.is_some()
}

/// Adds one word's parts, joining each count to the letter it touches.
fn push_counted(mut parts: &[Token], counts_lead: bool, tokens: &mut Vec<Token>) {
    let first = tokens.len();
    loop {
        let (taken, token) = match (parts, counts_lead) {
            (&[Token::Number(count), Token::Person(kind, _), ..], true)
            | (&[Token::Person(kind, Spelling::Letter), Token::Number(count), ..], false) => {
                (2, Token::Group(Group::of(kind, count, Form::Compact)))
            }
            (&[Token::Number(count), Token::Boat, ..], true)
            | (&[Token::Boat, Token::Number(count), ..], false) => {
                (2, Token::BoatAt(Value::Number(count), Side::Left))
            }
            (&[token, ..], _) => (1, token),
            ([], _) => return,
        };
        parts = &parts[taken..];
        match (tokens[first..].last_mut(), token) {
            (Some(Token::Group(last)), Token::Group(group)) if !last.overlaps(&group) => {
                *last = last.plus(group);
            }
            _ => tokens.push(token),
        }
    }
}
