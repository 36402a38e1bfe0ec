//! Any puzzle's graph, drawn in layers. Each state is a little river, with who stands where.

use rivercross::puzzle::{Place, Puzzle};

use super::chart::{Chart, MOST_BOLD_LINES, Part};
use super::drawing::{Drawing, LEAST_WIDTH, axis};
use super::layout::{Flow, Layout};
use super::marks::Line;
use super::{Graph, Node};
use crate::description::roles::spelled;
use crate::show::svg::{self, Pen, Point, WOOD};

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
const RIVER: &str = r##"fill="none" stroke="#4aa3dd" stroke-width="3""##;

/// Fails with the limit that the graph is past.
pub fn draw(graph: &Graph<'_>) -> Result<Drawing, String> {
    let (chart, description) = (Chart::new(graph)?, &graph.problem.description);
    let width = |node: &Node| cells(graph, node).iter().map(|(_, width)| width).sum();
    let widest = chart.states.iter().map(width).fold(0.0, f64::max);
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
    let mut key = small.wrap(&svg::key(description), 6);
    if chart.states.len() < graph.nodes().count() {
        key.extend(small.wrap("States with no rower by the boat are left out.", 1));
    }
    let top = 96.0 + small.leading() * key.len() as f64 + flow.turn((0.0, AXIS)).0;
    let (corners, foot) = shelve(&parts, &layouts, width, top);
    let placed = || layouts.iter().zip(corners.iter().copied());
    let lines: Vec<Line> = placed().flat_map(|(layout, corner)| layout.lines(corner)).collect();

    let mut backdrop = small.notes((width / 2.0, 78.0), &key);
    if let Some((part, (layout, corner))) = parts.iter().zip(placed()).next()
        && let Some(last) = part.numbers.len().checked_sub(1)
    {
        let (edge, start) = flow.turn(corner);
        let (edge, angle) = if flow == Flow::Down { (MARGIN + AXIS, -90) } else { (edge, 0) };
        let beside = |layer: usize| flow.turn((edge - 16.0, start + layout.depth(layer)));
        let numbers =
            part.numbers.iter().copied().zip((0..).map(beside).map(|(x, y)| (x, y + 5.0)));
        let middle = flow.turn((edge - 36.0, start + layout.depth(0).midpoint(layout.depth(last))));
        let name =
            if graph.is_secret() { "number on the left bank" } else { "crossings from the start" };
        backdrop += &axis(numbers, name, middle, angle);
    }
    let centres = placed().flat_map(|(layout, corner)| layout.centres(corner));
    let states = centres.map(|(state, at)| (&chart.states[state], at));
    let has_times = description.is_timed && !graph.is_secret();
    let time = if has_times { ", and the least time to get there" } else { "" };
    Ok(Drawing {
        size: (width, foot),
        backdrop,
        is_dense: lines.len() > MOST_BOLD_LINES,
        lines,
        boxes: states.map(|(node, at)| (node.clone(), at, inside(graph, node, at, size))).collect(),
        box_size: size,
        crosses: Vec::new(),
        reading: format!("Each shows who is where{time}."),
    })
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

/// What a state's box holds.
fn inside(graph: &Graph<'_>, node: &Node, (x, y): Point, size: Point) -> String {
    let (cells, places) = (cells(graph, node), graph.problem.description.places());
    let spare = (size.0 - cells.iter().map(|(_, width)| width).sum::<f64>()) / places.len() as f64;
    let (mut left, baseline, mut marks) = (x - size.0 / 2.0, y + 4.5, String::new());
    for (&place, (group, cell)) in places.iter().zip(&cells) {
        let (right, mut middle) = (left + cell + spare, left + (cell + spare) / 2.0);
        if place != Place::Left {
            marks += &format!(r#"<path d="M{left:.0} {}q3 5.5 0 11t0 11" {RIVER}/>"#, y - 11.0);
        }
        if graph.problem.boats(&node.state, place) > 0 {
            // It lies at the water's edge.
            let (boat, shift) =
                if place == Place::Left { (right - 13.0, -0.5) } else { (left + 13.0, 0.5) };
            marks += &format!(
                r#"<path d="M{boat:.0} {y}m-8 2h16l-4 5h-8zm7-1v-9l7 9z" fill="{WOOD}"/>"#
            );
            middle += shift * BOAT;
        }
        marks += &format!(r#"<text x="{middle:.0}" y="{baseline}">{}</text>"#, svg::escaped(group));
        left = right;
    }
    if let Some((time, _)) = cells.get(places.len()) {
        let (middle, colour) = (left.midpoint(x + size.0 / 2.0), graph.look(node).stroke);
        marks += &format!(r#"<path d="M{left:.0} {}v24" stroke="{colour}"/>"#, y - 12.0);
        marks +=
            &format!(r#"<text x="{middle:.0}" y="{baseline}" font-weight="700">{time}</text>"#);
    }
    marks
}
