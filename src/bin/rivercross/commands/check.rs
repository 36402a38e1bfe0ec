//! `rivercross check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use crate::check::batch;
use crate::check::files::{self, Glob};
use crate::check::report::{Format, Label, Layout, Report};
use crate::failure::{Outcome, tell};
use crate::grade::{Assumption, Options, Order, Pattern};
use crate::problem::PuzzleArgs;
use crate::progress::Progress;

const EXAMPLES: &str = "\
It reads lists of states or of crossings in the usual notations, and gives each file a
verdict: optimal, valid, incomplete, illegal, ambiguous or unreadable.

A record of --batch has `answer` or `file`, and may have `id` and any puzzle flag by its
name: {\"id\": 7, \"puzzle\": \"actors\", \"pairs\": 5, \"seats\": 3, \"answer\": \"...\"}

Examples:
  rivercross check answer.txt
  python3 solver.py | rivercross check -m 5 -c 5 -s 3
  rivercross check class/ --only 'answer*.txt' --format csv > marks.csv
  rivercross check --batch replies.jsonl --last --format jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, or folders of them; - or none for standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Look through folders, and all below them, for files with such a name
    #[arg(long, value_name = "GLOB")]
    only: Vec<Glob>,
    /// Grade each record of a JSON Lines or CSV file; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["files", "only"])]
    batch: Option<PathBuf>,
    /// Count only the last route or claim, and leave out a <think> block
    #[arg(long)]
    last: bool,
    /// The assignment's own format, such as '({c},{m},{boat})' or 'take {load}'. {m} {c}, {far_m}
    /// {far_c} and {load_m} {load_c} match numbers; {left}, {right} and {load} match people;
    /// {boat} and {to} match a side; {_} matches anything
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Option<Pattern>,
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
    let options = Options {
        order: args.order,
        assumptions: args.assume.clone(),
        last: args.last,
        pattern: args.pattern.clone(),
    };
    options.check_apply_to(&args.puzzle.terms.source()?)?;
    match &args.batch {
        Some(path) => {
            batch::run(path, &args.puzzle, Report::new(out, args.format, Layout::Records, options))
        }
        None => grade_files(args, options, out),
    }
}

fn grade_files(args: &Args, options: Options, out: &mut dyn Write) -> Outcome {
    let has_folder = args.files.iter().any(|path| path.is_dir());
    let has_stdin = args.files.iter().any(|path| path.as_os_str() == "-");
    if has_stdin && !has_folder && !args.only.is_empty() {
        return Err("--only looks through folders; name one".into());
    }
    let puzzle = args.puzzle.choice()?.solve()?;
    if has_stdin && io::stdin().is_terminal() {
        tell("Type or paste a solution, then end the input (Ctrl-D).");
    }
    let sources = files::sources(&args.files, &args.only);
    let layout = match args.files.len() == 1 && !has_folder {
        true => Layout::OneFile,
        false => Layout::Files,
    };
    let mut report = Report::new(out, args.format, layout, options);
    sources.iter().for_each(|source| report.make_room_for(&source.name()));
    let mut progress = Progress::new("Grading");
    let total = sources.len() as f32;
    for (source, done) in sources.into_iter().zip(1..) {
        let label = Label { id: None, file: Some(source.name()) };
        report.add(label, source.text(), Some(&puzzle), &progress);
        progress.show(done as f32 / total);
    }
    drop(progress);
    report.finish()
}
