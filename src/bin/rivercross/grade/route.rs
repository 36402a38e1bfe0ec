//! What a reader finds in an answer: a list of loads, of which nothing is yet believed.

use std::borrow::Cow;

use super::task::Task;
use super::verdict::Doubt;
use crate::read::load::{Counts, Load};

/// A whole route of so many crossings does not arise by chance.
pub const PROOF: usize = 5;

/// Which reader found a route. Where two read the same lines, the earlier is preferred.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reader {
    Json,
    Pattern,
    List,
    States,
    #[default]
    Lines,
}

#[derive(Default)]
pub struct Route {
    pub reader: Reader,
    pub steps: Vec<Step>,
    pub first_line: u32,
    pub last_line: u32,
    pub shows_start: bool,
    /// The first fault in the writing, which the loads alone do not show. Step 0 is the start.
    pub slip: Option<(usize, Slip)>,
    /// Where its loads are in columns, the kinds that those could count.
    pub orders: Vec<Vec<usize>>,
    /// The text says which.
    pub has_labels: bool,
    /// Its reader has followed it to the goal, as a boat would go.
    pub is_whole: bool,
    /// Counts that begin with nobody may be of the far bank, or be this route with its goal first.
    pub backwards: Option<Box<Route>>,
    /// Why it is not understood, so that only being whole could earn it a mark.
    pub leftover: Option<Doubt>,
    /// Why it can earn no mark: it is cut from something longer, or is contradicted.
    pub flaw: Option<Doubt>,
}

pub struct Step {
    pub line: u32,
    pub load: Load,
    /// Stands for the state that is written beside it.
    pub state: Option<u64>,
}

/// A line, and who it says is on the left bank.
type Bank = (u32, Counts);

/// A reason, and its words.
pub type Slip = (&'static str, Cow<'static, str>);

pub const WRONG_START: Slip = ("wrong_start", Cow::Borrowed("it does not begin at the start"));
pub const BOAT_STAYS: Slip = ("no_boat", Cow::Borrowed("the boat does not go to and fro"));
pub const STEPS: Slip =
    ("steps_disagree", Cow::Borrowed("this state does not follow from the last"));
pub const BANKS: Slip = ("banks_do_not_add_up", Cow::Borrowed("the banks do not hold everyone"));

impl Route {
    pub fn new(reader: Reader, steps: Vec<Step>) -> Self {
        let line = |step: Option<&Step>| step.map_or(1, |step| step.line);
        let (first_line, last_line) = (line(steps.first()), line(steps.last()));
        Self { reader, steps, first_line, last_line, ..Self::default() }
    }

    /// The loads that lead through some banks. The start may be left out. If `is_far`, they were
    /// written as the other bank, from nobody up, and so may as well have the goal first.
    pub fn of_banks(
        reader: Reader,
        start: &Counts,
        banks: &[Bank],
        is_far: bool,
        task: &Task,
    ) -> Self {
        let (shows_start, mut before) = (banks[0].1 == *start, start);
        let (first_line, last_line) = (banks[0].0, banks[banks.len() - 1].0);
        let mut route = Self { reader, first_line, last_line, shows_start, ..Self::default() };
        for (line, after) in &banks[usize::from(shows_start)..] {
            let load = Load::between(before, after);
            let is_lost = route.steps.is_empty() && load.iter().all(|it| !task.fits(&it.people));
            route.slips((is_lost && !shows_start).then_some(0), WRONG_START);
            route.slips(load.is_none().then_some(route.steps.len() + 1), STEPS);
            route.steps.push(Step { line: *line, load: load.unwrap_or_default(), state: None });
            before = after;
        }
        let written = |left: &Counts| start.iter().zip(left).map(|(all, it)| all - it).collect();
        let reversed = || Vec::from_iter(banks.iter().rev().map(|it| (it.0, written(&it.1))));
        let backwards = || Self::of_banks(reader, start, &reversed(), false, task).into();
        Self { backwards: is_far.then(backwards), ..route }
    }

    /// Notes a slip at any step, unless there is an earlier one.
    pub fn slips(&mut self, step: Option<usize>, slip: Slip) {
        self.slip = self.slip.take().into_iter().chain(step.zip(Some(slip))).min();
    }

    pub fn is_labelled(&self) -> bool {
        self.has_labels || self.orders.is_empty()
    }

    pub fn loads(&self) -> impl Iterator<Item = &Load> + Clone {
        self.steps.iter().map(|step| &step.load)
    }

    /// The only rower may go unnamed, if no load names him.
    pub fn with_unnamed_rower(mut self, task: &Task<'_>) -> Self {
        let rower = task.only_rower.filter(|&rower| !self.loads().any(|load| load.has(rower)));
        self.steps.iter_mut().for_each(|step| step.load.add_rower(rower));
        self
    }
}

/// Holds an answer to the limit on its steps, and on its lines.
pub fn within_limit(count: usize) -> Result<(), Doubt> {
    let why = "it has more than 500,000 steps or lines, which is the limit";
    if count > 500_000 { Err(Doubt::of_file(why)) } else { Ok(()) }
}
