//! `rivercross check`.

mod files;
mod report;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;

use crate::failure::{Exit, Outcome, tell};
use crate::grade::mark::{Grade, Verdict};
use crate::grade::{self, Assumption, Options, Order};
use crate::input;
use crate::progress::Progress;
use crate::puzzle::PuzzleArgs;
use report::Report;

const EXAMPLES: &str = "\
It reads lists of states or of crossings in the usual notations, and gives each file a
verdict: optimal, valid, incomplete, illegal, ambiguous or unreadable.

Examples:
  rivercross check answer.txt
  python3 solver.py | rivercross check -m 5 -c 5 -s 3
  rivercross check answers/ --format csv > marks.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, or folders of them; - or none for standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Which count comes first, where a file has no labels or header
    #[arg(long, value_enum)]
    order: Option<Order>,
    /// Settle a doubt that made a verdict ambiguous
    #[arg(long, value_enum, value_name = "READING")]
    assume: Vec<Assumption>,
    /// How to write the grades
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    use Assumption::{Backwards, FarBank, StartsLeft, StartsRight};
    for (rivals, names) in [
        ([Backwards, FarBank], "backwards and far-bank"),
        ([StartsLeft, StartsRight], "starts-left and starts-right"),
    ] {
        if rivals.iter().all(|assumption| args.assume.contains(assumption)) {
            return Err(format!("--assume {names} contradict each other; give one").into());
        }
    }
    let puzzle = &args.puzzle.puzzle()?;
    let table = &puzzle.table()?;
    let names = args.puzzle.terms.names.clone().map(|names| names.0);
    let options = Options {
        names,
        order: args.order,
        assumptions: args.assume.clone(),
        ..Options::default()
    };
    if args.files.iter().any(|path| path.as_os_str() == "-") && io::stdin().is_terminal() {
        tell("Type or paste a solution, then end the input (Ctrl-D).");
    }

    let sources = files::sources(&args.files);
    let mut progress = Progress::new("Grading");
    let mut grades: Vec<(String, Grade)> = Vec::with_capacity(sources.len());
    for source in &sources {
        let grade = match source.read() {
            Ok(bytes) => grade::grade(&input::decode(&bytes), puzzle, table, &options),
            Err(doubt) => Grade::doubtful(Verdict::Unreadable, doubt),
        };
        grades.push((source.path.to_string_lossy().into_owned(), grade));
        progress.show(grades.len() as f32 / sources.len() as f32);
    }
    drop(progress);

    let exit = grades.iter().map(|(_, grade)| grade.verdict.exit()).max().unwrap_or(Exit::Answered);
    let is_one_file = matches!(&args.files[..], [path] if !path.is_dir());
    let report = Report { puzzle, table, grades };
    match args.format {
        Format::Text if is_one_file => exit.after(report.write_in_full(out)),
        Format::Text => exit.after(report.write_table(out)),
        Format::Csv => exit.after(report.write_csv(out)),
        Format::Json => exit.after(report.write_json(out)),
    }
}
