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
    sieve: Sieve,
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
            sieve: Sieve::new(cast, loads),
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
            for_each_one(self.sets[leaving + word] & self.sets[joining + word], |bit| {
                cross(word * WORD + bit, &self.loads[word * WORD + bit]);
            });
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

    #[inline(never)]
    fn fill(&mut self, start: usize, group: u32, is_joining: bool) {
        let set = &mut self.sets[start..][..self.words];
        set.copy_from_slice(self.sieve.within(if is_joining {
            self.everyone - group
        } else {
            group
        }));
        if self.safe.is_all {
            return;
        }
        let sign = if is_joining { 1 } else { u32::MAX };
        for (word, loads) in set.iter_mut().zip(self.loads.chunks(WORD)) {
            for_each_one(*word, |bit| {
                let after = group.wrapping_add(sign.wrapping_mul(loads[bit].packed));
                *word ^= u64::from(!self.safe.has(after, is_joining)) << bit;
            });
        }
    }
}

#[inline]
fn for_each_one(mut word: u64, mut each: impl FnMut(usize)) {
    while word != 0 {
        each(word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

/// Finds the loads that a group can make up. It takes them all from the group at once, by long
/// subtraction on sets with a bit for each load.
struct Sieve {
    all: Vec<u64>,
    /// For each bit of a packed group, the loads that have it.
    planes: Vec<Vec<u64>>,
    /// The highest bit of each field. Taking more of a kind than there are borrows past it.
    tops: u32,
    borrows: Vec<u64>,
    /// The last group and its answer. With no island, each is asked for twice running.
    last: (u32, Vec<u64>),
}

impl Sieve {
    fn new(cast: &Cast, loads: &[Load]) -> Self {
        let having = |bits: u32| -> Vec<u64> {
            let add = |word: u64, load: &Load| word << 1 | u64::from(load.packed & bits == bits);
            loads.chunks(WORD).map(|loads| loads.iter().rfold(0, add)).collect()
        };
        Self {
            all: having(0),
            planes: (0..cast.group_bits()).map(|bit| having(1 << bit)).collect(),
            tops: cast.fields().fold(0, |bits, field| bits | 1 << field.end >> 1),
            borrows: vec![0; loads.len().div_ceil(WORD)],
            last: (u32::MAX, Vec::new()),
        }
    }

    fn within(&mut self, group: u32) -> &[u64] {
        let (last, answer) = &mut self.last;
        if mem::replace(last, group) != group {
            answer.clone_from(&self.all);
            self.borrows.fill(0);
            for (bit, plane) in self.planes.iter().enumerate() {
                let spread = |bits: u32| if bits >> bit & 1 == 0 { 0 } else { u64::MAX };
                let (lacks, is_top) = (spread(!group), spread(self.tops));
                for ((fits, borrow), takes) in answer.iter_mut().zip(&mut self.borrows).zip(plane) {
                    *borrow = (*borrow & takes) | ((*borrow | takes) & lacks);
                    *fits &= !(*borrow & is_top);
                }
            }
        }
        answer
    }
}
