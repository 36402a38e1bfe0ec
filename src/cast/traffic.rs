//! Finding the legal loads between two places without trying the others.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use bitvec::vec::BitVec;

use super::rules::{Cast, Group, Site};
use super::state::State;
use crate::puzzle::{Place, width};

const WORD: usize = u64::BITS as usize;
const MOST_WORDS_KEPT: usize = 1 << 16;

/// A load, in the forms that the search adds and subtracts.
pub(super) struct Load {
    packed: u32,
    /// What it and the boat add to a state in each place, and to a state's address.
    pub(super) states: [State; 3],
    pub(super) addresses: [u32; 3],
    pub(super) time: u32,
}

impl Load {
    pub(super) fn new(cast: &Cast, load: &Group) -> Self {
        let packed = cast.pack(load);
        let states = Place::ALL.map(|place| State::with_only(packed, place));
        let addresses = states.map(|state| cast.address(state).unwrap_or(0));
        Self { packed, states, addresses, time: cast.time(load) }
    }
}

/// Which packed groups are safe ashore: two bits for each, without the boat and with it.
pub(super) struct SafeGroups(BitVec<u32>);

impl SafeGroups {
    pub(super) fn new(cast: &Cast) -> Self {
        let everyone = cast.all_who(|_| true);
        let mut bits = BitVec::repeat(false, 2 * (everyone as usize + 1));
        for packed in cast.parts(everyone) {
            let group = cast.unpack(packed);
            bits.set(2 * packed as usize, cast.is_safe(Site::Shore, &group));
            bits.set(2 * packed as usize + 1, cast.is_safe(Site::Mooring, &group));
        }
        Self(bits)
    }

    #[inline]
    pub(super) fn has(&self, group: u32, has_boat: bool) -> bool {
        let index = 2 * group as usize + usize::from(has_boat);
        // The search does little else, and this is quicker than indexing by bit.
        self.0.as_raw_slice()[index / 32] >> (index % 32) & 1 != 0
    }
}

/// For a group, the loads that can leave it and those that can join it, with the group safe
/// afterwards, as a bit for each load. A legal crossing is in one set of each. With an
/// island the same group comes up in many states, so the latest sets are kept.
pub(super) struct Traffic<'a> {
    cast: &'a Cast,
    loads: &'a [Load],
    /// `None` if no rule holds ashore, as on the bridge.
    safe: Option<SafeGroups>,
    everyone: u32,
    /// For each bit of a packed group, the set of loads that have it.
    planes: Vec<Vec<u64>>,
    /// The highest bit of each field. Taking more of a kind than there are borrows past it.
    tops: u32,
    all: Vec<u64>,
    borrows: Vec<u64>,
    /// What each slot holds: twice a group, plus one if it is the loads that join.
    keys: Vec<u32>,
    /// The slots' sets, end to end.
    sets: Vec<u64>,
}

impl<'a> Traffic<'a> {
    pub(super) fn new(cast: &'a Cast, loads: &'a [Load]) -> Self {
        let having = |bits: u32| -> Vec<u64> {
            let add = |word: u64, load: &Load| word << 1 | u64::from(load.packed & bits == bits);
            loads.chunks(WORD).map(|loads| loads.iter().rfold(0, add)).collect()
        };
        let everyone = cast.all_who(|_| true);
        let (bits, words) = (width(everyone), loads.len().div_ceil(WORD));
        let slots = (MOST_WORDS_KEPT / words.max(1)).max(2).next_power_of_two().min(2 << bits);
        let has_rules = cast.rules().iter().any(|rule| rule.holds_at(Site::Mooring));
        Self {
            cast,
            loads,
            safe: has_rules.then(|| SafeGroups::new(cast)),
            everyone,
            planes: (0..bits).map(|bit| having(1 << bit)).collect(),
            tops: cast.fields().fold(0, |bits, field| bits | 1 << field.end >> 1),
            all: having(0),
            borrows: vec![0; words],
            keys: vec![u32::MAX; slots],
            sets: vec![0; slots * words],
        }
    }

    /// Calls `cross` with the load and the landing place of each legal crossing.
    #[inline]
    pub(super) fn each_crossing(&mut self, state: State, mut cross: impl FnMut(&Load, usize)) {
        let (cast, [left, island]) = (self.cast, self.cast.split(state));
        let groups = [left, island, self.everyone - left - island];
        let leaving = self.set(groups[state.boat() as usize], false);
        for to in (0..3).filter(|&to| cast.joins(state.boat(), Place::ALL[to])) {
            let joining = if self.safe.is_some() { self.set(groups[to], true) } else { leaving };
            for word in 0..self.all.len() {
                let legal = self.sets[leaving + word] & self.sets[joining + word];
                for_each_one(legal, |bit| cross(&self.loads[word * WORD + bit], to));
            }
        }
    }

    /// Where a group's set starts.
    #[inline]
    fn set(&mut self, group: u32, is_joining: bool) -> usize {
        let key = 2 * group + u32::from(is_joining);
        let slot = key as usize & (self.keys.len() - 1);
        let start = slot * self.all.len();
        if mem::replace(&mut self.keys[slot], key) != key {
            self.fill(start, group, is_joining);
        }
        start
    }

    /// Finds the loads that some people can make up by taking them all away at once: a long
    /// subtraction, with a set of loads for each digit.
    #[inline(never)]
    fn fill(&mut self, start: usize, group: u32, is_joining: bool) {
        let people = if is_joining { self.everyone - group } else { group };
        let set = &mut self.sets[start..][..self.all.len()];
        set.copy_from_slice(&self.all);
        self.borrows.fill(0);
        // No load can take too many of a kind that is one person, who is here.
        let sure = people & self.tops & (self.tops << 1 | 1);
        for (bit, plane) in self.planes.iter().enumerate().filter(|(bit, _)| sure >> bit & 1 == 0) {
            let spread = |bits: u32| if bits >> bit & 1 == 0 { 0 } else { u64::MAX };
            let (lacks, is_top) = (spread(!people), spread(self.tops));
            for ((fits, borrow), takes) in set.iter_mut().zip(&mut self.borrows).zip(plane) {
                *borrow = (*borrow & takes) | ((*borrow | takes) & lacks);
                *fits &= !(*borrow & is_top);
            }
        }
        let Some(safe) = &self.safe else { return };
        for (word, loads) in set.iter_mut().zip(self.loads.chunks(WORD)) {
            for_each_one(*word, |bit| {
                let load = loads[bit].packed;
                let after = if is_joining { group + load } else { group - load };
                *word ^= u64::from(!safe.has(after, is_joining)) << bit;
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
