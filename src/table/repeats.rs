//! Passing over the part of a route that repeats itself.

use super::route::{Cursor, Route};
use crate::formula::Formula;
use crate::model::{Crossing, State};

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
                && let (Cursor::Formula(formula, from), Cursor::Formula(_, to)) =
                    (&before.cursor, &self.cursor)
            {
                let line = Line { formula, from: *from, to: *to, distance: before.remaining };
                let (more, rest) = line.last_repeat(round).unwrap_or((0, self.clone()));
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
}

/// The states that a round would lead through, given that it leads `from` one `to` another.
struct Line<'a> {
    formula: &'a Formula,
    from: State,
    to: State,
    /// That of `from`.
    distance: u32,
}

impl<'a> Line<'a> {
    /// How many rounds past the first are best, found by halving, and the route after them.
    fn last_repeat(&self, round: &[Crossing]) -> Option<(u32, Route<'a>)> {
        let len = u32::try_from(round.len()).ok()?;
        let (mut last, mut beyond): (u32, u32) = (0, self.distance / len);
        let after = |rounds| self.route_at(rounds, self.distance - rounds * len)?.after(round);
        while last + 1 < beyond {
            let middle = last.midpoint(beyond);
            if after(middle).is_some() { last = middle } else { beyond = middle }
        }
        Some((last, after(last)?))
    }

    /// The route from the state that is `rounds` along, if it is that far from the goal.
    fn route_at(&self, rounds: u32, remaining: u32) -> Option<Route<'a>> {
        let along = |from: u32, to: u32| {
            let change = i64::from(to) - i64::from(from);
            u32::try_from(i64::from(from) + i64::from(rounds) * change).ok()
        };
        let Self { formula, from, to, .. } = *self;
        let missionaries = along(from.missionaries, to.missionaries)?;
        let state = State::new(missionaries, along(from.cannibals, to.cannibals)?, from.boats);
        let route = Route { cursor: Cursor::Formula(formula, state), remaining };
        (formula.get(state) == Some(remaining)).then_some(route)
    }
}
