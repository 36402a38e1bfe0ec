//! Laying out the full-screen game.

use std::cmp::Reverse;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use rivercross::Status;
use rivercross::puzzle::Place;

use super::app::{Action, App};
use super::controls::{self, Control};
use super::scene::{self, Targets};
use super::terrain::Terrain;
use super::{help, text};
use crate::words::counted;

const LARGEST: (u16, u16) = (120, 36);
/// The scene keeps this many rows before the laws get any.
const FAIR_STAGE: u16 = 12;

/// Draws everything, and returns what can be clicked.
pub fn draw(frame: &mut Frame<'_>, app: &App<'_>, has_colour: bool) -> Targets {
    let area = frame.area().centered(Max(LARGEST.0), Max(LARGEST.1));
    let buffer = frame.buffer_mut();
    let mut targets = Targets::new();
    let rows = controls::rows(app);
    let keys = place_controls(&rows, area.width);
    let keys_height = keys.last().map_or(0, |(place, _)| place.bottom());
    let [body, keys_area] = Layout::vertical([Fill(1), Length(keys_height)]).areas(area);
    let is_drawn = match app.help {
        Some(page) => help::draw(app, page, body, buffer, &mut targets),
        None => draw_game(app, body, buffer, &mut targets),
    };
    if is_drawn.is_some() {
        for (place, control) in keys {
            let place = Rect { x: keys_area.x + place.x, y: keys_area.y + place.y, ..place };
            control_line(control).render(place.intersection(keys_area), buffer);
            targets.push((place, control.action));
        }
    } else {
        draw_cramped(app, &rows, area, buffer);
    }
    if !has_colour {
        for cell in &mut buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
    targets
}

/// `None`, with nothing drawn, if there is not the room.
fn draw_game(app: &App<'_>, area: Rect, buffer: &mut Buffer, targets: &mut Targets) -> Option<()> {
    let mut header = heading(app, area.width);
    let laws = text::wrapped(&app.description.laws.join(" "), area.width);
    let spare = |header: &[Line<'_>]| area.height.saturating_sub(header.len() as u16 + 3);
    if usize::from(spare(&header)) >= usize::from(FAIR_STAGE) + laws.len() {
        header.extend(laws.into_iter().filter(|law| !law.is_empty()).map(|law| law.dim().into()));
    }
    let message_height = if spare(&header) > FAIR_STAGE + 2 { 4 } else { 3 };
    let [title, stage, message] =
        Layout::vertical([Length(header.len() as u16), Fill(1), Length(message_height)])
            .areas(area);

    let roomy = stage.width >= 100 || app.game.made() >= 1_000;
    let terrains = [if roomy { 22 } else { 16 }, 0].into_iter().filter_map(|width| {
        let [river, history] = Layout::horizontal([Fill(1), Length(width)]).areas(stage);
        Some((Terrain::new(app.description, river)?, history))
    });
    // The history gives way only to taller figures.
    let (terrain, history) =
        terrains.min_by_key(|(terrain, _)| Reverse(terrain.formation.detail.height))?;
    Paragraph::new(header).centered().render(title, buffer);
    scene::draw(app, &terrain, buffer, targets);
    draw_history(app, history, buffer);
    let lines = text::clipped(&app.message(), area.width - 2, message.height.into());
    let gap = (lines.len() < message.height.into()).then(String::new);
    let lines: Vec<Line<'_>> = gap.into_iter().chain(lines).map(Line::from).collect();
    Paragraph::new(lines).centered().style(mood(app)).render(message, buffer);
    Some(())
}

/// The puzzle, and with a goal of the player's choosing, that and where they stand.
fn heading(app: &App<'_>, width: u16) -> Vec<Line<'static>> {
    let description = app.description;
    let mut lines = text::wrapped(&description.heading, width);
    // A long list of names says no more than the scene does.
    if lines.len() > 1 && !description.is_counted || lines.len() > 3 {
        let seats = format!(", {}", counted(description.seats, "seat"));
        lines = vec![
            text::short(&description.title, width.saturating_sub(text::width(&seats))) + &seats,
        ];
    }
    let problem = app.game.problem;
    if let Some(goal) = problem.to.as_ref().map(|goal| problem.written(goal)) {
        let now = problem.in_numbers(app.game.state()).map(|state| format!("; now {state}"));
        lines.extend(text::clipped(&format!("Goal {goal}{}.", now.unwrap_or_default()), width, 2));
    }
    lines.into_iter().map(|line| line.bold().into()).collect()
}

fn mood(app: &App<'_>) -> Style {
    match app.visible_status() {
        Status::Playing => Style::new(),
        Status::Won => Style::new().green().bold(),
        Status::Lost(_) => Style::new().red().bold(),
    }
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
    let (description, game, made) = (app.description, &app.game, app.game.made());
    let mut lines = vec![Line::from(format!("  Crossings: {made}")).bold()];
    lines.extend(
        description.is_timed.then(|| Line::from(format!("  Time: {}", game.elapsed)).bold()),
    );
    let hidden = made.saturating_sub(usize::from(area.height) - lines.len());
    lines.extend(game.history().enumerate().skip(hidden).map(|(index, crossing)| {
        let number = format!("{:>4} ", index + 1);
        let arrow = if crossing.to > crossing.from { '→' } else { '←' };
        let load = game.problem.tags(crossing);
        let landing = if crossing.to == Place::Island { " isle" } else { "" };
        let room = area.width.saturating_sub(text::width(&number) + 2 + text::width(landing));
        let crossing = format!("{arrow} {}", text::short(&load, room));
        Line::from(vec![number.dim(), crossing.into(), landing.dim()])
    }));
    Paragraph::new(lines).render(area, buffer);
}

/// Too small for the scene, but still playable.
fn draw_cramped(app: &App<'_>, rows: &[Vec<Control>], area: Rect, buffer: &mut Buffer) {
    let land = |&place: &Place| {
        let people = app.description.roles.iter().enumerate().filter_map(|(kind, role)| {
            match (role.is_individual, app.game.people(place, kind)) {
                (true, count) => (count > 0).then(|| role.tag.clone()),
                (false, count) => Some(format!("{count}{}", role.tag)),
            }
        });
        let boats = match app.game.boats(place) {
            0 => None,
            1 => Some(r"\_/".to_owned()),
            boats => Some(format!(r"{boats}x\_/")),
        };
        people.chain(boats).collect::<Vec<String>>().join(" ")
    };
    let lands: Vec<String> = app.description.places().iter().map(land).collect();
    let keys =
        rows.iter().flatten().map(|control| format!("{}:{}", control.key_name(), control.label));
    let lines = vec![
        Line::from(lands.join(" ~~~ ")).bold(),
        Line::from(app.message()).style(mood(app)),
        Line::from(keys.collect::<Vec<String>>().join("  ")).dim(),
        Line::from("A bigger window shows the river.").dim(),
    ];
    Paragraph::new(lines).wrap(Wrap { trim: true }).render(area, buffer);
}
