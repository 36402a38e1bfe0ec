//! Drops the records that only announce the puzzle, and are no part of a solution.

use super::roles::shape;
use super::{Ends, alike};
use crate::grade::record::{Cue, Record, Role};

/// Drops "3 missionaries, 3 cannibals" from above a list that is written another way.
pub fn drop_heading(records: &mut Vec<Record>, ends: &Ends) {
    if let [first, next, ..] = &records[..]
        && first.role.is_none()
        && first.direction.is_none()
        && first.line != next.line
        && alike(first.counts(), ends.everyone)
        && (shape(first) != shape(next) || next.role == Some(Role::Crossing))
        && (first.boats[0].is_none()
            || (first.form != next.form
                && next.boats[0].is_some()
                && alike(next.counts(), ends.everyone)))
    {
        records.remove(0);
    }
}

/// Drops "Goal: (0,0,0)" above or below a list, and a start or an end that is said twice.
pub fn drop_ends(records: &mut Vec<Record>, ends: &Ends) {
    let is_start = |record: &Record| record.is_state() && alike(record.counts(), ends.start);
    if let [first, second, third, ..] = &records[..]
        && is_start(first)
        && (is_start(third) || (!third.is_state() && first.line == second.line))
        && second.is_state()
        && alike(second.counts(), ends.goal)
        && ends.is_leap(first, second)
    {
        records.drain(usize::from(!third.is_state())..2);
    }
    if let [.., before, last] = &records[..]
        && before.is_state()
        && last.cue == Some(Cue::Goal)
        && alike(last.counts(), ends.goal)
        && (ends.is_leap(before, last) || before.shares_boat_with(last))
    {
        records.pop();
    }
    let opening = records
        .iter()
        .take(2)
        .position(|record| record.cue == Some(Cue::Goal) && record.is_state());
    if let Some(at) = opening
        && records.get(at + 1).is_some_and(|next| {
            is_start(next) || !next.is_state() || (at == 1 && records[0].cue.is_some())
        })
    {
        records.remove(at);
    }
    records.dedup_by(|later, earlier| {
        let is_cued = earlier.cue == Some(Cue::Start) || later.cue == Some(Cue::Goal);
        let is_restated = later.form != earlier.form && later.counts() == earlier.counts();
        let is_repeat = is_cued
            && later.is_state()
            && earlier.is_state()
            && (later.says_the_same(earlier) || is_restated);
        if is_repeat && earlier.cue == Some(Cue::Start) {
            *earlier = Record { gap: earlier.gap, ..later.clone() };
        }
        is_repeat
    });
}
