//! Whether a list of states runs forward, backward, or counts the far bank.

use super::Assumption;
use crate::grade::reading::Orientation::{self, Backward, FarBank, Forward};
use crate::grade::reading::Reading;
use crate::grade::record::{Counts, Record};
use crate::grade::settle::{Ends, Route};

/// The likelier orientation, and the other if the file leaves it open.
pub fn candidates(
    route: &Route,
    reading: Reading,
    ends: &Ends,
    assumptions: &[Assumption],
) -> (Orientation, Option<Orientation>) {
    let (first, last) = match &route.states[..] {
        [first, .., last] => (first, last),
        [only] if only.is_bank_named && !route.crossings.is_empty() => (only, only),
        _ => return (Forward, None),
    };
    let is_at = |record: &Record, counts: Counts| {
        reading.left_bank(record, ends.everyone) == counts.map(i64::from)
    };
    let ends_at_start = is_at(last, ends.start);
    if route.opens_with_crossing {
        // After the first crossing, the far bank holds just its load.
        let load = reading.ordered(&route.crossings[0], route.crossings[0].counts());
        let rest = [0, 1].map(|kind| i64::from(ends.start[kind]) - load[kind]);
        let counts_arrivals = !first.is_bank_named
            && ends.start == ends.everyone
            && route.states.len() == route.crossings.len()
            && load != rest
            && reading.left_bank(first, ends.everyone) == load;
        return (if counts_arrivals { FarBank } else { Forward }, None);
    }
    if is_at(first, ends.start) {
        return (Forward, None);
    }
    if !is_at(first, [0, 0]) {
        return (if is_at(first, ends.goal) && ends_at_start { Backward } else { Forward }, None);
    }
    let by_labels = match first.banks {
        _ if !first.is_bank_named => None,
        // Crossings are told in the order made, so these people start on the right.
        _ if !route.crossings.is_empty() => Some(FarBank),
        [Some(_), None] => Some(Backward),
        [Some(_), Some(_)] if ends_at_start => Some(Backward),
        _ => None,
    };
    let assumed = assumptions.iter().find_map(|assumption| match assumption {
        Assumption::Backwards => Some(Backward),
        Assumption::FarBank => Some(FarBank),
        _ => None,
    });
    match by_labels.or(assumed) {
        Some(orientation) => (orientation, None),
        None if ends_at_start => (Backward, Some(FarBank)),
        None => (FarBank, Some(Backward)),
    }
}
