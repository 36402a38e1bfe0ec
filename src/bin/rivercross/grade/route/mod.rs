//! Groups to routes: where one lies, what its columns mean, and how far to trust that.

mod audit;
mod columns;
mod crossings;
pub mod evidence;
mod models;
pub mod noise;
pub mod reading;
pub mod run;
pub mod search;
pub mod strays;
pub mod track;
