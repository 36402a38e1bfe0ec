//! Everything written in and between a run's records, lined up in columns.

use std::collections::BTreeMap;

use super::run::Run;
use super::track::{Track, View};
use crate::grade::scan::cues::Cue;
use crate::grade::scan::sheet::{Flag, Group, Shape};
use crate::grade::task::sign;

/// The most groups to hear between two records.
const MOST_GROUPS: usize = 32;

/// A labelled pair is one value: its missionaries, and so many for each cannibal.
pub const CANNIBAL: i64 = 1 << 24;
/// Stands for everyone or for nobody.
pub const CROWD: i64 = i64::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Own,
    Between,
    Next,
}

/// Where a value stands, from its record. Where one record has a group too many, the values of that
/// shape fall in columns of their own, too sparse to be heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub row: Row,
    pub shape: Shape,
    /// Which of the row's groups of its shape, and of how many.
    pub ordinal: (usize, usize),
    pub cell: Cell,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    /// Both kinds, by name.
    People,
    Number(usize),
    /// The side that the group is said to go to or be on.
    Cue(Cue),
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The step that its record stands for.
    pub step: i32,
    pub value: i64,
}

pub type Column = Vec<Entry>;

/// All but the columns that the run was read by. Of the sparse ones, only people by name are kept.
pub fn columns(run: &Run<'_>, steps: usize) -> BTreeMap<Slot, Column> {
    let (track, extent, last) = (run.track, run.extent(), run.last());
    let mut columns: BTreeMap<Slot, Column> = BTreeMap::new();
    if track.is_loads() && track.shape.width() == 2 && extent.len() == run.records {
        return columns;
    }
    let mut between: Vec<(&Group, usize)> = Vec::new();
    // What stands before the first record on its line belongs to a record -1.
    let first = extent
        .clone()
        .find(|&at| track.sheet.groups[at].line == track.line(0))
        .unwrap_or(extent.start);
    for next in 0..=run.records {
        let (here, record) = (next.checked_sub(1), next as i32 - 1);
        let to_come = if track.view == View::Backward { record } else { last as i32 - record };
        let own = here.map(|here| track.columns.map(|(at, cell)| (track.index(here, at), cell)));
        let from = here.map_or(first, |here| track.index(here, 0));
        let to = if next > last { extent.end } else { track.index(next, 0) };
        let heard = track.sheet.groups[from..to].iter().zip(from..).take(MOST_GROUPS);
        between.clear();
        between.extend(heard.filter(|(group, _)| group.voice() == track.group(0).voice()));
        let lines = [here.map(|here| track.line(here)), (next <= last).then(|| track.line(next))];
        for &(group, index) in &between {
            let (row, ordinal) = place(&between, index, group, lines);
            let is_own = |cell: Cell| {
                let is_at = |number: usize| cell == Cell::People || cell == Cell::Number(number);
                own.iter().flatten().any(|&(at, number)| at == index && is_at(number))
            };

            for (cell, value) in values(&track, group).filter(|&(cell, _)| !is_own(cell)) {
                let slot = Slot { row, shape: group.shape, ordinal, cell };
                columns
                    .entry(slot)
                    .or_default()
                    .push(Entry { step: steps as i32 - to_come, value });
            }
        }
    }
    columns.retain(|slot, column| {
        if is_sparse(run, column) {
            column.retain(|it| slot.cell == Cell::People && (0..steps as i32).contains(&it.step));
        }
        column.shrink_to_fit();
        !column.is_empty()
    });
    columns
}

/// The row and the ordinal of a group among those of its shape, between the lines of two records.
fn place(
    between: &[(&Group, usize)],
    index: usize,
    group: &Group,
    [own, next]: [Option<u32>; 2],
) -> (Row, (usize, usize)) {
    let row_of = |group: &Group| match Some(group.line) {
        line if line == own => Row::Own,
        line if line == next => Row::Next,
        _ => Row::Between,
    };
    let peers =
        between.iter().filter(|(it, _)| it.shape == group.shape && row_of(it) == row_of(group));
    (row_of(group), (peers.clone().filter(|&&(_, at)| at < index).count(), peers.count()))
}

/// Whether too few records have a column for it to be held against the answer.
pub fn is_sparse(run: &Run<'_>, column: &Column) -> bool {
    5 * column.len() < 3 * run.last()
}

fn values<'a>(track: &Track<'a>, group: &'a Group) -> impl Iterator<Item = (Cell, i64)> {
    let ([m, c], is_crowd) = (track.sheet.pair(group), group.is(Flag::Crowd));
    let numbers = track.sheet.values(group).iter().enumerate().filter_map(move |(at, &number)| {
        let (cell, value) = match group.shape.is_labelled() {
            true => (Some(Cell::People).filter(|_| at == 0)?, m + c * CANNIBAL),
            false => (Cell::Number(at), number.into()),
        };
        Some((cell, if is_crowd { CROWD } else { value }))
    });
    let cues = Cue::ALL.into_iter().filter(move |_| !is_crowd);
    let cues = cues.filter_map(|cue| Some((Cell::Cue(cue), sign(group.cues.get(cue)?))));
    numbers.chain(cues.take(if track.is_loads() { 0 } else { Cue::ALL.len() }))
}
