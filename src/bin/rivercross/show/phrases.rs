//! The English for loads, dangers and fouls, in any puzzle.

use rivercross::puzzle::Place;
use rivercross::{Foul, Side};

use crate::puzzle::{Family, Length, Posed, Threat, roles};
use crate::words::counted;

/// `the left bank`, `the island`.
pub fn place(place: Place) -> &'static str {
    match place {
        Place::Left => "the left bank",
        Place::Island => "the island",
        Place::Right => "the right bank",
    }
}

/// `11 crossings`, `5 crossings, time 17`.
pub fn length(Length { crossings, time }: Length) -> String {
    let time = time.map(|time| format!(", time {time}")).unwrap_or_default();
    counted(crossings, "crossing") + &time
}

pub fn arrow(side: Side) -> &'static str {
    if side == Side::Right { "->" } else { "<-" }
}

impl<P: Family> Posed<P> {
    /// `1 missionary and 2 cannibals`, `farmer and goat`.
    pub fn aboard(&self, crossing: &P::Crossing) -> String {
        roles::people(&self.about.roles, self.table.load(crossing))
    }

    /// A load at its shortest: `MC`, `3M 2C`, `H1 W1`.
    pub fn tags(&self, crossing: &P::Crossing) -> String {
        roles::tags(&self.about.roles, self.table.load(crossing))
    }

    /// `1 cannibal to the left bank`.
    pub fn told(&self, crossing: &P::Crossing) -> String {
        format!("{} to {}", self.aboard(crossing), place(self.table.landing(crossing)))
    }

    /// A line of a solution: `-> farmer and goat`, `<- 1 cannibal to the island`.
    pub fn pointed(&self, before: &P::State, crossing: &P::Crossing) -> String {
        self.headed(self.heading(before, crossing), crossing)
    }

    /// As [`Self::pointed`], given the way that the crossing heads.
    pub fn headed(&self, heading: Side, crossing: &P::Crossing) -> String {
        let load =
            if self.about.island.is_some() { self.told(crossing) } else { self.aboard(crossing) };
        format!("{} {load}", arrow(heading))
    }

    /// An item in a list of choices, as it can be typed: `1M 1C ->`, `<- farmer`.
    pub fn brief(&self, crossing: &P::Crossing) -> String {
        let tag = |(kind, count): (usize, u32)| format!("{count}{}", self.about.roles[kind].tag);
        let load = match P::IS_NUMERIC {
            true => self.table.load(crossing).map(tag).collect::<Vec<String>>().join(" "),
            false => self.aboard(crossing),
        };
        match self.table.landing(crossing) {
            to if self.about.island.is_some() => format!("{load} to {to}"),
            Place::Left => format!("<- {load}"),
            _ => format!("{load} ->"),
        }
    }

    /// What is wrong with a state that is not safe, and where.
    pub fn danger(&self, state: &P::State) -> String {
        let found = self.table.danger(state).and_then(Foul::place).and_then(|at| {
            let threat = self.table.threat(&self.about, &self.table.group(state, at))?;
            Some(format!("{} on {}", threat.words, place(at)))
        });
        found.unwrap_or_else(|| "someone is in danger".to_owned())
    }

    /// Who is in danger from whom, if a crossing from `before` loses by `foul`.
    pub fn threat(&self, before: &P::State, crossing: &P::Crossing, foul: Foul) -> Option<Threat> {
        let group = match foul.place() {
            Some(at) => self.table.group(&self.table.land(before, crossing).ok()?, at),
            None => self.table.load(crossing).collect(),
        };
        self.table.threat(&self.about, &group).filter(|_| foul.loses())
    }

    /// The rule that a crossing from `before` breaks, with the people involved.
    pub fn foul(&self, before: &P::State, crossing: &P::Crossing, foul: Foul) -> String {
        let (about, table) = (&self.about, &self.table);
        let (from, to) = (self.origin(before, crossing), table.landing(crossing));
        match (foul, self.threat(before, crossing, foul)) {
            (_, Some(Threat { words, .. })) => match foul.place() {
                Some(at) => format!("{words} on {}", place(at)),
                None => format!("{words} in the boat"),
            },
            (Foul::NoBoat, _) if from == to => format!("the boat is already at {}", place(to)),
            (Foul::NoBoat, _) => format!("there is no boat on {}", place(from)),
            (Foul::NoSuchTrip, _) if about.island.is_none() => "there is no island".to_owned(),
            (Foul::NoSuchTrip, _) => "the boat must stop at the island".to_owned(),
            (Foul::Overloaded, _) => {
                let heads: u64 = table.load(crossing).map(|(_, count)| u64::from(count)).sum();
                let seats = counted(about.seats, "seat");
                match about.size(table.load(crossing)) {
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

    fn shortage(&self, before: &P::State, crossing: &P::Crossing, from: Place) -> String {
        let (roles, bank) = (&self.about.roles, place(from));
        let waiting = |kind: usize| self.table.people(before, from, kind);
        let lacking = self.table.load(crossing).find(|&(kind, count)| count > waiting(kind));
        match lacking.map(|(kind, _)| (&roles[kind], waiting(kind))) {
            Some((role, 0)) if role.is_individual => format!("{} is not on {bank}", role.name),
            Some((role, _)) if role.is_individual => {
                format!("{} is named more than once", role.name)
            }
            _ => match self.table.group(before, from) {
                group if group.is_empty() => format!("{bank} has nobody"),
                group => format!("{bank} has only {}", roles::people(roles, group)),
            },
        }
    }
}
