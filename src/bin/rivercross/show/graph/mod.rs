//! The safe states and the crossings between them, and the formats that they are written in.

pub mod chart;
pub mod dot;
mod drawing;
pub mod json;
pub mod lattice;
pub mod layers;
mod layout;
pub mod look;
pub mod marks;

use look::{Look, Stroke};
use rivercross::puzzle::Puzzle;
use rivercross::{Side, Unsolvable};

use crate::problem::{Crossing, Length, Problem, State};

pub struct Graph<'a> {
    pub problem: &'a Problem,
    /// `None` keeps the answer secret: nothing then has a distance or is known to be reachable.
    from_start: Option<Problem>,
    /// The distance from the start to the goal.
    least: Option<u32>,
}

#[derive(Clone)]
pub struct Node {
    pub state: State,
    pub to_goal: Option<u32>,
    pub from_start: Option<u32>,
    pub is_on_shortest: bool,
}

/// A crossing toward the right, standing for the crossing back too.
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub crossing: Crossing,
    /// The way that shortest solutions take it, if any does.
    pub shortest_toward: Option<Side>,
}

impl<'a> Graph<'a> {
    pub fn new(problem: &'a Problem, is_secret: bool) -> Result<Self, String> {
        let from_start = (!is_secret).then(|| problem.toward_start()).transpose()?;
        Ok(Self { problem, from_start, least: problem.distance(&problem.from).ok() })
    }

    pub fn is_secret(&self) -> bool {
        self.from_start.is_none()
    }

    /// Whether the graph shows that there is no solution.
    pub fn is_stuck(&self) -> bool {
        !self.is_secret() && self.least.is_none()
    }

    /// All the states, the safe ones, and those that can be reached unless that is secret.
    pub fn counts(&self) -> (u128, usize, Option<usize>) {
        let description = &self.problem.description;
        // The ways to share out n alike among two places, or three.
        let ways =
            |n: u128| if description.island.is_some() { (n + 1) * (n + 2) / 2 } else { n + 1 };
        let alike = description.everyone().map(|(_, count)| count).chain([description.boats]);
        let states: u128 = alike.map(|count| ways(count.into())).product();
        let reached = self.from_start.as_ref().map(Problem::safe_and_reachable);
        let safe = reached.map_or_else(|| self.problem.safe_states().count(), |(safe, _)| safe);
        (states, safe, reached.map(|(_, reachable)| reachable))
    }

    /// `32 states, 20 safe, 16 reachable`.
    pub fn census(&self) -> String {
        let (states, safe, reachable) = self.counts();
        let reachable = reachable.map(|reachable| format!(", {reachable} reachable"));
        format!("{states} states, {safe} safe{}", reachable.unwrap_or_default())
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.problem.safe_states().map(|state| self.node(state))
    }

    /// The nodes to draw in layers. A boat that lies with nobody who can row it never got there
    /// and can never leave, so such a state is left out, unless it is the start or `--to`.
    pub fn drawn_nodes(&self) -> impl Iterator<Item = Node> {
        let Problem { description, from, to, .. } = self.problem;
        self.nodes().filter(move |Node { state, .. }| {
            let mut by_boat =
                self.problem.moorings(state).flat_map(|at| self.problem.group(state, at));
            description.is_counted
                || by_boat.any(|(kind, _)| description.roles[kind].rows)
                || state == from
                || Some(state) == to.as_ref()
        })
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.nodes().flat_map(|from| {
            // Tie order puts the rightward steps first.
            let steps = self.problem.legal_steps(&from.state);
            let steps = steps.take_while(|step| step.crossing.heading() == Side::Right);
            let edges = steps.map(|step| self.edge(from.clone(), step.crossing, step.state));
            edges.collect::<Vec<Edge>>()
        })
    }

    fn node(&self, state: State) -> Node {
        let distance = |problem: &Problem| problem.distance(&state).ok();
        let to_goal = self.from_start.as_ref().and_then(|_| distance(self.problem));
        let from_start = self.from_start.as_ref().and_then(distance);
        let through = to_goal.zip(from_start).map(|(rest, made)| rest + made);
        let is_on_shortest = through.is_some() && through == self.least;
        Node { state, to_goal, from_start, is_on_shortest }
    }

    fn edge(&self, from: Node, crossing: Crossing, to: State) -> Edge {
        let to = self.node(to);
        let gain = from.to_goal.zip(to.to_goal).map(|(a, b)| a.abs_diff(b));
        let is_used =
            from.is_on_shortest && to.is_on_shortest && gain == Some(self.problem.time(&crossing));
        let side = if to.to_goal < from.to_goal { Side::Right } else { Side::Left };
        Edge { from, to, crossing, shortest_toward: is_used.then_some(side) }
    }

    pub fn look(&self, node: &Node) -> Look {
        let is_cut_off = !self.is_secret() && node.from_start.is_none();
        match node {
            Node { state, .. } if *state == self.problem.from => look::START,
            Node { state, .. } if self.problem.is_goal(state) => {
                Look { is_dashed: is_cut_off, ..look::GOAL }
            }
            _ if self.is_secret() => look::SAFE,
            Node { is_on_shortest: true, .. } => look::ON_SHORTEST,
            Node { from_start: Some(_), .. } => look::OFF_SHORTEST,
            Node { to_goal: Some(_), .. } if self.is_stuck() => look::GOAL_SIDE,
            _ => look::CUT_OFF,
        }
    }

    pub fn stroke(&self, edge: &Edge) -> Stroke {
        match edge.shortest_toward {
            Some(_) => Stroke::SHORTEST,
            None if self.is_secret() || edge.from.from_start.is_some() => Stroke::LEGAL,
            None => Stroke::CUT_OFF,
        }
    }

    /// A load's tags, and its time where people have times.
    pub fn label(&self, crossing: &Crossing) -> String {
        match (self.problem.tags(crossing), self.problem.description.is_timed) {
            (tags, true) => format!("{tags} ({})", self.problem.time(crossing)),
            (tags, false) => tags,
        }
    }

    /// The answer in a sentence, or else the question.
    pub fn summary(&self) -> String {
        match self.problem.fewest() {
            _ if self.is_secret() => "Can you get from the start to the goal?".into(),
            Ok(Length { time: Some(time), .. }) => {
                format!("The shortest solutions take a time of {time}.")
            }
            Ok(length) => format!("The shortest solutions take {length}."),
            Err(Unsolvable::NoRoute) => {
                "No solution: no legal crossing leads from a solid state to a dashed one.".into()
            }
            Err(reason) => format!("No solution: {reason}."),
        }
    }
}

impl Edge {
    /// Its two states, in the order that shortest solutions take them, if any does.
    pub fn ends(&self) -> [&State; 2] {
        let (from, to) = (&self.from.state, &self.to.state);
        if self.shortest_toward == Some(Side::Left) { [to, from] } else { [from, to] }
    }
}
