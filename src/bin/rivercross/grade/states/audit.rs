//! From a run to a route, with all that the text in and around it says against it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::{Ferry, Layout, REACH, Run, Taken, columns, is_taken};
use crate::grade::rivals::every_order;
use crate::grade::route::{Reader, Route, Slip, Step};
use crate::grade::sheet::Line;
use crate::grade::verdict::Doubt;
use crate::read::people::{Crowd, Style};
use crate::read::state::Placing;
use crate::read::vocabulary::Sense;

pub fn route(run: &Run<'_>, taken: &Taken) -> Route {
    let (layout @ Layout { ferry, .. }, last) = (&run.layout, run.last());
    let (sheet, records, labels) = (ferry.sheet, run.records(), labels(run));
    let line = |made: usize| sheet.lines[layout.line(made.min(last))].number;
    let step = |made: usize| {
        let kinds = (0..).map(|column| labels.as_ref().map_or(column, |labels| labels[column]));
        let left = Crowd::of(run.banks[made].iter().zip(kinds).map(|(&n, kind)| (kind, n)));
        let (people, is_unlabelled) = ([Some(left), None, None], labels.is_none());
        let states = vec![Placing { people, is_unlabelled, boats: [0; 3] }];
        Step { line: line(made), load: None, states, stays: made == 0 }
    };
    let steps = (layout.late..=last).map(step).collect();
    let mut route = Route::new(Reader::States, steps, ferry.task);
    let tokens = records[0].start..records[last].end;
    let lines = &sheet.lines[sheet.line_of[tokens.start]..=sheet.line_of[tokens.end - 1]];
    route.lines = lines[0].number..=lines[lines.len() - 1].number;

    // The first record is the start, which only some orders of its columns give.
    let mut orders = labels.map_or_else(|| every_order(ferry.order.len()), |labels| vec![labels]);
    let numbers = |column: usize| (ferry.start[column], ferry.everyone[column]);
    let fits = |(column, &kind): (usize, &usize)| numbers(ferry.order[kind]) == numbers(column);
    orders.retain(|order| order.iter().enumerate().all(fits));
    let (fault, odd) = columns::check(run, &mut orders);
    let is_plain = lines.iter().all(|line| line.unknown_words == 0);
    let stray = odd.map(line).or_else(|| left_over(run, lines, tokens));
    route.leftover = stray.map(|line| Doubt::at(line, "this is not understood as a route's state"));
    route.flaw = cut(run, taken);
    match fault {
        _ if orders.is_empty() => route.flaw = Some(Doubt::at(line(0), "this is not the start")),
        // Only in a route that is understood is it certain what a column is for.
        Some((step, Some((reason, why)))) if is_plain && stray.is_none() => {
            route.slip = Some(Slip::new(step.min(last), reason, why));
        }
        Some((step, _)) => route.flaw = Some(Doubt::at(line(step), "this contradicts itself")),
        None => route.is_whole = run.is_whole,
    }
    let orders = Some(orders).filter(|orders| !orders.is_empty());
    Route { orders, counts_far_bank: layout.is_far, ..route }
}

/// A line on which there may be more than a run has read, or something other than a route.
fn left_over(run: &Run<'_>, lines: &[Line], tokens: Range<usize>) -> Option<u32> {
    let (layout @ Layout { ferry, table, stride, .. }, last) = (&run.layout, run.last());
    // Words that are on no list must recur in every record, or every second.
    let mut uses: HashMap<u64, usize> = HashMap::new();
    let worded = || lines.iter().filter(|line| line.unknown_words != 0);
    worded().for_each(|line| *uses.entry(line.unknown_words).or_default() += 1);
    let odd = worded().find(|line| last < 3 || uses[&line.unknown_words] < run.banks.len() / 2);
    let head = ferry.sheet.tokens[lines[0].tokens.start..tokens.start].iter().rev().take(REACH);
    let is_headed = head.filter(|it| it.digits().is_some() || it.is_name()).count() > 2;
    let next = table.cells.get(layout.row(last + 1)).filter(|cell| cell.token < tokens.end);
    let goes_on = next.is_some() || tokens.end < lines[lines.len() - 1].tokens.end;
    // In `A -> B`, `B -> C`, the last state stands beside the last record.
    let repeats = |row: usize, by: usize| layout.values(row + by).eq(layout.values(row + stride));
    let is_pairs = (1..*stride).any(|by| (layout.late..last).all(|it| repeats(layout.row(it), by)));
    // A search that backs up prints a route with states to spare. Below a start in words, groups
    // that do not follow from it may be loads.
    let jumps = |at: usize| ferry.load(&run.banks[at], &run.banks[at + 1], at).any(|n| n < 0);
    let is_long = || ferry.task.problem.fewest().map_or(true, |it| last > it.crossings as usize);
    let is_one_bank = table.is_of_people && table.leads.is_empty();
    let is_trace = (0..last).any(jumps) && (!uses.is_empty() || is_one_bank || is_long());
    let is_loads = is_one_bank && lines.iter().any(|line| line.has_verb);
    let words = |made: usize| ferry.sheet.lines[layout.line(made)].words;
    let ends_oddly = last > 1 && (0..last).all(|made| words(made) != words(last));
    let is_unsure = ends_oddly || is_headed || goes_on || is_pairs || is_trace || is_loads;
    odd.or(is_unsure.then_some(&lines[0])).map(|line| line.number)
}

/// The kind that each column counts, if every record says the same: `M=3`, `goat: left`.
fn labels(run: &Run<'_>) -> Option<Vec<usize>> {
    let Layout { ferry: Ferry { sheet, order, .. }, table, spacing, .. } = run.layout;
    let label = |made: usize, column: usize| {
        let at = run.layout.row(made) + column * spacing;
        let before = at.checked_sub(spacing).map_or(0, |at| table.cells[at].token);
        let token = table.cells[at].token;
        let mention = sheet.mentions_in(sheet.line(token).tokens.start..token + 1).last()?;
        let is_bare = matches!(mention.style, Style::Bare | Style::Vague);
        let ends = if is_bare { before + 2..token + 1 } else { token + 1..usize::MAX };
        ends.contains(&mention.tokens.end).then_some(mention.kinds.start)
    };
    let usual = |at| label(1, at).filter(|&it| (2..=run.last()).all(|n| label(n, at) == Some(it)));
    let column = |at: usize| if table.is_of_people { Some(at) } else { usual(at) };
    let mut labels: Vec<Option<usize>> = (0..order.len()).map(column).collect();
    // Of two counts, one label is enough: `P=3 C=3`.
    if let [Some(kind), other @ None] | [other @ None, Some(kind)] = &mut labels[..] {
        *other = Some(1 - *kind);
    }
    order.iter().all(|&kind| labels.contains(&Some(kind))).then(|| labels.into_iter().collect())?
}

/// Whether the run is part of something longer, or ends in a mere remark about the goal.
fn cut(run: &Run<'_>, taken: &Taken) -> Option<Doubt> {
    let (layout @ Layout { ferry: Ferry { sheet, .. }, .. }, last) = (&run.layout, run.last());
    let token = |row: usize| Some(layout.cells(row)?[0].token);
    let wording = |row: usize| Some((sheet.line(token(row)?).words, layout.shape(row)));
    let usual: HashSet<_> = (0..=last).map(|made| wording(layout.row(made))).collect();
    let before = layout.first.checked_sub(layout.stride).map(|row| (row, 0));
    for (row, end) in before.into_iter().chain([(layout.row(last + 1), last)]) {
        let Some(at) = token(row).filter(|&at| !is_taken(taken, &(at..at + 1))) else { continue };
        let restates = |end: usize| layout.values(row).eq(layout.values(layout.row(end)));
        let is_near = sheet.line_of[at].abs_diff(layout.line(end)) <= run.pace().max(1);
        if is_near && !restates(0) && !restates(last) && usual.contains(&wording(row)) {
            return Some(Doubt::at(sheet.line(at).number, "this may be one more state"));
        }
    }
    // A longer route may have been broken further up, as by a remark.
    let (top, pace) = (layout.line(0), run.pace());
    let above = sheet.lines[top.saturating_sub(8 * pace)..top].iter().rev();
    let words = sheet.lines[layout.line(1)].words;
    let is_record = |it: &Line| it.could_be_a_step || it.has_digits && it.unknown_words != 0;
    let is_alike = |it: &&Line| is_record(it) && it.words == words;
    let is_title = |it: &Line| !is_record(it) && (it.is_heading || it.unknown_words != 0);
    let above = above.take_while(|it| !is_title(it) && !is_taken(taken, &it.tokens));
    if let Some(line) = above.skip(pace).find(is_alike) {
        return Some(Doubt::at(line.number, "the route may begin here"));
    }
    // `Failed to reach (0,0,0)`, or `Goal: (0,0,0)` below a list that stops short of it.
    let words = |made: usize| {
        let own = token(layout.row(made));
        let tokens = sheet.lines[layout.line(made)].tokens.clone().take(REACH);
        let words = tokens.filter(move |&at| Some(at) != own).map(|at| &sheet.tokens[at]);
        words.filter(|word| word.is_any(&[Sense::Unknown, Sense::End])).map(|word| word.text)
    };
    let known: HashSet<&str> = (last.saturating_sub(16)..last).flat_map(words).collect();
    let gap = layout.line(last) - layout.line(last - 1);
    let is_in_step = (run.pace().min(1)..=2 * run.pace() + 2).contains(&gap);
    let is_remark = !is_in_step || words(last).any(|word| !known.contains(word));
    let line = sheet.lines[layout.line(last)].number;
    is_remark.then(|| Doubt::at(line, "this is worded unlike the other states"))
}
