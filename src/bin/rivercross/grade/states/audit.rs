//! From a run to a route, with all that the text in and around it says against it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::{Layout, Run, Taken, columns, is_taken};
use crate::grade::mark::Doubt;
use crate::grade::rivals::every_order;
use crate::grade::route::{Reader, Route, Slip, Step};
use crate::grade::sheet::mixed;
use crate::read::people::{Crowd, Style};
use crate::read::state::Placing;
use crate::read::vocabulary::Sense;

/// One line may hold any number of routes, so each looks only so many tokens past its ends.
const REACH: usize = 200;

pub fn route(run: &Run<'_>, is_whole: bool, taken: &Taken) -> Route {
    let (layout @ Layout { ferry, .. }, last) = (&run.layout, run.last());
    let (sheet, records, labels) = (ferry.sheet, records(run), labels(run));
    let line = |made: usize| sheet.lines[layout.line(made.min(last))].number;
    let step = |made: usize| {
        let kinds = (0..).map(|column| labels.as_ref().map_or(column, |labels| labels[column]));
        let left = Crowd::of(run.banks[made].iter().zip(kinds).map(|(&n, kind)| (kind, n)));
        let state = Placing {
            people: [Some(left), None, None],
            is_unlabelled: labels.is_none(),
            boats: [0; 3],
        };
        Step { line: line(made), load: None, states: vec![state], stays: made == 0 }
    };
    let mut route =
        Route::new(Reader::States, (layout.late..=last).map(step).collect(), ferry.task);
    let lines =
        &sheet.lines[sheet.line_of[records[0].start]..=sheet.line_of[records[last].end - 1]];
    route.lines = lines[0].number..=lines[lines.len() - 1].number;
    route.counts_far_bank = layout.is_far == [true; 2];

    // The first record is the start, which only some orders of its columns give.
    let mut orders = labels.map_or_else(|| every_order(ferry.order.len()), |labels| vec![labels]);
    let numbers = |column: usize| (ferry.start[column], ferry.everyone[column]);
    orders.retain(|order| {
        order.iter().zip(0..).all(|(&kind, at)| numbers(ferry.order[kind]) == numbers(at))
    });
    let checked = columns::check(run, &records, &mut orders, is_whole);

    // Words that are on no list must recur in every record, or every second.
    let mut uses: HashMap<u64, usize> = HashMap::new();
    let worded = || lines.iter().filter(|line| line.unknown_words != 0);
    worded().for_each(|line| *uses.entry(line.unknown_words).or_default() += 1);
    let odd = worded().find(|line| last < 3 || uses[&line.unknown_words] < run.banks.len() / 2);
    let [first, end] = [records[0].start, records[last].end];
    let head = lines[0].tokens.start.max(first.saturating_sub(REACH))..first;
    let is_headed = head
        .filter(|&at| sheet.tokens[at].digits().is_some() || sheet.tokens[at].is_name())
        .count()
        > 2;
    let cells = &layout.table.cells[layout.row(last)..];
    // In `A -> B`, `B -> C`, the last state stands beside the last record.
    let is_next = |offset: usize| {
        (0..last).all(|made| {
            layout.values(layout.row(made) + offset).eq(layout.values(layout.row(made + 1)))
        })
    };
    let has_more = cells.get(layout.stride).is_some_and(|cell| cell.token < end)
        || (1..layout.stride).any(is_next);
    let is_cut = is_headed || has_more || end < lines[lines.len() - 1].tokens.end;
    let stray =
        checked.unexplained.map(line).or(odd.map(|line| line.number)).or(is_cut.then(|| line(0)));
    // A search that backs up prints a route with states to spare.
    let jumps =
        |made: usize| ferry.load(&run.banks[made], &run.banks[made + 1], made).any(|n| n < 0);
    let is_long = || ferry.task.problem.fewest().map_or(true, |it| last > it.crossings as usize);
    // Below a start in words, groups that do not follow from it may be loads.
    let is_one_bank = layout.table.is_of_people && layout.table.leads.is_empty();
    let is_trace = (0..last).any(jumps) && (!uses.is_empty() || is_one_bank || is_long())
        || is_one_bank && lines.iter().any(|it| it.has_verb);
    route.leftover = stray.map(|line| Doubt::at(line, "not all of this is understood as a state"));
    route.leftover = route
        .leftover
        .or(is_trace.then(|| Doubt::at(line(0), "these may be loads, or a search's trace")));

    route.flaw = match checked.fault {
        _ if orders.is_empty() => Some(Doubt::at(line(0), "by its labels this is not the start")),
        // Only in a route that is understood is it certain what a column is for.
        Some((step, Some((reason, why)))) if uses.is_empty() && route.leftover.is_none() => {
            route.slip = Some(Slip::new(step.min(last), reason, why));
            cut(run, taken)
        }
        Some((step, _)) => {
            Some(Doubt::at(line(step), "what stands beside the states contradicts them"))
        }
        None => cut(run, taken),
    };
    route.is_whole = is_whole && route.slip.is_none();
    Route { orders: Some(orders).filter(|orders| !orders.is_empty()), ..route }
}

/// The tokens from each state to the next. At either end, a record takes in the lines that are
/// worded as those of its neighbour are.
fn records(run: &Run<'_>) -> Vec<Range<usize>> {
    let (layout, last, span) = (&run.layout, run.last(), run.span());
    let (sheet, pace) = (layout.ferry.sheet, pace(run));
    let is_like = |at: usize, other: usize| {
        let lines = sheet.lines.get(at).zip(sheet.lines.get(other));
        lines.is_some_and(|(a, b)| (a.words, a.could_be_a_step) == (b.words, b.could_be_a_step))
    };
    let (top, bottom) = (layout.line(0), sheet.line_of[span.end - 1]);
    let above =
        (top.saturating_sub(pace) + 1..top).rev().take_while(|&at| is_like(at, at + pace)).last();
    let below =
        (bottom + 1..layout.line(last) + pace).take_while(|&at| is_like(at, at - pace)).last();
    let head = sheet.lines[above.unwrap_or(top)].tokens.start.max(span.start.saturating_sub(REACH));
    let tail = sheet.lines[below.unwrap_or(bottom)].tokens.end.min(span.end + REACH);
    let start = |made: usize| layout.tokens(made).map_or(head, |tokens| tokens.start);
    (0..=last).map(|made| start(made)..if made < last { start(made + 1) } else { tail }).collect()
}

/// The lines from one state to the next, in the middle of a run.
pub fn pace(run: &Run<'_>) -> usize {
    let middle = run.banks.len() / 2;
    run.layout.line(middle) - run.layout.line(middle - 1)
}

/// The kind that each column counts, if every record says the same: `M=3`, `goat: left`.
fn labels(run: &Run<'_>) -> Option<Vec<usize>> {
    let Layout { ferry, table, spacing, .. } = run.layout;
    let (sheet, kinds) = (ferry.sheet, ferry.order.len());
    let label = |made: usize, column: usize| {
        let at = run.layout.row(made) + column * spacing;
        let (token, before) =
            (table.cells[at].token, at.checked_sub(spacing).map_or(0, |at| table.cells[at].token));
        let mention = sheet.mentions_in(sheet.line(token).tokens.start..token + 1).last()?;
        let is_free = matches!(mention.style, Style::Bare | Style::Vague);
        let is_next = is_free && (before + 2..=token).contains(&mention.tokens.end);
        (is_next || !is_free && mention.tokens.end > token).then_some(mention.kinds.start)
    };
    let column = |at: usize| match table.is_of_people {
        true => Some(at),
        false => {
            label(1, at).filter(|&it| (2..=run.last()).all(|made| label(made, at) == Some(it)))
        }
    };
    let mut labels: Vec<Option<usize>> = (0..kinds).map(column).collect();
    // Of two counts, one label is enough: `P=3 C=3`.
    if let [Some(kind), other @ None] | [other @ None, Some(kind)] = &mut labels[..] {
        *other = Some(1 - *kind);
    }
    (0..kinds)
        .all(|kind| labels.contains(&Some(kind)))
        .then(|| labels.into_iter().flatten().collect())
}

/// Whether the run is part of something longer, or ends in a mere remark about the goal.
fn cut(run: &Run<'_>, taken: &Taken) -> Option<Doubt> {
    let (layout, last, pace) = (&run.layout, run.last(), pace(run));
    let sheet = layout.ferry.sheet;
    let wording = |token: usize| {
        let is_inside = token > sheet.line(token).tokens.start && !layout.table.is_of_people;
        (sheet.line(token).words, is_inside && sheet.tokens[token - 1].is_mark("([{<"))
    };
    let usual: HashSet<_> =
        (0..=last).filter_map(|made| Some(wording(layout.tokens(made)?.start))).collect();
    let before = layout.first.checked_sub(layout.stride).map(|row| (row, 0));
    for (row, end) in before.into_iter().chain([(layout.row(last + 1), last)]) {
        let Some(token) = layout.cells(row).map(|cells| cells[0].token) else { continue };
        let restates = [0, last].iter().any(|&end| {
            end >= layout.late && layout.values(row).eq(layout.values(layout.row(end)))
        });
        let is_near = sheet.line_of[token].abs_diff(layout.line(end)) <= pace.max(1);
        if is_near
            && !restates
            && usual.contains(&wording(token))
            && !is_taken(taken, &(token..token + 1))
        {
            return Some(Doubt::at(sheet.line(token).number, "this may be one more state"));
        }
    }
    // `Failed to reach (0,0,0)`. A bare caption such as `Goal:` may set the end apart.
    let words = |made: usize| {
        let tokens = sheet.tokens[sheet.lines[layout.line(made)].tokens.clone()].iter().take(REACH);
        let own = layout.tokens(made).map(|own| sheet.tokens[own.start].text);
        tokens
            .filter(move |word| word.is(Sense::Unknown) && Some(word.text) != own)
            .map(|word| mixed(0, word.text))
    };
    let known: HashSet<u64> = (last.saturating_sub(16)..last).flat_map(words).collect();
    let gap = layout.line(last) - layout.line(last - 1);
    let is_remark = !(pace.min(1)..=2 * pace + 2).contains(&gap)
        || words(last).any(|word| !known.contains(&word));
    is_remark.then(|| {
        Doubt::at(sheet.lines[layout.line(last)].number, "this is worded unlike the other states")
    })
}
