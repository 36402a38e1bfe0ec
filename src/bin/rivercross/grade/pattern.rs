//! The routes that `--pattern` matches.

use std::collections::HashMap;

use regex_lite::Captures;
use rivercross::puzzle::Place;

use super::options::{PAIRS, Pattern};
use super::route::{Reader, Route, Step, within_limit};
use super::task::Task;
use super::verdict::Doubt;
use crate::read::lexicon::Lexeme;
use crate::read::load::{Load, Misread};
use crate::read::people::Crowd;
use crate::read::state::Placing;
use crate::read::vocabulary::Sense;

impl Pattern {
    /// The matches are the steps. A new route begins where the start is shown after the goal.
    pub(super) fn routes(&self, text: &str, task: &Task<'_>) -> Result<Vec<Route>, Doubt> {
        let (mut line, mut counted, mut steps, mut firsts) = (1, 0, Vec::new(), Firsts::new());
        for found in self.0.captures_iter(text) {
            let start = found.get(0).map_or(counted, |whole| whole.start());
            line += text[counted..start].matches('\n').count() as u32;
            counted = start;
            let step = step(&found, &mut firsts, task);
            let step = step.map_err(|why| Doubt::at(line, task.description.explain(&why)))?;
            steps.extend(step.map(|step| Step { line, ..step }));
            within_limit(steps.len())?;
        }
        let goal =
            (0..task.kinds()).filter_map(|kind| Some((kind, task.problem.goal_on_left(kind)?)));
        let goal = Some(Crowd::of(goal));
        let is_goal = |step: &Step| step.states.iter().any(|state| state.people[0] == goal);
        let route = |steps: &[Step]| {
            let mut steps = steps.to_vec();
            // Beside the start, a load is the one that leaves it, unless it is empty.
            if steps[0].states.iter().any(|state| task.is_start(state)) {
                let is_someone = |load: &Load| load.people.iter().any(|it| it.1 > 0);
                let mut load = steps[0].load.take().filter(is_someone);
                let later = if load.is_some() { &mut steps[1..] } else { &mut [] };
                later.iter_mut().for_each(|step| std::mem::swap(&mut step.load, &mut load));
            }
            let counts_far_bank = is_goal(&steps[0]) && !steps[0].is_start(task);
            if counts_far_bank {
                steps.iter_mut().flat_map(|step| &mut step.states).for_each(|s| s.people.reverse());
            }
            Route { counts_far_bank, ..Route::new(Reader::Pattern, steps, task) }
        };
        let routes = steps.chunk_by(|last, next| !is_goal(last) || !next.is_start(task));
        Ok(routes.map(|steps| route(steps).with_unnamed_rower(task)).collect())
    }
}

/// What `{boat}` and `{to}` first matched, and whether that was the left bank. Any two values do.
type Firsts = HashMap<&'static str, (String, bool)>;

/// `None` for a header, whose fields name nobody.
fn step(
    found: &Captures<'_>,
    firsts: &mut Firsts,
    task: &Task<'_>,
) -> Result<Option<Step>, Misread> {
    let (description, mut state) = (task.description, Placing::default());
    let field = |name: &str| Some(found.name(name)?.as_str());
    let number = |name: &str| Some(field(name)?.parse().unwrap_or(i64::from(u32::MAX)));
    let pairs = PAIRS.map(|[m, c]| Some([(0, number(m)?), (1, number(c)?)]));
    if task.kinds() != 2 && pairs.iter().any(Option::is_some) {
        return Err(Misread::Other("{m} and {c} need two kinds; use {left} or {load}".into()));
    }
    let groups =
        ["left", "right", "load"].map(|it| Some(task.problem.lexicon().tokens(field(it)?)));
    let mut words = groups.iter().flatten().flatten();
    let is_foreign = |word: &Lexeme<'_>| word.is(Sense::Unknown) || word.is_place();
    if !words.clone().any(Lexeme::is_name) && words.any(is_foreign) && groups[2].is_none() {
        return Ok(None);
    }
    for (at, bank) in [0, 2].into_iter().enumerate() {
        let named = groups[at].as_ref().map(|tokens| description.crowd(tokens)).transpose()?;
        state.people[bank] = named.or(pairs[at].map(Crowd::of));
    }
    let heads = |(kind, n): (usize, i64)| (kind, n.unsigned_abs().try_into().unwrap_or(u32::MAX));
    let mut load = pairs[2].map(|pair| Load { people: pair.map(heads).into(), ..Load::default() });
    if let Some(clause) = groups[2].as_ref().map(|tokens| description.clause(tokens)).transpose()? {
        if let Some(word) = clause.leftovers.first() {
            return Err(Misread::Unknown(word.text.to_owned()));
        }
        load = Some(Load { is_unlabelled: false, ..clause.load });
    }
    let mut is_left = |name: &'static str, is_left_at_first: bool| {
        let first = firsts.entry(name).or_insert((field(name)?.to_owned(), is_left_at_first));
        Some(first.0.eq_ignore_ascii_case(field(name)?) == first.1)
    };
    let (all, starts_left) = (description.boats, task.boats(&task.problem.from)[0] > 0);
    if let Some((load, is_left)) = load.as_mut().zip(is_left("to", !starts_left)) {
        load.to = Some(if is_left { Place::Left } else { Place::Right });
    }
    let is_first = task.is_start(&state) || state.people[0] == Some(Crowd::default());
    let counted = field("boat").and_then(|boats| boats.parse().ok()).filter(|_| all > 1);
    let here = counted.or(is_left("boat", starts_left == is_first).map(|it| all * u32::from(it)));
    state.boats = here.map_or([0; 3], |here| [here, 0, all.saturating_sub(here)]);
    let states = Vec::from_iter(state.people.iter().any(Option::is_some).then_some(state));
    Ok(Some(Step { load, states, ..Step::default() }))
}
