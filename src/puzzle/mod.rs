//! What every river crossing has in common, and all that is written once over it.
//!
//! [`Table`](crate::Table), [`cast::Table`](crate::cast::Table) and `couples::Table` each
//! implement [`Puzzle`].
//!
//! ```
//! use rivercross::CLASSIC;
//! use rivercross::puzzle::Puzzle;
//!
//! fn heads_carried(puzzle: &impl Puzzle) -> u32 {
//!     let heads = |crossing| puzzle.load(&crossing).map(|(_, heads)| heads).sum::<u32>();
//!     puzzle.route(&puzzle.start()).map(|step| heads(step.crossing)).sum()
//! }
//!
//! assert_eq!(heads_carried(&CLASSIC), 18);
//! ```

mod foul;
#[cfg(feature = "alloc")]
pub(crate) mod game;
mod place;
mod replay;
#[cfg(feature = "alloc")]
mod solutions;

use core::fmt::Debug;
use core::hash::Hash;
use core::iter;

use crate::error::QueryError;
pub use foul::Foul;
#[cfg(feature = "alloc")]
pub use game::Game;
pub use place::{Place, Side};
pub use replay::{Ending, Replay};
#[cfg(feature = "alloc")]
pub use solutions::{LoopFree, Shortest};

/// Not part of the public API. The command joins the three tables into one puzzle of its own.
#[doc(hidden)]
pub mod sealed {
    pub trait Sealed {}
}

/// A crossing and the state after it.
///
/// The default value means nothing; it is there to fill a buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<C, S> {
    /// Who crossed, and which way.
    pub crossing: C,
    /// The state once the boat has landed.
    pub state: S,
}

impl<C, S> Step<C, S> {
    /// Pairs a crossing with the state after it. Nothing is checked.
    #[must_use]
    pub const fn new(crossing: C, state: S) -> Self {
        Self { crossing, state }
    }
}

/// A step of the puzzle `P`.
pub type StepOf<P> = Step<<P as Puzzle>::Crossing, <P as Puzzle>::State>;

/// A solved puzzle: who stands where, which crossings can be made, and how far the goal is.
///
/// People come in *kinds*, numbered from 0, and those of one kind are interchangeable.
/// Lists come in *tie order*: toward the right bank, then the island, then the left, and
/// then the load with more of the earlier kinds. Every crossing can be made backwards.
///
/// Only this crate implements it, so that it can grow.
pub trait Puzzle: sealed::Sealed {
    /// Where everyone is, and the boats.
    type State: Clone + Debug + Ord + Hash;
    /// A load, and where it lands.
    type Crossing: Clone + Debug + Eq;

    /// How many kinds there are.
    fn kinds(&self) -> usize;

    /// Everyone and every boat on the left bank.
    fn start(&self) -> Self::State;

    /// How many of a kind are in a place.
    fn people(&self, state: &Self::State, place: Place, kind: usize) -> u32;

    /// How many boats are in a place.
    fn boats(&self, state: &Self::State, place: Place) -> u32;

    /// The crossing that takes a load, as kinds and their numbers, to a place.
    /// A kind that is given twice is added up.
    ///
    /// # Errors
    ///
    /// The puzzle has no such kind, or cannot name such a place.
    fn crossing(&self, load: &[(usize, u32)], to: Place) -> Result<Self::Crossing, Foul>;

    /// The kinds that are aboard, in order, and their numbers.
    fn load(&self, crossing: &Self::Crossing) -> impl Iterator<Item = (usize, u32)>;

    /// Where a crossing ends.
    fn landing(&self, crossing: &Self::Crossing) -> Place;

    /// What a crossing adds to a distance: 1, unless the puzzle gives people times.
    fn time(&self, _crossing: &Self::Crossing) -> u32 {
        1
    }

    /// The first place that is not safe, or [`Foul::NoSuchState`].
    fn danger(&self, state: &Self::State) -> Option<Foul>;

    /// The state after a crossing, even one that loses: for showing the loss.
    ///
    /// # Errors
    ///
    /// Why the crossing is impossible.
    fn land(&self, state: &Self::State, crossing: &Self::Crossing) -> Result<Self::State, Foul>;

    /// The state after a legal crossing.
    ///
    /// # Errors
    ///
    /// The first rule that the crossing breaks.
    fn apply(&self, state: &Self::State, crossing: &Self::Crossing) -> Result<Self::State, Foul>;

    /// The crossings that can be made, losing ones too, in tie order.
    fn possible_crossings(&self, state: &Self::State) -> impl Iterator<Item = Self::Crossing>;

    /// The legal crossings, each with the state after it, in tie order.
    fn legal_steps(&self, state: &Self::State) -> impl Iterator<Item = StepOf<Self>>;

    /// Whether a route ends here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The least total [`time`](Self::time) to the goal: as a rule, the fewest crossings.
    ///
    /// # Errors
    ///
    /// There is no such state, or no solution.
    fn distance(&self, from: &Self::State) -> Result<u32, QueryError>;

    /// Every step that begins a shortest solution, in tie order.
    /// There are none at the goal, or where it is out of reach.
    fn best_steps(&self, from: &Self::State) -> impl Iterator<Item = StepOf<Self>>;

    /// The first shortest solution in tie order. It is empty where there is none.
    fn route(&self, from: &Self::State) -> impl Iterator<Item = StepOf<Self>>;
}

/// The route that takes the step `next` gives from each state.
pub(crate) fn follow<C, S: Clone>(
    from: &S,
    next: impl Fn(&S) -> Option<Step<C, S>>,
) -> impl Iterator<Item = Step<C, S>> {
    iter::successors(next(from), move |step| next(&step.state))
}

/// Where a route from `start` stands after `steps`.
pub(crate) fn end_of<'a, C, S>(start: &'a S, steps: &'a [Step<C, S>]) -> &'a S {
    steps.last().map_or(start, |step| &step.state)
}

/// As an odometer does, moves on the last step that has another choice left.
/// Returns how many steps stand, that one included.
pub(crate) fn turn_last_choice<P: Puzzle>(
    puzzle: &P,
    start: &P::State,
    mut steps: &mut [StepOf<P>],
) -> Option<usize> {
    loop {
        let (last, before) = steps.split_last_mut()?;
        let choices = puzzle.best_steps(end_of(start, before));
        let other = choices.skip_while(|step| step.crossing != last.crossing).nth(1);
        if let Some(other) = other {
            *last = other;
            return Some(before.len() + 1);
        }
        steps = before;
    }
}

/// A load as a number for each of the first `kinds` kinds.
pub(crate) fn tally<const N: usize>(load: &[(usize, u32)], kinds: usize) -> Result<[u32; N], Foul> {
    let mut counts: [u32; N] = [0; N];
    for &(kind, count) in load {
        let total = counts.get_mut(kind).filter(|_| kind < kinds).ok_or(Foul::UnknownPerson)?;
        *total = total.saturating_add(count);
    }
    Ok(counts)
}

/// The reverse of [`tally`].
pub(crate) fn present<const N: usize>(counts: [u32; N]) -> impl Iterator<Item = (usize, u32)> {
    counts.into_iter().enumerate().filter(|&(_, count)| count > 0)
}

/// The bits that hold any count up to `most`.
pub(crate) const fn width(most: u32) -> u32 {
    u32::BITS - most.leading_zeros()
}
