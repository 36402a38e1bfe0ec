//! The graph of missionaries and cannibals, drawn on its lattice of head counts.

use itertools::iproduct;
use rivercross::puzzle::Puzzle;
use rivercross::{Rules, State};

use super::Graph;
use super::drawing::{Drawing, LEAST_WIDTH, axis};
use super::look::Stroke;
use super::marks::{Line, along};
use crate::problem::Crossing;
use crate::show::svg::{self, Point};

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
        let left = AXIS.max((page_width - size.0) / 2.0);
        Self { rules, all, stagger, left, cell, size, page_width }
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

    /// A tile for each pair of head counts, tinted where it is not safe.
    fn tiles(&self) -> String {
        let size = (self.cell.0 - 4.0, self.cell.1 - 4.0);
        let tile = |(m, c): (u32, u32)| {
            let fill = if self.rules.is_safe(State::new(m, c, 0)) { "#f1f2ef" } else { "#fbeceb" };
            svg::rect(self.cell_centre(m, c), size, &format!(r#"rx="6" fill="{fill}""#)) + "\n"
        };
        iproduct!(0..=self.all.missionaries, 0..=self.all.cannibals).map(tile).collect()
    }

    /// The numbers along the top and down the side, and what they count.
    fn axes(&self, [few, many]: [&str; 2]) -> String {
        let top = (0..=self.all.missionaries).map(|m| (m, (self.cell_centre(m, 0).0, TOP - 8.0)));
        let side = (0..=self.all.cannibals)
            .map(|c| (c, (self.left - 14.0, self.cell_centre(0, c).1 + 5.0)));
        let name = |kind: &str| format!("{kind} on the left bank");
        axis(top, &name(few), (self.left + self.size.0 / 2.0, TOP - 32.0), 0)
            + &axis(side, &name(many), (self.left - 38.0, TOP + self.size.1 / 2.0), -90)
    }

    /// The line between two states, stopping at the edge of each.
    fn line(&self, from: State, to: State) -> (Point, Point) {
        let (a, b) = (self.centre(from), self.centre(to));
        let (across, down) = ((b.0 - a.0).abs(), (b.1 - a.1).abs());
        let inset = ((NODE.0 / 2.0 + 2.0) / across).min((NODE.1 / 2.0 + 2.0) / down);
        (along((a, b), inset), along((a, b), 1.0 - inset))
    }
}

pub fn draw(graph: &Graph<'_>, rules: Rules) -> Drawing {
    let (roles, lattice) = (&graph.problem.description.roles, Lattice::new(rules));
    let edges = graph.edges().filter_map(|edge| {
        let [from, to] = edge.ends();
        let line = lattice.line(from.heads()?, to.heads()?);
        Some(Line::straight(line, graph.stroke(&edge), graph.label(&edge.crossing)))
    });
    let boxes = graph.nodes().filter_map(|node| {
        let state @ State { missionaries, cannibals, .. } = node.state.heads()?;
        let (x, y) = lattice.centre(state);
        let boats = match (rules.boats(), state.boats) {
            (1, 1) => "L".to_owned(),
            (1, _) => "R".to_owned(),
            (_, boats) => boats.to_string(),
        };
        let name =
            format!(r#"<text x="{x}" y="{}">{missionaries},{cannibals},{boats}</text>"#, y + 4.5);
        Some((node, (x, y), name))
    });
    let states = iproduct!(0..=rules.missionaries(), 0..=rules.cannibals(), 0..=rules.boats());
    let crosses = states.map(|(m, c, b)| State::new(m, c, b)).filter(|&at| !rules.is_safe(at));
    let [few, many] = [0, 1].map(|kind| svg::clipped(&roles[kind].plural, 10.0));
    let boat = if rules.boats() == 1 { "the boat’s side" } else { "boats" };
    Drawing {
        size: (lattice.page_width, TOP + lattice.size.1),
        backdrop: lattice.tiles() + &lattice.axes([&few, &many]),
        lines: edges.chain(losing_lines(graph, &lattice)).collect(),
        is_dense: false,
        boxes: boxes.collect(),
        box_size: NODE,
        crosses: crosses.map(|at| lattice.centre(at)).collect(),
        reading: format!("Each is {few}, {many}, {boat}."),
    }
}

/// Where getting across fails: the losing loads from the furthest state with a boat to send.
fn losing_lines(graph: &Graph<'_>, lattice: &Lattice) -> Vec<Line> {
    let problem = graph.problem;
    let reached = graph.nodes().filter(|node| node.from_start.is_some());
    let furthest = reached.filter_map(|node| node.state.heads()).filter(|at| at.boats > 0).min();
    let is_stuck = graph.is_stuck() && problem.to.is_none();
    let Some(from) = furthest.filter(|_| is_stuck) else { return Vec::new() };
    let state = &from.into();
    let loses = |crossing: &Crossing| {
        crossing.from < crossing.to && problem.apply(state, crossing).is_err()
    };
    let line = |crossing: Crossing| {
        let ends = lattice.line(from, problem.land(state, &crossing).ok()?.heads()?);
        Some(Line::straight(ends, Stroke::LOSING, graph.label(&crossing)))
    };
    problem.possible_crossings(state).filter(loses).filter_map(line).collect()
}
