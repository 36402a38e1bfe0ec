//! The graph drawn on its lattice, with no need of Graphviz.

use std::io::{self, Write};

use rivercross::{Side, State};

use super::lattice::{Lattice, NODE, Occupied, TOP};
use super::look::{self, Look};
use super::model::{Counts, Edge, Graph};
use crate::show::svg::{self, INK, MUTED, PAPER, Point};
use crate::show::words::{self, counted};

const LOSING: &str = "#c62828";
const LEGEND_HEIGHT: f64 = 132.0;
const LEGEND_COLUMN: f64 = 240.0;

/// A kind of line, by its meaning and its SVG attributes.
type Stroke = (&'static str, &'static str);
const SHORTEST_STROKE: Stroke = ("shortest solutions", r#"class="shortest""#);
const LEGAL_STROKE: Stroke = ("legal crossing, either way", r#"class="legal""#);
const CUT_OFF_STROKE: Stroke = ("legal, but out of reach", r#"class="cut-off""#);
const LOSING_STROKE: Stroke = ("loses, from the furthest state", r#"class="losing""#);

struct Line {
    ends: (Point, Point),
    stroke: Stroke,
    label: String,
}

pub fn write(out: &mut dyn Write, graph: &Graph) -> io::Result<()> {
    let lattice = Lattice::new(graph.puzzle.rules);
    let size = (lattice.page_width, TOP + lattice.size.1 + LEGEND_HEIGHT);
    svg::open(out, size, &words::rules(graph.puzzle.rules))?;
    let (shortest, legal, cut_off) = (look::SHORTEST, look::REACHABLE, look::UNREACHABLE);
    writeln!(
        out,
        r##"<style>.shortest{{stroke:{shortest};stroke-width:2.5;marker-end:url(#arrow)}}.legal{{stroke:{legal};stroke-width:1.2}}.cut-off{{stroke:{cut_off};stroke-dasharray:5 3}}.losing{{stroke:{LOSING};stroke-width:2;stroke-dasharray:2 4;stroke-linecap:round}}</style>
<marker id="arrow" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L10 5L0 10Z" fill="{shortest}"/></marker>
<text x="{}" y="56" font-size="15">{}</text>"##,
        size.0 / 2.0,
        summary(graph),
    )?;
    write_cells(out, graph, &lattice)?;

    let mut lines: Vec<Line> = graph.edges().map(|edge| edge_line(&lattice, &edge)).collect();
    lines.extend(losing_lines(graph, &lattice));
    lines.sort_by_key(|line| line.stroke == SHORTEST_STROKE);
    for line in &lines {
        write_line(out, line.ends, line.stroke)?;
    }
    let mut occupied = write_states(out, graph, &lattice)?;
    let all_ends: Vec<(Point, Point)> = lines.iter().map(|line| line.ends).collect();
    for Line { ends, label, .. } in lines.iter().rev() {
        let (width, height) = (8.5 * label.len() as f64 + 6.0, 15.0);
        if let Some((x, y)) = occupied.take_on(*ends, (width, height), &all_ends) {
            let (left, top, baseline) = (x - width / 2.0, y - height / 2.0, y + 4.0);
            writeln!(
                out,
                r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4" fill="{PAPER}"/><text x="{x}" y="{baseline}" font-size="11">{label}</text>"#
            )?;
        }
    }
    write_legend(out, graph, &lattice, &lines)?;
    svg::close(out)
}

fn summary(graph: &Graph) -> String {
    let puzzle = &graph.puzzle;
    match graph.crossings() {
        Some(crossings) => {
            format!("The shortest solutions take {}.", counted(crossings, "crossing"))
        }
        None if !puzzle.rules.is_safe(puzzle.from) => "No solution: the start is not safe.".into(),
        None if !puzzle.rules.is_safe(puzzle.end()) => "No solution: the goal is not safe.".into(),
        None => "No solution: no legal crossing leads from a solid state to a dashed one.".into(),
    }
}

fn edge_line(lattice: &Lattice, edge: &Edge) -> Line {
    let (from, to) = (edge.from.state, edge.to.state);
    let (ends, stroke) = match edge.shortest_toward() {
        Some(Side::Right) => (lattice.line(from, to), SHORTEST_STROKE),
        Some(Side::Left) => (lattice.line(to, from), SHORTEST_STROKE),
        None if edge.from.from_start.is_some() => (lattice.line(from, to), LEGAL_STROKE),
        None => (lattice.line(from, to), CUT_OFF_STROKE),
    };
    Line { ends, stroke, label: words::load(edge.crossing.missionaries, edge.crossing.cannibals) }
}

/// Where getting across fails: the losing loads from the furthest state with a boat to send.
fn losing_lines(graph: &Graph, lattice: &Lattice) -> Vec<Line> {
    let rules = graph.puzzle.rules;
    let reached = graph.nodes().filter(|node| node.from_start.is_some()).map(|node| node.state);
    let furthest = reached.filter(|state| state.boats > 0).min();
    let is_stuck = graph.crossings().is_none() && graph.puzzle.goal_state().is_none();
    let Some(from) = furthest.filter(|_| is_stuck) else { return Vec::new() };
    rules
        .possible_crossings(from)
        .filter(|&crossing| crossing.to == Side::Right && rules.apply(from, crossing).is_err())
        .filter_map(|crossing| {
            let ends = lattice.line(from, rules.land(from, crossing).ok()?);
            let label = words::load(crossing.missionaries, crossing.cannibals);
            Some(Line { ends, stroke: LOSING_STROKE, label })
        })
        .collect()
}

/// The axes, and a tile for each pair of head counts, tinted where it is not safe.
fn write_cells(out: &mut dyn Write, graph: &Graph, lattice: &Lattice) -> io::Result<()> {
    let rules = graph.puzzle.rules;
    let (width, height) = (lattice.cell.0 - 4.0, lattice.cell.1 - 4.0);
    for (m, c) in head_counts(graph) {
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
    writeln!(
        out,
        r#"<g fill="{MUTED}"><text x="{}" y="{}">missionaries on the left bank</text><text transform="translate({} {}) rotate(-90)">cannibals on the left bank</text></g>"#,
        middle.0,
        TOP - 32.0,
        lattice.left - 38.0,
        middle.1,
    )
}

fn head_counts(graph: &Graph) -> impl Iterator<Item = (u32, u32)> {
    let all = graph.puzzle.rules.start();
    (0..=all.missionaries).flat_map(move |m| (0..=all.cannibals).map(move |c| (m, c)))
}

fn write_states(out: &mut dyn Write, graph: &Graph, lattice: &Lattice) -> io::Result<Occupied> {
    let (puzzle, rules) = (&graph.puzzle, graph.puzzle.rules);
    let mut occupied = Occupied::default();
    for node in graph.nodes() {
        let name = puzzle.written(node.state).replace("left", "L").replace("right", "R");
        write_pill(out, lattice.centre(node.state), Look::of(graph, &node), &name)?;
    }
    for (m, c) in head_counts(graph) {
        for state in (0..=rules.boats()).map(|boats| State::new(m, c, boats)) {
            let (x, y) = lattice.centre(state);
            occupied.take((x, y), if rules.is_safe(state) { NODE } else { (14.0, 14.0) });
            if !rules.is_safe(state) {
                write_cross(out, (x, y))?;
            }
            let tag = match (state == puzzle.from, puzzle.goal.is_met_by(state)) {
                (true, true) => "start, goal",
                (true, false) => "start",
                (false, true) => "goal",
                (false, false) => continue,
            };
            let colour = if state == puzzle.from { look::START.stroke } else { look::GOAL.stroke };
            let y = if state == puzzle.from { y - 17.0 } else { y + 26.0 };
            occupied.take((x, y - 4.0), (40.0, 14.0));
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="12" font-weight="700" fill="{colour}" stroke="{PAPER}" stroke-width="3" paint-order="stroke">{tag}</text>"#
            )?;
        }
    }
    Ok(occupied)
}

/// The counts, and a key to the marks that this picture uses.
fn write_legend(
    out: &mut dyn Write,
    graph: &Graph,
    lattice: &Lattice,
    lines: &[Line],
) -> io::Result<()> {
    let Counts { states, safe, reachable } = graph.counts();
    let (middle, top) = (lattice.page_width / 2.0, TOP + lattice.size.1 + 30.0);
    let boat = if graph.puzzle.rules.boats() == 1 { "the boat’s side" } else { "boats" };
    writeln!(
        out,
        r#"<text x="{middle}" y="{top}"><tspan font-weight="600">{states} states, {safe} safe, {reachable} reachable.</tspan> <tspan fill="{MUTED}">Each is missionaries, cannibals, {boat}.</tspan></text>"#
    )?;
    let mut entries: u32 = 0;
    let mut entry = |out: &mut dyn Write, meaning: &str| -> io::Result<Point> {
        let x = middle + (f64::from(entries % 3) - 1.5) * LEGEND_COLUMN + 28.0;
        let y = top + 26.0 + f64::from(entries / 3) * 26.0;
        entries += 1;
        writeln!(
            out,
            r#"<text x="{}" y="{}" font-size="12" text-anchor="start">{meaning}</text>"#,
            x + 24.0,
            y + 4.0
        )?;
        Ok((x, y))
    };
    for look in look::ALL {
        if graph.nodes().any(|node| Look::of(graph, &node).meaning == look.meaning) {
            let (x, y) = entry(out, look.meaning)?;
            writeln!(out, r#"<g transform="translate({x} {y}) scale(.6)">"#)?;
            write_pill(out, (0.0, 0.0), look, "")?;
            writeln!(out, "</g>")?;
        }
    }
    let place = entry(out, "unsafe")?;
    write_cross(out, place)?;
    for stroke in [SHORTEST_STROKE, LEGAL_STROKE, CUT_OFF_STROKE, LOSING_STROKE] {
        if lines.iter().any(|line| line.stroke == stroke) {
            let (x, y) = entry(out, stroke.0)?;
            write_line(out, ((x - 17.0, y), (x + 17.0, y)), stroke)?;
        }
    }
    Ok(())
}

fn write_line(out: &mut dyn Write, (a, b): (Point, Point), (_, class): Stroke) -> io::Result<()> {
    writeln!(out, r#"<path d="M{} {}L{} {}" {class}/>"#, a.0, a.1, b.0, b.1)
}

fn write_cross(out: &mut dyn Write, (x, y): Point) -> io::Result<()> {
    writeln!(
        out,
        r#"<path d="M{x} {y}m-4-4l8 8m0-8l-8 8" stroke="{LOSING}" stroke-width="1.5" opacity=".6"/>"#
    )
}

fn write_pill(out: &mut dyn Write, (x, y): Point, look: Look, name: &str) -> io::Result<()> {
    let (Look { fill, stroke, .. }, (width, height)) = (look, NODE);
    let (left, top, baseline) = (x - width / 2.0, y - height / 2.0, y + 4.5);
    let thickness = if look.is_bold { 3.0 } else { 1.4 };
    let dashes = if look.is_dashed { "5 3" } else { "none" };
    writeln!(
        out,
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="8" fill="{fill}" stroke="{stroke}" stroke-width="{thickness}" stroke-dasharray="{dashes}"/><text x="{x}" y="{baseline}" font-size="12.5" fill="{INK}">{name}</text>"#
    )
}
