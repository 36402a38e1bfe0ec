//! The one search: breadth first, outward from the goal, over safe states.
//!
//! Every crossing can be reversed, so the distance out from the goal is the
//! distance back to it, and one search answers for every start.

mod index;
mod visited;

use alloc::vec;
use alloc::vec::Vec;

use crate::error::{MAX_COST, MAX_PEOPLE, MAX_STATES, TableError};
use crate::missionaries::{Goal, Rules, State, Step};
use crate::puzzle::Side;
use index::SafeIndex;
use visited::Visited;

/// States visited between two reports of progress.
const REPORT_EVERY: usize = 1 << 12;
/// With more rows than this to go, finding the next unvisited one beats trying each.
const MANY_ROWS: u32 = 64;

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
    visited: Visited,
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
        let len = index.len;
        let mut search = Self { rules, index, visited: Visited::new(len), distances: vec![0; len] };

        let mut frontier: Vec<State> = (0..=rules.boats())
            .map(|boats| State { boats, ..goal.example() })
            .filter(|&state| goal.is_met_by(state) && rules.is_safe(state))
            .collect();
        for &state in &frontier {
            let position = search.index.position(state);
            search.visited.visit(position..position + 1, |_| ());
        }
        // The states found since the frontier was.
        let mut beyond: Vec<State> = Vec::new();
        let (mut distance, mut done): (u32, usize) = (0, 0);
        while !frontier.is_empty() {
            distance += 1;
            for &state in &frontier {
                search.expand(state, Side::Right, distance, &mut beyond);
                search.expand(state, Side::Left, distance, &mut beyond);
                done += 1;
                if done % REPORT_EVERY == 0 {
                    progress(done as f32 / len as f32);
                }
            }
            frontier.clear();
            core::mem::swap(&mut frontier, &mut beyond);
        }
        Ok(search)
    }

    #[inline]
    pub(crate) fn get(&self, state: State) -> Option<u32> {
        let position = self.rules.is_safe(state).then(|| self.index.position(state))?;
        self.visited.bits[position].then(|| self.distances[position])
    }

    /// The first step in tie order from a state that is `distance` from the goal.
    /// Finding it again is cheaper than the memory to store it.
    #[inline(never)] // It would crowd the loop of every other kind of route.
    pub(crate) fn best_step(&self, state: State, distance: u32) -> Option<Step> {
        let closer = distance.checked_sub(1)?;
        // Whatever neighbours a visited state is visited too.
        let is_closer = |step: &Step| self.distances[self.index.position(step.state)] == closer;
        // These are `legal_steps`, as loops: its nested iterators take twice as long.
        for to in self.rules.directions(state) {
            for missionaries in self.rules.missionaries_to_try(state, to) {
                for step in self.rules.legal_steps_with(state, to, missionaries) {
                    if is_closer(&step) {
                        return Some(step);
                    }
                }
            }
        }
        None
    }

    /// Gives `distance` to each unvisited state one crossing toward `to`, and queues it.
    /// A row is the states with one number of missionaries on the left.
    #[inline(always)]
    fn expand(&mut self, state: State, to: Side, distance: u32, beyond: &mut Vec<State>) {
        let rules = self.rules;
        if rules.bank(state, to.opposite()).boats == 0 {
            return;
        }
        let most = rules.most_missionaries(state, to);
        let (mut row, last, boats) = match to {
            Side::Right => (state.missionaries - most, state.missionaries, state.boats - 1),
            Side::Left => (state.missionaries, state.missionaries + most, state.boats + 1),
        };
        while row <= last {
            let aboard = row.abs_diff(state.missionaries);
            let (fewest, most) = rules.legal_cannibals(state, to, aboard).into_inner();
            if fewest <= most {
                // The landings form one run of positions, from the fewest cannibals on the left.
                let cannibals = match to {
                    Side::Right => state.cannibals - most,
                    Side::Left => state.cannibals + fewest,
                };
                let start = self.index.position(State::new(row, cannibals, boats));
                self.visited.visit(start..start + (most - fewest) as usize + 1, |position| {
                    self.distances[position] = distance;
                    beyond.push(State::new(row, cannibals + (position - start) as u32, boats));
                });
            }
            row += 1;
            if row + MANY_ROWS < last {
                let unvisited = self.visited.next_clear(self.index.row_start(rules, row, boats));
                row = self.index.row_from(rules, row, boats, unvisited);
            }
        }
    }
}
