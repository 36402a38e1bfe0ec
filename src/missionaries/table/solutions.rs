//! The general replay and lists of solutions, for missionaries and cannibals.

use crate::error::QueryError;
use crate::missionaries::{Crossing, State, Step, Table};
#[cfg(feature = "alloc")]
use crate::puzzle::LoopFree;
use crate::puzzle::{Ending, Foul, Replay, end_of, turn_last_choice};

/// What a list of crossings amounts to. Steps are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Legal, and reaches the goal in the fewest crossings.
    Optimal,
    /// Legal and reaches the goal, but is longer.
    #[non_exhaustive]
    Valid {
        /// The first step that did not bring the goal closer.
        step: usize,
        /// The state before that step.
        before: State,
    },
    /// Legal, but ends elsewhere.
    #[non_exhaustive]
    Incomplete {
        /// Where it ends.
        end: State,
    },
    /// Missionaries are outnumbered before any step, and this says where.
    UnsafeStart(Foul),
    /// A step breaks a rule.
    #[non_exhaustive]
    Illegal {
        /// The first step that does.
        step: usize,
        /// The state before that step.
        before: State,
        /// The rule.
        foul: Foul,
    },
    /// It goes on after reaching the goal.
    #[non_exhaustive]
    PastTheGoal {
        /// The first step too many.
        step: usize,
        /// The state that met the goal.
        before: State,
    },
}

impl Table {
    /// Makes the crossings from `from`, up to the first fault, and judges them.
    ///
    /// # Errors
    ///
    /// [`QueryError::NoSuchState`]. A puzzle with no solution can still be replayed.
    ///
    /// ```
    /// use rivercross::{CLASSIC, Crossing, Foul, Rules, Side, Verdict};
    ///
    /// let crossings = [Crossing::new(0, 2, Side::Right), Crossing::new(1, 0, Side::Left)];
    /// let verdict = CLASSIC.replay(Rules::CLASSIC.start(), crossings)?;
    /// assert!(matches!(verdict, Verdict::Illegal { step: 2, foul: Foul::NotEnoughPeople, .. }));
    /// # Ok::<(), rivercross::QueryError>(())
    /// ```
    pub fn replay(
        &self,
        from: State,
        crossings: impl IntoIterator<Item = Crossing>,
    ) -> Result<Verdict, QueryError> {
        let Replay { made, end, waste, ending } = Replay::new(self, from, crossings)?;
        let step = made.saturating_add(1);
        Ok(match (ending, waste) {
            (Ending::Solved, None) => Verdict::Optimal,
            (Ending::Solved, Some((step, before))) => Verdict::Valid { step, before },
            (Ending::Short, _) => Verdict::Incomplete { end },
            (Ending::UnsafeStart(foul), _) => Verdict::UnsafeStart(foul),
            (Ending::Illegal(foul), _) => Verdict::Illegal { step, before: end, foul },
            (Ending::PastTheGoal, _) => Verdict::PastTheGoal { step, before: end },
        })
    }

    /// Every shortest solution from `from`, in [tie order](crate::Rules::legal_steps).
    /// `buffer` must hold [`distance`](Self::distance) steps.
    ///
    /// # Errors
    ///
    /// There is no such state or no solution, or the buffer is too short.
    ///
    /// ```
    /// use rivercross::{CLASSIC, Rules, Step};
    ///
    /// let mut buffer = [Step::default(); 11];
    /// let mut solutions = CLASSIC.shortest_solutions(Rules::CLASSIC.start(), &mut buffer)?;
    /// let mut count = 0;
    /// while let Some(steps) = solutions.next_solution() {
    ///     assert_eq!(steps.len(), 11);
    ///     count += 1;
    /// }
    /// assert_eq!(count, 4);
    /// # Ok::<(), rivercross::QueryError>(())
    /// ```
    pub fn shortest_solutions<'a>(
        &'a self,
        from: State,
        buffer: &'a mut [Step],
    ) -> Result<ShortestSolutions<'a>, QueryError> {
        let needed = self.distance(from)?;
        let steps =
            buffer.get_mut(..needed as usize).ok_or(QueryError::BufferTooShort { needed })?;
        Ok(ShortestSolutions { table: self, start: from, steps, has_begun: false })
    }

    /// Every solution from `from` that repeats no state, in
    /// [tie order](crate::Rules::legal_steps).
    ///
    /// # Errors
    ///
    /// There is no such state or no solution, or the puzzle is too large to search.
    #[cfg(feature = "alloc")]
    pub fn loop_free_solutions(&self, from: State) -> Result<LoopFreeSolutions<'_>, QueryError> {
        Self::search_cost(self.rules()).map_err(QueryError::TooLarge)?;
        LoopFree::new(self, from)
    }
}

/// Lends each shortest solution in turn. See [`Table::shortest_solutions`].
#[derive(Debug)]
pub struct ShortestSolutions<'a> {
    table: &'a Table,
    start: State,
    steps: &'a mut [Step],
    has_begun: bool,
}

impl ShortestSolutions<'_> {
    /// The next solution, or `None` once all have been given.
    pub fn next_solution(&mut self) -> Option<&[Step]> {
        let Self { table, start, steps, has_begun } = self;
        let kept = if *has_begun { turn_last_choice(*table, start, steps)? } else { 0 };
        *has_begun = true;
        let (kept, rest) = steps.split_at_mut_checked(kept)?;
        for (slot, step) in rest.iter_mut().zip(table.route(*end_of(start, kept)).ok()?) {
            *slot = step;
        }
        Some(steps)
    }
}

/// Lends each loop-free solution in turn. See [`Table::loop_free_solutions`].
#[cfg(feature = "alloc")]
pub type LoopFreeSolutions<'a> = LoopFree<'a, Table>;
