//! Groups to routes: where one lies, what its columns mean, and how far to trust that.

pub mod account;
pub mod evidence;
mod reading;
pub mod search;
pub mod track;
mod witness;
