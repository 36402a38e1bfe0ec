//! The name under which a puzzle's progress is saved and its positions are shared.
//!
//! Players keep these, so what goes into one can never change. It is the cast's names, the
//! start, the goals and the legal crossings: no wording, and nothing that depends on an order.

use std::fmt::Write;

use rivercross::puzzle::Place;

use crate::export::table::Table;
use crate::puzzle::{Family, Posed};

pub fn of<P: Family>(posed: &Posed<P>, Table { rows }: &Table<P>) -> String {
    let Posed { about, table, from, .. } = posed;
    let hash_of = |state: &P::State| {
        let mut text = String::new();
        for place in Place::ALL {
            for kind in 0..table.kinds() {
                let _ = write!(text, "{},", table.people(state, place, kind));
            }
            let _ = write!(text, "{};", table.boats(state, place));
        }
        fnv(&text)
    };
    let states: Vec<u64> = rows.iter().map(|row| hash_of(&row.state)).collect();

    let names: Vec<&str> = about.roles.iter().map(|role| role.given[0].as_str()).collect();
    let mut sum = fnv(&format!("{} {}", names.join("\n"), hash_of(from)));
    for (row, before) in rows.iter().zip(&states) {
        let goal = table.is_goal(&row.state).then(|| format!("{before} goal"));
        let steps = row.moves.iter().filter_map(|step| {
            Some(format!("{} {before} {}", table.time(&step.crossing), states[step.outcome.ok()?]))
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
