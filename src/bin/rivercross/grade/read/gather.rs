//! Builds records from clauses. A labelled state may come in pieces, over several
//! lines; it ends when a piece would fill a place that is already full.

use rivercross::Side;

use super::clause::Clause;
use super::token::{Group, Token};
use crate::grade::record::{Form, Record, Role, Value, gap};

#[derive(Default)]
pub struct Gatherer {
    pub records: Vec<Record>,
    /// What the last record has been told of each bank, while it can take more.
    open: Option<[Option<Group>; 2]>,
    /// The bank named last, which fields on their own lines belong to.
    last_bank: usize,
    /// A boat that came before its people.
    early_boats: Vec<(Value, Side)>,
    /// The gap before the next record, so far.
    gap: u8,
    step: Option<i32>,
    solution: Option<i32>,
}

impl Gatherer {
    pub fn widen_gap(&mut self, gap: u8) {
        self.gap = self.gap.max(gap);
    }

    /// Takes what is useful from a line with no people.
    pub fn add_loose(&mut self, tokens: &[Token]) {
        for &token in tokens {
            match token {
                Token::BoatAt(value, side) if tokens.len() <= 3 => self.add_boat((value, side)),
                _ => self.add_numbering(token),
            }
        }
    }

    /// `blank` holds what is known of the whole line.
    pub fn add(&mut self, blank: Record, clause: Clause, store: &[Value]) {
        self.gap = self.gap.saturating_add(clause.closed.min(7) as u8);
        clause.numbering.iter().for_each(|&token| self.add_numbering(token));
        let mut record =
            Record { cue: clause.cue, role: clause.role, direction: clause.direction, ..blank };
        match clause.anchor {
            Token::Group(group) if clause.role != Some(Role::Crossing) => {
                if !self.merge(group) {
                    self.push(Record { form: group.form, ..record });
                    (self.open, self.last_bank) = (Some([None; 2]), 0);
                    self.place(group);
                    for boat in std::mem::take(&mut self.early_boats) {
                        self.add_boat(boat);
                    }
                }
                return clause.boats.into_iter().for_each(|boat| self.add_boat(boat));
            }
            Token::Group(group) => {
                record.form = group.form;
                record.banks[0] = Some(group.counts.map(Option::unwrap_or_default));
                // It may be where the crossing ends, or belong to a state that follows.
                record.boats[0] = clause.boats.first().map(|&(value, _)| value);
            }
            Token::Tuple { start, len } => {
                record.form = Form::Tuple(len);
                record.values = store[start as usize..][..usize::from(len)].into();
                record.boats[0] = clause.boats.first().map(|&(value, _)| value);
            }
            _ => return,
        }
        self.push(record);
        self.open = None;
        self.early_boats.clear();
    }

    fn push(&mut self, record: Record) {
        self.records.push(Record { gap: std::mem::take(&mut self.gap), ..record });
    }

    /// Adds a group to the open record, if it is a piece that the record lacks.
    fn merge(&mut self, group: Group) -> bool {
        let (Some(banks), Some(record)) = (self.open, self.records.last()) else { return false };
        let fits = match (group.bank, group.form) {
            (Some(bank), _) if record.is_bank_named => banks[bank.1 as usize].is_none_or(|known| {
                known.form == Form::Fields && group.form == Form::Fields && !known.overlaps(&group)
            }),
            (None, Form::Fields) => banks[self.last_bank].is_some_and(|known| {
                (known.form == Form::Fields || known.counts == [None; 2]) && !known.overlaps(&group)
            }),
            _ => false,
        };
        let fits = fits && self.early_boats.is_empty();
        if fits {
            self.gap = 0;
            self.place(group);
        }
        fits
    }

    fn place(&mut self, group: Group) {
        let (Some(banks), Some(record)) = (&mut self.open, self.records.last_mut()) else { return };
        self.last_bank = group.bank.map_or(self.last_bank, |bank| bank.1 as usize);
        let bank = &mut banks[self.last_bank];
        let whole = *bank.insert(bank.map_or(group, |known| known.plus(group)));
        record.banks[self.last_bank] = Some(whole.counts.map(Option::unwrap_or_default));
        record.is_bank_named |= group.bank.is_some();
        record.lacks_field = banks
            .iter()
            .flatten()
            .any(|bank| bank.form == Form::Fields && bank.counts.contains(&None));
        if whole.counts != [None; 2] {
            record.form = whole.form;
        }
    }

    fn add_boat(&mut self, (value, side): (Value, Side)) {
        let Some(record) = self.records.last_mut().filter(|_| self.open.is_some()) else {
            return self.early_boats.push((value, side));
        };
        // A second count, given with the second bank, is that bank's.
        let is_second = record.boats[0].is_some()
            && self.last_bank == 1
            && self.gap == 0
            && matches!(value, Value::Number(_));
        match &mut record.boats[if is_second { 1 } else { side as usize }] {
            place @ None => *place = Some(value),
            Some(_) => self.early_boats.push((value, side)),
        }
    }

    fn add_numbering(&mut self, token: Token) {
        let is_new_solution = match token {
            Token::Step(step) => {
                self.step.replace(step).is_some_and(|last| step <= 1 && last > step + 1)
            }
            Token::Solution(number) => self.solution.replace(number) != Some(number),
            _ => return,
        };
        self.open = None;
        if is_new_solution {
            self.gap = gap::SOLUTION;
        }
    }
}
