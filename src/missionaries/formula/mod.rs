//! The closed form of a plain puzzle: one boat, no margin, everyone to get across.
//!
//! The safe states lie in three parts: the *near edge*, with every missionary on
//! the left; the *far edge*, with none; and the *band* between them. `distance`
//! gives each part's distances, and `reach` turns them round to find the best
//! crossings. `docs/design.md` has the argument for why they are exact.

mod distance;
mod reach;

use core::iter::successors;

use crate::error::{MAX_PLAIN_PEOPLE, TableError};
use crate::missionaries::moves::moved;
use crate::missionaries::{Crossing, Rules, State, Step};
use crate::puzzle::Side;

/// The distance of a state with no route. Sums saturate, so it stays so.
const NEVER: u32 = u32::MAX;

/// The few numbers from which every answer to a plain puzzle follows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Formula {
    missionaries: u32,
    cannibals: u32,
    /// No more than could be filled, so that sums of people and seats fit.
    seats: u32,
    safe_boat: bool,
    launch: Launch,
    // Any table might hold a formula. Called through pointers, its code is linked
    // only into programs that make one.
    distance: fn(&Self, State) -> u32,
    best_load: fn(&Self, Counts, u32, u32) -> Counts,
}

/// The states of the near edge that are closest to the goal. The boat is on the left.
#[derive(Clone, Copy, Debug)]
struct Launch {
    distance: u32,
    /// The fewest cannibals that they have on the right bank.
    fewest: u32,
    /// The most.
    most: u32,
}

/// Missionaries and cannibals. A walk waits on each, and two numbers pass in registers.
type Counts = (u32, u32);

/// The load that stands for no crossing.
const NOBODY: Counts = (0, 0);

impl Formula {
    #[inline(always)]
    pub(crate) const fn new(rules: Rules) -> Result<Self, TableError> {
        let (missionaries, cannibals) = (rules.missionaries(), rules.cannibals());
        if rules.seats() == 0 {
            return Err(TableError::NoSeats);
        }
        if rules.boats() == 0 {
            return Err(TableError::NoBoats);
        }
        if rules.boats() > 1 || rules.margin() > 0 {
            return Err(TableError::NotPlain);
        }
        if missionaries > MAX_PLAIN_PEOPLE || cannibals > MAX_PLAIN_PEOPLE {
            return Err(TableError::TooManyPeople);
        }
        let mut formula = Self {
            missionaries,
            cannibals,
            seats: min(rules.seats(), missionaries + cannibals + 1),
            safe_boat: rules.safe_boat(),
            launch: Launch { distance: NEVER, fewest: 0, most: 0 },
            distance: Self::crossings_left,
            best_load: Self::first_load_within,
        };
        formula.launch = formula.find_launch();
        Ok(formula)
    }

    #[inline]
    pub(crate) fn get(&self, state: State) -> Option<u32> {
        Some((self.distance)(self, state)).filter(|&distance| distance != NEVER)
    }

    /// The first step in tie order from `state`, which is `closer + 1` from the goal,
    /// that takes at most `limit` missionaries.
    #[inline(always)]
    pub(crate) fn best_step(&self, state: State, closer: u32, limit: u32) -> Option<Step> {
        let load = (self.best_load)(self, (state.missionaries, state.cannibals), closer, limit);
        let crossing = Crossing::new(load.0, load.1, heading(state));
        (load != NOBODY).then(|| Step::new(crossing, moved(state, crossing)))
    }

    /// Every such step, in tie order.
    pub(crate) fn best_steps(&self, state: State, closer: u32) -> impl Iterator<Item = Step> {
        successors(self.best_step(state, closer, u32::MAX), move |last| {
            // With these missionaries, the best numbers of cannibals form one run.
            let one_fewer = last.crossing.cannibals.checked_sub(1).and_then(|cannibals| {
                let crossing = Crossing { cannibals, ..last.crossing };
                let after = self.rules().apply(state, crossing).ok()?;
                (self.get(after) == Some(closer)).then_some(Step::new(crossing, after))
            });
            let limit = last.crossing.missionaries.checked_sub(1);
            one_fewer.or_else(|| self.best_step(state, closer, limit?))
        })
    }

    /// Made afresh, so that the compiler knows of the one boat and the lack of a margin.
    #[inline(always)]
    const fn rules(&self) -> Rules {
        Rules::new(self.missionaries, self.cannibals)
            .with_seats(self.seats)
            .with_safe_boat(self.safe_boat)
    }

    /// Whether the band is one state wide, so that people cross it in pairs.
    #[inline]
    const fn is_paired(&self) -> bool {
        self.missionaries == self.cannibals
    }
}

/// Where the boat goes next.
#[inline]
const fn heading(state: State) -> Side {
    if state.boats == 0 { Side::Left } else { Side::Right }
}

/// `Ord::min` is not `const`.
#[inline]
const fn min(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}
