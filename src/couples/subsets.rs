//! Choosing people in tie order.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::iter;

/// The subsets of `pool` that have one of these `sizes`. Of two, the one that has the
/// earliest member that the other lacks comes first.
pub(super) fn subsets(
    pool: Vec<usize>,
    sizes: BTreeSet<usize>,
) -> impl Iterator<Item = Vec<usize>> {
    let len = pool.len();
    // Takes as many as may be, in a run from `next`, after those already chosen.
    let fill = move |chosen: &mut Vec<usize>, next: usize| {
        let size = sizes.range(chosen.len()..=chosen.len() + len - next).next_back();
        size.map(|size| chosen.extend(next..next + size - chosen.len())).is_some()
    };
    let mut first: Vec<usize> = Vec::new();
    let positions = iter::successors(fill(&mut first, 0).then_some(first), move |chosen| {
        let mut chosen = chosen.clone();
        loop {
            let dropped = chosen.pop()?;
            if fill(&mut chosen, dropped + 1) {
                return Some(chosen);
            }
        }
    });
    positions.map(move |chosen| chosen.into_iter().map(|position| pool[position]).collect())
}
