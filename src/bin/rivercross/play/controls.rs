//! The keys. One list both handles them and puts them on screen, so the two agree.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::{Action, App, Mode};
use super::{keys, text};
use crate::description::roles::{self, Role};

/// Up to here the keys for boarding share a row with those for the boat.
const FEW_KINDS: usize = 2;
/// The columns that the names beside the keys for boarding may take. Past it they are tags.
const ROOM_FOR_NAMES: u16 = 110;

pub struct Control {
    pub key: KeyCode,
    pub label: String,
    pub action: Action,
}

impl Control {
    pub fn key_name(&self) -> String {
        match self.key {
            KeyCode::Char(' ') => "space".to_owned(),
            KeyCode::Char(letter) => letter.to_string(),
            KeyCode::Left => "←".to_owned(),
            KeyCode::Right => "→".to_owned(),
            KeyCode::Up => "↑".to_owned(),
            KeyCode::Down => "↓".to_owned(),
            KeyCode::Enter => "enter".to_owned(),
            other => other.to_string().to_lowercase(),
        }
    }
}

fn control(key: KeyCode, label: &str, action: Action) -> Control {
    Control { key, label: label.to_owned(), action }
}

/// The controls that apply now, in rows.
pub fn rows(app: &App<'_>) -> Vec<Vec<Control>> {
    use KeyCode::{Char, Down, Esc, Left, Right, Up};

    let (skip, quit) =
        (control(Char(' '), "skip", Action::Skip), control(Char('q'), "quit", Action::Quit));
    let help = control(Char('?'), "help", Action::Help(0));
    if app.help.is_some() {
        return vec![vec![control(Esc, "back", Action::Skip), quit]];
    }
    match app.mode {
        Mode::Watching(_) => vec![vec![skip, quit]],
        Mode::Touring { number, is_last, .. } => {
            let mut choose: Vec<Control> = Vec::new();
            choose.extend(
                (!is_last).then(|| control(Down, "next solution", Action::Tour(number + 1))),
            );
            choose.extend(
                (number > 1).then(|| control(Up, "previous solution", Action::Tour(number - 1))),
            );
            vec![
                vec![
                    control(Right, "step forward", Action::Redo),
                    control(Left, "step back", Action::Undo),
                ],
                choose,
                vec![control(Esc, "back to your game", Action::Cancel), skip, help, quit],
            ]
        }
        Mode::Playing => {
            let (mut people, mut boat) = (boarding(app), sailing(app));
            boat.push(skip);
            if people.len() <= FEW_KINDS {
                boat.splice(..0, people.drain(..));
            }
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
            vec![loads(app), people, boat, game]
        }
    }
}

fn loads(app: &App<'_>) -> Vec<Control> {
    let load = |(index, digit): (usize, char)| {
        let tags = roles::tags(&app.description.roles, app.loads[index].load());
        control(KeyCode::Char(digit), &tags, Action::Send(index))
    };
    (0..app.loads.len()).zip('1'..).map(load).collect()
}

fn boarding(app: &App<'_>) -> Vec<Control> {
    let roles = &app.description.roles;
    let name = |role: &Role| match role.name.to_uppercase().starts_with(&role.tag.to_uppercase()) {
        true => role.name.clone(),
        false => format!("{} ({})", role.name, role.tag),
    };
    let columns = roles.iter().map(|role| text::width(&name(role))).fold(0, u16::saturating_add);
    let label = |role: &Role| match roles.len() {
        ..=FEW_KINDS => format!("board {}", role.tag),
        kinds if columns.saturating_add(2 * kinds as u16) <= ROOM_FOR_NAMES => name(role),
        _ => role.tag.clone(),
    };
    let keys = keys::boarding(roles, app.loads.len()).into_iter().zip(roles).enumerate();
    keys.map(|(kind, (key, role))| control(KeyCode::Char(key), &label(role), Action::Board(kind)))
        .collect()
}

fn sailing(app: &App<'_>) -> Vec<Control> {
    let mut controls = vec![
        control(KeyCode::Enter, "cross", Action::Sail),
        control(KeyCode::Esc, "unload", Action::Cancel),
    ];
    let to = app.boarding.to;
    if app.description.boats > 1 {
        controls.push(control(KeyCode::Tab, "other bank", Action::LeaveFrom(to)));
    } else if let Some(other) = app.landings().find(|&other| other != to) {
        controls.push(control(KeyCode::Tab, "other landing", Action::Steer(other)));
    }
    controls
}

pub fn action_for(app: &App<'_>, event: KeyEvent) -> Option<Action> {
    if event.modifiers.contains(KeyModifiers::CONTROL) {
        return (event.code == KeyCode::Char('c')).then_some(Action::Quit);
    }
    let key = match event.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    let control = rows(app).into_iter().flatten().find(|control| control.key == key);
    control.map(|control| control.action).or(app.help.map(|page| match key {
        KeyCode::Down | KeyCode::PageDown => Action::Help(page + 1),
        KeyCode::Up | KeyCode::PageUp => Action::Help(page.saturating_sub(1)),
        _ => Action::Skip,
    }))
}
