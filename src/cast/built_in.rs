//! The casts that `build.rs` baked: one for each file in `puzzles/`.

use super::Table;

/// A puzzle that comes with the crate. Each also has a `static` of its own, which
/// links none of the others.
#[derive(Debug)]
#[non_exhaustive]
pub struct BuiltIn {
    /// What `--puzzle` calls it, such as `wolf-goat-cabbage`.
    pub name: &'static str,
    /// The puzzle file that it was baked from.
    pub file: &'static str,
    /// Its answers.
    pub table: &'static Table,
}

include!(concat!(env!("OUT_DIR"), "/casts.rs"));
