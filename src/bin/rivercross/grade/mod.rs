//! From the text of an answer to its grade. A wrong mark harms a student and a refusal costs a
//! minute, so every stage would rather refuse than guess.

pub mod claim;
pub mod finding;
mod judge;
pub mod mark;
mod own_json;
mod pattern;
mod route;
mod scan;
mod task;
pub mod text;
pub mod transcript;

use std::borrow::Cow;

use rivercross::Table;

use crate::puzzle::Puzzle;
use crate::words::quoted;
use finding::{Doubt, Finding, Verdict};
use judge::Ruling;
use mark::Grade;
pub use pattern::Pattern;
use scan::Lens;
use task::Task;
pub use task::{Assumption, Options, Order};

const NOTHING: &str = "no solution could be read; expected a list of states such as (3,3,1), or of \
    crossings such as MC ->, or else --pattern to declare the format";
const CONTRADICTION: &str =
    "it says that there is no solution, yet also gives steps; --last takes whichever comes last";
const CUT_OFF: &str = "the reply seems to be cut off after this line";
const BURIED_CLAIM: &str =
    "it says that there is no solution, among much else that could not be read";

/// The most lines that can go unread beside a false claim.
const SHORT: usize = 12;

pub fn grade(text: &str, puzzle: &Puzzle, table: &Table, options: &Options) -> Grade {
    let finding = match text::clean(text) {
        Ok(text) => read(&text, Task { table, from: puzzle.from, options }),
        Err(doubt) => Finding::unreadable(doubt),
    };
    Grade::of(finding, puzzle, table)
}

fn read(text: &str, task: Task<'_>) -> Finding {
    let text = if task.options.last { text::without_thinking(text) } else { text.into() };
    let text = &*transcript::standing(&text).map_or(text, Cow::Owned);
    let ruling = match &task.options.pattern {
        Some(pattern) => by_pattern(text, pattern, task),
        None => match own_json::read(text, task) {
            Some(finding) => return finding,
            None => by_shape(text, task),
        },
    };
    let mut finding = with_claim(ruling, text, task);
    if let Finding::Routes { routes, .. } = &finding
        && let Some(route) = routes.last().filter(|_| task.options.last)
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

fn nothing(message: String) -> Ruling {
    Ruling {
        finding: Finding::unreadable(Doubt::of_file(message)),
        is_substantial: false,
        arrives: false,
    }
}

fn by_pattern(text: &str, pattern: &Pattern, task: Task<'_>) -> Ruling {
    let sheet = scan::declared(text, pattern);
    let mut ruling = judge::rule(&sheet, task).unwrap_or_else(|| {
        let how_many = if sheet.groups.is_empty() { "nothing matches" } else { "no step matches" };
        nothing(format!("{how_many} --pattern, as {} would", quoted(pattern.example())))
    });
    if let Finding::Routes { read_as, .. } = &mut ruling.finding {
        *read_as += ", by --pattern";
    }
    ruling
}

/// A later lens sees less of how a line is written, so it is believed only where the plain one
/// found nothing of substance, and only for a list of substance.
fn by_shape(text: &str, task: Task<'_>) -> Ruling {
    let mut rulings =
        Lens::ALL.into_iter().map(|lens| judge::rule(&scan::scan(text, lens, task), task));
    let plain = rulings.next().flatten().unwrap_or_else(|| nothing(NOTHING.to_owned()));
    let is_marked = |ruling: &Ruling| matches!(ruling.finding, Finding::Routes { .. });
    if plain.is_substantial || is_marked(&plain) && plain.arrives {
        return plain;
    }
    match rulings.flatten().find(|ruling| ruling.is_substantial) {
        Some(ruling) if ruling.arrives || !is_marked(&plain) => ruling,
        _ => plain,
    }
}

/// Weighs a claim that there is no solution against whatever steps there are.
fn with_claim(ruling: Ruling, text: &str, task: Task<'_>) -> Finding {
    let Some(line) = claim::last(text) else { return ruling.finding };
    let steps_end = match &ruling.finding {
        Finding::Routes { routes, .. } => {
            routes.iter().filter_map(|route| route.lines.iter().max()).max().copied()
        }
        Finding::Refusal { doubt, .. } => {
            doubt.line.filter(|_| ruling.arrives || task.options.last)
        }
        Finding::Claim(_) => None,
    };
    let is_true = !task.table.is_solvable(task.from);
    let is_short = text.lines().filter(|line| !line.trim().is_empty()).nth(SHORT).is_none();
    match steps_end {
        Some(end) if task.options.last && end > line => ruling.finding,
        Some(_) if !task.options.last => Finding::Refusal {
            verdict: Verdict::Ambiguous,
            doubt: Doubt::at(line, CONTRADICTION),
            likeliest: None,
        },
        _ if task.options.last && text::is_cut_off(text::from_line(text, line)) => {
            Finding::unreadable(Doubt::at(line, CUT_OFF))
        }
        _ if is_true || is_short || task.options.last || ruling.is_substantial => {
            Finding::Claim(line)
        }
        _ => Finding::unreadable(Doubt::at(line, BURIED_CLAIM)),
    }
}
