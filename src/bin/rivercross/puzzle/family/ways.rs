//! Counting shortest solutions.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rivercross::puzzle::Puzzle;

/// Carries the number of ways to each state toward the goal, furthest first, so only the
/// states in the lead are held. `add` adds to a total the ways that go on by one crossing.
pub fn count<P: Puzzle>(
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
