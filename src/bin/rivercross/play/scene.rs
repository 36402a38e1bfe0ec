//! The river, its banks and island, the boats and the people, drawn in characters.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::style::{Color, Style, Stylize};
use ratatui_core::text::Text;
use ratatui_core::widgets::Widget;
use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Status};

use super::app::{Action, App, Mode};
use super::controls::Targets;
use super::figures::{self, Detail};
use super::fit;
use crate::description::Description;
use crate::problem::Crossing;

const GRASS: Style = Style::new().bg(Color::Indexed(22)).fg(Color::Indexed(151));
const SAND: Style = Style::new().bg(Color::Indexed(58)).fg(Color::Indexed(223));
const DANGER: Style = Style::new().bg(Color::Indexed(88)).fg(Color::Indexed(224));
const WATER: Style = Style::new().bg(Color::Indexed(24)).fg(Color::Indexed(74));
const WOOD: Style = Style::new().fg(Color::Indexed(222)).bold();

/// The rows of a boat and those in it.
const LANE: u16 = 3;
/// The least room in which the scene can be drawn.
const LEAST: Size = Size::new(48, 3 * LANE);
const WIDEST_HULL: u16 = 20;
/// The columns that a boat should have to move in.
const VOYAGE: u16 = 8;
/// The water on each side of an island.
const STRAIT: u16 = 4;

pub struct Scene<'a, 'g> {
    app: &'a App<'g>,
    river: Rect,
    bank_width: u16,
    hull_width: u16,
    pub detail: Detail,
    /// Where each kind stands on any piece of land.
    spots: Vec<Rect>,
    /// The boat that is being loaded, or is on its way.
    crossing: &'a Crossing,
    /// The place where the game counts that boat and those in it.
    holder: Place,
    targets: Targets,
}

impl<'a, 'g> Scene<'a, 'g> {
    /// Divides the stage into land and water. `None` if it has no room for everyone.
    pub fn new(app: &'a App<'g>, stage: Rect) -> Option<Self> {
        if stage.width < LEAST.width || stage.height < LEAST.height {
            return None;
        }
        let hull_width = hull_width(app.description);
        let widest_bank = (stage.width - hull_width - 2 - VOYAGE) / 2;
        // With an island, the boat passes below it, and it is as wide as a bank inside its shore.
        let (bank_width, height) = match app.description.island {
            Some(_) => ((stage.width - 2 * STRAIT - 2) / 3, stage.height - LANE),
            None => ((stage.width / 3).min(widest_bank), stage.height),
        };
        let room = Size::new(bank_width - 2, height - 2);
        let (detail, spots) = figures::spots(app.description, room)?;
        let river = stage.inner(Margin::new(bank_width, 0));
        let hull_width = hull_width.min(river.width - 4);
        let (crossing, holder) = match app.game.last().filter(|_| app.is_sailing()) {
            Some(crossing) => (crossing, crossing.to),
            None => (&app.boarding, app.boarding.from),
        };
        let targets = Targets::new();
        Some(Self { app, river, bank_width, hull_width, detail, spots, crossing, holder, targets })
    }

    /// Returns what can be clicked, which is nothing unless the game is the player's.
    pub fn draw(mut self, buffer: &mut Buffer) -> Targets {
        self.water(buffer);
        for &place in self.app.description.places() {
            self.land(place, buffer);
            self.people(place, buffer);
        }
        self.boats(buffer);
        if self.app.mode == Mode::Playing { self.targets } else { Targets::new() }
    }

    fn area(&self, place: Place) -> Rect {
        let (river, width) = (self.river, self.bank_width);
        match place {
            Place::Left => Rect { x: river.x - width, width, ..river },
            Place::Right => Rect { x: river.right(), width, ..river },
            Place::Island => {
                let size = Size::new(river.width - 2 * STRAIT, fit::height(&self.spots) + 4);
                fit::middle(Rect { height: river.height - LANE, ..river }, size)
            }
        }
    }

    /// The left end of a boat that is moored at a place.
    fn mooring(&self, place: Place) -> u16 {
        self.river.x + 1 + (self.river.width - 2 - self.hull_width) * place as u16 / 2
    }

    /// The rule that the player can see to be broken at a place, or with `None` in the boat.
    fn foul_at(&self, place: Option<Place>) -> Option<Foul> {
        let Status::Lost(foul) = self.app.visible_status() else { return None };
        (foul.place() == place).then_some(foul)
    }

    fn water(&self, buffer: &mut Buffer) {
        buffer.set_style(self.river, WATER);
        for at in self.river.positions() {
            let (across, down) = (at.x - self.river.x, at.y - self.river.y);
            if across == 0 || across + 1 == self.river.width {
                buffer[at].set_char('│');
            } else if (across + down % 11 * 4) % 11 < 2 && down % 2 == 0 {
                buffer[at].set_char('~');
            }
        }
    }

    fn land(&mut self, place: Place, buffer: &mut Buffer) {
        let (area, foul) = (self.area(place), self.foul_at(Some(place)));
        let usual = if place == Place::Island { SAND } else { GRASS };
        let ground = if foul.is_some() { DANGER } else { usual };
        let name = if place == Place::Island {
            shore(area, ground, buffer);
            place.to_string()
        } else {
            buffer.set_style(area, ground);
            format!("{place} bank")
        };
        let has_island = self.app.description.island.is_some();
        if has_island && self.app.is_choosing() && place == self.crossing.to {
            centred(&format!("> {name} <"), ground.reversed().bold(), area, area.y, buffer);
        } else {
            centred(&format!(" {name} "), ground, area, area.y, buffer);
        }
        if let Some(foul) = foul {
            let is_by_numbers = matches!(foul, Foul::OutnumberedLeft | Foul::OutnumberedRight);
            let warning = if is_by_numbers { "OUTNUMBERED" } else { "IN DANGER" };
            centred(warning, ground.bold(), area, area.bottom() - 1, buffer);
        }
        if has_island && place != self.app.boarding.from {
            self.targets.push((area, Action::SailTo(place)));
        }
    }

    fn people(&mut self, place: Place, buffer: &mut Buffer) {
        let App { game, description, boarding, .. } = self.app;
        let room = Size::new(self.bank_width - 2, fit::height(&self.spots));
        let room = fit::middle(self.area(place), room);
        let loss = self.foul_at(Some(place)).and_then(|_| game.loss());
        let victims = loss.map(|loss| loss.victims).unwrap_or_default();
        for (kind, &spot) in self.spots.iter().enumerate() {
            let afloat = if place == self.holder { self.crossing.aboard(kind) } else { 0 };
            let there = game.problem.people(game.state(), place, kind);
            let count @ 1.. = there - afloat else { continue };
            let group = figures::group(description, (kind, count), self.detail, spot.width);
            let is_victim = victims.iter().any(|&(victim, _)| victim == kind);
            let spot = fit::within(room, spot);
            (if is_victim { group.reversed() } else { group }).render(spot, buffer);
            // With an island, a click across the water is on the ground, to land there.
            if description.island.is_none() || place == boarding.from {
                self.targets.push((spot, Action::Board(place, kind)));
            }
        }
    }

    /// Each boat has a lane if there is room. If not, idle ones are one boat and a number.
    fn boats(&mut self, buffer: &mut Buffer) {
        let (App { game, description, .. }, river) = (self.app, self.river);
        let idle = |place: Place| game.boats(place) - u32::from(place == self.holder);
        let idle = [Place::Left, Place::Right].map(|place| (place, idle(place)));
        let has_lanes = description.boats <= u32::from(river.height / LANE);
        let (lanes, active) =
            if has_lanes { (description.boats as u16, idle[0].1 as u16) } else { (3, 1) };
        for lane in 0..lanes {
            let y = match (description.island, river.height / lanes) {
                (Some(_), _) => self.area(Place::Island).bottom(),
                (None, height) => river.y + lane * height + (height - LANE) / 2,
            };
            let (place, count) = idle[usize::from(lane > active)];
            if lane == active {
                self.active_boat(y, buffer);
            } else if count > 0 {
                let boat = self.boat(self.mooring(place), y, Action::LeaveFrom(place), buffer);
                if !has_lanes {
                    centred(&format!("×{count}"), WOOD, boat, y + 1, buffer);
                }
            }
        }
    }

    fn active_boat(&mut self, y: u16, buffer: &mut Buffer) {
        let (app, &Crossing { from, to, .. }) = (self.app, self.crossing);
        let [start, end] = [from, to].map(|place| f32::from(self.mooring(place)));
        let x = (start + (end - start) * app.progress()).round() as u16;
        let boat = self.boat(x, y, Action::Sail, buffer);
        self.passengers(Rect { height: LANE - 1, ..boat }, buffer);
        if app.is_choosing() && (app.description.boats > 1 || app.description.island.is_some()) {
            centred(if to > from { "→" } else { "←" }, WOOD, boat, y + 2, buffer);
        }
        if self.foul_at(None).is_some() {
            centred("DANGER", DANGER.bold(), boat, y + 1, buffer);
        }
    }

    /// Draws an empty boat, and returns the area that it and its passengers take.
    fn boat(&mut self, x: u16, y: u16, on_click: Action, buffer: &mut Buffer) -> Rect {
        let (boat, width) = (Rect::new(x, y, self.hull_width, LANE), usize::from(self.hull_width));
        let (calm, hull) = (" ".repeat(width), format!(r"\{}/", "_".repeat(width - 2)));
        Text::from_iter([calm.clone(), calm, hull]).style(WOOD).render(boat, buffer);
        self.targets.push((boat, on_click));
        boat
    }

    /// More than fit as figures are written as tags and numbers.
    fn passengers(&mut self, deck: Rect, buffer: &mut Buffer) {
        let (app, load) = (self.app, self.crossing.load());
        let group = |aboard| figures::group(app.description, aboard, Detail::Heads, deck.width);
        let groups: Vec<Text<'_>> = load.clone().map(group).collect();
        let seats =
            fit::flow([groups.iter().map(fit::size).collect()], deck.width, Size::new(1, 0));
        if seats.iter().any(|seat| seat.y > 0 || seat.right() > deck.width) {
            let tags = fit::clipped(&app.game.problem.tags(self.crossing), deck.width, 2);
            let lines = Rect { x: 0, y: deck.height - tags.len() as u16, ..deck };
            return Text::from_iter(tags).centered().render(fit::within(deck, lines), buffer);
        }
        for (((kind, _), group), seat) in load.zip(groups).zip(seats) {
            let seat = fit::within(deck, Rect { y: deck.height - seat.height, ..seat });
            group.render(seat, buffer);
            self.targets.push((seat, Action::Unboard(kind)));
        }
    }
}

/// Wide enough for two to four figures.
fn hull_width(description: &Description) -> u16 {
    let smallest = description.roles.iter().map(|role| role.size).min().unwrap_or(1);
    let widest = description.roles.iter().map(figures::width).max().unwrap_or(0);
    let places = (description.seats / smallest.max(1)).clamp(2, 4) as u16;
    (places * (widest + 1) + 2).min(WIDEST_HULL)
}

/// An island's outline, rounded at the corners.
fn shore(area: Rect, ground: Style, buffer: &mut Buffer) {
    for row in 0..area.height {
        let (inset, [left, middle, right]) = match (row, area.height - 1 - row) {
            (0, _) => (2, [".", "-", "."]),
            (_, 0) => (2, ["'", "-", "'"]),
            (1, _) => (1, ["/", " ", r"\"]),
            (_, 1) => (1, [r"\", " ", "/"]),
            _ => (0, ["(", " ", ")"]),
        };
        let line = [left, &middle.repeat(usize::from(area.width - 2 * inset - 2)), right];
        buffer.set_string(area.x + inset, area.y + row, line.concat(), ground);
    }
}

fn centred(line: &str, style: Style, within: Rect, y: u16, buffer: &mut Buffer) {
    let x = within.x + within.width.saturating_sub(fit::width(line)) / 2;
    buffer.set_stringn(x, y, line, within.width.into(), style);
}
