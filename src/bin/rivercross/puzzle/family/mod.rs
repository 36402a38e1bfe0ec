//! The little that a command needs of a puzzle beyond the library's trait, and in which the
//! three families differ. The defaults are for people who go by name.

mod cast;
mod couples;
mod missionaries;
mod ways;

use num_bigint::BigUint;
use rivercross::TableError;
use rivercross::puzzle::{Place, Puzzle};
use serde::ser::SerializeMap;

use super::about::About;
use crate::words::listed;

/// Who is in danger from whom: kinds, and how many of each are there.
pub struct Threat {
    pub victims: Vec<(usize, u32)>,
    pub threats: Vec<(usize, u32)>,
    /// `the goat is with the wolf without the farmer`.
    pub words: String,
}

pub trait Family: Puzzle + Sized {
    /// Whether states are head counts (`3,3,left`), not names.
    const IS_NUMERIC: bool = false;

    /// Who is in a place.
    fn group(&self, state: &Self::State, place: Place) -> Vec<(usize, u32)> {
        let counts = (0..self.kinds()).map(|kind| (kind, self.people(state, place, kind)));
        counts.filter(|&(_, count)| count > 0).collect()
    }

    /// Appends a state as `--from` reads it.
    fn write_state(&self, about: &About, state: &Self::State, text: &mut String) {
        write_places(self, about, state, text, |place| {
            let group = self.group(state, place).into_iter();
            group.map(|(kind, count)| about.roles[kind].counted(count)).collect()
        });
    }

    /// Writes a state's fields.
    fn state_json<M: SerializeMap>(
        &self,
        about: &About,
        state: &Self::State,
        map: &mut M,
    ) -> Result<(), M::Error> {
        for &place in about.places() {
            map.serialize_entry(place.name(), &GroupJson(about, self.group(state, place)))?;
        }
        let boat = Place::ALL.into_iter().find(|&place| self.boats(state, place) > 0);
        map.serialize_entry("boat", &boat.map(Place::name))
    }

    /// Writes the fields that say who is aboard.
    fn load_json<M: SerializeMap>(
        &self,
        about: &About,
        crossing: &Self::Crossing,
        map: &mut M,
    ) -> Result<(), M::Error> {
        map.serialize_entry("load", &GroupJson(about, self.load(crossing).collect()))
    }

    /// Where a crossing would lead, if that can be drawn, whatever rule it breaks.
    fn land_to_show(&self, state: &Self::State, crossing: &Self::Crossing) -> Option<Self::State> {
        self.land(state, crossing).ok()
    }

    /// Why a group, in order of kind, is not safe.
    fn threat(&self, about: &About, group: &[(usize, u32)]) -> Option<Threat>;

    /// How many times in a row the route from a state makes `round`, and the state after them.
    fn repeats(&self, from: &Self::State, round: &[Self::Crossing]) -> (u32, Self::State) {
        let (mut times, mut end): (u32, Self::State) = (0, from.clone());
        let places = round.iter().zip(1..).cycle();
        for (step, (crossing, place)) in self.route(from).zip(places) {
            if step.crossing != *crossing {
                break;
            }
            if place == round.len() {
                (times, end) = (times + 1, step.state);
            }
        }
        (times, end)
    }

    /// The same puzzle with another goal. That takes a search, which calls `progress`.
    fn with_goal(
        &self,
        goal: &Self::State,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, TableError>;

    /// Every safe state, if [`with_goal`](Self::with_goal) can search them.
    fn safe_states(&self) -> impl Iterator<Item = Self::State>;

    /// The same puzzle with another size of boat, if `budget` pays for its search cost.
    fn with_seats(&self, seats: u32, goal: Option<&Self::State>, budget: &mut u64) -> Option<Self>;

    /// The number of shortest solutions.
    fn count_solutions(&self, from: &Self::State, progress: &mut dyn FnMut(f32)) -> BigUint {
        ways::count(self, from, progress, |total, ways, _, _| *total += ways)
    }
}

/// Appends `a, b, boat | c`, given what to call the people in each place.
fn write_places<P: Puzzle>(
    table: &P,
    about: &About,
    state: &P::State,
    text: &mut String,
    people: impl Fn(Place) -> Vec<String>,
) {
    for &place in about.places() {
        let mut names = people(place);
        names.extend((table.boats(state, place) > 0).then(|| "boat".to_owned()));
        text.push_str(if place == Place::Left { "" } else { " | " });
        text.push_str(&if names.is_empty() { "nobody".to_owned() } else { names.join(", ") });
    }
}

impl Threat {
    /// Says that the victims are `relation` the threats, and which guards are missing.
    fn new(
        about: &About,
        [victims, threats]: [Vec<(usize, u32)>; 2],
        relation: &str,
        guards: impl Iterator<Item = usize>,
    ) -> Self {
        let is = if matches!(victims[..], [(_, 1)]) { "is" } else { "are" };
        let told = |kind: usize, name: &str| [about.roles[kind].article(), name].concat();
        let some = |&(kind, count): &(usize, u32)| told(kind, &about.roles[kind].counted(count));
        let [few, many] = [&victims, &threats].map(|group| listed(group.iter().map(some), "and"));
        let words = match listed(guards.map(|kind| told(kind, &about.roles[kind].name)), "or") {
            guards if guards.is_empty() => format!("{few} {is} {relation} {many}"),
            guards => format!("{few} {is} {relation} {many} without {guards}"),
        };
        Self { victims, threats, words }
    }
}

/// `{"wolf": 1, "cabbage": 1}`.
struct GroupJson<'a>(&'a About, Vec<(usize, u32)>);

impl serde::Serialize for GroupJson<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(about, group) = self;
        serializer
            .collect_map(group.iter().map(|(kind, count)| (&about.roles[*kind].given[0], count)))
    }
}
