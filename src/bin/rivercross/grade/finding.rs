//! What a reader finds in an answer: plain data, from which a grade is made.

use rivercross::Crossing;
use serde::Serialize;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Valid,
    Incomplete,
    Illegal,
    Ambiguous,
    Unreadable,
}

impl Verdict {
    pub fn passes(self) -> bool {
        self <= Self::Valid
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Debug)]
pub enum Finding<C = Crossing> {
    Routes {
        routes: Vec<Moves<C>>,
        read_as: String,
    },
    /// The line says that there is no solution.
    Claim(u32),
    Refusal {
        verdict: Verdict,
        doubt: Doubt,
        /// The reading that could not be trusted.
        likeliest: Option<Moves<C>>,
    },
}

impl<C> Finding<C> {
    /// Turns the lines of an excerpt into those of the whole text.
    pub fn renumber(&mut self, whole: impl Fn(u32) -> u32) {
        let (line, routes) = match self {
            Self::Routes { routes, .. } => (None, &mut routes[..]),
            Self::Claim(line) => (Some(line), &mut [][..]),
            Self::Refusal { doubt, likeliest, .. } => {
                (doubt.line.as_mut(), likeliest.as_mut_slice())
            }
        };
        for line in routes.iter_mut().flat_map(|route| &mut route.lines).chain(line) {
            *line = whole(*line);
        }
    }

    pub fn ambiguous(doubt: Doubt) -> Self {
        Self::Refusal { verdict: Verdict::Ambiguous, doubt, likeliest: None }
    }

    pub fn unreadable(doubt: Doubt) -> Self {
        Self::Refusal { verdict: Verdict::Unreadable, doubt, likeliest: None }
    }
}

/// What a text shows, and how much of a route that is.
pub struct Ruling<C = Crossing> {
    pub finding: Finding<C>,
    /// It holds a list that is surely about the puzzle, so no other lens should be tried.
    pub is_substantial: bool,
    /// It holds a list that reaches the goal.
    pub arrives: bool,
}

impl Ruling {
    /// With the command's own crossings.
    pub fn plain(self) -> Ruling<crate::problem::Crossing> {
        let crossing = |c: Crossing| {
            let load = [(0, c.missionaries), (1, c.cannibals)];
            crate::problem::Crossing::new(load, c.to.opposite().into(), c.to.into())
        };
        let plain = |Moves { crossings, lines, slip }: Moves| Moves {
            crossings: crossings.into_iter().map(crossing).collect(),
            lines,
            slip,
        };
        let finding = match self.finding {
            Finding::Routes { routes, read_as } => {
                Finding::Routes { routes: routes.into_iter().map(plain).collect(), read_as }
            }
            Finding::Claim(line) => Finding::Claim(line),
            Finding::Refusal { verdict, doubt, likeliest } => {
                Finding::Refusal { verdict, doubt, likeliest: likeliest.map(plain) }
            }
        };
        Ruling { finding, is_substantial: self.is_substantial, arrives: self.arrives }
    }
}

impl<C> From<Finding<C>> for Ruling<C> {
    fn from(finding: Finding<C>) -> Self {
        Self { finding, is_substantial: false, arrives: false }
    }
}

/// One route, as written.
#[derive(Debug)]
pub struct Moves<C = Crossing> {
    /// They may end at the first fault.
    pub crossings: Vec<C>,
    /// The line of the start, then the line of each crossing.
    pub lines: Vec<u32>,
    pub slip: Option<Slip>,
}

impl<C> Default for Moves<C> {
    fn default() -> Self {
        Self { crossings: Vec::new(), lines: Vec::new(), slip: None }
    }
}

impl<C> Moves<C> {
    /// None yet, with room for `steps`.
    pub fn from_line(line: u32, steps: usize) -> Self {
        let mut lines = Vec::with_capacity(steps + 1);
        lines.push(line);
        Self { crossings: Vec::with_capacity(steps), lines, slip: None }
    }

    /// How many crossings are written.
    pub fn written(&self) -> usize {
        self.lines.len().saturating_sub(1)
    }

    /// The crossings that come before any slip.
    pub fn sound(&self) -> &[C] {
        let end = self.slip.as_ref().map(|slip| slip.step.saturating_sub(1));
        &self.crossings[..end.unwrap_or(self.crossings.len())]
    }

    /// Keeps the earliest slip.
    pub fn note(&mut self, step: usize, reason: &'static str, message: impl Into<String>) {
        if self.slip.as_ref().is_none_or(|slip| step < slip.step) {
            self.slip = Some(Slip { step, reason, message: message.into() });
        }
    }
}

/// A fault in the writing, which the crossings alone do not show. Step 0 is the start.
#[derive(Debug)]
pub struct Slip {
    pub step: usize,
    pub reason: &'static str,
    pub message: String,
}

/// Why an answer gets no mark.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub line: Option<u32>,
    pub message: String,
}

impl Doubt {
    pub fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn of_file(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }
}
