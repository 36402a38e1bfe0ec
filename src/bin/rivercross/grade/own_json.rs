//! The JSON that `solve` writes, whose other objects would pass for states.

use rivercross::{Crossing, Side, State};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::finding::{Doubt, Finding, Moves};
use super::task::Task;
use crate::words::printable;

#[derive(Deserialize)]
struct Written<S, C> {
    from: Option<S>,
    solvable: Option<bool>,
    solutions: Vec<Vec<C>>,
}

/// For any puzzle, whose states are `S` and whose steps are `C`.
pub struct Answer<S, C> {
    /// Where the solutions begin.
    pub line: u32,
    pub from: Option<S>,
    /// Each step has its line. With no routes, it says that there is no solution.
    pub routes: Vec<Vec<(u32, C)>>,
}

#[derive(Clone, Copy, Deserialize)]
struct Bank {
    missionaries: u32,
    cannibals: u32,
    boats: u32,
}

impl Bank {
    fn state(self) -> State {
        State::new(self.missionaries, self.cannibals, self.boats)
    }
}

#[derive(Deserialize)]
struct Step {
    missionaries: u32,
    cannibals: u32,
    to: To,
    state: Option<Bank>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum To {
    Left,
    Right,
}

/// `None` if the text is not meant as that JSON.
pub fn parse<S: DeserializeOwned, C: DeserializeOwned>(
    text: &str,
) -> Option<Result<Answer<S, C>, Doubt>> {
    if !text.trim_start().starts_with('{') || !text.contains("\"solvable\"") {
        return None;
    }
    let Some(list) = text.find("\"solutions\"") else {
        let line = 1 + text[..text.find("\"plan\"")?].matches('\n').count() as u32;
        let message = "this is a plan, with its repeats folded; expected --format json";
        return Some(Err(Doubt::at(line, message)));
    };
    let Written { from, solvable, solutions }: Written<S, C> = match serde_json::from_str(text) {
        Ok(written) => written,
        Err(error) => {
            let cause = printable(&error.to_string());
            let message = format!("expected the JSON that solve writes: {cause:.200}");
            return Some(Err(Doubt::at(error.line() as u32, message)));
        }
    };
    let line = 1 + text[..list].matches('\n').count() as u32;
    if (solvable == Some(false)) != solutions.is_empty() {
        return Some(Err(Doubt::at(line, "\"solvable\" and \"solutions\" disagree")));
    }
    // Each step has one "to", which gives its line.
    let mut lines = (text[list..].lines().zip(line..))
        .flat_map(|(line, number)| line.matches("\"to\"").map(move |_| number));
    let placed = |steps: Vec<C>| {
        steps.into_iter().map(|step| (lines.next().unwrap_or(line), step)).collect()
    };
    Some(Ok(Answer { line, from, routes: solutions.into_iter().map(placed).collect() }))
}

pub fn read(text: &str, task: Task<'_>) -> Option<Finding> {
    let answer: Answer<Bank, Step> = match parse(text)? {
        Ok(answer) if answer.routes.is_empty() => return Some(Finding::Claim(answer.line)),
        Ok(answer) => answer,
        Err(doubt) => return Some(Finding::unreadable(doubt)),
    };
    let route = |steps: &Vec<(u32, Step)>| {
        let mut moves = Moves::from_line(answer.line, 0);
        if let Some(from) = answer.from.map(Bank::state).filter(|&from| from != task.from) {
            moves.note(0, "wrong_start", format!("it starts from {from}, not {}", task.from));
        }
        let mut at = Some(task.from);
        for ((line, step), number) in steps.iter().zip(1..) {
            let to = if matches!(step.to, To::Left) { Side::Left } else { Side::Right };
            let crossing = Crossing::new(step.missionaries, step.cannibals, to);
            moves.crossings.push(crossing);
            moves.lines.push(*line);
            at = at.and_then(|at| task.rules().land(at, crossing).ok());
            if at.zip(step.state).is_some_and(|(at, written)| at != written.state()) {
                moves.note(number, "steps_disagree", "this load does not give the state beside it");
            }
        }
        moves
    };
    let drafts = if task.options.last { answer.routes.len() - 1 } else { 0 };
    let routes: Vec<Moves> = answer.routes[drafts..].iter().map(route).collect();
    Some(Finding::Routes { routes, read_as: "the JSON of solve".to_owned() })
}
