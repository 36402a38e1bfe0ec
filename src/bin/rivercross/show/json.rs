//! The JSON forms that commands share. Their field names are a promise to users.

use std::cell::Cell;
use std::io::{self, Write};

use rivercross::{Crossing, Rules, Side, State, Step, Unsolvable};
use serde::{Serialize, Serializer};

use crate::puzzle::Puzzle;

/// Writes one value and ends the line.
pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A list that is written as it is produced, so is never held in memory.
pub struct Streamed<I>(Cell<Option<I>>);

impl<I> Streamed<I> {
    pub fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}

#[derive(Serialize)]
pub struct StateJson {
    missionaries: u32,
    cannibals: u32,
    boats: u32,
}

impl From<State> for StateJson {
    fn from(State { missionaries, cannibals, boats, .. }: State) -> Self {
        Self { missionaries, cannibals, boats }
    }
}

#[derive(Serialize)]
pub struct StepJson {
    missionaries: u32,
    cannibals: u32,
    to: &'static str,
    state: StateJson,
}

impl From<Step> for StepJson {
    fn from(step: Step) -> Self {
        let Crossing { missionaries, cannibals, to, .. } = step.crossing;
        let to = if to == Side::Left { "left" } else { "right" };
        Self { missionaries, cannibals, to, state: step.state.into() }
    }
}

#[derive(Serialize)]
pub struct RulesJson {
    missionaries: u32,
    cannibals: u32,
    seats: u32,
    boats: u32,
    margin: u32,
    safe_boat: bool,
}

impl From<Rules> for RulesJson {
    fn from(rules: Rules) -> Self {
        Self {
            missionaries: rules.missionaries(),
            cannibals: rules.cannibals(),
            seats: rules.seats(),
            boats: rules.boats(),
            margin: rules.margin(),
            safe_boat: rules.safe_boat(),
        }
    }
}

/// The fields of every object that answers one puzzle.
#[derive(Serialize)]
pub struct PuzzleJson {
    rules: RulesJson,
    from: StateJson,
    to: Option<StateJson>,
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules.into();
        Self { rules, from: puzzle.from.into(), to: puzzle.goal_state().map(StateJson::from) }
    }
}

/// A puzzle and whether it can be solved: how `solve`, `hint` and `count` begin.
#[derive(Serialize)]
pub struct AnswerJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    solvable: bool,
    crossings: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl AnswerJson {
    pub fn new(puzzle: &Puzzle, fewest: Result<u32, Unsolvable>) -> Self {
        let reason = fewest.err().map(Unsolvable::name);
        Self { puzzle: puzzle.into(), solvable: fewest.is_ok(), crossings: fewest.ok(), reason }
    }
}
