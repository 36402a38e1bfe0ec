//! `rivercross graph`.

mod dot;
mod json;
mod lattice;
mod look;
mod model;
mod svg;

use std::io::Write;

use clap::ValueEnum;

use crate::failure::{Exit, Outcome};
use crate::puzzle::{Puzzle, PuzzleArgs};
use crate::show::words;
use model::Graph;

const MAX_SVG_PEOPLE: u32 = 20;
const MAX_SVG_BOATS: u32 = 4;
/// Limits on safe states × loads, which is about twice the edges.
const MAX_SVG_COST: u64 = 20_000;
const MAX_DOT_COST: u64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  rivercross graph | dot -Tpdf > graph.pdf
  rivercross graph -m 4 -c 4 --format svg > unsolvable.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How to write the graph
    #[arg(long, value_enum, default_value_t = Format::Dot)]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Dot,
    Svg,
    Json,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let puzzle = args.puzzle.puzzle()?;
    check_limit(&puzzle, args.format)?;
    let graph = Graph::new(puzzle)?;
    match args.format {
        Format::Dot => dot::write(out, &graph)?,
        Format::Svg => svg::write(out, &graph)?,
        Format::Json => json::write(out, &graph)?,
    }
    Ok(Exit::Answered)
}

fn check_limit(&Puzzle { rules, cost, .. }: &Puzzle, format: Format) -> Result<(), String> {
    let limit = match format {
        Format::Svg if rules.missionaries().max(rules.cannibals()) > MAX_SVG_PEOPLE => {
            format!("{MAX_SVG_PEOPLE} people of each kind")
        }
        Format::Svg if rules.boats() > MAX_SVG_BOATS => format!("{MAX_SVG_BOATS} boats"),
        Format::Svg if cost > MAX_SVG_COST => format!("{MAX_SVG_COST} for safe states times loads"),
        Format::Dot if cost > MAX_DOT_COST => format!("{MAX_DOT_COST} for safe states times loads"),
        _ => return Ok(()),
    };
    let roomier = if cost > MAX_DOT_COST { "json" } else { "dot or --format json" };
    let puzzle = words::rules(rules);
    Err(format!("too big to draw ({puzzle}): the limit is {limit}; --format {roomier} can hold it"))
}
