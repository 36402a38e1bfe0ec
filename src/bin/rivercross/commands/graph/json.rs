//! The graph as JSON, streamed.

use std::io::{self, Write};

use serde::Serialize;

use super::model::{Counts, Graph};
use crate::puzzle::legacy::{PuzzleJson, StateJson};
use crate::show::json::{self, Streamed};

#[derive(Serialize)]
struct GraphJson<N, E> {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    crossings: Option<u32>,
    counts: Counts,
    nodes: N,
    edges: E,
}

#[derive(Serialize)]
struct NodeJson {
    state: StateJson,
    distance: Option<u32>,
    distance_from_start: Option<u32>,
    reachable: bool,
    shortest: bool,
}

#[derive(Serialize)]
struct EdgeJson {
    from: StateJson,
    to: StateJson,
    missionaries: u32,
    cannibals: u32,
    reachable: bool,
    shortest: bool,
}

pub fn write(out: &mut dyn Write, graph: &Graph) -> io::Result<()> {
    let nodes = Streamed::new(graph.nodes().map(|node| NodeJson {
        state: node.state.into(),
        distance: node.to_goal,
        distance_from_start: node.from_start,
        reachable: node.from_start.is_some(),
        shortest: node.is_on_shortest,
    }));
    let edges = Streamed::new(graph.edges().map(|edge| EdgeJson {
        from: edge.from.state.into(),
        to: edge.to.state.into(),
        missionaries: edge.crossing.missionaries,
        cannibals: edge.crossing.cannibals,
        reachable: edge.from.from_start.is_some(),
        shortest: edge.shortest_toward().is_some(),
    }));
    let (puzzle, crossings) = ((&graph.puzzle).into(), graph.crossings());
    json::write(out, &GraphJson { puzzle, crossings, counts: graph.counts(), nodes, edges })
}
