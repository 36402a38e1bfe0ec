//! A puzzle that has been chosen and checked, but not yet solved, and the limits on its size.

use std::cell::OnceCell;
use std::rc::Rc;

use rivercross::cast::{self, BUILT_IN, Cast};
use rivercross::puzzle::Place;
use rivercross::{Goal, Rules, Side, TableError, couples};

use super::{Problem, State, Table};
use crate::description::Description;
use crate::progress::Progress;
use crate::words::quoted;

/// Up to here couples are a cast, with every state at hand. Past it they go by head count.
pub(super) const MAX_LISTED_PAIRS: u32 = 8;
const MAX_COUNTED_PAIRS: u64 = 200;
/// The most search cost × people where counts grow exponentially. Each crossing
/// adds numbers whose length is in proportion to the people.
const MAX_ARITHMETIC: u64 = 10_000_000_000_000;

pub struct Choice {
    pub description: Rc<Description>,
    rules: AnyRules,
    /// Where these are `None`, they are the puzzle's own.
    from: Option<State>,
    to: Option<State>,
}

pub(super) enum AnyRules {
    Missionaries(Rules),
    Cast(Cast),
    Couples(couples::Table),
}

impl Choice {
    /// `ends` are the texts of `--from` and `--to`.
    pub(super) fn new(
        description: Description,
        rules: AnyRules,
        ends: [Option<&str>; 2],
    ) -> Result<Self, String> {
        match (description.seats, description.boats) {
            (0, _) => return Err(refusal(&description, TableError::NoSeats)),
            (_, 0) => return Err(refusal(&description, TableError::NoBoats)),
            _ => {}
        }
        let choice = Self { description: description.into(), rules, from: None, to: None };
        let read = |flag: &str, text: &str| {
            choice.read_state(text).map_err(|cause| format!("{flag} {} {cause}", quoted(text)))
        };
        let from = ends[0].map(|text| read("--from", text)).transpose()?;
        let to = ends[1].map(|text| read("--to", text)).transpose()?;
        Ok(Self { from, to, ..choice })
    }

    fn read_state(&self, text: &str) -> Result<State, String> {
        match &self.rules {
            AnyRules::Missionaries(rules) => missionaries_state(&self.description, *rules, text),
            AnyRules::Cast(cast) => {
                let (boat, counts) = named_state(&self.description, text)?;
                let state = cast.state(boat, |place, kind| counts[place as usize][kind]);
                state.map(State::from).ok_or_else(|| "does not exist in this puzzle".to_owned())
            }
            AnyRules::Couples(table) => {
                let (boat, [left, ..]) = named_state(&self.description, text)?;
                Ok(table.state(boat.side().unwrap_or(Side::Left), |kind| left[kind] > 0).into())
            }
        }
    }

    /// The rules, if this is missionaries and cannibals: for the formats that only they have.
    pub fn missionaries(&self) -> Option<Rules> {
        if let AnyRules::Missionaries(rules) = self.rules { Some(rules) } else { None }
    }

    /// The safe states times the loads, or why there are too many states to go through.
    /// Such a puzzle may still have an answer, by arithmetic.
    pub fn cost(&self) -> Result<u64, String> {
        let heading = &self.description.heading;
        let cost = match &self.rules {
            AnyRules::Missionaries(rules) => rivercross::Table::search_cost(*rules),
            AnyRules::Cast(cast) => cast.search_cost(),
            AnyRules::Couples(_) => {
                let limit = format!("{MAX_LISTED_PAIRS} pairs where every state is needed");
                return Err(self.description.too_big("search", limit, "solve still answers"));
            }
        };
        const WAY_OUT: &str = "hint still gives the length, and solve --format plan a solution";
        cost.map_err(|error| match self.needs_search() {
            true => refusal(&self.description, error),
            false => format!("too big to search ({heading}): {error}; {WAY_OUT}"),
        })
    }

    /// Whether no formula answers it.
    fn needs_search(&self) -> bool {
        match self.rules {
            AnyRules::Missionaries(rules) => {
                self.to.is_some() || rivercross::Table::plain(rules).is_err()
            }
            AnyRules::Cast(_) => true,
            AnyRules::Couples(_) => false,
        }
    }

    /// A guide to the time that counting solutions takes, or why it would take too long.
    pub fn counting_cost(&self) -> Result<u64, String> {
        let people = self.description.heads();
        let is_couples = matches!(self.rules, AnyRules::Couples(_));
        let cost = match is_couples {
            true => people * people * people.min(self.description.seats.into()),
            false => self.cost()?,
        };
        // Here the safe states lie along lines, so there are few choices and counts stay short.
        let is_narrow = self.missionaries().is_some_and(|rules| {
            rules.boats() == 1
                && (rules.missionaries() <= rules.cannibals() || rules.cannibals() == 0)
        });
        let limit = if is_couples && people > 2 * MAX_COUNTED_PAIRS {
            format!("{MAX_COUNTED_PAIRS} pairs")
        } else if !is_narrow && cost * people > MAX_ARITHMETIC {
            format!("{MAX_ARITHMETIC} for safe states times loads times people")
        } else {
            return Ok(cost + 100 * people);
        };
        Err(self.description.too_big("count", limit, "solve and hint can still answer"))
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
            (AnyRules::Cast(cast), to) => {
                let goal = if let Some(State::Cast(goal)) = to { Some(*goal) } else { None };
                match BUILT_IN.iter().find(|baked| goal.is_none() && *baked.table.cast() == cast) {
                    Some(baked) => Ok(Table::Cast(baked.table.clone())),
                    None => cast::Table::search(cast, goal, progress).map(Table::Cast),
                }
            }
            (AnyRules::Couples(table), None) => Ok(Table::Couples(table)),
            // A goal that tells couples apart has no head count to follow.
            (AnyRules::Couples(_), Some(_)) => Err(TableError::TooManyStates),
        };
        let table = table.map_err(|error| refusal(&description, error))?;
        let from = from.unwrap_or_else(|| table.start());
        Ok(Problem {
            description,
            from,
            table,
            to,
            lexicon: OnceCell::new(),
            json: OnceCell::new(),
        })
    }

    /// What solving it would cost, for choosing among puzzles that are only tried.
    pub(super) fn effort(&self) -> Option<u64> {
        // A search also passes over every number of missionaries, or every group, safe or not.
        let groups = match &self.rules {
            AnyRules::Cast(cast) => {
                100 * cast.kinds().iter().map(|k| u64::from(k.count) + 1).product::<u64>()
            }
            _ => self.description.heads(),
        };
        if self.needs_search() { Some(self.cost().ok()? + groups) } else { Some(0) }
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
            Table::Cast(table) => AnyRules::Cast(table.cast().clone().with_seats(seats)),
            Table::Couples(table) => {
                let table = couples::Table::new(table.heads().rules().missionaries(), seats);
                AnyRules::Couples(table.map_err(|error| refusal(&description, error))?)
            }
        };
        Ok(Choice { description, rules, from: Some(self.from.clone()), to: self.to.clone() })
    }
}

/// Why a puzzle has no table, and the way out.
pub(super) fn refusal(description: &Description, error: TableError) -> String {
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
