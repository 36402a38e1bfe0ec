//! Whether the reading of a run stands without its verdict.

use std::ops::Range;

use super::noise::{self, TRACE};
use super::reading::Reading;
use super::run::{Opening, Run};
use super::track::Track;
use crate::grade::finding::{Doubt, Verdict};
use crate::grade::scan::cues::Cue;
use crate::grade::scan::sheet::{Content, Flag, Group, Line, Shape};

pub const MISSED_STEP: &str = "this looks like a step, but cannot be read as one of the route's";
const UNLIKE: &str = "this is not written as the other steps are";
const TORN: &str = "this may not be one whole step";
const NOT_STEPS: &str = "these numbers do not hang together as steps";
const TRAILS_OFF: &str = "this list trails off";
const ONE_SHORT: &str = "the states stop one crossing short, and this may stand for the last";

/// A list of loads this short is too short to be a search's, whatever the puzzle.
const FEW: usize = 12;

/// Why a reading cannot be trusted, judging by its run and the lines that touch it.
pub fn flaw(run: &Run<'_>, reading: &Reading) -> Option<Doubt> {
    let (track, verdict, audit) = (run.track, reading.verdict, &reading.audit);
    // An oddity cannot save a finished route that is illegal anyway.
    let oddity = audit.oddity.clone().filter(|_| verdict != Verdict::Illegal || !run.arrives);
    let in_columns = audit.unexplained.clone().or(oddity);
    if track.sheet.is_declared {
        return in_columns;
    }
    if noise::backtracks(run) || !verdict.passes() && noise::is_amid_search(run) {
        return Some(Doubt::at(track.line(0), TRACE));
    }
    let against_any =
        in_columns.or_else(|| line_inside(run, verdict)).or_else(|| odd_record(run, verdict));
    against_any.or_else(|| match verdict {
        Verdict::Optimal | Verdict::Valid => None,
        Verdict::Incomplete => line_below(run, reading).or_else(|| against_failure(run)),
        _ => against_failure(run),
    })
}

fn against_failure(run: &Run<'_>) -> Option<Doubt> {
    let track = run.track;
    let is_torn = |group: &&Group| {
        group.is(Flag::Shaky) && track.reach() == 1 && (track.is_loads() || group.kind().is_some())
    };
    let hangs_together =
        || if track.is_loads() { loads_hang_together(run) } else { states_hang_together(run) };
    match run.groups().find(is_torn) {
        Some(group) => Some(Doubt::at(group.line, TORN)),
        None if keeps_in_step(run) && hangs_together() => line_above(run),
        None => Some(Doubt::at(track.line(0), NOT_STEPS)),
    }
}

fn odd_record(run: &Run<'_>, verdict: Verdict) -> Option<Doubt> {
    let odd = (1..run.records).find(|&at| run.track.has_seam(at) && is_odd(run, at, verdict));
    odd.map(|record| Doubt::at(run.track.line(record), UNLIKE))
}

/// Whether the record after a seam may be no step of the route.
fn is_odd(run: &Run<'_>, record: usize, verdict: Verdict) -> bool {
    let (track, group) = (run.track, run.track.group(record));
    let lines = |record: usize| track.gap(record).map_or(0, |gap| gap.lines);
    let is_directed = track.is_loads() && group.cues.side().is_some();
    // One that comes sooner than the others may be in a remark.
    let is_crowded = lines(record) < lines(if record > 2 { record - 1 } else { record + 1 });
    if record == run.last() && !is_directed {
        // Only a bare caption such as "Goal:" may set the last apart, unless all are worded freely.
        let is_free = record > 2 && (record - 2..record).all(|at| track.is_interrupted(at));
        let is_caption = group.is(Flag::Bare) || group.is(Flag::Crowd) || track.opens_alike(record);
        let is_hedged = group.is(Flag::Shaky) && group.kind().is_none();
        return is_crowded && (lines(record) == 0 || verdict != Verdict::Optimal)
            || track.is_interrupted(record) && (is_hedged || !is_caption && !is_free);
    }
    match verdict {
        Verdict::Optimal => track.is_loads() && is_crowded && lines(record) == 0 && !is_directed,
        _ if track.is_loads() => !is_directed && !track.opens_alike(record),
        // A search that backs up replays as a longer route.
        Verdict::Valid => record > 1,
        _ => is_crowded || track.shape == Shape::Single,
    }
}

/// Loads cannot vouch for each other, so their notation must, or the lack of anything else.
fn loads_hang_together(run: &Run<'_>) -> bool {
    let Run { track, crossings, misfits, records, .. } = *run;
    let is_directed = |record: usize| track.group(record).cues.side().is_some();
    let is_inline = run.usual_gap().lines == 0;
    let is_regular = |at: usize| match (is_directed(at - 2), is_directed(at)) {
        (before, here) if before == here && (!here || at == 2) => {
            is_inline || track.opener(at - 2) == track.opener(at)
        }
        (before, here) => before == here || is_inline && at == run.last(),
    };

    let has_title = records > 2
        && !is_directed(0)
        && Run::of(Track { first: track.first + 1, ..track }).is_whole;
    if has_title
        || noise::are_labels(run)
        || noise::are_doubled(run)
        || !(2..records).all(is_regular)
    {
        return false;
    }
    let is_all =
        track.sheet.holds_only_people() && (run.extent().len() <= 2 * records || misfits == 0);
    let least = track.task.table.distance(track.task.from);
    let is_short = records < FEW || least.is_ok_and(|least| records <= 2 * least as usize + 2);
    let mostly_fits = records > 2 && 3 * misfits <= crossings + 1;
    let fills_the_file =
        is_all && misfits <= crossings + 1 || misfits == 0 && run.other_lines() <= records + 1;
    let is_sent = Cue::OF_MOTION.iter().any(|&cue| track.group(0).cues.get(cue).is_some());
    (is_all || is_short) && (is_sent || mostly_fits || fills_the_file)
}

/// The other steps must fit: the more of them, the further from the start the list begins.
fn states_hang_together(run: &Run<'_>) -> bool {
    let Run { track, crossings, misfits, .. } = *run;
    let is_boatful = |record: usize| track.counts(record).iter().sum::<i64>() <= track.task.seats();
    match run.opening {
        _ if run.steps() == 1 && run.arrives => false,
        // These are loads, below a line that gives the puzzle's size.
        _ if misfits > 0 && run.records > 4 && (1..run.records).all(is_boatful) => false,
        Opening::AtStart if run.is_ferried() => true,
        _ if run.bends > 0 && crossings < 4 && run.other_lines() > 0 => false,
        Opening::AtStart | Opening::AfterStart => misfits <= crossings + 1,
        Opening::OneOn => crossings > misfits.max(1),
        Opening::Astray => {
            // An answer for another size begins with all its people, and has a boat or a goal to show.
            let sizes = || run.banks().map(|[m, c]| m + c);
            let is_told = run.arrives || track.shape != Shape::Tuple(2) || track.stride > 1;
            let is_all = misfits == 0 && track.reach() == 1 && track.sheet.holds_only_people();
            let may_be_across = sizes().next().is_some_and(|size| size <= track.task.seats());
            is_told
                && !may_be_across
                && (is_all || crossings >= 2 + 3 * misfits && sizes().max() == sizes().next())
        }
    }
}

/// Whether each record stands in the same place on its line. One more number in a remark would
/// put the rest of a list out of step.
fn keeps_in_step(run: &Run<'_>) -> bool {
    let (singly, first) = (run.track.singly(), usize::from(run.opening == Opening::AtStart));
    let is_regular = |group: usize, records: Range<usize>| {
        let gap = |record: usize| singly.gap(record * run.track.stride + group);
        let mut shares_a_line = records.map(|record| gap(record).is_some_and(|gap| gap.lines == 0));
        shares_a_line.next().is_none_or(|first| shares_a_line.all(|other| other == first))
    };
    run.track.stride == 1 || is_regular(0, 1..run.records) && is_regular(1, first..run.last())
}

/// Whether a line that was not read could be one of a run's steps.
fn resembles(run: &Run<'_>, record: usize, line: Line) -> bool {
    line.content == Content::Fragment
        || run.usual_gap().lines > 0 && line.opener == run.track.opener(record)
}

/// A line between two records that could be a step, where the gaps around have no such line.
/// Amid loads that fail, any line could be the heading of a second list.
fn line_inside(run: &Run<'_>, verdict: Verdict) -> Option<Doubt> {
    let (track, is_proof) = (run.track, run.is_whole && !run.track.is_loads());
    let suspects = |record: usize| {
        let lines = track.sheet.lines(track.line(record - 1) + 1, track.line(record));
        lines.filter(move |&(_, line)| {
            resembles(run, record, line)
                || line.content == Content::People
                || track.is_loads() && !verdict.passes()
        })
    };
    // Around a proof, the start and the goal may stand well apart from the rest.
    let gaps = 1 + usize::from(is_proof)..run.records - usize::from(is_proof);
    gaps.filter(|&record| track.has_seam(record) || run.records == 2).find_map(|record| {
        let others = record.saturating_sub(2).max(1)..run.records.min(record + 3);
        let usual =
            others.filter(|&other| other != record).map(|other| suspects(other).count()).max();
        suspects(record).nth(usual.unwrap_or(0)).map(|(line, _)| Doubt::at(line, MISSED_STEP))
    })
}

/// A line just above a list that shows no start, which could be its first step.
fn line_above(run: &Run<'_>) -> Option<Doubt> {
    let (sheet, first) = (run.track.sheet, run.track.line(0));
    let (number, line) =
        sheet.lines(1, (first + 1).saturating_sub(run.usual_gap().lines.max(1))).next_back()?;
    let is_anchored = matches!(run.opening, Opening::AtStart | Opening::AfterStart)
        || run.is_whole && !run.track.is_loads();
    (!is_anchored && line.content != Content::People && resembles(run, 0, line))
        .then(|| Doubt::at(number, MISSED_STEP))
}

/// Whatever follows an unfinished route, and could be its next step.
fn line_below(run: &Run<'_>, reading: &Reading) -> Option<Doubt> {
    let (sheet, last) = (run.track.sheet, run.track.line(run.last()));
    if sheet.line(last).content == Content::Fragment {
        return Some(Doubt::at(last, TRAILS_OFF));
    }
    if let Some(line) = stand_in_for_the_goal(run, reading) {
        return Some(Doubt::at(line, ONE_SHORT));
    }
    let (number, line) = sheet.lines(last + run.usual_gap().lines.max(1), u32::MAX).next()?;
    resembles(run, run.last(), line).then(|| Doubt::at(number, MISSED_STEP))
}

/// Programs often print the last state by other code than the rest, or only say that it was reached.
fn stand_in_for_the_goal(run: &Run<'_>, reading: &Reading) -> Option<u32> {
    let (track, task) = (run.track, run.track.task);
    let reached = task.reached(reading.moves.crossings.iter().copied());
    let is_one_short =
        !track.is_loads() && reached.is_some_and(|at| task.table.distance(at) == Ok(1));
    let (last, end) = (track.line(run.last()), run.extent().end);
    let is_later = |&(at, group): &(usize, &Group)| {
        match group.shape {
            _ if group.is(Flag::Aside) && !is_one_short => false,
            // A number after each state may name the move from it.
            Shape::Single => is_one_short && at < end && track.shape != Shape::Single,
            Shape::Boat => false,
            shape => at >= end || group.line > last && shape != track.shape,
        }
    };
    let mut lines = track.sheet.lines(last, u32::MAX);
    match track.sheet.groups.iter().enumerate().skip(run.span().end).find(is_later) {
        Some((_, next)) => (is_one_short || next.is(Flag::Crowd)).then_some(next.line),
        None => lines
            .find(|&(at, line)| {
                is_one_short && (line.content == Content::Finish || leads_on(run, at))
            })
            .map(|(at, _)| at),
    }
}

/// Whether a line below the last record is like one that leads from each record to the next.
fn leads_on(run: &Run<'_>, number: u32) -> bool {
    let (sheet, lines) = (run.track.sheet, run.usual_gap().lines);
    let line = sheet.line(number);
    let is_state = || {
        sheet.groups[run.span().end..]
            .iter()
            .any(|group| group.line == number && group.shape != Shape::Single)
    };
    (1..lines).contains(&(number - run.track.line(run.last())))
        && (line.content == Content::Fragment || line.opener == sheet.line(number - lines).opener)
        && !is_state()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_runs;

    #[test]
    fn a_failure_needs_nothing_unread_beside_it() {
        let flaw = |text| with_runs(text, |runs| flaw(&runs[0], &Reading::of(runs[0])));
        assert!(flaw("(3,3,1)\n(3,1,0)\nTime: 3 s").is_none());
        assert_eq!(flaw("(3,3,1)\n(3,1,0)\n(3,x,1)").unwrap().line, Some(3));
        assert_eq!(flaw("Send the others over\nC\nMM\nC").unwrap().line, Some(1));
    }
}
