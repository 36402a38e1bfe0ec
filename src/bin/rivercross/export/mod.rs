//! A puzzle's table in forms that need no Rust.

pub mod file;
pub mod header;
mod identity;
pub mod ladder;
pub mod page;
mod states;
