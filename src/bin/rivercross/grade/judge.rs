//! From the runs of one sheet to its routes. Nothing else in it may look like one.

use super::finding::{Doubt, Finding, Ruling, Verdict};
use super::route::evidence::{self, MISSED_STEP};
use super::route::noise::{self, TRACE, are_alike};
use super::route::reading::Reading;
use super::route::run::{Opening, Run};
use super::route::search;
use super::route::strays::Strays;
use super::scan::sheet::{Flag, Sheet};
use super::task::Task;

const RIVAL: &str = "this looks like another route, and cannot be graded";
const DISCORD: &str =
    "lists in different notations get different verdicts; --last takes the last alone";

/// A run that may be an answer.
struct List<'a> {
    run: Run<'a>,
    reading: Reading,
}

/// What a list is to the main one.
enum Standing {
    Answer,
    Rival,
    Scrap,
}

/// `None` if nothing in the sheet is like a route.
pub fn rule(sheet: &Sheet, task: Task<'_>) -> Option<Ruling> {
    if let Some(finding) = sheet.obstacle.clone().map(Finding::unreadable) {
        return Some(Ruling { finding, is_substantial: true, arrives: true });
    }
    let lanes = search::lanes(sheet);
    let mut runs = search::runs(sheet, &lanes, &task);
    if !runs.iter().all(noise::is_slight) && !sheet.is_declared {
        runs.retain(|run| !noise::is_slight(run));
    }
    let is_substantial = runs.iter().any(|run| run.is_long() || run.is_whole && run.crossings > 2);
    runs.drain(..if task.options.last { runs.len().saturating_sub(1) } else { 0 });
    let longest = *runs.iter().max_by_key(|run| (run.arrives, run.crossings))?;
    let (searches, lists): (Vec<Run<'_>>, Vec<_>) = runs.into_iter().partition(noise::is_search);
    let finding = decide(lists.into_iter().map(List::of).collect(), &searches)
        .unwrap_or_else(|| Finding::unreadable(Doubt::at(longest.track.line(0), TRACE)));
    Some(Ruling { finding, is_substantial, arrives: longest.arrives && longest.crossings > 1 })
}

/// Picks the main list, and then finds a place for everything else.
fn decide(mut lists: Vec<List<'_>>, searches: &[Run<'_>]) -> Option<Finding> {
    let at = main_among(&lists)?;
    let (main, verdict) = (lists[at].run, lists[at].reading.verdict);
    if !lists[at].is_sure() {
        return Some(lists.swap_remove(at).refusal(Doubt::of_file(TRACE)));
    }
    // A failure can hide behind a search only if it is plain which is which.
    let is_firm = main.is_long() && (main.opening == Opening::AtStart || main.bends == 0);
    let is_let_off = |search: &&Run<'_>| {
        verdict.passes() || is_firm && !are_alike(search, &main) && search.precedes(&main)
    };
    let mut placed: Vec<Run<'_>> = searches.iter().filter(is_let_off).copied().collect();
    let false_starts = lists[..at].iter().filter(|list| !list.run.arrives).count();
    placed.reserve_exact(lists.len());
    let mut is_answer = vec![false; lists.len()];
    for (at, list) in lists.iter().enumerate() {
        let (run, own) = (list.run, list.reading.verdict);
        // A longer route below the first cannot be the search that found it.
        let agrees = own == verdict || (verdict, own) == (Verdict::Optimal, Verdict::Valid);
        match list.standing(&main, false_starts > 2) {
            Standing::Answer if agrees || are_alike(&run, &main) => is_answer[at] = true,
            Standing::Answer => {
                return Some(Finding::ambiguous(Doubt::at(run.track.line(0), DISCORD)));
            }
            Standing::Rival => {
                return Some(lists.swap_remove(at).refusal(Doubt::at(run.track.line(0), RIVAL)));
            }
            Standing::Scrap if verdict.passes() && (run.is_whole || run.is_long()) => {}
            Standing::Scrap => continue,
        }
        placed.push(run);
    }
    // In place, since a file may hold lists by the hundred thousand.
    let (mut answers, mut is_answer) = (lists, is_answer.into_iter());
    answers.retain(|_| is_answer.next() == Some(true));
    let mut strays = Strays::outside(&placed, main);
    let stray =
        answers.iter().enumerate().find_map(|(at, list)| Some((at, strays.first(&list.run)?)));
    Some(match stray {
        Some((at, line)) => answers.swap_remove(at).refusal(Doubt::at(line, MISSED_STEP)),
        None => conclude(answers, !searches.is_empty()),
    })
}

/// The first sure list that is whole, or else finished, or else the best of any.
fn main_among(lists: &[List<'_>]) -> Option<usize> {
    let first =
        |test: fn(&Run<'_>) -> bool| lists.iter().position(|it| it.is_sure() && test(&it.run));
    let weight = |&at: &usize| (lists[at].run.is_finished(), search::rank(&lists[at].run));
    let finished = first(|run| run.is_whole).or_else(|| first(|run| run.is_finished()));
    finished.or_else(|| (0..lists.len()).rev().max_by_key(weight))
}

impl<'a> List<'a> {
    fn of(run: Run<'a>) -> Self {
        let mut reading = Reading::of(run);
        let flaw = || evidence::flaw(&run, &reading).map(|doubt| (Verdict::Unreadable, doubt));
        reading.objection = reading.objection.clone().or_else(flaw);
        Self { run, reading }
    }

    fn is_sure(&self) -> bool {
        self.reading.objection.is_none()
    }

    /// `is_searching` says that many lists stop short above the main one, as a search's paths do.
    fn standing(&self, main: &Run<'_>, is_searching: bool) -> Standing {
        let (run, is_alike, is_above) =
            (&self.run, are_alike(&self.run, main), self.run.precedes(main));
        let is_anchored = match run.opening {
            Opening::AtStart => true,
            Opening::Astray if is_above => false,
            _ => run.steps() > 2,
        };
        let is_sequel = is_alike && !is_above && is_anchored && main.is_finished();
        let is_retold = run.is_whole && run.steps() == main.steps();
        // A search that found the main route comes before it, and is no shorter.
        let is_detour = run.misfits > 0 && run.steps() > main.steps() + 1;
        let is_rival = match is_alike {
            _ if is_above && (is_detour || is_searching && !run.arrives) => return Standing::Scrap,
            true => is_anchored,
            false if run.is_whole => run.is_long() && !is_retold,
            false if run.is_ferried() => true,
            false => {
                run.is_long() && self.is_sure() && (!is_above || run.misfits == 0 && is_anchored)
            }
        };
        let is_answer = run.is_whole || is_alike && run.is_finished() || is_sequel;
        if self.is_sure() && (is_answer || run.span() == main.span()) {
            Standing::Answer
        } else if is_rival || self.is_sure() && run.is_finished() && run.opening == Opening::AtStart
        {
            Standing::Rival
        } else {
            Standing::Scrap
        }
    }

    /// Refuses for its own objection, if it has one.
    fn refusal(self, otherwise: Doubt) -> Finding {
        let Reading { mut moves, verdict, objection, .. } = self.reading;
        if verdict.passes() && self.run.track.group(self.run.last()).is(Flag::Shaky) {
            moves.crossings.pop();
        }
        let (verdict, doubt) = objection.unwrap_or((Verdict::Unreadable, otherwise));
        let likeliest = (verdict == Verdict::Unreadable).then_some(moves);
        Finding::Refusal { verdict, doubt, likeliest }
    }
}

fn conclude(mut answers: Vec<List<'_>>, has_search: bool) -> Finding {
    // States and then their loads are one solution.
    answers.dedup_by(|next, one| {
        let [these, those] = [&one, &next].map(|list| &list.reading.moves.crossings);
        !are_alike(&one.run, &next.run) && these == those
    });
    let worst = answers.iter().rev().max_by_key(|list| list.reading.verdict);
    let mut read_as = worst.map(|list| list.reading.read_as.clone()).unwrap_or_default();
    if has_search {
        read_as += ", with a search trace or a list of choices left out";
    }
    let routes = answers.into_iter().map(|list| list.reading.moves).collect();
    Finding::Routes { routes, read_as }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::scan::{Lens, scan};
    use crate::grade::task::classic;

    const LOADS: &str = "CC\nC\nCC\nC\nMM\nMC\nMM\nC\nCC\nC\nCC\n";

    fn routes(text: &str) -> Option<usize> {
        match rule(&scan(text, Lens::Plain, classic()), classic())?.finding {
            Finding::Routes { routes, .. } => Some(routes.len()),
            _ => None,
        }
    }

    #[test]
    fn a_route_is_not_picked_out_of_a_longer_list() {
        assert_eq!(routes(&format!("Moves: M, C, MM, CC, MC\nAnswer:\n{LOADS}")), Some(1));
        assert_eq!(routes(&format!("{LOADS}\n{LOADS}")), Some(2));
        assert_eq!(routes(&format!("MM\n\n\n{LOADS}\nnow C")), None);
    }
}
