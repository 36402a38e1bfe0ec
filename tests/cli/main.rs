//! The real binary: its output and its exit statuses.

mod any_size;
mod batch;
#[path = "../oracle/casts.rs"]
mod casts;
mod check;
mod composed;
mod counting;
mod errors;
mod generate;
mod header;
mod named;
#[path = "../oracle/mod.rs"]
mod oracle;
mod output;
mod page;
mod pictures;
mod play;
mod puzzles;
mod reading;
mod riddles;
mod search;
mod solve;
mod spellings;
#[cfg(unix)]
mod terminal;

use std::ffi::OsStr;
use std::time::Duration;

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_rivercross");
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

fn run_with(words: &str, more: &[&OsStr], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(words.split_whitespace()).args(more).write_stdin(input);
    let output = command.timeout(Duration::from_secs(300)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn feed(words: &str, input: impl Into<Vec<u8>>) -> Ran {
    run_with(words, &[], input)
}

fn run(words: &str) -> Ran {
    feed(words, "")
}

/// The rows of a table in `tests/data`.
fn rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{DATA}/{name}")).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

/// A JSON value as a table's cell.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
