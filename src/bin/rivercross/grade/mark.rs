//! The one place where marks are made.

use rivercross::puzzle::{Ending, Puzzle, Replay};

use super::route::Route;
use super::verdict::{Grade, RouteGrade, Verdict};
use super::walk::Walk;
use crate::problem::{Problem, State};
use crate::show::phrases;
use crate::words::counted;

/// The grade of the first of the worst.
pub fn worst(routes: Vec<Grade>) -> Option<Grade> {
    let each: Vec<RouteGrade> = routes.iter().flat_map(|route| &route.routes).copied().collect();
    let worst = each.iter().map(|route| route.verdict).max()?;
    let (grade, number) = routes.into_iter().zip(1..).find(|(route, _)| route.verdict == worst)?;
    let which = match (each.len(), worst) {
        (1, _) => String::new(),
        (all, Verdict::Optimal) => format!("each of {all} solutions: "),
        (all, _) => format!("solution {number} of {all}: "),
    };
    Some(Grade { message: which + &grade.message, routes: each, ..grade })
}

pub fn of_claim(line: u32, problem: &Problem) -> Grade {
    const SAYS: &str = "it says that there is no solution";
    let grade = match problem.fewest() {
        Err(_) => Grade::new(Verdict::Optimal, format!("{SAYS}, and there is none")),
        Ok(fewest) => {
            let message = format!("line {line}: {SAYS}, but one takes {}", phrases::length(fewest));
            let grade = Grade::new(Verdict::Illegal, message);
            Grade { line: Some(line), reason: Some("solution_exists"), ..grade }
        }
    };
    Grade { read_as: Some("a claim that there is no solution".to_owned()), ..grade }
}

pub fn of_walk(route: &Route, walk: &Walk<'_>, problem: &Problem) -> Grade {
    let Walk { crossings, slip, .. } = walk;
    let lines = route.steps.iter().filter(|step| !step.stays).map(|step| step.line);
    let lines: Vec<u32> = [*route.lines.start()].into_iter().chain(lines).collect();
    let sound = slip.as_ref().map_or(usize::MAX, |slip| slip.step.saturating_sub(1));
    let crossings = &crossings[..sound.min(crossings.len())];
    let replay = Replay::new(problem, problem.from.clone(), crossings.iter().cloned());
    let Replay { made, end, waste, ending, .. } =
        replay.expect("the start is a state of its puzzle");
    let scene = |step: usize, before: State| Some((before, crossings.get(step - 1).cloned()));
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
    Grade { crossings: Some(written), time, remaining, routes, scene, ..grade }
}
