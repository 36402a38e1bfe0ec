//! Where things stand in the scene. Its origin is its top left corner.

use rivercross::puzzle::Place;

use super::positions::{Figure, Moment, Positions, Sailing};
use super::scenery::{self, HULL};
use crate::problem::{Crossing, Problem};
use crate::show::art;
use crate::show::svg::{self, INK, Pen, Point, placed};

const PER_ROW: usize = 6;
const VERGE: f64 = 10.0;
/// The height of a crowd's number.
const NUMBER: f64 = 18.0;
/// A hull's depth, and the water below it.
const DRAUGHT: f64 = 26.0;
/// Open water before and behind a boat in midstream.
const HEADWAY: f64 = 38.0;

pub struct Stage<'a> {
    pub problem: &'a Problem,
    pub positions: Positions,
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
    /// It is at least this `width`, with at least this `voyage` from bank to bank.
    pub fn new(problem: &'a Problem, positions: Positions, width: f64, voyage: f64) -> Self {
        let most = positions.figures.iter().map(|figure| figure.heads).max().unwrap_or(0);
        let cell = (
            (art::WIDTH + 1.0).max((svg::ems(&most.to_string()) * NUMBER + 6.0).round()),
            art::HEIGHT + 2.0 + if most > 1 { NUMBER + 4.0 } else { 0.0 },
        );
        let spots = spots(&positions.figures);
        let (columns, rows) = spots.iter().fold((0, 0), |(x, y), at| (at.0.max(x), at.1.max(y)));
        let grid = ((columns + 1) as f64 * cell.0, (rows + 1) as f64 * cell.1);

        let crew = positions.sailings.iter().map(|sailing| sailing.crew.len()).max().unwrap_or(0);
        let half_hull = (crew.max(2) as f64 * cell.0 / 2.0 + 9.0).round();
        let (lane, passage) = (cell.1 + DRAUGHT, 2.0 * (half_hull + HEADWAY));
        let (river, depth) = match problem.description.island {
            Some(_) => ((2.0 * passage - 20.0).max(grid.0 + 130.0), grid.1 + lane + 2.0 * VERGE),
            None => {
                (passage, (grid.1 + VERGE).max(lane * f64::from(problem.description.boats)) + VERGE)
            }
        };
        let river = river.max(2.0 * half_hull + voyage);
        let bank = grid.0 + 2.0 * VERGE + 4.0;
        let width = width.max(2.0 * bank + river);
        let bank = (bank + (width - 2.0 * bank - river) / 6.0).round();
        Self { problem, positions, size: (width, depth), spots, cell, grid, bank, half_hull }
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
        let lane = (self.size.1 - VERGE) / f64::from(self.problem.description.boats);
        let y = match self.problem.description.island {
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
        let Figure { kind, heads: all } = self.positions.figures[figure];
        let mut drawn = scenery::figure(kind);
        if all > 1 {
            let y = -art::HEIGHT;
            drawn +=
                &format!(r#"<text y="{y}" font-size="{NUMBER}" font-weight="700">{heads}</text>"#);
        }
        drawn
    }

    /// Who is aboard, between two texts: by name if the pen has room, and otherwise by tag.
    pub fn caption(&self, crossing: &Crossing, pen: Pen<'_>, [before, after]: [&str; 2]) -> String {
        let problem = self.problem;
        let time = problem.length_of([crossing].into_iter()).time;
        let time = time.map(|time| format!(", taking {time}")).unwrap_or_default();
        let [full, short] = [problem.aboard(crossing), problem.tags(crossing)]
            .map(|load| format!("{before}{load}{after}{time}"));
        if pen.fits(&full) { full } else { short }
    }

    /// The crossing with `index` before it, under way, and its course.
    pub fn under_way(&self, index: usize) -> String {
        let sailing @ Sailing { crossing, .. } = &self.positions.sailings[index];
        let mut staying = self.positions.moments[index].clone();
        for &(figure, heads) in &sailing.crew {
            staying.heads[figure][crossing.from as usize] -= heads;
        }
        let (middle, y) = self.mooring(Place::Island, sailing.boat);
        let (keel, beach) = (y + 7.0, self.island_foot() + 4.0);
        let turn = if crossing.from < crossing.to { 26.0 } else { -26.0 };
        let shore = |place: Place| self.across(place, self.bank + 8.0);
        let beside = |bank: Place| self.across(bank, self.bank + HEADWAY + self.half_hull);
        let (x, course) = match (crossing.from, crossing.to) {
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
        drawing += &format!(
            r#"<path d="M{course}" fill="none" stroke="{INK}" stroke-width="4" marker-end="url(#ahead)"/>"#
        );
        for (seat, &(figure, heads)) in sailing.crew.iter().enumerate() {
            let seat = self.seat((x, y), seat, sailing.crew.len());
            drawing += &placed(seat, &self.figure(figure, heads));
        }
        drawing + &placed((x, y), HULL)
    }

    /// Everyone ashore, and every boat moored but the one that is `afloat`.
    pub fn ashore(&self, moment: &Moment, afloat: Option<usize>) -> String {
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

    /// The drawings that everything on this stage refers to.
    pub fn definitions(&self) -> String {
        let (top, foot) = (self.cell.1 - 36.0, self.island_foot() - 4.0);
        let island = self.problem.description.island.map(|_| {
            let radii = (self.grid.0 / 2.0 + 42.0, (foot - top) / 2.0);
            placed((self.size.0 / 2.0, top.midpoint(foot)), &scenery::island(radii))
        });
        format!(
            "<defs>\n{}{}\n{}\n{}\n</defs>",
            scenery::figures(&self.problem.description.roles),
            scenery::hull(self.half_hull),
            svg::arrowhead("ahead", 7, INK),
            scenery::river(self.size, self.bank - 2.0, &island.unwrap_or_default()),
        )
    }

    fn island_foot(&self) -> f64 {
        self.grid.1 + 18.0
    }
}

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
