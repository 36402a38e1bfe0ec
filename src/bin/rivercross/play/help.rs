//! The rules and the keys, in full.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::app::{Action, App};
use super::game::GameInPlay;
use super::scene::Targets;
use super::{commentary, keys, text};
use crate::description::Description;
use crate::words::padded;

/// The goal, the laws, and what the tags stand for.
pub fn rules(game: &GameInPlay<'_>) -> Vec<String> {
    let description = &game.problem.description;
    let tags = description.key(", ", |tag, name| format!("{tag} is {name}"));
    let mut rules = vec![commentary::goal(game) + "."];
    rules.extend_from_slice(&description.laws);
    rules.push("The boat never crosses empty, and those in it count where it lands.".to_owned());
    rules.extend((!tags.is_empty()).then(|| tags + "."));
    rules
}

/// Each key or run of keys, and what it does. `loads` is how many loads have a digit.
fn keys(description: &Description, loads: usize) -> Vec<(String, String)> {
    let mut lines: Vec<(String, String)> = Vec::new();
    let mut add = |key: &str, what: &str| lines.push((key.to_owned(), what.to_owned()));
    if loads > 0 {
        add(&format!("1 to {loads}"), "cross with the load that has this number");
    }
    let boarding = keys::boarding(&description.roles, loads).into_iter().zip(&description.roles);
    let (letters, names): (Vec<String>, Vec<String>) =
        boarding.map(|(key, role)| (key.to_string(), format!("{key} {}", role.name))).unzip();
    let letters = if letters.len() <= 4 { letters.join(" ") } else { "their keys".to_owned() };
    add(&letters, &format!("board one: {}", names.join(", ")));
    add("enter, esc", "cross with those aboard; unload them");
    if description.island.is_some() {
        add("tab", "choose where to land");
    } else if description.boats > 1 {
        add("tab", "leave from the other bank");
    }
    add("space", "skip the animation");
    add("u, r, n", "undo, redo, restart");
    add("h, s", "show the best crossing; solve from here");
    add("a", "step through each shortest solution");
    let ground = if description.island.is_some() { ", the ground to land there" } else { "" };
    add("click", &format!("people to board or step out, the boat to cross{ground}, or a key"));
    lines
}

/// The pages go round, so any number is one of them. `None` if there is no room for any.
pub fn draw(
    app: &App<'_>,
    page: usize,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets,
) -> Option<()> {
    const KEY_WIDTH: u16 = 12;
    let area = area.inner(Margin::new(1, 0));
    let height = usize::from(area.height).checked_sub(1).filter(|&height| height > 0)?;
    let rest = area.width.checked_sub(KEY_WIDTH + 1)?;
    let heading = text::wrapped(&app.description.heading, area.width).into_iter();
    let mut lines: Vec<Line<'_>> = heading.map(|line| line.bold().into()).collect();
    lines.push(Line::default());
    for rule in rules(&app.game) {
        lines.extend(text::wrapped(&rule, area.width).into_iter().map(Line::from));
    }
    lines.push(Line::default());
    for (mut key, what) in keys(app.description, app.loads.len()) {
        for line in text::wrapped(&what, rest) {
            let key = padded(&std::mem::take(&mut key), KEY_WIDTH.into());
            lines.push(Line::from(vec![key.cyan().bold(), line.into()]));
        }
    }
    let pages = lines.len().div_ceil(height);
    let page = page % pages;
    let [sheet, foot] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    Paragraph::new(lines.split_off(page * height)).render(sheet, buffer);
    if pages > 1 {
        let turn = format!("Page {} of {pages}; ↓ turns it", page + 1);
        turn.reversed().into_centered_line().render(foot, buffer);
        targets.push((foot, Action::Help(page + 1)));
    }
    Some(())
}
