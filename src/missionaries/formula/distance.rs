//! How many crossings a state needs.

use super::{Formula, Launch, NEVER, min};
use crate::missionaries::State;

/// The crossings in enough round trips to move `people`, at `gain` a round trip.
const fn round_trips(people: u32, gain: u32) -> u32 {
    match (people, gain) {
        (0, _) => 0,
        (_, 0) => NEVER,
        _ => 2 * people.div_ceil(gain),
    }
}

const fn one_more(crossings: u32) -> u32 {
    crossings.saturating_add(1)
}

impl Formula {
    /// The distance from any state, or [`NEVER`].
    pub(super) fn crossings_left(&self, state: State) -> u32 {
        let State { missionaries, cannibals, boats } = state;
        if !self.rules().is_safe(state) || !self.rules().is_safe(State::new(0, 0, 0)) {
            return NEVER;
        }
        let (people, across) = (missionaries + cannibals, self.cannibals - cannibals);
        let (is_left, is_near_edge) = (boats == 1, missionaries == self.missionaries);
        if people == 0 {
            0
        } else if is_near_edge && across == 0 && !is_left {
            NEVER // Nobody is with the boat.
        } else if missionaries == 0 && across == 0 && !is_left {
            // Only missionaries can row back, and they must match the cannibals.
            if cannibals > self.seats { NEVER } else { one_more(self.ferry(2 * cannibals)) }
        } else if missionaries > 0 && is_near_edge {
            self.on_near_edge(across, is_left)
        } else if missionaries > 0 && self.is_paired() {
            self.in_pairs(missionaries, is_left)
        } else if is_left {
            self.ferry(people)
        } else {
            one_more(self.ferry(people + 1))
        }
    }

    /// The crossings that move `people`, who have the boat, under no rule at all.
    const fn ferry(&self, people: u32) -> u32 {
        one_more(round_trips(people.saturating_sub(self.seats), self.seats - 1))
    }

    /// The cannibals row until as many are `across` as a launch needs.
    fn on_near_edge(&self, across: u32, is_left: bool) -> u32 {
        let Launch { distance, fewest, most } = self.launch;
        let gain = self.seats - 1;
        distance.saturating_add(match (across > most, is_left) {
            (true, true) if across == self.cannibals => NEVER, // None is left to row.
            (true, true) => round_trips(across - most, gain),
            (true, false) => self.ferry(across - most),
            (false, true) => round_trips(fewest.saturating_sub(across), gain),
            (false, false) => one_more(round_trips(fewest.saturating_sub(across - 1), gain)),
        })
    }

    /// The distance with as many of each kind on the left, when the kinds are equal.
    fn in_pairs(&self, pairs: u32, is_left: bool) -> u32 {
        if is_left && pairs <= self.seats {
            return self.ferry(2 * pairs);
        }
        let waiting = if is_left { pairs - self.seats / 2 } else { pairs };
        let across = self.cannibals - waiting;
        let by_near_edge =
            if across <= self.seats { one_more(self.on_near_edge(across, true)) } else { NEVER };
        self.down_the_band(waiting).min(by_near_edge).saturating_add(is_left.into())
    }

    /// The distance for `pairs` without the boat, if the route keeps off the near edge.
    /// Pairs cross until one boat can take all the missionaries who remain.
    const fn down_the_band(&self, pairs: u32) -> u32 {
        if pairs < self.seats {
            return one_more(self.ferry(2 * (pairs + 1)));
        }
        round_trips(pairs + 2 - self.seats, (self.seats / 2).saturating_sub(1)).saturating_add(4)
    }

    /// Missionaries can leave the near edge only if a boat of them matches the
    /// cannibals across, and up to that number more across is better.
    pub(super) const fn find_launch(&self) -> Launch {
        let (missionaries, cannibals) = (self.missionaries, self.cannibals);
        let most = min(self.seats, cannibals);
        let is_in_pairs = self.is_paired() && cannibals > most;
        let distance = if is_in_pairs {
            one_more(self.down_the_band(cannibals - most))
        } else {
            self.ferry(missionaries + cannibals - most)
        };
        let fewest = if distance == NEVER {
            0
        } else if is_in_pairs {
            // With `n` cannibals across, one crossing makes it `(n + seats) / 2` pairs.
            let pairs = cannibals.saturating_sub(self.pairs_down_the_band(distance - 1));
            (2 * pairs).saturating_sub(most)
        } else {
            (missionaries + cannibals).saturating_sub(self.ferried(distance))
        };
        Launch { distance, fewest, most }
    }
}
