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
pub mod mark;
mod pattern;
mod rivals;
mod route;
mod sheet;
mod states;
mod task;
mod text;
mod walk;

use crate::problem::Problem;
use crate::read::lexicon::{Form, Lexicon};
use crate::words::quoted;
use judge::Judge;
use mark::{Doubt, Grade, Marked, Verdict};
pub use pattern::Pattern;
use sheet::Sheet;
use task::Task;
pub use task::{Assumption, Options, Order};

pub fn grade(text: &str, problem: &Problem, options: &Options) -> Marked {
    let task = Task::new(problem, options);
    let graded = text::prepare(text, options.last).and_then(|text| {
        let graded = match &options.pattern {
            Some(pattern) => by_pattern(&text, pattern, &task),
            None => as_written(&text, &task),
        };
        graded.map_err(|doubt| with_quote(doubt, &text))
    });
    graded.unwrap_or_else(|doubt| (Grade::refused(doubt), None))
}

fn as_written(text: &str, task: &Task<'_>) -> Result<Marked, Doubt> {
    if json::is_ours(text) {
        return json::grade(text, task);
    }
    by_names(text, task.problem.lexicon(), task).or_else(|doubt| {
        if doubt.verdict != Verdict::Unreadable || text.len() > sheet::MOST_SEARCHED {
            return Err(doubt);
        }
        // Names that are guessed prove nothing by failing, unless every guess does.
        let mut marks = guesses(text, task).into_iter().map(|it| by_names(text, &it, task).ok());
        let first = marks.next().flatten().filter(|it| it.0.crossings >= Some(judge::PROOF));
        let first = first.ok_or_else(|| doubt.clone())?;
        let is_best = marks.all(|other| other.is_some_and(|it| it.0.verdict >= first.0.verdict));
        if is_best { Ok(first) } else { Err(doubt) }
    })
}

fn by_names(text: &str, lexicon: &Lexicon, task: &Task<'_>) -> Result<Marked, Doubt> {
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

/// Other names that the people may go by: their times, or the two symbols of `OOO XXX |`.
fn guesses(text: &str, task: &Task<'_>) -> Vec<Lexicon> {
    let roles = &task.description.roles;
    let drawn = |line: &str| {
        let symbols = Vec::from_iter(line.chars().filter(|c| !" ,\u{fe0f}".contains(*c)));
        let rows =
            Vec::from_iter(symbols.chunk_by(char::eq).filter(|row| !"~-=_.|0".contains(row[0])));
        let is_cast = |two: &&[&[char]]| {
            two.iter().map(|row| row.len().max(2) as u32).eq(roles.iter().map(|it| it.count))
        };
        let two = rows.windows(2).find(is_cast).filter(|two| two[0].len() > 1)?;
        Some([[0, 1], [1, 0]].map(|order| order.map(|at| two[at][0].to_string()).to_vec()).to_vec())
    };
    let times = roles.iter().map(|role| Some(role.time?.to_string())).collect::<Option<Vec<_>>>();
    let names = times.map(|times| vec![times]).or_else(|| text.lines().take(200).find_map(drawn));
    let with = |names: Vec<String>| {
        let mut lexicon = task.problem.lexicon().clone();
        names.iter().zip(0..).for_each(|(name, kind)| lexicon.add(name, kind, Form::Initial));
        lexicon
    };
    names.into_iter().flatten().map(with).collect()
}

fn by_pattern(text: &str, pattern: &Pattern, task: &Task<'_>) -> Result<Marked, Doubt> {
    let routes = pattern.routes(text, task)?;
    if routes.is_empty() {
        let claim = as_written(text, task).ok().filter(|plain| plain.0.routes.is_empty());
        return claim.ok_or_else(|| Doubt::of_file("nothing in it matches --pattern"));
    }
    let marked = judge::exact(&routes, task)?;
    let passes = |marked: &Marked| marked.0.verdict.passes();
    // `{m}` and `{c}` on a list of loads, or in the wrong order, would fail a whole class.
    if !passes(&marked) && as_written(text, task).is_ok_and(|plain| passes(&plain)) {
        let why = "it fails by --pattern and passes without; see that each field is the right one";
        return Err(Doubt::of_file(why).ambiguous());
    }
    Ok(marked)
}

fn with_quote(mut doubt: Doubt, text: &str) -> Doubt {
    let line = doubt.line.and_then(|line| text.lines().nth(line.saturating_sub(1) as usize));
    if let Some(line) = line.filter(|_| doubt.verdict == Verdict::Unreadable) {
        doubt.message = format!("{}: {}", quoted(line.trim()), doubt.message);
    }
    doubt
}
