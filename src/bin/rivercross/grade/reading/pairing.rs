//! Matches each crossing that a route states with the state that it leads to.

use std::cmp::Ordering;

use super::{Orientation, Reading};
use crate::grade::record::Record;
use crate::grade::settle::{Ends, Route};

pub struct Pairing<'a> {
    /// Left out by lists of crossings, and by some that give a state after each.
    pub start: Option<&'a Record>,
    pub crossings: Vec<&'a Record>,
    /// The states after the start.
    states: Vec<&'a Record>,
    /// Steps that come before the first of them: a lone state below some crossings is their end.
    stateless: usize,
}

impl<'a> Pairing<'a> {
    pub fn new(route: &'a Route, reading: Reading, ends: &Ends) -> Self {
        let mut states: Vec<&Record> = route.states.iter().collect();
        let mut crossings: Vec<&Record> = route.crossings.iter().collect();
        if reading.orientation == Orientation::Backward {
            states.reverse();
            crossings.reverse();
        }
        let opens_at_start = states.first().is_some_and(|first| {
            reading.left_bank(first, ends.everyone) == ends.start.map(i64::from)
        });
        // Programs give the start or the end a crossing of nobody, to keep their rows alike.
        if opens_at_start
            && states.len() > 1
            && states.len() == crossings.len()
            && let Some(blank) =
                [0, crossings.len() - 1].into_iter().find(|&at| crossings[at].counts() == [0, 0])
        {
            crossings.remove(blank);
        }
        let has_start = match states.len().cmp(&crossings.len()) {
            Ordering::Greater => true,
            Ordering::Equal => opens_at_start && !route.opens_with_crossing,
            Ordering::Less => !route.opens_with_crossing,
        };
        let start = has_start.then(|| states.remove(0));
        let stateless = match (&states[..], crossings.last()) {
            ([end], Some(last)) if last.line <= end.line => crossings.len() - 1,
            _ => 0,
        };
        Self { start, crossings, states, stateless }
    }

    pub fn len(&self) -> usize {
        self.states.len().max(self.crossings.len())
    }

    /// A step's crossing and the state after it. It has one or both.
    pub fn step(&self, index: usize) -> (Option<&'a Record>, Option<&'a Record>) {
        let state = index.checked_sub(self.stateless).and_then(|at| self.states.get(at));
        (self.crossings.get(index).copied(), state.copied())
    }

    /// The first state written, and how many crossings lead to it.
    pub fn first_state(&self) -> Option<(&'a Record, usize)> {
        let later = self.states.first().map(|&state| (state, self.stateless + 1));
        self.start.map(|start| (start, 0)).or(later)
    }

    /// The line of the start, then of each step.
    pub fn lines(&self) -> Vec<u32> {
        let steps = (0..self.len())
            .map(|index| self.step(index))
            .map(|(crossing, state)| crossing.or(state));
        let start = self.start.or(self.crossings.first().copied());
        [start]
            .into_iter()
            .chain(steps)
            .map(|record| record.map_or(1, |record| record.line))
            .collect()
    }
}
