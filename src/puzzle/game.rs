//! A game in progress: its history and how it stands. No I/O and no clock.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use super::{Foul, Puzzle, Step, StepOf, end_of};
use crate::error::QueryError;

/// One play of any puzzle, with undo and redo. `T` is the puzzle or a reference to it.
#[derive(Debug)]
pub struct Game<P: Puzzle, T = P> {
    puzzle: T,
    start: P::State,
    /// The steps made, then the ones undone.
    steps: Vec<StepOf<P>>,
    made: usize,
}

impl<P: Puzzle, T: Clone> Clone for Game<P, T> {
    fn clone(&self) -> Self {
        let Self { puzzle, start, steps, made } = self;
        Self { puzzle: puzzle.clone(), start: start.clone(), steps: steps.clone(), made: *made }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Neither won nor lost, though the goal may be out of reach.
    Playing,
    /// The goal is reached.
    Won,
    /// Someone was left in danger, and this says where.
    Lost(Foul),
}

/// Why a crossing was not made. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayError {
    /// The crossing cannot be made.
    Impossible(Foul),
    /// The game is already won or lost.
    GameOver,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(foul) => foul.fmt(f),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl core::error::Error for PlayError {}

impl<P: Puzzle, T: Borrow<P>> Game<P, T> {
    /// A game from `start`. It need not be winnable; an unsafe start is lost at once.
    ///
    /// # Errors
    ///
    /// [`QueryError::NoSuchState`].
    pub fn new(puzzle: T, start: P::State) -> Result<Self, QueryError> {
        if puzzle.borrow().danger(&start) == Some(Foul::NoSuchState) {
            return Err(QueryError::NoSuchState);
        }
        Ok(Self { puzzle, start, steps: Vec::new(), made: 0 })
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &P {
        self.puzzle.borrow()
    }

    /// Where the game began.
    pub fn start(&self) -> &P::State {
        &self.start
    }

    /// Where it stands now. After a losing crossing, this shows the loss.
    pub fn state(&self) -> &P::State {
        end_of(&self.start, self.history())
    }

    /// The steps that led here.
    pub fn history(&self) -> &[StepOf<P>] {
        &self.steps[..self.made]
    }

    /// Whether the game is won, lost or open.
    pub fn status(&self) -> Status {
        let puzzle = self.puzzle();
        let foul = match self.history().split_last() {
            Some((last, earlier)) => {
                puzzle.apply(end_of(&self.start, earlier), &last.crossing).err()
            }
            None => puzzle.danger(&self.start),
        };
        match foul {
            Some(foul) => Status::Lost(foul),
            None if puzzle.is_goal(self.state()) => Status::Won,
            None => Status::Playing,
        }
    }

    /// The best step from here, if the game is open and can be won.
    pub fn hint(&self) -> Option<StepOf<P>> {
        self.puzzle().route(self.state()).next().filter(|_| self.status() == Status::Playing)
    }

    /// Makes a crossing, even one that loses, and forgets what could be redone.
    ///
    /// # Errors
    ///
    /// The crossing is impossible, or the game is over.
    pub fn play(&mut self, crossing: P::Crossing) -> Result<Status, PlayError> {
        if self.status() != Status::Playing {
            return Err(PlayError::GameOver);
        }
        let state = self.puzzle().land(self.state(), &crossing).map_err(PlayError::Impossible)?;
        self.steps.truncate(self.made);
        self.steps.push(Step::new(crossing, state));
        self.made += 1;
        Ok(self.status())
    }

    /// Takes back the last step, out of a win or a loss too, and returns it.
    pub fn undo(&mut self) -> Option<StepOf<P>> {
        let step = self.history().last()?.clone();
        self.made -= 1;
        Some(step)
    }

    /// Makes the last step undone again, and returns it.
    pub fn redo(&mut self) -> Option<StepOf<P>> {
        let step = self.steps.get(self.made)?.clone();
        self.made += 1;
        Some(step)
    }

    /// Goes back to the start and forgets every step.
    pub fn restart(&mut self) {
        self.steps.clear();
        self.made = 0;
    }
}
