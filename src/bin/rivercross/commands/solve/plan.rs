//! A route with its repeats folded.

use std::collections::VecDeque;
use std::io::{self, Write};

use rivercross::Side;
use serde::Serialize;

use super::text::write_heading;
use crate::puzzle::{Family, Length, Posed};
use crate::show::json::CrossingJson;
use crate::show::style::{HEADING, Paint};
use crate::words::grouped;

/// The most crossings in a round that is folded.
const LONGEST_ROUND: usize = 16;
/// How far ahead to look, to tell a short round from part of a longer one.
const LOOKAHEAD: usize = 4 * LONGEST_ROUND;

/// Crossings that are made so many times in a row.
struct Stretch<C> {
    times: u32,
    /// Each with the way that it heads.
    round: Vec<(Side, C)>,
}

pub struct Plan<'a, P: Family> {
    posed: &'a Posed<P>,
    stretches: Vec<Stretch<P::Crossing>>,
}

impl<'a, P: Family> Plan<'a, P> {
    /// The first shortest solution. It is empty where there is none.
    pub fn new(posed: &'a Posed<P>) -> Self {
        let mut plan = Self { posed, stretches: Vec::new() };
        let mut from = Some(posed.from.clone());
        while let Some(state) = from {
            from = plan.fold_from(state);
        }
        plan
    }

    /// Adds the route from `state` up to the end of its first repeat, and returns where that is.
    fn fold_from(&mut self, mut state: P::State) -> Option<P::State> {
        let (posed, start) = (self.posed, state.clone());
        let mut route = posed.table.route(&start).scan(start.clone(), |before, step| {
            let heading =
                posed.heading(&std::mem::replace(before, step.state.clone()), &step.crossing);
            Some(((heading, step.crossing), step.state))
        });
        let mut ahead = VecDeque::new();
        let mut once = Vec::new();
        let len = loop {
            ahead.extend(route.by_ref().take(LOOKAHEAD - ahead.len()));
            // A round reads best as a trip out and back.
            if let Some(((Side::Right, _), _)) = ahead.front()
                && let Some(len) = round_len(ahead.len(), |a, b| ahead[a].0 == ahead[b].0)
            {
                break Some(len);
            }
            let Some((crossing, after)) = ahead.pop_front() else { break None };
            once.push(crossing);
            state = after;
        };
        self.stretches.extend((!once.is_empty()).then_some(Stretch { times: 1, round: once }));

        let round: Vec<_> = ahead.into_iter().take(len?).map(|(crossing, _)| crossing).collect();
        let crossings: Vec<_> = round.iter().map(|(_, crossing)| crossing.clone()).collect();
        let (times, end) = posed.table.repeats(&state, &crossings);
        self.stretches.push(Stretch { times, round });
        Some(end)
    }

    pub fn write(&self, out: &mut dyn Write, fewest: Length) -> io::Result<()> {
        write_heading(out, self.posed)?;
        let time = fewest.time.map(|time| format!(", time {time}")).unwrap_or_default();
        let noun = if fewest.crossings == 1 { "crossing" } else { "crossings" };
        let title = format!("Solved in {} {noun}{time}", grouped(fewest.crossings));
        writeln!(out, "\n{}", Paint(HEADING, title))?;
        for Stretch { times, round } in &self.stretches {
            if *times > 1 {
                writeln!(out, "{}", Paint(HEADING, format!("{} times:", grouped(*times))))?;
            }
            let indent = if *times > 1 { "    " } else { "" };
            for (heading, crossing) in round {
                writeln!(out, "{indent}{}", self.posed.headed(*heading, crossing))?;
            }
        }
        Ok(())
    }

    pub fn json(&self) -> Vec<StretchJson<'a, P>> {
        let json = |Stretch { times, round }: &Stretch<P::Crossing>| {
            let crossings =
                round.iter().map(|(_, crossing)| CrossingJson::new(self.posed, crossing.clone()));
            StretchJson { times: *times, crossings: crossings.collect() }
        };
        self.stretches.iter().map(json).collect()
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct StretchJson<'a, P: Family> {
    times: u32,
    crossings: Vec<CrossingJson<'a, P>>,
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
