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

#[cfg(feature = "casts")]
mod built_in;
#[cfg(feature = "files")]
mod file;
mod held;
mod moves;
mod rules;
#[cfg(feature = "alloc")]
pub(crate) mod search;
#[cfg(feature = "bake")]
pub(crate) mod source;
#[cfg(feature = "alloc")]
mod space;
mod state;
mod table;
#[cfg(feature = "alloc")]
mod traffic;

#[cfg(feature = "casts")]
pub use built_in::*;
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
