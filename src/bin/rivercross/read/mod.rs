//! Reading what people type: tokens, loads and states.

pub mod lexicon;
pub mod load;
