//! From the text of an answer to its grade.

pub mod judge;
pub mod mark;
pub mod read;
mod reading;
pub mod record;
mod settle;
