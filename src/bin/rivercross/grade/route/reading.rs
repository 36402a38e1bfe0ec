//! The crossings that a stretch makes under one layout.

use rivercross::{Crossing, Side};

use super::search::Stretch;
use super::track::{Opening, View};
use super::walk::{direction, sign};
use super::witness::{self, Testimony};
use crate::grade::finding::{Doubt, Moves, Verdict};
use crate::grade::scan::heading::Heading;
use crate::grade::task::{People, minus};

const WHICH_WAY: &str =
    "there are boats on both banks, and this crossing does not say which way it goes";
const ODD_HEADING: &str = "the direction here is not what the other steps lead one to expect";

pub struct Reading {
    pub moves: Moves,
    pub verdict: Verdict,
    pub testimony: Testimony,
    /// Something that the file leaves open, and that no flag settles.
    pub ambiguity: Option<Doubt>,
    pub leaves_out_start: bool,
}

impl Reading {
    /// `is_mirrored` says that in directions, people start on the right.
    pub fn of(stretch: Stretch<'_>, is_mirrored: bool) -> Self {
        let (mut ambiguity, mut doubt) = (None, None);
        let mut moves = if stretch.track.is_loads() {
            of_loads(stretch, is_mirrored, &mut ambiguity, &mut doubt)
        } else {
            of_states(stretch)
        };
        let leaves_out_start = moves.crossings.len() == stretch.fit.records;
        let mut testimony = Testimony::default();
        if moves.slip.as_ref().is_none_or(|slip| slip.step > 0) {
            testimony = witness::hear(stretch, &mut moves);
        }
        testimony.unexplained = doubt.or(testimony.unexplained);
        let verdict = stretch.track.task.verdict(&moves);
        Self { moves, verdict, testimony, ambiguity, leaves_out_start }
    }
}

pub fn crossing(load: People, to: Side) -> Crossing {
    let [m, c] = load.map(|count| count.unsigned_abs().try_into().unwrap_or(u32::MAX));
    Crossing::new(m, c, to)
}

fn of_states(stretch: Stretch<'_>) -> Moves {
    let Stretch { track, fit } = stretch;
    let (task, is_backward) = (track.task, track.layout.view == View::Backward);
    let record = |time: usize| if is_backward { stretch.last() - time } else { time };
    let states =
        (0..fit.records).filter_map(|t| Some((track.near(record(t))?, track.line(record(t)))));
    let mut states = states.peekable();
    let Some(&(first, line)) = states.peek() else { return Moves::default() };

    let mut moves = Moves { lines: vec![line], ..Moves::default() };
    let [m, c] = minus(task.start(), first);
    let is_one_on = direction(task.start(), first).is_some() && (m + c).abs() <= task.seats();
    let may_omit_start =
        if is_backward { is_one_on } else { track.layout.opening == Opening::StartLeftOut };
    if first == task.start() {
        states.next();
    } else if !may_omit_start {
        let ([m, c], start) = (first, task.rules().display_state(task.from));
        let advice = "a list of states begins with the start, which -m, -c and --from set";
        moves.note(0, "wrong_start", format!("it starts from {m},{c}, not {start}; {advice}"));
        states.next();
    }
    let (mut at, mut side) =
        (task.start(), task.rules().boat_side(task.from).unwrap_or(Side::Left));
    for (after, line) in states {
        side = direction(at, after).unwrap_or(side.opposite());
        let load = minus(at, after).map(|gone| gone * sign(side));
        moves.crossings.push(crossing(load, side));
        moves.lines.push(line);
        if load.iter().any(|&count| count < 0) {
            let message = format!("the boat goes to the {side} bank, but people go the other way");
            moves.note(moves.crossings.len(), "steps_disagree", message);
        }
        at = after;
    }
    moves
}

fn of_loads(
    stretch: Stretch<'_>,
    is_mirrored: bool,
    ambiguity: &mut Option<Doubt>,
    doubt: &mut Option<Doubt>,
) -> Moves {
    let Stretch { track, fit } = stretch;
    let (fleet, mut boats) = (track.task.rules().boats(), track.task.from.boats);
    let mut compass = Compass::of(stretch, is_mirrored);
    let mut moves = Moves::default();
    moves.crossings.reserve_exact(fit.records);
    moves.lines.reserve_exact(fit.records + 1);
    moves.lines.push(track.line(0));
    for (record, load) in (0..fit.records).map_while(|record| Some((record, track.counts(record)?)))
    {
        let (heading, line) = (track.group(record).heading, track.line(record));
        let only_way = [(0, Side::Left), (fleet, Side::Right)]
            .iter()
            .find(|way| way.0 == boats)
            .map(|way| way.1);
        let said = compass.side(heading, only_way);
        if said.or(only_way).is_none() {
            ambiguity.get_or_insert_with(|| Doubt::at(line, WHICH_WAY));
        }
        let is_wrong_way = said.zip(only_way).is_some_and(|(said, way)| said != way);
        if (is_wrong_way && !compass.is_trusted(heading, fit.is_whole))
            || (heading == Heading::Torn && !compass.is_often_torn)
            || load[0] * load[1] < 0
        {
            doubt.get_or_insert_with(|| Doubt::at(line, ODD_HEADING));
        }
        let to = said.or(only_way).unwrap_or(Side::Right);
        boats = if to == Side::Right { boats.saturating_sub(1) } else { (boats + 1).min(fleet) };
        moves.crossings.push(crossing(load, to));
        moves.lines.push(line);
    }
    moves
}

/// What the headings of one list of loads mean.
struct Compass {
    is_mirrored: bool,
    /// Whether named sides mean the opposite of their usual one, once the first has shown it.
    names_are_swapped: Option<bool>,
    says_back: bool,
    /// Its arrows only lead from one step to the next.
    has_joints: bool,
    /// Its sides are the labels of the banks written beside the loads.
    names_banks: bool,
    always_says: bool,
    says_both_ways: bool,
    is_often_torn: bool,
}

impl Compass {
    fn of(stretch: Stretch<'_>, is_mirrored: bool) -> Self {
        let Stretch { track, fit } = stretch;
        let headings = || (0..fit.records).map(|record| track.group(record).heading);
        let says = |side: Side| headings().any(|heading| heading.side() == Some(side));
        let is_bare_list = stretch.groups().count() == fit.records;
        Self {
            is_mirrored,
            names_are_swapped: None,
            says_back: headings().any(|heading| heading == Heading::Back)
                || track.task.rules().boats() > 1,
            has_joints: !(headings().any(|heading| heading == Heading::Arrow(Side::Left))
                || is_bare_list && headings().all(|heading| matches!(heading, Heading::Arrow(_)))),
            names_banks: !is_bare_list
                && track.layout.stride > 1
                && !(says(Side::Left) && says(Side::Right)),
            always_says: headings().all(|heading| heading.side().is_some()),
            says_both_ways: says(Side::Left) && says(Side::Right),
            is_often_torn: headings().filter(|&heading| heading == Heading::Torn).count() * 3
                > fit.records.max(3),
        }
    }

    fn side(&mut self, heading: Heading, only_way: Option<Side>) -> Option<Side> {
        let turned = |side: Side, is_turned: bool| if is_turned { side.opposite() } else { side };
        match heading {
            Heading::Arrow(_) if self.has_joints => None,
            Heading::Across if !self.says_back => None,
            Heading::Named(_) if self.names_banks => None,
            Heading::Arrow(side) | Heading::To(side) => Some(turned(side, self.is_mirrored)),
            Heading::Named(side) => {
                let is_swapped = only_way.is_some_and(|way| way != side);
                Some(turned(side, *self.names_are_swapped.get_or_insert(is_swapped)))
            }
            _ => heading.side(),
        }
    }

    /// Whether a heading can be held against the answer. If the loads would solve the puzzle
    /// by going to and fro, only a plain word in a list that turns elsewhere can.
    fn is_trusted(&self, heading: Heading, is_whole: bool) -> bool {
        self.always_says && (!is_whole || self.says_both_ways && heading != Heading::Across)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_stretches;

    fn read(text: &str) -> String {
        let moves = with_stretches(text, |found| Reading::of(found[0], false).moves);
        moves.crossings.iter().map(Crossing::to_string).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn states_and_loads_give_the_same_crossings() {
        for text in ["(3,3) (3,1) (3,2)", "(3,1,0) (3,2,1)", "CC -> C", "CC west\nC east"] {
            assert_eq!(read(text), "2C ->, <- 1C", "{text}");
        }
        assert_eq!(read("CC ->\nC ->"), "2C ->, 1C ->");
    }
}
