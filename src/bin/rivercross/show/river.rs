//! A state drawn on one line: `MM  CC  |~~~~~\_/| M   C`.

use std::fmt::Write;

use rivercross::puzzle::Place;
use unicode_width::UnicodeWidthStr;

use super::style::{Paint, WATER, kind_style};
use crate::puzzle::roles::Role;
use crate::puzzle::{Family, Posed};

/// More people of a kind than this are written as a number.
const MOST_LETTERS: u32 = 6;
const MOST_HULLS: u32 = 3;
const MOST_KINDS: usize = 20;
const HULL: &str = r"\_/";

/// Draws every state of a puzzle with each kind, and the river, in the same columns.
pub struct River<'a, P: Family> {
    posed: &'a Posed<P>,
    is_crowd: bool,
    /// The columns that each kind has on a bank.
    widths: Vec<usize>,
    /// The columns between the two banks, or between a bank and the island.
    channel: usize,
}

impl<'a, P: Family> River<'a, P> {
    /// `None` if there are too many kinds for a line.
    pub fn new(posed: &'a Posed<P>) -> Option<Self> {
        let about = &posed.about;
        let roles = Some(&about.roles).filter(|roles| roles.len() <= MOST_KINDS)?;
        let is_crowd = roles.iter().any(|role| role.count > MOST_LETTERS);
        let widths = roles.iter().map(|role| group(role, role.count, is_crowd).width()).collect();
        let all_hulls = hulls(about.boats, about.boats).len();
        let water = if about.island.is_some() { 2 } else { 5 };
        let channel = all_hulls * if about.boats > MOST_HULLS { 2 } else { 1 } + water;
        Some(Self { posed, is_crowd, widths, channel })
    }

    /// `F farmer, W wolf`, for the tags that are not names.
    pub fn key(&self) -> String {
        let roles = self.posed.about.roles.iter().filter(|role| role.tag != role.name);
        roles.map(|role| format!("{} {}", role.tag, role.name)).collect::<Vec<String>>().join(", ")
    }

    pub fn draw(&self, state: &P::State, line: &mut String) {
        let Posed { about, table, .. } = self.posed;
        let [near, mid, far] =
            Place::ALL.map(|place| hulls(table.boats(state, place), about.boats));
        let water = |taken: usize| Paint(WATER, "~".repeat(self.channel - taken));
        self.draw_people(state, Place::Left, line);
        if about.island.is_some() {
            let _ = write!(line, "|{near}{}{mid}( ", water(near.len() + mid.len()));
            self.draw_people(state, Place::Island, line);
            let _ = write!(line, "){}{far}| ", water(far.len()));
        } else {
            let _ = write!(line, "|{near}{}{far}| ", water(near.len() + far.len()));
        }
        self.draw_people(state, Place::Right, line);
        line.truncate(line.trim_end().len());
    }

    fn draw_people(&self, state: &P::State, place: Place, line: &mut String) {
        let Posed { about, table, .. } = self.posed;
        for (kind, (role, width)) in about.roles.iter().zip(&self.widths).enumerate() {
            let group = group(role, table.people(state, place, kind), self.is_crowd);
            if !group.is_empty() {
                let _ = write!(line, "{}", Paint(kind_style(kind), &group));
            }
            line.extend(std::iter::repeat_n(' ', width.saturating_sub(group.width()) + 1));
        }
    }
}

impl<P: Family> Posed<P> {
    /// A state as it is typed, and beside that its picture if there is one.
    pub fn drawn(&self, state: &P::State) -> String {
        let mut line = self.written(state);
        if let Some(river) = River::new(self) {
            line += "   ";
            river.draw(state, &mut line);
        }
        line
    }
}

fn group(role: &Role, count: u32, is_crowd: bool) -> String {
    match count {
        1.. if !role.is_individual && (is_crowd || role.tag.chars().count() > 1) => {
            format!("{count}{}", role.tag)
        }
        _ => role.tag.repeat(count as usize),
    }
}

fn hulls(count: u32, all: u32) -> String {
    match count {
        1.. if all > MOST_HULLS => format!("{count}x{HULL}"),
        _ => HULL.repeat(count as usize),
    }
}
