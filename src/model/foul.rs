//! The ways in which a crossing breaks the rules.

use core::fmt;

/// Why a crossing is not legal. One that breaks several rules gets the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// The state to cross from counts more than the puzzle has.
    NoSuchState,
    /// The bank to leave from has no boat.
    NoBoat,
    /// Nobody is in the boat.
    EmptyBoat,
    /// There are more people than seats.
    Overloaded,
    /// The bank to leave from does not have these people.
    NotEnoughPeople,
    /// The boat must be safe, and is not.
    OutnumberedInBoat,
    /// The left bank is not safe once the boat has landed.
    OutnumberedLeft,
    /// The right bank is not safe once the boat has landed.
    OutnumberedRight,
}

impl Foul {
    /// Whether the crossing can be made, and loses. The others are impossible.
    #[must_use]
    pub const fn loses(self) -> bool {
        matches!(self, Self::OutnumberedInBoat | Self::OutnumberedLeft | Self::OutnumberedRight)
    }

    /// A stable name for programs to read, such as `no_boat`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoSuchState => "no_such_state",
            Self::NoBoat => "no_boat",
            Self::EmptyBoat => "empty_boat",
            Self::Overloaded => "overloaded",
            Self::NotEnoughPeople => "not_enough_people",
            Self::OutnumberedInBoat => "outnumbered_in_boat",
            Self::OutnumberedLeft => "outnumbered_left",
            Self::OutnumberedRight => "outnumbered_right",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchState => "the state does not exist in this puzzle",
            Self::NoBoat => "there is no boat on that bank",
            Self::EmptyBoat => "a boat cannot cross with nobody in it",
            Self::Overloaded => "there are more people than seats",
            Self::NotEnoughPeople => "those people are not on that bank",
            Self::OutnumberedInBoat => "missionaries are outnumbered in the boat",
            Self::OutnumberedLeft => "missionaries are outnumbered on the left bank",
            Self::OutnumberedRight => "missionaries are outnumbered on the right bank",
        })
    }
}

impl core::error::Error for Foul {}
