//! The puzzle that was set, and what the instructor has said of the answers.

use clap::ValueEnum;
use rivercross::{Crossing, Goal, Rules, Side, State, Table, Verdict as Replayed};

use super::finding::{Moves, Verdict};
use super::pattern::Pattern;
use crate::problem::flags::Source;

/// Missionaries, then cannibals. As written, so they may be negative or too many.
pub type People = [i64; 2];

pub const NOBODY: People = [0, 0];

pub fn minus(from: People, taken: People) -> People {
    [from[0] - taken[0], from[1] - taken[1]]
}

/// What a crossing takes from the near bank for each person aboard.
pub fn sign(to: Side) -> i64 {
    if to == Side::Right { 1 } else { -1 }
}

/// Which way people went between two states of the near bank, unless both ways or neither.
pub fn direction(before: People, after: People) -> Option<Side> {
    match minus(before, after) {
        NOBODY => None,
        [m, c] if m >= 0 && c >= 0 => Some(Side::Right),
        [m, c] if m <= 0 && c <= 0 => Some(Side::Left),
        _ => None,
    }
}

pub fn people(state: State) -> People {
    [state.missionaries, state.cannibals].map(i64::from)
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub order: Option<Order>,
    pub assumptions: Vec<Assumption>,
    /// Only the last route or claim counts.
    pub last: bool,
    pub pattern: Option<Pattern>,
    /// Other names for the missionaries and the cannibals, each singular then plural.
    pub names: Option<[[String; 2]; 2]>,
}

impl Options {
    /// Refuses the flags that settle how head counts are read, for a puzzle that has none.
    pub fn check_apply_to(&self, puzzle: &Source) -> Result<(), String> {
        let flags = [
            ("--pattern", self.pattern.is_some()),
            ("--order", self.order.is_some()),
            ("--assume", !self.assumptions.is_empty()),
        ];
        match flags.into_iter().find(|&(_, is_given)| is_given) {
            Some((flag, _)) if !matches!(puzzle, Source::Missionaries) => Err(format!(
                "{flag} does not apply to a puzzle whose answers go by name; it is for the head \
                 counts of missionaries and cannibals"
            )),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Order {
    MissionariesFirst,
    CannibalsFirst,
}

/// What `--assume` can settle.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Assumption {
    /// A list that begins with nobody has the goal first
    Backwards,
    /// A list that begins with nobody counts the far bank
    FarBank,
    /// In directions, people start on the left
    StartsLeft,
    /// In directions, people start on the right
    StartsRight,
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub table: &'a Table,
    pub from: State,
    pub options: &'a Options,
}

impl Task<'_> {
    pub fn rules(&self) -> Rules {
        self.table.rules()
    }

    pub fn everyone(&self) -> People {
        people(self.rules().start())
    }

    pub fn seats(&self) -> i64 {
        self.rules().seats().into()
    }

    pub fn start(&self) -> People {
        people(self.from)
    }

    pub fn goal_state(&self) -> Option<State> {
        if let Goal::State(state) = self.table.goal() { Some(state) } else { None }
    }

    pub fn goal(&self) -> People {
        self.goal_state().map_or(NOBODY, people)
    }

    /// Whether the two kinds could trade places without changing the start or the goal.
    pub fn is_symmetric(&self) -> bool {
        [self.everyone(), self.start(), self.goal()].iter().all(|[m, c]| m == c)
    }

    /// Whether the far bank goes from the goal's counts to the start's, as a list read backwards does.
    pub fn is_reversible(&self) -> bool {
        minus(self.everyone(), self.start()) == self.goal()
    }

    /// Where the next crossing must go, if the near bank has all the boats or none.
    pub fn only_way(&self, boats: i64) -> Option<Side> {
        match boats {
            ..=0 => Some(Side::Left),
            _ => (boats >= self.rules().boats().into()).then_some(Side::Right),
        }
    }

    /// Whether these counts, in either order, only restate the puzzle.
    pub fn is_restated_by(&self, [m, c]: People) -> bool {
        let ends = [self.start(), self.goal(), self.everyone(), NOBODY];
        ends.contains(&[m, c]) || ends.contains(&[c, m])
    }

    pub fn assumes(&self, assumption: Assumption) -> bool {
        self.options.assumptions.contains(&assumption)
    }

    /// Where crossings lead, if they are legal.
    pub fn reached(&self, crossings: impl IntoIterator<Item = Crossing>) -> Option<State> {
        crossings.into_iter().try_fold(self.from, |at, next| self.rules().apply(at, next).ok())
    }

    /// What a reading would earn, so that it can be compared with its rivals.
    pub fn verdict(&self, moves: &Moves) -> Verdict {
        match self.table.replay(self.from, moves.sound().iter().copied()) {
            _ if moves.slip.is_some() => Verdict::Illegal,
            Ok(Replayed::Optimal) => Verdict::Optimal,
            Ok(Replayed::Valid { .. }) => Verdict::Valid,
            Ok(Replayed::Incomplete { .. }) => Verdict::Incomplete,
            _ => Verdict::Illegal,
        }
    }
}

#[cfg(test)]
pub fn classic() -> Task<'static> {
    static OPTIONS: Options =
        Options { order: None, assumptions: Vec::new(), last: false, pattern: None, names: None };
    Task { table: &rivercross::CLASSIC, from: Rules::CLASSIC.start(), options: &OPTIONS }
}
