//! The printers of `solve`, `hint`, `count` and `sweep`.

pub mod count;
pub mod grid;
pub mod hint;
pub mod listing;
pub mod plan;
pub mod prolog;
pub mod text;
