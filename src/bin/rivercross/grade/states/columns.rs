//! Nothing contradicts a route: whatever else its records say of banks, loads and the boat agrees.

use std::ops::Range;

use super::{Layout, Run};
use crate::grade::sheet::mixed;
use crate::grade::walk::{BANKS, BOAT, Fault};
use crate::read::people::Style;
use crate::read::vocabulary::Sense;

/// A step that is contradicted, and how, if it is plain what the column stands for.
type Miss = (usize, Option<Fault>);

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

/// Gives the first contradiction, and a step with a number that means nothing. It also keeps only
/// the orders of the columns that the people named beside them agree with.
pub fn check(run: &Run<'_>, orders: &mut Vec<Vec<usize>>) -> (Option<Miss>, Option<usize>) {
    let (ferry, last, mut entries) = (run.layout.ferry, run.last(), Vec::new());
    for (made, record) in run.records().into_iter().enumerate() {
        add_entries(run, record, made, &mut entries);
    }
    entries.sort_by_key(|entry| entry.column);
    let columns: Vec<&[Entry]> = entries.chunk_by(|a, b| a.column == b.column).collect();
    let (people, columns) = columns.split_at(ferry.order.len());
    let (mut faults, mut like_counts) = (Vec::<Miss>::new(), 0);
    // In so few records, anyone else who is named would fit something.
    let mut odd = people.concat().iter().find(|it| last < 3 && it.value != 0).map(|it| it.made);

    // The only rower is named or not as the sentence needs.
    let misses = |order: &Vec<usize>| {
        let kinds = order.iter().zip(0..).filter(|it| ferry.task.only_rower != Some(*it.0));
        closest(&Vec::from_iter(kinds.map(|(&kind, at)| (people[kind], at))), run)
    };
    match orders.iter().map(misses).min_by_key(|it| it.0) {
        Some((1, miss)) => faults.push(miss),
        Some((2.., (step, _))) => faults.push((step, None)),
        _ => orders.retain(|order| misses(order).0 == 0),
    }

    let turns = |column: &[Entry]| out_of_turn(column, last).is_some_and(|at| at.is_empty());
    let has_boat = columns.iter().any(|column| column.len() >= last && turns(column));
    let sides = columns.iter().filter(|column| column[0].column.0 == Part::Side).count();
    for &column in columns {
        let Entry { column: (part, ..), made, value, token } = column[column.len() / 2];
        let is_counter = column.iter().all(|it| it.value - it.made as i64 == value - made as i64);
        if column.len() < last.min(2) || is_counter || turns(column) {
            odd = odd.or((column.len() < last.min(2) && part < Part::Side).then_some(made));
            continue;
        }
        let own = run.layout.tokens(made).map_or(token, |own| own.start);
        let is_in_state = part != Part::River && ferry.sheet.are_in_one_tuple(own, token);
        let inner = if column.len() > 5 { &column[1..column.len() - 1] } else { column };
        let kinds = (0..ferry.order.len()).filter(|_| part < Part::Side);
        let misses = kinds.map(|at| closest(&[(column, at)], run)).min_by_key(|it| it.0);
        match (misses, out_of_turn(column, last)) {
            (Some((0, _)), _) => {}
            (_, Some(mut at)) => {
                // A column for the last move has nothing true to say at the ends.
                at.retain(|&at| !has_boat || at > 1 && at < last);
                faults.extend(at.first().map(|&at| (at, Some(BOAT))));
            }
            _ if part == Part::River => {}
            // `boat is on the left`, `to the right`, or the last of `(3,1,1)`, in every record.
            _ if inner.iter().all(|entry| entry.value == value) => {
                let all_follow = |sense| column[1..].iter().all(|it| follows(run, it.token, sense));
                let is_boat = !has_boat && (all_follow(Sense::Boat) || is_in_state && sides < 2);
                let is_way = all_follow(Sense::To) && part == Part::Side && sides < 4;
                let fault = Some(BOAT).filter(|_| last < 3 || part == Part::Side);
                faults.extend((is_boat || is_way).then_some((1, fault)));
                odd = odd.or((!is_boat && part < Part::Side).then_some(made));
            }
            (Some((count, (step, fault))), _) if count <= (column.len() / 5).min(2) => {
                faults.push((step, fault.filter(|_| count == 1 && is_in_state)));
            }
            _ => {
                // These may be the states in between, or a far bank that is all wrong.
                let is_small = |it: &Entry| ferry.everyone.iter().any(|&all| it.value.abs() <= all);
                let weight = usize::from(column.len() > 2 && column.iter().all(is_small));
                (odd, like_counts) = (Some(made), like_counts + (weight << u8::from(is_in_state)));
            }
        }
    }
    faults.extend((like_counts > 1).then_some((1, None)));
    (faults.into_iter().min_by_key(|it| (it.1.is_some(), it.0)), odd)
}

/// Whether a token is said of a word just before it.
fn follows(run: &Run<'_>, token: usize, sense: Sense) -> bool {
    let links = [Sense::Is, Sense::At, Sense::Article, Sense::Filler];
    let sheet = run.layout.ferry.sheet;
    let mut before = sheet.tokens[sheet.line(token).tokens.start..token].iter().rev().take(6);
    before.find(|it| !it.is_mark(":='\"_") && !it.is_any(&links)).is_some_and(|it| it.is(sense))
}

/// If a column goes to and fro between two values, or nearly, the steps at which it does not.
fn out_of_turn(column: &[Entry], last: usize) -> Option<Vec<usize>> {
    let is_inner = |entry: &&Entry| column.len() < 5 || entry.made > 0 && entry.made < last;
    let mut inner = column.iter().filter(is_inner).map(|entry| entry.value);
    let first = inner.next()?;
    let pair = [first, inner.clone().find(|&value| value != first)?];
    inner.all(|value| pair.contains(&value)).then_some(())?;
    let twos = column.windows(2).filter(|two| two.iter().all(|entry| pair.contains(&entry.value)));
    let is_odd = |a: Entry, b: Entry| (a.value == b.value) == ((b.made - a.made) % 2 == 1);
    let at = Vec::from_iter(twos.filter(|it| is_odd(it[0], it[1])).map(|it| it[1].made).take(3));
    (at.len() <= (column.len() / 3).min(2)).then_some(at)
}

/// What a column may follow: a load or else a bank, so many crossings on.
const MODELS: [(bool, isize); 5] = [(false, 0), (true, 0), (true, 1), (false, -1), (false, 1)];

/// Finds the model that some columns are most like, each for the kind beside it. Gives the number
/// of steps at which they differ from it, if that is few, and the first of them.
fn closest(columns: &[(&[Entry], usize)], run: &Run<'_>) -> (usize, Miss) {
    let (last, mut best, mut misses) = (run.last(), (4, (1, None)), Vec::new());
    let is_people = columns.iter().all(|it| it.0[0].column.0 == Part::People);
    // A bank that counts -1 times is the one across the river.
    let multiples: &[i64] = if is_people { &[0, 1, -1, 2] } else { &[1, -1] };
    for (&times, (is_load, shift)) in multiples.iter().flat_map(|n| MODELS.map(|it| (n, it))) {
        misses.clear();
        for &(column, kind) in columns {
            let bank = |made: usize, by| Some(run.banks.get(made.checked_add_signed(by)?)?[kind]);
            let load = |made: usize| Some((bank(made, shift)? - bank(made, shift - 1)?).abs());
            let rest = |it: &Entry| match is_load {
                true => Some(it.value.abs() - times.abs() * load(it.made)?),
                false => Some(it.value - times * bank(it.made, shift)?),
            };
            // Among people there may also be labels and whole casts, the same each time.
            let all = run.layout.ferry.everyone[kind];
            let plain = if times < 0 && !is_load { all } else { 0 };
            let usual = rest(&column[column.len() / 2]).filter(|_| is_people);
            let usual = usual.filter(|rest| last > 3 || rest % all.max(1) == 0).unwrap_or(plain);
            let differs = |entry: &&Entry| match rest(entry) {
                Some(rest) => rest != usual && (rest != plain || ![0, last].contains(&entry.made)),
                // What follows the last state of an unfinished route may be a step more.
                None => entry.made > 0 && !run.is_whole && entry.value != 0,
            };
            let step = |entry: &Entry| entry.made + usize::from(shift > 0);
            misses.extend(column.iter().filter(differs).take(3).map(step));
        }
        misses.sort_unstable();
        misses.dedup();
        let Some(&first) = misses.first() else { return (0, best.1) };
        if misses.len() < best.0 {
            // Which state a load or a second state goes with is never certain.
            let is_sure = !is_load && shift == 0 && times != 0;
            best = (misses.len(), (first, is_sure.then_some(BANKS)));
        }
    }
    best
}

fn add_entries(run: &Run<'_>, record: Range<usize>, made: usize, entries: &mut Vec<Entry>) {
    let layout @ Layout { ferry, table, spacing, stride, .. } = &run.layout;
    let (sheet, own) = (ferry.sheet, layout.tokens(made).unwrap_or(0..0));
    let mut add = |column, value, token| entries.push(Entry { column, made, value, token });
    let index = |token: usize| table.cells.partition_point(|cell| cell.token < token);
    let within = if table.is_of_people { 0..0 } else { index(record.start)..index(record.end) };
    let cells = &table.cells[within.clone()];
    for (at, cell) in within.zip(cells) {
        let offset = (at + stride).saturating_sub(layout.row(made + 1));
        if offset % spacing != 0 || offset / spacing >= ferry.order.len() || own.is_empty() {
            add((Part::Cell, 0, offset), cell.value, cell.token);
        }
    }
    let is_cell = |token: usize| cells.binary_search_by_key(&token, |cell| cell.token).is_ok();
    let named = sheet.mentions_in(record.start.max(own.end)..record.end).iter();
    let named = named.filter(|it| it.style != Style::Vague && !it.tokens.clone().any(is_cell));
    for kind in 0..ferry.order.len() {
        let named = named.clone().filter(|it| it.kinds.contains(&kind));
        let count = named.filter(|it| it.tokens.end <= record.end).map(|it| it.count.abs()).sum();
        add((Part::People, 0, kind), count, record.start);
    }

    // Numbers and sides go by their line in the record, and their place in that.
    let top = layout.line(made).wrapping_sub(if own.is_empty() { run.pace() } else { 0 });
    let (mut line, mut places, mut river) = (top, [0, 0], 0);
    for (token, lexeme) in record.clone().zip(&sheet.tokens[record.clone()]) {
        if sheet.line_of[token] != line {
            (line, places) = (sheet.line_of[token], [0, 0]);
        }
        if line == top && (lexeme.is(Sense::Boat) || lexeme.is_mark("|~<>")) {
            river = mixed(river, lexeme.text);
        }
        let (part, place, value) = match lexeme.digits() {
            Some(number) => (Part::Number, &mut places[0], number),
            None if !lexeme.is_flag() && !lexeme.is_arrow() => continue,
            None => (Part::Side, &mut places[1], (mixed(0, lexeme.text) >> 2) as i64),
        };
        if !is_cell(token) && !sheet.is_in_mention(token) {
            add((part, line.wrapping_sub(top), *place), value, token);
            *place += 1;
        }
    }
    add((Part::River, 0, 0), (river >> 2) as i64, record.start);
}
