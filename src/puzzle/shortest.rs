//! Every shortest solution. There can be 10^47 of them, so each is lent in turn.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::{Puzzle, StepOf, after, end_of};
#[cfg(feature = "alloc")]
use crate::error::QueryError;

/// As an odometer does, moves on the last step that has another choice left.
/// Returns how many steps stand, that one included.
pub(crate) fn turn_last_choice<P: Puzzle>(
    puzzle: &P,
    start: &P::State,
    mut steps: &mut [StepOf<P>],
) -> Option<usize> {
    loop {
        let (last, before) = steps.split_last_mut()?;
        let other = after(&last.crossing, puzzle.best_steps(end_of(start, before))).next();
        if let Some(other) = other {
            *last = other;
            return Some(before.len() + 1);
        }
        steps = before;
    }
}

/// Lends each shortest solution in turn, in tie order. Where people have times, they
/// can differ in length.
#[cfg(feature = "alloc")]
#[derive(Debug)]
pub struct Shortest<'a, P: Puzzle> {
    puzzle: &'a P,
    start: P::State,
    steps: Vec<StepOf<P>>,
    has_begun: bool,
}

#[cfg(feature = "alloc")]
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
