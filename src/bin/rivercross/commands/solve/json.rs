//! Solutions as JSON, streamed.

use std::cell::Cell;
use std::io::{self, Write};

use rivercross::Unsolvable;
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::listing::Listing;
use crate::puzzle::Puzzle;
use crate::show::json::{self, AnswerJson, StepJson, Streamed};
use crate::show::no_solution::Explanation;

#[derive(Serialize)]
struct SolveJson<'a, S> {
    #[serde(flatten)]
    answer: AnswerJson,
    solutions: S,
    /// Set while `solutions` is written, so it must come after it.
    truncated: &'a Cell<bool>,
    #[serde(flatten)]
    explanation: Option<&'a Explanation>,
}

struct Solutions<'a> {
    listing: &'a Listing<'a>,
    truncated: &'a Cell<bool>,
}

impl Serialize for Solutions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let tally = self.listing.for_each(|_, steps| {
            list.serialize_element(&Streamed::new(steps.map(StepJson::from)))
        })?;
        self.truncated.set(tally.is_truncated);
        list.end()
    }
}

pub fn write(out: &mut dyn Write, listing: &Listing<'_>) -> io::Result<()> {
    let answer = AnswerJson::new(listing.puzzle, Ok(listing.crossings));
    let truncated = &Cell::new(false);
    let solutions = Solutions { listing, truncated };
    json::write(out, &SolveJson { answer, solutions, truncated, explanation: None })
}

pub fn write_unsolvable(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    reason: Unsolvable,
    explanation: &Explanation,
) -> io::Result<()> {
    let answer = AnswerJson::new(puzzle, Err(reason));
    let (truncated, explanation) = (&Cell::new(false), Some(explanation));
    json::write(out, &SolveJson { answer, solutions: [(); 0], truncated, explanation })
}
