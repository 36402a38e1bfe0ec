//! `rivercross generate`.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Exit, Failure, Outcome, tell};
use crate::generate::{Generator, Order, Riddle};
use crate::progress::Progress;
use crate::show::json;
use crate::words::{counted, printable};

const EXAMPLES: &str = "\
Examples:
  rivercross generate -n 30 --seed 7 --crossings 9..11 > set.jsonl
  rivercross generate -n 120 -o levels && rivercross export --puzzle levels -o game.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    order: Order,
    /// The same seed and flags give the same puzzles [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write numbered puzzle files there, easiest first, in place of JSON Lines
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let Order { count, unsolvable, .. } = args.order;
    if unsolvable > count {
        let all = counted(count, "puzzle");
        Err(format!("--unsolvable {unsolvable} of {all}; add -n {unsolvable} or more"))?;
    }
    let seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        tell(format_args!("Seed {seed}. To get the same again, add --seed {seed}"));
        seed
    });
    let mut progress = Progress::new("Generating");
    if let Some(folder) = &args.output {
        return write_folder(&args.order, seed, folder, progress);
    }
    for (riddle, number) in Generator::new(args.order.clone(), seed).zip(1..) {
        let record = riddle?.record(&format!("seed{seed}-{number}"));
        progress.show(number as f32 / count as f32);
        progress.aside(|| json::write(out, &record).and_then(|()| out.flush()))?;
    }
    Ok(Exit::Answered)
}

/// Writes nothing unless every name is free and every puzzle is found.
fn write_folder(order: &Order, seed: u64, folder: &Path, mut progress: Progress) -> Outcome {
    let width = order.count.to_string().len().max(3);
    let paths = (1..=order.count).map(|number| folder.join(format!("{number:0width$}.toml")));
    let refuse = |path: &Path, cause: &dyn std::fmt::Display| {
        Failure::from(printable(&format!("cannot write {}: {cause}", path.display())))
    };
    if let Some(path) = paths.clone().find(|path| path.symlink_metadata().is_ok()) {
        return Err(refuse(&path, &"it is there already; give -o a new folder"));
    }
    let mut levels = Vec::new();
    for riddle in Generator::new(order.clone(), seed) {
        let Riddle { file, tally, .. } = riddle?;
        levels.push((tally.difficulty().unwrap_or(f64::INFINITY), file));
        progress.show(levels.len() as f32 / order.count as f32);
    }
    drop(progress);
    levels.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    fs::create_dir_all(folder).map_err(|error| refuse(folder, &error.kind()))?;
    for (path, (_, file)) in paths.zip(levels) {
        let written = File::create_new(&path).and_then(|mut new| new.write_all(file.as_bytes()));
        written.map_err(|error: io::Error| refuse(&path, &error.kind()))?;
    }
    tell(printable(&format!("Wrote {} to {}", counted(order.count, "puzzle"), folder.display())));
    Ok(Exit::Answered)
}
