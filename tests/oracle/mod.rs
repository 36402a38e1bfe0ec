//! The puzzle worked out again, slowly and plainly. It shares no code with `src/`,
//! which `build.rs` and the library do share, so a fault there cannot hide.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::collections::{HashMap, VecDeque};

/// Missionaries, cannibals and boats on the left bank.
pub type Place = (i64, i64, i64);
/// Missionaries, cannibals, and whether they go to the right.
pub type Trip = (i64, i64, bool);

#[derive(Clone, Copy, Debug)]
pub struct Oracle {
    pub m: i64,
    pub c: i64,
    pub seats: i64,
    pub boats: i64,
    pub margin: i64,
    pub safe_boat: bool,
}

pub const CLASSIC: Oracle = Oracle { m: 3, c: 3, seats: 2, boats: 1, margin: 0, safe_boat: false };

pub fn moved((m, c, boats): Place, (dm, dc, is_outward): Trip) -> Place {
    if is_outward { (m - dm, c - dc, boats - 1) } else { (m + dm, c + dc, boats + 1) }
}

pub fn is_goal(place: Place, goal: Option<Place>) -> bool {
    goal.map_or(place.0 + place.1 == 0, |goal| goal == place)
}

impl Oracle {
    pub fn start(&self) -> Place {
        (self.m, self.c, self.boats)
    }

    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for m in 0..=self.m {
            for c in 0..=self.c {
                places.extend((0..=self.boats).map(|boats| (m, c, boats)));
            }
        }
        places
    }

    fn is_calm(&self, m: i64, c: i64) -> bool {
        m == 0 || c == 0 || m - c >= self.margin
    }

    pub fn is_safe(&self, (m, c, _): Place) -> bool {
        self.is_calm(m, c) && self.is_calm(self.m - m, self.c - c)
    }

    pub fn judge(&self, from: Place, trip: Trip) -> Result<Place, &'static str> {
        let ((m, c, boats), (dm, dc, _)) = (moved(from, trip), trip);
        let faults = [
            ("no_boat", boats < 0 || boats > self.boats),
            ("empty_boat", dm + dc == 0),
            ("overloaded", dm + dc > self.seats),
            ("not_enough_people", m < 0 || c < 0 || m > self.m || c > self.c),
            ("outnumbered_in_boat", self.safe_boat && !self.is_calm(dm, dc)),
            ("outnumbered_left", !self.is_calm(m, c)),
            ("outnumbered_right", !self.is_calm(self.m - m, self.c - c)),
        ];
        faults.iter().find(|fault| fault.1).map_or(Ok((m, c, boats)), |fault| Err(fault.0))
    }

    /// Every trip of up to one person too many, in tie order.
    pub fn trips(&self) -> Vec<Trip> {
        let mut trips = Vec::new();
        for is_outward in [true, false] {
            for dm in (0..=self.seats + 1).rev() {
                trips.extend((0..=self.seats + 1 - dm).rev().map(|dc| (dm, dc, is_outward)));
            }
        }
        trips
    }

    pub fn legal(&self, from: Place) -> Vec<(Trip, Place)> {
        let landing = |trip| Some((trip, self.judge(from, trip).ok()?));
        self.trips().into_iter().filter_map(landing).collect()
    }

    /// Searches forward from the start, where the library searches back from the goal.
    pub fn distance(&self, from: Place, goal: Option<Place>) -> Option<usize> {
        let mut seen = HashMap::from([(from, 0)]);
        let mut queue: VecDeque<Place> = self.is_safe(from).then_some(from).into_iter().collect();
        while let Some(place) = queue.pop_front() {
            let distance = seen[&place];
            if is_goal(place, goal) {
                return Some(distance);
            }
            for (_, next) in self.legal(place) {
                seen.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
        None
    }

    /// The first `limit` solutions in tie order, as the places after the start.
    pub fn solutions(
        &self,
        from: Place,
        goal: Option<Place>,
        is_shortest: bool,
        limit: usize,
    ) -> Vec<Vec<Place>> {
        let distances: HashMap<Place, Option<usize>> =
            self.places().into_iter().map(|place| (place, self.distance(place, goal))).collect();
        let mut found = Vec::new();
        let mut stack: Vec<Vec<Place>> = distances[&from].map(|_| vec![from]).into_iter().collect();
        while let Some(path) = stack.pop().filter(|_| found.len() < limit) {
            let here = path[path.len() - 1];
            if is_goal(here, goal) {
                found.push(path[1..].to_vec());
                continue;
            }
            for (_, next) in self.legal(here).into_iter().rev() {
                if !path.contains(&next) && (!is_shortest || distances[&next] < distances[&here]) {
                    stack.push([&path[..], &[next]].concat());
                }
            }
        }
        found
    }

    /// The verdict on some trips, with the first bad step and its reason.
    pub fn grade(&self, trips: &[Trip]) -> (&'static str, Option<(usize, &'static str)>) {
        let mut place = self.start();
        for (index, &trip) in trips.iter().enumerate() {
            let landing =
                if is_goal(place, None) { Err("past_the_goal") } else { self.judge(place, trip) };
            match landing {
                Ok(next) => place = next,
                Err(reason) => return ("illegal", Some((index + 1, reason))),
            }
        }
        match is_goal(place, None) {
            true if self.distance(self.start(), None) == Some(trips.len()) => ("optimal", None),
            true => ("valid", None),
            false => ("incomplete", None),
        }
    }
}
