//! The JSON forms that commands share. Their field names are a promise to users.

use std::cell::Cell;
use std::io::{self, Write};

use rivercross::Unsolvable;
use rivercross::puzzle::Puzzle;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::description::{Group, RulesJson};
use crate::problem::{Crossing, Length, Problem, State, Step};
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

/// `{"wolf": 1, "cabbage": 1}`.
struct GroupJson<'a>(&'a Problem, Group);

impl Serialize for GroupJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (roles, group) = (&self.0.description.roles, &self.1);
        serializer.collect_map(group.iter().map(|(kind, count)| (&roles[*kind].given[0], count)))
    }
}

pub struct StateJson<'a>(pub &'a Problem, pub State);

impl Serialize for StateJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(problem, state), mut map) = (self, serializer.serialize_map(None)?);
        if let Some(heads) = state.heads() {
            map.serialize_entry("missionaries", &heads.missionaries)?;
            map.serialize_entry("cannibals", &heads.cannibals)?;
            map.serialize_entry("boats", &heads.boats)?;
        } else {
            for &at in problem.description.places() {
                map.serialize_entry(at.name(), &GroupJson(problem, problem.group(state, at)))?;
            }
            map.serialize_entry("boat", &problem.moorings(state).next().map(|at| at.name()))?;
        }
        map.end()
    }
}

/// Who is aboard, and nothing else.
pub struct LoadJson<'a>(pub &'a Problem, pub Crossing);

impl Serialize for LoadJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(problem, crossing), mut map) = (self, serializer.serialize_map(None)?);
        if problem.description.is_counted {
            map.serialize_entry("missionaries", &crossing.aboard(0))?;
            map.serialize_entry("cannibals", &crossing.aboard(1))?;
        } else {
            map.serialize_entry("load", &GroupJson(problem, crossing.load().collect()))?;
        }
        map.end()
    }
}

#[derive(Serialize)]
pub struct CrossingJson<'a> {
    #[serde(flatten)]
    load: LoadJson<'a>,
    to: &'static str,
}

impl<'a> CrossingJson<'a> {
    pub fn new(problem: &'a Problem, crossing: Crossing) -> Self {
        Self { to: crossing.to.name(), load: LoadJson(problem, crossing) }
    }
}

#[derive(Serialize)]
pub struct StepJson<'a> {
    #[serde(flatten)]
    crossing: CrossingJson<'a>,
    state: Option<StateJson<'a>>,
}

impl<'a> StepJson<'a> {
    pub fn new(problem: &'a Problem, step: Step) -> Self {
        let state =
            (problem.kinds() <= MOST_KINDS_A_STEP).then_some(StateJson(problem, step.state));
        Self { crossing: CrossingJson::new(problem, step.crossing), state }
    }
}

/// The fields of every object that answers one puzzle.
#[derive(Serialize)]
pub struct PuzzleJson<'a> {
    rules: &'a RulesJson,
    from: StateJson<'a>,
    to: Option<StateJson<'a>>,
}

impl<'a> PuzzleJson<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let state = |state: &State| StateJson(problem, state.clone());
        Self {
            rules: &problem.description.rules,
            from: state(&problem.from),
            to: problem.to.as_ref().map(state),
        }
    }
}

/// The length of a route, which is null where there is none.
#[derive(Serialize)]
pub struct LengthJson {
    pub crossings: Option<u32>,
    /// Only where people have times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<Option<u32>>,
}

impl LengthJson {
    pub fn new(problem: &Problem, length: Option<Length>) -> Self {
        let time = problem.description.is_timed.then(|| length?.time);
        Self { crossings: length.map(|length| length.crossings), time }
    }
}

/// A puzzle and whether it can be solved: how `solve`, `hint` and `count` begin.
#[derive(Serialize)]
pub struct AnswerJson<'a> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    solvable: bool,
    #[serde(flatten)]
    length: LengthJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl<'a> AnswerJson<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let fewest = problem.fewest();
        Self {
            puzzle: PuzzleJson::new(problem),
            solvable: fewest.is_ok(),
            length: LengthJson::new(problem, fewest.ok()),
            reason: fewest.err().map(Unsolvable::name),
        }
    }
}
