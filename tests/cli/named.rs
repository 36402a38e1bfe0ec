//! `check` on puzzles that go by names.

use std::ffi::OsStr;
use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::json;

use crate::{DATA, cell, feed, run, run_with};

pub const ACTORS: &str = r#"[["A_1", "a_1"], ["A_1"], ["a_2", "a_3"], ["a_1"], ["A_2", "A_3"], ["A_2", "a_2"], ["A_1", "A_2"], ["a_3"], ["a_1", "a_2"], ["a_1"], ["a_1", "a_3"]]"#;
pub const WRONG: &str = r#"[["A_1", "a_2"], ["A_1"]]"#;

/// The flags, the grade and the text of each.
fn cases() -> Vec<[String; 3]> {
    let cases = fs::read_to_string(format!("{DATA}/named.txt")).unwrap();
    let case = |case: &str| {
        let (heading, text) = case.split_once('\n').unwrap();
        let (flags, wanted) = heading.split_once(" : ").unwrap();
        [flags, wanted, &text.replace("ACTORS", ACTORS).replace("WRONG", WRONG)].map(str::to_owned)
    };
    cases.split("\n== ").skip(1).map(case).collect()
}

/// Checks that all that `solve` writes of a puzzle is read back.
fn read_back(flags: &[&str]) {
    let flags: Vec<&OsStr> = flags.iter().map(OsStr::new).collect();
    let written = [
        ("solve", "", 1),
        ("solve --format json", "", 1),
        ("solve --format plan", "", 1),
        ("solve --all --limit 2", "", 2),
        ("solve --all --limit 2 --format json", "", 2),
    ];
    for (command, input, most) in written {
        let text = run_with(command, &flags, input).out;
        let row = run_with("check --format jsonl", &flags, text.clone()).json();
        assert_eq!(
            row["verdict"], "optimal",
            "{command} {flags:?}\n{text:.3000}\n{}",
            row["message"]
        );
        assert_eq!(row["crossings"], row["shortest"], "{command} {flags:?}");
        assert!(row["solutions"].as_u64().unwrap() <= most, "{command} {flags:?}");
    }
}

#[test]
fn whatever_solve_writes_is_read_back() {
    for puzzle in [
        "couples",
        "actors --pairs 5 -s 3",
        "actors --pairs 10 -s 4",
        "couples --pairs 40 -s 6",
        "rowers",
        "island",
        "wolf-goat-cabbage",
        "weights",
        "family",
        "bridge-and-torch",
    ] {
        read_back(&format!("--puzzle {puzzle}").split(' ').collect::<Vec<_>>());
    }
    read_back(&["--puzzle", "wolf-goat-cabbage", "--from", "wolf, cabbage | farmer, goat, boat"]);
    for format in ["text", "json"] {
        let text = run(&format!("solve --puzzle couples --pairs 4 --format {format}")).out;
        assert_eq!(feed("check --puzzle couples --pairs 4", text).status, 0);
    }
}

#[test]
fn any_name_and_any_length_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.toml");
    for file in [
        r#"cast = [{name = "boat"}, {name = "a, b | c"}, {name = "Zoë (2nd): #1"}, {name = "the"}]"#,
        r#"cast = [{name = "1", time = 1}, {name = "2", time = 2}, {name = "10", time = 10}]"#,
        r#"cast = [{name = "adult", count = 9, size = 2}, {name = "child", count = 2}]"#,
        "island = 'required'\ncast = [{name = '羊', count = 2}, {name = 'Start'}]",
    ] {
        fs::write(&path, format!("seats = 2\n{file}")).unwrap();
        read_back(&["--puzzle", path.to_str().unwrap()]);
    }
}

#[test]
fn ten_thousand_couples_are_followed_by_name() {
    let flags = "--puzzle couples --pairs 10000 -s 4";
    let text = run(&format!("solve {flags}")).out;
    assert!(
        feed(&format!("check {flags}"), text.clone()).out.contains("19997 crossings, the fewest")
    );
    let line = text.lines().find(|line| line.starts_with("19000. ")).unwrap();
    let ran = feed(&format!("check {flags}"), text.replace(line, "19000. <- H1 and W2"));
    assert!(
        ran.out.contains("Step 19000") && ran.out.contains("W2 is with H1 without H2 in the boat")
    );
}

/// The verdict of any list of loads is known without the product's rules or its reader.
#[test]
fn notations_agree_with_a_plain_replay() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let everyone = ["A_1", "A_2", "A_3", "a_1", "a_2", "a_3"].map(str::to_owned);
    let is_safe = |group: &[String]| {
        !group.iter().any(|name| name.starts_with('A'))
            || group.iter().all(|name| group.contains(&name.to_uppercase()))
    };
    let (mut records, mut wanted) = (String::new(), Vec::new());
    for _ in 0..100 {
        let mut loads: Vec<Vec<String>> = serde_json::from_str(ACTORS).unwrap();
        let at = below(loads.len());
        match below(4) {
            0 => loads.truncate(at + 1),
            1 => drop(loads.remove(at)),
            2 => loads[at].push(everyone[below(6)].clone()),
            _ => loads[at][0] = everyone[below(6)].clone(),
        }
        let mut banks = [everyone.to_vec(), Vec::new()];
        let bad = loads.iter().enumerate().position(|(step, load)| {
            let before = banks[step % 2].len();
            banks[step % 2].retain(|name| !load.contains(name));
            banks[1 - step % 2].extend(load.clone());
            let is_possible = load.len() <= 2 && banks[step % 2].len() + load.len() == before;
            !(is_possible && is_safe(load) && banks.iter().all(|bank| is_safe(bank)))
        });
        let verdict = match bad {
            Some(_) => "illegal",
            None if banks[0].is_empty() => "optimal",
            None => "incomplete",
        };
        let lines = |line: &dyn Fn(usize, &[String]) -> String| {
            loads.iter().enumerate().map(|(step, load)| line(step, load) + "\n").collect::<String>()
        };
        for answer in [
            format!("Here it is.\n```json\n{}\n```", serde_json::to_string_pretty(&loads).unwrap()),
            lines(&|_, load| load.join(", ")),
            lines(&|step, load| {
                format!("{}. {} {}", step + 1, ["->", "<-"][step % 2], load.join(" and "))
            }),
            lines(&|step, load| {
                format!("- Take {} {}.", load.join(" and "), ["across", "back"][step % 2])
            }),
        ] {
            records += &format!("{}\n", json!({"answer": answer}));
            wanted.push((json!([verdict, bad.map(|step| step + 1)]), answer));
        }
    }
    let rows = feed("check --puzzle actors --batch - --format json", records).json();
    assert_eq!(rows.as_array().unwrap().len(), wanted.len());
    let mut refused = 0;
    for (row, (wanted, answer)) in rows.as_array().unwrap().iter().zip(wanted) {
        let got = json!([row["verdict"], row["first_bad_step"]]);
        refused += usize::from(row["verdict"] == "unreadable");
        assert!(got == wanted || row["verdict"] == "unreadable", "{answer}\n{wanted} {row}");
    }
    assert!(refused <= 20, "{refused} of 400 were refused");
}

#[test]
fn a_reply_cut_off_anywhere_in_its_last_list_never_passes() {
    let reply = format!("Draft: moves = {ACTORS}\nFinal: moves = {ACTORS}");
    let cuts = reply.len() - ACTORS.len() + 1..reply.len();
    let records: String =
        cuts.clone().map(|end| format!("{}\n", json!({"answer": reply[..end]}))).collect();
    for flag in ["", "--last"] {
        let ran = feed(&format!("check --puzzle actors --batch - {flag}"), records.clone());
        assert_eq!(ran.err, format!("{0} records: {0} unreadable.\n", cuts.len()));
    }
}

#[test]
fn mangled_answers_each_get_a_row() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[6; 32]);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let puzzles = ["actors", "wolf-goat-cabbage", "island", "weights"];
    let mut seeds: Vec<String> = cases().into_iter().map(|[_, _, text]| text).collect();
    for format in ["text", "plan", "json"] {
        seeds.extend(
            puzzles.map(|name| run(&format!("solve --puzzle {name} --format {format}")).out),
        );
    }
    let seeds: Vec<Vec<char>> = seeds.iter().map(|seed| seed.chars().collect()).collect();
    let mut records = String::new();
    for _ in 0..600 {
        let mut text = seeds[below(seeds.len())].clone();
        for _ in 0..below(6) {
            let (donor, at) = (&seeds[below(seeds.len())], below(text.len() + 1));
            let piece = donor.iter().copied().skip(below(donor.len())).take(below(30));
            text.splice(at..text.len().min(at + below(6)), piece.collect::<Vec<_>>());
        }
        let answer: String = text.into_iter().collect();
        records += &format!("{}\n", json!({"answer": answer, "puzzle": puzzles[below(4)]}));
    }
    for flag in ["", "--last"] {
        let ran = feed(&format!("check --batch - {flag}"), records.clone());
        assert_eq!(ran.out.lines().count(), 600, "{}", ran.err);
    }
}

#[test]
fn with_times_the_least_time_is_optimal() {
    let slow = "Alice, Bob\nAlice\nAlice, Carol\nAlice\nAlice, Dave";
    let row = feed("check --puzzle bridge-and-torch --format jsonl", slow).json();
    let got = ["verdict", "crossings", "shortest", "time", "shortest_time"]
        .map(|field| cell(&row[field]));
    assert_eq!(got, ["valid", "5", "5", "19", "17"]);
    assert_eq!(feed("check --puzzle actors --format jsonl", ACTORS).json().get("time"), None);
}

#[test]
fn a_fault_says_who_is_in_danger_from_whom() {
    let expected = r"standard input: illegal (unsafe_left)
  Read as loads.
  Step 1, line 1: the cabbage is with the goat without the farmer on the left bank.

  Before    farmer, wolf, goat, cabbage, boat | nobody   F W G C |\_/~~~~~|
  Crossing  farmer and wolf to the right bank
  After     goat, cabbage | farmer, wolf, boat               G C |~~~~~\_/| F W
  Legal     farmer and goat ->
";
    assert_eq!(feed("check --puzzle wolf-goat-cabbage", "take the wolf across").out, expected);
}

#[test]
fn the_order_of_head_counts_is_refused() {
    let ran = feed("check --puzzle actors --order cannibals-first", ACTORS);
    assert!(ran.status == 2 && ran.err.contains("--order does not apply"), "{}", ran.err);
}
