//! What a column could be counting, and which of those it follows most closely.

use rivercross::Side;

use super::columns::{Column, Place, Role, Slot, step_of};
use super::search::Stretch;
use super::walk::sign;
use crate::grade::finding::Moves;
use crate::grade::scan::heading::Heading;
use crate::grade::scan::sheet::{Group, NAMED_PLACES};
use crate::grade::task::people;

#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    /// Of the missionaries, the cannibals, the boats, or all the people.
    Bank(Side, usize),
    Load(usize),
    /// Those who stay on a bank during a crossing.
    Ashore(Side, usize),
    /// One value after a crossing to the left, another after one to the right.
    Turn([i32; 2]),
    Constant(i32),
}

pub const BOATS: usize = 2;
const ALL: usize = 3;

#[derive(Clone, Copy)]
pub struct Explanation {
    pub model: Model,
    /// A column may speak of the step before or after its record's.
    pub shift: i32,
    pub misses: usize,
    /// Where in the column the earliest step that it misses is.
    pub first_miss: usize,
}

/// The route, which the columns are held against.
pub struct Court<'a> {
    pub stretch: Stretch<'a>,
    /// After each step: the near bank's missionaries, cannibals and boats, and where the boat went.
    path: Vec<([i64; 3], Side)>,
}

impl<'a> Court<'a> {
    pub fn of(stretch: Stretch<'a>, moves: &Moves) -> Self {
        let from = stretch.track.task.from;
        let ([m, c], home) =
            (people(from), moves.crossings.first().map(|first| first.to.opposite()));
        let mut path = vec![([m, c, from.boats.into()], home.unwrap_or_default())];
        for crossing in &moves.crossings {
            let (load, (at, _)) =
                ([crossing.missionaries, crossing.cannibals, 1], path[path.len() - 1]);
            path.push((
                [0, 1, 2].map(|k| at[k] - sign(crossing.to) * i64::from(load[k])),
                crossing.to,
            ));
        }
        // States stand as written, even where no crossing joins them.
        for record in (0..stretch.fit.records).filter(|_| !stretch.track.is_loads()) {
            let step = step_of(stretch, moves.crossings.len(), record as i32) as usize;
            path[step].0[..2].copy_from_slice(&stretch.track.near(record).unwrap_or_default());
        }
        Self { stretch, path }
    }

    fn expected(&self, model: Model, step: i32) -> Option<i64> {
        let at = |step: i32| self.path.get(usize::try_from(step).ok()?);
        let of =
            |bank: [i64; 3], what: usize| if what == ALL { bank[0] + bank[1] } else { bank[what] };
        let (task, &(near, side)) = (self.stretch.track.task, at(step)?);
        let [m, c] = task.everyone();
        Some(match model {
            Model::Bank(Side::Left, what) => of(near, what),
            Model::Bank(Side::Right, what) => {
                of([m, c, task.rules().boats().into()], what) - of(near, what)
            }
            Model::Load(what) => (of(near, what) - of(at(step - 1)?.0, what)).abs(),
            Model::Ashore(side, what) => {
                let bank = |step: i32| self.expected(Model::Bank(side, what), step);
                bank(step - 1)?.min(bank(step)?)
            }
            Model::Turn(values) => values[usize::from(side == Side::Right)].into(),
            Model::Constant(value) => value.into(),
        })
    }

    pub fn test(&self, column: &Column, model: Model, shift: i32) -> Explanation {
        let is_miss = |&at: &usize| {
            let (step, value) = column[at];
            let value =
                if matches!(model, Model::Load(_)) { i64::from(value).abs() } else { value.into() };
            self.expected(model, step + shift).is_some_and(|expected| expected != value)
        };
        let misses = (0..column.len()).filter(is_miss);
        let first_miss = misses.clone().min_by_key(|&at| column[at].0).unwrap_or(0);
        Explanation { model, shift, misses: misses.count(), first_miss }
    }

    /// The model that a column departs from least.
    pub fn explain(&self, slot: Slot, column: &Column, is_the_boat: bool) -> Option<Explanation> {
        let is_fleet = self.stretch.track.task.rules().boats() > 1;
        let counted: &[usize] = match slot.role {
            Role::Kind(kind) => &[kind],
            Role::Number if !is_the_boat => &[0, 1, BOATS, ALL],
            Role::Mark => &[],
            _ => &[BOATS],
        };
        let counted = counted.iter().filter(|&&what| what != BOATS || is_fleet);
        let shifts: &[i32] = match slot.place {
            Place::Own if is_the_boat => &[0],
            Place::NextLine => &[1, 0, -1],
            _ => &[0, 1, -1],
        };
        let counts_boats = is_the_boat && is_fleet && column[0].1 < NAMED_PLACES;
        let may_turn = !counts_boats && !matches!(slot.role, Role::Kind(_));
        let constant = (Model::Constant(commonest(column.iter().map(|&(_, value)| value))?), 0);
        let models = shifts.iter().flat_map(|&shift| {
            let counts = counted.clone().flat_map(|&what| {
                let ashore = [Side::Left, Side::Right].map(|side| Model::Ashore(side, what));
                let ashore = ashore
                    .into_iter()
                    .filter(|_| self.stretch.track.is_loads() || slot.place != Place::Own);
                [Model::Bank(Side::Right, what), Model::Bank(Side::Left, what), Model::Load(what)]
                    .into_iter()
                    .chain(ashore)
            });
            let turn = self.turn(column, shift).filter(|_| may_turn);
            turn.into_iter().chain(counts).map(move |model| (model, shift))
        });
        let mut best: Option<Explanation> = None;
        for (model, shift) in models.chain([constant]) {
            let found = self.test(column, model, shift);
            best = best.filter(|best| best.misses <= found.misses).or(Some(found));
            if found.misses == 0 {
                break;
            }
        }
        best
    }

    fn turn(&self, column: &Column, shift: i32) -> Option<Model> {
        let usual = |side: i64| {
            let is_there = |cell: &&(i32, i32)| {
                self.expected(Model::Turn([0, 1]), cell.0 + shift) == Some(side)
            };
            commonest(column.iter().filter(is_there).map(|&(_, value)| value))
        };
        Some([usual(0)?, usual(1)?]).filter(|[left, right]| left != right).map(Model::Turn)
    }

    /// Whether an exact fit means anything. It must not tell of a crossing past the last one
    /// read, and a short column fits too easily unless the other of its pair fits the same way.
    pub fn is_convincing(
        &self,
        slot: Slot,
        column: &Column,
        (model, shift): (Model, i32),
        columns: &[(Slot, Column)],
    ) -> bool {
        let is_beyond =
            |&(step, value): &(i32, i32)| value != 0 && step + shift >= self.path.len() as i32;
        let is_partner = |other: &Slot| {
            other.role != Role::Mark
                && *other != slot
                && Slot { index: slot.index, role: slot.role, ..*other } == slot
        };
        let partner = columns.iter().find(|(other, _)| is_partner(other));
        match partner
            .filter(|_| column.len() < 4 && slot.role != Role::Mark && slot.shape.width() == 2)
        {
            _ if self.stretch.fit.arrives => true,
            None => {
                !matches!(model, Model::Load(_) | Model::Bank(..))
                    || column.len() < 4
                    || !column.iter().any(is_beyond)
            }
            Some((_, other)) => {
                let kind = if let Role::Kind(kind) = slot.role { kind } else { slot.index };
                let families =
                    [|k| Model::Bank(Side::Left, k), |k| Model::Bank(Side::Right, k), Model::Load];
                let groups = &self.stretch.track.sheet.groups[self.stretch.groups()];
                let is_moving = |group: &Group| {
                    group.shape == slot.shape
                        && matches!(group.heading, Heading::Back | Heading::Across)
                };
                let is_load = slot.shape != self.stretch.track.shape
                    && !self.stretch.track.is_loads()
                    && groups.iter().any(is_moving);
                families[if is_load { 2 } else { 0 }..]
                    .iter()
                    .flat_map(|family| [0, 1, -1].map(|shift| (family, shift)))
                    .any(|(family, shift)| {
                        let fits = |column: &Column, kind: usize| {
                            column.iter().all(|&(step, value)| {
                                self.expected(family(kind), step + shift).unwrap_or(0)
                                    == i64::from(value).abs()
                            })
                        };
                        fits(column, kind) && fits(other, 1 - kind)
                            || slot.role == Role::Number
                                && fits(column, 1 - kind)
                                && fits(other, kind)
                    })
            }
        }
    }

    /// Whether a column counts steps, nodes or time.
    pub fn is_statistic(&self, slot: Slot, column: &Column, is_near: bool) -> bool {
        let task = self.stretch.track.task;
        let most = task.everyone().into_iter().fold(task.rules().boats().into(), i64::max);
        let large = column.iter().filter(|&&(_, value)| i64::from(value).abs() > most).count();
        let keeps = |order: fn(&i32, &i32) -> bool| {
            column.windows(2).all(|two| order(&two[0].1, &two[1].1))
        };
        slot.role == Role::Number
            && ((column.len() > 2 && (keeps(i32::lt) || keeps(i32::gt)))
                || (!is_near && (3 * large > column.len() || keeps(i32::le) || keeps(i32::ge))))
    }
}

/// The earliest of the commonest among the first few values.
fn commonest(values: impl Iterator<Item = i32> + Clone) -> Option<i32> {
    let values = values.take(16);
    values.clone().min_by_key(|&value| values.clone().filter(|&other| other != value).count())
}
