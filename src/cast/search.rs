//! A cast's search: outward from the goal, nearest first, since crossings may differ in time.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::rules::{Cast, Site};
use super::state::State;
use super::traffic::{Load, SafeGroups, Traffic};
use crate::error::{MAX_COST, TableError};
use crate::puzzle::Place;

/// States visited between two reports of progress.
const REPORT_EVERY: usize = 1 << 12;
const UNREACHED: u32 = u32::MAX;

/// A state and its address, reached in this distance.
#[derive(Clone, Copy)]
struct Visit {
    state: State,
    address: u32,
    distance: u32,
}

impl Visit {
    /// Writes to `found` the states that one crossing from here reaches sooner than was
    /// `known`, and returns how many. It needs room for every crossing.
    fn expand(self, traffic: &mut Traffic<'_>, known: &mut [u32], found: &mut [Self]) -> usize {
        let (from, mut kept) = (self.state.boat() as usize, 0);
        traffic.each_crossing(self.state, |load, to| {
            let state = State(self.state.0 - load.states[from].0 + load.states[to].0);
            let address = self.address - load.addresses[from] + load.addresses[to];
            let (distance, best) = (self.distance + load.time, &mut known[address as usize]);
            // Always written and seldom kept, since a branch here would often go wrong.
            found[kept] = Self { state, address, distance };
            kept += usize::from(distance < *best);
            *best = distance.min(*best);
        });
        kept
    }
}

/// For each address, the distance to the goal, or [`UNREACHED`].
#[derive(Clone, Debug)]
pub(crate) struct Distances(pub(super) Vec<u32>);

impl Distances {
    /// Searches from `goal`, or else from all the goals of the cast, and now and then tells
    /// `progress` what share of all addresses is done.
    pub(crate) fn search(
        cast: &Cast,
        goal: Option<State>,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, TableError> {
        let everyone = cast.unpack(cast.all_who(|_| true));
        let loads = cast.loads(everyone).filter(|load| cast.is_safe(Site::Boat, load));
        let loads: Vec<Load> = loads.map(|load| Load::new(cast, &load)).collect();
        let last = Load::new(cast, &everyone).addresses.into_iter().max();
        let len = last.unwrap_or(0) as usize + 1;
        // Counting the safe states is worth its time only if all states would be too many.
        if cast.seats == 0 || len as u64 * loads.len() as u64 > MAX_COST {
            cast.search_cost()?;
        }

        let mut known = vec![UNREACHED; len];
        let mut queue: BTreeMap<u32, Vec<Visit>> = BTreeMap::new();
        for state in goal.is_none().then(|| cast.goals()).into_iter().flatten().chain(goal) {
            let address = cast.address(state).ok_or(TableError::NoSuchGoal)?;
            if cast.danger(state).is_none() {
                known[address as usize] = 0;
                queue.entry(0).or_default().push(Visit { state, address, distance: 0 });
            }
        }

        let (mut traffic, mut done) = (Traffic::new(cast, &loads), 0_usize);
        let mut found: Vec<Visit> = Vec::new();
        while let Some((_, visits)) = queue.pop_first() {
            let mut kept = 0;
            for visit in visits {
                done += 1;
                if done.is_multiple_of(REPORT_EVERY) {
                    progress(done as f32 / len as f32);
                }
                // A quicker way here may have been found since this one was queued.
                if known[visit.address as usize] == visit.distance {
                    if found.len() < kept + 2 * loads.len() {
                        found.resize(2 * (kept + loads.len()), visit);
                    }
                    kept += visit.expand(&mut traffic, &mut known, &mut found[kept..]);
                }
            }
            for run in found[..kept].chunk_by(|a, b| a.distance == b.distance) {
                queue.entry(run[0].distance).or_default().extend(run);
            }
        }
        Ok(Self(known))
    }

    pub(crate) fn get(&self, cast: &Cast, state: State) -> Option<u32> {
        Some(self.0[cast.address(state)? as usize]).filter(|&distance| distance != UNREACHED)
    }
}

impl Cast {
    /// Every safe state.
    pub fn safe_states(&self) -> impl Iterator<Item = State> {
        let safe = SafeGroups::new(self);
        let placings = self.placings(self.all_who(|_| true)).filter(move |&(boat, groups)| {
            Place::ALL.into_iter().all(|at| safe.has(groups[at as usize], at == boat))
        });
        placings.map(|(boat, [left, island, _])| State::new(boat, [left, island]))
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
        let loads = self.loads(self.unpack(self.all_who(|_| true))).count() as u64;
        let cost = self.safe_states().count() as u64 * loads;
        if cost > MAX_COST { Err(TableError::TooCostly) } else { Ok(cost) }
    }

    /// Every state in which all who have a goal are there, safe or not.
    fn goals(&self) -> impl Iterator<Item = State> {
        let staying = self.all_who(|kind| kind.goal == Some(Place::Left));
        let free = self.placings(self.all_who(|kind| kind.goal.is_none()));
        free.map(move |(boat, [left, island, _])| State::new(boat, [staying + left, island]))
    }

    /// Every way to put the boat in a place, and to share a packed group among the places.
    fn placings(&self, group: u32) -> impl Iterator<Item = (Place, [u32; 3])> {
        let shares = self.parts(group).flat_map(move |left| {
            let islands = self.parts(if self.island.is_some() { group - left } else { 0 });
            islands.map(move |island| [left, island, group - left - island])
        });
        let boats = Place::ALL.into_iter().filter(|&place| self.has(place));
        shares.flat_map(move |groups| boats.clone().map(move |boat| (boat, groups)))
    }

    /// Every part of a packed group, counting down from the whole to nobody.
    pub(super) fn parts(&self, whole: u32) -> impl Iterator<Item = u32> {
        iter::successors(Some(whole), move |&part| {
            // One leaves the lowest field that has anyone, and the fields below fill up again.
            let lowest = Some(part).filter(|&part| part > 0)?.trailing_zeros() as usize;
            let one = 1 << self.fields().find(|field| field.contains(&lowest))?.start;
            Some(part - one + whole % one)
        })
    }

    /// A state's address, if it is one of this cast's: a number with a digit for each kind,
    /// and a highest one for the boat. Unlike a packed state it has few gaps, and it too
    /// changes by addition.
    pub(super) fn address(&self, state: State) -> Option<u32> {
        let mut packed = self.split(state);
        let (mut address, mut weight): (u32, u32) = (0, 1);
        for kind in self.kinds() {
            let [left, island, _] = kind.take_from(&mut packed)?;
            let on_island = if self.island.is_some() { kind.count + 1 } else { 0 };
            address += weight * (left + island * on_island);
            weight *= kind.count * on_island.max(1) + 1;
        }
        // The island's digit is last, since most casts have none.
        let boat = weight * [1, 2, 0][state.boat() as usize];
        (packed == [0, 0] && self.has(state.boat())).then_some(address + boat)
    }
}
