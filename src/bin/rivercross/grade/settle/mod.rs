//! From records to routes: which column is which, what is a state, and where one
//! solution ends. Every choice here rests on the file's shape, never on whether it passes.

mod announcements;
mod banks;
mod captions;
mod columns;
mod roles;
mod routes;

use rivercross::State;

use super::record::{Counts, Doubt, Record};
use crate::puzzle::Puzzle;
pub use routes::Route;

pub fn settle(mut records: Vec<Record>, puzzle: &Puzzle) -> Result<Vec<Route>, Doubt> {
    let ends = Ends::of(puzzle);
    columns::settle(&mut records, &ends)?;
    banks::settle(&mut records, &ends)?;
    announcements::drop_heading(&mut records, &ends);
    roles::settle(&mut records, &ends)?;
    captions::settle(&mut records, &ends)?;
    announcements::drop_ends(&mut records, &ends);
    routes::divide(records, &ends)
}

/// The puzzle's landmarks, to be recognised before the order of counts is known.
pub struct Ends {
    pub everyone: Counts,
    pub start: Counts,
    pub goal: Counts,
    seats: i64,
    boats: u32,
}

impl Ends {
    pub fn of(puzzle: &Puzzle) -> Self {
        let counts = |state: State| [state.missionaries as i32, state.cannibals as i32];
        Self {
            everyone: counts(puzzle.rules.start()),
            start: counts(puzzle.from),
            goal: counts(puzzle.end()),
            seats: puzzle.rules.seats().into(),
            boats: puzzle.rules.boats(),
        }
    }

    /// Whether two states are more than a boatload apart.
    fn is_leap(&self, from: &Record, to: &Record) -> bool {
        !self.fits_boat([0, 1].map(|kind| from.counts()[kind].saturating_sub(to.counts()[kind])))
    }

    fn fits_boat(&self, counts: Counts) -> bool {
        heads(counts.map(i32::saturating_abs)) <= self.seats
    }
}

fn heads([first, second]: Counts) -> i64 {
    i64::from(first) + i64::from(second)
}

/// Equal in one order or the other.
fn alike(counts: Counts, other: Counts) -> bool {
    counts == other || counts == [other[1], other[0]]
}
