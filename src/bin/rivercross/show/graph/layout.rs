//! Placing layers of boxes, and the lines between them, so that few lines cross.
//!
//! A line that skips a layer is given a thin place of its own there, so never passes behind a box.

use std::collections::HashMap;

use super::chart::Link;
use super::marks::{self, Line, along};
use crate::show::svg::Point;

const BOX_GAP: f64 = 16.0;
const LINE_GAP: f64 = 10.0;
const WIDEST_GAP: f64 = 260.0;
const SWEEPS: usize = 12;

/// The way that layers follow one another.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Flow {
    #[default]
    Down,
    Right,
}

impl Flow {
    /// Turns (within a layer, from layer to layer) into (x, y), and back.
    pub fn turn(self, (a, b): Point) -> Point {
        if self == Self::Down { (a, b) } else { (b, a) }
    }
}

#[derive(Default)]
pub struct Layout<'a> {
    flow: Flow,
    /// A box's size, turned.
    cell: Point,
    /// From one layer to the next.
    pitch: f64,
    /// The boxes, and the places of passing lines.
    items: Vec<Item>,
    layers: Vec<Vec<usize>>,
    /// Each link, and the items that it joins and passes.
    chains: Vec<(&'a Link, Vec<usize>)>,
    breadth: f64,
}

#[derive(Default)]
struct Item {
    state: Option<usize>,
    layer: usize,
    /// From the middle of its layer.
    offset: f64,
    neighbours: Vec<usize>,
}

impl<'a> Layout<'a> {
    /// Lays out these `states`, in boxes of one `size`, with those of the `links` that join them.
    pub fn new(states: &[Vec<usize>], links: &'a [Link], size: Point, flow: Flow) -> Self {
        let layers = vec![Vec::new(); states.len()];
        let mut layout = Self { flow, cell: flow.turn(size), layers, ..Self::default() };
        let mut item_of: HashMap<usize, usize> = HashMap::new();
        for (layer, states) in states.iter().enumerate() {
            item_of.extend(states.iter().map(|&state| (state, layout.add(Some(state), layer))));
        }
        for link in links.iter().filter(|link| item_of.contains_key(&link.ends[0])) {
            layout.join(link, link.ends.map(|state| item_of[&state]));
        }
        layout.untangle();
        // Broad layers make for shallow lines, which need more room to be told apart.
        let labels = layout.chains.iter().map(|(link, _)| marks::label_width(&link.label));
        let gap = match flow {
            Flow::Down => (layout.breadth / 16.0).max(54.0),
            Flow::Right => (layout.breadth / 13.0).max(labels.fold(30.0, f64::max) * 1.5 + 50.0),
        };
        layout.pitch = layout.cell.1 + gap.round().min(WIDEST_GAP);
        layout
    }

    fn add(&mut self, state: Option<usize>, layer: usize) -> usize {
        self.layers[layer].push(self.items.len());
        self.items.push(Item { state, layer, ..Item::default() });
        self.items.len() - 1
    }

    fn join(&mut self, link: &'a Link, [from, to]: [usize; 2]) {
        let (first, last) = (self.items[from].layer, self.items[to].layer);
        let passed =
            (1..first.abs_diff(last)).map(|n| if first < last { first + n } else { first - n });
        let mut chain = vec![from];
        chain.extend(passed.map(|layer| self.add(None, layer)));
        chain.push(to);
        for pair in chain.windows(2) {
            self.items[pair[0]].neighbours.push(pair[1]);
            self.items[pair[1]].neighbours.push(pair[0]);
        }
        self.chains.push((link, chain));
    }

    /// Sweeps to and fro, sorting each layer by where its neighbours in the last one are.
    fn untangle(&mut self) {
        let count = self.layers.len();
        (0..count).for_each(|layer| self.space(layer));
        for is_forward in (0..=SWEEPS).map(|sweep| sweep % 2 == 0) {
            for step in 1..count {
                let layer = if is_forward { step } else { count - 1 - step };
                let last = if is_forward { layer - 1 } else { layer + 1 };
                let pull = |item: usize| {
                    let near = self.items[item].neighbours.iter().map(|&other| &self.items[other]);
                    let near = near.filter(|other| other.layer == last);
                    let (sum, n) =
                        near.fold((0.0, 0.0), |(sum, n), other| (sum + other.offset, n + 1.0));
                    (if n > 0.0 { sum / n } else { self.items[item].offset } * 16.0) as i64
                };
                self.layers[layer].sort_by_cached_key(|&item| pull(item));
                self.space(layer);
            }
        }
    }

    fn space(&mut self, layer: usize) {
        let room = |item: &Item| item.state.map_or(LINE_GAP, |_| self.cell.0 + BOX_GAP);
        let rooms: Vec<f64> = self.layers[layer].iter().map(|&i| room(&self.items[i])).collect();
        let breadth: f64 = rooms.iter().sum();
        let mut edge = -breadth / 2.0;
        for (&item, room) in self.layers[layer].iter().zip(rooms) {
            self.items[item].offset = edge + room / 2.0;
            edge += room;
        }
        self.breadth = self.breadth.max(breadth);
    }

    pub fn size(&self) -> Point {
        let ends_in_arcs = self.chains.iter().any(|(_, chain)| {
            chain.iter().all(|&item| self.items[item].layer + 1 == self.layers.len())
        });
        let tail = if ends_in_arcs { self.pitch / 2.0 } else { self.cell.1 / 2.0 };
        self.flow.turn((self.breadth, (self.depth(self.layers.len().max(1) - 1) + tail).ceil()))
    }

    /// How far the middle of a layer is from the layout's first edge.
    pub fn depth(&self, layer: usize) -> f64 {
        self.cell.1 / 2.0 + layer as f64 * self.pitch
    }

    fn point(&self, corner: Point, offset: f64, depth: f64) -> Point {
        let (x, y) = self.flow.turn((self.breadth / 2.0 + offset, depth));
        ((corner.0 + x).round(), (corner.1 + y).round())
    }

    /// Each state and its centre, with the layout's top left at `corner`.
    pub fn centres(&self, corner: Point) -> impl Iterator<Item = (usize, Point)> {
        let centre = move |item: &Item| self.point(corner, item.offset, self.depth(item.layer));
        self.items.iter().filter_map(move |item| Some((item.state?, centre(item))))
    }

    pub fn lines(&self, corner: Point) -> impl Iterator<Item = Line> {
        self.chains.iter().map(move |(link, chain)| {
            let hops = chain.windows(2).map(|pair| [&self.items[pair[0]], &self.items[pair[1]]]);
            let ports = hops.flat_map(|[a, b]| [self.port(corner, a, b), self.port(corner, b, a)]);
            let ports: Vec<Point> = ports.collect();
            let mut line = Line::straight((ports[0], ports[1]), link.stroke, link.label.clone());
            line.path.extend(ports[2..].iter().map(|(x, y)| format!("L{x} {y}")));
            let is_level = self.items[chain[0]].layer == self.items[chain[1]].layer;
            if is_level { self.arched(line) } else { line }
        })
    }

    /// A line within one layer, bowed out to pass the boxes between its ends.
    fn arched(&self, line: Line) -> Line {
        let (a, b) = line.stretch;
        let span = (a.0 - b.0).abs() + (a.1 - b.1).abs();
        let rise = (14.0 + span / 8.0).min((self.pitch - self.cell.1) * 0.45);
        let raised = |rise: f64| {
            let (right, down) = self.flow.turn((0.0, rise.round()));
            ((a.0 + right, a.1 + down), (b.0 + right, b.1 + down))
        };
        // A curve gets three quarters of the way to its control points.
        let ((c, d), crest) = (raised(rise / 0.75), raised(rise));
        let path = format!("M{} {}C{} {} {} {} {} {}", a.0, a.1, c.0, c.1, d.0, d.1, b.0, b.1);
        Line { path, stretch: (along(crest, 0.35), along(crest, 0.65)), ..line }
    }

    /// Where a line leaves an item for another. It leans that way, so that lines fan out.
    fn port(&self, corner: Point, item: &Item, other: &Item) -> Point {
        let reach = item.state.map_or(0.0, |_| self.cell.0 / 2.0 - 7.0);
        let apart = other.offset - item.offset;
        let lean = reach * apart / (apart.abs() + 2.0 * self.cell.0);
        let side = if other.layer < item.layer { -1.0 } else { 1.0 };
        let depth = self.depth(item.layer) + side * (self.cell.1 / 2.0 + 1.0);
        self.point(corner, item.offset + lean, depth)
    }
}
