//! A text seen as a few tables of numbers, none of which decides anything.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use crate::grade::sheet::Sheet;
use crate::grade::task::Task;
use crate::read::load::Counts;
use crate::read::token::{Lexeme, People, Sense, Style, Token, spelling};

pub struct Table {
    pub form: Form,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Numbers, or 0 and 1 for two words. Any cell may begin a record.
    Numbers,
    /// A row for each group of people, with a cell for each kind.
    Groups,
    /// The same, but only of the first of two groups that hold everyone between them.
    Banks,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub value: i64,
    pub token: usize,
    /// Where everyone is on one bank and the other is not shown, what is written before them.
    /// It is the only sign of which bank that is.
    pub lead: Option<u64>,
    /// It is a number that follows an opening bracket.
    pub is_opener: bool,
}

/// Its tokens, and how many it has of each kind.
type Group = (Range<usize>, Counts);

/// Two names that are this far apart are never in one group.
const APART: u8 = 6;
/// A grouping with more cells than this is not tried.
const MOST_CELLS: usize = 500_000;

fn cell(value: i64, token: usize) -> Cell {
    Cell { value, token, lead: None, is_opener: false }
}

/// The best to read a route by come first.
pub fn tables(sheet: &Sheet<'_>, task: &Task<'_>) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    let mut add = |form: Form, cells: Vec<Cell>| {
        let is_new = !tables.iter().any(|it| it.form == form && it.cells == cells);
        tables.extend((is_new && cells.len() >= 2 * task.kinds()).then_some(Table { form, cells }));
    };
    let groupings = groupings(sheet, task.kinds());
    groupings.iter().for_each(|groups| add(Form::Banks, banks(sheet, groups, task)));
    groupings.into_iter().for_each(|all| add(Form::Groups, with_empty(sheet, all, task.kinds())));

    let is_opener = |it: Cell| sheet.tokens[it.token.saturating_sub(1)].is_mark("([");
    let marked = |cell: Cell| Cell { is_opener: is_opener(cell), ..cell };
    let mut add = |cells: Vec<Cell>| add(Form::Numbers, cells.into_iter().map(marked).collect());
    let tokens = || sheet.tokens.iter().enumerate();
    let number = |token: usize| Some(cell(sheet.tokens[token].digits()?, token));
    let count = |token: usize| {
        Some(cell(sheet.tokens[token].people().filter(People::has_number)?.count, token))
    };
    let tuples = sheet.tuples.iter().map(|tuple| tuple.clone().filter_map(number).collect());
    let rows =
        tuples.chain(tokens().filter_map(packed)).filter(|row| row.len() >= task.kinds().max(2));
    // Rows of one width, with packed words apart from tuples.
    let shape =
        |row: &Vec<Cell>| (row[0].token == row[1].token, row.len().min(2 * task.kinds() + 6));
    let rows = rows.sorted_by_key(shape).collect_vec();
    rows.chunk_by(|a, b| shape(a) == shape(b)).for_each(|rows| add(rows.concat()));
    add(tokens().filter_map(|(at, _)| number(at)).collect());
    add(tokens().filter_map(|(at, _)| number(at).or(count(at))).collect());
    if task.heads == task.kinds() as u64 {
        sides(sheet).into_iter().for_each(add);
    }
    tables
}

/// The cells of `331`, or of `LRLR`.
fn packed((token, word): (usize, &Lexeme<'_>)) -> Option<Vec<Cell>> {
    let symbols = || word.text.chars().map(|symbol| symbol.to_ascii_lowercase());
    let alphabets = ["0123456789", "rl", "ew", "sn"].into_iter().filter(|_| word.text.len() > 2);
    let mut alphabets = alphabets.filter(|all| symbols().all(|symbol| all.contains(symbol)));
    let alphabet = alphabets.next()?;
    symbols().map(|symbol| Some(cell(alphabet.find(symbol)? as i64, token))).collect()
}

/// A side for each person takes two words, so those are among the commonest: `(w, e, w, e)`.
fn sides(sheet: &Sheet<'_>) -> Vec<Vec<Cell>> {
    const COMMONEST: usize = 5;
    use Sense::{And, Article, At, Caption, Filler, From, Is, To};
    let words = sheet.tokens.iter().zip(0..).filter(|(word, _)| match word.token {
        Token::Word(And | Article | At | Caption | Filler | From | Is | To) => word.text.len() == 1,
        Token::People(people) => people.style == Style::Initial,
        token => matches!(token, Token::Word(_) | Token::Number(_)),
    });
    let uses = words.map(|(word, at)| (spelling([word]), at)).into_group_map().into_values();
    let commonest = uses.sorted_by_key(|uses| (Reverse(uses.len()), uses[0])).take(COMMONEST);
    let table = |(a, b): (&Vec<usize>, &Vec<usize>)| {
        // The first word is 1, as if it counted who is still at the start.
        let side = |token: &usize| i64::from(a.binary_search(token).is_ok() == (a[0] < b[0]));
        a.iter().merge(b).map(|token| cell(side(token), *token)).collect()
    };
    commonest.collect_vec().iter().tuple_combinations().map(table).collect()
}

/// Notations differ in what may stand inside a group, so each level of [`parting`] is tried as
/// the most that does.
fn groupings(sheet: &Sheet<'_>, kinds: usize) -> Vec<Vec<Group>> {
    let named = sheet.tokens.iter().zip(0..).filter_map(|(it, at)| Some((at, it.people()?)));
    let named = named.filter(|(_, people)| people.style != Style::Plural).collect_vec();
    let partings = named.windows(2).map(|two| parting(sheet, two[0].0, two[1].0)).collect_vec();
    let groups = |level: u8| {
        let (mut groups, mut counted) = (Vec::<Group>::new(), 0);
        for (&(at, people), &parting) in named.iter().zip([APART].iter().chain(&partings)) {
            // `3M 1C 0M 2C` counts each kind twice, which makes two groups whatever is between.
            let kind = u64::from(people.has_number()) << people.kind;
            if parting > level || counted & kind != 0 {
                groups.push((at..at, Counts::from_elem(0, kinds)));
                counted = 0;
            }
            let (tokens, counts) = groups.last_mut().expect("the first name begins a group");
            counts[people.each_kind()].iter_mut().for_each(|count| *count += people.count);
            (tokens.end, counted) = (at + 1, counted | kind);
        }
        groups
    };
    let levels = (0..APART).filter(|level| *level == 0 || partings.contains(level));
    levels.map(groups).filter(|groups| groups.len() * kinds <= MOST_CELLS).collect()
}

/// What parts two names: nothing, a space, a comma, a blank, a bracket or a new line.
fn parting(sheet: &Sheet<'_>, first: usize, second: usize) -> u8 {
    let level = |lexeme: &Lexeme<'_>| match () {
        () if lexeme.is_mark(",'\"+&") || lexeme.is_any(&[Sense::And, Sense::Article]) => 2,
        () if lexeme.is_any(&[Sense::Boat, Sense::Nobody]) || ".-_;".contains(lexeme.text) => 3,
        () if lexeme.is_mark("()[]{}<>") => 4,
        () => APART,
    };
    let space = match sheet.line(second).number - sheet.line(first).number {
        0 => [0, 1, 3][sheet.tokens[second].gap],
        1 => 5,
        _ => APART,
    };
    sheet.tokens[first + 1..second].iter().map(level).fold(space, u8::max)
}

/// The first cell has the group's first token, and the others have the one before `end`.
fn row((tokens, counts): &Group, end: usize) -> impl Iterator<Item = Cell> {
    let tokens = [tokens.start].into_iter().chain(std::iter::repeat(end - 1));
    counts.iter().zip(tokens).map(|(&value, token)| cell(value, token))
}

/// The groups, with one of nobody for each `[]` or `empty`.
fn with_empty(sheet: &Sheet<'_>, mut groups: Vec<Group>, kinds: usize) -> Vec<Cell> {
    let is_closed = |at: usize| sheet.tokens.get(at + 1).is_some_and(|next| next.is_mark(")]}"));
    let empty = sheet.tokens.iter().zip(0..);
    let empty =
        empty.filter(|&(it, at)| it.is(Sense::Nobody) || it.is_mark("([{") && is_closed(at));
    groups.extend(empty.map(|(_, at)| (at..at + 1, Counts::from_elem(0, kinds))));
    groups.sort_by_key(|group| group.0.start);
    groups.dedup_by(|inner, outer| inner.0.start < outer.0.end);
    groups.iter().flat_map(|group| row(group, group.0.end)).collect()
}

fn banks(sheet: &Sheet<'_>, groups: &[Group], task: &Task<'_>) -> Vec<Cell> {
    let hold_everyone = |groups: &[Group]| {
        let count = |kind: usize| groups.iter().map(|group| group.1[kind]).sum::<i64>();
        task.description.everyone().all(|(kind, all)| count(kind) == i64::from(all))
    };
    let river = |at: usize| {
        let two = groups.get(at..at + 2).filter(|two| hold_everyone(two))?;
        let (end, start) = (two[0].0.end, two[1].0.start);
        Some(start - end + sheet.line_of[start] - sheet.line_of[end - 1])
    };
    let (mut cells, mut at, mut usual) = (Vec::with_capacity(2 * groups.len()), 0, 0);
    while let Some(group @ (tokens, _)) = groups.get(at) {
        // A load and a bank may also add up, but are not as far apart as the banks are.
        let oddness = |at: usize| river(at).map_or(usize::MAX, |width| width.abs_diff(usual));
        if let Some(width) = river(at).filter(|_| oddness(at) <= oddness(at + 1)) {
            (at, usual) = (at + 1, width);
            cells.extend(row(group, groups[at].0.end));
        } else if hold_everyone(&groups[at..=at]) {
            let line = sheet.line(tokens.start.saturating_sub(1)).tokens.start;
            let before = sheet.tokens[line..tokens.start].iter().rev().take(16);
            let lead = Some(spelling(before.filter(|it| it.digits().is_none())));
            cells.extend(row(group, tokens.end).map(|cell| Cell { lead, ..cell }));
        }
        at += 1;
    }
    cells
}
