//! A route by name as it was written, in any notation, and the crossings that it comes to.

use rivercross::Foul;
use rivercross::puzzle::Place;

use crate::grade::finding::{Doubt, Finding, Moves, Verdict};
use crate::puzzle::reading::{Load, Misread, Placing};
use crate::puzzle::{Family, Posed, Unplaced};
use crate::show::phrases;
use crate::show::river::River;

/// In one answer, which bounds the memory for it.
pub const MOST_STEPS: usize = 1_000_000;
pub const TOO_LONG: &str = "too long: the limit is a million steps";
const NO_LANDING: &str = "with an island, each load must say where it lands: left, island or right";

#[derive(Clone, Default)]
pub struct Draft<'a> {
    pub line: u32,
    pub start: Option<Shown<'a>>,
    pub steps: Vec<Step<'a>>,
    /// Why it can get no mark.
    pub flaw: Option<Doubt>,
    /// Why it can pass, which proves the reading, but cannot fail.
    pub qualm: Option<Doubt>,
    /// Why it cannot be said to stop early.
    pub sequel: Option<Doubt>,
}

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
enum Stop {
    /// The last crossing breaks a rule, which the replay will name.
    Foul,
    Slip(&'static str, String),
    Doubt(Verdict, String),
}

pub struct Walk<C> {
    pub moves: Moves<C>,
    pub passes: bool,
    /// It has a fault, and does not merely stop early.
    pub is_illegal: bool,
    /// Why no mark may be given.
    pub refusal: Option<(Verdict, Doubt)>,
}

impl<C> Walk<C> {
    pub fn marked(self) -> Result<Moves<C>, Finding<C>> {
        let Some((verdict, doubt)) = self.refusal else { return Ok(self.moves) };
        let likeliest = (!self.moves.lines.is_empty()).then_some(self.moves);
        Err(Finding::Refusal { verdict, doubt, likeliest })
    }
}

impl Draft<'_> {
    pub fn walk<P: Family>(&self, posed: &Posed<P>) -> Walk<P::Crossing> {
        let refused = |verdict: Verdict, doubt: Doubt| Walk {
            moves: Moves::default(),
            passes: false,
            is_illegal: false,
            refusal: Some((verdict, doubt)),
        };
        if let Some(flaw) = &self.flaw {
            return refused(Verdict::Unreadable, flaw.clone());
        }
        let mut walker =
            Walker { posed, river: River::new(posed), at: posed.from.clone(), made: Vec::new() };
        // The start may be left out, or written twice.
        let is_start = |step: &&Step<'_>| {
            step.load.is_none() && step.shown.as_ref().is_some_and(|s| walker.check(s).is_ok())
        };
        let restated = self.steps.iter().take_while(is_start).count();
        let steps = &self.steps[restated..];
        let has_start = restated > 0 || self.start.is_some();

        let mut stop = match self.start.as_ref().map(|start| walker.check(start)) {
            Some(Err(Stop::Slip(..))) => Some((0, walker.wrong_start())),
            Some(Err(stop)) => Some((0, stop)),
            _ => None,
        };
        let mut overshoots = false;
        for (step, number) in steps.iter().zip(1..) {
            if stop.is_some() {
                break;
            }
            overshoots |= posed.table.is_goal(&walker.at);
            stop = walker.take(step).err().map(|stop| (number, stop));
        }
        let mut qualm = self.qualm.clone();
        if let (Some((1, _)), false, [Step { load: None, line, .. }, ..]) =
            (&stop, has_start, steps)
        {
            qualm = Some(Doubt::at(*line, "this is neither the start nor a legal step from it"));
        }

        let is_illegal = stop.is_some() || overshoots;
        let passes = !is_illegal && posed.table.is_goal(&walker.at);
        let read = stop.as_ref().map_or(steps.len(), |&(number, _)| number);
        let loose = steps[..read].iter().find(|step| step.is_loose);
        let qualm = qualm
            .or(loose
                .map(|step| Doubt::at(step.line, "this step can be read in more than one way")))
            .or(self.sequel.clone().filter(|_| !is_illegal));
        let lines: Vec<u32> = [self.line].into_iter().chain(steps.iter().map(|s| s.line)).collect();
        let mut moves = Moves { crossings: walker.made, lines, slip: None };
        match stop {
            Some((number, Stop::Slip(reason, message))) => moves.note(number, reason, message),
            Some((number, Stop::Doubt(verdict, message))) => {
                return refused(verdict, Doubt::at(moves.lines[number], message));
            }
            Some((_, Stop::Foul)) | None => {}
        }
        Walk {
            moves,
            passes,
            is_illegal,
            refusal: qualm.filter(|_| !passes).map(|q| (Verdict::Unreadable, q)),
        }
    }
}

struct Walker<'a, P: Family> {
    posed: &'a Posed<P>,
    river: Option<River<'a, P>>,
    at: P::State,
    made: Vec<P::Crossing>,
}

impl<P: Family> Walker<'_, P> {
    fn take(&mut self, step: &Step<'_>) -> Result<(), Stop> {
        let Posed { about, table, .. } = self.posed;
        let crossing = match (&step.load, &step.shown) {
            (Some(Ok(load)), _) => self.crossing(load)?,
            (Some(Err(name)), _) => {
                let why = about.explain(&Misread::Unknown(name.clone()));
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

    fn crossing(&self, load: &Load) -> Result<P::Crossing, Stop> {
        self.posed.crossing(&self.at, load).map_err(|unplaced| match unplaced {
            Unplaced::NoDirection => Stop::Doubt(Verdict::Ambiguous, NO_LANDING.to_owned()),
            Unplaced::NoBoatAt(place) => {
                let why = format!("there is no boat on {}", phrases::place(place));
                Stop::Slip(Foul::NoBoat.name(), why)
            }
            Unplaced::Foul(foul) => Stop::Slip(foul.name(), foul.to_string()),
        })
    }

    /// Those who arrive where the boat does, if nobody else has moved.
    fn load_toward(&self, next: &Placing) -> Result<Load, Stop> {
        let gained = |place: Place| -> Vec<(usize, u32)> {
            let now = next.people[place as usize].iter().enumerate();
            let gains = now.map(|(kind, n)| (kind, n.saturating_sub(self.people(place, kind))));
            gains.filter(|&(_, gain)| gain > 0).collect()
        };
        let is_moored = |place: Place| self.posed.table.boats(&self.at, place) > 0;
        let gaining: Vec<Place> =
            Place::ALL.into_iter().filter(|&p| !gained(p).is_empty()).collect();
        match (&next.boats[..], &gaining[..]) {
            (&[to], _) if is_moored(to) => {
                let why = format!("the boat stays at {}", phrases::place(to));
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
        self.posed.table.people(&self.at, place, kind)
    }

    fn placing(&self, shown: &Shown<'_>) -> Result<Placing, Stop> {
        let about = &self.posed.about;
        let placing = match shown {
            Shown::Text(text) | Shown::Picture(text) => about.read_placing(text),
            Shown::Placed(placing) => placing.clone(),
        };
        let placing = placing.map_err(|cause| Stop::Doubt(Verdict::Unreadable, cause))?;
        let counted = about.check_everyone_is_in(&placing);
        counted.map(|()| placing).map_err(|cause| Stop::Slip("banks_do_not_add_up", cause))
    }

    /// Holds a written state against the one that the route has reached.
    fn check(&self, shown: &Shown<'_>) -> Result<(), Stop> {
        let written = self.posed.written(&self.at);
        let disagreement = || format!("the load gives {written}, and not the state that is shown");
        let agrees = match shown {
            Shown::Text(text) if *text == written => true,
            Shown::Picture(text) => {
                let mut picture = String::new();
                self.river.iter().for_each(|river| river.draw(&self.at, &mut picture));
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
                    && boats.iter().all(|&place| self.posed.table.boats(&self.at, place) > 0)
            }
        };
        if agrees { Ok(()) } else { Err(Stop::Slip("steps_disagree", disagreement())) }
    }

    fn wrong_start(&self) -> Stop {
        Stop::Slip(
            "wrong_start",
            format!("it does not start from {}", self.posed.written(&self.at)),
        )
    }
}
