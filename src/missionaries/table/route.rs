//! Walking a table from a state to its goal, and passing over what repeats on the way.

use core::iter::FusedIterator;
use core::slice;

use super::{Storage, Table};
use crate::missionaries::baked::{Grid, PackedStep};
use crate::missionaries::formula::Formula;
#[cfg(feature = "alloc")]
use crate::missionaries::search::Distances;
use crate::missionaries::{Crossing, State, Step};

/// The steps of one shortest solution. See [`Table::route`].
#[derive(Clone, Debug)]
#[must_use = "a route is read by iterating over it"]
pub struct Route<'a> {
    cursor: Cursor<'a>,
    /// Where the route stands. Only the cursors that work a step out keep it up.
    state: State,
}

/// The last number counts the steps that remain. A slice counts its own, and with no
/// second count a loop over it can take several steps at once.
#[derive(Clone, Debug)]
enum Cursor<'a> {
    /// The state is packed once; after that each cell gives the next one's address.
    Grid(&'a Grid, u32, u32),
    Routes(slice::Iter<'a, PackedStep>),
    Formula(&'a Formula, u32),
    #[cfg(feature = "alloc")]
    Searched(&'a Distances, u32),
}

impl<'a> Route<'a> {
    /// `None` if there is no route.
    #[inline(always)]
    pub(super) fn new(table: &'a Table, state: State) -> Option<Self> {
        let cursor = match &table.storage {
            Storage::Grid(grid) => {
                let packed = table.rules.contains(state).then(|| grid.layout.pack(state))?;
                Cursor::Grid(grid, packed, grid.distance(packed)?)
            }
            Storage::Routes(routes) => Cursor::Routes(routes.get(state)?.iter()),
            Storage::Formula(formula) => Cursor::Formula(formula, formula.get(state)?),
            #[cfg(feature = "alloc")]
            Storage::Searched(distances) => Cursor::Searched(distances, distances.get(state)?),
        };
        Some(Self { cursor, state })
    }

    #[inline(always)]
    pub(super) fn remaining(&self) -> u32 {
        match self.cursor {
            Cursor::Routes(ref steps) => steps.len() as u32,
            Cursor::Grid(.., remaining) | Cursor::Formula(_, remaining) => remaining,
            #[cfg(feature = "alloc")]
            Cursor::Searched(_, remaining) => remaining,
        }
    }
}

impl Iterator for Route<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let Self { cursor, state } = self;
        match cursor {
            Cursor::Grid(grid, packed, remaining) => {
                *remaining = remaining.checked_sub(1)?;
                let next = grid.next(*packed)?;
                Some(grid.layout.step(core::mem::replace(packed, next), next))
            }
            Cursor::Routes(steps) => Some(steps.next()?.unpack()),
            Cursor::Formula(formula, remaining) => {
                *remaining = remaining.checked_sub(1)?;
                formula.best_step(*state, *remaining, u32::MAX).inspect(|step| *state = step.state)
            }
            #[cfg(feature = "alloc")]
            Cursor::Searched(distances, remaining) => {
                *remaining = remaining.checked_sub(1)?;
                distances.best_step(*state, *remaining + 1).inspect(|step| *state = step.state)
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining() as usize, Some(self.remaining() as usize))
    }

    /// Inlined, so that `for_each`, `count` and the rest are as quick as a loop.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Step) -> B>(self, mut value: B, mut f: F) -> B {
        for step in self {
            value = f(value, step);
        }
        value
    }
}

impl ExactSizeIterator for Route<'_> {}

impl FusedIterator for Route<'_> {}

/// In a plain puzzle, a round that has come this often in a row is best all along
/// one stretch of the line that it follows, and nowhere past it. See `docs/design.md`.
const SETTLED: u32 = 3;

impl Route<'_> {
    /// Passes over the crossings of `round` as often as they come next, whole and in
    /// a row, and returns how often that was.
    ///
    /// On the route of [`Table::plain`](super::Table::plain) it takes microseconds,
    /// however many there are. Other routes are walked.
    ///
    /// ```
    /// use rivercross::{Rules, Table};
    ///
    /// let rules = Rules::new(500_000_000, 500_000_000).with_seats(4);
    /// let table = Table::plain(rules)?;
    /// let mut route = table.route(rules.start())?;
    /// route.nth(5);
    /// let round = ["2M 2C ->".parse()?, "<- 1M 1C".parse()?];
    /// assert_eq!(route.skip_repeats(&round), 499_999_993);
    /// assert_eq!(route.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn skip_repeats(&mut self, round: &[Crossing]) -> u32 {
        let mut times: u32 = 0;
        while let Some(after) = self.after(round) {
            let before = core::mem::replace(self, after);
            times += 1;
            if times == SETTLED
                && let Some((more, rest)) = self.last_repeat(&before, round)
            {
                *self = rest;
                return times + more;
            }
        }
        times
    }

    /// The rest of the route, if it begins with `round`.
    fn after(&self, round: &[Crossing]) -> Option<Self> {
        let mut rest = self.clone();
        let is_next = |&crossing| rest.next().is_some_and(|step| step.crossing == crossing);
        (!round.is_empty() && round.iter().all(is_next)).then_some(rest)
    }

    /// How many more rounds are best, found by halving, and the route after them. They
    /// lead along a line of states, as the one from `before` to here did.
    fn last_repeat(&self, before: &Self, round: &[Crossing]) -> Option<(u32, Self)> {
        let Cursor::Formula(formula, distance) = before.cursor else { return None };
        let (from, to, len) = (before.state, self.state, u32::try_from(round.len()).ok()?);
        // The route after one more round, from the state that is `rounds` along.
        let after = |rounds: u32| {
            let along = |from: u32, to: u32| {
                let change = i64::from(to) - i64::from(from);
                u32::try_from(i64::from(from) + i64::from(rounds) * change).ok()
            };
            let missionaries = along(from.missionaries, to.missionaries)?;
            let state = State::new(missionaries, along(from.cannibals, to.cannibals)?, from.boats);
            // It must be as far from the goal as that many rounds leave.
            let remaining = formula.get(state).filter(|&left| left == distance - rounds * len)?;
            Self { cursor: Cursor::Formula(formula, remaining), state }.after(round)
        };
        let (mut last, mut beyond): (u32, u32) = (0, distance / len);
        while last + 1 < beyond {
            let middle = last.midpoint(beyond);
            if after(middle).is_some() { last = middle } else { beyond = middle }
        }
        Some((last, after(last)?))
    }
}
