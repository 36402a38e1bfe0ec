//! The number of shortest solutions, for people, programs and spreadsheets.

use std::io::{self, Write};

use serde::Serialize;

use crate::description::RulesJson;
use crate::failure::Failure;
use crate::problem::Problem;
use crate::problem::no_solution::Explanation;
use crate::show::json::{AnswerJson, LengthJson};
use crate::show::sheet;
use crate::words::counted;

#[derive(Serialize)]
pub struct Count<'a> {
    #[serde(skip)]
    pub problem: &'a Problem,
    #[serde(flatten)]
    answer: AnswerJson<'a>,
    /// In decimal.
    pub shortest_solutions: String,
}

/// The columns that follow the rules.
#[derive(Serialize)]
struct Columns<'a> {
    solvable: bool,
    crossings: Option<u32>,
    shortest_solutions: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Option<u32>>,
}

impl<'a> Count<'a> {
    pub fn new(problem: &'a Problem, progress: &mut dyn FnMut(f32)) -> Self {
        let shortest_solutions = problem.count_solutions(progress).to_string();
        Self { problem, answer: AnswerJson::new(problem), shortest_solutions }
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
        writeln!(out, "Shortest solutions: {}", self.shortest_solutions)
    }

    pub fn write_row(&self, out: &mut dyn Write, has_header: bool) -> Result<(), Failure> {
        let Self { problem, shortest_solutions, .. } = self;
        let mut rules = problem.description.rules.clone();
        if let RulesJson::Named { puzzle, .. } = &mut rules {
            *puzzle = sheet::as_text(puzzle);
        }
        let LengthJson { crossings, time } = LengthJson::new(problem, problem.fewest().ok());
        let columns =
            Columns { solvable: crossings.is_some(), crossings, shortest_solutions, time };
        let mut sheet = csv::WriterBuilder::new().has_headers(has_header).from_writer(out);
        sheet.serialize((rules, columns))?;
        Ok(sheet.flush()?)
    }
}
