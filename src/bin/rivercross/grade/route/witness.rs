//! Accounts for every other column of a route. One that nearly fits is a finding against the
//! answer; one that fits nothing is a finding against the reading.

use std::collections::BTreeMap;

use rivercross::Side;

use super::search::Stretch;
use super::track::{View, sign};
use crate::grade::finding::{Doubt, Moves};
use crate::grade::scan::heading::Heading;
use crate::grade::scan::sheet::{Flag, Group, NAMED_PLACES, Shape};
use crate::grade::task::people;

/// The most groups to hear between two records.
const MOST_GROUPS: usize = 24;

#[derive(Default)]
pub struct Testimony {
    /// A reason not to trust the reading at all.
    pub unexplained: Option<Doubt>,
    /// Something amiss that is not sure enough to fail an answer.
    pub oddity: Option<Doubt>,
    /// How many counts that name their kind disagree with the route.
    pub named_misses: usize,
    pub shows_banks: bool,
    pub shows_loads: bool,
    pub shows_boat: bool,
}

/// Where a group stands, from the record before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Own,
    SameLine,
    Between,
    NextLine,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Kind(usize),
    Number,
    Boat,
    /// An arrow or a drawn boat, which need not mean anything.
    Mark,
}

/// Which column a value belongs to. `among` counts the groups of its place and shape, so that
/// those of a line with one too many fall in columns of their own, too sparse to be heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    place: Place,
    shape: Shape,
    among: usize,
    ordinal: usize,
    index: usize,
    role: Role,
}

/// Values, each with the step that its record stands for.
type Column = Vec<(i32, i32)>;

#[derive(Clone, Copy, PartialEq)]
enum Model {
    /// Of the missionaries, the cannibals, the boats, or all the people.
    Bank(Side, usize),
    Load(usize),
    /// Those who stay on a bank during a crossing.
    Ashore(Side, usize),
    /// One value after a crossing to the left, another after one to the right.
    Turn([i32; 2]),
    Constant(i32),
}

const BOATS: usize = 2;
const ALL: usize = 3;

#[derive(Clone, Copy)]
struct Explanation {
    model: Model,
    /// A column may speak of the step before or after its record's.
    shift: i32,
    misses: usize,
    /// Where in the column the earliest step that it misses is.
    first_miss: usize,
}

/// The route, which the columns are held against.
struct Court<'a> {
    stretch: Stretch<'a>,
    /// After each step: the near bank's missionaries, cannibals and boats, and where the boat went.
    path: Vec<([i64; 3], Side)>,
}

pub fn hear(stretch: Stretch<'_>, moves: &mut Moves) -> Testimony {
    let columns = columns(stretch, moves.crossings.len());
    let mut testimony = Testimony::default();
    if columns.is_empty() {
        return testimony;
    }
    let from = stretch.track.task.from;
    let ([m, c], home) = (people(from), moves.crossings.first().map(|first| first.to.opposite()));
    let mut path = vec![([m, c, from.boats.into()], home.unwrap_or_default())];
    for crossing in &moves.crossings {
        let (load, (at, _)) =
            ([crossing.missionaries, crossing.cannibals, 1], path[path.len() - 1]);
        path.push(([0, 1, 2].map(|k| at[k] - sign(crossing.to) * i64::from(load[k])), crossing.to));
    }
    // States stand as written, even where no crossing joins them.
    for record in (0..stretch.fit.records).filter(|_| !stretch.track.is_loads()) {
        let step = step_of(stretch, moves.crossings.len(), record as i32) as usize;
        path[step].0[..2].copy_from_slice(&stretch.track.near(record).unwrap_or_default());
    }
    let court = Court { stretch, path };
    let boats = columns.iter().filter(|(slot, _)| slot.role == Role::Boat).count();
    for (slot, column) in &columns {
        // A bare triple of a state has a boat, whatever that does.
        let is_third = boats == 0
            && columns
                .iter()
                .all(|(slot, _)| slot.shape != Shape::Tuple(3) || slot.place == Place::Own)
            && (slot.place, slot.shape, slot.role) == (Place::Own, Shape::Tuple(3), Role::Number);
        let is_the_boat =
            !stretch.track.is_loads() && (is_third || slot.role == Role::Boat && boats == 1);
        court.weigh(*slot, column, is_the_boat, &columns, moves, &mut testimony);
    }
    testimony
}

/// The step that a record stands for, in a route of so many.
fn step_of(stretch: Stretch<'_>, steps: usize, record: i32) -> i32 {
    let is_backward = stretch.track.layout.view == View::Backward;
    steps as i32 - if is_backward { record } else { stretch.last() as i32 - record }
}

/// The columns that most records have.
fn columns(stretch: Stretch<'_>, steps: usize) -> Vec<(Slot, Column)> {
    let Stretch { track, fit } = stretch;
    let (groups, last) = (&track.sheet.groups, stretch.last());
    let mut columns: BTreeMap<Slot, Column> = BTreeMap::new();
    let mut heard: Vec<(usize, Place)> = Vec::new();
    // Whatever stands before the first record on its line belongs to a record -1.
    for record in -1..=last as i32 {
        let here = usize::try_from(record).ok();
        let next = Some((record + 1) as usize).filter(|&next| next <= last);
        let span = match (here, next) {
            (Some(here), Some(next)) => track.index(here)..track.index(next),
            (Some(here), None) => track.index(here)..track.index(here) + tail(stretch),
            _ if stretch.usual_gap().lines == 0 => continue,
            _ => track.index(0).saturating_sub(MOST_GROUPS)..track.index(0),
        };
        let is_on = |record: Option<usize>, group: &Group| {
            record.is_some_and(|r| track.line(r) == group.line)
        };
        heard.clear();
        heard.extend(span.take(MOST_GROUPS).filter_map(|index| match &groups[index] {
            _ if here.is_some_and(|here| track.index(here) == index) => Some((index, Place::Own)),
            group if group.is(Flag::Traced) => None,
            group if is_on(here, group) => Some((index, Place::SameLine)),
            group if is_on(next, group) => Some((index, Place::NextLine)),
            _ => here.map(|_| (index, Place::Between)),
        }));
        let step = step_of(stretch, steps, record);
        let people = track.layout.columns.map(|column| track.cell(here?, column));
        for (at, &(index, place)) in heard.iter().enumerate() {
            let group = &groups[index];
            let is_peer =
                |other: &&(usize, Place)| other.1 == place && groups[other.0].shape == group.shape;
            let (among, ordinal) =
                (heard.iter().filter(is_peer).count(), heard[..at].iter().filter(is_peer).count());
            let mut add = |index: usize, role: Role, value: i32| {
                let slot = Slot { place, shape: group.shape, among, ordinal, index, role };
                columns.entry(slot).or_default().push((step, value));
            };
            for (cell, &value) in track.sheet.values(group).iter().enumerate() {
                let role = match group.shape {
                    Shape::Boat => Role::Boat,
                    Shape::Hull => Role::Mark,
                    shape if shape.is_labelled() && !track.sheet.has_unknown_cast => {
                        Role::Kind(cell % 2)
                    }
                    _ => Role::Number,
                };
                if !people.contains(&Some((index, cell))) {
                    add(cell, role, value);
                }
            }
            if let Some(side) = group.heading.side().filter(|_| !track.is_loads()) {
                let is_arrow = matches!(group.heading, Heading::Arrow(_));
                add(0, Role::Mark, i32::from(side == Side::Right) + 2 * i32::from(is_arrow));
            }
        }
    }
    columns.into_iter().filter(|(_, column)| 5 * column.len() >= 3 * (fit.records - 1)).collect()
}

/// How many groups the last record has: those of its line, then those laid out as the record's before.
fn tail(stretch: Stretch<'_>) -> usize {
    let (track, last) = (stretch.track, stretch.last());
    let (before, own) = (track.index(last.saturating_sub(1)), track.index(last));
    let groups = &track.sheet.groups;
    let layout = |first: usize, offset: usize| {
        let (first, group) = (&groups[first], groups.get(first + offset)?);
        Some((group.shape, group.line - first.line, group.wording.wrapping_sub(first.wording)))
    };
    let belongs = |&offset: &usize| match layout(own, offset) {
        Some((_, 0, _)) if stretch.usual_gap().lines > 0 => true,
        found => found.is_some() && before + offset < own && found == layout(before, offset),
    };
    1 + (1..MOST_GROUPS).take_while(belongs).count()
}

impl Court<'_> {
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

    fn test(&self, column: &Column, model: Model, shift: i32) -> Explanation {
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
    fn explain(&self, slot: Slot, column: &Column, is_the_boat: bool) -> Option<Explanation> {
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
        let may_turn = !matches!(slot.role, Role::Kind(_))
            && !(is_the_boat && is_fleet && column[0].1 < NAMED_PLACES);
        let constant = (Model::Constant(commonest(column.iter().map(|&(_, value)| value))?), 0);
        let models = shifts.iter().flat_map(|&shift| {
            let counts = counted.clone().flat_map(|&what| {
                let ashore = [Side::Left, Side::Right].map(|side| Model::Ashore(side, what));
                let ashore = ashore.into_iter().filter(|_| self.stretch.track.is_loads());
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

    fn weigh(
        &self,
        slot: Slot,
        column: &Column,
        is_the_boat: bool,
        columns: &[(Slot, Column)],
        moves: &mut Moves,
        testimony: &mut Testimony,
    ) {
        let track = self.stretch.track;
        let Some(Explanation { model, shift, misses, first_miss }) =
            self.explain(slot, column, is_the_boat)
        else {
            return;
        };
        let allowance = if column.len() < 7 { 1 } else { 2.max(column.len() / 4) };
        let ((record_step, value), is_near) = (column[first_miss], misses <= allowance);
        let step = (record_step + shift).clamp(0, moves.crossings.len() as i32) as usize;
        let line = moves.lines[step];
        let oddity = || Some(Doubt::at(line, "something here does not fit the other steps"));
        if self.is_statistic(slot, column, is_near) {
            return;
        }
        testimony.named_misses += if matches!(slot.role, Role::Kind(_)) { misses } else { 0 };
        testimony.shows_banks |= is_near && matches!(model, Model::Bank(_, ..BOATS));
        testimony.shows_loads |= is_near && matches!(model, Model::Load(_));
        testimony.shows_boat |=
            misses == 0 && matches!(model, Model::Turn(_) | Model::Bank(_, BOATS));
        let has_turned = matches!(model, Model::Turn(values) if values.contains(&value));
        let is_edge = first_miss == 0 || first_miss + 1 == column.len();
        let is_stuck = first_miss > 0 && column[first_miss - 1].1 == value;
        let has_sibling = |sibling: Model| {
            let fits = |other: &Column| self.test(other, sibling, shift).misses <= allowance;
            column.len() > 1 && columns.iter().any(|(other, column)| *other != slot && fits(column))
        };
        let (reason, message) = match model {
            Model::Constant(_)
                if is_the_boat && column.len() == self.stretch.fit.records.max(2) =>
            {
                let stuck =
                    column.windows(2).find(|two| two[0].1 == two[1].1).filter(|_| column.len() < 6);
                return match stuck.filter(|_| slot.place <= Place::SameLine) {
                    Some(two) => moves.note(two[0].0.max(two[1].0) as usize, "no_boat", NO_BOAT),
                    None => {
                        testimony.oddity = Some(Doubt::at(line, "the boat seems never to move"))
                    }
                };
            }
            _ if misses == 0 => {
                if !self.is_convincing(slot, column, (model, shift), columns) {
                    testimony.oddity = oddity();
                }
                return;
            }
            _ if slot.role == Role::Mark => {
                if is_near && has_turned && first_miss > 0 {
                    testimony.oddity = oddity();
                }
                return;
            }
            _ if !is_near => {
                let is_aside = slot.role == Role::Number
                    && slot.shape != track.shape()
                    && (matches!(slot.shape, Shape::Keyed(_))
                        || !track.is_loads() && !matches!(track.shape(), Shape::Keyed(_)));
                if !is_aside {
                    let message = "this line has a column that is neither a bank, a load, the boat nor a counter";
                    testimony.unexplained = Some(Doubt::at(line, message));
                }
                return;
            }
            Model::Constant(_) if is_edge && misses == 1 => return,
            // A heuristic can chance to turn with the boat.
            Model::Turn(_)
            | Model::Constant(_)
            | Model::Bank(_, BOATS..)
            | Model::Load(BOATS..)
                if matches!(slot.shape, Shape::Keyed(_)) && slot.place != Place::Own =>
            {
                return;
            }
            Model::Turn(_)
                if !has_turned || slot.role == Role::Number && slot.shape != track.shape() =>
            {
                return testimony.oddity = oddity();
            }
            Model::Turn(_) | Model::Bank(_, BOATS) if is_the_boat || column.len() > 3 => match step
            {
                0 => ("wrong_start", "the boat is not where it starts"),
                _ if is_stuck => ("no_boat", NO_BOAT),
                _ => ("steps_disagree", "the boat does not go where the people go"),
            },
            Model::Bank(side, kind @ ..BOATS) if has_sibling(Model::Bank(side, 1 - kind)) => {
                let is_other_bank = (side == Side::Right) != (track.layout.view == View::Far);
                if is_other_bank && !track.is_loads() {
                    ("banks_do_not_add_up", "the two banks do not hold everyone between them")
                } else {
                    ("steps_disagree", "this step does not agree with a state written beside it")
                }
            }
            Model::Load(kind @ ..BOATS) if has_sibling(Model::Load(1 - kind)) => {
                ("steps_disagree", "the load written for this step does not give its state")
            }
            _ => return testimony.oddity = oddity(),
        };
        // Where the layout is disturbed, the value may be from a remark.
        let record =
            (record_step - (moves.crossings.len() - self.stretch.last()) as i32).max(0) as usize;
        let is_disturbed = [record, record + 1]
            .iter()
            .any(|&r| (2..self.stretch.fit.records).contains(&r) && track.has_seam(r));
        if slot.place != Place::Own && is_disturbed {
            testimony.oddity = oddity();
        } else {
            moves.note(step, reason, message);
        }
    }

    /// Whether an exact fit means anything. It must not tell of a crossing past the last one
    /// read, and a short column fits too easily unless the other of its pair fits the same way.
    fn is_convincing(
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
                let is_load = slot.shape != self.stretch.track.shape()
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
    fn is_statistic(&self, slot: Slot, column: &Column, is_near: bool) -> bool {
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

const NO_BOAT: &str = "no boat crosses between this state and the one before";

/// The earliest of the commonest among the first few values.
fn commonest(values: impl Iterator<Item = i32> + Clone) -> Option<i32> {
    let values = values.take(16);
    values.clone().min_by_key(|&value| values.clone().filter(|&other| other != value).count())
}

#[cfg(test)]
mod tests {
    use crate::grade::route::reading::Reading;
    use crate::grade::route::search::with_stretches;

    fn heard(extra: [&str; 5]) -> (Option<(usize, &'static str)>, bool) {
        let states = ["3 3", "3 1", "3 2", "3 0", "3 1"].iter().zip(extra);
        let text: String = states.map(|(state, extra)| format!("{state} {extra}\n")).collect();
        let reading = with_stretches(&text, |found| Reading::of(found[0], false));
        let slip = reading.moves.slip.map(|slip| (slip.step, slip.reason));
        (slip, reading.testimony.unexplained.is_some())
    }

    #[test]
    fn a_near_fit_is_a_slip_and_no_fit_is_a_doubt() {
        assert_eq!(heard(["0 0 7", "0 2 9", "0 1 20", "0 3 21", "0 2 30"]), (None, false));
        assert_eq!(
            heard(["0 0", "0 2", "0 2", "0 3", "0 2"]),
            (Some((2, "banks_do_not_add_up")), false)
        );
        assert_eq!(heard(["1", "0", "1", "1", "1"]).0, Some((3, "no_boat")));
        assert_eq!(heard(["2 1", "1 3", "3 0", "2 0", "0 3"]), (None, true));
    }
}
