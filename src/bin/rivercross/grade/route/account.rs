//! Settles what arithmetic cannot: which kind is first, which way a list runs, and which bank is
//! home. Rival readings must agree, or the answer is ambiguous.

use rivercross::Side;

use super::reading::Reading;
use super::search::Stretch;
use super::track::{Layout, Opening, Track, View};
use crate::grade::finding::{Doubt, Verdict};
use crate::grade::scan::heading::Heading;
use crate::grade::scan::sheet::Shape;
use crate::grade::task::{Assumption, NOBODY, Order, minus};

const WHICH_ORDER: &str = "it fails if missionaries come first and does better if cannibals do, \
    and does not say which; --order settles it";
const WHICH_HEADER: &str =
    "it passes only in the other order than a distant line gives its columns; --pattern settles it";
const HEADER: &str = "from the header";
const WHICH_START: &str = "its directions hold only if people start on the right; \
    --assume starts-left or starts-right settles it";
const WHICH_WAY: &str = "it begins with nobody, so either runs backwards or counts the far bank, \
    and the verdicts differ; --assume backwards or far-bank settles it";

/// The reading of a stretch that the file supports, and how it was read.
pub struct Account {
    pub reading: Reading,
    pub read_as: String,
}

impl Account {
    pub fn of(stretch: Stretch<'_>) -> Self {
        let track = stretch.track;
        if track.shape.is_labelled() && !track.sheet.has_unknown_cast {
            return oriented(stretch);
        }
        let under = |order: Order, source: &str| {
            let [a, b] = track.layout.columns;
            let is_kept = (a < b) == (order == Order::MissionariesFirst);
            let layout = Layout { columns: if is_kept { [a, b] } else { [b, a] }, ..track.layout };
            let mut account = oriented(Stretch { track: track.with(layout), ..stretch });
            let first =
                if order == Order::MissionariesFirst { "missionaries" } else { "cannibals" };
            account.read_as += &format!(", {first} first ({source})");
            account
        };
        if let Some((order, source)) = stated_order(stretch) {
            let mut account = under(order, source);
            // What looks like a header far from the list may be a title or a prompt.
            let is_far = |(line, _): (u32, Order)| line.abs_diff(track.line(0)) > 3;
            let other = if order == Order::MissionariesFirst {
                Order::CannibalsFirst
            } else {
                Order::MissionariesFirst
            };
            if source == HEADER
                && !account.reading.verdict.passes()
                && track.sheet.header_for(track.line(0)).is_some_and(is_far)
                && under(other, source).reading.verdict.passes()
            {
                account.reading.ambiguity = Some(Doubt::at(track.line(0), WHICH_HEADER));
            }
            return account;
        }
        let mut assumed = under(Order::MissionariesFirst, "assumed");
        let (verdict, misses) = (assumed.reading.verdict, assumed.reading.testimony.named_misses);
        if verdict.passes() && misses == 0 {
            return assumed;
        }
        let swapped = under(Order::CannibalsFirst, "from the labels beside it");
        let (rival, steps) = (swapped.reading.verdict, swapped.reading.moves.crossings.len());
        let rival_misses = swapped.reading.testimony.named_misses;
        if rival_misses + 2 <= misses {
            return swapped;
        }
        if rival < verdict && rival_misses < misses + 2 && (rival.passes() || steps > 1) {
            assumed.reading.ambiguity = Some(Doubt::at(track.line(0), WHICH_ORDER));
        }
        assumed
    }
}

/// The order of two unlabelled counts, and what gives it.
fn stated_order(stretch: Stretch<'_>) -> Option<(Order, &'static str)> {
    let Stretch { track, .. } = stretch;
    let (task, Layout { columns: [m, c], view, opening, .. }) = (track.task, track.layout);
    let order =
        |is_usual: bool| if is_usual { Order::MissionariesFirst } else { Order::CannibalsFirst };
    let kind = |column: usize| track.sheet.groups[track.cell(0, column)?.0].kind();
    let by_labels = kind(m.min(c)).zip(kind(m.max(c))).filter(|(first, second)| first != second);
    let is_uneven = [task.start(), task.everyone()].iter().any(|[m, c]| m != c);
    let by_start =
        (is_uneven && view != View::Loads && opening != Opening::Astray).then(|| order(m < c));
    let by_header = track.sheet.header_for(track.line(0)).map(|(_, order)| order);
    [
        (by_labels.map(|(first, _)| order(first == 0)), "from the labels"),
        (by_header.filter(|&order| by_start.is_none_or(|other| other == order)), HEADER),
        (task.options.order, "from --order"),
        (by_start, "from the starting state"),
    ]
    .into_iter()
    .find_map(|(order, source)| Some((order?, source)))
}

fn oriented(stretch: Stretch<'_>) -> Account {
    let (track, task) = (stretch.track, stretch.track.task);
    let seen_as = |view: View| {
        let stretch = Stretch { track: track.with(Layout { view, ..track.layout }), ..stretch };
        described(stretch, Reading::of(stretch, false))
    };
    match track.layout.view {
        View::Loads => return homed(stretch),
        View::Far | View::Backward if minus(task.everyone(), task.start()) == task.goal() => {}
        view => return seen_as(view),
    }
    let is_headed = |side: Side| {
        (0..stretch.fit.records).all(|record| track.group(record).heading == Heading::Named(side))
    };
    let (last, start, half) = (stretch.last(), task.start(), track.layout.stride / 2);
    // A list of pairs of states has the goal beside its first record, and the start in its last.
    let beside = [track.first.saturating_sub(half), track.first + half]
        .map(|first| Track { first, ..track });
    let has_goal = |other: &Track<'_>| {
        other.counts(0) == Some(task.goal())
            && other.line(0) == track.line(0)
            && other.counts(last).is_some()
    };
    if let Some(other) =
        beside.into_iter().find(has_goal).filter(|_| track.layout.opening == Opening::StartLeftOut)
    {
        let layout = Layout { view: View::Backward, opening: Opening::AtStart, ..track.layout };
        let stretch = Stretch { track: other.with(layout), ..stretch };
        return described(stretch, Reading::of(stretch, false));
    }
    if let Some(other) = of_another_size(stretch) {
        return described(other, Reading::of(other, false));
    }
    if track.sheet.is_declared && track.shape == Shape::Letters || is_headed(Side::Right) {
        return seen_as(View::Far);
    } else if is_headed(Side::Left) || task.assumes(Assumption::Backwards) {
        return seen_as(View::Backward);
    } else if task.assumes(Assumption::FarBank) {
        return seen_as(View::Far);
    }
    let (backward, far) = (seen_as(View::Backward), seen_as(View::Far));
    let agree = backward.reading.verdict == far.reading.verdict;
    let is_refuted = |account: &Account| account.reading.testimony.unexplained.is_some();
    if is_refuted(&far) && backward.reading.moves.slip.as_ref().is_some_and(|slip| slip.step == 0) {
        return far;
    }
    // Loads are told in the order made.
    if far.reading.testimony.shows_loads && far.reading.leaves_out_start {
        return far;
    }
    let has_dissent = !agree && is_refuted(&backward) == is_refuted(&far);
    let is_backward =
        is_refuted(&far) || !is_refuted(&backward) && track.counts(last) == Some(start);
    let mut likelier = if is_backward { backward } else { far };
    if has_dissent {
        likelier.reading.ambiguity = Some(Doubt::at(track.line(0), WHICH_WAY));
    }
    likelier
}

/// The near bank beside a far one, if between them they always hold some other crowd than the puzzle's.
fn of_another_size(far: Stretch<'_>) -> Option<Stretch<'_>> {
    let (track, records) = (far.track, far.fit.records);
    let first = track.first.saturating_sub(track.layout.stride - 1);
    let columns = if track.layout.columns[0] < track.layout.columns[1] { [0, 1] } else { [1, 0] };
    let layout = Layout { columns, view: View::Near, opening: Opening::Astray, ..track.layout };
    let near = Track { first, layout, ..track };
    let crowd =
        near.counts(0).filter(|&crowd| crowd != track.task.everyone() && crowd != NOBODY)?;
    let adds_up =
        |record: usize| near.counts(record) == track.counts(record).map(|far| minus(crowd, far));
    (0..records).all(adds_up).then_some(Stretch { track: near, ..far })
}

/// Reads loads from the left bank, unless the file or the instructor says that they start on the right.
fn homed(stretch: Stretch<'_>) -> Account {
    let (track, task) = (stretch.track, stretch.track.task);
    let from_right = |source: &str| {
        let mut account = described(stretch, Reading::of(stretch, true));
        account.read_as += &format!(", starting on the right ({source})");
        account
    };
    if task.assumes(Assumption::StartsRight) {
        return from_right("from --assume");
    }
    let mut plain = described(stretch, Reading::of(stretch, false));
    let sets_off = plain.reading.moves.crossings[0].to;
    if task.rules().bank(task.from, sets_off.opposite()).boats > 0
        || task.assumes(Assumption::StartsLeft)
    {
        return plain;
    }
    let mirrored = from_right("from its states");
    let is_told = track.sheet.groups[..track.index(0)].iter().rev().take(3).any(|group| {
        track.sheet.pair(group) == task.start() && group.heading == Heading::Named(Side::Right)
    });
    if is_told || mirrored.reading.testimony.shows_banks {
        return mirrored;
    }
    if mirrored.reading.verdict < Verdict::Illegal {
        plain.reading.ambiguity = Some(Doubt::at(track.line(0), WHICH_START));
    }
    plain
}

fn described(stretch: Stretch<'_>, reading: Reading) -> Account {
    let (track, testimony) = (stretch.track, &reading.testimony);
    let is_directed =
        || (0..stretch.fit.records).any(|record| track.group(record).heading.side().is_some());
    let what = match track.shape {
        _ if track.is_loads() && testimony.shows_banks => "crossings and states",
        _ if track.is_loads() && is_directed() => "crossings",
        _ if track.is_loads() => "crossings in alternate directions",
        Shape::Picture => "pictures of the banks",
        _ if testimony.shows_loads => "states and crossings",
        Shape::Tuple(_) => "states",
        _ => "labelled states",
    };
    let how = match track.layout.view {
        View::Far => ", counting the far bank",
        View::Backward => ", goal first",
        View::BoatSide => ", counting the bank with the boat",
        View::Near | View::Loads => "",
    };

    let start =
        match track.earlier().filter(|echo| !echo.has_seam(1)).and_then(|echo| echo.counts(0)) {
            _ if track.is_loads() => "",
            _ if reading.leaves_out_start => ", without the start",
            before if before == track.counts(0) => ", with the start twice",
            _ => "",
        };
    Account { read_as: [what, how, start].concat(), reading }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_stretches;

    #[test]
    fn an_order_is_never_chosen_because_it_does_better() {
        let of = |text: &str| with_stretches(text, |found| Account::of(found[0]));
        let list = "(3,3,1)\n(1,3,0)\n(2,3,1)\n(0,3,0)";
        assert!(of(list).reading.ambiguity.is_some());
        let headed = of(&format!("(cannibals, missionaries, boat)\n{list}"));
        assert_eq!(headed.read_as, "states, cannibals first (from the header)");
        assert_eq!(headed.reading.verdict, Verdict::Incomplete);
    }
}
