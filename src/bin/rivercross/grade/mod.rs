//! From the text of an answer to its grade. A wrong mark harms a student and a refusal costs a
//! minute, so every stage would rather refuse than guess.

mod claim;
mod counted;
pub mod finding;
mod judge;
pub mod mark;
mod named;
mod own_json;
mod own_text;
mod pattern;
mod route;
mod scan;
mod task;
mod text;
mod transcript;

use finding::{Doubt, Finding, Ruling, Verdict};
use mark::Marked;
pub use pattern::Pattern;
use rivercross::puzzle::Puzzle;
pub use task::{Assumption, Options, Order};

use crate::problem::Problem;
use crate::words::quoted;

const CONTRADICTION: &str =
    "it says that there is no solution, yet also gives steps; --last takes whichever comes last";
const CUT_OFF: &str = "the reply seems to be cut off after this line";
const BURIED_CLAIM: &str =
    "it says that there is no solution, among much else that could not be read";

/// The most lines that can go unread beside a false claim.
const SHORT: usize = 12;

pub fn grade(text: &str, problem: &Problem, options: &Options) -> Marked {
    let finding = text::clean(text).map(|text| read(&text, problem, options));
    mark::mark(finding.unwrap_or_else(Finding::unreadable), problem)
}

fn read(text: &str, problem: &Problem, options: &Options) -> Finding<crate::problem::Crossing> {
    let text = if options.last { text::without_thinking(text) } else { text.into() };
    let standing = transcript::standing(&text);
    let route = standing.as_ref().map_or(&*text, |standing| &standing.text);
    let mut ruling = match problem.missionaries().zip(problem.from.heads()) {
        Some((table, from)) => counted::read(route, problem, table, from, options).plain(),
        None => named::read(route, problem, options.last),
    };
    if let Some(standing) = standing {
        ruling.finding.renumber(|line| standing.lines[line as usize - 1]);
    }
    let text = &*text;
    let mut finding = with_claim(ruling, text, problem, options);
    if let Finding::Routes { routes, .. } = &finding
        && let Some(route) = routes.last().filter(|_| options.last)
        && text::is_cut_off(text::from_line(
            text,
            route.lines[0].min(route.lines[route.lines.len() - 1]),
        ))
    {
        finding = Finding::unreadable(Doubt::at(route.lines[route.lines.len() - 1], CUT_OFF));
    }
    if let Finding::Refusal {
        verdict: Verdict::Unreadable,
        doubt: Doubt { line: Some(line), message },
        ..
    } = &mut finding
    {
        let written = text::from_line(text, *line).lines().next().unwrap_or_default();
        *message = format!("{}: {message}", quoted(written.trim()));
    }
    finding
}

/// Weighs a claim that there is no solution against whatever steps there are.
fn with_claim(
    ruling: Ruling<crate::problem::Crossing>,
    text: &str,
    problem: &Problem,
    options: &Options,
) -> Finding<crate::problem::Crossing> {
    let Some(line) = claim::last(text) else { return ruling.finding };
    let steps_end = match &ruling.finding {
        Finding::Routes { routes, .. } => {
            routes.iter().filter_map(|route| route.lines.iter().max()).max().copied()
        }
        Finding::Refusal { doubt, .. } => doubt.line.filter(|_| ruling.arrives || options.last),
        Finding::Claim(_) => None,
    };
    let is_true = problem.distance(&problem.from).is_err();
    let is_short = text.lines().filter(|line| !line.trim().is_empty()).nth(SHORT).is_none()
        && text.bytes().filter(u8::is_ascii_digit).nth(2 * SHORT).is_none();
    match steps_end {
        Some(end) if options.last && end > line => ruling.finding,
        Some(_) if !options.last => Finding::ambiguous(Doubt::at(line, CONTRADICTION)),
        _ if options.last && text::is_cut_off(text::from_line(text, line)) => {
            Finding::unreadable(Doubt::at(line, CUT_OFF))
        }
        _ if is_true || is_short || options.last || ruling.is_substantial => Finding::Claim(line),
        _ => Finding::unreadable(Doubt::at(line, BURIED_CLAIM)),
    }
}
