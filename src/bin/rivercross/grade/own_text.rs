//! The text and the Prolog lines that `solve` writes, exactly. Its lists can be too short, or
//! too unlike each other, for their shape to tell. Anything edited is left to be read by shape.

use rivercross::puzzle::Puzzle;
use rivercross::{Crossing, Side, State};

use super::finding::{Finding, Moves};
use crate::problem::Problem;

const CAPTIONS: [&str; 6] =
    ["Puzzle: ", "Rule: ", "Goal: ", "Solved in ", "Solution ", "List truncated "];

/// A crossing, the state after it, and whether the rest of its line agrees.
type Step = (Crossing, State, bool);

pub fn read(text: &str, problem: &Problem, last: bool) -> Option<Finding> {
    let is_text = text.starts_with(CAPTIONS[0]);
    let mut routes: Vec<Moves> = Vec::new();
    // Where the route stands, while one is open.
    let mut at: Option<State> = None;
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let is_caption =
            CAPTIONS.iter().any(|caption| line.starts_with(caption)) || line.ends_with(" in all.");
        if line.is_empty() || is_text && is_caption && !line.contains('|') {
            at = None;
            continue;
        }
        if at.is_none() {
            routes.push(Moves::from_line(number, 0));
        }
        let route = routes.last_mut()?;
        let (crossing, after, agrees) = match at {
            None if is_text => {
                is_same(line, &format!("Start {}", problem.drawn(&problem.from))).then_some(())?;
                at = problem.from.heads();
                continue;
            }
            Some(before) if is_text => text_step(problem, before, line, route.lines.len())?,
            _ => prolog_step(problem, at.or(problem.from.heads())?, line)?,
        };
        if !agrees {
            // A first line that disagrees may only be the last, in a list that runs backwards.
            at?;
            route.note(route.lines.len(), "steps_disagree", "the parts of this step disagree");
        }
        route.crossings.push(crossing);
        route.lines.push(number);
        at = Some(after);
    }
    routes.drain(..if last { routes.len().checked_sub(1)? } else { 0 });
    (!routes.is_empty())
        .then(|| Finding::Routes { routes, read_as: "the lines of solve".to_owned() })
}

fn text_step(problem: &Problem, before: State, line: &str, number: usize) -> Option<Step> {
    let rules = problem.missionaries()?.rules();
    let after = line.split_whitespace().find_map(|word| rules.parse_state(word).ok())?;
    let crossing = between(problem, before, after)?;
    let written = format!(
        "{number}. {} {}",
        problem.pointed(&problem.crossing(
            &problem.from,
            [(0, crossing.missionaries), (1, crossing.cannibals)],
            crossing.to.into()
        )),
        problem.drawn(&after.into())
    );
    is_same(line, &written).then_some((crossing, after, true))
}

fn prolog_step(problem: &Problem, before: State, line: &str) -> Option<Step> {
    let (from, rest) = line.strip_prefix('[')?.split_once("] ~~ [")?;
    let (after, sentence) = rest.split_once("]: ")?;
    let after = problem.missionaries()?.rules().parse_state(after).ok()?;
    let crossing = between(problem, before, after)?;
    let (verb, ending) = match crossing.to {
        Side::Right => (" cross", " the river"),
        Side::Left => (" return", " from the other side"),
    };
    let (people, _) = sentence.strip_suffix(ending)?.rsplit_once(verb)?;
    let people = problem.description.read_load(people).ok()?.people;
    Some((
        crossing,
        after,
        from == problem.written(&before.into())
            && problem.missionaries()?.load(&crossing).eq(people),
    ))
}

/// The crossing that joins two states, in a boat of any size.
fn between(problem: &Problem, before: State, after: State) -> Option<Crossing> {
    let to = if after.boats < before.boats { Side::Right } else { Side::Left };
    let missionaries = before.missionaries.abs_diff(after.missionaries);
    let crossing = Crossing::new(missionaries, before.cannibals.abs_diff(after.cannibals), to);
    (problem.missionaries()?.rules().with_seats(u32::MAX).land(before, crossing) == Ok(after))
        .then_some(crossing)
}

fn is_same(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
