//! Cuts a sheet into stretches, each under the layout that makes the most crossings of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::track::{Gap, Layout, Opening, Track, View};
use super::walk::Fit;
use crate::grade::scan::heading::Heading;
use crate::grade::scan::sheet::{Shape, Sheet};
use crate::grade::task::Task;

/// Layouts are compared on this many records, which keeps the search linear.
const PROBE: usize = 48;
const PATIENCE: usize = 4;
/// How many groups of a title or a menu can stand before a list that shows no start.
const REACH: usize = 7;

/// The index of each group that counts people, by shape.
pub type Lanes = BTreeMap<Shape, Vec<u32>>;

pub fn lanes(sheet: &Sheet) -> Lanes {
    let mut lanes = Lanes::new();
    for (group, index) in sheet.groups.iter().zip(0..).filter(|(g, _)| g.shape.counts_people()) {
        lanes.entry(group.shape).or_default().push(index);
    }
    lanes
}

/// Consecutive records that were written as one list.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub track: Track<'a>,
    pub fit: Fit,
}

impl Stretch<'_> {
    pub fn last(&self) -> usize {
        self.fit.records - 1
    }

    /// From its first record's group to its last's.
    pub fn groups(&self) -> RangeInclusive<usize> {
        self.track.index(0)..=self.track.index(self.last())
    }

    /// Where in its lane the next stretch can begin.
    pub fn end(&self) -> usize {
        let Layout { stride, columns: [m, c], .. } = self.track.layout;
        self.track.first + self.last() * stride + m.max(c) / self.track.shape.width() + 1
    }

    /// The gap between two records in its middle.
    pub fn usual_gap(&self) -> Gap {
        let gap = self.track.gap(self.fit.records / 2);
        gap.unwrap_or(Gap { wording: 0, lines: 1 })
    }

    /// States that follow from one another say more than loads, of which any list will do.
    fn rank(&self) -> (bool, i64) {
        let Layout { view, opening, .. } = self.track.layout;
        let (weight, head_start) = match (view, opening) {
            (View::Near, Opening::AtStart) => (3, 5),
            (View::Near, Opening::StartLeftOut) if self.track.follows_start() => (3, 5),
            (View::Far | View::Backward, Opening::AtStart) => (3, 3),
            (View::Near, Opening::StartLeftOut) => (3, 0),
            (View::Loads, _) => (2, 0),
            (_, Opening::Astray) => (2, -2),
            _ => (1, 0),
        };
        let (crossings, misfits) = (self.fit.crossings as i64, self.fit.misfits() as i64);
        let head_start = head_start - i64::from(matches!(self.track.shape, Shape::Keyed(_)));
        (
            self.fit.is_whole,
            weight * (crossings + i64::from(self.fit.arrives && crossings > 2)) - misfits
                + head_start,
        )
    }

    /// Whether it is too good to be chance, so that no other layout need be tried.
    fn is_sure(&self) -> bool {
        let next = self.track.gap(self.fit.records);
        let is_closed = next.is_some_and(|next| next.lines > self.usual_gap().lines + 1);
        self.fit.is_whole && is_closed || self.fit.crossings >= 7 + 12 * self.fit.misfits()
    }
}

/// The stretches of a sheet, in order. Where two lanes tell of the same crossings, the better
/// one is the stretch, and the other is left to bear witness.
pub fn stretches<'a>(sheet: &'a Sheet, lanes: &'a Lanes, task: &'a Task<'a>) -> Vec<Stretch<'a>> {
    let mut found: Vec<Stretch<'a>> = Vec::new();
    for (&shape, lane) in lanes {
        let layouts = layouts(shape, sheet, task);
        let best_at = |first: usize| {
            let tracks =
                layouts.iter().map(|&layout| Track { sheet, task, shape, lane, first, layout });
            best(tracks.filter(|_| first < lane.len()))
        };
        let mut at = 0;
        while at < lane.len() {
            let Some(probed) = best_at(at) else {
                at += 1;
                continue;
            };
            let stretch;
            (stretch, at) = settled(probed, best_at);
            if stretch.fit.steps() > 0 || stretch.fit.is_whole {
                found.push(stretch);
            }
        }
    }
    found.sort_by_key(|stretch| Reverse(stretch.rank()));
    let mut kept: BTreeMap<usize, Stretch<'a>> = BTreeMap::new();
    for stretch in found {
        let (first, last) = stretch.groups().into_inner();
        if kept.range(..=last).next_back().is_none_or(|(_, other)| *other.groups().end() < first) {
            kept.insert(first, stretch);
        }
    }
    kept.into_values().collect()
}

fn best<'a>(tracks: impl Iterator<Item = Track<'a>>) -> Option<Stretch<'a>> {
    let mut best: Option<Stretch<'a>> = None;
    let mut longest = usize::MAX;
    for track in tracks {
        let stride = track.layout.stride;
        if stride > longest {
            break;
        } else if !track.opens() {
            continue;
        }
        // A long period explains anything, so it has to repeat.
        let is_farfetched = match (track.layout.view, track.layout.opening) {
            (View::Loads, _) => stride > 1,
            (View::Far, opening) => opening == Opening::StartLeftOut,
            (view, _) => view == View::BoatSide,
        };
        let stretch =
            Stretch { track, fit: track.walk(PROBE, if is_farfetched { 0 } else { PATIENCE }) };
        let is_proven = stretch.fit.records >= stride && (stretch.fit.is_whole || !is_farfetched);
        if is_proven && best.is_none_or(|best| stretch.rank() > best.rank()) {
            best = Some(stretch);
            longest = match track.layout.view {
                View::Near if stretch.fit.is_whole && stretch.is_sure() => 0,
                _ if stretch.is_sure() => stride,
                _ => usize::MAX,
            };
        }
    }
    best
}

/// A stretch walked to its end, and where to look for the next. It stops short of a better list
/// that begins inside it, or a menu or a trace would run on into the route whenever one step
/// chanced to fit.
fn settled<'a>(
    here: Stretch<'a>,
    best_at: impl Fn(usize) -> Option<Stretch<'a>>,
) -> (Stretch<'a>, usize) {
    let (track @ Track { first, task, sheet, lane, .. }, stride) =
        (here.track, here.track.layout.stride);
    let before = |rival: usize| {
        let records = (rival - first) / stride;
        let stretch = Stretch { track, fit: track.walk(records.max(1), usize::MAX) };
        let next = rival.min(stretch.end());
        (if records > 0 { stretch } else { Stretch { track, fit: Fit::default() } }, next)
    };
    let reach = if here.is_sure() { stride } else { REACH };
    // A good list with no seam near its head has no title to shed.
    let is_regular = here.fit.crossings >= 4 + here.fit.misfits()
        && !(1..REACH).any(|record| track.has_seam(record));
    let reach = if is_regular
        && track.layout.opening == Opening::AtStart
        && track.layout.view == View::Near
    {
        stride
    } else {
        reach
    };
    let near = (first + 1..first + reach)
        .filter_map(&best_at)
        .filter(|rival| is_fenced(rival.track, track));
    if let Some(rival) =
        near.filter(|rival| rival.rank() > here.rank()).min_by_key(|rival| Reverse(rival.rank()))
    {
        return before(rival.track.first);
    }
    let whole = Stretch { track, fit: track.walk(usize::MAX, usize::MAX) };
    let singly =
        track.with(Layout { stride: 1, columns: [0, 0], view: View::Near, ..track.layout });
    let may_open = |&at: &usize| {
        task.is_restated_by(sheet.pair(&sheet.groups[lane[at] as usize]))
            && singly.has_seam(at - first)
    };
    let later = (first + reach..whole.end()).take_while(|_| !whole.fit.is_whole).filter(may_open);
    let is_route = |rival: &Stretch<'_>| {
        rival.fit.is_whole && rival.fit.crossings > 2 && is_fenced(rival.track, track)
    };
    later
        .filter_map(best_at)
        .find(is_route)
        .map_or((whole, whole.end()), |rival| before(rival.track.first))
}

/// Whether there is reason, other than that it would do better, to begin a list inside another:
/// it is further into the same record, or comes after a seam.
fn is_fenced(rival: Track<'_>, host: Track<'_>) -> bool {
    // Above a list of loads may stand the start, or the empty load of a search's first node.
    let is_root = |track: &Track<'_>| {
        track.counts(0).is_some_and(|counts| track.task.is_restated_by(counts))
            && matches!(track.group(0).heading, Heading::Unsaid | Heading::Named(_))
    };
    let mut above = std::iter::successors(rival.earlier(), Track::earlier)
        .take_while(|track| track.first >= host.first);
    let (offset, stride) = (rival.first - host.first, host.layout.stride);
    above.clone().next().is_none_or(|earlier| earlier.has_seam(1))
        || rival.is_loads() && above.all(|track| is_root(&track))
        || offset % stride == 0 && offset > 2 * stride && host.has_seam(offset / stride)
}

/// Every way to read records of a shape, with the shortest records first.
fn layouts(shape: Shape, sheet: &Sheet, task: &Task<'_>) -> Vec<Layout> {
    use Opening::{Astray, AtStart, StartLeftOut};
    let views: &[(View, Opening)] = match shape {
        Shape::Words if sheet.is_declared => &[(View::Loads, StartLeftOut)],
        Shape::Letters if sheet.is_declared => &[(View::Far, AtStart), (View::Far, StartLeftOut)],
        _ => &[
            (View::Near, AtStart),
            (View::Far, AtStart),
            (View::Backward, AtStart),
            (View::BoatSide, AtStart),
            (View::Near, StartLeftOut),
            (View::Far, StartLeftOut),
            (View::Loads, StartLeftOut),
            (View::Near, Astray),
        ],
    };
    let is_possible = |&&(view, opening): &&(View, Opening)| match view {
        View::Loads => shape == Shape::Words || !sheet.is_declared && shape != Shape::Picture,
        View::BoatSide => task.rules().boats() == 1 && !sheet.is_declared,
        _ if shape == Shape::Picture => {
            opening == AtStart || opening == StartLeftOut && view == View::Near
        }
        _ => opening != Astray || shape != Shape::Tuple(1),
    };
    let width = shape.width();
    let longest = match shape {
        _ if sheet.is_declared => 1,
        Shape::Tuple(1) => 10,
        _ => 12 / width.max(2),
    };
    let is_ordered = shape.is_labelled() && !sheet.has_unknown_cast;
    let mut layouts: Vec<Layout> = Vec::new();
    for stride in 1..=longest {
        let pairs =
            (0..width).flat_map(|m| (m + 1..(stride * width).min(m + 4)).map(move |c| [m, c]));
        let pairs = pairs.filter(|&[m, c]| {
            // Counts in two groups hold the same place in each.
            if shape.is_labelled() { m % 2 == 0 && c == m + 1 } else { c < width || c % width == m }
        });
        for [m, c] in pairs {
            let orders = [[m, c], [c, m]];
            for &columns in &orders[..if is_ordered || task.is_symmetric() { 1 } else { 2 }] {
                let layout =
                    |&(view, opening): &(View, Opening)| Layout { stride, columns, view, opening };
                // A picture that leaves out the start does not show which bank is home.
                let is_homed = |layout: &Layout| match layout.opening {
                    AtStart => true,
                    opening => {
                        (shape != Shape::Picture || m == 0) && (opening != Astray || stride <= 2)
                    }
                };
                layouts.extend(views.iter().filter(is_possible).map(layout).filter(is_homed));
            }
        }
    }
    layouts
}

/// Hands the stretches of a text to a test.
#[cfg(test)]
pub fn with_stretches<T>(text: &str, test: impl FnOnce(&[Stretch<'_>]) -> T) -> T {
    let task = crate::grade::task::classic();
    let sheet = crate::grade::scan::scan(text, crate::grade::scan::Lens::Plain, task);
    test(&stretches(&sheet, &lanes(&sheet), &task))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<(View, usize, [usize; 2], usize)> {
        let summary = |Stretch { track: Track { layout, .. }, fit }: &Stretch<'_>| {
            (layout.view, layout.stride, layout.columns, fit.steps())
        };
        with_stretches(text, |stretches| stretches.iter().map(summary).collect())
    }

    #[test]
    fn arithmetic_finds_the_columns() {
        assert_eq!(found("1 3 3\n0 3 1\n1 3 2\n0 3 0"), [(View::Near, 1, [1, 2], 3)]);
        assert_eq!(found("(0,0) (3,3)\n(0,2) (3,1)\n(0,1) (3,2)"), [(View::Near, 2, [0, 1], 2)]);
        assert_eq!(found("(0,2) (0,1) (0,2) (0,1)"), [(View::Loads, 1, [0, 1], 4)]);
    }

    #[test]
    fn a_seam_ends_a_list_only_where_no_crossing_spans_it() {
        let list = "(3,3,1)\n(3,1,0)\n(3,2,1)\n(3,0,0)\n";
        assert_eq!(found(&format!("{list}Note\n(3,1,1)"))[0].3, 4);
        assert_eq!(found(&format!("{list}Note\n(0,0,0)"))[0].3, 3);
        assert_eq!(found(&format!("{list}(0,0,0)"))[0].3, 4);
    }
}
