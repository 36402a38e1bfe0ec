//! The states that play can reach, numbered once, so that a search is arithmetic on indices.

use indexmap::IndexSet;
use rivercross::Foul;
use rivercross::puzzle::Puzzle;

use super::heuristic;
use crate::problem::{Problem, State, Step};

pub struct Space<'a> {
    pub problem: &'a Problem,
    pub heuristic: String,
    /// Nearest the start first. There are none if the start is not safe.
    pub spots: Vec<Spot>,
}

pub struct Spot {
    pub state: State,
    pub h: f64,
    pub is_goal: bool,
    /// How many possible crossings lose.
    pub illegal: u32,
    /// Where each legal crossing leads, and its cost. Play ends at a goal, so that has none.
    links: Box<[(usize, u32)]>,
}

/// One way of reaching a spot. The default is the start.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Node {
    pub spot: usize,
    /// The cost so far: crossings, or time.
    pub g: u32,
    pub depth: u32,
    /// The number of the expansion that made it, from 1, and its place among those made.
    pub parent: u32,
    pub place: u32,
}

/// A spot where h is more than a cost, plus h at the next spot if there is one.
pub type Counterexample<'a> = (&'a Spot, u32, Option<&'a Spot>);

/// Values are compared to nine places, so that 1 + 4/3 ties with 2 + 1/3.
pub fn billionths(value: f64) -> i128 {
    (value * 1e9).round() as i128
}

impl<'a> Space<'a> {
    pub fn new(problem: &'a Problem, typed: Option<&str>) -> Result<Self, String> {
        let (heuristic, guess) = heuristic::read(typed, problem)?;
        let start = problem.danger(&problem.from).is_none().then(|| problem.from.clone());
        let (mut states, mut spots) = (IndexSet::<State>::from_iter(start), Vec::<Spot>::new());

        while let Some(state) = states.get_index(spots.len()).cloned() {
            let (is_goal, mut links) = (problem.is_goal(&state), Vec::new());
            for step in problem.legal_steps(&state).take_while(|_| !is_goal) {
                links.push((states.insert_full(step.state).0, problem.time(&step.crossing)));
            }
            let illegal = (problem.possible_crossings(&state).count() - links.len()) as u32;
            spots.push(Spot { h: guess(&state)?, state, is_goal, illegal, links: links.into() });
        }
        Ok(Self { problem, heuristic, spots })
    }

    pub fn start(&self) -> Option<Node> {
        self.spots.first().map(|_| Node::default())
    }

    /// In tie order, for a node that is expanded with this `number`.
    pub fn successors(&self, node: Node, number: usize) -> impl Iterator<Item = Node> {
        let (g, depth, parent) = (node.g, node.depth + 1, number as u32);
        let links = self.spots[node.spot].links.iter().zip(0..);
        links.map(move |(&(spot, cost), place)| Node { spot, g: g + cost, depth, parent, place })
    }

    /// Each possible crossing from such a node, and the successor that it makes or why it loses.
    pub fn crossings(&self, node: Node, number: usize) -> Vec<(Step, Result<Node, Foul>)> {
        let (problem, from) = (self.problem, &self.spots[node.spot].state);
        let mut successors = self.successors(node, number);
        let crossings = problem.possible_crossings(from).filter_map(|crossing| {
            let made = problem.apply(from, &crossing).map(|_| successors.next()).transpose()?;
            Some((Step::new(crossing.clone(), problem.land(from, &crossing).ok()?), made))
        });
        crossings.collect()
    }

    /// The first case against the heuristic's being admissible, and against its being consistent.
    /// For that a goal must not be above 0, or a constant would be consistent and not admissible.
    pub fn counterexamples(&self) -> [Option<Counterexample<'_>>; 2] {
        let distance = |spot: &Spot| self.problem.distance(&spot.state).ok();
        let mut to_goal = self.spots.iter().filter_map(|spot| Some((spot, distance(spot)?, None)));
        let mut to_next = self.spots.iter().flat_map(|spot| {
            let links = spot.links.iter().map(move |&(to, cost)| (spot, cost, self.spots.get(to)));
            links.chain(spot.is_goal.then_some((spot, 0, None)))
        });
        let refutes = |&(spot, cost, next): &Counterexample<'_>| {
            billionths(spot.h - f64::from(cost) - next.map_or(0.0, |next| next.h)) > 0
        };
        [to_goal.find(refutes), to_next.find(refutes)]
    }
}
