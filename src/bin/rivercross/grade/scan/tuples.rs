//! The numbers of a line that no label claims, and what it says of the boat.

use rivercross::Side;

use super::sheet::PLACES;
use super::token::Token::{self, *};
use super::token::{Lexeme, Tokens};

const WIDEST: usize = 12;

/// Each tuple, as the places of its numbers. A run such as `3,3,1 3,1,0` keeps its commonest
/// separator and breaks at the others. `numbers` are the places of the free numbers.
pub fn tuples<'a>(line: &[Lexeme], numbers: &'a [usize]) -> Vec<&'a [usize]> {
    let separator = |from: usize, to: usize| match line[from + 1..to] {
        [] => Some(Filler),
        [only] | [only, Lexeme { token: And, .. }] => match only.token {
            Comma => Some(Comma),
            Dash | Filler => Some(Dash),
            Semicolon | River => Some(River),
            _ => None,
        },
        _ => None,
    };
    let mut tuples: Vec<&[usize]> = Vec::new();
    for run in numbers.chunk_by(|&from, &to| separator(from, to).is_some()) {
        let uses = |kind| run.windows(2).filter(|two| separator(two[0], two[1]) == kind).count();
        let tightest_last = [River, Filler, Dash, Comma].map(Some);
        let commonest = tightest_last.into_iter().max_by_key(|&kind| uses(kind)).flatten();
        // In `3,3,1, 3,1,0` only the spaces tell.
        let is_tight = |to: usize| run.len() <= WIDEST || line[to].space == 0;
        for tuple in run.chunk_by(|&from, &to| separator(from, to) == commonest && is_tight(to)) {
            tuples.extend(tuple.chunks(if tuple.len() > WIDEST { 1 } else { WIDEST }));
        }
    }
    tuples
}

/// A number or a word, as a place for the boat.
pub fn place(word: Lexeme) -> i32 {
    match word.token {
        Number(number) => number,
        Token::Side(side) | Place(side) | Arrow(side) => PLACES + i32::from(side == Side::Right),
        _ => PLACES + 2 + i32::from(word.stem),
    }
}

/// Where a picture draws the boat: past how much water, and whether adrift from it.
pub fn hull(line: &[Lexeme], at: usize) -> Option<i32> {
    let [before, own, after] = line.peek(at.wrapping_sub(1));
    let is_drawn =
        own == Boat && after != Colon && after != Filler && (before == River || after == River);
    let is_adrift = before == River && line[at].space > 1;
    is_drawn.then(|| PLACES + 2 + 2 * line[..at].rivers().min(9) as i32 + i32::from(is_adrift))
}

/// Whether a token gives the boat's place: as in `B=1` or "boat is on the left", or by having a
/// cell to itself, as in `(3, 3, left)`.
pub fn is_boat(line: &[Lexeme], at: usize) -> bool {
    let [before, own, after] = line.peek(at.wrapping_sub(1));
    let is_link = |token| matches!(token, Filler | Colon | Stop | Token::Side(_));
    let subject = line[..at].iter().rev().take(6).find(|word| !is_link(word.token));
    let is_label = after == Colon || after == Symbol && line[at + 1].space == 0;
    let follows_boat = subject.is_some_and(|word| word.token == Boat) && !is_label;
    let ends_tuple = matches!(line.peek(at.wrapping_sub(2)), [Number(_), Comma, _, Close]);
    let is_border = |token| matches!(token, Comma | Semicolon | River | Dash);
    match own {
        Number(_) => follows_boat && (before == Colon || before == Boat && line[at].space == 0),
        Token::Side(_) | Place(_) => {
            let opens = is_border(before) || matches!(before, Open | Number(_));
            follows_boat || opens && (is_border(after) || after == Close) && line.len() > 2
        }
        Word(_) | Spelled(_) | Boat => follows_boat && before == Colon || ends_tuple,
        _ => false,
    }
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
            ("7 | 3 3 | 0 0", &[1, 2, 2]),
            ("1: (3,3,left,0,0)", &[1, 2, 2]),
        ] {
            let line = lexed(line);
            let is_number = |&at: &usize| matches!(line[at].token, Number(_));
            let numbers: Vec<usize> = (0..line.len()).filter(is_number).collect();
            let found: Vec<usize> = tuples(&line, &numbers).iter().map(|t| t.len()).collect();
            assert_eq!(found, widths);
        }
    }

    #[test]
    fn the_name_of_a_bank_is_not_the_boat() {
        let line = lexed("Left: 3 3, boat_on_left: True, (0, 0, east)");
        let boats = (0..line.len()).filter(|&at| is_boat(&line, at)).map(|at| line[at].token);
        assert_eq!(boats.collect::<Vec<_>>(), [Place(Side::Left), Place(Side::Right)]);
    }
}
