//! Which states are within a number of crossings of the goal, and which loads land there.
//!
//! The boat is on the left when that number is odd. It is never more than a real
//! distance, so the people that it could carry are under 3,000,000,000.

use super::{Counts, Formula, NOBODY, heading};
use crate::missionaries::moves::moved;
use crate::missionaries::{Crossing, State};
use crate::puzzle::Side;

impl Formula {
    /// The first load in tie order, of at most `limit` missionaries, that lands
    /// `within` so many crossings of the goal, or else [`NOBODY`].
    pub(super) fn first_load_within(&self, left: Counts, within: u32, limit: u32) -> Counts {
        let state = before_crossing(left, within);
        let waiting = self.rules().bank(state, heading(state).opposite()).missionaries;
        // The missionaries all go, or some go and land in the band, or none goes.
        let all = (waiting <= limit.min(self.seats)).then(|| self.load_with(left, waiting, within));
        all.flatten()
            .or_else(|| self.load_into_band(state, limit.min(waiting.checked_sub(1)?), within))
            .or_else(|| self.load_with(left, 0, within))
            .unwrap_or(NOBODY)
    }

    /// The first of the loads that take missionaries into the band. If the most who
    /// could go have no such load, then fewer have none.
    #[inline]
    fn load_into_band(&self, state: State, limit: u32, within: u32) -> Option<Counts> {
        let bank = self.rules().bank(state, heading(state).opposite());
        // Each missionary past their lead on the bank that they leave takes a cannibal along.
        let lead = bank.missionaries - bank.cannibals;
        if self.is_paired() {
            // They leave pairs behind, so their number settles the load.
            let (most, left) = (limit.min((self.seats + lead) / 2), state.missionaries);
            let missionaries = match heading(state) {
                Side::Right => (left - most <= self.pairs_in_band(within)).then_some(most)?,
                Side::Left => most.min(self.pairs_in_band(within).checked_sub(left)?),
            };
            return (missionaries >= lead.max(1)).then(|| (missionaries, missionaries - lead));
        }
        let (people, allowed) = (state.missionaries + state.cannibals, self.ferried(within));
        let (least, room) = match heading(state) {
            Side::Right => (people.saturating_sub(allowed), self.seats),
            Side::Left => (0, self.seats.min(allowed.checked_sub(people)?)),
        };
        let missionaries = limit.min(room).min((room + lead) / 2);
        let fewest = least.saturating_sub(missionaries).max(missionaries.saturating_sub(lead));
        // Those who land must keep a lead too.
        let spare = (missionaries + self.missionaries - self.cannibals).checked_sub(lead)?;
        let aboard = if self.safe_boat { missionaries } else { room };
        let most = (room - missionaries).min(bank.cannibals).min(spare).min(aboard);
        (missionaries > 0 && fewest <= most).then_some((missionaries, most))
    }

    /// The first of the loads with these missionaries.
    #[inline(never)]
    fn load_with(&self, left: Counts, missionaries: u32, within: u32) -> Option<Counts> {
        let state = before_crossing(left, within);
        let (to, cannibals) = (heading(state), state.cannibals);
        let landed = moved(state, Crossing::new(missionaries, 0, to)).missionaries;
        let (low, high) = self.cannibals_within(landed, within)?;
        let (fewest, most) = match to {
            Side::Right => (cannibals.saturating_sub(high), cannibals.checked_sub(low)?),
            Side::Left => (low.saturating_sub(cannibals), high.checked_sub(cannibals)?),
        };
        let legal = self.rules().legal_cannibals(state, to, missionaries);
        let (fewest, most) = (fewest.max(*legal.start()), most.min(*legal.end()));
        (fewest <= most).then_some((missionaries, most))
    }

    /// The fewest and most cannibals that may be on the left with these missionaries.
    /// It need not be right about a state that no crossing lands on.
    #[inline(always)]
    fn cannibals_within(&self, missionaries: u32, within: u32) -> Option<(u32, u32)> {
        let cannibals = self.cannibals;
        if missionaries == 0 {
            let most = self.ferried(within);
            // With no cannibal across, a missionary for each must row back.
            let needs_rower = within.is_multiple_of(2) && (2 * cannibals).saturating_sub(1) > most;
            Some((0, if needs_rower { most.min(cannibals - 1) } else { most }))
        } else if missionaries == self.missionaries {
            let spare = within.checked_sub(self.launch.distance)?;
            let most_across = self.launch.most + self.ferried(spare);
            let fewest_across = self.fewest_across(spare);
            Some((cannibals.saturating_sub(most_across), cannibals.checked_sub(fewest_across)?))
        } else {
            let people = if self.is_paired() {
                2 * self.pairs_in_band(within)
            } else {
                self.ferried(within)
            };
            Some((0, people.checked_sub(missionaries)?))
        }
    }

    /// The most people that these crossings take off the left bank, under no rule at all.
    #[inline]
    pub(super) const fn ferried(&self, crossings: u32) -> u32 {
        crossings / 2 * (self.seats - 1) + crossings % 2 * self.seats
    }

    /// The fewest cannibals across from which `spare` crossings lead to a launch.
    #[inline]
    fn fewest_across(&self, spare: u32) -> u32 {
        self.launch.fewest.saturating_sub(self.ferried(spare & !1)) + spare % 2
    }

    /// The most pairs on the left in a state of the band, when the kinds are equal.
    #[inline(always)]
    fn pairs_in_band(&self, within: u32) -> u32 {
        let landed = within & !1;
        let mut pairs = self.pairs_down_the_band(landed);
        if landed > self.launch.distance {
            let across = self.fewest_across(landed - 1 - self.launch.distance);
            pairs = pairs.max(self.cannibals.saturating_sub(across));
        }
        if within > landed {
            let by_far_edge = self.seats.min(self.ferried(within) / 2);
            pairs = by_far_edge.max(pairs + self.seats / 2);
        }
        pairs
    }

    /// The most pairs without the boat, if the route keeps off the near edge.
    #[inline]
    pub(super) const fn pairs_down_the_band(&self, within: u32) -> u32 {
        let gain = (self.seats / 2).saturating_sub(1);
        match within / 2 {
            trips @ 2.. if self.seats >= 4 => (trips - 2) * gain + self.seats - 2,
            0 | 1 => within / 2 * gain,
            2 => self.seats.saturating_sub(2),
            _ => self.seats - 1,
        }
    }
}

/// The state that is one crossing from those `within` so many of the goal.
#[inline]
const fn before_crossing((missionaries, cannibals): Counts, within: u32) -> State {
    State::new(missionaries, cannibals, 1 - within % 2)
}
