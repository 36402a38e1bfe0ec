//! A text seen as a few tables of numbers, none of which decides anything.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use crate::grade::sheet::{Sheet, mixed};
use crate::grade::task::Task;
use crate::read::lexicon::Lexeme;
use crate::read::people::{Mention, Style};
use crate::read::vocabulary::{Form, Sense, Token};

/// How many there are of each kind.
pub type Counts = smallvec::SmallVec<[i64; 6]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub value: i64,
    pub token: usize,
}

#[derive(Default)]
pub struct Table {
    /// It has a row for each group of people, with a cell for each kind. Otherwise it has
    /// numbers, or 0 and 1 for two words, and any cell may begin a record.
    pub is_of_people: bool,
    pub cells: Vec<Cell>,
    /// By cell, for a row of banks with everyone together, what stands before them: the only
    /// sign of which bank they are on.
    pub leads: Vec<Option<u64>>,
}

/// The best to read a route by come first.
pub fn tables(sheet: &Sheet<'_>, task: &Task<'_>) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    let mut add = |table: Table| {
        let is_new = tables.iter().all(|other| other.cells != table.cells);
        tables.extend((is_new && table.cells.len() >= 2 * task.kinds()).then_some(table));
    };
    let breaks = Vec::from_iter(sheet.mentions.windows(2).map(|two| parting(sheet, two)));
    let levels = (0..APART).filter(|level| *level == 0 || breaks.contains(level));
    let levels = Vec::from_iter(levels.map(|level| groups(sheet, &breaks, level, task.kinds())));
    levels.iter().for_each(|groups| add(banks(sheet, groups, task)));
    levels.into_iter().for_each(|groups| add(with_empty_groups(sheet, groups, task.kinds())));

    let mut add = |cells: Vec<Cell>| add(Table { cells, ..Table::default() });
    let number = |token: usize| Some(Cell { value: sheet.tokens[token].digits()?, token });
    let tuples = sheet.tuples.iter().map(|tuple| tuple.clone().filter_map(number).collect());
    let words = sheet.tokens.iter().zip(0..).filter(|(word, _)| word.text.len() > 2);
    let words = words.filter_map(|(word, at)| packed(word, at));
    // Rows of one width, with packed words apart from tuples.
    let mut by_width: BTreeMap<(bool, usize), Vec<Cell>> = BTreeMap::new();
    for row in tuples.chain(words).filter(|row: &Vec<Cell>| row.len() >= task.kinds().max(2)) {
        let width = row.len().min(2 * task.kinds() + 6);
        by_width.entry((row[0].token == row[1].token, width)).or_default().extend(row);
    }
    by_width.into_values().for_each(&mut add);
    let numbers = (0..sheet.tokens.len()).filter_map(number);
    add(numbers.clone().filter(|cell| !sheet.is_in_mention(cell.token)).collect());
    add(numbers.collect());
    if task.description.heads() == task.kinds() as u64 {
        sides(sheet).into_iter().for_each(add);
    }
    tables
}

/// The cells of `331`, or of `LRLR`.
fn packed(word: &Lexeme<'_>, token: usize) -> Option<Vec<Cell>> {
    let has = |symbols: &&str| word.text.chars().all(|c| symbols.contains(c.to_ascii_lowercase()));
    let symbols = ["0123456789", "rl", "ew", "sn"].into_iter().find(has)?;
    let cell = |c: char| Some(Cell { value: symbols.find(c.to_ascii_lowercase())? as i64, token });
    word.text.chars().map(cell).collect()
}

/// A side for each person takes two words, so those are among the commonest: `(w, e, w, e)`.
fn sides(sheet: &Sheet<'_>) -> Vec<Vec<Cell>> {
    const COMMONEST: usize = 5;
    use Sense::{And, Article, At, Caption, Filler, From, Is, To};
    let words = sheet.tokens.iter().enumerate().filter(|(_, it)| match it.token {
        Token::Word(And | Article | At | Caption | Filler | From | Is | To) => it.text.len() == 1,
        token => matches!(token, Token::Word(_) | Token::Number(_) | Token::Name(_, Form::Initial)),
    });
    let mut uses: HashMap<u64, Vec<usize>> = HashMap::new();
    words.for_each(|(at, word)| uses.entry(mixed(0, word.text)).or_default().push(at));
    let mut common: Vec<Vec<usize>> = uses.into_values().filter(|uses| uses.len() > 1).collect();
    common.sort_unstable_by_key(|uses| (std::cmp::Reverse(uses.len()), uses[0]));
    let pairs = (0..common.len().min(COMMONEST)).flat_map(|a| (0..a).map(move |b| [a, b]));
    let table = |mut pair: [usize; 2]| {
        // The first is 1, as if it counted who is still at the start.
        pair.sort_by_key(|&word| std::cmp::Reverse(common[word][0]));
        let cells = |at: usize, value| common[at].iter().map(move |&token| Cell { value, token });
        let mut cells: Vec<Cell> = cells(pair[0], 0).chain(cells(pair[1], 1)).collect();
        cells.sort_by_key(|cell| cell.token);
        cells
    };
    pairs.map(table).collect()
}

/// Two mentions that are this far apart are never in one group.
const APART: u8 = 6;

/// How firmly two mentions are parted. Notations differ in what may stand inside a group, so each
/// level is tried as the most that does: nothing, a space, a comma, a blank, a bracket, a new line.
fn parting(sheet: &Sheet<'_>, two: &[Mention]) -> u8 {
    let level = |lexeme: &Lexeme<'_>| match () {
        () if lexeme.is_mark(",'\"+&") || lexeme.is_any(&[Sense::And, Sense::Article]) => 2,
        () if lexeme.is_any(&[Sense::Boat, Sense::Nobody]) || ".-_;".contains(lexeme.text) => 3,
        () if lexeme.is_mark("()[]{}<>") => 4,
        () => APART,
    };
    let (end, start) = (two[0].tokens.end, two[1].tokens.start);
    let space = match sheet.line(start).number - sheet.line(end - 1).number {
        0 => [0, 1, 3][sheet.tokens[start].gap],
        1 => 5,
        _ => APART,
    };
    sheet.tokens[end..start].iter().map(level).fold(space, u8::max)
}

/// Its tokens, and how many it has of each kind.
type Group = (Range<usize>, Counts);

fn groups(sheet: &Sheet<'_>, breaks: &[u8], level: u8, kinds: usize) -> Vec<Group> {
    let (mut groups, mut counted): (Vec<Group>, u64) = (Vec::new(), 0);
    for (at, mention) in sheet.mentions.iter().enumerate().filter(|it| it.1.style != Style::Vague) {
        // `3M 1C 0M 2C` counts each kind twice, which makes two groups whatever is between.
        let kind = u64::from(mention.style != Style::Bare) << mention.kinds.start;
        if groups.is_empty() || breaks[at - 1] > level || counted & kind != 0 {
            groups.push((mention.tokens.clone(), Counts::from_elem(0, kinds)));
            counted = 0;
        }
        let last = groups.len() - 1;
        groups[last].0.end = mention.tokens.end;
        groups[last].1[mention.kinds.clone()].iter_mut().for_each(|n| *n += mention.count);
        counted |= kind;
    }
    groups
}

/// The first cell has the group's first token, and the others have the one before `end`.
fn cells((tokens, counts): &Group, end: usize) -> impl Iterator<Item = Cell> {
    let tokens = [tokens.start].into_iter().chain(std::iter::repeat(end - 1));
    counts.iter().zip(tokens).map(|(&value, token)| Cell { value, token })
}

/// The groups, with one of nobody for each `[]` or `empty`.
fn with_empty_groups(sheet: &Sheet<'_>, mut groups: Vec<Group>, kinds: usize) -> Table {
    for (at, lexeme) in sheet.tokens.iter().enumerate().filter(|_| !sheet.mentions.is_empty()) {
        let is_closed = || sheet.tokens.get(at + 1).is_some_and(|next| next.is_mark(")]}"));
        if lexeme.is(Sense::Nobody) || lexeme.is_mark("([{") && is_closed() {
            groups.push((at..at + 1, Counts::from_elem(0, kinds)));
        }
    }
    groups.sort_by_key(|group| group.0.start);
    groups.dedup_by(|inner, outer| inner.0.start < outer.0.end);
    let cells = groups.iter().flat_map(|group| cells(group, group.0.end)).collect();
    Table { is_of_people: true, cells, leads: Vec::new() }
}

/// The first of each two groups that hold everyone between them, or the one that does.
fn banks(sheet: &Sheet<'_>, groups: &[Group], task: &Task<'_>) -> Table {
    let hold_everyone = |groups: &[Group]| {
        let count = |kind: usize| groups.iter().map(|group| group.1[kind]).sum::<i64>();
        task.description.everyone().all(|(kind, all)| count(kind) == i64::from(all))
    };
    let river = |at: usize| {
        let two = groups.get(at..at + 2).filter(|two| hold_everyone(two))?;
        Some(two[1].0.start - two[0].0.end)
    };
    let (mut table, mut at, mut usual) = (Table { is_of_people: true, ..Table::default() }, 0, 0);
    while let Some(group @ (tokens, _)) = groups.get(at) {
        // A load and a bank may also add up, but are not as far apart as the banks are.
        let oddness = |at: usize| river(at).map_or(usize::MAX, |width| width.abs_diff(usual));
        if let Some(width) = river(at).filter(|_| oddness(at) <= oddness(at + 1)) {
            (at, usual) = (at + 1, width);
            table.cells.extend(cells(group, groups[at].0.end));
        } else if hold_everyone(&groups[at..=at]) {
            let line = sheet.line(tokens.start.saturating_sub(1)).tokens.start;
            let lead = sheet.tokens[line..tokens.start].iter().rev().take(16);
            let lead =
                lead.filter(|it| it.digits().is_none()).fold(0, |all, it| mixed(all, it.text));
            table.leads.resize(table.cells.len(), None);
            table.leads.push(Some(lead));
            table.cells.extend(cells(group, tokens.end));
        }
        at += 1;
    }
    table.leads.resize(table.cells.len(), None);
    table
}
