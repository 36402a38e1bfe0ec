//! The levels of the page when no puzzle is asked for.

use crate::problem::PuzzleArgs;

/// From easy to hard: a built-in puzzle, and its pairs and seats where they are not its own.
const LADDER: [(&str, Option<(u32, u32)>); 11] = [
    ("wolf-goat-cabbage", None),
    ("missionaries", Some((2, 2))),
    ("weights", None),
    ("missionaries", None),
    ("bridge-and-torch", None),
    ("couples", None),
    ("missionaries", Some((5, 3))),
    ("rowers", None),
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
