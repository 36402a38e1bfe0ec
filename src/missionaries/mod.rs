//! Missionaries and cannibals: the rules, and a [`Table`] of answers that is baked,
//! worked out by a formula, or searched for.

pub(crate) mod baked;
mod formula;
#[cfg(feature = "alloc")]
pub(crate) mod game;
mod moves;
mod rules;
#[cfg(feature = "alloc")]
pub(crate) mod search;
mod state;
pub(crate) mod table;
mod text;

pub use rules::Rules;
pub use state::{Bank, Crossing, Goal, State, Step};
pub use table::Table;
pub use text::ParseError;
