//! The puzzle flags, and the choice that they make.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rivercross::Rules;
use rivercross::cast::{BUILT_IN, BuiltIn, Cast};

use super::choice::{Choice, Ends};
use crate::description::roles::Names;
use crate::description::{PAIRINGS, Pairing};
use crate::input;
use crate::words::{self, listed, printable, quoted};

/// Well past any puzzle file's limit, in any encoding.
const MOST_BYTES_READ: u64 = 1 << 20;

#[derive(clap::Args, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[command(next_help_heading = "Puzzle", allow_negative_numbers = true)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub counts: Counts,
    #[command(flatten)]
    pub terms: Terms,
}

// The flags that `sweep` takes ranges of. A doc comment would become the help text.
#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// Missionaries in all [default: 3]
    #[arg(short, long, value_name = "N", value_parser = number)]
    pub missionaries: Option<u32>,
    /// Cannibals in all [default: 3]
    #[arg(short, long, value_name = "N", value_parser = number)]
    pub cannibals: Option<u32>,
    /// As many missionaries as cannibals, or this many couples or actors
    #[arg(long, value_name = "N", value_parser = number)]
    pub pairs: Option<u32>,
    /// Seats in a boat [default: 2, or the puzzle's own]
    #[arg(short, long, value_name = "N", value_parser = number)]
    pub seats: Option<u32>,
    /// Boats, of which one moves at a time [default: 1]
    #[arg(long, value_name = "N", value_parser = number)]
    pub boats: Option<u32>,
}

#[derive(clap::Args, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terms {
    /// Another puzzle: one that `rivercross puzzles` lists, or a file of your own
    #[arg(long, value_name = "NAME|FILE")]
    pub puzzle: Option<PathBuf>,
    /// Other names for missionaries and cannibals: sheep,wolves or goose/geese,lynx/lynxes
    #[arg(long, value_name = "A,B")]
    pub names: Option<Names>,
    /// The lead that missionaries need over the cannibals they are with [default: 0]
    #[arg(long, value_name = "N", value_parser = number)]
    pub margin: Option<u32>,
    /// Missionaries must not be outnumbered in the boat either
    #[arg(long)]
    pub safe_boat: bool,
    /// The start: 3,3,left for the left bank, or 'farmer, goat, boat | wolf, cabbage'
    #[arg(long, value_name = "STATE")]
    pub from: Option<String>,
    /// The goal, written as --from is [default: everyone across]
    #[arg(long, value_name = "STATE")]
    pub to: Option<String>,
}

/// What `--puzzle` names.
pub enum Source {
    Missionaries,
    Couples(Pairing, &'static BuiltIn),
    BuiltIn(&'static BuiltIn),
    File(String, Cast),
}

pub fn number(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}

/// The built-in puzzle with this name, in any letter case, and with spaces or `_` for `-`.
pub fn built_in(name: &str) -> Result<&'static BuiltIn, String> {
    let plain = name.trim().to_lowercase().replace([' ', '_'], "-");
    BUILT_IN.iter().find(|puzzle| puzzle.name == plain).ok_or_else(|| {
        let names = || BUILT_IN.iter().map(|puzzle| puzzle.name);
        let advice = match words::nearest(name, names()) {
            Some(nearest) => format!("did you mean {nearest}?"),
            None => format!("choose from {}", listed(names(), "or")),
        };
        format!("{} is no built-in puzzle; {advice}", quoted(name))
    })
}

impl PuzzleArgs {
    pub fn built_in(name: &str) -> Self {
        Self { terms: Terms { puzzle: Some(name.into()), ..Terms::default() }, ..Self::default() }
    }

    pub fn choice(&self) -> Result<Choice, String> {
        self.terms.choice(&self.terms.source()?, self.counts)
    }
}

impl Terms {
    pub fn source(&self) -> Result<Source, String> {
        let Some(path) = &self.puzzle else { return Ok(Source::Missionaries) };
        let name = path.to_string_lossy();
        match built_in(&name) {
            Ok(puzzle) if puzzle.name == "missionaries" => Ok(Source::Missionaries),
            Ok(puzzle) => Ok(match PAIRINGS.iter().find(|pairing| pairing.puzzle == puzzle.name) {
                Some(&pairing) => Source::Couples(pairing, puzzle),
                None => Source::BuiltIn(puzzle),
            }),
            Err(error) if !path.exists() && !name.contains(['.', '/', '\\']) => Err(error),
            Err(_) => match read_file(path) {
                Ok(cast) => Ok(Source::File(name.into_owned(), cast)),
                Err(cause) => Err(printable(&format!("{name}: {cause}"))),
            },
        }
    }

    /// The puzzle from `source`, with these terms and counts.
    pub fn choice(&self, source: &Source, counts: Counts) -> Result<Choice, String> {
        self.check_applies(source, counts)?;
        let Counts { missionaries, cannibals, pairs, seats, boats } = counts;
        let ends = Ends { from: self.from.as_deref(), to: self.to.as_deref() };
        match source {
            Source::Missionaries => {
                let [m, c] = [missionaries, cannibals].map(|count| count.or(pairs).unwrap_or(3));
                let rules = Rules::new(m, c)
                    .with_seats(seats.unwrap_or(2))
                    .with_boats(boats.unwrap_or(1))
                    .with_margin(self.margin.unwrap_or(0))
                    .with_safe_boat(self.safe_boat);
                Choice::of_missionaries(rules, self.names.as_ref(), ends)
            }
            Source::Couples(pairing, three) => Choice::of_couples(
                *pairing,
                three.table,
                pairs.unwrap_or(3),
                seats.unwrap_or(2),
                ends,
            ),
            Source::BuiltIn(BuiltIn { name, table, .. }) => {
                Choice::of_cast(name, table.cast(), Some(table), seats, ends)
            }
            Source::File(name, cast) => Choice::of_cast(name, cast, None, seats, ends),
        }
    }

    fn check_applies(&self, source: &Source, counts: Counts) -> Result<(), String> {
        let heads = [("--missionaries", counts.missionaries), ("--cannibals", counts.cannibals)];
        let mut given = heads.into_iter().filter_map(|(flag, count)| count.map(|_| flag));
        let (name, advice, takes_pairs) = match source {
            Source::Missionaries => {
                return match given.next().filter(|_| counts.pairs.is_some()) {
                    Some(flag) => Err(format!("--pairs cannot be used with {flag}: it sets both")),
                    None => Ok(()),
                };
            }
            Source::Couples(_, puzzle) => {
                (puzzle.name, "it takes --pairs and --seats".into(), true)
            }
            Source::BuiltIn(BuiltIn { name, .. }) => {
                (*name, format!("`rivercross puzzles {name}` prints it as a file to edit"), false)
            }
            Source::File(name, _) => (name.as_str(), "edit the file instead".into(), false),
        };
        let others = [
            ("--pairs", counts.pairs.is_some() && !takes_pairs),
            ("--boats", counts.boats.is_some()),
            ("--margin", self.margin.is_some()),
            ("--safe-boat", self.safe_boat),
            ("--names", self.names.is_some()),
        ];
        let others = others.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag));
        match given.chain(others).next() {
            Some(flag) => Err(format!("{flag} does not apply to {}; {advice}", printable(name))),
            None => Ok(()),
        }
    }
}

fn read_file(path: &Path) -> Result<Cast, String> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the puzzle file: {error}"))?;
    Cast::parse(&input::decode(&bytes)).map_err(|error| error.to_string())
}
