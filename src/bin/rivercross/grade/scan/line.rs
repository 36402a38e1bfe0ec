//! Adds the groups of one line after another to a sheet.

use std::ops::Range;

use super::counts::{Count, counts};
use super::cues::{Cues, watershed};
use super::sheet::{Flag, Group, Line, Shape, Sheet};
use super::token::Token::*;
use super::token::{Lexeme, Sense, Tokens};
use super::{Lens, prose, tuples};
use crate::grade::finding::Doubt;
use crate::grade::task::Task;

const NUMBERED: &str =
    "these people are numbered, not counted; expected a load such as MC or 1M 1C";
const FOLDED: &str = "steps are repeated here; expected each crossing written out";

/// A group, and the tokens that it is made of.
type Found = (Range<usize>, Group);

pub struct Scanner<'a> {
    pub sheet: Sheet,
    task: Task<'a>,
    lens: Lens,
    has_step_numbers: bool,
    wording: u16,
    /// What a line such as "Expected:" or "Explored:" says of the next.
    announced: Option<Sense>,
}

impl<'a> Scanner<'a> {
    pub fn new(task: Task<'a>, lens: Lens, has_step_numbers: bool) -> Self {
        Self { sheet: Sheet::default(), task, lens, has_step_numbers, wording: 0, announced: None }
    }

    pub fn add(&mut self, number: u32, line: &[Lexeme]) {
        if line.is_empty() {
            return;
        }
        if line.peek(line.len().wrapping_sub(2)) == [Word(Sense::Times), Colon] {
            self.sheet.obstacle.get_or_insert_with(|| Doubt::at(number, FOLDED));
        }
        let mut found = self.named(number, line);
        self.add_numbers(number, line, &mut found);
        // Only numbers below it show that `M C B` was a header, and no picture.
        if found.iter().any(|(_, group)| matches!(group.shape, Shape::Tuple(_))) {
            let header = self.sheet.headers.last().map(|&(line, _)| line);
            let is_cell = |group: &mut Group| {
                Some(group.line) == header && !matches!(group.shape, Shape::Tuple(_))
            };
            while self.sheet.groups.pop_if(is_cell).is_some() {}
        }
        self.sheet.headers.extend(prose::header(line).map(|kind| (number, kind)));
        found.sort_by_key(|(span, _)| span.start);
        share_cues(line, &mut found);
        let end =
            found.iter().rfind(|(_, group)| group.shape.width() > 1).map(|(span, _)| span.end);
        self.sheet.lines.resize(number as usize, Line::default());
        self.sheet.lines[number as usize - 1] = prose::describe(line, end.map(|end| &line[end..]));

        let (announced, remark) =
            (self.announced.take(), prose::remark(line).unwrap_or(line.len()));
        let is_hedged = line.has(|token| token == Word(Sense::Hedge));
        let (mut is_traced, mut is_bare) = (announced == Some(Sense::Trace), true);
        let (mut found, mut inside, mut has_people) = (found.into_iter().peekable(), 0, false);
        for at in 0..=line.len() {
            while let Some((span, mut group)) = found.next_if(|(span, _)| span.start == at) {
                inside = span.end;
                group.wording = self.wording;
                group.mark(Flag::Traced, is_traced);
                group.mark(Flag::Shaky, is_hedged || announced == Some(Sense::Hedge));
                group.mark(Flag::Bare, is_bare);
                group.mark(Flag::Aside, at > remark);
                // A word of a search covers the list after it, but not if it counts: "explored 15".
                is_traced &= group.shape != Shape::Single;
                has_people |= group.shape.width() > 1;
                is_bare |= group.shape.width() > 1;
                self.sheet.groups.push(group);
            }
            if let (Word(sense), true) =
                (line.token(at), (inside..end.unwrap_or(usize::MAX)).contains(&at))
            {
                self.wording = self.wording.wrapping_add(line[at].stem.rotate_left(7) | 1);
                is_traced |= sense == Sense::Trace && !has_people;
                is_bare &= matches!(sense, Sense::Finish | Sense::Caption | Sense::Ellipsis);
            }
        }
        if end.is_none() && line.token(line.len() - 1) == Colon {
            let is_traced = is_traced && line.has(|token| token == Word(Sense::Trace));
            self.announced =
                is_hedged.then_some(Sense::Hedge).or(is_traced.then_some(Sense::Trace));
        }
    }

    /// The people that a line names. Beside a picture of everyone stands a bank that was left blank.
    fn named(&mut self, number: u32, line: &[Lexeme]) -> Vec<Found> {
        let counts = counts(line, self.has_step_numbers);
        if counts.windows(2).any(|two| are_numbered(line, &two[0], &two[1])) {
            self.sheet.obstacle.get_or_insert_with(|| Doubt::at(number, NUMBERED));
        }
        let (everyone, seats) = (self.task.everyone(), self.task.seats());
        let (water, is_alone) = (line.rivers(), counts.len() == 1);
        let mut found: Vec<Found> = Vec::with_capacity(counts.len());
        for count in counts {
            let mut people = vec![count.people.map(|count| count.unwrap_or(0))];
            let [m, c] = people[0].map(i64::from);
            let is_crowd = count.is_drawn && [m, c] == everyone && (m + c > seats || water > 0);
            let is_row = count.kind().is_some_and(|kind| m + c == everyone[kind] && m + c > seats);
            if is_crowd || is_row && count.is_drawn && is_alone && water > 0 {
                let is_across = is_alone && 2 * line[..count.span.start].rivers() > water;
                people.insert(usize::from(!is_across), [0, 0]);
            }
            // In `2 missionaries and 1 kanibl` or `2C 1C 2M`, where the load ends is not plain.
            let is_open = match line.peek(count.span.end) {
                [And | Comma, Number(_) | Spelled(_), Word(_)] => count.kind().is_some(),
                [Number(_), next, _] => {
                    next.kind().is_some() && !line.has(|t| matches!(t, Arrow(_)))
                }
                _ => count.kind().is_some() && count.shape == Shape::Labelled,
            };
            // Nothing tells which symbol is which kind.
            let shape = if self.lens == Lens::Symbols { Shape::Tuple(2) } else { count.shape };
            for people in people {
                let mut group = self.sheet.group(number, shape, &people);
                group.mark(Flag::Drawn, count.is_drawn);
                group.mark(Flag::Crowd, is_crowd);
                group.mark(Flag::Shaky, is_open);
                name(&mut group, count.kind().filter(|_| shape.is_labelled()));
                found.push((count.span.clone(), group));
            }
        }
        found
    }

    /// Adds the tuples, the single numbers and the boat.
    fn add_numbers(&mut self, number: u32, line: &[Lexeme], found: &mut Vec<Found>) {
        let mut is_free = vec![self.lens != Lens::Symbols; line.len()];
        found.iter().for_each(|(span, _)| is_free[span.clone()].fill(false));
        let places = || (0..line.len()).filter(|&at| is_free[at]);
        let kinds = || places().filter_map(|at| line[at].token.kind());
        let kind = kinds().next().filter(|&first| kinds().all(|kind| kind == first));
        let numbers: Vec<usize> =
            places().filter(|&at| matches!(line[at].token, Number(_))).collect();
        for at in places().filter(|&at| !matches!(line[at].token, Number(_))) {
            let place = tuples::is_boat(line, at).then(|| tuples::place(line[at]));
            if let Some(place) = place.or_else(|| tuples::hull(line, at)) {
                found.push((at..at + 1, self.sheet.group(number, Shape::Boat, &[place])));
            }
        }
        let is_packed = self.lens == Lens::Packed;
        let tuples =
            if is_packed { numbers.chunks(1).collect() } else { tuples::tuples(line, &numbers) };
        for tuple in tuples {
            let (first, last) = (tuple[0], tuple[tuple.len() - 1]);
            let mut values: Vec<i32> = tuple.iter().map(|&at| tuples::place(line[at])).collect();
            if let (true, digits @ 2..=7) = (is_packed, u32::from(line[first].length)) {
                values =
                    (0..digits).rev().map(|digit| values[0] / 10_i32.pow(digit) % 10).collect();
            }
            let shape = match values.len() {
                1 if tuples::is_boat(line, first) => Shape::Boat,
                1 if is_packed => continue,
                1 => Shape::Single,
                width => Shape::Tuple(width as u8),
            };
            let mut group = self.sheet.group(number, shape, &values);
            name(&mut group, kind);
            found.push((first..last + 1, group));
        }
    }
}

fn name(group: &mut Group, kind: Option<usize>) {
    group.mark(Flag::Missionaries, kind == Some(0));
    group.mark(Flag::Cannibals, kind == Some(1));
}

/// Whether two counts are as in `M1 M2`.
fn are_numbered(line: &[Lexeme], one: &Count, next: &Count) -> bool {
    let is_name = |count: &Count| {
        count.shape == Shape::Labelled
            && line[count.span.start + 1..count.span.end].iter().all(|word| word.space == 0)
            && !line[count.span.clone()].has(|token| matches!(token, Colon | Number(0)))
    };
    is_name(one) && is_name(next) && one.kind().is_some() && one.kind() == next.kind()
}

/// Shares a line's cues among its groups of people.
fn share_cues(line: &[Lexeme], found: &mut [Found]) {
    let mut people = found.iter_mut().filter(|(_, group)| group.shape.width() > 1).peekable();
    let mut from = 0;
    while let Some((span, group)) = people.next() {
        let before = &line[from.min(span.start)..span.start];
        let is_led = before.last().is_some_and(|word| matches!(word.token, Arrow(_)));
        let next = people.peek().map(|(next, _)| next.start.max(span.end));
        from = next.map_or(line.len(), |next| span.end + watershed(&line[span.end..next], is_led));
        let own = line[span.clone()]
            .iter()
            .filter(|word| !matches!(word.token, Place(_)) || word.length > 1);
        let words: Vec<Lexeme> =
            before.iter().chain(own).chain(&line[span.end..from]).copied().collect();
        group.cues = Cues::of(&words);
    }
}
