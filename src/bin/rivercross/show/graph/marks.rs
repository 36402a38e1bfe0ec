//! The lines and boxes that graphs and search trees are drawn with.

use std::io::{self, Write};

use indexmap::IndexSet;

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
pub fn strokes(lines: &[Line]) -> IndexSet<Stroke> {
    in_order(lines).rev().map(|line| line.stroke).collect()
}

/// Opens the picture under its heading and summary, with the styles that its `lines` need.
pub fn open(out: &mut dyn Write, size: Point, titles: [&str; 2], lines: &[Line]) -> io::Result<()> {
    let [heading, summary] = titles;
    svg::open(out, size, heading, 17.0)?;
    let rule = |Stroke { class: [class, colour, style], .. }| {
        format!(".{class}{{fill:none;stroke:{colour};{style}}}")
    };
    let style: String = strokes(lines).into_iter().map(rule).collect();
    writeln!(
        out,
        r#"<style>{style}</style>
<marker id="arrow" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L10 5L0 10Z" fill="{SHORTEST}"/></marker>
<text x="{}" y="56" font-size="15">{summary}</text>"#,
        size.0 / 2.0,
    )
}

/// With those of shortest solutions last, and so on top.
pub fn in_order(lines: &[Line]) -> impl DoubleEndedIterator<Item = &Line> {
    let those =
        move |wanted| lines.iter().filter(move |line| (line.stroke == Stroke::SHORTEST) == wanted);
    those(false).chain(those(true))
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
pub fn pill((x, y): Point, (width, height): Point, look: Look) -> String {
    let (Look { fill, stroke, .. }, left, top) = (look, x - width / 2.0, y - height / 2.0);
    let thickness = if look.is_bold { 3.0 } else { 1.4 };
    let dashes = if look.is_dashed { "5 3" } else { "none" };
    format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="8" fill="{fill}" stroke="{stroke}" stroke-width="{thickness}" stroke-dasharray="{dashes}"/>"#
    )
}
