//! The graph as JSON, streamed.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Counts, Graph};
use crate::show::json::{self, Streamed, joined};

#[derive(Serialize)]
struct GraphJson<N, E> {
    #[serde(flatten)]
    puzzle: Value,
    counts: Counts,
    nodes: N,
    edges: E,
}

pub fn write(out: &mut dyn Write, graph: &Graph<'_>) -> io::Result<()> {
    let problem = graph.problem;
    let unless_secret = |fields: Value| if graph.is_secret() { Value::Null } else { fields };
    let nodes = Streamed::new(graph.nodes().map(|node| {
        let standing = json!({
            "distance": node.to_goal,
            "distance_from_start": node.from_start,
            "reachable": node.from_start.is_some(),
            "shortest": node.is_on_shortest,
        });
        joined([json!({ "state": json::state(problem, &node.state) }), unless_secret(standing)])
    }));
    let edges = Streamed::new(graph.edges().map(|edge| {
        let [from, to] = [&edge.from, &edge.to].map(|node| json::state(problem, &node.state));
        let (ends, load) = (json!({ "from": from, "to": to }), json::load(problem, &edge.crossing));
        let is_timed = problem.description.is_timed;
        let time = is_timed.then(|| json!({ "time": problem.time(&edge.crossing) }));
        let standing = json!({
            "reachable": edge.from.from_start.is_some(),
            "shortest": edge.shortest_toward.is_some(),
        });
        joined([ends, load, time.into(), unless_secret(standing)])
    }));
    let length = unless_secret(json::length(problem, problem.fewest().ok()));
    let puzzle = joined([json::puzzle(problem), length]);
    json::write(out, &GraphJson { puzzle, counts: graph.counts(), nodes, edges })
}
