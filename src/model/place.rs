//! Where a boat can land, and a step, in any puzzle.

use core::fmt;

use super::Side;

/// Somewhere that people stand and a boat can land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// The bank where everyone starts.
    Left,
    /// In mid-river, if the puzzle has one.
    Island,
    /// The far bank.
    Right,
}

impl Place {
    /// From left to right.
    pub const ALL: [Self; 3] = [Self::Left, Self::Island, Self::Right];

    /// A stable name for programs to read, such as `island`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Island => "island",
            Self::Right => "right",
        }
    }

    /// The bank that this is, if it is one.
    #[must_use]
    pub const fn side(self) -> Option<Side> {
        match self {
            Self::Left => Some(Side::Left),
            Self::Island => None,
            Self::Right => Some(Side::Right),
        }
    }
}

impl From<Side> for Place {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A crossing and the state after it.
///
/// The default value means nothing; it is there to fill a buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<C, S> {
    /// Who crossed, and which way.
    pub crossing: C,
    /// The state once the boat has landed.
    pub state: S,
}

impl<C, S> Step<C, S> {
    /// Pairs a crossing with the state after it. Nothing is checked.
    #[must_use]
    pub const fn new(crossing: C, state: S) -> Self {
        Self { crossing, state }
    }
}
