//! Solutions for people to read: a numbered line a crossing, with the banks drawn.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use unicode_width::UnicodeWidthStr;

use super::listing::{Listing, Which};
use crate::description::roles;
use crate::problem::{Problem, State, Step};
use crate::show::river::River;
use crate::show::style::{FAINT, HEADING, Paint};
use crate::words::padded;

/// How many steps of a route by name are measured to set its columns.
const STEPS_MEASURED: usize = 1_000;
/// Longer loads than this push their line out rather than widen every other.
const WIDEST_LOAD: usize = 80;

pub fn write(out: &mut dyn Write, listing: &Listing<'_>) -> io::Result<()> {
    let problem = listing.problem;
    write_heading(out, problem)?;
    let river = River::new(problem);
    let key = problem.description.key(", ", |tag, name| format!("{tag} {name}"));
    if river.is_some() && !key.is_empty() && !problem.description.is_counted {
        writeln!(out, "Key: {key}")?;
    }
    let tally = listing.for_each(|number, length, steps| {
        let width = length.crossings.to_string().len() + 1;
        let title = match listing.which {
            Which::First => format!("Solved in {length}"),
            _ => format!("Solution {number}, in {length}"),
        };
        writeln!(out, "\n{}", Paint(HEADING, title))?;
        write_steps(out, problem, river.as_ref(), width, steps)
    })?;
    if listing.which != Which::First {
        writeln!(out, "\n{tally}")?;
    }
    Ok(())
}

pub fn write_heading(out: &mut dyn Write, problem: &Problem) -> io::Result<()> {
    writeln!(out, "Puzzle: {}", problem.description.heading)?;
    for law in problem.description.laws.iter().filter(|_| !problem.description.is_classic()) {
        writeln!(out, "Rule: {law}")?;
    }
    let goal = problem.to.as_ref().map(|goal| problem.written(goal));
    let goal = goal.or_else(|| Some(problem.own_goal()? + "."));
    goal.iter().try_for_each(|goal| writeln!(out, "Goal: {goal}"))
}

fn write_steps(
    out: &mut dyn Write,
    problem: &Problem,
    river: Option<&River<'_>>,
    number_width: usize,
    steps: &mut dyn Iterator<Item = Step>,
) -> io::Result<()> {
    // The steps stream past only once, so only the first few can be measured.
    let measured: Vec<Step> = steps.take(STEPS_MEASURED).collect();
    let load_width = load_width(problem, &measured);
    // Nobody's number grows past the start's, and `right` is a letter longer than `left`.
    let longest = problem.in_numbers(&problem.start()).unwrap_or_default();
    let state_width = longest.len() + usize::from(problem.description.boats == 1);

    let mut write_line = |number: &str, load: &str, state: &State| {
        write!(out, "{number:>number_width$} {}   ", padded(load, load_width))?;
        if let Some(numbers) = problem.in_numbers(state) {
            write!(out, "{:state_width$}   ", Paint(FAINT, numbers))?;
        }
        writeln!(out, "{}", river.map_or_else(|| problem.written(state), |river| river.draw(state)))
    };
    write_line("", "Start", &problem.from)?;
    (1_u32..).zip(measured.into_iter().chain(steps)).try_for_each(|(number, step)| {
        write_line(&format!("{number}."), &problem.pointed(&step.crossing), &step.state)
    })
}

/// Head counts have a widest load, and names are measured.
fn load_width(problem: &Problem, measured: &[Step]) -> usize {
    let description = &problem.description;
    match measured.iter().map(|step| problem.pointed(&step.crossing).width()).max() {
        Some(width) if !description.is_counted => width.clamp("Start".len(), WIDEST_LOAD),
        _ => {
            let most = description.seats.saturating_sub(1).max(1);
            let fullest = description.everyone().map(|(kind, all)| (kind, all.min(most)));
            roles::people(&description.roles, fullest).width().min(WIDEST_LOAD) + "-> ".len()
        }
    }
}
