//! `rivercross solve`.

mod json;
mod listing;
mod prolog;
mod svg;
mod text;

use std::io::Write;

use clap::ValueEnum;

use crate::failure::{Exit, Outcome, tell};
use crate::play;
use crate::puzzle::{Family, Posed, PuzzleArgs, with_posed};
use crate::show::no_solution::Explanation;
use listing::{Listing, Which};

const DEFAULT_LIMIT: u64 = 100;

const EXAMPLES: &str = "\
Examples:
  rivercross solve --from 2,2,left
  rivercross solve -m 4 -c 4 -s 3 --loop-free --limit 0
  rivercross solve --puzzle couples --pairs 5 -s 3
  rivercross solve --boats 2 --format json
  rivercross solve --format svg > solution.svg";

#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List every shortest solution
    #[arg(long, conflicts_with = "loop_free")]
    all: bool,
    /// List every solution that repeats no state
    #[arg(long)]
    loop_free: bool,
    /// Stop --all or --loop-free after N solutions; 0 for no limit [default: 100]
    #[arg(long, value_name = "N", value_parser = limit)]
    limit: Option<u64>,
    /// Play the solution in the terminal first
    #[arg(long, conflicts_with_all = ["all", "loop_free"])]
    animate: bool,
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Prolog,
    Svg,
}

fn limit(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number, or 0 for no limit")
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let choice = args.puzzle.choice()?;
    if args.animate && args.format != Format::Text {
        return Err("--animate plays in the terminal, so needs --format text".to_owned().into());
    }
    if args.format == Format::Prolog && choice.missionaries().is_none() {
        return Err("--format prolog is for missionaries and cannibals alone".to_owned().into());
    }
    if args.format == Format::Svg {
        if args.all || args.loop_free {
            return Err("--format svg shows one solution; list them as text".to_owned().into());
        }
        svg::check_limit(&args.puzzle.puzzle()?)?;
    }
    if args.loop_free {
        choice.cost()?;
    }
    with_posed!(&choice.solve()?, posed => solve(posed, args, out))
}

fn solve<P: Family>(posed: &Posed<P>, args: &Args, out: &mut dyn Write) -> Outcome {
    let fewest = match posed.fewest() {
        Ok(fewest) => fewest,
        Err(reason) => {
            let explanation = Explanation::new(posed, reason);
            match args.format {
                Format::Text => text::write_unsolvable(out, posed, &explanation)?,
                Format::Json => json::write_unsolvable(out, posed, &explanation)?,
                Format::Prolog | Format::Svg => tell(explanation),
            }
            return Ok(Exit::Negative);
        }
    };
    let which = match (args.all, args.loop_free) {
        (true, _) => Which::Shortest,
        (_, true) => Which::LoopFree,
        _ => Which::First,
    };
    if which == Which::First && args.limit.is_some_and(|limit| limit != 1) {
        tell("note: --limit ends a list; add --all or --loop-free for more than one solution");
    }
    let limit = args.limit.unwrap_or(DEFAULT_LIMIT);
    let listing = Listing { posed, fewest, which, limit };
    if args.animate && play::has_screen() {
        let puzzle = args.puzzle.puzzle()?;
        play::watch(&puzzle.table()?, puzzle.from)?;
    }
    match args.format {
        Format::Text => text::write(out, &listing)?,
        Format::Json => json::write(out, &listing)?,
        Format::Prolog => prolog::write(out, &listing)?,
        Format::Svg => {
            let puzzle = args.puzzle.puzzle()?;
            svg::write(out, &puzzle, puzzle.table()?.route(puzzle.from)?)?;
        }
    }
    Ok(Exit::Answered)
}
