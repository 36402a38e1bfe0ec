//! The graph of missionaries and cannibals, drawn on its lattice of head counts.

use std::io::{self, Write};

use rivercross::puzzle::Puzzle;
use rivercross::{Rules, Side, State};

use super::Graph;
use super::labels::{Occupied, along};
use super::look::{Look, Stroke};
use super::marks::{self, LEAST_WIDTH, LEGEND_HEIGHT, Legend, Line};
use crate::show::svg::{self, MUTED, Point};

const TOP: f64 = 132.0;
const NODE: Point = (58.0, 24.0);
const AXIS: f64 = 68.0;

/// A cell for each pair of head counts, with everyone at the top left and nobody at the
/// bottom right.
struct Lattice {
    rules: Rules,
    all: State,
    /// A cell's states climb from its bottom left. Loads move right and down, so no
    /// two edges then lie along one line.
    stagger: Point,
    left: f64,
    cell: Point,
    size: Point,
    page_width: f64,
}

impl Lattice {
    fn new(rules: Rules) -> Self {
        let all = rules.start();
        let span = |most: u32| f64::from(most) + 1.0;
        // Bigger boats make more edges in a column, which need room to fan out.
        let stagger = (28.0 + 26.0 * f64::from(rules.seats().clamp(2, 4)), 42.0);
        let cell =
            (f64::from(all.boats) * stagger.0 + 88.0, f64::from(all.boats) * stagger.1 + 78.0);
        let size = (span(all.missionaries) * cell.0, span(all.cannibals) * cell.1);
        let page_width = LEAST_WIDTH.max(size.0 + AXIS + 24.0);
        Self {
            rules,
            all,
            stagger,
            left: AXIS.max((page_width - size.0) / 2.0),
            cell,
            size,
            page_width,
        }
    }

    fn cell_centre(&self, missionaries: u32, cannibals: u32) -> Point {
        let (column, row) = (self.all.missionaries - missionaries, self.all.cannibals - cannibals);
        let x = self.left + (f64::from(column) + 0.5) * self.cell.0;
        (x, TOP + (f64::from(row) + 0.5) * self.cell.1)
    }

    fn centre(&self, state: State) -> Point {
        let (x, y) = self.cell_centre(state.missionaries, state.cannibals);
        let climb = f64::from(self.all.boats) / 2.0 - f64::from(state.boats);
        (x + climb * self.stagger.0, y - climb * self.stagger.1)
    }

    /// The line between two states, stopping at the edge of each.
    fn line(&self, from: State, to: State) -> (Point, Point) {
        let (a, b) = (self.centre(from), self.centre(to));
        let (across, down) = ((b.0 - a.0).abs(), (b.1 - a.1).abs());
        let inset = ((NODE.0 / 2.0 + 2.0) / across).min((NODE.1 / 2.0 + 2.0) / down);
        (along((a, b), inset), along((a, b), 1.0 - inset))
    }
}

pub fn write(out: &mut dyn Write, graph: &Graph<'_>, rules: Rules) -> io::Result<()> {
    let (description, lattice) = (&graph.problem.description, Lattice::new(rules));
    let (width, foot) = (lattice.page_width, TOP + lattice.size.1);
    let edges = graph.edges().filter_map(|edge| {
        let [from, to] = edge.ends();
        let line = lattice.line(from.heads()?, to.heads()?);
        Some(Line::straight(line, graph.stroke(&edge), graph.label(&edge.crossing)))
    });
    let lines: Vec<Line> = edges.chain(losing_lines(graph, &lattice)).collect();

    marks::open(
        out,
        (width, foot + LEGEND_HEIGHT),
        &description.heading,
        &graph.summary(),
        &lines,
    )?;
    write_cells(out, graph, &lattice)?;
    marks::write_lines(out, &lines)?;
    let occupied = write_states(out, graph, &lattice)?;
    marks::write_labels(out, &lines, occupied)?;

    let [few, many] = [0, 1].map(|kind| svg::clipped(&description.roles[kind].plural, 10.0));
    let boat = if description.boats == 1 { "the boat’s side" } else { "boats" };
    let looks: Vec<Look> = graph.nodes().map(|node| graph.look(&node)).collect();
    let (counts, reading) = (graph.counts(), format!("Each is {few}, {many}, {boat}."));
    let legend = Legend {
        counts: &counts,
        reading: &reading,
        looks: &looks,
        lines: &lines,
        has_unsafe: true,
    };
    legend.write(out, (width / 2.0, foot))?;
    svg::close(out)
}

/// Where getting across fails: the losing loads from the furthest state with a boat to send.
fn losing_lines(graph: &Graph<'_>, lattice: &Lattice) -> Vec<Line> {
    let problem = graph.problem;
    let reached = graph.nodes().filter(|node| node.from_start.is_some());
    let furthest = reached.filter_map(|node| node.state.heads()).filter(|at| at.boats > 0).min();
    let is_stuck = graph.is_stuck() && problem.to.is_none();
    let Some(from) = furthest.filter(|_| is_stuck) else { return Vec::new() };
    let state = &from.into();
    problem
        .possible_crossings(state)
        .filter(|crossing| {
            crossing.heading() == Side::Right && problem.apply(state, crossing).is_err()
        })
        .filter_map(|crossing| {
            let ends = lattice.line(from, problem.land(state, &crossing).ok()?.heads()?);
            Some(Line::straight(ends, Stroke::Losing, graph.label(&crossing)))
        })
        .collect()
}

/// The axes, and a tile for each pair of head counts, tinted where it is not safe.
fn write_cells(out: &mut dyn Write, graph: &Graph<'_>, lattice: &Lattice) -> io::Result<()> {
    let rules = lattice.rules;
    let (width, height) = (lattice.cell.0 - 4.0, lattice.cell.1 - 4.0);
    for (m, c) in head_counts(rules) {
        let (x, y) = lattice.cell_centre(m, c);
        let fill = if rules.is_safe(State::new(m, c, 0)) { "#f1f2ef" } else { "#fbeceb" };
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        writeln!(
            out,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="6" fill="{fill}"/>"#
        )?;
        if c == 0 {
            writeln!(out, r#"<text x="{x}" y="{}" font-weight="600">{m}</text>"#, TOP - 8.0)?;
        }
        if m == 0 {
            let (x, y) = (lattice.left - 14.0, y + 5.0);
            writeln!(out, r#"<text x="{x}" y="{y}" font-weight="600">{c}</text>"#)?;
        }
    }
    let middle = (lattice.left + lattice.size.0 / 2.0, TOP + lattice.size.1 / 2.0);
    let axis = |kind: usize, length: f64| {
        let name = svg::clipped(
            &graph.problem.description.roles[kind].plural,
            (length / 14.0 - 8.0).max(8.0),
        );
        svg::escaped(&name) + " on the left bank"
    };
    writeln!(
        out,
        r#"<g fill="{MUTED}"><text x="{}" y="{}">{}</text><text transform="translate({} {}) rotate(-90)">{}</text></g>"#,
        middle.0,
        TOP - 32.0,
        axis(0, lattice.size.0),
        lattice.left - 38.0,
        middle.1,
        axis(1, lattice.size.1),
    )
}

fn head_counts(rules: Rules) -> impl Iterator<Item = (u32, u32)> {
    let all = rules.start();
    (0..=all.missionaries).flat_map(move |m| (0..=all.cannibals).map(move |c| (m, c)))
}

fn write_states(out: &mut dyn Write, graph: &Graph<'_>, lattice: &Lattice) -> io::Result<Occupied> {
    let (problem, rules) = (graph.problem, lattice.rules);
    let mut occupied = Occupied::default();
    for node in graph.nodes() {
        let Some(state) = node.state.heads() else { continue };
        let boats = match (rules.boats(), state.boats) {
            (1, 1) => "L".to_owned(),
            (1, _) => "R".to_owned(),
            (_, boats) => boats.to_string(),
        };
        let name = format!("{},{},{boats}", state.missionaries, state.cannibals);
        let (x, y) = lattice.centre(state);
        let pill = marks::pill((x, y), NODE, graph.look(&node));
        writeln!(out, r#"{pill}<text x="{x}" y="{}" font-size="12.5">{name}</text>"#, y + 4.5)?;
    }
    for (m, c) in head_counts(rules) {
        for state in (0..=rules.boats()).map(|boats| State::new(m, c, boats)) {
            let centre = lattice.centre(state);
            occupied.take(centre, if rules.is_safe(state) { NODE } else { (14.0, 14.0) });
            if !rules.is_safe(state) {
                writeln!(out, "{}", marks::cross(centre))?;
            }
            let ends = [problem.from == state.into(), problem.is_goal(&state.into())];
            marks::write_flag(out, centre, ends, &mut occupied)?;
        }
    }
    Ok(occupied)
}
