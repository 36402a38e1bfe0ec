//! Solutions for people to read: a numbered line a crossing, with the banks drawn.

use std::collections::VecDeque;
use std::io::{self, Write};

use rivercross::Side;
use unicode_width::UnicodeWidthStr;

use super::listing::{Listing, Solution, Which};
use crate::puzzle::{Family, Posed, roles};
use crate::show::no_solution::Explanation;
use crate::show::phrases;
use crate::show::river::River;
use crate::show::style::{FAINT, HEADING, Paint, push_painted};
use crate::words::{digits, padded, push_number, push_run};

/// How many steps of a route by name are measured to set its columns.
const STEPS_MEASURED: usize = 1_000;
/// Longer loads than this push their line out rather than widen every other.
const WIDEST_LOAD: usize = 80;
/// A long route goes round a few loads, so the words for this many are kept.
const LOADS_KEPT: usize = 8;

pub fn write<P: Family>(out: &mut dyn Write, listing: &Listing<'_, P>) -> io::Result<()> {
    let posed = listing.posed;
    write_heading(out, posed)?;
    let river = River::new(posed);
    if let Some(key) =
        river.as_ref().map(River::key).filter(|key| !P::IS_NUMERIC && !key.is_empty())
    {
        writeln!(out, "Key: {key}")?;
    }
    let tally = listing.for_each(|solution| {
        let length = phrases::length(solution.length);
        let title = match listing.which {
            Which::First => format!("Solved in {length}"),
            _ => format!("Solution {}, in {length}", solution.number),
        };
        writeln!(out, "\n{}", Paint(HEADING, title))?;
        write_steps(out, posed, river.as_ref(), solution)
    })?;
    if listing.which != Which::First {
        writeln!(out, "\n{tally}")?;
    }
    Ok(())
}

pub fn write_unsolvable<P: Family>(
    out: &mut dyn Write,
    posed: &Posed<P>,
    explanation: &Explanation,
) -> io::Result<()> {
    write_heading(out, posed)?;
    writeln!(out, "\n{explanation}")
}

pub fn write_heading<P: Family>(out: &mut dyn Write, posed: &Posed<P>) -> io::Result<()> {
    writeln!(out, "Puzzle: {}", posed.about.heading)?;
    for law in posed.about.laws.iter().filter(|_| !P::IS_NUMERIC) {
        writeln!(out, "Rule: {law}")?;
    }
    posed.to.iter().try_for_each(|goal| writeln!(out, "Goal: {}", posed.written(goal)))
}

fn write_steps<P: Family>(
    out: &mut dyn Write,
    posed: &Posed<P>,
    river: Option<&River<'_, P>>,
    Solution { length, steps, .. }: Solution<'_, P>,
) -> io::Result<()> {
    let mut before = posed.from.clone();
    let mut rows = steps.map(|step| {
        let before = std::mem::replace(&mut before, step.state.clone());
        (posed.heading(&before, &step.crossing), step)
    });
    // The steps stream past only once. Head counts have a widest load, and names are measured.
    let measured: Vec<_> =
        rows.by_ref().take(if P::IS_NUMERIC { 0 } else { STEPS_MEASURED }).collect();
    let load_width = match measured
        .iter()
        .map(|(heading, step)| posed.headed(*heading, &step.crossing).width())
        .max()
    {
        Some(width) => width.clamp("Start".len(), WIDEST_LOAD),
        None => {
            let most = posed.about.seats.saturating_sub(1).max(1);
            let fullest = posed.about.everyone().map(|(kind, all)| (kind, all.min(most)));
            roles::people(&posed.about.roles, fullest).width().min(WIDEST_LOAD) + "-> ".len()
        }
    };
    let number_width = digits(length.crossings);
    let state_width = posed.written(&posed.table.start()).replace("left", "right").len();

    let mut line = String::new();
    let mut write_line = |number: u32, load: &str, state: &P::State| {
        line.clear();
        if number == 0 {
            push_run(&mut line, ' ', number_width + ". ".len());
        } else {
            push_run(&mut line, ' ', number_width - digits(number));
            push_number(&mut line, number);
            line.push_str(". ");
        }
        line.push_str(load);
        line.push_str("   ");
        if P::IS_NUMERIC {
            push_painted(&mut line, FAINT, |line| {
                let end = line.len() + state_width;
                posed.table.write_state(&posed.about, state, line);
                push_run(line, ' ', end.saturating_sub(line.len()));
            });
            line.push_str("   ");
        }
        match river {
            Some(river) => river.draw(state, &mut line),
            None => posed.table.write_state(&posed.about, state, &mut line),
        }
        line.push('\n');
        out.write_all(line.as_bytes())
    };
    write_line(0, &padded("Start", load_width), &posed.from)?;
    let mut recent: VecDeque<(Side, P::Crossing, String)> = VecDeque::new();
    for (number, (heading, step)) in (1..).zip(measured.into_iter().chain(rows)) {
        let kept = recent.iter().position(|kept| kept.0 == heading && kept.1 == step.crossing);
        if kept.is_none() {
            let load = padded(&posed.headed(heading, &step.crossing), load_width);
            recent.truncate(LOADS_KEPT - 1);
            recent.push_front((heading, step.crossing, load));
        }
        write_line(number, &recent[kept.unwrap_or(0)].2, &step.state)?;
    }
    Ok(())
}
