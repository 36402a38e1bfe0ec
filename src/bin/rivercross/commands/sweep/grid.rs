//! A sweep as grids: the first number that varies runs down, the second across,
//! and each value of the others has a grid of its own.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rivercross::Rules;

use crate::commands::count::Count;
use crate::show::style::{HEADING, Paint};

/// Counts with more digits than this are rounded.
const MOST_DIGITS: usize = 9;

type Axis = (&'static str, fn(Rules) -> u32);

/// Cells by row, then by column.
type Grid = BTreeMap<u32, BTreeMap<u32, String>>;

pub fn write(out: &mut dyn Write, counts: &[Count], is_pairs: bool) -> io::Result<()> {
    let Some(first) = counts.first().map(|count| count.puzzle) else { return Ok(()) };
    let mut axes: Vec<Axis> = if is_pairs {
        vec![("pairs", Rules::missionaries)]
    } else {
        vec![("missionaries", Rules::missionaries), ("cannibals", Rules::cannibals)]
    };
    axes.extend::<[Axis; 2]>([("seats", Rules::seats), ("boats", Rules::boats)]);
    axes.sort_by_key(|(_, of)| {
        counts.iter().all(|count| of(count.puzzle.rules) == of(first.rules))
    });
    let (down, across, others) = (axes[0], axes[1], &axes[2..]);

    let mut grids: BTreeMap<Vec<u32>, Grid> = BTreeMap::new();
    for count in counts {
        let rules = count.puzzle.rules;
        let grid = grids.entry(others.iter().map(|(_, of)| of(rules)).collect()).or_default();
        grid.entry(down.1(rules)).or_default().insert(across.1(rules), cell(count));
    }
    writeln!(out, "Fewest crossings (shortest solutions); - is no solution.")?;
    let has_own_start = counts.iter().any(|count| count.puzzle.from != count.puzzle.rules.start());
    for (values, grid) in &grids {
        let mut title: Vec<String> =
            others.iter().zip(values).map(|((name, _), value)| format!("{name} {value}")).collect();
        title
            .extend((first.rules.margin() > 0).then(|| format!("margin {}", first.rules.margin())));
        title.extend(has_own_start.then(|| format!("from {}", first.from)));
        title.extend(first.goal_state().map(|goal| format!("to {goal}")));
        title.extend(first.rules.safe_boat().then(|| "safe boat".to_owned()));
        writeln!(out, "\n{}", Paint(HEADING, title.join(", ")))?;
        write_grid(out, &format!("{} \\ {}", down.0, across.0), grid)?;
    }
    if counts.iter().any(|count| count.shortest_solutions.len() > MOST_DIGITS) {
        writeln!(out, "\nCounts with ~ are cut short; --format csv and json give every digit.")?;
    }
    Ok(())
}

fn cell(count: &Count) -> String {
    let digits = &count.shortest_solutions;
    match count.fewest {
        Err(_) => "-".to_owned(),
        Ok(crossings) if digits.len() <= MOST_DIGITS => format!("{crossings} ({digits})"),
        Ok(crossings) => {
            format!("{crossings} (~{}.{}e{})", &digits[..1], &digits[1..3], digits.len() - 1)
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
