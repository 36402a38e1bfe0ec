//! What both front ends say about a game.

use rivercross::{Crossing, Goal, PlayError, Status};

use super::Game;
use crate::show::words::{self, counted};

pub fn opening(game: &Game<'_>) -> String {
    let goal = match game.table().goal() {
        Goal::State(goal) => {
            format!("Reach {} (what is on the left bank)", game.rules().display_state(goal))
        }
        _ => "Get everyone to the right bank".to_owned(),
    };
    match (ending(game), game.table().distance(game.start())) {
        (Some(ending), _) => ending,
        (None, Ok(_)) => format!("{goal}, and never leave missionaries outnumbered."),
        (None, Err(_)) => "This puzzle has no solution, but you can still explore it.".to_owned(),
    }
}

/// How the game was won or lost, once it is.
pub fn ending(game: &Game<'_>) -> Option<String> {
    let (rules, history) = (game.rules(), game.history());
    match (game.status(), history.split_last()) {
        (Status::Playing, _) => None,
        (Status::Won, _) => {
            let made = counted(history.len(), "crossing");
            Some(match game.table().distance(game.start()) {
                Ok(fewest) if (fewest as usize) < history.len() => {
                    format!("You won in {made}. It can be done in {fewest}.")
                }
                _ => format!("You won in {made}, the fewest possible!"),
            })
        }
        (Status::Lost(_), None) => Some(format!(
            "No solution: lost at the start, as {}.",
            words::danger(rules, game.start())
        )),
        (Status::Lost(foul), Some((last, earlier))) => {
            let before = earlier.last().map_or(game.start(), |step| step.state);
            Some(format!("You lost: {}.", words::foul(rules, before, last.crossing, foul)))
        }
    }
}

pub fn hint(game: &Game<'_>) -> String {
    match (game.hint(), game.table().distance(game.state())) {
        (Some(step), Ok(left)) => {
            format!("Take {}. {} to go.", words::crossing(step.crossing), counted(left, "crossing"))
        }
        _ => stuck(game),
    }
}

/// Why there is no best crossing.
pub fn stuck(game: &Game<'_>) -> String {
    match game.status() {
        Status::Playing => "There is no solution from here.",
        _ if game.history().is_empty() => "The game is over before its first crossing.",
        Status::Won => "The game is won. Undo or restart to play on.",
        Status::Lost(_) => "The game is lost. Undo or restart to play on.",
    }
    .to_owned()
}

pub fn refusal(game: &Game<'_>, crossing: Crossing, error: PlayError) -> String {
    match error {
        PlayError::Impossible(foul) => {
            format!("Not possible: {}.", words::foul(game.rules(), game.state(), crossing, foul))
        }
        _ => stuck(game),
    }
}
