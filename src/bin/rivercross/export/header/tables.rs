//! The numbers that a header holds, in the order that `template.h` reads them.

use std::collections::HashMap;

use rivercross::Foul;
use rivercross::puzzle::{Place, Puzzle};

use crate::export::states::{self, Row};
use crate::problem::{Crossing, Problem, State};

/// For states × places to land × loads, which each have a cell.
const MAX_CELLS: usize = 4_000_000;
const MAX_LOADS: usize = 100_000;
/// So that the difference of any two numbers fits an `int32_t`.
const MAX_NUMBER: i64 = 2_000_000_000;

/// As the header numbers them. The island is last, so that a loop can stop short of it.
const PLACES: [Place; 3] = [Place::Left, Place::Right, Place::Island];
const NONE: i64 = -1;
const NOT_THERE: i64 = -3;

/// The header's number for a foul that loses.
pub fn losing(foul: Foul) -> i64 {
    NOT_THERE - 1 - foul.place().map_or(PLACES.len() as i64, place_number)
}

fn place_number(place: Place) -> i64 {
    PLACES.iter().take_while(|&&other| other != place).count() as i64
}

pub struct Column {
    pub name: &'static str,
    pub meaning: &'static str,
    pub values: Vec<i64>,
}

pub struct Tables {
    pub loads: usize,
    pub trips: usize,
    pub reach: usize,
    pub columns: Vec<Column>,
}

impl Tables {
    pub fn new(problem: &Problem, rows: &[Row]) -> Result<Self, String> {
        let description = &problem.description;
        let landings: Vec<Vec<Place>> = rows.iter().map(landings).collect();
        let trips = landings.iter().map(Vec::len).fold(1, usize::max);
        let most_loads = MAX_LOADS.min(MAX_CELLS / (rows.len() * trips));
        let loads = problem.loads(most_loads).ok_or_else(|| {
            let cells = format!("{MAX_CELLS} for states times landings times loads");
            states::too_big(description, &format!("{MAX_LOADS} loads, and {cells}"))
        })?;
        let load_numbers: HashMap<Vec<i64>, usize> =
            loads.iter().map(|load| aboard(problem, load)).zip(0..).collect();

        let drops = rows.iter().enumerate().flat_map(|(before, row)| {
            row.moves.iter().filter_map(move |step| before.checked_sub(step.outcome.ok()?))
        });
        let reach = drops.max().unwrap_or(0);
        let jump = |before: usize, after: usize| (after + reach - before) as i64;

        let mut outcomes: Vec<i64> = vec![NOT_THERE; rows.len() * trips * loads.len()];
        for (before, (row, landings)) in rows.iter().zip(&landings).enumerate() {
            for step in &row.moves {
                let to = step.crossing.to;
                let trip = before * trips + landings.iter().take_while(|&&at| at != to).count();
                outcomes[trip * loads.len() + load_numbers[&aboard(problem, &step.crossing)]] =
                    step.outcome.map_or_else(losing, |after| jump(before, after));
            }
        }
        let landings = landings.iter().flat_map(|places| {
            (0..trips).map(|trip| places.get(trip).map_or(0, |&place| place_number(place)))
        });

        let nexts: Vec<Option<usize>> = rows.iter().map(|row| next(problem, row)).collect();
        let distances = distances(rows, &nexts);
        let delays = rows.iter().zip(&distances);
        let delays =
            delays.map(|(row, crossings)| row.distance.map_or(NONE, i64::from) - crossings);
        let nexts = nexts.iter().zip(0..).map(|(next, at)| next.map_or(NONE, |to| jump(at, to)));

        // Boats count as one more kind.
        let count = |state: &State, place: Place, kind: usize| {
            let is_boat = kind == problem.kinds();
            i64::from(if is_boat {
                problem.boats(state, place)
            } else {
                problem.people(state, place, kind)
            })
        };
        let kinds = 0..=problem.kinds();
        let totals =
            kinds.clone().map(|kind| PLACES.map(|at| count(&problem.from, at, kind)).iter().sum());
        let stored = || description.places().iter().filter(|&&place| place != Place::Right);
        let counts = rows.iter().flat_map(|Row { state, .. }| {
            kinds.clone().flat_map(move |kind| stored().map(move |&at| count(state, at, kind)))
        });

        let column = |name, meaning, values| Column { name, meaning, values };
        let people = loads.iter().flat_map(|load| aboard(problem, load));
        let durations = loads.iter().map(|load| i64::from(problem.time(load)));
        let columns = vec![
            column("totals", "By kind.", totals.collect()),
            column("counts", "By state, kind, and left bank or island.", counts.collect()),
            column("distances", "By state.", distances.clone()),
            column("delays", "By state: the time left, less the crossings.", delays.collect()),
            column("nexts", "By state.", nexts.collect()),
            column("loads", "By load and kind.", people.collect()),
            column("durations", "By load.", durations.collect()),
            column("landings", "By state and trip.", landings.collect()),
            column("outcomes", "By state, trip and load.", outcomes),
        ];
        let times = rows.iter().filter_map(|row| row.distance.map(i64::from));
        let numbers = columns.iter().flat_map(|column| column.values.iter().copied());
        if numbers.chain(times).any(|number| number > MAX_NUMBER) {
            return Err(states::too_big(
                description,
                &format!("{MAX_NUMBER} for a count or a time in C"),
            ));
        }
        Ok(Self { loads: loads.len(), trips, reach, columns })
    }
}

/// How many of each kind cross.
fn aboard(problem: &Problem, crossing: &Crossing) -> Vec<i64> {
    let mut counts: Vec<i64> = vec![0; problem.kinds()];
    for (kind, count) in crossing.load() {
        counts[kind] = count.into();
    }
    counts
}

fn landings(row: &Row) -> Vec<Place> {
    let mut places: Vec<Place> = row.moves.iter().map(|m| m.crossing.to).collect();
    // Tie order keeps those to one place together.
    places.dedup();
    places
}

fn next(problem: &Problem, row: &Row) -> Option<usize> {
    let best = problem.route(&row.state).next()?.crossing;
    row.moves.iter().find(|step| step.crossing == best)?.outcome.ok()
}

/// The crossings left from each state. Where people have times, a row has only the time.
fn distances(rows: &[Row], nexts: &[Option<usize>]) -> Vec<i64> {
    let mut nearest_first: Vec<usize> =
        (0..rows.len()).filter(|&state| rows[state].distance.is_some()).collect();
    nearest_first.sort_by_key(|&state| rows[state].distance);
    let mut distances: Vec<i64> = vec![NONE; rows.len()];
    for state in nearest_first {
        distances[state] = nexts[state].map_or(0, |next| distances[next] + 1);
    }
    distances
}
