//! Every solution that repeats no state.

use alloc::vec::Vec;

use bitvec::vec::BitVec;

use super::{after, end_of};
use crate::error::QueryError;
use crate::model::{State, Step};
use crate::search::SafeIndex;
use crate::table::Table;

impl Table {
    /// Every solution from `from` that repeats no state, in
    /// [tie order](crate::Rules::legal_steps).
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    pub fn loop_free_solutions(&self, from: State) -> Result<LoopFreeSolutions<'_>, QueryError> {
        self.distance(from)?;
        let index = SafeIndex::new(self.rules());
        let mut blocked = BitVec::repeat(false, index.len());
        blocked.set(index.position(from), true);
        Ok(LoopFreeSolutions {
            table: self,
            start: from,
            steps: Vec::new(),
            index,
            blocked,
            dead_ends: Vec::new(),
            proven: 0,
            phase: Phase::Fresh,
        })
    }
}

/// Lends each loop-free solution in turn. See [`Table::loop_free_solutions`].
///
/// It searches depth first, and a dead end stays blocked until the route gives up
/// a state that led to the goal. So the wait for the next solution is about one
/// pass over the graph, however many hopeless routes there are.
#[derive(Debug)]
pub struct LoopFreeSolutions<'a> {
    table: &'a Table,
    start: State,
    steps: Vec<Step>,
    index: SafeIndex,
    /// The states on the route, and the dead ends.
    blocked: BitVec,
    dead_ends: Vec<usize>,
    /// How many of the steps belong to the last solution given.
    proven: usize,
    phase: Phase,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Fresh,
    AtGoal,
    Finished,
}

impl LoopFreeSolutions<'_> {
    /// The next solution, or `None` once all have been given.
    pub fn next_solution(&mut self) -> Option<&[Step]> {
        let mut tried = match core::mem::replace(&mut self.phase, Phase::Finished) {
            Phase::Fresh => None,
            Phase::AtGoal => Some(self.step_back()?),
            Phase::Finished => return None,
        };
        while !self.table.goal().is_met_by(end_of(self.start, &self.steps)) {
            tried = match self.open_step(tried) {
                Some(step) => {
                    self.blocked.set(self.index.position(step.state), true);
                    self.steps.push(step);
                    None
                }
                None => Some(self.step_back()?),
            };
        }
        self.proven = self.steps.len();
        self.phase = Phase::AtGoal;
        Some(&self.steps)
    }

    /// The first step after `tried` from the route's end to a state that is not blocked.
    fn open_step(&self, tried: Option<Step>) -> Option<Step> {
        let mut steps = self.table.rules().legal_steps(end_of(self.start, &self.steps));
        let is_open = |step: &Step| !self.blocked[self.index.position(step.state)];
        match tried {
            Some(tried) => after(tried, steps).find(is_open),
            None => steps.find(is_open),
        }
    }

    fn step_back(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        self.dead_ends.push(self.index.position(step.state));
        if self.steps.len() < self.proven {
            // This state leads to the goal, so whatever it cut off may now lead there too.
            self.proven = self.steps.len();
            for position in self.dead_ends.drain(..) {
                self.blocked.set(position, false);
            }
        }
        Some(step)
    }
}
