//! The routes that `--pattern` matches.

use regex_lite::Captures;
use rivercross::puzzle::Place::{Left, Right};

use super::options::{PAIRS, Pattern};
use super::route::{BANKS, BOAT_STAYS, Reader, Route, Step, within_limit};
use super::task::Task;
use super::verdict::Doubt;
use crate::problem::Crossing;
use crate::read::load::{Counts, Load};

/// What one match says.
struct Match<'a> {
    line: u32,
    left: Option<Counts>,
    adds_up: bool,
    load: Option<Load>,
    boat: Option<&'a str>,
    to: Option<&'a str>,
}

/// A new route begins where the start is shown after the goal.
pub fn routes(pattern: &Pattern, text: &str, task: &Task<'_>) -> Result<Vec<Route>, Doubt> {
    let (mut line, mut counted, mut matches) = (1, 0, Vec::new());
    for found in pattern.0.captures_iter(text) {
        let start = found.get(0).map_or(counted, |whole| whole.start());
        (line, counted) = (line + text[counted..start].matches('\n').count() as u32, start);
        matches.push(read(line, &found, task).map_err(|why| Doubt::at(line, why))?);
        // The state of a large cast counts for several steps.
        let weight = matches[0].left.as_ref().map_or(1, |left| left.len().div_ceil(20));
        within_limit(matches.len() * weight)?;
    }
    let is_start = |it: &Match<'_>| it.left.as_ref() == Some(&task.start);
    let is_goal = |it: &Match<'_>| it.left.iter().any(|left| task.is_goal(left.iter().enumerate()));
    let routes = matches.chunk_by(|last, next| !is_goal(last) || !is_start(next));
    let has_states = matches.iter().any(|it| it.left.is_some());
    routes.map(|it| if has_states { of_states(it, task) } else { Ok(of_loads(it, task)) }).collect()
}

fn of_loads(matches: &[Match<'_>], task: &Task<'_>) -> Route {
    let step = |Match { line, load, to, .. }: &Match<'_>| {
        // Any two values do, and the first is the way that the boat first goes.
        let is_out = to.zip(matches[0].to).map(|(to, first)| to.eq_ignore_ascii_case(first));
        let to = is_out.map(|it| if it == (task.boats > 0) { Right } else { Left });
        let load = load.clone().unwrap_or_default();
        Step { line: *line, load: Load { to: to.or(load.to), ..load }, state: None }
    };
    Route::new(Reader::Pattern, matches.iter().map(step).collect()).with_unnamed_rower(task)
}

fn of_states(matches: &[Match<'_>], task: &Task<'_>) -> Result<Route, Doubt> {
    let is_far =
        matches[0].left.iter().any(|it| *it != task.start && task.others(it) == task.start);
    let left = |left: &Counts| if is_far { task.others(left) } else { left.clone() };
    let banks =
        Vec::from_iter(matches.iter().flat_map(|it| Some((it.line, left(it.left.as_ref()?)))));
    let mut route = Route::of_banks(Reader::Pattern, &task.start, &banks, is_far, task);
    let first = usize::from(!route.shows_start);
    let stays =
        matches.windows(2).position(|two| two[0].boat.is_some() && two[0].boat == two[1].boat);
    route.slips(matches.iter().position(|it| !it.adds_up).map(|at| first + at), BANKS);
    route.slips(stays.map(|at| first + at + 1), BOAT_STAYS);
    // A load may stand beside the state that it leaves or the one that it makes.
    let aboard = |route: &Route| {
        let loads = route.loads().map(|it| Crossing::new(it.people.clone(), Left, Right));
        Vec::from_iter(loads.filter(|load| load.heads() > 0))
    };
    // Several boats are counted, and each crossing takes one.
    let mut boats = i64::from(task.boats);
    let miscounts = route.loads().zip(&matches[1 - first..]).any(|(load, it)| {
        boats += if load.to == Some(Left) { 1 } else { -1 };
        task.description.boats > 1 && it.boat.is_some_and(|shown| shown.parse() != Ok(boats))
    });
    if miscounts || matches[0].load.is_some() && aboard(&route) != aboard(&of_loads(matches, task))
    {
        return Err(Doubt::at(route.first_line, "its loads or boats do not fit its states"));
    }
    Ok(route)
}

fn read<'a>(line: u32, found: &Captures<'a>, task: &Task<'_>) -> Result<Match<'a>, String> {
    let (description, lexicon) = (task.description, task.problem.lexicon());
    let field = |name: &str| Some(found.name(name)?.as_str());
    let number = |name: &str| Some(field(name)?.parse().unwrap_or(i64::from(u32::MAX)));
    let [near, far, aboard] =
        PAIRS.map(|[m, c]| Some(Counts::from_slice(&[number(m)?, number(c)?])));
    let bank = |name| field(name).map(|it| description.bank(&lexicon.tokens(it))).transpose();
    if task.kinds() != 2 && [&near, &far, &aboard].iter().any(|it| it.is_some()) {
        return Err("{m} and {c} need two kinds; use {left} or {load}".into());
    }
    let (left, rest) = (bank("left")?.or(near), bank("right")?.or(far).map(|it| task.others(&it)));
    let (adds_up, left) = (left.is_none() || rest.is_none() || left == rest, left.or(rest));
    if left.is_some() && description.island.is_some() {
        return Err("with an island, use {load}".into());
    }
    let named = field("load").map(|it| description.read_load(it, lexicon)).transpose()?;
    let load = named.or(aboard.map(|it| Load::of(it.iter().map(|count| count.abs()))));
    Ok(Match { line, left, adds_up, load, boat: field("boat"), to: field("to") })
}
