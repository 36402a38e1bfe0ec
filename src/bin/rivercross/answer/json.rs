//! Solutions as JSON, streamed.

use std::cell::Cell;
use std::io::{self, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::listing::Listing;
use super::plan::{Plan, StretchJson};
use crate::problem::Problem;
use crate::problem::no_solution::Explanation;
use crate::show::json::{self, AnswerJson, StepJson, Streamed};

#[derive(Serialize)]
struct SolveJson<'a, S> {
    #[serde(flatten)]
    answer: AnswerJson<'a>,
    #[serde(flatten)]
    routes: Routes<'a, S>,
    /// Set while `routes` is written, so it must come after it.
    truncated: &'a Cell<bool>,
    #[serde(flatten)]
    explanation: Option<&'a Explanation>,
}

/// The one field in which `json` and `plan-json` differ.
#[derive(Serialize)]
#[serde(bound = "S: Serialize", rename_all = "lowercase")]
enum Routes<'a, S> {
    Solutions(S),
    Plan(Vec<StretchJson<'a>>),
}

struct Solutions<'a> {
    listing: &'a Listing<'a>,
    truncated: &'a Cell<bool>,
}

impl Serialize for Solutions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let tally = self.listing.for_each(|solution| {
            let steps = solution.steps.map(|step| StepJson::new(self.listing.problem, step));
            list.serialize_element(&Streamed::new(steps))
        })?;
        self.truncated.set(tally.is_truncated);
        list.end()
    }
}

pub fn write(out: &mut dyn Write, listing: &Listing<'_>) -> io::Result<()> {
    let (answer, truncated) = (AnswerJson::new(listing.problem), &Cell::new(false));
    let routes = Routes::Solutions(Solutions { listing, truncated });
    json::write(out, &SolveJson { answer, routes, truncated, explanation: None })
}

pub fn write_unsolvable(
    out: &mut dyn Write,
    problem: &Problem,
    explanation: &Explanation,
) -> io::Result<()> {
    write_whole(out, problem, Routes::Solutions([]), Some(explanation))
}

/// `explanation` is given if there is no solution.
pub fn write_plan(
    out: &mut dyn Write,
    problem: &Problem,
    explanation: Option<&Explanation>,
) -> io::Result<()> {
    write_whole(out, problem, Routes::Plan(Plan::new(problem).json()), explanation)
}

fn write_whole<'a>(
    out: &mut dyn Write,
    problem: &'a Problem,
    routes: Routes<'a, [(); 0]>,
    explanation: Option<&'a Explanation>,
) -> io::Result<()> {
    let (answer, truncated) = (AnswerJson::new(problem), &Cell::new(false));
    json::write(out, &SolveJson { answer, routes, truncated, explanation })
}
