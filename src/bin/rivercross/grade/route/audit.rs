//! Accounts for every other column of a route. One that nearly fits is a finding against the
//! answer; one that fits nothing is a finding against the reading.

use std::cell::LazyCell;
use std::cmp::Ordering;

use rivercross::Side;

use super::columns::{Cell, Column, Slot, columns, is_sparse};
use super::models::{BOATS, Fitting, LONG, PAIR, Path, Role};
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

/// A column, with the model that it follows most closely.
struct Witness<'a> {
    run: &'a Run<'a>,
    slot: &'a Slot,
    column: &'a Column,
    fitting: Fitting,
}

/// Notes in `moves` any slip that the columns show. `banks` are the states as written, if any.
pub fn audit(run: &Run<'_>, banks: &[People], moves: &mut Moves) -> Audit {
    let (steps, mut audit) = (moves.crossings.len(), Audit::default());
    let columns = columns(run, steps);
    let path = LazyCell::new(|| Path::of(run.track.task, moves, banks));
    let witness = |(slot, column)| Witness {
        run,
        slot,
        column,
        fitting: path.explain(slot, column, is_sparse(run, column)),
    };
    let witnesses: Vec<Witness<'_>> = columns.iter().map(witness).collect();
    let shows_loads = witnesses.iter().any(|it| it.fitting.is_the_load());
    let boats = columns.keys().filter(|slot| slot.shape == Shape::Boat).count();
    for witness in witnesses.iter().filter(|it| !it.is_counter()) {
        let Witness { slot, fitting, .. } = witness;
        let (fit, step) =
            witness.as_turns(boats).unwrap_or_else(|| (witness.as_counts(), fitting.step));
        let step = step.clamp(0, steps as i32) as usize;
        // A boat that stays is the cause of whatever else is wrong with its step.
        moves.slip.take_if(|slip| fit == NO_BOAT && !shows_loads && slip.step == step);
        match if fit == NO_BOAT && shows_loads { DISAGREE } else { fit } {
            Fit::Fine => {}
            Fit::Slip(reason, message) => moves.note(step, reason, message),
            Fit::Odd => audit.oddity = Some(Doubt::at(moves.lines[step], ODD)),
            Fit::Unexplained => audit.unexplained = Some(Doubt::at(moves.lines[step], UNEXPLAINED)),
        }
        if slot.cell == Cell::People && fitting.is_dense {
            audit.named_misses += fitting.misses;
        }
        audit.shows_banks |= fitting.is_a_bank() && slot.shape.width() > 1;
    }
    audit
}

impl Witness<'_> {
    fn is_long(&self) -> bool {
        self.column.len() >= LONG
    }

    fn is_a_cue(&self) -> bool {
        matches!(self.slot.cell, Cell::Cue(_))
    }

    /// Whether it only ever rises, or only ever falls.
    fn is_counter(&self) -> bool {
        let keeps =
            |order: Ordering| self.column.is_sorted_by(|a, b| a.value.cmp(&b.value) == order);
        self.slot.cell != Cell::People
            && self.column.len() > 2
            && (keeps(Ordering::Less) || keeps(Ordering::Greater))
    }

    /// Whether its place says that it is the boat, whatever it does. `boats` columns are called so.
    fn is_the_boat(&self, boats: usize) -> bool {
        let track = self.run.track;
        match self.slot.shape {
            _ if track.is_loads() || self.is_a_cue() => false,
            Shape::Boat => boats == 1 && is_side_or_count(self.column[0].value),
            triple @ Shape::Tuple(3) => (track.shape, track.stride, boats) == (triple, 1, 0),
            _ => false,
        }
    }

    /// What it shows, and at which step, if it has two values that take turns as one boat does.
    fn as_turns(&self, boats: usize) -> Option<(Fit, i32)> {
        let Self { run, slot, column, fitting } = *self;
        let (first, last) = (column[0].value, column.len() - 1);
        let other = column.iter().map(|entry| entry.value).find(|&value| value != first);
        let is_third = |&at: &usize| column[at].value != first && Some(column[at].value) != other;
        let stays = |&at: &usize| {
            column[at].value == column[at - 1].value && column[at].step - column[at - 1].step < 2
        };
        let (has_two, stops) =
            (!(1..=last).any(|at| is_third(&at)), (1..=last).filter(stays).count());
        let takes_turns = has_two && stops <= 2 && 2 * stops < column.len() && fitting.misses > 0;
        let could_be = run.track.task.rules().boats() == 1 && slot.cell != Cell::People;
        let is_the_boat = self.is_the_boat(boats);
        if !(could_be && (is_the_boat || takes_turns)) {
            return None;
        }
        let at = (1..=last).find(|at| stays(at) || is_third(at)).unwrap_or(0);
        let is_telling = self.is_a_cue()
            || slot.shape == Shape::Boat
            || self.is_long() && slot.shape != Shape::Single;
        let fit = match stops {
            _ if !has_two => Fit::Unexplained,
            0 => Fit::Fine,
            _ if is_the_boat && !self.is_long() => NO_BOAT,
            // The start and the goal are often printed by other code than the rest.
            1 if run.misfits == 0 && at == 1 && self.is_a_cue() => Fit::Fine,
            1 if run.misfits == 0 && (at == 1 || at == last) => Fit::Odd,
            1 | 2 if is_telling => NO_BOAT,
            _ => Fit::Odd,
        };
        // Written before a state, it ends a step before the route does.
        Some((fit, column[at].step + i32::from(column[last].step < run.steps() as i32)))
    }

    fn as_counts(&self) -> Fit {
        let Self { run, slot, column, fitting } = *self;
        let (track, Fitting { model, misses, is_quirk, .. }) = (run.track, fitting);
        let tells_of_more = fitting.step > run.steps() as i32 && !run.arrives;
        // Beside loads that prove nothing, other people may be the loads of every other crossing.
        let may_be_loads =
            track.is_loads() && !run.is_whole && slot.cell == Cell::People && !fitting.is_a_bank();
        let own_side = if track.view == View::Far { Side::Right } else { Side::Left };
        let is_state_of_step = model.shift == 0 && !track.is_loads();
        let is_telling = self.is_long() || model.weights == PAIR && column.len() > 2;
        match model.role {
            _ if !self.is_heard() || !fitting.is_dense && misses == 0 => Fit::Fine,
            _ if !fitting.is_dense || may_be_loads => Fit::Odd,
            Role::Bank(_) | Role::Load if misses == 0 && tells_of_more => Fit::Odd,
            _ if misses == 0 => Fit::Fine,
            Role::Constant(_) if is_quirk && self.is_long() => Fit::Fine,
            _ if !fitting.is_near => Fit::Unexplained,
            _ if slot.shape == Shape::Single || column.len() < run.records.min(3) => Fit::Odd,
            _ if fitting.at == 0 || is_quirk && self.is_long() => Fit::Odd,
            Role::Bank(_) if model.weights == BOATS => DISAGREE,
            // The same bank at the same step may be another route's.
            Role::Bank(side) if is_state_of_step && side == own_side => Fit::Odd,
            Role::Bank(_) if is_state_of_step => NOT_ALL,
            Role::Bank(_) | Role::Load if is_telling => DISAGREE,
            _ => Fit::Odd,
        }
    }

    /// Numbers that are no part of the route's own notation may be anything, unless they are the
    /// states beside a list of loads.
    fn is_heard(&self) -> bool {
        let (track, fitting) = (self.run.track, self.fitting);
        match self.slot.shape {
            _ if self.is_a_cue() => false,
            shape if shape.is_labelled() => true,
            _ if !fitting.is_near && self.is_statistic() => false,
            shape if shape == track.shape => true,
            Shape::Single => track.is_loads() && fitting.is_a_bank(),
            Shape::Boat => fitting.is_near && fitting.model.weights == BOATS,
            _ => track.is_loads() || fitting.is_near,
        }
    }

    /// Whether it may count nodes or time.
    fn is_statistic(&self) -> bool {
        let (run, task) = (self.run, self.run.track.task);
        let values = || self.column.iter().map(|entry| entry.value);
        let most = task.everyone().into_iter().fold(task.rules().boats().into(), i64::max);
        let is_large = 3 * values().filter(|value| value.abs() > most).count() > self.column.len();
        // Beside loads that fail, large numbers may be their true order.
        is_large && (run.arrives || !run.track.is_loads())
            || values().is_sorted()
            || values().rev().is_sorted()
    }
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
