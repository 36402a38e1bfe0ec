//! What each kind looks like. Everyone wears their tag, so none needs colour to be told apart.

use ratatui::style::{Color, Style};

use super::text;
use crate::description::roles::Role;
use crate::show::art::Look;

pub const HEIGHT: u16 = 3;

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
        let Look { sketch, colour, .. } = Look::of(&role.name, kind);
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
            rows: sketch.each_ref().map(|row| stretched(row)),
            chest: sketch.iter().position(|row| row.contains('#')).unwrap_or(1),
            width: girth + 2,
            style: Style::new().fg(Color::Indexed(COLOURS[colour % COLOURS.len()])).bold(),
        }
    }

    /// The figure in this many rows: whole, or else down to its tag.
    pub fn rows(&self, height: u16) -> &[String] {
        let end = if height == HEIGHT { self.rows.len() } else { self.chest + 1 };
        &self.rows[end.saturating_sub(height.into())..end]
    }
}
