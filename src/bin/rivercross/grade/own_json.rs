//! The JSON that `solve` writes, whose other objects would pass for states.

use rivercross::{Crossing, Side, State};
use serde::Deserialize;

use super::finding::{Doubt, Finding, Moves};
use super::task::Task;
use crate::words::printable;

#[derive(Deserialize)]
struct Answer {
    from: Option<Bank>,
    solvable: Option<bool>,
    solutions: Vec<Vec<Step>>,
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
pub fn read(text: &str, task: Task<'_>) -> Option<Finding> {
    if !text.trim_start().starts_with('{') || !text.contains("\"solvable\"") {
        return None;
    }
    let list = text.find("\"solutions\"")?;
    let answer: Answer = match serde_json::from_str(text) {
        Ok(answer) => answer,
        Err(error) => {
            let cause = printable(&error.to_string());
            let message = format!("expected the JSON that solve writes: {cause:.200}");
            return Some(Finding::unreadable(Doubt::at(error.line() as u32, message)));
        }
    };
    let first = 1 + text[..list].matches('\n').count() as u32;
    // Each step has one "to", which gives its line.
    let mut lines = (text[list..].lines().zip(first..))
        .flat_map(|(line, number)| line.matches("\"to\"").map(move |_| number));
    let mut route = |steps: &Vec<Step>| {
        let mut moves = Moves { lines: vec![first], ..Moves::default() };
        if let Some(from) = answer.from.map(Bank::state).filter(|&from| from != task.from) {
            moves.note(0, "wrong_start", format!("it starts from {from}, not {}", task.from));
        }
        let mut at = Some(task.from);
        for (step, number) in steps.iter().zip(1..) {
            let to = if matches!(step.to, To::Left) { Side::Left } else { Side::Right };
            let crossing = Crossing::new(step.missionaries, step.cannibals, to);
            moves.crossings.push(crossing);
            moves.lines.push(lines.next().unwrap_or(first));
            at = at.and_then(|at| task.rules().land(at, crossing).ok());
            if at.zip(step.state).is_some_and(|(at, written)| at != written.state()) {
                moves.note(number, "steps_disagree", "this load does not give the state beside it");
            }
        }
        moves
    };
    let mut routes: Vec<Moves> = answer.solutions.iter().map(&mut route).collect();
    if task.options.last {
        routes.drain(..routes.len().saturating_sub(1));
    }
    Some(match (answer.solvable == Some(false), routes.is_empty()) {
        (true, true) => Finding::Claim(first),
        (false, false) => Finding::Routes { routes, read_as: "the JSON of solve".to_owned() },
        _ => Finding::unreadable(Doubt::at(first, "\"solvable\" and \"solutions\" disagree")),
    })
}
