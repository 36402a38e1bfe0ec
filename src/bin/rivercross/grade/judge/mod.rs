//! Chooses how to read a file, and says so rather than guess when the choice decides the verdict.

mod order;
mod orientation;

use std::cmp::Reverse;

use clap::ValueEnum;
use rivercross::Table;

use super::mark::{Grade, Verdict};
use super::reading::{Orientation, Reading};
use super::record::{Doubt, Form, Order, Record, Script, Suspicion};
use super::settle::{self, Ends, Route};
use crate::puzzle::Puzzle;
use crate::show::words::counted;

const CONTRADICTION: &str =
    "it says that there is no solution, yet also gives steps; remove one or the other";
const WHICH_ORDER: &str = "it fails if missionaries come first and passes if cannibals do, \
    and does not say which; --order settles it";
const WHICH_START: &str = "its directions pass only if people start on the right; \
    --assume starts-left or starts-right settles it";
const WHICH_WAY: &str = "it begins with nobody, so either runs backwards or counts the far bank, \
    and the verdicts differ; --assume backwards or far-bank settles it";
const MISSED_STEP: &str =
    "this looks like a step but cannot be read as one; expected a state or a crossing";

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
            None => {
                let grade =
                    Grade { solutions: routes.len(), ..self.grade_routes(&routes, &script) };
                match script.preamble {
                    Some(doubt) if may_lack_its_opening(&routes, &grade) => {
                        Grade::doubtful(Verdict::Unreadable, doubt)
                    }
                    _ => grade,
                }
            }
            // The start and the goal may be stated above the claim.
            Some(line) if !routes.iter().any(Route::has_steps) => {
                let grade = Grade::of_denial(line, self.puzzle.fewest(self.table).ok());
                Grade { read_as: Some("a claim that there is no solution".to_owned()), ..grade }
            }
            Some(line) => Grade::doubtful(Verdict::Ambiguous, Doubt::at(line, CONTRADICTION)),
        }
    }

    fn grade_routes(&self, routes: &[Route], script: &Script) -> Grade {
        let start = Ends::of(self.puzzle).start;
        let settled =
            routes.first().and_then(|route| order::settled(script.order, self.order, route, start));
        let (order, source) = settled.unwrap_or((Order::MissionariesFirst, "assumed"));
        let is_mirrored = self.assumptions.contains(&Assumption::StartsRight);
        let reading = Reading { order, orientation: Orientation::Forward, is_mirrored };
        let has_columns = records(routes).any(Record::is_order_unknown);

        let mut grade = self.worst(routes, script, reading);
        let mut notes: Vec<String> = grade.read_as.take().into_iter().collect();
        if grade.verdict.fails() {
            grade = self.second_thoughts(
                grade,
                routes,
                script,
                reading,
                has_columns && settled.is_none(),
            );
        }
        let first = if order == Order::MissionariesFirst { "missionaries" } else { "cannibals" };
        notes.extend(has_columns.then(|| format!("{first} first ({source})")));
        notes.extend(is_mirrored.then(|| "starting on the right (from --assume)".to_owned()));
        let traces = counted(script.traces, "line");
        notes.extend((script.traces > 0).then(|| format!("{traces} of search trace left out")));
        notes.extend(script.preamble.as_ref().map(|_| "narrative above it left out".to_owned()));
        Grade { read_as: Some(notes.join(", ")), ..grade }
    }

    /// A failure that rests on an assumption, and passes without it, is ambiguous.
    fn second_thoughts(
        &self,
        mut failure: Grade,
        routes: &[Route],
        script: &Script,
        reading: Reading,
        may_swap: bool,
    ) -> Grade {
        let may_mirror = !reading.is_mirrored
            && !self.assumptions.contains(&Assumption::StartsLeft)
            && records(routes).any(|record| record.direction.is_some());
        let swapped = Reading { order: Order::CannibalsFirst, ..reading };
        let alternatives = [
            (may_swap, swapped, WHICH_ORDER),
            (may_mirror, Reading { is_mirrored: true, ..reading }, WHICH_START),
            (may_swap && may_mirror, Reading { is_mirrored: true, ..swapped }, WHICH_ORDER),
        ];
        for (is_open, other, question) in alternatives {
            if is_open && self.worst(routes, script, other).verdict.passes() {
                let doubt = Doubt { line: failure.line, message: question.to_owned() };
                return Grade::doubtful(Verdict::Ambiguous, doubt);
            }
        }
        if may_mirror && (failure.first_bad_step, failure.reason) == (Some(1), Some("no_boat")) {
            failure.message += "; if its people start on the right, add --assume starts-right";
        }
        failure
    }

    /// The grade of the first of the worst solutions.
    fn worst(&self, routes: &[Route], script: &Script, reading: Reading) -> Grade {
        let grades = routes.iter().map(|route| self.grade_route(route, script, reading)).zip(1..);
        let Some((grade, number)) = grades.min_by_key(|(grade, _)| Reverse(grade.verdict)) else {
            return Grade::doubtful(Verdict::Unreadable, Doubt::of_file("it holds no steps"));
        };
        let which = match (routes.len(), grade.verdict) {
            (1, _) => return grade,
            (all, Verdict::Optimal) => format!("each of {all} solutions"),
            (all, _) => format!("solution {number} of {all}"),
        };
        Grade { message: format!("{which}: {}", grade.message), ..grade }
    }

    fn grade_route(&self, route: &Route, script: &Script, reading: Reading) -> Grade {
        let under = |orientation: Orientation| match (Reading { orientation, ..reading })
            .moves(route, self.puzzle)
        {
            Ok(moves) => Grade::of_moves(moves, self.puzzle, self.table),
            Err(doubt) if route.states.is_empty() => Grade::doubtful(Verdict::Ambiguous, doubt),
            Err(doubt) => Grade::doubtful(Verdict::Unreadable, doubt),
        };
        let (likelier, other) =
            orientation::candidates(route, reading, &Ends::of(self.puzzle), self.assumptions);
        let mut grade = under(likelier);
        if other.is_some_and(|other| under(other).verdict != grade.verdict) {
            grade = Grade::doubtful(Verdict::Ambiguous, Doubt::at(route.states[0].line, WHICH_WAY));
        } else if let Some(line) = missed_step(route, script, &grade) {
            grade = Grade::doubtful(Verdict::Unreadable, Doubt::at(line, MISSED_STEP));
        }
        Grade { read_as: Some(describe(route, likelier)), ..grade }
    }
}

fn records(routes: &[Route]) -> impl Iterator<Item = &Record> {
    routes.iter().flat_map(|route| route.states.iter().chain(&route.crossings))
}

/// Whether narrative above the routes could hold their first steps. It cannot if they pass
/// as they are, or list states from the start.
fn may_lack_its_opening(routes: &[Route], grade: &Grade) -> bool {
    let lists_states =
        routes.first().is_some_and(|route| route.states.len() > 1 && !route.opens_with_crossing);
    !grade.verdict.passes() && (!lists_states || grade.reason == Some("wrong_start"))
}

/// A line that was passed over, where being a step could change the verdict.
fn missed_step(route: &Route, script: &Script, grade: &Grade) -> Option<u32> {
    let verdict = grade.verdict;
    // States that join up leave no room for a missing step.
    let joins_up =
        route.states.len() > 2 && !matches!(grade.reason, Some("no_boat" | "steps_disagree"));
    let lines = || records(std::slice::from_ref(route)).map(|record| record.line);
    let (first, last) = (lines().min()?, lines().max()?);
    let intervals = lines().count() - 1;
    let is_double_spaced = intervals > 0 && (last - first) as usize >= 2 * intervals;
    let reach = 1 + u32::from(is_double_spaced);
    let from = script.asides.partition_point(|aside| aside.line + reach < first);
    let mut near = script.asides[from..].iter().take_while(|aside| aside.line <= last + reach);
    near.find(|aside| match aside.line {
        line if line < first => aside.suspicion == Suspicion::Listed && !verdict.passes(),
        line if line > last => {
            aside.suspicion >= Suspicion::Likely && verdict == Verdict::Incomplete
        }
        _ => !joins_up,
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
