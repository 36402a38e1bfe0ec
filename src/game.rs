//! A game in progress: its history and how it stands. No I/O and no clock.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use crate::error::QueryError;
use crate::model::{Crossing, Foul, Rules, State, Step};
use crate::table::Table;

/// One play of a puzzle, with undo and redo. `T` is a [`Table`] or a reference to one.
///
/// ```
/// use rivercross::{CLASSIC, Foul, Game, Rules, Status};
///
/// let mut game = Game::new(&CLASSIC, Rules::CLASSIC.start())?;
/// assert_eq!(game.play("MM ->".parse()?), Ok(Status::Lost(Foul::OutnumberedLeft)));
/// game.undo();
/// while let Some(step) = game.hint() {
///     game.play(step.crossing)?;
/// }
/// assert_eq!((game.status(), game.history().len()), (Status::Won, 11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<T = Table> {
    table: T,
    start: State,
    /// The steps made, then the ones undone.
    steps: Vec<Step>,
    made: usize,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Neither won nor lost, though the goal may be out of reach.
    Playing,
    /// The goal is reached.
    Won,
    /// Missionaries were outnumbered, and this says where.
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

impl<T: Borrow<Table>> Game<T> {
    /// A game from `start`. It need not be winnable; an unsafe start is lost at once.
    ///
    /// # Errors
    ///
    /// [`QueryError::NoSuchState`].
    pub fn new(table: T, start: State) -> Result<Self, QueryError> {
        if !table.borrow().rules().contains(start) {
            return Err(QueryError::NoSuchState);
        }
        Ok(Self { table, start, steps: Vec::new(), made: 0 })
    }

    /// The table that judges the game.
    pub fn table(&self) -> &Table {
        self.table.borrow()
    }

    /// The puzzle being played.
    pub fn rules(&self) -> Rules {
        self.table().rules()
    }

    /// Where the game began.
    pub fn start(&self) -> State {
        self.start
    }

    /// Where it stands now. After a losing crossing, this shows the loss.
    pub fn state(&self) -> State {
        self.state_after(self.made)
    }

    /// The steps that led here.
    pub fn history(&self) -> &[Step] {
        &self.steps[..self.made]
    }

    /// Whether the game is won, lost or open.
    pub fn status(&self) -> Status {
        let (rules, state) = (self.rules(), self.state());
        let foul = match self.history().last() {
            Some(last) => rules.apply(self.state_after(self.made - 1), last.crossing).err(),
            None => rules.outnumbered(state),
        };
        match foul {
            Some(foul) => Status::Lost(foul),
            None if self.table().goal().is_met_by(state) => Status::Won,
            None => Status::Playing,
        }
    }

    /// The best step from here, if the game is open and can be won.
    pub fn hint(&self) -> Option<Step> {
        let best = self.table().next_step(self.state()).ok()?;
        best.filter(|_| self.status() == Status::Playing)
    }

    /// Makes a crossing, even one that loses, and forgets what could be redone.
    ///
    /// # Errors
    ///
    /// The crossing is impossible, or the game is over.
    pub fn play(&mut self, crossing: Crossing) -> Result<Status, PlayError> {
        if self.status() != Status::Playing {
            return Err(PlayError::GameOver);
        }
        let state = self.rules().land(self.state(), crossing).map_err(PlayError::Impossible)?;
        self.steps.truncate(self.made);
        self.steps.push(Step::new(crossing, state));
        self.made += 1;
        Ok(self.status())
    }

    /// Takes back the last step, out of a win or a loss too, and returns it.
    pub fn undo(&mut self) -> Option<Step> {
        let step = *self.history().last()?;
        self.made -= 1;
        Some(step)
    }

    /// Makes the last step undone again, and returns it.
    pub fn redo(&mut self) -> Option<Step> {
        let step = *self.steps.get(self.made)?;
        self.made += 1;
        Some(step)
    }

    /// Goes back to the start and forgets every step.
    pub fn restart(&mut self) {
        self.steps.clear();
        self.made = 0;
    }

    fn state_after(&self, made: usize) -> State {
        self.steps[..made].last().map_or(self.start, |step| step.state)
    }
}
