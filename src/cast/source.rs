//! A solved cast as Rust source, for `build.rs` and for a dependent's.

use alloc::format;
use alloc::string::String;

use super::rules::{Cast, Kind, Rule};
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
    let kind = |Kind { name, plural, count, rows, size, time, worth, start, goal, .. }: &Kind| {
        let (names, traits) = ([name, plural], (count, rows, size, time, worth));
        format!("Kind::from_baked({names:?}, {traits:?}, {:?}),", (start, goal))
    };
    let rule = |rule: &Rule| {
        let sets = [rule.protect, rule.from, rule.outnumbered_by, rule.unless];
        format!("Rule::from_baked({sets:?}, {:?}),", (rule.sites, rule.margin, rule.at_most))
    };
    let Cast { title, seats, island, safe_boat, kinds, rules } = cast;
    let island = island.map_or("None".into(), |island| format!("Some(Island::{island:?})"));
    Some(format!(
        "/// A puzzle baked by rivercross.
pub static {name}: rivercross::cast::Table = {{
    #[allow(unused_imports)]
    use rivercross::{{cast::{{Cast, Island, Kind, Rule, Table, phf}}, puzzle::Place::{{Left, Right}}}};
    static KINDS: [Kind; {}] = [{}];
    static RULES: [Rule; {}] = [{}];
    static MAP: phf::Map<u32, (u32, u32)> = {};
    let boat = ({seats}, {island}, {safe_boat});
    Table::from_baked(Cast::from_baked({title:?}, boat, &KINDS, &RULES), &MAP)
}};
",
        kinds.len(),
        kinds.iter().map(kind).collect::<String>(),
        rules.len(),
        rules.iter().map(rule).collect::<String>(),
        map.phf_path("phf").build(),
    ))
}
