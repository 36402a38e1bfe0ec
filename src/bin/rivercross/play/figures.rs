//! What each kind looks like. Everyone wears their tag, so none needs colour to be told apart.

use ratatui::style::{Color, Style};

use super::text;
use crate::description::roles::Role;

pub const HEIGHT: u16 = 3;

/// The middle column stretches to the width of the tag, which goes in place of `#`.
type Drawing = [&'static str; HEIGHT as usize];

/// Drawings, with the names that get them. Anyone else gets one of the first [`ANYONE`].
const DRAWINGS: [(Drawing, &str); 11] = [
    ([" o ", r"/#\", r"/_\"], "missionary priest mother W a_"),
    ([r"\o/", " # ", r"/ \"], "cannibal devil orc thief"),
    ([" o ", r"/#\", r"/ \"], "adult father H"),
    (["_o_", r"/#\", r"/ \"], "farmer keeper officer A_"),
    (["   ", " o ", r"/#\"], "child son hobbit"),
    (["   ", "*o*", r"/#\"], "daughter"),
    (["^v^", "(#)", r"/ \"], "wolf fox"),
    ([")v(", "(#)", "| |"], "goat"),
    (["@v@", "{#}", "| |"], "sheep"),
    ([" o>", "<#)", " ^ "], "hen chicken"),
    (["   ", ",@,", "(#)"], "cabbage"),
];
const ANYONE: usize = 4;
/// Each reads on grass, on sand and on water.
const COLOURS: [u8; 8] = [231, 214, 123, 219, 227, 157, 210, 183];

pub struct Figure {
    rows: [String; HEIGHT as usize],
    /// The row that has the tag.
    chest: usize,
    pub width: u16,
    pub style: Style,
}

impl Figure {
    pub fn new(role: &Role, kind: usize) -> Self {
        // `H2` is known by its letter, and shares a colour with `W2`.
        let stem = role.name.trim_end_matches(|c: char| c.is_ascii_digit());
        let pair = role.name[stem.len()..].parse::<usize>().ok();
        let noun = stem.split_whitespace().next_back().unwrap_or_default();
        let noun = if pair.is_some() { noun.to_owned() } else { noun.to_lowercase() };
        let known = DRAWINGS.iter().find(|(_, names)| names.split(' ').any(|name| name == noun));
        let (drawing, _) = known.unwrap_or(&DRAWINGS[kind % ANYONE]);
        let colour = COLOURS[pair.map_or(kind, |pair| pair.saturating_sub(1)) % COLOURS.len()];
        let girth = text::width(&role.tag).max(1);
        let stretched = |row: &str| {
            let middle = match (&row[1..2], usize::from(girth)) {
                ("#", _) => role.tag.clone(),
                ("o", girth @ 2..) => format!("({})", "_".repeat(girth - 2)),
                (other, girth) => other.repeat(girth),
            };
            format!("{}{middle}{}", &row[..1], &row[2..])
        };
        Self {
            rows: drawing.map(stretched),
            chest: drawing.iter().position(|row| row.contains('#')).unwrap_or(1),
            width: girth + 2,
            style: Style::new().fg(Color::Indexed(colour)).bold(),
        }
    }

    /// The figure in this many rows: whole, or else down to its tag.
    pub fn rows(&self, height: u16) -> &[String] {
        let end = if height == HEIGHT { self.rows.len() } else { self.chest + 1 };
        &self.rows[end.saturating_sub(height.into())..end]
    }
}
