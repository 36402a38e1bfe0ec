//! Listing the crossings that can be made.

use core::iter;

use super::rules::{Cast, Group, Kind, MAX_KINDS, Site};
use super::state::State;
use crate::puzzle::{Place, Step};

/// A cast's load, and where it lands. It leaves from wherever the boat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    pub(crate) load: Group,
    pub(crate) to: Place,
}

impl Cast {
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
            let after = from.moved(self.pack(&crossing.load), crossing.to);
            let gain = left?.checked_sub(distance(after)?)?;
            let is_best = gain > 0 && gain == self.time(&crossing.load);
            (is_best && self.is_safe(Site::Boat, &crossing.load))
                .then_some(Step::new(crossing, after))
        })
    }

    /// The loads out of a group that fit the boat and can row it, in tie order.
    pub(crate) fn loads(&self, waiting: Group) -> impl Iterator<Item = Group> {
        // Keeps the kinds before `first`, and boards as many as fit of each later one.
        let fill_from = move |first: usize, mut load: Group| {
            let mut free = self.seats;
            for (index, (kind, count)) in self.kinds().iter().zip(&mut load).enumerate() {
                if index >= first {
                    let all_fit = u64::from(kind.size) * u64::from(waiting[index]) <= free.into();
                    let most = || free.checked_div(kind.size).unwrap_or(0);
                    *count = if all_fit { waiting[index] } else { most() };
                }
                free -= kind.size * *count;
            }
            load
        };
        let fitting = iter::successors(Some(fill_from(0, waiting)), move |&(mut load): &Group| {
            let last = load.iter().rposition(|&count| count > 0)?;
            load[last] -= 1;
            Some(fill_from(last + 1, load))
        });
        fitting.filter(|load| self.has_rower(load))
    }

    /// The longest time aboard.
    pub(crate) fn time(&self, load: &Group) -> u32 {
        self.aboard(load).map(|(kind, _)| kind.time.unwrap_or(1)).max().unwrap_or(1)
    }

    pub(crate) fn has_rower(&self, load: &Group) -> bool {
        self.aboard(load).any(|(kind, _)| kind.rows)
    }

    pub(crate) fn aboard(&self, load: &Group) -> impl Iterator<Item = (&Kind, u32)> {
        self.kinds().iter().zip(load.iter().copied()).filter(|&(_, count)| count > 0)
    }
}
