//! `rivercross play`.

use std::io::{self, IsTerminal, Write};

use crate::failure::Outcome;
use crate::play;
use crate::problem::PuzzleArgs;

const EXAMPLES: &str = "\
On a terminal it is a full-screen game; ? shows the rules and the keys. Otherwise it reads
a command a line: a load (MC, 2C, 0 2, MC ->, farmer and goat), undo, redo, hint, solve,
restart, help or quit. `check` grades what it then prints.

Examples:
  rivercross play -m 5 -c 5 -s 3
  rivercross play wolf-goat-cabbage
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
    let problem = args.puzzle.choice()?.solve()?;
    let game = play::GameInPlay::new(&problem)?;
    if io::stdin().is_terminal() && play::has_screen() {
        play::on_screen(game, !args.no_animation, out)
    } else {
        play::by_lines(game, out)
    }
}
