//! The puzzle that was set, in the forms that readers ask for.

use rivercross::puzzle::{Place, Puzzle};

use super::options::Options;
use crate::description::Description;
use crate::problem::Problem;
use crate::read::load::Counts;

pub struct Task<'a> {
    pub problem: &'a Problem,
    pub description: &'a Description,
    pub options: &'a Options,
    pub everyone: Counts,
    pub heads: u64,
    /// Who is on the left bank at the start, and how many boats.
    pub start: Counts,
    pub boats: u32,
    pub only_rower: Option<usize>,
}

impl<'a> Task<'a> {
    pub fn new(problem: &'a Problem, options: &'a Options) -> Self {
        let (description, from) = (&*problem.description, &problem.from);
        let everyone = description.roles.iter().map(|role| role.count.into()).collect();
        let start = (0..problem.kinds()).map(|it| problem.people(from, Place::Left, it).into());
        let (start, heads) = (start.collect(), description.heads());
        let (boats, only_rower) = (problem.boats(from, Place::Left), description.only_rower());
        Self { problem, description, options, everyone, heads, start, boats, only_rower }
    }

    pub fn kinds(&self) -> usize {
        self.everyone.len()
    }

    /// Whether there is one boat, and only one place for it to go.
    pub fn goes_to_and_fro(&self) -> bool {
        self.description.boats == 1 && self.description.island.is_none()
    }

    /// Where such a boat is after so many crossings.
    pub fn is_boat_left(&self, made: usize) -> bool {
        (self.boats > 0) == made.is_multiple_of(2)
    }

    pub fn fits(&self, people: &[(usize, u32)]) -> bool {
        self.description.size(people.iter().copied()) <= self.description.seats.into()
    }

    /// Whether so many of each kind on the left bank are the goal.
    pub fn is_goal<'b>(&self, mut left: impl Iterator<Item = (usize, &'b i64)>) -> bool {
        left.all(|(kind, &n)| self.problem.goal_on_left(kind).is_none_or(|it| n == i64::from(it)))
    }

    /// Who is on the other bank.
    pub fn others(&self, bank: &Counts) -> Counts {
        self.everyone.iter().zip(bank).map(|(all, here)| all - here).collect()
    }
}
