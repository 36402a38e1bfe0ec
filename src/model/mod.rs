//! The puzzle itself: states, crossings and the rules that join them.

pub(crate) mod encoding;
mod foul;
pub(crate) mod moves;
mod pad;
mod rules;
mod state;
mod text;

pub use foul::Foul;
pub use rules::Rules;
pub use state::{Bank, Crossing, Goal, Side, State, Step};
pub use text::ParseError;
