//! A game of any puzzle behind one face, so that the rest of `play` is compiled once.

use rivercross::puzzle::{self, Place, Shortest};
use rivercross::{Foul, QueryError, Status};

use crate::puzzle::reading::Load;
use crate::puzzle::{About, Family, Length, Posed, Unplaced};

/// Kinds, in order, and how many of each.
pub type Group = Vec<(usize, u32)>;

pub type AnyGame<'a> = Box<dyn Game<'a> + 'a>;

/// A crossing as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    pub load: Group,
    pub from: Place,
    pub to: Place,
}

impl Trip {
    pub fn aboard(&self, kind: usize) -> u32 {
        self.load.iter().find(|&&(other, _)| other == kind).map_or(0, |&(_, count)| count)
    }
}

/// Why a load did not cross.
pub enum Refusal {
    GameOver,
    /// It could land in more than one place.
    NoDirection,
    NoBoatAt(Place),
    /// The rule that it breaks, and that in words.
    Impossible(Foul, String),
}

/// Why a game is lost.
pub struct Loss {
    pub words: String,
    /// The kinds in danger.
    pub victims: Vec<usize>,
}

pub trait Game<'a> {
    fn about(&self) -> &'a About;
    /// Whether states are head counts, not names.
    fn is_numeric(&self) -> bool;
    /// The goal given with `--to`, as it is typed.
    fn goal(&self) -> Option<String>;
    /// Everyone on the left bank, as it is typed, if the game began with the boat on the right.
    fn way_back(&self) -> Option<String>;
    /// The first few loads that could board if everyone were on one bank, in tie order.
    fn loads(&self, most: usize) -> Vec<Group>;
    /// The length of a shortest solution from the start.
    fn fewest(&self) -> Option<Length>;

    fn status(&self) -> Status;
    fn loss(&self) -> Option<Loss>;
    fn people(&self, place: Place, kind: usize) -> u32;
    fn boats(&self, place: Place) -> u32;
    /// The state as it is typed.
    fn written(&self) -> String;
    /// The state as it is typed, and its picture.
    fn drawn(&self) -> String;
    /// The length of a shortest solution from here.
    fn left(&self) -> Option<Length>;
    fn hint(&self) -> Option<Trip>;

    /// How many crossings stand.
    fn made(&self) -> usize;
    /// The crossing with this number, from 1.
    fn trip(&self, number: usize) -> Option<Trip>;
    /// The time that they took.
    fn elapsed(&self) -> u64;
    /// Whether the solver made any of them.
    fn is_helped(&self) -> bool;

    /// Whether [`Self::play`] would take this load.
    fn check(&self, load: &Load) -> Result<(), Refusal>;
    /// Makes a crossing, even one that loses.
    fn play(&mut self, load: &Load) -> Result<(), Refusal>;
    /// These three say whether there was a crossing to make, or to take back.
    fn play_best(&mut self) -> bool;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn restart(&mut self);
    /// A new game with the shortest solution of this number, from 1, ready to be redone,
    /// and whether it is the last.
    fn tour(&self, number: usize) -> Option<(AnyGame<'a>, bool)>;

    fn last(&self) -> Option<Trip> {
        self.trip(self.made())
    }
}

pub fn begin<P: Family>(posed: &Posed<P>) -> Result<AnyGame<'_>, QueryError> {
    let game = puzzle::Game::new(&posed.table, posed.from.clone())?;
    let fewest = posed.fewest().ok();
    Ok(Box::new(Sitting { posed, game, fewest, elapsed: 0, first_helped: None }))
}

struct Sitting<'a, P: Family> {
    posed: &'a Posed<P>,
    game: puzzle::Game<P, &'a P>,
    fewest: Option<Length>,
    elapsed: u64,
    /// The index of the solver's first step, which may have been undone.
    first_helped: Option<usize>,
}

impl<P: Family> Sitting<'_, P> {
    /// The crossing with this number, from 1, and the state that it was made in.
    fn step(&self, number: usize) -> Option<(&P::State, &P::Crossing)> {
        let (last, earlier) = self.game.history().get(..number)?.split_last()?;
        Some((earlier.last().map_or(self.game.start(), |step| &step.state), &last.crossing))
    }

    fn plain(&self, before: &P::State, crossing: &P::Crossing) -> Trip {
        let (table, from) = (&self.posed.table, self.posed.origin(before, crossing));
        Trip { load: table.load(crossing).collect(), from, to: table.landing(crossing) }
    }

    fn crossing(&self, load: &Load) -> Result<P::Crossing, Refusal> {
        let (posed, state) = (self.posed, self.game.state());
        if self.game.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        let crossing = posed.crossing(state, load).map_err(|unplaced| match unplaced {
            Unplaced::NoDirection => Refusal::NoDirection,
            Unplaced::NoBoatAt(place) => Refusal::NoBoatAt(place),
            Unplaced::Foul(foul) => Refusal::Impossible(foul, foul.to_string()),
        })?;
        match posed.table.land(state, &crossing) {
            Ok(_) => Ok(crossing),
            Err(foul) => Err(Refusal::Impossible(foul, posed.foul(state, &crossing, foul))),
        }
    }

    fn make(&mut self, crossing: P::Crossing, is_helped: bool) -> bool {
        let (index, time) = (self.game.history().len(), self.posed.table.time(&crossing));
        let is_made = self.game.play(crossing).is_ok();
        if is_made {
            let standing = self.first_helped.filter(|&first| first < index);
            self.first_helped = standing.or(is_helped.then_some(index));
            self.elapsed += u64::from(time);
        }
        is_made
    }
}

impl<'a, P: Family> Game<'a> for Sitting<'a, P> {
    fn about(&self) -> &'a About {
        &self.posed.about
    }

    fn is_numeric(&self) -> bool {
        P::IS_NUMERIC
    }

    fn goal(&self) -> Option<String> {
        self.posed.to.as_ref().map(|goal| self.posed.written(goal))
    }

    fn way_back(&self) -> Option<String> {
        let Posed { table, from, .. } = self.posed;
        (table.boats(from, Place::Right) > 0).then(|| self.posed.written(&table.start()))
    }

    fn loads(&self, most: usize) -> Vec<Group> {
        let (table, start) = (&self.posed.table, self.posed.table.start());
        let mut first_landing: Option<Place> = None;
        let crossings = table.possible_crossings(&start).take(most).take_while(|crossing| {
            *first_landing.get_or_insert(table.landing(crossing)) == table.landing(crossing)
        });
        crossings.map(|crossing| table.load(&crossing).collect()).collect()
    }

    fn fewest(&self) -> Option<Length> {
        self.fewest
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn loss(&self) -> Option<Loss> {
        let (posed, Status::Lost(foul)) = (self.posed, self.status()) else { return None };
        let (words, threat) = match self.step(self.made()) {
            Some((before, crossing)) => {
                (posed.foul(before, crossing, foul), posed.threat(before, crossing, foul))
            }
            None => (posed.danger(&posed.from), None),
        };
        let victims = threat.into_iter().flat_map(|threat| threat.victims);
        Some(Loss { words, victims: victims.map(|(kind, _)| kind).collect() })
    }

    fn people(&self, place: Place, kind: usize) -> u32 {
        self.posed.table.people(self.game.state(), place, kind)
    }

    fn boats(&self, place: Place) -> u32 {
        self.posed.table.boats(self.game.state(), place)
    }

    fn written(&self) -> String {
        self.posed.written(self.game.state())
    }

    fn drawn(&self) -> String {
        self.posed.drawn(self.game.state())
    }

    fn left(&self) -> Option<Length> {
        self.posed.length_from(self.game.state()).ok()
    }

    fn hint(&self) -> Option<Trip> {
        self.game.hint().map(|step| self.plain(self.game.state(), &step.crossing))
    }

    fn made(&self) -> usize {
        self.game.history().len()
    }

    fn trip(&self, number: usize) -> Option<Trip> {
        self.step(number).map(|(before, crossing)| self.plain(before, crossing))
    }

    fn elapsed(&self) -> u64 {
        self.elapsed
    }

    fn is_helped(&self) -> bool {
        self.first_helped.is_some_and(|first| first < self.made())
    }

    fn check(&self, load: &Load) -> Result<(), Refusal> {
        self.crossing(load).map(drop)
    }

    fn play(&mut self, load: &Load) -> Result<(), Refusal> {
        self.make(self.crossing(load)?, false).then_some(()).ok_or(Refusal::GameOver)
    }

    fn play_best(&mut self) -> bool {
        self.game.hint().is_some_and(|step| self.make(step.crossing, true))
    }

    fn undo(&mut self) -> bool {
        let time = self.game.undo().map(|step| self.posed.table.time(&step.crossing));
        time.inspect(|&time| self.elapsed -= u64::from(time)).is_some()
    }

    fn redo(&mut self) -> bool {
        let time = self.game.redo().map(|step| self.posed.table.time(&step.crossing));
        time.inspect(|&time| self.elapsed += u64::from(time)).is_some()
    }

    fn restart(&mut self) {
        self.game.restart();
        (self.elapsed, self.first_helped) = (0, None);
    }

    fn tour(&self, number: usize) -> Option<(AnyGame<'a>, bool)> {
        let Posed { table, from, .. } = self.posed;
        let mut solutions = Shortest::new(table, from.clone()).ok()?;
        for _ in 0..number.checked_sub(1)? {
            solutions.next_solution()?;
        }
        let mut game = puzzle::Game::new(table, from.clone()).ok()?;
        for step in solutions.next_solution()? {
            game.play(step.crossing.clone()).ok()?;
        }
        while game.undo().is_some() {}
        let tour = Self { game, elapsed: 0, first_helped: None, ..*self };
        Some((Box::new(tour), solutions.next_solution().is_none()))
    }
}
