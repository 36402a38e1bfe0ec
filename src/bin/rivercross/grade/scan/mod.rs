//! Text to groups. This stage knows how people are counted, and nothing of routes.

mod banks;
mod counts;
pub mod heading;
mod lexer;
mod line;
mod prose;
pub mod sheet;
mod token;
mod tuples;
mod words;

use std::collections::BTreeMap;

use super::pattern::Pattern;
use super::task::Task;
use heading::Heading;
use lexer::Lexer;
use line::Scanner;
use sheet::{Group, Shape, Sheet};
use token::{Lexeme, Token};
use words::Cast;

/// What is taken for a group. Each is tried only if those before it show no route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// Tuples, and people counted by name.
    Plain,
    /// All the numbers of a line, whatever words are between them.
    Loose,
    /// Digits with nothing between them: `331`.
    Packed,
    /// Pictures in any two symbols.
    Symbols,
}

impl Lens {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Loose, Self::Packed, Self::Symbols];
}

pub fn scan(text: &str, lens: Lens, task: Task<'_>) -> Sheet {
    let cast = match lens {
        Lens::Symbols => match symbols(text, task) {
            Some(symbols) => Cast::drawn_with(symbols),
            None => return Sheet::default(),
        },
        _ => Cast::of(text, task.options.names.as_ref()),
    };
    let mut scanner = Scanner::new(lens, has_step_numbers(text));
    let (mut line, mut word) = (Vec::<Lexeme>::new(), String::new());
    for (text, number) in text.lines().zip(1..) {
        for lexeme in Lexer::new(text, cast, &mut word) {
            line.push(lexeme);
            // A very long line is taken in parts, to bound the memory.
            if line.len() >> usize::from(lexeme.token != Token::Close) >= 100_000 {
                scanner.line(number, &line);
                line.clear();
            }
        }
        scanner.line(number, &line);
        line.clear();
    }
    let mut sheet = scanner.finish();
    sheet.is_rough = lens != Lens::Plain;
    banks::join_labels(&mut sheet);
    banks::join_pictures(&mut sheet, task);
    banks::join_rows(&mut sheet, task);
    if lens == Lens::Symbols {
        sheet.groups.retain(|group| matches!(group.shape, Shape::Picture | Shape::Hull));
        sheet.has_unknown_cast = true;
    }
    sheet
}

/// The matches of a pattern, and nothing else.
pub fn declared(text: &str, pattern: &Pattern) -> Sheet {
    let mut sheet = Sheet { is_declared: true, ..Sheet::default() };
    let mut word = String::new();
    let mut lexed = |text: &str| Lexer::new(text, Cast::CLASSIC, &mut word).next();
    for found in pattern.matches(text) {
        let (boat, to) = (found.boat.and_then(&mut lexed), found.to.and_then(&mut lexed));
        let mut push = |shape: Shape, held: [i32; 2], heading: Heading| {
            sheet.groups.push(Group {
                held,
                line: found.line,
                wording: 0,
                shape,
                heading,
                flags: 0,
            });
        };
        let numbers = |pair: [&str; 2]| pair.map(|number| number.parse().unwrap_or(i32::MAX));
        let toward =
            to.map_or(Heading::Unsaid, |to| Heading::of(&[Lexeme { token: Token::To, ..to }, to]));
        for (shape, pair, heading) in [
            (Shape::Labelled, found.near, Heading::Unsaid),
            (Shape::Letters, found.far, Heading::Unsaid),
            (Shape::Words, found.load, toward),
        ] {
            pair.into_iter().for_each(|pair| push(shape, numbers(pair), heading));
        }
        let unsaid_to = to.filter(|_| toward == Heading::Unsaid);
        if let Some(place) = boat.or(unsaid_to).and_then(tuples::place) {
            push(Shape::Boat, [place, 0], Heading::Unsaid);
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
            ("1. (3, 3, 1)", Lens::Plain, &[&[3, 3, 1][..]][..]),
            ("[\n3,\n2,\n1\n]", Lens::Plain, &[&[3, 2, 1]]),
            ("CL=2 CR=1\nML=3 MR=0", Lens::Plain, &[&[3, 2], &[0, 1]]),
            ("MC ~ MMCC\n~ MMMCCC", Lens::Plain, &[&[1, 1, 2, 2], &[0, 0, 3, 3]]),
            ("x=3 y=2 z=1", Lens::Loose, &[&[3, 2, 1]]),
            ("321 -> 300", Lens::Packed, &[&[3, 2, 1], &[3, 0, 0]]),
        ] {
            let sheet = scan(text, lens, classic());
            let found: Vec<&[i32]> = sheet.groups.iter().map(|group| sheet.values(group)).collect();
            assert_eq!(found, wanted, "{text}");
        }
    }
}
