//! From the puzzle flags to a solved puzzle. [`PuzzleArgs`] make a [`Choice`], which can be held
//! against limits, and is then solved into the [`Problem`] that every command works on.
//!
//! The library has three kinds of table. Only this folder tells them apart.

pub mod built_in;
mod choice;
mod count;
mod crossing;
mod danger;
pub mod flags;
pub mod no_solution;
pub mod ranges;
mod table;
pub mod written;

use std::cell::OnceCell;
use std::rc::Rc;

pub use choice::Choice;
pub use count::Tally;
pub use crossing::{Crossing, Unplaced};
pub use danger::Threat;
pub use flags::PuzzleArgs;
use itertools::Itertools;
use rivercross::puzzle::{self, Place, Puzzle};
use rivercross::{QueryError, Unsolvable};
pub use table::State;
use table::Table;

use crate::description::{Description, Group};
use crate::read::lexicon::Lexicon;

/// A crossing, and the state after it.
pub type Step = puzzle::Step<Crossing, State>;

/// A solved puzzle, with its start, its goal and its names. It is a [`Puzzle`], so the library's
/// game, replay and lists of solutions take it as it is.
pub struct Problem {
    pub description: Rc<Description>,
    table: Table,
    pub from: State,
    /// The goal given with `--to`. Without one, it is the puzzle's own.
    pub to: Option<State>,
    lexicon: OnceCell<Lexicon>,
    /// Every row of a batch repeats it.
    pub json: OnceCell<serde_json::Value>,
}

/// How long a route is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub crossings: u32,
    /// Where people have times.
    pub time: Option<u64>,
}

impl Problem {
    pub fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::new(&self.description.roles))
    }

    /// The length of a shortest solution from the start, or why there is none.
    pub fn fewest(&self) -> Result<Length, Unsolvable> {
        self.length_from(&self.from)
    }

    /// Where people have times, the crossings are those of the first solution in tie order.
    pub fn length_from(&self, state: &State) -> Result<Length, Unsolvable> {
        match self.distance(state) {
            Ok(time) if self.description.is_timed => {
                Ok(Length { crossings: self.route(state).count() as u32, time: Some(time.into()) })
            }
            Ok(crossings) => Ok(Length { crossings, time: None }),
            Err(QueryError::NoSolution(reason)) => Err(reason),
            Err(_) => Err(Unsolvable::NoRoute),
        }
    }

    pub fn length_of<'a>(&self, route: impl ExactSizeIterator<Item = &'a Crossing>) -> Length {
        let (crossings, times) = (route.len() as u32, route.map(|it| u64::from(self.time(it))));
        Length { crossings, time: self.description.is_timed.then(|| times.sum()) }
    }

    /// How many states are safe, and how many of those lead to the goal.
    pub fn safe_and_reachable(&self) -> (usize, usize) {
        self.safe_states().fold((0, 0), |(safe, reachable), state| {
            (safe + 1, reachable + usize::from(self.distance(&state).is_ok()))
        })
    }

    /// How many of a kind must end on the left bank, unless they may end anywhere.
    pub fn goal_on_left(&self, kind: usize) -> Option<u32> {
        let role = &self.description.roles[kind];
        let own = role.goal.map(|goal| if goal == Place::Left { role.count } else { 0 });
        self.to.as_ref().map(|goal| self.people(goal, Place::Left, kind)).or(own)
    }

    /// Who is in a place.
    pub fn group(&self, state: &State, place: Place) -> Group {
        let counts = (0..self.kinds()).map(|kind| (kind, self.people(state, place, kind)));
        counts.filter(|&(_, count)| count > 0).collect()
    }

    /// The places that have a boat.
    pub fn moorings(&self, state: &State) -> impl Iterator<Item = Place> {
        Place::ALL.into_iter().filter(move |&place| self.boats(state, place) > 0)
    }

    /// A state as `--from` reads it: `3,3,left`, or `farmer, goat, boat | wolf, cabbage`.
    pub fn written(&self, state: &State) -> String {
        if let Some(numbers) = self.in_numbers(state) {
            return numbers;
        }
        let roles = &self.description.roles;
        let people = |place: Place| match state {
            // Thousands of couples are folded into runs, as in `H1, H7..H500`.
            State::Couples(state) => {
                let folded = state.runs(place).map(|run| match &roles[run] {
                    [first, last] => format!("{}, {}", first.name, last.name),
                    [first, .., last] => format!("{}..{}", first.name, last.name),
                    one => one.iter().map(|role| role.name.as_str()).collect(),
                });
                folded.collect()
            }
            _ => self.group(state, place).iter().map(|&(kind, n)| roles[kind].counted(n)).collect(),
        };
        let part = |&place: &Place| {
            let mut names: Vec<String> = people(place);
            names.extend((self.boats(state, place) > 0).then(|| "boat".to_owned()));
            if names.is_empty() { "nobody".to_owned() } else { names.join(", ") }
        };
        self.description.places().iter().map(part).join(" | ")
    }

    /// `3,3,left`, where states are written so. That is short enough for a column of its own.
    pub fn in_numbers(&self, state: &State) -> Option<String> {
        Some(self.missionaries()?.rules().display_state(state.heads()?).to_string())
    }
}
