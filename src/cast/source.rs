//! A solved cast as Rust source, for `build.rs` and for a dependent's.

use alloc::format;
use alloc::string::String;

use super::rules::{Cast, Kind};
use super::search::Distances;

/// The most states that a baked map holds, at 12 bytes each.
pub(crate) const MAX_ENTRIES: usize = 100_000;

/// `pub static NAME: cast::Table`, or `None` if too many states reach the goal.
/// Names are written by `Debug`, which escapes them as string literals.
pub(crate) fn source(name: &str, cast: &Cast, distances: &Distances) -> Option<String> {
    let distance = |state| distances.get(cast, state);
    let mut map = phf_codegen::Map::new();
    let reached = cast.safe_states().filter_map(|state| Some((state, distance(state)?)));
    for (index, (state, left)) in reached.enumerate() {
        if index == MAX_ENTRIES {
            return None;
        }
        let next = cast.best_steps(state, distance).next().map_or(state, |step| step.state);
        map.entry(state.0, format!("({left}, {})", next.0));
    }
    let kind = |Kind { name, plural, count, rows, size, time, worth, start, goal }: &Kind| {
        format!(
            "Kind {{ name: held({name:?}), plural: held({plural:?}), count: {count}, rows: {rows}, \
             size: {size}, time: {time:?}, worth: {worth}, start: {start:?}, goal: {goal:?} }},"
        )
    };
    let Cast { title, seats, island, safe_boat, kinds, rules } = cast;
    Some(format!(
        "/// A puzzle baked by rivercross.
pub static {name}: rivercross::cast::Table = {{
    #[allow(unused_imports)]
    use rivercross::{{cast::{{Cast, Island::*, Kind, Rule, Table, held, phf}}, puzzle::Place::*}};
    static KINDS: &[Kind] = &[{}];
    static RULES: &[Rule] = &{rules:?};
    static MAP: phf::Map<u32, (u32, u32)> = {};
    let (seats, island, safe_boat) = ({seats}, {island:?}, {safe_boat});
    let (title, kinds, rules) = (held({title:?}), held(KINDS), held(RULES));
    Table::from_baked(Cast {{ title, seats, island, safe_boat, kinds, rules }}, &MAP)
}};
",
        kinds.iter().map(kind).collect::<String>(),
        map.phf_path("phf").build(),
    ))
}
