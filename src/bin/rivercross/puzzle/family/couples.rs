//! More couples than can be searched: they follow their head counts.

use num_bigint::BigUint;
use rivercross::couples::{State, Table};
use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Side, TableError};

use super::{Family, Threat, ways, write_places};
use crate::puzzle::about::About;

/// The most husbands to name as a danger.
const MOST_NAMED: usize = 3;

impl Family for Table {
    fn group(&self, state: &State, place: Place) -> Vec<(usize, u32)> {
        state.runs(place).flatten().map(|kind| (kind, 1)).collect()
    }

    /// Runs are folded, as in `H1, H7..H500`.
    fn write_state(&self, about: &About, state: &State, text: &mut String) {
        write_places(self, about, state, text, |place| {
            let folded = state.runs(place).map(|run| match &about.roles[run] {
                [first, last] => format!("{}, {}", first.name, last.name),
                [first, .., last] => format!("{}..{}", first.name, last.name),
                one => one.iter().map(|role| role.name.as_str()).collect(),
            });
            folded.collect()
        });
    }

    fn threat(&self, about: &About, group: &[(usize, u32)]) -> Option<Threat> {
        let pairs = self.kinds() / 2;
        let (husbands, wives) = group.split_at(group.partition_point(|&(kind, _)| kind < pairs));
        let is_alone =
            |wife: usize| husbands.binary_search_by_key(&(wife - pairs), |h| h.0).is_err();
        let &wife = wives.iter().find(|wife| !husbands.is_empty() && is_alone(wife.0))?;
        let sides = [vec![wife], husbands.iter().copied().take(MOST_NAMED).collect()];
        Some(Threat::new(about, sides, "with", [wife.0 - pairs].into_iter()))
    }

    /// A goal that tells couples apart has no head count to follow.
    fn with_goal(&self, _: &State, _: &mut dyn FnMut(f32)) -> Result<Self, TableError> {
        Err(TableError::TooManyStates)
    }

    fn safe_states(&self) -> impl Iterator<Item = State> {
        std::iter::empty()
    }

    fn with_seats(&self, seats: u32, _: Option<&State>, _: &mut u64) -> Option<Self> {
        Self::new(self.heads().rules().missionaries(), seats).ok()
    }

    /// A crossing of head counts stands for one named crossing for each choice of its wives.
    fn count_solutions(&self, from: &State, progress: &mut dyn FnMut(f32)) -> BigUint {
        if self.danger(from).is_some() {
            return BigUint::ZERO;
        }
        let heads = self.heads();
        ways::count(heads, &from.heads(), progress, |total, ways, state, crossing| {
            let from: Side = crossing.to.opposite();
            let waiting = heads.rules().bank(*state, from).cannibals;
            *total +=
                (0..crossing.cannibals).fold(ways.clone(), |n, k| n * (waiting - k) / (k + 1));
        })
    }
}

#[test]
fn counting_by_heads_gives_the_counts_of_a_search_by_name() {
    for (pairs, seats, ways) in
        [(2, 2, 8_u32), (3, 2, 486), (4, 2, 0), (4, 3, 15_360), (6, 4, 8_733_240)]
    {
        let table = Table::new(pairs, seats).unwrap();
        assert_eq!(table.count_solutions(&table.start(), &mut |_| ()), ways.into());
    }
}
