//! A puzzle written out in full: the states that play can reach, numbered, with their moves.

use std::collections::HashMap;

use rivercross::Foul;
use rivercross::puzzle::Puzzle;

use crate::description::Description;
use crate::problem::{Choice, Crossing, Problem, State};

const MAX_STATES: usize = 100_000;
/// Losing ones included.
const MAX_MOVES: usize = 1_000_000;
/// For safe states × loads. It keeps short the search that comes before the other limits.
const MAX_COST: u64 = 50_000_000;

pub struct Row {
    pub state: State,
    /// The least time to the goal, if there is a way.
    pub distance: Option<u32>,
    /// Every crossing that can be made, in tie order. An unsafe start has none.
    pub moves: Vec<Move>,
}

pub struct Move {
    pub crossing: Crossing,
    /// The number of the state after it, or why it loses.
    pub outcome: Result<usize, Foul>,
}

/// Solves a puzzle, unless it is plainly too big to write out.
pub fn solve(choice: Choice) -> Result<Problem, String> {
    if choice.cost().is_ok_and(|cost| cost <= MAX_COST) {
        return choice.solve();
    }
    Err(too_big(&choice.description, &format!("{MAX_COST} for safe states times loads")))
}

pub fn too_big(description: &Description, limit: &str) -> String {
    format!(
        "too big to export ({}): the limit is {limit}; use fewer people or seats",
        description.heading
    )
}

/// The start is number 0, and the rest are numbered as a breadth-first search meets them.
pub fn rows(problem: &Problem) -> Result<Vec<Row>, String> {
    let Problem { description, from, .. } = problem;
    let row = |state: State| Row { distance: problem.distance(&state).ok(), state, moves: vec![] };
    let mut rows: Vec<Row> = vec![row(from.clone())];
    let mut numbers: HashMap<State, usize> = HashMap::from([(from.clone(), 0)]);
    let (mut done, mut moves) = (usize::from(problem.danger(from).is_some()), 0);
    while let Some(state) = rows.get(done).map(|row| row.state.clone()) {
        for crossing in problem.possible_crossings(&state) {
            let outcome = problem.apply(&state, &crossing).map(|after| {
                *numbers.entry(after).or_insert_with_key(|after| {
                    rows.push(row(after.clone()));
                    rows.len() - 1
                })
            });
            rows[done].moves.push(Move { crossing, outcome });
            moves += 1;
            if rows.len() > MAX_STATES || moves > MAX_MOVES {
                let limit = format!("{MAX_STATES} states and {MAX_MOVES} crossings from them");
                return Err(too_big(description, &limit));
            }
        }
        done += 1;
    }
    Ok(rows)
}
