//! Tells an answer from what is printed around it: traces, menus, and the ends of longer lists.

use rivercross::State;

use super::evidence::MISSED_STEP;
use super::reading::crossing;
use super::search::Stretch;
use super::track::{Opening, Track, View};
use super::walk::direction;
use crate::grade::finding::Doubt;
use crate::grade::scan::sheet::{Content, Flag, Group, Shape};
use crate::grade::task::{People, minus, people};

impl Stretch<'_> {
    /// Whether words say that it is a search's own list, or it names each load once, as a menu does.
    pub fn is_marked_as_noise(&self) -> bool {
        let (track, records) = (self.track, self.fit.records);
        let above = track.sheet.line_above(track.line(0));
        let is_announced = track.group(0).is(Flag::Traced)
            || above.is_some_and(|(_, line)| line.content == Content::Trace);
        let is_new = |record: usize| {
            (0..record).all(|earlier| track.counts(earlier) != track.counts(record))
        };
        let is_all = || {
            above.is_none()
                && track.sheet.lines_from(track.line(self.last()) + 1).next().is_none()
                && self.fit.misfits() == 0
        };
        let is_menu = || {
            track.is_loads()
                && (4..64).contains(&records)
                && (0..records).all(is_new)
                && self.records().all(|group| group.heading.side().is_none())
                && !is_all()
        };
        let traced = self.records().filter(|group| group.is(Flag::Traced)).count();
        let is_direct = self.fit.is_whole
            && track.task.table.distance(track.task.from) == Ok(self.fit.steps() as u32);
        !track.sheet.is_declared
            && ((2 * traced > records && traced > 1) || (!is_direct && (is_announced || is_menu())))
    }

    /// Whether its states jump about as a search's do: often, or only to go on from an earlier one.
    pub fn wanders(&self) -> bool {
        let jumps = self.fit.bends > 0
            || self.fit.stalls > 0
                && (1..self.fit.records).any(|record| self.track.repeats(record));
        !self.track.is_loads()
            && !self.track.sheet.is_declared
            && (self.fit.bends > 2 || jumps && (self.backtracks(false) || self.backtracks(true)))
    }

    /// Whether legal crossings reach the last state by leaving some of the others out.
    fn backtracks(&self, is_swapped: bool) -> bool {
        let (task, rules) = (self.track.task, self.track.task.rules());
        if is_swapped && self.track.shape.is_labelled() || self.track.layout.view == View::Backward
        {
            return false;
        }
        let (mut reached, mut ends_well) = (vec![task.from], false);
        for [m, c] in (0..self.fit.records).filter_map(|record| self.track.near(record)) {
            let near = if is_swapped { [c, m] } else { [m, c] };
            let onward = |&from: &State| {
                let to = direction(people(from), near)?;
                rules.apply(from, crossing(minus(people(from), near), to)).ok()
            };
            let found: Vec<State> = reached.iter().rev().take(32).filter_map(onward).collect();
            ends_well = !found.is_empty();
            for state in found {
                if !reached.iter().rev().take(32).any(|&seen| seen == state) {
                    reached.push(state);
                }
            }
        }
        ends_well
    }

    /// Whether counts could be a step, rather than a statistic or the puzzle restated.
    pub fn is_steplike(&self, group: &Group) -> bool {
        let (task, sheet) = (self.track.task, self.track.sheet);
        let (values, most) = (sheet.values(group), task.everyone().into_iter().max().unwrap_or(0));
        let columns = self.track.layout.columns;
        let counts: People =
            if group.shape == self.track.shape && columns.iter().all(|&c| c < values.len()) {
                columns.map(|column| values[column].into())
            } else {
                sheet.pair(group)
            };
        // An initial in a sentence, or a unit: "by M. Smith", "3 MB".
        let is_initial =
            group.is(Flag::Drawn) && group.shape != self.track.shape && counts[0] + counts[1] == 1;
        let is_total = group.heading.side().is_none()
            && group.shape.is_labelled()
            && group.kind().is_some_and(|kind| counts[kind] == task.everyone()[kind]);
        group.shape.counts_people()
            && !group.is(Flag::Traced)
            && counts.iter().all(|count| count.abs() <= most + 1)
            && !task.is_restated_by(counts)
            && !is_total
            && (group.shape == self.track.shape || !matches!(group.shape, Shape::Keyed(_)))
            && !is_initial
    }
}

/// Whether two lists are written the same way.
pub fn are_alike(one: &Stretch<'_>, other: &Stretch<'_>) -> bool {
    let wordings = |s: &Stretch<'_>| {
        [s.last(), s.last().saturating_sub(1), s.fit.records / 2]
            .map(|r| s.track.gap(r).map(|gap| gap.wording))
    };
    let form = |s: &Stretch<'_>| (s.track.shape, s.track.layout.stride, s.track.is_loads());
    form(one) == form(other)
        && (one.fit.records == 1
            || wordings(one).iter().flatten().any(|&w| wordings(other).contains(&Some(w))))
}

/// Whether one crossing joins the end of a list of states to the start of the next.
pub fn leads_into(before: Stretch<'_>, route: Stretch<'_>) -> bool {
    let Stretch { track, fit } = before;
    let is_next =
        track.counts(fit.records).is_some() && track.index(fit.records) == route.track.index(0);
    let ends = track.near(before.last()).zip(track.near(fit.records));
    is_next
        && !track.is_loads()
        && fit.misfits() == 0
        && ends.is_some_and(|(from, to)| {
            direction(from, to).is_some()
                && minus(from, to).iter().sum::<i64>().abs() <= track.task.seats()
        })
}

/// The groups of a stretch, with those that belong to its first and last records.
pub fn extent(stretch: Stretch<'_>) -> std::ops::Range<usize> {
    let (track, (first, last)) = (stretch.track, stretch.groups().into_inner());
    let (groups, middle) = (&track.sheet.groups, stretch.fit.records / 2);
    let others = if middle > 0 { track.index(middle) - track.index(middle - 1) - 1 } else { 0 };
    let reach = stretch.usual_gap().lines.saturating_sub(1);
    let before = groups[..first]
        .iter()
        .rev()
        .take(others)
        .take_while(|g| g.line + reach >= groups[first].line);
    let after =
        groups[last + 1..].iter().take(others).take_while(|g| g.line <= groups[last].line + reach);
    first - before.count()..last + 1 + after.count()
}

/// The line of anything after a list that could open another of its kind.
pub fn fresh_start(stretch: Stretch<'_>) -> Option<u32> {
    let (track, after) = (stretch.track, extent(stretch).end);
    let opens = |first: &usize| {
        let later = Track { first: *first, ..track };
        let is_start = !track.is_loads() && later.counts(0) == track.counts(0);
        later.index(0) >= after && (is_start || stretch.is_steplike(later.group(0)))
    };
    let first = (stretch.end()..track.lane.len()).find(opens)?;
    Some(Track { first, ..track }.line(0))
}

/// A step just before or after a list, which suggests that the list is cut from a longer one.
pub fn loose_end(stretch: Stretch<'_>, stretches: &[Stretch<'_>]) -> Option<Doubt> {
    let Stretch { track, fit } = stretch;
    let owner = |index: usize| {
        let after = stretches.partition_point(|other| *other.groups().start() <= index);
        stretches[..after].last().filter(|other| other.groups().contains(&index))
    };
    let reach = stretch.usual_gap().lines + 2;

    let before = track.earlier().filter(|earlier| {
        let is_apart = |other: &Stretch<'_>| {
            other.fit.arrives
                || other.is_marked_as_noise()
                || earlier.is_interrupted(1)
                    && (other.wanders() || track.task.options.last || !fit.arrives)
        };
        track.layout.opening != Opening::AtStart
            && track.line(0) - earlier.line(0) <= reach
            && stretch.is_steplike(earlier.group(0))
            && !earlier
                .earlier()
                .and_then(|two| two.earlier())
                .is_some_and(|three| three.leaves_its_line(3))
            && !owner(earlier.index(0)).is_some_and(is_apart)
    });
    let after = track.counts(fit.records).filter(|&counts| {
        let is_near = track.gap(fit.records).is_some_and(|gap| gap.lines <= reach);
        let moved = if track.is_loads() {
            counts
        } else {
            minus(counts, track.counts(stretch.last()).unwrap_or(counts))
        };
        let goes_on = is_near && moved[0].abs() + moved[1].abs() <= track.task.seats();
        let is_seamless = !track.has_seam(fit.records);
        let is_apart = |other: &Stretch<'_>| {
            other.fit.arrives && other.fit.records > 1 || !is_seamless && other.fit.records > 2
        };
        fit.arrives
            && (goes_on || is_seamless)
            && stretch.is_steplike(track.group(fit.records))
            && !owner(track.index(fit.records)).is_some_and(is_apart)
    });
    let line = before.map(|earlier| earlier.line(0)).or(after.map(|_| track.line(fit.records)))?;
    Some(Doubt::at(line, MISSED_STEP))
}

#[cfg(test)]
mod tests {
    use crate::grade::route::search::with_stretches;

    #[test]
    fn a_search_is_told_from_a_wrong_answer() {
        let wanders = |text| with_stretches(text, |found| found[0].wanders());
        assert!(wanders("(3,3,1) (3,2,0) (3,1,0) (3,2,1) (3,0,0)"));
        assert!(!wanders("(3,3,1) (3,1,0) (3,0,0) (3,1,1) (1,1,0)"));
    }
}
