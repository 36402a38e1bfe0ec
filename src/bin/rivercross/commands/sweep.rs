//! `rivercross sweep`.

use std::io::Write;

use clap::ValueEnum;

use crate::answer::count::Count;
use crate::answer::grid::Grids;
use crate::failure::{Exit, Outcome};
use crate::problem::flags::Terms;
use crate::problem::ranges::Ranges;
use crate::progress::Progress;
use crate::show::json;

/// The most that the puzzles' counting costs may add up to.
const MAX_COST: u64 = 5_000_000_000;

const EXAMPLES: &str = "\
Examples:
  rivercross sweep --pairs 1..8 -s 2..5
  rivercross sweep --puzzle actors --pairs 2..10 -s 2..4
  rivercross sweep -m 1..10 -c 1..10 --format csv > key.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// How to write the answers
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    ranges: Ranges,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let source = args.terms.source()?;
    let choices =
        || Ok::<_, String>(args.ranges.counts()?.map(|counts| args.terms.choice(&source, counts)));
    // Every puzzle is checked before any is solved.
    let (mut costs, mut total): (Vec<u64>, u64) = (Vec::new(), 0);
    for choice in choices()? {
        costs.push(choice?.counting_cost()?);
        total += costs[costs.len() - 1];
        if total > MAX_COST {
            let limit =
                format!("{MAX_COST} for the sum of safe states times loads, plus 100 a person");
            Err(format!("too much for one sweep: the limit is {limit}; narrow the ranges"))?;
        }
    }

    let (mut grids, mut progress, mut done) = (Grids::default(), Progress::new("Sweeping"), 0);
    let is_pairs = args.ranges.pairs.is_some();
    for (index, (choice, cost)) in choices()?.zip(costs).enumerate() {
        let mut show =
            |share: f32| progress.show((done as f32 + share * cost as f32) / total as f32);
        let problem = choice?.solve_with(&mut |share| show(share / 2.0))?;
        let count = Count(&problem, problem.tally(&mut |share| show((1.0 + share) / 2.0)));
        show(1.0);
        match args.format {
            Format::Text => grids.add(&problem, &count.1.solutions.to_string(), is_pairs),
            Format::Csv => progress.aside(|| count.write_row(out, index == 0))?,
            Format::Json => progress.aside(|| {
                out.write_all(if index == 0 { b"[" } else { b"," })?;
                json::write_inline(out, &count.json())?;
                out.flush()
            })?,
        }
        done += cost;
    }
    drop(progress);
    match args.format {
        Format::Text => grids.write(out)?,
        Format::Csv => {}
        Format::Json => writeln!(out, "]")?,
    }
    Ok(Exit::Answered)
}
