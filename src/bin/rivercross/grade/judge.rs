//! The rules for what earns a mark.
//!
//! A route is *whole* if it takes everyone from the start to the goal as a boat would, safely or
//! not. It is *understood* if nothing in it is left over.
//!
//! | The route | Alone in the file | Among other things |
//! |---|---|---|
//! | Whole, and long enough to prove its reading | Mark | Mark |
//! | Otherwise, but understood | Mark | Refuse |
//! | Anything else | Refuse | Refuse |
//!
//! Nothing may be cut out of it or contradict it, and its rival readings must agree.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;

use super::rivals::{Weighed, other_meaning, weigh};
use super::route::{PROOF, Reader, Route};
use super::sheet::{Line, Sheet};
use super::task::Task;
use super::verdict::{Doubt, Grade, Verdict};

use super::{claim, mark, text};
use crate::read::load::Load;

/// An exact form says what its routes are, so each of them counts.
pub fn exact(routes: &[Route], task: &Task<'_>) -> Result<Grade, Doubt> {
    let drafts = if task.options.last { routes.len() - 1 } else { 0 };
    worst(routes[drafts..].iter().map(|route| weigh(route, None, task)))
}

fn worst(routes: impl Iterator<Item = Result<Weighed, Doubt>>) -> Result<Grade, Doubt> {
    let marks = routes.map(|it| it.and_then(|it| it.rival.map_or(Ok(it.grade), Err)));
    mark::worst(marks.collect::<Result<_, _>>()?).ok_or_else(|| Doubt::of_file("it holds no steps"))
}

/// What a route has to say for itself, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Proven,
    Understood,
    /// Whole, but cut from something longer, or contradicted.
    Flawed,
    Unproven,
}

struct Case {
    route: Route,
    standing: Standing,
    weighed: Result<Weighed, Doubt>,
}

impl Case {
    fn rank(&self) -> impl Ord + use<> {
        (self.standing, Reverse(self.route.crossings()), self.route.reader)
    }
}

fn maybe_a_step(line: &Line) -> Doubt {
    Doubt::at(line.number, "this may be a step, and was not read as one")
}

pub struct Judge<'a> {
    text: &'a str,
    sheet: &'a Sheet<'a>,
    task: &'a Task<'a>,
    cases: Vec<Case>,
}

impl<'a> Judge<'a> {
    pub fn new(text: &'a str, sheet: &'a Sheet<'a>, task: &'a Task<'a>) -> Self {
        Self { text, sheet, task, cases: Vec::new() }
    }

    pub fn hear(&mut self, mut route: Route) {
        let weighed =
            weigh(&route, self.sheet.header(self.around(&route)[0], self.task), self.task);
        let is_whole = route.is_whole || weighed.as_ref().is_ok_and(|it| it.is_whole);
        // A short one proves itself if it gives each crossing twice, as a load and as a state.
        let is_told_twice = route.loads().count() == route.crossings()
            && route.steps.iter().all(|step| !step.states.is_empty());
        let proves_itself = is_whole && (route.crossings() >= PROOF || is_told_twice);
        if route.reader == Reader::Lines && route.flaw.is_none() {
            route.flaw = self.step_beside(&route).map(maybe_a_step);
        }
        if let (false, None, Ok(weighed)) = (is_whole, &route.leftover, &weighed) {
            let why = other_meaning(&route, weighed, self.task);
            route.leftover = why.map(|why| Doubt::at(*route.lines.start(), why));
        }
        let standing = match (proves_itself, &route.flaw, &route.leftover) {
            (true, None, _) => Standing::Proven,
            (true, Some(_), _) => Standing::Flawed,
            (false, None, None) => Standing::Understood,
            _ => Standing::Unproven,
        };
        self.cases.push(Case { route, standing, weighed });
    }

    /// Whether every line that could be a step is in a route that has proved itself.
    pub fn has_heard_all(&self) -> bool {
        let mut proven = self.cases.iter().filter(|case| case.standing == Standing::Proven);
        let steps = |lines: &[Line]| lines.iter().filter(|line| line.could_be_a_step).count();
        let heard: usize = proven.clone().map(|case| steps(self.around(&case.route)[1])).sum();
        proven.next().is_some() && heard >= steps(&self.sheet.lines)
    }

    pub fn rule(mut self) -> Result<Grade, Doubt> {
        let (cases, is_last) = (take(&mut self.cases), self.task.options.last);
        let (mut cases, others): (Vec<_>, Vec<_>) = best_readings(cases).partition(is_an_answer);
        if let Some(line) = claim::last(self.text) {
            if cases.last().is_none_or(|case| is_last && *case.route.lines.end() < line) {
                return self.claim(line);
            }
            let why = "it says that there is no solution, yet gives steps; --last takes the later";
            is_last.then_some(()).ok_or_else(|| Doubt::at(line, why).ambiguous())?;
        }
        let likeliest = others.into_iter().min_by_key(Case::rank);
        cases.extend(likeliest.filter(|_| cases.is_empty()));
        let drafts = if is_last { cases.len().saturating_sub(1) } else { 0 };
        let longest_draft = cases.drain(..drafts).map(|draft| draft.route.crossings()).max();
        let Some(last) = cases.last() else {
            let line = self.sheet.lines.iter().find(|it| it.could_be_a_step).map(|it| it.number);
            let doubt = Doubt { line, ..Doubt::of_file("no solution could be read") };
            return Err(self.helpful(doubt, None));
        };
        let objection = |case @ Case { route, standing, .. }: &Case| match standing {
            Standing::Proven => None,
            // `The opening [["A_1", "a_1"], ["A_1"]] is forced.`
            Standing::Understood if cases.len() > 1 || longest_draft > Some(route.crossings()) => {
                Some(Doubt::at(*route.lines.start(), "of several routes, this is not whole"))
            }
            Standing::Understood => self.company(case).map(maybe_a_step),
            _ => route.flaw.clone().or(route.leftover.clone()),
        };
        let doubted = cases.iter().find_map(|case| Some((objection(case)?, case)));
        let other = || self.afterthought(&last.route).or(self.unheard(&cases).map(maybe_a_step));
        match doubted.or_else(|| Some((other()?, last))) {
            Some((doubt, case)) => Err(self.helpful(doubt, case.weighed.as_ref().ok())),
            None => worst(cases.into_iter().map(|case| case.weighed)),
        }
    }

    /// A route that has not proved itself must be alone.
    fn company(&self, Case { route, weighed, .. }: &Case) -> Option<&Line> {
        let ([above, own, below], is_list) = (self.around(route), route.reader == Reader::List);
        let grade = &weighed.as_ref().ok()?.grade;
        // With `--last`, what comes before is a draft, if it is plain where the route begins.
        let begins_plainly = is_list || route.steps[0].stays || own[0].is_numbered;
        let is_final = self.task.options.last && grade.reason != Some("past_the_goal");
        let above = if is_final && begins_plainly { &[] } else { above };
        let mut others = above.iter().chain(own.iter().filter(|_| is_list)).chain(below);
        // `4 times:`
        let lead = above.last().filter(|it| !begins_plainly && !it.is_title && !it.is_heading);
        let lead = lead.filter(|line| line.has_digits && line.unknown_words != 0);
        // Below an unfinished route there may be figures, but not if it lacks only its last
        // state, since programs often print that by other code.
        let is_short = grade.verdict == Verdict::Incomplete;
        let is_near = grade.remaining == Some(1) || grade.time.is_some();
        let lacks_last = is_short && is_near && route.loads().next().is_none();
        let is_alike = |it: &Line| it.words != 0 && (!it.has_digits || it.words == own[0].words);
        let goes_on = |it: &&Line| lacks_last || it.is_numbered || is_short && is_alike(it);
        let action = own.last().filter(|line| lacks_last && line.unknown_words != 0);
        let more = (!is_list).then(|| below.iter().find(goes_on).or(action)).flatten();
        others.find(|line| line.could_be_a_step).or(lead).or(more)
    }

    /// Nothing is cut out: the line next to a list of loads must not be like one of them.
    fn step_beside(&self, route: &Route) -> Option<&Line> {
        let ([above, _, below], lines) = (self.around(route), &route.lines);
        let pace = route.steps.get(1)?.line - lines.start();
        let mut above = above.iter().rev().take_while(|it| it.number + pace >= *lines.start());
        let above = above.find(|line| line.could_be_a_step);
        let below = below.first().filter(|it| it.is_numbered || it.number == lines.end() + 1);
        let below = below.filter(|it| it.could_be_a_step || it.has_verb && it.has_direction);
        let line = above.filter(|_| !route.steps[0].stays).or(below.filter(|it| !it.is_heading));
        line.filter(|it| !it.is_title && lines.start() < lines.end())
    }

    /// Loads cannot vouch for one another: a numbered step in no route may be the real answer.
    fn unheard(&self, cases: &[Case]) -> Option<&Line> {
        cases.iter().find(|it| it.route.reader == Reader::Lines && !it.route.steps[0].stays)?;
        let is_heard = |line: u32| {
            let at = cases.partition_point(|case| *case.route.lines.end() < line);
            cases.get(at).is_some_and(|case| case.route.lines.contains(&line))
        };
        let mut steps = self.sheet.lines.iter().filter(|it| it.is_numbered && it.could_be_a_step);
        steps.find(|line| line.has_verb && !self.task.options.last && !is_heard(line.number))
    }

    /// With `--last`, nothing after the final route may be a step, a list or a change of mind.
    fn afterthought(&self, route: &Route) -> Option<Doubt> {
        let ([_, own, below], is_list) = (self.around(route), route.reader == Reader::List);
        let ((first, last), is_last) = (route.lines.clone().into_inner(), self.task.options.last);
        let tail = text::from_line(self.text, first);
        let is_open = route.reader != Reader::States && tail.contains('[');
        let is_cut_off = (is_last || is_open) && text::is_cut_off(tail);
        let beside = own.last().filter(|it| is_list && it.number == last && it.has_brackets);
        let is_step = |it: &&Line| match is_list {
            true => it.could_be_a_step && (it.has_verb || it.has_brackets || it.is_numbered),
            false => it.could_be_a_step || it.has_verb && !it.is_title,
        };
        let step = beside.into_iter().chain(below.iter().filter(|_| is_last)).find(is_step);
        let mut texts = (first..).zip(tail.lines()).skip_while(|it| it.0 < last);
        let claim = is_last.then(|| texts.find(|it| claim::has_its_words(it.1))).flatten();
        let line = step.map(|it| it.number).or(claim.map(|it| it.0)).or(is_cut_off.then_some(last));
        Some(Doubt::at(line?, "the answer seems to go on after its last route, or to be cut off"))
    }

    /// A claim counts if nothing else speaks of a solution. With `--last`, nothing after it.
    fn claim(&self, line: u32) -> Result<Grade, Doubt> {
        let (grade, is_last) = (mark::of_claim(line, self.task.problem), self.task.options.last);
        let (first, spare) = if is_last { (line, 0) } else { (1, 2) };
        let rest = text::from_line(self.text, first);
        let told = (first..).zip(rest.lines()).find(|it| it.0 != line && claim::is_belied_by(it.1));
        // A search prints many states before it gives up. If it is wrong, they may hide a route.
        let steps = self.sheet.lines.iter().filter(|it| it.could_be_a_step && it.number >= first);
        let step = steps.map(|it| it.number).filter(|&at| at != line).nth(spare);
        let step = step.filter(|_| is_last || !grade.verdict.passes());
        let cut = (is_last && text::is_cut_off(rest)).then_some(line);
        let other = told.map(|it| it.0).or(step).or(cut).filter(|_| !text::is_ours(self.text));
        let why = format!("this puts the claim at line {line} in doubt");
        other.map_or(Ok(grade), |other| Err(Doubt::at(other, why)))
    }

    /// The lines above a route, its own, and those below.
    fn around(&self, route: &Route) -> [&'a [Line]; 3] {
        let lines = &self.sheet.lines[..];
        let first = lines.partition_point(|line| line.number < *route.lines.start());
        let end = lines.partition_point(|line| line.number <= *route.lines.end());
        [&lines[..first], &lines[first..end], &lines[end..]]
    }

    /// Adds the likeliest reading to a refusal, and what would settle it.
    fn helpful(&self, mut doubt: Doubt, likeliest: Option<&Weighed>) -> Doubt {
        if self.sheet.is_too_large {
            doubt.message += "; over 1 MiB, only plain lines and exact forms are read";
        } else if let Some(route) = likeliest.and_then(|it| it.grade.routes.first()) {
            let (line, verdict) = (route.line, route.verdict.name());
            doubt.message += &format!("; the steps from line {line} would be {verdict}");
        }
        doubt.message += "; --pattern would settle what a step is";
        doubt
    }
}

/// Where different readers have read the same lines, keeps the one with the best standing.
fn best_readings(cases: Vec<Case>) -> impl Iterator<Item = Case> {
    let mut cases: Vec<(usize, Case)> = cases.into_iter().enumerate().collect();
    cases.sort_by_cached_key(|(_, case)| case.rank());
    let mut taken: BTreeMap<u32, (u32, Reader)> = BTreeMap::new();
    cases.retain(|(_, Case { route, .. })| {
        let (first, last) = route.lines.clone().into_inner();
        let over = taken.range(..=last).next_back().filter(|(_, other)| other.0 >= first);
        let is_free = over.is_none_or(|(_, other)| other.1 == route.reader);
        taken.extend(is_free.then_some((first, (last, route.reader))));
        is_free
    });
    cases.sort_by_key(|(heard, case)| (*case.route.lines.start(), *heard));
    cases.into_iter().map(|(_, case)| case)
}

/// Whether it is more than a stray line, or a menu such as `Actions: M, C, MM, CC, MC`.
fn is_an_answer(Case { route, standing, .. }: &Case) -> bool {
    let loads: Vec<&Load> = route.loads().take(3 * PROOF).collect();
    let is_new = |at: usize| !loads[at].names_a_side() && !loads[..at].contains(&loads[at]);
    let is_menu = loads.len() > 2 && (0..loads.len()).all(is_new);
    match standing {
        Standing::Understood => route.reader == Reader::List || route.crossings() > 1 && !is_menu,
        _ => *standing != Standing::Unproven,
    }
}
