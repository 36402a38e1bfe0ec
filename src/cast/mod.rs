//! Puzzles as data: kinds of people, who can row, and who may not be left with whom.
//!
//! A [`Cast`] is such a puzzle, and a [`Table`] is one solved. Its queries are those of
//! [`Puzzle`](crate::puzzle::Puzzle). A baked table is a phf map from a packed state to its
//! distance and next state, and needs no allocator.
//!
//! ```
//! # #[cfg(feature = "casts")] {
//! use rivercross::cast::WOLF_GOAT_CABBAGE as RIVER;
//! use rivercross::puzzle::Puzzle;
//!
//! let start = RIVER.start();
//! assert_eq!(RIVER.distance(&start), Ok(7));
//! let first = RIVER.route(&start).next().unwrap().crossing;
//! let aboard = RIVER.load(&first).map(|(kind, _)| RIVER.cast().kinds()[kind].name());
//! assert!(aboard.eq(["farmer", "goat"]));
//! # }
//! ```

#[cfg(feature = "files")]
mod file;
mod moves;
mod rules;
#[cfg(feature = "alloc")]
pub(crate) mod search;
#[cfg(feature = "bake")]
pub(crate) mod source;
mod state;
mod table;
#[cfg(feature = "alloc")]
mod traffic;

#[cfg(feature = "files")]
pub use file::FileError;
#[cfg(feature = "files")]
#[doc(hidden)]
pub use file::english;
pub use moves::Crossing;
#[doc(hidden)]
pub use phf;
pub use rules::{Cast, Island, Kind, Rule, Site};
pub use state::State;
pub use table::Table;

/// Data that is baked in or, where there is an allocator, may be read at run time.
#[cfg(feature = "alloc")]
type Held<T> = alloc::borrow::Cow<'static, T>;
#[cfg(not(feature = "alloc"))]
type Held<T> = &'static T;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use alloc::borrow::Cow::Borrowed as held;
#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
pub use core::convert::identity as held;

/// A puzzle that comes with the crate. Each also has a `static` of its own, which
/// links none of the others.
#[cfg(feature = "casts")]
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

// A `static` for each file in `puzzles/`, and `BUILT_IN`.
#[cfg(feature = "casts")]
include!(concat!(env!("OUT_DIR"), "/casts.rs"));
