//! A file as a stream of groups: all that the later stages see of it.

use std::ops::Range;

use super::heading::Heading;
use crate::grade::finding::Doubt;
use crate::grade::task::{Order, People};

/// Only groups of one shape can be steps of one route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// `MMC | MCC`, as four numbers.
    Picture,
    /// `M=3 C=1`
    Labelled,
    /// `(3, 1, 0)`, with how many numbers.
    Tuple(u8),
    /// `monks: 3, ogres: 1`, with how many numbers.
    Keyed(u8),
    /// `2M 1C`, `MMC`
    Letters,
    /// `two missionaries and a cannibal`
    Words,
    /// Where the boat is said to be: `boat: left`, or a word in a tuple.
    Boat,
    /// Where a picture draws the boat.
    Hull,
}

impl Shape {
    pub fn width(self) -> usize {
        match self {
            Self::Picture => 4,
            Self::Tuple(width) | Self::Keyed(width) => width.into(),
            Self::Boat | Self::Hull => 1,
            _ => 2,
        }
    }

    pub fn counts_people(self) -> bool {
        self < Self::Boat
    }

    /// Whether its numbers are missionaries then cannibals, whatever order they were written in.
    pub fn is_labelled(self) -> bool {
        self.counts_people() && !matches!(self, Self::Tuple(_) | Self::Keyed(_))
    }
}

/// Values from here up are words for the boat's place, not numbers.
pub const NAMED_PLACES: i32 = 1 << 30;

/// A few numbers that belong together. A file can hold millions, so it is small.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// The numbers or, if there are more than two, where they begin in [`Sheet::numbers`].
    pub(super) held: [i32; 2],
    pub line: u32,
    /// A running sum over the words so far, so that a difference tells two gaps apart.
    /// Words after the last group of a line are a remark, and add nothing.
    pub wording: u16,
    pub shape: Shape,
    pub heading: Heading,
    pub(super) flags: u8,
}

/// A group, and the tokens that it is made of.
pub type Found = (Range<usize>, Group);

/// What else is known of a group.
#[derive(Clone, Copy)]
pub enum Flag {
    /// It follows a word such as "expanding".
    Traced = 1,
    /// Its line has a word such as "not" or "leaving", or could be grouped another way.
    Shaky = 2,
    /// No word leads up to it but those of a caption such as "Goal state".
    Bare = 4,
    /// It is drawn, not counted.
    Drawn = 8,
    /// It counts the missionaries alone, or is on a line that names them first.
    Missionaries = 16,
    Cannibals = 32,
    /// Water lies between it and the start of its line.
    PastRiver = 64,
    /// It is the last that can be read of a list that trails off: `[1,1|...]|...]`.
    Trails = 128,
}

impl Group {
    pub fn is(&self, flag: Flag) -> bool {
        self.flags & flag as u8 != 0
    }

    pub(super) fn set(&mut self, flag: Flag, is_so: bool) {
        self.flags = self.flags & !(flag as u8) | if is_so { flag as u8 } else { 0 };
    }

    /// The one kind that it counts, or that its line names first.
    pub fn kind(&self) -> Option<usize> {
        [Flag::Missionaries, Flag::Cannibals].iter().position(|&flag| self.is(flag))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Content {
    /// No letter or digit.
    #[default]
    Blank,
    Prose,
    /// Prose that speaks of the goal.
    Finish,
    /// Prose that announces a search's own lists.
    Trace,
    /// No group, but a direction or an ellipsis.
    Stepish,
    /// One very short word, which among initials may be a mistyped load.
    Scrap,
    Groups,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub content: Content,
    /// Equal for lines that begin alike.
    pub opener: u8,
}

#[derive(Default)]
pub struct Sheet {
    pub groups: Vec<Group>,
    pub(super) numbers: Vec<i32>,
    pub(super) lines: Vec<Line>,
    /// Each line that names the columns, and the order that it gives.
    pub(super) headers: Vec<(u32, Order)>,
    /// A line whose meaning groups cannot hold, so that any reading would be a misreading.
    pub obstacle: Option<Doubt>,
    /// The instructor gave the format, so every group is a step.
    pub is_declared: bool,
    /// The groups were not found by the plain lens, so it is less sure where a list begins.
    pub is_rough: bool,
    /// The pictures are in symbols, of which either could be the missionaries.
    pub has_unknown_cast: bool,
}

impl Sheet {
    pub fn values<'a>(&'a self, group: &'a Group) -> &'a [i32] {
        match group.shape.width() {
            width @ ..=2 => &group.held[..width],
            width => &self.numbers[group.held[0] as usize..][..width],
        }
    }

    /// A group's first two numbers.
    pub fn pair(&self, group: &Group) -> People {
        [0, 1].map(|index| self.values(group).get(index).map_or(0, |&value| value.into()))
    }

    pub(super) fn hold(&mut self, values: &[i32]) -> [i32; 2] {
        match *values {
            [only] => [only, 0],
            [first, second] => [first, second],
            _ => {
                self.numbers.extend(values);
                [(self.numbers.len() - values.len()) as i32, 0]
            }
        }
    }

    /// The lines from this one down that are not blank, with their numbers.
    pub fn lines_from(&self, line: u32) -> impl Iterator<Item = (u32, Line)> {
        let below = self.lines.iter().copied().skip(line as usize - 1);
        (line..).zip(below).filter(|(_, line)| line.content != Content::Blank)
    }

    pub fn opener(&self, line: u32) -> u8 {
        self.lines.get(line as usize - 1).map_or(0, |line| line.opener)
    }

    /// The lines strictly between two, with their numbers.
    pub fn lines_between(&self, above: u32, below: u32) -> impl Iterator<Item = (u32, Line)> {
        (above + 1..below).map(|line| (line, self.lines[line as usize - 1]))
    }

    /// The nearest line above this one that is not blank.
    pub fn line_above(&self, line: u32) -> Option<(u32, Line)> {
        let above = self.lines.get(..line as usize - 1)?;
        let index = above.iter().rposition(|line| line.content != Content::Blank)?;
        Some((index as u32 + 1, above[index]))
    }

    /// The order in the nearest header above a line, or else in the first below it.
    pub fn header_for(&self, line: u32) -> Option<(u32, Order)> {
        let above = self.headers.partition_point(|&(at, _)| at <= line);
        self.headers.get(above.saturating_sub(1)).copied()
    }
}
