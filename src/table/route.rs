//! Walking a table from a state to its goal.

use core::iter::FusedIterator;
use core::slice;

use super::{Storage, Table};
use crate::formula::Formula;
use crate::grid::Grid;
use crate::model::{State, Step};
use crate::routes::PackedStep;
#[cfg(feature = "alloc")]
use crate::search::Distances;

/// The steps of one shortest solution. See [`Table::route`].
#[derive(Clone, Debug)]
#[must_use = "a route is read by iterating over it"]
pub struct Route<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) remaining: u32,
}

#[derive(Clone, Debug)]
pub(super) enum Cursor<'a> {
    /// The state is packed once; after that each cell gives the next one's address.
    Baked(&'a Grid, u32),
    Routes(slice::Iter<'a, PackedStep>),
    Formula(&'a Formula, State),
    #[cfg(feature = "alloc")]
    Computed(&'a Distances, State),
}

impl<'a> Route<'a> {
    #[inline(always)]
    pub(super) fn new(table: &'a Table, from: State, remaining: u32) -> Self {
        let cursor = match &table.storage {
            Storage::Baked(grid) => Cursor::Baked(grid, grid.layout.pack(from)),
            Storage::Routes(routes) => Cursor::Routes(routes.get(from).unwrap_or_default().iter()),
            Storage::Formula(formula) => Cursor::Formula(formula, from),
            #[cfg(feature = "alloc")]
            Storage::Computed(distances) => Cursor::Computed(distances, from),
        };
        Self { cursor, remaining }
    }
}

impl Iterator for Route<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let remaining = self.remaining.checked_sub(1);
        self.remaining = remaining.unwrap_or(0);
        match &mut self.cursor {
            Cursor::Baked(grid, packed) => {
                remaining?;
                let next = grid.cell(*packed)?.next;
                Some(grid.layout.step(core::mem::replace(packed, next), next))
            }
            Cursor::Routes(steps) => Some(steps.next()?.unpack()),
            Cursor::Formula(formula, state) => {
                let step = formula.best_step(*state, remaining?)?;
                *state = step.state;
                Some(step)
            }
            #[cfg(feature = "alloc")]
            Cursor::Computed(distances, state) => {
                let step = distances.best_step(*state, remaining? + 1)?;
                *state = step.state;
                Some(step)
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining as usize, Some(self.remaining as usize))
    }

    /// Inlined, so that `for_each`, `count` and the rest are as quick as a loop.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Step) -> B>(self, mut value: B, mut f: F) -> B {
        // Alone, this loop can take several steps at once.
        if let Cursor::Routes(steps) = self.cursor {
            return steps.map(|step| step.unpack()).fold(value, f);
        }
        for step in self {
            value = f(value, step);
        }
        value
    }
}

impl ExactSizeIterator for Route<'_> {}

impl FusedIterator for Route<'_> {}
