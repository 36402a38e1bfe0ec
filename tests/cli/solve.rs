use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{BINARY, run};

#[test]
fn with_no_command_it_solves_the_classic() {
    let expected = r"Puzzle: 3 missionaries, 3 cannibals, 1 boat with 2 seats

Solved in 11 crossings
    Start                            3,3,left    MMM CCC |\_/~~~~~|
 1. -> 1 missionary and 1 cannibal   2,2,right   MM  CC  |~~~~~\_/| M   C
 2. <- 1 missionary                  3,2,left    MMM CC  |\_/~~~~~|     C
 3. -> 2 cannibals                   3,0,right   MMM     |~~~~~\_/|     CCC
 4. <- 1 cannibal                    3,1,left    MMM C   |\_/~~~~~|     CC
 5. -> 2 missionaries                1,1,right   M   C   |~~~~~\_/| MM  CC
 6. <- 1 missionary and 1 cannibal   2,2,left    MM  CC  |\_/~~~~~| M   C
 7. -> 2 missionaries                0,2,right       CC  |~~~~~\_/| MMM C
 8. <- 1 cannibal                    0,3,left        CCC |\_/~~~~~| MMM
 9. -> 2 cannibals                   0,1,right       C   |~~~~~\_/| MMM CC
10. <- 1 missionary                  1,1,left    M   C   |\_/~~~~~| MM  CC
11. -> 1 missionary and 1 cannibal   0,0,right           |~~~~~\_/| MMM CCC
";
    for words in ["", "solve", "--animate"] {
        let ran = run(words);
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, expected, ""));
    }
}

#[test]
fn the_readme_shows_what_solve_prints() {
    let printed = run("solve --puzzle wolf-goat-cabbage").out;
    let route = &printed[printed.find("Solved").unwrap()..];
    assert!(include_str!("../../README.md").contains(route), "{route}");
}

#[test]
fn the_json_has_every_promised_field() {
    let state = |m, c, boats| json!({"missionaries": m, "cannibals": c, "boats": boats});
    let sentences = [
        "Get everyone to the right bank.",
        "The boat has 2 seats.",
        "The missionaries may never be outnumbered by the cannibals, on either bank.",
        "A bank with no missionaries is safe.",
        "Anyone can row.",
    ];
    let expected = json!({
        "rules": {"missionaries": 3, "cannibals": 3, "seats": 2, "boats": 1, "margin": 0, "safe_boat": false, "sentences": sentences},
        "from": state(1, 1, 1),
        "to": null,
        "solvable": true,
        "crossings": 1,
        "solutions": [[{"missionaries": 1, "cannibals": 1, "to": "right", "state": state(0, 0, 0)}]],
        "truncated": false,
    });
    assert_eq!(run("--from [1,1,L] --format json").json(), expected);
    let already_there = run("--to 3,3,left --all --format json").json();
    assert_eq!(
        (&already_there["to"], &already_there["solutions"]),
        (&state(3, 3, 1), &json!([[]]))
    );
}

#[test]
fn lists_are_truncated_only_if_more_exist() {
    for (words, crossings, solutions, truncated) in [
        ("--to 1,1,right", 5, 1, false),
        ("--from 2,2,left", 5, 1, false),
        ("--all", 11, 4, false),
        ("--all --limit 4", 11, 4, false),
        ("--all --limit 3", 11, 3, true),
        ("--loop-free", 11, 4, false),
        ("-m 4 -c 4 -s 3 --all", 9, 32, false),
        ("-m 4 -c 4 -s 3 --loop-free", 9, 100, true),
        ("-m 4 -c 4 -s 3 --loop-free --limit 0", 9, 200, false),
        ("-m 40 -c 30 --all", 137, 100, true),
    ] {
        let answer = run(&format!("solve {words} --format json")).json();
        let listed = answer["solutions"].as_array().unwrap().len();
        assert_eq!(
            (&answer["crossings"], listed, &answer["truncated"]),
            (&json!(crossings), solutions, &json!(truncated))
        );
        assert_eq!(run(words).out.contains("truncated"), truncated, "{words}");
        assert_eq!(run(&format!("{words} --format prolog")).err.contains("truncated"), truncated);
    }
}

#[test]
fn prolog_lines_agree_in_number() {
    let expected = "\
[3,3,left] ~~ [2,2,right]: One missionary and One cannibal cross the river
[2,2,right] ~~ [3,2,left]: One missionary returns from the other side
[3,2,left] ~~ [3,0,right]: Two cannibals cross the river

[3,3,left] ~~ [3,1,right]: Two cannibals cross the river
[3,1,right] ~~ [3,2,left]: One cannibal returns from the other side
[3,2,left] ~~ [3,0,right]: Two cannibals cross the river
";
    assert_eq!(run("--to 3,0,right --all --format prolog").out, expected);
    assert_eq!(
        run("-m 13 -c 12 -s 25 --boats 2 --format prolog").out,
        "[13,12,2] ~~ [0,0,1]: 13 missionaries and Twelve cannibals cross the river\n",
    );
    assert!(
        run("--to 3,2,right --format prolog").out.ends_with("One cannibal crosses the river\n")
    );
    assert!(run("--format prolog").out.contains("One missionary and One cannibal return from the"));
}

#[test]
fn no_solution_says_why() {
    for (words, reason, text) in [
        (
            "--from 1,3,left",
            "unsafe_start",
            "1 missionary is outnumbered by 3 cannibals on the left",
        ),
        ("--to 2,1,left", "unsafe_goal", "1 missionary is outnumbered by 2 cannibals on the right"),
        ("--margin 1", "unsafe_start", "by less than the margin of 1"),
        ("--from 3,3,right", "no_route", "Only 1 of the 20 safe states can be reached.\n"),
        (
            "-m 4 -c 4",
            "no_route",
            "Only 11 of the 26 safe states can be reached.\nIt takes at least 3 seats",
        ),
        ("-m 30 -c 30 -s 1", "no_route", "at least 4 seats"),
    ] {
        let (ran, answer) = (run(words), run(&format!("{words} --format json")));
        assert!(ran.out.contains(text), "{}", ran.out);
        assert_eq!((ran.status, answer.status), (1, 1));
        let answer = answer.json();
        let got =
            ["solvable", "crossings", "solutions", "reason"].map(|field| answer[field].clone());
        assert_eq!(got, [json!(false), json!(null), json!([]), json!(reason)]);
    }
    assert!(!run("--from 3,3,right").out.contains("at least"));
}

#[test]
fn a_hint_weighs_every_load() {
    let answer = run("hint --from 3,1,left --format json").json();
    assert_eq!((&answer["crossings"], &answer["best"]["missionaries"]), (&json!(7), &json!(2)));
    let options = answer["options"].as_array().unwrap().iter();
    let options: Vec<_> = options
        .map(|o| {
            json!([o["missionaries"], o["cannibals"], o["outcome"], o["crossings"], o["reason"]])
        })
        .collect();
    let expected = json!([
        [2, 0, "best", 6, null],
        [1, 1, "loses", null, "outnumbered_right"],
        [1, 0, "loses", null, "outnumbered_right"],
        [0, 1, "longer", 8, null],
    ]);
    assert_eq!(json!(options), expected);
    assert!(
        run("hint --from 3,1,left")
            .out
            .contains("7 crossings to go. Take 2 missionaries to the right bank.")
    );
    let at_goal = run("hint --from 0,0,right --format json");
    assert_eq!((at_goal.status, &at_goal.json()["best"]), (0, &json!(null)));
    assert_eq!(run("hint -m 4 -c 4").status, 1);
}

#[test]
fn a_long_answer_streams_and_a_closed_pipe_keeps_its_status() {
    for (words, status) in [
        ("-m 40 -c 30 --limit 0 --all --format text", 0),
        ("-m 40 -c 30 --limit 0 --all --format json", 0),
        ("-m 40 -c 30 --limit 0 --loop-free --format prolog", 0),
        ("hint -m 200 -c 200 -s 150 --to 200,200,0", 1),
    ] {
        let mut child = Command::new(BINARY)
            .args(words.split_whitespace())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let pieces = BufReader::new(child.stdout.take().unwrap()).split(b',').take(5_000).count();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (pieces, output.status.code(), output.stderr),
            (5_000, Some(status), Vec::new())
        );
    }
}

#[test]
fn help_shows_examples_and_completions_name_the_flags() {
    for command in ["", "solve", "hint", "count", "sweep", "graph", "play", "check", "completions"]
    {
        let help = run(&format!("{command} --help")).out;
        let examples = help.split_once("Example").unwrap().1;
        assert!(examples.contains(&format!("rivercross {command}")), "{help}");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("safe-boat"));
    }
}

#[test]
fn flags_may_come_before_the_command() {
    for (before, after) in [
        ("-m 5 count", "count -m 5"),
        ("--safe-boat count -s 3", "count --safe-boat -s 3"),
        ("--pairs 1..3 --format csv sweep", "sweep --pairs 1..3 --format csv"),
        ("-m 5 --all", "solve -m 5 --all"),
        ("-m 5 --version", "--version"),
    ] {
        let (before, after) = (run(before), run(after));
        assert_eq!((before.status, before.out), (0, after.out));
    }
}
