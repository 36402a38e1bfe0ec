//! The only part of the full-screen game that touches the terminal or the clock.

use std::io;
use std::panic;
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, MouseButton, MouseEventKind,
};
use ratatui::crossterm::execute;
use ratatui::layout::Position;

use super::app::{Action, App, Mode};
use super::scene::Targets;
use super::{controls, screen};
use crate::show::style;

const FRAME: Duration = Duration::from_millis(25);

pub fn run(mut app: App<'_>) -> io::Result<()> {
    // ratatui adds its own hook, which leaves raw mode and the alternate screen.
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        release_mouse_and_cursor();
        previous(info);
    }));
    #[cfg(unix)]
    restore_when_terminated()?;
    let result = ratatui::try_init().and_then(|mut terminal| {
        execute!(io::stdout(), EnableMouseCapture)?;
        event_loop(&mut terminal, &mut app)
    });
    release_mouse_and_cursor();
    result.and(ratatui::try_restore())
}

/// Signals from outside still end the process, but leave a terminal that can be used.
#[cfg(unix)]
fn restore_when_terminated() -> io::Result<()> {
    use ratatui::crossterm::terminal::is_raw_mode_enabled;
    use signal_hook::consts::TERM_SIGNALS;
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    let mut signals = Signals::new(TERM_SIGNALS)?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // Held to the end, so that no frame is drawn on the restored screen.
            let screen = is_raw_mode_enabled().unwrap_or(true).then(|| io::stdout().lock());
            if screen.is_some() {
                release_mouse_and_cursor();
                ratatui::restore();
            }
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

fn release_mouse_and_cursor() {
    let _ = execute!(io::stdout(), DisableMouseCapture, Show);
}

fn event_loop(terminal: &mut DefaultTerminal, app: &mut App<'_>) -> io::Result<()> {
    while !app.has_quit {
        let (began, mut targets) = (Instant::now(), Targets::new());
        terminal.draw(|frame| targets = screen::draw(frame, app, style::has_colour()))?;
        if app.is_busy() {
            let has_event = event::poll(FRAME)?;
            app.advance(began.elapsed());
            if !has_event {
                continue;
            }
        }
        // With nothing moving this blocks, so an idle game takes no CPU.
        if let Some(action) = action_for(app, &targets, &event::read()?) {
            app.act(action);
        }
    }
    Ok(())
}

pub(super) fn action_for(app: &App<'_>, targets: &Targets, event: &Event) -> Option<Action> {
    match *event {
        Event::Key(key) if key.is_press() => controls::action_for(app, key),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            let at = Position::new(mouse.column, mouse.row);
            let &(_, action) = targets.iter().rfind(|(place, _)| place.contains(at))?;
            // The scene can be clicked only in play; elsewhere just the controls can.
            let is_control = controls::rows(app).iter().flatten().any(|c| c.action == action);
            (is_control || matches!(app.mode, Mode::Playing)).then_some(action)
        }
        _ => None,
    }
}
