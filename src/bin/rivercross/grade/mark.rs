//! The one place where a grade is made, from what a reader found.

use rivercross::puzzle::{Ending, Puzzle, Replay};
use serde::Serialize;

use super::finding::{Doubt, Finding, Moves, Verdict};
use crate::problem::{Length, Problem, State};
use crate::show::phrases;
use crate::words::counted;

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
    /// What they take, where people have times and no rule is broken.
    pub time: Option<u64>,
    pub routes: Vec<RouteGrade>,
    pub first_bad_step: Option<usize>,
    pub line: Option<u32>,
    pub reason: Option<&'static str>,
    pub read_as: Option<String>,
    pub message: String,
}

/// Where a route went wrong or stopped, and the crossing made from there.
pub struct Scene {
    pub before: State,
    pub crossing: Option<crate::problem::Crossing>,
}

pub type Marked = (Grade, Option<Scene>);

impl Grade {
    fn new(verdict: Verdict, message: String) -> Self {
        let (crossings, time, routes, first_bad_step, line, reason, read_as) = Default::default();
        Self { verdict, crossings, time, routes, first_bad_step, line, reason, read_as, message }
    }

    pub fn doubtful(verdict: Verdict, Doubt { line, message }: Doubt) -> Self {
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        Self { line, ..Self::new(verdict, place + &message) }
    }

    /// There is no answer to read.
    pub fn unread(message: impl Into<String>) -> Self {
        Self::new(Verdict::Unreadable, message.into())
    }

    /// Nothing was handed in.
    pub fn missing(message: impl Into<String>) -> Self {
        Self { reason: Some("missing"), ..Self::unread(message) }
    }
}

pub fn mark(finding: Finding<crate::problem::Crossing>, problem: &Problem) -> Marked {
    match finding {
        Finding::Routes { routes, read_as } => {
            let (grade, scene) = of_routes(&routes, problem);
            (Grade { read_as: Some(read_as), ..grade }, scene)
        }
        Finding::Claim(line) => {
            let read_as = Some("a claim that there is no solution".to_owned());
            (Grade { read_as, ..of_claim(line, problem.fewest().ok()) }, None)
        }
        Finding::Refusal { verdict, doubt, likeliest } => {
            let mut grade = Grade::doubtful(verdict, doubt);
            if let Some(moves) = likeliest {
                let (guess, _) = of_moves(&moves, problem);
                let place = guess.line.map(|line| format!(" at line {line}"));
                grade.message += &format!(
                    "; the list from line {} is probably {}{}, and {} would settle it",
                    moves.lines[0],
                    guess.verdict.name(),
                    place.unwrap_or_default(),
                    if problem.description.is_counted { "--pattern" } else { "the loads alone" },
                );
            }
            (grade, None)
        }
    }
}

/// The grade of the first of the worst.
fn of_routes(routes: &[Moves<crate::problem::Crossing>], problem: &Problem) -> Marked {
    let mut worst: Option<(Marked, usize)> = None;
    let mut each: Vec<RouteGrade> = Vec::with_capacity(routes.len());
    for (moves, number) in routes.iter().zip(1..) {
        let marked = of_moves(moves, problem);
        let verdict = marked.0.verdict;
        each.push(RouteGrade { line: moves.lines[0], verdict, crossings: moves.written() });
        worst = worst.filter(|((worst, _), _)| worst.verdict >= verdict).or(Some((marked, number)));
    }
    let Some(((grade, scene), number)) = worst else {
        return (Grade::unread("it holds no steps"), None);
    };
    let which = match (each.len(), grade.verdict) {
        (1, _) => String::new(),
        (all, Verdict::Optimal) => format!("each of {all} solutions: "),
        (all, _) => format!("solution {number} of {all}: "),
    };
    (Grade { message: which + &grade.message, routes: each, ..grade }, scene)
}

fn of_claim(line: u32, fewest: Option<Length>) -> Grade {
    const SAYS: &str = "it says that there is no solution";
    let Some(fewest) = fewest else {
        return Grade::new(Verdict::Optimal, format!("{SAYS}, and there is none"));
    };
    let message = format!("line {line}: {SAYS}, but one takes {}", phrases::length(fewest));
    let grade = Grade::new(Verdict::Illegal, message);
    Grade { line: Some(line), reason: Some("solution_exists"), ..grade }
}

fn of_moves(moves: &Moves<crate::problem::Crossing>, problem: &Problem) -> Marked {
    let (table, crossings) = (problem, moves.sound());
    let Replay { made, end, waste, ending, .. } =
        match Replay::new(table, problem.from.clone(), crossings.iter().cloned()) {
            Ok(replay) => replay,
            Err(error) => return (Grade::unread(format!("cannot be graded: {error}")), None),
        };
    let scene = |step: usize, before: State| {
        Some(Scene { before, crossing: crossings.get(step - 1).cloned() })
    };
    let illegal = |step: usize, reason: &'static str, why: &str| {
        let (line, first_bad_step) = (moves.lines[step], (step > 0).then_some(step));
        let place = first_bad_step.map(|step| format!("step {step}, ")).unwrap_or_default();
        let grade = Grade::new(Verdict::Illegal, format!("{place}line {line}: {why}"));
        Grade { first_bad_step, line: Some(line), reason: Some(reason), ..grade }
    };
    let times = crossings.iter().map(|crossing| u64::from(table.time(crossing)));
    let time: Option<u64> = problem.description.is_timed.then(|| times.sum());
    let all = counted(moves.written(), "crossing");
    let all = time.map(|time| format!("{all}, time {time}")).unwrap_or(all);
    let next = made + 1;
    let (grade, scene) = match (ending, &moves.slip, waste) {
        (_, Some(slip), _) if slip.step == 0 => (illegal(0, slip.reason, &slip.message), None),
        (Ending::UnsafeStart(foul), ..) => {
            let why = format!("at the start, {}", problem.why_unsafe(&end));
            (illegal(0, foul.name(), &why), None)
        }
        (Ending::Illegal(foul), ..) => {
            let why = problem.foul(&end, &crossings[made], foul);
            (illegal(next, foul.name(), &why), scene(next, end))
        }
        (Ending::PastTheGoal, ..) | (Ending::Solved, Some(_), _) => {
            (illegal(next, "past_the_goal", "it goes on after reaching the goal"), None)
        }
        (Ending::Short, Some(slip), _) => {
            (illegal(next, slip.reason, &slip.message), scene(next, end))
        }
        (Ending::Short, None, _) => {
            let left = match problem.length_from(&end) {
                Ok(left) => format!("{} from the goal", counted(left.crossings, "crossing")),
                Err(_) => "and the puzzle has no solution".to_owned(),
            };
            let message = format!("it stops at {} after {all}, {left}", problem.written(&end));
            (Grade::new(Verdict::Incomplete, message), scene(next, end))
        }
        (Ending::Solved, None, Some((step, before))) => {
            let (least, line) = (table.distance(&problem.from).unwrap_or(0), moves.lines[step]);
            let message = format!(
                "{all} where {least} would do; step {step}, line {line} is the first to waste time"
            );
            (Grade::new(Verdict::Valid, message), scene(step, before))
        }
        (Ending::Solved, None, None) => {
            let best = if time.is_some() { "least" } else { "fewest" };
            (Grade::new(Verdict::Optimal, format!("{all}, the {best} possible")), None)
        }
    };
    let time = time.filter(|_| grade.verdict != Verdict::Illegal);
    (Grade { crossings: Some(moves.written()), time, ..grade }, scene)
}
