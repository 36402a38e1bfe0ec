//! Following written steps through a puzzle, and holding written states against it.

use rivercross::Foul;
use rivercross::puzzle::{Place, Puzzle};

use crate::grade::finding::Verdict;
use crate::problem::{Problem, State, Unplaced};
use crate::read::load::{Load, Misread, Placing};
use crate::show::river::River;

const NO_LANDING: &str = "with an island, each load must say where it lands: left, island or right";

/// A load, the state after it, or both.
#[derive(Clone, Default)]
pub struct Step<'a> {
    pub line: u32,
    /// The error is a name that is nobody's.
    pub load: Option<Result<Load, String>>,
    pub shown: Option<Shown<'a>>,
    /// It could be read in another way, so no failure from here on is sure.
    pub is_loose: bool,
}

/// A state. Text is read only once the route gets there, as a state can name 200,000 people.
#[derive(Clone)]
pub enum Shown<'a> {
    Text(&'a str),
    /// A line of the river, perhaps after the state as text.
    Picture(&'a str),
    Placed(Result<Placing, String>),
}

/// Why a route goes no further.
pub enum Stop {
    /// The last crossing breaks a rule, which the replay will name.
    Foul,
    Slip(&'static str, String),
    Doubt(Verdict, String),
}

pub struct Walker<'a> {
    problem: &'a Problem,
    river: Option<River<'a>>,
    pub at: State,
    pub made: Vec<crate::problem::Crossing>,
}

impl<'a> Walker<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, river: River::new(problem), at: problem.from.clone(), made: Vec::new() }
    }

    pub fn take(&mut self, step: &Step<'_>) -> Result<(), Stop> {
        let table @ Problem { description, .. } = self.problem;
        let crossing = match (&step.load, &step.shown) {
            (Some(Ok(load)), _) => self.crossing(load)?,
            (Some(Err(name)), _) => {
                let why = description.explain(&Misread::Unknown(name.clone()));
                return Err(Stop::Slip(Foul::UnknownPerson.name(), why));
            }
            (None, Some(shown)) => self.crossing(&self.load_toward(&self.placing(shown)?)?)?,
            (None, None) => return Ok(()),
        };
        let after = table.apply(&self.at, &crossing);
        self.made.push(crossing);
        self.at = after.map_err(|_| Stop::Foul)?;
        step.shown.as_ref().map_or(Ok(()), |shown| self.check(shown))
    }

    fn crossing(&self, load: &Load) -> Result<crate::problem::Crossing, Stop> {
        self.problem.typed(&self.at, load).map_err(|unplaced| match unplaced {
            Unplaced::NoDirection => Stop::Doubt(Verdict::Ambiguous, NO_LANDING.to_owned()),
            Unplaced::NoBoatAt(place) => {
                let why = format!("there is no boat on {}", crate::description::place(place));
                Stop::Slip(Foul::NoBoat.name(), why)
            }
        })
    }

    /// Those who arrive where the boat does, if nobody else has moved.
    fn load_toward(&self, next: &Placing) -> Result<Load, Stop> {
        let gained = |place: Place| -> Vec<(usize, u32)> {
            let now = next.people[place as usize].iter().enumerate();
            let gains = now.map(|(kind, n)| (kind, n.saturating_sub(self.people(place, kind))));
            gains.filter(|&(_, gain)| gain > 0).collect()
        };
        let is_moored = |place: Place| self.problem.boats(&self.at, place) > 0;
        let gaining: Vec<Place> =
            Place::ALL.into_iter().filter(|&p| !gained(p).is_empty()).collect();
        match (&next.boats[..], &gaining[..]) {
            (&[to], _) if is_moored(to) => {
                let why = format!("the boat stays at {}", crate::description::place(to));
                Err(Stop::Slip(Foul::NoBoat.name(), why))
            }
            (&[to], []) => Ok(Load { to: Some(to), ..Load::default() }),
            ([], []) => {
                Err(Stop::Doubt(Verdict::Unreadable, "this repeats the state above".into()))
            }
            (boats, &[to]) if boats.iter().all(|&boat| boat == to) => {
                Ok(Load { people: gained(to), to: Some(to), ..Load::default() })
            }
            _ => Err(Stop::Slip("steps_disagree", "people move against the boat".to_owned())),
        }
    }

    fn people(&self, place: Place, kind: usize) -> u32 {
        self.problem.people(&self.at, place, kind)
    }

    fn placing(&self, shown: &Shown<'_>) -> Result<Placing, Stop> {
        let description = &self.problem.description;
        let placing = match shown {
            Shown::Text(text) | Shown::Picture(text) => description.read_placing(text),
            Shown::Placed(placing) => placing.clone(),
        };
        let placing = placing.map_err(|cause| Stop::Doubt(Verdict::Unreadable, cause))?;
        let counted = description.check_everyone_is_in(&placing);
        counted.map(|()| placing).map_err(|cause| Stop::Slip("banks_do_not_add_up", cause))
    }

    /// Holds a written state against the one that the route has reached.
    pub fn check(&self, shown: &Shown<'_>) -> Result<(), Stop> {
        let written = self.problem.written(&self.at);
        let disagreement = || format!("the load gives {written}, and not the state that is shown");
        let agrees = match shown {
            Shown::Text(text) if *text == written => true,
            Shown::Picture(text) => {
                let picture: String = self.river.iter().map(|river| river.draw(&self.at)).collect();
                let picture = anstream::adapter::strip_str(&picture).to_string();
                let ink = |text: &str| text.replace([' ', '\t', '~'], "");
                if ink(text.strip_prefix(&written).unwrap_or(text)) == ink(&picture) {
                    return Ok(());
                }
                // A picture is not read, so one that is drawn another way proves nothing.
                let why = format!("the picture is not that of {written}, where the route stands");
                return Err(Stop::Doubt(Verdict::Unreadable, why));
            }
            _ => {
                let Placing { people, boats } = self.placing(shown)?;
                let holds = |place: Place| {
                    let mut counts = people[place as usize].iter().enumerate();
                    counts.all(|(kind, &count)| count == self.people(place, kind))
                };
                Place::ALL.into_iter().all(holds)
                    && boats.iter().all(|&place| self.problem.boats(&self.at, place) > 0)
            }
        };
        if agrees { Ok(()) } else { Err(Stop::Slip("steps_disagree", disagreement())) }
    }

    pub fn wrong_start(&self) -> Stop {
        Stop::Slip(
            "wrong_start",
            format!("it does not start from {}", self.problem.written(&self.at)),
        )
    }
}
