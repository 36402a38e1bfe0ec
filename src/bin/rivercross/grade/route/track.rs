//! Groups of one shape, taken as a table of records.

use crate::grade::scan::sheet::{Group, Shape, Sheet};
use crate::grade::task::{People, Task};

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

/// Where in a record the missionaries and the cannibals are: which group, and which of its numbers.
pub type Columns = [(usize, usize); 2];

#[derive(Clone, Copy)]
pub struct Track<'a> {
    pub sheet: &'a Sheet,
    pub task: &'a Task<'a>,
    pub shape: Shape,
    /// The index of every group of that shape.
    pub lane: &'a [u32],
    /// Where in the lane the first record is.
    pub first: usize,
    /// The groups in a record.
    pub stride: usize,
    pub columns: Columns,
    pub view: View,
}

/// What lies between two records.
#[derive(Clone, Copy, PartialEq)]
pub struct Gap {
    pub wording: u16,
    pub lines: u32,
}

impl<'a> Track<'a> {
    pub fn is_loads(&self) -> bool {
        self.view == View::Loads
    }

    /// How many groups of a record the two columns reach over.
    pub fn reach(&self) -> usize {
        self.columns[0].0.max(self.columns[1].0) + 1
    }

    pub fn has(&self, record: usize) -> bool {
        self.first + record * self.stride + self.reach() <= self.lane.len()
    }

    /// Whether the lane has every group of a record, and not just its two columns.
    pub fn fills(&self, record: usize) -> bool {
        self.first + (record + 1) * self.stride <= self.lane.len()
    }

    /// The index of one of a record's groups.
    pub fn index(&self, record: usize, group: usize) -> usize {
        self.lane[self.first + record * self.stride + group] as usize
    }

    /// A record's first group.
    pub fn group(&self, record: usize) -> &'a Group {
        &self.sheet.groups[self.index(record, 0)]
    }

    pub fn line(&self, record: usize) -> u32 {
        self.group(record).line
    }

    pub fn opener(&self, record: usize) -> u8 {
        self.sheet.line(self.line(record)).opener
    }

    /// The same groups, each as a record.
    pub fn singly(&self) -> Self {
        Self { stride: 1, columns: [(0, 0); 2], ..*self }
    }

    /// A record's two counts, as written.
    pub fn counts(&self, record: usize) -> People {
        let count = |(group, cell): (usize, usize)| {
            self.sheet.values(&self.sheet.groups[self.index(record, group)])[cell].into()
        };
        [count(self.columns[0]), count(self.columns[1])]
    }

    /// The same track from so many groups earlier.
    pub fn earlier(&self, groups: usize) -> Option<Self> {
        Some(Self { first: self.first.checked_sub(groups)?, ..*self })
    }

    /// The gap that leads to a record, if there is such a record and one before it.
    pub fn gap(&self, record: usize) -> Option<Gap> {
        (record > 0 && self.has(record)).then(|| {
            let (before, group) = (self.group(record - 1), self.group(record));
            let wording = group.wording.wrapping_sub(before.wording);
            Gap { wording, lines: group.line - before.line }
        })
    }

    /// Whether the gap before a record is unlike the two before it, which may alternate as the
    /// boat does. The first gaps of a list are held against those after them.
    pub fn has_seam(&self, record: usize) -> bool {
        self.stands_out(record, |gap| gap)
    }

    /// Whether words, and not just a line break, make a seam before a record. Loads that go to
    /// and fro may be worded freely.
    pub fn is_interrupted(&self, record: usize) -> bool {
        let side = |record: usize| self.group(record).cues.side();
        self.stands_out(record, |gap| gap.wording)
            && !(self.is_loads() && side(record).zip(side(record - 1)).is_some_and(|(a, b)| a != b))
    }

    pub fn is_spaced_oddly(&self, record: usize) -> bool {
        self.stands_out(record, |gap| gap.lines)
    }

    fn stands_out<T: PartialEq>(&self, record: usize, part: impl Fn(Gap) -> T) -> bool {
        let Some(gap) = self.gap(record).filter(|_| !self.sheet.is_declared) else { return false };
        let ahead = (record + 1..=record + 2).filter(|_| record <= 2);
        let others = (record.saturating_sub(2)..record).rev().chain(ahead);
        let mut others = others.filter_map(|other| self.gap(other)).peekable();
        match others.peek() {
            None => gap.wording != 0 && !self.opens_alike(record),
            _ => others.all(|other| part(other) != part(gap)),
        }
    }

    /// Whether the text itself suggests this layout: its columns are together or labelled, and
    /// the groups of a record are not spaced just as the records are.
    pub fn is_plain(&self) -> bool {
        let singly = self.singly();
        let form = |at: usize| Some((singly.gap(at)?, singly.opener(at)));
        (self.reach() == 1 || self.kinds(0).is_some_and(|[m, c]| m != c))
            && (self.stride == 1 || (2..=self.stride).any(|group| form(group) != form(1)))
    }

    /// The kinds that labels give to the two columns.
    pub fn kinds(&self, record: usize) -> Option<[usize; 2]> {
        let [m, c] = self.columns.map(|(at, _)| self.sheet.groups[self.index(record, at)].kind());
        Some([m?, c?])
    }

    /// Whether a record has a line of its own, which begins as that of the one before does.
    pub fn opens_alike(&self, record: usize) -> bool {
        self.line(record - 1) < self.line(record) && self.opener(record - 1) == self.opener(record)
    }

    /// Whether a record only restates the puzzle.
    pub fn restates(&self, record: usize) -> bool {
        let [m, c] = self.counts(record);
        let is_load = self.is_loads() && (1..=self.task.seats()).contains(&(m + c));
        self.task.is_restated_by([m, c]) && !is_load
    }

    /// Whether a record is the one before it again, boat and all.
    pub fn repeats(&self, record: usize) -> bool {
        let written = |record: usize| {
            let mut near = self.sheet.groups[self.index(record, 0)..].iter().take(self.stride + 1);
            let boat = near.find(|group| group.shape == Shape::Boat);
            let own = self.sheet.values(self.group(record));
            (own, self.counts(record), boat.map(|boat| self.sheet.values(boat)))
        };
        written(record) == written(record - 1)
    }
}
