//! Nothing contradicts a route: whatever else its records say of banks, loads and the boat agrees.

use std::ops::Range;

use super::{Layout, Run, audit};
use crate::grade::sheet::mixed;
use crate::grade::walk::{BANKS, BOAT, Fault, STEPS};
use crate::read::lexicon::Lexeme;
use crate::read::people::Style;
use crate::read::vocabulary::Sense;

#[derive(Default)]
pub struct Checked {
    /// The first step that is contradicted, and how, if it is plain what the column stands for.
    pub fault: Option<(usize, Option<Fault>)>,
    /// A step with a number that is no bank, load, boat or counter.
    pub unexplained: Option<usize>,
}

/// Something in a record besides its state.
#[derive(Clone, Copy)]
struct Entry {
    /// Its place in the record, which makes it part of a column.
    column: (Part, usize, usize),
    made: usize,
    value: i64,
    token: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// How many of a kind are named. Adding them up spares knowing where a group ends.
    People,
    /// Another cell of the table.
    Cell,
    Number,
    Side,
    /// How the boat and the water are drawn.
    River,
}

/// Also keeps only the orders of the columns that the people named beside them agree with.
pub fn check(
    run: &Run<'_>,
    records: &[Range<usize>],
    orders: &mut Vec<Vec<usize>>,
    is_whole: bool,
) -> Checked {
    let (Layout { ferry, .. }, last) = (run.layout, run.last());
    let mut entries = Vec::new();
    records.iter().zip(0..).for_each(|(record, made)| add_entries(run, record, made, &mut entries));
    entries.sort_by_key(|entry| entry.column);
    let columns: Vec<&[Entry]> = entries.chunk_by(|a, b| a.column == b.column).collect();
    let (people, columns) = columns.split_at(ferry.order.len());

    // The only rower is named or not as the sentence needs.
    let misses = Vec::from_iter(orders.iter().map(|order| {
        let kinds = order.iter().zip(0..).filter(|it| ferry.task.only_rower != Some(*it.0));
        closest(&Vec::from_iter(kinds.map(|(&kind, at)| (people[kind], at))), run, is_whole)
    }));
    // In so few records, anyone else who is named would fit something.
    let mut unexplained =
        people.concat().iter().find(|it| last < 3 && it.value != 0).map(|it| it.made);
    let (mut faults, mut like_counts) = (Vec::new(), 0);
    match misses.iter().min_by_key(|it| it.0.len()) {
        Some((at, fault)) if !at.is_empty() => {
            faults.push((at[0], fault.filter(|_| at.len() == 1)))
        }
        _ => {
            *orders = orders
                .iter()
                .zip(&misses)
                .filter(|it| it.1.0.is_empty())
                .map(|it| it.0.clone())
                .collect()
        }
    }

    let has_boat =
        columns.iter().any(|it| it.len() >= last && out_of_turn(it, last) == Some(Vec::new()));
    let sides = columns.iter().filter(|column| column[0].column.0 == Part::Side).count();
    for &column in columns {
        let Entry { column: (part, ..), made, value, token } = column[column.len() / 2];
        let own = run.layout.tokens(made).map_or(token, |own| own.start);
        let tuple =
            ferry.sheet.tuples.get(ferry.sheet.tuples.partition_point(|it| it.end <= token));
        let is_in_state = part != Part::River
            && (token == own || tuple.is_some_and(|it| it.start <= own.min(token) && own < it.end));
        let inner = if column.len() > 5 { &column[1..column.len() - 1] } else { column };
        let is_counter = column.iter().all(|it| it.value - it.made as i64 == value - made as i64);
        let kinds = (0..ferry.order.len()).filter(|_| part < Part::Side);
        let misses =
            kinds.map(|at| closest(&[(column, at)], run, is_whole)).min_by_key(|it| it.0.len());
        match (misses, out_of_turn(column, last)) {
            _ if column.len() < last.min(2) => {
                unexplained = unexplained.or((part < Part::Side).then_some(made))
            }
            (Some((at, _)), _) if at.is_empty() || is_counter => {}
            // A column for the last move has nothing true to say at the ends.
            (_, Some(at)) => faults.extend(
                at.iter().find(|&&at| !has_boat || at > 1 && at < last).map(|&at| (at, Some(BOAT))),
            ),
            _ if part == Part::River => {}
            _ if inner.iter().all(|entry| entry.value == value) => {
                // `boat is on the left`, `to the right`, or the last of `(3,1,1)`, in every record.
                let follows = |sense: Sense| {
                    column.len() > 1
                        && column.iter().skip(1).all(|entry| {
                            let before =
                                &ferry.sheet.tokens[entry.token.saturating_sub(6)..entry.token];
                            before.iter().rfind(|l| !is_link(l)).is_some_and(|lead| lead.is(sense))
                        })
                };
                let is_boat = follows(Sense::Boat) || is_in_state && sides < 2;
                let is_way = follows(Sense::To) && part == Part::Side && sides < 4;
                faults.extend(
                    (is_boat && !has_boat || is_way)
                        .then_some((1, Some(BOAT).filter(|_| last < 3 || part == Part::Side))),
                );
            }
            (Some((at, fault)), _) if at.len() <= (column.len() / 5).min(2) => {
                faults.push((at[0], fault.filter(|_| at.len() == 1 && is_in_state)));
            }
            _ => {
                unexplained = Some(made);
                // These may be the states in between, or a far bank that is all wrong.
                let is_small = |it: &Entry| ferry.everyone.iter().any(|&all| it.value.abs() <= all);
                if column.len() > 2 && column.iter().all(is_small) {
                    like_counts += 1 + usize::from(is_in_state);
                }
            }
        }
    }
    faults.extend((like_counts > 1).then_some((1, None)));
    Checked { fault: faults.into_iter().min_by_key(|it| (it.1.is_some(), it.0)), unexplained }
}

fn is_link(lexeme: &Lexeme<'_>) -> bool {
    lexeme.is_mark(":='\"_")
        || lexeme.is_any(&[Sense::Is, Sense::At, Sense::Article, Sense::Filler])
}

/// If a column goes to and fro between two values, or nearly, the steps at which it does not.
fn out_of_turn(column: &[Entry], last: usize) -> Option<Vec<usize>> {
    let is_inner = |entry: &&Entry| column.len() < 5 || entry.made > 0 && entry.made < last;
    let mut inner = column.iter().filter(is_inner).map(|entry| entry.value);
    let first = inner.next()?;
    let pair = [first, inner.clone().find(|&value| value != first)?];
    inner.all(|value| pair.contains(&value)).then_some(())?;
    let twos = column.windows(2).filter(|two| two.iter().all(|entry| pair.contains(&entry.value)));
    let odd =
        twos.filter(|two| (two[0].value == two[1].value) == ((two[1].made - two[0].made) % 2 == 1));
    let at: Vec<usize> = odd.map(|two| two[1].made).take(3).collect();
    (at.len() <= (column.len() / 3).min(2)).then_some(at)
}

/// Of all that some columns might follow, each for the kind beside it, finds what they are most
/// like. Gives the first few steps at which they differ from that, and what such a fault is.
fn closest(
    columns: &[(&[Entry], usize)],
    run: &Run<'_>,
    is_whole: bool,
) -> (Vec<usize>, Option<Fault>) {
    let (last, mut best) = (run.last(), (vec![1; 4], None));
    // A load or a bank, so many crossings on; and how many times it counts.
    let models = [(false, 0), (true, 0), (true, 1), (false, -1), (false, 1)];
    for ((is_load, shift), times) in
        [0, 1, -1, 2].into_iter().flat_map(|times| models.map(|it| (it, times)))
    {
        let mut misses: Vec<usize> = Vec::new();
        for &(column, kind) in columns {
            let bank = |made: usize, shift: isize| {
                Some(run.banks.get(made.checked_add_signed(shift)?)?[kind])
            };
            let rest = |&Entry { made, value, .. }: &Entry| match is_load {
                true => {
                    Some(value.abs() - times * (bank(made, shift)? - bank(made, shift - 1)?).abs())
                }
                false => Some(value - times * bank(made, shift)?),
            };
            // Among people there may also be labels and whole casts, the same each time.
            let (all, is_people) =
                (run.layout.ferry.everyone[kind], column[0].column.0 == Part::People);
            let far = all * i64::from(times < 0);
            let labels = rest(&column[column.len() / 2])
                .filter(|&n| is_people && (last > 3 || n % all.max(1) == 0));
            let agrees = |entry: &Entry| match rest(entry) {
                _ if !is_people && !(times == 1 || times == -1 && !is_load) => false,
                Some(rest) => {
                    rest == labels.unwrap_or(far)
                        || is_people && entry.made % last == 0 && rest == far
                }
                // What follows the last state of an unfinished route may be a step more.
                None => entry.made == 0 || is_whole || entry.value == 0,
            };
            misses.extend(
                column
                    .iter()
                    .filter(|entry| !agrees(entry))
                    .take(3)
                    .map(|it| it.made + usize::from(shift > 0)),
            );
        }
        misses.sort_unstable();
        misses.dedup();
        if misses.len() < best.0.len() {
            let fault = if is_load || shift != 0 { STEPS } else { BANKS };
            best = (misses, Some(fault).filter(|_| times != 0));
        }
        if best.0.is_empty() {
            break;
        }
    }
    if best.0.last() > Some(&last) { (best.0, None) } else { best }
}

fn add_entries(run: &Run<'_>, record: &Range<usize>, made: usize, entries: &mut Vec<Entry>) {
    let layout @ Layout { ferry, table, spacing, .. } = &run.layout;
    let (sheet, own) = (ferry.sheet, layout.tokens(made).unwrap_or(0..0));
    let mut add = |column, value, token| entries.push(Entry { column, made, value, token });
    let index = |token: usize| table.cells.partition_point(|cell| cell.token < token);
    let cells = if table.is_of_people { 0..0 } else { index(record.start)..index(record.end) };
    for at in cells.clone() {
        let offset = (at + layout.stride - layout.row(made + 1) % layout.stride) % layout.stride;
        let offset = if made == run.last() { at.saturating_sub(layout.row(made)) } else { offset };
        if offset % spacing != 0 || offset / spacing >= ferry.order.len() || own.is_empty() {
            add((Part::Cell, 0, offset), table.cells[at].value, table.cells[at].token);
        }
    }
    let is_cell = |token: usize| {
        table.cells[cells.clone()].binary_search_by_key(&token, |it| it.token).is_ok()
    };
    let mut people = vec![0; ferry.order.len()];
    for mention in sheet.mentions_in(record.clone()).iter().filter(|it| it.style != Style::Vague) {
        let is_own = mention.tokens.start < own.end
            || layout
                .tokens(made + 1)
                .is_some_and(|next| made < run.last() && mention.tokens.end > next.start);
        if !is_own && !mention.tokens.clone().any(is_cell) {
            people[mention.kinds.clone()]
                .iter_mut()
                .for_each(|count| *count += mention.count.abs());
        }
    }
    people
        .into_iter()
        .enumerate()
        .for_each(|(kind, n)| add((Part::People, 0, kind), n, record.start));

    // Numbers and sides go by their line in the record, and their place in that.
    let top = if own.is_empty() {
        layout.line(0).wrapping_sub(audit::pace(run))
    } else {
        layout.line(made)
    };
    let (mut line, mut places, mut river) = (top, [0, 0], 0);
    for (token, lexeme) in record.clone().zip(&sheet.tokens[record.clone()]) {
        if sheet.line_of[token] != line {
            (line, places) = (sheet.line_of[token], [0, 0]);
        }
        if line == top && (lexeme.is(Sense::Boat) || lexeme.is_mark("|~<>")) {
            river = mixed(river, lexeme.text);
        }
        let side =
            (lexeme.is_place() || lexeme.is_arrow()).then(|| (mixed(0, lexeme.text) >> 2) as i64);
        if let Some(value) =
            side.or(lexeme.digits()).filter(|_| !is_cell(token) && !sheet.is_in_mention(token))
        {
            let (part, place) = if side.is_some() { (Part::Side, 1) } else { (Part::Number, 0) };
            add((part, line.wrapping_sub(top), places[place]), value, token);
            places[place] += 1;
        }
    }
    add((Part::River, 0, 0), (river >> 2) as i64, record.start);
}
