//! The JSON forms that commands share. Their field names are a promise to users.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::problem::no_solution::Explanation;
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

/// The fields of two objects, written as one.
#[derive(Serialize)]
pub struct Both<A, B> {
    #[serde(flatten)]
    pub first: A,
    #[serde(flatten)]
    pub second: B,
}

/// An object and one more field, which may be [`Streamed`]. A `value` of `None` adds none.
pub fn with(first: impl Serialize, key: &str, value: Option<impl Serialize>) -> impl Serialize {
    Both { first, second: HashMap::<_, _>::from_iter(value.map(|value| (key, value))) }
}

/// One object with the fields of all these, in order. A null has none.
pub fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields =
        |object: Value| if let Value::Object(fields) = object { fields } else { Map::new() };
    let mut objects = objects.into_iter().map(fields);
    let mut first = objects.next().unwrap_or_default();
    first.extend(objects.flatten());
    first.into()
}

/// `{"wolf": 1, "cabbage": 1}`.
fn group(problem: &Problem, group: impl IntoIterator<Item = (usize, u32)>) -> Value {
    let roles = &problem.description.roles;
    group.into_iter().map(|(kind, count)| (&roles[kind].given[0], count)).collect()
}

pub fn state(problem: &Problem, state: &State) -> Value {
    if let Some(rivercross::State { missionaries, cannibals, boats, .. }) = state.heads() {
        return json!({ "missionaries": missionaries, "cannibals": cannibals, "boats": boats });
    }
    let places = problem.description.places().iter();
    let places = places.map(|&at| (at.name(), group(problem, problem.group(state, at))));
    let boat = problem.moorings(state).next().map(|at| at.name());
    places.chain([("boat", boat.into())]).collect()
}

/// Who is aboard, and nothing else.
pub fn load(problem: &Problem, crossing: &Crossing) -> Value {
    match problem.description.is_counted {
        true => json!({ "missionaries": crossing.aboard(0), "cannibals": crossing.aboard(1) }),
        false => json!({ "load": group(problem, crossing.load()) }),
    }
}

pub fn crossing(problem: &Problem, crossing: &Crossing) -> Value {
    let mut object = load(problem, crossing);
    object["to"] = crossing.to.name().into();
    if problem.description.is_timed {
        object["duration"] = problem.time(crossing).into();
    }
    object
}

pub fn step(problem: &Problem, step: &Step) -> Value {
    let mut object = crossing(problem, &step.crossing);
    let is_shown = problem.kinds() <= MOST_KINDS_A_STEP;
    object["state"] = is_shown.then(|| state(problem, &step.state)).into();
    object
}

/// The fields of every object that is about one puzzle.
pub fn puzzle(problem: &Problem) -> &Value {
    problem.json.get_or_init(|| {
        let rules =
            [problem.description.rules.clone(), json!({ "sentences": problem.sentences() })];
        let to = problem.to.as_ref().map(|goal| state(problem, goal));
        json!({ "rules": joined(rules), "from": state(problem, &problem.from), "to": to })
    })
}

/// The `crossings` of a route and, where people have times, its `time`. With no route they are null.
pub fn length(problem: &Problem, length: Option<Length>) -> Value {
    let mut object = json!({ "crossings": length.map(|length| length.crossings) });
    if problem.description.is_timed {
        object["time"] = length.and_then(|length| length.time).into();
    }
    object
}

/// A puzzle and whether it can be solved: how `solve`, `hint` and `count` begin.
pub fn answer(problem: &Problem) -> Value {
    let fewest = problem.fewest();
    let solvable = json!({ "solvable": fewest.is_ok() });
    let reason = fewest.err().map(|reason| json!({ "reason": reason.name() }));
    joined([puzzle(problem).clone(), solvable, length(problem, fewest.ok()), reason.into()])
}

/// [`answer`], with what `solve` adds if there is no solution.
pub fn explained_answer(problem: &Problem) -> Value {
    let explanation = problem.fewest().err().map(|reason| Explanation::new(problem, reason));
    joined([answer(problem), json!(explanation)])
}
