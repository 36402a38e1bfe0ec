//! `rivercross check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use crate::check::batch;
use crate::check::files::{self, Glob};
use crate::check::report::{Format, Label, Layout, Report};
use crate::failure::{Outcome, tell};
use crate::grade::{Grade, Options, grade};
use crate::problem::PuzzleArgs;
use crate::problem::flags::Source;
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
    #[command(flatten)]
    options: Options,
    /// How to write the grades
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let Args { puzzle, options, format, .. } = args;
    let source = puzzle.terms.source()?;
    options.check(&source)?;
    match &args.batch {
        Some(path) => batch::run(path, puzzle, options, Report::new(out, *format, Layout::Records)),
        None => grade_files(args, &source, out),
    }
}

fn grade_files(args: &Args, source: &Source, out: &mut dyn Write) -> Outcome {
    let has_folder = args.files.iter().any(|path| path.is_dir());
    let has_stdin = args.files.iter().any(|path| path.as_os_str() == "-");
    if has_stdin && !has_folder && !args.only.is_empty() {
        return Err("--only looks through folders; name one".into());
    }
    let puzzle = args.puzzle.terms.choice(source, args.puzzle.counts)?.solve()?;
    if has_stdin && io::stdin().is_terminal() {
        tell("Type or paste a solution, then end the input (Ctrl-D).");
    }
    let sources = files::sources(&args.files, &args.only);
    let layout = match args.files.len() == 1 && !has_folder {
        true => Layout::OneFile,
        false => Layout::Files,
    };
    let mut report = Report::new(out, args.format, layout);
    sources.iter().for_each(|source| report.make_room_for(&source.name()));
    let mut progress = Progress::new("Grading");
    let total = sources.len() as f32;
    for (source, done) in sources.into_iter().zip(1..) {
        let label = Label { id: None, file: Some(source.name()) };
        let graded = source.text().map(|text| grade(&text, &puzzle, &args.options));
        report.add(label, &graded.unwrap_or_else(Grade::refused), Some(&puzzle), &progress);
        progress.show(done as f32 / total);
    }
    drop(progress);
    report.finish()
}
