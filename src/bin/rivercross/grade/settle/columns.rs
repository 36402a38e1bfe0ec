//! Which of a tuple's values are the people, the far bank and the boat.

use std::collections::{BTreeMap, HashSet};

use super::banks::count_adding_up;
use super::{Ends, alike};
use crate::grade::record::{Counts, Doubt, Record, Role, Value};

/// `m` and `c` are the two counts in either order and `b` the boat; capitals are the
/// far bank's; `_` is a bank left from. Of two that fit alike, the earlier is taken.
const LAYOUTS: [&str; 15] = [
    "mcb", "bmc", "mbc", "mcMC", "mMcC", "mc_b", "mcbMC", "mcMCb", "bmcMC", "mMcCb", "bmMcC",
    "mcbMCB", "bmcBMC", "mcMCbB", "mMcCbB",
];

struct Row {
    banks: [Option<Counts>; 2],
    boats: [Option<Value>; 2],
}

fn read(layout: &str, values: &[Value]) -> Option<Row> {
    let value = |column: char| layout.find(column).map(|at| values[at]);
    let bank = |first: char, second: char| match (value(first), value(second)) {
        (Some(Value::Number(first)), Some(Value::Number(second))) => Some(Some([first, second])),
        (None, None) => Some(None),
        _ => None,
    };
    if matches!(value('_'), Some(Value::Number(_))) {
        return None;
    }
    Some(Row { banks: [bank('m', 'c')?, bank('M', 'C')?], boats: [value('b'), value('B')] })
}

pub fn settle(records: &mut [Record], ends: &Ends) -> Result<(), Doubt> {
    let mut tables: BTreeMap<(usize, bool), Vec<&mut Record>> = BTreeMap::new();
    for record in records.iter_mut().filter(|record| !record.values.is_empty()) {
        let key = (record.values.len(), record.role == Some(Role::Crossing));
        tables.entry(key).or_default().push(record);
    }
    for ((width, _), mut table) in tables {
        let layouts = LAYOUTS.into_iter().filter(|layout| layout.len() == width);
        let scored =
            layouts.clone().filter_map(|layout| Some((fit(layout, &table, ends)?, layout)));
        let Some((_, layout)) = scored.rev().max_by_key(|&(fit, _)| fit) else {
            let first = layouts.clone().find(|layout| read(layout, &table[0].values).is_some());
            let odd = table
                .iter()
                .find(|record| first.is_some_and(|layout| read(layout, &record.values).is_none()));
            return Err(Doubt::at(
                odd.unwrap_or(&table[0]).line,
                format!(
                    "cannot tell what these {width} values are; \
                     expected missionaries, cannibals and the boat, or both banks"
                ),
            ));
        };
        for record in &mut table {
            let Some(Row { banks, boats }) = read(layout, &std::mem::take(&mut record.values))
            else {
                continue;
            };
            record.banks = banks;
            record.boats = [boats[0].or(record.boats[0]), boats[1]];
            if banks[1].is_some() {
                record.role = Some(Role::State);
            } else if layout.contains('_') {
                record.role = Some(Role::Crossing);
            }
        }
    }
    Ok(())
}

/// How well a layout explains the rows, most telling first. `None` if it cannot.
fn fit(
    layout: &str,
    table: &[&mut Record],
    ends: &Ends,
) -> Option<(usize, bool, bool, usize, bool)> {
    let rows: Vec<Row> =
        table.iter().map(|record| read(layout, &record.values)).collect::<Option<_>>()?;
    let boats = || rows.iter().filter_map(|row| row.boats[0]);
    if layout == "mbc" && boats().any(|boat| matches!(boat, Value::Number(_))) {
        return None;
    }
    let mut adding_up = 0;
    if layout.contains('M') {
        adding_up = count_adding_up(rows.iter().map(|row| row.banks), ends)?;
    }
    let [opens_at_start, ends_at_start] = [rows.first()?, rows.last()?]
        .map(|row| row.banks.iter().flatten().any(|&bank| alike(bank, ends.start)));
    let may_be_moves = table[0].role == Some(Role::Crossing) || !(opens_at_start || ends_at_start);
    let places: HashSet<Value> = boats().collect();
    let moves = boats().zip(boats().skip(1)).filter(|pair| match *pair {
        (Value::Number(before), Value::Number(after)) if ends.boats > 1 => {
            before.abs_diff(after) == 1
        }
        // A move may count its one boat, as in (0, 2, 1).
        (before, after) => before != after || (may_be_moves && after == Value::Number(1)),
    });
    let could_be_boat = places.len() <= ends.boats as usize + 1;
    Some((adding_up, opens_at_start, could_be_boat, moves.count(), ends_at_start))
}
