//! `rivercross puzzles`.

use std::io::Write;

use rivercross::cast::BUILT_IN;

use crate::failure::{Exit, Outcome};
use crate::problem::{PuzzleArgs, built_in};
use crate::show::style::{HEADING, Paint};

const EXAMPLES: &str = "\
Examples:
  rivercross puzzles
  rivercross puzzles wolf-goat-cabbage > mine.toml
  rivercross solve mine.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print this one as a file to copy and edit
    #[arg(value_name = "NAME")]
    name: Option<String>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    if let Some(name) = &args.name {
        out.write_all(built_in::find(name)?.file.as_bytes())?;
        return Ok(Exit::Answered);
    }
    let names = BUILT_IN.iter().map(|puzzle| puzzle.name.len()).max().unwrap_or(0);
    let titles = BUILT_IN.iter().map(|puzzle| puzzle.table.cast().title().len()).max().unwrap_or(0);
    for puzzle in BUILT_IN {
        let fewest = PuzzleArgs::built_in(puzzle.name).choice()?.solve()?.fewest();
        let fewest = fewest.map_or("no solution".to_owned(), |length| length.to_string());
        let (name, title) = (Paint(HEADING, puzzle.name), puzzle.table.cast().title());
        writeln!(out, "{name:names$}  {title:titles$}  {fewest}")?;
    }
    writeln!(out, "\nName one after a command, or a file of your own: `rivercross play wolf`.")?;
    writeln!(out, "`rivercross puzzles NAME` prints one as a file to copy and edit.")?;
    Ok(Exit::Answered)
}
