//! Solves this crate's levels while it compiles.

use rivercross::{BakeError, Goal, Rules, State, bake};

fn main() -> Result<(), BakeError> {
    println!("cargo::rerun-if-changed=build.rs");
    bake("FLEET", Rules::new(5, 5).with_boats(3), Goal::Across)?;
    bake("CROWD", Rules::new(100, 100).with_seats(4), Goal::Across)?;
    let strict = Rules::new(8, 3).with_margin(1).with_safe_boat(true);
    bake("STRICT", strict, State::new(0, 0, 0).into())
}
