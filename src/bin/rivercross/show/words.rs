//! The English that several commands share.

use std::fmt::Write;

pub use crate::words::{printable, quoted, steers_terminal};
use rivercross::{Crossing, Foul, Rules, Side, State};

/// `1 crossing`, `2 crossings`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count: u64 = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {}", inflect(count, noun))
}

pub fn inflect(count: u64, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == 1 => noun.to_owned(),
        Some(stem) => format!("{stem}ies"),
        None => format!("{noun}s"),
    }
}

/// `1 missionary and 2 cannibals`, leaving out a kind that is absent.
pub fn people(missionaries: u32, cannibals: u32) -> String {
    match (missionaries, cannibals) {
        (0, 0) => "nobody".to_owned(),
        (m, 0) => counted(m, "missionary"),
        (0, c) => counted(c, "cannibal"),
        (m, c) => format!("{} and {}", counted(m, "missionary"), counted(c, "cannibal")),
    }
}

/// A load at its shortest: `MC`, `CCC`, `3M 2C`.
pub fn load(missionaries: u32, cannibals: u32) -> String {
    match (missionaries, cannibals) {
        (m, c) if m.saturating_add(c) <= 3 => "M".repeat(m as usize) + &"C".repeat(c as usize),
        (m, 0) => format!("{m}M"),
        (0, c) => format!("{c}C"),
        (m, c) => format!("{m}M {c}C"),
    }
}

/// `1 cannibal to the left bank`.
pub fn crossing(crossing: Crossing) -> String {
    format!("{} to the {} bank", people(crossing.missionaries, crossing.cannibals), crossing.to)
}

/// `3 missionaries, 3 cannibals, 1 boat with 2 seats`, and any other rules.
pub fn rules(rules: Rules) -> String {
    let mut text = format!(
        "{}, {}, {} with {}",
        counted(rules.missionaries(), "missionary"),
        counted(rules.cannibals(), "cannibal"),
        counted(rules.boats(), "boat"),
        counted(rules.seats(), "seat"),
    );
    if rules.margin() > 0 {
        let _ = write!(text, ", margin {}", rules.margin());
    }
    if rules.safe_boat() {
        text += ", safe boat";
    }
    text
}

/// Why a group is not safe: `1 missionary is outnumbered by 3 cannibals`.
fn threat(rules: Rules, missionaries: u32, cannibals: u32) -> String {
    let (few, many) = (counted(missionaries, "missionary"), counted(cannibals, "cannibal"));
    let (is, leads) = if missionaries == 1 { ("is", "leads") } else { ("are", "lead") };
    if missionaries < cannibals {
        format!("{few} {is} outnumbered by {many}")
    } else {
        format!("{few} {leads} {many} by less than the margin of {}", rules.margin())
    }
}

/// What is wrong with a state that is not safe, and on which bank.
pub fn danger(rules: Rules, state: State) -> String {
    let side = if rules.is_safe_on(state, Side::Left) { Side::Right } else { Side::Left };
    let bank = rules.bank(state, side);
    format!("{} on the {side} bank", threat(rules, bank.missionaries, bank.cannibals))
}

/// The rule that a crossing from `before` breaks, with the numbers involved.
pub fn foul(rules: Rules, before: State, crossing: Crossing, foul: Foul) -> String {
    let Crossing { missionaries, cannibals, to, .. } = crossing;
    let from = to.opposite();
    match (foul, rules.land(before, crossing)) {
        (Foul::NoBoat, _) => format!("there is no boat on the {from} bank"),
        (Foul::Overloaded, _) => format!(
            "{} people do not fit in {}",
            u64::from(missionaries) + u64::from(cannibals),
            counted(rules.seats(), "seat"),
        ),
        (Foul::NotEnoughPeople, _) => {
            let bank = rules.bank(before, from);
            let only = if bank.missionaries == 0 && bank.cannibals == 0 { "" } else { "only " };
            format!("the {from} bank has {only}{}", people(bank.missionaries, bank.cannibals))
        }
        (Foul::OutnumberedInBoat, _) => {
            format!("{} in the boat", threat(rules, missionaries, cannibals))
        }
        (_, Ok(after)) => danger(rules, after),
        (_, Err(_)) => foul.to_string(),
    }
}
