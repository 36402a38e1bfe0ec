//! What a route leaves unsaid. Where two readings fit, neither is chosen because it passes.

use std::borrow::Cow;

use rivercross::Side;
use rivercross::puzzle::Place;

use super::mark;
use super::options::Assumption;
use super::route::{Reader, Route, Step};
use super::task::Task;
use super::verdict::{Doubt, Grade, Verdict};
use super::walk::{BANKS, walk};
use crate::read::load::Load;
use crate::read::people::Crowd;
use crate::read::state::Placing;

/// With more kinds than this, the orders of their columns are too many to try.
const MOST_TO_ORDER: usize = 4;

/// The order in which a line above a route names the kinds, and whether that can be no title.
pub type Header = (Vec<usize>, bool);

/// A route under its usual reading.
pub struct Weighed {
    pub grade: Grade,
    /// Under any reading.
    pub is_whole: bool,
    /// How many steps could be taken, safe or not.
    pub taken: usize,
    /// Another reading would earn more.
    pub rival: Option<Doubt>,
}

pub fn weigh(written: &Route, header: Option<Header>, task: &Task<'_>) -> Result<Weighed, Doubt> {
    let doubt = |why: &str| Doubt::at(*written.lines.start(), why).ambiguous();
    let has_sides = written.reader != Reader::Json && written.loads().any(|l| l.names_a_side());
    let is_backwards = written.counts_far_bank && task.options.assumes(Assumption::Backwards);
    let is_mirrored = has_sides && task.options.assumes(Assumption::StartsRight);
    let route = match () {
        () if is_backwards => Cow::Owned(backwards(written, task)),
        () if is_mirrored => Cow::Owned(mirrored(written)),
        () => Cow::Borrowed(written),
    };
    let (orders, is_assumed) = orders(&route, header, task);
    let order =
        orders.first().ok_or_else(|| doubt("its header or --order does not fit its start"))?;
    let usual =
        if order.is_sorted() { Cow::Borrowed(&*route) } else { Cow::Owned(ordered(&route, order)) };
    let walked = walk(&usual, task)?;
    let mut grade = mark::of_walk(&usual, &walked, task.problem);
    grade.read_as = Some(describe(&usual, order, is_assumed, task));
    let (verdict, is_whole, taken) = (grade.verdict, walked.is_whole, walked.taken);
    let mut weighed = Weighed { grade, is_whole, taken, rival: None };
    if verdict == Verdict::Optimal {
        return Ok(weighed);
    }

    let mut consider = |is_open: bool, rival: &dyn Fn() -> Route, advice: &str| {
        let Some(rival) = is_open.then(rival) else { return };
        let Ok(walked) = walk(&rival, task) else { return };
        let other = mark::of_walk(&rival, &walked, task.problem).verdict;
        weighed.is_whole |= walked.is_whole;
        // Counts that rise from nobody may as well be backwards, even if that does worse.
        let is_even = advice == BACKWARDS && task.kinds() == 2;
        if other < verdict || is_even && other != verdict {
            let [usual, other] = [verdict, other].map(Verdict::name);
            weighed.rival.get_or_insert(doubt(&format!("it is {usual}, but {other} {advice}")));
        }
    };
    let advice = if task.description.is_counted { SWAPPED } else { REORDERED };
    orders[1..].iter().for_each(|order| consider(true, &|| ordered(&route, order), advice));
    let is_open = has_sides && !is_mirrored && !task.options.assumes(Assumption::StartsLeft);
    // A lone boat that went every way it was told cannot also go the opposite ways.
    let has_one_way = task.description.boats == 1 && task.description.island.is_none();
    consider(
        is_open && !(has_one_way && taken == usual.steps.len()),
        &|| mirrored(&usual),
        MIRRORED,
    );
    let is_open =
        route.counts_far_bank && !is_backwards && !task.options.assumes(Assumption::FarBank);
    consider(is_open, &|| backwards(&usual, task), BACKWARDS);
    let is_open = route.loads().any(|load| load.hint.is_some());
    consider(is_open, &|| (*usual).clone().with_loads(|load| load.hint = None), TO_AND_FRO);
    let is_open = route.reader == Reader::Lines && task.only_rower.is_some();
    consider(is_open, &|| (*usual).clone().with_loads(|l| l.add_rower(task.only_rower)), ROWER);
    if is_assumed && is_large(&route, task) {
        weighed.rival = Some(doubt(&format!("it might do better {REORDERED}")));
    }
    Ok(weighed)
}

const SWAPPED: &str =
    "with its columns swapped; give --order missionaries-first or cannibals-first";
const REORDERED: &str = "with its columns in another order; give them a header or labels";
const MIRRORED: &str = "if people start on the right; give --assume starts-right or starts-left";
const BACKWARDS: &str = "if it runs backwards; give --assume backwards or far-bank";
const TO_AND_FRO: &str = "if the boat just goes to and fro; give each load a side";
const ROWER: &str = "if the rower is aboard unnamed; name him in every load, or in none";

/// What else some loads or plain states that are not whole could be.
pub fn other_meaning(route: &Route, weighed: &Weighed, task: &Task<'_>) -> Option<&'static str> {
    let (loads, taken): (Vec<&Load>, usize) = (route.loads().collect(), weighed.taken);
    if let Some(first) = route.steps.iter().position(|step| !step.states.is_empty()) {
        let is_plain = !loads.is_empty() || weighed.grade.reason == Some(BANKS.0);
        let is_sure = taken == route.steps.len() || taken > first && is_plain;
        return (!is_sure && route.reader == Reader::Lines).then_some("these states do not follow");
    }
    // `Move 1 missionary to the right`, then `Move 1 cannibal to the right`.
    if let Some([a, b]) = loads.get(taken.wrapping_sub(1)..=taken) {
        let both = a.people.iter().chain(&b.people).filter(|it| task.only_rower != Some(it.0));
        if a.names_a_side() && (a.to, a.toward) == (b.to, b.toward) && task.fits(both.copied()) {
            return Some("two of these lines may be one crossing");
        }
    }
    let goes_further_as = |bank: usize| {
        let mut states = Route::new(route.reader, route.steps[..loads.len().min(20)].into(), task);
        for step in &mut states.steps {
            step.states = vec![Placing::default()];
            step.states[0].people[bank] = step.load.take().map(|load| Crowd::of(load.people));
        }
        states.steps[0].stays = states.steps[0].is_start(task);
        walk(&states, task).is_ok_and(|walk| walk.taken > taken.max(1))
    };
    let is_bare =
        loads.iter().all(|load| load.is_unlabelled || load.hint.or(load.toward).is_none());
    let heads = |load: &Load| load.people.iter().map(|it| u64::from(it.1)).sum::<u64>();
    let is_full = heads(loads.first()?) == task.description.heads() && taken == 0;
    let has_a_bank = is_full || loads.iter().any(|it| !it.people.is_empty() && heads(it) == 0);
    let is_banks = || goes_further_as(0) || route.reader != Reader::List && goes_further_as(2);
    (has_a_bank || is_bare && is_banks()).then_some("these may be banks, and not loads")
}

/// The orders that unlabelled columns may be in, the usual one first, and whether that is assumed.
fn orders(route: &Route, header: Option<Header>, task: &Task<'_>) -> (Vec<Vec<usize>>, bool) {
    if !route.loads().any(|l| l.is_unlabelled) && !route.states().any(|s| s.is_unlabelled) {
        return (vec![Vec::new()], false);
    }
    let mut orders = route.orders.clone().unwrap_or_else(|| every_order(task.kinds()));
    let is_large = is_large(route, task);
    orders.truncate(if is_large { 1 } else { orders.len() });
    let flag = task.options.order.map(|order| vec![order as usize, 1 - order as usize]);
    let sure = header.clone().filter(|it| it.1).map(|it| it.0);
    let likely = header.map(|it| it.0);
    if let Some(order) = sure.or(flag).or(likely.clone().filter(|_| is_large)) {
        return (Vec::from_iter((is_large || orders.contains(&order)).then_some(order)), false);
    }
    // The only rower is in the column that moves every time, wherever that is.
    let is_rowed =
        |order: &Vec<usize>| walk(&ordered(route, order), task).is_ok_and(|w| w.is_whole);
    let usual = orders.iter().position(|order| Some(order) == likely.as_ref());
    let usual = usual.or_else(|| task.only_rower.and_then(|_| orders.iter().position(is_rowed)));
    orders.swap(0, usual.unwrap_or(0));
    let is_assumed = is_large || orders.len() > 1;
    (orders, is_assumed)
}

fn is_large(route: &Route, task: &Task<'_>) -> bool {
    task.kinds() > MOST_TO_ORDER || task.kinds() > 2 && route.steps.len() > 1_000
}

/// The cast's own order first. A large cast gets no other.
pub fn every_order(kinds: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for column in 0..kinds {
        let choices = if kinds > MOST_TO_ORDER { column..column + 1 } else { 0..kinds };
        let pairs = orders.iter().flat_map(|order| choices.clone().map(move |kind| (order, kind)));
        let pairs = pairs.filter(|(order, kind): &(&Vec<usize>, usize)| !order.contains(kind));
        orders = pairs.map(|(order, kind)| [&order[..], &[kind]].concat()).collect();
    }
    orders
}

/// With each unlabelled column given to the kind that `order` has in its place.
fn ordered(route: &Route, order: &[usize]) -> Route {
    let route = route.clone().with_loads(|load| {
        load.people.iter_mut().filter(|_| load.is_unlabelled).for_each(|it| it.0 = order[it.0]);
    });
    route.with_states(|state| {
        for crowd in state.people.iter_mut().flatten().filter(|_| state.is_unlabelled) {
            *crowd = Crowd::of(crowd.people().map(|(column, count)| (order[column], count)));
        }
    })
}

fn mirrored(route: &Route) -> Route {
    let route = route.clone().with_loads(|load| {
        let across = |place: Place| Place::ALL[2 - place as usize];
        (load.from, load.to) = (load.from.map(across), load.to.map(across));
        load.toward = load.toward.map(Side::opposite);
    });
    route.with_states(|state| (state.people.reverse(), state.boats.reverse()).0)
}

fn backwards(route: &Route, task: &Task<'_>) -> Route {
    let steps = mirrored(route).steps.into_iter().rev().map(|step| Step { stays: false, ..step });
    Route { steps: Route::new(route.reader, steps.collect(), task).steps, ..route.clone() }
}

fn describe(route: &Route, order: &[usize], is_assumed: bool, task: &Task<'_>) -> String {
    let mut text = String::from(match (route.reader, route.loads().next()) {
        (Reader::Json, _) => "the JSON of solve",
        (Reader::Pattern, _) => "the matches of --pattern",
        (Reader::List, _) => "a list of loads",
        (_, Some(_)) => "loads",
        _ if route.steps[0].stays => "states",
        _ => "states with the start left out",
    });
    let roles = order.iter().map(|&kind| &task.description.roles[kind]);
    match &roles.map(|role| role.noun(role.count)).collect::<Vec<&str>>()[..] {
        [] => {}
        [first, _] => text += &format!(", {first} first"),
        names => text += &format!(", in the order {}", names.join(", ")),
    }
    text + if is_assumed { " (assumed)" } else { "" }
}
