//! Adds the groups of one line after another to a sheet.

use super::Lens;
use super::counts::{Count, Counter, label};
use super::heading::{Heading, watershed};
use super::prose::{content, header};
use super::sheet::{Content, Flag, Found, Group, Line, Shape, Sheet};
use super::token::{Lexeme, Sense, Token};
use super::tuples::{self, WIDEST};
use crate::grade::finding::Doubt;

const NUMBERED: &str =
    "these people are numbered, not counted; expected a load such as MC or 1M 1C";
const FOLDED: &str = "steps are repeated here; expected each crossing written out";

pub struct Scanner {
    sheet: Sheet,
    lens: Lens,
    has_step_numbers: bool,
    wording: u16,
    /// The last line was one such as "Expected:".
    is_hedged: bool,
    /// The numbers so far of a list that is printed one to a line, and its first line.
    tall: Option<(u32, Vec<Lexeme>)>,
}

impl Scanner {
    pub fn new(lens: Lens, has_step_numbers: bool) -> Self {
        Self {
            sheet: Sheet::default(),
            lens,
            has_step_numbers,
            wording: 0,
            is_hedged: false,
            tall: None,
        }
    }

    pub fn finish(self) -> Sheet {
        self.sheet
    }

    pub fn line(&mut self, number: u32, line: &[Lexeme]) {
        self.sheet.lines.resize(number as usize, Line::default());
        let is_cell = matches!(line, [_] | [_, Lexeme { token: Token::Comma, .. }])
            && tuples::place(line[0]).is_some();
        match &mut self.tall {
            Some((first, cells)) if is_cell && cells.len() < 2 * WIDEST => {
                *first = if cells.is_empty() { number } else { *first };
                cells.extend(line);
                return;
            }
            _ if line.is_empty() => return,
            _ => {}
        }
        if let Some((first, cells)) = self.tall.take() {
            self.add(first, &cells);
        }
        self.add(number, line);
        if line.last().is_some_and(|word| word.token == Token::Open) {
            self.tall = Some((number, Vec::new()));
        }
    }

    fn add(&mut self, number: u32, line: &[Lexeme]) {
        let Some(opening) = line.first() else { return };
        if let [.., count, times, colon] = line
            && let (Token::Number(_) | Token::Spelled(_), Token::Word(Sense::Times), Token::Colon) =
                (count.token, times.token, colon.token)
        {
            self.sheet.obstacle.get_or_insert_with(|| Doubt::at(number, FOLDED));
        }
        let mut found = self.find(number, line);
        found.sort_by_key(|(span, _)| span.start);
        if let Some(order) = header(line, &found) {
            self.sheet.headers.push((number, order));
            found.retain(|(_, group)| !group.is(Flag::Drawn));
        }
        let counts_people = found.iter().any(|(_, group)| group.shape.counts_people());
        let opener = match opening.token {
            Token::Number(_) | Token::Spelled(_) => 1,
            Token::Letters(_) => 2,
            _ => opening.stem.to_be_bytes()[0].max(3),
        };
        let content = if counts_people { Content::Groups } else { content(line) };
        self.sheet.lines[number as usize - 1] = Line { content, opener };

        set_headings(line, &mut found);

        let has = |words: &[Lexeme], token: Token| words.iter().any(|word| word.token == token);
        let is_hedged = has(line, Token::Word(Sense::Hedge));
        let introduces = !counts_people && line[line.len() - 1].token == Token::Colon;
        let is_hedged =
            std::mem::replace(&mut self.is_hedged, is_hedged && introduces) || is_hedged;
        let (mut done, mut rivers, mut is_traced) = (0, 0, false);
        let first_river = line.iter().position(|word| word.token == Token::River);
        // A table's border is not the river.
        let is_table =
            first_river == Some(0) && line.iter().filter(|w| w.token == Token::River).count() > 3;
        let is_list = found.len() > 2;
        for (span, mut group) in found {
            let lead = &line[done.min(span.start)..span.start];
            self.wording = self.wording.wrapping_add(wording(lead));
            rivers += lead.iter().filter(|word| word.token == Token::River).count();
            let is_plain = |word: &Lexeme| match word.token {
                Token::Word(sense) => {
                    matches!(sense, Sense::Finish | Sense::Caption | Sense::Ellipsis)
                }
                _ => true,
            };
            group.wording = self.wording;
            // A word of a search covers the list after it, but not if it counts: "explored 15".
            is_traced = lead.iter().fold(is_traced, |is_traced, word| match word.token {
                Token::Word(Sense::Trace) => true,
                Token::Number(_) => false,
                _ => is_traced,
            });
            group.set(Flag::Traced, is_traced);
            group.set(Flag::Shaky, is_hedged || group.is(Flag::Shaky));
            group.set(Flag::Bare, lead.iter().all(is_plain));
            group.set(Flag::PastRiver, rivers > usize::from(is_table));
            if group.shape == Shape::Hull {
                group.held[0] = rivers as i32;
            }
            self.sheet.groups.push(group);
            done = done.max(span.end);
        }
        let is_remnant =
            |word: &Lexeme| matches!(word.token, Token::Word(Sense::Ellipsis) | Token::Open);
        if let Some(last) = self.sheet.groups.last_mut().filter(|_| is_list) {
            last.set(Flag::Trails, line[done..].iter().any(is_remnant));
        }
        if !counts_people {
            self.wording = self.wording.wrapping_add(wording(&line[done..]));
        }
    }

    /// The groups of a line, in no order.
    fn find(&mut self, number: u32, line: &[Lexeme]) -> Vec<Found> {
        let group = |shape: Shape, held: [i32; 2]| Group {
            held,
            line: number,
            wording: 0,
            shape,
            heading: Heading::Unsaid,
            flags: 0,
        };
        let mut found: Vec<Found> = Vec::new();
        let mut is_taken = vec![false; line.len()];
        if matches!(self.lens, Lens::Plain | Lens::Symbols) {
            let counts = Counter { line, has_step_numbers: self.has_step_numbers }.counts();
            if counts.windows(2).any(|two| are_numbered(line, &two[0], &two[1])) {
                self.sheet.obstacle.get_or_insert_with(|| Doubt::at(number, NUMBERED));
            }
            for count in counts {
                let mut made = group(count.shape, count.people.map(|count| count.unwrap_or(0)));
                made.set(Flag::Drawn, count.is_drawn);
                // In `2 missionaries and 1 kanibl`, half of the load cannot be read.
                let after = |on: usize| {
                    line.get(count.span.end + on).map_or(Token::Stop, |word| word.token)
                };
                let is_halved = matches!(
                    [0, 1, 2, 3].map(after),
                    [
                        Token::And | Token::Comma,
                        Token::Number(_) | Token::Spelled(_),
                        Token::Word(_),
                        _
                    ] | [Token::Comma, Token::Word(_), Token::Colon, Token::Number(_)]
                );
                made.set(Flag::Shaky, count.is_shaky || is_halved && count.kind().is_some());
                name_kind(&mut made, count.kind());
                is_taken[count.span.clone()].fill(true);
                found.push((count.span, made));
            }
        }
        let mut boats: Vec<usize> = Vec::new();
        if self.lens != Lens::Loose {
            boats.extend((0..line.len()).filter_map(|at| tuples::boat_phrase(line, at)));
            boats.retain(|&at| !is_taken[at]);
            boats.iter().for_each(|&at| is_taken[at] = true);
        }

        let value =
            |at: usize| if let Token::Number(value) = line[at].token { Some(value) } else { None };
        let free: Vec<usize> =
            (0..line.len()).filter(|&at| !is_taken[at] && value(at).is_some()).collect();
        let places = match self.lens {
            Lens::Loose => Vec::from_iter((1..=WIDEST).contains(&free.len()).then_some(&free[..])),
            Lens::Packed => free.chunks(1).collect(),
            Lens::Plain | Lens::Symbols => tuples::tuples(line, &free),
        };
        let named = line
            .iter()
            .zip(&is_taken)
            .find_map(|(word, taken)| label(word.token).filter(|_| !taken));
        let keyed = if self.lens == Lens::Plain { tuples::keyed(line, &free) } else { Vec::new() };
        let (plain, keyed) =
            (places.into_iter().map(|p| (p, false)), keyed.into_iter().map(|p| (p, true)));
        for (places, is_keyed) in plain.chain(keyed) {
            let mut values: Vec<i32> = places.iter().copied().filter_map(value).collect();
            if self.lens == Lens::Packed {
                let digits = format!("{:01$}", values[0], usize::from(line[places[0]].length));
                values =
                    digits.chars().filter_map(|digit| Some(digit.to_digit(10)? as i32)).collect();
                if !(2..=7).contains(&values.len()) {
                    continue;
                }
            }
            let shape = if is_keyed { Shape::Keyed } else { Shape::Tuple };
            let mut made = group(shape(values.len() as u8), self.sheet.hold(&values));
            name_kind(&mut made, named);
            found.push((places[0]..places[places.len() - 1] + 1, made));
        }

        let cells = found.iter().filter(|(_, group)| !group.is(Flag::Drawn));
        boats.extend(
            cells
                .filter_map(|(span, group)| {
                    tuples::cell_beside(line, span, !group.shape.is_labelled())
                })
                .filter(|&at| !is_taken[at]),
        );
        boats.sort_unstable();
        boats.dedup();
        let mut hulls = (0..line.len()).filter(|&at| line[at].token == Token::Boat);
        if let (Some(at), None, true) =
            (hulls.next(), hulls.next(), boats.is_empty() && !found.is_empty())
        {
            found.push((at..at, group(Shape::Hull, [0, 0])));
        }
        let boat = |at: usize| Some((at..at, group(Shape::Boat, [tuples::place(line[at])?, 0])));
        found.extend(boats.into_iter().filter_map(boat));
        found
    }
}

fn name_kind(group: &mut Group, kind: Option<usize>) {
    group.set(Flag::Missionaries, kind == Some(0));
    group.set(Flag::Cannibals, kind == Some(1));
}

/// Whether two counts are as in `M1 M2`.
fn are_numbered(line: &[Lexeme], one: &Count, next: &Count) -> bool {
    let is_tight = |count: &Count| {
        count.shape == Shape::Labelled
            && line[count.span.start + 1..count.span.end]
                .iter()
                .all(|word| word.space == 0 && word.token != Token::Colon)
            && !count.people.contains(&Some(0))
    };
    is_tight(one)
        && is_tight(next)
        && one.kind() == next.kind()
        && next.span.start <= one.span.end + 1
}

fn wording(words: &[Lexeme]) -> u16 {
    let words = words.iter().filter(|word| matches!(word.token, Token::Word(_)));
    words.fold(0, |sum, word| sum.wrapping_add(word.stem.rotate_left(7) | 1))
}

/// Shares a line's cues among its groups of people.
fn set_headings(line: &[Lexeme], found: &mut [Found]) {
    let mut people = found.iter_mut().filter(|(_, group)| group.shape.counts_people()).peekable();
    let mut from = 0;
    while let Some((span, group)) = people.next() {
        let before = &line[from.min(span.start)..span.start];
        let is_led = before.last().is_some_and(|word| matches!(word.token, Token::Arrow(_)));
        let next = people.peek().map(|(next, _)| next.start.max(span.end));
        let to =
            next.map_or(line.len(), |next| span.end + watershed(&line[span.end..next], is_led));
        group.heading = Heading::of(&line[span.start - before.len()..to]);
        from = to;
    }
}
