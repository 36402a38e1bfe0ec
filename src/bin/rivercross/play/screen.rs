//! Laying out the full-screen game.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use rivercross::{Goal, Side, Status};

use super::app::{Action, App};
use super::controls::{self, Control};
use super::scene::{self, Targets};
use crate::show::words;

const LARGEST: (u16, u16) = (120, 30);
const HISTORY_WIDTH: u16 = 16;

/// Draws everything, and returns what can be clicked.
pub fn draw(frame: &mut Frame<'_>, app: &App<'_>, has_colour: bool) -> Targets {
    let area = frame.area().centered(Max(LARGEST.0), Max(LARGEST.1));
    let buffer = frame.buffer_mut();
    let mut targets = Targets::new();
    let rows = controls::rows(app);
    let keys = place_controls(&rows, area.width);
    let keys_height = keys.last().map_or(0, |(place, _)| place.bottom());
    let [title, stage, message, keys_area] =
        Layout::vertical([Length(1), Fill(1), Length(4), Length(keys_height)]).areas(area);

    if stage.width < scene::LEAST.0 || stage.height < scene::LEAST.1 {
        draw_cramped(app, &rows, area, buffer);
    } else {
        Paragraph::new(heading(app)).bold().centered().render(title, buffer);
        let history_width = HISTORY_WIDTH + if app.game.history().len() < 1_000 { 0 } else { 6 };
        let has_history = stage.width >= scene::LEAST.0 + history_width;
        let history = Length(if has_history { history_width } else { 0 });
        let [river, history] = Layout::horizontal([Fill(1), history]).areas(stage);
        scene::draw(app, river, buffer, &mut targets);
        draw_history(app, history, buffer);
        let text = Paragraph::new(message_line(app)).centered().wrap(Wrap { trim: true });
        text.render(message.inner(Margin::new(1, 1)), buffer);
        for (place, control) in keys {
            let place = Rect { x: keys_area.x + place.x, y: keys_area.y + place.y, ..place };
            control_line(control).render(place.intersection(keys_area), buffer);
            targets.push((place, control.action));
        }
    }
    if !has_colour {
        for cell in &mut buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
    targets
}

/// The rules, and with a goal of the player's choosing, that and where they stand.
fn heading(app: &App<'_>) -> String {
    let rules = app.game.rules();
    match app.game.table().goal() {
        Goal::State(goal) => {
            let (now, goal) = (rules.display_state(app.game.state()), rules.display_state(goal));
            format!("Goal {goal}; now {now}. {}", words::rules(rules))
        }
        _ => words::rules(rules),
    }
}

fn message_line(app: &App<'_>) -> Line<'static> {
    Line::from(app.message()).style(match app.visible_status() {
        Status::Playing => Style::new(),
        Status::Won => Style::new().green().bold(),
        Status::Lost(_) => Style::new().red().bold(),
    })
}

fn control_line(control: &Control) -> Line<'static> {
    let (key, label) = (control.key_name(), &control.label);
    match control.action {
        Action::Send(_) => Line::from(format!("[{key}] {label} ").reversed().bold()),
        _ => Line::from(vec![key.cyan().bold(), format!(" {label}").into()]),
    }
}

/// Centres each row of controls, wrapping it if need be, with a gap under the loads.
fn place_controls(rows: &[Vec<Control>], width: u16) -> Vec<(Rect, &Control)> {
    const GAP: u16 = 2;
    let mut placed: Vec<(Rect, &Control)> = Vec::new();
    let mut y = 0;
    for row in rows {
        let mut rest =
            row.iter().map(|control| (control_line(control).width() as u16, control)).peekable();
        while let Some(first) = rest.next() {
            let (mut line, mut used) = (vec![first], first.0);
            while let Some(next) = rest.next_if(|&(next, _)| used + GAP + next <= width) {
                used += GAP + next.0;
                line.push(next);
            }
            let mut x = width.saturating_sub(used) / 2;
            for (width, control) in line {
                placed.push((Rect::new(x, y, width, 1), control));
                x += width + GAP;
            }
            y += 1;
        }
        y += u16::from(matches!(row.first(), Some(Control { action: Action::Send(_), .. })));
    }
    placed
}

/// The crossings so far, or as many of the latest as fit.
fn draw_history(app: &App<'_>, area: Rect, buffer: &mut Buffer) {
    let history = app.game.history();
    let hidden = history.len().saturating_sub(usize::from(area.height) - 1);
    let steps = history.iter().zip(1_usize..).skip(hidden).map(|(step, number)| {
        let arrow = if step.crossing.to == Side::Right { '→' } else { '←' };
        let load = words::load(step.crossing.missionaries, step.crossing.cannibals);
        Line::from(vec![format!("{number:>4} ").dim(), format!("{arrow} {load}").into()])
    });
    let heading = Line::from(format!("  Crossings: {}", history.len())).bold();
    Paragraph::new([heading].into_iter().chain(steps).collect::<Vec<Line<'_>>>())
        .render(area, buffer);
}

/// Too small for the scene, but still playable.
fn draw_cramped(app: &App<'_>, rows: &[Vec<Control>], area: Rect, buffer: &mut Buffer) {
    let (rules, state) = (app.game.rules(), app.game.state());
    let bank = |side: Side| {
        let bank = rules.bank(state, side);
        let boats = match bank.boats {
            0 => String::new(),
            1 => r" \_/".to_owned(),
            boats => format!(r" {boats}x\_/"),
        };
        format!("{}M {}C{boats}", bank.missionaries, bank.cannibals)
    };
    let keys =
        rows.iter().flatten().map(|control| format!("{}:{}", control.key_name(), control.label));
    let lines = vec![
        Line::from(format!("{} ~~~ {}", bank(Side::Left), bank(Side::Right))).bold(),
        message_line(app),
        Line::from(keys.collect::<Vec<String>>().join("  ")).dim(),
        Line::from("A bigger window shows the river.").dim(),
    ];
    Paragraph::new(lines).wrap(Wrap { trim: true }).render(area, buffer);
}
