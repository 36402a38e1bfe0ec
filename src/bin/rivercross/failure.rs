//! How a command ends.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

/// Input or output failed, or else a refusal that names the cause and a way out.
pub type Failure = Box<dyn Error>;
pub type Outcome = Result<Exit, Failure>;

/// The exit statuses. Where several apply, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered = 0,
    /// There is no solution, an answer is wrong, or the game is not won.
    Negative = 1,
    /// Bad usage, unreadable input, or past a limit.
    Refused = 2,
}

impl Exit {
    pub fn answered_if(is_positive: bool) -> Self {
        if is_positive { Self::Answered } else { Self::Negative }
    }

    /// This status once the answer has been written, even if the reader stopped early.
    pub fn after(self, written: Result<(), impl Into<Failure>>) -> Outcome {
        let kind = |failure: &Failure| failure.downcast_ref().map(io::Error::kind);
        match written.map_err(Into::into) {
            Err(failure) if kind(&failure) != Some(io::ErrorKind::BrokenPipe) => Err(failure),
            _ => Ok(self),
        }
    }
}

pub fn report(failure: Failure) -> Exit {
    let lead = if failure.is::<io::Error>() { "input or output failed: " } else { "" };
    tell(format_args!("error: {lead}{failure}"));
    Exit::Refused
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives that being closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
