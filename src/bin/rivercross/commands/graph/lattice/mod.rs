//! The graph of missionaries and cannibals, drawn on its lattice of head counts.

mod geometry;

use std::io::{self, Write};

use rivercross::{Rules, Side, State, Table};

use super::labels::Occupied;
use super::look::{Look, Stroke};
use super::marks::{self, LEGEND_HEIGHT, Legend, Line};
use super::model::Graph;
use crate::show::svg::{self, MUTED};
use geometry::{Lattice, NODE, TOP};

pub fn write(out: &mut dyn Write, graph: &Graph<'_, Table>) -> io::Result<()> {
    let (about, lattice) = (&graph.posed.about, Lattice::new(graph.posed.table.rules()));
    let (width, foot) = (lattice.page_width, TOP + lattice.size.1);
    let edges = graph.edges().map(|edge| {
        let [&from, &to] = edge.ends();
        Line::straight(lattice.line(from, to), graph.stroke(&edge), graph.label(&edge.crossing))
    });
    let lines: Vec<Line> = edges.chain(losing_lines(graph, &lattice)).collect();

    marks::open(out, (width, foot + LEGEND_HEIGHT), &about.heading, &graph.summary(), &lines)?;
    write_cells(out, graph, &lattice)?;
    marks::write_lines(out, &lines)?;
    let occupied = write_states(out, graph, &lattice)?;
    marks::write_labels(out, &lines, occupied)?;

    let [few, many] = [0, 1].map(|kind| svg::clipped(&about.roles[kind].plural, 10.0));
    let boat = if about.boats == 1 { "the boat’s side" } else { "boats" };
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
fn losing_lines(graph: &Graph<'_, Table>, lattice: &Lattice) -> Vec<Line> {
    let rules = graph.posed.table.rules();
    let reached = graph.nodes().filter(|node| node.from_start.is_some()).map(|node| node.state);
    let furthest = reached.filter(|state| state.boats > 0).min();
    let is_stuck = graph.is_stuck() && graph.posed.to.is_none();
    let Some(from) = furthest.filter(|_| is_stuck) else { return Vec::new() };
    rules
        .possible_crossings(from)
        .filter(|&crossing| crossing.to == Side::Right && rules.apply(from, crossing).is_err())
        .filter_map(|crossing| {
            let ends = lattice.line(from, rules.land(from, crossing).ok()?);
            Some(Line::straight(ends, Stroke::Losing, graph.label(&crossing)))
        })
        .collect()
}

/// The axes, and a tile for each pair of head counts, tinted where it is not safe.
fn write_cells(out: &mut dyn Write, graph: &Graph<'_, Table>, lattice: &Lattice) -> io::Result<()> {
    let rules = graph.posed.table.rules();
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
        let name =
            svg::clipped(&graph.posed.about.roles[kind].plural, (length / 14.0 - 8.0).max(8.0));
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

fn write_states(
    out: &mut dyn Write,
    graph: &Graph<'_, Table>,
    lattice: &Lattice,
) -> io::Result<Occupied> {
    let (posed, rules) = (graph.posed, graph.posed.table.rules());
    let mut occupied = Occupied::default();
    for node in graph.nodes() {
        let name = posed.written(&node.state).replace("left", "L").replace("right", "R");
        let (x, y) = lattice.centre(node.state);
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
            let ends = [state == posed.from, posed.table.goal().is_met_by(state)];
            marks::write_flag(out, centre, ends, &mut occupied)?;
        }
    }
    Ok(occupied)
}
