//! The keys and the mouse. One list both handles the keys and shows them, so the two agree.

use ratatui_core::layout::{Position, Rect};
use ratatui_crossterm::crossterm::event::KeyCode::{
    Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Tab, Up,
};
use ratatui_crossterm::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind,
};
use unicode_width::UnicodeWidthStr;

use super::app::{Action, App, Mode};
use crate::description::roles::Role;

/// The letters that no command has, and one more.
const LETTERS: &str = "bcdefgijklmoptvwxyz.";
/// As many as there are keys for, whatever the digits are doing.
pub const MOST_KINDS: usize = LETTERS.len();
/// The columns that the names beside the keys for boarding may take. Past it they are tags.
const ROOM_FOR_NAMES: usize = 110;

/// Places that can be clicked. Later ones lie on top.
pub type Targets = Vec<(Rect, Action)>;

pub struct Control {
    pub key: KeyCode,
    pub label: String,
    pub action: Action,
}

impl Control {
    pub fn key_name(&self) -> String {
        match self.key {
            Left => "←".to_owned(),
            Right => "→".to_owned(),
            Up => "↑".to_owned(),
            Down => "↓".to_owned(),
            other => other.to_string().to_lowercase(),
        }
    }
}

fn control(key: KeyCode, label: &str, action: Action) -> Control {
    Control { key, label: label.to_owned(), action }
}

/// The controls that apply now, in rows.
pub fn rows(app: &App<'_>) -> Vec<Vec<Control>> {
    let skip = control(Char(' '), "skip", Action::Skip);
    let quit = control(Char('q'), "quit", Action::Quit);
    let help = control(Char('?'), "help", Action::Help(0));
    match app.mode {
        Mode::Watching(_) => vec![vec![skip, quit]],
        Mode::Touring { number, is_last } => {
            let next = (!is_last).then(|| control(Down, "next solution", Action::Tour(number + 1)));
            let previous =
                (number > 1).then(|| control(Up, "previous solution", Action::Tour(number - 1)));
            let forward = control(Right, "step forward", Action::Redo);
            vec![
                vec![forward, control(Left, "step back", Action::Undo)],
                next.into_iter().chain(previous).collect(),
                vec![control(Esc, "back to your game", Action::Cancel), skip, help, quit],
            ]
        }
        Mode::Playing => {
            let game = vec![
                control(Char('u'), "undo", Action::Undo),
                control(Char('r'), "redo", Action::Redo),
                control(Char('n'), "restart", Action::Restart),
                control(Char('h'), "hint", Action::Hint),
                control(Char('s'), "solve", Action::Solve),
                control(Char('a'), "all solutions", Action::Tour(1)),
                help,
                quit,
            ];
            vec![loads(app), boarding(app), sailing(app, skip), game]
        }
    }
}

fn loads(app: &App<'_>) -> Vec<Control> {
    let load = |((index, load), digit)| {
        control(Char(digit), &app.game.problem.tags(load), Action::Send(index))
    };
    app.loads.iter().enumerate().zip('1'..).map(load).collect()
}

fn boarding(app: &App<'_>) -> Vec<Control> {
    let roles = &app.description.roles;
    let name = |role: &Role| match role.name.to_uppercase().starts_with(&role.tag.to_uppercase()) {
        true => role.name.clone(),
        false => format!("{} ({})", role.name, role.tag),
    };
    let has_room = roles.iter().map(|role| name(role).width() + 2).sum::<usize>() <= ROOM_FOR_NAMES;
    let board = |(kind, (role, key)): (usize, (&Role, char))| {
        let label = if has_room { name(role) } else { role.tag.clone() };
        control(Char(key), &label, Action::Board(app.boarding.from, kind))
    };
    roles.iter().zip(boarding_keys(roles, app.loads.len())).enumerate().map(board).collect()
}

/// A key for each kind: its initial if that is free, else another letter of its name, else any.
/// Those with a number, as `H2` has, go by digits, unless those are for `loads`.
pub fn boarding_keys(roles: &[Role], loads: usize) -> Vec<char> {
    let mut free: Vec<char> = LETTERS.chars().chain(('1'..='9').filter(|_| loads == 0)).collect();
    let mut keys: Vec<Option<char>> = vec![None; roles.len()];
    let wishes = |role: &Role| match role.tag.trim_start_matches(|c: char| !c.is_ascii_digit()) {
        "" => format!("{}{}", role.tag, role.name).to_lowercase(),
        number if number.len() == 1 => number.to_owned(),
        _ => String::new(),
    };
    for (tried, others) in [(1, ""), (usize::MAX, ""), (0, LETTERS)] {
        for (key, role) in keys.iter_mut().zip(roles).filter(|(key, _)| key.is_none()) {
            *key =
                wishes(role).chars().take(tried).chain(others.chars()).find(|c| free.contains(c));
            free.retain(|&other| Some(other) != *key);
        }
    }
    keys.into_iter().flatten().collect()
}

fn sailing(app: &App<'_>, skip: Control) -> Vec<Control> {
    let to = app.boarding.to;
    let tab = match app.landings().find(|&other| other != to) {
        Some(other) => Some(control(Tab, "other landing", Action::Steer(other))),
        None => {
            (app.description.boats > 1).then(|| control(Tab, "other bank", Action::LeaveFrom(to)))
        }
    };
    let always = [control(Enter, "cross", Action::Sail), control(Esc, "unload", Action::Cancel)];
    always.into_iter().chain(tab).chain([skip]).collect()
}

pub fn action_for(app: &App<'_>, targets: &Targets, event: &Event) -> Option<Action> {
    match *event {
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            (key.code == Char('c')).then_some(Action::Quit)
        }
        Event::Key(key) if key.is_press() => pressed(app, key.code),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            let at = Position::new(mouse.column, mouse.row);
            targets.iter().rfind(|(place, _)| place.contains(at)).map(|&(_, action)| action)
        }
        _ => None,
    }
}

/// The keys work while the help is open too, and all but those that turn its pages close it.
fn pressed(app: &App<'_>, key: KeyCode) -> Option<Action> {
    let key = key.as_char().map_or(key, |letter| Char(letter.to_ascii_lowercase()));
    let control = rows(app).into_iter().flatten().find(|control| control.key == key);
    match (app.help, key) {
        (Some(page), Down | PageDown) => Some(Action::Help(page + 1)),
        (Some(page), Up | PageUp) => Some(Action::Help(page.saturating_sub(1))),
        (Some(_), Esc | Char('?')) => Some(Action::Skip),
        (help, _) => control.map(|control| control.action).or(help.map(|_| Action::Skip)),
    }
}
