//! The full-screen game as a state machine: actions and elapsed time go in.

use std::time::Duration;

use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Status};

use super::commentary;
use super::game::GameInPlay;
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
    /// Board one of a kind, in the boat at this place. Someone with a name of their own who is
    /// aboard steps out.
    Board(Place, usize),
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

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Playing,
    /// Stepping through a shortest solution.
    Touring {
        number: usize,
        is_last: bool,
    },
    /// `solve --animate`, with the time that the finished scene has left.
    Watching(Duration),
}

pub struct App<'a> {
    pub game: GameInPlay<'a>,
    pub description: &'a Description,
    /// Every load, smallest first, or none if there are more loads than digits.
    pub loads: Vec<Crossing>,
    pub mode: Mode,
    /// Who has boarded, and where the chosen boat will go.
    pub boarding: Crossing,
    /// The page of help that covers the game.
    pub help: Option<usize>,
    pub has_quit: bool,
    /// The answer to the last action, if it had one.
    note: Option<String>,
    /// How long the boat has sailed, while the screen is still showing the game's last crossing.
    voyage: Option<Duration>,
    /// The player's game, during a tour.
    set_aside: Option<GameInPlay<'a>>,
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
            help: None,
            has_quit: false,
            note: None,
            voyage: None,
            set_aside: None,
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
        self.is_sailing() || matches!(self.mode, Mode::Watching(_))
    }

    pub fn is_sailing(&self) -> bool {
        self.voyage.is_some()
    }

    /// Whether the next crossing is the player's to choose.
    pub fn is_choosing(&self) -> bool {
        self.mode == Mode::Playing && !self.is_sailing() && self.game.status() == Status::Playing
    }

    /// How far over the boat is, from 0 to 1. It rests at each end, and eases between.
    pub fn progress(&self) -> f32 {
        let share = self.voyage.unwrap_or_default().div_duration_f32(VOYAGE);
        let share = ((share - 0.15) / 0.7).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(sailed) = self.voyage {
            self.voyage = Some(sailed + elapsed).filter(|&sailed| sailed < VOYAGE);
            if self.voyage.is_none() && self.is_solving {
                self.solve();
            }
        } else if let Mode::Watching(left) = &mut self.mode {
            *left = left.saturating_sub(elapsed);
            self.has_quit |= left.is_zero();
        }
    }

    /// Any action lands a moving boat first, so a quick player never waits.
    pub fn act(&mut self, action: Action) {
        self.is_solving &= action == Action::Skip;
        (self.voyage, self.help) = (None, None);
        self.note = self.obey(action).err();
    }

    /// `Err` is what to say when nothing changes.
    fn obey(&mut self, action: Action) -> Result<(), String> {
        let Crossing { from, to, .. } = self.boarding;
        match action {
            Action::Send(index) => self.cross(Crossing::new(self.loads[index].load(), from, to))?,
            Action::Sail => self.cross(self.boarding.clone())?,
            Action::Board(from, kind) => self.board(from, kind)?,
            Action::Unboard(kind) => self.unboard(kind),
            Action::LeaveFrom(from) => self.leave_from(from)?,
            Action::Steer(to) => self.boarding.to = to,
            Action::SailTo(to) => self.sail_to(to)?,
            Action::Undo if self.game.undo().is_some() => self.empty_boat(),
            Action::Redo if self.game.redo().is_some() => self.launch(),
            Action::Undo | Action::Redo if self.mode != Mode::Playing => {}
            Action::Undo => return Err("There is nothing to undo.".to_owned()),
            Action::Redo => return Err("There is nothing to redo.".to_owned()),
            Action::Restart => {
                self.game.restart();
                self.empty_boat();
            }
            Action::Hint => return Err(commentary::hint(&self.game)),
            Action::Solve => match commentary::unsolved(&self.game) {
                None if self.is_animated => self.solve(),
                None => self.finish(),
                Some(cause) => return Err(cause),
            },
            Action::Skip if self.is_solving => self.finish(),
            Action::Skip => {}
            Action::Tour(number) => self.tour(number)?,
            Action::Help(page) => self.help = Some(page),
            Action::Cancel => {
                if let Some(game) = self.set_aside.take() {
                    (self.game, self.mode) = (game, Mode::Playing);
                }
                self.empty_boat();
            }
            Action::Quit => self.has_quit = true,
        }
        Ok(())
    }

    /// The line under the scene.
    pub fn message(&self) -> String {
        let (game, made) = (&self.game, self.game.made());
        // Solutions that take the least time can differ in their crossings.
        let total = game.fewest.filter(|fewest| fewest.time.is_none());
        let total = total.map(|fewest| format!(" of {}", fewest.crossings)).unwrap_or_default();
        match (&self.note, self.mode, game.last().map(|last| game.problem.told(last))) {
            (Some(note), ..) => note.clone(),
            (_, Mode::Touring { number, .. }, None) => {
                format!("Shortest solution {number}. Press → to step through it.")
            }
            (_, Mode::Touring { number, .. }, Some(last)) => {
                format!("Shortest solution {number}, crossing {made}{total}: {last}.")
            }
            (_, Mode::Watching(_), Some(last)) if self.is_sailing() => {
                format!("Crossing {made}{total}: {last}.")
            }
            (_, Mode::Watching(_), _) => format!("Solved in {}.", game.so_far()),
            _ if self.boarding.heads() > 0 => commentary::manifest(game, &self.boarding),
            (_, Mode::Playing, None) => commentary::obstacle(game).unwrap_or_else(|| {
                format!("{}. Press ? for the rules and the keys.", commentary::goal(game))
            }),
            (_, Mode::Playing, Some(last)) => commentary::ending(game)
                .filter(|_| !self.is_sailing())
                .unwrap_or_else(|| format!("Crossing {made}: {last}.")),
        }
    }

    /// How the game stands as far as the player can see: it is judged when the boat lands.
    pub fn visible_status(&self) -> Status {
        if self.is_sailing() { Status::Playing } else { self.game.status() }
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

    fn leave_from(&mut self, from: Place) -> Result<(), String> {
        if self.game.boats(from) == 0 {
            return Err(format!("There is no boat on {}.", place(from)));
        }
        if self.boarding.from != from {
            self.moor(from);
        }
        Ok(())
    }

    fn unboard(&mut self, kind: usize) {
        let fewer = self.boarding.load().map(|(other, n)| (other, n - u32::from(other == kind)));
        self.boarding = Crossing::new(fewer, self.boarding.from, self.boarding.to);
    }

    fn board(&mut self, from: Place, kind: usize) -> Result<(), String> {
        self.leave_from(from)?;
        if self.description.roles[kind].is_individual && self.boarding.aboard(kind) > 0 {
            return self.obey(Action::Unboard(kind));
        }
        let fuller = Crossing::new(self.boarding.load().chain([(kind, 1)]), from, self.boarding.to);
        // A passenger may board before the rower does.
        let lacks_rower = self.game.problem.land(self.game.state(), &fuller) == Err(Foul::NoRower);
        if !(lacks_rower && self.is_choosing()) {
            self.game.check(&fuller)?;
        }
        self.boarding = fuller;
        Ok(())
    }

    fn cross(&mut self, crossing: Crossing) -> Result<(), String> {
        self.game.play(crossing).map(|()| self.launch())
    }

    fn sail_to(&mut self, to: Place) -> Result<(), String> {
        if !self.description.joins(self.boarding.from, to) {
            return Err("The boat must stop at the island.".to_owned());
        }
        self.boarding.to = to;
        if self.boarding.heads() > 0 { self.obey(Action::Sail) } else { Ok(()) }
    }

    /// Shows the crossing that the game has just made.
    fn launch(&mut self) {
        self.voyage = self.is_animated.then_some(Duration::ZERO);
        self.empty_boat();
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
        self.is_solving = false;
        self.empty_boat();
    }

    fn tour(&mut self, number: usize) -> Result<(), String> {
        if let Some(excess) = commentary::excess(&self.game, self.game.fewest) {
            return Err(format!("Too long to step through: {excess}."));
        }
        let (tour, is_last) =
            self.game.tour(number).ok_or("This puzzle has no solution to show.")?;
        self.set_aside.get_or_insert(std::mem::replace(&mut self.game, tour));
        self.mode = Mode::Touring { number, is_last };
        self.empty_boat();
        Ok(())
    }
}
