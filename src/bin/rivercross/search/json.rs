//! Searches as JSON. Routes and traces are written as they are made, so are never held.

use std::io::{self, Write};
use std::iter;

use rivercross::puzzle::Puzzle;
use serde_json::{Value, json};

use super::space::{Counterexample, Node, Space, Spot};
use super::{Fate, Search};
use crate::show::json::{self, Streamed, joined, with};

pub fn write(out: &mut dyn Write, space: &Space, all: &[Search], trace: bool) -> io::Result<()> {
    let problem = space.problem;
    let guess = |spot: &Spot| json!({ "state": json::state(problem, &spot.state), "h": spot.h });
    let refute = |(spot, cost, next): Counterexample<'_>| {
        joined([guess(spot), json!({ "cost": cost, "next": next.map(guess) })])
    };
    let [over, fall] = space.counterexamples().map(|case| case.map(refute));
    let heuristic = json!({
        "text": space.heuristic, "admissible": over.is_none(), "consistent": fall.is_none(),
        "admissible_counterexample": over, "consistent_counterexample": fall,
    });
    let scored = |node: Node| joined([guess(&space.spots[node.spot]), json!({ "g": node.g })]);
    let expansion = |search: &mut Search<'_>| {
        let (node, _) = search.find(|&(_, fate)| fate == Fate::Expanded)?;
        let crossings =
            space.crossings(node, search.trail.len()).into_iter().map(|(step, made)| {
                let fate = made.map_or("illegal", |next| search.fate(next));
                joined([json::step(problem, &step), json!({ "fate": fate })])
            });
        let lists = [Value::from_iter(crossings), search.frontier().map(scored).collect()];
        let more = json!({ "limit": search.limit, "crossings": lists[0], "frontier": lists[1] });
        Some(joined([scored(node), more]))
    };
    let searches = Streamed::new(all.iter().map(|search| {
        let ([name, _], (length, is_best)) = (search.algorithm.words(), search.result().unzip());
        let route = search.route_to(search.goal).into_iter().skip(1).filter_map(|node| {
            let from = &space.spots[search.trail[node.parent as usize - 1].spot].state;
            Some(json::step(problem, &problem.legal_steps(from).nth(node.place as usize)?))
        });
        let ending = json!({ "algorithm": name, "found": search.found, "optimal": is_best });
        let mut again = Search::new(search.algorithm, space);
        let trace = trace.then(|| Streamed::new(iter::from_fn(move || expansion(&mut again))));
        let fields = joined([ending, json::length(problem, length), json!(search.counts)]);
        with(with(fields, "route", Some(length.map(|_| Streamed::new(route)))), "trace", trace)
    }));
    let fields = joined([json::puzzle(problem).clone(), json!({ "heuristic": heuristic })]);
    json::write(out, &with(fields, "searches", Some(searches)))
}
