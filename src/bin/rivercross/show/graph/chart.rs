//! A graph numbered and sorted into layers, ready to be laid out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use rivercross::puzzle::{Place, Puzzle};

use super::look::Stroke;
use super::{Graph, Node};
use crate::problem::State;

const MAX_STATES: usize = 600;
const MAX_LINKS: usize = 3_000;
/// With more lines, only those of shortest solutions are labelled, and the others are faint.
pub const MOST_BOLD_LINES: usize = 250;

pub struct Chart<'a> {
    pub graph: &'a Graph<'a>,
    pub states: Vec<Node>,
    pub links: Vec<Link>,
}

pub struct Link {
    /// The way that shortest solutions go, if any does.
    pub ends: [usize; 2],
    pub stroke: Stroke,
    pub label: String,
}

/// States that are drawn together.
pub struct Part {
    pub layers: Vec<Vec<usize>>,
    /// The number beside each layer, if they are numbered.
    pub numbers: Vec<u32>,
}

impl<'a> Chart<'a> {
    /// Fails with the limit that the graph is past.
    pub fn new(graph: &'a Graph<'a>) -> Result<Self, String> {
        let problem = graph.problem;
        let nodes: Vec<Node> = graph.drawn_nodes().collect();
        if nodes.len() > MAX_STATES {
            return Err(format!("{MAX_STATES} states, and it has {}", nodes.len()));
        }
        let index: HashMap<&State, usize> = nodes.iter().map(|node| &node.state).zip(0..).collect();
        let links = graph.edges().take(MAX_LINKS + 1).map(|edge| Link {
            ends: edge.ends().map(|state| index[state]),
            stroke: graph.stroke(&edge),
            label: graph.label(&edge.crossing),
        });
        let mut links: Vec<Link> = links.collect();
        if links.len() > MAX_LINKS {
            return Err(format!("{MAX_LINKS} edges"));
        }
        let route = problem.route(&problem.from).map(|step| index[&step.state]);
        let route: Vec<usize> =
            index.get(&problem.from).copied().into_iter().chain(route).collect();
        thin_out(&mut links, &route);
        Ok(Self { graph, states: nodes, links })
    }

    /// The start's part, layered by crossings from the start, and then each part that it
    /// cannot reach. Those layers would tell a secret length, so then they go by head count.
    pub fn parts(&self) -> Vec<Part> {
        let (problem, all) = (self.graph.problem, 0..self.states.len());
        let is_start = |i: usize| self.states[i].state == problem.from;
        let heads_left = |i: usize| -> u32 {
            problem.group(&self.states[i].state, Place::Left).iter().map(|&(_, n)| n).sum()
        };
        if self.graph.is_secret() {
            let mut levels: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
            all.for_each(|i| levels.entry(heads_left(i)).or_default().push(i));
            let (numbers, layers) = levels.into_iter().rev().unzip();
            return vec![Part { layers, numbers }];
        }
        let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); all.len()];
        for &Link { ends: [a, b], .. } in &self.links {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut roots: Vec<usize> = all.collect();
        roots.sort_by_key(|&i| (!is_start(i), Reverse(heads_left(i))));
        let mut is_seen = vec![false; roots.len()];
        let mut visit = |state: &usize| !std::mem::replace(&mut is_seen[*state], true);
        let mut parts: Vec<Part> = Vec::new();
        for root in roots {
            let mut layers: Vec<Vec<usize>> = Vec::new();
            let mut layer: Vec<usize> = Some(root).into_iter().filter(&mut visit).collect();
            while !layer.is_empty() {
                let next = layer.iter().flat_map(|&state| &neighbours[state]).copied();
                let next = next.filter(&mut visit).collect();
                layers.push(std::mem::replace(&mut layer, next));
            }
            let numbered = if is_start(root) { layers.len() as u32 } else { 0 };
            parts.push(Part { layers, numbers: (0..numbered).collect() });
        }
        parts.retain(|part| !part.layers.is_empty());
        parts.sort_by_key(|part| (part.numbers.is_empty(), Reverse(part.layers.len())));
        parts
    }
}

/// If too many links are on shortest solutions, leaves only those of one `route` bold.
fn thin_out(links: &mut [Link], route: &[usize]) {
    let shortest: Vec<&mut Link> =
        links.iter_mut().filter(|link| link.stroke == Stroke::SHORTEST).collect();
    if shortest.len() > MOST_BOLD_LINES {
        let others =
            shortest.into_iter().filter(|link| !route.windows(2).any(|hop| hop == link.ends));
        others.for_each(|link| link.stroke = Stroke::THIN);
    }
}
