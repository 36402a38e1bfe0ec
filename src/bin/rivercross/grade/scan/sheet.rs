//! A file as a stream of groups: all that the later stages see of it.

use std::cell::OnceCell;

use super::cues::Cues;
use crate::grade::finding::Doubt;
use crate::grade::task::People;

/// Only groups of one shape can be steps of one route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// `M=3 C=1`
    Labelled,
    /// `2M 1C`, `MMC`
    Letters,
    /// `two missionaries and a cannibal`
    Words,
    /// `(3, 1, 0)`, with how many numbers.
    Tuple(u8),
    /// A number on its own.
    Single,
    /// Where the boat is said to be: `boat: left`, or a side in a tuple.
    Boat,
}

impl Shape {
    pub fn width(self) -> usize {
        match self {
            Self::Tuple(width) => width.into(),
            Self::Single | Self::Boat => 1,
            _ => 2,
        }
    }

    /// Whether its numbers are missionaries then cannibals, whatever order they were written in.
    pub fn is_labelled(self) -> bool {
        self <= Self::Words
    }
}

/// A word for the boat's place is a value from here up, with the two sides first.
pub(super) const PLACES: i32 = 1 << 30;

pub fn is_side_or_count(place: i64) -> bool {
    place <= i64::from(PLACES) + 1
}

/// A few numbers that belong together. A file can hold millions, so it is small.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// The numbers or, if there are more than two, where they begin in [`Sheet::numbers`].
    held: [i32; 2],
    pub line: u32,
    /// A running sum over the words so far, so that a difference tells two gaps apart.
    /// Words after the last people of a line are a remark, and add nothing.
    pub wording: u16,
    pub shape: Shape,
    pub cues: Cues,
    flags: u8,
}

/// What else is known of a group.
#[derive(Clone, Copy)]
pub enum Flag {
    /// It follows a word such as "expanding".
    Traced = 1,
    /// Its line has a word such as "not" or "leaving", or could be grouped another way.
    Shaky = 2,
    /// No word leads up to it but those of a caption such as "Goal state".
    Bare = 4,
    /// It is a figure for each person, not a number.
    Drawn = 8,
    /// It is a bank of a picture that has everyone on one bank, and may not show which.
    Crowd = 16,
    /// It counts the missionaries alone, or is on a line that names them alone.
    Missionaries = 32,
    Cannibals = 64,
    /// It is in a remark.
    Aside = 128,
}

impl Group {
    pub fn is(&self, flag: Flag) -> bool {
        self.flags & flag as u8 != 0
    }

    pub(super) fn mark(&mut self, flag: Flag, is_so: bool) {
        self.flags |= if is_so { flag as u8 } else { 0 };
    }

    /// Whether it is the answer, a search or a remark that speaks. They never share a list.
    pub fn voice(&self) -> u8 {
        self.flags & (Flag::Traced as u8 | Flag::Aside as u8)
    }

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
    /// A direction with no people, or a list that trails off.
    Fragment,
    People,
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
    numbers: Vec<i32>,
    pub(super) lines: Vec<Line>,
    /// Each line that names the columns, and the kind that it names first.
    pub headers: Vec<(u32, usize)>,
    /// A line whose meaning groups cannot hold, so that any reading would be a misreading.
    pub obstacle: Option<Doubt>,
    /// The instructor gave the format, so every group is a step.
    pub is_declared: bool,
    /// Every list may ask.
    holds_only_people: OnceCell<bool>,
}

impl Sheet {
    /// Makes a group, which is then the caller's to add.
    pub(super) fn group(&mut self, line: u32, shape: Shape, values: &[i32]) -> Group {
        let held = match *values {
            [only] => [only, 0],
            [first, second] => [first, second],
            _ => {
                self.numbers.extend(values);
                [(self.numbers.len() - values.len()) as i32, 0]
            }
        };
        Group { held, line, wording: 0, shape, cues: Cues::default(), flags: 0 }
    }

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

    pub fn line(&self, number: u32) -> Line {
        self.lines.get(number as usize - 1).copied().unwrap_or_default()
    }

    pub fn holds_only_people(&self) -> bool {
        let look = || self.lines(1, u32::MAX).all(|(_, line)| line.content == Content::People);
        *self.holds_only_people.get_or_init(look)
    }

    /// The lines in a range that are not blank, with their numbers.
    pub fn lines(&self, from: u32, to: u32) -> impl DoubleEndedIterator<Item = (u32, Line)> {
        let numbered = (from..to.min(self.lines.len() as u32 + 1)).map(|at| (at, self.line(at)));
        numbered.filter(|(_, line)| line.content != Content::Blank)
    }
}
