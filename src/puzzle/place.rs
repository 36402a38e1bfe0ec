//! Where a boat can land.

use core::fmt;

/// A bank of the river. Everyone starts on the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The bank where the puzzle starts.
    #[default]
    Left,
    /// The far bank.
    Right,
}

impl Side {
    /// The other bank.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Place::from(*self).fmt(f)
    }
}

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
