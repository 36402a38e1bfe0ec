//! The levels of the page: those asked for, or else a ladder of the built-in puzzles.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::problem::{PuzzleArgs, built_in};
use crate::words::printable;

/// From easy to hard: a built-in puzzle, and its pairs and seats where they are not its own.
const LADDER: [(&str, Option<(u32, u32)>); 16] = [
    ("wolf-goat-cabbage", None),
    ("missionaries", Some((2, 2))),
    ("fox-goose-beans", None),
    ("weights", None),
    ("market-day", None),
    ("missionaries", None),
    ("bridge-and-torch", None),
    ("lions-and-wildebeest", None),
    ("couples", None),
    ("missionaries", Some((5, 3))),
    ("rowers", None),
    ("oars", None),
    ("thieves-and-gold", None),
    ("actors", Some((4, 3))),
    ("island", None),
    ("family", None),
];

/// A level for each of the `puzzles`, or each file of one that is a folder, under the other flags.
pub fn levels(puzzles: &[PathBuf], others: &PuzzleArgs) -> Result<Vec<PuzzleArgs>, String> {
    match puzzles {
        [] if *others == PuzzleArgs::default() => return Ok(LADDER.map(built_in_level).into()),
        [] => return Ok(vec![others.clone()]),
        _ => {}
    }
    let mut levels: Vec<PuzzleArgs> = Vec::new();
    for path in puzzles {
        let name = path.to_string_lossy();
        let files = match path.is_dir() && built_in::named(&name).is_none() {
            true => puzzle_files(path).map_err(|cause| printable(&format!("{name}: {cause}")))?,
            false => vec![path.clone()],
        };
        for file in files {
            let mut level = others.clone();
            level.terms.puzzle = Some(file);
            levels.push(level);
        }
    }
    Ok(levels)
}

fn built_in_level((name, size): (&str, Option<(u32, u32)>)) -> PuzzleArgs {
    let mut level = PuzzleArgs::built_in(name);
    (level.counts.pairs, level.counts.seats) = size.unzip();
    level
}

/// In order of name, with `level-2.toml` before `level-10.toml`.
fn puzzle_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let name =
        |file: &PathBuf| file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<io::Result<Vec<PathBuf>>>()?;
    // macOS leaves a hidden `._1.toml` beside `1.toml` on a shared disk.
    files.retain(|file| name(file).ends_with(".toml") && !name(file).starts_with('.'));
    files.sort_by(|a, b| alphanumeric_sort::compare_str(name(a), name(b)).then(a.cmp(b)));
    if files.is_empty() { Err(io::Error::other("the folder has no .toml file")) } else { Ok(files) }
}
