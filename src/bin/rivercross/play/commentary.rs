//! What both front ends say about a game.

use rivercross::Status;
use rivercross::puzzle::{Place, Puzzle};

use super::game::{GameInPlay, Refusal};
use crate::description::Description;
use crate::problem::Length;
use crate::show::phrases::length;
use crate::words::counted;

/// The most crossings × kinds that the solver may add to a game, which keeps every step.
/// With two kinds that is a crossing for each state that a search can hold.
const MOST_KEPT: usize = 40_000_000;

/// What to do, with no full stop.
pub fn goal(game: &GameInPlay<'_>) -> String {
    let goal = game.problem.goal();
    if game.problem.description.is_timed { goal + " in the least time" } else { goal }
}

/// Why a game that is still at its start cannot be played to a win.
pub fn obstacle(game: &GameInPlay<'_>) -> Option<String> {
    const UNSOLVABLE: &str = "This puzzle has no solution, but you can still explore it.";
    ending(game).or_else(|| game.fewest.is_none().then(|| UNSOLVABLE.to_owned()))
}

/// The goal and the rules, on one line.
pub fn opening(game: &GameInPlay<'_>) -> String {
    let Description { motto, laws, .. } = &*game.problem.description;
    match (obstacle(game), motto) {
        (Some(obstacle), _) if game.status() != Status::Playing => obstacle,
        (Some(obstacle), Some(_)) => obstacle,
        (None, Some(motto)) => format!("{}, and {motto}.", goal(game)),
        (obstacle, None) => {
            [&[obstacle.unwrap_or_else(|| goal(game) + ".")], &laws[..]].concat().join(" ")
        }
    }
}

/// `11 crossings`, `5 crossings, time 17`.
pub fn so_far(game: &GameInPlay<'_>) -> String {
    let made = counted(game.made(), "crossing");
    if game.problem.description.is_timed { format!("{made}, time {}", game.elapsed) } else { made }
}

/// How the game was won or lost, once it is.
pub fn ending(game: &GameInPlay<'_>) -> Option<String> {
    Some(match (game.loss(), game.made()) {
        (Some(loss), 0) => format!("No solution: lost at the start, as {}.", loss.words),
        (Some(loss), _) => format!("You lost: {}.", loss.words),
        (None, _) if game.status() != Status::Won => return None,
        (None, 0) => nothing_to_play(game),
        (None, _) => victory(game),
    })
}

fn victory(game: &GameInPlay<'_>) -> String {
    let better = game.fewest.and_then(|Length { crossings, time }| match time {
        Some(time) => (u64::from(time) < game.elapsed).then(|| format!("time {time}")),
        None => ((crossings as usize) < game.made()).then(|| crossings.to_string()),
    });
    let feat = if game.is_helped() { "Solved with the solver's help" } else { "You won" };
    let verdict = match better {
        Some(better) => format!(". It can be done in {better}."),
        None if game.is_helped() => ".".to_owned(),
        None if game.problem.description.is_timed => ", the least time possible!".to_owned(),
        None => ", the fewest possible!".to_owned(),
    };
    format!("{feat} in {}{verdict}", so_far(game))
}

/// Whoever starts at the goal most likely meant to cross the other way.
fn nothing_to_play(game: &GameInPlay<'_>) -> String {
    let problem = game.problem;
    let is_across = problem.boats(&problem.from, Place::Right) > 0;
    let advice = match is_across.then(|| problem.written(&problem.all_on_left())) {
        Some(state) if state.contains(' ') => {
            format!("To cross to the left bank, use --to '{}'", state.replace('\'', r"'\''"))
        }
        Some(state) => format!("To cross to the left bank, use --to {state}"),
        None => "Choose another with --from or --to.".to_owned(),
    };
    format!("The start is the goal, so there is nothing to play. {advice}")
}

pub fn hint(game: &GameInPlay<'_>) -> String {
    match (game.hint(), game.left()) {
        (Some(crossing), Some(Length { crossings, time })) => {
            let time = time.map(|time| format!(", taking time {time}")).unwrap_or_default();
            let (best, left) = (game.problem.told(&crossing), counted(crossings, "crossing"));
            format!("Take {best}. {left} to go{time}.")
        }
        _ => stuck(game),
    }
}

/// Why the solver cannot finish the game, if it cannot.
pub fn unsolved(game: &GameInPlay<'_>) -> Option<String> {
    if game.hint().is_none() {
        return Some(stuck(game));
    }
    excess(game, game.left())
        .map(|excess| format!("Too long to solve here: {excess}. Hints still work."))
}

/// How a route passes the limit on what a game may keep, if it does.
pub fn excess(game: &GameInPlay<'_>, route: Option<Length>) -> Option<String> {
    let most = MOST_KEPT / game.problem.description.roles.len().max(1);
    let route = route.filter(|route| route.crossings as usize > most)?;
    Some(format!("it takes {}, and the limit for this puzzle is {most}", length(route)))
}

/// Why there is no best crossing.
fn stuck(game: &GameInPlay<'_>) -> String {
    match game.status() {
        Status::Playing => "There is no solution from here.",
        _ if game.made() == 0 => "The game is over before its first crossing.",
        Status::Won => "The game is won. Undo or restart to play on.",
        Status::Lost(_) => "The game is lost. Undo or restart to play on.",
    }
    .to_owned()
}

pub fn refusal(game: &GameInPlay<'_>, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => stuck(game),
        Refusal::Impossible(_, cause) => format!("Not possible: {cause}."),
    }
}
