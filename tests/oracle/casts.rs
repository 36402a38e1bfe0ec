//! Puzzle files solved the obvious way, sharing no code with the library.

use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Kind {
    pub count: u32,
    pub rows: bool,
    pub size: u32,
    pub time: u32,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub protect: Vec<usize>,
    pub threats: Vec<usize>,
    pub unless: Vec<usize>,
    pub by_numbers: bool,
}

#[derive(Clone, Debug)]
pub struct Story {
    pub seats: u32,
    pub island: Option<&'static str>,
    pub safe_boat: bool,
    pub kinds: Vec<Kind>,
    pub rules: Vec<Rule>,
}

/// The boat's place, and who is on the left, on the island and on the right.
pub type Position = (usize, [Vec<u32>; 3]);

/// Every list with from 0 up to `most[i]` at each `i`, the greatest first.
pub fn up_to(most: &[u32]) -> Vec<Vec<u32>> {
    most.iter().fold(vec![vec![]], |lists, &most| {
        let longer = |list: &Vec<u32>, n| [&list[..], &[n]].concat();
        lists.iter().flat_map(|list| (0..=most).rev().map(move |n| longer(list, n))).collect()
    })
}

fn minus(a: &[u32], b: &[u32]) -> Vec<u32> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

impl Story {
    pub fn file(&self) -> String {
        let mut file = format!("seats = {}\nsafe_boat = {}\n", self.seats, self.safe_boat);
        file += &self.island.map_or(String::new(), |island| format!("island = {island:?}\n"));
        for (k, Kind { count, rows, size, time }) in self.kinds.iter().enumerate() {
            file += &format!(
                "[[cast]]\nname = 'k{k}'\ncount = {count}\nrows = {rows}\nsize = {size}\ntime = {time}\n"
            );
        }
        for rule in &self.rules {
            let [protect, threats, unless] = [&rule.protect, &rule.threats, &rule.unless]
                .map(|kinds| kinds.iter().map(|k| format!("k{k}")).collect::<Vec<_>>());
            let key = if rule.by_numbers { "outnumbered_by" } else { "from" };
            file += &format!(
                "[[rule]]\nprotect = {protect:?}\n{key} = {threats:?}\nunless = {unless:?}\n"
            );
        }
        file
    }

    pub fn everyone(&self) -> Vec<u32> {
        self.kinds.iter().map(|kind| kind.count).collect()
    }

    pub fn positions(&self) -> Vec<Position> {
        let mut positions = Vec::new();
        for left in up_to(&self.everyone()) {
            let rest = minus(&self.everyone(), &left);
            for island in up_to(&rest) {
                for boat in 0..3 {
                    if self.island.is_some() || (boat != 1 && island.iter().all(|&n| n == 0)) {
                        positions
                            .push((boat, [left.clone(), island.clone(), minus(&rest, &island)]));
                    }
                }
            }
        }
        positions
    }

    pub fn is_safe(&self, group: &[u32]) -> bool {
        let heads = |kinds: &[usize]| {
            (0..group.len()).filter(|k| kinds.contains(k)).map(|k| group[k]).sum::<u32>()
        };
        self.rules.iter().all(|rule| {
            let tolerated = if rule.by_numbers { heads(&rule.protect) } else { 0 };
            heads(&rule.protect) == 0
                || heads(&rule.unless) > 0
                || heads(&rule.threats) <= tolerated
        })
    }

    /// The position after a crossing and its time, or the name of its fault.
    pub fn judge(
        &self,
        (boat, places): &Position,
        load: &[u32],
        to: usize,
    ) -> Result<(Position, u32), &'static str> {
        let aboard = || self.kinds.iter().zip(load).filter(|(_, n)| **n > 0);
        let no_trip = match self.island {
            None => to == 1,
            Some(island) => island == "required" && to != 1 && *boat != 1,
        };
        let faults = [
            (*boat == to, "no_boat"),
            (no_trip, "no_such_trip"),
            (aboard().count() == 0, "empty_boat"),
            (aboard().map(|(kind, n)| kind.size * n).sum::<u32>() > self.seats, "overloaded"),
            (load.iter().zip(&places[*boat]).any(|(n, there)| n > there), "not_enough_people"),
            (!aboard().any(|(kind, _)| kind.rows), "no_rower"),
            (self.safe_boat && !self.is_safe(load), "unsafe_in_boat"),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(is_made, _)| *is_made) {
            return Err(fault);
        }
        let mut places = places.clone();
        for (k, n) in load.iter().enumerate() {
            places[*boat][k] -= n;
            places[to][k] += n;
        }
        match places.iter().position(|group| !self.is_safe(group)) {
            Some(place) => Err(["unsafe_left", "unsafe_island", "unsafe_right"][place]),
            None => Ok(((to, places), aboard().map(|(kind, _)| kind.time).max().unwrap())),
        }
    }

    /// The legal crossings in tie order, as where each leads and its time.
    pub fn moves(&self, from: &Position) -> Vec<(Position, u32)> {
        let loads = up_to(&from.1[from.0]);
        let tried = [2, 1, 0].into_iter().flat_map(|to| loads.iter().map(move |load| (load, to)));
        tried.filter_map(|(load, to)| self.judge(from, load, to).ok()).collect()
    }

    /// The least time from each position that has one, by improving until nothing changes.
    pub fn distances(&self, is_goal: impl Fn(&Position) -> bool) -> BTreeMap<Position, u32> {
        let mut safe = self.positions();
        safe.retain(|(_, places)| places.iter().all(|group| self.is_safe(group)));
        let moves: Vec<_> = safe.iter().map(|from| self.moves(from)).collect();
        let mut known: BTreeMap<_, _> =
            safe.iter().filter(|p| is_goal(p)).map(|p| (p.clone(), 0)).collect();
        loop {
            let mut has_changed = false;
            for (from, moves) in safe.iter().zip(&moves) {
                let best = moves.iter().filter_map(|(to, time)| Some(known.get(to)? + time)).min();
                if let Some(best) = best.filter(|best| known.get(from).is_none_or(|old| best < old))
                {
                    known.insert(from.clone(), best);
                    has_changed = true;
                }
            }
            if !has_changed {
                return known;
            }
        }
    }
}
