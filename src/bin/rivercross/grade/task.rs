//! The puzzle that was set, and what the instructor has said of the answers.

use clap::ValueEnum;
use rivercross::puzzle::{Place, Puzzle};

use super::pattern::Pattern;
use crate::description::Description;
use crate::problem::flags::Source;
use crate::problem::{Problem, State};
use crate::read::people::Crowd;
use crate::read::state::Placing;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub order: Option<Order>,
    pub assumptions: Vec<Assumption>,
    /// Only the last route or claim counts.
    pub last: bool,
    pub pattern: Option<Pattern>,
}

impl Options {
    /// Refuses `--order` for a puzzle that does not have its two kinds.
    pub fn check_apply_to(&self, puzzle: &Source) -> Result<(), String> {
        let applies = self.order.is_none() || matches!(puzzle, Source::Missionaries);
        let why = "--order does not apply to a puzzle whose answers go by name";
        applies.then_some(()).ok_or_else(|| why.to_owned())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Order {
    MissionariesFirst,
    CannibalsFirst,
}

/// What `--assume` can settle.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Assumption {
    /// A list that begins with nobody has the goal first
    Backwards,
    /// A list that begins with nobody counts the far bank
    FarBank,
    /// In directions, people start on the left
    StartsLeft,
    /// In directions, people start on the right
    StartsRight,
}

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

    pub fn assumes(&self, assumption: Assumption) -> bool {
        self.options.assumptions.contains(&assumption)
    }
}
