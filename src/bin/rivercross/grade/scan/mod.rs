//! Text to groups. This stage knows how people are counted, and nothing of routes.

mod counts;
pub mod cues;
mod lexer;
mod line;
mod prose;
pub mod sheet;
mod token;
mod tuples;
mod words;

use std::collections::BTreeMap;

use cues::Cues;
use lexer::Lexer;
use line::Scanner;
use sheet::{Shape, Sheet};
use token::{Lexeme, Token};
use words::Cast;

use super::pattern::Pattern;
use super::task::Task;

/// A longer line is taken in parts, to bound the memory.
const MOST_TOKENS: usize = 100_000;

/// What is taken for a group. Each is tried only if those before it show no route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// Numbers, and people counted by name.
    Plain,
    /// Digits with nothing between them: `331`.
    Packed,
    /// Pictures in any two symbols.
    Symbols,
}

pub fn scan(text: &str, lens: Lens, task: Task<'_>) -> Sheet {
    let cast = match lens {
        Lens::Symbols => symbols(text, task).map(Cast::drawn_with),
        _ => Some(Cast::of(text, task.options.names.as_ref())),
    };
    let Some(cast) = cast else { return Sheet::default() };
    let mut scanner = Scanner::new(task, lens, has_step_numbers(text));
    let (mut line, mut word) = (Vec::<Lexeme>::new(), String::new());
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((text, number)) = lines.next() {
        for lexeme in Lexer::new(text, cast, &mut word) {
            line.push(lexeme);
            // Cut after a tuple, if one ends soon enough.
            let most = if lexeme.token == Token::Close { MOST_TOKENS } else { 2 * MOST_TOKENS };
            if line.len() >= most {
                scanner.add(number, &std::mem::take(&mut line));
            }
        }
        // A tuple that is wrapped, or printed a number to a line, is held until it ends.
        let is_cell = |word: &Lexeme| matches!(word.token, Token::Number(_) | Token::Comma);
        let open = line.iter().rposition(|word| !is_cell(word));
        let open = open.filter(|&at| line[at].token == Token::Open && line.len() - at < 24);
        let done = open.filter(|_| lines.peek().is_some()).unwrap_or(line.len());
        scanner.add(number, &line[..done]);
        line.drain(..done);
    }
    scanner.sheet.groups.shrink_to_fit();
    scanner.sheet
}

/// The matches of a pattern, and nothing else. The shape says which of its fields a group is.
pub fn declared(text: &str, pattern: &Pattern) -> Sheet {
    let (mut sheet, mut word) = (Sheet::default(), String::new());
    sheet.is_declared = true;
    let mut lexed = |text: &str| Lexer::new(text, Cast::CLASSIC, &mut word).next();
    for found in pattern.matches(text) {
        let (boat, to) = (found.boat.and_then(&mut lexed), found.to.and_then(&mut lexed));
        let cues = to.map(|to| Cues::of(&[Lexeme { token: Token::To, ..to }, to]));
        let fields = [
            (Shape::Labelled, found.near),
            (Shape::Letters, found.far),
            (Shape::Words, found.load),
        ];
        for (shape, pair) in fields.into_iter().filter_map(|(shape, pair)| Some((shape, pair?))) {
            let people = pair.map(|number| number.parse().unwrap_or(i32::MAX));
            let mut group = sheet.group(found.line, shape, &people);
            group.cues = cues.filter(|_| shape == Shape::Words).unwrap_or_default();
            sheet.groups.push(group);
        }
        if let Some(place) = boat.or(to.filter(|_| cues.and_then(Cues::side).is_none())) {
            let group = sheet.group(found.line, Shape::Boat, &[tuples::place(place)]);
            sheet.groups.push(group);
        }
    }
    sheet
}

/// Whether some line begins as `3 CC` does, where the number cannot be a count.
fn has_step_numbers(text: &str) -> bool {
    text.lines().filter_map(|line| line.trim_start().split_once([' ', '\t'])).any(
        |(first, rest)| {
            let load = rest.split_whitespace().next().unwrap_or_default();
            first.parse::<u32>().is_ok()
                && load.len() > 1
                && load.bytes().all(|b| b"MCmc".contains(&b))
        },
    )
}

/// The two symbols that most lines hold as many of as the puzzle has of each kind.
fn symbols(text: &str, task: Task<'_>) -> Option<[char; 2]> {
    let mut tally: BTreeMap<[char; 2], usize> = BTreeMap::new();
    for line in text.lines().filter(|line| line.len() < 400).take(2_000) {
        let mut counts: Vec<(char, i64)> = Vec::new();
        let is_drawing = |word: &&str| word.chars().filter(char::is_ascii_lowercase).count() < 3;
        let figures = line.split_whitespace().filter(is_drawing).flat_map(str::chars);
        for c in figures.filter(|&c| c.is_alphabetic() || c > '\u{2600}' && c != '\u{fe0f}') {
            match counts.iter_mut().find(|(seen, _)| *seen == c) {
                Some((_, count)) => *count += 1,
                None => counts.push((c, 1)),
            }
        }
        let with =
            |kind: usize| counts.iter().filter(move |(_, count)| *count == task.everyone()[kind]);
        for (&(m, _), &(c, _)) in with(0).take(4).flat_map(|m| with(1).take(4).map(move |c| (m, c)))
        {
            if m != c && !(task.is_symmetric() && tally.contains_key(&[c, m])) {
                *tally.entry([m, c]).or_default() += 1;
            }
        }
    }
    let (symbols, _) =
        tally.into_iter().filter(|&(_, lines)| lines > 3).max_by_key(|&(_, lines)| lines)?;
    Some(symbols.map(|symbol| symbol.to_ascii_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::task::classic;

    #[test]
    fn each_notation_gives_its_numbers() {
        for (text, lens, wanted) in [
            ("1. (3, 3, 1)", Lens::Plain, &[&[1][..], &[3, 3, 1]][..]),
            ("[\n3,\n2,\n1\n]", Lens::Plain, &[&[3, 2, 1]]),
            ("CL=2 CR=1", Lens::Plain, &[&[0, 2], &[0, 1]]),
            ("MC ~ MMCC\n~ MMMCCC", Lens::Plain, &[&[1, 1], &[2, 2], &[0, 0], &[3, 3]]),
            ("321 -> 020", Lens::Packed, &[&[3, 2, 1], &[0, 2, 0]]),
        ] {
            let sheet = scan(text, lens, classic());
            let found: Vec<&[i32]> = sheet.groups.iter().map(|group| sheet.values(group)).collect();
            assert_eq!(found, wanted, "{text}");
        }
    }
}
