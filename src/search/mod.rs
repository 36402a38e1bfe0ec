//! The one search: breadth first, outward from the goal, over safe states.
//!
//! Every crossing can be reversed, so the distance out from the goal is the
//! distance back to it, and one search answers for every start.

mod index;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use bitvec::vec::BitVec;

use crate::error::{MAX_COST, MAX_PEOPLE, MAX_STATES, TableError};
use crate::model::moves::moved;
use crate::model::{Crossing, Goal, Rules, Side, State, Step};
pub(crate) use index::SafeIndex;

/// States visited between two reports of progress.
const REPORT_EVERY: usize = 1 << 12;

/// Safe states × loads, or the limit that the rules are past. Allocates nothing.
pub(crate) fn cost(rules: Rules) -> Result<u64, TableError> {
    if rules.seats() == 0 {
        return Err(TableError::NoSeats);
    }
    if rules.boats() == 0 {
        return Err(TableError::NoBoats);
    }
    if rules.missionaries().max(rules.cannibals()) > MAX_PEOPLE {
        return Err(TableError::TooManyPeople);
    }
    let rows = (0..=rules.missionaries()).map(|m| u64::from(index::row_len(rules, m)));
    let states = rows.sum::<u64>().saturating_mul(u64::from(rules.boats()) + 1);
    if states > MAX_STATES {
        return Err(TableError::TooManyStates);
    }
    let loads: u64 = (0..=rules.missionaries().min(rules.seats()))
        .map(|m| u64::from(rules.cannibals().min(rules.seats() - m)) + u64::from(m > 0))
        .sum();
    let cost = states.saturating_mul(loads);
    if cost > MAX_COST { Err(TableError::TooCostly) } else { Ok(cost) }
}

/// The distance to one goal from every safe state that can reach it.
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    rules: Rules,
    index: SafeIndex,
    visited: BitVec,
    distances: Vec<u32>,
}

impl Distances {
    /// Searches, telling `progress` now and then what share of the safe states is done.
    pub(crate) fn search(
        rules: Rules,
        goal: Goal,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, TableError> {
        cost(rules)?;
        if !rules.contains(goal.example()) {
            return Err(TableError::NoSuchGoal);
        }
        let index = SafeIndex::new(rules);
        let len = index.len();
        let mut found =
            Self { rules, index, visited: BitVec::repeat(false, len), distances: vec![0; len] };

        let mut frontier: Vec<State> = (0..=rules.boats())
            .map(|boats| State { boats, ..goal.example() })
            .filter(|&state| goal.is_met_by(state) && rules.is_safe(state))
            .collect();
        for &state in &frontier {
            found.visited.set(found.index.position(state), true);
        }
        let mut beyond: Vec<State> = Vec::new();
        let (mut distance, mut done): (u32, usize) = (0, 0);
        while !frontier.is_empty() {
            distance += 1;
            for &state in &frontier {
                found.expand(state, Side::Right, distance, &mut beyond);
                found.expand(state, Side::Left, distance, &mut beyond);
                done += 1;
                if done % REPORT_EVERY == 0 {
                    progress(done as f32 / len as f32);
                }
            }
            frontier.clear();
            core::mem::swap(&mut frontier, &mut beyond);
        }
        Ok(found)
    }

    /// Gives `distance` to each unvisited state one crossing toward `to`, and queues it.
    #[inline(always)]
    fn expand(&mut self, state: State, to: Side, distance: u32, queue: &mut Vec<State>) {
        let Some(most) = self.rules.most_missionaries(state, to) else { return };
        for missionaries in 0..most + 1 {
            let (fewest, most) = self.rules.legal_cannibals(state, to, missionaries).into_inner();
            if fewest > most {
                continue;
            }
            // The landings form one run of positions, from the fewest cannibals on the left.
            let cannibals = if to == Side::Right { most } else { fewest };
            let first = moved(state, Crossing::new(missionaries, cannibals, to));
            let start = self.index.position(first);
            let run = start..start + (most - fewest) as usize + 1;
            visit_run(&mut self.visited, run, |position| {
                self.distances[position] = distance;
                let cannibals = first.cannibals + (position - start) as u32;
                queue.push(State { cannibals, ..first });
            });
        }
    }

    #[inline]
    pub(crate) fn get(&self, state: State) -> Option<u32> {
        let position = self.rules.is_safe(state).then(|| self.index.position(state))?;
        self.visited[position].then(|| self.distances[position])
    }

    /// The first step in tie order from a state that is `distance` from the goal.
    /// Finding it again is cheaper than the memory to store it.
    pub(crate) fn best_step(&self, state: State, distance: u32) -> Option<Step> {
        let closer = distance.checked_sub(1)?;
        // Whatever neighbours a visited state is visited too.
        self.rules
            .legal_steps(state)
            .find(|step| self.distances[self.index.position(step.state)] == closer)
    }
}

/// Sets the bits of `run` a word at a time, calling `on_new` for each that was clear.
#[inline(always)]
fn visit_run(visited: &mut BitVec, run: Range<usize>, mut on_new: impl FnMut(usize)) {
    const WORD: usize = usize::BITS as usize;
    let words = visited.as_raw_mut_slice();
    let mut at = run.start;
    while at < run.end {
        let (word, offset) = (&mut words[at / WORD], at % WORD);
        let width = (run.end - at).min(WORD - offset);
        let mut new = !*word & (usize::MAX >> (WORD - width) << offset);
        *word |= new;
        while new != 0 {
            on_new(at - offset + new.trailing_zeros() as usize);
            new &= new - 1;
        }
        at += width;
    }
}
