//! Turns a search into the plain integers of a baked table.

use alloc::vec;
use alloc::vec::Vec;

use bitvec::prelude::{BitVec, Lsb0};

use crate::missionaries::Rules;
use crate::missionaries::baked::Layout;
use crate::missionaries::search::Distances;

/// The widest state that is baked: a table of 1 MiB at most.
pub(crate) const MAX_STATE_BITS: u32 = 18;

/// A table's contents, padded to a multiple of eight cells so that tables can
/// be laid end to end with each bit set starting on a byte.
pub(crate) struct Image {
    pub(crate) reachable: Vec<u8>,
    pub(crate) words: Vec<u32>,
}

impl Image {
    /// `None` if a cell needs more than 32 bits. The state must fit [`MAX_STATE_BITS`].
    pub(crate) fn new(rules: Rules, distances: &Distances) -> Option<Self> {
        let layout = Layout::of(rules);
        let len = (layout.pack(rules.start()) as usize + 1).next_multiple_of(8);
        let mut reachable: BitVec<u8, Lsb0> = BitVec::repeat(false, len);
        let mut words: Vec<u32> = vec![0; len];
        for (packed, word) in words.iter_mut().enumerate() {
            let state = layout.unpack(packed as u32);
            if let Some(distance) = distances.get(state) {
                let next = distances.best_step(state, distance).map_or(state, |step| step.state);
                reachable.set(packed, true);
                // The word that holds this cell, if 32 bits are enough.
                let cell = u64::from(distance) << layout.bits() | u64::from(layout.pack(next));
                *word = cell.try_into().ok()?;
            }
        }
        Some(Self { reachable: reachable.into_vec(), words })
    }

    /// Whether every cell fits in 16 bits.
    pub(crate) fn is_narrow(&self) -> bool {
        self.words.iter().all(|&word| u16::try_from(word).is_ok())
    }
}
