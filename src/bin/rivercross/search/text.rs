//! Searches for people to read: the verdict on the heuristic, traces, and the table of counts.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::space::{Counterexample, Node, Space, Spot};
use super::{Counts, Fate, Search};
use crate::answer::text::write_heading;
use crate::problem::Problem;
use crate::problem::no_solution::Explanation;
use crate::words::{counted, padded};

const CONVENTIONS: &str = "\
Successors come in tie order, and ties go to the older node. A goal is tested when taken, and is not
expanded. A crossing is illegal or generated; repeated counts the generated ones dropped as seen.";

/// `3`, `2.5`, `1.333`, and never `-0`.
fn number(value: f64) -> String {
    ((value * 1e3).round() / 1e3 + 0.0).to_string()
}

/// A node's priority in brackets, if it has one.
pub fn rank(search: &Search<'_>, node: Node) -> String {
    search.priority(node).map_or(String::new(), |value| format!(" ({})", number(value)))
}

/// How to read a [`Problem::label`] and a load.
pub fn key(problem: &Problem) -> String {
    let tags = problem.description.key("", |tag, name| format!(" {tag} is {name}."));
    match problem.description.is_counted {
        true => format!("A state counts each kind on the left bank, then gives the boat.{tags}"),
        false => format!("A state shows who is where, from left to right. * is the boat.{tags}"),
    }
}

pub fn write(out: &mut dyn Write, space: &Space, all: &[Search], trace: bool) -> io::Result<()> {
    write_heading(out, space.problem)?;
    for search in all.iter().filter(|_| trace) {
        write_trace(out, Search::new(search.algorithm, space))?;
    }
    let is_timed = space.problem.description.is_timed;
    let time = |time: &str| if is_timed { format!("{time:>7}") } else { String::new() };
    let counts = "best  expanded   generated    repeated     illegal  max frontier";
    writeln!(out, "\nalgorithm  crossings{}  {counts}", time("time"))?;
    for search in all {
        let (length, is_best) = search.result().unzip();
        let none = if search.found.is_some() { "none" } else { "stopped" };
        let crossings = length.map_or(none.into(), |length| length.crossings.to_string());
        let time = time(&search.goal.map_or("-".into(), |goal| goal.g.to_string()));
        let best = is_best.map_or("-", |is_best| if is_best { "yes" } else { "no" });
        let Counts { expanded, generated, repeated, illegal, max_frontier } = search.counts;
        write!(out, "{:9}{crossings:>11}{time}{best:>6}", search.algorithm.words()[0])?;
        writeln!(out, "{expanded:10}{generated:12}{repeated:12}{illegal:12}{max_frontier:14}")?;
    }
    writeln!(out, "\n{CONVENTIONS}")?;
    for Search { algorithm, found, .. } in all {
        let stop = if found.is_none() { ". It stopped at 10,000,000 expansions" } else { "" };
        writeln!(out, "  {}{stop}.", algorithm.words().join(" "))?;
    }
    write_verdict(out, space)?;
    let Err(reason) = space.problem.fewest() else { return Ok(()) };
    writeln!(out, "\n{}", Explanation::new(space.problem, reason))
}

fn write_verdict(out: &mut dyn Write, space: &Space<'_>) -> io::Result<()> {
    let (problem, is_timed) = (space.problem, space.problem.description.is_timed);
    let says = |at: &Spot| format!("at {} it says {}", problem.written(&at.state), number(at.h));
    let refute = |(spot, cost, next): Counterexample<'_>| {
        let price = if is_timed { format!("a time of {cost}") } else { counted(cost, "crossing") };
        let are = if cost == 1 || is_timed { "is" } else { "are" };
        match next {
            Some(next) => format!("no: {}, and {price} later {}", says(spot), says(next)),
            None if spot.is_goal => format!("no: {}, and that is the goal", says(spot)),
            None => format!("no: {}, and {price} {are} enough", says(spot)),
        }
    };
    let [over, fall] = space.counterexamples().map(|case| case.map(refute));
    let over = over.unwrap_or("yes: it is never above the true distance".into());
    let fall = fall.unwrap_or("yes: no crossing lowers it by more than that crossing costs".into());
    let (text, states) = (&space.heuristic, counted(space.spots.len(), "state"));
    writeln!(out, "\nh = {text}, judged on the {states} that play can reach")?;
    writeln!(out, "  admissible? {over}\n  consistent? {fall}")?;
    let sunk = space.spots.iter().find(|spot| spot.is_goal && spot.h < -1e-9);
    sunk.map_or(Ok(()), |goal| writeln!(out, "  astar counts on 0 at a goal, but {}", says(goal)))
}

fn write_trace(out: &mut dyn Write, mut search: Search<'_>) -> io::Result<()> {
    let (space, problem) = (search.space, search.space.problem);
    let name = |node: Node| problem.label(&space.spots[node.spot].state);
    writeln!(out, "\n{}.\n{}", search.algorithm.words().join(" "), key(problem))?;
    while let Some((node, fate)) = search.next() {
        let scored = format!("{}  g={} h={}", name(node), node.g, number(space.spots[node.spot].h));
        if let Some(limit) = search.limit.filter(|_| node.depth == 0) {
            writeln!(out, "\nDepth limit {limit}")?;
        }
        match fate {
            Fate::Expanded => write_expansion(out, &search, node, &scored)?,
            Fate::Goal => writeln!(out, "\ngoal {scored}")?,
            Fate::CutOff => writeln!(out, "cut off {scored}")?,
            Fate::Repeated => writeln!(out, "drop {scored}: repeated by now")?,
        }
    }
    let route: Vec<String> = search.route_to(search.goal).into_iter().map(name).collect();
    search.goal.map_or(Ok(()), |_| writeln!(out, "   route: {}", route.join("  ")))
}

fn write_expansion(out: &mut dyn Write, search: &Search, node: Node, text: &str) -> io::Result<()> {
    writeln!(out, "\n{}. expand {text}", search.counts.expanded)?;
    let (space, problem) = (search.space, search.space.problem);
    let from = &space.spots[node.spot].state;
    let crossings = space.crossings(node, search.trail.len());
    let width = crossings.iter().map(|(step, _)| problem.tags(&step.crossing).width()).max();
    for (step, made) in crossings {
        let why = |foul| format!("illegal: {}", problem.foul(from, &step.crossing, foul));
        let fate = made.map_or_else(why, |next| search.fate(next).to_owned());
        let load = padded(&problem.tags(&step.crossing), width.unwrap_or(0));
        writeln!(out, "   {load} -> {}  {fate}", problem.label(&step.state))?;
    }
    let entry = |node: Node| problem.label(&space.spots[node.spot].state) + &rank(search, node);
    writeln!(out, "   frontier: [{}]", Vec::from_iter(search.frontier().map(entry)).join("  "))
}
