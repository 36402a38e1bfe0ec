//! The puzzle flags as they would be typed, for a command that the user is told to run.

use super::flags::{Counts, PuzzleArgs};
use crate::words::printable;

impl PuzzleArgs {
    /// ` -m 4 --from 'farmer, boat | goat'`: each flag that was given, after a space.
    pub fn written(&self) -> String {
        let Counts { missionaries, cannibals, pairs, seats, boats } = self.counts;
        let terms = &self.terms;
        let number = |count: Option<u32>| count.map(|count| count.to_string());
        let times = terms.times.as_ref().map(|times| times.iter().map(u32::to_string));
        let flags = [
            ("--puzzle", terms.puzzle.as_ref().map(|path| path.display().to_string())),
            ("-m", number(missionaries)),
            ("-c", number(cannibals)),
            ("--pairs", number(pairs)),
            ("-s", number(seats)),
            ("--boats", number(boats)),
            ("--margin", number(terms.margin)),
            ("--names", terms.names.as_ref().map(|names| names.0.join(","))),
            ("--times", times.map(|times| times.collect::<Vec<String>>().join(","))),
            ("--from", terms.from.clone()),
            ("--to", terms.to.clone()),
        ];
        let given = flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!(" {flag} {}", for_shell(&value?))));
        given.chain(terms.safe_boat.then(|| " --safe-boat".to_owned())).collect()
    }
}

/// A flag's value, in quotes if a shell needs them.
pub fn for_shell(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,/".contains(c);
    match !value.is_empty() && value.chars().all(is_plain) {
        true => value.to_owned(),
        false => format!("'{}'", printable(value).replace('\'', r"'\''")),
    }
}
