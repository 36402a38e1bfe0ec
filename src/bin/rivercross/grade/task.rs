//! The puzzle that was set, in the forms that readers ask for.

use rivercross::puzzle::{Place, Puzzle};

use super::options::Options;
use crate::description::Description;
use crate::problem::{Problem, State};
use crate::read::people::Crowd;
use crate::read::state::Placing;

pub struct Task<'a> {
    pub problem: &'a Problem,
    pub description: &'a Description,
    pub options: &'a Options,
    pub everyone: Crowd,
    /// Who is in each of [`Place::ALL`] at the start.
    pub start: [Crowd; 3],
    pub only_rower: Option<usize>,
}

impl<'a> Task<'a> {
    pub fn new(problem: &'a Problem, options: &'a Options) -> Self {
        let description = &*problem.description;
        let (everyone, only_rower) = (Crowd::of(description.everyone()), description.only_rower());
        let start = Place::ALL.map(|place| Crowd::of(problem.group(&problem.from, place)));
        Self { problem, description, options, everyone, start, only_rower }
    }

    pub fn kinds(&self) -> usize {
        self.description.roles.len()
    }

    /// How many boats are in each place.
    pub fn boats(&self, state: &State) -> [u32; 3] {
        Place::ALL.map(|place| self.problem.boats(state, place))
    }

    pub fn is_start(&self, state: &Placing) -> bool {
        let mut places = state.people.iter().zip(&self.start);
        places.all(|(shown, start)| shown.as_ref().is_none_or(|shown| shown == start))
            && [[0; 3], self.boats(&self.problem.from)].contains(&state.boats)
    }

    pub fn fits(&self, load: impl IntoIterator<Item = (usize, u32)>) -> bool {
        self.description.size(load) <= self.description.seats.into()
    }
}
