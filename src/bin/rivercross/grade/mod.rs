//! From the text of an answer to its grade. A wrong mark harms a student and a refusal costs a
//! minute, so a route is marked only if it proves its own reading or nothing in it is left over.
//!
//! 1. [`text`] cleans the text, and [`sheet`] cuts it into tokens.
//! 2. Readers find [`route`]s, and decide nothing: [`json`], [`pattern`] and [`lists`] in the exact
//!    forms, [`lines`] where each line is a step, and [`states`] in the tables of any other text.
//! 3. [`judge`] holds the rules for which of them earn a mark, and [`rivals`] weighs the
//!    readings that one leaves open.
//! 4. [`mark`] has the library replay it.

mod claim;
mod json;
mod judge;
mod lines;
mod lists;
mod mark;
mod options;
mod pattern;
mod rivals;
mod route;
mod sheet;
mod states;
mod task;
mod text;
mod verdict;
mod walk;

use crate::problem::Problem;
use crate::read::lexicon::Lexicon;
use crate::read::vocabulary::Form;
use crate::words::quoted;
use judge::Judge;
pub use options::Options;
use options::Pattern;
use sheet::Sheet;
use task::Task;
pub use verdict::{Doubt, Grade, Verdict};

pub fn grade(text: &str, problem: &Problem, options: &Options) -> Grade {
    let task = Task::new(problem, options);
    let graded = text::prepare(text, options.last).and_then(|text| {
        let graded = match &options.pattern {
            Some(pattern) => by_pattern(&text, pattern, &task),
            None => as_written(&text, &task),
        };
        graded.map_err(|doubt| with_quote(doubt, &text))
    });
    graded.unwrap_or_else(Grade::refused)
}

fn as_written(text: &str, task: &Task<'_>) -> Result<Grade, Doubt> {
    if json::is_ours(text) {
        return json::grade(text, task);
    }
    by_names(text, task.problem.lexicon(), task).or_else(|doubt| {
        let is_open = doubt.verdict == Verdict::Unreadable && text.len() <= sheet::MOST_SEARCHED;
        is_open
            .then(|| by_times(text, task).or_else(|| by_symbols(text, task)))
            .flatten()
            .ok_or(doubt)
    })
}

fn by_names(text: &str, lexicon: &Lexicon, task: &Task<'_>) -> Result<Grade, Doubt> {
    let (lists, rest) = lists::cut_out(text, task)?;
    let mut lines = lines::Lines::new(task);
    let sheet = Sheet::new(&rest, lexicon, task, |line, tokens| lines.read(line, tokens))?;
    let mut judge = Judge::new(text, &sheet, task);
    lists.into_iter().chain(lines.routes(&sheet.lines)).for_each(|route| judge.hear(route));
    if !judge.has_heard_all() {
        states::routes(&sheet, task).into_iter().for_each(|route| judge.hear(route));
    }
    judge.rule()
}

/// Reads a picture in two symbols of its own, as `OOO XXX |`. Nothing says which kind is which,
/// so the grade stands only if the other way round does no better.
fn by_symbols(text: &str, task: &Task<'_>) -> Option<Grade> {
    let counts = || task.description.roles.iter().map(|role| role.count as usize);
    let [first, second] = text.lines().take(200).find_map(|line| {
        let symbols = Vec::from_iter(line.chars().filter(|c| !" ,\u{fe0f}".contains(*c)));
        let rows = symbols.chunk_by(char::eq).filter(|row| !"~-=_.|0".contains(row[0]));
        let mut pairs = rows.clone().zip(rows.skip(1));
        let pair = pairs.find(|(a, b)| a.len() > 1 && counts().eq([a.len(), b.len()]))?;
        Some([pair.0[0], pair.1[0]].map(String::from))
    })?;
    let grade = by_guess(text, [&first, &second], task)?;
    (by_guess(text, [&second, &first], task)?.verdict >= grade.verdict).then_some(grade)
}

/// Reads `1 and 2 cross`, where people go by their times.
fn by_times(text: &str, task: &Task<'_>) -> Option<Grade> {
    let times = task.description.roles.iter().map(|role| Some(role.time?.to_string()));
    by_guess(text, &times.collect::<Option<Vec<String>>>()?, task)
}

/// Reads with one more name for each kind. A guess needs a route long enough to bear it out.
fn by_guess<'a>(
    text: &str,
    names: impl IntoIterator<Item = &'a String>,
    task: &Task,
) -> Option<Grade> {
    let mut lexicon = task.problem.lexicon().clone();
    names.into_iter().zip(0..).for_each(|(name, kind)| lexicon.add(name, kind, Form::Initial));
    by_names(text, &lexicon, task).ok().filter(|grade| grade.crossings >= Some(route::PROOF))
}

fn by_pattern(text: &str, pattern: &Pattern, task: &Task<'_>) -> Result<Grade, Doubt> {
    let routes = pattern.routes(text, task)?;
    if routes.is_empty() {
        let claim = as_written(text, task).ok().filter(|plain| plain.routes.is_empty());
        return claim.ok_or_else(|| Doubt::of_file("nothing in it matches --pattern"));
    }
    let grade = judge::exact(&routes, task)?;
    // `{m}` and `{c}` on a list of loads, or in the wrong order, would fail a whole class.
    if !grade.verdict.passes() && as_written(text, task).is_ok_and(|plain| plain.verdict.passes()) {
        let why = "it fails by --pattern and passes without; see that each field is the right one";
        return Err(Doubt::of_file(why).ambiguous());
    }
    Ok(grade)
}

fn with_quote(mut doubt: Doubt, text: &str) -> Doubt {
    let line = doubt.line.and_then(|line| text.lines().nth(line.saturating_sub(1) as usize));
    if let Some(line) = line.filter(|_| doubt.verdict == Verdict::Unreadable) {
        doubt.message = format!("{}: {}", quoted(line.trim()), doubt.message);
    }
    doubt
}
