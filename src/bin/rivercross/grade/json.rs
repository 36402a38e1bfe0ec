//! The JSON that `solve` writes.

use indexmap::IndexMap;
use rivercross::puzzle::{Place, Puzzle};
use serde::Deserialize;
use serde_json::Value;

use super::route::{Reader, Route, STEPS, Step, WRONG_START};
use super::task::Task;
use super::verdict::{Doubt, Grade};
use super::{judge, mark};
use crate::read::load::Load;
use crate::show;
use crate::words::printable;

#[derive(Deserialize)]
struct Written {
    from: Option<Value>,
    solvable: bool,
    solutions: Vec<Vec<Crossing>>,
}

/// By head counts, or by names.
#[derive(Deserialize)]
struct Crossing {
    missionaries: Option<u32>,
    cannibals: Option<u32>,
    load: Option<IndexMap<String, u32>>,
    to: String,
    state: Option<Value>,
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
    let (problem, mut routes) = (task.problem, Vec::new());
    let differs = |shown: &Option<Value>, state: &_| {
        shown.iter().any(|it| *it != show::json::state(problem, state))
    };
    for crossings in solutions {
        let mut route = Route { reader: Reader::Json, first_line: first, ..Route::default() };
        route.slip = differs(&from, &problem.from).then_some((0, WRONG_START));
        let mut state = Some(problem.from.clone());
        for crossing in crossings {
            let line = lines.next().unwrap_or(first);
            let load = load(&crossing, task).map_err(|why| Doubt::at(line, why))?;
            state = state.and_then(|it| problem.land(&it, &problem.typed(&it, &load).ok()?).ok());
            route.steps.push(Step { line, load, state: None });
            let is_wrong = state.iter().any(|state| differs(&crossing.state, state));
            route.slips(is_wrong.then_some(route.steps.len()), STEPS);
        }
        routes.push(route);
    }
    judge::exact(&routes, task)
}

fn load(crossing: &Crossing, task: &Task<'_>) -> Result<Load, String> {
    let given = |name: &str| task.description.roles.iter().position(|role| role.given[0] == name);
    let aboard = |(name, &count): (&String, &u32)| {
        let kind = task.problem.lexicon().kind(name).or_else(|| given(name));
        Ok((kind.ok_or_else(|| task.description.nobody(name))?, count))
    };
    let people = match (crossing.missionaries, crossing.cannibals, &crossing.load) {
        (Some(m), Some(c), _) if task.kinds() == 2 => [(0, m), (1, c)].into(),
        (None, None, Some(names)) => names.iter().map(aboard).collect::<Result<_, String>>()?,
        _ => return Err("it does not count this puzzle's people".into()),
    };
    let to = Place::ALL.into_iter().find(|place| place.name() == crossing.to);
    Ok(Load { people, to: Some(to.ok_or("a place is left, island or right")?), ..Load::default() })
}
