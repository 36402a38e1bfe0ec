//! Where things stand in the scene, and how they look. Its origin is its top left corner.

use std::fmt::Write;

use rivercross::puzzle::Place;

use super::blocking::{Blocking, Figure, Moment};
use super::story::Story;
use crate::show::art;
use crate::show::svg::{self, INK, Point, WATER, WOOD, placed};

const GRASS: &str = "#bfdfa4";
const SAND: &str = "#f0e3b6";
const PER_ROW: usize = 6;
const VERGE: f64 = 10.0;
/// The height of a crowd's number.
const NUMBER: f64 = 18.0;
/// A hull's depth, and the water below it.
const DRAUGHT: f64 = 26.0;
/// Open water before and behind a boat in midstream.
const HEADWAY: f64 = 38.0;
#[rustfmt::skip]
const COAST: [Point; 12] = [
    (-1.1, 0.15), (-0.84, -0.4), (-0.78, -1.05), (-0.1, -0.85), (0.6, -1.15), (0.86, -0.55),
    (1.12, 0.1), (0.86, 0.6), (0.7, 1.1), (0.0, 0.95), (-0.7, 1.12), (-0.88, 0.65),
];
const PALM: &str = r##"<g stroke-linecap="round" stroke-linejoin="round"><path d="M0 0q5-18 0-38" fill="none" stroke="#8a5a2b" stroke-width="4"/><path d="M0-38q-14-6-19 8 9-7 19-8q-6-14-17-9 10 1 17 9q3-15 15-11-10 3-15 11q15-5 19 9-9-8-19-9z" fill="#3f9b4f" stroke="#256b34" stroke-width="1.5"/></g>"##;

/// Room that a scene must have even if its people need less.
#[derive(Clone, Copy, Default)]
pub struct Least {
    pub width: f64,
    /// How far a boat sails from bank to bank.
    pub voyage: f64,
}

pub struct Stage<'a> {
    pub story: &'a Story<'a>,
    pub blocking: Blocking,
    pub size: Point,
    /// Each figure's column and row, which are the same in every place.
    spots: Vec<(usize, usize)>,
    cell: Point,
    /// The size of all the cells together.
    grid: Point,
    bank: f64,
    half_hull: f64,
}

impl<'a> Stage<'a> {
    pub fn new(story: &'a Story<'a>, blocking: Blocking, least: Least) -> Self {
        let most = blocking.figures.iter().map(|figure| figure.heads).max().unwrap_or(0);
        let cell = (
            (art::WIDTH + 1.0).max((svg::ems(&most.to_string()) * NUMBER + 6.0).round()),
            art::HEIGHT + 2.0 + if most > 1 { NUMBER + 4.0 } else { 0.0 },
        );
        let spots = spots(&blocking.figures);
        let (columns, rows) = spots.iter().fold((0, 0), |(x, y), at| (at.0.max(x), at.1.max(y)));
        let grid = ((columns + 1) as f64 * cell.0, (rows + 1) as f64 * cell.1);

        let crew = blocking.sailings.iter().map(|sailing| sailing.crew.len()).max().unwrap_or(0);
        let half_hull = (crew.max(2) as f64 * cell.0 / 2.0 + 9.0).round();
        let (lane, passage) = (cell.1 + DRAUGHT, 2.0 * (half_hull + HEADWAY));
        let (river, depth) = match story.about.island {
            Some(_) => ((2.0 * passage - 20.0).max(grid.0 + 130.0), grid.1 + lane + 2.0 * VERGE),
            None => (passage, (grid.1 + VERGE).max(lane * f64::from(story.about.boats)) + VERGE),
        };
        let river = river.max(2.0 * half_hull + least.voyage);
        let bank = grid.0 + 2.0 * VERGE + 4.0;
        let width = least.width.max(2.0 * bank + river);
        let bank = (bank + (width - 2.0 * bank - river) / 6.0).round();
        Self { story, blocking, size: (width, depth), spots, cell, grid, bank, half_hull }
    }

    /// Where a figure stands in a place.
    pub fn spot(&self, place: Place, figure: usize) -> Point {
        let middle = self.across(place, self.bank / 2.0 - 2.0);
        let top = if place == Place::Island { 6.0 } else { (self.size.1 - self.grid.1) / 2.0 };
        let (column, row) = self.spots[figure];
        let x = middle - self.grid.0 / 2.0 + (column as f64 + 0.5) * self.cell.0;
        (x.round(), (top + (row + 1) as f64 * self.cell.1 - 2.0).round())
    }

    /// Where a boat's deck is centred. Each boat keeps to its own lane, which passes any island.
    pub fn mooring(&self, place: Place, boat: usize) -> Point {
        let lane = (self.size.1 - VERGE) / f64::from(self.story.about.boats);
        let y = match self.story.about.island {
            Some(_) => self.size.1 - DRAUGHT,
            None => VERGE + lane * (boat as f64 + 0.5) + (self.cell.1 - DRAUGHT) / 2.0,
        };
        (self.across(place, self.bank + 8.0 + self.half_hull), y.round())
    }

    /// Where the one with `index` before them sits, among `crew`, on a deck centred at `x, y`.
    pub fn seat(&self, (x, y): Point, index: usize, crew: usize) -> Point {
        ((x + self.cell.0 * (index as f64 - (crew - 1) as f64 / 2.0)).round(), y + 6.0)
    }

    /// The x that is `inset` from a bank's own edge of the scene, or the island's.
    fn across(&self, place: Place, inset: f64) -> f64 {
        match place {
            Place::Left => inset,
            Place::Island => self.size.0 / 2.0,
            Place::Right => self.size.0 - inset,
        }
    }

    /// A figure that stands for `heads` people.
    pub fn figure(&self, figure: usize, heads: u32) -> String {
        let Figure { kind, heads: all } = self.blocking.figures[figure];
        let mut drawing = format!(r##"<use href="#kind-{kind}"/>"##);
        if all > 1 {
            let y = -art::HEIGHT;
            let _ = write!(
                drawing,
                r#"<text y="{y}" font-size="{NUMBER}" font-weight="700">{heads}</text>"#
            );
        }
        drawing
    }

    /// Everyone ashore and every boat moored.
    pub fn at_rest(&self, moment: &Moment) -> String {
        self.ashore(moment, None)
    }

    /// The trip with `index` before it, under way, and its course.
    pub fn under_way(&self, index: usize) -> String {
        let (trip, sailing) = (&self.story.trips[index], &self.blocking.sailings[index]);
        let mut staying = self.blocking.moments[index].clone();
        for &(figure, heads) in &sailing.crew {
            staying.heads[figure][trip.from as usize] -= heads;
        }
        let (middle, y) = self.mooring(Place::Island, sailing.boat);
        let (keel, beach) = (y + 7.0, self.island_foot() + 4.0);
        let turn = if trip.is_rightward() { 26.0 } else { -26.0 };
        let shore = |place: Place| self.across(place, self.bank + 8.0);
        let beside = |bank: Place| self.across(bank, self.bank + HEADWAY + self.half_hull);
        let (x, course) = match (trip.from, trip.to) {
            (Place::Island, to) => (
                beside(to),
                format!("{middle} {beach}V{}q0 26 {turn} 26H{}", keel - 26.0, shore(to)),
            ),
            (from, Place::Island) => (
                beside(from),
                format!("{} {keel}H{}q{turn} 0 {turn}-26V{beach}", shore(from), middle - turn),
            ),
            (from, to) => (middle, format!("{} {keel}H{}", shore(from), shore(to))),
        };
        let mut drawing = self.ashore(&staying, Some(sailing.boat));
        let _ = write!(
            drawing,
            r#"<path d="M{course}" fill="none" stroke="{INK}" stroke-width="4" marker-end="url(#ahead)"/>"#
        );
        for (seat, &(figure, heads)) in sailing.crew.iter().enumerate() {
            let seat = self.seat((x, y), seat, sailing.crew.len());
            drawing += &placed(seat, &self.figure(figure, heads));
        }
        drawing + &placed((x, y), HULL)
    }

    fn ashore(&self, moment: &Moment, afloat: Option<usize>) -> String {
        let mut drawing = String::new();
        for (figure, &spread) in moment.heads.iter().enumerate() {
            for (place, heads) in Place::ALL.into_iter().zip(spread).filter(|&(_, n)| n > 0) {
                drawing += &placed(self.spot(place, figure), &self.figure(figure, heads));
            }
        }
        let moored = moment.boats.iter().enumerate().filter(|&(boat, _)| Some(boat) != afloat);
        drawing.extend(moored.map(|(boat, &place)| placed(self.mooring(place, boat), HULL)));
        drawing
    }

    /// What [`SCENERY`], [`HULL`] and the figures refer to.
    pub fn definitions(&self) -> String {
        let roles = self.story.about.roles.iter().enumerate();
        let figures = roles.map(|(kind, role)| {
            format!("<g id=\"kind-{kind}\">{}</g>\n", art::figure(&role.name, &role.tag, kind))
        });
        let (figures, island): (String, String) = (figures.collect(), self.island());
        let ((width, depth), shore) = (self.size, self.bank - 2.0);
        let (deck, keel) = (self.half_hull, self.half_hull - 18.0);
        let (bend, half_bend) = (depth / 4.0, depth / 8.0);
        format!(
            r##"<defs>
{figures}<g id="hull" stroke="#5c3512" stroke-width="1.5" stroke-linejoin="round"><path d="M-{deck}-5q8 5 18 5H{keel}q10 0 18-5q-2 22-18 23H-{keel}q-16-1-18-23z" fill="{WOOD}"/><path d="M-{keel} 9H{keel}" opacity=".4"/></g>
<marker id="ahead" viewBox="0 0 10 10" refX="7" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L10 5L0 10Z" fill="{INK}"/></marker>
<pattern id="waves" width="88" height="56" patternUnits="userSpaceOnUse"><path d="M6 14q6-6 12 0t12 0M50 42q6-6 12 0t12 0" fill="none" stroke="#c5e4f7" stroke-width="2" stroke-linecap="round"/></pattern>
<clipPath id="corners"><rect width="{width}" height="{depth}" rx="10"/></clipPath>
<path id="bank" d="M-9-9H{shore}V0q7 {half_bend} 0 {bend}t0 {bend}t0 {bend}t0 {bend}v9H-9z" fill="{GRASS}" stroke="{SAND}" stroke-width="8"/>
<g id="scenery" clip-path="url(#corners)"><rect width="{width}" height="{depth}" fill="{WATER}"/><rect width="{width}" height="{depth}" fill="url(#waves)"/><use href="#bank"/><use href="#bank" transform="translate({width}) scale(-1 1)"/>{island}</g>
</defs>"##,
        )
    }

    fn island_foot(&self) -> f64 {
        self.grid.1 + 18.0
    }

    fn island(&self) -> String {
        if self.story.about.island.is_none() {
            return String::new();
        }
        let (middle, reach) = (self.size.0 / 2.0, self.grid.0 / 2.0 + 42.0);
        let (top, foot) = (self.cell.1 - 36.0, self.island_foot() - 4.0);
        let (y, half) = (top.midpoint(foot), (foot - top) / 2.0);
        // A curve through the midpoints of a rough polygon, from -1 to 1 each way.
        let corners = COAST.map(|(x, y)| ((x * reach).round(), (y * half).round()));
        let onward = |index: usize| {
            let (a, b) = (corners[index % COAST.len()], corners[(index + 1) % COAST.len()]);
            format!("{} {}", a.0.midpoint(b.0), a.1.midpoint(b.1))
        };
        let bends = corners.iter().enumerate().map(|(i, (x, y))| format!("Q{x} {y} {}", onward(i)));
        let shore = format!(
            r#"<path id="island" d="M{}{}z" fill="{GRASS}" stroke="{SAND}" stroke-width="9"/>"#,
            onward(COAST.len() - 1),
            bends.collect::<String>(),
        );
        placed((middle, y), &(shore + &placed((reach - 22.0, 12.0), PALM)))
    }
}

pub const SCENERY: &str = r##"<use href="#scenery"/>"##;
pub const HULL: &str = r##"<use href="#hull"/>"##;

/// Fills an even number of rows, so that pairs stand one above the other. A kind of three or
/// more is not split where a new row would hold it.
fn spots(figures: &[Figure]) -> Vec<(usize, usize)> {
    let kinds = || figures.chunk_by(|a, b| a.kind == b.kind).map(<[Figure]>::len);
    let rows = 2 * figures.len().div_ceil(2 * PER_ROW).max(1);
    let columns = figures.len().div_ceil(rows).max(kinds().max().unwrap_or(1).min(PER_ROW));
    let (mut spots, mut next): (Vec<(usize, usize)>, usize) = (Vec::new(), 0);
    for count in kinds() {
        if count > 2 && next % columns + count > columns {
            next = next.next_multiple_of(columns);
        }
        spots.extend((next..next + count).map(|index| (index % columns, index / columns)));
        next += count;
    }
    spots
}
