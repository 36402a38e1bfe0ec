//! The missionaries-only puzzle, for the commands that are not yet written over the trait.
#![allow(dead_code)]

use rivercross::{Goal, QueryError, Rules, State, Table, Unsolvable};

use super::PuzzleArgs;
use super::choice::Question;
use crate::failure::Failure;

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        let choice = self.choice()?;
        let Question::Missionaries { rules, from, to } = choice.question else {
            return Err("this command does not take --puzzle".to_owned().into());
        };
        Ok(Puzzle { rules, from, goal: to.map_or(Goal::Across, Goal::State), cost: choice.cost()? })
    }
}

/// A puzzle within the limits, whose start and goal exist.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub rules: Rules,
    pub from: State,
    pub goal: Goal,
    /// As [`Table::search_cost`] gives it.
    pub cost: u64,
}

impl Puzzle {
    pub fn table(&self) -> Result<Table, Failure> {
        self.table_to(self.goal)
    }

    /// Distances from the start. Crossings reverse, so they are the distances to it.
    pub fn table_from_start(&self) -> Result<Table, Failure> {
        self.table_to(self.from.into())
    }

    fn table_to(&self, goal: Goal) -> Result<Table, Failure> {
        Ok(Table::new(self.rules, goal).map_err(|error| error.to_string())?)
    }

    /// The fewest crossings, or why there is no solution.
    pub fn fewest(&self, table: &Table) -> Result<u32, Unsolvable> {
        table.distance(self.from).map_err(|error| match error {
            QueryError::NoSolution(reason) => reason,
            _ => Unsolvable::NoRoute,
        })
    }

    /// The goal given with `--to`.
    pub fn goal_state(&self) -> Option<State> {
        if let Goal::State(state) = self.goal { Some(state) } else { None }
    }

    /// A state that meets the goal. All such states have the same people.
    pub fn end(&self) -> State {
        self.goal_state().unwrap_or(State::new(0, 0, 0))
    }

    /// How many states are safe, and how many of those [`Self::table_from_start`] reaches.
    pub fn safe_and_reachable(&self, from_start: &Table) -> (usize, usize) {
        self.rules.safe_states().fold((0, 0), |(safe, reachable), state| {
            (safe + 1, reachable + usize::from(from_start.is_solvable(state)))
        })
    }

    /// A state as this puzzle writes it.
    pub fn written(&self, state: State) -> String {
        self.rules.display_state(state).to_string()
    }
}

use rivercross::{Crossing, Side, Step};
use serde::Serialize;
#[derive(Serialize)]
pub struct StateJson {
    missionaries: u32,
    cannibals: u32,
    boats: u32,
}

impl From<State> for StateJson {
    fn from(State { missionaries, cannibals, boats, .. }: State) -> Self {
        Self { missionaries, cannibals, boats }
    }
}

#[derive(Serialize)]
pub struct StepJson {
    missionaries: u32,
    cannibals: u32,
    to: &'static str,
    state: StateJson,
}

impl From<Step> for StepJson {
    fn from(step: Step) -> Self {
        let Crossing { missionaries, cannibals, to, .. } = step.crossing;
        let to = if to == Side::Left { "left" } else { "right" };
        Self { missionaries, cannibals, to, state: step.state.into() }
    }
}

#[derive(Serialize)]
pub struct RulesJson {
    missionaries: u32,
    cannibals: u32,
    seats: u32,
    boats: u32,
    margin: u32,
    safe_boat: bool,
}

impl From<Rules> for RulesJson {
    fn from(rules: Rules) -> Self {
        Self {
            missionaries: rules.missionaries(),
            cannibals: rules.cannibals(),
            seats: rules.seats(),
            boats: rules.boats(),
            margin: rules.margin(),
            safe_boat: rules.safe_boat(),
        }
    }
}

/// The fields of every object that answers one puzzle.
#[derive(Serialize)]
pub struct PuzzleJson {
    rules: RulesJson,
    from: StateJson,
    to: Option<StateJson>,
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules.into();
        Self { rules, from: puzzle.from.into(), to: puzzle.goal_state().map(StateJson::from) }
    }
}
