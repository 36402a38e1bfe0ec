//! A puzzle written out in full: the states that play can reach, numbered, with their moves.

use std::collections::HashMap;

use rivercross::Foul;

use crate::puzzle::{About, AnyPuzzle, Choice, Family, Posed};

const MAX_STATES: usize = 100_000;
/// Losing ones included.
const MAX_MOVES: usize = 1_000_000;
/// For safe states × loads. It keeps short the search that comes before the other limits.
const MAX_COST: u64 = 50_000_000;

/// The start is number 0, and the rest are numbered as a breadth-first search meets them.
pub struct Table<P: Family> {
    pub rows: Vec<Row<P>>,
}

pub struct Row<P: Family> {
    pub state: P::State,
    /// The least time to the goal, if there is a way.
    pub distance: Option<u32>,
    /// Every crossing that can be made, in tie order. An unsafe start has none.
    pub moves: Vec<Move<P>>,
}

pub struct Move<P: Family> {
    pub crossing: P::Crossing,
    /// The number of the state after it, or why it loses.
    pub outcome: Result<usize, Foul>,
}

/// Solves a puzzle, unless it is plainly too big to write out.
pub fn solve(choice: Choice) -> Result<AnyPuzzle, String> {
    if choice.cost().is_ok_and(|cost| cost <= MAX_COST) {
        return choice.solve();
    }
    Err(too_big(&choice.about, &format!("{MAX_COST} for safe states times loads")))
}

pub fn too_big(about: &About, limit: &str) -> String {
    format!(
        "too big to export ({}): the limit is {limit}; use fewer people or seats",
        about.heading
    )
}

impl<P: Family> Table<P> {
    pub fn new(Posed { about, table, from, .. }: &Posed<P>) -> Result<Self, String> {
        let row =
            |state: P::State| Row { distance: table.distance(&state).ok(), state, moves: vec![] };
        let mut rows: Vec<Row<P>> = vec![row(from.clone())];
        let mut numbers: HashMap<P::State, usize> = HashMap::from([(from.clone(), 0)]);
        let (mut done, mut moves) = (usize::from(table.danger(from).is_some()), 0);
        while let Some(state) = rows.get(done).map(|row| row.state.clone()) {
            for crossing in table.possible_crossings(&state) {
                let outcome = table.apply(&state, &crossing).map(|after| {
                    *numbers.entry(after).or_insert_with_key(|after| {
                        rows.push(row(after.clone()));
                        rows.len() - 1
                    })
                });
                rows[done].moves.push(Move { crossing, outcome });
                moves += 1;
                if rows.len() > MAX_STATES || moves > MAX_MOVES {
                    let limit = format!("{MAX_STATES} states and {MAX_MOVES} crossings from them");
                    return Err(too_big(about, &limit));
                }
            }
            done += 1;
        }
        Ok(Self { rows })
    }
}
