//! The levels of the page when no puzzle is asked for.

use crate::problem::PuzzleArgs;

/// From easy to hard: a built-in puzzle, and its pairs and seats where they are not its own.
const LADDER: [(&str, Option<(u32, u32)>); 16] = [
    ("wolf-goat-cabbage", None),
    ("fox-goose-beans", None),
    ("missionaries", Some((2, 2))),
    ("market-day", None),
    ("weights", None),
    ("missionaries", None),
    ("lions-and-wildebeest", None),
    ("bridge-and-torch", None),
    ("couples", None),
    ("missionaries", Some((5, 3))),
    ("rowers", None),
    ("oars", None),
    ("thieves-and-gold", None),
    ("actors", Some((4, 3))),
    ("island", None),
    ("family", None),
];

pub fn levels() -> [PuzzleArgs; LADDER.len()] {
    LADDER.map(|(name, size)| {
        let mut level = PuzzleArgs::built_in(name);
        (level.counts.pairs, level.counts.seats) = size.unzip();
        level
    })
}
