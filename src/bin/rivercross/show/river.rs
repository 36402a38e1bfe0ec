//! A state drawn on one line: `MM  CC  |~~~~~\_/| M   C`.

use std::fmt::Write;

use rivercross::puzzle::{Place, Puzzle};
use unicode_width::UnicodeWidthStr;

use super::style::{Paint, WATER, kind_style};
use crate::description::roles::Role;
use crate::problem::{Problem, State};

/// More people of a kind than this are written as a number.
const MOST_LETTERS: u32 = 6;
const MOST_HULLS: u32 = 3;
const MOST_KINDS: usize = 20;
const HULL: &str = r"\_/";

/// Draws every state of a puzzle with each kind, and the river, in the same columns.
pub struct River<'a> {
    problem: &'a Problem,
    is_crowd: bool,
    /// The columns that each kind has on a bank.
    widths: Vec<usize>,
    /// The columns between the two banks, or between a bank and the island.
    channel: usize,
}

impl<'a> River<'a> {
    /// `None` if there are too many kinds for a line.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let (description, boats) = (&problem.description, problem.description.boats);
        let roles = Some(&description.roles).filter(|roles| roles.len() <= MOST_KINDS)?;
        let is_crowd = roles.iter().any(|role| role.count > MOST_LETTERS);
        let widths = roles.iter().map(|role| tags(role, role.count, is_crowd).width()).collect();
        let water = if description.island.is_some() { 2 } else { 5 };
        let channel = hulls(boats, boats).len() * if boats > MOST_HULLS { 2 } else { 1 } + water;
        Some(Self { problem, is_crowd, widths, channel })
    }

    pub fn draw(&self, state: &State) -> String {
        let people = |place: Place| self.people(state, place);
        let boats = |place: Place| self.problem.boats(state, place);
        let river = match self.problem.description.island {
            None => self.channel(boats(Place::Left), boats(Place::Right)),
            Some(_) => {
                let near = self.channel(boats(Place::Left), boats(Place::Island));
                let far = self.channel(0, boats(Place::Right));
                format!("{near}( {}){far}", people(Place::Island))
            }
        };
        format!("{}|{river}| {}", people(Place::Left), people(Place::Right)).trim_ascii_end().into()
    }

    /// The water, with so many boats at each end.
    fn channel(&self, near: u32, far: u32) -> String {
        let [near, far] = [near, far].map(|count| hulls(count, self.problem.description.boats));
        format!("{near}{}{far}", Paint(WATER, "~".repeat(self.channel - near.len() - far.len())))
    }

    fn people(&self, state: &State, place: Place) -> String {
        let mut line = String::new();
        for (kind, role) in self.problem.description.roles.iter().enumerate() {
            let tags = tags(role, self.problem.people(state, place, kind), self.is_crowd);
            let gap = self.widths[kind].saturating_sub(tags.width()) + 1;
            if !tags.is_empty() {
                let _ = write!(line, "{}", Paint(kind_style(kind), tags));
            }
            line.extend(std::iter::repeat_n(' ', gap));
        }
        line
    }
}

impl Problem {
    /// A state as it is typed, and beside that its picture if there is one.
    pub fn drawn(&self, state: &State) -> String {
        let picture = River::new(self).map(|river| format!("   {}", river.draw(state)));
        self.written(state) + &picture.unwrap_or_default()
    }
}

/// `MMM`, or `7M` in a crowd.
fn tags(role: &Role, count: u32, is_crowd: bool) -> String {
    let is_counted = !role.is_individual && (is_crowd || role.tag.chars().count() > 1);
    match count {
        1.. if is_counted => format!("{count}{}", role.tag),
        _ => role.tag.repeat(count as usize),
    }
}

/// So many of `all` the boats.
fn hulls(count: u32, all: u32) -> String {
    match count {
        1.. if all > MOST_HULLS => format!("{count}x{HULL}"),
        _ => HULL.repeat(count as usize),
    }
}
