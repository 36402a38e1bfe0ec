//! All of a cast's states: listing them, counting them and giving each an address.

use alloc::vec::Vec;

use bitvec::vec::BitVec;

use super::rules::{Cast, Group, MAX_KINDS, Rule, Site};
use super::state::State;
use crate::error::{MAX_COST, TableError};
use crate::puzzle::Place;

/// The boat's digit in an address, by place. The island is last, since most casts have none.
const BOAT_DIGITS: [u64; 3] = [1, 2, 0];

/// Which packed groups are safe ashore: two bits for each, without the boat and with it.
pub(super) struct SafeGroups {
    bits: BitVec<u32>,
    /// No rule holds ashore, as on the bridge.
    pub(super) is_all: bool,
}

impl SafeGroups {
    #[inline]
    pub(super) fn has(&self, group: u32, has_boat: bool) -> bool {
        let index = 2 * group as usize + usize::from(has_boat);
        // The search does little else, and this is quicker than indexing by bit.
        self.bits.as_raw_slice()[index / 32] >> (index % 32) & 1 != 0
    }
}

impl Cast {
    /// Every safe state.
    pub fn safe_states(&self) -> impl Iterator<Item = State> {
        let (safe, everyone) = (self.safe_groups(), self.pack(&self.everyone()));
        let lefts = (0..=everyone).rev().filter(|&left| safe.has(left, false));
        let placings = lefts.collect::<Vec<u32>>().into_iter().flat_map(move |left| {
            self.islands(everyone - left).map(move |on| [left, on, everyone - left - on])
        });
        placings
            .flat_map(|groups| self.places().map(move |boat| (boat, groups)))
            .filter(move |&(boat, groups)| {
                Place::ALL.into_iter().all(|at| safe.has(groups[at as usize], at == boat))
            })
            .map(|(boat, [left, island, _])| self.join(boat, [left, island]))
    }

    /// Every state in which all who have a goal are there, safe or not.
    pub(super) fn goals(&self) -> impl Iterator<Item = State> {
        let staying = self.pack(&self.all_who(|kind| kind.goal == Some(Place::Left)));
        let free = self.all_who(|kind| kind.goal.is_none());
        let placings = self.parts(free, u64::MAX).flat_map(move |left| {
            let (free, left) = (self.pack(&free), self.pack(&left));
            self.islands(free - left).map(move |island| [staying + left, island])
        });
        placings.flat_map(move |groups| self.places().map(move |boat| self.join(boat, groups)))
    }

    /// Each part of a packed group that could be on the island: with no island, only nobody.
    fn islands(&self, group: u32) -> impl Iterator<Item = u32> {
        let parts = self.island.map(|_| self.parts(self.unpack(group), u64::MAX));
        let islands = parts.into_iter().flatten().map(|island| self.pack(&island));
        islands.chain(self.island.is_none().then_some(0))
    }

    /// What a search would cost, without making it: the safe states times the loads
    /// that the boat can take. Its time is at worst in proportion.
    ///
    /// # Errors
    ///
    /// The boat has no seats, or the cost is past the limit.
    pub fn search_cost(&self) -> Result<u64, TableError> {
        if self.seats == 0 {
            return Err(TableError::NoSeats);
        }
        let loads = self.loads(self.everyone()).count() as u64;
        let too_many = usize::try_from(MAX_COST / loads.max(1) + 1).unwrap_or(usize::MAX);
        let cost = self.safe_states().take(too_many).count() as u64 * loads;
        if cost > MAX_COST { Err(TableError::TooCostly) } else { Ok(cost) }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        Place::ALL.into_iter().filter(|&place| place != Place::Island || self.island.is_some())
    }

    pub(super) fn safe_groups(&self) -> SafeGroups {
        let mut safe: BitVec<u32> = BitVec::repeat(false, 2 << self.group_bits());
        let (mut group, mut packed): (Group, usize) = ([0; MAX_KINDS], 0);
        let differs = |rule: &Rule| rule.holds_at(Site::Mooring) != rule.holds_at(Site::Shore);
        let has_mooring = self.rules().iter().any(differs);
        // An odometer, which turns the counts and their packed form together.
        'groups: loop {
            if self.is_safe(Site::Shore, &group) {
                safe.set(2 * packed, true);
                safe.set(2 * packed + 1, !has_mooring || self.is_safe(Site::Mooring, &group));
            }
            for ((count, kind), field) in group.iter_mut().zip(self.kinds()).zip(self.fields()) {
                if *count < kind.count {
                    *count += 1;
                    packed += 1 << field.start;
                    continue 'groups;
                }
                packed -= (core::mem::take(count) as usize) << field.start;
            }
            let is_all = !self.rules().iter().any(|rule| rule.holds_at(Site::Mooring));
            return SafeGroups { bits: safe, is_all };
        }
    }

    /// What a group and the boat add to a state's address, in each place.
    ///
    /// An address is a number with a digit for each kind, and a highest one for the boat.
    /// Unlike a packed state it has few gaps, and it too changes by addition.
    pub(super) fn strides(&self, group: &Group) -> [u32; 3] {
        let ([mut left, mut island], mut weight): ([u32; 2], u32) = ([0; 2], 1);
        for (kind, count) in self.kinds().iter().zip(group) {
            let on_island = if self.island.is_some() { kind.count + 1 } else { 0 };
            left += weight * count;
            island += weight * count * on_island;
            weight *= kind.count * on_island.max(1) + 1;
        }
        let boat = BOAT_DIGITS.map(|digit| digit as u32 * weight);
        [left + boat[0], island + boat[1], boat[2]]
    }

    /// A state's address, if it is one of this cast's.
    pub(super) fn address(&self, state: State) -> Option<u32> {
        let [mut left, mut island] = self.split(state);
        let uses_island = state.boat() == Place::Island || island != 0;
        let mut exists = self.join(state.boat(), [left, island]) == state
            && (self.island.is_some() || !uses_island);
        let (mut address, mut weight): (u64, u64) = (0, 1);
        for kind in self.kinds() {
            let [here, there] = [left, island].map(|group| group % (1 << kind.bits));
            let on_island = if self.island.is_some() { kind.count + 1 } else { 0 };
            exists &= here + there <= kind.count;
            address += weight * u64::from(here + there * on_island);
            weight *= u64::from(kind.count * on_island.max(1) + 1);
            (left, island) = (left >> kind.bits, island >> kind.bits);
        }
        exists.then(|| (address + weight * BOAT_DIGITS[state.boat() as usize]) as u32)
    }
}
