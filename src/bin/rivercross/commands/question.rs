//! `rivercross hint` and `rivercross count`, which answer one puzzle as text or JSON.

use std::io::Write;

use crate::answer::count::Count;
use crate::answer::hint::Hint;
use crate::failure::{Exit, Outcome};
use crate::problem::PuzzleArgs;
use crate::progress::Progress;
use crate::show::json;

pub const HINT_EXAMPLE: &str = "Example:\n  rivercross hint --from 1,1,right";
pub const COUNT_EXAMPLE: &str = "Example:\n  rivercross count -m 40 -c 30";

#[derive(clap::Args)]
pub struct Args {
    /// How to write the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn hint(args: &Args, out: &mut dyn Write) -> Outcome {
    let choice = args.puzzle.choice()?;
    let hint = Hint { is_vast: choice.cost().is_err(), problem: &choice.solve()? };
    Exit::answered_if(hint.problem.fewest().is_ok()).after(match args.format {
        Format::Json => hint.write_json(out),
        Format::Text => hint.write_text(out),
    })
}

pub fn count(args: &Args, out: &mut dyn Write) -> Outcome {
    let choice = args.puzzle.choice()?;
    choice.counting_cost()?;
    let (problem, mut progress) = (choice.solve()?, Progress::new("Counting"));
    let count = Count(&problem, problem.tally(&mut |share| progress.show(share)));
    drop(progress);
    Exit::answered_if(problem.fewest().is_ok()).after(match args.format {
        Format::Json => json::write(out, &count.json()),
        Format::Text => count.write_text(out),
    })
}
