//! Finding a built-in puzzle by what someone calls it.

use rivercross::cast::english::nearest;
use rivercross::cast::{BUILT_IN, BuiltIn};

use crate::words::{listed, quoted};

/// The one with just this name, in any letter case, and with spaces or `_` for `-`.
pub fn named(name: &str) -> Option<&'static BuiltIn> {
    let plain = name.trim().to_lowercase().replace([' ', '_'], "-");
    BUILT_IN.iter().find(|puzzle| puzzle.name == plain)
}

/// The one with this name, or else the only one whose name and title have all of its words.
pub fn find(name: &str) -> Result<&'static BuiltIn, String> {
    if let Some(puzzle) = named(name) {
        return Ok(puzzle);
    }
    let (sought, name) = (words(name), quoted(name));
    let all_that = |has: &dyn Fn(&[String], &str) -> bool| -> Vec<&'static BuiltIn> {
        let fits = |puzzle: &&BuiltIn| {
            let own = words(&format!("{} {}", puzzle.name, puzzle.table.cast().title()));
            !sought.is_empty() && sought.iter().all(|word| has(&own, word))
        };
        BUILT_IN.iter().filter(fits).collect()
    };
    let choice = |puzzles: Vec<&BuiltIn>| listed(puzzles.iter().map(|puzzle| puzzle.name), "or");
    let fits = all_that(&|own, word| own.iter().any(|own| own.contains(word)));
    let near = all_that(&|own, word| nearest(word, own.iter().map(String::as_str)).is_some());
    Err(match fits[..] {
        [only] => return Ok(only),
        [_, ..] => format!("{name} fits several puzzles; choose {}", choice(fits)),
        [] if near.is_empty() => {
            let all = choice(BUILT_IN.iter().collect());
            format!("{name} is no built-in puzzle; choose from {all}")
        }
        [] => format!("{name} is no built-in puzzle; did you mean {}?", choice(near)),
    })
}

/// The words that tell puzzles apart. A `.` or a `/` stays in its word, so a path fits none.
fn words(text: &str) -> Vec<String> {
    let words = text.split([' ', '-', '_', ',', '&']).map(str::to_lowercase);
    words.filter(|word| !["", "the", "and", "puzzle", "problem"].contains(&word.as_str())).collect()
}
