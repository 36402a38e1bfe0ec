//! Explaining why a puzzle has no solution, and what would give it one.

use std::fmt;

use rivercross::Unsolvable;
use rivercross::puzzle::Place;
use serde::Serialize;

use super::phrases;
use crate::puzzle::{Family, Posed};
use crate::words::counted;

/// The search cost that may be spent on trying bigger boats: about a second.
const SEAT_BUDGET: u64 = 300_000_000;

#[derive(Serialize)]
pub struct Explanation {
    #[serde(skip)]
    cause: String,
    /// States that can be reached from the start, itself included. Null past the search's limits.
    reachable_states: Option<usize>,
    /// Null where no number would do, or finding it is not cheap.
    fewest_seats: Option<u32>,
}

impl Explanation {
    pub fn new<P: Family>(posed: &Posed<P>, reason: Unsolvable) -> Self {
        let states = posed.table_from_start().ok().map(|table| posed.safe_and_reachable(&table));
        let cause = match (reason, states) {
            (Unsolvable::UnsafeStart, _) => {
                format!("{reason}, since {}", posed.danger(&posed.from))
            }
            (Unsolvable::UnsafeGoal, _) => format!("{reason}, since {}", danger_at_goal(posed)),
            (_, Some((safe, reachable))) => {
                let safe = counted(safe, "safe state");
                format!("{reason}. Only {reachable} of the {safe} can be reached")
            }
            (_, None) => reason.to_string(),
        };
        let fewest_seats = (reason == Unsolvable::NoRoute).then(|| fewest_seats(posed)).flatten();
        Self { cause, reachable_states: states.map(|(_, reachable)| reachable), fewest_seats }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "No solution: {}.", self.cause)?;
        match self.fewest_seats {
            Some(seats) => write!(f, "\nIt takes at least {seats} seats: try --seats {seats}."),
            None => Ok(()),
        }
    }
}

fn danger_at_goal<P: Family>(posed: &Posed<P>) -> String {
    let everyone: Vec<(usize, u32)> = posed.about.everyone().collect();
    match (&posed.to, posed.table.threat(&posed.about, &everyone)) {
        (None, Some(threat)) => format!("{} on {}", threat.words, phrases::place(Place::Right)),
        (goal, _) => posed.danger(goal.as_ref().unwrap_or(&posed.from)),
    }
}

/// Doubles the seats until there is a solution, then bisects: more seats never hurt.
fn fewest_seats<P: Family>(posed: &Posed<P>) -> Option<u32> {
    let mut budget = SEAT_BUDGET;
    let mut is_enough = |seats: u32| -> Option<bool> {
        let table = posed.table.with_seats(seats, posed.to.as_ref(), &mut budget)?;
        Some(table.distance(&posed.from).is_ok())
    };
    let everyone = u32::try_from(posed.about.size(posed.about.everyone())).unwrap_or(u32::MAX);
    let mut too_few = posed.about.seats;
    let mut enough = loop {
        if too_few >= everyone {
            return None;
        }
        let seats = everyone.min(too_few.saturating_mul(2));
        if is_enough(seats)? {
            break seats;
        }
        too_few = seats;
    };
    while enough - too_few > 1 {
        let seats = too_few.midpoint(enough);
        if is_enough(seats)? { enough = seats } else { too_few = seats }
    }
    Some(enough)
}
