//! The puzzle itself: states, crossings and the rules that join them.

pub(crate) mod encoding;
mod foul;
pub(crate) mod moves;
mod pad;
pub(crate) mod place;
mod rules;
mod state;
mod text;

pub use foul::Foul;
pub use place::Place;
pub use rules::Rules;
pub use state::{Bank, Crossing, Goal, Side, State, Step};
pub use text::ParseError;
