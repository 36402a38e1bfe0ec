//! The rules for what earns a mark.
//!
//! A route is *whole* if it takes everyone from the start to the goal as a boat would, safely or
//! not. It is *understood* if nothing in it is left over.
//!
//! | The route | Alone in the file | Among other things |
//! |---|---|---|
//! | States or a list, whole | Mark | Mark |
//! | Lines of loads, whole and understood | Mark | Mark, if no other line may be a load |
//! | Not whole or too short to prove itself, but understood | Mark | Refuse |
//! | Anything else | Refuse | Refuse |
//!
//! Nothing may be cut out of it or contradict it, and its rival readings must agree.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rivals::{Weighed, header, weigh};
use super::route::{PROOF, Reader, Route};
use super::sheet::{Holds, Line, Sheet};
use super::task::Task;
use super::verdict::{Doubt, Grade, Verdict};
use super::{claim, mark, states, text};

pub struct Judge<'a> {
    pub text: &'a str,
    pub sheet: &'a Sheet<'a>,
    pub task: &'a Task<'a>,
}

/// A route, and what it has to say for itself.
struct Case {
    route: Route,
    weighed: Result<Weighed, Doubt>,
    is_whole: bool,
    /// It is whole, and too long for that to be chance.
    is_proven: bool,
    /// Why it can earn no mark, even alone.
    objection: Option<Doubt>,
}

/// An exact form says what its routes are, so each of them counts.
pub fn exact(routes: &[Route], task: &Task<'_>) -> Result<Grade, Doubt> {
    let drafts = if task.options.last { routes.len() - 1 } else { 0 };
    worst(routes[drafts..].iter().map(|route| weigh(route, None, task)))
}

/// Rivals agree, and a file has the verdict of its worst route.
fn worst(routes: impl Iterator<Item = Result<Weighed, Doubt>>) -> Result<Grade, Doubt> {
    let marks = routes.map(|it| it.and_then(|it| it.rival.map_or(Ok(it.grade), Err)));
    mark::worst(marks.try_collect()?).ok_or_else(|| Doubt::of_file("it holds no steps"))
}

impl Judge<'_> {
    /// Grades a text, given the routes that were read from it word by word.
    pub fn rule(&self, routes: impl Iterator<Item = Route>) -> Result<Grade, Doubt> {
        let (mut answers, others): (Vec<_>, Vec<_>) = self.cases(routes).partition(is_an_answer);
        let is_last = self.task.options.last;
        match (claim::last(self.text), answers.last().map(|case| case.route.last_line)) {
            (Some(line), None) => return self.claim(line),
            (Some(line), Some(end)) if is_last && end < line => return self.claim(line),
            (Some(line), _) if !is_last => {
                let why = "it gives steps, and says that there are none; --last takes the later";
                return Err(Doubt::at(line, why).ambiguous());
            }
            (None, None) => answers.extend(others.into_iter().min_by_key(rank)),
            _ => {}
        }
        let drafts = if is_last { answers.len().saturating_sub(1) } else { 0 };
        let longest_draft = answers.drain(..drafts).map(|draft| draft.route.steps.len()).max();
        let Some(last) = answers.last() else {
            let line = self.sheet.lines.iter().find(|line| line.holds > Holds::Title);
            let doubt = Doubt::of_file("no solution could be read");
            return Err(self.helpful(Doubt { line: line.map(|it| it.number), ..doubt }, None));
        };
        let objection = |case: &Case| {
            // With `--last`, this may be `The opening [["A_1", "a_1"], ["A_1"]] is forced.`
            let is_part = !case.is_proven && longest_draft > Some(case.route.steps.len());
            let is_rival = !case.is_whole && answers.len() > 1;
            let why = || Doubt::at(case.route.first_line, "of several routes, this is not whole");
            case.objection.clone().or((is_part || is_rival).then(why))
        };
        let doubt = answers.iter().find_map(objection).or_else(|| self.company(&answers));
        match doubt.or_else(|| self.afterthought(&last.route)) {
            Some(doubt) => Err(self.helpful(doubt, Some(last))),
            None => worst(answers.into_iter().map(|case| case.weighed)),
        }
    }

    /// The best reading of each part of the text, in order. States are looked for only if there
    /// is a line that no loads account for that are whole or begin with the start.
    fn cases(&self, routes: impl Iterator<Item = Route>) -> impl Iterator<Item = Case> {
        let mut cases = routes.map(|route| self.hear(route)).collect_vec();
        let records = |lines: &[Line]| lines.iter().filter(|it| it.holds > Holds::Title).count();
        let is_sure = |case: &&Case| case.is_whole || case.route.shows_start;
        let sound = cases.iter().filter(is_sure).filter(|case| case.objection.is_none());
        let heard = sound.map(|case| records(self.around(&case.route)[1])).sum1();
        if heard < Some(records(&self.sheet.lines)) {
            cases.extend(states::routes(self.sheet, self.task).into_iter().map(|it| self.hear(it)));
        }
        // One reader may find several routes on a line, but two readers may not share one.
        cases.sort_by_key(|case| case.route.first_line);
        cases.dedup_by(|next, kept| {
            let (a, b) = (&kept.route, &next.route);
            let is_shared = a.last_line >= b.first_line && a.reader != b.reader;
            if is_shared && rank(next) < rank(kept) {
                std::mem::swap(next, kept);
            }
            is_shared
        });
        cases.into_iter()
    }

    fn hear(&self, route: Route) -> Case {
        let header = header(self.around(&route)[0], self.sheet, self.task);
        let weighed = weigh(&route, header, self.task);
        let is_whole = route.is_whole || weighed.as_ref().is_ok_and(|it| it.grade.is_whole);
        let is_proven = is_whole && route.steps.len() >= PROOF;
        let leftover = route.leftover.as_ref().filter(|_| !is_proven);
        let objection = route.flaw.as_ref().or(leftover).or(weighed.as_ref().err()).cloned();
        Case { route, weighed, is_whole, is_proven, objection }
    }

    /// What else the file holds, if that is more than its answers can stand beside.
    fn company(&self, answers: &[Case]) -> Option<Doubt> {
        let case @ Case { route, .. } = answers.last()?;
        let ([above, own, below], is_last) = (self.around(route), self.task.options.last);
        let is_list = route.reader == Reader::List;
        let grade = &case.weighed.as_ref().ok()?.grade;
        let begins_plainly = is_list || route.shows_start || own[0].is_numbered;
        let is_final = is_last && begins_plainly && grade.reason != Some("past_the_goal");
        let tolerated = answers.iter().map(tolerated).min()?;
        let is_too_much = |line: &&Line| {
            let is_more = line.holds > Holds::Title;
            let next = answers.get(answers.partition_point(|it| it.route.last_line < line.number));
            match next.map(|case| &case.route) {
                // What is left on the lines of a list may be part of it.
                Some(it) if it.first_line <= line.number => it.reader == Reader::List && is_more,
                // With `--last`, what comes before is a draft, and nothing may happen after.
                Some(_) if is_final => false,
                None if is_last => is_more || line.is_action && !is_list,
                _ => line.holds > tolerated,
            }
        };
        // `4 times:`
        let lead = above.last().filter(|line| line.holds == Holds::Remark && !begins_plainly);
        // Programs often print the end of a route by other code, so an unfinished one ends the file.
        let is_short = grade.verdict == Verdict::Incomplete;
        let rest = below.iter().find(|line| line.holds > Holds::Marks && is_short && !is_list);
        let line = self.sheet.lines.iter().find(is_too_much).or(lead.filter(|_| !case.is_whole));
        Some(Doubt::at(line.or(rest)?.number, "this may be a step, and was not read as one"))
    }

    /// The final route must not be cut off. With `--last`, no change of mind may follow it.
    fn afterthought(&self, route: &Route) -> Option<Doubt> {
        let is_last = self.task.options.last;
        let tail = text::from_line(self.text, route.first_line);
        let may_be_cut = is_last || route.reader != Reader::States && tail.contains('[');
        let mut later = text::from_line(self.text, route.last_line).lines().filter(|_| is_last);
        let why = "the answer seems to go on after its last route, or to be cut off";
        let goes_on = may_be_cut && text::is_cut_off(tail) || later.any(claim::has_its_words);
        goes_on.then(|| Doubt::at(route.last_line, why))
    }

    /// A claim counts if nothing else speaks of a solution. With `--last`, nothing after it.
    fn claim(&self, line: u32) -> Result<Grade, Doubt> {
        let (grade, is_last) = (mark::of_claim(line, self.task.problem), self.task.options.last);
        let (first, spare) = if is_last { (line, 0) } else { (1, 2) };
        let rest = text::from_line(self.text, first);
        let told = (first..).zip(rest.lines()).find(|it| it.0 != line && claim::is_belied_by(it.1));
        // A search prints many states before it gives up. If it is wrong, they may hide a route.
        let steps = self.sheet.lines.iter().filter(|it| it.holds > Holds::Title);
        let step = steps.map(|it| it.number).filter(|&at| at >= first && at != line).nth(spare);
        let step = step.filter(|_| is_last || !grade.verdict.passes());
        let cut = (is_last && text::is_cut_off(rest)).then_some(line);
        let other = told.map(|it| it.0).or(step).or(cut).filter(|_| !text::is_ours(self.text));
        let why = format!("this puts the claim at line {line} in doubt");
        other.map_or(Ok(grade), |other| Err(Doubt::at(other, why)))
    }

    /// The lines above a route, its own, and those below.
    fn around(&self, route: &Route) -> [&[Line]; 3] {
        let lines = &self.sheet.lines[..];
        let first = lines.partition_point(|line| line.number < route.first_line);
        let end = lines.partition_point(|line| line.number <= route.last_line);
        [&lines[..first], &lines[first..end], &lines[end..]]
    }

    /// Adds the likeliest reading to a refusal, and what would settle it.
    fn helpful(&self, mut doubt: Doubt, likeliest: Option<&Case>) -> Doubt {
        if self.sheet.is_too_large {
            doubt.message += "; over 1 MiB, only plain lines and exact forms are read";
        } else if let Some(Case { route, weighed: Ok(it), .. }) = likeliest {
            let usual = || format!("it would be {}", it.grade.verdict);
            let reading = it.rival.clone().map_or_else(usual, |rival| rival.message);
            doubt.message += &format!("; read from line {}, {reading}", route.first_line);
        }
        doubt.message += "; --pattern would settle what a step is";
        doubt
    }
}

/// The most that any other line of the file may hold.
fn tolerated(Case { route, is_proven, .. }: &Case) -> Holds {
    match route.reader {
        Reader::List if *is_proven => Holds::Move,
        // Numbered sentences may be the answer, and the states only a draft.
        Reader::States if *is_proven && route.shows_start => Holds::Step,
        Reader::States if *is_proven => Holds::State,
        // Loads cannot vouch for one another, and any tuple may be one more if they are tuples.
        _ if *is_proven && route.is_labelled() => Holds::State,
        _ => Holds::Title,
    }
}

/// Whether it is more than a stray line.
fn is_an_answer(case @ Case { route, .. }: &Case) -> bool {
    let is_long = route.steps.len() > 1 || case.is_whole && route.shows_start;
    case.is_proven || case.objection.is_none() && (is_long || route.reader == Reader::List)
}

/// The best comes first.
fn rank(Case { route, objection, is_proven, .. }: &Case) -> impl Ord + use<> {
    (objection.is_some(), !is_proven, route.reader, Reverse(route.steps.len()))
}
