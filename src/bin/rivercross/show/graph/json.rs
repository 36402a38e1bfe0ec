//! The graph as JSON, streamed. Fields that would give the answer away are grouped, so
//! that they can be left out together.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use serde::Serialize;

use super::{Counts, Graph};
use crate::show::json::{self, LengthJson, LoadJson, PuzzleJson, StateJson, Streamed};

#[derive(Serialize)]
struct GraphJson<'a, N, E> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    #[serde(flatten)]
    answer: Option<LengthJson>,
    counts: Counts,
    nodes: N,
    edges: E,
}

#[derive(Serialize)]
struct NodeJson<'a> {
    state: StateJson<'a>,
    #[serde(flatten)]
    distances: Option<Distances>,
    #[serde(flatten)]
    standing: Option<Standing>,
}

#[derive(Serialize)]
struct EdgeJson<'a> {
    from: StateJson<'a>,
    to: StateJson<'a>,
    #[serde(flatten)]
    load: LoadJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u32>,
    #[serde(flatten)]
    standing: Option<Standing>,
}

#[derive(Serialize)]
struct Distances {
    distance: Option<u32>,
    distance_from_start: Option<u32>,
}

#[derive(Serialize)]
struct Standing {
    reachable: bool,
    shortest: bool,
}

pub fn write(out: &mut dyn Write, graph: &Graph<'_>) -> io::Result<()> {
    let (problem, is_told) = (graph.problem, !graph.is_secret());
    let standing = |from_start: Option<u32>, shortest: bool| {
        is_told.then_some(Standing { reachable: from_start.is_some(), shortest })
    };
    let nodes = Streamed::new(graph.nodes().map(|node| NodeJson {
        state: StateJson(problem, node.state),
        distances:
            is_told.then_some(Distances {
                distance: node.to_goal,
                distance_from_start: node.from_start,
            }),
        standing: standing(node.from_start, node.is_on_shortest),
    }));
    let edges = Streamed::new(graph.edges().map(|edge| EdgeJson {
        from: StateJson(problem, edge.from.state),
        to: StateJson(problem, edge.to.state),
        time: problem.description.is_timed.then(|| problem.time(&edge.crossing)),
        load: LoadJson(problem, edge.crossing),
        standing: standing(edge.from.from_start, edge.shortest_toward.is_some()),
    }));
    let answer = is_told.then(|| LengthJson::new(problem, problem.fewest().ok()));
    let (puzzle, counts) = (PuzzleJson::new(problem), graph.counts());
    json::write(out, &GraphJson { puzzle, answer, counts, nodes, edges })
}
