//! A cast's search: outward from the goal, nearest first, since crossings may differ in time.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::rules::Cast;
use super::state::State;
use super::traffic::{Load, Traffic};
use crate::error::{MAX_COST, TableError};
use crate::model::Place;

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

/// For each address, the distance to the goal, or [`UNREACHED`].
#[derive(Clone, Debug)]
pub(crate) struct Distances(Vec<u32>);

impl Distances {
    /// Searches from `goal`, or else from everyone being across, and now and then tells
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
        let len =
            cast.strides(&everyone).into_iter().max().unwrap_or(0) as usize + Place::ALL.len();
        // Counting the safe states is worth its time only if all states would be too many.
        if cast.seats == 0 || len as u64 * loads.len() as u64 > MAX_COST {
            cast.search_cost()?;
        }

        let mut found = Self(vec![UNREACHED; len]);
        let mut queue: BTreeMap<u32, Vec<Visit>> = BTreeMap::new();
        let across = cast.places().map(|boat| cast.join(boat, [0, 0])).filter(|_| goal.is_none());
        for state in across.chain(goal) {
            let groups = cast.groups(state).ok_or(TableError::NoSuchGoal)?;
            if cast.danger(state).is_none() {
                let (boat, address) = (state.boat(), cast.address(state.boat(), &groups));
                found.0[address as usize] = 0;
                let groups = groups.map(|group| cast.pack(&group));
                queue.entry(0).or_default().push(Visit { groups, boat, address });
            }
        }

        let (mut traffic, mut done) = (Traffic::new(cast, &loads), 0_usize);
        while let Some((distance, visits)) = queue.pop_first() {
            for visit in visits {
                // A quicker way here may have been found since this one was queued.
                if found.0[visit.address as usize] == distance {
                    for to in Place::ALL.into_iter().filter(|&to| cast.joins(visit.boat, to)) {
                        found.expand(&visit, to, &mut traffic, &mut queue);
                    }
                }
                done += 1;
                if done.is_multiple_of(REPORT_EVERY) {
                    progress(done as f32 / len as f32);
                }
            }
        }
        Ok(found)
    }

    /// Queues each state that one crossing to `boat` reaches sooner than was known.
    fn expand(
        &mut self,
        visit: &Visit,
        boat: Place,
        traffic: &mut Traffic<'_>,
        queue: &mut BTreeMap<u32, Vec<Visit>>,
    ) {
        let (from, to, distances) = (visit.boat as usize, boat as usize, &mut self.0[..]);
        let (so_far, moored) =
            (distances[visit.address as usize], visit.address - from as u32 + to as u32);
        traffic.between(visit.groups[from], visit.groups[to], |load| {
            let address = moored - load.strides[from] + load.strides[to];
            let (known, distance) = (&mut distances[address as usize], so_far + load.time);
            if distance < *known {
                *known = distance;
                let groups = array::from_fn(|place| {
                    let share = |at: usize| u32::from(place == at) * load.packed;
                    visit.groups[place] + share(to) - share(from)
                });
                queue.entry(distance).or_default().push(Visit { groups, boat, address });
            }
        });
    }

    pub(crate) fn get(&self, cast: &Cast, state: State) -> Option<u32> {
        let address = cast.address(state.boat(), &cast.groups(state)?);
        Some(self.0[address as usize]).filter(|&distance| distance != UNREACHED)
    }
}
