//! From a run to a route, with all that the text in and around it says against it.

use std::ops::Range;

use itertools::Itertools;

use super::columns::{self, Fault};
use super::layout::{Layout, REACH, Record, Run, Taken, is_free};
use super::tables::Form;
use crate::grade::rivals::every_order;
use crate::grade::route::{BANKS, Reader, Route};
use crate::grade::verdict::Doubt;

pub fn route(run: &Run<'_>, taken: &Taken) -> Route {
    let Layout { ferry, sheet, late, is_far, .. } = run.layout;
    let (records, labels) = (run.records(), labels(run));
    let line = |made: usize| sheet.lines[run.line(made.min(run.last()))].number;
    let banks = (late..=run.last()).map(|made| (line(made), run.banks[made].clone())).collect_vec();
    // Sides are as often 0 at the start as 1.
    let is_far =
        is_far && ferry.start == ferry.everyone && ferry.task.heads > ferry.order.len() as u64;
    let mut route = Route::of_banks(Reader::States, &ferry.start, &banks, is_far, ferry.task);
    route.has_labels = labels.is_some();
    let ends = [records[0].1.start, records[records.len() - 1].1.end - 1];
    [route.first_line, route.last_line] = ends.map(|token| sheet.line(token).number);

    // The start, and the people named beside the states, may rule out some orders of the columns.
    let mut orders = labels.map_or_else(|| every_order(ferry.order.len()), |labels| vec![labels]);
    let numbers = |column: usize| (ferry.start[column], ferry.everyone[column]);
    let fits = |(column, &kind): (usize, &usize)| numbers(ferry.order[kind]) == numbers(column);
    orders.retain(|order| order.iter().enumerate().all(fits));
    route.orders = orders.clone();
    route.orders.retain(|order| columns::against_people(run, &records, order).is_none());
    let against = || orders.first().and_then(|it| columns::against_people(run, &records, it));
    let against = route.orders.is_empty().then(|| (Fault::Contradicts, against().unwrap_or(0)));

    let doubt = |made: usize, why: &str| Some(Doubt::at(line(made), why));
    let (rare, is_remark) = odd_words(run, &records);
    let rare = rare.map(|made| (Fault::Unexplained, made));
    match against.or_else(|| columns::check(run, &records)).or(rare) {
        Some((Fault::BanksDoNotAddUp, made)) if rare.is_none() => route.slips(Some(made), BANKS),
        Some((Fault::Unexplained, made)) => {
            route.leftover = doubt(made, "this is more than a state")
        }
        fault => route.flaw = fault.and_then(|(_, made)| doubt(made, "this contradicts itself")),
    }
    let ending = doubt(run.last(), "this is worded unlike the other states").filter(|_| is_remark);
    Route { is_whole: run.is_whole, flaw: route.flaw.or(neighbour(run, taken)).or(ending), ..route }
}

/// The kind that each column counts, if every record says the same: `M=3`, `goat: left`.
fn labels(run: &Run<'_>) -> Option<Vec<usize>> {
    let Layout { ferry, sheet, table, spacing, .. } = run.layout;
    if table.form != Form::Numbers {
        return Some(ferry.order.clone());
    }
    let label = |made: usize, column: usize| {
        let at = run.layout.row(made) + column * spacing;
        let token = table.cells[at].token;
        let after = at.checked_sub(1).map_or(0, |before| table.cells[before].token + 1);
        let between = sheet.tokens.get(after.max(sheet.line(token).tokens.start)..=token)?;
        Some(between.iter().rev().find_map(|lexeme| lexeme.people())?.kind)
    };
    let usual = |column| (1..=run.last()).map(|made| label(made, column)).all_equal_value().ok()?;
    let labels: Vec<usize> = (0..ferry.order.len()).map(usual).collect::<Option<_>>()?;
    labels.iter().all_unique().then_some(labels)
}

/// Nothing is cut out: no record just beyond either end is worded like those of the run. Two are
/// looked at, since the nearer may have a remark.
fn neighbour(run: &Run<'_>, taken: &Taken) -> Option<Doubt> {
    let (layout @ Layout { ferry, sheet, stride, .. }, last) = (run.layout, run.last());
    let look =
        |row: usize| Some((sheet.line(layout.tokens(row)?.start).odd_words, layout.shape(row)));
    let usual = || (0..=last).map(|made| look(layout.row(made)));
    let beyond = [1, 2].into_iter().flat_map(|away| {
        let before = layout.first.checked_sub(away * stride).map(|row| (row, 0, away));
        before.into_iter().chain([(layout.row(last + away), last, away)])
    });
    let mut more = beyond.filter_map(|(row, end, away)| {
        let tokens = layout.tokens(row).filter(|tokens| is_free(taken, tokens))?;
        let is_near =
            sheet.line_of[tokens.start].abs_diff(run.line(end)) <= away * run.pace().max(1);
        let is_end = layout.values(row).all_equal_value() == Ok(0)
            || layout.values(row).eq(ferry.everyone.clone());
        let is_more = is_near && usual().contains(&look(row)) && !is_end;
        is_more.then(|| Doubt::at(sheet.line(tokens.start).number, "this may be one more state"))
    });
    more.next()
}

/// The first record with a word that is on no list and does not recur in every second one, of at
/// least four. Also whether the last is a mere remark: `Failed to reach (0,0,0)`, `Goal: (0,0,0)`.
fn odd_words(run: &Run<'_>, records: &[Record]) -> (Option<usize>, bool) {
    let (tokens, last) = (&run.layout.sheet.tokens, run.last());
    let words =
        |of: Range<usize>| tokens[of].iter().filter(|it| it.is_odd()).map(|it| it.text).unique();
    let uses = records.iter().flat_map(|(_, tokens)| words(tokens.clone())).counts();
    let is_rare = |word| uses[word] < run.banks.len() / 2 || last < 3;
    let rare = records.iter().find(|(_, tokens)| words(tokens.clone()).any(is_rare));
    // On a line that all share, only what leads up to the last is its own.
    let (own, gap) = (run.state(last), run.line(last) - run.line(last - 1));
    let line = &run.layout.sheet.lines[run.line(last)].tokens;
    let (shared, alone) =
        (run.state(last - 1).end..own.start, line.start..line.end.min(own.end + REACH));
    let is_in_step = (run.pace().min(1)..=2 * run.pace() + 2).contains(&gap);
    let is_new = |word: &str| uses.get(word) < Some(&2) && word != tokens[own.start].text;
    // `Total steps: 11, cost 11` lacks the words that the states have.
    let wording = |made: usize| run.layout.sheet.lines[run.line(made)].odd_words;
    let is_in_step = is_in_step && (run.is_whole || wording(last) != 0 || wording(last - 1) == 0);
    (rare.map(|it| it.0), !is_in_step || words(if gap == 0 { shared } else { alone }).any(is_new))
}
