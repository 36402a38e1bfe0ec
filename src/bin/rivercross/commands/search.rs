//! `rivercross search`.

use std::io::Write;

use super::graph::MAX_DOT_COST;
use crate::failure::{Exit, Outcome};
use crate::problem::PuzzleArgs;
use crate::search::space::Space;
use crate::search::{Algorithm, Search, json, text, tree};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  rivercross search -a astar --heuristic 'm + c' --trace")]
pub struct Args {
    /// The algorithms to compare
    #[arg(short, long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(default_value = "bfs,dfs,ids,ucs,greedy,astar")]
    algorithm: Vec<Algorithm>,
    /// Arithmetic over the left bank, for greedy and astar and to be judged: people, boat, seats,
    /// m, c, a kind's name, + - * /, min, max, abs, ceil, floor [default: an admissible one]
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    heuristic: Option<String>,
    /// Show each expansion, the fate of each crossing, and the frontier
    #[arg(long)]
    trace: bool,
    /// How to write the answer; svg draws one algorithm's tree
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    if args.format == Format::Svg && (args.algorithm.len() > 1 || args.trace) {
        return Err("--format svg draws one tree: give one, as in -a bfs, and no --trace".into());
    }
    let choice = args.puzzle.choice()?;
    if choice.cost()? > MAX_DOT_COST {
        let limit = format!("{MAX_DOT_COST} for safe states times loads");
        return Err(choice.description.too_big("search", limit, "use fewer people").into());
    }
    let problem = &choice.solve()?;
    let space = &Space::new(problem, args.heuristic.as_deref())?;
    let all = Vec::from_iter(args.algorithm.iter().map(|&one| Search::new(one, space).finished()));
    Exit::answered_if(problem.fewest().is_ok()).after(match args.format {
        Format::Text => text::write(out, space, &all, args.trace),
        Format::Json => json::write(out, space, &all, args.trace),
        Format::Svg => tree::write(out, &all[0], &tree::grow(&all[0])?),
    })
}
