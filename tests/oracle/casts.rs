//! Puzzle files solved the obvious way, sharing no code with the library.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub struct Kind {
    pub count: u32,
    pub rows: bool,
    pub size: u32,
    pub time: u32,
    pub worth: u32,
    pub start: Option<&'static str>,
    pub goal: Option<&'static str>,
}

impl Kind {
    pub fn plain(count: u32) -> Self {
        Self { count, rows: true, size: 1, time: 1, worth: 1, start: None, goal: None }
    }
}

/// An empty list is a key that is left out.
#[derive(Clone, Debug, Default)]
pub struct Rule {
    pub protect: Vec<usize>,
    pub from: Vec<usize>,
    pub outnumbered_by: Vec<usize>,
    pub unless: Vec<usize>,
    pub places: Vec<&'static str>,
    pub at_most: Option<u32>,
    pub margin: u32,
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
        let key = |key: &str, value: Option<String>| {
            value.map_or(String::new(), |value| format!("{key} = {value}\n"))
        };
        for (k, kind) in self.kinds.iter().enumerate() {
            let Kind { count, rows, size, time, worth, start, goal } = kind;
            file += &format!(
                "[[cast]]\nname = 'k{k}'\ncount = {count}\nrows = {rows}\nsize = {size}\ntime = {time}\n"
            );
            let is_counted = self.rules.iter().any(|Rule { protect, outnumbered_by, .. }| {
                !outnumbered_by.is_empty() && (protect.contains(&k) || outnumbered_by.contains(&k))
            });
            file += &key("worth", is_counted.then(|| worth.to_string()));
            file += &key("start", start.map(|bank| format!("{bank:?}")));
            file += &key("goal", goal.map(|bank| format!("{bank:?}")));
        }
        for rule in &self.rules {
            let names = |kinds: &[usize]| {
                let names: Vec<_> = kinds.iter().map(|k| format!("k{k}")).collect();
                (!names.is_empty()).then(|| format!("{names:?}"))
            };
            file += "[[rule]]\n";
            file += &key("protect", names(&rule.protect));
            file += &key("from", names(&rule.from));
            file += &key("outnumbered_by", names(&rule.outnumbered_by));
            file += &key("unless", names(&rule.unless));
            file += &key("where", (!rule.places.is_empty()).then(|| format!("{:?}", rule.places)));
            file += &key("at_most", rule.at_most.map(|n| n.to_string()));
            file += &key("margin", names(&rule.outnumbered_by).map(|_| rule.margin.to_string()));
        }
        file
    }

    pub fn start(&self) -> Position {
        let on = |bank| {
            self.kinds
                .iter()
                .map(|k| k.count * u32::from(k.start.unwrap_or("left") == bank))
                .collect()
        };
        (0, [on("left"), on("island"), on("right")])
    }

    pub fn is_goal(&self, (_, places): &Position) -> bool {
        self.kinds.iter().enumerate().all(|(k, kind)| match (kind.goal, kind.start) {
            (Some("anywhere"), _) => true,
            (Some("left"), _) | (None, Some("right")) => places[0][k] == kind.count,
            _ => places[2][k] == kind.count,
        })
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

    /// Whether a group keeps the rules of a place that goes by any of `names`.
    fn keeps_rules(&self, group: &[u32], names: &[&str]) -> bool {
        let has = |kinds: &[usize]| kinds.iter().any(|&k| group[k] > 0);
        let worth = |kinds: &[usize]| {
            let listed = (0..group.len()).filter(|k| kinds.contains(k));
            listed.map(|k| i64::from(group[k] * self.kinds[k].worth)).sum::<i64>()
        };
        !self.rules.iter().any(|rule| {
            let usual: &[&str] = if self.safe_boat { &["shore", "boat"] } else { &["shore"] };
            let places = if rule.places.is_empty() { usual } else { &rule.places };
            let lead = worth(&rule.protect) - worth(&rule.outnumbered_by);
            places.iter().any(|place| names.contains(place))
                && has(&rule.protect)
                && !has(&rule.unless)
                && (rule.from.is_empty() || has(&rule.from))
                && (rule.outnumbered_by.is_empty()
                    || has(&rule.outnumbered_by) && lead < rule.margin.into())
                && group.iter().sum::<u32>() <= rule.at_most.unwrap_or(u32::MAX)
        })
    }

    pub fn unsafe_place(&self, (boat, places): &Position) -> Option<usize> {
        (0..3).find(|place| {
            let names: &[&str] = if place == boat { &["shore", "mooring"] } else { &["shore"] };
            !self.keeps_rules(&places[*place], names)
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
            (!self.keeps_rules(load, &["boat"]), "unsafe_in_boat"),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(is_made, _)| *is_made) {
            return Err(fault);
        }
        let mut places = places.clone();
        for (k, n) in load.iter().enumerate() {
            places[*boat][k] -= n;
            places[to][k] += n;
        }
        match self.unsafe_place(&(to, places.clone())) {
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
        safe.retain(|position| self.unsafe_place(position).is_none());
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

pub fn stories() -> impl Strategy<Value = Story> {
    let time = prop_oneof![3 => Just(1), 1 => 1..=9_u32];
    let size = prop_oneof![5 => Just(1), 1 => 0..=2_u32];
    let count = prop_oneof![4 => Just(1), 3 => 0..=3_u32];
    let start = prop::sample::select(&[None, None, Some("left"), Some("right")]);
    let goal = prop::option::weighted(0.3, prop::sample::select(&["left", "right", "anywhere"]));
    let worth = prop_oneof![2 => Just(1), 1 => 0..=3_u32];
    let kind = (count, prop::bool::weighted(0.7), size, time, worth, start, goal).prop_map(
        |(count, rows, size, time, worth, start, goal)| Kind {
            count,
            rows,
            size,
            time,
            worth,
            start,
            goal,
        },
    );
    vec(kind, 1..=4).prop_flat_map(|kinds| {
        let some = |least| vec(0..kinds.len(), least..=2);
        let places = prop::sample::subsequence(&["shore", "boat", "mooring"], 0..=2);
        let at_most = prop::option::weighted(0.3, 1..=3_u32);
        let rule = (some(1), some(0), some(0), some(0), places, at_most, 0..=2_u32).prop_map(
            |(protect, from, outnumbered_by, unless, places, at_most, margin)| {
                // A file may not ask for a threat in a group of one.
                let least = if from.is_empty() && outnumbered_by.is_empty() { 1 } else { 2 };
                let at_most = at_most.map(|most| most.max(least));
                Rule { protect, from, outnumbered_by, unless, places, at_most, margin }
            },
        );
        let island = prop::sample::select(&[None, None, Some("optional"), Some("required")]);
        (1..=3_u32, island, any::<bool>(), Just(kinds), vec(rule, 0..=2)).prop_map(
            |(seats, island, safe_boat, kinds, rules)| Story {
                seats,
                island,
                safe_boat,
                kinds,
                rules,
            },
        )
    })
}
