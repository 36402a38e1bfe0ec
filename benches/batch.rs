//! A batch of model replies, and a route of 10,000 couples, through the real binary.

mod timing;

use std::fs;
use std::process::{Command, ExitCode, Output};

use serde_json::json;

const REPLIES: u32 = 100_000;
const COUPLES: &str = "--puzzle couples --pairs 10000 -s 4";
/// Pairs and seats. The last has no solution.
const SIZES: [(u32, u32); 5] = [(2, 2), (3, 2), (4, 3), (5, 3), (6, 3)];

fn run(words: &str, path: Option<&std::path::Path>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rivercross"));
    command.args(words.split(' ')).args(path).output().expect("the program runs")
}

/// A right reply, with some thinking, a draft, prose and a code fence.
fn record((pairs, seats): (u32, u32)) -> String {
    let solved =
        run(&format!("solve --puzzle actors --pairs {pairs} -s {seats} --format json"), None);
    let solved: serde_json::Value = serde_json::from_slice(&solved.stdout).expect("JSON");
    let ending =
        solved["solutions"][0].as_array().map_or("There is no solution.".to_owned(), |steps| {
            let loads = steps.iter().filter_map(|step| step["load"].as_object());
            let moves: Vec<Vec<&String>> = loads.map(|load| load.keys().collect()).collect();
            format!("```python\nmoves = {moves:?}\n```\nEveryone is now across.")
        });
    let answer = format!(
        "<think>\nThe actors can cross on their own.\n</think>\n\
         A first try, moves = [[\"A_1\", \"a_2\"], [\"A_1\"]], breaks the rule.\n\n{ending}"
    );
    format!("{}\n", json!({"pairs": pairs, "seats": seats, "answer": answer}))
}

/// Short answers to the classic, each right and wrong: states, a picture, and loads.
const ANSWERS: [(&str, &str); 6] = [
    ("triples.txt", "optimal"),
    ("far-bank-unchecked.txt", "illegal"),
    ("picture.txt", "optimal"),
    ("stops-early.txt", "incomplete"),
    ("sentences.txt", "optimal"),
    ("other-names.txt", "illegal"),
];

/// How many a second are graded of the slowest of them.
fn slowest_rate(folder: &std::path::Path) -> std::io::Result<f64> {
    let (path, mut slowest) = (folder.join("answers.jsonl"), f64::MAX);
    for (name, verdict) in ANSWERS {
        let answer = fs::read_to_string(format!(
            "{}/tests/data/answers/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))?;
        fs::write(&path, format!("{}\n", json!({"answer": answer})).repeat(20_000))?;
        let mut grade = || {
            let ran = run("check --format jsonl --batch", Some(&path));
            assert_eq!(ran.stderr, format!("20000 records: 20000 {verdict}.\n").as_bytes());
        };
        let rate = 20_000.0 / timing::medians(5, [&mut grade])[0];
        println!("{name:<24} {rate:.0} a second");
        slowest = slowest.min(rate);
    }
    Ok(slowest)
}

fn main() -> std::io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let (replies, route) = (folder.path().join("replies.jsonl"), folder.path().join("route.txt"));
    fs::write(&replies, SIZES.map(record).concat().repeat(REPLIES as usize / SIZES.len()))?;
    fs::write(&route, run(&format!("solve {COUPLES}"), None).stdout)?;

    let mut grade = || {
        let ran = run("check --puzzle actors --last --format jsonl --batch", Some(&replies));
        assert_eq!(ran.stderr, format!("{REPLIES} records: {REPLIES} optimal.\n").as_bytes());
    };
    let mut solve = || assert!(run(&format!("solve {COUPLES}"), None).status.success());
    let mut check = || assert!(run(&format!("check {COUPLES}"), Some(&route)).status.success());
    let [batch, solved, checked] = timing::medians(5, [&mut grade, &mut solve, &mut check]);

    let (rate, size) =
        (f64::from(REPLIES) / batch, fs::metadata(&replies)?.len() / u64::from(REPLIES));
    println!("{REPLIES} replies of {size} bytes: {rate:.0} a second");
    println!(
        "10,000 couples: solved in {:.0} ms, checked in {:.0} ms",
        solved * 1e3,
        checked * 1e3
    );
    Ok(timing::report(&[
        ("20,000 short replies a second", rate.min(slowest_rate(folder.path())?) >= 20_000.0),
        ("10,000 couples solved by name in under a second", solved < 1.0),
        ("10,000 couples checked in under a second", checked < 1.0),
    ]))
}
