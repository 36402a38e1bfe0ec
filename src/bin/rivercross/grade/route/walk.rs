//! How far the records of a track follow from one another.

use rivercross::Side;

use super::track::{Opening, Track, View};
use crate::grade::scan::heading::Heading;
use crate::grade::scan::sheet::Shape;
use crate::grade::task::{NOBODY, People, minus};

/// How well the records of a track behave as crossings, whether or not anyone is eaten.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    pub records: usize,
    pub crossings: usize,
    pub overloads: usize,
    /// Steps in which nobody moves.
    pub stalls: usize,
    /// Steps in which people move the wrong way, or both ways.
    pub bends: usize,
    pub arrives: bool,
    /// It arrives by crossings alone.
    pub is_whole: bool,
}

impl Fit {
    pub fn misfits(&self) -> usize {
        self.overloads + self.stalls + self.bends
    }

    pub fn steps(&self) -> usize {
        self.crossings + self.misfits()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Crossing,
    Overload,
    Stall,
    Bend,
}

/// The near bank during a walk. The boats are unknown where a list begins in mid-air.
#[derive(Clone, Copy)]
struct Position {
    people: People,
    boats: Option<i64>,
}

impl Track<'_> {
    /// Where the list should begin and end.
    fn ends(&self) -> [Position; 2] {
        let task = self.task;
        let start = Position { people: task.start(), boats: Some(task.from.boats.into()) };
        let goal =
            Position { people: task.goal(), boats: task.goal_state().map(|s| s.boats.into()) };
        if self.layout.view == View::Backward { [goal, start] } else { [start, goal] }
    }

    /// Whether the first record could open a list in the way that the layout says.
    pub fn opens(&self) -> bool {
        let ([begin, _], Some(near)) = (self.ends(), self.near(0)) else { return false };
        match self.layout.opening {
            Opening::AtStart => near == begin.people,
            Opening::StartLeftOut if !self.is_loads() => match self.step(begin, 0, near).1 {
                Step::Overload => {
                    self.follows_start()
                        || !self.task.is_restated_by(near)
                            && self.introduction().is_some_and(|load| {
                                self.sheet.pair(load).map(i64::abs) == minus(begin.people, near)
                            })
                }
                step => step == Step::Crossing,
            },
            _ => true,
        }
    }

    /// Which way a load goes, if it plainly says so in a list whose first two go opposite ways.
    fn stated_way(&self, record: usize) -> Option<Side> {
        let side = |record: usize| self.group(record).heading.side();
        let own =
            side(record).filter(|_| record > 1 && self.group(record).heading != Heading::Across)?;
        let home =
            self.task.rules().boat_side(self.task.from).filter(|_| {
                side(1) == side(0).map(Side::opposite) && self.task.rules().boats() == 1
            })?;
        Some(if own == side(0)? { home.opposite() } else { home })
    }

    /// Where a record leads, and by what kind of step.
    fn step(&self, at: Position, record: usize, counts: People) -> (Position, Step) {
        let (fleet, everyone) = (i64::from(self.task.rules().boats()), self.task.everyone());
        let only_way = at.boats.and_then(|boats| match boats {
            ..=0 => Some(Side::Left),
            _ => (boats >= fleet).then_some(Side::Right),
        });
        let (to, people) = if self.is_loads() {
            let to = self
                .stated_way(record)
                .or(only_way)
                .or(self.group(record).heading.side())
                .unwrap_or(Side::Right);
            (to, minus(at.people, counts.map(|count| count.abs() * sign(to))))
        } else {
            (direction(at.people, counts).or(only_way).unwrap_or(Side::Right), counts)
        };
        let load = minus(at.people, people).map(|gone| gone * sign(to));
        let is_lost = self.is_loads() && (0..2).any(|k| !(0..=everyone[k]).contains(&people[k]));
        let step = match load {
            NOBODY => Step::Stall,
            [m, c] if m < 0 || c < 0 || only_way.is_some_and(|way| way != to) => Step::Bend,
            [m, c] if m + c > self.task.seats() => Step::Overload,
            _ if is_lost => Step::Bend,
            _ => Step::Crossing,
        };
        let boats = at.boats.or((fleet == 1).then_some(i64::from(to == Side::Right)));
        (Position { people, boats: boats.map(|boats| (boats - sign(to)).clamp(0, fleet)) }, step)
    }

    /// Takes records until the list ends, but no more than `most`, and gives up after
    /// `patience` misfits. A list ends at a seam that no crossing spans, at a seam before the
    /// start, and at the goal unless it plainly goes on.
    pub fn walk(&self, most: usize, patience: usize) -> Fit {
        let ([begin, end], mut fit) = (self.ends(), Fit::default());
        let is_end = |at: Position| {
            at.people == end.people && at.boats.zip(end.boats).is_none_or(|(a, b)| a == b)
        };
        let mut at = begin;
        if self.layout.opening != Opening::StartLeftOut {
            let boats = begin.boats.filter(|_| self.layout.opening == Opening::AtStart);
            (at, fit.records) = (Position { people: self.near(0).unwrap_or(NOBODY), boats }, 1);
            fit.arrives = self.layout.opening == Opening::AtStart && is_end(at);
            fit.is_whole = fit.arrives;
        }
        while let Some(counts) = self.near(fit.records).filter(|_| fit.records < most) {
            let record = fit.records;
            let (next, step) = self.step(at, record, counts);
            let restarts = !self.is_loads() && counts == begin.people;
            let is_over = if record == 0 {
                false
            } else if fit.arrives && is_end(at) {
                let is_another =
                    || self.is_loads() && patience > 0 && self.is_whole_from(record, most);
                restarts || step != Step::Crossing || self.has_seam(record) || is_another()
            } else {
                let is_adrift = fit.bends > 0 || self.layout.opening == Opening::Astray;
                let is_weak = is_adrift || self.is_loads() && self.may_restart(record);
                (restarts && record == 1 && self.repeats(record))
                    || ((restarts || step != Step::Crossing) && self.has_seam(record))
                    || (is_weak && self.is_interrupted(record))
                    || self.leaves_its_line(record)
            };
            if is_over {
                break;
            }
            *match step {
                Step::Crossing => &mut fit.crossings,
                Step::Overload => &mut fit.overloads,
                Step::Stall => &mut fit.stalls,
                Step::Bend => &mut fit.bends,
            } += 1;
            (at, fit.records) = (next, record + 1);
            if is_end(at) && !fit.arrives {
                fit.arrives = true;
                fit.is_whole = fit.misfits() == 0 && self.layout.opening != Opening::Astray;
            }
            if fit.misfits() > patience || (patience == 0 && fit.arrives) {
                break;
            }
        }
        fit
    }

    /// Whether the records before this one shared a line, and this one begins something else:
    /// a list with a title, or one with a record to a line.
    pub fn leaves_its_line(&self, record: usize) -> bool {
        let lines = |record: usize| self.gap(record).map(|gap| gap.lines);
        let was_inline = record > 2 && [1, 2].iter().all(|back| lines(record - back) == Some(0));
        was_inline
            && lines(record) > Some(0)
            && (self.is_interrupted(record) || [1, 2].iter().all(|on| lines(record + on) > Some(0)))
    }

    fn is_whole_from(&self, record: usize, most: usize) -> bool {
        Self { first: self.first + record * self.layout.stride, ..*self }.walk(most, 0).is_whole
    }

    /// Any load fits after any other, so a new list shows only in a title above it, or in
    /// setting off the same way again.
    fn may_restart(&self, record: usize) -> bool {
        let side = |record: usize| self.group(record).heading.side();
        (record == 1 && !self.has_seam(2))
            || (side(record).is_some() && side(record) == side(record - 1))
    }

    /// Whether a record is the one before it again, boat and all.
    pub fn repeats(&self, record: usize) -> bool {
        let written = |record: usize| {
            let next = self.sheet.groups[self.index(record)..].iter().take(self.layout.stride + 1);
            let boat = next.skip(1).find(|group| group.shape == Shape::Boat);
            (self.sheet.values(self.group(record)), boat.map(|boat| self.sheet.values(boat)))
        };
        written(record) == written(record - 1)
    }
}

/// What a crossing takes from the near bank for each person aboard.
pub fn sign(to: Side) -> i64 {
    if to == Side::Right { 1 } else { -1 }
}

/// Which way people went between two states of the near bank, unless both ways or neither.
pub fn direction(before: People, after: People) -> Option<Side> {
    match minus(before, after) {
        NOBODY => None,
        [m, c] if m >= 0 && c >= 0 => Some(Side::Right),
        [m, c] if m <= 0 && c <= 0 => Some(Side::Left),
        _ => None,
    }
}
