//! A grade, and the grade of one solution under one reading.

use rivercross::{Crossing, State, Table, Verdict as Replayed};
use serde::Serialize;

use super::reading::Moves;
use super::record::Doubt;
use crate::failure::Exit;
use crate::puzzle::Puzzle;
use crate::show::words::{self, counted};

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
    pub fn exit(self) -> Exit {
        match self {
            Self::Optimal | Self::Valid => Exit::Answered,
            Self::Incomplete | Self::Illegal => Exit::Negative,
            Self::Ambiguous | Self::Unreadable => Exit::Refused,
        }
    }

    pub fn passes(self) -> bool {
        self <= Self::Valid
    }

    pub fn fails(self) -> bool {
        matches!(self, Self::Incomplete | Self::Illegal)
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Debug)]
pub struct Grade {
    pub verdict: Verdict,
    /// As written, in the solution that was graded.
    pub crossings: Option<usize>,
    pub solutions: usize,
    pub first_bad_step: Option<usize>,
    pub line: Option<u32>,
    pub reason: Option<&'static str>,
    pub read_as: Option<String>,
    pub message: String,
    /// Where it went wrong or stopped, and the crossing made from there.
    pub scene: Option<(State, Option<Crossing>)>,
}

impl Grade {
    pub fn new(verdict: Verdict, message: String) -> Self {
        let (crossings, first_bad_step, line, reason, read_as, scene) = Default::default();
        Self {
            verdict,
            crossings,
            solutions: 0,
            first_bad_step,
            line,
            reason,
            read_as,
            message,
            scene,
        }
    }

    pub fn doubtful(verdict: Verdict, Doubt { line, message }: Doubt) -> Self {
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        Self { line, ..Self::new(verdict, place + &message) }
    }

    /// Of a claim that there is no solution.
    pub fn of_denial(line: u32, fewest: Option<u32>) -> Self {
        let Some(fewest) = fewest else {
            return Self::new(
                Verdict::Optimal,
                "it says that there is no solution, and there is none".to_owned(),
            );
        };
        let message = format!(
            "line {line}: it says that there is no solution, but one takes {}",
            counted(fewest, "crossing")
        );
        Self {
            line: Some(line),
            reason: Some("solution_exists"),
            ..Self::new(Verdict::Illegal, message)
        }
    }

    pub fn of_moves(moves: Moves, puzzle: &Puzzle, table: &Table) -> Self {
        let Moves { crossings, lines, slip } = moves;
        let (rules, written) = (puzzle.rules, lines.len() - 1);
        let made = |step: usize| crossings.get(step.checked_sub(1)?).copied();
        let illegal = |step: usize, before: State, reason: &'static str, why: String| {
            let line = lines[step];
            let place = if step == 0 {
                format!("line {line}")
            } else {
                format!("step {step}, line {line}")
            };
            Self {
                first_bad_step: (step > 0).then_some(step),
                line: Some(line),
                reason: Some(reason),
                scene: (step > 0).then_some((before, made(step))),
                ..Self::new(Verdict::Illegal, format!("{place}: {why}"))
            }
        };
        let past_the_goal = |step: usize, before: State| {
            let grade = illegal(
                step,
                before,
                "past_the_goal",
                "it goes on after reaching the goal".to_owned(),
            );
            Self { scene: None, ..grade }
        };
        let all = counted(written, "crossing");
        let grade = match (table.replay(puzzle.from, crossings.iter().copied()), slip) {
            (_, Some((0, slip))) => illegal(0, puzzle.from, slip.reason, slip.message),
            (Ok(Replayed::UnsafeStart(foul)), _) => {
                let why = format!("at the start, {}", words::danger(rules, puzzle.from));
                illegal(0, puzzle.from, foul.name(), why)
            }
            (Ok(Replayed::Illegal { step, before, foul, .. }), _) => illegal(
                step,
                before,
                foul.name(),
                words::foul(rules, before, crossings[step - 1], foul),
            ),
            (Ok(Replayed::PastTheGoal { step, before, .. }), _) => past_the_goal(step, before),
            (Ok(Replayed::Incomplete { end, .. }), Some((step, slip))) => {
                illegal(step, end, slip.reason, slip.message)
            }
            (_, Some((step, _))) => past_the_goal(step, puzzle.from),
            (Ok(Replayed::Incomplete { end, .. }), None) => {
                let left = match table.distance(end) {
                    Ok(left) => format!("{} from the goal", counted(left, "crossing")),
                    Err(_) => "and the puzzle has no solution".to_owned(),
                };
                let message = format!("it stops at {} after {all}, {left}", puzzle.written(end));
                Self { scene: Some((end, None)), ..Self::new(Verdict::Incomplete, message) }
            }
            (Ok(Replayed::Valid { step, before, .. }), None) => {
                let (fewest, line) = (table.distance(puzzle.from).unwrap_or(0), lines[step]);
                let message = format!(
                    "{all} where {fewest} would do; step {step}, line {line} is the first to waste time"
                );
                Self { scene: Some((before, made(step))), ..Self::new(Verdict::Valid, message) }
            }
            (Ok(Replayed::Optimal), None) => {
                Self::new(Verdict::Optimal, format!("{all}, the fewest possible"))
            }
            (other, None) => Self::new(Verdict::Unreadable, format!("cannot be graded: {other:?}")),
        };
        Self { crossings: Some(written), ..grade }
    }
}
