//! A graph whose states and lines have been placed, on the lattice or in layers. What is left is
//! the same for both: the flags, the labels and the legend.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;

use super::look::{self, Stroke};
use super::marks::{self, Line, along};
use super::{Graph, Node};
use crate::show::svg::{self, MUTED, PAPER, Pen, Point};

pub const LEAST_WIDTH: f64 = 760.0;
const LEGEND_HEIGHT: f64 = 132.0;
const LEGEND_COLUMN: f64 = 240.0;

pub struct Drawing {
    /// Without the legend.
    pub size: Point,
    /// The axes and all else that lies under the lines, as SVG.
    pub backdrop: String,
    pub lines: Vec<Line>,
    /// Whether only shortest solutions are bold and labelled.
    pub is_dense: bool,
    /// Each safe state, its centre, and what its box holds.
    pub boxes: Vec<(Node, Point, String)>,
    pub box_size: Point,
    /// Where the states that are not safe are drawn.
    pub crosses: Vec<Point>,
    /// How to read a state.
    pub reading: String,
}

impl Drawing {
    pub fn write(&self, out: &mut dyn Write, graph: &Graph<'_>) -> io::Result<()> {
        let (problem, size) = (graph.problem, (self.size.0, self.size.1 + LEGEND_HEIGHT));
        marks::open(out, size, [&problem.description.heading, &graph.summary()], &self.lines)?;
        let (bold, faint): (Vec<&Line>, Vec<&Line>) = marks::in_order(&self.lines)
            .partition(|line| !self.is_dense || line.stroke == Stroke::SHORTEST);
        writeln!(out, r#"{}<g stroke-opacity=".5">"#, self.backdrop)?;
        faint.iter().try_for_each(|line| line.write(out))?;
        writeln!(out, "</g>")?;
        bold.iter().try_for_each(|line| line.write(out))?;

        let mut taken: Vec<(Point, Point)> = Vec::new();
        for &centre in &self.crosses {
            writeln!(out, "{}", marks::cross(centre))?;
            taken.push((centre, (14.0, 14.0)));
        }
        for &(ref node, (x, y), ref inside) in &self.boxes {
            let title = svg::escaped(&svg::clipped(&problem.written(&node.state), 200.0));
            let pill = marks::pill((x, y), self.box_size, graph.look(node));
            writeln!(out, r#"<g font-size="12.5"><title>{title}</title>{pill}{inside}</g>"#)?;
            taken.push(((x, y), self.box_size));
            let (words, colour, y) =
                match (node.state == problem.from, problem.is_goal(&node.state)) {
                    (true, true) => ("start, goal", look::START.stroke, y - 17.0),
                    (true, false) => ("start", look::START.stroke, y - 17.0),
                    (false, true) => ("goal", look::GOAL.stroke, y + 26.0),
                    (false, false) => continue,
                };
            let halo = format!(r#"stroke="{PAPER}" stroke-width="3" paint-order="stroke""#);
            let style = format!(r#"font-weight="700" fill="{colour}" {halo}"#);
            writeln!(out, "{}", Pen::new(12.0, 100.0).with(&style).line((x, y), words))?;
            taken.push(((x, y - 4.0), (40.0, 14.0)));
        }
        write_labels(out, &bold, taken)?;
        self.write_legend(out, graph)?;
        svg::close(out)
    }

    /// The counts, and a key to the marks that the picture uses.
    fn write_legend(&self, out: &mut dyn Write, graph: &Graph<'_>) -> io::Result<()> {
        let (middle, top) = (self.size.0 / 2.0, self.size.1 + 30.0);
        let (counts, reading) = (graph.census(), svg::escaped(&self.reading));
        writeln!(
            out,
            r#"<text x="{middle}" y="{top}"><tspan font-weight="600">{counts}.</tspan> <tspan fill="{MUTED}">{reading}</tspan></text>"#
        )?;
        let used: Vec<&str> =
            self.boxes.iter().map(|(node, ..)| graph.look(node).meaning).collect();
        let looks = look::ALL.into_iter().filter(|look| used.contains(&look.meaning));
        let pill = |look| marks::pill((0.0, 0.0), (58.0, 24.0), look);
        let boxes = looks
            .map(|look| (look.meaning, format!(r#"<g transform="scale(.6)">{}</g>"#, pill(look))));
        let cross = self.crosses.first().map(|_| ("unsafe", marks::cross((0.0, 0.0))));
        let lines = marks::strokes(&self.lines).map(|stroke| {
            (stroke.meaning, format!(r#"<path d="M-17 0H17" class="{}"/>"#, stroke.class[0]))
        });
        let pen = Pen::new(12.0, LEGEND_COLUMN).with(r#"text-anchor="start""#);
        for ((meaning, sample), index) in boxes.chain(cross).chain(lines).zip(0..) {
            let x = middle + (f64::from(index % 3) - 1.5) * LEGEND_COLUMN + 28.0;
            let y = top + 26.0 + f64::from(index / 3) * 26.0;
            writeln!(out, "{}", svg::placed((x, y), &(sample + &pen.line((24.0, 4.0), meaning))))?;
        }
        Ok(())
    }
}

/// Numbers at their places, and the `name` of what they count, turned by `angle`.
pub fn axis(
    numbers: impl Iterator<Item = (u32, Point)>,
    name: &str,
    (x, y): Point,
    angle: i32,
) -> String {
    let number = |(n, (x, y)): (u32, Point)| {
        format!(r#"<text x="{x}" y="{y}" font-weight="600">{n}</text>"#)
    };
    let (numbers, name): (String, String) = (numbers.map(number).collect(), svg::escaped(name));
    format!(
        r#"{numbers}<text transform="translate({x} {y}) rotate({angle})" fill="{MUTED}">{name}</text>"#
    )
}

/// Labels the lines that have room for it, the last first. `taken` are centres and sizes.
fn write_labels(
    out: &mut dyn Write,
    lines: &[&Line],
    mut taken: Vec<(Point, Point)>,
) -> io::Result<()> {
    for &&Line { stretch, ref label, .. } in lines.iter().rev() {
        let (width, height) = (marks::label_width(label), 15.0);
        let is_clear = |at: Point, air: f64| {
            let is_clear_of_box = |(centre, other): &(Point, Point)| {
                2.0 * (centre.0 - at.0).abs() >= width + other.0 + air
                    || 2.0 * (centre.1 - at.1).abs() >= height + other.1 + air
            };
            let mut others =
                lines.iter().map(|line| line.stretch).filter(|&other| other != stretch);
            taken.iter().all(is_clear_of_box) && others.all(|other| distance(at, other) > 8.0 + air)
        };
        let places =
            [0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75, 0.17, 0.83].map(|at| along(stretch, at));
        // A label with air around it cannot be taken for another line's.
        let with_air = |air: f64| places.into_iter().find(|&at| is_clear(at, air));
        let Some((x, y)) = with_air(10.0).or_else(|| with_air(0.0)) else { continue };
        let paper = svg::rect((x, y), (width, height), &format!(r#"rx="4" fill="{PAPER}""#));
        writeln!(out, "{paper}{}", Pen::new(11.0, width).line((x, y + 4.0), label))?;
        taken.push(((x, y), (width, height)));
    }
    Ok(())
}

fn distance(point: Point, (a, b): (Point, Point)) -> f64 {
    let (across, down) = (b.0 - a.0, b.1 - a.1);
    let share =
        ((point.0 - a.0) * across + (point.1 - a.1) * down) / (across * across + down * down);
    let nearest = along((a, b), share.clamp(0.0, 1.0));
    (point.0 - nearest.0).hypot(point.1 - nearest.1)
}
