//! The queries that every table answers, however it was made.

mod repeats;
mod route;

use core::fmt;

use crate::error::{QueryError, TableError, Unsolvable};
use crate::formula::Formula;
use crate::grid::{Cells, Grid};
use crate::model::encoding::Layout;
use crate::model::{Goal, Rules, State, Step};
use crate::routes::Routes;
#[cfg(feature = "alloc")]
use crate::search::Distances;
pub use route::Route;

/// The answers for one puzzle and one goal, from every state.
///
/// Get one from [`CLASSIC`](crate::CLASSIC), [`Table::classic`], [`Table::plain`], or
/// the constructors that features add. Finding a table takes one hash probe at most,
/// or one search; a query then takes neither, and never allocates or panics.
///
/// ```
/// use rivercross::{QueryError, State, Table, Unsolvable};
///
/// let table = Table::classic(State::new(1, 1, 0).into())?;
/// assert_eq!(table.distance(State::new(3, 3, 1)), Ok(5));
/// assert_eq!(table.next_step(State::new(1, 1, 0)), Ok(None)); // already there
/// assert_eq!(table.distance(State::new(4, 4, 1)), Err(QueryError::NoSuchState));
/// assert_eq!(
///     table.distance(State::new(1, 3, 1)),
///     Err(QueryError::NoSolution(Unsolvable::UnsafeStart)),
/// );
/// # Ok::<(), rivercross::TableError>(())
/// ```
#[derive(Clone)]
pub struct Table {
    rules: Rules,
    goal: Goal,
    storage: Storage,
}

#[derive(Clone)]
enum Storage {
    Baked(Grid),
    Routes(Routes),
    Formula(Formula),
    #[cfg(feature = "alloc")]
    Computed(Distances),
}

// The queries are always inlined so that a `static` table's rules fold into constants.
impl Table {
    /// For generated code only; not part of the public API.
    #[doc(hidden)]
    #[inline(always)]
    #[must_use]
    pub const fn from_baked(
        rules: Rules,
        goal: Goal,
        reachable: &'static [u8],
        cells: Cells,
    ) -> Self {
        let grid = Grid { layout: Layout::of(rules), reachable, cells };
        Self { rules, goal, storage: Storage::Baked(grid) }
    }

    /// The table of a *plain* puzzle: one boat, no margin, and everyone to get across.
    ///
    /// It is a formula, so it takes no search, no allocator and no baked data, and a
    /// query takes the same time for 500,000,000 of each kind as for three.
    ///
    /// # Errors
    ///
    /// The rules make no puzzle, one that is not plain, or one with more people than that.
    ///
    /// ```
    /// use rivercross::{Rules, Table};
    ///
    /// let rules = Rules::new(500_000_000, 500_000_000).with_seats(4);
    /// assert_eq!(Table::plain(rules)?.distance(rules.start()), Ok(999_999_997));
    /// # Ok::<(), rivercross::TableError>(())
    /// ```
    #[inline(always)]
    pub const fn plain(rules: Rules) -> Result<Self, TableError> {
        match Formula::new(rules) {
            Ok(formula) => {
                Ok(Self { rules, goal: Goal::Across, storage: Storage::Formula(formula) })
            }
            Err(error) => Err(error),
        }
    }

    #[inline(always)]
    pub(crate) const fn from_routes(goal: Goal, routes: Routes) -> Self {
        Self { rules: Rules::CLASSIC, goal, storage: Storage::Routes(routes) }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn from_search(rules: Rules, goal: Goal, distances: Distances) -> Self {
        Self { rules, goal, storage: Storage::Computed(distances) }
    }

    /// The puzzle that this table answers.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where its routes end.
    #[must_use]
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether the answers were worked out at compile time.
    #[must_use]
    pub const fn is_baked(&self) -> bool {
        matches!(self.storage, Storage::Baked(_) | Storage::Routes(_))
    }

    /// Whether the goal can be reached from `from`.
    #[must_use]
    #[inline(always)]
    pub fn is_solvable(&self, from: State) -> bool {
        self.lookup(from).is_some()
    }

    /// The fewest crossings from `from` to the goal.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    #[inline(always)]
    pub fn distance(&self, from: State) -> Result<u32, QueryError> {
        match self.lookup(from) {
            Some(distance) => Ok(distance),
            None => Err(self.diagnose(from)),
        }
    }

    /// The best crossing from `from`, or `None` at the goal.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    #[inline(always)]
    pub fn next_step(&self, from: State) -> Result<Option<Step>, QueryError> {
        Ok(self.route(from)?.next())
    }

    /// The first shortest solution in [tie order](Rules::legal_steps), a step at a time.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    #[inline(always)]
    pub fn route(&self, from: State) -> Result<Route<'_>, QueryError> {
        Ok(Route::new(self, from, self.distance(from)?))
    }

    /// Every step from `from` that begins a shortest solution, in tie order.
    /// There are none at the goal, or where it is out of reach.
    pub fn best_steps(&self, from: State) -> impl Iterator<Item = Step> {
        let closer = self.lookup(from).and_then(|distance| distance.checked_sub(1));
        // A formula's boat can have too many loads to try.
        let (worked_out, tried) = match &self.storage {
            Storage::Formula(formula) => {
                (closer.map(|closer| formula.best_steps(from, closer)), None)
            }
            _ => (None, closer.map(|_| self.rules.legal_steps(from))),
        };
        let tried =
            tried.into_iter().flatten().filter(move |step| self.lookup(step.state) == closer);
        worked_out.into_iter().flatten().chain(tried)
    }

    #[inline(always)]
    fn lookup(&self, state: State) -> Option<u32> {
        match &self.storage {
            Storage::Baked(grid) => {
                let packed = grid.layout.pack(state);
                if !self.rules.contains(state) || !grid.is_reachable(packed) {
                    return None;
                }
                Some(grid.cell(packed)?.distance)
            }
            Storage::Routes(routes) => Some(routes.get(state)?.len() as u32),
            Storage::Formula(formula) => formula.get(state),
            #[cfg(feature = "alloc")]
            Storage::Computed(distances) => distances.get(state),
        }
    }

    /// Why a state has no distance.
    #[inline(always)]
    fn diagnose(&self, from: State) -> QueryError {
        if !self.rules.contains(from) {
            QueryError::NoSuchState
        } else if !self.rules.is_safe(from) {
            QueryError::NoSolution(Unsolvable::UnsafeStart)
        } else if !self.rules.is_safe(self.goal.example()) {
            QueryError::NoSolution(Unsolvable::UnsafeGoal)
        } else {
            QueryError::NoSolution(Unsolvable::NoRoute)
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("rules", &self.rules)
            .field("goal", &self.goal)
            .finish_non_exhaustive()
    }
}
