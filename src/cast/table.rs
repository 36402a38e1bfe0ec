//! A solved cast, baked or searched.

use core::fmt;

use super::moves::Crossing;
use super::rules::{Cast, MAX_KINDS, Site};
#[cfg(feature = "alloc")]
use super::search::Distances;
use super::state::State;
#[cfg(feature = "alloc")]
use crate::error::TableError;
use crate::error::{QueryError, Unsolvable};
use crate::puzzle::{self, Foul, Place, Puzzle, Step, StepOf, sealed::Sealed};

/// From each packed state that can reach the goal, to its distance and its packed next state.
type Map = phf::Map<u32, (u32, u32)>;

/// The answers for one cast and one goal, from every state. See [`Puzzle`] for the queries,
/// which never allocate.
#[derive(Clone)]
pub struct Table {
    cast: Cast,
    /// `None` is each kind at its own goal, wherever the boat is.
    goal: Option<State>,
    has_safe_goal: bool,
    storage: Storage,
}

#[derive(Clone)]
enum Storage {
    Baked(&'static Map),
    #[cfg(feature = "alloc")]
    Searched(Distances),
}

impl Table {
    /// For generated code only; not part of the public API.
    #[doc(hidden)]
    #[must_use]
    pub const fn from_baked(cast: Cast, map: &'static Map) -> Self {
        Self { cast, goal: None, has_safe_goal: !map.is_empty(), storage: Storage::Baked(map) }
    }

    /// Searches for the way to `goal`, or with `None` for the way to get each kind to its own.
    /// During a long search, `progress` is called with the share that is done, from 0 to 1;
    /// it ends short of 1 if states are unsafe or out of reach.
    ///
    /// # Errors
    ///
    /// Those of [`Cast::search_cost`], or the goal is not a state of this cast.
    #[cfg(feature = "alloc")]
    pub fn search(
        cast: Cast,
        goal: Option<State>,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, TableError> {
        let distances = Distances::search(&cast, goal, &mut progress)?;
        let has_safe_goal = distances.0.contains(&0);
        Ok(Self { cast, goal, has_safe_goal, storage: Storage::Searched(distances) })
    }

    /// The puzzle that this table answers.
    #[must_use]
    pub const fn cast(&self) -> &Cast {
        &self.cast
    }

    /// Whether the table was made at compile time.
    #[must_use]
    pub const fn is_baked(&self) -> bool {
        matches!(self.storage, Storage::Baked(_))
    }

    fn lookup(&self, state: State) -> Option<u32> {
        match &self.storage {
            Storage::Baked(map) => map.get(&state.0).map(|&(distance, _)| distance),
            #[cfg(feature = "alloc")]
            Storage::Searched(distances) => distances.get(&self.cast, state),
        }
    }
}

impl Sealed for Table {}

impl Puzzle for Table {
    type State = State;
    type Crossing = Crossing;

    fn kinds(&self) -> usize {
        self.cast.kinds().len()
    }

    fn start(&self) -> State {
        self.cast.start()
    }

    fn people(&self, state: &State, place: Place, kind: usize) -> u32 {
        let count = self.cast.groups(*state).and_then(|all| all[place as usize].get(kind).copied());
        count.unwrap_or(0)
    }

    fn boats(&self, state: &State, place: Place) -> u32 {
        u32::from(state.boat() == place)
    }

    fn crossing(&self, load: &[(usize, u32)], to: Place) -> Result<Crossing, Foul> {
        Ok(Crossing { load: puzzle::tally(load, self.kinds())?, to })
    }

    fn load(&self, crossing: &Crossing) -> impl Iterator<Item = (usize, u32)> {
        puzzle::present(crossing.load)
    }

    fn landing(&self, crossing: &Crossing) -> Place {
        crossing.to
    }

    fn time(&self, crossing: &Crossing) -> u32 {
        self.cast.time(&crossing.load)
    }

    fn danger(&self, state: &State) -> Option<Foul> {
        self.cast.danger(*state)
    }

    fn land(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        let (cast, Crossing { load, to }, from) = (&self.cast, crossing, state.boat());
        let waiting = cast.groups(*state).ok_or(Foul::NoSuchState)?[from as usize];
        let sizes = cast.aboard(load).map(|(kind, count)| u64::from(kind.size) * u64::from(count));
        if from == *to {
            Err(Foul::NoBoat)
        } else if !cast.joins(from, *to) {
            Err(Foul::NoSuchTrip)
        } else if *load == [0; MAX_KINDS] {
            Err(Foul::EmptyBoat)
        } else if sizes.fold(0, u64::saturating_add) > cast.seats.into() {
            Err(Foul::Overloaded)
        } else if load.iter().zip(waiting).any(|(&aboard, waiting)| aboard > waiting) {
            Err(Foul::NotEnoughPeople)
        } else if !cast.has_rower(load) {
            Err(Foul::NoRower)
        } else {
            Ok(state.moved(cast.pack(load), *to))
        }
    }

    fn apply(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        let after = self.land(state, crossing)?;
        if !self.cast.is_safe(Site::Boat, &crossing.load) {
            return Err(Foul::UnsafeInBoat);
        }
        self.danger(&after).map_or(Ok(after), Err)
    }

    fn possible_crossings(&self, state: &State) -> impl Iterator<Item = Crossing> {
        self.cast.possible_crossings(*state)
    }

    fn legal_steps(&self, state: &State) -> impl Iterator<Item = StepOf<Self>> {
        self.possible_crossings(state)
            .filter_map(|crossing| Some(Step::new(crossing, self.apply(state, &crossing).ok()?)))
    }

    fn is_goal(&self, state: &State) -> bool {
        if let Some(goal) = self.goal {
            return goal == *state;
        }
        let Some(groups) = self.cast.groups(*state) else { return false };
        self.cast.kinds().iter().enumerate().all(|(index, kind)| {
            kind.goal.is_none_or(|goal| groups[goal as usize].get(index) == Some(&kind.count))
        })
    }

    fn distance(&self, from: &State) -> Result<u32, QueryError> {
        self.lookup(*from).ok_or_else(|| match self.danger(from) {
            Some(Foul::NoSuchState) => QueryError::NoSuchState,
            Some(_) => QueryError::NoSolution(Unsolvable::UnsafeStart),
            None if self.has_safe_goal => QueryError::NoSolution(Unsolvable::NoRoute),
            None => QueryError::NoSolution(Unsolvable::UnsafeGoal),
        })
    }

    fn best_steps(&self, from: &State) -> impl Iterator<Item = StepOf<Self>> {
        self.cast.best_steps(*from, |state| self.lookup(state))
    }

    fn route(&self, from: &State) -> impl Iterator<Item = StepOf<Self>> {
        puzzle::follow(from, |&from| match &self.storage {
            Storage::Baked(map) => {
                let next = State(map.get(&from.0).filter(|&&(distance, _)| distance > 0)?.1);
                // The left bank or the island changed by the load, and neither by more.
                let ([a, b], [c, d]) = (self.cast.split(from), self.cast.split(next));
                let load = self.cast.unpack(a.abs_diff(c).max(b.abs_diff(d)));
                Some(Step::new(Crossing { load, to: next.boat() }, next))
            }
            #[cfg(feature = "alloc")]
            Storage::Searched(_) => self.best_steps(&from).next(),
        })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cast, goal, .. } = self;
        f.debug_struct("Table").field("cast", cast).field("goal", goal).finish_non_exhaustive()
    }
}
