//! The formula for plain puzzles, against the search, the oracle and itself.

use proptest::prelude::*;
use rivercross::{Crossing, Route, Rules, State, Step, Table, TableError, Verdict};

use crate::oracle::Oracle;
use crate::{assert_agrees, puzzles, rules, seeded};

const MOST: u32 = 500_000_000;

fn small_puzzles(people: u32, seats: u32) -> impl Iterator<Item = Rules> {
    let counts = (0..=people).flat_map(move |m| (0..=people).map(move |c| Rules::new(m, c)));
    counts
        .flat_map(move |rules| (1..=seats).map(move |seats| rules.with_seats(seats)))
        .flat_map(|rules| [rules, rules.with_safe_boat(true)])
}

/// Numbers up to `most` of every magnitude, and those near each landmark.
fn near(landmarks: Vec<u32>, most: u32) -> impl Strategy<Value = u32> {
    let close = (prop::sample::select(landmarks), -4..=4);
    let close = close.prop_map(|(landmark, off)| landmark.saturating_add_signed(off));
    let any_size = (0..=most, 0..32_u32).prop_map(|(n, shift)| n >> shift);
    prop_oneof![2 => close, 1 => any_size, 1 => 0..=most].prop_map(move |n| n.min(most))
}

fn plain_puzzles(most: u32) -> impl Strategy<Value = Rules> {
    let counts = near(vec![most], most)
        .prop_flat_map(move |m| (Just(m), prop_oneof![1 => Just(m), 2 => near(vec![0, m], most)]));
    counts.prop_flat_map(|(m, c)| {
        let seats = near(vec![2, 5, c / 2, c, m, m + c], m + c + 2);
        (prop_oneof![15 => seats, 1 => Just(u32::MAX)], any::<bool>()).prop_map(
            move |(seats, safe)| Rules::new(m, c).with_seats(seats.max(1)).with_safe_boat(safe),
        )
    })
}

/// A puzzle and a state, which is safe if the puzzle allows and often near an edge.
fn positions(most: u32) -> impl Strategy<Value = (Rules, State)> {
    plain_puzzles(most).prop_flat_map(|rules| {
        let (all, seats) = (rules.start(), rules.seats());
        let count = |all: u32| near(vec![0, seats, all.saturating_sub(seats), all], all);
        let missionaries =
            prop_oneof![1 => Just(0), 1 => Just(all.missionaries), 3 => count(all.missionaries)];
        (missionaries, count(all.cannibals), 0..=1_u32).prop_map(move |(m, mut c, boats)| {
            if 0 < m && m < all.missionaries {
                c = c.max(all.cannibals.saturating_sub(all.missionaries - m)).min(m);
            }
            (rules, State::new(m, c, boats))
        })
    })
}

#[cfg(feature = "alloc")]
fn assert_equals_the_search(rules: Rules, states: impl Iterator<Item = State>, steps: usize) {
    let formula = Table::plain(rules).unwrap();
    let search = Table::search(rules, rivercross::Goal::Across).unwrap();
    for from in states {
        assert_eq!(formula.distance(from), search.distance(from), "{rules:?} from {from}");
        assert_eq!(formula.next_step(from), search.next_step(from), "{rules:?} from {from}");
        let best = |table: &Table| table.best_steps(from).take(steps).collect::<Vec<Step>>();
        assert_eq!(best(&formula), best(&search), "{rules:?} from {from}");
    }
}

#[cfg(feature = "alloc")]
#[test]
fn it_equals_the_search_from_every_state_up_to_12_people_and_8_seats() {
    assert_equals_the_search_from_every_state(12, 8);
}

#[cfg(feature = "alloc")]
#[test]
#[ignore = "slow; `.ci/run` runs it"]
fn it_equals_the_search_from_every_state_up_to_30_people_and_12_seats() {
    assert_equals_the_search_from_every_state(30, 12);
}

#[cfg(feature = "alloc")]
fn assert_equals_the_search_from_every_state(people: u32, seats: u32) {
    for rules in small_puzzles(people, seats) {
        let (ms, cs) = (0..=rules.missionaries() + 1, 0..=rules.cannibals() + 1);
        let states = ms.flat_map(|m| cs.clone().map(move |c| (m, c)));
        let states = states.flat_map(|(m, c)| [State::new(m, c, 0), State::new(m, c, 1)]);
        assert_equals_the_search(rules, states.chain([State::new(0, 0, 2)]), usize::MAX);
    }
}

/// Checks `fold` and `skip_repeats` against walking, for each short round that the route begins with.
fn assert_skips_as_it_walks(route: &Route) {
    let (steps, mut folded): (Vec<Step>, _) = (route.clone().collect(), Vec::new());
    route.clone().for_each(|step| folded.push(step));
    assert_eq!(folded, steps);
    let crossings: Vec<Crossing> = steps.iter().map(|step| step.crossing).collect();
    for round in (1..=8).filter_map(|len| crossings.get(..len)) {
        let times = crossings.chunks(round.len()).take_while(|&chunk| chunk == round).count();
        let mut rest = route.clone();
        assert_eq!(rest.skip_repeats(round) as usize, times, "{route:?}");
        assert_eq!(rest.len(), steps.len() - times * round.len());
        assert_eq!(rest.next(), steps.get(times * round.len()).copied());
    }
}

#[test]
fn repeats_are_skipped_as_if_walked_from_every_state() {
    for rules in small_puzzles(0, 7) {
        for (m, c) in [(0, 60), (60, 0), (60, 60), (61, 60), (62, 60), (43, 40), (70, 20)] {
            let rules =
                Rules::new(m, c).with_seats(rules.seats()).with_safe_boat(rules.safe_boat());
            let table = Table::plain(rules).unwrap();
            let routes = rules.safe_states().filter_map(|from| table.route(from).ok());
            routes.for_each(|route| assert_skips_as_it_walks(&route));
        }
    }
    let mut baked = rivercross::CLASSIC.route(Rules::CLASSIC.start()).unwrap();
    assert_skips_as_it_walks(&baked);
    assert_eq!((baked.skip_repeats(&[]), baked.len()), (0, 11));
}

#[test]
fn the_longest_route_fits() {
    // All but one cannibal are fetched back before the missionaries can start.
    let table = Table::plain(Rules::new(MOST, MOST - 1)).unwrap();
    assert_eq!(table.distance(State::new(MOST, 0, 0)), Ok(2_999_999_982));
}

#[test]
fn what_is_not_plain_is_refused_even_at_compile_time() {
    static PAIRS: Result<Table, TableError> = Table::plain(Rules::new(MOST, MOST).with_seats(4));
    assert_eq!(PAIRS.as_ref().unwrap().distance(State::new(MOST, MOST, 1)), Ok(999_999_997));
    for (rules, error) in [
        (Rules::CLASSIC.with_seats(0), TableError::NoSeats),
        (Rules::CLASSIC.with_boats(0), TableError::NoBoats),
        (Rules::CLASSIC.with_boats(2), TableError::NotPlain),
        (Rules::CLASSIC.with_margin(1), TableError::NotPlain),
        (Rules::new(MOST + 1, 0), TableError::TooManyPeople),
        (Rules::new(0, u32::MAX), TableError::TooManyPeople),
    ] {
        assert_eq!(Table::plain(rules).err(), Some(error));
    }
}

#[test]
fn a_huge_boat_has_its_solutions_listed_and_judged_without_trying_every_load() {
    let rules = Rules::new(MOST, MOST / 2).with_seats(MOST / 3);
    let (table, mut buffer) = (Table::plain(rules).unwrap(), [Step::default(); 9]);
    let mut solutions = table.shortest_solutions(rules.start(), &mut buffer).unwrap();
    for _ in 0..100 {
        let crossings = solutions.next_solution().unwrap().iter().map(|step| step.crossing);
        assert_eq!(table.replay(rules.start(), crossings), Ok(Verdict::Optimal));
    }
}

#[test]
fn a_huge_boat_finds_its_legal_loads_among_the_many_that_lose() {
    let rules = Rules::new(MOST, MOST).with_seats(MOST / 2);
    let steps = rules.legal_steps(State::new(MOST, MOST / 2 + 2, 1));
    let loads: Vec<(u32, u32)> =
        steps.take(3).map(|step| (step.crossing.missionaries, step.crossing.cannibals)).collect();
    assert_eq!(loads, [(MOST / 2 - 1, 1), (MOST / 2 - 2, 0), (0, MOST / 2)]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_agrees_with_the_oracle(oracle in puzzles(7), from: prop::sample::Index) {
        let oracle = Oracle { boats: 1, margin: 0, ..oracle };
        let table = Table::plain(rules(&oracle)).unwrap();
        assert_agrees(&table, &oracle, *from.get(&oracle.places()), None);
    }

    #[cfg(feature = "alloc")]
    #[test]
    fn it_equals_the_search_in_larger_puzzles(rules in plain_puzzles(120)) {
        assert_equals_the_search(rules, rules.safe_states(), 3);
    }

    #[test]
    fn repeats_are_skipped_as_if_walked_in_larger_puzzles((rules, from) in positions(3_000)) {
        let table = Table::plain(rules).unwrap();
        if let Ok(mut route) = table.route(from) {
            for _ in 0..12 {
                assert_skips_as_it_walks(&route);
                route.next();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    /// Too large to search, but tests check for overflow, and true distances are those
    /// that a best step lowers by one and no step by more.
    #[test]
    fn it_is_consistent_up_to_the_limit((rules, from) in positions(MOST)) {
        let table = Table::plain(rules).unwrap();
        let distance = table.distance(from).ok();
        let is_best = |step: &Step| table.distance(step.state).ok().map(|rest| rest + 1) == distance;
        prop_assert_eq!(table.best_steps(from).next().is_some(), distance > Some(0));
        for step in table.best_steps(from).take(5) {
            prop_assert_eq!(rules.apply(from, step.crossing), Ok(step.state));
            prop_assert!(is_best(&step));
        }
        let to = rules.boat_side(from).unwrap().opposite();
        let (bank, seats) = (rules.bank(from, to.opposite()), rules.seats());
        let counts = [0, 1, 2, seats / 2, seats.div_ceil(2), seats - 1, seats, bank.missionaries];
        let first = table.next_step(from).ok().flatten().map(|step| step.crossing);
        for m in counts.into_iter().filter(|_| rules.is_safe(from) && distance != Some(0)) {
            for c in counts.into_iter().chain([seats.saturating_sub(m).min(bank.cannibals)]) {
                let Ok(after) = rules.apply(from, Crossing::new(m, c, to)) else { continue };
                let rest = table.distance(after).ok();
                prop_assert_eq!(rest.is_some(), distance.is_some());
                if let (Some(rest), Some(distance), Some(first)) = (rest, distance, first) {
                    prop_assert_eq!(rest.abs_diff(distance), 1);
                    prop_assert!(rest > distance || (m, c) <= (first.missionaries, first.cannibals));
                }
            }
        }
    }
}
