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

use super::mark::{self, Doubt, Marked, Verdict};
use super::rivals::{Header, Weighed, weigh};
use super::route::{Reader, Route, Step};
use super::sheet::{Line, Sheet};
use super::task::Task;
use super::walk::{BANKS, walk};
use super::{claim, text};
use crate::read::load::Load;
use crate::read::people::{Crowd, Style};
use crate::read::state::Placing;
use crate::read::vocabulary::Sense;

/// A whole route of so many crossings does not arise by chance.
pub const PROOF: usize = 5;

/// An exact form says what its routes are, so each of them counts.
pub fn exact(routes: &[Route], task: &Task<'_>) -> Result<Marked, Doubt> {
    let drafts = if task.options.last { routes.len() - 1 } else { 0 };
    worst(routes[drafts..].iter().map(|route| weigh(route, None, task)))
}

fn worst(routes: impl Iterator<Item = Result<Weighed, Doubt>>) -> Result<Marked, Doubt> {
    let marks = routes.map(|it| it.and_then(|it| it.rival.map_or(Ok(it.marked), Err)));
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
        let weighed = weigh(&route, self.header(&route), self.task);
        let is_whole = route.is_whole || weighed.as_ref().is_ok_and(|it| it.is_whole);
        // A short one proves itself if it gives each crossing twice, as a load and as a state.
        let is_told_twice = route.loads().count() == route.crossings()
            && route.steps.iter().all(|step| !step.states.is_empty());
        let proves_itself = is_whole && (route.crossings() >= PROOF || is_told_twice);
        if route.reader == Reader::Lines && route.lines.start() < route.lines.end() {
            route.flaw = route.flaw.take().or_else(|| self.step_beside(&route));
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

    pub fn rule(mut self) -> Result<Marked, Doubt> {
        let (cases, is_last) =
            (best_readings(std::mem::take(&mut self.cases)), self.task.options.last);
        let (mut cases, others): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(is_an_answer);
        match (claim::last(self.text), cases.last().map(|case| *case.route.lines.end())) {
            (Some(line), end) if end.is_none_or(|end| is_last && end < line) => {
                return self.claim(line);
            }
            (Some(line), _) if !is_last => {
                let why =
                    "it says that there is no solution, yet gives steps; --last takes the later";
                return Err(Doubt::at(line, why).ambiguous());
            }
            (_, None) => cases.extend(
                others.into_iter().min_by_key(|it| (it.standing, Reverse(it.route.crossings()))),
            ),
            _ => {}
        }
        let drafts = if is_last { cases.len().saturating_sub(1) } else { 0 };
        let longest_draft = cases.drain(..drafts).map(|draft| draft.route.crossings()).max();
        for case @ Case { route, standing, .. } in &cases {
            let doubt = |why| Some(Doubt::at(*route.lines.start(), why));
            let objection = match standing {
                Standing::Proven => None,
                Standing::Understood if cases.len() > 1 && !self.is_bare_list(route) => {
                    doubt("of several routes, this is not whole")
                }
                // `The opening [["A_1", "a_1"], ["A_1"]] is forced.`
                Standing::Understood if longest_draft > Some(route.crossings()) => {
                    doubt("this may only quote a longer route above")
                }
                Standing::Understood => self.company(case),
                Standing::Flawed | Standing::Unproven => {
                    route.flaw.clone().or(route.leftover.clone())
                }
            };
            if let Some(doubt) = objection
                .or_else(|| std::ptr::eq(case, cases.last()?).then(|| self.afterthought(route))?)
            {
                return Err(self.helpful(doubt, case.weighed.as_ref().ok()));
            }
        }
        // A numbered step that is in no route may be the real answer, of which these are drafts.
        let is_loads =
            |case: &Case| case.route.reader == Reader::Lines && !case.route.steps[0].stays;
        let is_heard = |line: &Line| {
            let at = cases.partition_point(|case| *case.route.lines.end() < line.number);
            cases.get(at).is_some_and(|case| case.route.lines.contains(&line.number))
        };
        let mut steps =
            self.sheet.lines.iter().filter(|l| l.is_numbered && l.could_be_a_step && l.has_verb);
        if let Some(line) = steps.find(|line| !is_last && !is_heard(line))
            && cases.iter().any(is_loads)
        {
            return Err(
                self.helpful(Doubt::at(line.number, "this step is in no whole route"), None)
            );
        }
        if cases.is_empty() {
            let line = self.sheet.lines.iter().find(|line| line.could_be_a_step).map(|l| l.number);
            return Err(
                self.helpful(Doubt { line, ..Doubt::of_file("no solution could be read") }, None)
            );
        }
        worst(cases.into_iter().map(|case| case.weighed))
    }

    /// A route that has not proved itself must be alone.
    fn company(&self, Case { route, weighed, .. }: &Case) -> Option<Doubt> {
        let ([above, own, below], is_list) = (self.around(route), route.reader == Reader::List);
        // With `--last`, what comes before is a draft, if it is plain where the route begins.
        let begins_plainly = is_list || route.steps[0].stays || own[0].is_numbered;

        let grade = weighed.as_ref().ok().map(|weighed| &weighed.marked.0);
        let is_final = self.task.options.last
            && grade.is_none_or(|it| it.remaining != Some(0) || it.verdict.passes());
        let above = if is_final && begins_plainly { &[] } else { above };
        let mut others = above.iter().chain(own.iter().filter(|_| is_list)).chain(below);
        // `4 times:`
        let repeats = above.last().filter(|l| l.has_digits && l.unknown_words != 0 && !l.is_title);
        let repeats = repeats.filter(|line| !begins_plainly && !line.is_heading);

        // Below an unfinished route there may be figures, but not if it lacks only its last
        // state, since programs often print that by other code.
        let is_unfinished = grade.is_some_and(|grade| grade.verdict == Verdict::Incomplete);
        let last_is_due = route.loads().next().is_none()
            && grade.is_some_and(|grade| grade.remaining == Some(1) || grade.time.is_some());
        let goes_on = |line: &&Line| {
            line.is_numbered
                || is_unfinished && (last_is_due || !line.has_digits && line.words != 0)
        };
        let line = others.find(|line| line.could_be_a_step).or(repeats);
        let action = own.last().filter(|it| is_unfinished && last_is_due && it.unknown_words != 0);
        let line = line.or(below.iter().find(goes_on).or(action).filter(|_| !is_list))?;
        Some(Doubt::at(line.number, "this may be a step, and was not read as one"))
    }

    /// Nothing is cut out: the line next to a list of loads must not be worded like one of them.
    fn step_beside(&self, route: &Route) -> Option<Doubt> {
        let ([above, _, below], lines) = (self.around(route), &route.lines);
        let above = above.last().filter(|it| it.number + 1 == *lines.start() && it.could_be_a_step);
        let below = below.first().filter(|line| {
            let is_like_one = line.could_be_a_step || line.has_verb && line.has_direction;
            is_like_one && !line.is_title && (line.is_numbered || line.number == lines.end() + 1)
        });
        let line = above.filter(|_| !route.steps[0].stays).or(below).filter(|l| !l.is_heading)?;
        Some(Doubt::at(line.number, "this may be one more step, and was not read as one"))
    }

    /// With `--last`, nothing after the final route may be a step, a list or a change of mind.
    fn afterthought(&self, route: &Route) -> Option<Doubt> {
        let ([_, own, below], is_list) = (self.around(route), route.reader == Reader::List);
        let (tail, last) = (text::from_line(self.text, *route.lines.start()), *route.lines.end());
        if (self.task.options.last || route.reader != Reader::States && tail.contains('['))
            && text::is_cut_off(tail)
        {
            return Some(Doubt::at(last, "the answer seems to be cut off after this line"));
        }
        let below = own.last().filter(|_| is_list).into_iter().chain(below);
        let is_step = |line: &&Line| match is_list {
            true => {
                line.could_be_a_step
                    && (line.has_verb && line.number > last
                        || line.has_brackets
                        || line.is_numbered)
            }
            false => line.could_be_a_step || line.has_verb && !line.is_title,
        };
        let step = below
            .filter(|it| self.task.options.last || it.number == last)
            .find(is_step)
            .map(|line| line.number);
        let texts = (last..).zip(text::from_line(self.text, last).lines());
        let claim =
            || texts.take_while(|_| self.task.options.last).find(|it| claim::has_its_words(it.1));
        let line = step.or_else(|| Some(claim()?.0))?;
        Some(Doubt::at(line, "this comes after the last route, and may change it"))
    }

    /// A claim counts if nothing else speaks of a solution. With `--last`, nothing after it.
    fn claim(&self, line: u32) -> Result<Marked, Doubt> {
        let (marked, is_last) = (mark::of_claim(line, self.task.problem), self.task.options.last);
        let first = if is_last { line } else { 1 };
        let mut texts = (first..).zip(text::from_line(self.text, first).lines());
        let told = texts.find(|&(at, text)| at != line && claim::is_belied_by(text)).map(|it| it.0);
        // A search prints many states before it gives up. If it is wrong, they may hide a route.
        let steps = self.sheet.lines.iter().filter(|l| l.could_be_a_step && l.number >= first);
        let step = steps.filter(|step| step.number != line).nth(if is_last { 0 } else { 2 });
        let step = step.filter(|_| is_last || !marked.0.verdict.passes()).map(|step| step.number);
        let is_cut_off = is_last && text::is_cut_off(text::from_line(self.text, line));
        match told
            .or(step)
            .or(is_cut_off.then_some(line))
            .filter(|_| !self.text.starts_with("Puzzle: "))
        {
            Some(at) => Err(Doubt::at(at, format!("this puts the claim at line {line} in doubt"))),
            None => Ok(marked),
        }
    }

    /// The nearest line above that names each kind, and counts none.
    fn header(&self, route: &Route) -> Option<Header> {
        let ([above, ..], sheet) = (self.around(route), self.sheet);
        let lines = above
            .iter()
            .rev()
            .take(8)
            .filter(|line| line.words != 0 || line.could_be_a_step || line.is_title);
        lines.zip(0..4).filter(|it| it.0.tokens.len() < 100 && !sheet.is_too_large).find_map(
            |(line, distance)| {
                let (named, mut order) = (sheet.mentions_in(line.tokens.clone()), Vec::new());
                for mention in named {
                    matches!(mention.style, Style::Bare | Style::Vague).then_some(())?;
                    order.extend(Some(mention.kinds.start).filter(|kind| !order.contains(kind)));
                }
                let words = &sheet.tokens[named.first()?.tokens.start..named.last()?.tokens.end];
                let is_prose =
                    words.iter().any(|l| l.is_any(&[Sense::Unknown, Sense::And]) || l.is_mark("&"));
                let is_sure = distance == 0 && order.len() == 2;
                (order.len() == self.task.kinds() && !is_prose).then_some((order, is_sure))
            },
        )
    }

    fn is_bare_list(&self, route: &Route) -> bool {
        route.reader == Reader::List && self.around(route)[1].iter().all(|it| it.unknown_words == 0)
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
        } else if let Some(route) = likeliest.and_then(|it| it.marked.0.routes.first()) {
            let (line, verdict) = (route.line, route.verdict.name());
            doubt.message += &format!("; the steps from line {line} would be {verdict}");
        }
        doubt.message += "; --pattern would settle what a step is";
        doubt
    }
}

/// Where different readers have read the same lines, keeps the one with the best standing.
fn best_readings(cases: Vec<Case>) -> Vec<Case> {
    let mut cases: Vec<(usize, Case)> = cases.into_iter().enumerate().collect();
    cases.sort_by_key(|(_, it)| (it.standing, Reverse(it.route.crossings()), it.route.reader));
    let mut taken: BTreeMap<u32, (u32, Reader)> = BTreeMap::new();
    cases.retain(|(_, Case { route, .. })| {
        let (first, last) = route.lines.clone().into_inner();
        let over = taken.range(..=last).next_back().filter(|(_, other)| other.0 >= first);
        let is_free = over.is_none_or(|(_, other)| other.1 == route.reader);
        taken.extend(is_free.then_some((first, (last, route.reader))));
        is_free
    });
    cases.sort_by_key(|(heard, case)| (*case.route.lines.start(), *heard));
    cases.into_iter().map(|(_, case)| case).collect()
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

/// What else some loads or plain states that are not whole could be.
fn other_meaning(route: &Route, weighed: &Weighed, task: &Task<'_>) -> Option<&'static str> {
    let (loads, taken): (Vec<&Load>, usize) = (route.loads().collect(), weighed.taken);
    if let Some(first) = route.steps.iter().position(|step| !step.states.is_empty()) {
        let is_sure = taken == route.steps.len()
            || taken > first && (!loads.is_empty() || weighed.marked.0.reason == Some(BANKS.0));
        return (!is_sure && route.reader == Reader::Lines).then_some("these states do not follow");
    }
    // `Move 1 missionary to the right`, then `Move 1 cannibal to the right`.
    let is_one_way = |two: &&[&Load]| {
        two[0].names_a_side() && (two[0].to, two[0].toward) == (two[1].to, two[1].toward)
    };
    let two = loads.get(taken.wrapping_sub(1)..=taken).filter(is_one_way);
    let people = two.into_iter().flatten().flat_map(|load| load.people.iter().copied());
    if two.is_some() && task.fits(people.filter(|it| task.only_rower != Some(it.0))) {
        return Some("two of these lines may be one crossing");
    }
    let goes_further_as = |bank: usize| {
        let step = |load: &&Load| {
            let mut state = Placing::default();
            state.people[bank] = Some(Crowd::of(load.people.iter().copied()));
            Step { states: vec![state], ..Step::default() }
        };
        let states =
            Route::new(Reader::States, loads.iter().take(4 * PROOF).map(step).collect(), task);
        states.steps[0].stays && !task.fits(loads[0].people.clone())
            || walk(&states, task).is_ok_and(|walk| walk.taken > taken.max(1))
    };
    let has_arrows = loads.iter().any(|load| load.hint.or(load.toward).is_some());
    let may_be_banks = goes_further_as(0) || route.reader != Reader::List && goes_further_as(2);
    let has_a_bank =
        loads.iter().any(|it| it.is_unlabelled && it.people.iter().all(|it| it.1 == 0));
    (has_a_bank || !has_arrows && may_be_banks).then_some("these may be banks, and not loads")
}
