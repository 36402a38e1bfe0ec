//! Missionaries and Cannibals, solved at compile time.
//!
//! Depend on it with `default-features = false` (`cargo add --no-default-features`).
//! That leaves out the command line. What remains is `no_std`, needs no allocator,
//! and depends on `phf` and `bitvec` alone.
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
//! for one puzzle and one [`Goal`], from every [`State`].
//!
//! # Features
//!
//! Features only add.
//!
//! | Feature | Adds | Needs |
//! |---|---|---|
//! | none | [`CLASSIC`], [`Table::classic`] for any goal, [`Table::plain`] at any size | |
//! | `catalogue` | `Table::catalogue`: 330 baked variants | |
//! | `alloc` | `Table::new` for any puzzle, loop-free solutions, `Game` | an allocator |
//! | `bake` | `bake`, to make a `static` table in your `build.rs` | `std`, on the host |
//! | `ptrhash` | Nothing; turn it on if your build turns on phf's `ptrhash` | |
//! | `cli` (default) | The `rivercross` binary | `std` |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "bake")]
extern crate std;

#[cfg(feature = "bake")]
mod bake;
mod baked;
#[cfg(feature = "alloc")]
mod compute;
mod error;
mod formula;
#[cfg(feature = "alloc")]
mod game;
mod grid;
mod model;
mod replay;
mod routes;
#[cfg(feature = "alloc")]
mod search;
mod solutions;
mod table;

#[cfg(feature = "bake")]
pub use bake::{BakeError, bake};
pub use baked::CLASSIC;
pub use error::{QueryError, TableError, Unsolvable};
#[cfg(feature = "alloc")]
pub use game::{Game, PlayError, Status};
#[doc(hidden)]
pub use grid::Cells;
pub use model::{Bank, Crossing, Foul, Goal, ParseError, Rules, Side, State, Step};
pub use replay::Verdict;
#[cfg(feature = "alloc")]
pub use solutions::LoopFreeSolutions;
pub use solutions::ShortestSolutions;
pub use table::{Route, Table};
