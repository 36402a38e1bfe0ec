//! Levels that were solved at compile time, and a query that suits any of them.

#![no_std]

use rivercross::puzzle::Puzzle;

include!(concat!(env!("OUT_DIR"), "/FLEET.rs"));
include!(concat!(env!("OUT_DIR"), "/CROWD.rs"));
include!(concat!(env!("OUT_DIR"), "/STRICT.rs"));
include!(concat!(env!("OUT_DIR"), "/FOXES.rs"));
include!(concat!(env!("OUT_DIR"), "/OUTING.rs"));

/// Plays a level by its hints, under its rules, and counts the crossings to the win.
pub fn play(level: &impl Puzzle) -> Option<u32> {
    let (mut state, mut crossings) = (level.start(), 0);
    while !level.is_goal(&state) {
        let hint = level.route(&state).next()?;
        state = level.apply(&state, &hint.crossing).ok()?;
        crossings += 1;
    }
    Some(crossings)
}

#[cfg(test)]
mod tests {
    use rivercross::cast::{self, Cast};
    use rivercross::puzzle::Puzzle;

    #[test]
    fn each_baked_table_equals_the_computed_one() {
        for baked in [&super::FLEET, &super::CROWD, &super::STRICT] {
            let computed = rivercross::Table::search(baked.rules(), baked.goal()).unwrap();
            for from in baked.rules().safe_states() {
                assert_agree(baked, &computed, &from);
            }
        }
    }

    #[test]
    fn each_baked_file_equals_the_computed_one() {
        for (baked, file) in [
            (&super::FOXES, include_str!("../foxes.toml")),
            (&super::OUTING, include_str!("../outing.toml")),
        ] {
            let cast = Cast::parse(file).unwrap();
            assert_eq!(baked.cast(), &cast);
            let computed = cast::Table::search(cast, None, |_| ()).unwrap();
            for from in computed.cast().safe_states() {
                assert_agree(baked, &computed, &from);
            }
        }
    }

    fn assert_agree<P: Puzzle>(baked: &P, computed: &P, from: &P::State) {
        assert_eq!(baked.distance(from), computed.distance(from));
        assert!(baked.route(from).eq(computed.route(from)), "from {from:?}");
    }
}
