//! Every shortest solution, and every one that repeats no state.
//! There can be 10^47 of them, so each is lent in turn.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Puzzle, StepOf, end_of, turn_last_choice};
use crate::error::QueryError;

/// Lends each shortest solution in turn, in tie order. Where people have times, they
/// can differ in length.
#[derive(Debug)]
pub struct Shortest<'a, P: Puzzle> {
    puzzle: &'a P,
    start: P::State,
    steps: Vec<StepOf<P>>,
    has_begun: bool,
}

impl<'a, P: Puzzle> Shortest<'a, P> {
    /// The solutions from `start`.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    pub fn new(puzzle: &'a P, start: P::State) -> Result<Self, QueryError> {
        puzzle.distance(&start)?;
        Ok(Self { puzzle, start, steps: Vec::new(), has_begun: false })
    }

    /// The next solution, or `None` once all have been given.
    pub fn next_solution(&mut self) -> Option<&[StepOf<P>]> {
        let Self { puzzle, start, steps, has_begun } = self;
        let kept = if *has_begun { turn_last_choice(*puzzle, start, steps)? } else { 0 };
        *has_begun = true;
        steps.truncate(kept);
        let fork = end_of(start, steps).clone();
        steps.extend(puzzle.route(&fork));
        Some(steps)
    }
}

/// Lends each solution that repeats no state in turn, in tie order.
///
/// It searches depth first, and a dead end stays blocked until the route gives up
/// a state that led to the goal. So the wait for the next solution is about one
/// pass over the graph, however many hopeless routes there are. It holds each state that
/// it has passed.
#[derive(Debug)]
pub struct LoopFree<'a, P: Puzzle> {
    puzzle: &'a P,
    start: P::State,
    steps: Vec<StepOf<P>>,
    /// The states on the route, and the dead ends.
    blocked: BTreeSet<P::State>,
    dead_ends: Vec<P::State>,
    /// How many of the steps belong to the last solution given.
    proven: usize,
    has_begun: bool,
}

impl<'a, P: Puzzle> LoopFree<'a, P> {
    /// The solutions from `start`.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    pub fn new(puzzle: &'a P, start: P::State) -> Result<Self, QueryError> {
        puzzle.distance(&start)?;
        let blocked = BTreeSet::from([start.clone()]);
        let (steps, dead_ends) = (Vec::new(), Vec::new());
        Ok(Self { puzzle, start, steps, blocked, dead_ends, proven: 0, has_begun: false })
    }

    /// The next solution, or `None` once all have been given.
    pub fn next_solution(&mut self) -> Option<&[StepOf<P>]> {
        // Once all have been given, there is no step left to take back.
        let mut tried = if self.has_begun { Some(self.step_back()?) } else { None };
        self.has_begun = true;
        while !self.puzzle.is_goal(end_of(&self.start, &self.steps)) {
            tried = match self.open_step(tried.as_ref()) {
                Some(step) => {
                    self.blocked.insert(step.state.clone());
                    self.steps.push(step);
                    None
                }
                None => Some(self.step_back()?),
            };
        }
        self.proven = self.steps.len();
        Some(&self.steps)
    }

    /// The first step after `tried` from the route's end to a state that is not blocked.
    fn open_step(&self, tried: Option<&P::Crossing>) -> Option<StepOf<P>> {
        let mut steps = self.puzzle.legal_steps(end_of(&self.start, &self.steps));
        if let Some(tried) = tried {
            steps.find(|step| step.crossing == *tried)?;
        }
        steps.find(|step| !self.blocked.contains(&step.state))
    }

    fn step_back(&mut self) -> Option<P::Crossing> {
        let step = self.steps.pop()?;
        self.dead_ends.push(step.state);
        if self.steps.len() < self.proven {
            // This state leads to the goal, so whatever it cut off may now lead there too.
            self.proven = self.steps.len();
            for state in self.dead_ends.drain(..) {
                self.blocked.remove(&state);
            }
        }
        Some(step.crossing)
    }
}
