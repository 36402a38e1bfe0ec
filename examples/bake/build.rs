//! Solves this crate's levels while it compiles.

use std::error::Error;

use rivercross::cast::Cast;
use rivercross::{Goal, Rules, State, bake, bake_cast};

fn main() -> Result<(), Box<dyn Error>> {
    // An edit to an included file rebuilds this script, which also reruns it.
    println!("cargo::rerun-if-changed=build.rs");
    bake("FLEET", Rules::new(5, 5).with_boats(3), Goal::Across)?;
    bake("CROWD", Rules::new(100, 100).with_seats(4), Goal::Across)?;
    let strict = Rules::new(8, 3).with_margin(1).with_safe_boat(true);
    bake("STRICT", strict, State::new(0, 0, 0).into())?;
    let foxes = Cast::parse(include_str!("foxes.toml")).map_err(|e| format!("foxes.toml: {e}"))?;
    Ok(bake_cast("FOXES", &foxes)?)
}
