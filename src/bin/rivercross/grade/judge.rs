//! From the stretches of one sheet to its routes. Nothing else in it may look like one.

use super::finding::{Doubt, Finding, Moves, Ruling, Verdict};
use super::route::account::Account;
use super::route::evidence::MISSED_STEP;
use super::route::search::{self, Stretch};
use super::route::surroundings::{are_alike, extent, fresh_start, leads_into, loose_end};
use super::route::track::{Opening, Track};
use super::scan::sheet::{Flag, Sheet};
use super::task::Task;

const TRACE: &str = "this reads as a search's trace or a list of choices, not as a route";
const RIVAL: &str = "this looks like another route, and cannot be graded";
const DISCORD: &str =
    "lists in different notations get different verdicts; --last takes the last alone";

/// A stretch that may be an answer.
struct Candidate<'a> {
    stretch: Stretch<'a>,
    account: Account,
    objection: Option<(Verdict, Doubt)>,
}

impl<'a> Candidate<'a> {
    fn of(stretch: Stretch<'a>, stretches: &[Stretch<'_>]) -> Self {
        let account = Account::of(stretch);
        let ambiguity = account.reading.ambiguity.clone().map(|doubt| (Verdict::Ambiguous, doubt));
        let flaw = || stretch.flaw(&account.reading).or_else(|| loose_end(stretch, stretches));
        let objection = ambiguity.or_else(|| flaw().map(|doubt| (Verdict::Unreadable, doubt)));
        Self { stretch, account, objection }
    }

    /// Reaching the goal from the start is evidence that nothing else gives.
    fn is_finished(&self) -> bool {
        self.stretch.fit.arrives && self.stretch.track.layout.opening != Opening::Astray
    }

    fn refusal(mut self, fallback: Doubt) -> Finding {
        if self.stretch.track.group(self.stretch.last()).is(Flag::Shaky)
            && self.account.reading.verdict.passes()
        {
            self.account.reading.moves.crossings.pop();
        }
        let (verdict, doubt) = self.objection.unwrap_or((Verdict::Unreadable, fallback));
        let likeliest = (verdict == Verdict::Unreadable).then_some(self.account.reading.moves);
        Finding::Refusal { verdict, doubt, likeliest }
    }
}

pub fn rule(sheet: &Sheet, task: Task<'_>) -> Option<Ruling> {
    if let Some(doubt) = sheet.obstacle.clone() {
        return Some(Ruling {
            finding: Finding::unreadable(doubt),
            is_substantial: true,
            arrives: true,
        });
    }
    let lanes = search::lanes(sheet);
    let mut stretches = search::stretches(sheet, &lanes, &task);
    // Start and goal side by side, or one load in a title, are a route only where there is no other.
    let is_slight = |stretch: &Stretch<'_>| match stretch.fit.records {
        1 => !stretch.track.is_loads() || stretch.track.group(0).heading.side().is_none(),
        2 if stretch.fit.is_whole => {
            let goal =
                Track { first: stretch.track.first + stretch.track.layout.stride, ..stretch.track };
            stretch.track.has_seam(1) && goal.introduction().is_none()
        }
        2 => stretch.fit.arrives,
        _ => false,
    };
    if !stretches.iter().all(is_slight) && !sheet.is_declared {
        stretches.retain(|stretch| !is_slight(stretch));
    }
    let counted =
        if task.options.last { &stretches[stretches.len().checked_sub(1)?..] } else { &stretches };
    // A later list may have been cut off before it showed a single step.
    if let Some(last) = counted.first().filter(|_| task.options.last)
        && let Some(line) = fresh_start(*last)
    {
        let finding = Finding::unreadable(Doubt::at(line, "this may begin a later answer"));
        return Some(Ruling { finding, is_substantial: true, arrives: true });
    }
    let longest =
        *counted.iter().max_by_key(|stretch| (stretch.fit.arrives, stretch.fit.crossings))?;
    let is_substantial = stretches.iter().any(|Stretch { track, fit }| {
        match (track.is_loads(), track.layout.opening) {
            _ if fit.is_whole => fit.crossings > 2,
            (true, _) => fit.records > 5 + 4 * (fit.overloads + fit.stalls),
            (false, _) if track.shape.is_labelled() && track.group(0).kind().is_some() => false,
            (false, opening) => {
                opening == Opening::AtStart && fit.crossings > 2 * fit.misfits().max(1)
            }
        }
    });

    let (noise, rest): (Vec<Stretch<'_>>, Vec<_>) =
        counted.iter().partition(|s| s.is_marked_as_noise() || s.wanders());
    let candidates = rest.into_iter().map(|stretch| Candidate::of(stretch, &stretches));
    let (routes, others): (Vec<_>, Vec<_>) =
        candidates.partition(|c| c.is_finished() && c.objection.is_none());
    let chosen = if routes.is_empty() {
        unfinished(others, &noise, longest)
    } else {
        finished(routes, others, &noise)
    };
    let finding =
        chosen.map_or_else(|refusal| *refusal, |routes| conclude(routes, !noise.is_empty()));
    Some(Ruling {
        finding,
        is_substantial,
        arrives: longest.fit.arrives && longest.fit.crossings > 1,
    })
}

type Choice<'a> = Result<Vec<Candidate<'a>>, Box<Finding>>;

/// Where some routes are finished, each other list must be a search, a scrap, or one more route.
fn finished<'a>(
    mut routes: Vec<Candidate<'a>>,
    others: Vec<Candidate<'a>>,
    noise: &[Stretch<'a>],
) -> Choice<'a> {
    let (model, verdict) = (routes[0].stretch, routes[0].account.reading.verdict);
    let is_above = |stretch: &Stretch<'_>| stretch.groups().start() < model.groups().start();
    let is_search =
        others.iter().filter(|other| is_above(&other.stretch) && !other.is_finished()).count() > 2;
    for other in others {
        let Stretch { track, fit } = other.stretch;
        let (is_alike, is_anchored) =
            (are_alike(&other.stretch, &model), track.layout.opening != Opening::Astray);
        let is_retold =
            fit.is_whole && fit.steps() == model.fit.steps() && !is_alike && verdict.passes();
        let is_long = fit.crossings >= 4 && fit.crossings > 2 * fit.misfits();
        let is_rival = match is_above(&other.stretch) {
            _ if is_retold => false,
            true if leads_into(other.stretch, model) => true,
            true if is_search && !other.is_finished() => false,
            true if !is_alike
                && !fit.is_whole
                && other.account.reading.testimony.unexplained.is_some() =>
            {
                false
            }
            true => is_alike && (is_anchored || is_long) || is_long && other.is_finished(),
            false => {
                is_alike && (track.layout.opening == Opening::AtStart || fit.steps() > 2) || is_long
            }
        };
        if is_rival
            && is_alike
            && is_anchored
            && (!track.is_loads() || track.introduction().is_none())
            && other.objection.is_none()
            && !is_above(&other.stretch)
        {
            routes.push(other);
        } else if is_rival {
            return Err(other.refusal(Doubt::at(track.line(0), RIVAL)).into());
        }
    }
    // One slip can make a wrong answer look like a search.
    let is_suspect = |s: &&Stretch<'_>| {
        s.fit.arrives && s.fit.bends <= 2 && are_alike(s, &model) && !s.is_marked_as_noise()
    };
    if let Some(suspect) = noise.iter().find(is_suspect) {
        return Err(Finding::unreadable(Doubt::at(suspect.track.line(0), RIVAL)).into());
    }
    // A longer route below the first cannot be the search that found it.
    let differs = |route: &&Candidate<'_>| {
        let own = route.account.reading.verdict;
        own != verdict
            && (verdict, own) != (Verdict::Optimal, Verdict::Valid)
            && !are_alike(&route.stretch, &model)
    };
    if let Some(route) = routes.iter().find(differs) {
        let doubt = Doubt::at(route.stretch.track.line(0), DISCORD);
        return Err(Finding::Refusal { verdict: Verdict::Ambiguous, doubt, likeliest: None }.into());
    }
    routes.sort_by_key(|route| *route.stretch.groups().start());
    // States and then their loads are one solution.
    routes.dedup_by(|next, route| {
        let [one, other] = [&*route, &*next].map(|route| &route.account.reading.moves.crossings);
        !are_alike(&route.stretch, &next.stretch) && one == other
    });
    Ok(routes)
}

/// A route that fails without finishing proves nothing, so it must be all that the file holds.
fn unfinished<'a>(
    mut lists: Vec<Candidate<'a>>,
    noise: &[Stretch<'a>],
    longest: Stretch<'a>,
) -> Choice<'a> {
    let Track { sheet, task, .. } = longest.track;
    let weight = |list: &Candidate<'_>| (list.is_finished(), list.stretch.fit.crossings);
    let main = (0..lists.len()).rev().max_by_key(|&at| weight(&lists[at]));
    // A search is let off only where it is marked, or is plain to see above a list of another kind.
    let is_let_off = |search: &Stretch<'_>, list: &Stretch<'_>| {
        let is_plain = search.fit.bends > 2 && list.fit.crossings > 3 && !are_alike(search, list);
        search.is_marked_as_noise() || is_plain && search.groups().end() < list.groups().start()
    };
    let Some(main) = main.filter(|&main| {
        noise.iter().all(|s| s.groups() != longest.groups() || is_let_off(s, &lists[main].stretch))
    }) else {
        return Err(Finding::unreadable(Doubt::at(longest.track.line(0), TRACE)).into());
    };
    let model = lists[main].stretch;
    let is_answer = |list: &Candidate<'_>| {
        let opens = list.stretch.groups() == model.groups()
            || list.stretch.track.layout.opening == Opening::AtStart;
        list.objection.is_none() && are_alike(&list.stretch, &model) && opens
    };
    let mut is_owned = bitvec::bitvec![0; sheet.groups.len()];
    let marked = noise.iter().filter(|search| is_let_off(search, &model));
    for stretch in
        lists.iter().filter(|list| is_answer(list)).map(|list| &list.stretch).chain(marked)
    {
        is_owned[extent(*stretch)].fill(true);
    }
    let from = if task.options.last { *model.groups().start() } else { 0 };
    let is_stray = |&index: &usize| !is_owned[index] && model.is_steplike(&sheet.groups[index]);
    let stray = (from..sheet.groups.len())
        .find(is_stray)
        .map(|index| Doubt::at(sheet.groups[index].line, MISSED_STEP));

    let answers = lists.iter().filter(|list| is_answer(list)).count();
    let is_evident = sheet.is_declared
        || !model.track.is_loads()
        || model.fit.steps() > 3
        || model.track.group(0).heading.side().is_some();
    let own_lines = model.track.line(model.last()) - model.track.line(0) + 1;
    let is_lost = !is_evident && sheet.lines_from(1).count() > 2 * own_lines as usize + 1;
    let scrap = (is_lost || answers > 2 && !sheet.is_declared || !is_answer(&lists[main]))
        .then(|| Doubt::at(model.track.line(0), TRACE));
    if let Some(doubt) = stray.or(scrap) {
        return Err(lists.swap_remove(main).refusal(doubt).into());
    }
    lists.retain(is_answer);
    Ok(lists)
}

fn conclude(routes: Vec<Candidate<'_>>, has_noise: bool) -> Finding {
    let worst = routes.iter().rev().max_by_key(|route| route.account.reading.verdict);
    let mut read_as = worst.map(|route| route.account.read_as.clone()).unwrap_or_default();
    if has_noise {
        read_as += ", with a search trace or a list of choices left out";
    }
    let routes: Vec<Moves> = routes.into_iter().map(|route| route.account.reading.moves).collect();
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
