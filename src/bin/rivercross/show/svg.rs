//! What the pictures share. Each paints its own card, so reads on light and dark pages.

use std::io::{self, Write};

use unicode_width::UnicodeWidthChar;

pub use super::art::escaped;
use crate::description::Description;

pub const INK: &str = "#1f2937";
pub const MUTED: &str = "#5b6472";
pub const PAPER: &str = "#fdfcf8";
pub const WATER: &str = "#8cc7ec";
pub const WOOD: &str = "#a5672f";

/// Text that is too long shrinks to this share of its size, and then is cut.
const LEAST_SHRINK: f64 = 0.8;
/// The most of a name that a key shows, in ems.
const LONGEST_NAME: f64 = 14.0;

pub type Point = (f64, f64);

/// Opens a picture, with its title at the top of the card.
pub fn open(out: &mut dyn Write, size: Point, title: &str, font_size: f64) -> io::Result<()> {
    let (width, height) = size;
    let heading = Pen::new(font_size, width - 32.0).with(r#"font-weight="600""#);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="14" text-anchor="middle" fill="{INK}">
<title>{}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="12" fill="{PAPER}" stroke="#c9cdd4"/>
{}"##,
        escaped(title),
        width - 1.0,
        height - 1.0,
        heading.line((width / 2.0, font_size + 13.0), title),
    )
}

pub fn close(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</svg>")
}

/// `body`, with its origin moved.
pub fn placed((x, y): Point, body: &str) -> String {
    format!(r#"<g transform="translate({x} {y})">{body}</g>"#)
}

/// A rectangle about its centre.
pub fn rect((x, y): Point, (width, height): Point, attributes: &str) -> String {
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" {attributes}/>"#)
}

/// Defines a marker, ten long, of which so much lies `behind` the end of its line.
pub fn arrowhead(id: &str, behind: u32, colour: &str) -> String {
    format!(
        r#"<marker id="{id}" viewBox="0 0 10 10" refX="{behind}" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L10 5L0 10Z" fill="{colour}"/></marker>"#
    )
}

/// `F farmer · W wolf`, leaving out those whose tag is their name.
pub fn key(description: &Description) -> String {
    description.key(" · ", |tag, name| format!("{tag}\u{a0}{}", clipped(name, LONGEST_NAME)))
}

/// A generous guess at a text's width in ems, since the font is the reader's.
pub fn ems(text: &str) -> f64 {
    text.chars().map(em).sum()
}

fn em(c: char) -> f64 {
    match c {
        ' ' | '\u{a0}' | 'i' | 'j' | 'l' | '.' | ',' | ':' | '\'' | '·' => 0.3,
        'f' | 'r' | 't' | 'I' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.96,
        'A'..='Z' | '&' => 0.74,
        ' '..='~' => 0.61,
        _ => [0.2, 0.85, 1.25][c.width().unwrap_or(1).min(2)],
    }
}

/// As much of a text as fits in `room` ems, with a mark if it was cut.
pub fn clipped(text: &str, room: f64) -> String {
    if ems(text) <= room {
        return text.to_owned();
    }
    format!("{}…", text[..fitting(text, room - 1.0)].trim_end())
}

/// How many of a text's bytes fit in `room` ems.
fn fitting(text: &str, mut room: f64) -> usize {
    let overflows = |c: char| {
        room -= em(c);
        room < 0.0
    };
    text.find(overflows).unwrap_or(text.len())
}

/// Writes anyone's text so that it stays text, and stays within its room.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    size: f64,
    room: f64,
    attributes: &'a str,
}

impl<'a> Pen<'a> {
    pub const fn new(size: f64, room: f64) -> Self {
        Self { size, room, attributes: "" }
    }

    pub const fn with(self, attributes: &'a str) -> Self {
        Self { attributes, ..self }
    }

    /// Whether [`Self::line`] would show all of a text.
    pub fn fits(self, text: &str) -> bool {
        ems(text) <= self.most_ems()
    }

    fn most_ems(self) -> f64 {
        self.room / (self.size * LEAST_SHRINK)
    }

    pub fn line(self, (x, y): Point, text: &str) -> String {
        let text = clipped(text, self.most_ems());
        let size = (self.size.min(self.room / ems(&text)) * 10.0).floor() / 10.0;
        let space = if self.attributes.is_empty() { "" } else { " " };
        let (attributes, text) = (self.attributes, escaped(&text));
        format!(r#"<text x="{x}" y="{y}" font-size="{size}"{space}{attributes}>{text}</text>"#)
    }

    /// Breaks a text at spaces into at most `most` lines, of which the last takes the rest.
    pub fn wrap(self, mut text: &str, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !text.is_empty() {
            let end = match fitting(text, self.room / self.size) {
                end if end == text.len() || lines.len() + 1 == most => text.len(),
                end => text[..end].rfind(' ').unwrap_or(end),
            };
            lines.push(text[..end].to_owned());
            text = text[end..].trim_start();
        }
        lines
    }

    /// Muted lines, one below another from `first`.
    pub fn notes(self, (x, first): Point, lines: &[String]) -> String {
        let line = |(text, row): (&String, u32)| {
            self.line((x, first + self.leading() * f64::from(row)), text)
        };
        format!(r#"<g fill="{MUTED}">{}</g>"#, lines.iter().zip(0..).map(line).collect::<String>())
    }

    /// From one line to the next.
    pub fn leading(self) -> f64 {
        (self.size * 1.4).round()
    }
}
