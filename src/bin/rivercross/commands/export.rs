//! `rivercross export`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ValueEnum};

use crate::export::{file, header, ladder, page};
use crate::failure::{Exit, Outcome};
use crate::problem::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  rivercross export -o play.html
  rivercross export --puzzle mine.toml --no-hints -o homework.html
  rivercross export --puzzle levels/ -o game.html
  rivercross export --format c --puzzle family --prefix family -o family.h";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("puzzle", repeatable))]
pub struct Args {
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Html)]
    format: Format,
    /// Write to this file, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Leave every distance and best move out of the page
    #[arg(long)]
    no_hints: bool,
    /// Start every name in the header with this [default: rivercross]
    #[arg(long, value_name = "NAME")]
    prefix: Option<header::Prefix>,
    // Takes every `--puzzle`, and so leaves none for the flags below.
    #[arg(id = "puzzle", from_global)]
    puzzles: Vec<PathBuf>,
    #[command(flatten)]
    others: PuzzleArgs,
}

fn repeatable(puzzle: Arg) -> Arg {
    let help = "A built-in puzzle, a file or a folder of files. Give several for a page of levels";
    puzzle.action(ArgAction::Append).num_args(1..).value_name("NAME|FILE|FOLDER").help(help)
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The game as one page. With no puzzle flag, it holds a ladder of levels
    Html,
    /// The table as one header for C99 or C++
    C,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let levels = ladder::levels(&args.puzzles, &args.others)?;
    let prefix = args.prefix.as_ref();
    let text = match args.format {
        Format::C if args.no_hints => Err("--no-hints applies only to --format html")?,
        Format::C if args.puzzles.is_empty() => header::c(&args.others, prefix)?,
        Format::C if levels.len() == 1 => header::c(&levels[0], prefix)?,
        Format::C => Err(format!("a header holds one puzzle, and {} were given", levels.len()))?,
        Format::Html if prefix.is_some() => Err("--prefix applies only to --format c")?,
        Format::Html => page::html(&levels, !args.no_hints)?,
    };
    file::write(args.output.as_deref().unwrap_or("-".as_ref()), &text, out)?;
    Ok(Exit::Answered)
}
