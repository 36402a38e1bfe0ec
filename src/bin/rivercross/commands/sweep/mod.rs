//! `rivercross sweep`.

mod grid;

use std::io::Write;
use std::ops::RangeInclusive;

use clap::ValueEnum;
use rivercross::Rules;

use crate::commands::count::{self, Count};
use crate::failure::{Exit, Failure, Outcome};
use crate::puzzle::{self, Puzzle, Terms};
use crate::show::json::{self, RulesJson, Streamed};
use crate::show::progress::Progress;

const MAX_PUZZLES: u128 = 100_000;
/// The most that the puzzles' [`weight`]s may add up to.
const MAX_WEIGHT: u64 = 5_000_000_000;

const EXAMPLES: &str = "\
Examples:
  rivercross sweep --pairs 1..8 -s 2..5
  rivercross sweep -m 1..10 -c 1..10 --format csv > key.csv";

type Range = RangeInclusive<u32>;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// How to write the answers
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    ranges: Ranges,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
struct Ranges {
    /// Missionaries in all: N, or A..B with both ends included
    #[arg(short, long, value_name = "A..B", value_parser = range, default_value = "3")]
    missionaries: Range,
    /// Cannibals in all
    #[arg(short, long, value_name = "A..B", value_parser = range, default_value = "3")]
    cannibals: Range,
    /// As many missionaries as cannibals
    #[arg(long, value_name = "A..B", value_parser = range, conflicts_with_all = ["missionaries", "cannibals"])]
    pairs: Option<Range>,
    /// Seats in a boat
    #[arg(short, long, value_name = "A..B", value_parser = range, default_value = "2")]
    seats: Range,
    /// Boats, of which one moves at a time
    #[arg(long, value_name = "A..B", value_parser = range, default_value = "1")]
    boats: Range,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

fn range(text: &str) -> Result<Range, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text| puzzle::number(text).map_err(|error| format!("{error}, or a range like 1..8"));
    match (end(first)?, end(last.strip_prefix('=').unwrap_or(last))?) {
        (first, last) if first > last => {
            Err(format!("the range runs backwards; try {last}..{first}"))
        }
        (first, last) => Ok(first..=last),
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let (puzzles, total) = puzzles(args)?;
    let mut counts: Vec<Count> = Vec::with_capacity(puzzles.len());
    let (mut progress, mut done) = (Progress::new("Sweeping"), 0);
    for puzzle in puzzles {
        counts.push(Count::new(puzzle)?);
        done += weight(&puzzle);
        progress.show(done as f32 / total as f32);
    }
    drop(progress);
    match args.format {
        Format::Text => grid::write(out, &counts, args.ranges.pairs.is_some())?,
        Format::Csv => write_csv(out, &counts)?,
        Format::Json => json::write(out, &Streamed::new(counts.iter().map(Count::json)))?,
    }
    Ok(Exit::Answered)
}

/// A guide to the time that counting takes: the search, then a pass for each crossing.
fn weight(puzzle: &Puzzle) -> u64 {
    puzzle.cost + 100 * u64::from(puzzle.rules.missionaries() + puzzle.rules.cannibals())
}

/// Every puzzle and their total weight, all checked before any is solved.
fn puzzles(args: &Args) -> Result<(Vec<Puzzle>, u64), Failure> {
    let Ranges { missionaries, cannibals, pairs, seats, boats } = &args.ranges;
    let missionaries = pairs.as_ref().unwrap_or(missionaries);
    let cannibals = |m: u32| if pairs.is_some() { m..=m } else { cannibals.clone() };
    let len = |range: &Range| u128::from(range.end() - range.start()) + 1;
    let number = [missionaries, &cannibals(0), seats, boats].map(len);
    let number = number.into_iter().fold(1, u128::saturating_mul);
    if number > MAX_PUZZLES {
        let advice = "narrow the ranges";
        return Err(
            format!("{number} puzzles: the limit is {MAX_PUZZLES} a sweep; {advice}").into()
        );
    }
    let (mut puzzles, mut total): (Vec<Puzzle>, u64) = (Vec::new(), 0);
    for people in missionaries.clone().flat_map(|m| cannibals(m).map(move |c| Rules::new(m, c))) {
        for (seats, boats) in seats.clone().flat_map(|s| boats.clone().map(move |b| (s, b))) {
            let puzzle = args.terms.puzzle(people.with_seats(seats).with_boats(boats))?;
            count::check_limit(&puzzle)?;
            total += weight(&puzzle);
            if total > MAX_WEIGHT {
                return Err(Failure::Refusal(format!(
                    "too much for one sweep: the limit is {MAX_WEIGHT} for the sum of safe states \
                     times loads, plus 100 a person; narrow the ranges"
                )));
            }
            puzzles.push(puzzle);
        }
    }
    Ok((puzzles, total))
}

/// The columns that follow the rules.
#[derive(serde::Serialize)]
struct Answer<'a> {
    solvable: bool,
    crossings: Option<u32>,
    shortest_solutions: &'a str,
}

fn write_csv(out: &mut dyn Write, counts: &[Count]) -> Result<(), Failure> {
    let mut sheet = csv::Writer::from_writer(out);
    for Count { puzzle, fewest, shortest_solutions } in counts {
        let answer =
            Answer { solvable: fewest.is_ok(), crossings: fewest.ok(), shortest_solutions };
        sheet.serialize((RulesJson::from(puzzle.rules), answer))?;
    }
    Ok(sheet.flush()?)
}
