//! `rivercross export`.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;

use crate::export::{file, header, ladder, page};
use crate::failure::{Exit, Outcome};
use crate::problem::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  rivercross export -o play.html
  rivercross export --puzzle mine.toml --no-hints -o homework.html
  rivercross export --format c --puzzle family --prefix family -o family.h";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The game as one page. With no puzzle flag, it holds a ladder of levels
    Html,
    /// The table as one header for C99 or C++
    C,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let text = match args.format {
        Format::C if args.no_hints => Err("--no-hints applies only to --format html".to_owned())?,
        Format::C => header::c(&args.puzzle, &args.prefix.clone().unwrap_or_default())?,
        Format::Html if args.prefix.is_some() => {
            Err("--prefix applies only to --format c".to_owned())?
        }
        Format::Html if args.puzzle == PuzzleArgs::default() => {
            page::html(&ladder::levels(), !args.no_hints)?
        }
        Format::Html => page::html(std::slice::from_ref(&args.puzzle), !args.no_hints)?,
    };
    file::write(args.output.as_deref().unwrap_or("-".as_ref()), &text, out)?;
    Ok(Exit::Answered)
}
