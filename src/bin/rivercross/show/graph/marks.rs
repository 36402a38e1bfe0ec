//! The lines and boxes that graphs and search trees are drawn with.

use std::io::{self, Write};

use itertools::Itertools;

use super::look::{LOSING, Look, SHORTEST, Stroke};
use crate::show::svg::{self, Point};

/// The point that is this `share` of the way along a line.
pub fn along((a, b): (Point, Point), share: f64) -> Point {
    ((a.0 + (b.0 - a.0) * share).round(), (a.1 + (b.1 - a.1) * share).round())
}

pub struct Line {
    /// As SVG path data.
    pub path: String,
    /// The straight stretch on which its label may go.
    pub stretch: (Point, Point),
    pub stroke: Stroke,
    pub label: String,
}

impl Line {
    pub fn straight((a, b): (Point, Point), stroke: Stroke, label: String) -> Self {
        Self { path: format!("M{} {}L{} {}", a.0, a.1, b.0, b.1), stretch: (a, b), stroke, label }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, r#"<path d="{}" class="{}"/>"#, self.path, self.stroke.class[0])
    }
}

/// The strokes that these lines use.
pub fn strokes(lines: &[Line]) -> impl Iterator<Item = Stroke> {
    in_order(lines).rev().map(|line| line.stroke).unique()
}

/// Opens the picture under its heading and summary, with the styles that its `lines` need.
pub fn open(out: &mut dyn Write, size: Point, titles: [&str; 2], lines: &[Line]) -> io::Result<()> {
    let [heading, summary] = titles;
    svg::open(out, size, heading, 17.0)?;
    let rule = |Stroke { class: [class, colour, style], .. }| {
        format!(".{class}{{fill:none;stroke:{colour};{style}}}")
    };
    let style: String = strokes(lines).map(rule).collect();
    writeln!(out, "<style>{style}</style>\n{}", svg::arrowhead("arrow", 8, SHORTEST))?;
    writeln!(out, r#"<text x="{}" y="56" font-size="15">{summary}</text>"#, size.0 / 2.0)
}

/// With those of shortest solutions last, and so on top.
pub fn in_order(lines: &[Line]) -> impl DoubleEndedIterator<Item = &Line> {
    lines.iter().sorted_by_key(|line| line.stroke == Stroke::SHORTEST)
}

pub fn label_width(label: &str) -> f64 {
    (11.0 * svg::ems(label) + 6.0).round()
}

/// The mark of a state that is not safe.
pub fn cross((x, y): Point) -> String {
    format!(
        r#"<path d="M{x} {y}m-4-4l8 8m0-8l-8 8" stroke="{LOSING}" stroke-width="1.5" opacity=".6"/>"#
    )
}

/// The box of a safe state.
pub fn pill(centre: Point, size: Point, look: Look) -> String {
    let Look { fill, stroke, is_bold, is_dashed, .. } = look;
    let thickness = if is_bold { 3.0 } else { 1.4 };
    let dashes = if is_dashed { "5 3" } else { "none" };
    let line =
        format!(r#"stroke="{stroke}" stroke-width="{thickness}" stroke-dasharray="{dashes}""#);
    svg::rect(centre, size, &format!(r#"rx="8" fill="{fill}" {line}"#))
}
