//! The solutions that were asked for, handed to a writer one at a time.

use std::cell::Cell;
use std::io::{self, Write};

use rivercross::puzzle::{LoopFree, Puzzle, Shortest};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::problem::{Length, Problem, Step};
use crate::show::json::{self, Streamed, with};
use crate::words::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    First,
    Shortest,
    LoopFree,
}

pub struct Listing<'a> {
    pub problem: &'a Problem,
    pub which: Which,
    /// The most solutions to give, or 0 for all.
    pub limit: u64,
    /// Set once it is found that there are more.
    pub is_truncated: Cell<bool>,
}

impl Listing<'_> {
    /// Calls `write` with each solution's number, from 1, its length and its steps.
    /// Returns a sentence on how many there were.
    pub fn for_each<E>(
        &self,
        mut write: impl FnMut(u64, Length, &mut dyn Iterator<Item = Step>) -> Result<(), E>,
    ) -> Result<String, E> {
        let (problem, from, mut given) = (self.problem, &self.problem.from, 0);
        let (mut shortest, mut loop_free, mut noun) = (None, None, "shortest solution");
        match (self.which, problem.fewest()) {
            (_, Err(_)) => {}
            // One route need not be held, however long it is.
            (Which::First, Ok(fewest)) => write(1, fewest, &mut problem.route(from))?,
            (Which::Shortest, _) => shortest = Shortest::new(problem, from.clone()).ok(),
            (Which::LoopFree, _) => {
                (loop_free, noun) =
                    (LoopFree::new(problem, from.clone()).ok(), "loop-free solution");
            }
        }
        while let Some(steps) = shortest
            .as_mut()
            .and_then(Shortest::next_solution)
            .or_else(|| loop_free.as_mut()?.next_solution())
        {
            if self.limit != 0 && given == self.limit {
                self.is_truncated.set(true);
                let given = counted(given, noun);
                return Ok(format!(
                    "List truncated after {given}: there are more. --limit 0 lists them all."
                ));
            }
            given += 1;
            let length = problem.length_of(steps.iter().map(|step| &step.crossing));
            write(given, length, &mut steps.iter().cloned())?;
        }
        Ok(format!("{} in all.", counted(given, noun)))
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        // `truncated` is set while the solutions are written, so it must come after them.
        let fields = with(json::explained_answer(self.problem), "solutions", Some(self));
        json::write(out, &with(fields, "truncated", Some(&self.is_truncated)))
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.for_each(|_, _, steps| {
            let steps = steps.map(|step| json::step(self.problem, &step));
            list.serialize_element(&Streamed::new(steps))
        })?;
        list.end()
    }
}
