//! A user's file of five couples and an island, beside `pathfinding::bfs`.
//!
//! `cargo bench --bench casts -- FILE` instead solves a suite, and checks its answers. Each line
//! is JSON with an `id`, a `puzzle` file's text, the `least` crossings or time (null for no
//! solution) and the number of `shortest_solutions`, in quotes.

mod timing;

use std::collections::HashMap;
use std::hint::black_box;
use std::process::ExitCode;

use rivercross::cast::{Cast, State, Table};
use rivercross::puzzle::Puzzle;
use serde_json::{Value, json};

const PAIRS: u32 = 5;
const CROSSINGS: usize = 21;

fn file() -> String {
    let husbands: Vec<String> = (1..=PAIRS).map(|n| format!("H{n}")).collect();
    let couple = |n: u32| {
        format!(
            "[[cast]]\nname = 'H{n}'\n[[cast]]\nname = 'W{n}'\n\
             [[rule]]\nprotect = ['W{n}']\nfrom = {husbands:?}\nunless = ['H{n}']\n"
        )
    };
    let couples: String = (1..=PAIRS).map(couple).collect();
    format!("seats = 2\nisland = 'optional'\nsafe_boat = true\n{couples}")
}

/// Reads the file, builds the table for every start, then walks the route.
fn with_rivercross(file: &str) -> usize {
    let cast = Cast::parse(black_box(file)).expect("a puzzle file");
    let table = Table::search(cast, None, |_| ()).expect("within the limits");
    table.route(&table.start()).map(black_box).count()
}

/// Written for couples alone: a place is a set of bits, and the rule is two instructions.
fn with_pathfinding() -> usize {
    let pairs = black_box(PAIRS);
    let everyone: u16 = (1 << (2 * pairs)) - 1;
    let is_safe = |group: u16| {
        let (husbands, wives) = (group >> pairs, group & (everyone >> pairs));
        husbands == 0 || wives & !husbands == 0
    };
    let loads: Vec<u16> =
        (1..=everyone).filter(|&load| load.count_ones() <= 2 && is_safe(load)).collect();
    let successors = |&(places, boat): &([u16; 3], u8)| {
        let here = places[usize::from(boat)];
        let leaving = loads.iter().filter(move |&&load| load & !here == 0 && is_safe(here ^ load));
        leaving.flat_map(move |&load| {
            (0..3).filter(move |&to| to != boat).filter_map(move |to| {
                let mut places = places;
                places[usize::from(boat)] ^= load;
                places[usize::from(to)] |= load;
                is_safe(places[usize::from(to)]).then_some((places, to))
            })
        })
    };
    let route = pathfinding::prelude::bfs(&([everyone, 0, 0], 0), successors, |state| {
        state.0[2] == everyone
    });
    route.expect("solvable").len() - 1
}

fn count_shortest(table: &Table, from: State, known: &mut HashMap<State, u128>) -> u128 {
    if let Some(&ways) = known.get(&from) {
        return ways;
    }
    let onward = table.best_steps(&from).map(|step| count_shortest(table, step.state, known));
    let ways = onward.sum::<u128>() + u128::from(table.distance(&from) == Ok(0));
    known.insert(from, ways);
    ways
}

/// Whether a puzzle of a suite has the answers that go with it.
fn agrees(record: &Value) -> bool {
    let cast = Cast::parse(record["puzzle"].as_str().expect("a file's text"));
    let table = Table::search(cast.expect("a puzzle file"), None, |_| ()).expect("within limits");
    let ways = count_shortest(&table, table.start(), &mut HashMap::new());
    record["least"] == json!(table.distance(&table.start()).ok())
        && record["shortest_solutions"] == ways.to_string()
}

fn suite(path: &str) -> ExitCode {
    let text = std::fs::read_to_string(path).expect("a suite");
    let records = serde_json::Deserializer::from_str(&text).into_iter();
    let records: Vec<Value> = records.collect::<Result<_, _>>().expect("JSON lines");
    let mut wrong: Vec<&Value> = Vec::new();
    let [seconds] =
        timing::medians(3, [&mut || wrong = records.iter().filter(|r| !agrees(r)).collect()]);
    println!("{} puzzles read, solved and counted in {seconds:.3} s", records.len());
    for record in &wrong {
        println!("  wrong: {}", record["id"]);
    }
    timing::report(&[("every answer agrees", wrong.is_empty()), ("under 2 s", seconds < 2.0)])
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    if let Some(path) = std::env::args().skip(1).find(|word| !word.starts_with("--")) {
        return suite(&path);
    }
    let file = file();
    assert_eq!((with_rivercross(&file), with_pathfinding()), (CROSSINGS, CROSSINGS));
    let [ours, theirs] =
        timing::medians(301, [&mut || _ = with_rivercross(&file), &mut || _ = with_pathfinding()]);
    println!("Five couples, two seats and an island");
    println!("  rivercross        {:>6.2} ms", ours * 1e3);
    println!("  pathfinding::bfs  {:>6.2} ms", theirs * 1e3);
    println!("  {:.1} times faster", theirs / ours);
    timing::report(&[
        ("3 times faster than pathfinding", theirs / ours >= 3.0),
        ("under 2 s", ours < 2.0),
    ])
}
