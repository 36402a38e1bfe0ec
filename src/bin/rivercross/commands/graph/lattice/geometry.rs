//! The geometry of the lattice: a cell for each pair of head counts, with
//! everyone at the top left and nobody at the bottom right.

use rivercross::{Rules, State};

use crate::commands::graph::labels::along;
use crate::commands::graph::marks::LEAST_WIDTH;
use crate::show::svg::Point;

pub const TOP: f64 = 132.0;
pub const NODE: Point = (58.0, 24.0);
const AXIS: f64 = 68.0;

pub struct Lattice {
    all: State,
    /// A cell's states climb from its bottom left. Loads move right and down, so no
    /// two edges then lie along one line.
    stagger: Point,
    pub left: f64,
    pub cell: Point,
    pub size: Point,
    pub page_width: f64,
}

impl Lattice {
    pub fn new(rules: Rules) -> Self {
        let all = rules.start();
        let span = |most: u32| f64::from(most) + 1.0;
        // Bigger boats make more edges in a column, which need room to fan out.
        let stagger = (28.0 + 26.0 * f64::from(rules.seats().clamp(2, 4)), 42.0);
        let cell =
            (f64::from(all.boats) * stagger.0 + 88.0, f64::from(all.boats) * stagger.1 + 78.0);
        let size = (span(all.missionaries) * cell.0, span(all.cannibals) * cell.1);
        let page_width = LEAST_WIDTH.max(size.0 + AXIS + 24.0);
        Self { all, stagger, left: AXIS.max((page_width - size.0) / 2.0), cell, size, page_width }
    }

    pub fn cell_centre(&self, missionaries: u32, cannibals: u32) -> Point {
        let (column, row) = (self.all.missionaries - missionaries, self.all.cannibals - cannibals);
        let x = self.left + (f64::from(column) + 0.5) * self.cell.0;
        (x, TOP + (f64::from(row) + 0.5) * self.cell.1)
    }

    pub fn centre(&self, state: State) -> Point {
        let (x, y) = self.cell_centre(state.missionaries, state.cannibals);
        let climb = f64::from(self.all.boats) / 2.0 - f64::from(state.boats);
        (x + climb * self.stagger.0, y - climb * self.stagger.1)
    }

    /// The line between two states, stopping at the edge of each.
    pub fn line(&self, from: State, to: State) -> (Point, Point) {
        let (a, b) = (self.centre(from), self.centre(to));
        let (across, down) = ((b.0 - a.0).abs(), (b.1 - a.1).abs());
        let inset = ((NODE.0 / 2.0 + 2.0) / across).min((NODE.1 / 2.0 + 2.0) / down);
        (along((a, b), inset), along((a, b), 1.0 - inset))
    }
}
