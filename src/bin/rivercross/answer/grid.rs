//! A sweep as grids: the first number that varies runs down, the second across,
//! and each value of the others has a grid of its own.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rivercross::puzzle::Puzzle;

use crate::description::RulesJson;
use crate::problem::ranges::Ranges;
use crate::problem::{Length, Problem, State};
use crate::show::style::{HEADING, Paint};

/// Counts with more digits than this are rounded.
const MOST_DIGITS: usize = 9;

/// Cells by row, then by column.
type Grid = BTreeMap<u32, BTreeMap<u32, String>>;

/// The answers so far. A grid's columns cannot be sized until it has them all.
#[derive(Default)]
pub struct Grids {
    is_pairs: bool,
    /// Each puzzle's place on every axis, and its cell.
    cells: Vec<(Vec<(&'static str, u32)>, String)>,
    /// What all the puzzles share, from the first of them.
    terms: Vec<String>,
    is_timed: bool,
    is_rounded: bool,
}

impl Grids {
    pub fn new(ranges: &Ranges) -> Self {
        Self { is_pairs: ranges.pairs.is_some(), ..Self::default() }
    }

    pub fn add(&mut self, problem: &Problem, ways: &str) {
        let description = &problem.description;
        let mut axes = match description.rules {
            RulesJson::Counted { missionaries, .. } if self.is_pairs => {
                vec![("pairs", missionaries)]
            }
            RulesJson::Counted { missionaries, cannibals, .. } => {
                vec![("missionaries", missionaries), ("cannibals", cannibals)]
            }
            RulesJson::Named { pairs, .. } => Vec::from_iter(pairs.map(|pairs| ("pairs", pairs))),
        };
        axes.extend([("seats", description.seats), ("boats", description.boats)]);
        self.cells.push((axes, cell(problem.fewest().ok(), ways)));
        self.is_timed |= description.is_timed;
        self.is_rounded |= ways.len() > MOST_DIGITS;
        // A start of one's own may be the usual one in the first puzzle.
        self.terms =
            std::cmp::max_by_key(terms(problem), std::mem::take(&mut self.terms), Vec::len);
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let Some((first, _)) = self.cells.first() else { return Ok(()) };
        let mut axes: Vec<usize> = (0..first.len()).collect();
        axes.sort_by_key(|&axis| self.cells.iter().all(|(place, _)| place[axis] == first[axis]));
        let (down, across, others) = (axes[0], axes[1], &axes[2..]);

        let mut grids: BTreeMap<Vec<(&str, u32)>, Grid> = BTreeMap::new();
        for (place, cell) in &self.cells {
            let grid = grids.entry(others.iter().map(|&axis| place[axis]).collect()).or_default();
            grid.entry(place[down].1).or_default().insert(place[across].1, cell.clone());
        }
        let measure = if self.is_timed { "Least time" } else { "Fewest crossings" };
        writeln!(out, "{measure} (shortest solutions); - is no solution.")?;
        for (values, grid) in &grids {
            let values = values.iter().map(|(name, value)| format!("{name} {value}"));
            let title: Vec<String> = values.chain(self.terms.iter().cloned()).collect();
            writeln!(out, "\n{}", Paint(HEADING, title.join(", ")))?;
            write_grid(out, &format!("{} \\ {}", first[down].0, first[across].0), grid)?;
        }
        if self.is_rounded {
            writeln!(
                out,
                "\nCounts with ~ are cut short; --format csv and json give every digit."
            )?;
        }
        Ok(())
    }
}

fn terms(problem: &Problem) -> Vec<String> {
    let (title, margin, safe_boat) = match problem.description.rules {
        RulesJson::Counted { margin, safe_boat, .. } => (None, margin, safe_boat),
        RulesJson::Named { .. } => (Some(problem.description.title.clone()), 0, false),
    };
    // The number of boats may vary, so head counts give the boats on the left as a number.
    let state = |state: &State| match state.heads() {
        Some(left) => format!("{},{},{}", left.missionaries, left.cannibals, left.boats),
        None => problem.written(state),
    };
    let terms = [
        title,
        (margin > 0).then(|| format!("margin {margin}")),
        (problem.from != problem.start()).then(|| format!("from {}", state(&problem.from))),
        problem.to.as_ref().map(|goal| format!("to {}", state(goal))),
        safe_boat.then(|| "safe boat".to_owned()),
    ];
    terms.into_iter().flatten().collect()
}

fn cell(fewest: Option<Length>, digits: &str) -> String {
    match fewest.map(|length| length.time.unwrap_or(length.crossings)) {
        None => "-".to_owned(),
        Some(least) if digits.len() <= MOST_DIGITS => format!("{least} ({digits})"),
        Some(least) => {
            format!("{least} (~{}.{}e{})", &digits[..1], &digits[1..3], digits.len() - 1)
        }
    }
}

fn write_grid(out: &mut dyn Write, corner: &str, grid: &Grid) -> io::Result<()> {
    let mut widths: BTreeMap<u32, usize> = BTreeMap::new();
    for (&column, cell) in grid.values().flatten() {
        let width = widths.entry(column).or_insert_with(|| column.to_string().len());
        *width = cell.len().max(*width);
    }
    write!(out, "{corner}")?;
    for (column, width) in &widths {
        write!(out, "  {:>width$}", Paint(HEADING, column))?;
    }
    writeln!(out)?;
    for (row, cells) in grid {
        write!(out, "{:>1$}", Paint(HEADING, row), corner.len())?;
        for (cell, width) in cells.values().zip(widths.values()) {
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
