//! Searching millions of states: time and peak memory beside `pathfinding::bfs`.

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
const SOLVERS: [fn(Rules) -> usize; 2] = [with_rivercross, with_pathfinding];

/// Builds the table for every start, then walks the whole route.
fn with_rivercross(rules: Rules) -> usize {
    let table = Table::new(black_box(rules), Goal::Across).expect("within the limits");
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
    let (mut is_fast, mut is_small, mut is_linear) = (true, true, true);
    for (puzzle, (rules, tenth)) in PUZZLES.into_iter().enumerate() {
        assert_eq!(with_rivercross(rules), with_pathfinding(rules));
        let [ours, smaller, theirs] = timing::medians(
            15,
            [&mut || _ = with_rivercross(rules), &mut || _ = with_rivercross(tenth), &mut || {
                _ = with_pathfinding(rules)
            }],
        );
        let (our_peak, their_peak) = (peak_megabytes(puzzle, 0), peak_megabytes(puzzle, 1));
        let (speed, memory, growth) = (theirs / ours, our_peak / their_peak, ours / smaller);
        println!("M={} C={} S={}", rules.missionaries(), rules.cannibals(), rules.seats());
        println!("  rivercross        {:>7.1} ms {our_peak:>6.1} MB", ours * 1e3);
        println!("  pathfinding::bfs  {:>7.1} ms {their_peak:>6.1} MB", theirs * 1e3);
        println!("  {speed:.1} times faster in {memory:.2} of the memory");
        println!("  {growth:.1} times the time of a tenth of the states");
        is_fast &= speed >= 4.0;
        is_small &= memory <= 1.0 / 3.0;
        is_linear &= growth <= 12.0;
    }
    timing::report(&[
        ("4 times faster than pathfinding", is_fast),
        ("a third of its peak memory", is_small),
        ("ten times the states take at most 12 times as long", is_linear),
    ])
}
