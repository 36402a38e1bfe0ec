//! Every shortest solution, with no allocator.

use super::{after, end_of};
use crate::error::QueryError;
use crate::model::{State, Step};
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
        let kept = if self.has_begun { self.turn_last_choice()? } else { 0 };
        self.has_begun = true;
        let (kept, rest) = self.steps.split_at_mut_checked(kept)?;
        for (slot, step) in rest.iter_mut().zip(self.table.route(end_of(self.start, kept)).ok()?) {
            *slot = step;
        }
        Some(self.steps)
    }

    /// As an odometer does, moves on the last step that has another choice left.
    /// Returns how many steps stand, that one included.
    fn turn_last_choice(&mut self) -> Option<usize> {
        let mut steps = &mut *self.steps;
        loop {
            let (last, before) = steps.split_last_mut()?;
            let choices = self.table.best_steps(end_of(self.start, before));
            if let Some(other) = after(*last, choices).next() {
                *last = other;
                return Some(before.len() + 1);
            }
            steps = before;
        }
    }
}
