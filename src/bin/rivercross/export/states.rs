//! A puzzle written out in full: the states that play can reach, numbered, with their moves.

use indexmap::IndexSet;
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
    description.too_big("export", limit, "use fewer people or seats")
}

/// The start is number 0, and the rest are numbered as a breadth-first search meets them.
pub fn rows(problem: &Problem) -> Result<Vec<Row>, String> {
    let Problem { description, from, .. } = problem;
    let mut states: IndexSet<State> = IndexSet::from([from.clone()]);
    let (mut rows, mut total): (Vec<Row>, usize) = (Vec::new(), 0);
    let can_start = problem.danger(from).is_none();
    while let Some(state) = states.get_index(rows.len()).cloned() {
        let mut moves: Vec<Move> = Vec::new();
        for crossing in problem.possible_crossings(&state).take_while(|_| can_start) {
            let outcome = problem.apply(&state, &crossing).map(|after| states.insert_full(after).0);
            moves.push(Move { crossing, outcome });
            total += 1;
            if states.len() > MAX_STATES || total > MAX_MOVES {
                let limit = format!("{MAX_STATES} states and {MAX_MOVES} crossings from them");
                return Err(too_big(description, &limit));
            }
        }
        rows.push(Row { distance: problem.distance(&state).ok(), state, moves });
    }
    Ok(rows)
}
