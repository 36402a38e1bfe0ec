//! The one place where a grade is made, from what a reader found.

use rivercross::{Crossing, State, Table, Verdict as Replayed};
use serde::Serialize;

pub use super::finding::Verdict;
use super::finding::{Doubt, Finding, Moves};
use crate::failure::Exit;
use crate::puzzle::Puzzle;
use crate::show::words::{self, counted};

impl Verdict {
    pub fn exit(self) -> Exit {
        match self {
            Self::Optimal | Self::Valid => Exit::Answered,
            Self::Incomplete | Self::Illegal => Exit::Negative,
            Self::Ambiguous | Self::Unreadable => Exit::Refused,
        }
    }
}

/// One of the routes in an answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RouteGrade {
    pub line: u32,
    pub verdict: Verdict,
    pub crossings: usize,
}

#[derive(Debug)]
pub struct Grade {
    pub verdict: Verdict,
    /// As written, in the solution that was graded.
    pub crossings: Option<usize>,
    pub routes: Vec<RouteGrade>,
    pub first_bad_step: Option<usize>,
    pub line: Option<u32>,
    pub reason: Option<&'static str>,
    pub read_as: Option<String>,
    pub message: String,
    /// Where it went wrong or stopped, and the crossing made from there.
    pub scene: Option<(State, Option<Crossing>)>,
}

impl Grade {
    pub fn of(finding: Finding, puzzle: &Puzzle, table: &Table) -> Self {
        match finding {
            Finding::Routes { routes, read_as } => {
                Self { read_as: Some(read_as), ..Self::of_routes(routes, puzzle, table) }
            }
            Finding::Claim(line) => Self {
                read_as: Some("a claim that there is no solution".to_owned()),
                ..Self::of_claim(line, table.distance(puzzle.from).ok())
            },
            Finding::Refusal { verdict, doubt, likeliest } => {
                let mut grade = Self::doubtful(verdict, doubt);
                if let Some(moves) = likeliest {
                    let guess = Self::of_moves(&moves, puzzle, table);
                    let place = guess.line.map(|line| format!(" at line {line}"));
                    grade.message += &format!(
                        "; the list from line {} is probably {}{}, and --pattern would settle it",
                        moves.lines[0],
                        guess.verdict.name(),
                        place.unwrap_or_default(),
                    );
                }
                grade
            }
        }
    }

    fn new(verdict: Verdict, message: String) -> Self {
        let (crossings, first_bad_step, line, reason, read_as, scene) = Default::default();
        Self {
            verdict,
            crossings,
            routes: Vec::new(),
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

    /// The grade of the first of the worst.
    fn of_routes(routes: Vec<Moves>, puzzle: &Puzzle, table: &Table) -> Self {
        let mut worst: Option<(Self, usize)> = None;
        let mut each: Vec<RouteGrade> = Vec::with_capacity(routes.len());
        for (moves, number) in routes.into_iter().zip(1..) {
            let grade = Self::of_moves(&moves, puzzle, table);
            let (line, crossings) = (moves.lines[0], moves.crossings.len());
            each.push(RouteGrade { line, verdict: grade.verdict, crossings });
            worst =
                worst.filter(|(worst, _)| worst.verdict >= grade.verdict).or(Some((grade, number)));
        }
        let Some((grade, number)) = worst else {
            return Self::doubtful(Verdict::Unreadable, Doubt::of_file("it holds no steps"));
        };
        let which = match (each.len(), grade.verdict) {
            (1, _) => String::new(),
            (all, Verdict::Optimal) => format!("each of {all} solutions: "),
            (all, _) => format!("solution {number} of {all}: "),
        };
        Self { message: which + &grade.message, routes: each, ..grade }
    }

    fn of_claim(line: u32, fewest: Option<u32>) -> Self {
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

    fn of_moves(moves: &Moves, puzzle: &Puzzle, table: &Table) -> Self {
        let (crossings, lines) = (moves.sound(), &moves.lines);
        let slip = moves.slip.as_ref().map(|slip| (slip.step, slip));
        let (rules, written) = (puzzle.rules, moves.crossings.len());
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
            (_, Some((0, slip))) => illegal(0, puzzle.from, slip.reason, slip.message.clone()),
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
                illegal(step, end, slip.reason, slip.message.clone())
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
