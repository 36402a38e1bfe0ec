//! `rivercross graph`.

use std::io::Write;

use clap::ValueEnum;

use crate::failure::{Exit, Outcome};
use crate::problem::{Choice, PuzzleArgs};
use crate::show::graph::{Graph, dot, json, lattice, layers};

const MAX_LATTICE_PEOPLE: u32 = 20;
const MAX_LATTICE_BOATS: u32 = 4;
/// Limits on safe states × loads, which is at least twice the edges.
const MAX_LATTICE_COST: u64 = 20_000;
pub const MAX_DOT_COST: u64 = 2_000_000;
const BY_DOT: &str = "--format dot or --format json can hold it";

const EXAMPLES: &str = "\
Examples:
  rivercross graph | dot -Tpdf > graph.pdf
  rivercross graph -m 4 -c 4 --format svg > unsolvable.svg
  rivercross graph wolf-goat-cabbage --no-solution --format svg > worksheet.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How to write the graph
    #[arg(long, value_enum, default_value_t = Format::Dot)]
    format: Format,
    /// Leave out the routes, the distances and what can be reached
    #[arg(long)]
    no_solution: bool,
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
    let choice = args.puzzle.choice()?;
    check_limit(&choice, args.format)?;
    let problem = choice.solve()?;
    let graph = Graph::new(&problem, args.no_solution)?;
    match (args.format, problem.missionaries()) {
        (Format::Dot, _) => dot::write(out, &graph)?,
        (Format::Json, _) => json::write(out, &graph)?,
        (Format::Svg, Some(table)) => lattice::draw(&graph, table.rules()).write(out, &graph)?,
        (Format::Svg, None) => {
            let refuse = |limit: String| problem.description.too_big("draw", limit, BY_DOT);
            layers::draw(&graph).map_err(refuse)?.write(out, &graph)?;
        }
    }
    Ok(Exit::Answered)
}

fn check_limit(choice: &Choice, format: Format) -> Result<(), String> {
    let cost = choice.cost()?;
    let limit = match (format, choice.missionaries()) {
        (Format::Json, _) => return Ok(()),
        (Format::Svg, Some(rules))
            if rules.missionaries().max(rules.cannibals()) > MAX_LATTICE_PEOPLE =>
        {
            format!("{MAX_LATTICE_PEOPLE} people of each kind")
        }
        (Format::Svg, Some(rules)) if rules.boats() > MAX_LATTICE_BOATS => {
            format!("{MAX_LATTICE_BOATS} boats")
        }
        (Format::Svg, Some(_)) if cost > MAX_LATTICE_COST => {
            format!("{MAX_LATTICE_COST} for safe states times loads")
        }
        _ if cost > MAX_DOT_COST => format!("{MAX_DOT_COST} for safe states times loads"),
        _ => return Ok(()),
    };
    let way_out = if cost > MAX_DOT_COST { "--format json can hold it" } else { BY_DOT };
    Err(choice.description.too_big("draw", limit, way_out))
}

/// Names the command that draws an unsolvable puzzle, having seen that it works.
pub fn point_to_picture(out: &mut dyn Write, puzzle: &PuzzleArgs) -> std::io::Result<()> {
    // A pipe cannot be read twice.
    let is_pipe = puzzle.terms.puzzle.as_ref().is_some_and(|path| path.exists() && !path.is_file());
    let args = Args { format: Format::Svg, no_solution: false, puzzle: puzzle.clone() };
    if is_pipe || run(&args, &mut std::io::sink()).is_err() {
        return Ok(());
    }
    writeln!(out, "To see why: rivercross graph{} --format svg > why.svg", puzzle.written())
}
