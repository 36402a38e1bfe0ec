//! The one place where marks are made: loads become crossings, and the library replays them.

use rivercross::puzzle::{Ending, Puzzle, Replay};

use super::route::{BOAT_STAYS, Route, Slip, Step};
use super::verdict::{Doubt, Grade, RouteGrade, Verdict};
use crate::problem::{Crossing, Length, Problem, State, Unplaced};
use crate::read::load::Load;
use crate::read::token::signature;
use crate::words::counted;

/// The grade of a route. `meant` gives what each load is taken to be.
pub fn of_route(
    route: &Route,
    meant: impl Fn(&Load) -> Load,
    problem: &Problem,
) -> Result<Grade, Doubt> {
    // As far as the boat can go, safely or not, and then the crossing that it cannot make.
    let (mut state, mut is_whole) = (problem.from.clone(), true);
    let (mut crossings, mut slip) = (Vec::with_capacity(route.steps.len()), route.slip.clone());
    for step in route.steps.iter().take(slip.as_ref().map_or(usize::MAX, |it| it.0.max(1) - 1)) {
        is_whole &= !problem.is_goal(&state);
        match problem.typed(&state, &meant(&step.load)) {
            Ok(crossing) => crossings.push(crossing),
            Err(Unplaced::NoBoatAt(_)) => {
                slip = Some((crossings.len() + 1, BOAT_STAYS));
                break;
            }
            Err(Unplaced::NoDirection) => {
                let why = "the boat could go more than one way; give each load a direction";
                return Err(Doubt::at(step.line, why).ambiguous());
            }
        }
        let Ok(landed) = problem.land(&state, &crossings[crossings.len() - 1]) else { break };
        if step.state.is_some_and(|shown| !is_written(&landed, shown, problem)) {
            return Err(Doubt::at(step.line, "this is not the state that the load leads to"));
        }
        state = landed;
    }
    is_whole &= slip.is_none() && problem.is_goal(&state);
    Ok(Grade { is_whole, ..replayed(route, &crossings, slip, problem) })
}

/// Whether some tokens are a state as this program writes it, or draws it, or both.
pub fn is_written(state: &State, shown: u64, problem: &Problem) -> bool {
    let drawn = anstream::adapter::strip_str(&problem.drawn(state)).to_string();
    let mut forms = [&*drawn].into_iter().chain(drawn.splitn(2, "   "));
    forms.any(|form| signature(&problem.lexicon().tokens(form)) == shown)
}

fn replayed(
    route: &Route,
    crossings: &[Crossing],
    slip: Option<(usize, Slip)>,
    problem: &Problem,
) -> Grade {
    let replay = Replay::new(problem, problem.from.clone(), crossings.iter().cloned());
    let Replay { made, end, waste, ending, .. } = replay.expect("the start is a state");
    let line = |step| route.steps[..step].last().map_or(route.first_line, |it: &Step| it.line);
    let scene = |step: usize, before: State| Some((before, crossings.get(step - 1).cloned()));
    let illegal = |step: usize, (reason, why): Slip| {
        let (line, first_bad_step) = (line(step), (step > 0).then_some(step));
        let place = first_bad_step.map(|step| format!("step {step}, ")).unwrap_or_default();
        let grade = Grade::new(Verdict::Illegal, format!("{place}line {line}: {why}"));
        Grade { first_bad_step, line: Some(line), reason: Some(reason), ..grade }
    };
    let time = problem.length_of(crossings.iter()).time;
    let (written, next, remaining) = (route.steps.len(), made + 1, problem.distance(&end).ok());
    let all = Length { crossings: written as u32, time };
    let (grade, scene) = match (ending, &slip, waste) {
        (_, Some((0, slip)), _) => (illegal(0, slip.clone()), None),
        (Ending::UnsafeStart(foul), ..) => {
            let why = format!("at the start, {}", problem.why_unsafe(&end));
            (illegal(0, (foul.name(), why.into())), None)
        }
        (Ending::Illegal(foul), ..) => {
            let why = problem.foul(&end, &crossings[made], foul);
            (illegal(next, (foul.name(), why.into())), scene(next, end))
        }
        (Ending::PastTheGoal, ..) | (Ending::Solved, Some(_), _) => {
            (illegal(next, ("past_the_goal", "it goes on after reaching the goal".into())), None)
        }
        (Ending::Short, Some((_, slip)), _) => (illegal(next, slip.clone()), scene(next, end)),
        (Ending::Short, None, _) => {
            let left = match problem.length_from(&end) {
                Ok(left) => format!("{} from the goal", counted(left.crossings, "crossing")),
                Err(_) => "and the puzzle has no solution".to_owned(),
            };
            let message = format!("it stops at {} after {all}, {left}", problem.written(&end));
            (Grade::new(Verdict::Incomplete, message), scene(next, end))
        }
        (Ending::Solved, None, Some((step, before))) => {
            let (least, line) = (problem.distance(&problem.from).unwrap_or(0), line(step));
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
    let routes = vec![RouteGrade { line: line(0), verdict: grade.verdict, crossings: written }];
    Grade { crossings: Some(written), time, remaining, routes, scene, ..grade }
}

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
            let message = format!("line {line}: {SAYS}, but one takes {fewest}");
            let grade = Grade::new(Verdict::Illegal, message);
            Grade { line: Some(line), reason: Some("solution_exists"), ..grade }
        }
    };
    Grade { read_as: Some("a claim that there is no solution".to_owned()), ..grade }
}
