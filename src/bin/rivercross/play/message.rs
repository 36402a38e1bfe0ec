//! The line under the scene.

use super::app::{App, Mode};
use super::commentary::{self, told};
use crate::puzzle::{About, Length, roles};
use crate::show::phrases::{length, place};

impl App<'_> {
    pub fn message(&self) -> String {
        let (game, made) = (&*self.game, self.game.made());
        let last = game.last().map(|trip| told(self.about, &trip));
        // Solutions that take the least time can differ in their crossings.
        let total = game.fewest().filter(|fewest| fewest.time.is_none());
        let total = total.map(|fewest| format!(" of {}", fewest.crossings)).unwrap_or_default();
        match (&self.note, &self.mode, last) {
            (Some(note), ..) => note.clone(),
            (_, Mode::Touring { number, .. }, None) => match game.fewest() {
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
            _ if !self.boarding.load.is_empty() => self.manifest(),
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
        let (About { roles, seats, island, is_timed, .. }, load) =
            (self.about, &self.boarding.load);
        let aboard = || load.iter().map(|&(kind, _)| &roles[kind]);
        let mut text = format!("Aboard: {}", roles::people(roles, load.iter().copied()));
        if roles.iter().any(|role| role.size != 1) {
            text += &format!(", in {} of {seats} seats", self.about.size(load.iter().copied()));
        }
        if *is_timed {
            let time = aboard().map(|role| role.time.unwrap_or(1)).max().unwrap_or(1);
            text += &format!(", taking time {time}");
        }
        match (aboard().any(|role| role.rows), island) {
            (false, _) => text + ". Someone who can row must board too.",
            (true, None) => text + ". Press enter to cross.",
            (true, _) => format!("{text}. Press enter to cross to {}.", place(self.boarding.to)),
        }
    }
}
