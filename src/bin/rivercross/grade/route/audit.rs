//! Accounts for every other column of a route. One that nearly fits is a finding against the
//! answer; one that fits nothing is a finding against the reading.

use std::cell::LazyCell;
use std::cmp::Ordering;

use rivercross::Side;

use super::columns::{Cell, Column, Slot, columns, is_sparse};
use super::models::{BOATS, Fitting, PAIR, Path, Role};
use super::run::Run;
use super::track::View;
use crate::grade::finding::{Doubt, Moves};
use crate::grade::scan::sheet::{Shape, is_side_or_count};
use crate::grade::task::People;

const UNEXPLAINED: &str =
    "this line has a column that is neither a bank, a load, the boat nor a counter";
const ODD: &str = "something here does not fit the other steps";
const NO_BOAT: Fit = Fit::Slip("no_boat", "no boat crosses between this state and the one before");
const DISAGREE: Fit = Fit::Slip("steps_disagree", "this step and what is beside it disagree");
const NOT_ALL: Fit = Fit::Slip("banks_do_not_add_up", "the two banks do not hold everyone");

/// A shorter column nearly fits something or other by chance.
const LONG: usize = 7;

#[derive(Default)]
pub struct Audit {
    /// A reason not to trust the reading at all.
    pub unexplained: Option<Doubt>,
    /// Something amiss that is not sure enough to fail an answer.
    pub oddity: Option<Doubt>,
    /// How many counts that name their kinds disagree with the route.
    pub named_misses: usize,
    pub shows_banks: bool,
}

/// What a column means for the route.
#[derive(PartialEq)]
enum Fit {
    Fine,
    Slip(&'static str, &'static str),
    Odd,
    Unexplained,
}

/// Notes in `moves` any slip that the columns show. `banks` are the states as written, if any.
pub fn audit(run: &Run<'_>, banks: &[People], moves: &mut Moves) -> Audit {
    let (track, steps, mut audit) = (run.track, moves.crossings.len(), Audit::default());
    let columns = columns(run, steps);
    let path = LazyCell::new(|| Path::of(track.task, moves, banks));
    let fittings: Vec<Fitting> =
        columns.iter().map(|(slot, it)| path.explain(slot, it, is_sparse(run, it))).collect();
    let shows_loads =
        fittings.iter().any(|it| it.is_near && it.is_dense && it.model.role == Role::Load);
    let boats = columns.keys().filter(|slot| slot.shape == Shape::Boat).count();
    for ((slot, column), fitting) in columns.iter().zip(fittings) {
        let is_the_boat = match slot.shape {
            _ if track.is_loads() || matches!(slot.cell, Cell::Cue(_)) => false,
            Shape::Boat => boats == 1 && is_side_or_count(column[0].1),
            // A bare triple has a boat, whatever that does.
            Shape::Tuple(3) => (track.shape, track.stride, boats) == (slot.shape, 1, 0),
            _ => false,
        };
        if is_counter(slot, column) {
            continue;
        }
        let (fit, step) = of_turns(run, slot, column, &fitting, is_the_boat)
            .unwrap_or_else(|| (of_counts(run, slot, column, &fitting), fitting.step));
        let step = step.clamp(0, steps as i32) as usize;
        // A boat that stays is the cause of whatever else is wrong with its step.
        moves.slip.take_if(|slip| fit == NO_BOAT && !shows_loads && slip.step == step);
        match if fit == NO_BOAT && shows_loads { DISAGREE } else { fit } {
            Fit::Fine => {}
            Fit::Slip(reason, message) => moves.note(step, reason, message),
            Fit::Odd => audit.oddity = Some(Doubt::at(moves.lines[step], ODD)),
            Fit::Unexplained => audit.unexplained = Some(Doubt::at(moves.lines[step], UNEXPLAINED)),
        }
        audit.named_misses +=
            if slot.cell == Cell::People && fitting.is_dense { fitting.misses } else { 0 };
        audit.shows_banks |= fitting.is_a_bank() && slot.shape.width() > 1;
    }
    audit
}

/// What a column shows, and at which step, if it has two values that take turns as one boat does.
fn of_turns(
    run: &Run<'_>,
    slot: &Slot,
    column: &Column,
    fitting: &Fitting,
    is_the_boat: bool,
) -> Option<(Fit, i32)> {
    let stays =
        |&at: &usize| column[at].1 == column[at - 1].1 && column[at].0 - column[at - 1].0 < 2;
    let other = column.iter().map(|cell| cell.1).find(|&value| value != column[0].1);
    let has_two = column.iter().all(|cell| cell.1 == column[0].1 || Some(cell.1) == other);
    let stops = (1..column.len()).filter(stays).count();
    let takes_turns = stops <= 2 && 2 * stops < column.len() && fitting.misses > 0;
    if run.track.task.rules().boats() > 1
        || slot.cell == Cell::People
        || !(is_the_boat || has_two && takes_turns)
    {
        return None;
    }
    let is_odd =
        |&at: &usize| stays(&at) || ![Some(column[0].1), other].contains(&Some(column[at].1));
    let (last, at) = (column.len() - 1, (1..column.len()).find(is_odd).unwrap_or(0));
    // Written before a state, it ends a step before the route does.
    let step = column[at].0 + i32::from(column[last].0 < run.steps() as i32);
    let is_long = column.len() >= LONG;
    let is_a_cue = matches!(slot.cell, Cell::Cue(_));
    let fit = match stops {
        _ if !has_two => Fit::Unexplained,
        0 => Fit::Fine,
        _ if is_the_boat && !is_long => NO_BOAT,
        1 if at == 1 && is_a_cue && run.misfits == 0 => Fit::Fine,
        1 if (at == 1 || at == last) && run.misfits == 0 => Fit::Odd,
        1 | 2
            if is_a_cue || slot.shape == Shape::Boat || is_long && slot.shape != Shape::Single =>
        {
            NO_BOAT
        }
        _ => Fit::Odd,
    };
    Some((fit, step))
}

fn of_counts(run: &Run<'_>, slot: &Slot, column: &Column, fitting: &Fitting) -> Fit {
    let (track, Fitting { model, misses, is_near, is_quirk, .. }) = (run.track, *fitting);
    let is_long = column.len() >= LONG;
    // Numbers that are no part of the route's own notation may be anything, unless they are the
    // states beside a list of loads.
    let is_heard = match slot.shape {
        _ if matches!(slot.cell, Cell::Cue(_)) => false,
        shape if shape.is_labelled() => true,
        _ if !is_near && is_statistic(run, column) => false,
        shape if shape == track.shape => true,
        Shape::Single => track.is_loads() && fitting.is_a_bank(),
        Shape::Boat => is_near && model.weights == BOATS,
        _ => track.is_loads() || is_near,
    };
    let tells_of_more = fitting.step > run.steps() as i32 && !run.arrives;
    let own_side = if track.view == View::Far { Side::Right } else { Side::Left };
    match model.role {
        _ if !is_heard => Fit::Fine,
        _ if !fitting.is_dense => {
            if misses == 0 {
                Fit::Fine
            } else {
                Fit::Odd
            }
        }
        Role::Bank(_) | Role::Load if misses == 0 && tells_of_more => Fit::Odd,
        // They may be the loads of every other crossing.
        _ if track.is_loads()
            && !run.is_whole
            && slot.cell == Cell::People
            && !fitting.is_a_bank() =>
        {
            Fit::Odd
        }
        _ if misses == 0 => Fit::Fine,
        Role::Constant(_) if is_quirk && is_long => Fit::Fine,
        _ if !is_near => Fit::Unexplained,
        _ if slot.shape == Shape::Single || is_quirk && (is_long || fitting.at == 0) => Fit::Odd,
        Role::Bank(_) if model.weights == BOATS => DISAGREE,
        // The same bank at the same step may be another route's.
        Role::Bank(side) if model.shift == 0 && !track.is_loads() => {
            if side == own_side {
                Fit::Odd
            } else {
                NOT_ALL
            }
        }
        Role::Bank(_) | Role::Load if is_long || model.weights == PAIR && column.len() > 2 => {
            DISAGREE
        }
        _ => Fit::Odd,
    }
}

/// Whether a column only ever rises, or only ever falls.
fn is_counter(slot: &Slot, column: &Column) -> bool {
    let keeps = |order: Ordering| column.is_sorted_by(|a, b| a.1.cmp(&b.1) == order);
    slot.cell != Cell::People
        && column.len() > 2
        && (keeps(Ordering::Less) || keeps(Ordering::Greater))
}

/// Whether a column that fits nothing may count nodes or time.
fn is_statistic(run: &Run<'_>, column: &Column) -> bool {
    let task = run.track.task;
    let most = task.everyone().into_iter().fold(task.rules().boats().into(), i64::max);
    let large = column.iter().filter(|cell| cell.1.abs() > most).count();
    // Beside loads that fail, large numbers may be their true order.
    let is_large = 3 * large > column.len() && (run.arrives || !run.track.is_loads());
    is_large || column.is_sorted_by_key(|cell| cell.1) || column.is_sorted_by_key(|cell| -cell.1)
}

#[cfg(test)]
mod tests {
    use crate::grade::route::reading::Reading;
    use crate::grade::route::search::with_runs;

    fn heard(extra: [&str; 5]) -> (Option<(usize, &'static str)>, bool) {
        let states = ["3 3", "3 1", "3 2", "3 0", "3 1"].iter().zip(extra);
        let text: String = states.map(|(state, extra)| format!("{state} {extra}\n")).collect();
        let Reading { moves, audit, .. } = with_runs(&text, |runs| Reading::of(runs[0]));
        (
            moves.slip.map(|slip| (slip.step, slip.reason)),
            audit.unexplained.or(audit.oddity).is_some(),
        )
    }

    #[test]
    fn a_near_fit_is_a_slip_and_no_fit_is_a_doubt() {
        assert_eq!(heard(["0 0 7", "0 2 9", "0 1 20", "0 3 21", "0 2 30"]), (None, false));
        assert_eq!(heard(["0 0", "0 2", "0 2", "0 3", "0 2"]).0, Some((2, "banks_do_not_add_up")));
        assert_eq!(heard(["1", "0", "1", "1", "1"]).0, Some((3, "no_boat")));
        assert_eq!(heard(["2 1", "1 3", "3 0", "2 0", "0 3"]), (None, true));
    }
}
