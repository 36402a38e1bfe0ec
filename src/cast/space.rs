//! All of a cast's states: listing them, counting them and giving each an address.

use alloc::vec::Vec;

use bitvec::vec::BitVec;

use super::rules::{Cast, Group, MAX_KINDS};
use super::state::State;
use crate::error::{MAX_COST, TableError};
use crate::puzzle::Place;

impl Cast {
    /// Every safe state.
    pub fn safe_states(&self) -> impl Iterator<Item = State> {
        let (safe, everyone) = (self.safe_groups(), self.pack(&self.everyone()));
        let lefts: Vec<u32> = safe.iter_ones().rev().map(|group| group as u32).collect();
        let placings = lefts.into_iter().flat_map(move |left| {
            let parts = self.island.map(|_| self.parts(self.unpack(everyone - left), u64::MAX));
            let islands = parts.into_iter().flatten().map(|island| self.pack(&island));
            islands.chain(self.island.is_none().then_some(0)).map(move |island| [left, island])
        });
        placings
            .filter(move |&[left, island]| {
                safe[island as usize] && safe[(everyone - left - island) as usize]
            })
            .flat_map(move |groups| self.places().map(move |boat| self.join(boat, groups)))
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

    /// A bit for each packed group, set if it is safe.
    pub(super) fn safe_groups(&self) -> BitVec {
        let mut safe = BitVec::repeat(false, 1 << self.group_bits());
        let (mut group, mut packed): (Group, usize) = ([0; MAX_KINDS], 0);
        // An odometer, which turns the counts and their packed form together.
        'groups: loop {
            safe.set(packed, self.is_safe(&group));
            for ((count, kind), field) in group.iter_mut().zip(self.kinds()).zip(self.fields()) {
                if *count < kind.count {
                    *count += 1;
                    packed += 1 << field.start;
                    continue 'groups;
                }
                packed -= (core::mem::take(count) as usize) << field.start;
            }
            return safe;
        }
    }

    /// What a group adds to a state's address, on the left, on the island and on the right.
    ///
    /// An address is a number with a digit for the boat and one for each kind. Unlike a
    /// packed state it has few gaps, and it too changes by addition.
    pub(super) fn strides(&self, group: &Group) -> [u32; 3] {
        let (mut strides, mut weight) = ([0; 3], Place::ALL.len() as u32);
        for (kind, count) in self.kinds().iter().zip(group) {
            let on_island = if self.island.is_some() { kind.count + 1 } else { 0 };
            strides[0] += weight * count;
            strides[1] += weight * count * on_island;
            weight *= kind.count * on_island.max(1) + 1;
        }
        strides
    }

    pub(super) fn address(&self, boat: Place, [left, island, _]: &[Group; 3]) -> u32 {
        boat as u32 + self.strides(left)[0] + self.strides(island)[1]
    }
}
