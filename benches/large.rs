//! Millions of states, by formula and by search: time and peak memory beside `pathfinding::bfs`.

mod timing;

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::{env, fs};

use rivercross::{Goal, Rules, Table};

/// Each puzzle, and one with a tenth of its states.
const PUZZLES: [(Rules, Rules); 2] = [
    (Rules::new(1_000_000, 1_000_000).with_seats(4), Rules::new(100_000, 100_000).with_seats(4)),
    (Rules::new(2_000, 1_000), Rules::new(632, 316)),
];
const SOLVERS: [fn(Rules) -> usize; 3] = [by_formula, by_search, with_pathfinding];

/// Walks the whole route.
fn by_formula(rules: Rules) -> usize {
    let table = Table::plain(black_box(rules)).expect("a plain puzzle");
    table.route(rules.start()).expect("solvable").map(black_box).count()
}

/// Builds the table for every start, then walks the whole route.
fn by_search(rules: Rules) -> usize {
    let table = Table::search(black_box(rules), Goal::Across).expect("within the limits");
    table.route(rules.start()).expect("solvable").map(black_box).count()
}

fn with_pathfinding(rules: Rules) -> usize {
    let rules = black_box(rules);
    let (all_m, all_c, seats) = (rules.missionaries(), rules.cannibals(), rules.seats());
    let loads: Vec<(u32, u32)> =
        (0..=seats).flat_map(|m| (0..=seats - m).map(move |c| (m, c))).skip(1).collect();
    let successors = |&(m, c, is_left): &(u32, u32, bool)| {
        loads.iter().filter_map(move |&(dm, dc)| {
            let (m, c) =
                if is_left { (m.wrapping_sub(dm), c.wrapping_sub(dc)) } else { (m + dm, c + dc) };
            let exists = m <= all_m && c <= all_c;
            (exists && (m == 0 || m >= c) && (m == all_m || all_m - m >= all_c - c))
                .then_some((m, c, !is_left))
        })
    };
    let route =
        pathfinding::prelude::bfs(&(all_m, all_c, true), successors, |&(m, c, _)| m + c == 0);
    route.expect("solvable").len() - 1
}

/// The peak resident megabytes of a process that does nothing else. A counting
/// allocator would slow the rival down.
fn peak_megabytes(puzzle: usize, solver: usize) -> f64 {
    let child = Command::new(env::current_exe().expect("this program has a path"))
        .args(["--alone", &puzzle.to_string(), &solver.to_string()])
        .output()
        .expect("this program runs");
    let status = String::from_utf8_lossy(&child.stdout);
    let line = status.lines().find(|line| line.starts_with("VmHWM")).expect("Linux's /proc");
    let kibibytes: Option<f64> = line.split_whitespace().find_map(|word| word.parse().ok());
    kibibytes.expect("a size") * 1024.0 / 1e6
}

fn main() -> ExitCode {
    if env::args().any(|arg| arg == "--alone") {
        let chosen: Vec<usize> = env::args().filter_map(|arg| arg.parse().ok()).collect();
        SOLVERS[chosen[1]](PUZZLES[chosen[0]].0);
        print!("{}", fs::read_to_string("/proc/self/status").unwrap_or_default());
        return ExitCode::SUCCESS;
    }
    let (mut is_instant, mut is_fast, mut is_small, mut is_linear) = (true, true, true, true);
    for (puzzle, (rules, tenth)) in PUZZLES.into_iter().enumerate() {
        assert_eq!([by_formula(rules), by_search(rules)], [with_pathfinding(rules); 2]);
        let [formula, search, general, smaller] = timing::medians(
            15,
            [
                &mut || _ = by_formula(rules),
                &mut || _ = by_search(rules),
                &mut || _ = with_pathfinding(rules),
                &mut || _ = by_search(tenth),
            ],
        );
        let peaks = [0, 1, 2].map(|solver| peak_megabytes(puzzle, solver));
        println!("M={} C={} S={}", rules.missionaries(), rules.cannibals(), rules.seats());
        let rows = [("formula", formula), ("search", search), ("pathfinding::bfs", general)];
        for ((name, seconds), peak) in rows.into_iter().zip(peaks) {
            let (millis, speed) = (seconds * 1e3, general / seconds);
            println!("  {name:<16} {millis:>8.2} ms {peak:>6.1} MB {speed:>8.1} times faster");
        }
        println!(
            "  the search takes {:.1} times as long as for a tenth of the states",
            search / smaller
        );
        is_instant &= general / formula >= 50.0;
        is_fast &= general / search >= 4.0;
        is_small &= peaks[1] / peaks[2] <= 1.0 / 3.0;
        is_linear &= search / smaller <= 12.0;
    }
    let one_crossing = |people| by_search(Rules::new(people, 0).with_seats(people));
    let [few, many] =
        timing::medians(15, [&mut || _ = one_crossing(4_400), &mut || _ = one_crossing(44_000)]);
    println!("M=44000 C=0 S=44000");
    println!(
        "  the search takes {:.2} ms, {:.1} times a tenth of the size",
        many * 1e3,
        many / few
    );
    timing::report(&[
        ("the formula is 50 times faster than pathfinding", is_instant),
        ("the search is 4 times faster", is_fast),
        ("it takes a third of the peak memory", is_small),
        ("ten times the states take it at most 12 times as long", is_linear),
        ("ten times the people in one boat take it at most 20 times as long", many / few <= 20.0),
    ])
}
