//! What `check` grades, and what it writes: files, batches and reports.

pub mod batch;
mod fields;
pub mod files;
mod records;
pub mod report;
mod scene;
