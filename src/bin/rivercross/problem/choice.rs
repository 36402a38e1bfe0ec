//! A puzzle that has been chosen and checked, but not yet solved, and the limits on its size.

use std::fmt::Write;
use std::rc::Rc;

use rivercross::cast::{self, Cast, Kind};
use rivercross::puzzle::Place;
use rivercross::{Goal, Rules, Side, TableError, couples};

use super::{Problem, State, Table};
use crate::description::names::{self, Names};
use crate::description::{Description, Pairing};
use crate::progress::Progress;
use crate::words::quoted;

/// Up to here couples are a cast, with every state at hand. Past it they go by head count.
const MAX_LISTED_PAIRS: u32 = 8;
const MAX_COUNTED_PAIRS: u32 = 200;
const MAX_PAIRS: u32 = 100_000;
/// The most search cost × people where counts grow exponentially. Each crossing
/// adds numbers whose length is in proportion to the people.
const MAX_ARITHMETIC: u64 = 10_000_000_000_000;
const TOO_SLOW: &str =
    "--times is too big: the limit is 4294967295 for states times the longest; use a larger unit";

pub struct Choice {
    pub description: Rc<Description>,
    rules: AnyRules,
    /// Where these are `None`, they are the puzzle's own.
    from: Option<State>,
    to: Option<State>,
}

enum AnyRules {
    Missionaries(Rules),
    /// With a baked table that may be this cast's.
    Cast(Cast, Option<&'static cast::Table>),
    Couples(couples::Table),
}

/// The texts of `--from` and `--to`.
#[derive(Clone, Copy)]
pub(super) struct Ends<'a> {
    pub from: Option<&'a str>,
    pub to: Option<&'a str>,
}

/// What flags may change in any cast.
#[derive(Clone, Copy)]
pub(super) struct Changes<'a> {
    pub seats: Option<u32>,
    pub names: Option<&'a Names>,
    pub times: Option<&'a [u32]>,
}

impl Ends<'_> {
    fn read(
        self,
        read: impl Fn(&str) -> Result<State, String>,
    ) -> Result<[Option<State>; 2], String> {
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
        let description = Description::of_missionaries(rules, names)?;
        check_fleet(&description)?;
        let [from, to] = ends.read(|text| missionaries_state(&description, rules, text))?;
        Ok(Self { description: description.into(), rules: AnyRules::Missionaries(rules), from, to })
    }

    pub(super) fn of_cast(
        name: &str,
        cast: &Cast,
        baked: Option<&'static cast::Table>,
        Changes { seats, names, times }: Changes<'_>,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        let mut cast = cast.clone().with_seats(seats.unwrap_or(cast.seats()));
        if let Some(times) = times {
            names::one_each("--times", "time", times.len(), cast.kinds().iter().map(Kind::name))?;
            cast = cast.with_times(times).ok_or(TOO_SLOW)?;
        }
        Self::with_cast(Description::of_cast(name, &cast, names)?, cast, baked, ends)
    }

    /// `three` is the baked table for three of them.
    pub(super) fn of_couples(
        pairing: Pairing,
        three: &'static cast::Table,
        pairs: u32,
        changes: Changes<'_>,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        let seats = changes.seats.unwrap_or(2);
        if !(1..=MAX_PAIRS).contains(&pairs) {
            return Err(format!("--pairs {pairs}: {} takes from 1 to {MAX_PAIRS}", pairing.puzzle));
        }
        let description = Description::of_couples(pairing, three.cast().title(), pairs, seats);
        let is_changed = changes.names.is_some() || changes.times.is_some();
        if pairs <= MAX_LISTED_PAIRS {
            let cast = couples_cast(&description).map_err(|error| error.to_string())?;
            return match is_changed {
                true => Self::of_cast(pairing.puzzle, &cast, Some(three), changes, ends),
                false => Self::with_cast(description, cast.with_seats(seats), Some(three), ends),
            };
        }
        if ends.to.is_some() || is_changed {
            return Err(format!(
                "the limit for --to, --names and --times is {MAX_LISTED_PAIRS} pairs"
            ));
        }
        let table =
            couples::Table::new(pairs, seats).map_err(|error| refusal(&description, error))?;
        let [from, to] = ends.read(|text| {
            let (boat, [left, ..]) = named_state(&description, text)?;
            Ok(table.state(boat.side().unwrap_or(Side::Left), |kind| left[kind] > 0).into())
        })?;
        Ok(Self { description: description.into(), rules: AnyRules::Couples(table), from, to })
    }

    fn with_cast(
        description: Description,
        cast: Cast,
        baked: Option<&'static cast::Table>,
        ends: Ends<'_>,
    ) -> Result<Self, String> {
        check_fleet(&description)?;
        let [from, to] = ends.read(|text| {
            let (boat, counts) = named_state(&description, text)?;
            let state = cast.state(boat, |place, kind| counts[place as usize][kind]);
            state.map(State::from).ok_or_else(|| "does not exist in this puzzle".to_owned())
        })?;
        Ok(Self { description: description.into(), rules: AnyRules::Cast(cast, baked), from, to })
    }

    /// The rules, if this is missionaries and cannibals: for the formats that only they have.
    pub fn missionaries(&self) -> Option<Rules> {
        if let AnyRules::Missionaries(rules) = self.rules { Some(rules) } else { None }
    }

    /// Crossings that any solution must take, as far as can be told without a search.
    pub fn crossings_at_least(&self) -> u32 {
        let Some(rules) = self.missionaries() else { return 0 };
        let on_left = |state: &Option<State>| {
            let heads = state.as_ref()?.heads()?;
            Some(u64::from(heads.missionaries) + u64::from(heads.cannibals))
        };
        let from = on_left(&self.from).unwrap_or(self.description.heads());
        let loads = from.abs_diff(on_left(&self.to).unwrap_or(0)).div_ceil(rules.seats().into());
        loads.try_into().unwrap_or(u32::MAX)
    }

    /// The safe states times the loads, or why there are too many states to go through.
    /// Such a puzzle may still have an answer, by arithmetic.
    pub fn cost(&self) -> Result<u64, String> {
        let cost = match &self.rules {
            AnyRules::Missionaries(rules)
                if self.to.is_none() && rivercross::Table::plain(*rules).is_ok() =>
            {
                return rivercross::Table::search_cost(*rules).map_err(|error| {
                    format!(
                        "too big to search ({}): {error}; hint still gives the length, and \
                         solve --format plan a solution",
                        self.description.heading
                    )
                });
            }
            AnyRules::Missionaries(rules) => rivercross::Table::search_cost(*rules),
            AnyRules::Cast(cast, _) => cast.search_cost(),
            AnyRules::Couples(_) => {
                let limit = format!("{MAX_LISTED_PAIRS} pairs where every state is needed");
                return Err(format!(
                    "too big ({}): the limit is {limit}",
                    self.description.heading
                ));
            }
        };
        cost.map_err(|error| refusal(&self.description, error))
    }

    /// A guide to the time that counting solutions takes, or why it would take too long.
    pub fn counting_cost(&self) -> Result<u64, String> {
        let people = self.description.heads();
        let too_big = |limit: String| {
            let heading = &self.description.heading;
            format!(
                "too big to count ({heading}): the limit is {limit}; solve and hint can still answer"
            )
        };
        let (cost, is_narrow) = match &self.rules {
            AnyRules::Couples(_) if people > 2 * u64::from(MAX_COUNTED_PAIRS) => {
                return Err(too_big(format!("{MAX_COUNTED_PAIRS} pairs")));
            }
            AnyRules::Couples(_) => {
                (people * people * people.min(self.description.seats.into()), false)
            }
            // Here the safe states lie along lines, so there are few choices and counts stay short.
            AnyRules::Missionaries(rules) => {
                let (m, c) = (rules.missionaries(), rules.cannibals());
                (self.cost()?, rules.boats() == 1 && (m <= c || c == 0))
            }
            AnyRules::Cast(..) => (self.cost()?, false),
        };
        if !is_narrow && cost * people > MAX_ARITHMETIC {
            return Err(too_big(format!(
                "{MAX_ARITHMETIC} for safe states times loads times people"
            )));
        }
        Ok(cost + 100 * people)
    }

    /// Solves it, showing progress if that takes a long search.
    pub fn solve(self) -> Result<Problem, String> {
        let mut progress = Progress::new("Searching");
        self.solve_with(&mut |share| progress.show(share))
    }

    pub fn solve_with(self, progress: &mut dyn FnMut(f32)) -> Result<Problem, String> {
        let Self { description, rules, from, to } = self;
        let table = match (rules, &to) {
            (AnyRules::Missionaries(rules), to) => {
                let goal = to.as_ref().and_then(State::heads).map_or(Goal::Across, Goal::State);
                rivercross::Table::new_with_progress(rules, goal, progress).map(Table::Missionaries)
            }
            (AnyRules::Cast(cast, Some(baked)), None) if *baked.cast() == cast => {
                Ok(Table::Cast(baked.clone()))
            }
            (AnyRules::Cast(cast, _), to) => {
                let goal = if let Some(State::Cast(goal)) = to { Some(*goal) } else { None };
                cast::Table::search(cast, goal, progress).map(Table::Cast)
            }
            (AnyRules::Couples(table), None) => Ok(Table::Couples(table)),
            // A goal that tells couples apart has no head count to follow.
            (AnyRules::Couples(_), Some(_)) => Err(TableError::TooManyStates),
        };
        let table = table.map_err(|error| refusal(&description, error))?;
        Ok(Problem { description, from: from.unwrap_or_else(|| table.start()), table, to })
    }

    /// What solving it would cost, for choosing among puzzles that are only tried.
    pub(super) fn effort(&self) -> Option<u64> {
        Some(match &self.rules {
            AnyRules::Missionaries(rules)
                if self.to.is_none() && rivercross::Table::plain(*rules).is_ok() =>
            {
                0
            }
            AnyRules::Couples(_) => 0,
            // A search also passes over every number of missionaries, or every group, safe or not.
            AnyRules::Missionaries(rules) => self.cost().ok()? + u64::from(rules.missionaries()),
            AnyRules::Cast(cast, _) => {
                let groups = cast.kinds().iter().map(|kind| u64::from(kind.count) + 1);
                self.cost().ok()? + 100 * groups.product::<u64>()
            }
        })
    }
}

impl Problem {
    /// The same puzzle with the start for its goal. Crossings reverse, so its distances are
    /// those from the start.
    pub fn toward_start(&self) -> Result<Self, String> {
        Choice { to: Some(self.from.clone()), ..self.with_seats(self.description.seats)? }.solve()
    }

    /// The same question with another size of boat. Its description is not changed.
    pub(super) fn with_seats(&self, seats: u32) -> Result<Choice, String> {
        let description = Rc::clone(&self.description);
        let rules = match &self.table {
            Table::Missionaries(table) => AnyRules::Missionaries(table.rules().with_seats(seats)),
            Table::Cast(table) => AnyRules::Cast(table.cast().clone().with_seats(seats), None),
            Table::Couples(table) => {
                let table = couples::Table::new(table.heads().rules().missionaries(), seats);
                AnyRules::Couples(table.map_err(|error| refusal(&description, error))?)
            }
        };
        Ok(Choice { description, rules, from: Some(self.from.clone()), to: self.to.clone() })
    }
}

/// Why a puzzle has no table, and the way out.
fn refusal(description: &Description, error: TableError) -> String {
    let too_big =
        |advice: &str| format!("too big ({}): {error}; use fewer {advice}", description.heading);
    match error {
        TableError::NoSeats => format!("--seats 0: {error}; use 1 or more"),
        TableError::NoBoats => format!("--boats 0: {error}; use 1 or more"),
        TableError::TooManyPeople => too_big("people"),
        TableError::TooManyStates => too_big("people or boats"),
        TableError::TooCostly => too_big("people or seats"),
        _ => error.to_string(),
    }
}

/// Couples as the file that would describe them.
fn couples_cast(description: &Description) -> Result<Cast, cast::FileError> {
    let names: Vec<&str> = description.roles.iter().map(|role| role.name.as_str()).collect();
    let (husbands, wives) = names.split_at(names.len() / 2);
    let mut file = format!("title = {:?}\nsafe_boat = true\n", description.title);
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

fn check_fleet(description: &Description) -> Result<(), String> {
    match (description.seats, description.boats) {
        (0, _) => Err(refusal(description, TableError::NoSeats)),
        (_, 0) => Err(refusal(description, TableError::NoBoats)),
        _ => Ok(()),
    }
}

fn named_state(description: &Description, text: &str) -> Result<(Place, [Vec<u32>; 3]), String> {
    description.read_state(text).map_err(|cause| format!("is no state: {cause}"))
}

fn missionaries_state(
    description: &Description,
    rules: Rules,
    text: &str,
) -> Result<State, String> {
    let state = rules.parse_state(text).map_err(|error| format!("is no state: {error}"))?;
    if rules.contains(state) {
        return Ok(state.into());
    }
    let mut flags: Vec<String> = Vec::new();
    if state.missionaries > rules.missionaries() || state.cannibals > rules.cannibals() {
        flags.push(format!("-m {}", state.missionaries.max(rules.missionaries())));
        flags.push(format!("-c {}", state.cannibals.max(rules.cannibals())));
    }
    if state.boats > rules.boats() {
        flags.push(format!("--boats {}", state.boats));
    }
    let (heading, flags) = (&description.heading, flags.join(" "));
    Err(format!("does not exist in a puzzle of {heading}; for a bigger puzzle add {flags}"))
}
