//! The library's three tables behind one face, so that the rest of the command is compiled once.

use itertools::Either::{Left, Right};
use rivercross::puzzle::sealed::Sealed;
use rivercross::puzzle::{Place, Puzzle, StepOf};
use rivercross::{Foul, QueryError, cast, couples};

use super::{Crossing, Problem, Step};

pub(super) enum Table {
    Missionaries(rivercross::Table),
    Cast(cast::Table),
    Couples(couples::Table),
}

/// Where everyone is, and the boats. It means something only to its own [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::From)]
pub enum State {
    #[from]
    Missionaries(rivercross::State),
    #[from]
    Cast(cast::State),
    /// Boxed, since a game may keep millions of the other two.
    #[from(couples::State)]
    Couples(Box<couples::State>),
}

impl State {
    /// The missionaries, cannibals and boats on the left bank, where those make up a state.
    pub fn heads(&self) -> Option<rivercross::State> {
        if let Self::Missionaries(heads) = *self { Some(heads) } else { None }
    }
}

/// Asks a problem's own table about one of its states. The three answers may differ in type,
/// as iterators do, so they come as one `Either`.
macro_rules! ask {
    ($problem:expr, |$table:ident, $state:ident| $answer:expr) => {
        match (&$problem.table, $state) {
            (Table::Missionaries($table), State::Missionaries($state)) => Left($answer),
            (Table::Cast($table), State::Cast($state)) => Right(Left($answer)),
            (Table::Couples($table), State::Couples($state)) => Right(Right($answer)),
            _ => unreachable!("a state of another problem"),
        }
    };
}

/// As `ask!`, where the three answers have one type.
macro_rules! answer {
    ($($question:tt)*) => {{
        let (Left(answer) | Right(Left(answer) | Right(answer))) = ask!($($question)*);
        answer
    }};
}

impl Problem {
    /// The table, if this is missionaries and cannibals: for the formats that only they have.
    pub fn missionaries(&self) -> Option<&rivercross::Table> {
        if let Table::Missionaries(table) = &self.table { Some(table) } else { None }
    }

    /// Every safe state, if the puzzle is small enough to be searched.
    pub fn safe_states(&self) -> Box<dyn Iterator<Item = State> + '_> {
        match &self.table {
            Table::Missionaries(table) => Box::new(table.rules().safe_states().map(State::from)),
            Table::Cast(table) => Box::new(table.cast().safe_states().map(State::from)),
            Table::Couples(_) => Box::new(std::iter::empty()),
        }
    }

    /// Everyone and every boat on the left bank, where any load can board. It may be unsafe.
    pub fn all_on_left(&self) -> State {
        let Table::Cast(table) = &self.table else { return self.start() };
        let kinds = table.cast().kinds();
        let people = |at: Place, kind: usize| if at == Place::Left { kinds[kind].count } else { 0 };
        table.cast().state(Place::Left, people).map_or_else(|| self.start(), State::from)
    }

    /// How many times in a row the route from a state makes `round`, and the state after them.
    pub fn repeats(&self, from: &State, round: &[Crossing]) -> (u32, State) {
        if let Some(skipped) = self.repeats_by_formula(from, round) {
            return skipped;
        }
        let (mut times, mut end): (u32, State) = (0, from.clone());
        for (step, (crossing, place)) in self.route(from).zip(round.iter().zip(1..).cycle()) {
            if step.crossing != *crossing {
                break;
            }
            if place == round.len() {
                (times, end) = (times + 1, step.state);
            }
        }
        (times, end)
    }

    /// A billion people have too many repeats to walk.
    fn repeats_by_formula(&self, from: &State, round: &[Crossing]) -> Option<(u32, State)> {
        let (table, from) = (self.missionaries()?, from.heads()?);
        let round: Vec<_> = round.iter().map(|c| c.within(table).ok()).collect::<Option<_>>()?;
        let mut route = table.route(from).ok()?;
        let once = route.clone().take(round.len()).last()?.state;
        let times = route.skip_repeats(&round);
        let end =
            |from: u32, once: u32| from.wrapping_add(once.wrapping_sub(from).wrapping_mul(times));
        let missionaries = end(from.missionaries, once.missionaries);
        let cannibals = end(from.cannibals, once.cannibals);
        let boats = end(from.boats, once.boats);
        Some((times, rivercross::State::new(missionaries, cannibals, boats).into()))
    }

    /// One of `table`'s crossings, made with the boat at `boat`.
    fn plain<P: Puzzle>(&self, table: &P, boat: Place, crossing: &P::Crossing) -> Crossing {
        let to = table.landing(crossing);
        Crossing::new(table.load(crossing), self.origin(boat, to), to)
    }

    fn plain_step<P: Puzzle<State: Into<State>>>(
        &self,
        table: &P,
        boat: Place,
        step: StepOf<P>,
    ) -> Step {
        Step::new(self.plain(table, boat, &step.crossing), step.state.into())
    }
}

impl Sealed for Problem {}

impl Puzzle for Problem {
    type State = State;
    type Crossing = Crossing;

    fn kinds(&self) -> usize {
        self.description.roles.len()
    }

    fn start(&self) -> State {
        self.table.start()
    }

    fn people(&self, state: &State, place: Place, kind: usize) -> u32 {
        answer!(self, |table, state| table.people(state, place, kind))
    }

    fn boats(&self, state: &State, place: Place) -> u32 {
        answer!(self, |table, state| table.boats(state, place))
    }

    /// As from the start. [`Problem::crossing`] knows where the boat is.
    fn crossing(&self, load: &[(usize, u32)], to: Place) -> Result<Crossing, Foul> {
        Ok(self.crossing(&self.from, load.iter().copied(), to))
    }

    fn load(&self, crossing: &Crossing) -> impl Iterator<Item = (usize, u32)> {
        crossing.load()
    }

    fn landing(&self, crossing: &Crossing) -> Place {
        crossing.to
    }

    fn time(&self, crossing: &Crossing) -> u32 {
        let roles = &self.description.roles;
        crossing.load().filter_map(|(kind, _)| roles[kind].time).max().unwrap_or(1)
    }

    fn danger(&self, state: &State) -> Option<Foul> {
        answer!(self, |table, state| table.danger(state))
    }

    fn land(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        Ok(answer!(self, |table, state| table.land(state, &crossing.within(table)?)?.into()))
    }

    fn apply(&self, state: &State, crossing: &Crossing) -> Result<State, Foul> {
        Ok(answer!(self, |table, state| table.apply(state, &crossing.within(table)?)?.into()))
    }

    fn possible_crossings(&self, state: &State) -> impl Iterator<Item = Crossing> {
        let boat = self.boat(state);
        ask!(self, |table, state| {
            table.possible_crossings(state).map(move |crossing| self.plain(table, boat, &crossing))
        })
    }

    fn legal_steps(&self, state: &State) -> impl Iterator<Item = Step> {
        let boat = self.boat(state);
        ask!(self, |table, state| {
            table.legal_steps(state).map(move |step| self.plain_step(table, boat, step))
        })
    }

    fn is_goal(&self, state: &State) -> bool {
        answer!(self, |table, state| table.is_goal(state))
    }

    fn distance(&self, from: &State) -> Result<u32, QueryError> {
        answer!(self, |table, from| Puzzle::distance(table, from))
    }

    fn best_steps(&self, from: &State) -> impl Iterator<Item = Step> {
        let boat = self.boat(from);
        ask!(self, |table, from| {
            Puzzle::best_steps(table, from).map(move |step| self.plain_step(table, boat, step))
        })
    }

    fn route(&self, from: &State) -> impl Iterator<Item = Step> {
        let mut boat = self.boat(from);
        ask!(self, |table, from| Puzzle::route(table, from).map(move |step| {
            let step = self.plain_step(table, boat, step);
            boat = step.crossing.to;
            step
        }))
    }
}

impl Table {
    pub(super) fn start(&self) -> State {
        match self {
            Self::Missionaries(table) => table.start().into(),
            Self::Cast(table) => table.start().into(),
            Self::Couples(table) => table.start().into(),
        }
    }
}
