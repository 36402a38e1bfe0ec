//! Words, JSON, pictures, colour and progress.

pub mod banks;
pub mod json;
pub mod no_solution;
pub mod progress;
pub mod style;
pub mod svg;
pub mod words;
