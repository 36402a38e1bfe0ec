//! Counts allocations, and finds none. It has a test crate to itself because it
//! replaces the global allocator.

use std::fmt::Write;
use std::hint::black_box;

use rivercross::{CLASSIC, Crossing, Goal, Rules, State, Step, Table};

/// Formats into nothing.
struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        black_box(text);
        Ok(())
    }
}

fn states() -> impl Iterator<Item = State> {
    (0..5 * 5 * 3).map(|n| State::new(n / 15, n / 3 % 5, n % 3))
}

fn ask_everything(table: &Table) {
    let (rules, mut buffer) = (table.rules(), [Step::default(); 16]);
    for from in states() {
        black_box((
            table.is_solvable(from),
            table.next_step(from).ok(),
            table.best_steps(from).count(),
        ));
        match table.route(from) {
            Ok(route) => write!(Sink, "{:?}", table.replay(from, route.map(|step| step.crossing))),
            Err(error) => write!(Sink, "{error}"),
        }
        .unwrap();
        if let Ok(mut solutions) = table.shortest_solutions(from, &mut buffer) {
            while black_box(solutions.next_solution()).is_some() {}
        }
        for crossing in rules.possible_crossings(from) {
            write!(Sink, "{crossing} {:?}", rules.apply(from, crossing)).unwrap();
        }
        write!(Sink, "{from} {} {}", rules.display_state(from), rules.legal_steps(from).count())
            .unwrap();
    }
}

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn the_classic_never_allocates() {
    let count = allocations(|| {
        ask_everything(&CLASSIC);
        let goals = states().map(Goal::State).chain([Goal::Across]);
        goals.filter_map(|goal| Table::classic(goal).ok()).for_each(|table| ask_everything(&table));
        for text in ["(3, 3, L)", "<- 1M 1C", "nonsense"] {
            black_box((text.parse::<State>().ok(), text.parse::<Crossing>().ok()));
        }
        black_box(Rules::CLASSIC.safe_states().count());
    });
    assert_eq!(count, 0);
}

#[test]
fn a_plain_puzzle_never_allocates() {
    let count = allocations(|| {
        ask_everything(&Table::plain(Rules::new(4, 4).with_seats(3)).unwrap());
        let rules = Rules::new(1_000_000, 1_000_000).with_seats(4);
        assert_eq!(Table::plain(rules).unwrap().route(rules.start()).unwrap().count(), 1_999_997);
    });
    assert_eq!(count, 0);
}

#[cfg(feature = "catalogue")]
#[test]
fn the_catalogue_never_allocates() {
    let rules = Rules::new(4, 4).with_seats(3);
    assert_eq!(allocations(|| ask_everything(&Table::catalogue(rules).unwrap())), 0);
}

#[cfg(feature = "alloc")]
#[test]
fn a_computed_table_answers_and_a_refusal_comes_without_allocating() {
    let table = Table::search(Rules::new(4, 4).with_boats(2), Goal::Across).unwrap();
    assert_eq!(allocations(|| ask_everything(&table)), 0);
    let huge = Rules::new(2_000_000, 1_000_000).with_boats(2);
    assert_eq!(allocations(|| assert!(Table::new(huge, Goal::Across).is_err())), 0);
}

#[cfg(feature = "casts")]
#[test]
fn a_baked_cast_allocates_nothing() {
    use rivercross::puzzle::{Ending, Puzzle, Replay};

    let count = allocations(|| {
        for table in rivercross::cast::BUILT_IN.iter().map(|puzzle| puzzle.table) {
            let start = table.start();
            black_box((table.best_steps(&start).count(), table.legal_steps(&start).count()));
            let replay = Replay::new(table, start, table.route(&start).map(|step| step.crossing));
            assert_eq!(
                replay.map(|replay| (replay.ending, replay.waste)),
                Ok((Ending::Solved, None))
            );
        }
    });
    assert_eq!(count, 0);
}
