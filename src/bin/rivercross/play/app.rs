//! The full-screen game as a state machine: actions and elapsed time go in.

use std::time::Duration;

use rivercross::puzzle::Place;
use rivercross::{Foul, Status};

use super::commentary;
use super::game::{GameInPlay, Refusal};
use crate::description::{Description, place};
use crate::problem::Crossing;

const VOYAGE: Duration = Duration::from_millis(1_100);
/// How long a finished solution stays on screen before `--animate` ends.
const CURTAIN: Duration = Duration::from_millis(1_500);
const DIGITS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Cross with exactly this one of [`App::loads`].
    Send(usize),
    /// Board one of this kind. Someone with a name of their own who is aboard steps out.
    Board(usize),
    /// Board from this place, choosing its boat.
    BoardFrom(Place, usize),
    Unboard(usize),
    /// Cross with whoever has boarded.
    Sail,
    /// Choose the boat on this bank.
    LeaveFrom(Place),
    /// Choose where to land.
    Steer(Place),
    /// Choose where to land, and cross if anyone has boarded.
    SailTo(Place),
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    /// Show the shortest solution with this number, from 1.
    Tour(usize),
    /// Show this page of the rules and keys, from 0.
    Help(usize),
    /// Leave the tour, or empty the boat.
    Cancel,
    /// Finish whatever is being animated, or close the help.
    Skip,
    Quit,
}

pub enum Mode<'a> {
    Playing,
    /// Stepping through a shortest solution, with the player's game set aside.
    Touring {
        number: usize,
        is_last: bool,
        saved: GameInPlay<'a>,
    },
    /// `solve --animate`, with the time that the finished scene has left.
    Watching(Duration),
}

/// A crossing that the game has made and the screen is still showing.
pub struct Voyage {
    pub crossing: Crossing,
    elapsed: Duration,
}

impl Voyage {
    /// How far over the boat is, from 0 to 1. It rests at each end, and eases between.
    pub fn progress(&self) -> f32 {
        let share = ((self.elapsed.div_duration_f32(VOYAGE) - 0.15) / 0.7).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }
}

pub struct App<'a> {
    pub game: GameInPlay<'a>,
    pub description: &'a Description,
    /// Every load, smallest first, or none if there are more loads than digits.
    pub loads: Vec<Crossing>,
    pub mode: Mode<'a>,
    /// Who has boarded, and where the chosen boat will go.
    pub boarding: Crossing,
    pub voyage: Option<Voyage>,
    /// The page of help that covers the game.
    pub help: Option<usize>,
    pub has_quit: bool,
    /// The answer to the last action, if it had one.
    pub note: Option<String>,
    is_solving: bool,
    is_animated: bool,
}

impl<'a> App<'a> {
    pub fn playing(game: GameInPlay<'a>, is_animated: bool) -> Self {
        let mut loads = game.problem.loads(DIGITS).unwrap_or_default();
        loads.sort_by_key(Crossing::heads);
        let mut app = Self {
            description: &game.problem.description,
            game,
            loads,
            mode: Mode::Playing,
            boarding: Crossing::new([], Place::Left, Place::Right),
            voyage: None,
            help: None,
            has_quit: false,
            note: None,
            is_solving: false,
            is_animated,
        };
        app.empty_boat();
        app
    }

    pub fn watching(game: GameInPlay<'a>) -> Self {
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
        (self.voyage, self.note, self.help) = (None, None, None);
        match action {
            Action::Send(index) => {
                let Crossing { from, to, .. } = self.boarding;
                self.cross(Crossing::new(self.loads[index].load(), from, to));
            }
            Action::Sail => self.cross(self.boarding.clone()),
            Action::Board(kind) => self.board(kind),
            Action::BoardFrom(from, kind) => {
                self.leave_from(from);
                if self.note.is_none() {
                    self.board(kind);
                }
            }
            Action::Unboard(kind) => self.boarding = self.boarding_with(kind, -1),
            Action::LeaveFrom(from) => self.leave_from(from),
            Action::Steer(to) => self.boarding.to = to,
            Action::SailTo(to) => self.sail_to(to),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => {
                self.game.restart();
                self.empty_boat();
            }
            Action::Hint => self.note = Some(commentary::hint(&self.game)),
            Action::Solve => match commentary::unsolved(&self.game) {
                None if self.is_animated => self.solve(),
                None => self.finish(),
                cause => self.note = cause,
            },
            Action::Skip if was_solving => self.finish(),
            Action::Skip => {}
            Action::Tour(number) => self.tour(number),
            Action::Help(page) => self.help = Some(page),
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

    /// Where the chosen boat can go, the usual choice first.
    pub fn landings(&self) -> impl Iterator<Item = Place> {
        let places = [Place::Right, Place::Left, Place::Island].into_iter();
        places.filter(|&to| self.description.joins(self.boarding.from, to))
    }

    /// Unloads the boat, and chooses a place that has one.
    fn empty_boat(&mut self) {
        let mut places = [self.boarding.from].into_iter().chain(Place::ALL);
        self.moor(places.find(|&place| self.game.boats(place) > 0).unwrap_or(Place::Left));
    }

    fn moor(&mut self, from: Place) {
        self.boarding = Crossing::new([], from, from);
        let to = self.landings().next();
        self.boarding.to = to.unwrap_or(from);
    }

    fn leave_from(&mut self, from: Place) {
        if self.game.boats(from) == 0 {
            self.note = Some(format!("There is no boat on {}.", place(from)));
        } else if self.boarding.from != from {
            self.moor(from);
        }
    }

    /// Those aboard, with one more or one less of a kind.
    fn boarding_with(&self, changed: usize, change: i32) -> Crossing {
        let counts = (0..self.description.roles.len()).map(|kind| {
            let change = if kind == changed { change } else { 0 };
            (kind, self.boarding.aboard(kind).saturating_add_signed(change))
        });
        Crossing::new(counts, self.boarding.from, self.boarding.to)
    }

    fn board(&mut self, kind: usize) {
        if self.description.roles[kind].is_individual && self.boarding.aboard(kind) > 0 {
            return self.act(Action::Unboard(kind));
        }
        let fuller = self.boarding_with(kind, 1);
        match self.game.check(&fuller) {
            Ok(()) | Err(Refusal::Impossible(Foul::NoRower, _)) => self.boarding = fuller,
            Err(refusal) => self.note = Some(commentary::refusal(&self.game, refusal)),
        }
    }

    fn cross(&mut self, crossing: Crossing) {
        match self.game.play(crossing) {
            Ok(()) => self.launch(),
            Err(refusal) => self.note = Some(commentary::refusal(&self.game, refusal)),
        }
    }

    fn sail_to(&mut self, to: Place) {
        if !self.description.joins(self.boarding.from, to) {
            return self.note = Some("The boat must stop at the island.".to_owned());
        }
        self.boarding.to = to;
        if self.boarding.heads() > 0 {
            self.act(Action::Sail);
        }
    }

    fn launch(&mut self) {
        let crossing = self.game.last().filter(|_| self.is_animated).cloned();
        self.voyage = crossing.map(|crossing| Voyage { crossing, elapsed: Duration::ZERO });
        self.empty_boat();
    }

    fn undo(&mut self) {
        if !self.game.undo() && matches!(self.mode, Mode::Playing) {
            self.note = Some("There is nothing to undo.".to_owned());
        }
        self.empty_boat();
    }

    fn redo(&mut self) {
        if self.game.redo() {
            self.launch();
        } else if matches!(self.mode, Mode::Playing) {
            self.note = Some("There is nothing to redo.".to_owned());
        }
    }

    /// Starts the best crossing; [`Self::advance`] starts the next when it lands.
    fn solve(&mut self) {
        self.is_solving = self.game.play_best();
        if self.is_solving {
            self.launch();
        }
    }

    fn finish(&mut self) {
        while self.game.play_best() {}
        self.empty_boat();
    }

    fn tour(&mut self, number: usize) {
        if let Some(excess) = commentary::excess(&self.game, self.game.fewest) {
            return self.note = Some(format!("Too long to step through: {excess}."));
        }
        let Some((game, is_last)) = self.game.tour(number) else {
            return self.note = Some("This puzzle has no solution to show.".to_owned());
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
