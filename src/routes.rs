//! The baked form of a classic table whose goal is known at compile time: whole
//! routes, their steps side by side, so that no step waits for the one before.

use crate::model::encoding::Layout;
use crate::model::{Crossing, Rules, Side, State, Step};

/// Where a route lies among the steps: its first, and its length.
pub(crate) type Span = [u8; 2];

/// The span of a state with no route. It lies past the end of the steps.
#[allow(dead_code, reason = "only baking writes spans")]
pub(crate) const NO_ROUTE: Span = [u8::MAX, 0];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Routes {
    /// By packed state. A route that is the tail of another lies within it.
    pub(crate) spans: &'static [Span; 1 << Layout::CLASSIC.bits()],
    pub(crate) steps: &'static [PackedStep],
}

impl Routes {
    #[inline(always)]
    pub(crate) fn get(&self, state: State) -> Option<&'static [PackedStep]> {
        if !Rules::CLASSIC.contains(state) {
            return None;
        }
        let [first, len] = self.spans.get(Layout::CLASSIC.pack(state) as usize)?.map(usize::from);
        self.steps.get(first..first + len)
    }
}

/// The packed state after a step, under its load packed the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedStep(pub(crate) u16);

impl PackedStep {
    #[allow(dead_code, reason = "only baking packs steps")]
    pub(crate) fn new(Step { crossing, state }: Step) -> Self {
        let load = Layout::CLASSIC.pack(State::new(crossing.missionaries, crossing.cannibals, 0));
        Self((load << Layout::CLASSIC.bits() | Layout::CLASSIC.pack(state)) as u16)
    }

    #[inline(always)]
    pub(crate) fn unpack(self) -> Step {
        let (layout, word) = (Layout::CLASSIC, u32::from(self.0));
        let (load, state) = (layout.unpack(word >> layout.bits()), layout.unpack(word & 31));
        let to = if state.boats == 0 { Side::Right } else { Side::Left };
        Step::new(Crossing::new(load.missionaries, load.cannibals, to), state)
    }
}
