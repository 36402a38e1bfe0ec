//! Finding a built-in puzzle by what someone calls it, and making those that come in any size.

use rivercross::cast::english::nearest;
use rivercross::cast::{BUILT_IN, BuiltIn, Cast};

use crate::description::Description;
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

/// The bridge for any number of people, who have no times yet.
pub(super) fn bridge(title: &str, people: usize) -> Result<Cast, String> {
    const WALKERS: &str = "Alice Bob Carol Dave Erin Frank Grace Heidi Ivan Judy Ken Lena Mike \
        Nora Oscar Peggy Quinn Rosa Sybil Trent";
    let names: Vec<&str> = WALKERS.split(' ').collect();
    let too_many = || format!("--times has {people} times, and the limit is {}", names.len());
    individuals(title, names.get(..people).ok_or_else(too_many)?, "")
}

/// Couples as the file that would describe them.
pub(super) fn couples(description: &Description) -> Result<Cast, String> {
    let names: Vec<&str> = description.roles.iter().map(|role| role.name.as_str()).collect();
    let (husbands, wives) = names.split_at(names.len() / 2);
    let rules = husbands.iter().zip(wives).filter(|_| wives.len() > 1).map(|(hers, wife)| {
        let others: Vec<&&str> = husbands.iter().filter(|&other| other != hers).collect();
        format!("[[rule]]\nprotect = {wife:?}\nfrom = {others:?}\nunless = {hers:?}\n")
    });
    let rest = format!("safe_boat = true\n{}", String::from_iter(rules));
    individuals(&description.title, &names, &rest)
}

fn individuals(title: &str, names: &[&str], rest: &str) -> Result<Cast, String> {
    let kinds = String::from_iter(names.iter().map(|name| format!("{{ name = {name:?} }},")));
    Cast::parse(&format!("title = {title:?}\ncast = [{kinds}]\n{rest}")).map_err(|e| e.to_string())
}
