//! Finding the legal loads between two places without trying the others.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::rules::Cast;
use super::space::SafeGroups;

const WORD: usize = u64::BITS as usize;
const MOST_WORDS_KEPT: usize = 1 << 16;

/// A load, in the forms that the search adds and subtracts.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub(super) packed: u32,
    pub(super) time: u32,
    pub(super) strides: [u32; 3],
}

/// For a group, the loads that can leave it and those that can join it, with the group safe
/// afterwards, as a bit for each load. A legal crossing is in one set of each. With an
/// island the same group comes up in many states, so the latest sets are kept.
pub(super) struct Traffic<'a> {
    loads: &'a [Load],
    safe: SafeGroups,
    everyone: u32,
    /// The bit above each field. Taking more of a kind than there are borrows from it.
    borrows: u32,
    /// What each slot holds: twice a group, plus one if it is the loads that join.
    keys: Vec<u32>,
    sets: Vec<u64>,
    /// In each set.
    words: usize,
}

impl<'a> Traffic<'a> {
    pub(super) fn new(cast: &Cast, loads: &'a [Load]) -> Self {
        let (safe, words) = (cast.safe_groups(), loads.len().div_ceil(WORD));
        let slots =
            (MOST_WORDS_KEPT / words.max(1)).max(2).next_power_of_two().min(2 << cast.group_bits());
        Self {
            loads,
            safe,
            everyone: cast.pack(&cast.everyone()),
            borrows: cast.fields().fold(0, |bits, field| bits | 1 << field.end),
            keys: vec![u32::MAX; slots],
            sets: vec![0; slots * words],
            words,
        }
    }

    /// Calls `cross` with each load that can go from one group to another, and its number.
    #[inline]
    pub(super) fn between(&mut self, from: u32, to: u32, mut cross: impl FnMut(usize, &Load)) {
        let (leaving, joining) = (self.set(from, false), self.set(to, true));
        for word in 0..self.words {
            let mut legal = self.sets[leaving + word] & self.sets[joining + word];
            while legal != 0 {
                let number = word * WORD + legal.trailing_zeros() as usize;
                cross(number, &self.loads[number]);
                legal &= legal - 1;
            }
        }
    }

    /// Where a group's set starts.
    #[inline]
    fn set(&mut self, group: u32, is_joining: bool) -> usize {
        let key = 2 * group + u32::from(is_joining);
        let slot = key as usize & (self.keys.len() - 1);
        let start = slot * self.words;
        if mem::replace(&mut self.keys[slot], key) != key {
            self.fill(start, group, is_joining);
        }
        start
    }

    #[cold]
    fn fill(&mut self, start: usize, group: u32, is_joining: bool) {
        let source = if is_joining { self.everyone - group } else { group };
        for (word, loads) in self.sets[start..].iter_mut().zip(self.loads.chunks(WORD)) {
            *word = loads.iter().rfold(0, |word, load| {
                let rest = source.wrapping_sub(load.packed);
                let is_legal = (source ^ load.packed ^ rest) & self.borrows == 0
                    && self
                        .safe
                        .has(if is_joining { group + load.packed } else { rest }, is_joining);
                word << 1 | u64::from(is_legal)
            });
        }
    }
}
