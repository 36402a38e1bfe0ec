//! Bakes one table from a dependent's build script.

mod image;

use std::path::PathBuf;
use std::string::String;
use std::{env, fmt, format, fs, io, println};

use crate::cast::{self, Cast, source::MAX_ENTRIES};
use crate::error::TableError;
use crate::missionaries::baked::Layout;
use crate::missionaries::search::Distances;
use crate::missionaries::{Goal, Rules, State};
use image::{Image, MAX_STATE_BITS};

/// Why a table was not baked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BakeError {
    /// The name is not made of capital letters, digits and underscores, from a letter.
    Name,
    /// The puzzle has no table.
    Table(TableError),
    /// A state needs more than 18 bits, or a state and a distance more than 32; or
    /// more than 100,000 of a cast's states reach the goal.
    TooLarge,
    /// `OUT_DIR` is not set, so this is not a build script.
    NoOutDir,
    /// The file could not be written.
    Write(io::ErrorKind),
}

impl fmt::Display for BakeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => f.write_str("a table's name is written like LEVEL_2"),
            Self::Table(error) => error.fmt(f),
            Self::TooLarge => write!(
                f,
                "too large to bake: a state must fit in {MAX_STATE_BITS} bits, and in 32 with its distance; a cast may have {MAX_ENTRIES} states that reach the goal"
            ),
            Self::NoOutDir => f.write_str("OUT_DIR is not set: call bake from a build script"),
            Self::Write(kind) => write!(f, "cannot write to OUT_DIR: {kind}"),
        }
    }
}

impl core::error::Error for BakeError {}

/// Solves a puzzle from your `build.rs`, and writes `pub static NAME: Table` to
/// `NAME.rs` in `OUT_DIR`.
///
/// Turn `bake` on under `[build-dependencies]` only, with Cargo's resolver 2 or later.
/// The table needs no feature, and none of the search reaches your target. Up to 255
/// people of each kind fit, with up to three boats.
///
/// A puzzle with no solution from its start is baked all the same, and Cargo warns of it.
///
/// # Errors
///
/// The name or the puzzle cannot be baked, or the file cannot be written.
///
/// ```no_run
/// // build.rs
/// use rivercross::{Goal, Rules};
///
/// rivercross::bake("LEVEL", Rules::new(5, 5).with_seats(3), Goal::Across)?;
/// // Then, in your crate: include!(concat!(env!("OUT_DIR"), "/LEVEL.rs"));
/// # Ok::<(), rivercross::BakeError>(())
/// ```
pub fn bake(name: &str, rules: Rules, goal: Goal) -> Result<(), BakeError> {
    if Layout::of(rules).bits() > MAX_STATE_BITS {
        return Err(BakeError::TooLarge);
    }
    let distances = Distances::search(rules, goal, &mut |_| ()).map_err(BakeError::Table)?;
    let image = Image::new(rules, &distances).ok_or(BakeError::TooLarge)?;
    let width = if image.is_narrow() { "Narrow" } else { "Wide" };
    let Image { reachable, words } = image;
    let goal = match goal {
        Goal::Across => String::from("Across"),
        Goal::State(State { missionaries, cannibals, boats }) => {
            format!("State(rivercross::State::new({missionaries}, {cannibals}, {boats}))")
        }
    };
    let (missionaries, cannibals, seats) = (rules.missionaries(), rules.cannibals(), rules.seats());
    let (boats, margin, safe_boat) = (rules.boats(), rules.margin(), rules.safe_boat());
    let source = format!(
        "/// Baked by rivercross for {missionaries} missionaries and {cannibals} cannibals.
pub static {name}: rivercross::Table = rivercross::Table::from_baked(
    rivercross::Rules::new({missionaries}, {cannibals})
        .with_seats({seats})
        .with_boats({boats})
        .with_margin({margin})
        .with_safe_boat({safe_boat}),
    rivercross::Goal::{goal},
    &{reachable:?},
    rivercross::Cells::{width}(&{words:?}),
);
"
    );
    write(name, &source, distances.get(rules.start()).is_some())
}

/// As [`bake`], for a cast: it writes `pub static NAME: cast::Table`, which needs no
/// feature and no allocator. With `files` on too, the cast can come from a puzzle file.
///
/// # Errors
///
/// The name or the puzzle cannot be baked, or the file cannot be written.
///
/// ```ignore
/// // build.rs
/// let cast = rivercross::cast::Cast::parse(include_str!("foxes.toml"))?;
/// rivercross::bake_cast("FOXES", &cast)?;
/// ```
pub fn bake_cast(name: &str, cast: &Cast) -> Result<(), BakeError> {
    let distances =
        cast::search::Distances::search(cast, None, &mut |_| ()).map_err(BakeError::Table)?;
    let source = cast::source::source(name, cast, &distances).ok_or(BakeError::TooLarge)?;
    write(name, &source, distances.get(cast, cast.start()).is_some())
}

fn write(name: &str, source: &str, is_solvable: bool) -> Result<(), BakeError> {
    let is_name_byte = |byte: u8| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_');
    if !name.starts_with(|c: char| c.is_ascii_uppercase()) || !name.bytes().all(is_name_byte) {
        return Err(BakeError::Name);
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(BakeError::NoOutDir)?);
    fs::write(folder.join(format!("{name}.rs")), source).map_err(|e| BakeError::Write(e.kind()))?;
    if !is_solvable {
        println!("cargo::warning={name} has no solution from its start");
    }
    Ok(())
}

#[test]
fn what_cannot_be_baked_is_refused() {
    let refusal = |name, rules| bake(name, rules, Goal::Across).err();
    for name in ["", "level", "../A", "1A", "A B"] {
        assert_eq!(refusal(name, Rules::CLASSIC), Some(BakeError::Name));
    }
    assert_eq!(
        refusal("A", Rules::CLASSIC.with_seats(0)),
        Some(BakeError::Table(TableError::NoSeats))
    );
    // The largest that fits gets as far as its name, so the test writes no file.
    assert_eq!(refusal("a", Rules::new(255, 254).with_boats(3)), Some(BakeError::Name));
    assert_eq!(refusal("A", Rules::new(u32::MAX, u32::MAX)), Some(BakeError::TooLarge));
    assert_eq!(refusal("A", Rules::new(100_000, 0)), Some(BakeError::TooLarge));
}

#[test]
fn tables_are_as_large_as_the_manual_says() {
    let bytes = |rules| {
        let distances = Distances::search(rules, Goal::Across, &mut |_| ()).unwrap();
        let image = Image::new(rules, &distances).unwrap();
        image.reachable.len() + image.words.len() * if image.is_narrow() { 2 } else { 4 }
    };
    let pairs = |count| Rules::new(count, count).with_seats(4);
    assert_eq!([Rules::CLASSIC, pairs(15), pairs(16)].map(bytes), [68, 1_088, 4_389]);
}
