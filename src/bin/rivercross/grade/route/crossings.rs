//! The crossings that a run makes, once its layout is settled.

use rivercross::{Crossing, Side};

use super::run::{Opening, Run};
use super::track::View;
use crate::grade::finding::{Doubt, Moves, Verdict};
use crate::grade::scan::cues::Cue;
use crate::grade::task::{People, direction, minus, sign};

const WHICH_WAY: &str =
    "there are boats on both banks, and this crossing does not say which way it goes";
const ODD_WAY: &str = "the direction here is not what the other steps lead one to expect";

pub fn crossing(load: People, to: Side) -> Crossing {
    let [m, c] = load.map(|count| count.unsigned_abs().try_into().unwrap_or(u32::MAX));
    Crossing::new(m, c, to)
}

/// `banks` holds the near bank of each record, in the order of time.
pub fn of_states(run: &Run<'_>, banks: &[People]) -> Moves {
    let (task, is_backward) = (run.track.task, run.track.view == View::Backward);
    let line = |time: usize| run.track.line(if is_backward { run.last() - time } else { time });
    let mut moves = Moves::from_line(line(0), banks.len());
    let [m, c] = banks[0];
    let is_one_on = match minus(task.start(), banks[0]) {
        [m, c] if is_backward => m * c >= 0 && (1..=task.seats()).contains(&(m + c).abs()),
        _ => matches!(run.opening, Opening::AfterStart | Opening::OneOn),
    };
    if !is_one_on && banks[0] != task.start() {
        let start = task.rules().display_state(task.from);
        let advice = "a list of states begins with the start, which -m, -c and --from set";
        moves.note(0, "wrong_start", format!("it starts from {m},{c}, not {start}; {advice}"));
    }
    let (mut at, mut side) = (task.start(), task.rules().boat_side(task.from).unwrap_or_default());
    for (time, &after) in banks.iter().enumerate().skip(usize::from(!is_one_on)) {
        side = direction(at, after).filter(|_| task.rules().boats() > 1).unwrap_or(side.opposite());
        let load = minus(at, after).map(|gone| gone * sign(side));
        moves.crossings.push(crossing(load, side));
        moves.lines.push(line(time));
        if load.iter().any(|&count| count < 0) {
            let message = format!("the boat goes to the {side} bank, but people go the other way");
            moves.note(moves.crossings.len(), "steps_disagree", message);
        }
        at = after;
    }
    moves
}

/// The crossings, and any reason to refuse them. `is_mirrored` says that in directions, people
/// start on the right.
pub fn of_loads(run: &Run<'_>, is_mirrored: bool) -> (Moves, Option<(Verdict, Doubt)>) {
    let (track, task) = (run.track, run.track.task);
    let (fleet, mut boats) = (i64::from(task.rules().boats()), i64::from(task.from.boats));
    let says = |cue: Cue, side: Side| run.groups().any(|group| group.cues.get(cue) == Some(side));
    let turns = |cue: &Cue| says(*cue, Side::Left) && says(*cue, Side::Right);
    // A list goes by a cue that all its loads have. "Across" is said of either way.
    let complete =
        Cue::ALL.into_iter().filter(|&cue| run.groups().all(|g| g.cues.get(cue).is_some()));
    let is_plain = |cue: &Cue| *cue != Cue::Verb || fleet > 1 || says(*cue, Side::Left);
    let followed = complete.clone().find(turns).or(complete.clone().find(is_plain));
    // Failing that, an arrow may only lead to the next step, unless some point back.
    let heeded = Cue::OF_MOTION.into_iter().filter(|&cue| match followed {
        Some(_) => false,
        None => cue == Cue::Toward || says(cue, Side::Left),
    });
    let heeded: Vec<Cue> = followed.into_iter().chain(heeded).collect();
    let is_trusted = followed.is_some_and(|cue| turns(&cue) || !works_in_turn(run));
    let first_name = track.group(0).cues.get(Cue::Name);
    let names_are_swapped = task.only_way(boats).is_some_and(|way| Some(way) != first_name);

    let (mut moves, mut objection) = (Moves::from_line(track.line(0), run.records), None);
    for (record, group) in run.groups().enumerate() {
        let said = heeded.iter().find_map(|&cue| {
            let is_turned =
                if cue == Cue::Name { names_are_swapped } else { is_mirrored && cue != Cue::Verb };
            group.cues.get(cue).map(|side| if is_turned { side.opposite() } else { side })
        });
        let (load, only_way) = (track.counts(record), task.only_way(boats));
        let to = said.or(only_way);
        if to.is_none() {
            objection.get_or_insert_with(|| (Verdict::Ambiguous, Doubt::at(group.line, WHICH_WAY)));
        } else if only_way.is_some() && to != only_way && (!is_trusted || completes(run, record))
            || load[0] * load[1] < 0
        {
            objection.get_or_insert_with(|| (Verdict::Unreadable, Doubt::at(group.line, ODD_WAY)));
        }
        let to = to.unwrap_or(Side::Right);
        boats = (boats - sign(to)).clamp(0, fleet);
        moves.crossings.push(crossing(load, to));
        moves.lines.push(group.line);
    }
    (moves, objection)
}

/// Whether loads do too well in alternate directions for a cue that never turns to be meant.
fn works_in_turn(run: &Run<'_>) -> bool {
    let (track, task) = (run.track, run.track.task);
    let sides = [Side::Right, Side::Left].into_iter().cycle();
    let crossings = (0..run.records).zip(sides).map(|(at, to)| crossing(track.counts(at), to));
    // Among a few loads and nothing else, it can only be a direction.
    let may_part = run.records > 3 || run.extent().len() > 2 * run.records;
    run.is_whole || may_part && task.reached(crossings).is_some()
}

/// Whether a load could be the other kind of the one before it, for which there are seats.
fn completes(Run { track, .. }: &Run<'_>, record: usize) -> bool {
    let ([m, c], [more_m, more_c]) = (track.counts(record.saturating_sub(1)), track.counts(record));
    m * more_m + c * more_c == 0 && m + c + more_m + more_c <= track.task.seats()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::route::search::with_runs;

    #[test]
    fn a_list_goes_by_the_cue_that_turns() {
        let read = |text: &str| {
            let (moves, _) = with_runs(text, |runs| of_loads(&runs[0], false));
            moves.crossings.iter().map(Crossing::to_string).collect::<Vec<_>>().join(", ")
        };
        for text in ["CC -> C", "CC west\nC east", "-> CC across\n-> C back"] {
            assert_eq!(read(text), "2C ->, <- 1C", "{text}");
        }
        assert_eq!(read("CC ->\nC ->"), "2C ->, 1C ->");
    }
}
