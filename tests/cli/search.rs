//! `search`, held against a textbook's searches over the oracles' rules.

#[path = "../oracle/textbook.rs"]
mod textbook;

use std::ffi::OsStr;
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use textbook::World;

use crate::casts::{Kind, Position, Story, stories, up_to};
use crate::oracle::{CLASSIC, Oracle, Place, is_goal};
use crate::{Ran, run, run_with};

fn guided(words: &str, heuristic: &str) -> Ran {
    run_with(&format!("search {words} --heuristic"), &[heuristic.as_ref()], "")
}

/// Runs each algorithm that ends soon, and compares all that it reports. `read` reads a state.
fn compare<S: Clone + Debug + PartialEq>(
    world: &World<S>,
    distance: impl Fn(&S) -> Option<u32>,
    read: impl Fn(&Value) -> S,
    heuristic: &str,
    flags: &[&OsStr],
) {
    let all = ["bfs", "dfs", "ids", "ucs", "greedy", "astar"].into_iter();
    let (names, tallies): (Vec<_>, Vec<_>) =
        all.filter_map(|name| Some((name, world.search(name, 150)?))).unzip();
    let words = format!("search --format json --trace -a {} --heuristic", names.join(","));
    let ran = run_with(&words, &[&[heuristic.as_ref()], flags].concat(), "");
    let (answer, least) = (ran.json(), world.start.as_ref().and_then(&distance));
    assert_eq!(ran.status, i32::from(least.is_none()));
    let verdict = ["admissible", "consistent"].map(|key| answer["heuristic"][key] == true);
    assert_eq!(verdict, world.judge(&distance), "{heuristic}");
    for (index, (name, tally)) in names.iter().zip(tallies).enumerate() {
        let (search, route) = (&answer["searches"][index], tally.route.as_ref());
        let expected = json!({
            "algorithm": name, "found": route.is_some(), "expanded": tally.expanded.len(),
            "crossings": route.map(|route| route.states.len() - 1),
            "optimal": route.map(|route| Some(route.g) == least), "generated": tally.generated,
            "repeated": tally.repeated, "illegal": tally.illegal, "max_frontier": tally.max_frontier,
        });
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&search[key], value, "{key} of {name}");
        }
        assert!(search.get("time").is_none_or(|time| *time == json!(route.map(|route| route.g))));
        let states = |key: &str| -> Option<Vec<S>> {
            Some(search[key].as_array()?.iter().map(|entry| read(&entry["state"])).collect())
        };
        assert_eq!(states("route"), route.map(|route| route.states[1..].to_vec()), "{name}");
        assert_eq!(states("trace"), Some(tally.expanded), "{name}");
    }
    let default = &run_with("search --format json -a astar", flags, "").json();
    let verdict = ["admissible", "consistent"].map(|key| default["heuristic"][key] == true);
    assert_eq!(verdict, [true, true], "{}", default["heuristic"]);
    assert_eq!(default["searches"][0]["optimal"], json!(least.map(|_| true)));
}

fn compare_counted(oracle: Oracle, from: Place, to: Option<Place>, weight: i64) {
    let Oracle { m, c, seats, boats, margin, safe_boat } = oracle;
    let state = |(m, c, boats): Place| format!("{m},{c},{boats}");
    let mut flags = format!("-m {m} -c {c} -s {seats} --boats {boats} --margin {margin}");
    flags += &format!(" --from {}{}", state(from), if safe_boat { " --safe-boat" } else { "" });
    flags.extend(to.map(|to| format!(" --to {}", state(to))));
    let moves = |&at: &Place| {
        let judged = oracle.trips().into_iter().map(|trip| oracle.judge(at, trip));
        let losing = judged.filter(|made| made.is_err_and(|why| why.starts_with("outnumbered")));
        (oracle.legal(at).into_iter().map(|(_, next)| (next, 1)).collect(), losing.count())
    };
    let world = World {
        start: oracle.is_safe(from).then_some(from),
        is_goal: &|&at| is_goal(at, to),
        moves: &moves,
        h: &|&(m, c, boats)| (weight * m + c) as f64 / seats as f64 - boats.min(1) as f64 / 3.0,
    };
    let read = |state: &Value| {
        ["missionaries", "cannibals", "boats"].map(|key| state[key].as_i64().unwrap()).into()
    };
    let distance = |&at: &Place| oracle.distance(at, to).map(|distance| distance as u32);
    let flags: Vec<&OsStr> = flags.split(' ').map(OsStr::new).collect();
    compare(&world, distance, read, &format!("({weight}*m + c) / seats - boat/3"), &flags);
}

fn compare_story(story: &Story, to: Option<&Position>, weight: u32) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("story.toml");
    std::fs::write(&file, story.file()).unwrap();
    let is_goal = |at: &Position| to.map_or(story.is_goal(at), |to| at == to);
    let moves = |at: &Position| {
        let loads = up_to(&at.1[at.0]);
        let judged = loads.iter().flat_map(|load| (0..3).map(|to| story.judge(at, load, to)));
        let losing = judged.filter(|made| matches!(made, Err(why) if why.starts_with("unsafe")));
        (story.moves(at), losing.count())
    };
    let world = World {
        start: Some(story.start()).filter(|start| story.unsafe_place(start).is_none()),
        is_goal: &is_goal,
        moves: &moves,
        h: &|(_, [left, ..])| f64::from(weight * left[0] + left.iter().sum::<u32>() / 2),
    };
    let read = |state: &Value| {
        let places = ["left", "island", "right"];
        let count = |place: &str, k| state[place][format!("k{k}")].as_u64().unwrap_or(0) as u32;
        let groups = places.map(|place| (0..story.kinds.len()).map(|k| count(place, k)).collect());
        (places.iter().position(|place| state["boat"] == *place).unwrap(), groups)
    };
    let goal = to.map(|(boat, groups)| {
        let places = (0..3).filter(|&place| place != 1 || story.island.is_some()).map(|place| {
            let kinds = groups[place].iter().enumerate().filter(|(_, n)| **n > 0);
            let mut names: Vec<_> = kinds.map(|(k, n)| format!("{n} k{k}")).collect();
            names.extend((place == *boat).then(|| "boat".to_owned()));
            if names.is_empty() { "nobody".into() } else { names.join(", ") }
        });
        format!("--to={}", places.collect::<Vec<_>>().join(" | "))
    });
    let mut flags: Vec<&OsStr> = vec!["--puzzle".as_ref(), file.as_ref()];
    flags.extend(goal.as_ref().map(OsStr::new));
    let (distances, h) = (story.distances(is_goal), format!("{weight} * k0 + floor(people / 2)"));
    compare(&world, |at| distances.get(at).copied(), read, &h, &flags);
}

#[test]
fn the_classic_an_unsolvable_and_a_timed_puzzle_agree_with_the_textbook() {
    compare_counted(CLASSIC, CLASSIC.start(), None, 1);
    compare_counted(Oracle { m: 4, c: 4, ..CLASSIC }, (4, 4, 1), None, 1);
    let kinds = [1, 2, 5, 10].map(|time| Kind { time, ..Kind::plain(1) }).into();
    let bridge = Story { seats: 2, island: None, safe_boat: false, kinds, rules: vec![] };
    [0, 9].into_iter().for_each(|weight| compare_story(&bridge, None, weight));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn random_head_counts_agree_with_the_textbook(
        (m, c, seats, boats) in (0..=5_i64, 0..=4_i64, 1..=3_i64, 1..=3_i64),
        (margin, safe_boat, weight) in (0..=4_i64, any::<bool>(), 0..=9_i64),
        ends in any::<[Option<Index>; 2]>(),
    ) {
        let oracle = Oracle { m, c, seats, boats, margin: margin / 4, safe_boat };
        let [from, to] = ends.map(|end| Some(*end?.get(&oracle.places())));
        compare_counted(oracle, from.unwrap_or(oracle.start()), to, weight);
    }

    #[test]
    fn random_files_agree_with_the_textbook(
        story in stories().prop_filter("small", |story| story.positions().len() <= 120),
        to in prop::option::weighted(0.3, any::<Index>()),
        weight in 0..=9_u32,
    ) {
        let positions = story.positions();
        compare_story(&story, to.map(|to| to.get(&positions)), weight);
    }
}

#[test]
fn a_heuristic_is_refuted_or_upheld() {
    let refuted = guided("", "m + c").out;
    assert!(refuted.contains("no: at 1,1,left it says 2, and 1 crossing is enough"), "{refuted}");
    let case = &guided("--format json", "M+C").json()["heuristic"]["admissible_counterexample"];
    assert_eq!(case["state"], json!({ "missionaries": 1, "cannibals": 1, "boats": 1 }));
    assert_eq!((&case["h"], &case["cost"]), (&json!(2.0), &json!(1)));
    assert_eq!(guided("", "(m + c) / seats").out.matches("? yes").count(), 2);
    assert!(guided("", "1").out.contains("consistent? no: at 0,0,right it says 1, and that is"));
    assert!(guided("", "-1").out.contains("astar counts on 0 at a goal"));
    let missed = guided("bridge -a astar", "5 * people").out;
    assert!(missed.contains("astar              5     19    no"), "{missed}");
}

#[test]
fn arithmetic_is_on_real_numbers() {
    for (text, h) in [
        ("m / 2", 1.5),
        ("12 / seats / 3 * c - 1 - 2 + 4", 7.0),
        ("ceil(7 * 29 / 7) + floor(49 * (1 / 49))", 30.0),
        ("-min(m, 2, 5) + Max (boat, abs(-.5))", -1.0),
        ("infant + bébés", 6.0),
    ] {
        let ran = guided("--names infant/infants,bébé/bébés -a bfs --trace --format json", text);
        assert_eq!(ran.json()["searches"][0]["trace"][0]["h"], h, "{text}");
    }
}

#[test]
fn a_bad_expression_gets_its_place_and_cause() {
    for (text, cause) in [
        ("m + x", "at column 5, 'x' is unknown; use"),
        ("c + 2m", "at column 5, '2m' is no number"),
        ("m ** 2", "at column 4, '*' is where a value should be"),
        ("2 (m + c)", "at column 3, '(' is where one of + - * / should be"),
        ("m + c)", "at column 6, ')' closes no bracket"),
        ("ceil(m, c)", "at column 10, ')' ends the wrong number of values"),
        ("(m + c", "at its end, a closing bracket is missing"),
        ("", "at its end, a value is missing"),
        ("m / c", "at 3,0,right it divides by 0"),
        (&"(".repeat(5_000), "makes it too complex"),
    ] {
        let ran = guided("", text);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_tree_shows_every_crossing_and_numbers_the_expansions() {
    for puzzle in ["", "wolf-goat-cabbage", "-m 4 -c 4"] {
        for algorithm in ["bfs", "dfs", "astar"] {
            let words = format!("search {puzzle} -a {algorithm} --format");
            let answer = run(&format!("{words} json")).json();
            let count = |key: &str| answer["searches"][0][key].as_u64().unwrap_or(0) as usize;
            let svg = run(&format!("{words} svg")).out;
            let picture = roxmltree::Document::parse(&svg).unwrap();
            let having = |key: &str, value: &str| {
                picture.descendants().filter(|node| node.attribute(key) == Some(value)).count()
            };
            assert_eq!(having("viewBox", "0 0 1280 720"), 1);
            assert_eq!(having("r", "10"), count("expanded"));
            assert_eq!(having("class", "shortest"), count("crossings"));
            assert_eq!(having("class", "cut-off"), count("illegal") + count("repeated"), "{words}");
        }
    }
}

#[test]
fn what_is_too_big_is_refused() {
    for (words, cause) in [
        ("search -m 5 -c 5 -s 3 -a bfs --format svg", "--trace lists all of it"),
        ("search -m 30 -c 0 -a dfs --format svg", "--trace lists all of it"),
        ("search --format svg", "as in -a bfs"),
        ("search -m 2000 -c 1000", "the limit is 2000000"),
        ("search couples --pairs 9", "the limit is 8 pairs"),
    ] {
        let ran = run(words);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_deep_route_needs_no_deep_stack() {
    let out = run("search -m 20000 -c 0 -a dfs").out;
    assert!(out.contains("dfs            39997   yes"), "{out}");
}

#[test]
#[ignore = "ten million expansions take seconds, unless optimised"]
fn a_search_that_explodes_stops_and_the_others_go_on() {
    let answer = run("search -m 40 -c 30 -a ids,bfs --format json").json();
    let [ids, bfs] = [0, 1].map(|index| &answer["searches"][index]);
    assert_eq!((&ids["found"], &ids["expanded"]), (&Value::Null, &json!(10_000_000)));
    assert_eq!(bfs["optimal"], true);
}

/// Runs a line as a shell would, in a folder of its own.
#[cfg(unix)]
fn shell(line: &str, folder: &std::path::Path) -> std::process::Output {
    let script = format!("rivercross() {{ \"$0\" \"$@\"; }}; {line}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, crate::BINARY]).current_dir(folder).output().unwrap()
}

#[test]
#[cfg(unix)]
fn the_manuals_commands_run_and_print_what_it_shows() {
    let (folder, mut printed) = (tempfile::tempdir().unwrap(), String::new());
    for block in include_str!("../../docs/teaching.md").split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language != "sh" {
            assert!(printed.contains(body), "{body}\nis not in\n{printed}");
            continue;
        }
        printed.clear();
        for line in body.lines() {
            let ran = shell(line, folder.path());
            assert_eq!(ran.status.code(), Some(line.contains("exits 1").into()), "{line}");
            printed += &String::from_utf8(ran.stdout).unwrap();
        }
    }
}

#[test]
#[cfg(unix)]
fn an_unsolvable_puzzle_points_to_a_picture_that_can_be_drawn() {
    let folder = tempfile::tempdir().unwrap();
    for flags in [
        "-m 4 -c 4",
        "-m 4 -c 4 --names sheep,wolves --from 4,2,left",
        "-m 2 -c 3",
        "--puzzle wolf -s 1 --from 'farmer, goat, boat | wolf, cabbage'",
        "--puzzle couples --pairs 4",
    ] {
        let text = |line: &str| String::from_utf8(shell(line, folder.path()).stdout).unwrap();
        let said = text(&format!("rivercross solve {flags}"));
        let (_, command) = said.trim_end().split_once("\nTo see why: ").unwrap();
        let picture = text(&format!("{command} && cat why.svg"));
        assert!(picture.contains("No solution") && picture.ends_with("</svg>\n"), "{command}");
        let checked = format!("rivercross solve {flags} | rivercross check {flags}");
        assert!(shell(&checked, folder.path()).status.success(), "{}", text(&checked));
    }
    for flags in ["--pairs 21", "couples --pairs 8", "--pairs 500000000"] {
        let said = run(&format!("solve {flags}")).out;
        assert!(said.contains("No solution") && !said.contains("To see why"), "{said}");
    }
}
