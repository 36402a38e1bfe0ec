//! The river, its banks and island, the boats and the people, drawn in characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use rivercross::puzzle::Place;
use rivercross::{Foul, Status};

use super::app::{Action, App, Mode};
use super::terrain::{LANE, Terrain};
use super::text;
use crate::problem::Crossing;

const GRASS: Style = Style::new().bg(Color::Indexed(22)).fg(Color::Indexed(151));
const SAND: Style = Style::new().bg(Color::Indexed(58)).fg(Color::Indexed(223));
const DANGER: Style = Style::new().bg(Color::Indexed(88)).fg(Color::Indexed(224));
const WATER: Style = Style::new().bg(Color::Indexed(24)).fg(Color::Indexed(74));
const WOOD: Style = Style::new().fg(Color::Indexed(222)).bold();

/// Places that can be clicked. Later ones lie on top.
pub type Targets = Vec<(Rect, Action)>;

pub fn draw(app: &App<'_>, terrain: &Terrain, buffer: &mut Buffer, targets: &mut Targets) {
    let (crossing, progress, holder) = match &app.voyage {
        Some(voyage) => (&voyage.crossing, voyage.progress(), voyage.crossing.to),
        None => (&app.boarding, 0.0, app.boarding.from),
    };
    let foul = if let Status::Lost(foul) = app.visible_status() { Some(foul) } else { None };
    let is_choosing = app.game.status() == Status::Playing
        && app.voyage.is_none()
        && matches!(app.mode, Mode::Playing);
    let mut scene = Scene { app, terrain, buffer, targets, crossing, holder, foul, is_choosing };
    scene.water();
    for &place in app.description.places() {
        scene.land(place);
        scene.people(place);
    }
    scene.boats(progress);
}

struct Scene<'a, 'g> {
    app: &'a App<'g>,
    terrain: &'a Terrain,
    buffer: &'a mut Buffer,
    targets: &'a mut Targets,
    /// The boat that is being loaded, or is on its way.
    crossing: &'a Crossing,
    /// The place where the game counts that boat and those in it.
    holder: Place,
    foul: Option<Foul>,
    /// Whether the next crossing is the player's to choose.
    is_choosing: bool,
}

impl Scene<'_, '_> {
    fn water(&mut self) {
        let river = self.terrain.river;
        self.buffer.set_style(river, WATER);
        for (x, y) in river.positions().map(|at| (at.x, at.y)) {
            let (across, down) = (x - river.x, y - river.y);
            if across == 0 || x + 1 == river.right() {
                self.buffer[(x, y)].set_char('│');
            } else if (across + down % 11 * 4) % 11 < 2 && down % 2 == 0 {
                self.buffer[(x, y)].set_char('~');
            }
        }
    }

    fn land(&mut self, place: Place) {
        let area = self.terrain.land(place);
        let foul = self.foul.filter(|foul| foul.place() == Some(place));
        let usual = if place == Place::Island { SAND } else { GRASS };
        let ground = if foul.is_some() { DANGER } else { usual };
        let name = if place == Place::Island {
            self.shore(area, ground);
            place.to_string()
        } else {
            self.buffer.set_style(area, ground);
            format!("{place} bank")
        };
        let has_island = self.app.description.island.is_some();
        if has_island && self.is_choosing && place == self.crossing.to {
            self.centred(area, area.y, &format!("> {name} <"), ground.reversed().bold());
        } else {
            self.centred(area, area.y, &format!(" {name} "), ground);
        }
        if let Some(foul) = foul {
            self.centred(area, area.bottom() - 1, warning(foul), ground.bold());
        }
        if has_island && place != self.app.boarding.from {
            self.targets.push((area, Action::SailTo(place)));
        }
    }

    /// An island's outline, rounded at the corners.
    fn shore(&mut self, area: Rect, ground: Style) {
        for row in 0..area.height {
            let (inset, [left, middle, right]) = match (row, area.height - 1 - row) {
                (0, _) => (2, [".", "-", "."]),
                (_, 0) => (2, ["'", "-", "'"]),
                (1, _) => (1, ["/", " ", r"\"]),
                (_, 1) => (1, [r"\", " ", "/"]),
                _ => (0, ["(", " ", ")"]),
            };
            let line = [left, &middle.repeat(usize::from(area.width - 2 * inset - 2)), right];
            self.buffer.set_string(area.x + inset, area.y + row, line.concat(), ground);
        }
    }

    fn people(&mut self, place: Place) {
        let (app, Terrain { formation, figures, .. }) = (self.app, self.terrain);
        let (room, detail) = (self.terrain.standing_room(place), formation.detail);
        let loss =
            self.foul.filter(|foul| foul.place() == Some(place)).and_then(|_| app.game.loss());
        // People keep to the water's edge.
        let aligned = |spare: u16| spare * (2 - place as u16) / 2;
        for (kind, (role, plot)) in app.description.roles.iter().zip(&formation.plots).enumerate() {
            let afloat = if place == self.holder { self.crossing.aboard(kind) } else { 0 };
            let count @ 1.. = app.game.people(place, kind) - afloat else { continue };
            let x = room.x + aligned(room.width - plot.line_width) + plot.area.x;
            let y = room.y + (room.height - formation.height) / 2 + plot.area.y;
            let style = figures[kind].style;
            let is_victim = loss
                .as_ref()
                .is_some_and(|loss| loss.victims.iter().any(|&(victim, _)| victim == kind));
            // With an island, a click across the water is on the ground, to land there.
            let is_near = app.description.island.is_none() || place == app.boarding.from;
            let on_click = is_near.then_some(Action::BoardFrom(place, kind));

            let (shown, pitch) =
                (if detail.is_counted { 1 } else { count as u16 }, figures[kind].width + 1);
            let first = x + (plot.area.width - plot.rank_width) / 2;
            let files = shown.min(plot.files);
            let indent = aligned((plot.files - files) * pitch);
            for index in 0..shown {
                let at =
                    (first + indent + index % files * pitch, y + index / files * detail.height);
                self.figure(kind, at, detail.height, is_victim, on_click);
            }
            let multiplier = detail.multiplier(role, count);
            self.buffer.set_string(first + pitch - 1, y + detail.height / 2, multiplier, style);

            let below = y + shown.div_ceil(files) * detail.height;
            let centre = first + indent + (plot.rank_width - (plot.files - files) * pitch) / 2;
            for (caption, y) in detail.captions(app.description, role, count).iter().zip(below..) {
                let width = text::width(caption);
                let x = centre.saturating_sub(width / 2).clamp(x, x + plot.area.width - width);
                self.buffer.set_string(x, y, caption, Style::new());
                self.targets.extend(on_click.map(|action| (Rect::new(x, y, width, 1), action)));
            }
        }
    }

    /// Each boat has a lane if there is room. If not, idle ones are one boat and a number.
    fn boats(&mut self, progress: f32) {
        let (app, crossing, river) = (self.app, self.crossing, self.terrain.river);
        let idle = |place: Place| app.game.boats(place) - u32::from(place == self.holder);
        let idle = [Place::Left, Place::Right].map(|place| (place, idle(place)));
        let has_lanes = app.description.boats <= u32::from(river.height / LANE);
        let (lanes, active) =
            if has_lanes { (app.description.boats as u16, idle[0].1 as u16) } else { (3, 1) };
        for lane in 0..lanes {
            let y = match (app.description.island, river.height / lanes) {
                (Some(_), _) => self.terrain.land(Place::Island).bottom() + LANE - 1,
                (None, height) => river.y + lane * height + height.div_ceil(2),
            };
            let (place, count) = idle[usize::from(lane > active)];
            if lane == active {
                let [from, to] =
                    [crossing.from, crossing.to].map(|end| f32::from(self.terrain.mooring(end)));
                let hull = self.hull((from + (to - from) * progress + 0.5) as u16, y, Action::Sail);
                self.passengers(hull);
                if self.is_choosing
                    && (app.description.boats > 1 || app.description.island.is_some())
                {
                    self.centred(
                        hull,
                        y,
                        if crossing.to > crossing.from { "→" } else { "←" },
                        WOOD,
                    );
                }
                if self.foul.is_some_and(|foul| foul.place().is_none()) {
                    self.centred(hull, y - 1, "DANGER", DANGER.bold());
                }
            } else if count > 0 {
                let hull = self.hull(self.terrain.mooring(place), y, Action::LeaveFrom(place));
                if !has_lanes {
                    self.centred(hull, y - 1, &format!("×{count}"), WOOD);
                }
            }
        }
    }

    /// Draws an empty boat, and returns its hull.
    fn hull(&mut self, x: u16, y: u16, on_click: Action) -> Rect {
        let width = self.terrain.hull_width;
        let deck = usize::from(width);
        self.buffer.set_string(x, y - 2, " ".repeat(deck), WATER);
        self.buffer.set_string(x, y - 1, " ".repeat(deck), WATER);
        self.buffer.set_string(x, y, format!(r"\{}/", "_".repeat(deck - 2)), WOOD);
        self.targets.push((Rect::new(x, y - 2, width, LANE), on_click));
        Rect::new(x, y, width, 1)
    }

    /// More than fit as figures are written as tags and numbers.
    fn passengers(&mut self, hull: Rect) {
        let (load, figures) = (self.crossing.load(), &self.terrain.figures);
        let pitch = |kind: usize| figures[kind].width + 1;
        let width: u64 = load.clone().map(|(kind, n)| u64::from(pitch(kind)) * u64::from(n)).sum();
        let Some(spare) = u64::from(hull.width + 1).checked_sub(width) else {
            let tags = self.app.game.problem.tags(self.crossing);
            for (line, y) in text::clipped(&tags, hull.width, 2).iter().rev().zip((0..hull.y).rev())
            {
                self.centred(hull, y, line, WOOD);
            }
            return;
        };
        let mut x = hull.x + spare as u16 / 2;
        for kind in load.flat_map(|(kind, count)| (0..count).map(move |_| kind)) {
            self.figure(kind, (x, hull.y - 2), 2, false, Some(Action::Unboard(kind)));
            x += pitch(kind);
        }
    }

    fn figure(
        &mut self,
        kind: usize,
        (x, y): (u16, u16),
        height: u16,
        is_victim: bool,
        on_click: Option<Action>,
    ) {
        let figure = &self.terrain.figures[kind];
        let style = if is_victim { figure.style.reversed() } else { figure.style };
        for (row, y) in figure.rows(height).iter().zip(y..) {
            self.buffer.set_string(x, y, row, style);
        }
        self.targets.extend(on_click.map(|action| (Rect::new(x, y, figure.width, height), action)));
    }

    fn centred(&mut self, within: Rect, y: u16, line: &str, style: Style) {
        let x = within.x + within.width.saturating_sub(text::width(line)) / 2;
        self.buffer.set_stringn(x, y, line, within.width.into(), style);
    }
}

fn warning(foul: Foul) -> &'static str {
    let is_by_numbers = matches!(foul, Foul::OutnumberedLeft | Foul::OutnumberedRight);
    if is_by_numbers { "OUTNUMBERED" } else { "IN DANGER" }
}
