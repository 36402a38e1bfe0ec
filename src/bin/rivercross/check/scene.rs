//! The picture under a full report: where a route went wrong, and what it could have done.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use unicode_width::UnicodeWidthStr;

use crate::grade::{Grade, Verdict};
use crate::problem::{Problem, State};
use crate::show::river::River;
use crate::words::padded;

/// The most crossings to suggest from one state.
const MOST_CHOICES: usize = 12;

pub fn write(out: &mut dyn Write, problem: &Problem, grade: &Grade) -> io::Result<()> {
    let &Grade { verdict, scene: Some((ref before, ref crossing)), .. } = grade else {
        return Ok(());
    };
    let river = River::new(problem);
    let after = crossing.as_ref().and_then(|crossing| problem.land(before, crossing).ok());
    let states = [before].into_iter().chain(&after);
    let width = states.map(|state| problem.written(state).width()).max().unwrap_or(0);
    let drawn = |state: &State| {
        let Some(river) = &river else { return problem.written(state) };
        format!("{}   {}", padded(&problem.written(state), width), river.draw(state))
    };
    let label = if verdict == Verdict::Incomplete { "Ends at" } else { "Before" };
    writeln!(out, "\n  {label:<9} {}", drawn(before))?;
    if let Some(crossing) = crossing {
        writeln!(out, "  Crossing  {}", problem.told(crossing))?;
    }
    if let Some(after) = &after {
        writeln!(out, "  After     {}", drawn(after))?;
    }
    let (label, steps): (&str, Vec<_>) = if verdict == Verdict::Valid {
        ("Best", problem.best_steps(before).take(MOST_CHOICES + 1).collect())
    } else {
        ("Legal", problem.legal_steps(before).take(MOST_CHOICES + 1).collect())
    };
    let mut choices: Vec<String> =
        steps.iter().take(MOST_CHOICES).map(|step| problem.brief(&step.crossing)).collect();
    choices.extend((steps.len() > MOST_CHOICES).then(|| "and more".to_owned()));
    choices.extend(steps.is_empty().then(|| "none".to_owned()));
    // A load by name can have commas of its own.
    let gap = if problem.description.is_counted { ", " } else { "; " };
    writeln!(out, "  {label:<9} {}", choices.join(gap))
}
