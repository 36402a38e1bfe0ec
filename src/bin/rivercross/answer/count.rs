//! The number of shortest solutions, for people, programs and spreadsheets.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::failure::Failure;
use crate::problem::no_solution::Explanation;
use crate::problem::{Problem, Tally};
use crate::show::{json, sheet};
use crate::words::counted;

pub struct Count<'a>(pub &'a Problem, pub Tally);

impl Count<'_> {
    pub fn json(&self) -> Value {
        let Self(problem, tally) = self;
        let (solutions, difficulty) = (tally.solutions.to_string(), tally.difficulty());
        let count = json!({ "shortest_solutions": solutions, "difficulty": difficulty });
        json::joined([json::answer(problem), count])
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self(problem, tally) = self;
        let fewest = match problem.fewest() {
            Ok(fewest) => fewest,
            Err(reason) => return writeln!(out, "{}", Explanation::new(problem, reason)),
        };
        let crossings = counted(fewest.crossings, "crossing");
        match fewest.time {
            Some(time) => writeln!(out, "Least time: {time}, in {crossings}")?,
            None => writeln!(out, "Fewest crossings: {}", fewest.crossings)?,
        }
        writeln!(out, "Shortest solutions: {}", tally.solutions)?;
        tally.difficulty().map_or(Ok(()), |bits| writeln!(out, "Difficulty: {bits:.1}"))
    }

    pub fn write_row(&self, out: &mut dyn Write, has_header: bool) -> Result<(), Failure> {
        let (Self(problem, tally), fewest) = (self, self.0.fewest().ok());
        let answer = json!({
            "solvable": fewest.is_some(),
            "crossings": null,
            "shortest_solutions": tally.solutions.to_string(),
        });
        let row = [problem.description.rules.clone(), answer, json::length(problem, fewest)];
        sheet::write_row(out, &json::joined(row), has_header)
    }
}
