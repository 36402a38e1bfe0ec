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
    let files = [("FOXES", include_str!("foxes.toml")), ("OUTING", include_str!("outing.toml"))];
    for (name, file) in files {
        bake_cast(name, &Cast::parse(file).map_err(|error| format!("{name}: {error}"))?)?;
    }
    Ok(())
}
