//! The solutions that were asked for, handed to a writer one at a time.

use std::fmt;

use rivercross::puzzle::{LoopFree, Shortest, StepOf};

use crate::puzzle::{Family, Length, Posed};
use crate::words::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    First,
    Shortest,
    LoopFree,
}

pub struct Listing<'a, P: Family> {
    pub posed: &'a Posed<P>,
    pub fewest: Length,
    pub which: Which,
    /// The most solutions to give, or 0 for all.
    pub limit: u64,
}

pub struct Solution<'a, P: Family> {
    /// From 1.
    pub number: u64,
    pub length: Length,
    pub steps: &'a mut dyn Iterator<Item = StepOf<P>>,
}

/// How a listing ended.
#[derive(Clone, Copy)]
pub struct Tally {
    which: Which,
    given: u64,
    /// There are more solutions than the limit.
    pub is_truncated: bool,
}

impl<P: Family> Listing<'_, P> {
    pub fn for_each<E>(
        &self,
        mut write: impl FnMut(Solution<'_, P>) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let Posed { about, table, from, .. } = self.posed;
        let mut tally = Tally { which: self.which, given: 0, is_truncated: false };
        if self.which == Which::First {
            write(Solution { number: 1, length: self.fewest, steps: &mut table.route(from) })?;
            return Ok(Tally { given: 1, ..tally });
        }
        let mut offer = |steps: &[StepOf<P>]| -> Result<bool, E> {
            tally.is_truncated = self.limit != 0 && tally.given == self.limit;
            if !tally.is_truncated {
                tally.given += 1;
                let time =
                    about.is_timed.then(|| steps.iter().map(|s| table.time(&s.crossing)).sum());
                let length = Length { crossings: steps.len() as u32, time };
                write(Solution { number: tally.given, length, steps: &mut steps.iter().cloned() })?;
            }
            Ok(!tally.is_truncated)
        };
        if self.which == Which::Shortest {
            if let Ok(mut solutions) = Shortest::new(table, from.clone()) {
                while let Some(steps) = solutions.next_solution()
                    && offer(steps)?
                {}
            }
        } else if let Ok(mut solutions) = LoopFree::new(table, from.clone()) {
            while let Some(steps) = solutions.next_solution()
                && offer(steps)?
            {}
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
