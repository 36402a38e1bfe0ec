//! The general lists of solutions, for missionaries and cannibals.

use crate::error::QueryError;
use crate::model::{State, Step};
#[cfg(feature = "alloc")]
use crate::puzzle::LoopFree;
use crate::puzzle::{end_of, shortest::turn_last_choice};
use crate::table::Table;

impl Table {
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

#[cfg(feature = "alloc")]
impl Table {
    /// Every solution from `from` that repeats no state, in
    /// [tie order](crate::Rules::legal_steps).
    ///
    /// # Errors
    ///
    /// There is no such state or no solution, or the puzzle is too large to search.
    pub fn loop_free_solutions(&self, from: State) -> Result<LoopFreeSolutions<'_>, QueryError> {
        Self::search_cost(self.rules()).map_err(QueryError::TooLarge)?;
        LoopFree::new(self, from)
    }
}

/// Lends each loop-free solution in turn. See [`Table::loop_free_solutions`].
#[cfg(feature = "alloc")]
pub type LoopFreeSolutions<'a> = LoopFree<'a, Table>;
