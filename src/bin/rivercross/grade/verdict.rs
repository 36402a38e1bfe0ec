//! A grade, and the doubt that leaves an answer without a mark.

use serde::Serialize;

use crate::problem::{Crossing, State};

/// From best to worst.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Valid,
    Incomplete,
    Illegal,
    Ambiguous,
    #[default]
    Unreadable,
}

impl Verdict {
    pub fn passes(self) -> bool {
        self <= Self::Valid
    }
}

/// Why an answer gets no mark.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub verdict: Verdict,
    pub line: Option<u32>,
    pub reason: Option<&'static str>,
    pub message: String,
}

impl Doubt {
    pub fn of_file(message: impl Into<String>) -> Self {
        Self { verdict: Verdict::Unreadable, line: None, reason: None, message: message.into() }
    }

    pub fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::of_file(message) }
    }

    /// Nothing was handed in.
    pub fn missing(message: impl Into<String>) -> Self {
        Self { reason: Some("missing"), ..Self::of_file(message) }
    }

    /// It can be read, but in more ways than one.
    pub fn ambiguous(self) -> Self {
        Self { verdict: Verdict::Ambiguous, ..self }
    }
}

/// One of the routes in an answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RouteGrade {
    pub line: u32,
    pub verdict: Verdict,
    pub crossings: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Grade {
    pub verdict: Verdict,
    /// As written, in the solution that was graded.
    pub crossings: Option<usize>,
    /// What they take, where people have times and no rule is broken.
    pub time: Option<u64>,
    /// The distance to the goal from the last legal state, if it can be reached from there.
    pub remaining: Option<u32>,
    /// It takes everyone to the goal as a boat would, safely or not.
    pub is_whole: bool,
    pub routes: Vec<RouteGrade>,
    pub first_bad_step: Option<usize>,
    pub line: Option<u32>,
    pub reason: Option<&'static str>,
    pub read_as: Option<String>,
    pub message: String,
    /// Where the route went wrong or stopped, and the crossing made from there.
    pub scene: Option<(State, Option<Crossing>)>,
}

impl Grade {
    pub(super) fn new(verdict: Verdict, message: String) -> Self {
        Self { verdict, message, ..Self::default() }
    }

    pub fn refused(Doubt { verdict, line, reason, message }: Doubt) -> Self {
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        Self { line, reason, ..Self::new(verdict, place + &message) }
    }
}
