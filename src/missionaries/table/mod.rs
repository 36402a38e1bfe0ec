//! The ways to make a table, and the queries that every table answers.

mod built_in;
mod route;
mod solutions;

use core::fmt;

use super::baked::{Cells, Grid, Layout, Routes};
use super::formula::Formula;
#[cfg(feature = "alloc")]
use super::search::{self, Distances};
use super::{Crossing, Goal, Rules, State, Step};
use crate::error::{QueryError, TableError, Unsolvable};
use crate::puzzle::{self, Foul, Place, Puzzle, sealed::Sealed};
pub use built_in::CLASSIC;
pub use route::Route;
#[cfg(feature = "alloc")]
pub use solutions::LoopFreeSolutions;
pub use solutions::{ShortestSolutions, Verdict};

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
    Grid(Grid),
    Routes(Routes),
    Formula(Formula),
    #[cfg(feature = "alloc")]
    Searched(Distances),
}

// A table for any puzzle: baked, by formula, or else searched for.
#[cfg(feature = "alloc")]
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
        let distances = Distances::search(rules, goal, &mut progress)?;
        Ok(Self { rules, goal, storage: Storage::Searched(distances) })
    }

    /// As [`Table::new`], but always by searching, so that no baked data is linked.
    ///
    /// # Errors
    ///
    /// Those of [`Table::new`].
    pub fn search(rules: Rules, goal: Goal) -> Result<Self, TableError> {
        let distances = Distances::search(rules, goal, &mut |_| ())?;
        Ok(Self { rules, goal, storage: Storage::Searched(distances) })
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
        Self { rules, goal, storage: Storage::Grid(grid) }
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
    const fn from_routes(goal: Goal, routes: Routes) -> Self {
        Self { rules: Rules::CLASSIC, goal, storage: Storage::Routes(routes) }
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
        matches!(self.storage, Storage::Grid(_) | Storage::Routes(_))
    }

    /// Whether the goal can be reached from `from`.
    #[must_use]
    #[inline(always)]
    pub fn is_solvable(&self, from: State) -> bool {
        self.distance(from).is_ok()
    }

    /// The fewest crossings from `from` to the goal.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    #[inline(always)]
    pub fn distance(&self, from: State) -> Result<u32, QueryError> {
        Ok(self.route(from)?.remaining())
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
        match Route::new(self, from) {
            Some(route) => Ok(route),
            None => Err(self.diagnose(from)),
        }
    }

    /// Every step from `from` that begins a shortest solution, in tie order.
    /// There are none at the goal, or where it is out of reach.
    pub fn best_steps(&self, from: State) -> impl Iterator<Item = Step> {
        let closer = self.distance(from).ok().and_then(|distance| distance.checked_sub(1));
        // A formula's boat can have too many loads to try.
        let (worked_out, tried) = match &self.storage {
            Storage::Formula(formula) => {
                (closer.map(|closer| formula.best_steps(from, closer)), None)
            }
            _ => (None, closer.map(|_| self.rules.legal_steps(from))),
        };
        let tried = tried
            .into_iter()
            .flatten()
            .filter(move |step| self.distance(step.state).ok() == closer);
        worked_out.into_iter().flatten().chain(tried)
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

impl Sealed for Table {}

/// Missionaries are kind 0, and cannibals kind 1.
// The table's own methods do the work, so a program that calls them pays nothing for the trait.
impl Puzzle for Table {
    type State = State;
    type Crossing = Crossing;

    fn kinds(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        self.rules().start()
    }

    fn people(&self, state: &State, place: Place, kind: usize) -> u32 {
        match (place.side().map(|side| self.rules().bank(*state, side)), kind) {
            (Some(bank), 0) => bank.missionaries,
            (Some(bank), 1) => bank.cannibals,
            _ => 0,
        }
    }

    fn boats(&self, state: &State, place: Place) -> u32 {
        place.side().map_or(0, |side| self.rules().bank(*state, side).boats)
    }

    fn crossing(&self, load: &[(usize, u32)], to: Place) -> Result<Crossing, Foul> {
        let [missionaries, cannibals] = puzzle::tally(load, 2)?;
        Ok(Crossing::new(missionaries, cannibals, to.side().ok_or(Foul::NoSuchTrip)?))
    }

    fn load(&self, crossing: &Crossing) -> impl Iterator<Item = (usize, u32)> {
        puzzle::present([crossing.missionaries, crossing.cannibals])
    }

    fn landing(&self, crossing: &Crossing) -> Place {
        crossing.to.into()
    }

    fn danger(&self, state: &State) -> Option<Foul> {
        let rules = self.rules();
        if rules.contains(*state) { rules.outnumbered(*state) } else { Some(Foul::NoSuchState) }
    }

    fn land(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        self.rules().land(*state, *crossing)
    }

    fn apply(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        self.rules().apply(*state, *crossing)
    }

    fn possible_crossings(&self, state: &State) -> impl Iterator<Item = Crossing> {
        self.rules().possible_crossings(*state)
    }

    fn legal_steps(&self, state: &State) -> impl Iterator<Item = Step> {
        self.rules().legal_steps(*state)
    }

    fn is_goal(&self, state: &State) -> bool {
        self.goal().is_met_by(*state)
    }

    fn distance(&self, from: &State) -> Result<u32, QueryError> {
        self.distance(*from)
    }

    fn best_steps(&self, from: &State) -> impl Iterator<Item = Step> {
        self.best_steps(*from)
    }

    fn route(&self, from: &State) -> impl Iterator<Item = Step> {
        self.route(*from).into_iter().flatten()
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
