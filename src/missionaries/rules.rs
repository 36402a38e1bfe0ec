//! A puzzle's numbers, and which states they allow.

use core::ops::RangeInclusive;

use super::{Bank, State};
use crate::puzzle::Side;

/// The numbers that define a puzzle.
///
/// Any values can be held and queried. Rules that make no puzzle (no seats, no
/// boats) or too big a one are refused when a table is asked for.
///
/// ```
/// use rivercross::{Rules, State};
///
/// let rules = Rules::new(5, 5).with_seats(3);
/// assert_eq!(rules.start(), State::new(5, 5, 1));
/// assert!(rules.is_safe(State::new(4, 4, 0)));
/// assert!(!rules.is_safe(State::new(4, 3, 0))); // 1 against 2 on the right
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    missionaries: u32,
    cannibals: u32,
    seats: u32,
    boats: u32,
    margin: u32,
    safe_boat: bool,
}

impl Rules {
    /// Three missionaries, three cannibals and one boat with two seats.
    pub const CLASSIC: Self = Self::new(3, 3);

    /// These people, with one boat of two seats, no margin and no rule in the boat.
    #[must_use]
    pub const fn new(missionaries: u32, cannibals: u32) -> Self {
        Self { missionaries, cannibals, seats: 2, boats: 1, margin: 0, safe_boat: false }
    }

    /// Sets how many people a boat holds.
    #[must_use]
    pub const fn with_seats(self, seats: u32) -> Self {
        Self { seats, ..self }
    }

    /// Sets the number of boats. One moves at a time, from either bank.
    #[must_use]
    pub const fn with_boats(self, boats: u32) -> Self {
        Self { boats, ..self }
    }

    /// Sets by how many the missionaries in a mixed group must exceed the cannibals.
    #[must_use]
    pub const fn with_margin(self, margin: u32) -> Self {
        Self { margin, ..self }
    }

    /// Sets whether the people in a boat must be a safe group too.
    #[must_use]
    pub const fn with_safe_boat(self, safe_boat: bool) -> Self {
        Self { safe_boat, ..self }
    }

    /// Missionaries in the puzzle.
    #[must_use]
    pub const fn missionaries(self) -> u32 {
        self.missionaries
    }

    /// Cannibals in the puzzle.
    #[must_use]
    pub const fn cannibals(self) -> u32 {
        self.cannibals
    }

    /// People that one boat holds.
    #[must_use]
    pub const fn seats(self) -> u32 {
        self.seats
    }

    /// Boats in the puzzle.
    #[must_use]
    pub const fn boats(self) -> u32 {
        self.boats
    }

    /// The lead that missionaries need in a mixed group.
    #[must_use]
    pub const fn margin(self) -> u32 {
        self.margin
    }

    /// Whether the people in a boat must be a safe group.
    #[must_use]
    pub const fn safe_boat(self) -> bool {
        self.safe_boat
    }

    /// Everyone and every boat on the left bank.
    #[must_use]
    pub const fn start(self) -> State {
        State::new(self.missionaries, self.cannibals, self.boats)
    }

    /// Whether `state` exists: it counts no more than the puzzle has.
    #[must_use]
    #[inline]
    pub const fn contains(self, state: State) -> bool {
        state.missionaries <= self.missionaries
            && state.cannibals <= self.cannibals
            && state.boats <= self.boats
    }

    /// The people and boats on one bank. For a state that does not exist, the
    /// right bank's counts stop at zero.
    #[must_use]
    #[inline]
    pub const fn bank(self, state: State, side: Side) -> Bank {
        let State { missionaries, cannibals, boats } = state;
        match side {
            Side::Left => Bank { missionaries, cannibals, boats },
            Side::Right => Bank {
                missionaries: self.missionaries.saturating_sub(missionaries),
                cannibals: self.cannibals.saturating_sub(cannibals),
                boats: self.boats.saturating_sub(boats),
            },
        }
    }

    /// Whether `state` exists and both its banks are safe.
    #[must_use]
    #[inline]
    pub const fn is_safe(self, state: State) -> bool {
        self.contains(state)
            && self.is_safe_on(state, Side::Left)
            && self.is_safe_on(state, Side::Right)
    }

    /// Whether the missionaries on one bank, if there are any, are safe.
    #[must_use]
    #[inline]
    pub const fn is_safe_on(self, state: State, side: Side) -> bool {
        let bank = self.bank(state, side);
        bank.cannibals <= self.tolerated(bank.missionaries)
    }

    /// Every safe state, in ascending order.
    pub fn safe_states(self) -> impl Iterator<Item = State> {
        (0..=self.missionaries).flat_map(move |m| {
            self.safe_cannibals(m)
                .flat_map(move |c| (0..=self.boats).map(move |boats| State::new(m, c, boats)))
        })
    }

    /// The rule of the puzzle: the most cannibals that may be with these missionaries.
    #[inline]
    pub(crate) const fn tolerated(self, missionaries: u32) -> u32 {
        if missionaries == 0 { u32::MAX } else { missionaries.saturating_sub(self.margin) }
    }

    /// The cannibals that may share a bank with these missionaries. This bank
    /// sets the most and the other bank the fewest, so they form one run.
    #[inline]
    pub(crate) fn safe_cannibals(self, missionaries: u32) -> RangeInclusive<u32> {
        let opposite = self.missionaries.saturating_sub(missionaries);
        let fewest = self.cannibals.saturating_sub(self.tolerated(opposite));
        fewest..=self.cannibals.min(self.tolerated(missionaries))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
