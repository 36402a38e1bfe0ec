//! The classic without rivercross's tables, written to win. The benchmark and the
//! firmware example both measure against these.

use rivercross::{Crossing, Side, State, Step};

/// Each load as the distance between two packed states (`mmccb`), with the set of
/// states that have its cannibals and the boat on the left.
const LOADS: [(u32, u32); 5] =
    [(17, 0xAAAA_AAAA), (11, 0xA8A8_A8A8), (9, 0xAAAA_AAAA), (5, 0xA0A0_A0A0), (3, 0xA8A8_A8A8)];

/// The safe states: no missionaries, all of them, or as many as cannibals.
const SAFE: u32 = 0xFF30_0CFF;

/// The safe states one crossing from any in the set.
const fn neighbours(set: u32) -> u32 {
    let (mut found, mut load): (u32, usize) = (0, 0);
    while load < LOADS.len() {
        let (shift, can_board) = LOADS[load];
        found |= (set & can_board) >> shift | (set << shift) & can_board;
        load += 1;
    }
    found & SAFE
}

/// The first in tie order of `at`'s neighbours in `closer`.
const fn best(at: u32, closer: u32) -> u32 {
    let choices = neighbours(1 << (at & 31)) & closer;
    if at & 1 == 1 { choices.trailing_zeros() } else { (choices | 1).ilog2() }
}

/// A breadth-first search that holds each level in one word and expands it at once.
pub fn tight_search(
    start: State,
    goal: State,
    levels: &mut [u32; 16],
) -> Option<impl Iterator<Item = Step>> {
    let (mut at, goal) = (pack(start)?, pack(goal)?);
    let mut level = 1 << goal & SAFE;
    let (mut seen, mut depth): (u32, usize) = (level, 0);
    while level >> at & 1 == 0 {
        *levels.get_mut(depth)? = level;
        level = neighbours(level) & !seen;
        seen |= level;
        depth += 1;
    }
    Some(levels.get(..depth)?.iter().rev().map(move |&closer| {
        let next = best(at, closer);
        step(core::mem::replace(&mut at, next), next)
    }))
}

const NO_ROUTE: u8 = u8::MAX;

/// The next packed state, by goal and then by state.
static NEXT: [[u8; 32]; 32] = {
    let mut next = [[NO_ROUTE; 32]; 32];
    let mut cell = 0;
    while cell < 32 * 32 {
        let (goal, at) = (cell / 32, cell % 32);
        let mut seen = 1 << goal & SAFE;
        while neighbours(seen) & !seen != 0 && (seen | neighbours(seen)) >> at & 1 == 0 {
            seen |= neighbours(seen);
        }
        if (seen | neighbours(seen)) >> at & 1 == 1 {
            next[goal][at] = best(at as u32, seen) as u8;
        }
        cell += 1;
    }
    next
};

/// A lookup with no hash, no bit set, no distances and no reason for failing.
pub fn plain_array(start: State, goal: State) -> Option<impl Iterator<Item = Step>> {
    let (mut at, goal) = (pack(start)?, pack(goal)?);
    let next = NEXT.get(goal as usize)?;
    (*next.get(at as usize)? != NO_ROUTE).then_some(core::iter::from_fn(move || {
        let to = u32::from(next[at as usize & 31]);
        (at != goal).then(|| step(core::mem::replace(&mut at, to), to))
    }))
}

fn pack(state: State) -> Option<u32> {
    let State { missionaries, cannibals, boats, .. } = state;
    (missionaries < 4 && cannibals < 4 && boats < 2)
        .then_some(missionaries << 3 | cannibals << 1 | boats)
}

fn step(from: u32, to: u32) -> Step {
    let load = from.abs_diff(to);
    let side = if to & 1 == 0 { Side::Right } else { Side::Left };
    let crossing = Crossing::new(load >> 3, load >> 1 & 3, side);
    Step::new(crossing, State::new(to >> 3, to >> 1 & 3, to & 1))
}
