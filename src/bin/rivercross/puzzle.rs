//! The puzzle flags, and the checked puzzle that they describe.

use rivercross::{Goal, QueryError, Rules, State, Table, TableError, Unsolvable};

use crate::failure::Failure;
use crate::show::progress::Progress;
use crate::show::words;

const CLASSIC: Rules = Rules::CLASSIC;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle", allow_negative_numbers = true)]
pub struct PuzzleArgs {
    /// Missionaries in all
    #[arg(short, long, value_name = "N", value_parser = number, default_value_t = CLASSIC.missionaries())]
    missionaries: u32,
    /// Cannibals in all
    #[arg(short, long, value_name = "N", value_parser = number, default_value_t = CLASSIC.cannibals())]
    cannibals: u32,
    /// Seats in a boat
    #[arg(short, long, value_name = "N", value_parser = number, default_value_t = CLASSIC.seats())]
    seats: u32,
    /// Boats, of which one moves at a time
    #[arg(long, value_name = "N", value_parser = number, default_value_t = CLASSIC.boats())]
    boats: u32,
    #[command(flatten)]
    terms: Terms,
}

// The flags that `sweep` takes no ranges of. A doc comment would become the help text.
#[derive(clap::Args, Default)]
pub struct Terms {
    /// The lead that missionaries need over the cannibals they are with
    #[arg(long, value_name = "N", value_parser = number, default_value_t = CLASSIC.margin())]
    margin: u32,
    /// Missionaries must not be outnumbered in the boat either
    #[arg(long)]
    safe_boat: bool,
    /// The start, as missionaries,cannibals,boat on the left bank [default: everyone]
    #[arg(long, value_name = "STATE")]
    from: Option<String>,
    /// The goal, written as --from is, such as 1,1,right [default: everyone across]
    #[arg(long, value_name = "STATE")]
    to: Option<String>,
}

pub fn number(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}

impl Default for PuzzleArgs {
    fn default() -> Self {
        let State { missionaries, cannibals, boats, .. } = CLASSIC.start();
        Self { missionaries, cannibals, seats: CLASSIC.seats(), boats, terms: Terms::default() }
    }
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        let counts = Rules::new(self.missionaries, self.cannibals);
        self.terms.puzzle(counts.with_seats(self.seats).with_boats(self.boats))
    }
}

impl Terms {
    /// The puzzle with these terms and the people, seats and boats of `counts`.
    pub fn puzzle(&self, counts: Rules) -> Result<Puzzle, Failure> {
        let rules = counts.with_margin(self.margin).with_safe_boat(self.safe_boat);
        let cost = Table::search_cost(rules).map_err(|error| refusal(rules, error))?;
        let read = |flag, text: &Option<String>| {
            text.as_deref().map(|text| state_flag(rules, flag, text)).transpose()
        };
        let from = read("--from", &self.from)?.unwrap_or(rules.start());
        let goal = read("--to", &self.to)?.map_or(Goal::Across, Goal::State);
        Ok(Puzzle { rules, from, goal, cost })
    }
}

/// A puzzle within the limits, whose start and goal exist.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub rules: Rules,
    pub from: State,
    pub goal: Goal,
    /// As [`Table::search_cost`] gives it.
    pub cost: u64,
}

impl Puzzle {
    pub fn table(&self) -> Result<Table, Failure> {
        self.table_to(self.goal)
    }

    /// Distances from the start. Crossings reverse, so they are the distances to it.
    pub fn table_from_start(&self) -> Result<Table, Failure> {
        self.table_to(self.from.into())
    }

    fn table_to(&self, goal: Goal) -> Result<Table, Failure> {
        let mut progress = Progress::new("Searching");
        Table::new_with_progress(self.rules, goal, |share| progress.show(share))
            .map_err(|error| refusal(self.rules, error))
    }

    /// The fewest crossings, or why there is no solution.
    pub fn fewest(&self, table: &Table) -> Result<u32, Unsolvable> {
        table.distance(self.from).map_err(|error| match error {
            QueryError::NoSolution(reason) => reason,
            _ => Unsolvable::NoRoute,
        })
    }

    /// The goal given with `--to`.
    pub fn goal_state(&self) -> Option<State> {
        if let Goal::State(state) = self.goal { Some(state) } else { None }
    }

    /// A state that meets the goal. All such states have the same people.
    pub fn end(&self) -> State {
        self.goal_state().unwrap_or(State::new(0, 0, 0))
    }

    /// How many states are safe, and how many of those [`Self::table_from_start`] reaches.
    pub fn safe_and_reachable(&self, from_start: &Table) -> (usize, usize) {
        self.rules.safe_states().fold((0, 0), |(safe, reachable), state| {
            (safe + 1, reachable + usize::from(from_start.is_solvable(state)))
        })
    }

    /// A state as this puzzle writes it.
    pub fn written(&self, state: State) -> String {
        self.rules.display_state(state).to_string()
    }
}

fn refusal(rules: Rules, error: TableError) -> Failure {
    let puzzle = words::rules(rules);
    Failure::Refusal(match error {
        TableError::NoSeats => format!("--seats 0: {error}; use 1 or more"),
        TableError::NoBoats => format!("--boats 0: {error}; use 1 or more"),
        TableError::TooManyPeople => format!("too big ({puzzle}): {error}; use fewer people"),
        TableError::TooManyStates => {
            format!("too big ({puzzle}): {error}; use fewer people or boats")
        }
        TableError::TooCostly => format!("too big ({puzzle}): {error}; use fewer people or seats"),
        _ => error.to_string(),
    })
}

fn state_flag(rules: Rules, flag: &str, text: &str) -> Result<State, String> {
    let shown = words::quoted(text);
    let state =
        rules.parse_state(text).map_err(|error| format!("{flag} {shown} is no state: {error}"))?;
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
    Err(format!(
        "{flag} {shown} does not exist in a puzzle of {}; for a bigger puzzle add {}",
        words::rules(rules),
        flags.join(" "),
    ))
}
