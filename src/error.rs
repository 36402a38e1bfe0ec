//! Why there is no table, and why a table has no route.

use core::fmt;

/// The most of each kind in a plain puzzle. Its distances then fit in 32 bits.
pub(crate) const MAX_PLAIN_PEOPLE: u32 = 500_000_000;
/// The most missionaries, and the most cannibals, that a search takes on.
pub(crate) const MAX_PEOPLE: u32 = 2_000_000;
/// The most safe states that a search takes on. Each costs four bytes.
pub(crate) const MAX_STATES: u64 = 20_000_000;
/// The most safe states × loads that a search takes on.
pub(crate) const MAX_COST: u64 = 4_000_000_000;

/// Why there is no table for a puzzle. An unsolvable puzzle does have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableError {
    /// The goal counts more than the puzzle has.
    NoSuchGoal,
    /// These rules are not in the catalogue.
    NotBaked,
    /// The boats have no seats.
    NoSeats,
    /// There are no boats.
    NoBoats,
    /// There are more than 500,000,000 missionaries or cannibals, or more than
    /// 2,000,000 for a search.
    TooManyPeople,
    /// There are more than 20,000,000 safe states.
    TooManyStates,
    /// Safe states × loads is more than 4,000,000,000.
    TooCostly,
    /// There are several boats, or a margin.
    NotPlain,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchGoal => f.write_str("the goal does not exist in this puzzle"),
            Self::NotBaked => f.write_str("this puzzle is not in the catalogue"),
            Self::NoSeats => f.write_str("a boat needs at least one seat"),
            Self::NoBoats => f.write_str("a puzzle needs at least one boat"),
            Self::TooManyPeople => write!(
                f,
                "the limit is {MAX_PEOPLE} people of each kind for a search, \
                 and {MAX_PLAIN_PEOPLE} for a plain puzzle"
            ),
            Self::TooManyStates => write!(f, "the limit is {MAX_STATES} safe states"),
            Self::TooCostly => write!(f, "the limit is {MAX_COST} for safe states times loads"),
            Self::NotPlain => f.write_str("a plain puzzle has one boat and no margin"),
        }
    }
}

impl core::error::Error for TableError {}

/// Why a table cannot give a route from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QueryError {
    /// The state counts more than the puzzle has: a mistake in the question.
    NoSuchState,
    /// The question is sound, and this is its answer.
    NoSolution(Unsolvable),
    /// The buffer lent for listing solutions is shorter than they are.
    BufferTooShort {
        /// The steps that it must hold.
        needed: u32,
    },
    /// The question needs every state, and the puzzle is past this limit of a search.
    TooLarge(TableError),
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchState => f.write_str("the state does not exist in this puzzle"),
            Self::NoSolution(reason) => write!(f, "no solution: {reason}"),
            Self::BufferTooShort { needed } => write!(f, "the buffer must hold {needed} steps"),
            Self::TooLarge(limit) => write!(f, "too large to go through every state: {limit}"),
        }
    }
}

impl core::error::Error for QueryError {}

/// Why there is no solution. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unsolvable {
    /// Missionaries are outnumbered at the start.
    UnsafeStart,
    /// Missionaries are outnumbered at the goal.
    UnsafeGoal,
    /// No legal crossings join the two.
    NoRoute,
}

impl Unsolvable {
    /// A stable name for programs to read, such as `no_route`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::UnsafeStart => "unsafe_start",
            Self::UnsafeGoal => "unsafe_goal",
            Self::NoRoute => "no_route",
        }
    }
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnsafeStart => "the start is not safe",
            Self::UnsafeGoal => "the goal is not safe",
            Self::NoRoute => "no route leads from the start to the goal",
        })
    }
}

impl core::error::Error for Unsolvable {}
