//! Making a crossing, and listing the crossings that can be made.

use core::iter::successors;
use core::ops::RangeInclusive;

use super::{Crossing, Rules, State, Step};
use crate::puzzle::{Foul, Side};

impl Rules {
    /// The state after a legal crossing.
    ///
    /// # Errors
    ///
    /// The first rule that the crossing breaks.
    ///
    /// ```
    /// use rivercross::{Crossing, Foul, Rules, Side, State};
    ///
    /// let rules = Rules::CLASSIC;
    /// let send = |m, c| rules.apply(rules.start(), Crossing::new(m, c, Side::Right));
    /// assert_eq!(send(1, 1), Ok(State::new(2, 2, 0)));
    /// assert_eq!(send(2, 0), Err(Foul::OutnumberedLeft));
    /// assert_eq!(send(0, 3), Err(Foul::Overloaded));
    /// ```
    #[inline]
    pub fn apply(self, state: State, crossing: Crossing) -> Result<State, Foul> {
        let after = self.land(state, crossing)?;
        if self.safe_boat() && crossing.cannibals > self.tolerated(crossing.missionaries) {
            return Err(Foul::OutnumberedInBoat);
        }
        self.outnumbered(after).map_or(Ok(after), Err)
    }

    /// The first bank that is not safe.
    #[inline]
    pub(crate) fn outnumbered(self, state: State) -> Option<Foul> {
        if !self.is_safe_on(state, Side::Left) {
            Some(Foul::OutnumberedLeft)
        } else if !self.is_safe_on(state, Side::Right) {
            Some(Foul::OutnumberedRight)
        } else {
            None
        }
    }

    /// The state after a crossing, even one that loses: for showing the loss.
    ///
    /// # Errors
    ///
    /// Why the crossing is impossible.
    #[inline]
    pub fn land(self, state: State, crossing: Crossing) -> Result<State, Foul> {
        let Crossing { missionaries, cannibals, to } = crossing;
        let bank = self.bank(state, to.opposite());
        if !self.contains(state) {
            Err(Foul::NoSuchState)
        } else if bank.boats == 0 {
            Err(Foul::NoBoat)
        } else if missionaries == 0 && cannibals == 0 {
            Err(Foul::EmptyBoat)
        } else if missionaries > self.seats() || cannibals > self.seats() - missionaries {
            Err(Foul::Overloaded)
        } else if missionaries > bank.missionaries || cannibals > bank.cannibals {
            Err(Foul::NotEnoughPeople)
        } else {
            Ok(moved(state, crossing))
        }
    }

    /// The legal crossings from `state`, each with the state after it.
    ///
    /// They come in *tie order*, which every list in this crate follows: toward
    /// the right first, then more missionaries, then more cannibals.
    ///
    /// ```
    /// use rivercross::Rules;
    ///
    /// let steps = Rules::CLASSIC.legal_steps(Rules::CLASSIC.start());
    /// let loads: Vec<String> = steps.map(|step| step.crossing.to_string()).collect();
    /// assert_eq!(loads, ["1M 1C ->", "2C ->", "1C ->"]);
    /// ```
    #[inline]
    pub fn legal_steps(self, state: State) -> impl Iterator<Item = Step> {
        self.directions(state).flat_map(move |to| {
            self.missionaries_to_try(state, to)
                .flat_map(move |missionaries| self.legal_steps_with(state, to, missionaries))
        })
    }

    /// The crossings that can be made from `state`, losing ones too, in tie order.
    pub fn possible_crossings(self, state: State) -> impl Iterator<Item = Crossing> {
        self.directions(state).flat_map(move |to| {
            (0..=self.most_missionaries(state, to)).rev().flat_map(move |missionaries| {
                self.possible_cannibals(state, to, missionaries)
                    .rev()
                    .map(move |cannibals| Crossing::new(missionaries, cannibals, to))
            })
        })
    }

    /// Each bank that a boat can leave for, in tie order.
    #[inline]
    pub(super) fn directions(self, state: State) -> impl Iterator<Item = Side> {
        let has_boat = move |to: &Side| self.bank(state, to.opposite()).boats > 0;
        [Side::Right, Side::Left].into_iter().filter(move |to| self.contains(state) && has_boat(to))
    }

    /// The numbers of missionaries that a legal load may have, from the most. A load that
    /// takes some and leaves some has bounds, which spare a huge boat from trying every number.
    #[inline]
    pub(super) fn missionaries_to_try(self, state: State, to: Side) -> impl Iterator<Item = u32> {
        let (from, landing) = (self.bank(state, to.opposite()), self.bank(state, to));
        // They must protect the cannibals where they land, and take along those
        // whom the rest could not.
        let low = landing.cannibals.saturating_sub(landing.missionaries);
        let lead = from.missionaries.saturating_sub(from.cannibals);
        let high =
            if self.missionaries() < self.cannibals() { 0 } else { self.seats().midpoint(lead) };
        successors(Some(self.most_missionaries(state, to)), move |last| {
            let fewer = last.checked_sub(1)?.min(high);
            Some(if fewer < low { 0 } else { fewer })
        })
    }

    /// The legal steps that take these missionaries, in tie order.
    #[inline]
    pub(super) fn legal_steps_with(
        self,
        state: State,
        to: Side,
        missionaries: u32,
    ) -> impl Iterator<Item = Step> {
        self.legal_cannibals(state, to, missionaries).rev().map(move |cannibals| {
            let crossing = Crossing::new(missionaries, cannibals, to);
            Step { crossing, state: moved(state, crossing) }
        })
    }

    /// The most missionaries who could board for `to`.
    #[inline]
    pub(super) fn most_missionaries(self, state: State, to: Side) -> u32 {
        self.bank(state, to.opposite()).missionaries.min(self.seats())
    }

    /// The cannibals who can board beside these missionaries.
    #[inline]
    fn possible_cannibals(self, state: State, to: Side, missionaries: u32) -> RangeInclusive<u32> {
        let waiting = self.bank(state, to.opposite()).cannibals;
        u32::from(missionaries == 0)..=waiting.min(self.seats() - missionaries)
    }

    /// The cannibals who can board beside these missionaries without losing.
    /// Every rule is a bound on their number, so no load need be tried.
    #[inline]
    pub(crate) fn legal_cannibals(
        self,
        state: State,
        to: Side,
        missionaries: u32,
    ) -> RangeInclusive<u32> {
        let bank = self.bank(state, to.opposite());
        let staying = self.safe_cannibals(bank.missionaries - missionaries);
        let Some(spare) = bank.cannibals.checked_sub(*staying.start()) else {
            return RangeInclusive::new(1, 0);
        };
        let surplus = bank.cannibals.saturating_sub(*staying.end());
        let in_boat = if self.safe_boat() { self.tolerated(missionaries) } else { u32::MAX };
        let possible = self.possible_cannibals(state, to, missionaries);
        surplus.max(*possible.start())..=spare.min(in_boat).min(*possible.end())
    }
}

/// The state after a crossing that is known to be possible.
#[inline]
pub(crate) const fn moved(state: State, crossing: Crossing) -> State {
    let State { missionaries: m, cannibals: c, boats } = state;
    match crossing.to {
        Side::Right => State::new(m - crossing.missionaries, c - crossing.cannibals, boats - 1),
        Side::Left => State::new(m + crossing.missionaries, c + crossing.cannibals, boats + 1),
    }
}
