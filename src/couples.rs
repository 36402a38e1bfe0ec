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

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

use bitvec::prelude::*;

use crate::error::{QueryError, TableError, Unsolvable};
use crate::missionaries::{self, Goal, Rules};
use crate::puzzle::{self, Foul, Place, Puzzle, Side, Step, StepOf, sealed::Sealed};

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
        let mut state = State { boat, ..self.start() };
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
        let mut all: BitVec = BitVec::repeat(true, self.pairs());
        all.set_uninitialized(false);
        let all = all.into_vec();
        State { on_left: [all.clone(), all], pairs: self.pairs(), boat: Side::Left }
    }

    fn people(&self, state: &State, place: Place, kind: usize) -> u32 {
        let is_on_left =
            || state.on_left[kind / state.pairs].view_bits::<Lsb0>()[kind % state.pairs];
        let exists = kind < 2 * state.pairs && place != Place::Island;
        u32::from(exists && is_on_left() == (place == Place::Left))
    }

    fn boats(&self, state: &State, place: Place) -> u32 {
        u32::from(place == state.boat.into())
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
        if state.pairs != self.pairs() {
            return Some(Foul::NoSuchState);
        }
        let side = [Side::Left, Side::Right].into_iter().find(|&side| !state.is_safe_on(side))?;
        Some(Foul::unsafe_at(side.into()))
    }

    fn land(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        let Crossing { load, to } = crossing;
        let from = Place::from(state.boat);
        let heads: u64 = load.iter().map(|&(_, count)| u64::from(count)).sum();
        if state.pairs != self.pairs() {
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
        let waiting: Vec<usize> = state.runs(state.boat.into()).flatten().collect();
        let most = waiting.len().min(self.heads.rules().seats() as usize);
        subsets(waiting, (1..=most).collect()).map(|kinds| state.crossing(kinds))
    }

    fn legal_steps(&self, state: &State) -> impl Iterator<Item = StepOf<Self>> {
        // Head counts say nothing of an unsafe state, so its loads are tried one by one.
        let is_safe = self.danger(state).is_none();
        let by_heads =
            is_safe.then(|| state.named(self.heads.rules().legal_steps(state.heads()), usize::MAX));
        let tried = (!is_safe).then(|| self.possible_crossings(state)).into_iter().flatten();
        by_heads.into_iter().flatten().chain(tried.filter_map(|crossing| {
            let after = self.apply(state, &crossing).ok()?;
            Some(Step::new(crossing, after))
        }))
    }

    fn is_goal(&self, state: &State) -> bool {
        Goal::Across.is_met_by(state.heads())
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
        from.named(self.heads.best_steps(from.heads()).take_while(move |_| is_safe), usize::MAX)
    }

    fn route(&self, from: &State) -> impl Iterator<Item = StepOf<Self>> {
        let is_safe = self.danger(from).is_none();
        puzzle::follow(from, move |state| {
            let heads = self.heads.next_step(state.heads()).ok()?.filter(|_| is_safe)?;
            state.named(iter::once(heads), heads.crossing.cannibals as usize).next()
        })
    }
}

/// Who is on the left bank, and where the boat is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The husbands and the wives, a bit for each couple. A `BitVec` would compare bit by bit.
    on_left: [Vec<usize>; 2],
    pairs: usize,
    boat: Side,
}

/// Some people by name, and where they land.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    /// In order. A count above 1 is a name given twice.
    load: Vec<(usize, u32)>,
    to: Place,
}

/// The husbands that go with a choice of wives. In tie order, the earlier comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Escort {
    AllHusbands,
    /// Their own, and those whose wives are already across.
    TheirOwn,
    Nobody,
}

impl State {
    /// The kinds that are in a place, as runs of neighbours. No run mixes husbands and wives.
    pub fn runs(&self, place: Place) -> impl Iterator<Item = Range<usize>> + use<> {
        let bank = place.side().map(|side| self.bank(side)).into_iter().flatten();
        bank.zip([0, self.pairs]).flat_map(|(people, first)| {
            let mut end = 0;
            iter::from_fn(move || {
                let start = end + people[end..].first_one()?;
                end = start + people[start..].leading_ones();
                Some(first + start..first + end)
            })
        })
    }

    /// The husbands and the wives on a bank.
    fn bank(&self, side: Side) -> [BitVec; 2] {
        self.on_left.clone().map(|words| {
            let mut on_left = BitVec::from_vec(words);
            on_left.truncate(self.pairs);
            if side == Side::Left { on_left } else { !on_left }
        })
    }

    /// Whether no wife on a bank is with other husbands and without her own.
    fn is_safe_on(&self, side: Side) -> bool {
        let [husbands, wives] = self.bank(side);
        husbands.first_one().is_none() || without(wives, &husbands).first_one().is_none()
    }

    /// The husbands, wives and boats on the left bank, as missionaries, cannibals and boats.
    #[must_use]
    pub fn heads(&self) -> missionaries::State {
        let count = |words: &[usize]| words.iter().map(|word| word.count_ones()).sum();
        let [husbands, wives] = &self.on_left;
        missionaries::State::new(count(husbands), count(wives), (self.boat == Side::Left).into())
    }

    fn put(&mut self, kind: usize, is_on_left: bool) {
        self.on_left[kind / self.pairs].view_bits_mut::<Lsb0>().set(kind % self.pairs, is_on_left);
    }

    /// The state after a crossing that is known to be possible.
    fn moved(&self, crossing: &Crossing) -> Self {
        let mut after = Self { boat: self.boat.opposite(), ..self.clone() };
        for &(kind, _) in &crossing.load {
            after.put(kind, after.boat == Side::Left);
        }
        after
    }

    fn crossing(&self, kinds: Vec<usize>) -> Crossing {
        let load = kinds.into_iter().map(|kind| (kind, 1)).collect();
        Crossing { load, to: self.boat.opposite().into() }
    }

    /// Every named step with one of these head counts, in tie order. The state must be safe.
    /// Wives are chosen from the first `among` who are waiting.
    fn named(
        &self,
        heads: impl Iterator<Item = missionaries::Step>,
        among: usize,
    ) -> impl Iterator<Item = Step<Crossing, Self>> {
        let [husbands, wives] = self.bank(self.boat);
        let waiting = husbands.count_ones();
        // For each escort, the numbers of wives that it goes with.
        let mut escorts: BTreeMap<Escort, BTreeSet<usize>> = BTreeMap::new();
        for Step { crossing, .. } in heads {
            let escort = match crossing.missionaries as usize {
                0 => Escort::Nobody,
                aboard if aboard == waiting => Escort::AllHusbands,
                _ => Escort::TheirOwn,
            };
            escorts.entry(escort).or_default().insert(crossing.cannibals as usize);
        }
        escorts.into_iter().flat_map(move |(escort, sizes)| {
            // Those who go whichever wives are chosen.
            let certain: Vec<usize> = match escort {
                Escort::AllHusbands => husbands.iter_ones().collect(),
                Escort::TheirOwn => without(husbands.clone(), &wives).iter_ones().collect(),
                Escort::Nobody => Vec::new(),
            };
            subsets(wives.iter_ones().take(among).collect(), sizes).map(move |wives| {
                let own = if escort == Escort::TheirOwn { &wives[..] } else { &[] };
                let mut kinds = [&certain, own].concat();
                kinds.sort_unstable();
                kinds.extend(wives.iter().map(|wife| wife + self.pairs));
                let crossing = self.crossing(kinds);
                let after = self.moved(&crossing);
                Step::new(crossing, after)
            })
        })
    }
}

/// `people & !others`, a word at a time.
fn without(mut people: BitVec, others: &BitVec) -> BitVec {
    for (word, other) in people.as_raw_mut_slice().iter_mut().zip(others.as_raw_slice()) {
        *word &= !other;
    }
    people
}

/// The subsets of `pool` that have one of these `sizes`. Of two, the one that has the
/// earliest member that the other lacks comes first.
fn subsets(pool: Vec<usize>, sizes: BTreeSet<usize>) -> impl Iterator<Item = Vec<usize>> {
    let len = pool.len();
    // Takes as many as may be, in a run from `next`, after those already chosen.
    let fill = move |chosen: &[usize], next: usize| -> Option<Vec<usize>> {
        let size = sizes.range(chosen.len()..=chosen.len() + len - next).next_back()?;
        Some(chosen.iter().copied().chain(next..).take(*size).collect())
    };
    let positions = iter::successors(fill(&[], 0), move |last| {
        (0..last.len()).rev().find_map(|dropped| fill(&last[..dropped], last[dropped] + 1))
    });
    positions.map(move |chosen| chosen.into_iter().map(|position| pool[position]).collect())
}
