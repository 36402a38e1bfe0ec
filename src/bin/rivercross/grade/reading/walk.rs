//! Follows a route a step at a time, finding each crossing and any slip in its writing.

use rivercross::{Crossing, Side, State};

use super::compass::Compass;
use super::{Orientation, Reading, Slip};
use crate::grade::record::{Doubt, Record, Value};
use crate::grade::settle::Ends;
use crate::puzzle::Puzzle;
use crate::show::words;

/// Why a step makes no crossing.
pub enum Stop {
    Slip(Slip),
    Doubt(Doubt),
}

pub fn slip<T>(reason: &'static str, message: String) -> Result<T, Stop> {
    Err(Stop::Slip(Slip { reason, message }))
}

/// A state as written, which need not exist. A list may leave the boats out.
#[derive(Clone, Copy)]
struct Written {
    people: [i64; 2],
    boats: Option<i64>,
}

pub struct Walk<'a> {
    reading: Reading,
    puzzle: &'a Puzzle,
    at: State,
    /// The last crossing broke a rule, which the replay will name.
    pub has_left_the_puzzle: bool,
    /// With one boat: what the file writes for it on some side, and that side.
    key: Option<(Value, Side)>,
    /// What the file writes for the other side, once seen.
    other: Option<Value>,
    compass: Compass,
}

impl<'a> Walk<'a> {
    /// `first` is the first state written, and how many crossings lead to it.
    pub fn new(
        reading: Reading,
        puzzle: &'a Puzzle,
        stated: &[&Record],
        first: Option<(&Record, usize)>,
    ) -> Self {
        let home = puzzle.rules.boat_side(puzzle.from);
        let key = first.filter(|_| puzzle.rules.boats() == 1).and_then(|(record, crossings)| {
            Some((
                record.boats[0].or(record.boats[1])?,
                if crossings % 2 == 0 { home? } else { home?.opposite() },
            ))
        });
        // Labels that put everyone on the far bank name the side where people start.
        let is_mirrored = reading.is_mirrored
            || (reading.orientation == Orientation::FarBank
                && first.is_some_and(|(record, _)| record.is_bank_named));
        let compass = Compass::new(stated, key, home, first.is_some(), is_mirrored);
        Self {
            reading,
            puzzle,
            at: puzzle.from,
            has_left_the_puzzle: false,
            key,
            other: None,
            compass,
        }
    }

    pub fn begin(&mut self, record: &Record) -> Result<(), Stop> {
        let everyone = Ends::of(self.puzzle).everyone;
        let people = self.reading.left_bank(record, everyone);
        let written = Written { people, boats: self.boats(record)? };
        if !self.is_at(written, self.at) {
            let [missionaries, cannibals] = people;
            let boats = written
                .boats
                .filter(|_| self.puzzle.rules.boats() > 1)
                .map(|boats| format!(",{boats}"));
            let (start, boats) = (self.puzzle.written(self.at), boats.unwrap_or_default());
            let advice = "a list of states begins with the start, which -m, -c and --from set";
            return slip(
                "wrong_start",
                format!("it starts from {missionaries},{cannibals}{boats}, not {start}; {advice}"),
            );
        }
        self.written(record).map(drop)
    }

    fn is_at(&self, written: Written, state: State) -> bool {
        written.people == [state.missionaries, state.cannibals].map(i64::from)
            && written.boats.is_none_or(|boats| boats == i64::from(state.boats))
    }

    pub fn step(
        &mut self,
        stated: Option<&Record>,
        after: Option<&Record>,
    ) -> Result<Crossing, Stop> {
        let after = after.map(|record| self.written(record)).transpose()?;
        let crossing = match (stated, after) {
            (Some(stated), _) => self.stated(stated, after)?,
            (None, Some(after)) => self.implied(after)?,
            (None, None) => Crossing::default(),
        };
        let landing = self.puzzle.rules.apply(self.at, crossing);
        self.has_left_the_puzzle = landing.is_err();
        self.at = landing.unwrap_or(self.at);
        Ok(crossing)
    }

    /// The crossing that a record states, which must give the state written after it.
    fn stated(&self, record: &Record, after: Option<Written>) -> Result<Crossing, Stop> {
        let implied = after.map(|after| self.implied(after));
        let forced = self.puzzle.rules.boat_side(self.at).map(Side::opposite);
        let from_states = implied.as_ref().and_then(|implied| Some(implied.as_ref().ok()?.to));
        let to = record
            .direction
            .and_then(|direction| self.compass.side(direction))
            .or(forced)
            .or(from_states);
        let Some(to) = to.or(after.map(|_| Side::Right)) else {
            let message =
                "there are boats on both banks, and this crossing does not say which way it goes";
            return Err(Stop::Doubt(Doubt::at(record.line, message)));
        };
        let [missionaries, cannibals] = self.reading.ordered(record, record.counts()).map(clamp);
        let crossing = Crossing::new(missionaries, cannibals, to);
        let sign = if to == Side::Right { -1 } else { 1 };
        let moved = |before: u32, load: u32| i64::from(before) + sign * i64::from(load);
        let people =
            [moved(self.at.missionaries, missionaries), moved(self.at.cannibals, cannibals)];
        let lacks_boat = self.puzzle.rules.bank(self.at, to.opposite()).boats == 0;
        let disagrees = |after: Written| {
            after.people != people
                || (!lacks_boat
                    && after.boats.is_some_and(|boats| boats != moved(self.at.boats, 1)))
        };
        if after.is_some_and(disagrees) {
            return slip(
                "steps_disagree",
                format!(
                    "taking {} does not give the state written for it",
                    words::crossing(crossing)
                ),
            );
        }
        Ok(crossing)
    }

    /// The crossing that leads to a state.
    fn implied(&self, after: Written) -> Result<Crossing, Stop> {
        let before = [self.at.missionaries, self.at.cannibals].map(i64::from);
        let gone = [0, 1].map(|kind| before[kind] - after.people[kind]);
        let by_people = if gone[0] + gone[1] < 0 { Side::Left } else { Side::Right };
        let to = match after.boats.map(|boats| i64::from(self.at.boats) - boats) {
            None if gone == [0, 0] => {
                self.puzzle.rules.boat_side(self.at).map_or(by_people, Side::opposite)
            }
            None => by_people,
            Some(1) => Side::Right,
            Some(-1) => Side::Left,
            Some(0) => {
                return slip(
                    "no_boat",
                    "no boat crosses between this state and the one before".to_owned(),
                );
            }
            Some(_) => return slip("steps_disagree", "several boats cross at once".to_owned()),
        };
        let load = gone.map(|gone| if to == Side::Right { gone } else { -gone });
        if load.iter().any(|&count| count < 0) {
            return slip(
                "steps_disagree",
                format!("the boat goes to the {to} bank, but people go the other way"),
            );
        }
        Ok(Crossing::new(clamp(load[0]), clamp(load[1]), to))
    }

    fn written(&mut self, record: &Record) -> Result<Written, Stop> {
        let (rules, everyone) = (self.puzzle.rules, Ends::of(self.puzzle).everyone);
        if let [Some(left), Some(right)] = self.reading.banks(record) {
            let [missionaries, cannibals] = [0, 1].map(|kind| left[kind] + right[kind]);
            if [missionaries, cannibals] != everyone.map(i64::from) {
                let all = words::people(rules.missionaries(), rules.cannibals());
                return slip(
                    "banks_do_not_add_up",
                    format!("the banks hold {missionaries}M {cannibals}C between them, not {all}"),
                );
            }
        }
        let boats_add_up = match record.boats {
            [Some(near), Some(far)] if rules.boats() == 1 => near != far,
            [Some(Value::Number(near)), Some(Value::Number(far))] => {
                i64::from(near) + i64::from(far) == i64::from(rules.boats())
            }
            _ => true,
        };
        if !boats_add_up {
            let boats = words::counted(rules.boats(), "boat");
            return slip(
                "banks_do_not_add_up",
                format!("the banks do not have {boats} between them"),
            );
        }
        Ok(Written { people: self.reading.left_bank(record, everyone), boats: self.boats(record)? })
    }

    /// The boats on the left bank, if the record says.
    fn boats(&mut self, record: &Record) -> Result<Option<i64>, Stop> {
        let Some(value) = record.boats[0].or(record.boats[1]) else { return Ok(None) };
        let all = i64::from(self.puzzle.rules.boats());
        let doubt = |message: &str| Err(Stop::Doubt(Doubt::at(record.line, message)));
        match (self.key, value) {
            (Some((key, side)), _) if value == key => Ok(Some(i64::from(side == Side::Left))),
            (Some((key, side)), _) => {
                let is_opposite = match (key, value) {
                    (Value::Mark(key), Value::Mark(mark)) => mark == key.opposite(),
                    (Value::Number(_), Value::Number(_)) => {
                        *self.other.get_or_insert(value) == value
                    }
                    _ => false,
                };
                if is_opposite {
                    Ok(Some(i64::from(side == Side::Right)))
                } else {
                    doubt("this is a third place for the boat; expected two")
                }
            }
            (None, Value::Number(count)) if all > 1 => {
                let is_far =
                    record.boats[0].is_none() != (self.reading.orientation == Orientation::FarBank);
                Ok(Some(if is_far { all - i64::from(count) } else { i64::from(count) }))
            }
            (None, _) if all > 1 => {
                doubt("with several boats, expected the number on the left bank rather than a side")
            }
            (None, _) => doubt(
                "the boat is given here but not in the first state; expected it in all or none",
            ),
        }
    }
}

fn clamp(count: i64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}
