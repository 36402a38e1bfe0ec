//! What a reader finds in an answer: plain data, of which nothing is yet believed.

use std::ops::RangeInclusive;

use super::task::Task;
use super::verdict::Doubt;
use crate::read::load::Load;
use crate::read::state::Placing;

/// A whole route of so many crossings does not arise by chance.
pub const PROOF: usize = 5;

/// Which reader found a route. Where two read the same lines, the earlier is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reader {
    Json,
    Pattern,
    List,
    States,
    Lines,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub reader: Reader,
    pub steps: Vec<Step>,
    pub lines: RangeInclusive<u32>,
    pub slip: Option<Slip>,
    /// The kinds that unlabelled columns could count, where the route itself rules some out.
    pub orders: Option<Vec<Vec<usize>>>,
    /// Its reader has followed it to the goal, as a boat would go.
    pub is_whole: bool,
    /// It begins with nobody, as a list that runs backwards would.
    pub counts_far_bank: bool,
    /// Why it is not understood, so that only being whole could earn it a mark.
    pub leftover: Option<Doubt>,
    /// Why it can earn no mark: it is cut from something longer, or is contradicted.
    pub flaw: Option<Doubt>,
}

/// A load, the states that are shown after it, or both.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub line: u32,
    pub load: Option<Load>,
    pub states: Vec<Placing>,
    /// It only shows how things stand, as the start does.
    pub stays: bool,
}

/// A fault in the writing, which the crossings alone do not show. Step 0 is the start.
#[derive(Clone, Debug)]
pub struct Slip {
    pub step: usize,
    pub reason: &'static str,
    pub message: String,
}

impl Route {
    pub fn new(reader: Reader, mut steps: Vec<Step>, task: &Task<'_>) -> Self {
        steps.iter_mut().take(1).for_each(|first| first.stays |= first.is_start(task));
        let [first, last] = [steps.first(), steps.last()].map(|step| step.map_or(1, |s| s.line));
        let (slip, orders, is_whole, counts_far_bank, leftover, flaw) = Default::default();
        let lines = first..=last;
        Self { reader, steps, lines, slip, orders, is_whole, counts_far_bank, leftover, flaw }
    }

    pub fn loads(&self) -> impl Iterator<Item = &Load> + Clone {
        self.steps.iter().flat_map(|step| &step.load)
    }

    pub fn states(&self) -> impl Iterator<Item = &Placing> {
        self.steps.iter().flat_map(|step| &step.states)
    }

    /// How many crossings are written.
    pub fn crossings(&self) -> usize {
        self.steps.iter().filter(|step| !step.stays).count()
    }

    pub fn with_loads(mut self, change: impl Fn(&mut Load)) -> Self {
        self.steps.iter_mut().flat_map(|step| &mut step.load).for_each(change);
        self
    }

    pub fn with_states(mut self, change: impl Fn(&mut Placing)) -> Self {
        self.steps.iter_mut().flat_map(|step| &mut step.states).for_each(change);
        self
    }

    /// The only rower may go unnamed, if no load names him.
    pub fn with_unnamed_rower(self, task: &Task<'_>) -> Self {
        let rower = task.only_rower.filter(|&rower| !self.loads().any(|load| load.has(rower)));
        self.with_loads(|load| load.add_rower(rower))
    }
}

impl Step {
    pub fn is_start(&self, task: &Task<'_>) -> bool {
        self.load.is_none() && self.states.first().is_some_and(|state| task.is_start(state))
    }
}

impl Slip {
    pub fn new(step: usize, reason: &'static str, message: impl Into<String>) -> Self {
        Self { step, reason, message: message.into() }
    }
}

/// Holds an answer to the limit on its steps, and on its lines.
pub fn within_limit(count: usize) -> Result<(), Doubt> {
    let why = "it has more than 500,000 steps or lines, which is the limit";
    if count > 500_000 { Err(Doubt::of_file(why)) } else { Ok(()) }
}
