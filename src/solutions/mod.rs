//! Listing solutions. There can be 10^47 of them, so each is lent in turn from one buffer.

#[cfg(feature = "alloc")]
mod loop_free;
mod shortest;

#[cfg(feature = "alloc")]
pub use loop_free::LoopFreeSolutions;
pub use shortest::ShortestSolutions;

use crate::model::{State, Step};

/// Where a route from `start` stands after `steps`.
fn end_of(start: State, steps: &[Step]) -> State {
    steps.last().map_or(start, |step| step.state)
}

/// The steps that follow `tried` in a list.
fn after(tried: Step, steps: impl Iterator<Item = Step>) -> impl Iterator<Item = Step> {
    steps.skip_while(move |&step| step != tried).skip(1)
}
