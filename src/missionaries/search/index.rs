//! Numbers the safe states without gaps, so that unsafe ones cost no memory.

use alloc::vec::Vec;

use crate::missionaries::{Rules, State};

/// Orders safe states by boats, missionaries, then cannibals. The states that
/// one boat can reach with a given number of missionaries are then neighbours.
#[derive(Clone, Debug)]
pub(crate) struct SafeIndex {
    /// For each number of missionaries, where its row would start if it began at 0 cannibals.
    row_origins: Vec<u32>,
    per_boat_count: usize,
    /// How many safe states there are.
    pub(super) len: usize,
}

impl SafeIndex {
    /// The rules must be within the limits of [`super::cost`].
    pub(crate) fn new(rules: Rules) -> Self {
        let mut count: u32 = 0;
        let row_origins = (0..=rules.missionaries())
            .map(|missionaries| {
                let origin = count.wrapping_sub(*rules.safe_cannibals(missionaries).start());
                count += row_len(rules, missionaries);
                origin
            })
            .collect();
        let per_boat_count = count as usize;
        Self { row_origins, per_boat_count, len: per_boat_count * (rules.boats() as usize + 1) }
    }

    /// The state must be safe.
    #[inline]
    pub(crate) fn position(&self, state: State) -> usize {
        let origin = self.row_origins[state.missionaries as usize];
        state.boats as usize * self.per_boat_count + origin.wrapping_add(state.cannibals) as usize
    }

    /// Where the states with these missionaries and boats begin, even if there are none.
    pub(super) fn row_start(&self, rules: Rules, missionaries: u32, boats: u32) -> usize {
        self.position(State::new(missionaries, *rules.safe_cannibals(missionaries).start(), boats))
    }

    /// The last row from `first` on that starts at or before `position`. The time
    /// grows with the logarithm of how far on that is.
    pub(super) fn row_from(&self, rules: Rules, first: u32, boats: u32, position: usize) -> u32 {
        let is_before =
            |row: u32| row <= rules.missionaries() && self.row_start(rules, row, boats) <= position;
        let (mut row, mut stride): (u32, u32) = (first, 1);
        while stride > 0 {
            (row, stride) = if is_before(row + stride) {
                (row + stride, stride * 2)
            } else {
                (row, stride / 2)
            };
        }
        row
    }
}

/// How many numbers of cannibals are safe beside these missionaries.
pub(super) fn row_len(rules: Rules, missionaries: u32) -> u32 {
    let row = rules.safe_cannibals(missionaries);
    (row.end() + 1).saturating_sub(*row.start())
}
