//! A route with its repeats folded.

use std::collections::VecDeque;
use std::io::{self, Write};

use indicatif::HumanCount;
use rivercross::Side;
use rivercross::puzzle::Puzzle;
use serde_json::{Value, json};

use super::text::write_heading;
use crate::problem::{Crossing, Length, Problem, State, Step};
use crate::show::json;
use crate::show::style::{HEADING, Paint};

/// The most crossings in a round that is folded.
const LONGEST_ROUND: usize = 16;
/// How far ahead to look, to tell a short round from part of a longer one.
const LOOKAHEAD: usize = 4 * LONGEST_ROUND;

/// Crossings that are made so many times in a row.
struct Stretch {
    times: u32,
    round: Vec<Crossing>,
}

pub struct Plan<'a> {
    problem: &'a Problem,
    stretches: Vec<Stretch>,
}

impl<'a> Plan<'a> {
    /// The first shortest solution. It is empty where there is none.
    pub fn new(problem: &'a Problem) -> Self {
        let mut plan = Self { problem, stretches: Vec::new() };
        let mut from = Some(problem.from.clone());
        while let Some(state) = from {
            from = plan.fold_from(state);
        }
        plan
    }

    /// Adds the route from `state` up to the end of its first repeat, and returns where that is.
    fn fold_from(&mut self, mut state: State) -> Option<State> {
        let (problem, start) = (self.problem, state.clone());
        let mut route = problem.route(&start);
        let mut ahead: VecDeque<Step> = VecDeque::new();
        let mut once = Vec::new();
        let len = loop {
            ahead.extend(route.by_ref().take(LOOKAHEAD - ahead.len()));
            // A round reads best as a trip out and back.
            if ahead.front().is_some_and(|step| step.crossing.heading() == Side::Right)
                && let Some(len) =
                    round_len(ahead.len(), |a, b| ahead[a].crossing == ahead[b].crossing)
            {
                break Some(len);
            }
            let Some(step) = ahead.pop_front() else { break None };
            once.push(step.crossing);
            state = step.state;
        };
        self.stretches.extend((!once.is_empty()).then_some(Stretch { times: 1, round: once }));

        let round: Vec<Crossing> = ahead.into_iter().take(len?).map(|step| step.crossing).collect();
        let (times, end) = problem.repeats(&state, &round);
        self.stretches.push(Stretch { times, round });
        Some(end)
    }

    pub fn write(&self, out: &mut dyn Write, fewest: Length) -> io::Result<()> {
        write_heading(out, self.problem)?;
        let time = fewest.time.map(|time| format!(", time {time}")).unwrap_or_default();
        let noun = if fewest.crossings == 1 { "crossing" } else { "crossings" };
        let title = format!("Solved in {} {noun}{time}", HumanCount(fewest.crossings.into()));
        writeln!(out, "\n{}", Paint(HEADING, title))?;
        for Stretch { times, round } in &self.stretches {
            if *times > 1 {
                let count = format!("{} times:", HumanCount((*times).into()));
                writeln!(out, "{}", Paint(HEADING, count))?;
            }
            let indent = if *times > 1 { "    " } else { "" };
            for crossing in round {
                writeln!(out, "{indent}{}", self.problem.pointed(crossing))?;
            }
        }
        Ok(())
    }

    pub fn json(&self) -> Value {
        let stretches = self.stretches.iter().map(|Stretch { times, round }| {
            let crossings: Value = round.iter().map(|c| json::crossing(self.problem, c)).collect();
            json!({ "times": times, "crossings": crossings })
        });
        let plan = json!({ "plan": stretches.collect::<Value>(), "truncated": false });
        json::joined([json::explained_answer(self.problem), plan])
    }
}

/// The length of the round that repeats furthest from the first of `count` crossings,
/// if folding it saves a line.
fn round_len(count: usize, are_same: impl Fn(usize, usize) -> bool) -> Option<usize> {
    let reach = |len: usize| len + (len..count).take_while(|&at| are_same(at, at - len)).count();
    let rounds = (1..=LONGEST_ROUND).map(|len| (len, reach(len)));
    let worthwhile = rounds.filter(|&(len, reach)| (reach / len - 1) * len > 1);
    // Of equals this gives the last, so the shortest.
    worthwhile.rev().max_by_key(|&(_, reach)| reach).map(|(len, _)| len)
}
