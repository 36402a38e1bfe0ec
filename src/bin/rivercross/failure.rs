//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};

use rivercross::QueryError;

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
        match written.map_err(Into::into) {
            Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(self),
            written => written.map(|()| self),
        }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Names the cause and a way out.
    Refusal(String),
    Io(io::Error),
}

impl Failure {
    pub fn report(self) -> Exit {
        match self {
            Self::Io(error) => tell(format_args!("error: input or output failed: {error}")),
            Self::Refusal(message) => tell(format_args!("error: {message}")),
        }
        Exit::Refused
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives that being closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Refusal(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Refusal(message.to_owned())
    }
}

impl From<QueryError> for Failure {
    fn from(error: QueryError) -> Self {
        Self::Refusal(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<csv::Error> for Failure {
    fn from(error: csv::Error) -> Self {
        match error.into_kind() {
            csv::ErrorKind::Io(error) => Self::Io(error),
            other => Self::Refusal(format!("cannot write CSV: {other:?}")),
        }
    }
}
