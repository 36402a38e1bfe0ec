//! Missionaries (kind 0) and cannibals (kind 1) as a [`Puzzle`]. The table's own methods
//! do the work, so a program that calls them directly pays nothing for the trait.

use crate::error::QueryError;
use crate::missionaries::{Crossing, State, Step, Table};
use crate::puzzle::{self, Foul, Place, Puzzle, sealed::Sealed};

impl Sealed for Table {}

impl Puzzle for Table {
    type State = State;
    type Crossing = Crossing;

    fn kinds(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        self.rules().start()
    }

    fn people(&self, state: &State, place: Place, kind: usize) -> u32 {
        match (place.side().map(|side| self.rules().bank(*state, side)), kind) {
            (Some(bank), 0) => bank.missionaries,
            (Some(bank), 1) => bank.cannibals,
            _ => 0,
        }
    }

    fn boats(&self, state: &State, place: Place) -> u32 {
        place.side().map_or(0, |side| self.rules().bank(*state, side).boats)
    }

    fn crossing(&self, load: &[(usize, u32)], to: Place) -> Result<Crossing, Foul> {
        let [missionaries, cannibals] = puzzle::tally(load, 2)?;
        Ok(Crossing::new(missionaries, cannibals, to.side().ok_or(Foul::NoSuchTrip)?))
    }

    fn load(&self, crossing: &Crossing) -> impl Iterator<Item = (usize, u32)> {
        puzzle::present([crossing.missionaries, crossing.cannibals])
    }

    fn landing(&self, crossing: &Crossing) -> Place {
        crossing.to.into()
    }

    fn danger(&self, state: &State) -> Option<Foul> {
        let rules = self.rules();
        if rules.contains(*state) { rules.outnumbered(*state) } else { Some(Foul::NoSuchState) }
    }

    fn land(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        self.rules().land(*state, *crossing)
    }

    fn apply(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        self.rules().apply(*state, *crossing)
    }

    fn possible_crossings(&self, state: &State) -> impl Iterator<Item = Crossing> {
        self.rules().possible_crossings(*state)
    }

    fn legal_steps(&self, state: &State) -> impl Iterator<Item = Step> {
        self.rules().legal_steps(*state)
    }

    fn is_goal(&self, state: &State) -> bool {
        self.goal().is_met_by(*state)
    }

    fn distance(&self, from: &State) -> Result<u32, QueryError> {
        self.distance(*from)
    }

    fn best_steps(&self, from: &State) -> impl Iterator<Item = Step> {
        self.best_steps(*from)
    }

    fn route(&self, from: &State) -> impl Iterator<Item = Step> {
        self.route(*from).into_iter().flatten()
    }
}
