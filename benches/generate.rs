//! A long run of `generate`, and one that cannot be met, through the real binary.

mod timing;

use std::collections::HashSet;
use std::process::{Command, ExitCode, Output};

use serde_json::Value;

const PUZZLES: usize = 2_000;

fn generate(flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rivercross"));
    command.args(["generate", "--seed", "1"]).args(flags.split(' '));
    command.output().expect("the program runs")
}

fn main() -> ExitCode {
    let mut records: Vec<u8> = Vec::new();
    let mut make = || records = generate(&format!("-n {PUZZLES}")).stdout;
    let mut give_up = || assert_eq!(generate("--crossings 60").status.code(), Some(2));
    let [made, refused] = timing::medians(1, [&mut make, &mut give_up]);

    let records = serde_json::Deserializer::from_slice(&records).into_iter::<Value>();
    let records: Vec<Value> = records.map(|record| record.expect("JSON")).collect();
    assert_eq!(records.len(), PUZZLES);
    let triple = |record: &Value| {
        ["crossings", "shortest_solutions", "difficulty"].map(|field| record[field].to_string())
    };
    let triples = records.iter().map(triple).collect::<HashSet<[String; 3]>>().len();

    println!("{PUZZLES} puzzles in {made:.1} s, with {triples} different triples of figures");
    println!("A length that no puzzle has: refused in {refused:.1} s");
    timing::report(&[
        ("2,000 puzzles in under 30 s", made < 30.0),
        ("1,000 different triples of length, solutions and difficulty", triples >= 1_000),
        ("flags that cannot be met are refused in under 10 s", refused < 10.0),
    ])
}
