//! The puzzle flags, and the choice that they make.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rivercross::Rules;
use rivercross::cast::{BuiltIn, Cast};
use rivercross::puzzle::Puzzle;

use super::built_in;
use super::choice::{Changes, Choice, Ends};
use crate::description::names::Names;
use crate::description::{PAIRINGS, Pairing};
use crate::input;
use crate::words::printable;

/// Well past any puzzle file's limit, in any encoding.
const MOST_BYTES_READ: u64 = 1 << 20;
const BRIDGE: &str = "bridge-and-torch";
const ONE_BOAT: &str = "it always has one boat";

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
    Couples(Pairing, &'static BuiltIn),
    BuiltIn(&'static BuiltIn),
    File(String, Cast),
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
            let cast = read_file(path).map_err(|cause| printable(&format!("{name}: {cause}")))?;
            return Ok(Source::File(name.into_owned(), cast));
        }
        let puzzle = built_in::find(&name)?;
        Ok(match PAIRINGS.iter().find(|pairing| pairing.puzzle == puzzle.name) {
            Some(&pairing) => Source::Couples(pairing, puzzle),
            None if puzzle.name == "missionaries" && self.times.is_none() => Source::Missionaries,
            None => Source::BuiltIn(puzzle),
        })
    }

    /// The puzzle from `source`, with these terms and counts.
    pub fn choice(&self, source: &Source, counts: Counts) -> Result<Choice, String> {
        self.check_applies(source, counts)?;
        let Counts { missionaries, cannibals, pairs, seats, boats } = counts;
        let ends = Ends { from: self.from.as_deref(), to: self.to.as_deref() };
        let changes = Changes { seats, names: self.names.as_ref(), times: self.times.as_deref() };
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
            Source::Couples(pairing, three) => {
                Choice::of_couples(*pairing, three.table, pairs.unwrap_or(3), changes, ends)
            }
            Source::BuiltIn(BuiltIn { name: BRIDGE, table, .. }) => {
                let people = changes.times.map_or(table.kinds(), <[u32]>::len);
                let cast = if people == table.kinds() {
                    table.cast()
                } else {
                    &bridge(table.cast().title(), people)?
                };
                Choice::of_cast(BRIDGE, cast, Some(table), changes, ends)
            }
            Source::BuiltIn(BuiltIn { name, table, .. }) => {
                Choice::of_cast(name, table.cast(), Some(table), changes, ends)
            }
            Source::File(name, cast) => Choice::of_cast(name, cast, None, changes, ends),
        }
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
        let is_own = |flag: &str| flag == "--pairs" && matches!(source, Source::Couples(..));
        let Some((flag, _, edit)) =
            flags.into_iter().find(|&(flag, given, _)| given && !is_own(flag))
        else {
            return Ok(());
        };
        let (name, advice) = match (source, edit) {
            (Source::Missionaries, _) => {
                return match counts.pairs.and(counts.missionaries.or(counts.cannibals)) {
                    Some(_) => Err(format!("--pairs cannot be used with {flag}: it sets both")),
                    None => Ok(()),
                };
            }
            (Source::Couples(_, puzzle), _) => (puzzle.name, "it takes --pairs and --seats".into()),
            (Source::BuiltIn(BuiltIn { name, .. }), Some(edit)) => {
                (*name, format!("`rivercross puzzles {name}` prints it as a file; there, {edit}"))
            }
            (Source::File(name, _), Some(edit)) => (name.as_str(), format!("in the file, {edit}")),
            (Source::BuiltIn(puzzle), None) => (puzzle.name, ONE_BOAT.into()),
            (Source::File(name, _), None) => (name.as_str(), ONE_BOAT.into()),
        };
        let timed = if self.times.is_some() { " with --times" } else { "" };
        Err(format!("{flag} does not apply to {}{timed}; {advice}", printable(name)))
    }
}

/// The bridge for another number of people, who have no times yet.
fn bridge(title: &str, people: usize) -> Result<Cast, String> {
    const WALKERS: &str = "Alice Bob Carol Dave Erin Frank Grace Heidi Ivan Judy Ken Lena Mike \
        Nora Oscar Peggy Quinn Rosa Sybil Trent";
    let most = WALKERS.split(' ').count();
    if people > most {
        return Err(format!("--times has {people} times, and the limit is {most}"));
    }
    let kinds = WALKERS.split(' ').take(people).map(|name| format!("[[cast]]\nname = {name:?}\n"));
    Cast::parse(&format!("title = {title:?}\n{}", String::from_iter(kinds)))
        .map_err(|e| e.to_string())
}

fn read_file(path: &Path) -> Result<Cast, String> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the puzzle file: {error}"))?;
    Cast::parse(&input::decode(&bytes)).map_err(|error| error.to_string())
}
