//! `rivercross generate`.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::value_parser;

use crate::failure::{Exit, Failure, Outcome, tell};
use crate::generate::{Generator, Order, Riddle};
use crate::problem::{flags, ranges};
use crate::progress::Progress;
use crate::show::json;
use crate::words::{counted, digits, listed, printable};

const EXAMPLES: &str = "\
Examples:
  rivercross generate -n 30 --seed 7 --crossings 9..11 > set.jsonl
  rivercross generate -n 120 -o levels && rivercross export --puzzle levels -o game.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The same seed and flags give the same puzzles [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The length of the shortest solution: N, or A..B with both ends included
    #[arg(long, value_name = "A..B", default_value = "5..21", value_parser = ranges::range)]
    crossings: RangeInclusive<u32>,
    /// How many of the puzzles have no solution
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = flags::number)]
    unsolvable: u32,
    /// Seats in the boat [default: 2 to 4]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u32).range(2..=4))]
    seats: Option<u32>,
    /// Write numbered puzzle files there, easiest first, in place of JSON Lines
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let Args { count, unsolvable, .. } = *args;
    if unsolvable > count {
        let advice = format!("add -n {unsolvable} or more");
        return Err(
            format!("--unsolvable {unsolvable} of {}; {advice}", counted(count, "puzzle")).into()
        );
    }
    let seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        tell(format_args!("Seed {seed}. To get the same again, add --seed {seed}"));
        seed
    });
    let mut progress = Progress::new("Generating");
    if let Some(folder) = &args.output {
        return write_folder(args, seed, folder, progress);
    }
    for (riddle, number) in riddles(args, seed).zip(1..) {
        let record = riddle?.record(&format!("seed{seed}-{number}"));
        progress.show(number as f32 / count as f32);
        progress.aside(|| json::write(out, &record).and_then(|()| out.flush()))?;
    }
    Ok(Exit::Answered)
}

fn riddles(args: &Args, seed: u64) -> impl Iterator<Item = Result<Riddle, String>> {
    let Args { count, unsolvable, seats, .. } = *args;
    let order = Order { count, unsolvable, seats, crossings: args.crossings.clone() };
    let mut generator = Generator::new(order, seed);
    (0..count).map(move |made| generator.next().ok_or_else(|| too_few(args, made)))
}

fn too_few(args: &Args, made: u32) -> String {
    let ways = [
        (true, "widen --crossings (5..21 has plenty)"),
        (args.seats.is_some(), "leave out --seats"),
        (args.unsolvable > 0, "lower --unsolvable"),
        (made > 0, "lower --count"),
    ];
    let ways = listed(ways.into_iter().filter(|way| way.0).map(|way| way.1), "or");
    format!("too few puzzles fit these flags (found {made} of {}); {ways}", args.count)
}

/// Writes nothing unless every name is free and every puzzle is found.
fn write_folder(args: &Args, seed: u64, folder: &Path, mut progress: Progress) -> Outcome {
    let width = digits(args.count).max(3);
    let paths = (1..=args.count).map(|number| folder.join(format!("{number:0width$}.toml")));
    let refuse = |path: &Path, cause: &dyn std::fmt::Display| {
        Failure::from(printable(&format!("cannot write {}: {cause}", path.display())))
    };
    if let Some(path) = paths.clone().find(|path| path.symlink_metadata().is_ok()) {
        return Err(refuse(&path, &"it is there already; give -o a new folder"));
    }
    let mut levels = Vec::new();
    for riddle in riddles(args, seed) {
        let Riddle { file, tally, .. } = riddle?;
        levels.push((tally.difficulty().unwrap_or(f64::INFINITY), file));
        progress.show(levels.len() as f32 / args.count as f32);
    }
    drop(progress);
    levels.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    fs::create_dir_all(folder).map_err(|error| refuse(folder, &error.kind()))?;
    for (path, (_, file)) in paths.zip(levels) {
        let written = File::create_new(&path).and_then(|mut new| new.write_all(file.as_bytes()));
        written.map_err(|error: io::Error| refuse(&path, &error.kind()))?;
    }
    tell(printable(&format!("Wrote {} to {}", counted(args.count, "puzzle"), folder.display())));
    Ok(Exit::Answered)
}
