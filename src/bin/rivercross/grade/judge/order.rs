//! Which of two unlabelled counts is the missionaries.

use crate::grade::record::{Counts, Order};
use crate::grade::settle::Route;

/// The order and what settled it, or `None` if nothing does.
pub fn settled(
    header: Option<Order>,
    flag: Option<Order>,
    route: &Route,
    start: Counts,
) -> Option<(Order, &'static str)> {
    let sources = [
        (header, "from the header"),
        (flag, "from --order"),
        (by_start(route, start), "from the starting state"),
        (by_crossings(route), "from the crossings' labels"),
    ];
    sources.into_iter().find_map(|(order, source)| Some((order?, source)))
}

/// The start shows the order if its counts differ. It is last in a list that begins with nobody.
fn by_start(route: &Route, start: Counts) -> Option<Order> {
    let ends = [route.states.first()?, route.states.last()?];
    let mut banks =
        ends.into_iter().filter(|state| state.is_order_unknown()).flat_map(|state| state.banks);
    match banks.find_map(|bank| bank.filter(|&counts| counts != [0, 0]))? {
        [first, second] if first == second => None,
        counts if counts == start => Some(Order::MissionariesFirst),
        [first, second] => ([second, first] == start).then_some(Order::CannibalsFirst),
    }
}

/// Where crossings name their people, they show which column of the states changes.
fn by_crossings(route: &Route) -> Option<Order> {
    let (mut plain, mut swapped): (usize, usize) = (0, 0);
    let steps = route.states.windows(2).zip(&route.crossings);
    for (pair, crossing) in steps.filter(|(_, crossing)| !crossing.is_order_unknown()) {
        let change =
            [0, 1].map(|column| pair[0].counts()[column].abs_diff(pair[1].counts()[column]));
        let load = crossing.counts().map(i32::unsigned_abs);
        plain += usize::from(change == load && load[0] != load[1]);
        swapped += usize::from(change == [load[1], load[0]] && load[0] != load[1]);
    }
    match (plain, swapped) {
        (2.., _) if plain > swapped => Some(Order::MissionariesFirst),
        (_, 2..) if swapped > plain => Some(Order::CannibalsFirst),
        _ => None,
    }
}
