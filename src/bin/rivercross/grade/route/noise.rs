//! Tells an answer from what is printed around it: traces, menus, titles and statistics.

use rivercross::State;

use super::crossings::crossing;
use super::run::Run;
use crate::grade::scan::sheet::{Flag, Shape};
use crate::grade::task::{direction, minus, people};

pub const TRACE: &str = "this reads as a search's trace or a list of choices, not as a route";

/// How far back a search is expected to go for the state that it continues from.
const MEMORY: usize = 32;

/// Start and goal side by side, or one load in a title, are a route only where there is no other.
pub fn is_slight(run: &Run<'_>) -> bool {
    match run.records {
        1 => !run.track.is_loads() || !run.is_whole && run.track.group(0).cues.side().is_none(),
        2 => run.arrives && (!run.is_whole || run.track.has_seam(1)),
        _ => false,
    }
}

/// Whether its states jump about, words such as "expanding" mark it, or it is a menu of loads.
pub fn is_search(run: &Run<'_>) -> bool {
    let (track, task) = (run.track, run.track.task);
    let is_new = |at: usize| (0..at).all(|earlier| track.counts(earlier) != track.counts(at));
    let is_menu = track.is_loads()
        && (4..64).contains(&run.records)
        && (0..run.records).all(is_new)
        && run.groups().all(|group| group.cues.side().is_none())
        && if run.misfits > 0 { !run.arrives } else { run.other_lines() > 0 };
    let is_traced = track.group(0).is(Flag::Traced);
    let is_direct = run.is_whole && task.table.distance(task.from) == Ok(run.steps() as u32);
    !track.sheet.is_declared && !is_direct && (run.is_scattered() || is_traced || is_menu)
}

/// Whether its states jump only to go on from an earlier one, in either order of the columns.
pub fn backtracks(run: &Run<'_>) -> bool {
    let (track, task) = (run.track, run.track.task);
    let leads_to_the_last = |is_swapped: bool| {
        let (mut reached, mut ends_well) = (vec![task.from], false);
        for near in run.banks().map(|[m, c]| if is_swapped { [c, m] } else { [m, c] }) {
            let onward = |&from: &State| {
                let to = direction(people(from), near)?;
                task.rules().apply(from, crossing(minus(people(from), near), to)).ok()
            };
            let mut found: Vec<State> =
                reached.iter().rev().take(MEMORY).filter_map(onward).collect();
            found.dedup();
            ends_well = !found.is_empty();
            reached.extend(found.into_iter().take(2));
        }
        ends_well
    };
    let jumps = run.bends > 0 || run.misfits > 0 && (1..run.records).any(|at| track.repeats(at));
    !track.is_loads()
        && jumps
        && (leads_to_the_last(false) || !track.shape.is_labelled() && leads_to_the_last(true))
}

/// Whether loads never vary, amid numbers that count no steps: they may be labels, as in `M <- 3`.
pub fn are_labels(run: &Run<'_>) -> bool {
    let (track, sheet) = (run.track, run.track.sheet);
    let numbers = sheet.groups[run.span()].iter().filter(|group| group.shape == Shape::Single);
    run.records > 3
        && (2..run.records).all(|at| track.counts(at) == track.counts(at - 2))
        && !numbers.is_sorted_by_key(|group| sheet.pair(group))
}

/// Whether each load is said twice, in other words: as it boards and as it lands.
pub fn are_doubled(run: &Run<'_>) -> bool {
    let track = run.track;
    run.records > 4
        && track.gap(1) != track.gap(2)
        && (1..run.records).step_by(2).all(|at| track.counts(at) == track.counts(at - 1))
}

pub fn is_amid_search(run: &Run<'_>) -> bool {
    run.track.sheet.groups[run.span()].iter().any(|group| group.is(Flag::Traced))
}

/// Whether two lists are written the same way.
pub fn are_alike(one: &Run<'_>, other: &Run<'_>) -> bool {
    let wordings = |run: &Run<'_>| {
        let records = [run.last(), run.last().saturating_sub(1), run.records / 2];
        records.map(|record| run.track.gap(record).map(|gap| gap.wording))
    };
    let form =
        |run: &Run<'_>| (run.track.shape, run.track.stride, run.track.columns, run.track.view);
    let is_shared = |wording: &Option<u16>| wording.is_some() && wordings(other).contains(wording);
    form(one) == form(other) && (one.records == 1 || wordings(one).iter().any(is_shared))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_runs;

    #[test]
    fn a_search_is_told_from_a_wrong_answer() {
        let of = |text, test: fn(&Run<'_>) -> bool| with_runs(text, |runs| test(&runs[0]));
        assert!(of("(3,3,1) (3,2,0) (3,1,0) (3,2,1) (3,0,0)", backtracks));
        assert!(!of("(3,3,1) (3,1,0) (3,0,0) (3,1,1) (1,1,0)", backtracks));
        assert!(of("Choose:\nM, C, MM, CC, MC", is_search) && !of("CC, C, CC, C, MM", is_search));
    }
}
