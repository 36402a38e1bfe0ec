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
pub mod cast;
#[cfg(feature = "alloc")]
pub mod couples;
mod error;
mod missionaries;
pub mod puzzle;

#[cfg(feature = "bake")]
pub use bake::{BakeError, bake, bake_cast};
pub use error::{QueryError, TableError, Unsolvable};
#[doc(hidden)]
pub use missionaries::baked::Cells;
pub use missionaries::table::{CLASSIC, Route, ShortestSolutions, Verdict};
pub use missionaries::{Bank, Crossing, Goal, ParseError, Rules, State, Step, Table};
pub use puzzle::{Foul, Side};
#[cfg(feature = "alloc")]
pub use {
    missionaries::{game::Game, table::LoopFreeSolutions},
    puzzle::game::{PlayError, Status},
};
