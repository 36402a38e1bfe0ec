//! What `check` grades, and what it writes: files, batches and reports.

pub mod batch;
pub mod files;
pub mod glob;
pub mod report;
mod scene;
