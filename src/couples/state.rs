//! Where named couples stand, and the named steps that a step of head counts stands for.

use alloc::vec::Vec;
use core::ops::Range;

use super::people::People;
use super::subsets::subsets;
use crate::missionaries;
use crate::puzzle::{Place, Side, Step};

/// Who is on the left bank, and where the boat is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub(super) husbands: People,
    pub(super) wives: People,
    pub(super) boat_is_left: bool,
}

/// Some people by name, and where they land.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    /// In order. A count above 1 is a name given twice.
    pub(super) load: Vec<(usize, u32)>,
    pub(super) to: Place,
}

/// The husbands that go with a choice of wives. In tie order, the earlier comes first.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escort {
    AllHusbands,
    /// Their own, and those whose wives are already across.
    TheirOwn,
    Nobody,
}

impl State {
    /// The kinds that are in a place, as runs of neighbours. No run mixes husbands and wives.
    pub fn runs(&self, place: Place) -> impl Iterator<Item = Range<usize>> + use<> {
        let (pairs, bank) = (self.wives.len(), place.side().map(|side| self.bank(side)));
        bank.into_iter().flat_map(move |[husbands, wives]| {
            husbands.runs().chain(wives.runs().map(move |run| run.start + pairs..run.end + pairs))
        })
    }

    pub(super) fn bank(&self, side: Side) -> [People; 2] {
        [&self.husbands, &self.wives]
            .map(|left| if side == Side::Left { left.clone() } else { left.others() })
    }

    pub(super) fn boat(&self) -> Side {
        if self.boat_is_left { Side::Left } else { Side::Right }
    }

    /// The husbands, wives and boats on the left bank, as missionaries, cannibals and boats.
    #[must_use]
    pub fn heads(&self) -> missionaries::State {
        missionaries::State::new(
            self.husbands.count(),
            self.wives.count(),
            self.boat_is_left.into(),
        )
    }

    pub(super) fn is_on_left(&self, kind: usize) -> Option<bool> {
        self.husbands.get(kind).or_else(|| self.wives.get(kind - self.husbands.len()))
    }

    pub(super) fn put(&mut self, kind: usize, is_on_left: bool) {
        match kind.checked_sub(self.husbands.len()) {
            None => self.husbands.set(kind, is_on_left),
            Some(wife) => self.wives.set(wife, is_on_left),
        }
    }

    /// The state after a crossing that is known to be possible.
    pub(super) fn moved(&self, crossing: &Crossing) -> Self {
        let mut after = Self { boat_is_left: !self.boat_is_left, ..self.clone() };
        for &(kind, _) in &crossing.load {
            after.put(kind, after.boat_is_left);
        }
        after
    }

    pub(super) fn escort(&self, heads: missionaries::Crossing) -> Escort {
        let on_left = self.husbands.count();
        let waiting =
            if self.boat_is_left { on_left } else { self.husbands.len() as u32 - on_left };
        match heads.missionaries {
            0 => Escort::Nobody,
            husbands if husbands == waiting => Escort::AllHusbands,
            _ => Escort::TheirOwn,
        }
    }

    /// The step that takes these wives, by their couples' numbers, with their escort.
    pub(super) fn step(&self, wives: &[usize], escort: Escort) -> Step<Crossing, Self> {
        let [husbands, waiting_wives] = self.bank(self.boat());
        let mut kinds: Vec<usize> = match escort {
            Escort::AllHusbands => husbands.iter().collect(),
            Escort::TheirOwn => {
                husbands.without(&waiting_wives).iter().chain(wives.iter().copied()).collect()
            }
            Escort::Nobody => Vec::new(),
        };
        kinds.sort_unstable();
        kinds.extend(wives.iter().map(|wife| wife + husbands.len()));
        let crossing = self.crossing(kinds);
        let after = self.moved(&crossing);
        Step::new(crossing, after)
    }

    pub(super) fn crossing(&self, kinds: Vec<usize>) -> Crossing {
        let load = kinds.into_iter().map(|kind| (kind, 1)).collect();
        Crossing { load, to: self.boat().opposite().into() }
    }

    /// Every named step with one of these head counts, in tie order. The state must be safe.
    pub(super) fn named(
        &self,
        heads: impl Iterator<Item = missionaries::Step>,
    ) -> impl Iterator<Item = Step<Crossing, Self>> {
        let heads: Vec<(Escort, usize)> = heads
            .map(|step| (self.escort(step.crossing), step.crossing.cannibals as usize))
            .collect();
        let [_, wives] = self.bank(self.boat());
        [Escort::AllHusbands, Escort::TheirOwn, Escort::Nobody].into_iter().flat_map(
            move |escort| {
                let sizes =
                    heads.iter().filter(|head| head.0 == escort).map(|head| head.1).collect();
                subsets(wives.iter().collect(), sizes).map(move |wives| self.step(&wives, escort))
            },
        )
    }
}
