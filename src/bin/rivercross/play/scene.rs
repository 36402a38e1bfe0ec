//! The river, its banks, the boats and the people, drawn in characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use rivercross::{Bank, Crossing, Foul, Rules, Side, State, Status};

use super::app::{Action, App, Load};
use super::controls::{CANNIBAL, MISSIONARY};
use crate::show::words;

const GRASS: Style = Style::new().bg(Color::Indexed(22)).fg(Color::Indexed(151));
const DANGER: Style = Style::new().bg(Color::Indexed(88)).fg(Color::Indexed(224));
const WATER: Style = Style::new().bg(Color::Indexed(24)).fg(Color::Indexed(74));
const WOOD: Style = Style::new().fg(Color::Indexed(222)).bold();

/// The two kinds differ in shape and letter, so need no colour.
struct Figure {
    load: Load,
    rows: [&'static str; 3],
    style: Style,
}

const FIGURES: [Figure; 2] = [
    Figure {
        load: MISSIONARY,
        rows: [" o ", r"/M\", r"/_\"],
        style: Style::new().fg(Color::Indexed(231)).bold(),
    },
    Figure {
        load: CANNIBAL,
        rows: [r"\o/", " C ", r"/ \"],
        style: Style::new().fg(Color::Indexed(214)).bold(),
    },
];
const FIGURE: u16 = 3;
/// More passengers than this are written as numbers.
const MOST_ABOARD: u32 = 4;

/// The least room in which the scene can be drawn.
pub const LEAST: (u16, u16) = (48, 10);

/// Places that can be clicked. Later ones lie on top.
pub type Targets = Vec<(Rect, Action)>;

pub fn draw(app: &App<'_>, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let (state, crossing, progress) = match app.voyage {
        Some(voyage) => (voyage.before, voyage.crossing, voyage.progress()),
        None => (app.game.state(), app.boarding, 0.0),
    };
    let bank_width = area.width * 3 / 10;
    let river = Rect { x: area.x + bank_width, width: area.width - 2 * bank_width, ..area };
    let mut scene = Scene { buffer, targets, rules: app.game.rules(), river };
    scene.water();
    for (side, x, foul) in [
        (Side::Left, area.x, Foul::OutnumberedLeft),
        (Side::Right, river.right(), Foul::OutnumberedRight),
    ] {
        let mut bank = scene.rules.bank(state, side);
        if crossing.to != side {
            bank.missionaries -= crossing.missionaries;
            bank.cannibals -= crossing.cannibals;
        }
        let is_lost = app.visible_status() == Status::Lost(foul);
        scene.bank(Rect { x, width: bank_width, ..area }, side, bank, is_lost);
    }
    scene.boats(state, crossing, progress, app.game.status() == Status::Playing);
}

struct Scene<'a> {
    buffer: &'a mut Buffer,
    targets: &'a mut Targets,
    rules: Rules,
    river: Rect,
}

impl Scene<'_> {
    fn water(&mut self) {
        let river = self.river;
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

    fn bank(&mut self, area: Rect, side: Side, people: Bank, is_lost: bool) {
        let ground = if is_lost { DANGER } else { GRASS };
        self.buffer.set_style(area, ground);
        self.centred(area, area.y, &format!("{side} bank"), ground);
        if is_lost {
            self.centred(area, area.bottom() - 1, "OUTNUMBERED", ground.bold());
        }
        let most = self.rules.missionaries().max(self.rules.cannibals());
        let pitch = [FIGURE + 1, FIGURE]
            .into_iter()
            .find(|&pitch| most <= u32::from((area.width - 1) / pitch));
        let middle = area.y + area.height / 2;
        let groups = [(people.missionaries, middle - FIGURE - 1), (people.cannibals, middle)];
        for (figure, (count, y)) in FIGURES.iter().zip(groups) {
            let board = Action::BoardFrom(side, figure.load);
            match pitch {
                // People queue from the water's edge.
                Some(pitch) => (0..count as u16).for_each(|index| {
                    let inland = 1 + index * pitch;
                    let x = if side == Side::Left {
                        area.right() - FIGURE - inland
                    } else {
                        area.x + inland
                    };
                    self.figure(figure, (x, y), FIGURE, board);
                }),
                None if count > 0 => {
                    let x = area.x + (area.width - FIGURE - 3 - most.to_string().len() as u16) / 2;
                    self.figure(figure, (x, y), FIGURE, board);
                    self.buffer.set_string(x + FIGURE, y + 1, format!(" × {count}"), figure.style);
                }
                None => {}
            }
        }
    }

    /// Each boat has a lane if there is room. If not, idle ones are one boat and a number.
    fn boats(&mut self, state: State, crossing: Crossing, progress: f32, is_open: bool) {
        let (all, on_left) = (self.rules.boats(), state.boats);
        let is_outward = crossing.to == Side::Right;
        let has_lanes = all <= u32::from(self.river.height / 3);
        let (lanes, active) = match has_lanes {
            true => (all as u16, (on_left - u32::from(is_outward)) as u16),
            false => (3, 1),
        };
        for lane in 0..lanes {
            if lane == active {
                let position = if is_outward { progress } else { 1.0 - progress };
                let hull = self.hull(lane, lanes, position, Action::Sail);
                self.passengers(hull, crossing);
                if all > 1 && is_open {
                    self.centred(hull, hull.y, if is_outward { "→" } else { "←" }, WOOD);
                }
                continue;
            }
            let (side, position, idle) = match lane < active {
                true => (Side::Left, 0.0, on_left - u32::from(is_outward)),
                false => (Side::Right, 1.0, all - on_left - u32::from(!is_outward)),
            };
            if idle > 0 {
                let hull = self.hull(lane, lanes, position, Action::LeaveFrom(side));
                if !has_lanes {
                    self.centred(hull, hull.y - 1, &format!("×{idle}"), WOOD);
                }
            }
        }
    }

    /// Draws an empty boat, `position` of the way over, and returns its hull.
    fn hull(&mut self, lane: u16, lanes: u16, position: f32, on_click: Action) -> Rect {
        let river = self.river;
        let width = self.rules.seats().clamp(2, MOST_ABOARD) as u16 * FIGURE + 4;
        let x = river.x + 1 + (f32::from(river.width - 2 - width) * position).round() as u16;
        let lane_height = river.height / lanes;
        let y = river.y + lane * lane_height + lane_height.div_ceil(2);
        let deck = usize::from(width);
        self.buffer.set_string(x, y - 2, " ".repeat(deck), WATER);
        self.buffer.set_string(x, y - 1, " ".repeat(deck), WATER);
        self.buffer.set_string(x, y, format!(r"\{}/", "_".repeat(deck - 2)), WOOD);
        self.targets.push((Rect::new(x, y - 2, width, 3), on_click));
        Rect::new(x, y, width, 1)
    }

    fn passengers(&mut self, hull: Rect, crossing: Crossing) {
        let Crossing { missionaries, cannibals, .. } = crossing;
        if missionaries + cannibals > MOST_ABOARD {
            return self.centred(
                hull,
                hull.y - 1,
                &words::load(missionaries, cannibals),
                FIGURES[0].style,
            );
        }
        let mut x = hull.x + (hull.width - (missionaries + cannibals) as u16 * FIGURE) / 2;
        for (figure, count) in FIGURES.iter().zip([missionaries, cannibals]) {
            for _ in 0..count {
                self.figure(figure, (x, hull.y - 2), 2, Action::Unboard(figure.load));
                x += FIGURE;
            }
        }
    }

    fn figure(&mut self, figure: &Figure, (x, y): (u16, u16), height: u16, on_click: Action) {
        for (y, row) in (y..y + height).zip(figure.rows) {
            self.buffer.set_string(x, y, row, figure.style);
        }
        self.targets.push((Rect::new(x, y, FIGURE, height), on_click));
    }

    fn centred(&mut self, within: Rect, y: u16, text: &str, style: Style) {
        let x = within.x + within.width.saturating_sub(text.chars().count() as u16) / 2;
        self.buffer.set_stringn(x, y, text, within.width.into(), style);
    }
}
