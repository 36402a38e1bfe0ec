//! What the lattice and the layers are both drawn with.

use std::io::{self, Write};

use super::Counts;
use super::labels::Occupied;
use super::look::{self, Look, Stroke};
use crate::show::svg::{self, MUTED, PAPER, Pen, Point};

pub const LEAST_WIDTH: f64 = 760.0;
pub const LEGEND_HEIGHT: f64 = 132.0;
const LEGEND_COLUMN: f64 = 240.0;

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

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, r#"<path d="{}" class="{}"/>"#, self.path, self.stroke.class().0)
    }
}

fn strokes(lines: &[Line]) -> impl Iterator<Item = Stroke> {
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
fn in_order(lines: &[Line]) -> impl DoubleEndedIterator<Item = &Line> {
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

/// Labels the lines that have room for it, those of shortest solutions first.
pub fn write_labels(out: &mut dyn Write, lines: &[Line], mut occupied: Occupied) -> io::Result<()> {
    let stretches: Vec<(Point, Point)> = lines.iter().map(|line| line.stretch).collect();
    for Line { stretch, label, .. } in in_order(lines).rev() {
        let (width, height) = (label_width(label), 15.0);
        if let Some((x, y)) = occupied.take_on(*stretch, (width, height), &stretches) {
            let (left, top, baseline) = (x - width / 2.0, y - height / 2.0, y + 4.0);
            writeln!(
                out,
                r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4" fill="{PAPER}"/><text x="{x}" y="{baseline}" font-size="11">{}</text>"#,
                svg::escaped(label),
            )?;
        }
    }
    Ok(())
}

/// Says so beside a state that is the start, the goal or both.
pub fn write_flag(
    out: &mut dyn Write,
    (x, y): Point,
    [is_start, is_goal]: [bool; 2],
    occupied: &mut Occupied,
) -> io::Result<()> {
    let (words, colour, y) = match (is_start, is_goal) {
        (true, true) => ("start, goal", look::START.stroke, y - 17.0),
        (true, false) => ("start", look::START.stroke, y - 17.0),
        (false, true) => ("goal", look::GOAL.stroke, y + 26.0),
        (false, false) => return Ok(()),
    };
    occupied.take((x, y - 4.0), (40.0, 14.0));
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" font-size="12" font-weight="700" fill="{colour}" stroke="{PAPER}" stroke-width="3" paint-order="stroke">{words}</text>"#
    )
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

/// The counts, and a key to the marks that a picture uses.
pub struct Legend<'a> {
    pub counts: &'a Counts,
    /// How to read a state.
    pub reading: &'a str,
    pub looks: &'a [Look],
    pub lines: &'a [Line],
    pub has_unsafe: bool,
}

impl Legend<'_> {
    pub fn write(&self, out: &mut dyn Write, (middle, top): Point) -> io::Result<()> {
        let (counts, reading, top) = (self.counts, svg::escaped(self.reading), top + 30.0);
        writeln!(
            out,
            r#"<text x="{middle}" y="{top}"><tspan font-weight="600">{counts}.</tspan> <tspan fill="{MUTED}">{reading}</tspan></text>"#
        )?;
        let pen = Pen::new(12.0, LEGEND_COLUMN).with(r#"text-anchor="start""#);
        let mut entries: u32 = 0;
        let mut entry = |out: &mut dyn Write, meaning: &str| -> io::Result<Point> {
            let x = middle + (f64::from(entries % 3) - 1.5) * LEGEND_COLUMN + 28.0;
            let y = top + 26.0 + f64::from(entries / 3) * 26.0;
            entries += 1;
            writeln!(out, "{}", pen.line((x + 24.0, y + 4.0), meaning))?;
            Ok((x, y))
        };
        let is_used = |look: &Look| self.looks.iter().any(|used| used.meaning == look.meaning);
        for look in look::ALL.into_iter().filter(is_used) {
            let ((x, y), sample) =
                (entry(out, look.meaning)?, pill((0.0, 0.0), (58.0, 24.0), look));
            writeln!(out, r#"<g transform="translate({x} {y}) scale(.6)">{sample}</g>"#)?;
        }
        if self.has_unsafe {
            let place = entry(out, "unsafe")?;
            writeln!(out, "{}", cross(place))?;
        }
        for stroke in strokes(self.lines) {
            let (x, y) = entry(out, stroke.meaning())?;
            Line::straight(((x - 17.0, y), (x + 17.0, y)), stroke, String::new()).write(out)?;
        }
        Ok(())
    }
}
