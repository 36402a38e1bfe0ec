//! A record as either format gives it.

use serde_json::Value;

use super::lines::MAX_RECORD;

/// A record's values, as far as they could be read, and what is wrong with it.
#[derive(Default)]
pub struct Fields {
    pub values: Vec<(String, Value)>,
    pub fault: Option<String>,
}

impl Fields {
    pub fn bad(fault: impl Into<String>) -> Self {
        Self { values: Vec::new(), fault: Some(fault.into()) }
    }

    pub fn too_large() -> Self {
        Self::bad(format!("the record is too large: the limit is {} MiB", MAX_RECORD >> 20))
    }
}
