//! Solutions for people to read: a numbered line a crossing, with the banks drawn.

use std::io::{self, Write};

use rivercross::{Side, State};

use super::listing::{Listing, Steps, Which};
use crate::puzzle::Puzzle;
use crate::show::banks::Banks;
use crate::show::no_solution::Explanation;
use crate::show::style::{FAINT, HEADING, Paint};
use crate::show::words::{self, counted};

pub fn write(out: &mut dyn Write, listing: &Listing<'_>) -> io::Result<()> {
    write_heading(out, listing.puzzle)?;
    let tally = listing.for_each(|number, steps| {
        let crossings = counted(steps.len(), "crossing");
        let title = match listing.which {
            Which::First => format!("Solved in {crossings}"),
            _ => format!("Solution {number}, in {crossings}"),
        };
        writeln!(out, "\n{}", Paint(HEADING, title))?;
        write_steps(out, listing.puzzle, steps)
    })?;
    if listing.which != Which::First {
        writeln!(out, "\n{tally}")?;
    }
    Ok(())
}

pub fn write_unsolvable(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    explanation: &Explanation,
) -> io::Result<()> {
    write_heading(out, puzzle)?;
    writeln!(out, "\n{explanation}")
}

fn write_heading(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    writeln!(out, "Puzzle: {}", words::rules(puzzle.rules))?;
    match puzzle.goal_state() {
        Some(goal) => writeln!(out, "Goal: {}", puzzle.written(goal)),
        None => Ok(()),
    }
}

fn write_steps(out: &mut dyn Write, puzzle: &Puzzle, steps: Steps<'_>) -> io::Result<()> {
    let rules = puzzle.rules;
    // Columns are sized from the rules, since the steps stream past only once.
    let number_width = steps.len().to_string().len() + 1;
    let most = |all: u32| all.min(rules.seats().saturating_sub(1).max(1));
    let load_width = words::people(most(rules.missionaries()), most(rules.cannibals())).len() + 3;
    let state_width = [rules.start(), State::new(rules.missionaries(), rules.cannibals(), 0)]
        .map(|state| puzzle.written(state).len());
    let state_width = state_width[0].max(state_width[1]);

    let mut line = |number: &str, load: &str, state: State| {
        let (written, banks) = (Paint(FAINT, puzzle.written(state)), Banks(rules, state));
        writeln!(
            out,
            "{number:>number_width$} {load:<load_width$}   {written:<state_width$}   {banks}"
        )
    };
    line("", "Start", puzzle.from)?;
    for (number, step) in (1_u64..).zip(steps) {
        let arrow = if step.crossing.to == Side::Right { "->" } else { "<-" };
        let people = words::people(step.crossing.missionaries, step.crossing.cannibals);
        line(&format!("{number}."), &format!("{arrow} {people}"), step.state)?;
    }
    Ok(())
}
