//! What a route leaves unsaid. Where two readings fit, neither is chosen because it passes.

use itertools::Itertools;
use rivercross::Side;
use rivercross::puzzle::Place;

use super::mark;
use super::options::Assumption;
use super::route::{Reader, Route};
use super::sheet::{Holds, Line, Sheet};
use super::task::Task;
use super::verdict::{Doubt, Grade, Verdict};
use crate::read::load::Load;
use crate::read::token::{Lexeme, Sense};

/// With more kinds than this, the orders of their columns are too many to try.
const MOST_TO_ORDER: usize = 4;

const SWAPPED: &str =
    "with its columns swapped; give --order missionaries-first or cannibals-first";
const REORDERED: &str = "with its columns in another order; give them a header or labels";
const MIRRORED: &str = "if people start on the right; give --assume starts-right or starts-left";
const BACKWARDS: &str = "if it runs backwards; give --assume backwards or far-bank";

/// A route under its usual reading.
pub struct Weighed {
    pub grade: Grade,
    /// Another reading would earn more.
    pub rival: Option<Doubt>,
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    route: &'a Route,
    /// The kind in each column. It is empty if the loads name their people.
    order: &'a [usize],
    is_mirrored: bool,
}

pub fn weigh(route: &Route, header: Option<Header>, task: &Task<'_>) -> Result<Weighed, Doubt> {
    let assumes = |assumption| task.options.assumes(assumption);
    let doubt = |why: &str| Doubt::at(route.first_line, why).ambiguous();
    let orders = orders(route, header, task);
    let order = orders.first().ok_or_else(|| doubt("its header or --order is not its own"))?;
    let has_sides = route.reader == Reader::Lines && route.loads().any(Load::names_a_side);
    let backwards = route.backwards.as_deref().filter(|_| !assumes(Assumption::FarBank));
    let assumed = backwards.filter(|_| assumes(Assumption::Backwards)).unwrap_or(route);
    let is_mirrored = has_sides && assumes(Assumption::StartsRight);
    let usual = Reading { route: assumed, order, is_mirrored };
    let mut grade = usual.mark(task)?;
    let has_untried = !route.is_labelled() && task.kinds() > MOST_TO_ORDER;
    grade.read_as = Some(describe(route, order, has_untried || orders.len() > 1, task));

    let reordered = if task.description.is_counted { SWAPPED } else { REORDERED };
    let mirrored = (Reading { is_mirrored: true, ..usual }, MIRRORED);
    let rivals = orders[1..].iter().map(|order| (Reading { order, ..usual }, reordered));
    let rivals = rivals.chain(backwards.map(|route| (Reading { route, ..usual }, BACKWARDS)));
    let rivals = rivals.chain((has_sides && !assumes(Assumption::StartsLeft)).then_some(mirrored));
    let disagreements = rivals.filter_map(|(rival, advice)| {
        let other = rival.mark(task).ok()?.verdict;
        // Counts that rise from nobody may as well be backwards, even if that does worse.
        let differs = other < grade.verdict || other > grade.verdict && advice == BACKWARDS;
        differs.then(|| format!("it is {}, but {other} {advice}", grade.verdict))
    });
    let mut doubts = disagreements.chain(has_untried.then(|| format!("it may pass {REORDERED}")));
    let rival = if grade.verdict == Verdict::Optimal { None } else { doubts.next() };
    Ok(Weighed { grade, rival: rival.map(|why| doubt(&why)) })
}

impl Reading<'_> {
    fn mark(&self, task: &Task<'_>) -> Result<Grade, Doubt> {
        let meant = |written: &Load| {
            let mut load = written.clone();
            load.people.iter_mut().for_each(|it| it.0 = *self.order.get(it.0).unwrap_or(&it.0));
            if self.is_mirrored {
                let across = |place: Place| Place::ALL[2 - place as usize];
                (load.from, load.to) = (load.from.map(across), load.to.map(across));
                load.toward = load.toward.map(Side::opposite);
            }
            load
        };
        mark::of_route(self.route, meant, task.problem)
    }
}

/// The order in which a line above a route names the kinds, and whether it could be no mere title.
pub type Header = (Vec<usize>, bool);

/// The cast's own order first. A large cast gets no other.
pub fn every_order(kinds: usize) -> Vec<Vec<usize>> {
    let most = if kinds > MOST_TO_ORDER { 1 } else { usize::MAX };
    (0..kinds).permutations(kinds).take(most).collect()
}

/// The nearest of some lines that names each kind and counts none.
pub fn header(above: &[Line], sheet: &Sheet<'_>, task: &Task<'_>) -> Option<Header> {
    let lines = above.iter().rev().take(8).filter(|line| line.holds > Holds::Marks);
    lines.zip(0..4).find_map(|(line, distance)| {
        let tokens = sheet.tokens.get(line.tokens.clone()).filter(|tokens| tokens.len() < 100)?;
        let (first, last) = tokens.iter().positions(Lexeme::is_name).minmax().into_option()?;
        // `Missionaries and Cannibals`
        let is_prose = |word: &Lexeme<'_>| word.is_any(&[Sense::Unknown, Sense::And]);
        let named = || tokens.iter().filter_map(Lexeme::people);
        let order = named().map(|people| people.kind).unique().collect_vec();
        let is_plain =
            !tokens[first..last].iter().any(is_prose) && !named().any(|it| it.has_number());
        // Titles: `Cannibals & Missionaries`, `Cannibals Missionaries Solver`
        let is_bare = !tokens.iter().any(|it| is_prose(it) || it.is_mark("&-"));
        let is_row = is_bare || tokens[..first].last().is_some_and(|it| it.is_mark("([<"));
        let is_firm = is_row && distance == 0 && task.kinds() == 2;
        (is_plain && order.len() == task.kinds()).then_some((order, is_firm))
    })
}

/// The orders that a route's columns may be in, the usual one first. With none, its header or
/// `--order` does not fit it.
fn orders(route: &Route, header: Option<Header>, task: &Task<'_>) -> Vec<Vec<usize>> {
    let mut orders = route.orders.clone();
    let flag = task.options.order.map(|order| vec![order as usize, 1 - order as usize]);
    match (header, flag) {
        _ if route.is_labelled() => orders.resize(1, Vec::new()),
        (Some((order, _)), _) if task.kinds() > MOST_TO_ORDER => orders = vec![order],
        (Some((order, true)), _) | (None, Some(order)) => orders.retain(|it| *it == order),
        (Some((order, _)), Some(flag)) if order == flag => orders.retain(|it| *it == order),
        (Some((order, _)), flag) => orders.sort_by_key(|it| it != flag.as_ref().unwrap_or(&order)),
        // The only rower is in the column that changes every time, wherever that is.
        (None, None) => orders.sort_by_cached_key(|order| {
            let column = order.iter().position(|&kind| Some(kind) == task.only_rower);
            column.is_some_and(|column| !route.loads().all(|load| load.has(column)))
        }),
    }
    orders
}

fn describe(route: &Route, order: &[usize], is_assumed: bool, task: &Task<'_>) -> String {
    let form = match route.reader {
        Reader::Json => "the JSON of solve",
        Reader::Pattern => "the matches of --pattern",
        Reader::List => "a list of loads",
        Reader::Lines => "loads",
        Reader::States if route.shows_start => "states",
        Reader::States => "states with the start left out",
    };
    let roles =
        order.iter().filter(|_| !route.is_labelled()).map(|&kind| &task.description.roles[kind]);
    let order = match &Vec::from_iter(roles.map(|role| role.noun(role.count)))[..] {
        [] => String::new(),
        [first, _] => format!(", {first} first"),
        names => format!(", in the order {}", names.join(", ")),
    };
    [form, &order, if is_assumed { " (assumed)" } else { "" }].concat()
}
