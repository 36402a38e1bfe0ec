//! Solutions as JSON, streamed.

use std::cell::Cell;
use std::io::{self, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::listing::Listing;
use super::plan::{Plan, StretchJson};
use crate::puzzle::{Family, Posed};
use crate::show::json::{self, AnswerJson, StepJson, Streamed};
use crate::show::no_solution::Explanation;

#[derive(Serialize)]
#[serde(bound = "S: Serialize")]
struct SolveJson<'a, P: Family, S> {
    #[serde(flatten)]
    answer: AnswerJson<'a, P>,
    #[serde(flatten)]
    routes: Routes<'a, P, S>,
    /// Set while `routes` is written, so it must come after it.
    truncated: &'a Cell<bool>,
    #[serde(flatten)]
    explanation: Option<&'a Explanation>,
}

/// The one field in which `json` and `plan-json` differ.
#[derive(Serialize)]
#[serde(bound = "S: Serialize", rename_all = "lowercase")]
enum Routes<'a, P: Family, S> {
    Solutions(S),
    Plan(Vec<StretchJson<'a, P>>),
}

struct Solutions<'a, P: Family> {
    listing: &'a Listing<'a, P>,
    truncated: &'a Cell<bool>,
}

impl<P: Family> Serialize for Solutions<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let tally = self.listing.for_each(|solution| {
            let steps = solution.steps.map(|step| StepJson::new(self.listing.posed, step));
            list.serialize_element(&Streamed::new(steps))
        })?;
        self.truncated.set(tally.is_truncated);
        list.end()
    }
}

pub fn write<P: Family>(out: &mut dyn Write, listing: &Listing<'_, P>) -> io::Result<()> {
    let (answer, truncated) = (AnswerJson::new(listing.posed), &Cell::new(false));
    let routes = Routes::Solutions(Solutions { listing, truncated });
    json::write(out, &SolveJson { answer, routes, truncated, explanation: None })
}

pub fn write_unsolvable<P: Family>(
    out: &mut dyn Write,
    posed: &Posed<P>,
    explanation: &Explanation,
) -> io::Result<()> {
    write_whole(out, posed, Routes::Solutions([]), Some(explanation))
}

/// `explanation` is given if there is no solution.
pub fn write_plan<P: Family>(
    out: &mut dyn Write,
    posed: &Posed<P>,
    explanation: Option<&Explanation>,
) -> io::Result<()> {
    write_whole(out, posed, Routes::Plan(Plan::new(posed).json()), explanation)
}

fn write_whole<'a, P: Family>(
    out: &mut dyn Write,
    posed: &'a Posed<P>,
    routes: Routes<'a, P, [(); 0]>,
    explanation: Option<&'a Explanation>,
) -> io::Result<()> {
    let (answer, truncated) = (AnswerJson::new(posed), &Cell::new(false));
    json::write(out, &SolveJson { answer, routes, truncated, explanation })
}
