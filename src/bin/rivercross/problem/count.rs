//! Counting shortest solutions, and the chance of playing one blindly.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rivercross::puzzle::Puzzle;
use rivercross::{Side, couples};

use super::{Problem, State, Table};

/// The shortest routes to somewhere.
#[derive(Clone)]
pub struct Tally {
    pub solutions: BigUint,
    /// −log₂ of the chance that a player who picks evenly among the possible crossings, losing
    /// ones too, takes one. The chance itself is soon too small for a float.
    bits: f64,
}

impl Tally {
    const NONE: Self = Self { solutions: BigUint::ZERO, bits: f64::INFINITY };

    /// From a puzzle's start to its goal.
    pub fn of(table: &impl Puzzle) -> Self {
        by_crossings(table, &table.start(), &mut |_| ())
    }

    /// To one decimal place, if there is a solution.
    pub fn difficulty(&self) -> Option<f64> {
        self.bits.is_finite().then(|| (self.bits.max(0.0) * 10.0).round() / 10.0)
    }

    fn add(&mut self, other: &Self) {
        let (fewer, gap) = (self.bits.min(other.bits), (self.bits - other.bits).abs());
        self.bits = fewer - (1.0 + (-gap).exp2()).log2();
        self.solutions += &other.solutions;
    }
}

impl Problem {
    pub fn tally(&self, progress: &mut dyn FnMut(f32)) -> Tally {
        match (&self.table, &self.from) {
            (Table::Missionaries(table), State::Missionaries(from)) => {
                by_crossings(table, from, progress)
            }
            (Table::Cast(table), State::Cast(from)) => by_crossings(table, from, progress),
            (Table::Couples(table), State::Couples(from)) if table.danger(from).is_none() => {
                by_heads(table, from, progress)
            }
            _ => Tally::NONE,
        }
    }
}

fn by_crossings<P: Puzzle>(table: &P, from: &P::State, progress: &mut dyn FnMut(f32)) -> Tally {
    let options = |state: &P::State| table.possible_crossings(state).count() as f64;
    count(table, from, progress, options, |total, ways, _, _| total.add(ways))
}

/// Many couples are solved by head count, but a player chooses among them by name.
fn by_heads(table: &couples::Table, from: &couples::State, progress: &mut dyn FnMut(f32)) -> Tally {
    let (heads, rules) = (table.heads(), table.heads().rules());
    let options = |state: &rivercross::State| {
        let bank = rules.bank(*state, if state.boats > 0 { Side::Left } else { Side::Right });
        let people = bank.missionaries + bank.cannibals;
        let loads = (0..people.min(rules.seats())).scan(1.0, |loads, aboard| {
            *loads *= f64::from(people - aboard) / f64::from(aboard + 1);
            Some(*loads)
        });
        loads.sum()
    };
    // A crossing of head counts stands for one named crossing for each choice of its wives.
    count(heads, &from.heads(), progress, options, |total, ways, state, crossing| {
        let waiting = rules.bank(*state, crossing.to.opposite()).cannibals;
        let choose = |Tally { solutions, bits }, chosen: u32| Tally {
            solutions: solutions * (waiting - chosen) / (chosen + 1),
            bits: bits - (f64::from(waiting - chosen) / f64::from(chosen + 1)).log2(),
        };
        total.add(&(0..crossing.cannibals).fold(ways.clone(), choose));
    })
}

/// Carries the ways to each state toward the goal, furthest first, so only the states in the lead
/// are held. `options` counts the possible crossings from a state, and `add` adds to a total the
/// ways that go on by one of them.
fn count<P: Puzzle>(
    table: &P,
    from: &P::State,
    progress: &mut dyn FnMut(f32),
    options: impl Fn(&P::State) -> f64,
    add: impl Fn(&mut Tally, &Tally, &P::State, &P::Crossing),
) -> Tally {
    let mut total = Tally::NONE;
    let Ok(all) = table.distance(from) else { return total };
    let mut levels: BTreeMap<u32, BTreeMap<P::State, Tally>> = BTreeMap::new();
    let one = Tally { solutions: 1_u8.into(), bits: 0.0 };
    levels.entry(all).or_default().insert(from.clone(), one);
    let mut visited: usize = 0;
    while let Some((left, level)) = levels.pop_last() {
        let len = level.len();
        for (done, (state, mut ways)) in level.into_iter().enumerate() {
            if left == 0 {
                total.add(&ways);
                continue;
            }
            visited += 1;
            if visited.is_multiple_of(64) {
                progress(((all - left) as f32 + done as f32 / len as f32) / all as f32);
            }
            ways.bits += options(&state).log2();
            for step in table.best_steps(&state) {
                let nearer = levels.entry(left - table.time(&step.crossing)).or_default();
                add(nearer.entry(step.state).or_insert(Tally::NONE), &ways, &state, &step.crossing);
            }
        }
    }
    total
}

#[test]
fn counting_by_heads_gives_the_counts_of_a_search_by_name() {
    for (pairs, seats, ways) in
        [(2, 2, 8_u32), (3, 2, 486), (4, 2, 0), (4, 3, 15_360), (6, 4, 8_733_240)]
    {
        let mut flags = super::PuzzleArgs::built_in("couples");
        (flags.counts.pairs, flags.counts.seats) = (Some(pairs), Some(seats));
        let by_name = flags.choice().unwrap().solve().unwrap();
        let named = by_name.tally(&mut |_| ());
        assert_eq!(named.solutions, ways.into());
        let table = Table::Couples(couples::Table::new(pairs, seats).unwrap());
        let by_heads = Problem { from: table.start(), table, ..by_name };
        let counted = by_heads.tally(&mut |_| ());
        assert_eq!((counted.difficulty(), counted.solutions), (named.difficulty(), ways.into()));
    }
}

#[test]
fn difficulty_goes_on_where_a_float_ends() {
    // 1,000 people have two possible crossings at each turn, and one is right.
    let rules = rivercross::Rules::new(1_000, 0);
    assert_eq!(Tally::of(&rivercross::Table::plain(rules).unwrap()).difficulty(), Some(1_997.0));
}
