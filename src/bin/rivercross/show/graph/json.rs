//! The graph as JSON, streamed.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use serde_json::{Value, json};

use super::Graph;
use crate::show::json::{self, Streamed, joined, with};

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
    let (states, safe, reachable) = graph.counts();
    // Readers round a number past 2⁵³.
    let counts = json!({ "states": states, "states_exact": states.to_string(), "safe": safe });
    let counts = joined([counts, unless_secret(json!({ "reachable": reachable }))]);
    let fields = joined([json::puzzle(problem).clone(), length, json!({ "counts": counts })]);
    json::write(out, &with(with(fields, "nodes", Some(nodes)), "edges", Some(edges)))
}
