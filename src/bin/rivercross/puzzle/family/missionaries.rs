//! Missionaries and cannibals, who go by head count.

use rivercross::{Crossing, Goal, Rules, Side, State, Table, TableError};
use serde::ser::SerializeMap;

use super::{Family, Threat};
use crate::puzzle::about::About;
use crate::words::push_number;

impl Family for Table {
    const IS_NUMERIC: bool = true;

    /// As `Rules::display_state`, which would take most of the time of a long route.
    fn write_state(&self, about: &About, state: &State, text: &mut String) {
        for count in [state.missionaries, state.cannibals] {
            push_number(text, count);
            text.push(',');
        }
        match (about.boats, state.boats) {
            (1, 1) => text.push_str("left"),
            (1, 0) => text.push_str("right"),
            (_, boats) => _ = push_number(text, boats),
        }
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

    fn land_to_show(&self, state: &State, crossing: &Crossing) -> Option<State> {
        self.rules().with_seats(u32::MAX).land(*state, *crossing).ok()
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

    fn repeats(&self, from: &State, round: &[Crossing]) -> (u32, State) {
        let Ok(mut route) = self.route(*from) else { return (0, *from) };
        let once = route.clone().take(round.len()).last().map_or(*from, |step| step.state);
        let times = route.skip_repeats(round);
        let end =
            |from: u32, once: u32| from.wrapping_add(once.wrapping_sub(from).wrapping_mul(times));
        let (missionaries, cannibals) =
            (end(from.missionaries, once.missionaries), end(from.cannibals, once.cannibals));
        (times, State::new(missionaries, cannibals, end(from.boats, once.boats)))
    }

    fn with_goal(&self, goal: &State, progress: &mut dyn FnMut(f32)) -> Result<Self, TableError> {
        Self::new_with_progress(self.rules(), (*goal).into(), progress)
    }

    fn safe_states(&self) -> impl Iterator<Item = State> {
        self.rules().safe_states()
    }

    fn with_seats(&self, seats: u32, _: Option<&State>, budget: &mut u64) -> Option<Self> {
        let rules = self.rules().with_seats(seats);
        if let (Goal::Across, Ok(table)) = (self.goal(), Self::plain(rules)) {
            return Some(table);
        }
        // A search also passes over every number of missionaries, safe or not.
        let cost = Self::search_cost(rules).ok()? + u64::from(rules.missionaries());
        *budget = budget.checked_sub(cost)?;
        Self::new(rules, self.goal()).ok()
    }
}
