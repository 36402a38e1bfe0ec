//! The full-screen game as a state machine: actions and elapsed time go in.

use std::time::Duration;

use rivercross::{Crossing, PlayError, Side, State, Status, Step};

use super::{Game, commentary};
use crate::show::words::{self, counted};

const VOYAGE: Duration = Duration::from_millis(1_100);
/// How long a finished solution stays on screen before `--animate` ends.
const CURTAIN: Duration = Duration::from_millis(1_500);

/// A number of missionaries and a number of cannibals.
pub type Load = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Cross with exactly this load.
    Send(Load),
    Board(Load),
    /// Board from this bank, choosing its boat.
    BoardFrom(Side, Load),
    Unboard(Load),
    /// Cross with whoever has boarded.
    Sail,
    /// Choose the boat on this bank.
    LeaveFrom(Side),
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    /// Show the shortest solution with this number, from 1.
    Tour(usize),
    /// Leave the tour, or empty the boat.
    Cancel,
    /// Finish whatever is being animated.
    Skip,
    Quit,
}

pub enum Mode<'a> {
    Playing,
    /// Stepping through a shortest solution, with the player's game set aside.
    Touring {
        number: usize,
        is_last: bool,
        saved: Game<'a>,
    },
    /// `solve --animate`, with the time that the finished scene has left.
    Watching(Duration),
}

/// A crossing that the game has made and the screen is still showing.
#[derive(Clone, Copy)]
pub struct Voyage {
    pub before: State,
    pub crossing: Crossing,
    elapsed: Duration,
}

impl Voyage {
    /// How far over the boat is, from 0 to 1. It rests at each bank, and eases between.
    pub fn progress(&self) -> f32 {
        let share = ((self.elapsed.div_duration_f32(VOYAGE) - 0.15) / 0.7).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }
}

pub struct App<'a> {
    pub game: Game<'a>,
    pub mode: Mode<'a>,
    /// Who has boarded, and where the chosen boat will go.
    pub boarding: Crossing,
    pub voyage: Option<Voyage>,
    pub has_quit: bool,
    /// The answer to the last action, if it had one.
    note: Option<String>,
    is_solving: bool,
    is_animated: bool,
}

impl<'a> App<'a> {
    pub fn playing(game: Game<'a>, is_animated: bool) -> Self {
        let mut app = Self {
            game,
            mode: Mode::Playing,
            boarding: Crossing::new(0, 0, Side::Right),
            voyage: None,
            has_quit: false,
            note: None,
            is_solving: false,
            is_animated,
        };
        app.empty_boat();
        app
    }

    pub fn watching(game: Game<'a>) -> Self {
        let mut app = Self { mode: Mode::Watching(CURTAIN), ..Self::playing(game, true) };
        app.solve();
        app
    }

    /// Whether time must pass. If not, nothing changes until the next action.
    pub fn is_busy(&self) -> bool {
        self.voyage.is_some() || matches!(self.mode, Mode::Watching(_))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(voyage) = &mut self.voyage {
            voyage.elapsed += elapsed;
            if voyage.elapsed >= VOYAGE {
                self.voyage = None;
                if self.is_solving {
                    self.solve();
                }
            }
        } else if let Mode::Watching(left) = &mut self.mode {
            *left = left.saturating_sub(elapsed);
            self.has_quit |= left.is_zero();
        }
    }

    /// Any action lands a moving boat first, so a quick player never waits.
    pub fn act(&mut self, action: Action) {
        let was_solving = std::mem::take(&mut self.is_solving);
        self.voyage = None;
        self.note = None;
        let Crossing { missionaries, cannibals, to, .. } = self.boarding;
        match action {
            Action::Send((m, c)) => self.cross(Crossing::new(m, c, to)),
            Action::Sail => self.cross(self.boarding),
            Action::Board((m, c)) => self.board(Crossing::new(missionaries + m, cannibals + c, to)),
            Action::BoardFrom(side, load) => {
                self.leave_from(side);
                if self.note.is_none() {
                    self.act(Action::Board(load));
                }
            }
            Action::Unboard((m, c)) => {
                let (m, c) = (missionaries.saturating_sub(m), cannibals.saturating_sub(c));
                self.boarding = Crossing::new(m, c, to);
            }
            Action::LeaveFrom(side) => self.leave_from(side),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => {
                self.game.restart();
                self.empty_boat();
            }
            Action::Hint => self.note = Some(commentary::hint(&self.game)),
            Action::Solve if self.game.hint().is_none() => {
                self.note = Some(commentary::stuck(&self.game))
            }
            Action::Solve if self.is_animated => self.solve(),
            Action::Solve => self.finish(),
            Action::Skip if was_solving => self.finish(),
            Action::Skip => {}
            Action::Tour(number) => self.tour(number),
            Action::Cancel => {
                if let Mode::Touring { saved, .. } =
                    std::mem::replace(&mut self.mode, Mode::Playing)
                {
                    self.game = saved;
                }
                self.empty_boat();
            }
            Action::Quit => self.has_quit = true,
        }
    }

    /// How the game stands as far as the player can see: it is judged when the boat lands.
    pub fn visible_status(&self) -> Status {
        if self.voyage.is_some() { Status::Playing } else { self.game.status() }
    }

    pub fn message(&self) -> String {
        let (game, made) = (&self.game, self.game.history().len());
        let fewest = game.table().distance(game.start()).unwrap_or(0);
        let last = game.history().last().map(|step| words::crossing(step.crossing));
        let Crossing { missionaries, cannibals, .. } = self.boarding;
        match (&self.note, &self.mode, last) {
            (Some(note), ..) => note.clone(),
            (_, Mode::Touring { number, .. }, None) => {
                format!("Shortest solution {number}, in {}.", counted(fewest, "crossing"))
            }
            (_, Mode::Touring { number, .. }, Some(last)) => {
                format!("Shortest solution {number}, crossing {made} of {fewest}: {last}.")
            }
            (_, Mode::Watching(_), Some(last)) if self.voyage.is_some() => {
                format!("Crossing {made} of {fewest}: {last}.")
            }
            (_, Mode::Watching(_), _) => format!("Solved in {}.", counted(made, "crossing")),
            _ if missionaries + cannibals > 0 => {
                format!("Aboard: {}. Press enter to cross.", words::people(missionaries, cannibals))
            }
            (_, Mode::Playing, None) => commentary::opening(game),
            (_, Mode::Playing, Some(last)) => commentary::ending(game)
                .filter(|_| self.voyage.is_none())
                .unwrap_or_else(|| format!("Crossing {made}: {last}.")),
        }
    }

    /// Unloads the boat, and chooses a bank that has one.
    fn empty_boat(&mut self) {
        let only_side = self.game.rules().boat_side(self.game.state());
        self.boarding = Crossing::new(0, 0, only_side.map_or(self.boarding.to, Side::opposite));
    }

    fn leave_from(&mut self, side: Side) {
        if self.game.rules().bank(self.game.state(), side).boats == 0 {
            self.note = Some(format!("There is no boat on the {side} bank."));
        } else if self.boarding.to == side {
            self.boarding = Crossing::new(0, 0, side.opposite());
        }
    }

    fn board(&mut self, crossing: Crossing) {
        let error = match self.game.status() {
            Status::Playing => {
                self.game.rules().land(self.game.state(), crossing).err().map(PlayError::Impossible)
            }
            _ => Some(PlayError::GameOver),
        };
        match error {
            None => self.boarding = crossing,
            Some(error) => self.note = Some(commentary::refusal(&self.game, crossing, error)),
        }
    }

    fn cross(&mut self, crossing: Crossing) {
        let before = self.game.state();
        match self.game.play(crossing) {
            Ok(_) => self.launch(before, crossing),
            Err(error) => self.note = Some(commentary::refusal(&self.game, crossing, error)),
        }
    }

    fn launch(&mut self, before: State, crossing: Crossing) {
        self.voyage =
            self.is_animated.then_some(Voyage { before, crossing, elapsed: Duration::ZERO });
        self.empty_boat();
    }

    fn undo(&mut self) {
        if self.game.undo().is_none() && matches!(self.mode, Mode::Playing) {
            self.note = Some("There is nothing to undo.".to_owned());
        }
        self.empty_boat();
    }

    fn redo(&mut self) {
        let before = self.game.state();
        match (self.game.redo(), &self.mode) {
            (Some(step), _) => self.launch(before, step.crossing),
            (None, Mode::Playing) => self.note = Some("There is nothing to redo.".to_owned()),
            (None, _) => {}
        }
    }

    /// Starts the best crossing; [`Self::advance`] starts the next when it lands.
    fn solve(&mut self) {
        let best = self.game.hint();
        self.is_solving = best.is_some();
        if let Some(step) = best {
            self.cross(step.crossing);
        }
    }

    fn finish(&mut self) {
        while let Some(step) = self.game.hint() {
            self.cross(step.crossing);
        }
        self.voyage = None;
    }

    fn tour(&mut self, number: usize) {
        let Some((game, is_last)) = shortest_solution(&self.game, number) else {
            if matches!(self.mode, Mode::Playing) {
                self.note = Some("This puzzle has no solution to show.".to_owned());
            }
            return;
        };
        let set_aside = std::mem::replace(&mut self.game, game);
        let saved = match std::mem::replace(&mut self.mode, Mode::Playing) {
            Mode::Touring { saved, .. } => saved,
            _ => set_aside,
        };
        self.mode = Mode::Touring { number, is_last, saved };
        self.empty_boat();
    }
}

/// A game at the start with that solution ready to be redone, and whether it is the last.
fn shortest_solution<'a>(played: &Game<'a>, number: usize) -> Option<(Game<'a>, bool)> {
    let (table, start) = (played.table(), played.start());
    let mut buffer = vec![Step::default(); table.distance(start).ok()? as usize];
    let mut solutions = table.shortest_solutions(start, &mut buffer).ok()?;
    for _ in 0..number.checked_sub(1)? {
        solutions.next_solution()?;
    }
    let mut game = played.clone();
    game.restart();
    for step in solutions.next_solution()? {
        game.play(step.crossing).ok()?;
    }
    while game.undo().is_some() {}
    Some((game, solutions.next_solution().is_none()))
}
