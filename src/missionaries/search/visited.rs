//! The set of visited states, which marks a run and passes over one at little cost.

use alloc::vec::Vec;
use core::ops::Range;

use bitvec::vec::BitVec;

const WORD: usize = usize::BITS as usize;

#[derive(Clone, Debug)]
pub(super) struct Visited {
    pub(super) bits: BitVec,
    /// For a full word, a later one with only full words between.
    onward: Vec<u32>,
}

impl Visited {
    pub(super) fn new(len: usize) -> Self {
        // One bit more is never set, so that there is always a next clear one.
        let words = (len + 1).div_ceil(WORD);
        Self { bits: BitVec::repeat(false, words * WORD), onward: (1..=words as u32).collect() }
    }

    /// Sets the bits of `run` a word at a time, calling `on_new` for each that was clear.
    #[inline(always)]
    pub(super) fn visit(&mut self, run: Range<usize>, mut on_new: impl FnMut(usize)) {
        let words = self.bits.as_raw_mut_slice();
        let mut at = run.start;
        while at < run.end {
            let (word, offset) = (&mut words[at / WORD], at % WORD);
            let width = (run.end - at).min(WORD - offset);
            let mut new = !*word & (usize::MAX >> (WORD - width) << offset);
            *word |= new;
            while new != 0 {
                on_new(at - offset + new.trailing_zeros() as usize);
                new &= new - 1;
            }
            at += width;
        }
    }

    /// The first position from `from` on that has not been visited.
    pub(super) fn next_clear(&mut self, from: usize) -> usize {
        let words = self.bits.as_raw_slice();
        let clear = !words[from / WORD] >> (from % WORD);
        if clear != 0 {
            return from + clear.trailing_zeros() as usize;
        }
        let mut at = from / WORD + 1;
        while words[at] == usize::MAX {
            let next = self.onward[at] as usize;
            if words[next] == usize::MAX {
                self.onward[at] = self.onward[next];
            }
            at = self.onward[at] as usize;
        }
        at * WORD + words[at].trailing_ones() as usize
    }
}
