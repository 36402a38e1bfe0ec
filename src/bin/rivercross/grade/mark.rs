//! Grades, and the one place where they are made.

use rivercross::puzzle::{Ending, Puzzle, Replay};
use serde::Serialize;

use super::route::Route;
use super::walk::Walk;
use crate::problem::{Crossing, Problem, State};
use crate::show::phrases;
use crate::words::counted;

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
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

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Why an answer gets no mark.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub verdict: Verdict,
    pub line: Option<u32>,
    pub message: String,
}

impl Doubt {
    pub fn of_file(message: impl Into<String>) -> Self {
        Self { verdict: Verdict::Unreadable, line: None, message: message.into() }
    }

    pub fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::of_file(message) }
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
    pub routes: Vec<RouteGrade>,
    pub first_bad_step: Option<usize>,
    pub line: Option<u32>,
    pub reason: Option<&'static str>,
    pub read_as: Option<String>,
    pub message: String,
}

/// Where a route went wrong or stopped, and the crossing made from there.
#[derive(Clone)]
pub struct Scene {
    pub before: State,
    pub crossing: Option<Crossing>,
}

pub type Marked = (Grade, Option<Scene>);

impl Grade {
    fn new(verdict: Verdict, message: String) -> Self {
        Self { verdict, message, ..Self::default() }
    }

    pub fn refused(Doubt { verdict, line, message }: Doubt) -> Self {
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

/// The grade of the first of the worst.
pub fn worst(routes: Vec<Marked>) -> Option<Marked> {
    let each: Vec<RouteGrade> = routes.iter().flat_map(|route| &route.0.routes).copied().collect();
    let worst = each.iter().map(|route| route.verdict).max()?;
    let ((grade, scene), number) =
        routes.into_iter().zip(1..).find(|(route, _)| route.0.verdict == worst)?;
    let which = match (each.len(), worst) {
        (1, _) => String::new(),
        (all, Verdict::Optimal) => format!("each of {all} solutions: "),
        (all, _) => format!("solution {number} of {all}: "),
    };
    Some((Grade { message: which + &grade.message, routes: each, ..grade }, scene))
}

pub fn of_claim(line: u32, problem: &Problem) -> Marked {
    const SAYS: &str = "it says that there is no solution";
    let grade = match problem.fewest() {
        Err(_) => Grade::new(Verdict::Optimal, format!("{SAYS}, and there is none")),
        Ok(fewest) => {
            let message = format!("line {line}: {SAYS}, but one takes {}", phrases::length(fewest));
            let grade = Grade::new(Verdict::Illegal, message);
            Grade { line: Some(line), reason: Some("solution_exists"), ..grade }
        }
    };
    (Grade { read_as: Some("a claim that there is no solution".to_owned()), ..grade }, None)
}

pub fn of_walk(route: &Route, walk: &Walk<'_>, problem: &Problem) -> Marked {
    let Walk { crossings, slip, .. } = walk;
    let lines = route.steps.iter().filter(|step| !step.stays).map(|step| step.line);
    let lines: Vec<u32> = [*route.lines.start()].into_iter().chain(lines).collect();
    let sound = slip.as_ref().map_or(usize::MAX, |slip| slip.step.saturating_sub(1));
    let crossings = &crossings[..sound.min(crossings.len())];
    let Replay { made, end, waste, ending, .. } =
        match Replay::new(problem, problem.from.clone(), crossings.iter().cloned()) {
            Ok(replay) => replay,
            Err(error) => return (Grade::unread(format!("cannot be graded: {error}")), None),
        };
    let scene = |step: usize, before: State| {
        Some(Scene { before, crossing: crossings.get(step - 1).cloned() })
    };
    let illegal = |step: usize, reason: &'static str, why: &str| {
        let (line, first_bad_step) = (lines[step.min(lines.len() - 1)], (step > 0).then_some(step));
        let place = first_bad_step.map(|step| format!("step {step}, ")).unwrap_or_default();
        let grade = Grade::new(Verdict::Illegal, format!("{place}line {line}: {why}"));
        Grade { first_bad_step, line: Some(line), reason: Some(reason), ..grade }
    };
    let times = crossings.iter().map(|crossing| u64::from(problem.time(crossing)));
    let time: Option<u64> = problem.description.is_timed.then(|| times.sum());
    let (written, next, remaining) = (lines.len() - 1, made + 1, problem.distance(&end).ok());
    let all = counted(written, "crossing");
    let all = time.map(|time| format!("{all}, time {time}")).unwrap_or(all);
    let (grade, scene) = match (ending, slip, waste) {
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
            let (least, line) = (problem.distance(&problem.from).unwrap_or(0), lines[step]);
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
    let routes = vec![RouteGrade { line: lines[0], verdict: grade.verdict, crossings: written }];
    (Grade { crossings: Some(written), time, remaining, routes, ..grade }, scene)
}
