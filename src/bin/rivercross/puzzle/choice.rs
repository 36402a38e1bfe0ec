//! A puzzle that has been chosen and checked, but not yet solved. This is the one place
//! that tells the families apart.

use std::fmt::Write;

use rivercross::cast::{self, Cast};
use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Goal, Rules, Side, State, Table, TableError, couples};

use super::about::{About, Pairing, refusal};
use super::posed::{AnyPuzzle, Posed};
use super::roles::Names;
use crate::progress::Progress;
use crate::words::quoted;

/// Up to here couples are a cast, with every state at hand. Past it they go by head count.
const MAX_LISTED_PAIRS: u32 = 8;
const MAX_COUNTED_PAIRS: u32 = 200;
const MAX_PAIRS: u32 = 100_000;
/// The most search cost × people where counts grow exponentially. Each crossing
/// adds numbers whose length is in proportion to the people.
const MAX_ARITHMETIC: u64 = 10_000_000_000_000;

pub struct Choice {
    pub about: About,
    pub(super) question: Question,
}

/// Where `to` is `None`, the goal is to get everyone across.
pub(super) enum Question {
    Missionaries {
        rules: Rules,
        from: State,
        to: Option<State>,
    },
    Cast {
        cast: Cast,
        baked: Option<&'static cast::Table>,
        from: Option<cast::State>,
        to: Option<cast::State>,
    },
    Couples {
        table: couples::Table,
        from: couples::State,
    },
}

/// The texts of `--from` and `--to`.
#[derive(Clone, Copy)]
pub(super) struct Ends<'a> {
    pub from: Option<&'a str>,
    pub to: Option<&'a str>,
}

impl Ends<'_> {
    fn read<S>(self, read: impl Fn(&str) -> Result<S, String>) -> Result<[Option<S>; 2], String> {
        let read = |flag: &str, text: Option<&str>| {
            let state =
                |text| read(text).map_err(|cause| format!("{flag} {} {cause}", quoted(text)));
            text.map(state).transpose()
        };
        Ok([read("--from", self.from)?, read("--to", self.to)?])
    }
}

impl Choice {
    pub(super) fn of_missionaries(
        rules: Rules,
        names: Option<&Names>,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        let about = About::of_missionaries(rules, names);
        check_fleet(&about)?;
        let [from, to] = ends.read(|text| missionaries_state(&about, rules, text))?;
        Ok(Self {
            about,
            question: Question::Missionaries { rules, from: from.unwrap_or(rules.start()), to },
        })
    }

    pub(super) fn of_cast(
        name: &str,
        cast: &Cast,
        baked: Option<&'static cast::Table>,
        seats: Option<u32>,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        let cast = cast.clone().with_seats(seats.unwrap_or(cast.seats()));
        Self::with_cast(About::of_cast(name, &cast), cast, baked, ends)
    }

    /// `three` is the baked table for three of them.
    pub(super) fn of_couples(
        pairing: Pairing,
        three: &'static cast::Table,
        pairs: u32,
        seats: u32,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        if !(1..=MAX_PAIRS).contains(&pairs) {
            return Err(format!("--pairs {pairs}: {} takes from 1 to {MAX_PAIRS}", pairing.puzzle));
        }
        let about = About::of_couples(pairing, three.cast().title(), pairs, seats);
        if pairs <= MAX_LISTED_PAIRS {
            let cast = couples_cast(&about).map_err(|error| error.to_string())?;
            return Self::with_cast(about, cast.with_seats(seats), Some(three), ends);
        }
        if ends.to.is_some() {
            return Err(format!("--to needs a search, and the limit is {MAX_LISTED_PAIRS} pairs"));
        }
        let table = couples::Table::new(pairs, seats).map_err(|error| refusal(&about, error))?;
        let [from, _] = ends.read(|text| {
            let (boat, [left, ..]) = named_state(&about, text)?;
            Ok(table.state(boat.side().unwrap_or(Side::Left), |kind| left[kind] > 0))
        })?;
        let from = from.unwrap_or_else(|| table.start());
        Ok(Self { about, question: Question::Couples { table, from } })
    }

    fn with_cast(
        about: About,
        cast: Cast,
        baked: Option<&'static cast::Table>,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        check_fleet(&about)?;
        let [from, to] = ends.read(|text| {
            let (boat, counts) = named_state(&about, text)?;
            let state = cast.state(boat, |place, kind| counts[place as usize][kind]);
            state.ok_or_else(|| "does not exist in this puzzle".to_owned())
        })?;
        let baked = baked.filter(|table| *table.cast() == cast && to.is_none());
        Ok(Self { about, question: Question::Cast { cast, baked, from, to } })
    }

    /// The rules, if this is missionaries and cannibals: for the formats that only they have.
    pub fn missionaries(&self) -> Option<Rules> {
        if let Question::Missionaries { rules, .. } = self.question { Some(rules) } else { None }
    }

    /// Crossings that any solution must take, as far as can be told without a search.
    pub fn crossings_at_least(&self) -> u32 {
        let Question::Missionaries { rules, from, to } = self.question else { return 0 };
        let heads = |state: State| u64::from(state.missionaries) + u64::from(state.cannibals);
        let loads = heads(from).abs_diff(to.map_or(0, heads)).div_ceil(rules.seats().into());
        loads.try_into().unwrap_or(u32::MAX)
    }

    /// The safe states times the loads, or why there are too many states to go through.
    /// Such a puzzle may still have an answer, by arithmetic.
    pub fn cost(&self) -> Result<u64, String> {
        let cost = match &self.question {
            Question::Missionaries { rules, to: None, .. } if Table::plain(*rules).is_ok() => {
                return Table::search_cost(*rules).map_err(|error| {
                    format!(
                        "too big to search ({}): {error}; hint still gives the length, and \
                         solve --format plan a solution",
                        self.about.heading
                    )
                });
            }
            Question::Missionaries { rules, .. } => Table::search_cost(*rules),
            Question::Cast { cast, .. } => cast.search_cost(),
            Question::Couples { .. } => {
                let limit = format!("{MAX_LISTED_PAIRS} pairs where every state is needed");
                return Err(format!("too big ({}): the limit is {limit}", self.about.heading));
            }
        };
        cost.map_err(|error| refusal(&self.about, error))
    }

    /// A guide to the time that counting solutions takes, or why it would take too long.
    pub fn counting_cost(&self) -> Result<u64, String> {
        let people: u64 = self.about.everyone().map(|(_, count)| u64::from(count)).sum();
        let too_big = |limit: String| {
            let heading = &self.about.heading;
            format!(
                "too big to count ({heading}): the limit is {limit}; solve and hint can still answer"
            )
        };
        let (cost, is_narrow) = match &self.question {
            Question::Couples { .. } if people > 2 * u64::from(MAX_COUNTED_PAIRS) => {
                return Err(too_big(format!("{MAX_COUNTED_PAIRS} pairs")));
            }
            Question::Couples { .. } => {
                (people * people * people.min(self.about.seats.into()), false)
            }
            // Here the safe states lie along lines, so there are few choices and counts stay short.
            Question::Missionaries { rules, .. } => {
                let (m, c) = (rules.missionaries(), rules.cannibals());
                (self.cost()?, rules.boats() == 1 && (m <= c || c == 0))
            }
            Question::Cast { .. } => (self.cost()?, false),
        };
        if !is_narrow && cost * people > MAX_ARITHMETIC {
            return Err(too_big(format!(
                "{MAX_ARITHMETIC} for safe states times loads times people"
            )));
        }
        Ok(cost + 100 * people)
    }

    /// Solves it, showing progress if that takes a long search.
    pub fn solve(self) -> Result<AnyPuzzle, String> {
        let mut progress = Progress::new("Searching");
        self.solve_with(&mut |share| progress.show(share))
    }

    pub fn solve_with(self, progress: &mut dyn FnMut(f32)) -> Result<AnyPuzzle, String> {
        let Self { about, question } = self;
        let refuse = |error: TableError| refusal(&about, error);
        Ok(match question {
            Question::Missionaries { rules, from, to } => {
                let goal = to.map_or(Goal::Across, Goal::State);
                let table = Table::new_with_progress(rules, goal, progress).map_err(refuse)?;
                AnyPuzzle::Missionaries(Posed { about, table, from, to })
            }
            Question::Cast { cast, baked, from, to } => {
                let search = || cast::Table::search(cast, to, progress);
                let table = baked.cloned().map_or_else(search, Ok).map_err(refuse)?;
                let from = from.unwrap_or_else(|| table.start());
                AnyPuzzle::Cast(Posed { about, table, from, to })
            }
            Question::Couples { table, from } => {
                AnyPuzzle::Couples(Posed { about, table, from, to: None })
            }
        })
    }
}

/// Couples as the file that would describe them.
fn couples_cast(about: &About) -> Result<Cast, cast::FileError> {
    let names: Vec<&str> = about.roles.iter().map(|role| role.name.as_str()).collect();
    let (husbands, wives) = names.split_at(names.len() / 2);
    let mut file = format!("title = {:?}\nsafe_boat = true\n", about.title);
    for name in &names {
        let _ = writeln!(file, "[[cast]]\nname = {name:?}");
    }
    for (hers, wife) in husbands.iter().zip(wives).filter(|_| wives.len() > 1) {
        let others: Vec<&&str> = husbands.iter().filter(|&other| other != hers).collect();
        let _ =
            writeln!(file, "[[rule]]\nprotect = {wife:?}\nfrom = {others:?}\nunless = {hers:?}");
    }
    Cast::parse(&file)
}

fn check_fleet(about: &About) -> Result<(), String> {
    match (about.seats, about.boats) {
        (0, _) => Err(refusal(about, TableError::NoSeats)),
        (_, 0) => Err(refusal(about, TableError::NoBoats)),
        _ => Ok(()),
    }
}

fn named_state(about: &About, text: &str) -> Result<(Place, [Vec<u32>; 3]), String> {
    about.read_state(text).map_err(|cause| format!("is no state: {cause}"))
}

fn missionaries_state(about: &About, rules: Rules, text: &str) -> Result<State, String> {
    let state = rules.parse_state(text).map_err(|error| format!("is no state: {error}"))?;
    if rules.contains(state) {
        return Ok(state);
    }
    let mut flags: Vec<String> = Vec::new();
    if state.missionaries > rules.missionaries() || state.cannibals > rules.cannibals() {
        flags.push(format!("-m {}", state.missionaries.max(rules.missionaries())));
        flags.push(format!("-c {}", state.cannibals.max(rules.cannibals())));
    }
    if state.boats > rules.boats() {
        flags.push(format!("--boats {}", state.boats));
    }
    let (heading, flags) = (&about.heading, flags.join(" "));
    Err(format!("does not exist in a puzzle of {heading}; for a bigger puzzle add {flags}"))
}
