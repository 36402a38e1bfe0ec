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

use itertools::Itertools;

use crate::problem::Problem;
use crate::read::lexicon::Lexicon;
use crate::read::token::Style;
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
    let graded = by_names(text, task.problem.lexicon(), task);
    graded.or_else(|doubt| by_guess(text, task).ok_or(doubt))
}

fn by_names(text: &str, lexicon: &Lexicon, task: &Task<'_>) -> Result<Grade, Doubt> {
    let (lists, rest) = lists::cut_out(text, task)?;
    let mut lines = lines::Lines::new(task);
    let sheet = Sheet::new(&rest, lexicon, task, |line, tokens| lines.read(line, tokens))?;
    Judge { text, sheet: &sheet, task }.rule(lists.into_iter().chain(lines.routes()))
}

/// Reads people who go by their times, as in `1 and 2 cross`, or by two symbols, as in `OOO XXX |`.
/// A guess stands only if a whole route proves it, and the other way round does no better.
fn by_guess(text: &str, task: &Task<'_>) -> Option<Grade> {
    let symbols = |line: &str| {
        let symbols = line.chars().filter(|c| !" ,\u{fe0f}".contains(*c)).dedup_with_count();
        let mut pairs = symbols.filter(|(_, c)| !"~-=_.|0".contains(*c)).tuple_windows();
        let (a, b) = pairs.find(|&((a, _), (b, _))| *task.everyone == [a as i64, b as i64])?;
        Some(vec![a.1.to_string(), b.1.to_string()])
    };
    let times: Option<_> =
        task.description.roles.iter().map(|it| Some(it.time?.to_string())).collect();
    let names = times.or_else(|| text.lines().take(200).find_map(symbols))?;
    let read = |names: &mut dyn Iterator<Item = &String>| {
        let mut lexicon = task.problem.lexicon().clone();
        names.enumerate().for_each(|(kind, name)| lexicon.add(name, kind, Style::Initial));
        let grade = by_names(text, &lexicon, task).ok()?;
        (grade.is_whole && grade.crossings >= Some(route::PROOF)).then_some(grade)
    };
    let grade = (text.len() <= sheet::MOST_SEARCHED).then(|| read(&mut names.iter()))??;
    read(&mut names.iter().rev()).is_none_or(|it| it.verdict >= grade.verdict).then_some(grade)
}

fn by_pattern(text: &str, pattern: &Pattern, task: &Task<'_>) -> Result<Grade, Doubt> {
    let routes = pattern::routes(pattern, text, task)?;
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

fn with_quote(doubt: Doubt, text: &str) -> Doubt {
    let line = doubt.line.filter(|_| doubt.verdict == Verdict::Unreadable);
    let line = line.and_then(|line| text::from_line(text, line).lines().next());
    let quote = line.map(|line| format!("{}: ", quoted(line.trim()))).unwrap_or_default();
    Doubt { message: quote + &doubt.message, ..doubt }
}
