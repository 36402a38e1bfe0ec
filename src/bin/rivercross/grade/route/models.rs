//! What a column could be counting, and which of those it follows most closely.

use rivercross::Side;

use super::columns::{CANNIBAL, CROWD, Cell, Column, Row, Slot};
use crate::grade::finding::Moves;
use crate::grade::scan::sheet::Shape;
use crate::grade::task::{People, Task, sign};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Constant(i64),
    Bank(Side),
    Load,
    /// Those who stay on a bank during a crossing.
    Ashore(Side),
    /// The bank that has the boat, or the one that has not.
    Landing(bool),
}

/// The likeliest first. A short column fits too easily to be tried with more than three.
const ROLES: [Role; 7] = {
    use Role::*;
    use Side::*;
    [Bank(Right), Bank(Left), Load, Ashore(Right), Ashore(Left), Landing(true), Landing(false)]
};

/// A shorter column nearly fits something or other by chance.
pub const LONG: usize = 7;

/// What a missionary, a cannibal and a boat each add to a value.
type Weights = [i64; 3];

pub const BOATS: Weights = [0, 0, 1];
pub const PAIR: Weights = [1, CANNIBAL, 0];
const LABELLED: [Weights; 3] = [PAIR, [1, 0, 0], [0, CANNIBAL, 0]];
const UNLABELLED: [Weights; 4] = [BOATS, [1, 0, 0], [0, 1, 0], [1, 1, 0]];

#[derive(Clone, Copy)]
pub struct Model {
    pub role: Role,
    pub weights: Weights,
    /// A column may speak of the step before or after its record's.
    pub shift: i32,
}

/// How a column fits the model that it departs from least.
#[derive(Clone, Copy)]
pub struct Fitting {
    pub model: Model,
    pub misses: usize,
    /// Where in the column its earliest miss is, or else its last value, and the step meant there.
    pub at: usize,
    pub step: i32,
    pub is_dense: bool,
    pub is_near: bool,
    /// It misses only at one end, which programs often print by other code than the rest.
    pub is_quirk: bool,
}

impl Fitting {
    pub fn is_the_load(&self) -> bool {
        self.is_dense && self.is_near && self.model.role == Role::Load
    }

    pub fn is_a_bank(&self) -> bool {
        self.is_dense
            && self.is_near
            && matches!(self.model.role, Role::Bank(_))
            && self.model.weights != BOATS
    }
}

/// The route that columns are held against.
pub struct Path<'a> {
    task: &'a Task<'a>,
    /// After each step: the near bank's missionaries, cannibals and boats, and where the boat went.
    stops: Vec<([i32; 3], Side)>,
}

impl<'a> Path<'a> {
    /// `banks` are the states as written, which stand even where no crossing joins them.
    pub fn of(task: &'a Task<'a>, moves: &Moves, banks: &[People]) -> Self {
        let home = moves.crossings.first().map(|first| first.to.opposite()).unwrap_or_default();
        let mut at =
            [task.from.missionaries, task.from.cannibals, task.from.boats].map(|n| n as i32);
        let mut stops = Vec::with_capacity(moves.crossings.len() + 1);
        stops.push((at, home));
        for crossing in &moves.crossings {
            let load = [crossing.missionaries, crossing.cannibals, 1].map(i64::from);
            at = [0, 1, 2].map(|k| (i64::from(at[k]) - sign(crossing.to) * load[k]) as i32);
            stops.push((at, crossing.to));
        }
        for ((stop, _), bank) in stops.iter_mut().rev().zip(banks.iter().rev()) {
            stop[..2].copy_from_slice(&bank.map(|count| count as i32));
        }
        Self { task, stops }
    }

    /// Where in a column it departs from a model.
    fn misses(&self, column: &Column, model: Model) -> impl Iterator<Item = usize> {
        let Model { role, weights, shift } = model;
        let weigh = move |[m, c, b]: [i64; 3]| m * weights[0] + c * weights[1] + b * weights[2];
        let ([m, c], fleet) = (self.task.everyone(), self.task.rules().boats());
        let all = weigh([m, c, fleet.into()]);
        let bank = move |side: Side, step: i32| {
            let near = weigh(self.stop(step)?.0.map(i64::from));
            Some(if side == Side::Left { near } else { all - near })
        };
        let fits = move |step: i32, value: i64| {
            let expected = match role {
                Role::Constant(value) => value,
                Role::Bank(side) => bank(side, step)?,
                Role::Landing(true) => bank(self.stop(step)?.1, step)?,
                Role::Landing(false) => bank(self.stop(step)?.1.opposite(), step)?,
                Role::Load => bank(Side::Left, step)? - bank(Side::Left, step - 1)?,
                Role::Ashore(side) => bank(side, step)?.min(bank(side, step - 1)?),
            };
            Some(match value {
                CROWD => expected == 0 || expected == all,
                _ => value == expected || role == Role::Load && value == -expected,
            })
        };
        (0..column.len())
            .filter(move |&at| fits(column[at].step + shift, column[at].value) == Some(false))
    }

    pub fn explain(&self, slot: &Slot, column: &Column, is_sparse: bool) -> Fitting {
        let is_fleet = self.task.rules().boats() > 1;
        let counted: &[Weights] = match slot.shape {
            _ if matches!(slot.cell, Cell::Cue(_)) => &[],
            shape if shape.is_labelled() && column.iter().any(|entry| entry.value == CROWD) => {
                &[PAIR]
            }
            shape if shape.is_labelled() => &LABELLED[..],
            Shape::Boat => &UNLABELLED[..usize::from(is_fleet)],
            _ => &UNLABELLED[usize::from(!is_fleet)..],
        };
        let roles = &ROLES[..if column.len() > 5 { ROLES.len() } else { 3 }];
        let counts = |shift: i32| {
            let each =
                move |&weights| roles.iter().map(move |&role| Model { role, weights, shift });
            counted.iter().flat_map(each)
        };
        let shifts: &[i32] = match slot.row {
            Row::Next => &[1, 0, -1, 2],
            // A value or two could pass for the goal, a step early.
            _ if is_sparse => &[0, -1],
            _ => &[0, 1, -1],
        };
        let constant = Model { role: Role::Constant(commonest(column)), weights: [0; 3], shift: 0 };
        let start =
            (constant, if is_sparse { usize::MAX } else { self.misses(column, constant).count() });
        let (model, misses) = shifts.iter().copied().flat_map(counts).fold(start, |best, model| {
            let misses = self.misses(column, model).take(best.1).count();
            if misses < best.1 { (model, misses) } else { best }
        });
        let last = column.len() - 1;
        let at = self.misses(column, model).min_by_key(|&at| column[at].step).unwrap_or(last);
        let is_near = misses <= if column.len() < LONG { 1 } else { 2.max(column.len() / 4) };
        let is_quirk = misses == 1 && (at == 0 || at == last);
        Fitting {
            model,
            misses,
            at,
            step: column[at].step + model.shift,
            is_dense: !is_sparse,
            is_near,
            is_quirk,
        }
    }

    fn stop(&self, step: i32) -> Option<([i32; 3], Side)> {
        self.stops.get(usize::try_from(step).ok()?).copied()
    }
}

/// The earliest of the commonest among the first few values.
fn commonest(column: &Column) -> i64 {
    let values = || column.iter().take(16).map(|entry| entry.value);
    values().min_by_key(|&value| values().filter(|&other| other != value).count()).unwrap_or(0)
}
