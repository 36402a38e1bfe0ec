//! The commands: flags in, a call, a printer out.

pub mod check;
pub mod export;
pub mod generate;
pub mod graph;
pub mod play;
pub mod puzzles;
pub mod question;
pub mod search;
pub mod solve;
pub mod sweep;
