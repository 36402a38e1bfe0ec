//! Where things stand in the picture, and how they look.

use rivercross::{Rules, Side};

use crate::show::svg::{INK, Point};

pub const WIDTH: f64 = 780.0;
const TOP: f64 = 48.0;
const MARGIN: f64 = 14.0;
const BANK: f64 = 222.0;
const CAPTION: f64 = 50.0;
const PER_ROW: u32 = 6;
const ROW: f64 = 56.0;
const LANE: f64 = 66.0;
const SEAT: f64 = 27.0;
/// With more people of a kind, or more in a boat, they are shown as numbers.
const MOST_FIGURES: u32 = 2 * PER_ROW;
const MOST_ABOARD: u32 = 6;

/// Two figures that differ in shape and letter as well as colour. Each stands on its origin.
pub const FIGURES: &str = r##"<defs>
<g id="M" stroke="#1e3a8a" stroke-width="1.5"><path d="M-13 0L-7-26H7L13 0Z" fill="#fff" stroke-linejoin="round"/><circle cy="-33" r="7" fill="#fff"/><path d="M-11-38H11M-5-41H5" stroke-width="3" stroke-linecap="round"/><text y="-6" font-weight="700" fill="#1e3a8a" stroke="none">M</text></g>
<g id="C" stroke="#7f1d1d" stroke-width="1.5"><path d="M-5-4V0M5-4V0" stroke-width="4" stroke-linecap="round"/><rect x="-11" y="-26" width="22" height="22" rx="8" fill="#dc3a30"/><circle cy="-33" r="7" fill="#dc3a30"/><text y="-10" font-weight="700" fill="#fff" stroke="none">C</text></g>
</defs>"##;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Missionary,
    Cannibal,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Missionary, Self::Cannibal];

    pub fn pick<T>(self, missionary: T, cannibal: T) -> T {
        if self == Self::Missionary { missionary } else { cannibal }
    }

    pub fn figure(self) -> String {
        format!(r##"<use href="#{}"/>"##, self.pick('M', 'C'))
    }

    /// One figure that stands for several, with their number above it.
    pub fn crowd(self, count: u32) -> String {
        format!(r#"{}<text y="-48" font-size="16" font-weight="700">{count}</text>"#, self.figure())
    }
}

pub struct Stage {
    pub is_crowd: bool,
    boats: u32,
    rows_a_kind: u32,
    seats: u32,
    seat_width: f64,
    depth: f64,
}

impl Stage {
    pub fn new(rules: Rules, biggest_load: u32) -> Self {
        let most = rules.missionaries().max(rules.cannibals());
        let is_crowd = most > MOST_FIGURES || biggest_load > MOST_ABOARD;
        let (rows_a_kind, seats, seat_width, lane) = if is_crowd {
            (2, 2, 2.0 * SEAT, LANE + 20.0)
        } else {
            (most.div_ceil(PER_ROW).max(1), biggest_load.max(2), SEAT, LANE)
        };
        let people = 2.0 * f64::from(rows_a_kind) * ROW;
        let depth = people.max(f64::from(rules.boats()) * lane) + 56.0;
        Self { is_crowd, boats: rules.boats(), rows_a_kind, seats, seat_width, depth }
    }

    pub fn size(&self) -> Point {
        (WIDTH, TOP + self.depth + CAPTION)
    }

    pub fn caption(&self, text: &str) -> String {
        let (x, y) = (WIDTH / 2.0, TOP + self.depth + 31.0);
        format!(r#"<text x="{x}" y="{y}" font-size="17">{text}</text>"#)
    }

    /// Where the person with `index` before them stands. Banks fill from the water's edge.
    pub fn place(&self, side: Side, kind: Kind, index: u32) -> Point {
        let rows = f64::from(self.rows_a_kind);
        let (row, inland) = if self.is_crowd {
            (kind.pick(0.7, 2.5), BANK / 2.0)
        } else {
            let row = kind.pick(0.0, rows) + f64::from(index / PER_ROW);
            (row, 32.0 + 33.0 * f64::from(index % PER_ROW))
        };
        let y = TOP + self.depth / 2.0 + (row - rows) * ROW + 56.0;
        (mirrored(side, MARGIN + BANK - inland), y.round())
    }

    /// Where a boat's deck is centred. Each boat keeps to its own lane.
    pub fn mooring(&self, side: Side, boat: u32) -> Point {
        let lane = (self.depth - 30.0) / f64::from(self.boats);
        let y = TOP + 32.0 + lane * (f64::from(boat) + 0.5);
        (mirrored(side, MARGIN + BANK + 10.0 + self.half_hull()), y.round())
    }

    /// Where the passenger with `index` before them sits, among `aboard`. Seats fill
    /// from the right, as places do, so that boarding people do not pass each other.
    pub fn seat(&self, side: Side, boat: u32, index: u32, aboard: u32) -> Point {
        let (x, y) = self.mooring(side, boat);
        (x - self.seat_width * (f64::from(index) - f64::from(aboard - 1) / 2.0), y + 3.0)
    }

    pub fn hull(&self) -> String {
        let (deck, keel) = (self.half_hull(), self.half_hull() - 16.0);
        format!(
            r##"<path d="M-{deck} 0H{deck}Q{deck} 8 {keel} 17H-{keel}Q-{deck} 8 -{deck} 0Z" fill="#a5672f" stroke="#5c3512" stroke-width="1.5" stroke-linejoin="round"/>"##
        )
    }

    fn half_hull(&self) -> f64 {
        f64::from(self.seats) * self.seat_width / 2.0 + 16.0
    }

    pub fn scenery(&self) -> String {
        let (depth, land) = (self.depth, WIDTH - 2.0 * MARGIN);
        let (shore, river) = (MARGIN + BANK, land - 2.0 * BANK);
        let (beach, sand) = (shore - 8.0, river + 16.0);
        let (left, right) = (MARGIN + BANK / 2.0, WIDTH - MARGIN - BANK / 2.0);
        let label = TOP + 20.0;
        format!(
            r##"<pattern id="waves" width="88" height="56" patternUnits="userSpaceOnUse"><path d="M6 14q6-6 12 0t12 0M50 42q6-6 12 0t12 0" fill="none" stroke="#d8eefb" stroke-width="2" stroke-linecap="round"/></pattern>
<rect x="{MARGIN}" y="{TOP}" width="{land}" height="{depth}" rx="8" fill="#bfdfa4"/>
<rect x="{beach}" y="{TOP}" width="{sand}" height="{depth}" fill="#ecdfb4"/>
<rect x="{shore}" y="{TOP}" width="{river}" height="{depth}" fill="#8cc7ec"/>
<rect x="{shore}" y="{TOP}" width="{river}" height="{depth}" fill="url(#waves)"/>
<g font-size="13" fill="{INK}" opacity=".75"><text x="{left}" y="{label}">left bank</text><text x="{right}" y="{label}">right bank</text></g>"##
        )
    }
}

fn mirrored(side: Side, x_on_left: f64) -> f64 {
    if side == Side::Left { x_on_left } else { WIDTH - x_on_left }
}
