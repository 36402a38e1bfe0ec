//! The puzzles of a batch, each solved once, within a bound on memory.

use std::collections::HashMap;

use crate::grade::Options;
use crate::problem::{Choice, Problem, PuzzleArgs};
use crate::progress::Progress;

/// A guess at bytes. Past it, the puzzle that has gone longest unused is dropped.
const BUDGET: u64 = 256 << 20;
/// So at most 2,048 puzzles are kept, and at least 16.
const WEIGHTS: (u64, u64) = (BUDGET / 2_048, BUDGET / 16);
const BYTES_A_KIND: u64 = 1_000;

#[derive(Default)]
pub struct Puzzles {
    kept: HashMap<PuzzleArgs, Kept>,
    weight: u64,
    uses: u64,
}

struct Kept {
    puzzle: Result<Problem, String>,
    weight: u64,
    last_use: u64,
}

impl Puzzles {
    pub fn solved(
        &mut self,
        args: PuzzleArgs,
        options: &Options,
        progress: &mut Progress,
    ) -> Result<&Problem, String> {
        self.uses += 1;
        while self.weight > BUDGET - WEIGHTS.1 && !self.kept.contains_key(&args) {
            let oldest = self.kept.values().map(|kept| kept.last_use).min();
            let dropped = self.kept.extract_if(|_, kept| Some(kept.last_use) == oldest);
            self.weight -= dropped.map(|(_, kept)| kept.weight).sum::<u64>();
        }
        let kept = self.kept.entry(args).or_insert_with_key(|args| {
            let choice = choice(args, options);
            let weight = choice.as_ref().map_or(0, weight).clamp(WEIGHTS.0, WEIGHTS.1);
            self.weight += weight;
            let puzzle =
                choice.and_then(|choice| choice.solve_with(&mut |share| progress.show(share)));
            Kept { puzzle, weight, last_use: 0 }
        });
        kept.last_use = self.uses;
        kept.puzzle.as_ref().map_err(String::clone)
    }
}

fn choice(args: &PuzzleArgs, options: &Options) -> Result<Choice, String> {
    let source = args.terms.source()?;
    options.check_apply_to(&source)?;
    args.terms.choice(&source, args.counts)
}

fn weight(choice: &Choice) -> u64 {
    choice.description.roles.len() as u64 * BYTES_A_KIND + choice.cost().unwrap_or(0)
}

#[test]
fn a_puzzle_in_use_is_kept_while_others_pass_through() {
    let (mut puzzles, mut progress) = (Puzzles::default(), Progress::new(""));
    let mut ask = |puzzles: &mut Puzzles, seats: u32| {
        let mut args = PuzzleArgs::default();
        args.counts.seats = Some(seats);
        let was_kept = puzzles.kept.contains_key(&args);
        assert!(puzzles.solved(args, &Options::default(), &mut progress).is_ok());
        was_kept
    };
    ask(&mut puzzles, 2);
    for seats in 3..2_500 {
        assert!(!ask(&mut puzzles, seats) && ask(&mut puzzles, 2));
    }
    assert!(puzzles.kept.len() <= 2_048 && !ask(&mut puzzles, 3));
}
