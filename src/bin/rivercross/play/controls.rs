//! The keys. One list both handles them and puts them on screen, so the two agree.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use rivercross::{Rules, Side};

use super::app::{Action, App, Load, Mode};
use crate::show::words;

pub const MISSIONARY: Load = (1, 0);
pub const CANNIBAL: Load = (0, 1);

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
    use KeyCode::{Char, Down, Enter, Esc, Left, Right, Tab, Up};

    let rules = app.game.rules();
    let (skip, quit) =
        (control(Char(' '), "skip", Action::Skip), control(Char('q'), "quit", Action::Quit));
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
                vec![control(Esc, "back to your game", Action::Cancel), skip, quit],
            ]
        }
        Mode::Playing => {
            let mut board = vec![
                control(Char('m'), "board M", Action::Board(MISSIONARY)),
                control(Char('c'), "board C", Action::Board(CANNIBAL)),
                control(Enter, "cross", Action::Sail),
                control(Esc, "unload", Action::Cancel),
            ];
            let other: Side = app.boarding.to;
            board.extend(
                (rules.boats() > 1).then(|| control(Tab, "other bank", Action::LeaveFrom(other))),
            );
            board.push(skip);
            let game = vec![
                control(Char('u'), "undo", Action::Undo),
                control(Char('r'), "redo", Action::Redo),
                control(Char('n'), "restart", Action::Restart),
                control(Char('h'), "hint", Action::Hint),
                control(Char('s'), "solve", Action::Solve),
                control(Char('a'), "all solutions", Action::Tour(1)),
                quit,
            ];
            vec![loads(rules), board, game]
        }
    }
}

/// A digit for each load, smallest first, or none if there are more loads than digits.
fn loads(rules: Rules) -> Vec<Control> {
    let (all_m, all_c) = (rules.missionaries(), rules.cannibals());
    let mut loads = (1..=rules.seats().min(all_m + all_c)).flat_map(|people| {
        (people.saturating_sub(all_c)..=people.min(all_m)).rev().map(move |m| (m, people - m))
    });
    let controls = ('1'..='9')
        .zip(&mut loads)
        .map(|(digit, (m, c))| {
            control(KeyCode::Char(digit), &words::load(m, c), Action::Send((m, c)))
        })
        .collect();
    if loads.next().is_some() { Vec::new() } else { controls }
}

pub fn action_for(app: &App<'_>, event: KeyEvent) -> Option<Action> {
    if event.modifiers.contains(KeyModifiers::CONTROL) {
        return (event.code == KeyCode::Char('c')).then_some(Action::Quit);
    }
    let key = match event.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    rows(app).into_iter().flatten().find(|control| control.key == key).map(|control| control.action)
}
