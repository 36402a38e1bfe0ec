//! Which records are the two banks of one state. Banks are known by adding up.

use super::{Ends, alike};
use crate::grade::record::{Counts, Doubt, Record, Role};

pub fn settle(records: &mut Vec<Record>, ends: &Ends) -> Result<(), Doubt> {
    join_banks(records, ends)?;
    if count_adding_up(records.iter().map(|record| record.banks), ends).is_some() {
        return Ok(());
    }
    let first = records.iter().find(|record| record.banks[1].is_some());
    let message = "read as a left and a right bank, most of these lines do not add up; \
                   expected everyone on one bank or the other";
    Err(Doubt::at(first.map_or(1, |record| record.line), message))
}

/// Two unlabelled records at a time that between them hold everyone are one state's banks.
fn join_banks(records: &mut Vec<Record>, ends: &Ends) -> Result<(), Doubt> {
    let is_half = |record: &Record| {
        record.role != Some(Role::Crossing) && record.banks[1].is_none() && !record.is_bank_named
    };
    let is_pair = |pair: &[Record]| match pair {
        [a, b] => a.line == b.line && a.form == b.form && is_half(a) && is_half(b),
        _ => false,
    };
    let lines = || records.chunk_by(|a, b| a.line == b.line);
    let is_whole = |line: &&[Record]| {
        is_pair(line) && alike(sum(line[0].counts(), line[1].counts()), ends.everyone)
    };
    if 2 * lines().filter(is_whole).count() > lines().count().max(4)
        && let Some(odd) = lines().find(|line| !is_pair(line))
    {
        return Err(Doubt::at(odd[0].line, "expected both banks, as on the other lines"));
    }
    if records.len() < 4 || !records.chunks(2).all(is_pair) {
        return Ok(());
    }
    let totals: Vec<Counts> =
        records.chunks(2).map(|pair| sum(pair[0].counts(), pair[1].counts())).collect();
    let like_first = totals.iter().filter(|&&total| total == totals[0]).count();
    let opens_well = alike(totals[0], ends.everyone)
        && records[..2].iter().any(|record| alike(record.counts(), ends.start));
    let always_add_up = like_first == totals.len()
        && lines().count() == totals.len()
        && records[0].boats != records[1].boats;
    if !(always_add_up || (opens_well && 2 * like_first > totals.len())) {
        return Ok(());
    }
    *records = records
        .chunks_exact(2)
        .map(|pair| Record {
            role: Some(Role::State),
            banks: [pair[0].banks[0], pair[1].banks[0]],
            boats: match (pair[0].boats[0], pair[1].boats[0]) {
                (None, boat) => [boat, None],
                (near, far) => [near, far],
            },
            ..pair[0].clone()
        })
        .collect();
    Ok(())
}

/// How many pairs of banks hold everyone, or `None` if so few that they are hardly banks.
/// The first pair sets who everyone is too, in case the file is for another puzzle.
pub fn count_adding_up(
    rows: impl Iterator<Item = [Option<Counts>; 2]>,
    ends: &Ends,
) -> Option<usize> {
    let totals: Vec<Counts> = rows.filter_map(|[left, right]| Some(sum(left?, right?))).collect();
    let as_puzzle = totals.iter().filter(|&&total| alike(total, ends.everyone)).count();
    let as_first = totals.iter().filter(|&total| Some(total) == totals.first()).count();
    if 2 * as_puzzle >= totals.len() {
        Some(as_puzzle)
    } else {
        (as_first > 1 && 4 * as_first > 3 * totals.len()).then_some(as_first)
    }
}

fn sum(a: Counts, b: Counts) -> Counts {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}
