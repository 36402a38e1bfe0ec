//! Divides a file's records into solutions.

use rivercross::Side;

use super::{Ends, alike, heads};
use crate::grade::record::{Direction, Doubt, Record, gap};
use crate::show::words::counted;

/// One solution's states and crossings, each in the order written.
#[derive(Debug, Default)]
pub struct Route {
    pub states: Vec<Record>,
    pub crossings: Vec<Record>,
    /// Its first record is a crossing.
    pub opens_with_crossing: bool,
    /// Where steps are written as "before, after": the first step whose "before"
    /// is not the "after" of the one above, counting from 0.
    pub broken_link: Option<usize>,
}

impl Route {
    pub fn has_steps(&self) -> bool {
        self.states.len() > 1 || !self.crossings.is_empty()
    }
}

pub fn divide(records: Vec<Record>, ends: &Ends) -> Result<Vec<Route>, Doubt> {
    // Whatever usually parts two records cannot be what parts two solutions.
    let mut gaps: Vec<u8> = records.iter().skip(1).map(|record| record.gap).collect();
    gaps.sort_unstable();
    let usual_gap = gaps.get(gaps.len().saturating_sub(1) * 3 / 4).copied().unwrap_or(0);

    let mut routes: Vec<Route> = Vec::new();
    let (mut route, mut carried): (Route, i64) = (Route::default(), 0);
    let mut records = records.into_iter().peekable();
    while let Some(record) = records.next() {
        let is_set_apart = record.gap > usual_gap;
        // A start that is stated above "Solution 1" belongs to it.
        let has_steps = route.has_steps();
        let is_new = match record.gap {
            gap::SOLUTION => has_steps || record.is_state(),
            _ => {
                has_steps
                    && records.peek().is_some()
                    && begins_again(&route, &record, is_set_apart, carried, ends)
            }
        };
        if is_new {
            routes.push(std::mem::take(&mut route));
            carried = 0;
        }
        if record.is_state() {
            route.states.push(record);
        } else {
            let is_return = match record.direction {
                Some(Direction::Arrow(side) | Direction::Relative(side)) if ends.boats > 1 => {
                    side == Side::Left
                }
                _ => route.crossings.len() % 2 == 1,
            };
            carried += if is_return { -heads(record.counts()) } else { heads(record.counts()) };
            route.opens_with_crossing |= route.states.is_empty();
            route.crossings.push(record);
        }
    }
    routes.push(route);
    routes.retain(|route| !route.states.is_empty() || !route.crossings.is_empty());
    routes.iter_mut().for_each(unchain);
    routes.iter().try_for_each(check_pairing)?;
    routes.iter().try_for_each(check_notation)?;
    Ok(routes)
}

/// Whether a record with no heading above it opens another solution.
fn begins_again(
    route: &Route,
    record: &Record,
    is_set_apart: bool,
    carried: i64,
    ends: &Ends,
) -> bool {
    let (Some(first), Some(last)) = (route.states.first(), route.states.last()) else {
        let is_return = matches!(
            record.direction,
            Some(Direction::Arrow(Side::Left) | Direction::Relative(Side::Left))
        );
        let is_finished = carried.abs() == (heads(ends.start) - heads(ends.goal)).abs();
        let are_headed = record.gap >= gap::HEADING && route.crossings[0].gap >= gap::HEADING;
        // The first crossing again, where the boat would have to return.
        let restarts = route.crossings.len() > 2
            && route.crossings.len() % 2 == 1
            && ends.boats == 1
            && record.says_the_same(&route.crossings[0]);
        return is_set_apart
            && (is_finished || are_headed || restarts)
            && (!is_return || record.direction == route.crossings[0].direction);
    };
    let far_end = if alike(first.counts(), ends.goal) { ends.start } else { ends.goal };
    let is_finished = alike(last.counts(), far_end) && !last.says_the_same(first);
    if route.opens_with_crossing {
        return is_set_apart && is_finished && !record.is_state();
    }
    let is_leap = ends.is_leap(first, last);
    // A detour may pass through the start too, but only by a crossing.
    let is_no_crossing = is_leap || last.shares_boat_with(first);
    let is_cut = is_set_apart && (is_finished || is_no_crossing || record.gap >= gap::HEADING);
    record.says_the_same(first) && (is_cut || (is_finished && is_leap))
}

/// Where each step gives the states before and after it, keeps one of each.
fn unchain(route: &mut Route) {
    let states = &mut route.states;
    let steps = states.len() / 2;
    if steps < 2 || states.len() % 2 == 1 {
        return;
    }
    let links = |states: &[Record]| -> Vec<bool> {
        states[1..].chunks_exact(2).map(|link| link[0].says_the_same(&link[1])).collect()
    };
    let is_chain = |links: &[bool]| 2 * links.iter().filter(|&&holds| holds).count() >= links.len();
    if !is_chain(&links(states)) {
        // A program that prints as it unwinds gives the last step first.
        let unwound: Vec<Record> = states.rchunks(2).flatten().cloned().collect();
        if steps > 2 && links(&unwound).iter().all(|&holds| holds) {
            *states = unwound;
            route.crossings.reverse();
        } else if route.crossings.len() != steps {
            return;
        }
    }
    route.broken_link = links(states).iter().position(|&holds| !holds).map(|link| link + 1);
    let mut index = 0;
    states.retain(|_| {
        index += 1;
        index == 1 || index % 2 == 0
    });
}

/// With both states and crossings, there must be a state to a crossing, or just the ends.
fn check_pairing(route: &Route) -> Result<(), Doubt> {
    let (states, crossings) = (&route.states, &route.crossings);
    if crossings.is_empty()
        || states.len() <= 2
        || matches!(states.len().checked_sub(crossings.len()), Some(0 | 1))
    {
        return Ok(());
    }
    let (fewer, more) =
        if states.len() < crossings.len() { (states, crossings) } else { (crossings, states) };
    // Name a stray one, or else the place where one is missing.
    let line = if 2 * fewer.len() < more.len() {
        fewer[0].line
    } else {
        let offset = |(one, other): (&Record, &Record)| i64::from(one.line) - i64::from(other.line);
        let pairs = || more.iter().rev().zip(fewer.iter().rev());
        let usual = pairs().next().map(offset);
        pairs().find(|&pair| Some(offset(pair)) != usual).map_or(more[0].line, |(one, _)| one.line)
    };
    let counts =
        format!("{} and {}", counted(states.len(), "state"), counted(crossings.len(), "crossing"));
    Err(Doubt::at(
        line,
        format!("read {counts}; expected a state for each crossing, or only one of the two"),
    ))
}

/// Two bare numbers among crossings that name their people may be anything.
fn check_notation(route: &Route) -> Result<(), Doubt> {
    let is_mixed = route.crossings.iter().any(|crossing| !crossing.is_order_unknown());
    match route.crossings.iter().find(|crossing| is_mixed && crossing.is_order_unknown()) {
        Some(bare) => Err(Doubt::at(
            bare.line,
            "expected these numbers to name their people, as the other crossings do",
        )),
        None => Ok(()),
    }
}
