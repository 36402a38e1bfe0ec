//! A progress bar that appears only on a terminal, and only for slow work.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);
const TICKS: u64 = 1_000;

/// Clears its bar when dropped.
pub struct Progress {
    label: &'static str,
    began: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, began: None, bar: None }
    }

    /// Reports the share that is done, from 0 to 1.
    pub fn show(&mut self, share: f32) {
        if self.began.get_or_insert_with(Instant::now).elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {bar:30} {percent}%");
            ProgressBar::new(TICKS)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_message(self.label)
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_position((share * TICKS as f32) as u64);
    }
}
