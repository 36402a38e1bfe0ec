//! Counting shortest solutions.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rivercross::puzzle::Puzzle;

use super::{Problem, State, Table};

impl Problem {
    /// The number of shortest solutions.
    pub fn count_solutions(&self, progress: &mut dyn FnMut(f32)) -> BigUint {
        match (&self.table, &self.from) {
            (Table::Missionaries(table), State::Missionaries(from)) => {
                count(table, from, progress, |total, ways, _, _| *total += ways)
            }
            (Table::Cast(table), State::Cast(from)) => {
                count(table, from, progress, |total, ways, _, _| *total += ways)
            }
            // A crossing of head counts stands for one named crossing for each choice of its wives.
            (Table::Couples(table), State::Couples(from)) if table.danger(from).is_none() => {
                let heads = table.heads();
                count(heads, &from.heads(), progress, |total, ways, state, crossing| {
                    let waiting = heads.rules().bank(*state, crossing.to.opposite()).cannibals;
                    let choose =
                        |ways: BigUint, chosen: u32| ways * (waiting - chosen) / (chosen + 1);
                    *total += (0..crossing.cannibals).fold(ways.clone(), choose);
                })
            }
            _ => BigUint::ZERO,
        }
    }
}

/// Carries the number of ways to each state toward the goal, furthest first, so only the
/// states in the lead are held. `add` adds to a total the ways that go on by one crossing.
fn count<P: Puzzle>(
    table: &P,
    from: &P::State,
    progress: &mut dyn FnMut(f32),
    add: impl Fn(&mut BigUint, &BigUint, &P::State, &P::Crossing),
) -> BigUint {
    let Ok(all) = table.distance(from) else { return BigUint::ZERO };
    let first: BTreeMap<P::State, BigUint> = BTreeMap::from([(from.clone(), 1_u8.into())]);
    let mut levels: BTreeMap<u32, BTreeMap<P::State, BigUint>> = BTreeMap::from([(all, first)]);
    let mut visited: usize = 0;
    while let Some((left, level)) = levels.pop_last() {
        if left == 0 {
            return level.into_values().sum();
        }
        for (done, (state, ways)) in level.iter().enumerate() {
            visited += 1;
            if visited.is_multiple_of(64) {
                progress(((all - left) as f32 + done as f32 / level.len() as f32) / all as f32);
            }
            for step in table.best_steps(state) {
                let nearer = levels.entry(left - table.time(&step.crossing)).or_default();
                add(nearer.entry(step.state).or_default(), ways, state, &step.crossing);
            }
        }
    }
    BigUint::ZERO
}

#[test]
fn counting_by_heads_gives_the_counts_of_a_search_by_name() {
    for (pairs, seats, ways) in
        [(2, 2, 8_u32), (3, 2, 486), (4, 2, 0), (4, 3, 15_360), (6, 4, 8_733_240)]
    {
        let mut flags = super::PuzzleArgs::built_in("couples");
        (flags.counts.pairs, flags.counts.seats) = (Some(pairs), Some(seats));
        let by_name = flags.choice().unwrap().solve().unwrap();
        assert_eq!(by_name.count_solutions(&mut |_| ()), ways.into());
        let table = Table::Couples(rivercross::couples::Table::new(pairs, seats).unwrap());
        let by_heads = Problem { from: table.start(), table, ..by_name };
        assert_eq!(by_heads.count_solutions(&mut |_| ()), ways.into());
    }
}
