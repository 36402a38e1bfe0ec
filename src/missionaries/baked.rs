//! The two forms in which a table is baked: a cell for each state, or whole routes.

use bitvec::prelude::{BitSlice, Lsb0};

use super::encoding::{Layout, low_bits};
use super::{Crossing, Rules, State, Step};
use crate::puzzle::Side;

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
