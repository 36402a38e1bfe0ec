//! Chooses how to read a file, and says so rather than guess when the choice decides the verdict.

use clap::ValueEnum;
use rivercross::Table;

use super::grade::{Grade, Verdict};
use super::reading::{Orientation, Reading};
use super::record::{Doubt, Form, Order, Record, Script, Suspicion};
use super::settle::{self, Ends, Route};
use crate::puzzle::Puzzle;
use crate::words::counted;

/// What `--assume` can settle.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Assumption {
    /// A list that begins with nobody has the goal first
    Backwards,
    /// A list that begins with nobody counts the far bank
    FarBank,
    /// In directions, people start on the left
    StartsLeft,
    /// In directions, people start on the right
    StartsRight,
}

pub struct Judge<'a> {
    pub puzzle: &'a Puzzle,
    pub table: &'a Table,
    pub order: Option<Order>,
    pub assumptions: &'a [Assumption],
}

impl Judge<'_> {
    pub fn grade(&self, mut script: Script) -> Grade {
        let routes = match settle::settle(std::mem::take(&mut script.records), self.puzzle) {
            Ok(routes) => routes,
            Err(doubt) => return Grade::doubtful(Verdict::Unreadable, doubt),
        };
        match script.denial {
            // The start and the goal may be stated above the claim.
            Some(line)
                if routes.iter().all(|route| {
                    route.crossings.is_empty()
                        && route.states.len()
                            <= 1 + usize::from(route.states.iter().any(|state| state.cue.is_some()))
                }) =>
            {
                let grade = Grade::of_denial(line, self.puzzle.fewest(self.table).ok());
                Grade { read_as: Some("a claim that there is no solution".to_owned()), ..grade }
            }
            Some(line) => {
                let message = "it says that there is no solution, yet also gives steps; remove one or the other";
                Grade::doubtful(Verdict::Ambiguous, Doubt::at(line, message))
            }
            None => Grade { solutions: routes.len(), ..self.grade_routes(&routes, &script) },
        }
    }

    fn grade_routes(&self, routes: &[Route], script: &Script) -> Grade {
        let (order, source) = self.order(routes, script);
        let is_mirrored = self.assumptions.contains(&Assumption::StartsRight);
        let mut grade = self.worst(routes, script, order, is_mirrored);

        if matches!(grade.verdict, Verdict::Incomplete | Verdict::Illegal) {
            let may_swap = source.is_none() && records(routes).any(Record::is_order_unknown);
            let may_mirror = !is_mirrored
                && !self.assumptions.contains(&Assumption::StartsLeft)
                && records(routes).any(|record| record.direction.is_some());
            let would_pass = |order: Order, is_mirrored: bool| {
                self.worst(routes, script, order, is_mirrored).verdict.passes()
            };
            let question = if may_swap
                && (would_pass(Order::CannibalsFirst, is_mirrored)
                    || (may_mirror && would_pass(Order::CannibalsFirst, true)))
            {
                Some(
                    "it fails if missionaries come first and passes if cannibals do, and does not say which; --order settles it",
                )
            } else if may_mirror && would_pass(order, true) {
                Some(
                    "its directions pass only if people start on the right; --assume starts-left or starts-right settles it",
                )
            } else {
                None
            };
            if may_mirror && grade.first_bad_step == Some(1) && grade.reason == Some("no_boat") {
                grade.message += "; if its people start on the right, add --assume starts-right";
            }
            if let Some(message) = question {
                let doubt = Grade::doubtful(
                    Verdict::Ambiguous,
                    Doubt { line: grade.line, message: message.to_owned() },
                );
                grade = Grade { read_as: grade.read_as, ..doubt };
            }
        }

        let mut notes: Vec<String> = grade.read_as.take().into_iter().collect();
        if records(routes).any(Record::is_order_unknown) {
            let first =
                if order == Order::MissionariesFirst { "missionaries" } else { "cannibals" };
            notes.push(format!("{first} first ({})", source.unwrap_or("assumed")));
        }
        notes.extend(is_mirrored.then(|| "starting on the right (from --assume)".to_owned()));
        notes.extend(
            (script.traces > 0)
                .then(|| format!("{} of search trace left out", counted(script.traces, "line"))),
        );
        Grade { read_as: Some(notes.join(", ")), ..grade }
    }

    /// The order of unlabelled counts, and what settled it, if anything did.
    fn order(&self, routes: &[Route], script: &Script) -> (Order, Option<&'static str>) {
        let start = Ends::of(self.puzzle).start;
        let states = routes.first().map_or(&[][..], |route| &route.states);
        let by_start = [states.first(), states.last()]
            .into_iter()
            .flatten()
            .filter(|state| state.is_order_unknown() && start[0] != start[1])
            .flat_map(|state| state.banks.into_iter().flatten())
            .find(|&counts| counts != [0, 0])
            .and_then(|counts| match counts {
                _ if counts == start => Some(Order::MissionariesFirst),
                [first, second] if [second, first] == start => Some(Order::CannibalsFirst),
                _ => None,
            });
        let sources = [
            (script.order, "from the header"),
            (self.order, "from --order"),
            (by_start, "from the starting state"),
            (routes.first().and_then(order_by_crossings), "from the crossings' labels"),
        ];
        let settled = sources.into_iter().find_map(|(order, source)| Some((order?, Some(source))));
        settled.unwrap_or((Order::MissionariesFirst, None))
    }

    /// The grade of the first of the worst solutions.
    fn worst(&self, routes: &[Route], script: &Script, order: Order, is_mirrored: bool) -> Grade {
        let reading = Reading { order, orientation: Orientation::Forward, is_mirrored };
        let grades = routes.iter().map(|route| self.grade_route(route, script, reading)).zip(1..);
        match grades
            .reduce(|worst, next| if next.0.verdict > worst.0.verdict { next } else { worst })
        {
            Some((grade, _)) if routes.len() == 1 => grade,
            Some((grade, number)) => {
                let which = match grade.verdict {
                    Verdict::Optimal => format!("each of {} solutions", routes.len()),
                    _ => format!("solution {number} of {}", routes.len()),
                };
                Grade { message: format!("{which}: {}", grade.message), ..grade }
            }
            None => Grade::doubtful(Verdict::Unreadable, Doubt::of_file("it holds no steps")),
        }
    }

    fn grade_route(&self, route: &Route, script: &Script, reading: Reading) -> Grade {
        let under = |orientation: Orientation| {
            let grade = match (Reading { orientation, ..reading }).moves(route, self.puzzle) {
                Ok(moves) => Grade::of_moves(moves, self.puzzle, self.table),
                Err(doubt) if route.states.is_empty() => Grade::doubtful(Verdict::Ambiguous, doubt),
                Err(doubt) => Grade::doubtful(Verdict::Unreadable, doubt),
            };
            Grade { read_as: Some(describe(route, orientation)), ..grade }
        };
        let (likelier, other) = self.orientations(route, reading);
        let grade = under(likelier);
        let doubt = if other.is_some_and(|other| under(other).verdict != grade.verdict) {
            let message = "it begins with nobody, so either runs backwards or counts the far bank, \
                           and the verdicts differ; --assume backwards or far-bank settles it";
            Some((Verdict::Ambiguous, Doubt::at(route.states[0].line, message)))
        } else {
            missed_step(route, script, grade.verdict).map(|line| {
                let message = "this looks like a step but cannot be read as one; expected a state or a crossing";
                (Verdict::Unreadable, Doubt::at(line, message))
            })
        };
        match doubt {
            Some((verdict, doubt)) => {
                Grade { read_as: grade.read_as, ..Grade::doubtful(verdict, doubt) }
            }
            None => grade,
        }
    }

    /// How a list of states lies, and the other way if the file leaves that open.
    fn orientations(&self, route: &Route, reading: Reading) -> (Orientation, Option<Orientation>) {
        use Orientation::{Backward, FarBank, Forward};

        let ends = Ends::of(self.puzzle);
        let [first, .., last] = &route.states[..] else { return (Forward, None) };
        let is_at = |record: &Record, counts: [i32; 2]| {
            reading.left_bank(record, ends.everyone) == counts.map(i64::from)
        };
        let ends_at_start = is_at(last, ends.start);
        if is_at(first, ends.start) || route.opens_with_crossing {
            (Forward, None)
        } else if !is_at(first, [0, 0]) {
            (if is_at(first, ends.goal) && ends_at_start { Backward } else { Forward }, None)
        } else if first.is_bank_named
            && first.banks[0].is_some()
            && (first.banks[1].is_none() || ends_at_start)
            && route.crossings.is_empty()
            || self.assumptions.contains(&Assumption::Backwards)
        {
            (Backward, None)
        } else if self.assumptions.contains(&Assumption::FarBank)
            || (first.is_bank_named && !route.crossings.is_empty())
        {
            (FarBank, None)
        } else if ends_at_start {
            (Backward, Some(FarBank))
        } else {
            (FarBank, Some(Backward))
        }
    }
}

fn records(routes: &[Route]) -> impl Iterator<Item = &Record> {
    routes.iter().flat_map(|route| route.states.iter().chain(&route.crossings))
}

/// Where crossings name their people, they show which column of the states changes.
fn order_by_crossings(route: &Route) -> Option<Order> {
    let (mut plain, mut swapped): (usize, usize) = (0, 0);
    let steps = route.states.windows(2).zip(&route.crossings);
    for (pair, crossing) in steps.filter(|(_, crossing)| !crossing.is_order_unknown()) {
        let change =
            [0, 1].map(|column| pair[0].counts()[column].abs_diff(pair[1].counts()[column]));
        let load = crossing.counts().map(i32::unsigned_abs);
        plain += usize::from(change == load && load[0] != load[1]);
        swapped += usize::from(change == [load[1], load[0]] && load[0] != load[1]);
    }
    match (plain, swapped) {
        (2.., _) if plain > swapped => Some(Order::MissionariesFirst),
        (_, 2..) if swapped > plain => Some(Order::CannibalsFirst),
        _ => None,
    }
}

/// A line that was passed over, where being a step could change the verdict.
fn missed_step(route: &Route, script: &Script, verdict: Verdict) -> Option<u32> {
    // States that join up leave no room for a missing step.
    if verdict.passes() && route.states.len() > 2 {
        return None;
    }
    let lines = || records(std::slice::from_ref(route)).map(|record| record.line);
    let (first, last) = (lines().min()?, lines().max()?);
    let from = script.asides.partition_point(|aside| aside.line + 1 < first);
    let mut near = script.asides[from..].iter().take_while(|aside| aside.line <= last + 1);
    near.find(|aside| match aside.line {
        line if line < first => aside.suspicion == Suspicion::Listed && !verdict.passes(),
        line if line > last => {
            aside.suspicion >= Suspicion::Moving && verdict == Verdict::Incomplete
        }
        _ => true,
    })
    .map(|aside| aside.line)
}

fn describe(route: &Route, orientation: Orientation) -> String {
    let state = route.states.first().map(|state| match (state.form, state.banks) {
        (Form::Letters, _) => "pictures of the banks",
        (_, [Some(_), Some(_)]) => "states of both banks",
        (Form::Tuple(_), _) => "states",
        _ => "labelled states",
    });
    let is_directed = route.crossings.iter().any(|crossing| crossing.direction.is_some());
    let what = match (state, route.crossings.is_empty()) {
        (Some(states), true) => states.to_owned(),
        (Some(states), false) => format!("{states} and crossings"),
        (None, _) if is_directed => "crossings".to_owned(),
        (None, _) => "crossings in alternate directions".to_owned(),
    };
    match orientation {
        Orientation::Forward => what,
        Orientation::Backward => what + ", goal first",
        Orientation::FarBank => what + ", counting the far bank",
    }
}
