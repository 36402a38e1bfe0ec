use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::json;

use crate::named::{ACTORS, WRONG};
use crate::{DATA, cell, feed, rows, run, run_with};

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{DATA}/answers/{name}")).unwrap()
}

#[test]
fn every_sample_gets_its_expected_verdict() {
    let rows = rows("expected-verdicts.tsv");
    assert_eq!(rows.len(), 36);
    for row in rows {
        let ran = feed(&format!("check --format json {}", row[1]), sample(&row[0]));
        let got = ["verdict", "crossings", "first_bad_step", "reason"]
            .map(|field| cell(&ran.json()[0][field]));
        assert_eq!(got, row[2..], "{row:?}: {}", ran.out);
        let status = match row[2].as_str() {
            "optimal" | "valid" => 0,
            "incomplete" | "illegal" => 1,
            _ => 2,
        };
        assert_eq!(ran.status, status, "{row:?}");
    }
}

#[test]
fn what_invites_a_misreading_is_read_rightly_or_refused() {
    let rows = rows("expected-misread.tsv");
    assert_eq!(rows.len(), 62);
    for row in rows {
        let text = fs::read(format!("{DATA}/misread/{}", row[0])).unwrap();
        let ran = feed(&format!("check --format json {}", row[1]), text);
        let is_excused = row[3] == "yes" && ran.status == 2;
        assert!(ran.json()[0]["verdict"] == row[2] || is_excused, "{row:?}: {}", ran.out);
    }
}

#[test]
fn every_edge_case_gets_its_expected_verdict() {
    let cases = ["cases.txt", "named.txt"]
        .map(|name| fs::read_to_string(format!("{DATA}/{name}")).unwrap());
    let mut failures = Vec::new();
    for case in cases.iter().flat_map(|cases| cases.split("\n== ").skip(1)) {
        let (heading, text) = case.split_once('\n').unwrap();
        let (flags, wanted) = heading.split_once(" : ").unwrap();
        let text = text.replace("ACTORS", ACTORS).replace("WRONG", WRONG);
        let ran = feed(&format!("check --format jsonl {flags}"), text);
        let row = ran.json();
        let mut got = vec![cell(&row["verdict"])];
        got.extend(row["first_bad_step"].as_u64().map(|step| format!("step {step}")));
        got.extend(row["reason"].as_str().map(str::to_owned));
        let is_excused = ran.status == 2 && wanted.ends_with("refused");
        if got.join(" ") != wanted.trim_end_matches(", or refused") && !is_excused {
            failures.push(format!("{case}\ngot {got:?}: {}\n", row["message"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn whatever_solve_writes_is_read_back() {
    for puzzle in [
        "",
        "--to 1,1,right",
        "--from 0,0,right --to 3,3,left",
        "--from 2,2,right",
        "--from 1,1,left",
        "-m 1 -c 1",
        "-m 0 -c 5",
        "-m 3 -c 3 -s 6",
        "-m 4 -c 4 -s 3",
        "-m 30 -c 14 -s 25",
        "-m 8 -c 3 --margin 1 --safe-boat",
        "--boats 2",
        "-m 9 -c 8 --boats 5 --from 9,8,4",
    ] {
        for listing in ["", "--all --limit 7", "--loop-free --limit 3"] {
            let solutions = run(&format!("solve {puzzle} {listing} --format json")).json();
            let lists = solutions["solutions"].as_array().unwrap();
            let is_shortest =
                lists.iter().all(|steps| solutions["crossings"] == steps.as_array().unwrap().len());
            let pretty = serde_json::to_string_pretty(&solutions).unwrap();
            let written = ["text", "prolog"]
                .map(|format| run(&format!("solve {puzzle} {listing} --format {format}")).out);
            for text in written.into_iter().chain([solutions.to_string(), pretty]) {
                let row = &feed(&format!("check {puzzle} --format json"), text.clone()).json()[0];
                let wanted = (
                    if is_shortest { "optimal" } else { "valid" }.to_owned(),
                    lists.len().to_string(),
                );
                assert_eq!(
                    (cell(&row["verdict"]), cell(&row["solutions"])),
                    wanted,
                    "{puzzle}\n{text:.3000}\n{row}"
                );
            }
        }
    }
}

#[test]
fn solves_answers_with_no_steps_are_read_back_too() {
    for puzzle in [
        "-m 4 -c 4",
        "--from 1,3,left",
        "--to 1,3,left",
        "--to 3,3,right",
        "--to 3,3,left",
        "-m 0 -c 0",
    ] {
        for format in ["text", "json"] {
            let text = run(&format!("solve {puzzle} --format {format}")).out;
            let ran = feed(&format!("check {puzzle}"), text.clone());
            assert!(ran.out.starts_with("standard input: optimal"), "{text}\n{}", ran.out);
        }
    }
}

#[test]
fn other_names_are_read_back_and_their_initials_are_loads() {
    for names in
        ["sheep,wolves", "chickens,foxes", "goose/geese,lynx/lynxes", "cat/cats,crow/crows"]
    {
        for format in ["text", "prolog", "json"] {
            let text = run(&format!("solve --names {names} --all --format {format}")).out;
            let ran = feed(&format!("check --names {names}"), text.clone());
            assert!(ran.out.contains("Each of 4 solutions"), "{text}\n{}", ran.out);
        }
    }
    let ran = feed("check --names sheep,wolves", "SW ->\nS <-\nSS ->");
    assert!(ran.out.contains("illegal (outnumbered_left)\n"), "{}", ran.out);
    assert_eq!(feed("check", run("solve --names chickens,foxes").out).status, 0);
}

#[test]
fn a_game_is_graded_by_the_moves_that_stand() {
    for (typed, verdict, crossings) in [
        (
            "mc\nrestart\ncc\nc\nmm\nundo\nundo\nredo\nhint\nmmm\ncc\nc\nmm\nmc\nmm\nc\ncc\nc\ncc\n",
            "optimal",
            11,
        ),
        // What the solver made is not the player's, even if it is undone and made again by `redo`.
        ("solve\n", "incomplete", 0),
        ("cc\nc\nsolve\nundo\nredo\n", "incomplete", 2),
        ("solve\nundo\nmc\n", "incomplete", 0),
        ("solve\nrestart\nmc\n", "incomplete", 1),
        ("cc\nc\nundo\n", "incomplete", 1),
        ("cc\nc\nmm\n", "illegal", 3),
    ] {
        let echoed = feed("play", typed).out.replace("\n1. ", "\nmm\n1. ");
        let row = &feed("check --format json", echoed).json()[0];
        assert!(row["verdict"] == verdict && row["crossings"] == crossings, "{typed}: {row}");
    }
}

#[test]
fn a_folded_plan_is_written_out_up_to_the_limit() {
    let puzzle = "--pairs 1000 -s 4";
    let plan = run(&format!("solve {puzzle} --format plan")).out;
    assert_eq!(feed(&format!("check {puzzle}"), plan).status, 0);
    let plan = run("solve --pairs 100000000 -s 4 --format plan").out;
    assert!(feed("check --pairs 100000000 -s 4", plan).out.contains("500,000 steps"));
}

#[test]
fn a_fault_is_shown_with_both_banks_and_the_legal_crossings() {
    let expected = r"standard input: illegal (outnumbered_right)
  Read as states, missionaries first (assumed).
  Step 3, line 4: 1 missionary is outnumbered by 2 cannibals on the right bank.

  Before    3,2,left    MMM CC  |\_/~~~~~|     C
  Crossing  1 missionary and 1 cannibal to the right bank
  After     2,1,right   MM  C   |~~~~~\_/| M   CC
  Legal     1M ->, 2C ->, 1C ->
";
    assert_eq!(feed("check", sample("far-bank-unchecked.txt")).out, expected);
    assert!(
        feed("check", sample("detour.txt"))
            .out
            .contains("step 1, line 1 is the first to waste time")
    );
    assert!(feed("check", sample("stops-early.txt")).out.contains("2 crossings from the goal"));
}

#[test]
fn arbitrary_bytes_get_a_verdict() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[3; 32]);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut seeds: Vec<Vec<u8>> =
        rows("expected-verdicts.tsv").iter().map(|row| sample(&row[0])).collect();
    seeds.extend(
        ["cases.txt", "spellings.txt"].map(|name| fs::read(format!("{DATA}/{name}")).unwrap()),
    );
    seeds.extend(["solve", "solve --format json"].map(|words| run(words).out.into_bytes()));
    let folder = tempfile::tempdir().unwrap();
    for number in 0..400 {
        let mut bytes = seeds[below(seeds.len())].clone();
        bytes.truncate(1_500);
        for _ in 0..1 + below(8) {
            let (donor, at) = (&seeds[below(seeds.len())], below(bytes.len() + 1));
            let piece: Vec<u8> = match below(4) {
                0 => (0..below(4)).map(|_| below(256) as u8).collect(),
                1 => ["-2147483648", "99999999999", "→", "İ", "\n", "2147483647"][below(6)].into(),
                _ => donor.iter().copied().skip(below(donor.len())).take(below(40)).collect(),
            };
            bytes.splice(at..bytes.len().min(at + below(6)), piece);
        }
        fs::write(folder.path().join(number.to_string()), bytes).unwrap();
    }
    for puzzle in ["", "-m 5 -c 4 --boats 2 --from 5,4,1", "-m 2 -c 2 --to 1,1,right"] {
        let ran =
            run_with(&format!("check {puzzle} --format json"), &[folder.path().as_os_str()], "");
        assert_eq!(ran.json().as_array().unwrap().len(), 400);
    }
}

#[test]
fn short_and_unlike_lists_from_solve_are_read_whole() {
    for (puzzle, list) in [
        ("--from 2,2,right --to 3,3,left", "--loop-free"),
        ("-m 4 -c 1 -s 3 --from 2,1,1 --to 2,0,0", "--loop-free"),
        ("-m 4 -c 1 -s 3 --to 1,1,1", "--all"),
        ("-m 2 -c 2 --boats 3", "--loop-free"),
        ("-m 2 -c 1 -s 3 --boats 2 --to 0,1,0", "--loop-free"),
    ] {
        let written =
            |format: &str| run(&format!("solve {puzzle} {list} --limit 4 --format {format}"));
        let graded = |format: &str| {
            let ran = feed(&format!("check {puzzle} --format json"), written(format).out);
            assert_eq!(ran.status, 0, "{puzzle}: {}", ran.out);
            ["verdict", "solutions", "crossings"].map(|field| ran.json()[0][field].clone())
        };
        assert_eq!([graded("text"), graded("prolog")], [graded("json"), graded("json")]);
    }
}

#[test]
fn each_route_of_a_file_has_a_verdict() {
    let wrong = ACTORS.replace("A_2", "X").replace("a_2", "A_2").replace('X', "a_2");
    let row = feed("check --puzzle actors --format jsonl", format!("{wrong}\n\n{ACTORS}")).json();
    let routes = json!([
        {"line": 1, "verdict": "illegal", "crossings": 11},
        {"line": 3, "verdict": "optimal", "crossings": 11},
    ]);
    assert_eq!((&row["verdict"], &row["routes"]), (&json!("illegal"), &routes));
    assert_eq!(feed("check --puzzle actors --format jsonl", ACTORS).json().get("routes"), None);
}

#[test]
fn a_pattern_is_all_that_is_read() {
    let check =
        |text: &str| feed("check -m 1 -c 1 --pattern <{c}/{m}/{boat}> --format jsonl", text).json();
    assert_eq!(check("(1,1,1) (0,1,0) <1/1/W> 3 nodes <0/0/E>")["verdict"], "optimal");
    let row = check("(1,1,1) (0,0,0)");
    assert!(
        row["verdict"] == "unreadable" && cell(&row["message"]).contains("nothing in it matches"),
        "{row}"
    );
}
