//! The JSON that `solve` writes.

use std::collections::BTreeMap;

use rivercross::puzzle::Place;
use serde::Deserialize;

use super::judge;
use super::mark;
use super::route::{Reader, Route, Step};
use super::task::Task;
use super::verdict::{Doubt, Grade};
use crate::description::Group;
use crate::read::load::{Load, Misread};
use crate::read::people::Crowd;
use crate::read::state::Placing;
use crate::words::printable;

type Names = BTreeMap<String, u32>;

#[derive(Deserialize)]
struct Written {
    from: Option<Fields>,
    solvable: bool,
    solutions: Vec<Vec<Fields>>,
}

/// Those of a crossing or of a state, by head counts or by names.
#[derive(Deserialize)]
struct Fields {
    missionaries: Option<u32>,
    cannibals: Option<u32>,
    boats: Option<u32>,
    #[serde(alias = "load")]
    left: Option<Names>,
    island: Option<Names>,
    right: Option<Names>,
    #[serde(alias = "boat")]
    to: Option<String>,
    state: Option<Box<Fields>>,
}

pub fn is_ours(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"solvable\"")
}

pub fn grade(text: &str, task: &Task<'_>) -> Result<Grade, Doubt> {
    let Written { from, solvable, solutions } = serde_json::from_str(text).map_err(|error| {
        let cause = printable(&error.to_string());
        Doubt::at(error.line() as u32, format!("expected what --format json writes: {cause:.200}"))
    })?;
    // Each step has one "to", which gives its line.
    let list = text.find("\"solutions\"").unwrap_or(0);
    let first = 1 + text[..list].matches('\n').count() as u32;
    let lines = text[list..].lines().zip(first..);
    let mut lines = lines.flat_map(|(line, number)| line.matches("\"to\"").map(move |_| number));
    if solvable == solutions.is_empty() {
        return Err(Doubt::at(first, "\"solvable\" and \"solutions\" disagree"));
    } else if !solvable {
        return Ok(mark::of_claim(first, task.problem));
    }
    let step = |line: u32, crossing: Option<&Fields>, state: Option<&Fields>| {
        let load = crossing.map(|it| load(it, task)).transpose()?;
        let states = Vec::from_iter(state.map(|it| placing(it, task)).transpose()?);
        Ok(Step { line, stays: load.is_none(), load, states })
    };
    let mut routes = Vec::new();
    for crossings in solutions {
        let steps = crossings
            .iter()
            .map(|it| step(lines.next().unwrap_or(first), Some(it), it.state.as_deref()));
        let steps: Result<_, Misread> =
            [step(first, None, from.as_ref())].into_iter().chain(steps).collect();
        let steps = steps.map_err(|why| Doubt::of_file(task.description.explain(&why)))?;
        routes.push(Route::new(Reader::Json, steps, task));
    }
    judge::exact(&routes, task)
}

fn load(fields: &Fields, task: &Task<'_>) -> Result<Load, Misread> {
    let people = match (fields.missionaries, fields.cannibals, &fields.left) {
        (Some(m), Some(c), _) if task.kinds() == 2 => vec![(0, m), (1, c)],
        (None, None, Some(names)) => group(names, task)?,
        _ => return Err(Misread::Other("it does not count this puzzle's people".into())),
    };
    let to = Place::ALL.into_iter().find(|place| Some(place.name()) == fields.to.as_deref());
    let is_placed = to.is_some() || fields.boats.is_some();
    let why = || Misread::Other("a place is left, island or right".into());
    is_placed.then(|| Load { people, to, ..Load::default() }).ok_or_else(why)
}

fn placing(fields: &Fields, task: &Task<'_>) -> Result<Placing, Misread> {
    let (Load { people, to, .. }, mut placing) = (load(fields, task)?, Placing::default());
    let crowd =
        |names: &Option<Names>| names.as_ref().map(|it| group(it, task).map(Crowd::of)).transpose();
    placing.people = [Some(Crowd::of(people)), crowd(&fields.island)?, crowd(&fields.right)?];
    placing.boats = match fields.boats {
        Some(here) => [here, 0, task.description.boats.saturating_sub(here)],
        None => Place::ALL.map(|place| u32::from(Some(place) == to)),
    };
    Ok(placing)
}

fn group(names: &Names, task: &Task<'_>) -> Result<Group, Misread> {
    let given = |name: &str| task.description.roles.iter().position(|role| role.given[0] == name);
    let kind = |name: &str| task.problem.lexicon().kind(name).or_else(|| given(name));
    let known = |name: &String| kind(name).ok_or_else(|| Misread::Unknown(name.clone()));
    names.iter().map(|(name, &count)| Ok((known(name)?, count))).collect()
}
