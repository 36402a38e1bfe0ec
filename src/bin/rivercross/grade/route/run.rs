//! Consecutive records that were written as one list, and how well they follow from one another.

use std::ops::Range;

use rivercross::Side;

use super::track::{Gap, Track, View};
use crate::grade::scan::sheet::{Flag, Group};
use crate::grade::task::{NOBODY, People, direction, minus, sign};

/// Where the first record stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    AtStart,
    /// One crossing on from a start that is written in another way, or as the first of a pair.
    AfterStart,
    /// One crossing on, as a load always is.
    OneOn,
    Astray,
}

/// The counts say whether people move as a boat would move them, never whether they are safe.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub track: Track<'a>,
    pub opening: Opening,
    pub records: usize,
    pub crossings: usize,
    /// Steps that no boat could make.
    pub misfits: usize,
    /// The misfits in which people move the wrong way, or both ways.
    pub bends: usize,
    pub arrives: bool,
    /// It leads from the start to the goal by crossings alone.
    pub is_whole: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Crossing,
    /// Nobody moves, or too many do.
    Misload,
    Bend,
}

/// The near bank during a walk. The boats are unknown where a list begins in mid-air.
#[derive(Clone, Copy)]
struct Position {
    people: People,
    boats: Option<i64>,
}

impl<'a> Run<'a> {
    /// The list that begins at a track's first record. As a rule it ends at a seam that no crossing
    /// spans, and at the goal unless it plainly goes on.
    pub fn of(track: Track<'a>) -> Self {
        let ([begin, end], opening) = (ends(&track), opening(&track));
        let is_end = |at: Position| {
            at.people == end.people && at.boats.zip(end.boats).is_none_or(|(a, b)| a == b)
        };
        let (mut at, records) = origin(&track, opening);
        let arrives = opening == Opening::AtStart && is_end(at);
        let (crossings, misfits, bends) = (0, 0, 0);
        let mut run =
            Self { track, opening, records, crossings, misfits, bends, arrives, is_whole: arrives };
        let mut is_sound = opening != Opening::Astray;
        while track.has(run.records) {
            let record = run.records;
            let (next, step) = step(&track, at, record);
            if record > 0
                && run.ends_before(
                    record,
                    step,
                    [at, next].map(is_end),
                    next.people == begin.people,
                )
            {
                break;
            }
            run.crossings += usize::from(step == Step::Crossing);
            run.misfits += usize::from(step != Step::Crossing);
            run.bends += usize::from(step == Step::Bend);
            (at, run.records) = (next, record + 1);
            // Loads add up to everyone too easily if a bank may owe people.
            let is_owing = (0..2).any(|k| !(0..=track.task.everyone()[k]).contains(&at.people[k]));
            is_sound &= step == Step::Crossing && !(is_owing && track.is_loads());
            if is_end(at) && !run.arrives {
                (run.arrives, run.is_whole) = (true, is_sound);
            }
        }
        run
    }

    /// Whether a record is no part of the list so far, given the step to it, whether the goal is
    /// before and after that step, and whether the record is the start again.
    fn ends_before(
        &self,
        record: usize,
        step: Step,
        [was_end, is_end]: [bool; 2],
        is_start: bool,
    ) -> bool {
        let (track, is_misfit) = (self.track, step != Step::Crossing);
        let (restarts, has_arrived) = (is_start && !track.is_loads(), self.arrives && was_end);
        let has_seam = || track.has_seam(record);
        match self.opening {
            _ if track.reach() > 1 && track.kinds(record) != track.kinds(0) => true,
            _ if record == 1 && is_prelude(&track, self.opening) => true,
            // A search may go on past the goal.
            _ if has_arrived && self.is_scattered() => restarts || is_end || has_seam(),
            _ if has_arrived => {
                !self.is_whole || restarts || is_misfit || has_seam() || !track.fills(record)
            }
            // Any load fits after any other, so only the layout can tell.
            _ if track.is_loads() => {
                track.is_interrupted(record) && (record == 1 || track.is_spaced_oddly(record))
            }
            Opening::Astray => has_seam() || restarts && is_misfit,
            Opening::OneOn if restarts => has_seam() || !track.opens_alike(record),
            // Anything may follow a jump.
            _ if self.bends > 0 && (restarts || track.is_interrupted(record)) => has_seam(),
            _ => is_misfit && has_seam(),
        }
    }

    pub fn last(&self) -> usize {
        self.records - 1
    }

    pub fn steps(&self) -> usize {
        self.crossings + self.misfits
    }

    /// Reaching the goal from the start is evidence that nothing else gives.
    pub fn is_finished(&self) -> bool {
        self.arrives && self.opening != Opening::Astray
    }

    /// Whether people go to and fro from the start to the goal, however many go at a time.
    pub fn is_ferried(&self) -> bool {
        self.is_finished() && self.bends == 0 && self.records > 3
    }

    /// Whether it has too many crossings to be chance.
    pub fn is_long(&self) -> bool {
        self.crossings >= 4 + 2 * self.misfits
    }

    /// Whether its states jump about, as a search's do.
    pub fn is_scattered(&self) -> bool {
        self.bends > 2
    }

    pub fn precedes(&self, other: &Self) -> bool {
        self.span().start < other.span().start
    }

    /// How many lines that are not blank lie above and below it, up to a hundred.
    pub fn other_lines(&self) -> usize {
        let (sheet, last) = (self.track.sheet, self.track.line(self.last()));
        sheet.lines(1, self.track.line(0)).chain(sheet.lines(last + 1, u32::MAX)).take(100).count()
    }

    /// From its first column's group to its last's.
    pub fn span(&self) -> Range<usize> {
        self.track.index(0, 0)..self.track.index(self.last(), self.track.reach() - 1) + 1
    }

    /// Its span, with the other groups of its first and last records.
    pub fn extent(&self) -> Range<usize> {
        let (track, middle) = (self.track, self.records / 2);
        let (first, last) = (track.index(0, 0), track.index(self.last(), 0));
        let others = match middle {
            0 => 0,
            _ => track.index(middle, 0) - track.index(middle - 1, 0) - 1,
        };
        let (groups, lines) = (&track.sheet.groups, self.usual_gap().lines.max(1));
        let before = groups[..first].iter().rev().take(others);
        let before = before.take_while(|group| group.line + lines > track.line(0));
        let after = groups[last + 1..].iter().take(others);
        let after = after.take_while(|group| group.line < groups[last].line + lines);
        first - before.count()..self.span().end.max(last + 1 + after.count())
    }

    /// The first group of each record.
    pub fn groups(&self) -> impl Iterator<Item = &'a Group> + Clone + use<'a> {
        let track = self.track;
        (0..self.records).map(move |record| track.group(record))
    }

    /// The gap between two records in its middle.
    pub fn usual_gap(&self) -> Gap {
        self.track.gap(self.records / 2).unwrap_or(Gap { wording: 0, lines: 1 })
    }

    /// The near bank in each record of a list of states.
    pub fn banks(&self) -> impl Iterator<Item = People> {
        let (mut at, skipped) = origin(&self.track, self.opening);
        (0..self.records).map(move |record| {
            at = if record < skipped { at } else { step(&self.track, at, record).0 };
            at.people
        })
    }
}

/// Where a list should begin and end.
fn ends(track: &Track<'_>) -> [Position; 2] {
    let task = track.task;
    let start = Position { people: task.start(), boats: Some(task.from.boats.into()) };
    let goal = Position { people: task.goal(), boats: task.goal_state().map(|s| s.boats.into()) };
    if track.view == View::Backward { [goal, start] } else { [start, goal] }
}

/// The near bank in a record of a state. `crowd` is where a picture of everyone is taken to be.
fn near(track: &Track<'_>, record: usize, crowd: Side) -> People {
    let everyone = track.task.everyone();
    let is_far = match track.view {
        _ if track.group(record).is(Flag::Crowd) => {
            return if crowd == Side::Left { everyone } else { NOBODY };
        }
        View::BoatSide => (record % 2 == 1) == (track.task.from.boats > 0),
        view => view == View::Far,
    };
    if is_far { minus(everyone, track.counts(record)) } else { track.counts(record) }
}

fn opening(track: &Track<'_>) -> Opening {
    let [begin, _] = ends(track);
    let is_start = |track: &Track<'_>| near(track, 0, home(begin)) == begin.people;
    let mut earlier = (1..track.stride).filter_map(|groups| track.earlier(groups));
    let mut follows_start = || !track.restates(0) && earlier.any(|track| is_start(&track));
    let follows_its_load = || {
        let before =
            track.sheet.groups[..track.index(0, 0)].last().filter(|g| g.line == track.line(0));
        let is_load =
            |group: &Group| track.sheet.pair(group) == minus(begin.people, track.counts(0));
        before.is_some_and(is_load) && !track.restates(0)
    };
    match track.view {
        View::Loads => Opening::OneOn,
        _ if is_start(track) => Opening::AtStart,
        View::Near if follows_start() => Opening::AfterStart,
        View::Near if follows_its_load() => Opening::OneOn,
        _ if step(track, begin, 0).1 == Step::Crossing => Opening::OneOn,
        _ => Opening::Astray,
    }
}

fn home(begin: Position) -> Side {
    if begin.people == NOBODY { Side::Right } else { Side::Left }
}

/// Where a walk sets off, and how many records that takes.
fn origin(track: &Track<'_>, opening: Opening) -> (Position, usize) {
    let [begin, _] = ends(track);
    match opening {
        Opening::AtStart => (begin, 1),
        Opening::AfterStart | Opening::OneOn => (begin, 0),
        Opening::Astray => (Position { people: near(track, 0, home(begin)), boats: None }, 1),
    }
}

/// Whether the first record only announces a list: the start once more, the goal, the puzzle's
/// size, or the empty load of a search's first node.
fn is_prelude(track: &Track<'_>, opening: Opening) -> bool {
    match opening {
        Opening::AtStart => track.repeats(1) && !track.group(0).is(Flag::Crowd),
        _ => track.restates(0) && !track.sheet.is_declared,
    }
}

/// Where a record leads, and by what kind of step.
fn step(track: &Track<'_>, at: Position, record: usize) -> (Position, Step) {
    let (task, fleet) = (track.task, i64::from(track.task.rules().boats()));
    let only_way = at.boats.and_then(|boats| task.only_way(boats));
    let (to, people) = if track.is_loads() {
        let to = only_way.or(track.group(record).cues.side()).unwrap_or(Side::Right);
        (to, minus(at.people, track.counts(record).map(|count| count.abs() * sign(to))))
    } else {
        let is_last_load = at.people[0] + at.people[1] <= task.seats();
        let crowd = only_way.unwrap_or(if is_last_load { Side::Right } else { Side::Left });
        let people = near(track, record, crowd);
        (direction(at.people, people).or(only_way).unwrap_or(Side::Right), people)
    };
    let step = match minus(at.people, people).map(|gone| gone * sign(to)) {
        [m, c] if m < 0 || c < 0 || only_way.is_some_and(|way| way != to) => Step::Bend,
        [m, c] if m + c == 0 || m + c > task.seats() => Step::Misload,
        _ => Step::Crossing,
    };
    let boats = at.boats.or((fleet == 1).then_some(i64::from(to == Side::Right)));
    (Position { people, boats: boats.map(|boats| (boats - sign(to)).clamp(0, fleet)) }, step)
}

#[cfg(test)]
mod tests {
    use crate::grade::route::search::with_runs;

    #[test]
    fn a_seam_ends_a_list_only_where_no_crossing_spans_it() {
        let steps = |more: &str| {
            with_runs(&format!("(3,3,1)\n(3,1,0)\n(3,2,1)\n(3,0,0)\n{more}"), |runs| {
                runs[0].steps()
            })
        };
        assert_eq!(["Note\n(3,1,1)", "Note\n(0,0,0)", "(0,0,0)"].map(steps), [4, 3, 4]);
    }

    #[test]
    fn a_picture_of_everyone_is_on_the_bank_that_the_boat_goes_to() {
        let text = "MMMCCC\nMMMCC ~ C\nMMMCCC\n";
        let banks = with_runs(text, |runs| runs[0].banks().collect::<Vec<_>>());
        assert_eq!(banks, [[3, 3], [3, 2], [3, 3]]);
    }
}
