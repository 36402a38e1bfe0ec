//! All that the page knows of a puzzle. `level.js` describes the fields.

use std::collections::HashMap;

use rivercross::Foul;
use rivercross::puzzle::Place;
use serde::Serialize;

use super::pool::Pool;
use super::{identity, rules};
use crate::export::table::{self, Move, Row, Table};
use crate::puzzle::roles::Role;
use crate::puzzle::{About, Family, Posed, Threat};
use crate::show::{art, phrases};
use crate::words::counted;

/// For the loads that fit the boat but cannot leave in it.
const MAX_IDLE_LOADS: usize = 50_000;

/// Kinds, and how many of each.
type Group = Vec<(usize, u32)>;

#[derive(Serialize)]
pub struct Level {
    id: String,
    title: String,
    rules: Vec<String>,
    places: Vec<Shore>,
    kinds: Vec<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pilot: Option<usize>,
    timed: bool,
    hints: bool,
    crossings: Vec<Crossing>,
    idle: Vec<Idle>,
    fouls: Vec<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spoiled: Option<usize>,
    states: Vec<State>,
}

#[derive(Serialize)]
struct Shore {
    code: &'static str,
    name: &'static str,
}

#[derive(Serialize)]
struct Kind {
    name: String,
    plural: String,
    count: u32,
    figure: usize,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Crossing {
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
struct State {
    people: Vec<Vec<u32>>,
    boats: Vec<u32>,
    moves: Vec<isize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u32>,
}

impl Level {
    pub fn new<P: Family>(
        posed: &Posed<P>,
        table: &Table<P>,
        hints: bool,
        figures: &mut Pool<String>,
    ) -> Result<Self, String> {
        let about = &posed.about;
        let mut lists = Lists {
            posed,
            numbers: HashMap::new(),
            crossings: vec![],
            fouls: Pool::default(),
            told: HashMap::new(),
        };
        let spoiled = lists.spoiled_start();
        let states = table.rows.iter().map(|row| lists.state(row, hints)).collect();
        let shore = |&place: &Place| Shore {
            code: &place.name()[..1],
            name: phrases::place(place).trim_start_matches("the "),
        };
        let kind = |(index, role): (usize, &Role)| Kind {
            name: role.name.clone(),
            plural: role.plural.clone(),
            count: role.count,
            figure: figures.number(art::figure(&role.given[0], &role.tag, index)),
            notes: notes(about, role),
        };
        let rowers: Vec<_> = about.everyone().filter(|&(kind, _)| about.roles[kind].rows).collect();
        Ok(Self {
            id: identity::of(posed, table),
            title: about.title.clone(),
            rules: rules::sentences(posed),
            places: about.places().iter().map(shore).collect(),
            kinds: about.roles.iter().enumerate().map(kind).collect(),
            pilot: if let [(kind, 1)] = rowers[..] { Some(kind) } else { None },
            timed: about.is_timed,
            hints,
            crossings: lists.crossings,
            idle: idle_loads(posed)?,
            fouls: lists.fouls.into_vec(),
            spoiled,
            states,
        })
    }
}

/// The crossings and fouls that the states refer to by number.
struct Lists<'a, P: Family> {
    posed: &'a Posed<P>,
    numbers: HashMap<(Vec<u32>, [Place; 2]), usize>,
    crossings: Vec<Crossing>,
    fouls: Pool<Loss>,
    /// The foul for a group in danger, since wording one is slow and most recur.
    told: HashMap<(Foul, Group), usize>,
}

impl<P: Family> Lists<'_, P> {
    fn state(&mut self, Row { state, distance, moves }: &Row<P>, hints: bool) -> State {
        let Posed { about, table, .. } = self.posed;
        let places = || about.places().iter().copied();
        let pair = |Move { crossing, outcome }: &Move<P>| {
            let number = self.crossing(state, crossing);
            let outcome = match *outcome {
                Ok(after) => after as isize,
                Err(foul) => !(self.foul(state, crossing, foul) as isize),
            };
            [number as isize, outcome]
        };
        State {
            people: places().map(|place| by_kind(about, table.group(state, place))).collect(),
            boats: places().map(|place| table.boats(state, place)).collect(),
            moves: moves.iter().flat_map(pair).collect(),
            won: *distance == Some(0),
            distance: distance.filter(|_| hints),
        }
    }

    fn crossing(&mut self, before: &P::State, crossing: &P::Crossing) -> usize {
        let posed @ Posed { about, table, .. } = self.posed;
        let trip = [posed.origin(before, crossing), table.landing(crossing)];
        let key = (by_kind(about, table.load(crossing)), trip);
        *self.numbers.entry(key).or_insert_with_key(|(load, _)| {
            let [from, to] = trip.map(|place| place_number(about, place));
            let (who, line) = (posed.aboard(crossing), posed.pointed(before, crossing));
            let cost = table.time(crossing);
            self.crossings.push(Crossing { load: load.clone(), from, to, cost, who, line });
            self.crossings.len() - 1
        })
    }

    fn foul(&mut self, before: &P::State, crossing: &P::Crossing, foul: Foul) -> usize {
        let posed @ Posed { table, .. } = self.posed;
        let group = match (foul.place(), table.land(before, crossing)) {
            (Some(place), Ok(after)) => table.group(&after, place),
            _ => table.load(crossing).collect(),
        };
        let key = (foul, group);
        self.told.get(&key).copied().unwrap_or_else(|| {
            let threat = posed.threat(before, crossing, foul);
            let number = self.loss(posed.foul(before, crossing, foul), threat, foul);
            *self.told.entry(key).or_insert(number)
        })
    }

    fn loss(&mut self, words: String, threat: Option<Threat>, foul: Foul) -> usize {
        let sides = threat.map(|threat| [threat.victims, threat.threats]).unwrap_or_default();
        let [victims, threats] = sides.map(|side| side.iter().map(|&(kind, _)| kind).collect());
        let place = foul.place().map(|place| place_number(&self.posed.about, place));
        self.fouls.number(Loss { words, victims, threats, place })
    }

    fn spoiled_start(&mut self) -> Option<usize> {
        let posed @ Posed { about, table, from, .. } = self.posed;
        let foul = table.danger(from)?;
        let threat = table.threat(about, &table.group(from, foul.place()?));
        Some(self.loss(posed.danger(from), threat, foul))
    }
}

/// The loads that people can board but not row, found by adding one person at a time.
fn idle_loads<P: Family>(posed: &Posed<P>) -> Result<Vec<Idle>, String> {
    let Posed { about, table, .. } = posed;
    let (start, landing) = (table.start(), about.places()[1]);
    let mut idle: Vec<Idle> = Vec::new();
    let mut unfinished: Vec<Group> = vec![vec![]];
    while let Some(smaller) = unfinished.pop() {
        for kind in smaller.last().map_or(0, |&(kind, _)| kind)..table.kinds() {
            let people = [&smaller[..], &[(kind, 1)]].concat();
            let Ok(crossing) = table.crossing(&people, landing) else { continue };
            if let Err(foul @ Foul::NoRower) = table.land(&start, &crossing) {
                let (who, why) = (posed.aboard(&crossing), posed.foul(&start, &crossing, foul));
                idle.push(Idle { load: by_kind(about, table.load(&crossing)), who, why });
                unfinished.push(people);
            }
        }
        if idle.len() > MAX_IDLE_LOADS {
            return Err(table::too_big(about, &format!("{MAX_IDLE_LOADS} loads with no rower")));
        }
    }
    Ok(idle)
}

fn notes(about: &About, role: &Role) -> Vec<String> {
    let has_sizes = about.roles.iter().any(|role| role.size != 1);
    let size = has_sizes.then(|| counted(role.size, "seat"));
    let time = about.is_timed.then(|| format!("time {}", role.time.unwrap_or(1)));
    size.into_iter().chain(time).collect()
}

fn by_kind(about: &About, group: impl IntoIterator<Item = (usize, u32)>) -> Vec<u32> {
    let mut counts: Vec<u32> = vec![0; about.roles.len()];
    for (kind, count) in group {
        counts[kind] = count;
    }
    counts
}

fn place_number(about: &About, place: Place) -> usize {
    about.places().partition_point(|&other| other < place)
}
