//! Explaining why a puzzle has no solution, and what would give it one.

use std::fmt;

use rivercross::{Table, Unsolvable};
use serde::Serialize;

use crate::failure::Failure;
use crate::puzzle::Puzzle;
use crate::show::words::{self, counted};

/// The search cost that may be spent on trying bigger boats: about a second.
const SEAT_BUDGET: u64 = 300_000_000;

#[derive(Serialize)]
pub struct Explanation {
    #[serde(skip)]
    cause: String,
    /// States that can be reached from the start, itself included.
    reachable_states: usize,
    /// Null where no number would do, or finding it is not cheap.
    fewest_seats: Option<u32>,
}

impl Explanation {
    pub fn new(puzzle: &Puzzle, reason: Unsolvable) -> Result<Self, Failure> {
        let rules = puzzle.rules;
        let (safe, reachable) = puzzle.safe_and_reachable(&puzzle.table_from_start()?);
        let (cause, fewest_seats) = match reason {
            Unsolvable::UnsafeStart => {
                (format!("{reason}, since {}", words::danger(rules, puzzle.from)), None)
            }
            Unsolvable::UnsafeGoal => {
                (format!("{reason}, since {}", words::danger(rules, puzzle.end())), None)
            }
            _ => {
                let safe = counted(safe, "safe state");
                (
                    format!("{reason}. Only {reachable} of the {safe} can be reached"),
                    fewest_seats(puzzle),
                )
            }
        };
        Ok(Self { cause, reachable_states: reachable, fewest_seats })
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

/// Doubles the seats until there is a solution, then bisects: more seats never hurt.
fn fewest_seats(puzzle: &Puzzle) -> Option<u32> {
    let mut budget = SEAT_BUDGET;
    let mut is_enough = |seats: u32| -> Option<bool> {
        let rules = puzzle.rules.with_seats(seats);
        // A search also passes over every number of missionaries, safe or not.
        let cost = Table::search_cost(rules).ok()? + u64::from(rules.missionaries());
        budget = budget.checked_sub(cost)?;
        Some(Table::new(rules, puzzle.goal).ok()?.is_solvable(puzzle.from))
    };
    let everyone = puzzle.rules.missionaries() + puzzle.rules.cannibals();
    let mut too_few = puzzle.rules.seats();
    let mut enough = loop {
        if too_few >= everyone {
            return None;
        }
        let seats = everyone.min(too_few * 2);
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
