//! Replaying someone's crossings, with no allocator.

use super::{Foul, Puzzle};
use crate::error::QueryError;

/// How far a list of crossings got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay<S> {
    /// The crossings that were made, all legal.
    pub made: usize,
    /// The state after them.
    pub end: S,
    /// The first of them, from 1, that is on no shortest solution, and the state before it.
    pub waste: Option<(usize, S)>,
    /// Why no more were made.
    pub ending: Ending,
}

/// Why a [`Replay`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The list ended at the goal.
    Solved,
    /// The list ended elsewhere.
    Short,
    /// Someone is in danger before any crossing.
    UnsafeStart(Foul),
    /// The next crossing breaks a rule.
    Illegal(Foul),
    /// The list goes on after reaching the goal.
    PastTheGoal,
}

impl<S> Replay<S> {
    /// Makes the crossings from `from`, up to the first fault.
    ///
    /// # Errors
    ///
    /// [`QueryError::NoSuchState`]. A puzzle with no solution can still be replayed.
    pub fn new<P: Puzzle<State = S>>(
        puzzle: &P,
        from: S,
        crossings: impl IntoIterator<Item = P::Crossing>,
    ) -> Result<Self, QueryError> {
        let (mut made, mut end, mut waste): (usize, S, _) = (0, from, None);
        let mut crossings = crossings.into_iter();
        let mut left = puzzle.distance(&end).ok();
        let ending = match puzzle.danger(&end) {
            Some(Foul::NoSuchState) => return Err(QueryError::NoSuchState),
            Some(foul) => Ending::UnsafeStart(foul),
            None => loop {
                let crossing = match (crossings.next(), puzzle.is_goal(&end)) {
                    (None, true) => break Ending::Solved,
                    (None, false) => break Ending::Short,
                    (Some(_), true) => break Ending::PastTheGoal,
                    (Some(crossing), false) => crossing,
                };
                let before = match puzzle.apply(&end, &crossing) {
                    Ok(after) => core::mem::replace(&mut end, after),
                    Err(foul) => break Ending::Illegal(foul),
                };
                made = made.saturating_add(1);
                left = left.and_then(|left| left.checked_sub(puzzle.time(&crossing)));
                if waste.is_none() && (left.is_none() || puzzle.distance(&end).ok() != left) {
                    waste = Some((made, before));
                }
            },
        };
        Ok(Self { made, end, waste, ending })
    }
}
