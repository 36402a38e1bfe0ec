//! The library, through its public API.

#[cfg(feature = "files")]
mod casts;
#[cfg(feature = "alloc")]
mod game;
mod model;
#[path = "../oracle/mod.rs"]
mod oracle;
mod plain;
mod tables;
#[cfg(feature = "alloc")]
mod variants;

use oracle::{Oracle, Place, Trip};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rivercross::{Crossing, Goal, QueryError, Rules, Side, State, Step, Table, Unsolvable};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn puzzles(most_people: i64) -> impl Strategy<Value = Oracle> {
    let margins = prop_oneof![3 => Just(0), 1 => 1..=3_i64];
    (0..=most_people, 0..=most_people, 1..=5_i64, 1..=3_i64, margins, any::<bool>()).prop_map(
        |(m, c, seats, boats, margin, safe_boat)| Oracle { m, c, seats, boats, margin, safe_boat },
    )
}

fn rules(oracle: &Oracle) -> Rules {
    Rules::new(oracle.m as u32, oracle.c as u32)
        .with_seats(oracle.seats as u32)
        .with_boats(oracle.boats as u32)
        .with_margin(oracle.margin as u32)
        .with_safe_boat(oracle.safe_boat)
}

fn state((m, c, boats): Place) -> State {
    State::new(m as u32, c as u32, boats as u32)
}

fn crossing((m, c, is_outward): Trip) -> Crossing {
    Crossing::new(m as u32, c as u32, if is_outward { Side::Right } else { Side::Left })
}

fn goal(place: Option<Place>) -> Goal {
    place.map_or(Goal::Across, |place| state(place).into())
}

/// The places that some steps pass through, once each is shown to be legal.
fn replayed(oracle: &Oracle, mut at: Place, steps: impl IntoIterator<Item = Step>) -> Vec<Place> {
    let places = steps.into_iter().map(|Step { crossing, state: after, .. }| {
        let trip =
            (crossing.missionaries.into(), crossing.cannibals.into(), crossing.to == Side::Right);
        at = oracle.judge(at, trip).unwrap();
        assert_eq!(state(at), after);
        at
    });
    places.collect()
}

/// Compares every query from one start with the oracle.
fn assert_agrees(table: &Table, oracle: &Oracle, from: Place, to: Option<Place>) {
    const LIMIT: usize = 30;
    let (start, expected) = (state(from), oracle.solutions(from, to, true, LIMIT));
    assert_eq!(table.is_solvable(start), !expected.is_empty(), "{from:?} to {to:?}");
    let Some(first) = expected.first() else {
        let reason = match (oracle.is_safe(from), oracle.is_safe(to.unwrap_or_default())) {
            (false, _) => Unsolvable::UnsafeStart,
            (_, false) => Unsolvable::UnsafeGoal,
            _ => Unsolvable::NoRoute,
        };
        assert_eq!(table.distance(start), Err(QueryError::NoSolution(reason)));
        return assert_eq!(table.best_steps(start).count(), 0);
    };
    assert_eq!(table.distance(start), Ok(first.len() as u32));
    assert_eq!(&replayed(oracle, from, table.route(start).unwrap()), first);
    assert_eq!(
        table.next_step(start).unwrap().map(|step| step.state),
        first.first().copied().map(state)
    );

    let mut buffer = vec![Step::default(); first.len() + 1];
    let mut solutions = table.shortest_solutions(start, &mut buffer).unwrap();
    let listed =
        std::iter::from_fn(|| Some(replayed(oracle, from, solutions.next_solution()?.to_vec())));
    assert_eq!(listed.take(LIMIT).collect::<Vec<_>>(), expected);
}
