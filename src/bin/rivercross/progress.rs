//! A progress line that appears only on a terminal, and only for slow work.
//!
//! indicatif would do this, but it links libm, and loading that slows every start.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::words::grouped;

const PATIENCE: Duration = Duration::from_millis(700);
const REDRAW: Duration = Duration::from_millis(100);
const BAR: usize = 25;

/// Clears its line when dropped.
pub struct Progress {
    label: &'static str,
    /// When to draw next, once work has begun.
    due: Option<Instant>,
    /// Empty until patience has run out.
    shown: String,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, due: None, shown: String::new() }
    }

    /// Reports the share that is done, from 0 to 1.
    pub fn show(&mut self, share: f32) {
        self.update(|| {
            let percent = ((share * 100.0) as usize).min(100);
            format!("[{:BAR$}] {percent}%", "#".repeat(percent * BAR / 100))
        });
    }

    /// Reports how many are done, of a number that is not known.
    pub fn count(&mut self, done: u64) {
        self.update(|| format!("{} so far", grouped(done.try_into().unwrap_or(u32::MAX))));
    }

    /// Takes the line off the screen while `write` prints.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.shown.is_empty() {
            return write();
        }
        draw("");
        let written = write();
        draw(&self.shown);
        written
    }

    fn update(&mut self, state: impl FnOnce() -> String) {
        let now = Instant::now();
        if now >= *self.due.get_or_insert(now + PATIENCE) {
            (self.due, self.shown) = (Some(now + REDRAW), format!("{} {}", self.label, state()));
            draw(&self.shown);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if !self.shown.is_empty() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{line:50}\r").as_bytes());
    }
}
