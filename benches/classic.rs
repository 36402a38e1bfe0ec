//! The classic's whole route: the baked tables beside their rivals.

mod rivals;
mod timing;

use std::hint::black_box;
use std::process::ExitCode;

use rivercross::{CLASSIC, Goal, Rules, State, Step, Table};

const START: State = Rules::CLASSIC.start();
const GOAL: State = State::new(0, 0, 0);
const CALLS: u32 = 10_000;

static KNOWN_GOAL: Table = Table::classic_const(Goal::State(GOAL));

type Node = (u8, u8, bool);

/// `pathfinding::bfs` with three-byte states and successors that do not allocate.
fn general_search(start: Node, goal: Node) -> Option<Vec<Node>> {
    let successors = |&(m, c, is_left): &Node| {
        [(2, 0), (1, 1), (1, 0), (0, 2), (0, 1)].into_iter().filter_map(move |(dm, dc)| {
            let (m, c) =
                if is_left { (m.wrapping_sub(dm), c.wrapping_sub(dc)) } else { (m + dm, c + dc) };
            (m <= 3 && c <= 3 && (m == 0 || m == 3 || m == c)).then_some((m, c, !is_left))
        })
    };
    pathfinding::prelude::bfs(&start, successors, |&node| node == goal)
}

/// Reads every field, so that none can be left out.
fn weight(Step { crossing, state, .. }: Step) -> u32 {
    let load = crossing.missionaries + 2 * crossing.cannibals + crossing.to as u32;
    load + state.missionaries + 2 * state.cannibals + state.boats
}

fn digest(route: impl Iterator<Item = Step>) -> u32 {
    route.map(weight).sum()
}

/// The same through `next`, as a `for` loop reads a route.
fn digest_in_turn(route: impl Iterator<Item = Step>) -> u32 {
    let mut sum = 0;
    for step in route {
        sum += weight(step);
    }
    sum
}

fn repeated<T>(job: impl Fn() -> T) -> impl FnMut() {
    move || (0..CALLS).for_each(|_| drop(black_box(job())))
}

/// The race is fair only if the rivals give the same answers.
fn assert_rivals_agree() {
    let states = || (0..32).map(|bits| State::new(bits >> 3, bits >> 1 & 3, bits & 1));
    for (start, goal) in states().flat_map(|start| states().map(move |goal| (start, goal))) {
        let table = Table::classic(goal.into()).expect("the goal exists");
        let route: Option<Vec<Step>> = table.route(start).ok().map(Iterator::collect);
        assert_eq!(rivals::plain_array(start, goal).map(Iterator::collect), route);
        assert_eq!(rivals::tight_search(start, goal, &mut [0; 16]).map(Iterator::collect), route);
    }
    assert_eq!(general_search((3, 3, true), (0, 0, false)).map(|nodes| nodes.len()), Some(12));
}

fn main() -> ExitCode {
    assert_rivals_agree();
    // What reading the steps costs when there is nothing to look up or unpack.
    let ready: Vec<Step> = CLASSIC.route(START).expect("solvable").collect();
    let seconds = timing::medians(
        201,
        [
            &mut repeated(|| CLASSIC.route(black_box(START)).map(digest)),
            &mut repeated(|| CLASSIC.route(black_box(START)).map(digest_in_turn)),
            &mut repeated(|| KNOWN_GOAL.route(black_box(START)).map(digest)),
            &mut repeated(|| digest(black_box(&ready).iter().copied())),
            &mut repeated(|| digest_in_turn(black_box(&ready).iter().copied())),
            &mut repeated(|| {
                let table = Table::plain(black_box(Rules::CLASSIC));
                table.map(|table| table.route(black_box(START)).map(digest))
            }),
            &mut repeated(|| {
                let table = Table::classic(black_box(GOAL).into());
                table.map(|table| table.route(black_box(START)).map(digest))
            }),
            &mut repeated(|| rivals::plain_array(black_box(START), black_box(GOAL)).map(digest)),
            &mut repeated(|| {
                rivals::tight_search(black_box(START), black_box(GOAL), &mut [0; 16]).map(digest)
            }),
            &mut repeated(|| general_search(black_box((3, 3, true)), black_box((0, 0, false)))),
        ],
    );
    let [named, in_turn, known, _, _, _, probed, _, tight, general] = seconds;
    let names = [
        "named table",
        "  in a for loop",
        "known goal",
        "ready steps",
        "  in a for loop",
        "formula",
        "phf probe",
        "plain array",
        "tight search",
        "pathfinding::bfs",
    ];
    println!("{:<18}{:>10}{:>18}", "11 crossings", "time", "times faster");
    for (name, seconds) in names.into_iter().zip(seconds) {
        let nanos = seconds * 1e9 / f64::from(CALLS);
        println!("{name:<18}{nanos:>7.1} ns{:>18.1}", general / seconds);
    }
    timing::report(&[
        ("the named table is 45 times faster than pathfinding", general / named >= 45.0),
        ("so it is in a for loop", general / in_turn >= 45.0),
        ("so is a goal known at compile time", general / known >= 45.0),
        ("the phf probe is 12 times faster than pathfinding", general / probed >= 12.0),
        ("the named table is 1.5 times faster than the tight search", tight / named >= 1.5),
    ])
}
