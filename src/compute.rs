//! A table for any puzzle: baked, by formula, or else searched for.

use crate::error::TableError;
use crate::model::{Goal, Rules};
use crate::search::{self, Distances};
use crate::table::Table;

impl Table {
    /// The table for any puzzle: a baked one if there is one, else that of
    /// [`Table::plain`], else a search's. The answers are the same either way.
    ///
    /// # Errors
    ///
    /// The rules or the goal make no puzzle, or one past a limit. That is found
    /// before anything is allocated.
    ///
    /// ```
    /// use rivercross::{Goal, Rules, Table};
    ///
    /// let rules = Rules::new(100, 100).with_seats(4);
    /// assert_eq!(Table::new(rules, Goal::Across)?.distance(rules.start()), Ok(197));
    /// # Ok::<(), rivercross::TableError>(())
    /// ```
    pub fn new(rules: Rules, goal: Goal) -> Result<Self, TableError> {
        Self::new_with_progress(rules, goal, |_| ())
    }

    /// As [`Table::new`], calling `progress` during a long search with the share
    /// that is done, from 0 to 1. A search ends short of 1 if states are out of reach.
    ///
    /// # Errors
    ///
    /// Those of [`Table::new`].
    pub fn new_with_progress(
        rules: Rules,
        goal: Goal,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, TableError> {
        if rules == Rules::CLASSIC {
            return Self::classic(goal);
        }
        if goal == Goal::Across {
            #[cfg(feature = "catalogue")]
            if let Ok(table) = Self::catalogue(rules) {
                return Ok(table);
            }
            if let Ok(table) = Self::plain(rules) {
                return Ok(table);
            }
        }
        Ok(Self::from_search(rules, goal, Distances::search(rules, goal, &mut progress)?))
    }

    /// As [`Table::new`], but always by searching, so that no baked data is linked.
    ///
    /// # Errors
    ///
    /// Those of [`Table::new`].
    pub fn search(rules: Rules, goal: Goal) -> Result<Self, TableError> {
        Ok(Self::from_search(rules, goal, Distances::search(rules, goal, &mut |_| ())?))
    }

    /// What a search would cost, without making it: the safe states times the
    /// loads that a boat can take. Its time is at worst in proportion.
    ///
    /// # Errors
    ///
    /// The rules make no puzzle, or one past a limit.
    pub fn search_cost(rules: Rules) -> Result<u64, TableError> {
        search::cost(rules)
    }
}
