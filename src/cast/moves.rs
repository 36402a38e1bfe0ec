//! Making a crossing, and listing the crossings that can be made.

use core::iter;

use super::rules::{Cast, Group, Kind, MAX_KINDS, Site};
use super::state::State;
use crate::puzzle::{Foul, Place, Step};

/// A cast's load, and where it lands. It leaves from wherever the boat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    pub(crate) load: Group,
    pub(crate) to: Place,
}

impl Cast {
    pub(crate) fn land(&self, state: State, crossing: &Crossing) -> Result<State, Foul> {
        let (Crossing { load, to }, from) = (crossing, state.boat());
        let waiting = self.groups(state).ok_or(Foul::NoSuchState)?[from as usize];
        let sizes = self.aboard(load).map(|(kind, count)| u64::from(kind.size) * u64::from(count));
        if from == *to {
            Err(Foul::NoBoat)
        } else if !self.joins(from, *to) {
            Err(Foul::NoSuchTrip)
        } else if *load == [0; MAX_KINDS] {
            Err(Foul::EmptyBoat)
        } else if sizes.fold(0, u64::saturating_add) > self.seats.into() {
            Err(Foul::Overloaded)
        } else if load.iter().zip(waiting).any(|(&aboard, waiting)| aboard > waiting) {
            Err(Foul::NotEnoughPeople)
        } else if !self.has_rower(load) {
            Err(Foul::NoRower)
        } else {
            Ok(self.moved(state, crossing))
        }
    }

    pub(crate) fn apply(&self, state: State, crossing: &Crossing) -> Result<State, Foul> {
        let after = self.land(state, crossing)?;
        if !self.is_safe_afloat(&crossing.load) {
            return Err(Foul::UnsafeInBoat);
        }
        self.danger(after).map_or(Ok(after), Err)
    }

    /// The state after a crossing that is known to be possible.
    pub(crate) fn moved(&self, state: State, crossing: &Crossing) -> State {
        let ([left, island], load) = (self.split(state), self.pack(&crossing.load));
        let after = |place: Place, group: u32| {
            group + u32::from(place == crossing.to) * load - u32::from(place == state.boat()) * load
        };
        self.join(crossing.to, [after(Place::Left, left), after(Place::Island, island)])
    }

    /// The crossing between two states that are one apart.
    pub(crate) fn between(&self, before: State, after: State) -> Crossing {
        let ([a, b], [c, d]) = (self.split(before), self.split(after));
        Crossing { load: self.unpack(a.abs_diff(c).max(b.abs_diff(d))), to: after.boat() }
    }

    pub(crate) fn possible_crossings(&self, state: State) -> impl Iterator<Item = Crossing> {
        let from = state.boat();
        let waiting = self.groups(state).map_or([0; MAX_KINDS], |groups| groups[from as usize]);
        let landings = Place::ALL.into_iter().rev().filter(move |&to| self.joins(from, to));
        landings.flat_map(move |to| self.loads(waiting).map(move |load| Crossing { load, to }))
    }

    /// The steps that bring the goal nearer by all their time, given every state's `distance`.
    pub(crate) fn best_steps(
        &self,
        from: State,
        distance: impl Fn(State) -> Option<u32>,
    ) -> impl Iterator<Item = Step<Crossing, State>> {
        let left = distance(from).filter(|&left| left > 0);
        let crossings = self.possible_crossings(from).take_while(move |_| left.is_some());
        crossings.filter_map(move |crossing| {
            let after = self.moved(from, &crossing);
            let gain = left?.checked_sub(distance(after)?)?;
            let is_best = gain > 0 && gain == self.time(&crossing.load);
            (is_best && self.is_safe_afloat(&crossing.load)).then_some(Step::new(crossing, after))
        })
    }

    /// The loads out of a group that fit the boat and can row it, in tie order.
    pub(crate) fn loads(&self, waiting: Group) -> impl Iterator<Item = Group> {
        self.parts(waiting, self.seats.into()).filter(|load| self.has_rower(load))
    }

    /// Every part of a group that takes at most `seats`, the most of the earliest kinds first.
    pub(crate) fn parts(&self, whole: Group, seats: u64) -> impl Iterator<Item = Group> {
        let fill_from = move |first: usize, mut part: Group| {
            let mut free = seats;
            for (index, (kind, count)) in self.kinds().iter().zip(&mut part).enumerate() {
                let size = u64::from(kind.size);
                if index >= first {
                    let all_fit = size * u64::from(whole[index]) <= free;
                    *count = if all_fit {
                        whole[index]
                    } else {
                        (free as u32).checked_div(kind.size).unwrap_or(0)
                    };
                }
                free -= size * u64::from(*count);
            }
            part
        };
        iter::successors(Some(fill_from(0, whole)), move |&(mut part): &Group| {
            let last = part.iter().rposition(|&count| count > 0)?;
            part[last] -= 1;
            Some(fill_from(last + 1, part))
        })
    }

    pub(crate) fn is_safe_afloat(&self, load: &Group) -> bool {
        !self.rules().iter().any(|rule| rule.holds_at(Site::Boat)) || self.is_safe(Site::Boat, load)
    }

    /// The longest time aboard.
    pub(crate) fn time(&self, load: &Group) -> u32 {
        self.aboard(load).map(|(kind, _)| kind.time.unwrap_or(1)).max().unwrap_or(1)
    }

    fn has_rower(&self, load: &Group) -> bool {
        self.aboard(load).any(|(kind, _)| kind.rows)
    }

    fn aboard(&self, load: &Group) -> impl Iterator<Item = (&Kind, u32)> {
        self.kinds().iter().zip(load.iter().copied()).filter(|&(_, count)| count > 0)
    }
}
