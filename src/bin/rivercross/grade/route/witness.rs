//! Accounts for every other column of a route. One that nearly fits is a finding against the
//! answer; one that fits nothing is a finding against the reading.

use rivercross::Side;

use super::columns::{Column, Place, Role, Slot, columns};
use super::models::{BOATS, Court, Explanation, Model};
use super::search::Stretch;
use super::track::View;
use crate::grade::finding::{Doubt, Moves};
use crate::grade::scan::sheet::Shape;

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

pub fn hear(stretch: Stretch<'_>, moves: &mut Moves) -> Testimony {
    let columns = columns(stretch, moves.crossings.len());
    let mut testimony = Testimony::default();
    if columns.is_empty() {
        return testimony;
    }
    let court = Court::of(stretch, moves);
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

impl Court<'_> {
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
        // Under a label that is not known, anything short of a bank may be a heuristic.
        let is_keyed = matches!(slot.shape, Shape::Keyed(_)) && slot.shape != track.shape;
        if is_keyed
            && !(is_near
                && matches!(model, Model::Bank(_, ..BOATS))
                && column.len() + 1 >= self.stretch.fit.records)
        {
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
                    && slot.shape != track.shape
                    && !track.is_loads()
                    && !matches!(track.shape, Shape::Keyed(_));
                if !is_aside {
                    let message = "this line has a column that is neither a bank, a load, the boat nor a counter";
                    testimony.unexplained = Some(Doubt::at(line, message));
                }
                return;
            }
            Model::Constant(_) if is_edge && misses == 1 => return,

            Model::Turn(_)
                if !has_turned || slot.role == Role::Number && slot.shape != track.shape =>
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
            _ if is_keyed => return,
            _ => return testimony.oddity = oddity(),
        };
        // Where the layout is disturbed, the value may be from a remark.
        let record =
            (record_step - (moves.crossings.len() - self.stretch.last()) as i32).max(0) as usize;
        let is_disturbed = [record, record + 1]
            .iter()
            .any(|&r| (2..self.stretch.fit.records).contains(&r) && track.has_seam(r));
        // Programs often print the first or the last record by other code than the rest.
        let is_quirk =
            misses == 1 && column.len() > 6 && (step == 0 || step == moves.crossings.len());
        if is_quirk || slot.place != Place::Own && is_disturbed {
            testimony.oddity = oddity();
        } else {
            moves.note(step, reason, message);
        }
    }
}

const NO_BOAT: &str = "no boat crosses between this state and the one before";

#[cfg(test)]
mod tests {
    use crate::grade::route::reading::Reading;
    use crate::grade::route::search::with_stretches;

    fn heard(extra: [&str; 5]) -> (Option<(usize, &'static str)>, bool) {
        let states = ["3 3", "3 1", "3 2", "3 0", "3 1"].iter().zip(extra);
        let text: String = states.map(|(state, extra)| format!("{state} {extra}\n")).collect();
        let reading = with_stretches(&text, |found| Reading::of(found[0], false));
        let slip = reading.moves.slip.map(|slip| (slip.step, slip.reason));
        (slip, reading.testimony.unexplained.or(reading.testimony.oddity).is_some())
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
