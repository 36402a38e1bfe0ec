//! Explaining why a puzzle has no solution, and what would give it one.

use std::fmt;

use rivercross::Unsolvable;
use rivercross::cast::Site;
use rivercross::puzzle::{Place, Puzzle};
use serde::Serialize;

use super::Problem;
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
    pub fn new(problem: &Problem, reason: Unsolvable) -> Self {
        let states = problem.toward_start().ok().map(|back| back.safe_and_reachable());
        let cause = match (reason, states) {
            (Unsolvable::UnsafeStart, _) => {
                format!("{reason}, since {}", problem.why_unsafe(&problem.from))
            }
            (Unsolvable::UnsafeGoal, _) => format!("{reason}, since {}", danger_at_goal(problem)),
            (_, Some((safe, reachable))) => {
                let safe = counted(safe, "safe state");
                format!("{reason}. Only {reachable} of the {safe} can be reached")
            }
            (_, None) => reason.to_string(),
        };
        let fewest_seats = (reason == Unsolvable::NoRoute).then(|| fewest_seats(problem)).flatten();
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

/// Where some may end anywhere, every ending is unsafe, so one in which they stay put will do.
fn danger_at_goal(problem: &Problem) -> String {
    if let Some(goal) = &problem.to {
        return problem.why_unsafe(goal);
    }
    let threat_on = |site: Site, bank: Place| {
        let ending = problem.description.all_who(|role| role.goal.unwrap_or(role.start) == bank);
        problem.threat_among(&ending, site, bank)
    };
    let threat =
        threat_on(Site::Mooring, Place::Right).or_else(|| threat_on(Site::Shore, Place::Left));
    threat.map_or_else(|| "someone is in danger".into(), |threat| threat.words)
}

/// Doubles the seats until there is a solution, then bisects: more seats never hurt.
fn fewest_seats(problem: &Problem) -> Option<u32> {
    let mut budget = SEAT_BUDGET;
    let mut is_enough = |seats: u32| -> Option<bool> {
        let choice = problem.with_seats(seats).ok()?;
        budget = budget.checked_sub(choice.effort()?)?;
        Some(choice.solve_with(&mut |_| ()).ok()?.distance(&problem.from).is_ok())
    };
    let everyone =
        u32::try_from(problem.description.size(problem.description.everyone())).unwrap_or(u32::MAX);
    let (mut too_few, mut enough) = (problem.description.seats, None);
    while too_few < everyone && enough != Some(too_few + 1) {
        let doubled = everyone.min(too_few.saturating_mul(2));
        let seats = enough.map_or(doubled, |enough| too_few.midpoint(enough));
        if is_enough(seats)? { enough = Some(seats) } else { too_few = seats }
    }
    enough
}
