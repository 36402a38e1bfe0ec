//! Groups of one shape taken as a table of records.

use crate::grade::scan::sheet::{Group, Shape, Sheet};
use crate::grade::task::{People, Task, minus};

/// What the two columns of people count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Near,
    Far,
    /// The near bank, from the goal back to the start.
    Backward,
    /// Whichever bank has the boat.
    BoatSide,
    Loads,
}

/// Where the first record stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    AtStart,
    /// One crossing on, as a load always is.
    StartLeftOut,
    Astray,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The groups in a record.
    pub stride: usize,
    /// Which of a record's numbers are the missionaries and the cannibals.
    pub columns: [usize; 2],
    pub view: View,
    pub opening: Opening,
}

#[derive(Clone, Copy)]
pub struct Track<'a> {
    pub sheet: &'a Sheet,
    pub task: &'a Task<'a>,
    pub shape: Shape,
    /// The index of every group of that shape.
    pub lane: &'a [u32],
    /// Where in the lane the first record is.
    pub first: usize,
    pub layout: Layout,
}

/// What lies between two records.
#[derive(Clone, Copy, PartialEq)]
pub struct Gap {
    pub wording: u16,
    pub lines: u32,
}

impl<'a> Track<'a> {
    pub fn is_loads(&self) -> bool {
        self.layout.view == View::Loads
    }

    /// The index of a record's first group.
    pub fn index(&self, record: usize) -> usize {
        self.lane[self.first + record * self.layout.stride] as usize
    }

    pub fn group(&self, record: usize) -> &'a Group {
        &self.sheet.groups[self.index(record)]
    }

    pub fn line(&self, record: usize) -> u32 {
        self.group(record).line
    }

    /// The group that holds one of a record's numbers, and where in it.
    #[inline]
    pub fn cell(&self, record: usize, column: usize) -> Option<(usize, usize)> {
        let width = self.shape.width();
        let (group, at) =
            if column < width { (0, column) } else { (column / width, column % width) };
        let index = self.lane.get(self.first + record * self.layout.stride + group)?;
        Some((*index as usize, at))
    }

    /// A record's two counts, as written.
    #[inline]
    pub fn counts(&self, record: usize) -> Option<People> {
        let value = |column: usize| {
            let (index, at) = self.cell(record, column)?;
            Some(i64::from(self.sheet.values(&self.sheet.groups[index])[at]))
        };
        Some([value(self.layout.columns[0])?, value(self.layout.columns[1])?])
    }

    /// The near bank in a record of a state.
    pub fn near(&self, record: usize) -> Option<People> {
        let is_far = match self.layout.view {
            View::BoatSide => (record % 2 == 1) == (self.task.from.boats > 0),
            view => view == View::Far,
        };
        self.counts(record).map(|n| if is_far { minus(self.task.everyone(), n) } else { n })
    }

    pub fn with(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The same track from one record earlier.
    pub fn earlier(&self) -> Option<Self> {
        Some(Self { first: self.first.checked_sub(self.layout.stride)?, ..*self })
    }

    /// The people that come just before the first record, on its line.
    pub fn introduction(&self) -> Option<&'a Group> {
        let before = self.sheet.groups[..self.index(0)].iter().rev().take(2);
        before
            .take_while(|group| group.line == self.line(0))
            .find(|group| group.shape.counts_people())
    }

    /// Whether each line is a pair of states, of which the track has the second.
    pub fn follows_start(&self) -> bool {
        let is_chained = |first: usize| {
            let before = Self { first, ..*self };
            before.counts(0) == Some(self.task.start())
                && before.counts(1).is_none_or(|next| Some(next) == self.counts(0))
        };
        self.layout.stride > 1
            && self.introduction().is_some()
            && self.first.checked_sub(self.layout.stride / 2).is_some_and(is_chained)
    }

    /// The gap that leads to a record, if there is such a record and one before it.
    #[inline]
    pub fn gap(&self, record: usize) -> Option<Gap> {
        let [m, c] = self.layout.columns;
        self.cell(record, m.max(c)).filter(|_| record > 0)?;
        let (before, group) = (self.group(record - 1), self.group(record));
        let wording = group.wording.wrapping_sub(before.wording);
        Some(Gap { wording, lines: group.line - before.line })
    }

    /// Whether the gap before a record is unlike those around it. They may alternate, as the
    /// boat does. Loads that each say which way they go may be worded freely.
    pub fn has_seam(&self, record: usize) -> bool {
        let Some(gap) = self.gap(record).filter(|_| !self.sheet.is_declared) else { return false };
        if self.gap(record - 1) == Some(gap) {
            return false;
        }
        let is_directed = |record: usize| self.group(record).heading.side().is_some();
        let is_free = self.is_loads() && is_directed(record) && is_directed(record - 1);
        let ahead = if record <= 2 { record + 2 } else { record };
        let others = (record.saturating_sub(2)..=ahead).filter(|&other| other != record);
        let mut others = others.filter_map(|other| self.gap(other)).peekable();
        match others.peek() {
            None => gap.wording != 0 && !is_free,
            _ => !others.any(|other| other == gap || (is_free && other.lines == gap.lines)),
        }
    }

    /// Whether words, and not just a line break, make a seam before a record.
    pub fn is_interrupted(&self, record: usize) -> bool {
        let wording = |record: usize| self.gap(record).map(|gap| gap.wording);
        let beside = [record.saturating_sub(2), record.saturating_sub(1), record + 1];
        self.has_seam(record) && beside.iter().all(|&other| wording(other) != wording(record))
    }
}
