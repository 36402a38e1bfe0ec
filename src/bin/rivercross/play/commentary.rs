//! What both front ends say about a game.

use rivercross::Status;
use rivercross::puzzle::{Place, Puzzle};

use super::game::GameInPlay;
use crate::description::{Description, place};
use crate::problem::written::for_shell;
use crate::problem::{Crossing, Length};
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

/// The goal, the laws, and what the tags stand for.
pub fn rules(game: &GameInPlay<'_>) -> Vec<String> {
    let description = &game.problem.description;
    let tags = description.key(", ", |tag, name| format!("{tag} is {name}"));
    let mut rules = vec![goal(game) + "."];
    rules.extend_from_slice(&description.laws);
    rules.push("The boat never crosses empty, and those in it count where it lands.".to_owned());
    rules.extend((!tags.is_empty()).then(|| tags + "."));
    rules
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
        Some(least) => (time < game.so_far().time).then(|| format!("time {least}")),
        None => (crossings < game.so_far().crossings).then(|| crossings.to_string()),
    });
    let feat = if game.is_helped() { "Solved with the solver's help" } else { "You won" };
    let verdict = match better {
        Some(better) => format!(". It can be done in {better}."),
        None if game.is_helped() => ".".to_owned(),
        None if game.problem.description.is_timed => ", the least time possible!".to_owned(),
        None => ", the fewest possible!".to_owned(),
    };
    format!("{feat} in {}{verdict}", game.so_far())
}

/// Whoever starts at the goal most likely meant to cross the other way.
fn nothing_to_play(game: &GameInPlay<'_>) -> String {
    let problem = game.problem;
    let is_across = problem.boats(&problem.from, Place::Right) > 0;
    let advice = match is_across.then(|| problem.written(&problem.all_on_left())) {
        Some(state) => format!("To cross to the left bank, use --to {}", for_shell(&state)),
        None => "Choose another with --from or --to.".to_owned(),
    };
    format!("The start is the goal, so there is nothing to play. {advice}")
}

/// Who has boarded, what they weigh and take, and what to do next.
pub fn manifest(game: &GameInPlay<'_>, boarding: &Crossing) -> String {
    let (problem, description) = (game.problem, &*game.problem.description);
    let Description { roles, seats, island, is_timed, .. } = description;
    let mut text = format!("Aboard: {}", problem.aboard(boarding));
    if roles.iter().any(|role| role.size != 1) {
        text += &format!(", in {} of {seats} seats", description.size(boarding.load()));
    }
    if *is_timed {
        text += &format!(", taking time {}", problem.time(boarding));
    }
    match (boarding.load().any(|(kind, _)| roles[kind].rows), island) {
        (false, _) => text + ". Someone who can row must board too.",
        (true, None) => text + ". Press enter to cross.",
        (true, _) => format!("{text}. Press enter to cross to {}.", place(boarding.to)),
    }
}

pub fn hint(game: &GameInPlay<'_>) -> String {
    match (game.hint(), game.left()) {
        (Some(best), Some(Length { crossings, time })) => {
            let time = time.map(|time| format!(", taking time {time}")).unwrap_or_default();
            let (best, left) = (game.problem.told(&best.crossing), counted(crossings, "crossing"));
            format!("Take {best}. {left} to go{time}.")
        }
        _ => game.stuck().to_owned(),
    }
}

/// Why the solver cannot finish the game, if it cannot.
pub fn unsolved(game: &GameInPlay<'_>) -> Option<String> {
    if game.hint().is_none() {
        return Some(game.stuck().to_owned());
    }
    excess(game, game.left())
        .map(|excess| format!("Too long to solve here: {excess}. Hints still work."))
}

/// How a route passes the limit on what a game may keep, if it does.
pub fn excess(game: &GameInPlay<'_>, route: Option<Length>) -> Option<String> {
    let most = MOST_KEPT / game.problem.description.roles.len().max(1);
    let route = route.filter(|route| route.crossings as usize > most)?;
    Some(format!("it takes {route}, and the limit for this puzzle is {most}"))
}
