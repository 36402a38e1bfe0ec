//! What else the records of a run say, column by column, and whether that agrees with its states.

use itertools::Itertools;

use super::layout::{Record, Run};
use crate::read::token::{Lexeme, Sense, Style, spelling};

/// A column that differs from a model in so many records does not follow it.
const MANY: usize = 3;

/// What a record may count of a kind, from those on one bank before its crossing, after it, and
/// after the next. A sum of people is held against all, and a column against four from `BANK` on.
const MODELS: [fn([i64; 3]) -> i64; 7] = [
    |_| 0,
    |[_, now, _]| now.abs(),
    |[before, ..]| before,
    |[before, now, _]| (now - before).abs(),
    |[_, now, next]| (next - now).abs(),
    |[before, now, _]| now + (now - before).abs(),
    |[_, now, next]| now + (next - now).abs(),
];
const BANK: usize = 1;

/// What is wrong with a column, from worst to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Contradicts,
    /// It is the other bank, and is wrong once.
    BanksDoNotAddUp,
    Unexplained,
}

/// A value for each number of crossings made.
type Values = Vec<(usize, i64)>;

/// Its values, and the crossings before its middle record with its token there.
type Column = (Values, usize, usize);

/// The worst fault of any column of numbers or sides, and its step.
pub fn check(run: &Run<'_>, records: &[Record]) -> Option<(Fault, usize)> {
    // Where a bank is empty, all else stands in another place.
    let has_both = |it: &&Record| run.layout.table.cells[run.layout.row(it.0)].lead.is_none();
    let records = records.iter().filter(has_both).cloned().collect_vec();
    let (sheet, columns) = (run.layout.sheet, columns(run, &records));
    let is_full = |column: &Column| column.0.len() + 1 >= records.len();
    let is_fixed = |column: &Column| column.0.iter().map(|it| it.1).all_equal();
    let has_boat = columns.iter().any(|it| is_full(it) && out_of_turn(&it.0) == Some(Vec::new()));
    // Two sides that never change, as in `left 3 3 right 0 0`, only name the banks.
    let labels = columns.iter().filter(|it| is_fixed(it) && sheet.tokens[it.2].is_flag()).count();
    let fault = |column @ &(ref values, made, token): &Column| {
        let lexeme = &sheet.tokens[token];
        let tuple = sheet.tuple(token).filter(|_| lexeme.text != "|");
        let is_in_state = tuple.is_some_and(|tuple| tuple.contains(&run.state(made).start));
        let is_led = sheet.tokens[..token].iter().rev().take(2).any(|it| it.is(Sense::To));
        let is_afloat = sheet.tokens.get(token + 1).is_some_and(|next| next.is_mark("|~"));
        let is_shown = lexeme.is(Sense::Boat) && (lexeme.text.len() > 1 || is_afloat);
        let is_boat = is_in_state && labels != 2 || is_shown && sheet.line(token).odd_words == 0;
        let is_stuck = is_boat && !has_boat || is_led && lexeme.is_flag();
        // A column for the move has nothing true to say at one end.
        let is_spare = |step: &usize| has_boat && run.is_whole && [1, run.last()].contains(step);
        let unexplained =
            (lexeme.digits().is_some() || lexeme.is_flag()).then_some((Fault::Unexplained, made));
        let is_counter = values.iter().map(|&(made, value)| value - made as i64).all_equal();
        let turns = out_of_turn(values);
        if !is_full(column) || is_counter || turns.iter().any(|steps| steps.iter().all(is_spare)) {
            return unexplained.filter(|_| !is_full(column));
        }
        let closest = (0..run.banks[0].len()).map(|at| misses(values, at, run, false));
        let (misses, is_bank) = closest.min_by_key(|it| it.0.len())?;
        match (&misses[..], turns) {
            ([], _) if !(is_shown && is_stuck && is_fixed(column)) => None,
            // `(3,3,1) (3,1,1) (3,2,1)`, or `to the right` each time.
            _ if is_fixed(column) && is_stuck => Some((Fault::Contradicts, 1)),
            _ if is_fixed(column) => unexplained.filter(|_| lexeme.digits().is_some()),
            (&[step], _) if is_bank && is_in_state => Some((Fault::BanksDoNotAddUp, step)),
            (_, Some(steps)) if steps.len() < MANY => Some((Fault::Contradicts, steps[0])),
            _ if tuple.is_some() || misses.len() == 1 => Some((Fault::Contradicts, misses[0])),
            _ => unexplained,
        }
    };
    columns.iter().filter_map(fault).min()
}

/// The first step at which the people named beside the states disagree with them, if the columns
/// are in this order. Adding them up spares knowing where each group of them ends.
pub fn against_people(run: &Run<'_>, records: &[Record], order: &[usize]) -> Option<usize> {
    let sum = |&(made, ref tokens): &Record, kind: usize| {
        let beside = (tokens.start..run.state(made).start).chain(run.state(made).end..tokens.end);
        let named = beside.filter_map(|token| run.layout.sheet.tokens[token].people());
        let named = named.filter(|it| it.style != Style::Plural && it.each_kind().contains(&kind));
        (made, named.map(|people| people.count.abs()).sum())
    };
    // The only rower is named or not as the sentence needs.
    let kinds = order.iter().zip(0..).filter(|it| run.layout.ferry.task.only_rower != Some(*it.0));
    let sums = kinds.map(|(&kind, at)| (records.iter().map(|it| sum(it, kind)).collect(), at));
    sums.filter_map(|(sums, at)| misses(&sums, at, run, true).0.first().copied()).min()
}

/// Each number, and each side or part of the river, goes by how many others stand between it and
/// the state. Those that are no numbers are 1 where they are written as in the middle, and else 0.
fn columns(run: &Run<'_>, records: &[Record]) -> Vec<Column> {
    let (tokens, mut placed) = (&run.layout.sheet.tokens, Vec::with_capacity(4 * records.len()));
    let is_side = |it: &Lexeme<'_>| {
        let is_river = it.text == "|" || it.is_mark("~") || it.is(Sense::Boat);
        it.is_flag() || it.is_arrow() || it.text == "A" || is_river
    };
    for ((made, record), is_number) in records.iter().cartesian_product([true, false]) {
        let is_cell = |&at: &usize| {
            if is_number { tokens[at].digits().is_some() } else { is_side(&tokens[at]) }
        };
        let places = -((record.start..run.state(*made).start).filter(is_cell).count() as isize)..;
        let cells = record.clone().filter(is_cell).zip(places);
        placed.extend(cells.map(|(token, place)| ((is_number, place), *made, token)));
    }
    placed.sort_unstable();
    // `|B   |` and `|   B|` differ only in their spaces.
    let room =
        |at: usize| tokens.get(at + 1).filter(|_| tokens[at].is(Sense::Boat)).map(|it| it.gap);
    let look = |at: usize| (spelling([&tokens[at]]), room(at) > Some(1));
    let columns = placed.chunk_by(|a, b| a.0 == b.0).map(|column| {
        let (_, made, token) = column[column.len() / 2];
        let value =
            |at: usize| tokens[at].digits().unwrap_or_else(|| (look(at) == look(token)).into());
        (column.iter().map(|it| (it.1, value(it.2))).collect(), made, token)
    });
    columns.collect()
}

/// If a column has two values, the first steps at which it fails to go to and fro between them.
fn out_of_turn(values: &Values) -> Option<Vec<usize>> {
    let (low, high) = values.iter().map(|it| it.1).minmax().into_option()?;
    let steps =
        values.windows(2).filter(|it| (it[0].1 == it[1].1) == ((it[1].0 - it[0].0) % 2 == 1));
    let has_two = low < high && values.iter().all(|it| [low, high].contains(&it.1));
    has_two.then(|| steps.map(|two| two[1].0).take(MANY).collect())
}

/// The first steps at which a column differs from the model that it is most like, for the kind
/// that the states have `at` a place, and whether that model is a bank. A sum of people may also
/// hold labels or the whole cast, the same each time.
fn misses(values: &Values, at: usize, run: &Run<'_>, is_sum: bool) -> (Vec<usize>, bool) {
    let models = if is_sum { 0..MODELS.len() } else { BANK..BANK + 4 };
    let each = models.cartesian_product([false, true]).map(|(model, is_far)| {
        let rest = |&(made, value): &(usize, i64)| {
            let near =
                [made.max(1) - 1, made, run.last().min(made + 1)].map(|it| run.banks[it][at]);
            let far = near.map(|count| run.layout.ferry.everyone[at] - count);
            value.abs() - MODELS[model](if is_far { far } else { near })
        };
        let usual = if is_sum { rest(&values[values.len() / 2]) } else { 0 };
        let misses = values.iter().filter(|it| rest(it) != usual).map(|it| it.0);
        (misses.take(MANY).collect_vec(), model == BANK)
    });
    let each = each.take_while_inclusive(|(misses, _)| !misses.is_empty());
    each.min_by_key(|(misses, _)| misses.len()).unwrap_or_default()
}
