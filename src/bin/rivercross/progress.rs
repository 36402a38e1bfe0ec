//! A progress line that appears only on a terminal, and only for slow work.
//!
//! indicatif would do this, but it links libm, and loading that slows every start.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(700);
const BAR: usize = 25;

/// Clears its line when dropped.
pub struct Progress {
    label: &'static str,
    began: Option<Instant>,
    /// The percentage last reported, once patience has run out.
    shown: Option<usize>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, began: None, shown: None }
    }

    /// Reports the share that is done, from 0 to 1.
    pub fn show(&mut self, share: f32) {
        let percent = ((share * 100.0) as usize).min(100);
        let is_due = self.began.get_or_insert_with(Instant::now).elapsed() >= PATIENCE;
        if is_due && self.shown.replace(percent) != Some(percent) {
            self.draw_bar(percent);
        }
    }

    /// Takes the bar off the screen while `write` prints.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        let Some(percent) = self.shown else { return write() };
        draw("");
        let written = write();
        self.draw_bar(percent);
        written
    }

    fn draw_bar(&self, percent: usize) {
        let done = "#".repeat(percent * BAR / 100);
        draw(&format!("{} [{done:BAR$}] {percent}%", self.label));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{line:50}\r").as_bytes());
    }
}
