//! A way to read states from a table, and the records that it gives.

use std::collections::BTreeMap;
use std::ops::Range;

use rivercross::puzzle::{Place, Puzzle};

use super::tables::{Cell, Form, Table};
use crate::grade::sheet::Sheet;
use crate::grade::task::Task;
use crate::read::load::Counts;

/// The most numbers, or groups of people, from one state to the next.
const MOST_NUMBERS: usize = 42;
const MOST_GROUPS: usize = 8;
/// One line may hold any number of routes, so each looks only so many tokens past its ends.
pub const REACH: usize = 200;

/// The part of the rules that any boat obeys, by column. Safety is no part of it.
pub struct Ferry<'a> {
    pub task: &'a Task<'a>,
    /// The kind in each column.
    pub order: Vec<usize>,
    pub everyone: Counts,
    pub start: Counts,
}

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub ferry: &'a Ferry<'a>,
    pub sheet: &'a Sheet<'a>,
    pub table: &'a Table,
    /// It counts the far bank.
    pub is_far: bool,
    /// From one kind's cell to the next: 2 in `M left, M right, C left, C right`.
    pub spacing: usize,
    /// The cell at which the first record begins, and from there to the next.
    pub first: usize,
    pub stride: usize,
    /// The crossings before the first record: 1 if the start is left out.
    pub late: usize,
}

/// All the text that goes with a state, after so many crossings.
pub type Record = (usize, Range<usize>);

/// Consecutive records.
pub struct Run<'a> {
    pub layout: Layout<'a>,
    /// Who is on the left bank at the start, and after each crossing.
    pub banks: Vec<Counts>,
    pub is_whole: bool,
}

/// The tokens that whole runs cover: the end of each, by its start.
pub type Taken = BTreeMap<usize, usize>;

pub fn is_free(taken: &Taken, tokens: &Range<usize>) -> bool {
    taken.range(..tokens.end).next_back().is_none_or(|(_, &end)| end <= tokens.start)
}

impl<'a> Ferry<'a> {
    pub fn new(order: Vec<usize>, task: &'a Task<'a>) -> Self {
        let [everyone, start] =
            [&task.everyone, &task.start].map(|all| order.iter().map(|&it| all[it]).collect());
        Self { task, order, everyone, start }
    }

    /// How many of each kind go with the boat, when it has made so many crossings before.
    pub fn load(&self, before: &[i64], after: &[i64], made: usize) -> impl Iterator<Item = i64> {
        let sign = if self.task.is_boat_left(made) { 1 } else { -1 };
        before.iter().zip(after).map(move |(before, after)| sign * (before - after))
    }

    /// Whether the boat could do that: not empty, not overfull, and with people who are there.
    pub fn carries(&self, before: &[i64], after: &[i64], made: usize) -> bool {
        let load = || self.load(before, after, made);
        let size = |(count, &kind): (i64, &usize)| {
            count * i64::from(self.task.description.roles[kind].size)
        };
        after.iter().zip(&self.everyone).all(|(count, all)| (0..=*all).contains(count))
            && load().all(|count| count >= 0)
            && load().any(|count| count > 0)
            && load().zip(&self.order).map(size).sum::<i64>() <= self.task.description.seats.into()
    }

    pub fn is_goal(&self, bank: &[i64], made: usize) -> bool {
        let (problem, is_left) = (self.task.problem, self.task.is_boat_left(made));
        self.task.is_goal(self.order.iter().copied().zip(bank))
            && problem.to.iter().all(|to| (problem.boats(to, Place::Left) > 0) == is_left)
    }
}

impl<'a> Layout<'a> {
    /// The first cell of the state after so many crossings. It may be outside the table.
    pub fn row(&self, made: usize) -> usize {
        made.checked_sub(self.late).map_or(self.table.cells.len(), |n| self.first + n * self.stride)
    }

    /// From the first cell of a state to its last.
    pub fn cells(&self, row: usize) -> Option<&'a [Cell]> {
        self.table.cells.get(row..=row + (self.ferry.order.len() - 1) * self.spacing)
    }

    pub fn values(&self, row: usize) -> impl Iterator<Item = i64> {
        self.cells(row).unwrap_or_default().iter().step_by(self.spacing).map(|cell| cell.value)
    }

    /// The tokens of the state at a row.
    pub fn tokens(&self, row: usize) -> Option<Range<usize>> {
        self.cells(row).map(|cells| cells[0].token..cells[cells.len() - 1].token + 1)
    }

    /// Every record of numbers is as wide as the first, and opens a bracket if that does.
    pub fn shape(&self, row: usize) -> Option<(usize, bool)> {
        let tokens = self.tokens(row).filter(|_| self.table.form == Form::Numbers)?;
        Some((tokens.len(), self.table.cells[row].is_opener))
    }

    /// The same layout, with each stride that there is room for.
    pub fn strides(self) -> impl Iterator<Item = Self> {
        let (kinds, rest) = (self.ferry.order.len(), self.table.cells.len() - self.first);
        let (step, most) = match self.table.form {
            Form::Numbers => (1, MOST_NUMBERS),
            _ => (kinds, MOST_GROUPS * kinds),
        };
        let strides = (kinds * self.spacing..=most.min(rest)).step_by(step);
        strides.map(move |stride| Self { stride, ..self })
    }

    /// Puts the left bank after so many crossings in `bank`, unless the records have ended.
    pub fn read(&self, made: usize, bank: &mut [i64]) -> bool {
        let (Self { ferry, table, first, .. }, row) = (*self, self.row(made));
        let Some(cells @ [cell, ..]) = self.cells(row) else { return false };
        // Everyone together is with the boat, unless they are written just as they were at first.
        let turn = if row != first && cell.lead == table.cells[first].lead { 0 } else { made };
        for (column, (count, all)) in bank.iter_mut().zip(&ferry.everyone).enumerate() {
            *count = match cell.lead {
                Some(_) => all * i64::from(ferry.task.is_boat_left(turn)),
                None if self.is_far => all - cells[column * self.spacing].value,
                None => cells[column * self.spacing].value,
            };
        }
        row == first || self.shape(row) == self.shape(first)
    }

    pub fn run(self, crossings: usize, is_whole: bool) -> Run<'a> {
        let mut banks = vec![self.ferry.start.clone(); crossings + 1];
        (1..=crossings).for_each(|made| _ = self.read(made, &mut banks[made]));
        Run { layout: self, banks, is_whole }
    }
}

impl Run<'_> {
    /// The number of crossings.
    pub fn last(&self) -> usize {
        self.banks.len() - 1
    }

    /// The tokens of the state after so many crossings. A start that is left out has the next one's.
    pub fn state(&self, made: usize) -> Range<usize> {
        self.layout.tokens(self.layout.row(made.max(self.layout.late))).unwrap_or_default()
    }

    /// The index of the line on which that begins.
    pub fn line(&self, made: usize) -> usize {
        self.layout.sheet.line_of[self.state(made).start]
    }

    /// The lines from one state to the next, in the middle. 0 if they share a line.
    pub fn pace(&self) -> usize {
        self.line(self.banks.len() / 2) - self.line(self.banks.len() / 2 - 1)
    }

    pub fn span(&self) -> Range<usize> {
        self.state(0).start..self.state(self.last()).end
    }

    /// At either end, a record takes in the lines that are worded as those of its neighbour are.
    pub fn records(&self) -> Vec<Record> {
        let (sheet, last, span, pace) = (self.layout.sheet, self.last(), self.span(), self.pace());
        let look = |at: usize| sheet.lines.get(at).map(|line| (line.odd_words, line.holds));
        let (top, bottom) = (self.line(0), sheet.line_of[span.end - 1]);
        let above = (1..pace.min(top + 1)).take_while(|up| look(top - up) == look(top + pace - up));
        let below =
            (bottom + 1..self.line(last) + pace).take_while(|&at| look(at) == look(at - pace));
        let (above, bottom) = (above.count(), below.last().unwrap_or(bottom));
        let start = |made: usize| match self.state(made).start {
            _ if made > last => sheet.lines[bottom].tokens.end.min(span.end + REACH),
            own if pace == 0 && (made > 0 || self.is_whole) => own,
            own => sheet.lines[self.line(made) - above].tokens.start.max(own.saturating_sub(REACH)),
        };
        (self.layout.late..=last).map(|made| (made, start(made)..start(made + 1))).collect()
    }
}
