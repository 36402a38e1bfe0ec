//! A sweep as grids: the first number that varies runs down, the second across,
//! and each value of the others has a grid of its own.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rivercross::puzzle::Puzzle;

use crate::problem::{Problem, State};
use crate::show::style::{HEADING, Paint};

/// Counts with more digits than this are rounded.
const MOST_DIGITS: usize = 9;

/// A puzzle's place on every axis.
type Axes = Vec<(&'static str, u64)>;

/// Cells by row, then by column.
type Grid<'a> = BTreeMap<u64, BTreeMap<u64, &'a str>>;

/// The answers so far. A grid's columns cannot be sized until it has them all.
#[derive(Default)]
pub struct Grids {
    cells: Vec<(Axes, String)>,
    /// What all the puzzles share.
    terms: Vec<String>,
    is_timed: bool,
}

impl Grids {
    /// With `is_pairs` the two head counts are one axis.
    pub fn add(&mut self, problem: &Problem, ways: &str, is_pairs: bool) {
        let description = &problem.description;
        let axis = |name: &'static str| Some((name, description.rules[name].as_u64()?));
        let mut axes: Axes = match is_pairs {
            true => vec![("pairs", description.heads() / 2)],
            false => ["missionaries", "cannibals", "pairs"].into_iter().filter_map(axis).collect(),
        };
        axes.extend([("seats", description.seats.into()), ("boats", description.boats.into())]);
        let cell = match (problem.distance(&problem.from), ways.len()) {
            (Err(_), _) => "-".to_owned(),
            (Ok(least), ..=MOST_DIGITS) => format!("{least} ({ways})"),
            (Ok(least), len) => format!("{least} (~{}.{}e{})", &ways[..1], &ways[1..3], len - 1),
        };
        self.cells.push((axes, cell));
        self.is_timed = description.is_timed;
        // A start of one's own may be the usual one in some of the puzzles.
        self.terms = std::cmp::max_by_key(terms(problem), self.terms.clone(), Vec::len);
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let Some((first, _)) = self.cells.first() else { return Ok(()) };
        let mut axes: Vec<usize> = (0..first.len()).collect();
        axes.sort_by_key(|&axis| self.cells.iter().all(|(place, _)| place[axis] == first[axis]));
        let (down, across, others) = (axes[0], axes[1], &axes[2..]);

        let mut grids: BTreeMap<Axes, Grid<'_>> = BTreeMap::new();
        for (place, cell) in &self.cells {
            let grid = grids.entry(others.iter().map(|&axis| place[axis]).collect()).or_default();
            grid.entry(place[down].1).or_default().insert(place[across].1, cell);
        }
        let measure = if self.is_timed { "Least time" } else { "Fewest crossings" };
        writeln!(out, "{measure} (shortest solutions); - is no solution.")?;
        for (values, grid) in &grids {
            let values = values.iter().map(|(name, value)| format!("{name} {value}"));
            let title: Vec<String> = values.chain(self.terms.iter().cloned()).collect();
            writeln!(out, "\n{}", Paint(HEADING, title.join(", ")))?;
            write_grid(out, &format!("{} \\ {}", first[down].0, first[across].0), grid)?;
        }
        const ROUNDED: &str =
            "Counts with ~ are cut short; --format csv and json give every digit.";
        let is_rounded = self.cells.iter().any(|(_, cell)| cell.contains('~'));
        if is_rounded { writeln!(out, "\n{ROUNDED}") } else { Ok(()) }
    }
}

fn terms(problem: &Problem) -> Vec<String> {
    let (description, rules) = (&problem.description, &problem.description.rules);
    // The number of boats may vary, so head counts give the boats on the left as a number.
    let state = |state: &State| state.heads().map_or(problem.written(state), |h| h.to_string());
    let terms = [
        rules.get("puzzle").map(|_| description.title.clone()),
        rules.get("margin").filter(|&margin| margin != 0).map(|margin| format!("margin {margin}")),
        (problem.from != problem.start()).then(|| format!("from {}", state(&problem.from))),
        problem.to.as_ref().map(|goal| format!("to {}", state(goal))),
        rules.get("margin").filter(|_| rules["safe_boat"] == true).map(|_| "safe boat".into()),
    ];
    terms.into_iter().flatten().collect()
}

fn write_grid(out: &mut dyn Write, corner: &str, grid: &Grid<'_>) -> io::Result<()> {
    let mut widths: BTreeMap<u64, usize> = BTreeMap::new();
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
