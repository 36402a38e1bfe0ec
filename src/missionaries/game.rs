//! The general game, for missionaries and cannibals, with states passed by value.

use core::borrow::Borrow;

use super::{Crossing, Rules, State, Step, Table};
use crate::error::QueryError;
use crate::puzzle::{self, game::PlayError, game::Status};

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
pub struct Game<T = Table>(puzzle::Game<Table, T>);

impl<T: Borrow<Table>> Game<T> {
    /// A game from `start`. It need not be winnable; an unsafe start is lost at once.
    ///
    /// # Errors
    ///
    /// [`QueryError::NoSuchState`].
    pub fn new(table: T, start: State) -> Result<Self, QueryError> {
        puzzle::Game::new(table, start).map(Self)
    }

    /// The table that judges the game.
    pub fn table(&self) -> &Table {
        self.0.puzzle()
    }

    /// The puzzle being played.
    pub fn rules(&self) -> Rules {
        self.table().rules()
    }

    /// Where the game began.
    pub fn start(&self) -> State {
        *self.0.start()
    }

    /// Where it stands now. After a losing crossing, this shows the loss.
    pub fn state(&self) -> State {
        *self.0.state()
    }

    /// The steps that led here.
    pub fn history(&self) -> &[Step] {
        self.0.history()
    }

    /// Whether the game is won, lost or open.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// The best step from here, if the game is open and can be won.
    pub fn hint(&self) -> Option<Step> {
        self.0.hint()
    }

    /// Makes a crossing, even one that loses, and forgets what could be redone.
    ///
    /// # Errors
    ///
    /// The crossing is impossible, or the game is over.
    pub fn play(&mut self, crossing: Crossing) -> Result<Status, PlayError> {
        self.0.play(crossing)
    }

    /// Takes back the last step, out of a win or a loss too, and returns it.
    pub fn undo(&mut self) -> Option<Step> {
        self.0.undo()
    }

    /// Makes the last step undone again, and returns it.
    pub fn redo(&mut self) -> Option<Step> {
        self.0.redo()
    }

    /// Goes back to the start and forgets every step.
    pub fn restart(&mut self) {
        self.0.restart();
    }
}
