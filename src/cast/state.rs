//! A cast's states as bit fields: the keys of its phf map.
//!
//! From the lowest bit come the boat's place, the group on the left bank and the group on
//! the island. A group has a field for each kind, just wide enough. No field of a sum or
//! a difference of groups carries, so a crossing is one addition and one subtraction.

use core::ops::Range;

use bitvec::field::BitField;
use bitvec::prelude::{BitArray, Lsb0};

use super::rules::{Cast, Group, MAX_KINDS, Site};
use crate::puzzle::{Foul, Place};

const BOAT_BITS: u32 = 2;

/// Where a cast's people and its boat are. It means something only to that cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(pub(crate) u32);

impl State {
    pub(crate) const fn boat(self) -> Place {
        match self.0 % (1 << BOAT_BITS) {
            0 => Place::Left,
            1 => Place::Island,
            _ => Place::Right,
        }
    }
}

impl Cast {
    /// The state with the boat at `boat`, and `people(place, kind)` of each kind in each
    /// place. `None` unless those add up to everyone, in places that exist.
    pub fn state(&self, boat: Place, people: impl Fn(Place, usize) -> u32) -> Option<State> {
        let kinds = self.kinds().len();
        let [left, island, right]: [Group; 3] = Place::ALL.map(|place| {
            core::array::from_fn(|kind| if kind < kinds { people(place, kind) } else { 0 })
        });
        let total = |kind: usize| left[kind].checked_add(island[kind])?.checked_add(right[kind]);
        let uses_island = boat == Place::Island || island != [0; MAX_KINDS];
        let exists = (0..MAX_KINDS).map(total).eq(self.everyone().map(Some))
            && (self.island.is_some() || !uses_island);
        exists.then(|| self.join(boat, [self.pack(&left), self.pack(&island)]))
    }

    pub(crate) fn start(&self) -> State {
        self.join(Place::Left, [self.pack(&self.all_who(|kind| kind.start == Place::Left)), 0])
    }

    /// Whether everyone who has a goal is there.
    pub(crate) fn is_goal(&self, state: State) -> bool {
        self.groups(state).is_some_and(|groups| {
            self.kinds().iter().enumerate().all(|(index, kind)| {
                kind.goal.is_none_or(|goal| groups[goal as usize].get(index) == Some(&kind.count))
            })
        })
    }

    /// The first place that is not safe, or [`Foul::NoSuchState`].
    pub(crate) fn danger(&self, state: State) -> Option<Foul> {
        let Some(groups) = self.groups(state) else { return Some(Foul::NoSuchState) };
        let is_safe = |at: Place| self.is_safe(Site::of(at, state.boat()), &groups[at as usize]);
        Place::ALL.into_iter().find(|&place| !is_safe(place)).map(Foul::unsafe_at)
    }

    /// Who is in each place, if the state is one of this cast's.
    pub(crate) fn groups(&self, state: State) -> Option<[Group; 3]> {
        let packed = self.split(state);
        let [mut left, mut island, mut right]: [Group; 3] = [[0; MAX_KINDS]; 3];
        for (index, (kind, field)) in
            self.kinds().iter().zip(self.fields()).take(MAX_KINDS).enumerate()
        {
            let count = |group: u32| (group >> field.start) % (1 << field.len());
            (left[index], island[index]) = (count(packed[0]), count(packed[1]));
            right[index] = kind.count.checked_sub(left[index] + island[index])?;
        }
        let uses_island = state.boat() == Place::Island || packed[1] != 0;
        let exists =
            self.join(state.boat(), packed) == state && (self.island.is_some() || !uses_island);
        exists.then_some([left, island, right])
    }

    /// The packed groups on the left bank and on the island.
    pub(crate) fn split(&self, state: State) -> [u32; 2] {
        let (people, bits) = (state.0 >> BOAT_BITS, self.group_bits());
        [people, people >> bits].map(|group| group % (1 << bits))
    }

    pub(crate) fn join(&self, boat: Place, [left, island]: [u32; 2]) -> State {
        State((island << self.group_bits() | left) << BOAT_BITS | boat as u32)
    }

    /// No count may be more than its kind has.
    pub(crate) fn pack(&self, group: &Group) -> u32 {
        let mut bits: BitArray<u32, Lsb0> = BitArray::ZERO;
        for (field, &count) in self.fields().zip(group).filter(|&(_, &count)| count > 0) {
            bits[field].store_le(count);
        }
        bits.into_inner()
    }

    pub(crate) fn unpack(&self, packed: u32) -> Group {
        let mut group: Group = [0; MAX_KINDS];
        for (count, field) in group.iter_mut().zip(self.fields()) {
            *count = (packed >> field.start) % (1 << field.len());
        }
        group
    }

    pub(crate) fn group_bits(&self) -> u32 {
        self.kinds().iter().map(|kind| kind.bits).sum()
    }

    /// Each kind's bits in a packed group.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Range<usize>> {
        self.kinds().iter().scan(0, |end, kind| {
            let start = *end;
            *end += kind.bits as usize;
            Some(start..*end)
        })
    }
}
