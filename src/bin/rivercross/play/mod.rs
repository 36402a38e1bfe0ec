//! `rivercross play`: two front ends to the library's `Game`.

mod app;
mod commentary;
mod controls;
mod line;
mod scene;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};

use rivercross::{State, Status, Table};

use crate::failure::{Exit, Failure, Outcome};
use crate::puzzle::PuzzleArgs;
use app::App;

type Game<'a> = rivercross::Game<&'a Table>;

const EXAMPLES: &str = "\
On a terminal it is a full-screen game, with its keys on screen. Otherwise it reads a
command a line: a load (MC, 2C, 1m 1c, MC ->), undo, redo, hint, solve, restart or quit.

Examples:
  rivercross play -m 5 -c 5 -s 3
  printf 'CC\\nC\\nhint\\nsolve\\n' | rivercross play";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Land the boat at once instead of showing it cross
    #[arg(long)]
    no_animation: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let puzzle = args.puzzle.puzzle()?;
    let table = puzzle.table()?;
    let mut game = Game::new(&table, puzzle.from)?;
    if io::stdin().is_terminal() && has_screen() {
        terminal::run(App::playing(game, !args.no_animation))?;
        return Ok(Exit::Answered);
    }
    let written = line::run(&mut game, &mut io::stdin().lock(), out);
    Exit::answered_if(game.status() == Status::Won).after(written)
}

/// Whether output goes to a terminal that can be drawn on.
pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays the first shortest solution in the game's scene.
pub fn watch(table: &Table, from: State) -> Result<(), Failure> {
    Ok(terminal::run(App::watching(Game::new(table, from)?))?)
}
