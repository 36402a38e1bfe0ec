//! A cast's search: outward from the goal, nearest first, since crossings may differ in time.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::{array, mem};

use super::rules::Cast;
use super::state::State;
use super::traffic::{Load, Traffic};
use crate::error::{MAX_COST, TableError};
use crate::puzzle::Place;

/// States visited between two reports of progress.
const REPORT_EVERY: usize = 1 << 12;
const UNREACHED: u32 = u32::MAX;

/// A state, in the forms that the search adds and subtracts.
#[derive(Clone, Copy)]
struct Visit {
    groups: [u32; 3],
    boat: Place,
    address: u32,
}

impl Visit {
    fn address_after(&self, load: &Load, boat: Place) -> u32 {
        self.address - load.strides[self.boat as usize] + load.strides[boat as usize]
    }

    fn after(&self, load: &Load, boat: Place) -> Self {
        let groups = array::from_fn(|place| {
            let share = |at: Place| u32::from(place == at as usize) * load.packed;
            self.groups[place] + share(boat) - share(self.boat)
        });
        Self { groups, boat, address: self.address_after(load, boat) }
    }
}

/// A crossing that reaches a state sooner than was known, by the numbers of its visit and load.
#[derive(Clone, Copy)]
struct Gain {
    visit: u32,
    load: u32,
    boat: Place,
}

/// The first `len` are gains, and there is `room` after them for one from every load.
struct Gains {
    found: Vec<Gain>,
    len: usize,
    room: usize,
}

/// For each address, the distance to the goal, or [`UNREACHED`].
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    by_address: Vec<u32>,
    pub(crate) has_safe_goal: bool,
}

impl Distances {
    /// Searches from `goal`, or else from all the goals of the cast, and now and then tells
    /// `progress` what share of all addresses is done.
    pub(crate) fn search(
        cast: &Cast,
        goal: Option<State>,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, TableError> {
        let everyone = cast.everyone();
        let loads = cast.loads(everyone).filter(|load| cast.is_safe_afloat(load));
        let loads: Vec<Load> = loads
            .map(|load| Load {
                packed: cast.pack(&load),
                time: cast.time(&load),
                strides: cast.strides(&load),
            })
            .collect();
        let last = cast.places().map(|place| cast.strides(&everyone)[place as usize]).max();
        let len = last.unwrap_or(0) as usize + 1;
        // Counting the safe states is worth its time only if all states would be too many.
        if cast.seats == 0 || len as u64 * loads.len() as u64 > MAX_COST {
            cast.search_cost()?;
        }

        let mut found = Self { by_address: vec![UNREACHED; len], has_safe_goal: false };
        let mut queue: BTreeMap<u32, Vec<Visit>> = BTreeMap::new();
        let own_goals = goal.is_none().then(|| cast.goals());
        for state in own_goals.into_iter().flatten().chain(goal) {
            let address = cast.address(state).ok_or(TableError::NoSuchGoal)?;
            if cast.danger(state).is_none() {
                let (boat, [left, island]) = (state.boat(), cast.split(state));
                (found.by_address[address as usize], found.has_safe_goal) = (0, true);
                let groups = [left, island, cast.pack(&everyone) - left - island];
                queue.entry(0).or_default().push(Visit { groups, boat, address });
            }
        }

        let (mut traffic, mut done) = (Traffic::new(cast, &loads), 0_usize);
        let mut gains = Gains { found: Vec::new(), len: 0, room: loads.len() };
        while let Some((distance, visits)) = queue.pop_first() {
            for (index, visit) in visits.iter().enumerate() {
                // A quicker way here may have been found since this one was queued.
                if found.by_address[visit.address as usize] == distance {
                    for to in Place::ALL.into_iter().filter(|&to| cast.joins(visit.boat, to)) {
                        found.expand((index as u32, visit), to, &mut traffic, &mut gains);
                    }
                }
                done += 1;
                if done.is_multiple_of(REPORT_EVERY) {
                    progress(done as f32 / len as f32);
                }
            }
            let gained = &gains.found[..mem::take(&mut gains.len)];
            let time = |gain: &Gain| loads[gain.load as usize].time;
            for run in gained.chunk_by(|a, b| time(a) == time(b)) {
                let after = |gain: &Gain| {
                    visits[gain.visit as usize].after(&loads[gain.load as usize], gain.boat)
                };
                queue.entry(distance + time(&run[0])).or_default().extend(run.iter().map(after));
            }
        }
        Ok(found)
    }

    /// Notes each crossing to `boat` that reaches a state sooner than was known.
    fn expand(
        &mut self,
        (index, visit): (u32, &Visit),
        boat: Place,
        traffic: &mut Traffic<'_>,
        gains: &mut Gains,
    ) {
        if gains.found.len() < gains.len + gains.room {
            gains.found.resize(2 * (gains.len + gains.room), Gain { visit: 0, load: 0, boat });
        }
        let (distances, found, mut len) =
            (&mut self.by_address[..], &mut gains.found[..], gains.len);
        let (visit, so_far) = (*visit, distances[visit.address as usize]);
        traffic.between(
            visit.groups[visit.boat as usize],
            visit.groups[boat as usize],
            |number, load| {
                let known = &mut distances[visit.address_after(load, boat) as usize];
                // Always written and seldom kept, since a branch here would often go wrong.
                found[len] = Gain { visit: index, load: number as u32, boat };
                len += usize::from(so_far + load.time < *known);
                *known = (so_far + load.time).min(*known);
            },
        );
        gains.len = len;
    }

    pub(crate) fn get(&self, cast: &Cast, state: State) -> Option<u32> {
        let address = cast.address(state)?;
        Some(self.by_address[address as usize]).filter(|&distance| distance != UNREACHED)
    }
}
