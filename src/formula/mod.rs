//! The closed form of a plain puzzle: one boat, no margin, everyone to get across.
//!
//! The safe states lie in three parts: the *near edge*, with every missionary on
//! the left; the *far edge*, with none; and the *band* between them. `distance`
//! gives each part's distances, and `reach` turns them round to find the best
//! crossings. `docs/design.md` has the argument for why they are exact.

mod distance;
mod reach;

use crate::error::{MAX_PLAIN_PEOPLE, TableError};
use crate::model::moves::moved;
use crate::model::{Crossing, Rules, Side, State, Step};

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
    best_loads: fn(&Self, State, u32, u32) -> Option<Loads>,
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

/// Loads that have the same missionaries, and a run of numbers of cannibals.
#[derive(Clone, Copy, Debug)]
struct Loads {
    missionaries: u32,
    fewest: u32,
    most: u32,
}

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
            best_loads: Self::first_loads_within,
        };
        formula.launch = formula.find_launch();
        Ok(formula)
    }

    #[inline]
    pub(crate) fn get(&self, state: State) -> Option<u32> {
        Some((self.distance)(self, state)).filter(|&distance| distance != NEVER)
    }

    /// The first step in tie order from `state`, which is `closer + 1` from the goal.
    #[inline(always)]
    pub(crate) fn best_step(&self, state: State, closer: u32) -> Option<Step> {
        let loads = (self.best_loads)(self, state, closer, u32::MAX)?;
        Some(step(state, loads.missionaries, loads.most))
    }

    /// Every such step, in tie order.
    pub(crate) fn best_steps(&self, state: State, closer: u32) -> impl Iterator<Item = Step> {
        let with_at_most = move |missionaries| (self.best_loads)(self, state, closer, missionaries);
        let fewer = move |loads: &Loads| with_at_most(loads.missionaries.checked_sub(1)?);
        core::iter::successors(with_at_most(u32::MAX), fewer).flat_map(move |loads| {
            let cannibals = (loads.fewest..=loads.most).rev();
            cannibals.map(move |cannibals| step(state, loads.missionaries, cannibals))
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

#[inline]
const fn step(state: State, missionaries: u32, cannibals: u32) -> Step {
    let crossing = Crossing::new(missionaries, cannibals, heading(state));
    Step::new(crossing, moved(state, crossing))
}

/// `Ord::min` is not `const`.
#[inline]
const fn min(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}
