//! The constants and tables that a header holds, in the order that `template.h` reads them.

use std::iter;

use indexmap::IndexSet;
use rivercross::Foul;
use rivercross::puzzle::{Place, Puzzle};

use super::source::{Source, string};
use crate::description::Group;
use crate::export::states::{Move, Row, too_big};
use crate::problem::{Crossing, Problem, State};

/// For states × places to land × loads, which each have a cell.
const MAX_CELLS: usize = 4_000_000;
const MAX_LOADS: usize = 100_000;
/// So that the difference of any two numbers fits an `int32_t`.
const MAX_NUMBER: u32 = 2_000_000_000;

/// As the header numbers them. The island is last, so that a loop can stop short of it.
const PLACES: [Place; 3] = [Place::Left, Place::Right, Place::Island];
const NONE: i64 = -1;
const NOT_THERE: i64 = -3;

/// The header's number for a foul that loses.
fn losing(foul: Foul) -> i64 {
    NOT_THERE - 1 - foul.place().map_or(PLACES.len() as i64, place_number)
}

fn place_number(place: Place) -> i64 {
    PLACES.iter().take_while(|&&other| other != place).count() as i64
}

pub fn add_all(source: &mut Source, problem: &Problem, rows: &[Row]) -> Result<(), String> {
    let (description, roles) = (&problem.description, &problem.description.roles);
    let trips = rows.iter().map(|row| by_trip(row).count()).fold(1, usize::max);
    let loads =
        problem.loads(MAX_LOADS.min(MAX_CELLS / (rows.len() * trips))).ok_or_else(|| {
            let cells = format!("{MAX_CELLS} for states times landings times loads");
            too_big(description, &format!("{MAX_LOADS} loads, and {cells}"))
        })?;
    let counts = roles.iter().map(|role| role.count).chain([description.boats]);
    let times = loads.iter().map(|load| problem.time(load));
    if counts.chain(times).chain(rows.iter().filter_map(|row| row.distance)).any(|n| n > MAX_NUMBER)
    {
        return Err(too_big(description, &format!("{MAX_NUMBER} for a count or a time in C")));
    }
    let drops = rows.iter().enumerate().flat_map(|(before, row)| {
        row.moves.iter().filter_map(move |step| before.checked_sub(step.outcome.ok()?))
    });
    let reach = drops.max().unwrap_or(0);

    source.texts("names", roles.iter().map(|role| &role.name));
    source.texts("plurals", roles.iter().map(|role| &role.plural));
    add_counts(source, problem, rows);
    add_routes(source, problem, rows, reach);
    let people =
        loads.iter().flat_map(|load| (0..roles.len()).map(|kind| load.aboard(kind).into()));
    source.numbers("loads", "By load and kind.", people);
    source.numbers("durations", "By load.", loads.iter().map(|load| problem.time(load).into()));
    add_moves(source, rows, &loads, trips, reach);

    let (rules, is_timed) = (problem.sentences().join("\n"), u8::from(description.is_timed));
    let danger = format!("({})", problem.danger(&problem.from).map_or(0, losing));
    source.constant("TITLE", "The title, in UTF-8.", string(&description.title));
    source.constant("RULES", "The goal and the rules, a line each.", string(&rules));
    source.constant("STATES", "The states that play can reach.", rows.len());
    source.constant("KINDS", "People of one kind are interchangeable.", roles.len());
    source.constant("PLACES", "The banks, and any island.", description.places().len());
    source.constant("LOADS", "The loads that a boat can take, losing ones too.", loads.len());
    source.constant("IS_TIMED", "Whether crossings differ in time.", is_timed);
    source.constant("START_DANGER", "0, or where the start is already unsafe.", danger);
    source.constant("TABLE_BYTES", "The size of the tables, less the names.", source.bytes);
    source.constant("TRIPS_", "The most places to land, from any one state.", trips);
    source.constant("REACH_", "The most that a crossing lowers a state's number.", reach);
    Ok(())
}

/// Who is where. Boats count as one more kind.
fn add_counts(source: &mut Source, problem: &Problem, rows: &[Row]) {
    let (description, kinds) = (&problem.description, problem.kinds());
    let totals = description.roles.iter().map(|role| role.count).chain([description.boats]);
    source.numbers("totals", "By kind.", totals.map(i64::from));
    let count = |state: &State, at: Place, kind: usize| {
        if kind == kinds { problem.boats(state, at) } else { problem.people(state, at, kind) }
    };
    let stored = || description.places().iter().filter(|&&place| place != Place::Right);
    let counts = rows.iter().flat_map(|Row { state, .. }| {
        (0..=kinds).flat_map(move |kind| stored().map(move |&at| count(state, at, kind).into()))
    });
    source.numbers("counts", "By state, kind, and left bank or island.", counts);
}

/// The way to the goal from each state.
fn add_routes(source: &mut Source, problem: &Problem, rows: &[Row], reach: usize) {
    let next = |row: &Row| {
        let best = problem.route(&row.state).next()?.crossing;
        row.moves.iter().find(|step| step.crossing == best)?.outcome.ok()
    };
    let nexts: Vec<Option<usize>> = rows.iter().map(next).collect();
    // Where people have times, a row has only the time, so count the crossings from the goal out.
    let mut nearest_first: Vec<usize> =
        (0..rows.len()).filter(|&at| rows[at].distance.is_some()).collect();
    nearest_first.sort_by_key(|&at| rows[at].distance);
    let mut distances: Vec<i64> = vec![NONE; rows.len()];
    for at in nearest_first {
        distances[at] = nexts[at].map_or(0, |next| distances[next] + 1);
    }
    let times = rows.iter().map(|row| row.distance.map_or(NONE, i64::from));
    let delays = times.zip(&distances).map(|(time, crossings)| time - crossings);
    let jumps = nexts.iter().zip(0..).map(|(next, at)| next.map_or(NONE, |to| jump(at, to, reach)));
    source.numbers("distances", "By state.", distances.iter().copied());
    source.numbers("delays", "By state: the time left, less the crossings.", delays);
    source.numbers("nexts", "By state.", jumps);
}

/// Where each crossing leads. Every state has the same number of trips, some perhaps empty.
fn add_moves(source: &mut Source, rows: &[Row], loads: &[Crossing], trips: usize, reach: usize) {
    let loads: IndexSet<Group> = loads.iter().map(|load| load.load().collect()).collect();
    let (mut landings, mut outcomes): (Vec<i64>, Vec<i64>) = (Vec::new(), Vec::new());
    for (at, row) in rows.iter().enumerate() {
        for moves in by_trip(row).chain(iter::repeat(&[][..])).take(trips) {
            let mut cells: Vec<i64> = vec![NOT_THERE; loads.len()];
            for Move { crossing, outcome } in moves {
                let load = loads
                    .get_index_of(&crossing.load().collect::<Group>())
                    .expect("every load is listed");
                cells[load] = outcome.map_or_else(losing, |to| jump(at, to, reach));
            }
            landings.push(moves.first().map_or(0, |step| place_number(step.crossing.to)));
            outcomes.extend(cells);
        }
    }
    source.numbers("landings", "By state and trip.", landings);
    source.numbers("outcomes", "By state, trip and load.", outcomes);
}

/// A state's moves, by the place where they land. Tie order keeps those together.
fn by_trip(row: &Row) -> impl Iterator<Item = &[Move]> {
    row.moves.chunk_by(|one, next| one.crossing.to == next.crossing.to)
}

/// Neighbours have close numbers, so a cell holds only the step to one, raised to be at least 0.
fn jump(from: usize, to: usize, reach: usize) -> i64 {
    (to + reach - from) as i64
}
