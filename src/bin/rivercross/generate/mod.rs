//! Fresh puzzles that are worth setting.
//!
//! Rules drawn at random seldom matter. So a cast gets one rule at a time, which stays if the
//! puzzle can still be solved, and then loses each rule that the others make idle.

mod dice;
mod draft;
mod riddle;
mod story;

use std::collections::{BTreeSet, HashSet};
use std::mem;
use std::ops::RangeInclusive;

use clap::value_parser;
use dice::Dice;
use draft::Draft;
use num_bigint::BigUint;
pub use riddle::Riddle;
use rivercross::cast::{BUILT_IN, State, Table};
use rivercross::puzzle::Puzzle;
use rivercross::{QueryError, Unsolvable};
use story::Rule;

use crate::problem::{Tally, flags, ranges};
use crate::words::listed;

/// As many as a player can keep in mind.
const MOST_RULES: usize = 4;
/// With fewer states to wander in, it is plain that there is no solution.
const FEWEST_STATES_UNSOLVABLE: usize = 10;
/// Past this a title takes three lines on a phone, so it is the last choice.
const LONG_TITLE: usize = 36;
/// The casts in a round of tries. It is a count and not a time, so every machine gives up alike.
const ROUND: u32 = 20_000;
/// After each round it gives up if, at that round's rate, the rest would need more than this many.
const MOST_ROUNDS: u32 = 40;

// What is asked for. A doc comment would become the help text.
#[derive(clap::Args, Clone)]
pub struct Order {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000))]
    pub count: u32,
    /// The length of the shortest solution: N, or A..B with both ends included
    #[arg(long, value_name = "A..B", default_value = "5..21", value_parser = ranges::range)]
    crossings: RangeInclusive<u32>,
    /// How many of the puzzles have no solution
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = flags::number)]
    pub unsolvable: u32,
    /// Seats in the boat [default: 2 to 4]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u32).range(2..=4))]
    seats: Option<u32>,
}

/// Gives the puzzles of an order, each unlike all before it. It fails if there are too few.
pub struct Generator {
    order: Order,
    /// What is still to be made: in all, and with no solution.
    left: (u32, u32),
    dice: Dice,
    shapes: HashSet<Shape>,
    titles: HashSet<String>,
    tries: u32,
    found_this_round: u32,
}

impl Iterator for Generator {
    type Item = Result<Riddle, String>;

    fn next(&mut self) -> Option<Self::Item> {
        let (left @ 1.., unsolvable) = self.left else { return None };
        let is_solvable = self.dice.roll(left) >= unsolvable;
        let Some(draft) = self.find(is_solvable) else { return Some(Err(self.too_few())) };
        self.left = (left - 1, unsolvable - u32::from(!is_solvable));
        let mut titles = self.dice.shuffled(riddle::titles(&draft));
        titles.sort_by_key(|title| title.len() > LONG_TITLE);
        let title = titles.iter().find(|&title| !self.titles.contains(title)).unwrap_or(&titles[0]);
        self.titles.insert(title.clone());
        Some(Riddle::new(draft, title))
    }
}

impl Generator {
    pub fn new(order: Order, seed: u64) -> Self {
        // The wolf, the goat and the cabbage are no fresher under other names.
        let shapes = BUILT_IN.iter().map(|puzzle| Shape::of(puzzle.table)).collect();
        let (left, dice, titles) = ((order.count, order.unsolvable), Dice(seed), HashSet::new());
        Self { order, left, dice, shapes, titles, tries: 0, found_this_round: 0 }
    }

    fn find(&mut self, is_solvable: bool) -> Option<Draft> {
        loop {
            self.tries += 1;
            if self.tries.is_multiple_of(ROUND)
                && mem::take(&mut self.found_this_round) * MOST_ROUNDS < self.left.0
            {
                return None;
            }
            if let Some(draft) = self.attempt(is_solvable) {
                self.found_this_round += 1;
                return Some(draft);
            }
        }
    }

    fn too_few(&self) -> String {
        let (Order { count, unsolvable, seats, .. }, (left, _)) = (&self.order, self.left);
        let ways = [
            (true, "widen --crossings (5..21 has plenty)"),
            (seats.is_some(), "leave out --seats"),
            (*unsolvable > 0, "lower --unsolvable"),
            (left < *count, "lower --count"),
        ];
        let ways = listed(ways.into_iter().filter(|way| way.0).map(|way| way.1), "or");
        format!("too few puzzles fit these flags (found {} of {count}); {ways}", count - left)
    }

    fn attempt(&mut self, is_solvable: bool) -> Option<Draft> {
        let most = *self.order.crossings.end();
        let mut draft =
            Draft::new(&mut self.dice, self.order.seats).filter(|d| d.may_take(most))?;
        let mut rules = self.dice.shuffled(draft.possible_rules()?);
        rules.sort_by_key(|rule| !rule.obvious);
        let unruled = length(&draft.solved()).ok().filter(|&length| length < most)?;
        let (ruled, fatal) = add_rules(&mut draft, &rules, unruled..=most);
        if !self.order.crossings.contains(&ruled) || is_solvable && ruled == unruled {
            return None;
        }
        // One with no solution is one of the right length with a rule more, so it looks alike.
        if !is_solvable {
            draft.rules.push(fatal?);
        }
        // Fewer rules cannot mend the sense, so it is asked before the costly part too.
        draft.makes_sense(&rules).then(|| drop_idle_rules(&mut draft))?;
        if draft.rules.len() > MOST_RULES || !draft.makes_sense(&rules) {
            return None;
        }
        let shape = Shape::of(&draft.solved());
        let is_open = is_solvable || shape.states() >= FEWEST_STATES_UNSOLVABLE;
        (is_open && self.shapes.insert(shape)).then_some(draft)
    }
}

fn length(table: &Table) -> Result<u32, QueryError> {
    table.distance(&table.start())
}

/// Adds each rule that keeps the length within `lengths`, which start at the present one. Gives
/// the length then, and a rule that would leave no route between a safe start and a safe goal.
fn add_rules(
    draft: &mut Draft,
    rules: &[Rule],
    lengths: RangeInclusive<u32>,
) -> (u32, Option<Rule>) {
    let (mut reached, mut fatal) = (*lengths.start(), None);
    for rule in rules {
        // No author would say twice over that wolves eat sheep.
        if draft.rules.iter().chain(&fatal).any(|other| rule.overlaps(other)) {
            continue;
        }
        draft.rules.push(rule.clone());
        match length(&draft.solved()) {
            Ok(length) if lengths.contains(&length) => reached = length,
            Err(QueryError::NoSolution(Unsolvable::NoRoute)) => fatal = draft.rules.pop(),
            _ => drop(draft.rules.pop()),
        }
    }
    (reached, fatal)
}

/// Takes out each rule without which the shortest solutions are the same. Deleting a rule only
/// adds routes, so they are the same if their length and their number are, and one pass is enough.
fn drop_idle_rules(draft: &mut Draft) {
    let number = |table: &Table| -> BigUint { Tally::of(table).solutions };
    let whole = draft.solved();
    let (shortest, solutions) = (length(&whole), number(&whole));
    for index in (0..draft.rules.len()).rev() {
        let rule = draft.rules.remove(index);
        let without = draft.solved();
        if length(&without) != shortest || number(&without) != solutions {
            draft.rules.insert(index, rule);
        }
    }
}

/// How a puzzle opens out in play. No name, and no order of kinds or wording of rules, changes
/// it, so two puzzles with different shapes are truly different.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    length: Option<u32>,
    /// At each distance from the start, the states and the legal crossings out of them.
    layers: Vec<(usize, usize)>,
}

impl Shape {
    fn of(table: &Table) -> Self {
        let mut seen: BTreeSet<State> = BTreeSet::from([table.start()]);
        let (mut layer, mut layers) = (vec![table.start()], Vec::new());
        while !layer.is_empty() {
            let steps = layer.iter().flat_map(|state| table.legal_steps(state));
            let mut next: Vec<State> = steps.map(|step| step.state).collect();
            layers.push((layer.len(), next.len()));
            next.retain(|&state| seen.insert(state));
            layer = next;
        }
        Self { length: length(table).ok(), layers }
    }

    fn states(&self) -> usize {
        self.layers.iter().map(|&(states, _)| states).sum()
    }
}
