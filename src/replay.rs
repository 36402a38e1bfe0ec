//! Replaying someone's crossings to a verdict, with no allocator.

use crate::error::QueryError;
use crate::model::{Crossing, Foul, State};
use crate::table::Table;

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
        let rules = self.rules();
        if !rules.contains(from) {
            return Err(QueryError::NoSuchState);
        }
        if let Some(foul) = rules.outnumbered(from) {
            return Ok(Verdict::UnsafeStart(foul));
        }
        let (mut before, mut verdict) = (from, Verdict::Optimal);
        for (step, crossing) in (1..=usize::MAX).zip(crossings) {
            if self.goal().is_met_by(before) {
                return Ok(Verdict::PastTheGoal { step, before });
            }
            let after = match rules.apply(before, crossing) {
                Ok(after) => after,
                Err(foul) => return Ok(Verdict::Illegal { step, before, foul }),
            };
            if verdict == Verdict::Optimal
                && self.distance(after).ok() >= self.distance(before).ok()
            {
                verdict = Verdict::Valid { step, before };
            }
            before = after;
        }
        Ok(if self.goal().is_met_by(before) {
            verdict
        } else {
            Verdict::Incomplete { end: before }
        })
    }
}
