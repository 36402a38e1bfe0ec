//! The line under the scene.

use rivercross::puzzle::Puzzle;

use super::app::{App, Mode};
use super::commentary;
use crate::description::{Description, place};
use crate::problem::Length;
use crate::show::phrases::length;

impl App<'_> {
    pub fn message(&self) -> String {
        let (game, made) = (&self.game, self.game.made());
        let last = game.last().map(|crossing| game.problem.told(crossing));
        // Solutions that take the least time can differ in their crossings.
        let total = game.fewest.filter(|fewest| fewest.time.is_none());
        let total = total.map(|fewest| format!(" of {}", fewest.crossings)).unwrap_or_default();
        match (&self.note, &self.mode, last) {
            (Some(note), ..) => note.clone(),
            (_, Mode::Touring { number, .. }, None) => match game.fewest {
                Some(Length { time: Some(time), .. }) => {
                    format!("Shortest solution {number}, in time {time}.")
                }
                fewest => {
                    let length = fewest.map(length).unwrap_or_default();
                    format!("Shortest solution {number}, in {length}.")
                }
            },
            (_, Mode::Touring { number, .. }, Some(last)) => {
                format!("Shortest solution {number}, crossing {made}{total}: {last}.")
            }
            (_, Mode::Watching(_), Some(last)) if self.voyage.is_some() => {
                format!("Crossing {made}{total}: {last}.")
            }
            (_, Mode::Watching(_), _) => format!("Solved in {}.", commentary::so_far(game)),
            _ if self.boarding.heads() > 0 => self.manifest(),
            (_, Mode::Playing, None) => commentary::obstacle(game).unwrap_or_else(|| {
                format!("{}. Press ? for the rules and the keys.", commentary::goal(game))
            }),
            (_, Mode::Playing, Some(last)) => commentary::ending(game)
                .filter(|_| self.voyage.is_none())
                .unwrap_or_else(|| format!("Crossing {made}: {last}.")),
        }
    }

    /// Who has boarded, what they weigh and take, and what to do next.
    fn manifest(&self) -> String {
        let Description { roles, seats, island, is_timed, .. } = self.description;
        let (problem, boarding) = (self.game.problem, &self.boarding);
        let mut text = format!("Aboard: {}", problem.aboard(boarding));
        if roles.iter().any(|role| role.size != 1) {
            text += &format!(", in {} of {seats} seats", self.description.size(boarding.load()));
        }
        if *is_timed {
            text += &format!(", taking time {}", problem.time(boarding));
        }
        match (boarding.load().any(|(kind, _)| roles[kind].rows), island) {
            (false, _) => text + ". Someone who can row must board too.",
            (true, None) => text + ". Press enter to cross.",
            (true, _) => format!("{text}. Press enter to cross to {}.", place(self.boarding.to)),
        }
    }
}
