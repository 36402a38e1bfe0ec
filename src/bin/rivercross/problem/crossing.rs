//! A crossing as plain data, the same in every puzzle.

use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Side};
use smallvec::SmallVec;

use super::{Problem, State};
use crate::read::load::Load;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    /// Kinds and their numbers. A game may keep millions of crossings, so two lie inline.
    load: SmallVec<[(u32, u32); 2]>,
    pub from: Place,
    pub to: Place,
}

/// Why a typed load is no crossing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unplaced {
    /// It could land in more than one place.
    NoDirection,
    /// It says that it leaves from here, where there is no boat.
    NoBoatAt(Place),
}

impl Crossing {
    /// A kind that is given twice is added up.
    pub fn new(load: impl IntoIterator<Item = (usize, u32)>, from: Place, to: Place) -> Self {
        let aboard = load.into_iter().filter(|&(_, count)| count > 0);
        let mut load: SmallVec<[(u32, u32); 2]> =
            aboard.map(|(kind, n)| (kind as u32, n)).collect();
        load.sort_unstable();
        load.dedup_by(|(kind, count), (earlier, total)| {
            if kind == earlier {
                *total = total.saturating_add(*count);
            }
            kind == earlier
        });
        Self { load, from, to }
    }

    /// The kinds that are aboard, in order, and their numbers.
    pub fn load(&self) -> impl DoubleEndedIterator<Item = (usize, u32)> + Clone {
        self.load.iter().map(|&(kind, count)| (kind as usize, count))
    }

    /// How many of a kind are aboard.
    pub fn aboard(&self, kind: usize) -> u32 {
        self.load().find(|&(other, _)| other == kind).map_or(0, |(_, count)| count)
    }

    pub fn heads(&self) -> u64 {
        self.load().map(|(_, count)| u64::from(count)).sum()
    }

    pub fn heading(&self) -> Side {
        if self.to < self.from { Side::Left } else { Side::Right }
    }

    /// The same crossing in the terms of one of the library's tables.
    pub(super) fn within<P: Puzzle>(&self, table: &P) -> Result<P::Crossing, Foul> {
        table.crossing(&self.load().collect::<SmallVec<[(usize, u32); 8]>>(), self.to)
    }
}

impl Problem {
    /// The crossing that takes a load to a place from `state`. It may break any rule.
    pub fn crossing(
        &self,
        state: &State,
        load: impl IntoIterator<Item = (usize, u32)>,
        to: Place,
    ) -> Crossing {
        Crossing::new(load, self.origin(self.boat(state), to), to)
    }

    /// The first place that has a boat.
    pub(super) fn boat(&self, state: &State) -> Place {
        self.moorings(state).next().unwrap_or(Place::Left)
    }

    /// Where a crossing leaves from. With no island, both banks may have a boat.
    pub(super) fn origin(&self, boat: Place, to: Place) -> Place {
        match to {
            _ if self.description.island.is_some() => boat,
            Place::Left => Place::Right,
            _ => Place::Left,
        }
    }

    /// The crossing that a typed load means in a state. It may still break a rule.
    pub fn typed(&self, state: &State, load: &Load) -> Result<Crossing, Unplaced> {
        let is_chosen = |place: &Place| load.from.is_none_or(|from| from == *place);
        let boats: SmallVec<[Place; 3]> = self.moorings(state).filter(is_chosen).collect();
        if let (Some(from), []) = (load.from, &boats[..]) {
            return Err(Unplaced::NoBoatAt(from));
        }
        let is_meant = |from: Place, to: Place| {
            self.description.joins(from, to)
                && load.toward.is_none_or(|side| (to < from) == (side == Side::Left))
        };
        let mut landings =
            Place::ALL.into_iter().filter(|&to| boats.iter().any(|&from| is_meant(from, to)));
        let to = match (load.to, landings.next(), landings.next()) {
            (Some(to), ..) | (None, Some(to), None) => to,
            (None, Some(_), Some(_)) => return Err(Unplaced::NoDirection),
            // No boat can go that way, which is for the rules to say.
            (None, None, _) => load.toward.unwrap_or(Side::Right).into(),
        };
        Ok(self.crossing(state, load.people.iter().copied(), to))
    }

    /// A crossing with each load that a boat can take, in tie order, unless there are more
    /// than `most`.
    pub fn loads(&self, most: usize) -> Option<Vec<Crossing>> {
        let start = self.all_on_left();
        let mut crossings = self.possible_crossings(&start).peekable();
        let to = crossings.peek().map(|first| first.to);
        let loads = crossings.take_while(|crossing| Some(crossing.to) == to);
        Some(loads.take(most + 1).collect()).filter(|loads: &Vec<Crossing>| loads.len() <= most)
    }
}
