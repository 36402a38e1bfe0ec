//! Turns a route into crossings, under one set of answers to what its file leaves unsaid.

mod compass;
mod pairing;
mod walk;

use rivercross::Crossing;

use super::record::{Counts, Doubt, Order, Record};
use super::settle::{Ends, Route};
use crate::puzzle::Puzzle;
use pairing::Pairing;
use walk::{Stop, Walk, slip};

/// How a list of states lies against the puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orientation {
    Forward,
    /// The goal comes first.
    Backward,
    /// It counts the bank that people arrive on.
    FarBank,
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub order: Order,
    pub orientation: Orientation,
    /// Its directions take the right bank for the one where people start.
    pub is_mirrored: bool,
}

/// A fault in the writing itself, which no replay would find.
pub struct Slip {
    pub reason: &'static str,
    pub message: String,
}

/// The crossings up to the first slip.
pub struct Moves {
    pub crossings: Vec<Crossing>,
    /// The line of the start, then of each step written, the slip and those beyond it too.
    pub lines: Vec<u32>,
    /// The slip and its step; 0 for the start.
    pub slip: Option<(usize, Slip)>,
}

impl Reading {
    /// The people on the puzzle's left bank, as missionaries and cannibals.
    pub fn left_bank(&self, record: &Record, everyone: Counts) -> [i64; 2] {
        match self.banks(record) {
            [Some(left), _] => left,
            [None, right] => {
                [0, 1].map(|kind| i64::from(everyone[kind]) - right.unwrap_or_default()[kind])
            }
        }
    }

    fn banks(&self, record: &Record) -> [Option<[i64; 2]>; 2] {
        let mut banks = record.banks.map(|bank| bank.map(|counts| self.ordered(record, counts)));
        if self.orientation == Orientation::FarBank {
            banks.reverse();
        }
        banks
    }

    pub fn ordered(&self, record: &Record, counts: Counts) -> [i64; 2] {
        let is_swapped = record.is_order_unknown() && self.order == Order::CannibalsFirst;
        if is_swapped { [counts[1], counts[0]] } else { counts }.map(i64::from)
    }

    pub fn moves(self, route: &Route, puzzle: &Puzzle) -> Result<Moves, Doubt> {
        let pairing = Pairing::new(route, self, &Ends::of(puzzle));
        let mut crossings: Vec<Crossing> = Vec::with_capacity(pairing.len());
        let slip = match self.follow(&pairing, route.broken_link, puzzle, &mut crossings) {
            Ok(()) => None,
            Err((step, Stop::Slip(slip))) => Some((step, slip)),
            Err((_, Stop::Doubt(doubt))) => return Err(doubt),
        };
        Ok(Moves { crossings, lines: pairing.lines(), slip })
    }

    /// Collects crossings until one breaks a rule, or a step makes none.
    fn follow(
        self,
        pairing: &Pairing<'_>,
        broken_link: Option<usize>,
        puzzle: &Puzzle,
        crossings: &mut Vec<Crossing>,
    ) -> Result<(), (usize, Stop)> {
        let mut walk = Walk::new(self, puzzle, &pairing.crossings, pairing.first_state());
        pairing.start.map_or(Ok(()), |start| walk.begin(start)).map_err(|stop| (0, stop))?;
        for index in 0..pairing.len() {
            let made = match pairing.step(index) {
                _ if broken_link == Some(index) => slip(
                    "steps_disagree",
                    "it does not begin where the step before it ended".to_owned(),
                ),
                (stated, after) => walk.step(stated, after),
            };
            crossings.push(made.map_err(|stop| (index + 1, stop))?);
            if walk.has_left_the_puzzle {
                break;
            }
        }
        Ok(())
    }
}
