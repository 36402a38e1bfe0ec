//! From the puzzle flags to a solved puzzle: [`PuzzleArgs`] make a [`Choice`], which can be
//! held against limits, and then solved into a [`Posed`].

mod about;
mod choice;
mod family;
pub mod flags;
pub mod lexicon;
mod posed;
pub mod reading;
pub mod roles;

pub use about::{About, RulesJson};
pub use choice::Choice;
pub use family::{Family, Threat};
pub use flags::PuzzleArgs;
pub(crate) use posed::with_posed;
pub use posed::{AnyPuzzle, Length, Posed, Unplaced};
