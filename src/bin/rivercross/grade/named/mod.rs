//! Answers by name. Each notation gives [`Draft`]s, and one walk turns those into crossings.

mod brackets;
mod clause;
mod draft;
mod line;
mod lists;
mod own_json;
mod runs;
mod walker;

use brackets::List;
use draft::{Draft, MOST_STEPS, TOO_LONG, Walk};

use super::finding::{Doubt, Finding, Ruling};
use super::{claim, text};
use crate::problem::Problem;

const DISCORD: &str = "these steps and the list of lists get different verdicts";
const RETRACTED: &str = "this may take back the route above, and is no plain \"no solution\"";
/// Fewer lines of loads than this, beside a list of lists, are only a remark on it.
const FEWEST_RIVAL_STEPS: usize = 3;

pub fn read(text: &str, problem: &Problem, last: bool) -> Ruling<crate::problem::Crossing> {
    match super::own_json::parse(text) {
        Some(Ok(answer)) if answer.routes.is_empty() => Finding::Claim(answer.line).into(),
        Some(Ok(answer)) => conclude(
            &own_json::drafts(&problem.description, answer),
            "the JSON of solve",
            problem,
            last,
        ),
        Some(Err(doubt)) => Finding::unreadable(doubt).into(),
        None => {
            let ruling =
                by_lists(text, problem, last).unwrap_or_else(|| by_lines(text, problem, last));
            match closing_empty_list(text) {
                Some(line) if last => Finding::Claim(line).into(),
                _ => ruling,
            }
        }
    }
}

/// The last line, if it is `moves = []` or the like. That too is a list, and ends the drafts.
fn closing_empty_list(text: &str) -> Option<u32> {
    let body = text.trim_end_matches(|c: char| c.is_whitespace() || c == '`');
    let line = body.lines().next_back().filter(|line| line.contains("[]"))?;
    claim::last(line).map(|_| body.lines().count() as u32)
}

/// `None` if the text has no list of lists that is meant as a route.
fn by_lists(text: &str, problem: &Problem, last: bool) -> Option<Ruling<crate::problem::Crossing>> {
    let mut lists: Vec<List<'_>> = brackets::lists(text);
    if lists.iter().map(|list| list.rows.len().max(1)).sum::<usize>() > MOST_STEPS {
        return Some(Finding::unreadable(Doubt::of_file(TOO_LONG)).into());
    }
    lists.dedup_by(|list, above| list.is_excerpt_of(above));
    let mut drafts = lists
        .iter()
        .rev()
        .filter_map(|list| Some((list, list.draft(&problem.description, lists.len() == 1)?)));
    let (list, draft) = drafts.next()?;
    let mut drafts: Vec<Draft<'_>> = drafts.take_while(|_| !last).map(|(_, draft)| draft).collect();
    drafts.reverse();
    drafts.push(draft);
    let ruling = conclude(&drafts, "a list of loads", problem, last);
    let Finding::Routes { .. } = ruling.finding else { return Some(ruling) };

    // Lines of loads beside a list only explain it, unless they are another answer.
    let end = text[..text.len() - list.after.len()].lines().count() as u32;
    let (rest, first) = if last { (text::from_line(text, end + 1), end + 1) } else { (text, 1) };
    let is_outside = |rival: &&Draft<'_>| {
        let above = drafts[..drafts.partition_point(|list| list.line <= rival.line)].last();
        above.is_none_or(|list| list.steps.last().is_none_or(|step| step.line < rival.line))
    };
    let disagrees = |rival: &&Draft<'_>| {
        let walk = rival.walk(problem);
        walk.refusal.is_none() && if ruling.arrives { walk.is_illegal } else { walk.passes }
    };
    let has_room = rest.lines().nth(FEWEST_RIVAL_STEPS - 1).is_some();
    let rivals =
        has_room.then(|| runs::drafts(rest, first, problem).ok()).flatten().unwrap_or_default();
    let rivals = rivals.iter().filter(|rival| rival.steps.len() >= FEWEST_RIVAL_STEPS);
    if let Some(rival) = rivals.filter(is_outside).find(disagrees) {
        let finding = Finding::ambiguous(Doubt::at(rival.line, DISCORD));
        return Some(Ruling { finding, ..ruling });
    }
    Some(match retraction(list.after).filter(|_| last && !ruling.arrives) {
        Some(below) if claim::last(list.after).is_none() => {
            Finding::unreadable(Doubt::at(end + below, RETRACTED)).into()
        }
        _ => ruling,
    })
}

/// How many lines down a text first denies that there is a solution, in any words.
fn retraction(text: &str) -> Option<u32> {
    let denials =
        ["no solution", "no valid", "unsolvable", "impossible", "cannot be solved", "not solvable"];
    let text = text.to_ascii_lowercase();
    let at = denials.iter().filter_map(|denial| text.find(denial)).min()?;
    Some(text[..at].matches('\n').count() as u32)
}

fn by_lines(text: &str, problem: &Problem, last: bool) -> Ruling<crate::problem::Crossing> {
    let drafts = match runs::drafts(text, 1, problem) {
        Ok(drafts) => drafts,
        Err(doubt) => return Finding::unreadable(doubt).into(),
    };
    let has_loads = drafts.iter().flat_map(|draft| &draft.steps).any(|step| step.load.is_some());
    conclude(&drafts, if has_loads { "loads by name" } else { "states by name" }, problem, last)
}

fn conclude(
    drafts: &[Draft<'_>],
    read_as: &str,
    problem: &Problem,
    last: bool,
) -> Ruling<crate::problem::Crossing> {
    if drafts.is_empty() {
        let name = &problem.description.roles[0].name;
        let message = format!(
            "no solution could be read; expected a load on each line, such as {name} ->, \
             or a list of lists of names"
        );
        return Finding::unreadable(Doubt::of_file(message)).into();
    }
    let counted = &drafts[if last { drafts.len() - 1 } else { 0 }..];
    let walks: Vec<Walk<crate::problem::Crossing>> =
        counted.iter().map(|draft| draft.walk(problem)).collect();
    let arrives = walks.iter().any(|walk| walk.passes);
    let finding = match walks.into_iter().map(Walk::marked).collect() {
        Ok(routes) => Finding::Routes { routes, read_as: read_as.to_owned() },
        Err(refusal) => *refusal,
    };
    Ruling { finding, is_substantial: false, arrives }
}
