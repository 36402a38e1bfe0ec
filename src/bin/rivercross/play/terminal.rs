//! The only part of the full-screen game that touches the terminal or the clock.

use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};
use std::{io, panic};

use ratatui_core::terminal::Terminal;
use ratatui_crossterm::CrosstermBackend;
use ratatui_crossterm::crossterm::cursor::Show;
use ratatui_crossterm::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui_crossterm::crossterm::execute;
use ratatui_crossterm::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use super::app::App;
use super::controls::{self, Targets};
use super::screen;
use crate::show::style;

const FRAME: Duration = Duration::from_millis(25);

pub fn run(mut app: App<'_>) -> io::Result<()> {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let _ = restore();
        previous(info);
    }));
    #[cfg(unix)]
    end_with_the_terminal()?;
    event_loop(&mut app).and(restore())
}

/// Signals from outside still end the process, but leave a terminal that can be used.
/// A terminal that closes ends it too, whether or not a signal says so.
#[cfg(unix)]
fn end_with_the_terminal() -> io::Result<()> {
    use std::io::IsTerminal;
    use std::thread::{self, Builder};

    use signal_hook::consts::{SIGALRM, SIGHUP, SIGUSR1, SIGUSR2, TERM_SIGNALS};
    use signal_hook::iterator::Signals;

    const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

    let mut signals = Signals::new([TERM_SIGNALS, &[SIGHUP, SIGALRM, SIGUSR1, SIGUSR2]].concat())?;
    Builder::new().spawn(move || signals.forever().for_each(end_by))?;
    // crossterm reads a closed terminal for ever, so the event loop would never learn of it.
    let terminals = || (io::stdin().is_terminal(), io::stdout().is_terminal());
    let at_first = terminals();
    Builder::new().spawn(move || {
        while terminals() == at_first {
            thread::sleep(BETWEEN_LOOKS);
        }
        end_by(SIGHUP);
    })?;
    Ok(())
}

#[cfg(unix)]
fn end_by(signal: i32) {
    let is_raw = terminal::is_raw_mode_enabled().unwrap_or(true);
    // Held to the end, so that no frame is drawn on the restored screen.
    let screen = is_raw.then(|| io::stdout().lock());
    if screen.is_some() {
        let _ = restore();
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

fn restore() -> io::Result<()> {
    let released = execute!(io::stdout(), DisableMouseCapture, Show);
    released.and(terminal::disable_raw_mode()).and(execute!(io::stdout(), LeaveAlternateScreen))
}

fn event_loop(app: &mut App<'_>) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Dropping it only shows the cursor, and panics if the terminal has closed.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
    while !app.has_quit {
        let (began, mut targets) = (Instant::now(), Targets::new());
        terminal
            .draw(|frame| targets = screen::draw(app, style::has_colour(), frame.buffer_mut()))?;
        if app.is_busy() {
            let has_event = event::poll(FRAME)?;
            app.advance(began.elapsed());
            if !has_event {
                continue;
            }
        }
        // With nothing moving this blocks, so an idle game takes no CPU.
        if let Some(action) = controls::action_for(app, &targets, &event::read()?) {
            app.act(action);
        }
    }
    Ok(())
}
