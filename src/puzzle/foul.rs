//! The ways in which a crossing breaks the rules.

use core::fmt;

use super::Place;

/// Why a crossing is not legal.
///
/// One that breaks several rules gets the first of `NoSuchState`, `UnknownPerson`,
/// `NoBoat`, `NoSuchTrip`, `EmptyBoat`, `Overloaded`, `NotEnoughPeople` and `NoRower`,
/// then a danger in the boat, then one ashore, from left to right.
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
    /// The load has a kind that the puzzle does not.
    UnknownPerson,
    /// The boat cannot go there from where it is.
    NoSuchTrip,
    /// Nobody aboard can row.
    NoRower,
    /// A cast's rule is broken in the boat.
    UnsafeInBoat,
    /// A cast's rule is broken on the left bank.
    UnsafeLeft,
    /// A cast's rule is broken on the island.
    UnsafeIsland,
    /// A cast's rule is broken on the right bank.
    UnsafeRight,
}

impl Foul {
    /// Whether the crossing can be made, and loses. The others are impossible.
    #[must_use]
    pub const fn loses(self) -> bool {
        matches!(self, Self::OutnumberedInBoat | Self::UnsafeInBoat) || self.place().is_some()
    }

    /// Where someone is in danger, if that is ashore.
    #[must_use]
    pub const fn place(self) -> Option<Place> {
        match self {
            Self::OutnumberedLeft | Self::UnsafeLeft => Some(Place::Left),
            Self::UnsafeIsland => Some(Place::Island),
            Self::OutnumberedRight | Self::UnsafeRight => Some(Place::Right),
            _ => None,
        }
    }

    pub(crate) const fn unsafe_at(place: Place) -> Self {
        match place {
            Place::Left => Self::UnsafeLeft,
            Place::Island => Self::UnsafeIsland,
            Place::Right => Self::UnsafeRight,
        }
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
            Self::UnknownPerson => "unknown_person",
            Self::NoSuchTrip => "no_such_trip",
            Self::NoRower => "no_rower",
            Self::UnsafeInBoat => "unsafe_in_boat",
            Self::UnsafeLeft => "unsafe_left",
            Self::UnsafeIsland => "unsafe_island",
            Self::UnsafeRight => "unsafe_right",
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
            Self::UnknownPerson => "the puzzle has no such person",
            Self::NoSuchTrip => "the boat cannot go there from where it is",
            Self::NoRower => "nobody in the boat can row",
            Self::UnsafeInBoat => "someone is in danger in the boat",
            Self::UnsafeLeft => "someone is in danger on the left bank",
            Self::UnsafeIsland => "someone is in danger on the island",
            Self::UnsafeRight => "someone is in danger on the right bank",
        })
    }
}

impl core::error::Error for Foul {}
