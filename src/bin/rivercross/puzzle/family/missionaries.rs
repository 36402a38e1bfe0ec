//! Missionaries and cannibals, who go by head count.

use std::fmt::Write;

use rivercross::{Crossing, Rules, Side, State, Table, TableError};
use serde::ser::SerializeMap;

use super::{Family, Threat};
use crate::puzzle::about::About;

impl Family for Table {
    const IS_NUMERIC: bool = true;

    fn write_state(&self, _: &About, state: &State, text: &mut String) {
        let _ = write!(text, "{}", self.rules().display_state(*state));
    }

    fn state_json<M: SerializeMap>(
        &self,
        _: &About,
        state: &State,
        map: &mut M,
    ) -> Result<(), M::Error> {
        map.serialize_entry("missionaries", &state.missionaries)?;
        map.serialize_entry("cannibals", &state.cannibals)?;
        map.serialize_entry("boats", &state.boats)
    }

    fn load_json<M: SerializeMap>(
        &self,
        _: &About,
        crossing: &Crossing,
        map: &mut M,
    ) -> Result<(), M::Error> {
        map.serialize_entry("missionaries", &crossing.missionaries)?;
        map.serialize_entry("cannibals", &crossing.cannibals)
    }

    fn threat(&self, about: &About, group: &[(usize, u32)]) -> Option<Threat> {
        let (&[few, many], margin) = (group.first_chunk()?, self.rules().margin());
        let alone = Rules::new(few.1, many.1).with_margin(margin);
        if alone.is_safe_on(alone.start(), Side::Left) {
            return None;
        }
        let mut threat =
            Threat::new(about, [vec![few], vec![many]], "outnumbered by", [].into_iter());
        if few.1 >= many.1 {
            let leads = if few.1 == 1 { "leads" } else { "lead" };
            let [few, many] = [few, many].map(|(kind, count)| about.roles[kind].counted(count));
            threat.words = format!("{few} {leads} {many} by less than the margin of {margin}");
        }
        Some(threat)
    }

    fn with_goal(&self, goal: &State, progress: &mut dyn FnMut(f32)) -> Result<Self, TableError> {
        Self::new_with_progress(self.rules(), (*goal).into(), progress)
    }

    fn safe_states(&self) -> impl Iterator<Item = State> {
        self.rules().safe_states()
    }

    fn with_seats(&self, seats: u32, _: Option<&State>, budget: &mut u64) -> Option<Self> {
        let rules = self.rules().with_seats(seats);
        // A search also passes over every number of missionaries, safe or not.
        let cost = Self::search_cost(rules).ok()? + u64::from(rules.missionaries());
        *budget = budget.checked_sub(cost)?;
        Self::new(rules, self.goal()).ok()
    }
}
