//! A solved puzzle with its start, its goal and its names: what every command works on.

use rivercross::puzzle::Place;
use rivercross::{Foul, QueryError, Side, Table, Unsolvable, cast, couples};

use super::about::{About, refusal};
use super::family::Family;
use super::reading::Load;
use crate::progress::Progress;

pub struct Posed<P: Family> {
    pub about: About,
    pub table: P,
    pub from: P::State,
    /// The goal given with `--to`. Without one, it is to get everyone across.
    pub to: Option<P::State>,
}

pub enum AnyPuzzle {
    Missionaries(Posed<Table>),
    Cast(Posed<cast::Table>),
    Couples(Posed<couples::Table>),
}

/// Evaluates an expression with the [`Posed`] in an `&AnyPuzzle`, whatever its family.
macro_rules! with_posed {
    ($any:expr, $posed:ident => $body:expr) => {
        match $any {
            $crate::puzzle::AnyPuzzle::Missionaries($posed) => $body,
            $crate::puzzle::AnyPuzzle::Cast($posed) => $body,
            $crate::puzzle::AnyPuzzle::Couples($posed) => $body,
        }
    };
}
pub(crate) use with_posed;

/// How long a shortest solution is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    /// Those of the first in tie order, where people have times.
    pub crossings: u32,
    /// Where people have times.
    pub time: Option<u32>,
}

/// Why a typed load is no crossing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unplaced {
    /// It could land in more than one place.
    NoDirection,
    /// It says that it leaves from here, where there is no boat.
    NoBoatAt(Place),
    Foul(Foul),
}

impl<P: Family> Posed<P> {
    /// The length of a shortest solution from the start, or why there is none.
    pub fn fewest(&self) -> Result<Length, Unsolvable> {
        self.length_from(&self.from)
    }

    pub fn length_from(&self, state: &P::State) -> Result<Length, Unsolvable> {
        match self.table.distance(state) {
            Ok(time) if self.about.is_timed => {
                Ok(Length { crossings: self.table.route(state).count() as u32, time: Some(time) })
            }
            Ok(crossings) => Ok(Length { crossings, time: None }),
            Err(QueryError::NoSolution(reason)) => Err(reason),
            Err(_) => Err(Unsolvable::NoRoute),
        }
    }

    /// Distances from the start. Crossings reverse, so they are the distances to it.
    pub fn table_from_start(&self) -> Result<P, String> {
        let mut progress = Progress::new("Searching");
        let table = self.table.with_goal(&self.from, &mut |share| progress.show(share));
        table.map_err(|error| refusal(&self.about, error))
    }

    /// How many states are safe, and how many of those [`Self::table_from_start`] reaches.
    pub fn safe_and_reachable(&self, from_start: &P) -> (usize, usize) {
        self.table.safe_states().fold((0, 0), |(safe, reachable), state| {
            (safe + 1, reachable + usize::from(from_start.distance(&state).is_ok()))
        })
    }

    /// A state as `--from` reads it.
    pub fn written(&self, state: &P::State) -> String {
        let mut text = String::new();
        self.table.write_state(&self.about, state, &mut text);
        text
    }

    /// Where a crossing from `before` leaves from.
    pub fn origin(&self, before: &P::State, crossing: &P::Crossing) -> Place {
        let to = self.table.landing(crossing);
        let boat = self.moorings(before).next().filter(|_| self.about.island.is_some());
        boat.unwrap_or(if to == Place::Left { Place::Right } else { Place::Left })
    }

    /// The way that a crossing from `before` heads.
    pub fn heading(&self, before: &P::State, crossing: &P::Crossing) -> Side {
        let is_leftward = self.table.landing(crossing) < self.origin(before, crossing);
        if is_leftward { Side::Left } else { Side::Right }
    }

    /// The places that have a boat.
    pub fn moorings(&self, state: &P::State) -> impl Iterator<Item = Place> {
        Place::ALL.into_iter().filter(move |&place| self.table.boats(state, place) > 0)
    }

    /// The crossing that a typed load means in a state. It may still break a rule.
    pub fn crossing(&self, state: &P::State, load: &Load) -> Result<P::Crossing, Unplaced> {
        let boats: Vec<Place> = self
            .moorings(state)
            .filter(|&place| load.from.is_none_or(|from| from == place))
            .collect();
        if let (Some(from), []) = (load.from, &boats[..]) {
            return Err(Unplaced::NoBoatAt(from));
        }
        let is_meant = |from: Place, to: Place| {
            let is_ruled_out = self.about.island == Some(cast::Island::Required)
                && ![from, to].contains(&Place::Island);
            from != to
                && !is_ruled_out
                && load.toward.is_none_or(|side| (to < from) == (side == Side::Left))
        };
        let places = self.about.places().iter().copied();
        let mut landings = places.filter(|&to| boats.iter().any(|&from| is_meant(from, to)));
        let to = match (load.to, landings.next(), landings.next()) {
            (Some(to), ..) | (None, Some(to), None) => to,
            (None, Some(_), Some(_)) => return Err(Unplaced::NoDirection),
            // No boat can go that way, which is for the rules to say.
            (None, None, _) => load.toward.unwrap_or(Side::Right).into(),
        };
        self.table.crossing(&load.people, to).map_err(Unplaced::Foul)
    }
}
