//! Which records are states, and which are crossings.

use std::collections::HashMap;

use rivercross::Side;

use super::{Ends, alike};
use crate::grade::record::{Counts, Direction, Doubt, Form, Mark, Record, Role, Value};

/// Records of one shape play one role.
type Shape = (Form, bool, bool);

pub fn shape(record: &Record) -> Shape {
    (record.form, record.boats[0].is_some(), record.is_bank_named)
}

pub fn settle(records: &mut [Record], ends: &Ends) -> Result<(), Doubt> {
    ignore_move_functor(records, ends);
    split_loads_from_banks(records, ends);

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
    sign_as_direction(records)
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

/// In `2C -> (3M 1C)` the two look alike, but down the page only one keeps fitting in the boat.
fn split_loads_from_banks(records: &mut [Record], ends: &Ends) {
    let is_pair = |line: &[Record]| match line {
        [load, bank] => {
            load.form == bank.form
                && bank.role.is_none()
                && !load.is_state()
                && load.boats[0].is_none()
        }
        _ => false,
    };
    let lines = || records.chunk_by(|a, b| a.line == b.line);
    let is_crowded = |column: usize| {
        3 * lines().filter(|line| !ends.fits_boat(line[column].counts())).count() > lines().count()
    };
    if records.len() < 4 || !lines().all(is_pair) || is_crowded(0) || !is_crowded(1) {
        return;
    }
    // In `(3M 1C left)`, on every line, the word is not the boat's.
    let boat = records[1].boats;
    let is_boat_idle = lines().all(|line| line[1].boats == boat);
    for line in records.chunks_exact_mut(2) {
        (line[0].role, line[1].role) = (Some(Role::Crossing), Some(Role::State));
        line[0].direction = line[0].direction.or(line[1].direction.take());
        if is_boat_idle {
            line[1].boats = [None; 2];
        }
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
