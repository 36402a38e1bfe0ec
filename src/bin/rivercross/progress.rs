//! A progress bar that appears only on a terminal, and only for slow work.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);
const PARTS: u64 = 1_000;

/// Clears its line when dropped.
pub struct Progress {
    label: &'static str,
    began: Option<Instant>,
    /// Made once patience has run out, so that quick work pays nothing for it.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, began: None, bar: None }
    }

    /// Reports the share that is done, from 0 to 1.
    pub fn show(&mut self, share: f32) {
        if let Some(bar) = self.due("{msg} [{bar:25}] {percent}%") {
            bar.set_position((share * PARTS as f32) as u64);
        }
    }

    /// Takes the bar off the screen while `write` prints.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn due(&mut self, template: &str) -> Option<&ProgressBar> {
        if self.bar.is_none() && self.began.get_or_insert_with(Instant::now).elapsed() >= PATIENCE {
            let style = ProgressStyle::with_template(template).ok()?.progress_chars("# ");
            let bar = ProgressBar::new(PARTS).with_style(style).with_message(self.label);
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
        self.bar.as_ref()
    }
}
