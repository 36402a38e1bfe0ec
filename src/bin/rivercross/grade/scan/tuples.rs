//! The numbers of a line that no label claims, and what it says of the boat.

use std::ops::Range;

use rivercross::Side;

use super::sheet::NAMED_PLACES;
use super::token::{Lexeme, Sense, Token};

pub const WIDEST: usize = 12;

/// What parts two numbers, from the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Comma,
    Dash,
    Space,
    Bar,
}

/// Each tuple, as the places of its numbers. A run such as `3,3,1 3,1,0` keeps its commonest
/// separator and breaks at the others. `numbers` are the places of the free numbers.
pub fn tuples<'a>(line: &[Lexeme], numbers: &'a [usize]) -> Vec<&'a [usize]> {
    let separator = |from: usize, to: usize| match line[from + 1..to] {
        [] => Some(Separator::Space),
        [only] | [only, Lexeme { token: Token::And, .. }] => match only.token {
            Token::Comma => Some(Separator::Comma),
            Token::Dash | Token::Filler => Some(Separator::Dash),
            Token::Semicolon | Token::River => Some(Separator::Bar),
            _ => None,
        },
        _ => None,
    };
    let mut tuples: Vec<&[usize]> = Vec::new();
    for run in numbers.chunk_by(|&from, &to| separator(from, to).is_some()) {
        let uses = |kind| run.windows(2).filter(|two| separator(two[0], two[1]) == kind).count();
        let kinds = [Separator::Bar, Separator::Space, Separator::Dash, Separator::Comma];
        let commonest = kinds.map(Some).into_iter().max_by_key(|&kind| uses(kind)).flatten();
        // In `3,3,1, 3,1,0` only the spaces tell.
        let is_tight = |to: usize| run.len() <= WIDEST || line[to].space == 0;
        tuples.extend(run.chunk_by(|&from, &to| separator(from, to) == commonest && is_tight(to)));
    }
    tuples.retain(|tuple| (2..=WIDEST).contains(&tuple.len()));
    tuples
}

/// Each run of numbers under labels that are not known: `monks: 3, ogres: 1`.
pub fn keyed<'a>(line: &[Lexeme], numbers: &'a [usize]) -> Vec<&'a [usize]> {
    let is_keyed = |at: usize| {
        matches!(
            line[..at],
            [
                ..,
                Lexeme { token: Token::Word(Sense::Unknown), .. },
                Lexeme { token: Token::Colon, .. }
            ]
        )
    };
    let is_joined = |&from: &usize, &to: &usize| {
        is_keyed(from)
            && is_keyed(to)
            && (to == from + 3 || to == from + 4 && line[from + 1].token == Token::Comma)
    };
    numbers.chunk_by(is_joined).filter(|run| (2..=WIDEST).contains(&run.len())).collect()
}

/// A number or a word, as a place for the boat.
pub fn place(word: Lexeme) -> Option<i32> {
    match word.token {
        Token::Number(number) => Some(number.min(NAMED_PLACES - 1)),
        Token::Side(side) | Token::Place(side) | Token::Arrow(side) => {
            Some(NAMED_PLACES + i32::from(side == Side::Right))
        }
        Token::Word(_) | Token::Spelled(_) | Token::Boat => {
            Some(NAMED_PLACES + 2 + i32::from(word.stem))
        }
        _ => None,
    }
}

/// Where the value is, if the token at `at` begins a phrase such as "boat is on the left".
pub fn boat_phrase(line: &[Lexeme], at: usize) -> Option<usize> {
    if line[at].token != Token::Boat {
        return None;
    }
    let is_link = |word: &Lexeme| matches!(word.token, Token::Filler | Token::Colon | Token::Stop);
    let is_side = |word: &Lexeme| matches!(word.token, Token::Side(_) | Token::Place(_));
    let phrase = &line[at + 1..line.len().min(at + 8)];
    // In `boat_on_left: True`, the side is part of the label.
    let label = phrase.iter().position(|word| !is_link(word) && !is_side(word)).unwrap_or(0);
    let colon = phrase[..label].iter().position(|word| word.token == Token::Colon);
    let colon = colon.or_else(|| phrase.iter().position(|word| word.token == Token::Colon));
    let is_label = |words: &[Lexeme]| words.iter().all(|w| w.token == Token::Filler || is_side(w));
    let from = colon.filter(|&colon| is_label(&phrase[..colon])).unwrap_or(0);
    let value = from + phrase[from..].iter().position(|word| !is_link(word))?;
    let is_bound = phrase[..value].iter().any(|word| word.token == Token::Colon);
    let is_value = match phrase[value].token {
        Token::Number(_) => is_bound || phrase[value].space == 0,
        Token::Word(_) | Token::Spelled(_) | Token::Boat => is_bound,
        _ => is_side(&phrase[value]),
    };
    is_value.then_some(at + 1 + value)
}

/// Where the word is that a group's own brackets or commas take in: `(3, 3, left)`, `3 3 L`.
pub fn cell_beside(line: &[Lexeme], span: &Range<usize>, is_tuple: bool) -> Option<usize> {
    let token = |at: usize| line.get(at).map_or(Token::Semicolon, |word| word.token);
    let is_side = |at: usize| matches!(token(at), Token::Side(_) | Token::Place(_));
    let is_word = |at: usize| matches!(token(at), Token::Word(_) | Token::Spelled(_) | Token::Boat);
    let ends = |at: usize| {
        matches!(token(at), Token::Close | Token::Comma | Token::Semicolon | Token::River)
    };
    let is_parted =
        matches!(token(span.end), Token::Comma | Token::Dash | Token::River | Token::Semicolon);
    let (after, before) = (span.end + usize::from(is_parted), span.start.wrapping_sub(2));
    if is_side(after)
        && (is_parted || is_tuple && ends(after + 1))
        && token(after + 1) != Token::Colon
        || is_word(after) && token(span.end) == Token::Comma && token(after + 1) == Token::Close
    {
        return Some(after);
    }
    let leads = token(span.start.wrapping_sub(1)) == Token::Comma
        && token(before.wrapping_sub(1)) == Token::Open;
    (leads && (is_side(before) || is_word(before))).then_some(before)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::scan::lexer::lexed;

    #[test]
    fn a_tuple_has_one_separator() {
        for (line, widths) in [
            ("3,3,1 3,1,0", &[3, 3][..]),
            ("3 3 1, 3 1 0", &[3, 3]),
            ("7 | 3 3 | 0 0", &[2, 2]),
            ("1: (3,3,left,0,0) at 09:26:53", &[2, 2]),
        ] {
            let line = lexed(line);
            let is_number = |&at: &usize| matches!(line[at].token, Token::Number(_));
            let numbers: Vec<usize> = (0..line.len()).filter(is_number).collect();
            let found: Vec<usize> = tuples(&line, &numbers).iter().map(|t| t.len()).collect();
            assert_eq!(found, widths);
        }
    }
}
