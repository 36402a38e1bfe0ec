//! Missionaries and Cannibals and its family of river crossings, solved at compile time.
//!
//! Depend on it with `default-features = false` (`cargo add --no-default-features`).
//! That leaves out the command line. What remains is `no_std`, needs no allocator,
//! and depends on `phf` and `bitvec` alone. Under `no_std`, Cargo's resolver must be 2 or later.
//!
//! ```
//! use rivercross::{CLASSIC, Rules};
//!
//! let route = CLASSIC.route(Rules::CLASSIC.start())?;
//! assert_eq!(route.len(), 11);
//! for step in route {
//!     println!("{} leaves {}", step.crossing, step.state);
//! }
//! # Ok::<(), rivercross::QueryError>(())
//! ```
//!
//! [`Rules`] describe a puzzle and judge crossings. A [`Table`] holds the answers
//! for one puzzle and one [`Goal`], from every [`State`]. The other river crossings are in
//! [`cast`] and `couples`, and [`puzzle`] has what they all share.
//!
//! # Features
//!
//! Features only add.
//!
//! | Feature | Adds | Needs |
//! |---|---|---|
//! | none | [`CLASSIC`], [`Table::classic`] for any goal, [`Table::plain`] at any size | |
//! | `catalogue` | `Table::catalogue`: 330 baked variants | |
//! | `casts` | The built-in puzzles, baked, such as `cast::WOLF_GOAT_CABBAGE` | |
//! | `alloc` | Searching, `couples`, loop-free solutions, `Game` | an allocator |
//! | `files` | `Cast::parse`, to read a puzzle file | `std` |
//! | `bake` | `bake` and `bake_cast`, to make a `static` table in your `build.rs` | `std`, on the host |
//! | `ptrhash` | Nothing; if your build turns on phf's `ptrhash`, turn it on in each list that has rivercross | |
//! | `cli` (default) | The `rivercross` binary | `std` |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "bake")]
extern crate std;
// Generated code names this crate as a dependent does.
extern crate self as rivercross;

#[cfg(feature = "bake")]
mod bake;
mod baked;
pub mod cast;
#[cfg(feature = "alloc")]
mod compute;
#[cfg(feature = "alloc")]
pub mod couples;
mod error;
mod formula;
#[cfg(feature = "alloc")]
mod game;
mod grid;
mod held;
mod model;
pub mod puzzle;
mod replay;
mod routes;
#[cfg(feature = "alloc")]
mod search;
mod solutions;
mod table;

#[cfg(feature = "bake")]
pub use bake::{BakeError, bake, bake_cast};
pub use baked::CLASSIC;
pub use error::{QueryError, TableError, Unsolvable};
#[cfg(feature = "alloc")]
pub use game::Game;
#[doc(hidden)]
pub use grid::Cells;
pub use model::{Bank, Crossing, Foul, Goal, ParseError, Rules, Side, State, Step};
#[cfg(feature = "alloc")]
pub use puzzle::game::{PlayError, Status};
pub use replay::Verdict;
#[cfg(feature = "alloc")]
pub use solutions::LoopFreeSolutions;
pub use solutions::ShortestSolutions;
pub use table::{Route, Table};
