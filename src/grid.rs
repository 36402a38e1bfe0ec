//! The baked form of a table: a reachability bit and a cell for each packed state.

use bitvec::prelude::{BitSlice, Lsb0};

use crate::model::encoding::{Layout, low_bits};

/// A state's entry, stored as one word with `next` in the low bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    /// Crossings to the goal.
    pub(crate) distance: u32,
    /// The packed state after the best crossing, which is also the address of its cell.
    pub(crate) next: u32,
}

impl Cell {
    #[inline]
    const fn from_word(word: u32, layout: Layout) -> Self {
        Self { distance: word >> layout.bits(), next: low_bits(word, layout.bits()) }
    }

    /// The word that holds this cell, if 32 bits are enough.
    #[allow(dead_code, reason = "only baking writes cells")]
    pub(crate) fn to_word(self, layout: Layout) -> Option<u32> {
        u32::try_from(u64::from(self.distance) << layout.bits() | u64::from(self.next)).ok()
    }
}

/// Cells in the narrowest word that holds them all. Generated code names this type.
#[derive(Clone, Copy, Debug)]
pub enum Cells {
    /// The classic, the catalogue and puzzles of their size.
    Narrow(&'static [u16]),
    /// Anything bigger.
    Wide(&'static [u32]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) layout: Layout,
    pub(crate) reachable: &'static [u8],
    pub(crate) cells: Cells,
}

impl Grid {
    #[inline(always)]
    pub(crate) fn is_reachable(&self, packed: u32) -> bool {
        BitSlice::<u8, Lsb0>::try_from_slice(self.reachable)
            .is_ok_and(|bits| bits.get(packed as usize).is_some_and(|bit| *bit))
    }

    #[inline(always)]
    pub(crate) fn cell(&self, packed: u32) -> Option<Cell> {
        let word = match self.cells {
            Cells::Narrow(words) => u32::from(*words.get(packed as usize)?),
            Cells::Wide(words) => *words.get(packed as usize)?,
        };
        Some(Cell::from_word(word, self.layout))
    }
}
