//! Turns a route into crossings, under one set of answers to what its file leaves unsaid.

mod compass;
mod walk;

use rivercross::Crossing;

use super::record::{Counts, Doubt, Order, Record};
use super::settle::{Ends, Route};
use crate::puzzle::Puzzle;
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
        let mut states: Vec<&Record> = route.states.iter().collect();
        let mut stated: Vec<&Record> = route.crossings.iter().collect();
        if self.orientation == Orientation::Backward {
            states.reverse();
            stated.reverse();
        }
        let ends = Ends::of(puzzle);
        let is_start =
            |record: &Record| self.left_bank(record, ends.everyone) == ends.start.map(i64::from);
        // Programs give the start a crossing of nobody, to keep their rows alike.
        if states.len() > 1 && states.len() == stated.len() && is_start(states[0]) {
            let blank = [0, stated.len() - 1].into_iter().find(|&at| stated[at].counts() == [0, 0]);
            blank.map(|at| stated.remove(at));
        }
        let has_start = match states.first() {
            Some(first) => {
                states.len() > stated.len()
                    || (!route.opens_with_crossing
                        && (is_start(first) || states.len() < stated.len()))
            }
            None => false,
        };
        let start = has_start.then(|| states.remove(0));
        let steps = states.len().max(stated.len());
        // A lone state among crossings is where they end.
        let is_last_only =
            states.len() == 1 && stated.last().is_some_and(|last| last.line <= states[0].line);
        let after =
            |step: usize| states.get(if is_last_only { steps - 1 - step } else { step }).copied();

        let first_line = start.or(stated.first().copied()).map_or(1, |record| record.line);
        let line = |step: usize| {
            stated.get(step).copied().or(after(step)).map_or(first_line, |record| record.line)
        };
        let mut moves = Moves {
            crossings: Vec::with_capacity(steps),
            lines: [first_line].into_iter().chain((0..steps).map(line)).collect(),
            slip: None,
        };
        let mut walk = Walk::new(
            self,
            puzzle,
            &stated,
            start
                .map(|start| (start, 0))
                .or(states.first().map(|&first| (first, if is_last_only { steps } else { 1 }))),
        );
        let mut outcome = start.map_or(Ok(()), |start| walk.begin(start)).map_err(|stop| (0, stop));
        for step in 0..steps {
            if outcome.is_err() {
                break;
            }
            let made = match route.broken_link == Some(step) {
                true => slip(
                    "steps_disagree",
                    "it does not begin where the step before it ended".to_owned(),
                ),
                false => walk.step(stated.get(step).copied(), after(step)),
            };
            outcome = made
                .map(|crossing| moves.crossings.push(crossing))
                .map_err(|stop| (step + 1, stop));
            if walk.has_left_the_puzzle {
                break;
            }
        }
        match outcome {
            Ok(()) => {}
            Err((step, Stop::Slip(slip))) => moves.slip = Some((step, slip)),
            Err((_, Stop::Doubt(doubt))) => return Err(doubt),
        }
        Ok(moves)
    }
}
