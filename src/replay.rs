//! The general replay, for missionaries and cannibals, as one verdict.

use crate::error::QueryError;
use crate::model::{Crossing, Foul, State};
use crate::puzzle::{Ending, Replay};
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
}
