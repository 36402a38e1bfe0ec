//! The lines and boxes that graphs and search trees are drawn with.

use std::io::{self, Write};

use super::look::{self, Look, Stroke};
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
        writeln!(out, r#"<path d="{}" class="{}"/>"#, self.path, self.stroke.class().0)
    }
}

pub fn strokes(lines: &[Line]) -> impl Iterator<Item = Stroke> {
    Stroke::ALL.into_iter().filter(|&stroke| lines.iter().any(|line| line.stroke == stroke))
}

/// Opens the picture, with the styles that its `lines` need.
pub fn open(
    out: &mut dyn Write,
    size: Point,
    heading: &str,
    summary: &str,
    lines: &[Line],
) -> io::Result<()> {
    svg::open(out, size, heading, 17.0)?;
    let rule = |(class, style): (&str, String)| format!(".{class}{{fill:none;{style}}}");
    let style: String = strokes(lines).map(Stroke::class).map(rule).collect();
    writeln!(
        out,
        r#"<style>{style}</style>
<marker id="arrow" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L10 5L0 10Z" fill="{}"/></marker>
<text x="{}" y="56" font-size="15">{summary}</text>"#,
        look::SHORTEST,
        size.0 / 2.0,
    )
}

/// With those of shortest solutions last, and so on top.
pub fn in_order(lines: &[Line]) -> impl DoubleEndedIterator<Item = &Line> {
    let those =
        move |wanted| lines.iter().filter(move |line| (line.stroke == Stroke::Shortest) == wanted);
    those(false).chain(those(true))
}

pub fn write_lines(out: &mut dyn Write, lines: &[Line]) -> io::Result<()> {
    in_order(lines).try_for_each(|line| line.write(out))
}

pub fn label_width(label: &str) -> f64 {
    (11.0 * svg::ems(label) + 6.0).round()
}

/// The mark of a state that is not safe.
pub fn cross((x, y): Point) -> String {
    let colour = look::LOSING;
    format!(
        r#"<path d="M{x} {y}m-4-4l8 8m0-8l-8 8" stroke="{colour}" stroke-width="1.5" opacity=".6"/>"#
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
