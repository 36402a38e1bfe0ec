//! The solutions that were asked for, handed to a writer one at a time.

use std::fmt;

use rivercross::{Step, Table};

use crate::puzzle::Puzzle;
use crate::show::words::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    First,
    Shortest,
    LoopFree,
}

pub struct Listing<'a> {
    pub puzzle: &'a Puzzle,
    pub table: &'a Table,
    /// The fewest crossings.
    pub crossings: u32,
    pub which: Which,
    /// The most solutions to give, or 0 for all.
    pub limit: u64,
}

pub type Steps<'a> = &'a mut dyn ExactSizeIterator<Item = Step>;

/// How a listing ended.
#[derive(Clone, Copy)]
pub struct Tally {
    which: Which,
    given: u64,
    /// There are more solutions than the limit.
    pub is_truncated: bool,
}

impl Listing<'_> {
    /// Calls `write` with each solution and its number, from 1.
    pub fn for_each<E>(
        &self,
        mut write: impl FnMut(u64, Steps<'_>) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let (table, from) = (self.table, self.puzzle.from);
        let mut tally = Tally { which: self.which, given: 0, is_truncated: false };
        let mut offer = |steps: Steps<'_>| -> Result<bool, E> {
            tally.is_truncated = self.limit != 0 && tally.given == self.limit;
            if !tally.is_truncated {
                tally.given += 1;
                write(tally.given, steps)?;
            }
            Ok(!tally.is_truncated)
        };
        match self.which {
            Which::First => {
                if let Ok(mut route) = table.route(from) {
                    offer(&mut route)?;
                }
            }
            Which::Shortest => {
                let mut buffer = vec![Step::default(); self.crossings as usize];
                if let Ok(mut solutions) = table.shortest_solutions(from, &mut buffer) {
                    while let Some(steps) = solutions.next_solution()
                        && offer(&mut steps.iter().copied())?
                    {}
                }
            }
            Which::LoopFree => {
                if let Ok(mut solutions) = table.loop_free_solutions(from) {
                    while let Some(steps) = solutions.next_solution()
                        && offer(&mut steps.iter().copied())?
                    {}
                }
            }
        }
        Ok(tally)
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
