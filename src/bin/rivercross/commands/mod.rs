//! The commands: flags in, a call, a printer out.

pub mod check;
pub mod count;
pub mod export;
pub mod graph;
pub mod hint;
pub mod play;
pub mod puzzles;
pub mod question;
pub mod solve;
pub mod sweep;
