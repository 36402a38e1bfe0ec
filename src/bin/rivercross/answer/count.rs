//! The number of shortest solutions, for people, programs and spreadsheets.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::failure::Failure;
use crate::problem::Problem;
use crate::problem::no_solution::Explanation;
use crate::show::{json, sheet};
use crate::words::counted;

pub struct Count<'a> {
    problem: &'a Problem,
    /// In decimal.
    pub shortest_solutions: String,
    difficulty: Option<f64>,
}

impl<'a> Count<'a> {
    pub fn new(problem: &'a Problem, progress: &mut dyn FnMut(f32)) -> Self {
        let tally = problem.tally(progress);
        Self {
            problem,
            shortest_solutions: tally.solutions.to_string(),
            difficulty: tally.difficulty(),
        }
    }

    pub fn json(&self) -> Value {
        let count =
            json!({ "shortest_solutions": self.shortest_solutions, "difficulty": self.difficulty });
        json::joined([json::answer(self.problem), count])
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let fewest = match self.problem.fewest() {
            Ok(fewest) => fewest,
            Err(reason) => return writeln!(out, "{}", Explanation::new(self.problem, reason)),
        };
        let crossings = counted(fewest.crossings, "crossing");
        match fewest.time {
            Some(time) => writeln!(out, "Least time: {time}, in {crossings}")?,
            None => writeln!(out, "Fewest crossings: {}", fewest.crossings)?,
        }
        writeln!(out, "Shortest solutions: {}", self.shortest_solutions)?;
        self.difficulty.map_or(Ok(()), |bits| writeln!(out, "Difficulty: {bits:.1}"))
    }

    pub fn write_row(&self, out: &mut dyn Write, has_header: bool) -> Result<(), Failure> {
        let (problem, fewest) = (self.problem, self.problem.fewest().ok());
        let answer = json!({
            "solvable": fewest.is_some(),
            "crossings": null,
            "shortest_solutions": self.shortest_solutions,
        });
        let row = [problem.description.rules.clone(), answer, json::length(problem, fewest)];
        sheet::write_row(out, &json::joined(row), has_header)
    }
}
