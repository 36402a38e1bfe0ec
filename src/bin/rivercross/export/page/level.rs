//! All that the page knows of a puzzle. `level.js` describes the fields.

use std::collections::HashMap;

use rivercross::Foul;
use rivercross::puzzle::{Place, Puzzle};
use serde::Serialize;

use super::pool::Pool;
use crate::description::roles::Role;
use crate::description::{Description, Group, place};
use crate::export::identity;
use crate::export::states::{self, Move, Row};
use crate::problem::{Crossing, Problem, State, Threat};
use crate::show::art;

/// For the loads that fit the boat but cannot leave in it.
const MAX_IDLE_LOADS: usize = 50_000;

#[derive(Serialize)]
pub struct Level {
    id: String,
    title: String,
    rules: Vec<String>,
    places: Vec<Shore>,
    kinds: Vec<KindData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pilot: Option<usize>,
    timed: bool,
    hints: bool,
    crossings: Vec<CrossingData>,
    idle: Vec<Idle>,
    fouls: Vec<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spoiled: Option<usize>,
    states: Vec<StateData>,
}

#[derive(Serialize)]
struct Shore {
    code: &'static str,
    name: &'static str,
}

#[derive(Serialize)]
struct KindData {
    name: String,
    plural: String,
    count: u32,
    figure: usize,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct CrossingData {
    load: Vec<u32>,
    from: usize,
    to: usize,
    cost: u32,
    who: String,
    line: String,
}

#[derive(Serialize)]
struct Idle {
    load: Vec<u32>,
    who: String,
    why: String,
}

#[derive(Serialize, PartialEq, Eq, Hash)]
struct Loss {
    words: String,
    victims: Vec<usize>,
    threats: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
}

#[derive(Serialize)]
struct StateData {
    people: Vec<Vec<u32>>,
    boats: Vec<u32>,
    moves: Vec<isize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u32>,
}

impl Level {
    pub fn new(problem: &Problem, hints: bool, figures: &mut Pool<String>) -> Result<Self, String> {
        let (description, rows) = (&problem.description, states::rows(problem)?);
        let mut lists = Lists {
            problem,
            numbers: HashMap::new(),
            crossings: vec![],
            fouls: Pool::default(),
            told: HashMap::new(),
        };
        let spoiled = lists.spoiled_start();
        let states = rows.iter().map(|row| lists.state(row, hints)).collect();
        let shore = |&at: &Place| Shore {
            code: &at.name()[..1],
            name: place(at).trim_start_matches("the "),
        };
        let kind = |(index, role): (usize, &Role)| KindData {
            name: role.name.clone(),
            plural: role.plural.clone(),
            count: role.count,
            figure: figures.number(art::figure(&role.given[0], &role.tag, index)),
            notes: description.notes(role),
        };
        let rowers: Vec<_> =
            description.everyone().filter(|&(kind, _)| description.roles[kind].rows).collect();
        Ok(Self {
            id: identity::of(problem, &rows),
            title: description.title.clone(),
            rules: problem.sentences(),
            places: description.places().iter().map(shore).collect(),
            kinds: description.roles.iter().enumerate().map(kind).collect(),
            pilot: if let [(kind, 1)] = rowers[..] { Some(kind) } else { None },
            timed: description.is_timed,
            hints,
            crossings: lists.crossings,
            idle: idle_loads(problem)?,
            fouls: lists.fouls.into_vec(),
            spoiled,
            states,
        })
    }
}

/// The crossings and fouls that the states refer to by number.
struct Lists<'a> {
    problem: &'a Problem,
    numbers: HashMap<Crossing, usize>,
    crossings: Vec<CrossingData>,
    fouls: Pool<Loss>,
    /// The foul for a group in danger, since wording one is slow and most recur.
    told: HashMap<(Foul, Group), usize>,
}

impl Lists<'_> {
    fn state(&mut self, Row { state, distance, moves }: &Row, hints: bool) -> StateData {
        let problem @ Problem { description, .. } = self.problem;
        let places = || description.places().iter().copied();
        let pair = |Move { crossing, outcome }: &Move| {
            let number = self.crossing(crossing);
            let outcome = match *outcome {
                Ok(after) => after as isize,
                Err(foul) => !(self.foul(state, crossing, foul) as isize),
            };
            [number as isize, outcome]
        };
        StateData {
            people: places()
                .map(|place| by_kind(description, problem.group(state, place)))
                .collect(),
            boats: places().map(|place| problem.boats(state, place)).collect(),
            moves: moves.iter().flat_map(pair).collect(),
            won: *distance == Some(0),
            distance: distance.filter(|_| hints),
        }
    }

    fn crossing(&mut self, crossing: &Crossing) -> usize {
        let problem @ Problem { description, .. } = self.problem;
        *self.numbers.entry(crossing.clone()).or_insert_with(|| {
            let [from, to] = [crossing.from, crossing.to].map(|at| place_number(description, at));
            let (who, line) = (problem.aboard(crossing), problem.pointed(crossing));
            let (load, cost) = (by_kind(description, crossing.load()), problem.time(crossing));
            self.crossings.push(CrossingData { load, from, to, cost, who, line });
            self.crossings.len() - 1
        })
    }

    fn foul(&mut self, before: &State, crossing: &Crossing, foul: Foul) -> usize {
        let problem = self.problem;
        let group = match (foul.place(), problem.land(before, crossing)) {
            (Some(place), Ok(after)) => problem.group(&after, place),
            _ => crossing.load().collect(),
        };
        let key = (foul, group);
        self.told.get(&key).copied().unwrap_or_else(|| {
            let threat = problem.threat(before, crossing, foul);
            let number = self.loss(problem.foul(before, crossing, foul), threat, foul);
            *self.told.entry(key).or_insert(number)
        })
    }

    fn loss(&mut self, words: String, threat: Option<Threat>, foul: Foul) -> usize {
        let sides = threat.map(|threat| [threat.victims, threat.threats]).unwrap_or_default();
        let [victims, threats] = sides.map(|side| side.iter().map(|&(kind, _)| kind).collect());
        let place = foul.place().map(|place| place_number(&self.problem.description, place));
        self.fouls.number(Loss { words, victims, threats, place })
    }

    fn spoiled_start(&mut self) -> Option<usize> {
        let (problem, from) = (self.problem, &self.problem.from);
        let foul = problem.danger(from)?;
        Some(self.loss(problem.why_unsafe(from), problem.threat_in(from), foul))
    }
}

/// The loads that people can board but not row, found by adding one person at a time.
fn idle_loads(problem: &Problem) -> Result<Vec<Idle>, String> {
    let description = &problem.description;
    let (start, landing) = (problem.all_on_left(), description.places()[1]);
    let mut idle: Vec<Idle> = Vec::new();
    let mut unfinished: Vec<Group> = vec![vec![]];
    while let Some(smaller) = unfinished.pop() {
        for kind in smaller.last().map_or(0, |&(kind, _)| kind)..problem.kinds() {
            let people = [&smaller[..], &[(kind, 1)]].concat();
            let crossing = problem.crossing(&start, people.iter().copied(), landing);
            if let Err(foul @ Foul::NoRower) = problem.land(&start, &crossing) {
                let (who, why) = (problem.aboard(&crossing), problem.foul(&start, &crossing, foul));
                idle.push(Idle { load: by_kind(description, crossing.load()), who, why });
                unfinished.push(people);
            }
        }
        if idle.len() > MAX_IDLE_LOADS {
            return Err(states::too_big(
                description,
                &format!("{MAX_IDLE_LOADS} loads with no rower"),
            ));
        }
    }
    Ok(idle)
}

fn by_kind(description: &Description, group: impl IntoIterator<Item = (usize, u32)>) -> Vec<u32> {
    let mut counts: Vec<u32> = vec![0; description.roles.len()];
    for (kind, count) in group {
        counts[kind] = count;
    }
    counts
}

fn place_number(description: &Description, place: Place) -> usize {
    description.places().partition_point(|&other| other < place)
}
