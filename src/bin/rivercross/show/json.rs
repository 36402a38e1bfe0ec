//! The JSON forms that commands share. Their field names are a promise to users.

use std::cell::Cell;
use std::io::{self, Write};

use rivercross::Unsolvable;
use rivercross::puzzle::StepOf;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::puzzle::{Family, Posed, RulesJson};
use crate::words::steers_terminal;

/// With more kinds than this a step's `state` is null, since each would name them all:
/// the route of 10,000 couples would take 4 GB.
const MOST_KINDS_A_STEP: usize = 2_000;

/// Writes one value and ends the line.
pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    write_inline(out, value)?;
    writeln!(out)
}

pub fn write_inline(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Inert))?)
}

/// JSON must escape only the first 32 controls, but terminals obey others.
struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !text.contains(steers_terminal) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match steers_terminal(c) {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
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

pub struct StateJson<'a, P: Family>(pub &'a Posed<P>, pub P::State);

impl<P: Family> Serialize for StateJson<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.0.table.state_json(&self.0.about, &self.1, &mut map)?;
        map.end()
    }
}

/// Who is aboard, and nothing else.
pub struct LoadJson<'a, P: Family>(pub &'a Posed<P>, pub P::Crossing);

impl<P: Family> Serialize for LoadJson<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.0.table.load_json(&self.0.about, &self.1, &mut map)?;
        map.end()
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct CrossingJson<'a, P: Family> {
    #[serde(flatten)]
    load: LoadJson<'a, P>,
    to: &'static str,
}

impl<'a, P: Family> CrossingJson<'a, P> {
    pub fn new(posed: &'a Posed<P>, crossing: P::Crossing) -> Self {
        Self { to: posed.table.landing(&crossing).name(), load: LoadJson(posed, crossing) }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct StepJson<'a, P: Family> {
    #[serde(flatten)]
    crossing: CrossingJson<'a, P>,
    state: Option<StateJson<'a, P>>,
}

impl<'a, P: Family> StepJson<'a, P> {
    pub fn new(posed: &'a Posed<P>, step: StepOf<P>) -> Self {
        let state =
            (posed.table.kinds() <= MOST_KINDS_A_STEP).then_some(StateJson(posed, step.state));
        Self { crossing: CrossingJson::new(posed, step.crossing), state }
    }
}

/// The fields of every object that answers one puzzle.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct PuzzleJson<'a, P: Family> {
    rules: &'a RulesJson,
    from: StateJson<'a, P>,
    to: Option<StateJson<'a, P>>,
}

impl<'a, P: Family> PuzzleJson<'a, P> {
    pub fn new(posed: &'a Posed<P>) -> Self {
        let state = |state: &P::State| StateJson(posed, state.clone());
        Self {
            rules: &posed.about.rules,
            from: state(&posed.from),
            to: posed.to.as_ref().map(state),
        }
    }
}

/// A puzzle and whether it can be solved: how `solve`, `hint` and `count` begin.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct AnswerJson<'a, P: Family> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a, P>,
    solvable: bool,
    crossings: Option<u32>,
    /// Only where people have times, and there null if there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl<'a, P: Family> AnswerJson<'a, P> {
    pub fn new(posed: &'a Posed<P>) -> Self {
        let fewest = posed.fewest();
        Self {
            puzzle: PuzzleJson::new(posed),
            solvable: fewest.is_ok(),
            crossings: fewest.ok().map(|length| length.crossings),
            time: posed.about.is_timed.then(|| fewest.ok()?.time),
            reason: fewest.err().map(Unsolvable::name),
        }
    }
}
