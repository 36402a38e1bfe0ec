//! Settles what arithmetic cannot: which kind is first, which way a list runs, and which bank is
//! home. Rival readings must agree, or the answer is ambiguous.

use rivercross::Side;

use super::audit::{Audit, audit};
use super::crossings;
use super::run::{Opening, Run};
use super::track::{Track, View};
use crate::grade::finding::{Doubt, Moves, Verdict};
use crate::grade::scan::cues::Cue;
use crate::grade::scan::sheet::{Flag, Group};
use crate::grade::task::{Assumption, NOBODY, People, minus};

const WHICH_ORDER: &str = "it fails if missionaries come first and does better if cannibals do, \
    and does not say which; --order settles it";
const WHICH_HEADER: &str =
    "it does better in the other order than a distant line gives its columns; --pattern settles it";
const WHICH_START: &str = "its directions hold only if people start on the right; \
    --assume starts-left or starts-right settles it";
const WHICH_WAY: &str = "it begins with nobody, so either runs backwards or counts the far bank, \
    and the verdicts differ; --assume backwards or far-bank settles it";

pub struct Reading {
    pub moves: Moves,
    pub verdict: Verdict,
    pub audit: Audit,
    /// Why it gets no mark, and which refusal that is.
    pub objection: Option<(Verdict, Doubt)>,
    pub read_as: String,
}

impl Reading {
    /// The reading that the file supports.
    pub fn of(run: Run<'_>) -> Self {
        if run.track.shape.is_labelled() {
            return Self::oriented(run);
        }
        let under = |first: usize, source: &str| {
            let mut columns = run.track.columns;
            columns.sort_unstable();
            columns.rotate_left(first);
            let reading = Self::oriented(Run { track: Track { columns, ..run.track }, ..run });
            reading.noting(&format!("{} first ({source})", ["missionaries", "cannibals"][first]))
        };
        let (first, source, question) = order(&run);
        let usual = under(first, source);
        let Some(question) = question else { return usual };
        if usual.verdict.passes() && usual.audit.named_misses == 0 {
            return usual;
        }
        let rival = under(1 - first, "from the labels beside it");
        let (misses, rival_misses) = (usual.audit.named_misses, rival.audit.named_misses);
        if rival_misses + 2 <= misses {
            return rival;
        }
        let does_better =
            rival.verdict < usual.verdict && (rival.verdict.passes() || run.steps() > 1);
        usual.unless(does_better && rival_misses < misses + 2, question)
    }

    fn oriented(run: Run<'_>) -> Self {
        let (track, task) = (run.track, run.track.task);
        let is_anchored = run.opening == Opening::AtStart;
        let seen_as = |view: View| Self::plain(run, view, false);
        let names = |side: Side| run.groups().all(|group| group.cues.get(Cue::Name) == Some(side));
        match track.view {
            View::Loads => return Self::homed(run),
            View::Far if task.is_reversible() && !track.sheet.is_declared && is_anchored => {}
            View::Near if task.is_reversible() && is_anchored && follows_nobody(&run) => {
                return Self::either_way(run);
            }
            view => return seen_as(view),
        }
        if names(Side::Right) || task.assumes(Assumption::FarBank) && !names(Side::Left) {
            return seen_as(View::Far);
        } else if names(Side::Left) || task.assumes(Assumption::Backwards) {
            return seen_as(View::Backward);
        }
        let [far, backward] = [View::Far, View::Backward].map(seen_as);
        let is_refuted = |reading: &Self| reading.audit.unexplained.is_some();
        let differ = far.verdict != backward.verdict && is_refuted(&far) == is_refuted(&backward);
        let is_backward = run.arrives && !is_refuted(&backward);
        let likelier = if is_backward { backward } else { far };
        likelier.unless(differ, WHICH_WAY)
    }

    /// Both banks are written, and the first is empty: people start on the second, or this is the goal.
    fn either_way(run: Run<'_>) -> Self {
        let (task, backward) = (run.track.task, || Self::plain(run, View::Backward, true));
        if task.assumes(Assumption::Backwards) {
            return backward();
        }
        let forward = Self::plain(run, View::Near, false);
        let is_open = !forward.verdict.passes()
            && !task.assumes(Assumption::FarBank)
            && backward().verdict.passes();
        forward.unless(is_open, WHICH_WAY)
    }

    /// Reads loads from the left bank, unless the file or the instructor says that they start on the right.
    fn homed(run: Run<'_>) -> Self {
        let (track, task) = (run.track, run.track.task);
        let from_right = |source: &str| {
            Self::plain(run, View::Loads, true).noting(&format!("starting on the right ({source})"))
        };
        if task.assumes(Assumption::StartsRight) {
            return from_right("from --assume");
        }
        let usual = Self::plain(run, View::Loads, false);
        let home = task.rules().bank(task.from, usual.moves.crossings[0].to.opposite());
        if home.boats > 0 || task.assumes(Assumption::StartsLeft) {
            return usual;
        }
        let rival = from_right("from its states");
        let is_told = track.sheet.groups[..run.span().start].iter().rev().take(4).any(|group| {
            track.sheet.pair(group) == task.start()
                && group.cues.get(Cue::Name) == Some(Side::Right)
        });
        if is_told || rival.audit.shows_banks {
            return rival;
        }
        usual.unless(rival.verdict < Verdict::Illegal, WHICH_START)
    }

    /// A run under one view, with nothing left open. In a mirror, the banks trade places.
    fn plain(found: Run<'_>, view: View, is_mirrored: bool) -> Self {
        let run = Run { track: Track { view, ..found.track }, ..found };
        let (task, mut banks) = (run.track.task, Vec::<People>::new());
        let (mut moves, objection) = if run.track.is_loads() {
            crossings::of_loads(&run, is_mirrored)
        } else {
            let other_bank = |bank: People| minus(task.everyone(), bank);
            if is_mirrored {
                banks.extend(found.banks().map(other_bank))
            } else {
                banks.extend(run.banks())
            }
            if view == View::Backward {
                banks.reverse();
            }
            (crossings::of_states(&run, &banks), None)
        };
        let is_astray = moves.slip.as_ref().is_some_and(|slip| slip.step == 0);
        let audit = if is_astray { Audit::default() } else { audit(&run, &banks, &mut moves) };
        let read_as = describe(&run, &audit, moves.crossings.len());
        Self { verdict: task.verdict(&moves), moves, audit, objection, read_as }
    }

    fn noting(mut self, note: &str) -> Self {
        self.read_as += &format!(", {note}");
        self
    }

    fn unless(mut self, is_open: bool, question: &str) -> Self {
        if is_open {
            self.objection = Some((Verdict::Ambiguous, Doubt::at(self.moves.lines[0], question)));
        }
        self
    }
}

/// Whether the first record has an empty bank before the one that is counted.
fn follows_nobody(run: &Run<'_>) -> bool {
    let (sheet, [(_, m), (_, c)]) = (run.track.sheet, run.track.columns);
    let is_empty = |group: &Group| {
        group.shape == run.track.shape && group.shape.width() == 2 && sheet.pair(group) == NOBODY
    };
    let before = &sheet.values(run.track.group(0))[..m.min(c)];
    before.windows(2).any(|two| two == [0, 0])
        || sheet.groups[run.extent().start..run.span().start].iter().any(is_empty)
}

/// The kind that comes first in unlabelled counts, what says so, and what to ask if that is not sure.
fn order(run: &Run<'_>) -> (usize, &'static str, Option<&'static str>) {
    let (track, task, [m, c]) = (run.track, run.track.task, run.track.columns);
    let labels = track.kinds(0).filter(|[m, c]| m != c);
    let is_uneven = [task.start(), task.everyone()].iter().any(|[m, c]| m != c);
    let by_start = (is_uneven && !track.is_loads() && run.opening != Opening::Astray)
        .then_some(usize::from(c < m));
    // The nearest header above, or else the first below.
    let above = track.sheet.headers.partition_point(|&(line, _)| line <= track.line(0));
    let header = track.sheet.headers.get(above.saturating_sub(1));
    let before = track.sheet.groups[..run.span().start].last().filter(|it| it.shape.width() > 1);
    let is_distant =
        |line: u32| line.abs_diff(track.line(0)) > 3 || before.is_some_and(|it| it.line > line);
    match (labels, header, task.options.order, by_start) {
        (Some(kinds), ..) => (kinds[usize::from(c < m)], "from the labels", None),
        (_, Some(&(line, kind)), ..) if by_start.is_none_or(|other| other == kind) => {
            (kind, "from the header", is_distant(line).then_some(WHICH_HEADER))
        }
        (_, _, Some(order), _) => (order as usize, "from --order", None),
        (.., Some(kind)) => (kind, "from the starting state", None),
        _ => (0, "assumed", Some(WHICH_ORDER)),
    }
}

fn describe(run: &Run<'_>, audit: &Audit, steps: usize) -> String {
    let track = run.track;
    let what = match track.view {
        View::Loads if audit.shows_banks => "crossings and states",
        View::Loads if run.groups().any(|group| group.cues.side().is_some()) => "crossings",
        View::Loads => "crossings in alternate directions",
        _ if track.group(0).is(Flag::Drawn) => "pictures of the banks",
        _ if track.shape.is_labelled() => "labelled states",
        _ => "states",
    };
    let how = match track.view {
        View::Far => ", counting the far bank",
        View::Backward => ", goal first",
        View::BoatSide => ", counting the bank with the boat",
        View::Near | View::Loads => "",
    };
    let echo = track.earlier(track.stride).filter(|echo| !echo.has_seam(1) && echo.repeats(1));
    let start = match run.opening {
        _ if track.is_loads() => "",
        Opening::AfterStart => "",
        _ if steps == run.records => ", without the start",
        _ => echo.map_or("", |_| ", with the start twice"),
    };
    [what, how, start].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_runs;

    #[test]
    fn an_order_is_never_chosen_because_it_does_better() {
        let of = |text: &str| with_runs(text, |runs| Reading::of(runs[0]));
        let list = "(3,3,1)\n(1,3,0)\n(2,3,1)\n(0,3,0)";
        assert!(matches!(of(list).objection, Some((Verdict::Ambiguous, _))));
        let headed = of(&format!("(cannibals, missionaries, boat)\n{list}"));
        assert_eq!(headed.read_as, "states, cannibals first (from the header)");
        assert_eq!(headed.verdict, Verdict::Incomplete);
    }
}
