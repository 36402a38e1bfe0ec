//! A cast's search: outward from the goal, nearest first, since crossings may differ in time.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use bitvec::vec::BitVec;

use super::rules::{Cast, Group, MAX_KINDS};
use super::state::State;
use crate::error::{MAX_COST, TableError};
use crate::model::Place;

/// States visited between two reports of progress.
const REPORT_EVERY: usize = 1 << 12;

impl Cast {
    /// Every safe state.
    pub fn safe_states(&self) -> impl Iterator<Item = State> {
        let (safe, everyone) = (self.safe_groups(), self.everyone());
        let all = self.pack(&everyone);
        let placings = self.parts(everyone, u64::MAX).flat_map(move |left| {
            let rest: Group = match self.island {
                Some(_) => core::array::from_fn(|kind| everyone[kind] - left[kind]),
                None => [0; MAX_KINDS],
            };
            let left = self.pack(&left);
            self.parts(rest, u64::MAX).map(move |island| [left, self.pack(&island)])
        });
        placings
            .filter(move |&[left, island]| {
                [left, island, all - left - island].iter().all(|&group| safe[group as usize])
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
        let cost = self.safe_states().count() as u64 * self.loads(self.everyone()).count() as u64;
        if cost > MAX_COST { Err(TableError::TooCostly) } else { Ok(cost) }
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        Place::ALL.into_iter().filter(|&place| place != Place::Island || self.island.is_some())
    }

    /// A bit for each packed group, set if it is safe.
    fn safe_groups(&self) -> BitVec {
        let mut safe = BitVec::repeat(false, 1 << self.group_bits());
        for group in self.parts(self.everyone(), u64::MAX).filter(|group| self.is_safe(group)) {
            safe.set(self.pack(&group) as usize, true);
        }
        safe
    }

    /// What a group adds to a state's address, on the left, on the island and on the right.
    ///
    /// An address is a number with a digit for the boat and one for each kind. Unlike a
    /// packed state it has few gaps, and it too changes by addition.
    fn strides(&self, group: &Group) -> [u32; 3] {
        let (mut strides, mut weight) = ([0; 3], Place::ALL.len() as u32);
        for (kind, count) in self.kinds().iter().zip(group) {
            let on_island = if self.island.is_some() { kind.count + 1 } else { 0 };
            strides[0] += weight * count;
            strides[1] += weight * count * on_island;
            weight *= kind.count * on_island.max(1) + 1;
        }
        strides
    }

    fn address(&self, boat: Place, [left, island, _]: &[Group; 3]) -> u32 {
        boat as u32 + self.strides(left)[0] + self.strides(island)[1]
    }
}

/// A load, in the forms that the search adds and subtracts.
struct Load {
    packed: u32,
    time: u32,
    strides: [u32; 3],
}

/// A state, in the forms that the search adds and subtracts.
#[derive(Clone, Copy)]
struct Visit {
    groups: [u32; 3],
    boat: Place,
    address: u32,
}

/// For each address, one more than the distance to the goal, or 0 where there is none.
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
        let loads: Vec<Load> = cast
            .loads(everyone)
            .filter(|load| cast.is_safe_afloat(load))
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

        let mut found = Self(vec![0; len]);
        let mut queue: BTreeMap<u32, Vec<Visit>> = BTreeMap::new();
        let across = cast.places().map(|boat| cast.join(boat, [0, 0])).filter(|_| goal.is_none());
        for state in across.chain(goal) {
            let groups = cast.groups(state).ok_or(TableError::NoSuchGoal)?;
            if cast.danger(state).is_none() {
                let (boat, address) = (state.boat(), cast.address(state.boat(), &groups));
                found.0[address as usize] = 1;
                let groups = groups.map(|group| cast.pack(&group));
                queue.entry(1).or_default().push(Visit { groups, boat, address });
            }
        }

        let safe = cast.safe_groups();
        // Taking more of a kind than there are borrows from the bit above its field.
        let borrows = cast.fields().fold(0_u32, |bits, field| bits | 1 << field.end);
        let (mut leaving, mut done): (Vec<&Load>, usize) = (Vec::new(), 0);
        while let Some((distance, visits)) = queue.pop_first() {
            for Visit { groups, boat, address } in visits {
                if found.0[address as usize] != distance {
                    continue;
                }
                let (from, here) = (boat as usize, groups[boat as usize]);
                leaving.clear();
                leaving.extend(loads.iter().filter(|load| {
                    let staying = here.wrapping_sub(load.packed);
                    (here ^ load.packed ^ staying) & borrows == 0 && safe[staying as usize]
                }));
                for boat in Place::ALL.into_iter().filter(|&to| cast.joins(boat, to)) {
                    let to = boat as usize;
                    for load in &leaving {
                        let address = address - from as u32 - load.strides[from];
                        let address = address + to as u32 + load.strides[to];
                        let (known, distance) =
                            (&mut found.0[address as usize], distance + load.time);
                        if known.wrapping_sub(1) >= distance
                            && safe[(groups[to] + load.packed) as usize]
                        {
                            *known = distance;
                            let mut groups = groups;
                            groups[from] -= load.packed;
                            groups[to] += load.packed;
                            queue.entry(distance).or_default().push(Visit {
                                groups,
                                boat,
                                address,
                            });
                        }
                    }
                }
                done += 1;
                if done % REPORT_EVERY == 0 {
                    progress(done as f32 / len as f32);
                }
            }
        }
        Ok(found)
    }

    pub(crate) fn get(&self, cast: &Cast, state: State) -> Option<u32> {
        self.0[cast.address(state.boat(), &cast.groups(state)?) as usize].checked_sub(1)
    }
}
