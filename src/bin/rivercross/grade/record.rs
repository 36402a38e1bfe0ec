//! What is read from a file, before any choice is made about what it means.

use rivercross::Side;

/// Missionaries then cannibals if they were named; otherwise as written. Signed,
/// because faulty solvers print negative people.
pub type Counts = [i32; 2];

/// Why a file gets no verdict on its merits.
#[derive(Debug)]
pub struct Doubt {
    pub line: Option<u32>,
    pub message: String,
}

impl Doubt {
    pub fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn of_file(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }
}

/// A pair of names for the two banks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Names {
    LeftRight,
    WestEast,
    NorthSouth,
    NearFar,
    TrueFalse,
    Letters,
}

/// A bank's name. The first of each pair is `Left`, which need not be the puzzle's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(pub Names, pub Side);

impl Mark {
    pub fn opposite(self) -> Self {
        Self(self.0, self.1.opposite())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i32),
    Mark(Mark),
}

/// Which way a file says that a boat goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// Might only join one step to the next.
    Arrow(Side),
    Toward(Value),
    /// "Forward" and "back".
    Relative(Side),
    /// "Across": outward, in a file that says "back" for the other way.
    Across,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    State,
    Crossing,
}

/// How a record's people were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// `MMC`
    Letters,
    /// `a missionary` without the `a`
    Nouns,
    /// `2M`, `m1c0`
    Compact,
    /// `2 M`, `two cannibals`
    #[default]
    Counted,
    /// `M=2`
    Fields,
    /// This many values with no labels.
    Tuple(u8),
}

/// A record that a file calls its start or its goal, which may only be announcing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Start,
    Goal,
}

/// One state or one crossing.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub line: u32,
    /// How firmly it is set apart from the record before. See [`gap`].
    pub gap: u8,
    pub cue: Option<Cue>,
    pub role: Option<Role>,
    pub form: Form,
    /// A tuple whose columns are not settled yet.
    pub values: Box<[Value]>,
    /// Left then right. People on no named bank, and loads, are in the first.
    pub banks: [Option<Counts>; 2],
    pub boats: [Option<Value>; 2],
    pub is_bank_named: bool,
    /// It has a field for one kind of person and none for the other.
    pub lacks_field: bool,
    /// Its line opens with words that do not mark a step, as in `Total: 2M`.
    pub is_captioned: bool,
    pub direction: Option<Direction>,
}

/// The steps of [`Record::gap`]. Each closing bracket adds one.
pub mod gap {
    pub const LINE: u8 = 8;
    pub const PARAGRAPH: u8 = 16;
    /// A line that ends in a colon.
    pub const HEADING: u8 = 32;
    /// The file says that a new solution begins.
    pub const SOLUTION: u8 = u8::MAX;
}

impl Record {
    pub fn is_state(&self) -> bool {
        self.role == Some(Role::State)
    }

    /// The people in the boat, or on the first bank given.
    pub fn counts(&self) -> Counts {
        self.banks[0].or(self.banks[1]).unwrap_or_default()
    }

    pub fn is_order_unknown(&self) -> bool {
        matches!(self.form, Form::Tuple(_))
    }

    /// Whether the people differ but the boat is in the same place, so no crossing joins the two.
    pub fn shares_boat_with(&self, other: &Self) -> bool {
        self.boats[0].is_some() && self.boats == other.boats && self.banks != other.banks
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        self.role == other.role && self.banks == other.banks && self.boats == other.boats
    }
}

/// Which of two unlabelled counts comes first.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Order {
    MissionariesFirst,
    CannibalsFirst,
}

/// A line that was passed over although it uses the puzzle's words.
#[derive(Clone, Copy, Debug)]
pub struct Aside {
    pub line: u32,
    pub suspicion: Suspicion,
}

/// Where such a line could be a step.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Suspicion {
    /// Only between two others.
    Faint,
    /// It speaks of crossing or is nearly a load, so also just after the last.
    Likely,
    /// It has a step number, an arrow or a step's letters, so also just before the first.
    Listed,
}

/// Everything read from one file.
#[derive(Debug, Default)]
pub struct Script {
    pub records: Vec<Record>,
    /// The line that says there is no solution.
    pub denial: Option<u32>,
    /// The order that a header gives.
    pub order: Option<Order>,
    pub asides: Vec<Aside>,
    /// The first line of narrative above the records: the rules, or steps that were not read.
    pub preamble: Option<Doubt>,
    /// Lines that list what a search tried.
    pub traces: usize,
}
