//! The safe states and the crossings between them, as every format sees them.

use rivercross::{Crossing, Side, State, Table};
use serde::Serialize;

use crate::failure::Failure;
use crate::puzzle::Puzzle;

pub struct Graph {
    pub puzzle: Puzzle,
    to_goal: Table,
    from_start: Table,
}

#[derive(Clone, Copy, Serialize)]
pub struct Counts {
    pub states: u128,
    pub safe: usize,
    pub reachable: usize,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    pub to_goal: Option<u32>,
    pub from_start: Option<u32>,
    pub is_on_shortest: bool,
}

/// A crossing toward the right, standing for the crossing back too.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub crossing: Crossing,
}

impl Graph {
    pub fn new(puzzle: Puzzle) -> Result<Self, Failure> {
        Ok(Self { to_goal: puzzle.table()?, from_start: puzzle.table_from_start()?, puzzle })
    }

    pub fn crossings(&self) -> Option<u32> {
        self.to_goal.distance(self.puzzle.from).ok()
    }

    pub fn counts(&self) -> Counts {
        let all = self.puzzle.rules.start();
        let choices = [all.missionaries, all.cannibals, all.boats].map(|most| u128::from(most) + 1);
        let (safe, reachable) = self.puzzle.safe_and_reachable(&self.from_start);
        Counts { states: choices.into_iter().product(), safe, reachable }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.puzzle.rules.safe_states().map(|state| self.node(state))
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.nodes().flat_map(move |from| {
            let steps = self.puzzle.rules.legal_steps(from.state);
            steps.take_while(|step| step.crossing.to == Side::Right).map(move |step| Edge {
                from,
                to: self.node(step.state),
                crossing: step.crossing,
            })
        })
    }

    fn node(&self, state: State) -> Node {
        let to_goal = self.to_goal.distance(state).ok();
        let from_start = self.from_start.distance(state).ok();
        let through = to_goal.zip(from_start).map(|(rest, made)| rest + made);
        let is_on_shortest = through.is_some() && through == self.crossings();
        Node { state, to_goal, from_start, is_on_shortest }
    }
}

impl Edge {
    /// The way that shortest solutions take this edge, if any does.
    pub fn shortest_toward(&self) -> Option<Side> {
        let Self { from, to, .. } = self;
        let is_used = from.is_on_shortest && to.is_on_shortest && from.to_goal != to.to_goal;
        is_used.then_some(if to.to_goal < from.to_goal { Side::Right } else { Side::Left })
    }
}
