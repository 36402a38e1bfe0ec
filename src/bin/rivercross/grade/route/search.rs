//! Cuts a sheet into runs under every layout, and keeps those that make the most sense of it.

use std::collections::BTreeMap;

use super::run::{Opening, Run};
use super::track::{Columns, Track, View};
use crate::grade::scan::sheet::{Shape, Sheet};
use crate::grade::task::{NOBODY, Task};

/// The most groups in a record, and in a record of a lane that is longer than `LONG`.
const STRIDES: [usize; 2] = [12, 4];
const LONG: usize = 4_096;

/// The index of each group that could count people, by shape and voice.
pub type Lanes = BTreeMap<(Shape, u8), Vec<u32>>;

pub fn lanes(sheet: &Sheet) -> Lanes {
    let mut lanes = Lanes::new();
    for (group, index) in sheet.groups.iter().zip(0..).filter(|(g, _)| g.shape != Shape::Boat) {
        lanes.entry((group.shape, group.voice())).or_default().push(index);
    }
    lanes
}

/// The runs of a sheet, in order. Where two overlap, the better stays, and what the other read
/// must then agree with it in the audit. Each layout takes one pass, so time is linear.
pub fn runs<'a>(sheet: &'a Sheet, lanes: &'a Lanes, task: &'a Task<'a>) -> Vec<Run<'a>> {
    let (mut kept, mut proof) = (BTreeMap::new(), None);
    'lanes: for (&(shape, _), lane) in lanes {
        let (first, stride, columns, view) = (0, 1, [(0, 0); 2], View::Near);
        for mut track in layouts(Track { sheet, task, shape, lane, first, stride, columns, view }) {
            if proof.is_some_and(|proof| leaves_no_room(&proof, &track)) {
                continue 'lanes;
            }
            while track.has(0) {
                let run = Run::of(track);
                track.first += run.records * track.stride;
                if stands(&run) {
                    keep(&mut kept, run);
                    proof = proof.or((run.is_whole && track.view == View::Near).then_some(run));
                }
                if run.crossings > LONG
                    && run.misfits == 0
                    && run.records * track.stride >= lane.len()
                {
                    continue 'lanes;
                }
            }
        }
    }
    kept.into_values().collect()
}

/// Whether records this long, or longer, are too few to beat a whole route or to stand beside it.
fn leaves_no_room(proof: &Run<'_>, Track { lane, stride, .. }: &Track<'_>) -> bool {
    let before = |index: usize| lane.partition_point(|&at| (at as usize) < index);
    let inside = before(proof.span().end) - before(proof.span().start);
    *stride > 1 && lane.len() - inside <= 2 * stride && lane.len() / stride + 2 < proof.records
}

fn keep<'a>(kept: &mut BTreeMap<usize, Run<'a>>, run: Run<'a>) {
    let span = run.span();
    let rivals = kept.range(..span.end).rev().take_while(|(_, it)| it.span().end > span.start);
    if rivals.clone().all(|(_, rival)| rank(rival) < rank(&run)) {
        for first in rivals.map(|(&first, _)| first).collect::<Vec<usize>>() {
            kept.remove(&first);
        }
        kept.insert(span.start, run);
    }
}

/// A long period or an odd view explains anything, so it has more to prove.
fn stands(run: &Run<'_>) -> bool {
    let (track, period) = (run.track, run.track.stride.div_ceil(run.track.reach()));
    let is_torn = match track.reach() {
        1 => track.shape == Shape::Labelled && track.kinds(0).is_some(),
        _ => track.shape.is_labelled() && track.kinds(0) != Some([0, 1]),
    };
    let is_likely = match (track.view, run.opening) {
        _ if is_torn => return false,
        (View::Loads, _) if track.restates(0) && !track.sheet.is_declared => return false,
        (View::Near, Opening::Astray) => period <= 2 && track.counts(0) != NOBODY,
        (View::Near, _) | (View::Backward, Opening::AtStart) => true,
        (View::Loads, _) | (View::Far, Opening::AtStart) => period == 1 && track.shape.width() < 4,
        _ => false,
    };
    let is_anchored = run.is_whole || track.view == View::Near && run.opening != Opening::Astray;
    (is_likely && run.steps() > 0 || run.is_whole)
        && run.records >= period
        && (is_anchored && run.is_long() || track.is_plain())
}

/// States that follow from one another say more than loads, of which any list will do.
pub fn rank(run: &Run<'_>) -> (bool, bool, i64) {
    let (weight, head_start) = match (run.track.view, run.opening) {
        (View::Loads, _) => (2, 0),
        (_, Opening::Astray) => (2, -2),
        (View::Near, Opening::OneOn) => (3, 0),
        (View::Near, _) => (3, 5),
        (View::Far | View::Backward, Opening::AtStart) => (3, 3),
        _ => (1, 0),
    };
    let credit = run.crossings + usize::from(run.arrives && run.crossings > 2);
    let is_ferried = run.is_whole
        || run.is_ferried() && (run.track.view, run.opening) == (View::Near, Opening::AtStart);
    (run.is_whole, is_ferried, weight * credit as i64 + head_start - 2 * run.misfits as i64)
}

/// Every way to read a lane, with the shortest records first.
fn layouts(base: Track<'_>) -> impl Iterator<Item = Track<'_>> {
    use View::*;
    let (views, longest): (&[View], usize) = match base.shape {
        Shape::Labelled if base.sheet.is_declared => (&[Near, Backward], 1),
        Shape::Letters if base.sheet.is_declared => (&[Far], 1),
        _ if base.sheet.is_declared => (&[Loads], 1),
        _ => {
            (&[Near, Far, Backward, Loads, BoatSide], STRIDES[usize::from(base.lane.len() > LONG)])
        }
    };
    // Where the far bank mirrors a list that runs backwards, one search finds both.
    let is_mirrored = base.task.is_reversible() && !base.sheet.is_declared;
    let views = views.iter().filter(move |&&view| view != Backward || !is_mirrored);
    (1..=longest.min(base.lane.len())).flat_map(move |stride| {
        let views = views.clone();
        let seen = move |columns| views.clone().map(move |&view| Track { columns, view, ..base });
        let phases = move |track| (0..stride).map(move |first| Track { first, stride, ..track });
        columns(&base, stride).into_iter().flat_map(seen).flat_map(phases)
    })
}

/// Where the two kinds could be: close together in a group, or in two groups that are close.
fn columns(base: &Track<'_>, stride: usize) -> Vec<Columns> {
    let (width, later) = (base.shape.width(), 1..stride.min(4));
    if base.shape.is_labelled() {
        let apart = later.flat_map(|at| [[(0, 0), (at, 1)], [(at, 0), (0, 1)]]);
        return [[(0, 0), (0, 1)]].into_iter().chain(apart).collect();
    }
    let together = |m: usize| (m + 1..width.min(m + 4)).map(move |c| [(0, m), (0, c)]);
    let apart = |at: usize| later.clone().map(move |group| [(0, at), (group, at)]);
    let pairs = (0..width).flat_map(together).chain((0..width).flat_map(apart));
    let orders = if base.task.is_symmetric() { 1 } else { 2 };
    pairs.flat_map(|[m, c]| [[m, c], [c, m]].into_iter().take(orders)).collect()
}

/// Hands the runs of a text to a test.
#[cfg(test)]
pub fn with_runs<T>(text: &str, test: impl FnOnce(&[Run<'_>]) -> T) -> T {
    let task = crate::grade::task::classic();
    let sheet = crate::grade::scan::scan(text, crate::grade::scan::Lens::Plain, task);
    test(&runs(&sheet, &lanes(&sheet), &task))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_finds_the_columns() {
        let found = |text: &str| {
            let layout = |t: Track<'_>| (t.view, t.stride, t.columns.map(|(_, cell)| cell));
            with_runs(text, |runs| runs.iter().map(|run| layout(run.track)).collect::<Vec<_>>())
        };
        assert_eq!(found("1 3 3\n0 3 1\n1 3 2\n0 3 0"), [(View::Near, 1, [1, 2])]);
        assert_eq!(found("(0,0) (3,3)\n(0,2) (3,1)\n(0,1) (3,2)"), [(View::Near, 2, [0, 1])]);
        assert_eq!(found("(0,2) (0,1) (0,2) (0,1)"), [(View::Loads, 1, [0, 1])]);
    }
}
