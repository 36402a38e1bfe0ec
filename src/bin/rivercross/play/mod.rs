//! Playing any puzzle: on the full screen, or by lines.

mod app;
mod commentary;
mod controls;
mod figures;
mod fit;
mod game;
mod lines;
mod scene;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
pub mod transcript;

use std::io::{self, IsTerminal, Write};

use app::App;
pub use game::GameInPlay;
use rivercross::Status;

use crate::failure::{Exit, Failure, Outcome};
use crate::problem::Problem;

/// Whether output goes to a terminal that can be drawn on.
pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn on_screen(game: GameInPlay<'_>, is_animated: bool, out: &mut dyn Write) -> Outcome {
    check_cast(&game, "`cat | rivercross play ...` plays by lines")?;
    if game.status() == Status::Won {
        // On the game's own screen, the advice would be gone before it could be followed.
        return Exit::Answered.after(writeln!(out, "{}", commentary::opening(&game)));
    }
    terminal::run(App::playing(game, is_animated))?;
    Ok(Exit::Answered)
}

pub fn by_lines(mut game: GameInPlay<'_>, out: &mut dyn Write) -> Outcome {
    let written = lines::run(&mut game, out);
    Exit::answered_if(game.status() == Status::Won).after(written)
}

/// Plays the first shortest solution in the game's scene.
pub fn watch(problem: &Problem) -> Result<(), Failure> {
    const ADVICE: &str = "leave out --animate";
    let game = GameInPlay::new(problem)?;
    check_cast(&game, ADVICE)?;
    if let Some(excess) = commentary::excess(&game, game.fewest) {
        return Err(format!("too long to animate: {excess}; {ADVICE}").into());
    }
    Ok(terminal::run(App::watching(game))?)
}

fn check_cast(game: &GameInPlay<'_>, advice: &str) -> Result<(), String> {
    let (description, most) = (&game.problem.description, controls::MOST_KINDS);
    if description.roles.len() <= most {
        return Ok(());
    }
    let limit = format!("{most} kinds of people, or {} pairs", most / 2);
    Err(description.too_big("show on the screen", limit, advice))
}
