//! Laying out the full-screen game.

use std::cmp::Reverse;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Constraint::{Fill, Length, Min};
use ratatui_core::layout::{Layout, Margin, Rect, Size};
use ratatui_core::style::{Color, Stylize};
use ratatui_core::text::{Line, Text};
use ratatui_core::widgets::Widget;
use rivercross::Status;
use rivercross::puzzle::Place;

use super::app::{Action, App};
use super::controls::{self, Control, Targets};
use super::figures::Detail;
use super::scene::Scene;
use super::{commentary, fit};
use crate::problem::Step;
use crate::words::counted;

const LARGEST: Size = Size::new(120, 36);
/// The scene keeps this many rows before the laws get any.
const FAIR_STAGE: usize = 12;
const HOW_TO_PLAY: &str = "Board people by their keys, below, and then cross. A number in \
    brackets crosses with that load at once. You can also click people to board or step out, \
    the boat to cross, any key and, where there is an island, the place to land.";

/// Draws everything, and returns what can be clicked.
pub fn draw(app: &App<'_>, has_colour: bool, buffer: &mut Buffer) -> Targets {
    let area = fit::middle(buffer.area, LARGEST);
    let mut rows = controls::rows(app);
    if usize::from(area.height) < FAIR_STAGE {
        // There is no room for the scene, and little for the keys: run them together.
        rows = vec![rows.into_iter().flatten().collect()];
    }
    let sizes = rows.iter().map(|row| row.iter().map(|key| fit::size(&key_label(key))).collect());
    let places = fit::flow(sizes, area.width, Size::new(2, 0));
    let [body, foot] = Layout::vertical([Min(3), Length(fit::height(&places))]).areas(area);
    let mut targets = match app.help {
        Some(page) => draw_help(app, page, body, buffer),
        None => draw_game(app, body, buffer).unwrap_or_else(|| draw_cramped(app, body, buffer)),
    };
    for (control, place) in rows.iter().flatten().zip(places) {
        let place = fit::within(foot, place);
        key_label(control).render(place, buffer);
        targets.push((place, control.action));
    }
    if !has_colour {
        for cell in &mut buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
    targets
}

fn key_label(control: &Control) -> Text<'static> {
    let (key, label) = (control.key_name(), &control.label);
    match control.action {
        Action::Send(_) => format!("[{key}] {label} ").reversed().bold().into(),
        _ => Line::from(vec![key.cyan().bold(), format!(" {label}").into()]).into(),
    }
}

/// `None`, with nothing drawn, if there is not the room.
fn draw_game(app: &App<'_>, area: Rect, buffer: &mut Buffer) -> Option<Targets> {
    let mut header = heading(app, area.width);
    let laws = fit::wrapped(&app.description.laws.join(" "), area.width);
    let spare = |header: &Text<'_>| usize::from(area.height).saturating_sub(header.height() + 3);
    if spare(&header) >= FAIR_STAGE + laws.len() {
        header.extend(laws.into_iter().map(Stylize::dim));
    }
    let message_height = if spare(&header) > FAIR_STAGE + 2 { 4 } else { 3 };
    let heights = [Length(header.height() as u16), Fill(1), Length(message_height)];
    let [title, stage, foot] = Layout::vertical(heights).areas(area);

    let is_roomy = stage.width >= 100 || app.game.made() >= 1_000;
    let scenes = [if is_roomy { 22 } else { 16 }, 0].into_iter().filter_map(|width| {
        let [river, history] = Layout::horizontal([Fill(1), Length(width)]).areas(stage);
        Some((Scene::new(app, river)?, history))
    });
    // The history gives way to more of the figures, but not to their names.
    let (scene, history) =
        scenes.min_by_key(|(scene, _)| Reverse(scene.detail.min(Detail::Legs)))?;
    header.centered().render(title, buffer);
    draw_history(app, history, buffer);
    let message = message(app, area.width - 2, foot.height).centered();
    let gap = u16::from(message.height() < foot.height.into());
    message.render(Rect { y: foot.y + gap, height: foot.height - gap, ..foot }, buffer);
    Some(scene.draw(buffer))
}

/// The puzzle, and with a goal of the player's choosing, that and where they stand.
fn heading(app: &App<'_>, width: u16) -> Text<'static> {
    let (description, problem) = (app.description, app.game.problem);
    let mut lines = fit::clipped(&description.heading, width, 3);
    // A long list of names says no more than the scene does.
    if lines.len() > 1 && !description.is_counted {
        let seats = format!(", {}", counted(description.seats, "seat"));
        lines =
            vec![fit::short(&description.title, width.saturating_sub(fit::width(&seats))) + &seats];
    }
    if let Some(goal) = problem.to.as_ref().map(|goal| problem.written(goal)) {
        let now = problem.in_numbers(app.game.state()).map(|state| format!("; now {state}"));
        lines.extend(fit::clipped(&format!("Goal {goal}{}.", now.unwrap_or_default()), width, 2));
    }
    lines.into_iter().map(Stylize::bold).collect()
}

fn message(app: &App<'_>, width: u16, height: u16) -> Text<'static> {
    let text = Text::from_iter(fit::clipped(&app.message(), width, height.into()));
    match app.visible_status() {
        Status::Playing => text,
        Status::Won => text.green().bold(),
        Status::Lost(_) => text.red().bold(),
    }
}

/// The crossings so far, or as many of the latest as fit.
fn draw_history(app: &App<'_>, area: Rect, buffer: &mut Buffer) {
    let (game, made) = (&app.game, app.game.made());
    let mut lines = Text::from(format!("  Crossings: {made}").bold());
    lines.extend(game.so_far().time.map(|time| format!("  Time: {time}").bold()));
    let hidden = made.saturating_sub(usize::from(area.height) - lines.height());
    for (index, Step { crossing, .. }) in game.history().iter().enumerate().skip(hidden) {
        let number = format!("{:>4} ", index + 1);
        let arrow = if crossing.to > crossing.from { '→' } else { '←' };
        let landing = if crossing.to == Place::Island { " isle" } else { "" };
        let room = area.width.saturating_sub(fit::width(&number) + 2 + fit::width(landing));
        let crossing = format!("{arrow} {}", fit::short(&game.problem.tags(crossing), room));
        lines.push_line(vec![number.dim(), crossing.into(), landing.dim()]);
    }
    lines.render(area, buffer);
}

/// Too small for the scene, but still playable.
fn draw_cramped(app: &App<'_>, area: Rect, buffer: &mut Buffer) -> Targets {
    let state = fit::wrapped(&app.game.problem.written(app.game.state()), area.width);
    let mut text = Text::from_iter(state.into_iter().map(Stylize::bold));
    text.extend(fit::wrapped(&app.message(), area.width));
    text.push_line("A bigger window shows the river.".dim());
    text.centered().render(area, buffer);
    Targets::new()
}

/// The rules in full, above the keys. The pages go round, so any number is one of them.
fn draw_help(app: &App<'_>, page: usize, area: Rect, buffer: &mut Buffer) -> Targets {
    let [sheet, foot] = Layout::vertical([Min(1), Length(1)]).areas(area);
    let sheet = sheet.inner(Margin::new(u16::from(sheet.width > 2), 0));
    let heading = fit::wrapped(&app.description.heading, sheet.width);
    let rest = format!("\n{}\n\n{HOW_TO_PLAY}", commentary::rules(&app.game).join("\n"));
    let mut lines = Text::from_iter(heading.into_iter().map(Stylize::bold));
    lines.extend(fit::wrapped(&rest, sheet.width));
    let pages: Vec<&[Line<'_>]> = lines.lines.chunks(sheet.height.max(1).into()).collect();
    Text::from(pages[page % pages.len()].to_vec()).render(sheet, buffer);
    let (prompt, action) = match pages.len() {
        1 => ("esc goes back".to_owned(), Action::Skip),
        all => (
            format!("Page {} of {all}; ↓ turns it, esc goes back", page % all + 1),
            Action::Help(page + 1),
        ),
    };
    prompt.reversed().into_centered_line().render(foot, buffer);
    vec![(foot, action)]
}
