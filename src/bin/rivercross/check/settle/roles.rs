//! Which records are states, which are crossings, and which only announce the puzzle.

use std::collections::HashMap;

use rivercross::Side;

use super::columns::count_adding_up;
use super::{Ends, alike, sum};
use crate::check::record::{Counts, Cue, Direction, Doubt, Form, Mark, Record, Role, Value};

/// Records of one shape play one role.
type Shape = (Form, bool, bool);

fn shape(record: &Record) -> Shape {
    (record.form, record.boats[0].is_some(), record.is_bank_named)
}

pub fn settle(records: &mut Vec<Record>, ends: &Ends) -> Result<(), Doubt> {
    join_banks(records, ends)?;
    if count_adding_up(records.iter().map(|record| record.banks), ends).is_none() {
        let line =
            records.iter().find(|record| record.banks[1].is_some()).map_or(1, |record| record.line);
        return Err(Doubt::at(
            line,
            "read as a left and a right bank, most of these lines do not add up; expected everyone on one bank or the other",
        ));
    }
    drop_heading(records, ends);

    ignore_move_functor(records, ends);

    let mut shapes: HashMap<Shape, Vec<&Record>> = HashMap::new();
    for record in records.iter().filter(|record| record.role != Some(Role::Crossing)) {
        shapes.entry(shape(record)).or_default().push(record);
    }
    let has_crossings = records
        .iter()
        .any(|record| record.role == Some(Role::Crossing) && record.boats[0].is_none());
    let roles: HashMap<Shape, Role> =
        shapes.iter().map(|(&shape, list)| (shape, role_of(list, has_crossings, ends))).collect();
    for record in records.iter_mut() {
        record.role = record.role.or_else(|| roles.get(&shape(record)).copied());
    }
    if let Some(record) = records.iter().find(|record| record.is_state() && record.lacks_field) {
        return Err(Doubt::at(
            record.line,
            "expected a number for both missionaries and cannibals",
        ));
    }
    sign_as_direction(records)?;
    drop_announcements(records, ends);
    Ok(())
}

/// Two unlabelled records at a time that between them hold everyone are one state's banks.
fn join_banks(records: &mut Vec<Record>, ends: &Ends) -> Result<(), Doubt> {
    let is_half = |record: &Record| {
        record.role != Some(Role::Crossing) && record.banks[1].is_none() && !record.is_bank_named
    };
    let is_pair = |pair: &[Record]| matches!(pair, [a, b] if a.line == b.line && a.form == b.form && is_half(a) && is_half(b));
    let lines = || records.chunk_by(|a, b| a.line == b.line);
    let is_whole = |line: &&[Record]| {
        is_pair(line) && alike(sum(line[0].counts(), line[1].counts()), ends.everyone)
    };
    if 2 * lines().filter(is_whole).count() > lines().count().max(4)
        && let Some(odd) = lines().find(|line| !is_pair(line))
    {
        return Err(Doubt::at(odd[0].line, "expected both banks, as on the other lines"));
    }
    if records.len() < 4 || !records.chunks(2).all(is_pair) {
        return Ok(());
    }
    let totals: Vec<Counts> =
        records.chunks(2).map(|pair| sum(pair[0].counts(), pair[1].counts())).collect();
    let like_first = totals.iter().filter(|&&total| total == totals[0]).count();
    let opens_well = alike(totals[0], ends.everyone)
        && records[..2].iter().any(|record| alike(record.counts(), ends.start));
    let always_add_up = like_first == totals.len()
        && lines().count() == totals.len()
        && records[0].boats != records[1].boats;
    if !(always_add_up || (opens_well && 2 * like_first > totals.len())) {
        return Ok(());
    }
    *records = records
        .chunks_exact(2)
        .map(|pair| Record {
            role: Some(Role::State),
            banks: [pair[0].banks[0], pair[1].banks[0]],
            boats: match (pair[0].boats[0], pair[1].boats[0]) {
                (None, boat) => [boat, None],
                (near, far) => [near, far],
            },
            ..pair[0].clone()
        })
        .collect();
    Ok(())
}

/// `move([3,3,left], [2,2,right])` moves between states, so its first triple is no crossing.
fn ignore_move_functor(records: &mut [Record], ends: &Ends) {
    let mut triples: Vec<&mut Record> =
        records.iter_mut().filter(|record| record.form == Form::Tuple(3)).collect();
    if let [first, _, ..] = &triples[..]
        && first.role == Some(Role::Crossing)
        && alike(first.counts(), ends.start)
        && !ends.fits_boat(ends.start)
    {
        triples.iter_mut().for_each(|triple| triple.role = None);
    }
}

/// Drops "3 missionaries, 3 cannibals" from above a list that is written another way.
fn drop_heading(records: &mut Vec<Record>, ends: &Ends) {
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

/// States run from one end of the puzzle to the other, and seldom fit in the boat.
fn role_of(list: &[&Record], has_crossings: bool, ends: &Ends) -> Role {
    let (first, last) = (list[0], list[list.len() - 1]);
    let (form, has_boat, _) = shape(first);
    let fitting = list.iter().filter(|record| ends.fits_boat(record.counts())).count();
    let is_crowded = 2 * fitting <= list.len();
    let (starts, starts_empty) = (alike(first.counts(), ends.start), first.counts() == [0, 0]);
    let is_pointed =
        list.iter().any(|record| record.direction == Some(Direction::Arrow(Side::Left)));
    let is_states = if list.iter().any(|record| record.is_state()) {
        true
    } else if is_pointed || (matches!(form, Form::Letters | Form::Nouns) && !(has_boat && starts)) {
        false
    } else if has_boat && has_crossings {
        true
    } else if has_boat && list.len() == 1 && !is_crowded && first.cue.is_none() {
        // `MC right` alone is a crossing.
        !matches!(first.boats[0], Some(Value::Mark(Mark(_, Side::Right))))
    } else if has_boat {
        let visits = |end: Counts| list.iter().any(|record| alike(record.counts(), end));
        starts
            || starts_empty
            || is_crowded
            || alike(last.counts(), ends.goal)
            || (visits(ends.start) && visits(ends.goal))
    } else {
        let ends_well = alike(last.counts(), if starts { ends.goal } else { ends.start });
        list.len() > 1 && (starts || starts_empty) && (ends_well || (is_crowded && starts))
    };
    if is_states { Role::State } else { Role::Crossing }
}

/// A crossing's third value, or the sign of its counts, is its direction.
fn sign_as_direction(records: &mut [Record]) -> Result<(), Doubt> {
    let is_negative = |record: &Record| record.counts().iter().any(|&count| count < 0);
    let is_signed = records.iter().any(|record| !record.is_state() && is_negative(record));
    for record in records.iter_mut().filter(|record| !record.is_state()) {
        let (counts, mut toward) = (record.counts(), record.boats[0].take());
        if is_negative(record) && counts.iter().any(|&count| count > 0) {
            return Err(Doubt::at(
                record.line,
                "a load has counts of both signs; expected people going one way",
            ));
        } else if is_signed && counts != [0, 0] {
            toward = Some(Value::Number(if is_negative(record) { -1 } else { 1 }));
            record.banks[0] = Some(counts.map(i32::saturating_abs));
        }
        if matches!(
            record.direction,
            None | Some(Direction::Across | Direction::Arrow(Side::Right))
        ) {
            record.direction = toward.map(Direction::Toward).or(record.direction);
        }
    }
    Ok(())
}

/// Drops "Goal: (0,0,0)" above or below a list, and a start or an end that is said twice.
fn drop_announcements(records: &mut Vec<Record>, ends: &Ends) {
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
        && ends.is_leap(before, last)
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
