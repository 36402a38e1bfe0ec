//! The solutions that were asked for, handed to a writer one at a time.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};

use rivercross::puzzle::{LoopFree, Puzzle, Shortest};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::problem::{Length, Problem, Step};
use crate::show::json::{self, Streamed};
use crate::words::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    First,
    Shortest,
    LoopFree,
}

pub struct Listing<'a> {
    pub problem: &'a Problem,
    pub fewest: Length,
    pub which: Which,
    /// The most solutions to give, or 0 for all.
    pub limit: u64,
}

pub struct Solution<'a> {
    /// From 1.
    pub number: u64,
    pub length: Length,
    pub steps: &'a mut dyn Iterator<Item = Step>,
}

/// How a listing ended.
#[derive(Clone, Copy)]
pub struct Tally {
    which: Which,
    given: u64,
    /// There are more solutions than the limit.
    pub is_truncated: bool,
}

impl Listing<'_> {
    pub fn for_each<E>(
        &self,
        mut write: impl FnMut(Solution<'_>) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let (problem, from) = (self.problem, &self.problem.from);
        let mut tally = Tally { which: self.which, given: 0, is_truncated: false };
        if self.which == Which::First {
            write(Solution { number: 1, length: self.fewest, steps: &mut problem.route(from) })?;
            return Ok(Tally { given: 1, ..tally });
        }
        let mut offer = |steps: &[Step]| -> Result<bool, E> {
            tally.is_truncated = self.limit != 0 && tally.given == self.limit;
            if !tally.is_truncated {
                tally.given += 1;
                let length = problem.length_of(steps.iter().map(|step| &step.crossing));
                write(Solution { number: tally.given, length, steps: &mut steps.iter().cloned() })?;
            }
            Ok(!tally.is_truncated)
        };
        if self.which == Which::Shortest {
            if let Ok(mut solutions) = Shortest::new(problem, from.clone()) {
                while let Some(steps) = solutions.next_solution()
                    && offer(steps)?
                {}
            }
        } else if let Ok(mut solutions) = LoopFree::new(problem, from.clone()) {
            while let Some(steps) = solutions.next_solution()
                && offer(steps)?
            {}
        }
        Ok(tally)
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (answer, truncated) = (json::answer(self.problem), &Cell::new(false));
        json::write(out, &ListingJson { answer, solutions: Solutions(self, truncated), truncated })
    }
}

#[derive(Serialize)]
struct ListingJson<'a> {
    #[serde(flatten)]
    answer: Value,
    solutions: Solutions<'a>,
    /// Set while `solutions` is written, so it must come after it.
    truncated: &'a Cell<bool>,
}

struct Solutions<'a>(&'a Listing<'a>, &'a Cell<bool>);

impl Serialize for Solutions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(listing, truncated), mut list) = (self, serializer.serialize_seq(None)?);
        let tally = listing.for_each(|solution| {
            let steps = solution.steps.map(|step| json::step(listing.problem, &step));
            list.serialize_element(&Streamed::new(steps))
        })?;
        truncated.set(tally.is_truncated);
        list.end()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun =
            if self.which == Which::LoopFree { "loop-free solution" } else { "shortest solution" };
        let given = counted(self.given, noun);
        if self.is_truncated {
            write!(f, "List truncated after {given}: there are more. --limit 0 lists them all.")
        } else {
            write!(f, "{given} in all.")
        }
    }
}
