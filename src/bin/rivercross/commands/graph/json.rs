//! The graph as JSON, streamed. Fields that would give the answer away are grouped, so
//! that they can be left out together.

use std::io::{self, Write};

use serde::Serialize;

use super::model::{Counts, Graph};
use crate::puzzle::Family;
use crate::show::json::{self, LoadJson, PuzzleJson, StateJson, Streamed};

#[derive(Serialize)]
#[serde(bound = "N: Serialize, E: Serialize")]
struct GraphJson<'a, P: Family, N, E> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a, P>,
    #[serde(flatten)]
    answer: Option<LengthJson>,
    counts: Counts,
    nodes: N,
    edges: E,
}

#[derive(Serialize)]
struct LengthJson {
    crossings: Option<u32>,
    /// Only where people have times, and there null if there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Option<u32>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct NodeJson<'a, P: Family> {
    state: StateJson<'a, P>,
    #[serde(flatten)]
    distances: Option<Distances>,
    #[serde(flatten)]
    standing: Option<Standing>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct EdgeJson<'a, P: Family> {
    from: StateJson<'a, P>,
    to: StateJson<'a, P>,
    #[serde(flatten)]
    load: LoadJson<'a, P>,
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

pub fn write<P: Family>(out: &mut dyn Write, graph: &Graph<'_, P>) -> io::Result<()> {
    let (posed, is_told) = (graph.posed, !graph.is_secret());
    let standing = |from_start: Option<u32>, shortest: bool| {
        is_told.then_some(Standing { reachable: from_start.is_some(), shortest })
    };
    let nodes = Streamed::new(graph.nodes().map(|node| NodeJson {
        state: StateJson(posed, node.state),
        distances:
            is_told.then_some(Distances {
                distance: node.to_goal,
                distance_from_start: node.from_start,
            }),
        standing: standing(node.from_start, node.is_on_shortest),
    }));
    let edges = Streamed::new(graph.edges().map(|edge| EdgeJson {
        from: StateJson(posed, edge.from.state),
        to: StateJson(posed, edge.to.state),
        time: posed.about.is_timed.then(|| posed.table.time(&edge.crossing)),
        load: LoadJson(posed, edge.crossing),
        standing: standing(edge.from.from_start, edge.shortest_toward.is_some()),
    }));
    let fewest = posed.fewest().ok();
    let answer = is_told.then(|| LengthJson {
        crossings: fewest.map(|length| length.crossings),
        time: posed.about.is_timed.then(|| fewest?.time),
    });
    let (puzzle, counts) = (PuzzleJson::new(posed), graph.counts());
    json::write(out, &GraphJson { puzzle, answer, counts, nodes, edges })
}
