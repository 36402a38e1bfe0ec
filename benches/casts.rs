//! A user's file of five couples and an island, beside `pathfinding::bfs`.

mod timing;

use std::hint::black_box;
use std::process::ExitCode;

use rivercross::cast::{Cast, Table};
use rivercross::puzzle::Puzzle;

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

fn main() -> ExitCode {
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
