use proptest::prelude::*;
use proptest::sample::Index;
use rivercross::{Goal, Rules, State, Table, TableError};

use crate::oracle::{CLASSIC, Oracle, Place};
use crate::{assert_agrees, goal, puzzles, replayed, rules, seeded, state};

fn assert_same(baked: &Table) {
    let computed = Table::search(baked.rules(), baked.goal()).unwrap();
    assert!(baked.is_baked() && !computed.is_baked());
    let all = baked.rules().start();
    let one_too_many = Oracle {
        m: i64::from(all.missionaries) + 1,
        c: i64::from(all.cannibals) + 1,
        boats: 2,
        ..CLASSIC
    };
    for from in one_too_many.places().into_iter().map(state) {
        let route = |table: &Table| table.route(from).map(Iterator::collect::<Vec<_>>);
        assert_eq!(route(baked), route(&computed), "{baked:?} from {from}");
    }
}

#[test]
fn every_classic_table_equals_the_computed_one() {
    assert_same(&rivercross::CLASSIC);
    for to in CLASSIC.places().into_iter().map(Some).chain([None]) {
        assert_same(&Table::new(Rules::CLASSIC, goal(to)).unwrap());
        assert_same(&Table::classic_const(goal(to)));
    }
}

#[cfg(feature = "catalogue")]
#[test]
fn the_catalogue_holds_what_it_says_and_equals_the_computed_tables() {
    for (m, c, seats) in
        (0..20).flat_map(|m| (0..20).flat_map(move |c| (0..20).map(move |s| (m, c, s))))
    {
        let rules = Rules::new(m, c).with_seats(seats);
        if c <= m && m <= 10 && (2..=6).contains(&seats) {
            assert_same(&Table::catalogue(rules).unwrap());
            assert!(Table::new(rules, Goal::Across).unwrap().is_baked());
        } else {
            assert_eq!(Table::catalogue(rules).err(), Some(TableError::NotBaked));
        }
    }
    let plain = Rules::new(5, 3);
    for rules in [plain.with_boats(2), plain.with_margin(1), plain.with_safe_boat(true)] {
        assert_eq!(Table::catalogue(rules).err(), Some(TableError::NotBaked));
    }
}

#[test]
fn oeis_a356480() {
    for n in 1..=69 {
        let (seats, crossings) = match n {
            1..=3 => (2, [1, 5, 11][n as usize - 1]),
            4..=5 => (3, [9, 11][n as usize - 4]),
            _ => (4, 2 * n - 3),
        };
        let rules = Rules::new(n, n).with_seats(seats).with_safe_boat(true);
        assert_eq!(Table::new(rules, Goal::Across).unwrap().distance(rules.start()), Ok(crossings));
    }
}

#[test]
fn rules_past_a_limit_are_refused() {
    for (rules, error) in [
        (Rules::CLASSIC.with_seats(0), TableError::NoSeats),
        (Rules::CLASSIC.with_boats(0), TableError::NoBoats),
        (Rules::new(2_000_001, 0), TableError::TooManyPeople),
        (Rules::new(u32::MAX, u32::MAX).with_seats(u32::MAX), TableError::TooManyPeople),
        (Rules::new(2_000_000, 1_000_000), TableError::TooManyStates),
        (Rules::CLASSIC.with_boats(u32::MAX), TableError::TooManyStates),
        (Rules::new(2_000_000, 2_000_000).with_seats(u32::MAX), TableError::TooCostly),
    ] {
        assert_eq!(Table::search(rules, Goal::Across).err(), Some(error));
        assert_eq!(Table::new(rules, State::new(0, 0, 0).into()).err(), Some(error));
    }
    let error = Table::new(Rules::new(5, 5), State::new(6, 0, 0).into()).err();
    assert_eq!(error, Some(TableError::NoSuchGoal));
}

#[test]
fn runs_of_cannibals_longer_than_a_word_are_searched_whole() {
    let oracle = Oracle { m: 0, c: 200, seats: 70, ..CLASSIC };
    let table = Table::search(rules(&oracle), Goal::Across).unwrap();
    for from in [0, 1, 63, 64, 70, 71, 128, 139, 140, 200].map(|c| (0, c, 1)) {
        let distance = table.distance(state(from)).ok().map(|distance| distance as usize);
        assert_eq!(distance, oracle.distance(from, None));
    }
}

#[test]
fn a_search_that_passes_over_visited_rows_misses_none() {
    let wide = Rules::new(200, 3).with_seats(80);
    for rules in [wide.with_boats(2), wide.with_margin(70), Rules::new(90, 90).with_seats(70)] {
        let goal = State::new(rules.missionaries() / 2, rules.cannibals() / 2, 0);
        let table = Table::search(rules, goal.into()).unwrap();
        assert_eq!(table.distance(goal), Ok(0));
        // Only the true distances are each one more than the least of their neighbours'.
        for from in rules.safe_states().filter(|&from| from != goal) {
            let around = rules.legal_steps(from).filter_map(|step| table.distance(step.state).ok());
            assert_eq!(table.distance(from).ok(), around.min().map(|least| least + 1), "{from}");
        }
    }
}

#[test]
fn loop_free_listing_does_not_wander_among_hopeless_routes() {
    // Only the start neighbours this goal, so every other route, of a vast number, is hopeless.
    let rules = Rules::new(40, 20).with_seats(3);
    let table = Table::new(rules, State::new(39, 20, 0).into()).unwrap();
    let mut solutions = table.loop_free_solutions(rules.start()).unwrap();
    assert_eq!(solutions.next_solution().map(<[_]>::len), Some(1));
    assert_eq!(solutions.next_solution(), None);
}

fn pick(oracle: &Oracle, index: Index) -> Place {
    // Mostly safe places, since the others have no routes to compare.
    let mut places = oracle.places();
    places.retain(|&place| oracle.is_safe(place) || index.index(7) == 0);
    *index.get(&places)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_puzzles_agree_with_the_oracle(oracle in puzzles(7), from: Index, to: Option<Index>) {
        let to = to.map(|to| pick(&oracle, to));
        let table = Table::new(rules(&oracle), goal(to)).unwrap();
        assert_agrees(&table, &oracle, pick(&oracle, from), to);
    }

    #[test]
    fn loop_free_solutions_agree_with_the_oracle(oracle in puzzles(3), from: Index, to: Option<Index>) {
        prop_assume!(oracle.places().into_iter().filter(|&place| oracle.is_safe(place)).count() <= 24);
        let (from, to) = (pick(&oracle, from), to.map(|to| pick(&oracle, to)));
        let table = Table::new(rules(&oracle), goal(to)).unwrap();
        let mut solutions = table.loop_free_solutions(state(from)).ok();
        let listed = std::iter::from_fn(|| Some(replayed(&oracle, from, solutions.as_mut()?.next_solution()?.to_vec())));
        prop_assert_eq!(listed.take(300).collect::<Vec<_>>(), oracle.solutions(from, to, false, 300));
    }
}
