//! The English for loads, dangers and fouls, in any puzzle.

use std::fmt;

use itertools::Itertools;
use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Side};

use crate::description::place;
use crate::description::roles::{self, Role};
use crate::problem::{Crossing, Length, Problem, State, Threat};
use crate::words::{counted, listed};

/// `11 crossings`, `5 crossings, time 17`.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.crossings, "crossing"))?;
        self.time.map_or(Ok(()), |time| write!(f, ", time {time}"))
    }
}

impl Problem {
    /// `1 missionary and 2 cannibals`, `farmer and goat`.
    pub fn aboard(&self, crossing: &Crossing) -> String {
        roles::people(&self.description.roles, crossing.load())
    }

    /// A load at its shortest: `MC`, `3M 2C`, `H1 W1`.
    pub fn tags(&self, crossing: &Crossing) -> String {
        roles::tags(&self.description.roles, crossing.load())
    }

    /// A state in one word: `3,3,left`, or `WC|FG*`, where the star is the boat.
    pub fn label(&self, state: &State) -> String {
        let mut places = self.description.places().iter().map(|&at| {
            let boat = if self.boats(state, at) > 0 { "*" } else { "" };
            roles::spelled(&self.description.roles, self.group(state, at)).replace(' ', ",") + boat
        });
        self.in_numbers(state).unwrap_or_else(|| places.join("|"))
    }

    /// `1 cannibal to the left bank`.
    pub fn told(&self, crossing: &Crossing) -> String {
        format!("{} to {}", self.aboard(crossing), place(crossing.to))
    }

    /// A line of a solution: `-> farmer and goat`, `<- 1 cannibal to the island`,
    /// `-> Alice and Bob (time 2)`.
    pub fn pointed(&self, crossing: &Crossing) -> String {
        let has_island = self.description.island.is_some();
        let load = if has_island { self.told(crossing) } else { self.aboard(crossing) };
        let time = self.duration(crossing);
        format!("{} {load}{time}", if crossing.heading() == Side::Right { "->" } else { "<-" })
    }

    /// What follows a load where people have times: ` (time 5)`.
    pub fn duration(&self, crossing: &Crossing) -> String {
        let time = self.description.is_timed.then(|| self.time(crossing));
        time.map(|time| format!(" (time {time})")).unwrap_or_default()
    }

    /// An item in a list of choices, as it can be typed: `1M 1C ->`, `<- farmer`.
    pub fn brief(&self, crossing: &Crossing) -> String {
        let tag =
            |(kind, count): (usize, u32)| format!("{count}{}", self.description.roles[kind].tag);
        let load = match self.description.is_counted {
            true => crossing.load().map(tag).join(" "),
            false => self.aboard(crossing),
        };
        match crossing.to {
            to if self.description.island.is_some() => format!("{load} to {to}"),
            Place::Left => format!("<- {load}"),
            _ => format!("{load} ->"),
        }
    }

    /// The goal, the boat and the rules, as a player reads them.
    pub fn sentences(&self) -> Vec<String> {
        let seats = counted(self.description.seats, "seat");
        let boat = match self.description.boats {
            1 => format!("The boat has {seats}."),
            boats => format!("There are {boats} boats with {seats} each, and one moves at a time."),
        };
        let ends = [self.goal() + "."].into_iter().chain(self.far_start());
        ends.chain([boat]).chain(self.description.laws.iter().cloned()).collect()
    }

    /// Who starts on the right bank, if the puzzle itself puts anyone there.
    fn far_start(&self) -> Option<String> {
        let far = self.some_of(|role| role.start == Place::Right)?;
        let sentence = format!("Start with {far} on the right bank, and the boat on the left.");
        (self.from == self.start()).then_some(sentence)
    }

    /// `the farmer and 3 geese`, unless there are none.
    fn some_of(&self, belongs: impl Fn(&Role) -> bool) -> Option<String> {
        let (roles, group) = (&self.description.roles, self.description.all_who(belongs));
        (!group.is_empty())
            .then(|| listed(group.iter().map(|&(kind, n)| roles[kind].some(n)), "and"))
    }

    /// Where each kind must end, unless that is the right bank for all.
    pub fn own_goal(&self) -> Option<String> {
        self.some_of(|role| role.goal != Some(Place::Right))?;
        let mut ends =
            [Some(Place::Right), Some(Place::Left), None].into_iter().filter_map(|goal| {
                let at = goal.map_or("anywhere".into(), |bank| format!("on {}", place(bank)));
                Some(format!("{} {at}", self.some_of(|role| role.goal == goal)?))
            });
        Some(format!("End with {}", ends.join(", and ")))
    }

    /// What to do, with no full stop.
    pub fn goal(&self) -> String {
        let Some(goal) = &self.to else {
            return self.own_goal().unwrap_or_else(|| "Get everyone to the right bank".to_owned());
        };
        let places = self.description.places().iter().map(|&at| {
            let people = roles::people(&self.description.roles, self.group(goal, at));
            let boats = match self.boats(goal, at) {
                0 => String::new(),
                _ if self.description.boats == 1 => " with the boat".to_owned(),
                boats => format!(" with {}", counted(boats, "boat")),
            };
            format!("{people} on {}{boats}", place(at))
        });
        format!("End with {}", listed(places, "and"))
    }

    /// The rule that a crossing from `before` breaks, with the people involved.
    pub fn foul(&self, before: &State, crossing: &Crossing, foul: Foul) -> String {
        let (description, from, to) = (&self.description, crossing.from, crossing.to);
        match (foul, self.threat(before, crossing, foul)) {
            (_, Some(Threat { words, .. })) => words,
            (Foul::NoBoat, _) if from == to => format!("the boat is already at {}", place(to)),
            (Foul::NoBoat, _) => format!("there is no boat on {}", place(from)),
            (Foul::NoSuchTrip, _) if description.island.is_none() => {
                "there is no island".to_owned()
            }
            (Foul::NoSuchTrip, _) => "the boat must stop at the island".to_owned(),
            (Foul::Overloaded, _) => {
                let (heads, seats) = (crossing.heads(), counted(description.seats, "seat"));
                match description.size(crossing.load()) {
                    size if size == heads => format!("{heads} people do not fit in {seats}"),
                    size => format!(
                        "the boat has {seats}, and it takes {size} for {}",
                        self.aboard(crossing)
                    ),
                }
            }
            (Foul::NotEnoughPeople, _) => self.shortage(before, crossing, from),
            (Foul::NoRower, _) => format!("{} cannot row", self.aboard(crossing)),
            _ => foul.to_string(),
        }
    }

    fn shortage(&self, before: &State, crossing: &Crossing, from: Place) -> String {
        let (roles, bank) = (&self.description.roles, place(from));
        let waiting = |kind: usize| self.people(before, from, kind);
        let lacking = crossing.load().find(|&(kind, count)| count > waiting(kind));
        match lacking.map(|(kind, _)| (&roles[kind], waiting(kind))) {
            Some((role, 0)) if role.is_individual => format!("{} is not on {bank}", role.name),
            Some((role, _)) if role.is_individual => {
                format!("{} is named more than once", role.name)
            }
            _ => match self.group(before, from) {
                group if group.is_empty() => format!("{bank} has nobody"),
                group => format!("{bank} has only {}", roles::people(roles, group)),
            },
        }
    }
}
