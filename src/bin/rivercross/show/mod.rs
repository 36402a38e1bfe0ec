//! Phrases, JSON, pictures and colour. They draw kinds in places, and know no rule.

pub mod art;
pub mod graph;
pub mod json;
pub mod phrases;
pub mod river;
pub mod scene;
pub mod sheet;
pub mod style;
pub mod svg;
