//! Finds groups that belong to no list, yet could be steps of an answer.

use bitvec::vec::BitVec;

use super::run::{Opening, Run};
use super::track::Columns;
use crate::grade::scan::sheet::{Flag, Group, Shape};
use crate::grade::task::People;

/// How many groups above a run are looked at.
const MOST_ABOVE: usize = 12;

pub struct Strays {
    /// For each group of the sheet.
    is_placed: BitVec,
    is_main_whole: bool,
    /// The forms for which the rest of the sheet was searched, in vain.
    searched: Vec<(Shape, Columns)>,
}

impl Strays {
    pub fn outside(placed: &[Run<'_>], main: Run<'_>) -> Self {
        let mut is_placed = BitVec::repeat(false, main.track.sheet.groups.len());
        placed.iter().for_each(|run| is_placed[run.extent()].fill(true));
        Self { is_placed, is_main_whole: main.is_whole, searched: Vec::new() }
    }

    /// The line of the first that casts doubt on a run. A whole route need only not be cut from a
    /// longer list. Any other proves nothing, so must be all that the file holds.
    pub fn first(&mut self, run: &Run<'_>) -> Option<u32> {
        let (sheet, is_last) = (run.track.sheet, run.track.task.options.last);
        let form = (run.track.shape, run.track.columns);
        let elsewhere = if is_last {
            run.span().end..sheet.groups.len()
        } else if self.is_main_whole || self.searched.contains(&form) {
            0..0
        } else {
            self.searched.push(form);
            0..sheet.groups.len()
        };
        let beside = just_above(run).filter(|_| !is_last).chain(just_below(run));
        let mut suspects = beside.chain(elsewhere).filter(|_| !sheet.is_declared);
        let is_stray = |&at: &usize| !self.is_placed[at] && is_steplike(run, &sheet.groups[at]);
        let stray = fresh_start(run).filter(|_| is_last).or_else(|| suspects.find(is_stray));
        stray.map(|at| sheet.groups[at].line)
    }
}

/// How many lines from a run a group still seems part of it.
fn reach(run: &Run<'_>) -> u32 {
    run.usual_gap().lines + 2
}

/// Above a list may stand a wrong start or, if it shows no start, its own first step.
fn just_above(run: &Run<'_>) -> impl Iterator<Item = usize> {
    let (track, groups) = (run.track, &run.track.sheet.groups);
    let opener = move |group: &Group| track.sheet.line(group.line).opener;
    let own = groups[run.span()]
        .iter()
        .skip_while(move |it| it.line == track.line(0) && run.usual_gap().lines > 0)
        .take(2 * track.stride + 8);
    let is_like = move |group: &Group| {
        let is_twin = |it: &Group| {
            it.shape == group.shape
                && (opener(it) == opener(group) || run.opening == Opening::OneOn)
        };
        (group.shape.width() > 1 || group.shape == track.shape) && own.clone().any(is_twin)
    };
    let lowest = track.line(0).saturating_sub(reach(run));
    let above = (0..run.extent().start).rev().take_while(move |&at| groups[at].line >= lowest);
    above.take(MOST_ABOVE).filter(move |&at| is_like(&groups[at]))
}

fn just_below(run: &Run<'_>) -> Option<usize> {
    let (track, next) = (run.track, run.records);
    let goes_on = track.gap(next)?.lines <= reach(run) && !track.is_interrupted(next);
    goes_on.then(|| track.index(next, 0))
}

/// A later list may be cut off before it shows a single step.
fn fresh_start(Run { track, records, .. }: &Run<'_>) -> Option<usize> {
    let restarts = track.has(*records) && track.counts(*records) == track.counts(0);
    restarts.then(|| track.index(*records, 0))
}

/// Whether a group could be a step, rather than a statistic or the puzzle restated.
fn is_steplike(run: &Run<'_>, group: &Group) -> bool {
    let (track, everyone) = (run.track, run.track.task.everyone());
    let is_own = group.shape == track.shape;
    let counts: People = match is_own && track.reach() == 1 {
        true => track.columns.map(|(_, cell)| track.sheet.values(group)[cell].into()),
        false => track.sheet.pair(group),
    };
    let is_still = group.shape.is_labelled() && group.cues.side().is_none();
    let is_total = is_still && group.kind().is_some_and(|kind| counts[kind] == everyone[kind]);
    // An initial in a name: "by M. Smith".
    let is_initial = group.is(Flag::Drawn) && !is_own && counts[0].max(counts[1]) == 1;
    (is_own || group.shape.width() > 1)
        && !(group.is(Flag::Traced) || is_total || is_initial || track.task.is_restated_by(counts))
        && counts.iter().all(|count| count.abs() <= everyone[0].max(everyone[1]) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_runs;

    #[test]
    fn an_unfinished_route_must_be_all_that_the_file_holds() {
        let stray = |rest: &str| {
            let text = format!("(3,3,1)\n(3,1,0)\n(3,2,1)\n\n{rest}");
            with_runs(&text, |runs| Strays::outside(&runs[..1], runs[0]).first(&runs[0]))
        };
        assert_eq!(
            ["Nodes: 15, 40", "Goal: 0 0", "Then 2 cannibals"].map(stray),
            [None, None, Some(5)]
        );
    }
}
