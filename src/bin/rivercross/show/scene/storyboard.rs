//! A solution on one slide: a frame for each crossing, and one for the end.

use std::io::Write;

use super::positions::{Positions, Sailing};
use super::scenery::SCENERY;
use super::stage::Stage;
use crate::description::place;
use crate::failure::Failure;
use crate::problem::{Length, Problem};
use crate::show::art;
use crate::show::svg::{self, INK, PAPER, Pen, Point, placed};

const MAX_CROSSINGS: u32 = 35;

const SLIDE: Point = (1920.0, 1080.0);
const MARGIN: f64 = 24.0;
const GUTTER: f64 = 18.0;
const CAPTION: f64 = 34.0;
/// Heights of a figure. Below the first, numbered crowds read better than individuals, and
/// below the second a tag cannot be read.
const SMALL_FIGURE: f64 = 38.0;
const LEAST_FIGURE: f64 = 30.0;
const MOST_ZOOM: f64 = 2.5;

pub fn storyboard(out: &mut dyn Write, problem: &Problem, fewest: Length) -> Result<(), Failure> {
    let is_animated = fewest.crossings <= super::animation::MAX_CROSSINGS;
    let roomier = if is_animated { "svg or text" } else { "text or json" };
    super::check("crossings", fewest.crossings, MAX_CROSSINGS, roomier)?;
    let (description, small) = (&problem.description, Pen::new(21.0, SLIDE.0 - 2.0 * MARGIN));
    let goal = problem.own_goal().filter(|_| problem.to.is_none()).map(|goal| goal + ". ");
    let rules = goal.unwrap_or_default() + &description.laws.join(" ");
    let notes = [small.wrap(&rules, 4), small.wrap(&svg::key(description), 2)].concat();
    let top = 66.0 + small.leading() * notes.len() as f64;
    let room = (SLIDE.0 - 2.0 * MARGIN, SLIDE.1 - top - MARGIN);
    let board_of = |positions| Board::new(Stage::new(problem, positions, 0.0, 0.0), room);
    let mut board = board_of(Positions::new(problem));
    if board.figure_height() < SMALL_FIGURE {
        let crowds = board_of(Positions::of_crowds(problem));
        board = if crowds.zoom > board.zoom { crowds } else { board };
    }
    if board.figure_height() < LEAST_FIGURE {
        let height = board.figure_height().floor();
        return Err(format!(
            "too big for a slide: a figure would be {height} pixels high, and the least is \
             {LEAST_FIGURE}; --format svg or text can hold it"
        )
        .into());
    }

    svg::open(out, SLIDE, &description.heading, 34.0)?;
    let notes = small.notes((SLIDE.0 / 2.0, 80.0), &notes);
    writeln!(out, "{}\n{notes}", board.stage.definitions())?;
    for index in 0..board.stage.positions.moments.len() {
        let (x, y) = board.corner(index);
        writeln!(out, "{}", placed((MARGIN + x, top + y), &board.frame(index, fewest)))?;
    }
    Ok(svg::close(out)?)
}

/// The frames, in the grid that shows them largest.
struct Board<'a> {
    stage: Stage<'a>,
    room: Point,
    columns: usize,
    rows: usize,
    zoom: f64,
}

impl<'a> Board<'a> {
    fn new(stage: Stage<'a>, room: Point) -> Self {
        let frames = stage.positions.moments.len();
        let zoom = |columns: usize| {
            let width = (room.0 + GUTTER) / columns as f64 - GUTTER;
            let height = room.1 / frames.div_ceil(columns) as f64 - CAPTION - GUTTER / 2.0;
            (width / stage.size.0).min(height / stage.size.1).min(MOST_ZOOM)
        };
        let columns = (1..=frames).max_by(|&a, &b| zoom(a).total_cmp(&zoom(b))).unwrap_or(1);
        Self { zoom: zoom(columns), room, columns, rows: frames.div_ceil(columns), stage }
    }

    fn figure_height(&self) -> f64 {
        art::HEIGHT * self.zoom
    }

    /// A frame's top left corner. Spare room widens the gaps a little, and the rest is margin.
    fn corner(&self, index: usize) -> Point {
        let offset = |index: usize, count: usize, size: f64, room: f64| {
            let spare = room - count as f64 * size;
            let gap = (spare / (count.max(2) - 1) as f64).min(2.0 * GUTTER);
            ((spare - gap * (count - 1) as f64) / 2.0 + index as f64 * (size + gap)).round()
        };
        let (width, height) = (self.stage.size.0 * self.zoom, self.stage.size.1 * self.zoom);
        (
            offset(index % self.columns, self.columns, width, self.room.0),
            offset(index / self.columns, self.rows, height + CAPTION, self.room.1),
        )
    }

    fn frame(&self, index: usize, fewest: Length) -> String {
        let (stage, zoom) = (&self.stage, self.zoom);
        let pen = Pen::new(21.0, stage.size.0 * zoom - 38.0).with(r#"text-anchor="start""#);
        let (badge, caption, scene) = match stage.positions.sailings.get(index) {
            Some(Sailing { crossing, .. }) => {
                let landing =
                    stage.problem.description.island.map(|_| format!(" to {}", place(crossing.to)));
                let badge = format!(
                    r#"<circle r="14" fill="{INK}"/><text y="6" font-size="17" font-weight="700" fill="{PAPER}">{}</text>"#,
                    index + 1
                );
                let caption = stage.caption(crossing, pen, ["", &landing.unwrap_or_default()]);
                (badge, caption, stage.under_way(index))
            }
            None => {
                let tick = format!(
                    r##"<circle r="14" fill="#17803a"/><path d="M-7 0l5 5 9-10" fill="none" stroke="{PAPER}" stroke-width="3"/>"##
                );
                let end = stage.ashore(&stage.positions.moments[index], None);
                (tick, format!("Solved in {fewest}"), end)
            }
        };
        format!(
            r#"{}{}<g transform="translate(0 {CAPTION}) scale({zoom:.4})">{SCENERY}{scene}</g>"#,
            placed((15.0, 16.0), &badge),
            pen.line((38.0, 23.0), &caption),
        )
    }
}
