//! Any puzzle's graph, drawn in layers. Each state is a little river, with who stands where.

use std::io::{self, Write};

use rivercross::puzzle::{Place, Puzzle};

use super::chart::{Chart, MOST_BOLD_LINES, Part, spelled};
use super::labels::Occupied;
use super::layout::{Flow, Layout};
use super::look::{Look, Stroke};
use super::marks::{self, LEAST_WIDTH, LEGEND_HEIGHT, Legend, Line};
use super::{Graph, Node};
use crate::show::svg::{self, MUTED, Pen, Point, WOOD};

const MARGIN: f64 = 24.0;
/// Room for the layers' numbers.
const AXIS: f64 = 44.0;
const PART_GAP: f64 = 30.0;
/// Past this width, layers stand side by side, where their boxes stack closely.
const WIDEST_DOWNWARD: f64 = 1800.0;
const FONT_SIZE: f64 = 12.5;
const BOX_HEIGHT: f64 = 24.0;
const BOAT: f64 = 18.0;
const PADDING: f64 = 10.0;

pub fn write(out: &mut dyn Write, chart: &Chart<'_>) -> io::Result<()> {
    let (graph, description) = (chart.graph, &chart.graph.problem.description);
    let widest = chart
        .states
        .iter()
        .map(|node| cells(graph, node).iter().map(|(_, width)| width).sum())
        .fold(0.0, f64::max);
    let (size, parts) = ((widest.ceil(), BOX_HEIGHT), chart.parts());
    let lay_out = |flow: Flow| -> Vec<Layout<'_>> {
        parts.iter().map(|part| Layout::new(&part.layers, &chart.links, size, flow)).collect()
    };
    let broadest = |layouts: &[Layout<'_>]| layouts.iter().map(|l| l.size().0).fold(0.0, f64::max);
    let (flow, layouts) = match lay_out(Flow::Down) {
        layouts if broadest(&layouts) <= WIDEST_DOWNWARD => (Flow::Down, layouts),
        _ => (Flow::Right, lay_out(Flow::Right)),
    };
    let width = LEAST_WIDTH.max(broadest(&layouts) + 2.0 * (MARGIN + AXIS));
    let small = Pen::new(13.0, width - 2.0 * MARGIN);
    let (mut key, counts) = (small.wrap(&svg::key(description), 6), graph.counts());
    if chart.states.len() < counts.safe {
        key.extend(small.wrap("States with no rower by the boat are left out.", 1));
    }
    let top = 96.0 + small.leading() * key.len() as f64 + flow.turn((0.0, AXIS)).0;
    let (corners, foot) = shelve(&parts, &layouts, width, top);
    let placed = || layouts.iter().zip(corners.iter().copied());
    let lines: Vec<Line> = placed().flat_map(|(layout, corner)| layout.lines(corner)).collect();

    marks::open(
        out,
        (width, foot + LEGEND_HEIGHT),
        &description.heading,
        &graph.summary(),
        &lines,
    )?;
    writeln!(out, "{}", small.notes((width / 2.0, 78.0), &key))?;
    if let Some((part, (layout, corner))) = parts.iter().zip(placed()).next() {
        let axis =
            if graph.is_secret() { "number on the left bank" } else { "crossings from the start" };
        write_axis(out, axis, part, layout, flow, corner)?;
    }
    let looks: Vec<Look> = chart.states.iter().map(|node| graph.look(node)).collect();
    let reading = match description.is_timed && !graph.is_secret() {
        true => "Each shows who is where, and the least time to get there.",
        false => "Each shows who is where.",
    };
    let legend =
        Legend { counts: &counts, reading, looks: &looks, lines: &lines, has_unsafe: false };
    legend.write(out, (width / 2.0, foot))?;

    let centres = placed().flat_map(|(layout, corner)| layout.centres(corner));
    let states: Vec<(&Node, Point)> =
        centres.map(|(state, at)| (&chart.states[state], at)).collect();
    write_graph(out, graph, &states, size, lines)?;
    svg::close(out)
}

fn write_graph(
    out: &mut dyn Write,
    graph: &Graph<'_>,
    states: &[(&Node, Point)],
    size: Point,
    lines: Vec<Line>,
) -> io::Result<()> {
    let is_dense = lines.len() > MOST_BOLD_LINES;
    let (bold, faint): (Vec<Line>, Vec<Line>) =
        lines.into_iter().partition(|line| !is_dense || line.stroke == Stroke::Shortest);
    writeln!(out, r#"<g stroke-opacity=".5">"#)?;
    marks::write_lines(out, &faint)?;
    writeln!(out, "</g>")?;
    marks::write_lines(out, &bold)?;
    let mut occupied = Occupied::default();
    for &(node, centre) in states {
        write_state(out, graph, node, centre, size)?;
        occupied.take(centre, size);
    }
    for &(node, centre) in states {
        let ends = [node.state == graph.problem.from, graph.problem.is_goal(&node.state)];
        marks::write_flag(out, centre, ends, &mut occupied)?;
    }
    marks::write_labels(out, &bold, occupied)
}

/// Sets the parts in centred rows, with a numbered one alone in its row.
/// Gives their top left corners, and where the last row ends.
fn shelve(parts: &[Part], layouts: &[Layout<'_>], width: f64, mut top: f64) -> (Vec<Point>, f64) {
    let mut corners: Vec<Point> = Vec::new();
    while corners.len() < layouts.len() {
        let (first, mut used, mut height) = (corners.len(), 0.0, 0.0_f64);
        for (part, size) in parts.iter().zip(layouts.iter().map(Layout::size)).skip(first) {
            if used > 0.0 && used + size.0 > width - 2.0 * MARGIN {
                break;
            }
            corners.push((used, top));
            (used, height) = (used + size.0 + PART_GAP / 2.0, height.max(size.1));
            if !part.numbers.is_empty() {
                height += PART_GAP;
                break;
            }
        }
        corners[first..].iter_mut().for_each(|at| at.0 += (width - used + PART_GAP / 2.0) / 2.0);
        top += height + PART_GAP;
    }
    (corners, top - PART_GAP / 2.0)
}

fn write_axis(
    out: &mut dyn Write,
    name: &str,
    part: &Part,
    layout: &Layout<'_>,
    flow: Flow,
    corner: Point,
) -> io::Result<()> {
    let Some(last) = part.numbers.len().checked_sub(1) else { return Ok(()) };
    let (edge, start) = flow.turn(corner);
    let edge = if flow == Flow::Down { MARGIN + AXIS } else { edge };
    for (layer, number) in part.numbers.iter().enumerate() {
        let (x, y) = flow.turn((edge - 16.0, start + layout.depth(layer)));
        writeln!(out, r#"<text x="{x}" y="{}" font-weight="600">{number}</text>"#, y + 5.0)?;
    }
    let (x, y) = flow.turn((edge - 36.0, start + layout.depth(0).midpoint(layout.depth(last))));
    let angle = if flow == Flow::Down { -90 } else { 0 };
    writeln!(
        out,
        r#"<text transform="translate({x} {y}) rotate({angle})" fill="{MUTED}">{name}</text>"#
    )
}

/// The text and the least width of each place in a state's box, and then of its time.
fn cells(graph: &Graph<'_>, Node { state, from_start, .. }: &Node) -> Vec<(String, f64)> {
    let (problem, description) = (graph.problem, &graph.problem.description);
    let places = description.places().iter().map(|&at| {
        (spelled(&description.roles, problem.group(state, at)), problem.boats(state, at))
    });
    let time = from_start.filter(|_| description.is_timed).map(|time| (time.to_string(), 0));
    let measured = |(text, boats): (String, u32)| {
        let width = svg::ems(&text) * FONT_SIZE + PADDING + f64::from(boats) * BOAT;
        (text, width)
    };
    places.chain(time).map(measured).collect()
}

fn write_state(
    out: &mut dyn Write,
    graph: &Graph<'_>,
    node: &Node,
    (x, y): Point,
    size: Point,
) -> io::Result<()> {
    let (problem, look) = (graph.problem, graph.look(node));
    let title = svg::escaped(&svg::clipped(&problem.written(&node.state), 200.0));
    let pill = marks::pill((x, y), size, look);
    write!(out, r#"<g font-size="{FONT_SIZE}"><title>{title}</title>{pill}"#)?;
    let (cells, places) = (cells(graph, node), problem.description.places());
    let spare = (size.0 - cells.iter().map(|(_, width)| width).sum::<f64>()) / places.len() as f64;
    let (mut left, baseline) = (x - size.0 / 2.0, y + 4.5);
    for (&place, (group, cell)) in places.iter().zip(&cells) {
        let (right, mut middle) = (left + cell + spare, left + (cell + spare) / 2.0);
        if place != Place::Left {
            write!(
                out,
                r##"<path d="M{left:.0} {}q3 5.5 0 11t0 11" fill="none" stroke="#4aa3dd" stroke-width="3"/>"##,
                y - 11.0
            )?;
        }
        if problem.boats(&node.state, place) > 0 {
            // It lies at the water's edge.
            let (boat, shift) =
                if place == Place::Left { (right - 13.0, -0.5) } else { (left + 13.0, 0.5) };
            write!(
                out,
                r#"<path d="M{boat:.0} {y}m-8 2h16l-4 5h-8zm7-1v-9l7 9z" fill="{WOOD}"/>"#
            )?;
            middle += shift * BOAT;
        }
        write!(out, r#"<text x="{middle:.0}" y="{baseline}">{}</text>"#, svg::escaped(group))?;
        left = right;
    }
    if let Some((time, _)) = cells.get(places.len()) {
        let (middle, colour) = (left.midpoint(x + size.0 / 2.0), look.stroke);
        write!(out, r#"<path d="M{left:.0} {}v24" stroke="{colour}"/>"#, y - 12.0)?;
        write!(out, r#"<text x="{middle:.0}" y="{baseline}" font-weight="700">{time}</text>"#)?;
    }
    writeln!(out, "</g>")
}
