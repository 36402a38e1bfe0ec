//! Whether the reading of a stretch stands without its verdict.

use super::reading::Reading;
use super::search::Stretch;
use super::track::Opening;
use crate::grade::finding::{Doubt, Verdict};
use crate::grade::scan::sheet::{Content, Flag, Group, Line, Shape};

pub const MISSED_STEP: &str = "this looks like a step, but cannot be read as one of the route's";
const UNLIKE: &str = "this is not written as the other steps are";
const NOT_STEPS: &str = "these numbers do not hang together as steps";

impl Stretch<'_> {
    pub fn records(&self) -> impl Iterator<Item = &Group> {
        (0..self.fit.records).map(|record| self.track.group(record))
    }

    fn line_of(&self, record: usize) -> Option<Line> {
        self.track.sheet.lines_from(self.track.line(record)).next().map(|(_, line)| line)
    }

    /// Why a reading cannot be trusted, judging by the stretch and the lines that touch it.
    pub fn flaw(&self, reading: &Reading) -> Option<Doubt> {
        let (testimony, verdict) = (&reading.testimony, reading.verdict);
        let oddity = testimony.oddity.clone().filter(|_| verdict != Verdict::Illegal);
        let heard = testimony.unexplained.clone().or(oddity);
        if self.track.sheet.is_declared {
            return heard;
        }
        let is_unfenced =
            self.track.sheet.is_rough && self.track.layout.opening != Opening::AtStart;
        let crowded = || self.crowded_record().filter(|_| verdict != Verdict::Optimal);
        heard
            .or_else(crowded)
            .or_else(|| self.odd_line_inside())
            .or_else(|| self.odd_ending())
            .or_else(|| is_unfenced.then(|| self.odd_line_above()).flatten())
            .or_else(|| match verdict {
                Verdict::Optimal => None,
                Verdict::Valid => self.interruption(),
                _ if self.track.is_loads() => self
                    .interruption()
                    .or_else(|| self.loose_loads())
                    .or_else(|| self.odd_line_above()),
                _ => self.loose_states(reading),
            })
            .or_else(|| (verdict == Verdict::Incomplete).then(|| self.sequel(reading)).flatten())
    }

    fn doubt(&self, record: usize, message: &str) -> Doubt {
        Doubt::at(self.track.line(record), message)
    }

    /// A line between two records that could be a step, where the other gaps have no such line.
    fn odd_line_inside(&self) -> Option<Doubt> {
        let track = self.track;
        let between = |record: usize| {
            let end = track.line(record);
            let lines = track.sheet.lines_between(track.line(record - 1), end);
            let opener = self.line_of(record).map(|line| line.opener);
            lines.filter(move |(_, line)| match line.content {
                Content::Groups | Content::Stepish => true,
                Content::Scrap => track.shape == Shape::Letters,
                content => content == Content::Prose && Some(line.opener) == opener,
            })
        };
        let first = if track.is_loads() || !self.fit.is_whole { 1 } else { 2 };
        (first..self.fit.records)
            .filter(|&record| track.has_seam(record) || self.last() == 1)
            .find_map(|record| {
                let others = (record.saturating_sub(2).max(1)..=(record + 2).min(self.last()))
                    .filter(|&other| other != record);
                let usual = others.map(|other| between(other).count()).max().unwrap_or(0);
                let is_caption = record == self.last() && self.fit.is_whole && !track.is_loads();
                between(record)
                    .nth(usual)
                    .filter(|_| !is_caption)
                    .map(|(line, _)| Doubt::at(line, MISSED_STEP))
            })
    }

    /// A record that comes sooner than the others do, and so may be only a remark.
    fn crowded_record(&self) -> Option<Doubt> {
        let track = self.track;
        let lines = |record: usize| {
            track.gap(record).filter(|_| record <= self.last()).map(|gap| gap.lines)
        };
        let is_crowded = |&record: &usize| {
            let others = [record.saturating_sub(2), record - 1, record + 1, record + 2].map(lines);
            track.has_seam(record)
                && others.iter().flatten().filter(|&&other| Some(other) > lines(record)).count()
                    >= 2
        };
        (1..self.fit.records).find(is_crowded).map(|record| self.doubt(record, UNLIKE))
    }

    /// A last record that is set apart by anything but a bare caption such as "Goal:".
    fn odd_ending(&self) -> Option<Doubt> {
        let (track, last) = (self.track, self.last());
        let (group, gap) = (track.group(last), track.gap(last).filter(|_| track.has_seam(last))?);
        let is_remark = gap.lines == 0 && track.gap(last - 1).is_some_and(|gap| gap.lines > 0);
        let opener = |record: usize| self.line_of(record).map(|line| line.opener);
        let is_like = gap.lines > 0 && opener(last) == opener(last - 1);
        let is_prose = last > 2 && track.is_interrupted(last - 1) && track.is_interrupted(last - 2);
        let is_step = !track.is_interrupted(last)
            || !group.is(Flag::Shaky) && (group.is(Flag::Bare) || is_like || is_prose);
        (is_remark || !is_step).then(|| self.doubt(last, UNLIKE))
    }

    /// Text that breaks into the list, as "back up" does into a search.
    fn interruption(&self) -> Option<Doubt> {
        let track = self.track;
        let lines = |record: usize| track.gap(record).map_or(0, |gap| gap.lines);
        let breaks_in = |&record: &usize| match track.is_loads() {
            true => track.is_interrupted(record),
            false => {
                record > 1
                    && record < self.last()
                    && track.is_interrupted(record)
                    && lines(record) > lines(record - 1)
            }
        };
        (1..self.fit.records).find(breaks_in).map(|record| self.doubt(record, UNLIKE))
    }

    /// Loads cannot vouch for each other, so their notation has to.
    fn loose_loads(&self) -> Option<Doubt> {
        let (track, records) = (self.track, self.fit.records);
        if let Some(record) = self.records().position(|group| group.is(Flag::Shaky)) {
            return Some(self.doubt(record, "this may not be a load, or may be two"));
        }
        // Two kinds that take turns on each line are more likely the halves of one load.
        let kind = |record: usize| track.group(record).kind();
        let is_halved = |record: usize| {
            kind(record).is_some()
                && kind(record - 1) == kind(record).map(|kind| 1 - kind)
                && track.line(record) == track.line(record - 1)
        };
        if records > 1 && track.shape.is_labelled() && (1..records).step_by(2).all(is_halved) {
            return Some(self.doubt(0, NOT_STEPS));
        }
        let says = |record: usize| track.group(record).heading.side().is_some();
        let per_line = |record: usize| track.gap(record).is_some_and(|gap| gap.lines == 0);
        let odd = (2..records).find(|&record| {
            says(record) != says(record - 2) && (record < self.last() || !per_line(record))
        });
        let odd = odd.or((records == 2
            && says(0)
            && !says(1)
            && track.gap(1).is_some_and(|gap| gap.wording != 0))
        .then_some(1));
        let is_plausible = self.fit.arrives
            || track.layout.stride == 1
                && (2 * (self.fit.overloads + self.fit.stalls) <= records || says(0));
        odd.map(|record| self.doubt(record, UNLIKE))
            .or((!is_plausible).then(|| self.doubt(0, NOT_STEPS)))
    }

    /// The other steps must hang together, unless the notation leaves no doubt that these are states.
    fn loose_states(&self, reading: &Reading) -> Option<Doubt> {
        let (fit, opening) = (self.fit, self.track.layout.opening);
        let is_evident = self.track.shape.is_labelled() || reading.testimony.shows_boat;
        // A label that found no partner may have put every pair out of step.
        let is_half = |record: usize| {
            self.track.counts(record).is_some() && self.track.group(record).kind().is_some()
        };
        let is_misjoined = self.track.shape.is_labelled()
            && self.track.shape != Shape::Picture
            && (0..=fit.records).any(is_half);
        // Every other step may have come out with a number more or fewer.
        let sheet = self.track.sheet;
        let is_twin = |group: &Group| {
            matches!((group.shape, self.track.shape), (Shape::Tuple(a), Shape::Tuple(b)) if a.abs_diff(b) == 1)
                && sheet.opener(group.line) == sheet.opener(self.track.line(0))
        };
        let has_twin = |record: usize| {
            let (track, lines) =
                (self.track, self.track.line(record - 1) + 1..self.track.line(record));
            let between = &sheet.groups[track.index(record - 1)..track.index(record)];
            between.iter().any(|group| lines.contains(&group.line) && is_twin(group))
        };
        let is_interleaved = fit.misfits() > 0 && (1..fit.records).any(has_twin);
        let holds = match opening {
            _ if is_misjoined || is_interleaved => false,
            _ if fit.steps() == 1 && fit.arrives => false,

            Opening::AtStart => fit.misfits() <= fit.crossings + 1 || is_evident && fit.bends == 0,
            Opening::StartLeftOut => fit.crossings > 1 && fit.misfits() < fit.crossings,
            Opening::Astray => {
                let has_boat = self.track.shape.width() > 2
                    || self.track.sheet.groups[self.groups()]
                        .iter()
                        .any(|group| group.shape == Shape::Boat);
                fit.crossings >= 2 + 3 * fit.misfits() && (fit.arrives || has_boat)
            }
        };
        let above = (opening != Opening::AtStart && !fit.is_whole).then(|| self.odd_line_above());
        (!holds || fit.stalls > 2 && !reading.testimony.shows_boat)
            .then(|| self.doubt(0, NOT_STEPS))
            .or(above.flatten())
    }

    /// A line just above a list that shows no start, which could be its first step.
    fn odd_line_above(&self) -> Option<Doubt> {
        let (sheet, first) = (self.track.sheet, self.track.line(0));
        let (number, line) =
            sheet.line_above(first + 1 - self.usual_gap().lines.clamp(1, first))?;
        let before = sheet.groups[..self.track.index(0)].iter().rev().take(16);
        let mut on_it = before.filter(|group| group.line == number);
        let is_step = match line.content {
            // One of its own shape is a loose end, or the end of another route.
            Content::Groups => {
                on_it.any(|group| group.shape != self.track.shape && self.is_steplike(group))
            }
            Content::Stepish => true,
            Content::Scrap if self.track.shape == Shape::Letters => true,
            _ => {
                self.usual_gap().lines > 0
                    && self.line_of(0).is_some_and(|own| own.opener == line.opener)
            }
        };
        is_step.then(|| Doubt::at(number, MISSED_STEP))
    }

    /// Whatever follows an unfinished route, and could be its next step.
    fn sequel(&self, reading: &Reading) -> Option<Doubt> {
        let (track, last, task) = (self.track, self.last(), self.track.task);
        let (own, lines) = (self.line_of(last)?, self.usual_gap().lines);
        let on_its_line = track.sheet.groups[track.index(last)..]
            .iter()
            .take_while(|group| group.line == track.line(last));
        if lines == 0 && on_its_line.take(4).any(|group| group.is(Flag::Trails)) {
            return Some(self.doubt(last, "this list trails off"));
        }
        let next = track.counts(last + 1).map(|_| track.group(last + 1));
        if let Some(next) = next.filter(|next| {
            track.sheet.opener(next.line) == own.opener
                && next.line <= track.line(last) + lines + 2
                && !self.is_followed_by_start()
        }) {
            return Some(Doubt::at(next.line, MISSED_STEP));
        }
        let end = reading
            .moves
            .crossings
            .iter()
            .try_fold(task.from, |at, &c| task.rules().apply(at, c).ok());
        let is_nearly_there =
            !track.is_loads() && end.is_some_and(|end| task.table.distance(end) == Ok(1));
        let mut below = track.sheet.lines_from(track.line(last) + 1).take(lines as usize + 3);
        if let Some((number, _)) =
            below.find(|(_, line)| is_nearly_there && line.content == Content::Finish)
        {
            return Some(Doubt::at(
                number,
                "this speaks of the goal, but the states above stop one crossing short of it",
            ));
        }
        let (number, line) = track.sheet.lines_from(track.line(last) + lines.max(1)).next()?;
        let is_step = match line.content {
            Content::Groups => is_nearly_there && !self.is_followed_by_start(),
            Content::Stepish => true,
            Content::Scrap if track.shape == Shape::Letters => true,
            _ => lines > 0 && line.opener == own.opener,
        };
        is_step.then(|| Doubt::at(number, MISSED_STEP))
    }

    fn is_followed_by_start(&self) -> bool {
        self.track.counts(self.fit.records) == self.track.counts(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_stretches;

    #[test]
    fn a_failure_needs_nothing_unread_beside_it() {
        let flaw =
            |text| with_stretches(text, |found| found[0].flaw(&Reading::of(found[0], false)));
        assert!(flaw("(3,3,1)\n(3,1,0)\nTime: 3 s").is_none());
        assert_eq!(flaw("(3,3,1)\n(3,1,0)\n(3,x,1)").unwrap().line, Some(3));
        assert_eq!(flaw("Send the others over\nC\nMM\nC").unwrap().line, Some(1));
    }
}
