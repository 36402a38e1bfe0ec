//! The ranges of a sweep, and the puzzles in them.

use std::ops::RangeInclusive;

use crate::problem::flags::{self, Counts};

const MAX_PUZZLES: u128 = 100_000;

type Range = RangeInclusive<u32>;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
pub struct Ranges {
    /// Missionaries in all: N, or A..B with both ends included [default: 3]
    #[arg(short, long, value_name = "A..B", value_parser = range)]
    missionaries: Option<Range>,
    /// Cannibals in all [default: 3]
    #[arg(short, long, value_name = "A..B", value_parser = range)]
    cannibals: Option<Range>,
    /// As many missionaries as cannibals, or this many couples or actors
    #[arg(long, value_name = "A..B", value_parser = range)]
    pub pairs: Option<Range>,
    /// Seats in a boat [default: 2, or the puzzle's own]
    #[arg(short, long, value_name = "A..B", value_parser = range)]
    seats: Option<Range>,
    /// Boats, of which one moves at a time [default: 1]
    #[arg(long, value_name = "A..B", value_parser = range)]
    boats: Option<Range>,
}

pub fn range(text: &str) -> Result<Range, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text| flags::number(text).map_err(|error| format!("{error}, or a range like 1..8"));
    match (end(first)?, end(last.strip_prefix('=').unwrap_or(last))?) {
        (first, last) if first > last => {
            Err(format!("the range runs backwards; try {last}..{first}"))
        }
        (first, last) => Ok(first..=last),
    }
}

impl Ranges {
    /// Every combination, with the last flag changing fastest.
    pub fn counts(&self) -> Result<impl Iterator<Item = Counts>, String> {
        let Self { missionaries, cannibals, pairs, seats, boats } = self;
        let ranges = [boats, seats, cannibals, missionaries, pairs].map(Option::as_ref);
        let len = |range: &Range| u128::from(range.end() - range.start()) + 1;
        let number = ranges.into_iter().flatten().map(len).fold(1, u128::saturating_mul);
        if number > MAX_PUZZLES {
            return Err(format!(
                "{number} puzzles: the limit is {MAX_PUZZLES} a sweep; narrow the ranges"
            ));
        }
        Ok((0..number).map(move |mut index| {
            let mut digit = |range: &Range| {
                let value = range.start() + (index % len(range)) as u32;
                index /= len(range);
                value
            };
            let [boats, seats, cannibals, missionaries, pairs] =
                ranges.map(|range| range.map(&mut digit));
            Counts { missionaries, cannibals, pairs, seats, boats }
        }))
    }
}
