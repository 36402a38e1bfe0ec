//! Groups to routes: where one lies, what its columns mean, and how far to trust that.

pub mod account;
mod columns;
pub mod evidence;
mod models;
mod reading;
pub mod search;
pub mod surroundings;
pub mod track;
mod walk;
mod witness;
