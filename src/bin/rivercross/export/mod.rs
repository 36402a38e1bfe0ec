//! A puzzle's table in forms that need no Rust.

pub mod file;
pub mod header;
pub mod ladder;
pub mod page;
pub mod table;
