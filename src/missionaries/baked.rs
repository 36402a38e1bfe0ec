//! What is baked: states and rules as bit fields, which are the keys of the phf maps and the
//! addresses of cells, and a table as a cell for each state or as whole routes.
//!
//! `build.rs` encodes on the host and the library on the target, so every store
//! type and bit order here is explicit.

use core::ops::Range;

#[cfg(feature = "catalogue")]
use bitvec::field::BitField;
use bitvec::prelude::{BitArray, BitSlice, Lsb0};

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
const fn low_bits(word: u32, bits: u32) -> u32 {
    word & ((1 << bits) - 1)
}

/// The key of a classic goal: a state's five bits, or a sixth alone for [`Goal::Across`].
#[inline]
pub(crate) fn goal_key(goal: Goal) -> u8 {
    const CANNIBALS: usize = Layout::CLASSIC.cannibals_at as usize;
    const MISSIONARIES: usize = Layout::CLASSIC.missionaries_at as usize;
    const ACROSS: usize = Layout::CLASSIC.bits as usize;

    let mut key: BitArray<u8, Lsb0> = BitArray::ZERO;
    // A bit at a time folds to a few shifts, where `store_le` leaves a call for each field.
    let mut store = |field: Range<usize>, count: u32| {
        field.zip(0..).for_each(|(bit, place)| key.set(bit, count >> place & 1 == 1));
    };
    match goal {
        Goal::Across => key.set(ACROSS, true),
        Goal::State(state) => {
            store(0..CANNIBALS, state.boats);
            store(CANNIBALS..MISSIONARIES, state.cannibals);
            store(MISSIONARIES..ACROSS, state.missionaries);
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

/// Cells in the narrowest word that holds them all. Generated code names this type.
#[derive(Clone, Copy, Debug)]
pub enum Cells {
    /// The classic, the catalogue and puzzles of their size.
    Narrow(&'static [u16]),
    /// Anything bigger.
    Wide(&'static [u32]),
}

/// The usual form: a reachability bit and a cell for each packed state. A cell is one word,
/// with the distance above the next state.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) layout: Layout,
    pub(crate) reachable: &'static [u8],
    pub(crate) cells: Cells,
}

impl Grid {
    /// Crossings to the goal, if it can be reached.
    #[inline(always)]
    pub(crate) fn distance(&self, packed: u32) -> Option<u32> {
        let bits = BitSlice::<u8, Lsb0>::try_from_slice(self.reachable).ok()?;
        bits.get(packed as usize)?.then_some(self.cell(packed)? >> self.layout.bits())
    }

    /// The packed state after the best crossing, which is also the address of its cell.
    #[inline(always)]
    pub(crate) fn next(&self, packed: u32) -> Option<u32> {
        Some(low_bits(self.cell(packed)?, self.layout.bits()))
    }

    #[inline(always)]
    fn cell(&self, packed: u32) -> Option<u32> {
        match self.cells {
            Cells::Narrow(words) => words.get(packed as usize).copied().map(u32::from),
            Cells::Wide(words) => words.get(packed as usize).copied(),
        }
    }
}

/// Where a route lies among the steps: its first, and its length.
pub(crate) type Span = [u8; 2];

/// The form of a classic table whose goal is known at compile time: whole
/// routes, their steps side by side, so that no step waits for the one before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Routes {
    /// By packed state. A route that is the tail of another lies within it.
    pub(crate) spans: &'static [Span; 1 << Layout::CLASSIC.bits()],
    pub(crate) steps: &'static [PackedStep],
}

impl Routes {
    #[inline(always)]
    pub(crate) fn get(&self, state: State) -> Option<&'static [PackedStep]> {
        if !Rules::CLASSIC.contains(state) {
            return None;
        }
        let [first, len] = self.spans.get(Layout::CLASSIC.pack(state) as usize)?.map(usize::from);
        self.steps.get(first..first + len)
    }
}

/// The packed state after a step, under its load packed the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedStep(pub(crate) u16);

impl PackedStep {
    #[inline(always)]
    pub(crate) fn unpack(self) -> Step {
        let (layout, word) = (Layout::CLASSIC, u32::from(self.0));
        let (load, state) = (layout.unpack(word >> layout.bits()), layout.unpack(word & 31));
        let to = if state.boats == 0 { Side::Right } else { Side::Left };
        Step::new(Crossing::new(load.missionaries, load.cannibals, to), state)
    }
}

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
