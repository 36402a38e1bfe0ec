//! Jealous husbands, by name, with no search.
//!
//! No wife may be with another husband unless hers is there, ashore or afloat. So either
//! the husbands are all on one bank, or every wife is with hers. Counting heads then gives
//! a safe state of missionaries (husbands) and cannibals (wives) with a safe boat, and each
//! crossing there has named ones here: choose the wives freely, and the husbands follow.
//! The distances are therefore those of the head counts.
//!
//! Of `n` couples, husbands are the kinds `0..n` and their wives `n..2 * n`.
//!
//! ```
//! use rivercross::couples::Table;
//! use rivercross::puzzle::Puzzle;
//!
//! let couples = Table::new(1_000, 4)?;
//! assert_eq!(couples.distance(&couples.start()), Ok(1_997));
//! # Ok::<(), rivercross::TableError>(())
//! ```

mod people;
mod state;
mod subsets;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::error::{QueryError, TableError, Unsolvable};
use crate::missionaries::{self, Goal, Rules};
use crate::puzzle::{self, Foul, Place, Puzzle, Side, Step, StepOf, sealed::Sealed};
use people::People;
pub use state::{Crossing, State};
use subsets::subsets;

/// The answers for getting some couples across, from every state.
#[derive(Clone, Debug)]
pub struct Table {
    heads: missionaries::Table,
}

impl Table {
    /// The table for this many couples and a boat with this many seats.
    ///
    /// # Errors
    ///
    /// Those of [`crate::Table::new`] for the head counts.
    pub fn new(pairs: u32, seats: u32) -> Result<Self, TableError> {
        let rules = Rules::new(pairs, pairs).with_seats(seats).with_safe_boat(true);
        Ok(Self { heads: missionaries::Table::new(rules, Goal::Across)? })
    }

    /// The table of head counts that this one reads.
    #[must_use]
    pub const fn heads(&self) -> &missionaries::Table {
        &self.heads
    }

    /// The state with the boat at `boat`, and on the left bank each kind for which
    /// `is_on_left` holds.
    pub fn state(&self, boat: Side, is_on_left: impl Fn(usize) -> bool) -> State {
        let mut state = State { boat_is_left: boat == Side::Left, ..self.start() };
        for kind in 0..self.kinds() {
            state.put(kind, is_on_left(kind));
        }
        state
    }

    fn pairs(&self) -> usize {
        self.heads.rules().missionaries() as usize
    }

    fn is_safe_afloat(&self, load: &[(usize, u32)]) -> bool {
        let (husbands, wives) =
            load.split_at(load.partition_point(|&(kind, _)| kind < self.pairs()));
        let has_hers =
            |&(wife, _): &(usize, u32)| husbands.binary_search(&(wife - self.pairs(), 1)).is_ok();
        husbands.is_empty() || wives.iter().all(has_hers)
    }
}

impl Sealed for Table {}

impl Puzzle for Table {
    type State = State;
    type Crossing = Crossing;

    fn kinds(&self) -> usize {
        2 * self.pairs()
    }

    fn start(&self) -> State {
        let everyone = People::none(self.pairs()).others();
        State { husbands: everyone.clone(), wives: everyone, boat_is_left: true }
    }

    fn people(&self, state: &State, place: Place, kind: usize) -> u32 {
        u32::from(place != Place::Island && state.is_on_left(kind) == Some(place == Place::Left))
    }

    fn boats(&self, state: &State, place: Place) -> u32 {
        u32::from(place == state.boat().into())
    }

    fn crossing(&self, load: &[(usize, u32)], to: Place) -> Result<Crossing, Foul> {
        let mut counts: BTreeMap<usize, u32> = BTreeMap::new();
        for &(kind, count) in load {
            if kind >= self.kinds() {
                return Err(Foul::UnknownPerson);
            }
            let total = counts.entry(kind).or_default();
            *total = total.saturating_add(count);
        }
        Ok(Crossing { load: counts.into_iter().filter(|&(_, count)| count > 0).collect(), to })
    }

    fn load(&self, crossing: &Crossing) -> impl Iterator<Item = (usize, u32)> {
        crossing.load.iter().copied()
    }

    fn landing(&self, crossing: &Crossing) -> Place {
        crossing.to
    }

    fn danger(&self, state: &State) -> Option<Foul> {
        if state.husbands.len() != self.pairs() {
            return Some(Foul::NoSuchState);
        }
        let is_unsafe = |[husbands, wives]: [People; 2]| {
            !husbands.is_empty() && !wives.without(&husbands).is_empty()
        };
        let side =
            [Side::Left, Side::Right].into_iter().find(|&side| is_unsafe(state.bank(side)))?;
        Some(Foul::unsafe_at(side.into()))
    }

    fn land(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        let Crossing { load, to } = crossing;
        let from = Place::from(state.boat());
        let heads: u64 = load.iter().map(|&(_, count)| u64::from(count)).sum();
        if state.husbands.len() != self.pairs() {
            Err(Foul::NoSuchState)
        } else if from == *to {
            Err(Foul::NoBoat)
        } else if *to == Place::Island {
            Err(Foul::NoSuchTrip)
        } else if heads == 0 {
            Err(Foul::EmptyBoat)
        } else if heads > self.heads.rules().seats().into() {
            Err(Foul::Overloaded)
        } else if load.iter().any(|&(kind, count)| count > self.people(state, from, kind)) {
            Err(Foul::NotEnoughPeople)
        } else {
            Ok(state.moved(crossing))
        }
    }

    fn apply(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        let after = self.land(state, crossing)?;
        if !self.is_safe_afloat(&crossing.load) {
            return Err(Foul::UnsafeInBoat);
        }
        self.danger(&after).map_or(Ok(after), Err)
    }

    fn possible_crossings(&self, state: &State) -> impl Iterator<Item = Crossing> {
        let waiting: Vec<usize> = state.runs(state.boat().into()).flatten().collect();
        let most = waiting.len().min(self.heads.rules().seats() as usize);
        subsets(waiting, (1..=most).collect()).map(|kinds| state.crossing(kinds))
    }

    fn legal_steps(&self, state: &State) -> impl Iterator<Item = StepOf<Self>> {
        // Head counts say nothing of an unsafe state, so its loads are tried one by one.
        let is_safe = self.danger(state).is_none();
        let by_heads = is_safe.then(|| state.named(self.heads.rules().legal_steps(state.heads())));
        let tried = (!is_safe).then(|| self.possible_crossings(state)).into_iter().flatten();
        by_heads.into_iter().flatten().chain(tried.filter_map(|crossing| {
            let after = self.apply(state, &crossing).ok()?;
            Some(Step::new(crossing, after))
        }))
    }

    fn is_goal(&self, state: &State) -> bool {
        state.husbands.is_empty() && state.wives.is_empty()
    }

    fn distance(&self, from: &State) -> Result<u32, QueryError> {
        match self.danger(from) {
            None => self.heads.distance(from.heads()),
            Some(Foul::NoSuchState) => Err(QueryError::NoSuchState),
            Some(_) => Err(QueryError::NoSolution(Unsolvable::UnsafeStart)),
        }
    }

    fn best_steps(&self, from: &State) -> impl Iterator<Item = StepOf<Self>> {
        let is_safe = self.danger(from).is_none();
        from.named(self.heads.best_steps(from.heads()).take_while(move |_| is_safe))
    }

    fn route(&self, from: &State) -> impl Iterator<Item = StepOf<Self>> {
        let is_safe = self.danger(from).is_none();
        puzzle::follow(from, move |state| {
            let heads =
                self.heads.next_step(state.heads()).ok().flatten().filter(|_| is_safe)?.crossing;
            let [_, wives] = state.bank(state.boat());
            let first: Vec<usize> = wives.iter().take(heads.cannibals as usize).collect();
            Some(state.step(&first, state.escort(heads)))
        })
    }
}
