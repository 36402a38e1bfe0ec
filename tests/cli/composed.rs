//! Answers composed at random of a notation, its surroundings and a route. A refusal is allowed,
//! within a quota. A wrong verdict never is. `SEED=7` draws other answers.

use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use crate::oracle::{CLASSIC, Oracle, Place, Trip, is_goal, moved};
use crate::spellings::fill;
use crate::{DATA, cell, rows, run_with};

const PUZZLES: [(Oracle, usize); 3] = [
    (CLASSIC, 400),
    (Oracle { m: 5, c: 5, seats: 3, ..CLASSIC }, 100),
    (Oracle { m: 5, c: 4, ..CLASSIC }, 100),
];

const REMARKS: [&str; 16] = [
    "# only possible move",
    "(all safe)",
    "<- tricky",
    "// visited",
    "# see solver.py",
    "-- not optimal?",
    "(cost 2)",
    "# and back again",
    "# the left bank is safe",
    "[ok]",
    "# 2 cannibals are happy",
    "# M is in charge",
    "# compare (3,1,0)",
    "# goal is (0,0,0)",
    "no solution here",
    "h=2, g=1",
];

struct Dice(TestRng);

impl Dice {
    fn new(seed: u8) -> Self {
        let seed = std::env::var("SEED").map_or(seed, |seed| seed.parse().unwrap());
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Templates for the start, which a list of loads lacks, and for each step.
#[derive(Default)]
struct Notation {
    header: &'static str,
    start: String,
    step: String,
    has_loads: bool,
    has_directions: bool,
    has_boat: bool,
}

fn state(dice: &mut Dice) -> Notation {
    let boat = dice.pick(&["{b}", "{side}", "'{side}'", "{bool}", "{AB}", "{compass}"]);
    let mut header = "";
    let (step, has_boat) = match dice.below(5) {
        0 | 1 => {
            let cells = dice.pick(&[
                "m c @",
                "m c @",
                "@ m c",
                "m c @ M C",
                "m c M C @",
                "m M c C @",
                "m c",
                "c m @",
            ]);
            if cells == "c m @" {
                header = "(cannibals, missionaries, boat)\n";
            }
            let cell =
                |name: &str| if name == "@" { boat.to_owned() } else { format!("{{{name}}}") };
            let row: Vec<String> = cells.split(' ').map(cell).collect();
            let row = row.join(dice.pick(&[",", ", ", " ", "\t", "; ", " | "]));
            let wrap = dice.pick(&["(@)", "[@]", "<@>", "@", "State(@)", "<Node (@)>"]);
            (wrap.replace('@', &row), cells.contains('@'))
        }
        2 | 3 => {
            let near = dice.pick(&[
                "M={m} C={c}",
                "{m}M {c}C",
                "{m} missionaries, {c} cannibals",
                "{c} cannibal(s) and {m} missionary(ies)",
                "Missionaries: {m}\nCannibals: {c}",
                "'cannibals': {c}, 'missionaries': {m}",
                "misioneros = {m}, canibales = {c}",
                "monjes: {m} ogros: {c}",
                "({m}, {c})",
            ]);
            let far = near.replace("{m}", "{M}").replace("{c}", "{C}");
            let (home, away) =
                dice.pick(&[("Left: ", "Right: "), ("Bank A - ", "Bank B - "), ("", "")]);
            let part = dice.pick(&[" | ", "\n", "; ", "    "]);
            let boat =
                format!("{part}{}{boat}", dice.pick(&["Boat: ", "boat=", "Boat position: "]));
            match dice.below(3) {
                0 => (format!("{near}{boat}"), true),
                1 => (format!("{home}{near}{part}{away}{far}"), false),
                _ => (format!("{home}{near}{part}{away}{far}{boat}"), true),
            }
        }
        _ => {
            let picture = dice.pick(&[
                "{left} |{near}~~~{far}| {right}",
                "[{left}] {near} ~~~ {far} [{right}]",
                "{left} ||| {right}",
                "Left: {left}\nRight: {right}\nBoat: {side}",
            ]);
            (picture.to_owned(), !picture.contains("|||"))
        }
    };
    Notation { header, start: step.clone(), step, has_boat, ..Notation::default() }
}

fn load(dice: &mut Dice) -> Notation {
    let people = dice.pick(&[
        "{letters}",
        "{counted}",
        "{words}",
        "{dm} missionaries and {dc} cannibals",
        "M={dm}, C={dc}",
        "({dm}, {dc})",
    ]);
    let frame = dice.pick(&[
        "@",
        "Action: @",
        "@ {arrow}",
        "{arrow} @",
        "Move @ from {from} to {to}",
        "Send @ to the {to} bank.",
        "@ {goes}",
    ]);
    let (step, has_directions) = (frame.replace('@', people), frame.contains('{'));
    Notation { step, has_loads: true, has_directions, ..Notation::default() }
}

fn notation(dice: &mut Dice) -> Notation {
    match dice.below(4) {
        0 => load(dice),
        1 => {
            let (state, load, link) =
                (state(dice), load(dice), dice.pick(&["\n", "\n", " => ", "; now "]));
            Notation { step: [&load.step, link, &state.step].concat(), has_loads: true, ..state }
        }
        _ => state(dice),
    }
}

/// A step as written: its load, and the state after it.
type Step = (Trip, Place);

/// A walk to the goal that is shortest, apart from `detours` steps chosen blindly.
fn walk(oracle: &Oracle, dice: &mut Dice, detour: Option<usize>) -> Vec<Step> {
    let (mut at, mut steps) = (oracle.start(), Vec::new());
    while !is_goal(at, None) {
        let mut legal = oracle.legal(at);
        let best = legal.iter().filter_map(|step| oracle.distance(step.1, None)).min();
        let is_detour = detour == Some(steps.len());
        legal.retain(|step| (oracle.distance(step.1, None) == best) != is_detour);
        steps.push(dice.pick(&legal));
        at = steps[steps.len() - 1].1;
    }
    steps
}

/// What a breadth-first solver finds if it never looks at the far bank.
fn careless(oracle: &Oracle, dice: &mut Dice) -> Vec<Step> {
    let (mut trips, mut paths) = (oracle.trips(), vec![vec![((0, 0, false), oracle.start())]]);
    let turn = dice.below(trips.len());
    trips.rotate_left(turn);
    for index in 0.. {
        let path = paths[index].clone();
        let at = path[path.len() - 1].1;
        if is_goal(at, None) {
            return path[1..].to_vec();
        }
        for &trip in &trips {
            let is_new = paths.iter().all(|path| path[path.len() - 1].1 != moved(at, trip));
            if is_new && matches!(oracle.judge(at, trip), Ok(_) | Err("outnumbered_right")) {
                paths.push([&path[..], &[(trip, moved(at, trip))]].concat());
            }
        }
    }
    unreachable!()
}

fn route(oracle: &Oracle, notation: &Notation, dice: &mut Dice) -> Vec<Step> {
    let mut steps = walk(oracle, dice, None);
    let at = 1 + dice.below(steps.len() - 2);
    match dice.below(8) {
        0 => return walk(oracle, dice, Some(at)),
        1 => return careless(oracle, dice),
        2 if notation.start.is_empty() => steps[at].0.1 = if steps[at].0.1 == 1 { 2 } else { 1 },
        2 => steps[at].1.1 = (steps[at].1.1 + 1 + dice.below(2) as i64) % (oracle.c + 1),
        3 => drop(steps.remove(at)),
        4 => steps.truncate(at + 1),
        _ => {}
    }
    steps
}

/// The verdict on what the notation shows of some steps.
fn truth(oracle: &Oracle, notation: &Notation, steps: &[Step]) -> &'static str {
    let (mut at, mut trips) = (oracle.start(), Vec::new());
    for (number, &(trip, place)) in steps.iter().enumerate() {
        if notation.start.is_empty() {
            trips.push((
                trip.0,
                trip.1,
                if notation.has_directions { trip.2 } else { number % 2 == 0 },
            ));
            continue;
        }
        let is_outward = at.2 == 1;
        let sign = if is_outward { 1 } else { -1 };
        let implied = (sign * (at.0 - place.0), sign * (at.1 - place.1), is_outward);
        let is_at_odds =
            notation.has_loads && implied != trip || notation.has_boat && place.2 == at.2;
        if implied.0 < 0 || implied.1 < 0 || is_at_odds {
            return "illegal";
        }
        trips.push(implied);
        at = moved(at, implied);
    }
    oracle.grade(&trips).0
}

/// The states in the order that a breadth-first search meets them.
fn trace(oracle: &Oracle, template: &str) -> String {
    let mut seen = vec![oracle.start()];
    for index in 0..oracle.places().len() {
        let next = seen.get(index).map(|&at| oracle.legal(at)).unwrap_or_default();
        let new: Vec<Place> =
            next.iter().map(|step| step.1).filter(|at| !seen.contains(at)).collect();
        seen.extend(new);
    }
    seen.iter().enumerate().map(|(n, &at)| fill(template, oracle, n, at, None) + "\n").collect()
}

fn write(oracle: &Oracle, notation: &Notation, steps: &[Step], dice: &mut Dice) -> String {
    let bullet =
        dice.pick(&["", "", "", "{n}. ", "Step {n}: ", "* ", "- ", "Step {n}\n", "[{n}] "]);
    let is_flat =
        !notation.step.contains('\n') && bullet.is_empty() && notation.step.ends_with([')', ']']);
    let join = match dice.below(6) {
        0 if is_flat => dice.pick(&[", ", " -> "]),
        1 => "\n\n",
        2 => "\n----------\n",
        _ => "\n",
    };
    let start = (!notation.start.is_empty())
        .then(|| fill(&format!("{bullet}{}", notation.start), oracle, 0, oracle.start(), None));
    let records = steps.iter().zip(1..).map(|(&((dm, dc, is_outward), place), number)| {
        let before = moved(place, (dm, dc, !is_outward));
        fill(
            &format!("{bullet}{}", notation.step),
            oracle,
            number,
            before,
            Some((dm, dc, is_outward)),
        )
    });
    let mut records: Vec<String> = start.into_iter().chain(records).collect();
    if join.contains('\n') && dice.below(5) == 0 {
        let at = dice.below(records.len());
        records[at] += dice.pick(&["  # the only move", " (safe)", "  // checked", "\n"]);
    }
    let banner = dice.pick(&[
        "",
        "",
        "Missionaries and Cannibals\n==========================\n",
        "$ python3 mc.py\nEnter the number of missionaries: {m}\nEnter the number of cannibals: {c}\n",
        "Initial state: ({m}, {c}, 1)\nGoal state: (0, 0, 0)\n",
        "CS 4710, homework 2 (2024-09-17)\nSolving for {m} missionaries and {c} cannibals...\n",
        "1. Breadth-first\n2. Depth-first\n3. Quit\nYour choice: 1\n",
        "Possible moves: [(1, 0), (2, 0), (0, 1), (0, 2), (1, 1)]\n",
    ]);
    let search = match dice.below(8) {
        0 => trace(oracle, "Expanding ({m}, {c}, {b})"),
        1 => trace(oracle, "#{n} at [{m} {c} {side}]"),
        _ => String::new(),
    };
    let title = dice.pick(&[
        "Solution:\n",
        "\nPath found!\n\n",
        if search.is_empty() { "" } else { "BFS result\n" },
    ]);
    let footer = dice.pick(&[
        "",
        "",
        "\nNodes expanded: 15\nTime: 0.0021 s\n",
        "\n\nTotal steps: 11, cost 11\n",
        "\nProcess finished with exit code 0\n",
    ]);
    [
        &fill(banner, oracle, 0, oracle.start(), None),
        &search,
        title,
        notation.header,
        &records.join(join),
        footer,
    ]
    .concat()
}

fn grade_all<'a>(flags: &str, texts: impl Iterator<Item = &'a str>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    for (number, text) in texts.enumerate() {
        fs::write(folder.path().join(format!("{number:05}")), text).unwrap();
    }
    let rows = run_with(&format!("check --format json {flags}"), &[folder.path().as_os_str()], "");
    rows.json().as_array().unwrap().clone()
}

/// A cast of individuals, of whom the first alone rows if `has_rower`.
struct Cast {
    puzzle: &'static str,
    names: &'static [&'static str],
    has_rower: bool,
    /// Who is on the left bank at each step, as bits, and the verdict.
    routes: [(&'static [u8], &'static str); 4],
}

const CASTS: [Cast; 3] = [
    Cast {
        puzzle: "wolf-goat-cabbage",
        names: &["farmer", "wolf", "goat", "cabbage"],
        has_rower: true,
        routes: [
            (&[15, 10, 11, 8, 13, 4, 5, 0], "optimal"),
            (&[15, 10, 15, 10, 11, 2, 7, 4, 5, 0], "valid"),
            (&[15, 10, 11, 8, 9, 0], "illegal"),
            (&[15, 10, 11, 8, 13], "incomplete"),
        ],
    },
    Cast {
        puzzle: "bridge-and-torch",
        names: &["Alice", "Bob", "Carol", "Dave"],
        has_rower: false,
        routes: [
            (&[15, 12, 13, 1, 3, 0], "optimal"),
            (&[15, 12, 13, 8, 9, 0], "valid"),
            (&[15, 8, 9, 0], "illegal"),
            (&[15, 12, 13, 1], "incomplete"),
        ],
    },
    Cast {
        puzzle: "couples",
        names: &["H1", "H2", "H3", "W1", "W2", "W3"],
        has_rower: false,
        routes: [
            (&[63, 54, 55, 7, 15, 9, 27, 24, 56, 32, 48, 0], "optimal"),
            (&[63, 54, 63, 54, 55, 7, 15, 9, 27, 24, 56, 32, 48, 0], "valid"),
            (&[63, 60, 61, 56, 57, 48, 49, 32, 33, 0], "illegal"),
            (&[63, 54, 55, 7, 15], "incomplete"),
        ],
    },
];

/// Each makes a step something other than the crossing that it was.
const CHANGES: [&str; 6] =
    ["@ is not allowed", "never: @", "@ stays", "@ (undone)", "instead of @", "@ and the dog"];

/// An answer for a cast, and its verdict. One whose step has been changed has none.
fn cast_answer(cast: &Cast, dice: &mut Dice) -> (String, &'static str) {
    let (banks, mut truth) = dice.pick(&cast.routes);
    let (joint, sides) = (
        dice.pick(&[", ", " ", " and "]),
        dice.pick(&[["0", "1"], ["L", "R"], ["west", "east"], ["True", "False"]]),
    );
    let step = dice.pick(&[
        "{left} | {right}",
        "Left: [{left}] Right: [{right}]",
        "Left bank: {left}\nRight bank: {right}\n",
        "({sides})",
        "{placed}",
        "{load} {arrow}",
        "Take {load} {way}",
        "{load} cross to the {to}",
        "{load} {arrow}\n  {left} ~~~ {right}",
    ]);
    let bullet = dice.pick(&["", "{n}. ", "Step {n}: ", "- "]);
    let is_loads = !step.contains("{left}") && step.contains("{load}");
    let names = |bits: u8| {
        cast.names.iter().zip(0..).filter(move |(_, at)| bits >> at & 1 == 1).map(|it| *it.0)
    };
    let group = |bits: u8| names(bits).collect::<Vec<_>>().join(joint);
    let mut lines = Vec::new();
    for (number, &bank) in banks.iter().enumerate().skip(usize::from(is_loads)) {
        let side = |at: usize| sides[usize::from(bank >> at & 1 == 0)];
        let each = |write: &dyn Fn(usize) -> String| {
            (0..cast.names.len()).map(write).collect::<Vec<_>>().join(", ")
        };
        let step = if number == 0 { step.trim_start_matches("{load} {arrow}\n") } else { step };
        let is_implied = cast.has_rower && step.starts_with("Take");
        let load = group((bank ^ banks[number.saturating_sub(1)]) & !u8::from(is_implied));
        let fields = [
            ("{n}", number.to_string()),
            ("{left}", group(bank)),
            ("{right}", group(!bank)),
            ("{sides}", each(&|at| side(at).to_owned())),
            ("{placed}", each(&|at| format!("{}: {}", cast.names[at], side(at)))),
            ("{load}", if load.is_empty() { "nothing".to_owned() } else { load }),
            ("{arrow}", ["<-", "->"][number % 2].to_owned()),
            ("{way}", ["back", "across"][number % 2].to_owned()),
            ("{to}", ["left", "right"][number % 2].to_owned()),
        ];
        let fill = |text: &str| {
            fields.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
        };
        let is_changed = is_loads && dice.below(40) == 0;
        truth = if is_changed { "none" } else { truth };
        lines.push(
            fill(bullet)
                + &dice.pick(if is_changed { &CHANGES } else { &["@"] }).replace('@', &fill(step)),
        );
    }
    let banner = dice.pick(&["", "", "Solution:\n", "$ ./solver\nSearching...\n\n"]);
    let footer = dice.pick(&["", "", "\nNodes expanded: 15\nTime: 0.0021 s\n"]);
    ([banner, &lines.join("\n"), footer].concat(), truth)
}

fn is_refusal(verdict: &str) -> bool {
    matches!(verdict, "ambiguous" | "unreadable")
}

fn answers(oracle: &Oracle, count: usize, dice: &mut Dice) -> Vec<(String, &'static str)> {
    let answer = |_| {
        let notation = notation(dice);
        let steps = route(oracle, &notation, dice);
        (write(oracle, &notation, &steps, dice), truth(oracle, &notation, &steps))
    };
    (0..count).map(answer).collect()
}

#[test]
fn a_composed_answer_is_never_marked_wrongly() {
    let (mut dice, mut wrong) = (Dice::new(9), Vec::new());
    // For right routes and for wrong ones: how many were read, of how many.
    let mut shares = [(0, 0); 2];
    let mut sets = Vec::from(PUZZLES.map(|(oracle, count)| {
        (
            format!("-m {} -c {} -s {}", oracle.m, oracle.c, oracle.seats),
            answers(&oracle, count, &mut dice),
        )
    }));
    for cast in &CASTS {
        sets.push((
            format!("--puzzle {}", cast.puzzle),
            (0..100).map(|_| cast_answer(cast, &mut dice)).collect(),
        ));
    }
    for (flags, answers) in sets {
        let rows = grade_all(&flags, answers.iter().map(|(text, _)| text.as_str()));
        for ((text, truth), row) in answers.iter().zip(rows) {
            let verdict = cell(&row["verdict"]);
            let share = &mut shares[usize::from(matches!(*truth, "illegal" | "incomplete"))];
            *share =
                (share.0 + usize::from(verdict == *truth), share.1 + usize::from(*truth != "none"));
            let report =
                format!("== {flags}\n{text}\n=> {truth}, got {verdict}: {}\n", row["message"]);
            if is_refusal(&verdict) {
                println!("{report}");
            } else if verdict != *truth {
                wrong.push(report);
            }
        }
    }
    println!("read {:?} right routes and {:?} wrong ones", shares[0], shares[1]);
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
    // From seed to seed the shares differ by up to five points.
    let floors = if std::env::var("SEED").is_ok() { [90, 35] } else { [93, 42] };
    for ((read, all), percent) in shares.into_iter().zip(floors) {
        assert!(read * 100 >= all * percent, "only {read} of {all} were read");
    }
}

#[test]
fn the_classic_gets_the_same_verdicts_by_flags_and_as_a_file() {
    let answers = answers(&CLASSIC, 200, &mut Dice::new(2));
    let file =
        concat!("--puzzle ", env!("CARGO_MANIFEST_DIR"), "/src/cast/puzzles/missionaries.toml");
    let [by_flags, as_file] = ["", file].map(|flags| {
        let rows = grade_all(flags, answers.iter().map(|(text, _)| text.as_str()));
        Vec::from_iter(
            rows.iter()
                .map(|row| ["verdict", "first_bad_step", "remaining"].map(|it| cell(&row[it]))),
        )
    });
    assert_eq!(by_flags, as_file);
}

#[test]
fn a_remark_on_any_line_keeps_the_verdict_or_gives_a_refusal() {
    let mut dice = Dice::new(4);
    let samples =
        rows("expected-verdicts.tsv").into_iter().filter(|row| row[1] == "-m 3 -c 3 -s 2");
    let mut texts: Vec<String> = samples
        .map(|row| fs::read_to_string(format!("{DATA}/answers/{}", row[0])).unwrap())
        .collect();
    texts.extend(answers(&CLASSIC, 30, &mut dice).into_iter().map(|(text, _)| text));
    let mut remarked: Vec<(String, String)> = Vec::new();
    for (text, row) in texts.iter().zip(grade_all("", texts.iter().map(String::as_str))) {
        let verdict = cell(&row["verdict"]);
        for at in (0..text.lines().count()).filter(|_| !is_refusal(&verdict)) {
            let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
            lines[at] += &format!("  {}", dice.pick(&REMARKS));
            remarked.push((lines.join("\n"), verdict.clone()));
        }
    }
    let rows = grade_all("", remarked.iter().map(|(text, _)| text.as_str()));
    let (mut kept, mut changed) = (0, Vec::new());
    for ((text, before), row) in remarked.iter().zip(rows) {
        let after = cell(&row["verdict"]);
        kept += usize::from(after == *before);
        if after != *before && !is_refusal(&after) {
            changed.push(format!("== \n{text}\n=> {before}, got {after}: {}\n", row["message"]));
        }
    }
    println!("{kept} of {} kept their verdict", remarked.len());
    assert!(changed.is_empty(), "{} wrong:\n{}", changed.len(), changed.join("\n"));
    assert!(kept * 5 > remarked.len() * 3, "only {kept} of {} kept their verdict", remarked.len());
}
