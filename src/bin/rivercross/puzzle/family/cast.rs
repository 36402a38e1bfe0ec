//! A puzzle from a file, built in or not.

use rivercross::TableError;
use rivercross::cast::{State, Table};

use super::{Family, Threat};
use crate::puzzle::about::About;

impl Family for Table {
    fn threat(&self, about: &About, group: &[(usize, u32)]) -> Option<Threat> {
        let find = |kind: usize| group.iter().copied().find(|&(other, _)| other == kind);
        let rule = self.cast().broken_rule(|kind| find(kind).map_or(0, |(_, count)| count))?;
        let sides = [
            rule.protected().filter_map(find).collect(),
            rule.threats().filter_map(find).collect(),
        ];
        let relation = if rule.is_by_numbers { "outnumbered by" } else { "with" };
        Some(Threat::new(about, sides, relation, rule.guards()))
    }

    fn with_goal(&self, goal: &State, progress: &mut dyn FnMut(f32)) -> Result<Self, TableError> {
        Self::search(self.cast().clone(), Some(*goal), progress)
    }

    fn safe_states(&self) -> impl Iterator<Item = State> {
        self.cast().safe_states()
    }

    fn with_seats(&self, seats: u32, goal: Option<&State>, budget: &mut u64) -> Option<Self> {
        let cast = self.cast().clone().with_seats(seats);
        // Working out the cost passes over every group, safe or not, and so does the search.
        let groups: u64 = cast.kinds().iter().map(|kind| u64::from(kind.count) + 1).product();
        *budget = budget.checked_sub(100 * groups)?.checked_sub(cast.search_cost().ok()?)?;
        Self::search(cast, goal.copied(), |_| ()).ok()
    }
}
