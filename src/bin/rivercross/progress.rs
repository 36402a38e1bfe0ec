//! A progress line that appears only on a terminal, and only for slow work.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);

/// Clears its line when dropped.
pub struct Progress {
    label: &'static str,
    began: Instant,
    /// Made once patience has run out.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, began: Instant::now(), bar: None }
    }

    /// Reports the share that is done, from 0 to 1.
    pub fn show(&mut self, share: f32) {
        self.update("{msg} {bar:25} {percent}%", (share * 100.0) as u64);
    }

    /// Reports how many are done, of a number that is not known.
    pub fn count(&mut self, done: u64) {
        self.update("{msg} {human_pos} so far", done);
    }

    /// Takes the line off the screen while `write` prints.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn update(&mut self, template: &str, position: u64) {
        if self.began.elapsed() >= PATIENCE {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template(template).expect("a fixed template");
                ProgressBar::new(100).with_style(style).with_message(self.label)
            });
            bar.set_position(position);
        }
    }
}
