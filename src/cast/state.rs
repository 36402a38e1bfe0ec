//! A cast's states as bit fields: the keys of its phf map.
//!
//! From the lowest bit come the boat's place, the group on the left bank and the group on
//! the island. A group has a field for each kind, just wide enough. No field of a sum or
//! a difference of groups carries, so a crossing is one addition and one subtraction.

use core::array;
use core::ops::Range;

use bitvec::field::BitField;
use bitvec::prelude::{BitArray, Lsb0};

use super::rules::{Cast, Group, Kind, MAX_KINDS, Site};
use crate::puzzle::{Foul, Place, width};

/// Where the group on the left bank starts. With no island, it may take the rest.
const LEFT_AT: u32 = 2;
const ISLAND_AT: u32 = 17;

/// Where a cast's people and its boat are. It means something only to that cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(pub(crate) u32);

impl State {
    /// From the boat's place and the packed groups on the left bank and on the island.
    pub(crate) const fn new(boat: Place, [left, island]: [u32; 2]) -> Self {
        Self(island << ISLAND_AT | left << LEFT_AT | boat as u32)
    }

    /// The boat and a packed group in one place, and everyone else on the right.
    pub(crate) fn with_only(group: u32, at: Place) -> Self {
        Self::new(at, [Place::Left, Place::Island].map(|place| u32::from(place == at) * group))
    }

    /// The state after a packed load crosses, which is known to be possible.
    pub(crate) fn moved(self, load: u32, to: Place) -> Self {
        Self(self.0 - Self::with_only(load, self.boat()).0 + Self::with_only(load, to).0)
    }

    pub(crate) const fn boat(self) -> Place {
        match self.0 % (1 << LEFT_AT) {
            0 => Place::Left,
            1 => Place::Island,
            _ => Place::Right,
        }
    }
}

impl Kind {
    /// Shifts this kind's field out of the packed groups on the left bank and on the island.
    /// Returns how many are in each place, unless that is more than there are.
    pub(crate) fn take_from(&self, packed: &mut [u32; 2]) -> Option<[u32; 3]> {
        let [left, island] = packed.map(|group| group % (1 << width(self.count)));
        *packed = packed.map(|group| group >> width(self.count));
        Some([left, island, self.count.checked_sub(left + island)?])
    }
}

impl Cast {
    /// The state with the boat at `boat`, and `people(place, kind)` of each kind in each
    /// place. `None` unless those add up to everyone, in places that exist.
    pub fn state(&self, boat: Place, people: impl Fn(Place, usize) -> u32) -> Option<State> {
        let kinds = self.kinds().len();
        let groups: [Group; 3] = Place::ALL
            .map(|place| array::from_fn(|kind| if kind < kinds { people(place, kind) } else { 0 }));
        let state = State::new(boat, [self.pack(&groups[0]), self.pack(&groups[1])]);
        (self.groups(state) == Some(groups)).then_some(state)
    }

    pub(crate) fn start(&self) -> State {
        State::with_only(self.all_who(|kind| kind.start == Place::Left), Place::Left)
    }

    /// The first place that is not safe, or [`Foul::NoSuchState`].
    pub(crate) fn danger(&self, state: State) -> Option<Foul> {
        let Some(groups) = self.groups(state) else { return Some(Foul::NoSuchState) };
        let site = |at: Place| if at == state.boat() { Site::Mooring } else { Site::Shore };
        let is_unsafe = |&at: &Place| !self.is_safe(site(at), &groups[at as usize]);
        Place::ALL.into_iter().find(is_unsafe).map(Foul::unsafe_at)
    }

    pub(crate) fn is_safe(&self, site: Site, group: &Group) -> bool {
        !self.rules().iter().any(|rule| rule.holds_at(site))
            || self.broken_rule_at(site, |kind| group.get(kind).copied().unwrap_or(0)).is_none()
    }

    /// Who is in each place, if the state is one of this cast's.
    pub(crate) fn groups(&self, state: State) -> Option<[Group; 3]> {
        let mut packed = self.split(state);
        let [mut left, mut island, mut right]: [Group; 3] = [[0; MAX_KINDS]; 3];
        for (index, kind) in self.kinds().iter().enumerate().take(MAX_KINDS) {
            [left[index], island[index], right[index]] = kind.take_from(&mut packed)?;
        }
        (packed == [0, 0] && self.has(state.boat())).then_some([left, island, right])
    }

    /// The packed groups on the left bank and on the island.
    pub(crate) const fn split(&self, State(bits): State) -> [u32; 2] {
        match self.island {
            Some(_) => [(bits % (1 << ISLAND_AT)) >> LEFT_AT, bits >> ISLAND_AT],
            None => [bits >> LEFT_AT, 0],
        }
    }

    /// The packed group of all who belong.
    pub(crate) fn all_who(&self, belongs: impl Fn(&Kind) -> bool) -> u32 {
        let kinds = self.kinds().iter().zip(self.fields()).filter(|(kind, _)| belongs(kind));
        kinds.map(|(kind, field)| kind.count << field.start).sum()
    }

    /// A count that is too wide for its field loses its high bits.
    pub(crate) fn pack(&self, group: &Group) -> u32 {
        let mut bits: BitArray<u32, Lsb0> = BitArray::ZERO;
        for (field, &count) in self.fields().zip(group) {
            if count > 0 && !field.is_empty() {
                bits[field].store_le(count);
            }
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

    /// Each kind's bits in a packed group.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Range<usize>> {
        self.kinds().iter().scan(0, |end, kind| {
            let start = *end;
            *end += width(kind.count) as usize;
            Some(start..*end)
        })
    }
}
