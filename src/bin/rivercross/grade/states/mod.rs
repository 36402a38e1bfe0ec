//! Lists of states in any notation. Each of the text's [`tables`] is followed from the start in
//! every [`layout`], and most die at the first record. What lasts is held to an [`audit`].

mod audit;
mod columns;
mod layout;
mod tables;

use std::cmp::Reverse;

use itertools::iproduct;

use super::route::{PROOF, Route};
use super::sheet::Sheet;
use super::task::Task;
use layout::{Ferry, Layout, Run, Taken, is_free};
use tables::{Cell, Form};

/// A larger cast is read only by its plain lines.
const MOST_KINDS: usize = 20;
/// So is a text with more places than this at which a route could begin.
const MOST_OPENINGS: usize = 1_000_000;
/// So many cells show how long a record is.
const SAMPLE: usize = 200;

pub fn routes(sheet: &Sheet<'_>, task: &Task<'_>) -> Vec<Route> {
    let kinds = task.kinds();
    // With just two people, anything may look like a route.
    if !task.goes_to_and_fro() || task.heads < 3 || kinds > MOST_KINDS {
        return Vec::new();
    }
    let (tables, usual) = (tables::tables(sheet, task), Ferry::new((0..kinds).collect(), task));
    // Where two kinds differ in number, the start shows which comes first.
    let swapped = (kinds == 2).then(|| Ferry::new(vec![1, 0], task));
    let swapped = swapped.filter(|it| it.start != usual.start);
    let views = iproduct!(&tables, [&usual].into_iter().chain(&swapped), [false, true], 1..=2);
    let layouts = views.filter_map(|(table, ferry, is_far, spacing)| {
        let layout = Layout { ferry, sheet, table, is_far, spacing, first: 0, stride: 0, late: 0 };
        (table.form == Form::Numbers || spacing == 1 && ferry.order[0] == 0).then_some(layout)
    });

    // Of the whole runs over the same text, the reading is the longest that shows its start.
    let (mut taken, mut runs, mut all) = (Taken::new(), Vec::new(), Vec::<Vec<Layout<'_>>>::new());
    for late in [0, 1] {
        let mut whole: Vec<Run<'_>> = Vec::new();
        for layout in layouts.clone() {
            all.push(openings(Layout { late, ..layout }, &taken));
            if all.iter().map(Vec::len).sum::<usize>() > MOST_OPENINGS {
                return Vec::new();
            }
            whole.extend(whole_runs(&all[all.len() - 1]));
        }
        let width = |layout: &Layout<'_>| layout.shape(layout.first).map(|(width, _)| width);
        whole.sort_by_cached_key(|it| (Reverse(it.last()), width(&it.layout), it.layout.is_far));
        let mut take =
            |span| is_free(&taken, &span) && taken.insert(span.start, span.end).is_none();
        runs.extend(whole.into_iter().filter(|run| take(run.span())));
    }

    // In the rest of the text, the longest list that begins at the start.
    let is_new = |it: &Layout<'_>| it.tokens(it.row(0)).is_some_and(|it| is_free(&taken, &it));
    all.iter_mut().for_each(|all| all.retain(|it| it.table.form != Form::Groups && is_new(it)));
    let ends = all.iter().flat_map(|all| all.iter().take(2).chain(all.iter().skip(2).last()));
    let others = ends.filter_map(|&opening| regular_run(opening));
    runs.extend(others.min_by_key(|it| (Reverse(it.last()), it.span().start)));
    runs.iter().map(|run| audit::route(run, &taken)).collect()
}

/// The layout from each record that could be the first, in order.
fn openings<'a>(layout: Layout<'a>, taken: &Taken) -> Vec<Layout<'a>> {
    let (Layout { ferry, table, is_far, late, .. }, mut bank) =
        (layout, layout.ferry.start.clone());
    let step = if table.form == Form::Numbers { 1 } else { bank.len() };
    let opens = |it: &Layout<'_>| match late {
        0 => it.read(0, &mut bank) && bank == ferry.start,
        // Counts that rise with no start may be a list that runs backwards and lacks its goal.
        _ if is_far && ferry.everyone.iter().any(|&count| count != 1) => false,
        _ if it.tokens(it.first).is_none_or(|tokens| !is_free(taken, &tokens)) => false,
        _ => it.read(1, &mut bank) && ferry.carries(&ferry.start, &bank, 0),
    };
    (0..table.cells.len())
        .step_by(step)
        .map(|first| Layout { first, ..layout })
        .filter(opens)
        .collect()
}

/// Follows each opening, in each stride, for as long as a boat could.
fn whole_runs<'a>(openings: &[Layout<'a>]) -> Vec<Run<'a>> {
    let Some(earliest @ Layout { ferry, table, .. }) = openings.first() else { return Vec::new() };
    let (mut runs, mut before, mut after) = (Vec::new(), ferry.start.clone(), ferry.start.clone());
    let has_room = |it: &Layout<'_>| it.row(PROOF) < table.cells.len();
    // How far each column has been followed. A run that begins inside another ends as it does.
    let mut followed = Vec::new();
    for Layout { stride, .. } in earliest.strides().take_while(has_room) {
        followed.clear();
        followed.resize(stride, 0);
        for opening in openings {
            let (layout, mut made) = (Layout { stride, ..*opening }, 0);
            let followed = &mut followed[layout.first % stride];
            if layout.first < *followed {
                continue;
            }
            before.copy_from_slice(&ferry.start);
            while layout.read(made + 1, &mut after) && ferry.carries(&before, &after, made) {
                (made, *followed) = (made + 1, layout.row(made + 1));
                std::mem::swap(&mut before, &mut after);
                if ferry.is_goal(&before, made) {
                    runs.extend((made >= PROOF).then(|| layout.run(made, true)));
                    break;
                }
            }
        }
    }
    runs
}

/// A route that breaks the rules cannot show its stride by keeping them, so the text must: its
/// records are as long as it takes for the spaces between its cells to repeat.
fn regular_run(opening: Layout<'_>) -> Option<Run<'_>> {
    let Layout { ferry, sheet, table, first, .. } = opening;
    let space = |two: &[Cell]| {
        let [from, to] = [two[0].token, two[1].token];
        (table.form == Form::Numbers)
            .then(|| (sheet.line_of[to] - sheet.line_of[from], (to - from).min(3)))
    };
    let spaces = |from: usize| table.cells[from..].windows(2).map(space);
    let repeats = |stride, most| {
        spaces(first).zip(spaces(first + stride)).take(most).take_while(|(a, b)| a == b).count()
    };
    let layout = opening.strides().min_by_key(|it| Reverse(repeats(it.stride, SAMPLE)))?;
    let last = (repeats(layout.stride, usize::MAX) + 1).checked_sub(layout.cells(first)?.len())?;
    let run = layout.run(1 + last / layout.stride, false);
    // In a search's trace, people move against the boat. A first step that no boat could make
    // is more likely the other bank, or the start again.
    let mut steps = run.banks.windows(2).zip(0..);
    let is_route = steps.all(|(two, made)| ferry.load(&two[0], &two[1], made).all(|it| it >= 0));
    // In two long records, anything would fit some column.
    let is_plain = run.last() > 1 || layout.stride <= ferry.order.len() + 1;
    (is_route && is_plain && ferry.carries(&run.banks[0], &run.banks[1], 0)).then_some(run)
}
