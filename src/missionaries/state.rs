//! The plain values that every query takes and returns.

use crate::puzzle::{self, Side};

/// What is on the left bank. The right bank holds the rest.
///
/// ```
/// use rivercross::State;
///
/// let start: State = "(3, 3, left)".parse()?;
/// assert_eq!(start, State::new(3, 3, 1));
/// assert_eq!(start.to_string(), "3,3,1");
/// # Ok::<(), rivercross::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct State {
    /// Missionaries on the left bank.
    pub missionaries: u32,
    /// Cannibals on the left bank.
    pub cannibals: u32,
    /// Boats on the left bank. With one boat, 1 is `left` and 0 is `right`.
    pub boats: u32,
}

impl State {
    /// The state with these numbers on the left bank.
    #[must_use]
    pub const fn new(missionaries: u32, cannibals: u32, boats: u32) -> Self {
        Self { missionaries, cannibals, boats }
    }
}

/// What is on one bank. See [`Rules::bank`](super::Rules::bank).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bank {
    /// Missionaries on it.
    pub missionaries: u32,
    /// Cannibals on it.
    pub cannibals: u32,
    /// Boats moored at it.
    pub boats: u32,
}

/// One trip of one boat.
///
/// ```
/// use rivercross::{Crossing, Side};
///
/// let crossing: Crossing = "MC ->".parse()?;
/// assert_eq!(crossing, Crossing::new(1, 1, Side::Right));
/// assert_eq!(crossing.to_string(), "1M 1C ->");
/// # Ok::<(), rivercross::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Crossing {
    /// Missionaries in the boat.
    pub missionaries: u32,
    /// Cannibals in the boat.
    pub cannibals: u32,
    /// The bank where the boat lands.
    pub to: Side,
}

impl Crossing {
    /// The crossing that takes these people to the bank `to`.
    #[must_use]
    pub const fn new(missionaries: u32, cannibals: u32, to: Side) -> Self {
        Self { missionaries, cannibals, to }
    }
}

/// A [`Crossing`] and the [`State`] after it.
pub type Step = puzzle::Step<Crossing, State>;

/// Where a route ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Nobody on the left bank, wherever the boats are.
    #[default]
    Across,
    /// Exactly this state.
    State(State),
}

impl Goal {
    /// Whether a route ends at `state`.
    #[must_use]
    pub fn is_met_by(self, state: State) -> bool {
        match self {
            Self::Across => state.missionaries == 0 && state.cannibals == 0,
            Self::State(goal) => state == goal,
        }
    }

    /// A state that meets the goal. All such states are equally safe.
    pub(crate) const fn example(self) -> State {
        match self {
            Self::Across => State::new(0, 0, 0),
            Self::State(goal) => goal,
        }
    }
}

impl From<State> for Goal {
    fn from(state: State) -> Self {
        Self::State(state)
    }
}
