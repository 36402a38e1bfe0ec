//! A state drawn on one line: `MM  CC  |~~~~~\_/| M   C`.

use rivercross::puzzle::Place;
use unicode_width::UnicodeWidthStr;

use super::style::{WATER, kind_style, push_painted};
use crate::puzzle::roles::Role;
use crate::puzzle::{Family, Posed};
use crate::words::{digits, push_number, push_run};

/// More people of a kind than this are written as a number.
const MOST_LETTERS: u32 = 6;
const MOST_HULLS: u32 = 3;
const MOST_KINDS: usize = 20;
const HULL: &str = r"\_/";

/// Draws every state of a puzzle with each kind, and the river, in the same columns.
/// A route can have millions, so drawing allocates nothing.
pub struct River<'a, P: Family> {
    posed: &'a Posed<P>,
    kinds: Vec<Kind<'a>>,
    /// The columns between the two banks, or between a bank and the island.
    channel: usize,
}

impl<'a, P: Family> River<'a, P> {
    /// `None` if there are too many kinds for a line.
    pub fn new(posed: &'a Posed<P>) -> Option<Self> {
        let about = &posed.about;
        let roles = Some(&about.roles).filter(|roles| roles.len() <= MOST_KINDS)?;
        let is_crowd = roles.iter().any(|role| role.count > MOST_LETTERS);
        let kinds = roles.iter().map(|role| Kind::new(role, is_crowd)).collect();
        let all_hulls = hulls_width(about.boats, about.boats);
        let water = if about.island.is_some() { 2 } else { 5 };
        let channel = all_hulls * if about.boats > MOST_HULLS { 2 } else { 1 } + water;
        Some(Self { posed, kinds, channel })
    }

    /// `F farmer, W wolf`, for the tags that are not names.
    pub fn key(&self) -> String {
        let roles = self.posed.about.roles.iter().filter(|role| role.tag != role.name);
        roles.map(|role| format!("{} {}", role.tag, role.name)).collect::<Vec<String>>().join(", ")
    }

    pub fn draw(&self, state: &P::State, line: &mut String) {
        self.draw_people(state, Place::Left, line);
        line.push('|');
        if self.posed.about.island.is_some() {
            self.draw_channel(state, Some(Place::Left), Place::Island, line);
            line.push_str("( ");
            self.draw_people(state, Place::Island, line);
            line.push(')');
            self.draw_channel(state, None, Place::Right, line);
        } else {
            self.draw_channel(state, Some(Place::Left), Place::Right, line);
        }
        line.push_str("| ");
        self.draw_people(state, Place::Right, line);
        line.truncate(line.trim_ascii_end().len());
    }

    /// The water, with the boats of a place at each end.
    fn draw_channel(&self, state: &P::State, near: Option<Place>, far: Place, line: &mut String) {
        let Posed { about, table, .. } = self.posed;
        let (near, far) =
            (near.map_or(0, |near| table.boats(state, near)), table.boats(state, far));
        let water = self.channel - hulls_width(near, about.boats) - hulls_width(far, about.boats);
        push_hulls(line, near, about.boats);
        push_painted(line, WATER, |line| push_run(line, '~', water));
        push_hulls(line, far, about.boats);
    }

    fn draw_people(&self, state: &P::State, place: Place, line: &mut String) {
        for (index, kind) in self.kinds.iter().enumerate() {
            let taken = match self.posed.table.people(state, place, index) {
                0 => 0,
                count => push_painted(line, kind_style(index), |line| kind.push(line, count)),
            };
            push_run(line, ' ', kind.width.saturating_sub(taken) + 1);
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

/// How one kind of people is drawn.
struct Kind<'a> {
    tag: &'a str,
    tag_width: usize,
    /// `7M`, not `MMMMMMM`.
    is_counted: bool,
    /// The columns that it has on a bank.
    width: usize,
}

impl<'a> Kind<'a> {
    fn new(role: &'a Role, is_crowd: bool) -> Self {
        let is_counted = !role.is_individual && (is_crowd || role.tag.chars().count() > 1);
        let kind = Self { tag: &role.tag, tag_width: role.tag.width(), is_counted, width: 0 };
        Self { width: kind.push(&mut String::new(), role.count), ..kind }
    }

    /// Appends so many, and returns the columns that they take.
    fn push(&self, line: &mut String, count: u32) -> usize {
        let (digits, tags) = if self.is_counted && count > 0 {
            (push_number(line, count), 1)
        } else {
            (0, count as usize)
        };
        (0..tags).for_each(|_| line.push_str(self.tag));
        digits + tags * self.tag_width
    }
}

fn push_hulls(line: &mut String, count: u32, all: u32) {
    if count > 0 && all > MOST_HULLS {
        push_number(line, count);
        line.extend(["x", HULL]);
    } else {
        (0..count).for_each(|_| line.push_str(HULL));
    }
}

fn hulls_width(count: u32, all: u32) -> usize {
    match count {
        1.. if all > MOST_HULLS => digits(count) + "x".len() + HULL.len(),
        _ => count as usize * HULL.len(),
    }
}
