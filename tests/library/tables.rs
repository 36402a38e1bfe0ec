use proptest::prelude::*;
use rivercross::{CLASSIC, QueryError, Rules, State, Step, Table, TableError, Verdict};

use crate::oracle::CLASSIC as ORACLE;
use crate::{assert_agrees, crossing, goal, seeded, state};

#[test]
fn every_classic_start_and_goal_agrees_with_the_oracle() {
    let places = ORACLE.places();
    assert_eq!(places.len(), 32);
    for to in places.iter().copied().map(Some).chain([None]) {
        let table = Table::classic(goal(to)).unwrap();
        assert!(table.is_baked());
        places.iter().for_each(|&from| assert_agrees(&table, &ORACLE, from, to));
    }
    places.iter().for_each(|&from| assert_agrees(&CLASSIC, &ORACLE, from, None));
}

#[test]
fn a_state_that_does_not_exist_is_no_alias_of_one_that_does() {
    for bad in [(4, 0, 0), (0, 4, 1), (3, 3, 2), (1 << 29, 0, 1), (0, 0, u32::MAX.into())] {
        assert_eq!(CLASSIC.distance(state(bad)), Err(QueryError::NoSuchState));
        assert_eq!(CLASSIC.replay(state(bad), []), Err(QueryError::NoSuchState));
        assert_eq!(Table::classic(state(bad).into()).err(), Some(TableError::NoSuchGoal));
    }
}

#[test]
fn a_short_buffer_says_what_it_needs() {
    let mut buffer = [Step::default(); 10];
    let error = CLASSIC.shortest_solutions(Rules::CLASSIC.start(), &mut buffer).err();
    assert_eq!(error, Some(QueryError::BufferTooShort { needed: 11 }));
}

#[test]
fn a_finished_list_or_route_stays_finished() {
    let mut buffer = [Step::default(); 11];
    let mut solutions = CLASSIC.shortest_solutions(Rules::CLASSIC.start(), &mut buffer).unwrap();
    assert_eq!((0..9).filter(|_| solutions.next_solution().is_some()).count(), 4);
    let mut route = CLASSIC.route(State::new(1, 1, 1)).unwrap();
    assert_eq!((0..9).filter(|_| route.next().is_some()).count(), 1);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn replay_agrees_with_the_oracle(choices in prop::collection::vec((0..40_usize, 0..60_usize), 0..18)) {
        let (mut at, mut trips) = (ORACLE.start(), Vec::new());
        for (kind, pick) in choices {
            let legal = ORACLE.legal(at);
            let best = legal.iter().min_by_key(|(_, next)| ORACLE.distance(*next, None));
            let trip = match kind {
                0 => ORACLE.trips()[pick % ORACLE.trips().len()],
                1..4 => legal[pick % legal.len()].0,
                _ if at == (0, 0, 0) => break,
                _ => best.unwrap().0,
            };
            trips.push(trip);
            at = ORACLE.judge(at, trip).unwrap_or(at);
        }
        let verdict = match CLASSIC.replay(Rules::CLASSIC.start(), trips.iter().copied().map(crossing)).unwrap() {
            Verdict::Optimal => ("optimal", None),
            Verdict::Valid { .. } => ("valid", None),
            Verdict::Incomplete { .. } => ("incomplete", None),
            Verdict::Illegal { step, foul, .. } => ("illegal", Some((step, foul.name()))),
            Verdict::PastTheGoal { step, .. } => ("illegal", Some((step, "past_the_goal"))),
            other => panic!("{other:?}"),
        };
        prop_assert_eq!(verdict, ORACLE.grade(&trips));
    }
}
