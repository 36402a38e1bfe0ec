//! A solution as a looping picture. The route is written out below the scene, so the picture
//! still tells it when standing at the start: under reduced motion, or where nothing animates.

use std::io::Write;

use rivercross::puzzle::Place;

use super::positions::{Positions, Sailing};
use super::scenery::{HULL, SCENERY};
use super::stage::Stage;
use super::timeline::{Beats, Timeline};
use crate::description::place;
use crate::failure::Failure;
use crate::problem::{Crossing, Length, Problem};
use crate::show::svg::{self, Pen, Point, placed};

pub const MAX_CROSSINGS: u32 = 1_000;

const LEAST_WIDTH: f64 = 780.0;
const MARGIN: f64 = 14.0;
/// A scene is enlarged up to the first to fill the card, and past the second the card grows.
const MOST_ZOOM: f64 = 1.25;
const LEAST_ZOOM: f64 = 0.9;
/// How far a boat sails, at least.
const VOYAGE: f64 = 140.0;
const CAPTION: f64 = 44.0;
const CHIP_HEIGHT: f64 = 28.0;
const WIDEST_CHIP: f64 = 240.0;
const MOST_CHIP_ROWS: usize = 4;
const STYLE: &str = "<style>@media (prefers-reduced-motion:reduce){.moving{display:none}.still{display:inline}}</style>";

pub fn animate(out: &mut dyn Write, problem: &Problem, length: Length) -> Result<(), Failure> {
    super::check("crossings", length.crossings, MAX_CROSSINGS, "text or json")?;
    let room = LEAST_WIDTH - 2.0 * MARGIN;

    let stage = Stage::new(problem, Positions::new(problem), (room / MOST_ZOOM).ceil(), VOYAGE);
    let zoom = (room / stage.size.0).max(LEAST_ZOOM);
    let room = (stage.size.0 * zoom).round();
    let (width, middle) = (room + 2.0 * MARGIN, room / 2.0 + MARGIN);

    let small = Pen::new(13.0, room);
    let key = small.wrap(&svg::key(&problem.description), 4);
    let top = 46.0 + small.leading() * key.len() as f64;
    let foot = top + (stage.size.1 * zoom).round();
    let route = Route::new(&stage, (middle, foot + CAPTION), room);
    let show = Show { stage: &stage, length, timeline: Timeline::new(length.crossings as usize) };
    let staged = |body: &str| {
        format!(r#"<g transform="translate({MARGIN} {top}) scale({zoom:.4})">{body}</g>"#)
    };
    let (pen, line) = (Pen::new(17.0, room), (middle, foot + 28.0));

    let height = foot + CAPTION + route.height() + 8.0;
    svg::open(out, (width, height), &problem.description.heading, 17.0)?;
    writeln!(out, "{STYLE}\n{}", stage.definitions())?;
    writeln!(out, "{}\n{}", small.notes((middle, 51.0), &key), staged(SCENERY))?;
    writeln!(
        out,
        r#"<g class="still" display="none">{}{}</g>"#,
        staged(&stage.ashore(&stage.positions.moments[0], None)),
        pen.line(line, &show.opening()),
    )?;
    let cast = [show.waiting(), show.travelling(), show.boats()].concat().join("\n");
    let captions = [show.captions(pen, line), route.highlights(show.timeline)].concat().join("\n");
    writeln!(out, "<g class=\"moving\">{}\n{captions}</g>", staged(&cast))?;
    writeln!(out, "{}", route.chips().join("\n"))?;
    Ok(svg::close(out)?)
}

struct Show<'a> {
    stage: &'a Stage<'a>,
    length: Length,
    timeline: Timeline,
}

impl Show<'_> {
    fn crossings(&self) -> impl Iterator<Item = (usize, &Crossing, Beats)> {
        let sailings = self.stage.positions.sailings.iter().enumerate();
        sailings.map(|(index, sailing)| (index, &sailing.crossing, Beats::of(index)))
    }

    /// Each stay of each figure ashore. Its number falls as people leave, and rises once they land.
    fn waiting(&self) -> Vec<String> {
        let Positions { figures, moments, .. } = &self.stage.positions;
        let mut stays: Vec<String> = Vec::new();
        for (figure, place) in (0..figures.len()).flat_map(|i| Place::ALL.map(|place| (i, place))) {
            let heads = |moment: usize| moments[moment].heads[figure][place as usize];
            let changes = self.crossings().filter(|&(index, ..)| heads(index) != heads(index + 1));
            let changes = changes.map(|(index, crossing, beats)| {
                (if crossing.to == place { beats.ashore } else { beats.begins }, heads(index + 1))
            });
            let (mut since, mut count) = (0.0, heads(0));
            for (until, next) in changes.chain([(self.timeline.seconds, 0)]) {
                if count > 0 {
                    let spot = self.stage.spot(place, figure);
                    let standing = placed(spot, &self.stage.figure(figure, count));
                    stays.push(self.timeline.showing(since, until, &standing));
                }
                (since, count) = (until, next);
            }
        }
        stays
    }

    /// Each passenger's way to their seat, across, and ashore.
    fn travelling(&self) -> Vec<String> {
        let (stage, mut journeys): (&Stage<'_>, Vec<String>) = (self.stage, Vec::new());
        for ((_, crossing, beats), sailing) in self.crossings().zip(&stage.positions.sailings) {
            for (index, &(figure, heads)) in sailing.crew.iter().enumerate() {
                let seat =
                    |at| stage.seat(stage.mooring(at, sailing.boat), index, sailing.crew.len());
                let (from, to) = (crossing.from, crossing.to);
                let track = [
                    (0.0, stage.spot(from, figure)),
                    (beats.begins, stage.spot(from, figure)),
                    (beats.aboard, seat(from)),
                    (beats.landed, seat(to)),
                    (beats.ashore, stage.spot(to, figure)),
                ];
                let moving = self.timeline.moving(&track, &stage.figure(figure, heads));
                journeys.push(self.timeline.showing(beats.begins, beats.ashore, &moving));
            }
        }
        journeys
    }

    fn boats(&self) -> Vec<String> {
        let (stage, positions) = (self.stage, &self.stage.positions);
        let boat = |(boat, &place): (usize, &Place)| {
            let mut track = vec![(0.0, stage.mooring(place, boat))];
            for ((_, crossing, beats), sailing) in self.crossings().zip(&positions.sailings) {
                let [from, to] = [crossing.from, crossing.to].map(|at| stage.mooring(at, boat));
                if sailing.boat == boat {
                    track.extend([(beats.aboard, from), (beats.landed, to)]);
                }
            }
            self.timeline.moving(&track, HULL)
        };
        positions.moments[0].boats.iter().enumerate().map(boat).collect()
    }

    fn opening(&self) -> String {
        format!("A shortest solution: {}", self.length)
    }

    fn captions(&self, pen: Pen<'_>, line: Point) -> Vec<String> {
        let (all, length) = (self.stage.positions.sailings.len(), self.length);
        let caption =
            |from, until, text: String| self.timeline.showing(from, until, &pen.line(line, &text));
        let mut captions = vec![caption(0.0, Beats::of(0).begins, self.opening())];
        captions.extend(self.crossings().map(|(index, crossing, beats)| {
            let number = format!("Crossing {} of {all}: ", index + 1);
            let landing = format!(" to {}", place(crossing.to));
            let text = self.stage.caption(crossing, pen, [&number, &landing]);
            caption(beats.begins, beats.ends, text)
        }));
        let done = Beats::of(all).begins;
        captions.push(caption(done, self.timeline.seconds, format!("Solved in {length}")));
        captions
    }
}

/// The loads in order, each on a chip. If there are too many, the last chip counts the rest.
struct Route {
    labels: Vec<String>,
    /// How many of the labels are loads.
    loads: usize,
    top_middle: Point,
    chip_width: f64,
    columns: usize,
}

impl Route {
    const FONT_SIZE: f64 = 13.0;

    fn new(Stage { problem, positions, .. }: &Stage<'_>, top_middle: Point, room: f64) -> Self {
        let label = |Sailing { crossing, .. }: &Sailing| {
            let (tags, to) = (problem.tags(crossing), crossing.to);
            match (crossing.from < to, problem.description.island) {
                (true, None) => format!("{tags} →"),
                (false, None) => format!("← {tags}"),
                (true, Some(_)) => format!("{tags} → {to}"),
                (false, Some(_)) => format!("{to} ← {tags}"),
            }
        };
        let mut labels: Vec<String> = positions.sailings.iter().map(label).collect();
        let widest = labels.iter().map(|label| svg::ems(label)).fold(3.5, f64::max);
        let chip_width = (widest * Self::FONT_SIZE + 16.0).round().min(WIDEST_CHIP);
        let (most_columns, mut loads) = ((room / chip_width) as usize, labels.len());
        if loads > most_columns * MOST_CHIP_ROWS {
            loads = most_columns * MOST_CHIP_ROWS - 1;
            labels.splice(loads.., [format!("{} more", positions.sailings.len() - loads)]);
        }
        let columns = labels.len().div_ceil(labels.len().div_ceil(most_columns).max(1)).max(1);
        Self { labels, loads, top_middle, chip_width, columns }
    }

    fn height(&self) -> f64 {
        self.labels.len().div_ceil(self.columns) as f64 * CHIP_HEIGHT
    }

    fn centre(&self, index: usize) -> Point {
        let column = (index % self.columns) as f64 - (self.columns - 1) as f64 / 2.0;
        let row = (index / self.columns) as f64 + 0.5;
        (self.top_middle.0 + column * self.chip_width, self.top_middle.1 + row * CHIP_HEIGHT)
    }

    fn outline(&self, index: usize, paint: &str) -> String {
        let size = (self.chip_width - 5.0, CHIP_HEIGHT - 5.0);
        svg::rect(self.centre(index), size, &format!(r#"rx="7" {paint}"#))
    }

    fn chips(&self) -> Vec<String> {
        let pen = Pen::new(Self::FONT_SIZE, self.chip_width - 10.0);
        let chip = |(index, label): (usize, &String)| {
            let (x, y) = self.centre(index);
            self.outline(index, r##"fill="none" stroke="#c9cdd4""##)
                + &pen.line((x, y + 4.5), label)
        };
        self.labels.iter().enumerate().map(chip).collect()
    }

    /// Lights each chip while its crossing is made.
    fn highlights(&self, timeline: Timeline) -> Vec<String> {
        let highlight = |index: usize| {
            let Beats { begins, ends, .. } = Beats::of(index);
            timeline.showing(begins, ends, &self.outline(index, r##"fill="#ffd98a""##))
        };
        (0..self.loads).map(highlight).collect()
    }
}
