//! States and rules as bit fields: the keys of the phf maps and the addresses of cells.
//!
//! `build.rs` encodes on the host and the library on the target, so every store
//! type and bit order here is explicit.

use bitvec::field::BitField;
use bitvec::prelude::{BitArray, Lsb0};

use super::{Crossing, Goal, Rules, State, Step};
use crate::puzzle::{Side, width};

/// Where each field of a state starts. From the lowest bit they are boats,
/// cannibals and missionaries, each just wide enough: `mmccb` in the classic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    cannibals_at: u32,
    missionaries_at: u32,
    bits: u32,
}

impl Layout {
    pub(crate) const CLASSIC: Self = Self::of(Rules::CLASSIC);

    #[inline]
    pub(crate) const fn of(rules: Rules) -> Self {
        let cannibals_at = width(rules.boats());
        let missionaries_at = cannibals_at + width(rules.cannibals());
        Self { cannibals_at, missionaries_at, bits: missionaries_at + width(rules.missionaries()) }
    }

    /// The size of a packed state. Nothing wider than 31 bits may be packed.
    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.bits
    }

    /// The bits of [`goal_key`] by shifting, which costs firmware less than bit fields do.
    #[inline]
    pub(crate) const fn pack(self, state: State) -> u32 {
        state.missionaries << self.missionaries_at
            | state.cannibals << self.cannibals_at
            | state.boats
    }

    #[inline]
    pub(crate) const fn unpack(self, packed: u32) -> State {
        State::new(
            packed >> self.missionaries_at,
            low_bits(packed, self.missionaries_at) >> self.cannibals_at,
            low_bits(packed, self.cannibals_at),
        )
    }

    /// The step that joins two packed states which are one crossing apart. Every
    /// field moves the same way, so their difference is the packed load.
    #[inline]
    pub(crate) const fn step(self, before: u32, after: u32) -> Step {
        let load = self.unpack(before.abs_diff(after));
        let to = if after < before { Side::Right } else { Side::Left };
        Step::new(Crossing::new(load.missionaries, load.cannibals, to), self.unpack(after))
    }
}

#[inline]
pub(crate) const fn low_bits(word: u32, bits: u32) -> u32 {
    word & ((1 << bits) - 1)
}

/// The key of a classic goal: a state's five bits, or a sixth alone for [`Goal::Across`].
#[inline]
pub(crate) fn goal_key(goal: Goal) -> u8 {
    const CANNIBALS: usize = Layout::CLASSIC.cannibals_at as usize;
    const MISSIONARIES: usize = Layout::CLASSIC.missionaries_at as usize;
    const ACROSS: usize = Layout::CLASSIC.bits as usize;

    let mut key: BitArray<u8, Lsb0> = BitArray::ZERO;
    match goal {
        Goal::Across => key.set(ACROSS, true),
        Goal::State(state) => {
            key[..CANNIBALS].store_le(state.boats);
            key[CANNIBALS..MISSIONARIES].store_le(state.cannibals);
            key[MISSIONARIES..ACROSS].store_le(state.missionaries);
        }
    }
    key.into_inner()
}

/// The key of plain one-boat rules: four bits each for missionaries, cannibals and seats.
#[cfg(feature = "catalogue")]
#[inline]
pub(crate) fn rules_key(rules: Rules) -> Option<u16> {
    let (missionaries, cannibals, seats) = (rules.missionaries(), rules.cannibals(), rules.seats());
    let is_plain = rules == Rules::new(missionaries, cannibals).with_seats(seats);
    (is_plain && (missionaries | cannibals | seats) < 1 << 4).then(|| {
        let mut key: BitArray<u16, Lsb0> = BitArray::ZERO;
        key[0..4].store_le(missionaries);
        key[4..8].store_le(cannibals);
        key[8..12].store_le(seats);
        key.into_inner()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_states_fill_five_bits_and_both_encoders_agree() {
        assert_eq!(Layout::CLASSIC.bits(), 5);
        for packed in 0..32 {
            let state = Layout::CLASSIC.unpack(packed);
            assert!(Rules::CLASSIC.contains(state));
            assert_eq!(Layout::CLASSIC.pack(state), packed);
            assert_eq!(u32::from(goal_key(state.into())), packed);
        }
        assert_eq!(goal_key(State::new(3, 1, 0).into()), 0b11010);
        assert_eq!(goal_key(Goal::Across), 32);
    }
}
