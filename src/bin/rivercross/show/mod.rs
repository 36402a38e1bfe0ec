//! Words, JSON, pictures, colour and progress.

#[allow(dead_code)]
pub mod art;
pub mod banks;
pub mod json;
pub mod no_solution;
pub mod progress;
pub mod style;
pub mod svg;
pub mod words;
