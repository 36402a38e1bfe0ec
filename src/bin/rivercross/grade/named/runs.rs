//! Gathering lines into routes. Nothing inside a route is skipped.

use std::iter::Peekable;

use rivercross::puzzle::Puzzle;

use super::draft::{Draft, MOST_STEPS, TOO_LONG};
use super::line::{self, Said};
use super::walker::{Shown, Step};
use crate::description::Description;
use crate::grade::finding::Doubt;
use crate::problem::Problem;

const UNREAD: &str = "this may be a step, and could not be read as one";
const EVERYONE: &str = "this names everyone, so may be a title, or begin a list of banks";
const FRAGMENT: &str = "the steps break off and go on here, so may be one route or several";

/// Lines that follow on from each other.
#[derive(Default)]
struct Run<'a> {
    draft: Draft<'a>,
    /// The numbers of its first and last numbered steps.
    counts: Option<(u32, u32)>,
    /// The steps that have a blank line above them.
    gaps: Vec<usize>,
}

impl<'a> Run<'a> {
    /// Whether it shows that it begins at the beginning.
    fn is_headed(&self) -> bool {
        self.draft.start.is_some() || matches!(self.counts, Some((0 | 1, _)))
    }

    fn goes_on_with(
        &self,
        count: Option<u32>,
        steps: &[Step<'_>],
        is_adjacent: bool,
        has_gap: bool,
    ) -> bool {
        let is_only_a_state = matches!(self.draft.steps[..], [] | [Step { load: None, .. }]);
        match (self.counts, count) {
            _ if is_only_a_state => true,
            (Some((_, last)), Some(count)) => count > last || count == last && is_adjacent,
            (None, Some(count)) => count > 1 && is_adjacent,
            (Some(_), None) => is_adjacent && (!has_gap || steps[0].load.is_none()),
            (None, None) => is_adjacent,
        }
    }

    /// Begins below some unread lines, the last of which may have been its first step.
    fn new(line: u32, start: Option<Shown<'a>>, count: Option<u32>, unread: &[Unread]) -> Self {
        let is_headed = start.is_some() || count.is_some_and(|count| count <= 1);
        let mut draft = Draft { line, start, ..Draft::default() };
        match unread.last().filter(|above| above.is_stray && !is_headed) {
            Some(above) if count.and(above.count).is_some() => draft.flaw = Some(above.doubt()),
            above => draft.qualm = above.map(Unread::doubt),
        }
        Self { draft, ..Self::default() }
    }

    /// Takes note of unread lines between two steps. Only the steps' numbers can vouch for them.
    fn pass_over(&mut self, unread: &[Unread]) {
        let first =
            |is_wanted: fn(&&Unread) -> bool| unread.iter().find(is_wanted).map(Unread::doubt);
        self.draft.flaw = self.draft.flaw.take().or_else(|| first(|line| line.count.is_some()));
        self.draft.qualm = self.draft.qualm.take().or_else(|| first(|line| line.is_stray));
    }

    fn extend(&mut self, steps: Vec<Step<'a>>, count: Option<u32>, has_gap: bool) {
        let is_unnumbered = self.counts.is_some() && count.is_none();
        if let Some(count) = count {
            self.counts = Some((self.counts.map_or(count, |(first, _)| first), count));
        } else if has_gap && !self.draft.steps.is_empty() && !is_unnumbered {
            self.gaps.push(self.draft.steps.len());
        }
        for step in steps {
            match (self.draft.steps.last_mut(), &step.load) {
                // A state under a load is that load's result.
                (Some(Step { load: Some(_), shown: shown @ None, .. }), None) => {
                    *shown = step.shown
                }
                _ => {
                    self.draft.steps.push(Step { is_loose: step.is_loose || is_unnumbered, ..step })
                }
            }
        }
    }

    /// Takes note of the unread lines below its last step.
    fn end(&mut self, unread: &[Unread]) {
        let next = self.counts.map(|(_, last)| last.saturating_add(1));
        let is_next = |line: &Unread| line.count.is_some() && line.count == next;
        let flaw = unread.first().filter(|line| is_next(line) && line.is_stray).map(Unread::doubt);
        self.draft.flaw = self.draft.flaw.take().or(flaw);
        self.draft.sequel =
            unread.iter().find(|line| is_next(line) || line.is_stray).map(Unread::doubt);
    }
}

/// A line that is no step, nor plainly a remark.
struct Unread {
    line: u32,
    count: Option<u32>,
    is_stray: bool,
}

impl Unread {
    fn doubt(&self) -> Doubt {
        Doubt::at(self.line, UNREAD)
    }
}

/// The routes of a text whose first line has the number `first`.
pub fn drafts<'a>(text: &'a str, first: u32, problem: &Problem) -> Result<Vec<Draft<'a>>, Doubt> {
    let mut runs = gather(text, first, &problem.description)?;
    // A state by itself is no route, unless there is nothing else and it says that it starts one.
    let is_route = |run: &Run<'_>| {
        !matches!(run.draft.steps[..], [] | [Step { load: None, .. }])
            || run.draft.start.is_some() && !run.draft.steps.is_empty()
    };
    if runs.iter().any(is_route) {
        runs.retain(is_route);
    } else {
        runs.retain(|run| {
            problem.is_goal(&problem.from)
                || run.draft.steps.is_empty() && run.draft.sequel.is_none()
        });
    }
    let mut runs: Vec<Run<'a>> =
        runs.into_iter().flat_map(|run| paragraphs(run, problem)).collect();
    if runs.iter().any(|run| !is_cast(&problem.description, &run.draft.steps)) {
        runs.retain(|run| !is_cast(&problem.description, &run.draft.steps));
    }
    for at in 0..runs.len() {
        if !runs[at].is_headed() && (at > 0 || runs[at].counts.is_some()) {
            let doubt = Doubt::at(runs[at].draft.line, FRAGMENT);
            if let Some(above) = runs[..at].last_mut() {
                above.draft.sequel = Some(doubt.clone());
            }
            runs[at].draft.qualm = Some(doubt);
        }
    }
    Ok(runs.into_iter().map(|run| run.draft).collect())
}

fn gather<'a>(text: &'a str, first: u32, description: &Description) -> Result<Vec<Run<'a>>, Doubt> {
    let (mut runs, mut room): (Vec<Run<'a>>, _) = (Vec::new(), MOST_STEPS);
    // What has come since the last step. `heading` is a number on a line of its own.
    let (mut unread, mut has_gap, mut heading): (Vec<Unread>, _, _) = (Vec::new(), false, None);
    let mut lines = text.lines().zip(first..).peekable();
    while let Some((text, line)) = lines.next() {
        let (count, said) = line::read(description, text, line);
        let count = count.or(heading.take());
        let last = runs.last().and_then(|run| run.draft.steps.last());
        let is_after_state = unread.is_empty() && last.is_some_and(|step| step.load.is_none());
        let (start, steps) = match said {
            Said::Start(shown) => (Some(shown), Vec::new()),
            Said::Steps(steps) => (None, steps),
            Said::Times(times) => {
                (None, rounds(&mut lines, times, description).ok_or(Doubt::at(line, UNREAD))?)
            }
            Said::End(step) if is_after_state => (None, vec![step]),
            Said::Blank | Said::Remark | Said::End(_) => {
                (has_gap, heading) = (has_gap || matches!(said, Said::Blank), count);
                continue;
            }
            Said::Prose | Said::Stray => {
                unread.push(Unread { line, count, is_stray: matches!(said, Said::Stray) });
                continue;
            }
        };
        room = room.checked_sub(steps.len().max(1)).ok_or_else(|| Doubt::of_file(TOO_LONG))?;
        match runs.last_mut() {
            Some(run)
                if start.is_none()
                    && run.goes_on_with(count, &steps, unread.is_empty(), has_gap) =>
            {
                run.pass_over(&unread);
                run.extend(steps, count, has_gap);
            }
            above => {
                above.into_iter().for_each(|run| run.end(&unread));
                let mut run = Run::new(line, start, count, &unread);
                run.extend(steps, count, has_gap);
                runs.push(run);
            }
        }
        unread.clear();
        has_gap = false;
    }
    runs.last_mut().into_iter().for_each(|run| run.end(&unread));
    Ok(runs)
}

/// The indented steps that come next, so many times over, or until they are too many.
fn rounds<'a>(
    lines: &mut Peekable<impl Iterator<Item = (&'a str, u32)>>,
    times: usize,
    description: &Description,
) -> Option<Vec<Step<'a>>> {
    let mut round: Vec<Step<'a>> = Vec::new();
    while let Some((text, line)) =
        lines.next_if(|(text, _)| text.starts_with(' ') && round.len() <= MOST_STEPS)
    {
        let (_, Said::Steps(steps)) = line::read(description, text, line) else { return None };
        round.extend(steps);
    }
    let len = round.len().saturating_mul(times).min(MOST_STEPS + 1);
    (len > 0).then(|| round.iter().cycle().take(len).cloned().collect())
}

/// Blank lines part routes, unless they are between all the steps or the whole passes.
fn paragraphs<'a>(mut run: Run<'a>, problem: &Problem) -> Vec<Run<'a>> {
    if run.draft.steps.len() > 1 && is_cast(&problem.description, &run.draft.steps[..1]) {
        if run.gaps.first() != Some(&1) {
            run.draft.qualm = Some(Doubt::at(run.draft.line, EVERYONE));
        }
        if run.counts.is_none() {
            run.draft.steps.remove(0);
            run.draft.line = run.draft.steps[0].line;
            run.gaps = run.gaps.iter().filter(|&&gap| gap > 1).map(|gap| gap - 1).collect();
        }
    }
    run.gaps.retain(|&gap| gap < run.draft.steps.len());
    if run.gaps.is_empty()
        || run.gaps.len() + 1 >= run.draft.steps.len()
        || run.draft.walk(problem).passes
    {
        return vec![run];
    }
    let mut runs: Vec<Run<'a>> = Vec::new();
    let mut sequel = run.draft.sequel.take();
    while let Some(gap) = run.gaps.pop() {
        let steps = run.draft.steps.split_off(gap);
        let Some(line) = steps.first().map(|step| step.line) else { continue };
        let draft = Draft { line, steps, sequel: sequel.take(), ..Draft::default() };
        runs.push(Run { draft, ..Run::default() });
    }
    runs.push(run);
    runs.reverse();
    runs
}

/// Whether the lines only list the cast, as a title does: `Wolf, goat and cabbage`.
fn is_cast(description: &Description, steps: &[Step<'_>]) -> bool {
    let mut people: Vec<(usize, u32)> = Vec::new();
    for step in steps {
        match &step.load {
            Some(Ok(load)) if load.to.is_none() && load.toward.is_none() && !load.says_across => {
                people.extend(&load.people);
            }
            _ => return false,
        }
    }
    people.retain(|&(kind, _)| Some(kind) != description.only_rower());
    people.sort_unstable();
    let others = description.everyone().filter(|&(kind, _)| Some(kind) != description.only_rower());
    people.into_iter().eq(others)
        && description.size(description.everyone()) > description.seats.into()
}
