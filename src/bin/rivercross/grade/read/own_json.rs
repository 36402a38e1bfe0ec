//! The JSON that `solve` writes, whose other objects would pass for states.

use rivercross::Side;
use serde::Deserialize;

use crate::grade::record::{Direction, Doubt, Mark, Names, Record, Role, Script, Value, gap};

#[derive(Deserialize)]
struct Answer {
    from: Option<State>,
    solvable: Option<bool>,
    solutions: Vec<Vec<Step>>,
}

#[derive(Clone, Copy, Deserialize)]
struct State {
    missionaries: i32,
    cannibals: i32,
    boats: i32,
}

#[derive(Deserialize)]
struct Step {
    missionaries: i32,
    cannibals: i32,
    to: Bank,
    state: Option<State>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Bank {
    Left,
    Right,
}

/// `None` if the text is not meant as that JSON.
pub fn read(text: &str) -> Option<Result<Script, Doubt>> {
    let is_ours = text.trim_start().starts_with('{')
        && text.contains("\"solutions\"")
        && text.contains("\"solvable\"");
    is_ours.then(|| {
        let answer: Answer = serde_json::from_str(text).map_err(|error| {
            let message = crate::show::words::printable(&error.to_string());
            Doubt::at(
                error.line() as u32,
                format!("expected the JSON that solve writes: {message:.200}"),
            )
        })?;
        // Each step has one "to", which gives its line.
        let list = text.find("\"solutions\"").unwrap_or(0);
        let first = 1 + text[..list].matches('\n').count() as u32;
        let mut lines = text[list..]
            .lines()
            .zip(first..)
            .flat_map(|(line, number)| line.matches("\"to\"").map(move |_| number));
        let mut script = Script {
            denial: (answer.solvable == Some(false)).then_some(first),
            ..Script::default()
        };
        for steps in &answer.solutions {
            let begins = script.records.len();
            script.records.extend(answer.from.map(|from| state(from, first)));
            for step in steps {
                let line = lines.next().unwrap_or(first);
                script.records.push(crossing(step, line));
                script.records.extend(step.state.map(|after| state(after, line)));
            }
            if let Some(record) = script.records.get_mut(begins) {
                record.gap = gap::SOLUTION;
            }
        }
        Ok(script)
    })
}

fn state(state: State, line: u32) -> Record {
    Record {
        line,
        role: Some(Role::State),
        banks: [Some([state.missionaries, state.cannibals]), None],
        boats: [Some(Value::Number(state.boats)), None],
        is_bank_named: true,
        ..Record::default()
    }
}

fn crossing(step: &Step, line: u32) -> Record {
    let side = if matches!(step.to, Bank::Left) { Side::Left } else { Side::Right };
    Record {
        line,
        role: Some(Role::Crossing),
        banks: [Some([step.missionaries, step.cannibals]), None],
        direction: Some(Direction::Toward(Value::Mark(Mark(Names::LeftRight, side)))),
        ..Record::default()
    }
}
