//! The name under which a puzzle's progress is saved and its positions are shared.
//!
//! Players keep these, so what goes into one can never change. It is the cast's names, the
//! start, the goals and the legal crossings: no wording, and nothing that depends on an order.

use std::fmt::Write;

use rivercross::puzzle::{Place, Puzzle};

use super::states::Row;
use crate::problem::{Problem, State};

pub fn of(problem: &Problem, rows: &[Row]) -> String {
    let Problem { description, from, .. } = problem;
    let hash_of = |state: &State| {
        let mut text = String::new();
        for place in Place::ALL {
            for kind in 0..problem.kinds() {
                let _ = write!(text, "{},", problem.people(state, place, kind));
            }
            let _ = write!(text, "{};", problem.boats(state, place));
        }
        fnv(&text)
    };
    let states: Vec<u64> = rows.iter().map(|row| hash_of(&row.state)).collect();

    let names: Vec<&str> = description.roles.iter().map(|role| role.given[0].as_str()).collect();
    let mut sum = fnv(&format!("{} {}", names.join("\n"), hash_of(from)));
    for (row, before) in rows.iter().zip(&states) {
        let goal = problem.is_goal(&row.state).then(|| format!("{before} goal"));
        let steps = row.moves.iter().filter_map(|step| {
            let (time, after) = (problem.time(&step.crossing), states[step.outcome.ok()?]);
            Some(format!("{time} {before} {after}"))
        });
        sum = steps.chain(goal).map(|fact| fnv(&fact)).fold(sum, u64::wrapping_add);
    }
    format!("{:012x}", sum >> 16)
}

/// FNV-1a. The standard library's hashes may change from one release to the next.
fn fnv(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
