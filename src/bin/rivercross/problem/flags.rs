//! The puzzle flags, and the choice that they make.

use std::fs::File;
use std::path::{Path, PathBuf};

use rivercross::cast::{BuiltIn, Cast, Kind};
use rivercross::{Rules, couples};

use super::built_in;
use super::choice::{AnyRules, Choice, MAX_LISTED_PAIRS, refusal};
use crate::description::names::{self, Names};
use crate::description::{Description, PAIRINGS, Pairing};
use crate::input;
use crate::words::printable;

/// Well past any puzzle file's limit, in any encoding.
const MOST_BYTES_READ: usize = 1 << 20;
const BRIDGE: &str = "bridge-and-torch";
const MAX_PAIRS: u32 = 100_000;
const TOO_SLOW: &str =
    "--times is too big: the limit is 4294967295 for states times the longest; use a larger unit";

type Chosen = (Description, AnyRules);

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
    /// Another puzzle: one that `rivercross puzzles` lists, or a file of your own. Except in
    /// `check`, the bare word will do
    #[arg(long, value_name = "NAME|FILE")]
    pub puzzle: Option<PathBuf>,
    /// Other names for the cast, in its order: sheep,wolves or goose/geese,lynx/lynxes
    #[arg(long, value_name = "A,B")]
    pub names: Option<Names>,
    /// The time that each of the cast takes; with no puzzle, it is the bridge: 1,2,5,8
    #[arg(long, value_name = "A,B", value_parser = times)]
    pub times: Option<Box<[u32]>>,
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
    BuiltIn(&'static BuiltIn),
    File(String, Cast),
}

impl Source {
    pub fn of_file(name: &str, text: &str) -> Result<Self, String> {
        let cast = Cast::parse(text).map_err(|error| printable(&format!("{name}: {error}")))?;
        Ok(Self::File(name.to_owned(), cast))
    }
}

pub fn number(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}

fn times(text: &str) -> Result<Box<[u32]>, &'static str> {
    let time = |word: &str| number(word).ok().filter(|&time| time > 0);
    let times: Option<Box<[u32]>> = text.split(',').map(time).collect();
    times.ok_or("expected whole numbers from 1 up, as in 1,2,5,8")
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
        let usual = if self.times.is_some() { BRIDGE } else { "missionaries" };
        let path = self.puzzle.as_deref().unwrap_or(Path::new(usual));
        let name = path.to_string_lossy();
        // A file called `bridge` comes before a puzzle that only has that in its name.
        let is_file = || name.contains(['.', '/', '\\']) || path.exists() && !path.is_dir();
        if built_in::named(&name).is_none() && is_file() {
            let text = File::open(path).and_then(|file| input::read(file, MOST_BYTES_READ));
            let unread =
                |error| printable(&format!("{name}: cannot read the puzzle file: {error}"));
            return Source::of_file(&name, &text.map_err(unread)?);
        }
        let puzzle = built_in::find(&name)?;
        let is_counted = puzzle.name == "missionaries" && self.times.is_none();
        Ok(if is_counted { Source::Missionaries } else { Source::BuiltIn(puzzle) })
    }

    /// The puzzle from `source`, with these terms and counts.
    pub fn choice(&self, source: &Source, counts: Counts) -> Result<Choice, String> {
        self.check_applies(source, counts)?;
        let Counts { missionaries, cannibals, pairs, seats, boats } = counts;
        let (description, rules) = match source {
            Source::Missionaries => {
                let [m, c] = [missionaries, cannibals].map(|count| count.or(pairs).unwrap_or(3));
                let rules = Rules::new(m, c)
                    .with_seats(seats.unwrap_or(2))
                    .with_boats(boats.unwrap_or(1))
                    .with_margin(self.margin.unwrap_or(0))
                    .with_safe_boat(self.safe_boat);
                let description = Description::of_missionaries(rules, self.names.as_ref())?;
                (description, AnyRules::Missionaries(rules))
            }
            Source::BuiltIn(BuiltIn { name, table, .. }) => match (pairing(name), &self.times) {
                (Some(pairing), _) => self.couples(pairing, table.cast().title(), counts)?,
                (_, Some(times)) if *name == BRIDGE => {
                    self.cast(name, built_in::bridge(table.cast().title(), times.len())?, seats)?
                }
                _ => self.cast(name, table.cast().clone(), seats)?,
            },
            Source::File(name, cast) => self.cast(name, cast.clone(), seats)?,
        };
        Choice::new(description, rules, [self.from.as_deref(), self.to.as_deref()])
    }

    fn cast(&self, name: &str, mut cast: Cast, seats: Option<u32>) -> Result<Chosen, String> {
        if let Some(times) = &self.times {
            names::one_each("--times", "time", times.len(), cast.kinds().iter().map(Kind::name))?;
            cast = cast.with_times(times).ok_or(TOO_SLOW)?;
        }
        if let Some(seats) = seats {
            cast = cast.with_seats(seats);
        }
        Ok((Description::of_cast(name, &cast, self.names.as_ref())?, AnyRules::Cast(cast)))
    }

    fn couples(&self, pairing: Pairing, title: &str, counts: Counts) -> Result<Chosen, String> {
        let (pairs, seats) = (counts.pairs.unwrap_or(3), counts.seats.unwrap_or(2));
        if !(1..=MAX_PAIRS).contains(&pairs) {
            return Err(format!("--pairs {pairs}: {} takes from 1 to {MAX_PAIRS}", pairing.puzzle));
        }
        let description = Description::of_couples(pairing, title, pairs, seats);
        let is_changed = self.names.is_some() || self.times.is_some();
        let rules = if pairs <= MAX_LISTED_PAIRS {
            let cast = built_in::couples(&description)?.with_seats(seats);
            if is_changed {
                return self.cast(pairing.puzzle, cast, None);
            }
            AnyRules::Cast(cast)
        } else if is_changed || self.to.is_some() {
            return Err(format!(
                "for --to, --names and --times the limit is {MAX_LISTED_PAIRS} pairs"
            ));
        } else {
            let table = couples::Table::new(pairs, seats);
            AnyRules::Couples(table.map_err(|error| refusal(&description, error))?)
        };
        Ok((description, rules))
    }

    fn check_applies(&self, source: &Source, counts: Counts) -> Result<(), String> {
        // Each flag of the missionaries, whether it is given, and what a file has in its place.
        let flags = [
            ("--missionaries", counts.missionaries.is_some(), Some("give a kind a `count`")),
            ("--cannibals", counts.cannibals.is_some(), Some("give a kind a `count`")),
            ("--pairs", counts.pairs.is_some(), Some("give a kind a `count`")),
            ("--margin", self.margin.is_some(), Some("give `outnumbered_by` a `margin`")),
            ("--safe-boat", self.safe_boat, Some("set `safe_boat = true`")),
            ("--boats", counts.boats.is_some(), None),
        ];
        let name = match source {
            Source::Missionaries => {
                let twice = flags[..2].iter().find(|flag| flag.1 && counts.pairs.is_some());
                return twice.map_or(Ok(()), |(flag, ..)| {
                    Err(format!("--pairs cannot be used with {flag}: it sets both"))
                });
            }
            Source::BuiltIn(puzzle) => puzzle.name,
            Source::File(name, _) => name,
        };
        let mut given = flags.into_iter().filter(|&(_, is_given, _)| is_given);
        let stray = given.find(|&(flag, ..)| flag != "--pairs" || pairing(name).is_none());
        let Some((flag, _, edit)) = stray else { return Ok(()) };
        let advice = match (source, edit) {
            _ if pairing(name).is_some() => "it takes --pairs and --seats".into(),
            (_, None) => "it always has one boat".into(),
            (Source::File(..), Some(edit)) => format!("in the file, {edit}"),
            (_, Some(edit)) => {
                format!("`rivercross puzzles {name}` prints its file; there, {edit}")
            }
        };
        let timed = if self.times.is_some() { " with --times" } else { "" };
        Err(format!("{flag} does not apply to {}{timed}; {advice}", printable(name)))
    }
}

fn pairing(name: &str) -> Option<Pairing> {
    PAIRINGS.into_iter().find(|pairing| pairing.puzzle == name)
}
