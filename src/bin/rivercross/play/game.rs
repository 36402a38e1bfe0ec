//! The library's game, with what a player is told of it: the time taken, and any help.

use derive_more::{Deref, DerefMut};
use rivercross::puzzle::{Game, Place, Puzzle, Shortest};
use rivercross::{QueryError, Status};

use crate::problem::{Crossing, Length, Problem, Threat};

#[derive(Deref, DerefMut)]
pub struct GameInPlay<'a> {
    pub problem: &'a Problem,
    #[deref]
    #[deref_mut]
    game: Game<Problem, &'a Problem>,
    /// The length of a shortest solution from the start.
    pub fewest: Option<Length>,
    /// The index of the solver's first step, which may have been undone.
    pub(super) first_helped: Option<usize>,
}

impl<'a> GameInPlay<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self, QueryError> {
        let (game, fewest) = (Game::new(problem, problem.from.clone())?, problem.fewest().ok());
        Ok(Self { problem, game, fewest, first_helped: None })
    }

    pub fn boats(&self, place: Place) -> u32 {
        self.problem.boats(self.state(), place)
    }

    /// Why the game is lost, if it is.
    pub fn loss(&self) -> Option<Threat> {
        let Status::Lost(foul) = self.status() else { return None };
        match self.game.history() {
            [] => self.problem.threat_in(self.state()),
            [only] => self.problem.threat(self.game.start(), &only.crossing, foul),
            [.., before, last] => self.problem.threat(&before.state, &last.crossing, foul),
        }
    }

    /// The length of a shortest solution from here.
    pub fn left(&self) -> Option<Length> {
        self.problem.length_from(self.state()).ok()
    }

    pub fn made(&self) -> usize {
        self.history().len()
    }

    pub fn last(&self) -> Option<&Crossing> {
        self.history().last().map(|step| &step.crossing)
    }

    /// The length of the crossings that stand.
    pub fn so_far(&self) -> Length {
        self.problem.length_of(self.history().iter().map(|step| &step.crossing))
    }

    /// Whether the solver made any crossing that stands.
    pub fn is_helped(&self) -> bool {
        self.first_helped.is_some_and(|first| first < self.made())
    }

    /// Why there is no best crossing.
    pub fn stuck(&self) -> &'static str {
        match self.status() {
            Status::Playing => "There is no solution from here.",
            _ if self.made() == 0 => "The game is over before its first crossing.",
            Status::Won => "The game is won. Undo or restart to play on.",
            Status::Lost(_) => "The game is lost. Undo or restart to play on.",
        }
    }

    /// Why [`Self::play`] would not make this crossing, in a sentence.
    pub fn check(&self, crossing: &Crossing) -> Result<(), String> {
        let (problem, state) = (self.problem, self.state());
        match problem.land(state, crossing) {
            _ if self.status() != Status::Playing => Err(self.stuck().to_owned()),
            Err(foul) => Err(format!("Not possible: {}.", problem.foul(state, crossing, foul))),
            Ok(_) => Ok(()),
        }
    }

    /// Makes a crossing, even one that loses.
    pub fn play(&mut self, crossing: Crossing) -> Result<(), String> {
        self.check(&crossing)?;
        self.first_helped = self.first_helped.filter(|_| self.is_helped());
        self.game.play(crossing).map(drop).map_err(|error| error.to_string())
    }

    /// Says whether there was a crossing to make.
    pub fn play_best(&mut self) -> bool {
        let is_made = self.hint().is_some_and(|best| self.play(best.crossing).is_ok());
        if is_made {
            self.first_helped.get_or_insert(self.game.history().len() - 1);
        }
        is_made
    }

    pub fn restart(&mut self) {
        self.game.restart();
        self.first_helped = None;
    }

    /// A new game with the shortest solution of this number, from 1, ready to be redone,
    /// and whether it is the last.
    pub fn tour(&self, number: usize) -> Option<(Self, bool)> {
        let mut solutions = Shortest::new(self.problem, self.problem.from.clone()).ok()?;
        for _ in 1..number {
            solutions.next_solution()?;
        }
        let mut tour = Self::new(self.problem).ok()?;
        for step in solutions.next_solution()? {
            tour.play(step.crossing.clone()).ok()?;
        }
        while tour.undo().is_some() {}
        Some((tour, solutions.next_solution().is_none()))
    }
}
