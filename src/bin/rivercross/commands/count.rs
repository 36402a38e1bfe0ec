//! `rivercross count`.

use std::collections::BTreeMap;
use std::io::Write;

use num_bigint::BigUint;
use rivercross::{State, Unsolvable};
use serde::Serialize;

use crate::commands::question::{Format, Question};
use crate::failure::{Exit, Failure, Outcome};
use crate::puzzle::Puzzle;
use crate::show::json::{self, AnswerJson};
use crate::show::no_solution::Explanation;
use crate::show::progress::Progress;
use crate::show::words;

/// The most search cost × people where counts grow exponentially. Each crossing
/// adds numbers whose length is in proportion to the people.
const MAX_ARITHMETIC: u64 = 10_000_000_000_000;

pub const EXAMPLE: &str = "Example:\n  rivercross count -m 40 -c 30";

pub struct Count {
    pub puzzle: Puzzle,
    pub fewest: Result<u32, Unsolvable>,
    /// In decimal.
    pub shortest_solutions: String,
}

#[derive(Serialize)]
pub struct CountJson<'a> {
    #[serde(flatten)]
    answer: AnswerJson,
    shortest_solutions: &'a str,
}

pub fn run(args: &Question, out: &mut dyn Write) -> Outcome {
    let puzzle = args.puzzle.puzzle()?;
    check_limit(&puzzle)?;
    let count = Count::new(puzzle)?;
    match (args.format, count.fewest) {
        (Format::Json, _) => json::write(out, &count.json())?,
        (Format::Text, Ok(crossings)) => {
            writeln!(out, "Fewest crossings: {crossings}")?;
            writeln!(out, "Shortest solutions: {}", count.shortest_solutions)?;
        }
        (Format::Text, Err(reason)) => writeln!(out, "{}", Explanation::new(&puzzle, reason)?)?,
    }
    Ok(Exit::answered_if(count.fewest.is_ok()))
}

pub fn check_limit(puzzle: &Puzzle) -> Result<(), String> {
    let rules = puzzle.rules;
    let (missionaries, cannibals) = (rules.missionaries(), rules.cannibals());
    // Here the safe states lie along lines, so there are few choices and counts stay short.
    let is_narrow = rules.boats() == 1 && (missionaries <= cannibals || cannibals == 0);
    if is_narrow || puzzle.cost * u64::from(missionaries + cannibals) <= MAX_ARITHMETIC {
        return Ok(());
    }
    Err(format!(
        "too big to count ({}): the limit is {MAX_ARITHMETIC} for safe states times loads \
         times people; solve and hint can still answer",
        words::rules(rules),
    ))
}

impl Count {
    /// Carries the number of ways to each state forward a crossing at a time, so
    /// only the states at one distance are held.
    pub fn new(puzzle: Puzzle) -> Result<Self, Failure> {
        let table = puzzle.table()?;
        let fewest = puzzle.fewest(&table);
        let crossings = fewest.unwrap_or(0);
        let mut progress = Progress::new("Counting");
        let mut ways: BTreeMap<State, BigUint> = BTreeMap::new();
        ways.insert(puzzle.from, u8::from(fewest.is_ok()).into());
        for made in 0..crossings {
            let level = std::mem::take(&mut ways);
            for (done, (&state, ways_here)) in level.iter().enumerate() {
                if done % 64 == 0 {
                    let made = made as f32 + done as f32 / level.len() as f32;
                    progress.show(made / crossings as f32);
                }
                for step in table.best_steps(state) {
                    *ways.entry(step.state).or_default() += ways_here;
                }
            }
        }
        let shortest_solutions = ways.into_values().sum::<BigUint>().to_string();
        Ok(Self { puzzle, fewest, shortest_solutions })
    }

    pub fn json(&self) -> CountJson<'_> {
        let answer = AnswerJson::new(&self.puzzle, self.fewest);
        CountJson { answer, shortest_solutions: &self.shortest_solutions }
    }
}
