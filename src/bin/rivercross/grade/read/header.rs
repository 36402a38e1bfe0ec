//! Tables. A header's labels are put before each row's cells, so that a row reads
//! as labelled fields do.

use super::lex::lex;
use super::picture;
use super::token::{CANNIBAL, MISSIONARY, Token, Word};
use crate::grade::record::{Order, Role};

const LONGEST_HEADER: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Delimiter {
    Char(char),
    Spaces,
    Space,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// A count of one kind.
    People(usize),
    /// A whole bank.
    Bank,
    /// A whole state or crossing.
    Whole(Role),
    /// The boat or the direction.
    Boat,
    Step,
    Other,
}

pub struct Header {
    delimiter: Delimiter,
    columns: Vec<(Column, Vec<Token>)>,
    /// The order in which it names the two kinds.
    pub order: Option<Order>,
}

impl Header {
    /// Reads a lowercase line as a header, given the next line that says anything.
    pub fn parse(line: &str, next: &str) -> Option<Self> {
        if !("m,c".len()..=LONGEST_HEADER).contains(&line.len())
            || line.contains(|c: char| c.is_ascii_digit())
        {
            return None;
        }
        let tokens = lex(line);
        let is_a_step =
            |token: &Token| matches!(token, Token::Number(_) | Token::Group(_) | Token::Arrow(_));
        let mut kinds = tokens.iter().filter_map(kind_of);
        let first_kind = kinds.next();
        // `M, C` is a load unless numbers follow it.
        if tokens.iter().any(is_a_step)
            || (first_kind.is_some() && !next.contains(|c: char| c.is_ascii_digit()))
        {
            return None;
        }
        let order = first_kind.filter(|&first| kinds.any(|kind| kind != first)).map(order_from);
        let delimiters = ['\t', '|', ';', ','].map(Delimiter::Char);
        let delimiters = || delimiters.into_iter().chain([Delimiter::Spaces, Delimiter::Space]);
        // A legend may be in brackets or follow a colon: `state = (c, m, boat)`.
        line.rsplit([':', '=']).take(1).chain(bracketed(line)).find_map(|text| {
            let (delimiter, columns) = delimiters().find_map(|d| Some((d, columns(text, d)?)))?;
            Some(Self { delimiter, columns, order })
        })
    }

    /// The line as labelled fields, if it is one of this table's rows.
    pub fn label(&self, line: &str) -> Option<Vec<Token>> {
        let mut cells = split(line, self.delimiter);
        if cells.len() != self.columns.len() && self.delimiter == Delimiter::Spaces {
            cells = split(line, Delimiter::Space);
        }
        let is_short = cells.len() < self.columns.len();
        let needed = |(column, _): &(Column, Vec<Token>)| {
            !matches!(column, Column::Whole(Role::Crossing) | Column::Other)
        };
        if cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty())
            || (is_short && self.columns[cells.len()..].iter().any(needed))
        {
            return None;
        }
        let mut row: Vec<Token> = Vec::new();
        for ((column, label), cell) in self.columns.iter().zip(cells) {
            let cell = lex(cell);
            match (column, &cell[..]) {
                (Column::People(_), [Token::Number(_)]) | (Column::Bank, _) => {}
                // The boat is drawn on the river, so the row is a picture.
                (Column::Other, drawn) if picture::is_boat_afloat(drawn) => return None,
                (_, [] | [Token::Dash]) | (Column::Other, _) => continue,
                (Column::Step, &[Token::Number(step), ..])
                | (Column::Whole(_), &[Token::Number(step)]) => {
                    row.insert(0, Token::Step(step));
                    continue;
                }
                (Column::Step, [Token::Word(_)]) => continue,
                (Column::People(_) | Column::Step, _) => return None,
                (Column::Whole(_) | Column::Boat, _) => {}
            }
            row.extend(label.iter().chain(&[Token::Bind]).chain(&cell).chain(&[Token::Comma]));
        }
        let says_anything = |token: &Token| {
            matches!(token, Token::Number(_) | Token::Group(_) | Token::Person(_, _))
        };
        row.iter().any(says_anything).then_some(row)
    }
}

/// The order in a bracketed legend anywhere in a lowercase line: `(cannibals, missionaries, boat)`.
pub fn legend(line: &str) -> Option<Order> {
    let line = Some(line).filter(|line| line.len() <= LONGEST_HEADER && line.contains('m'))?;
    let mut bracketed = bracketed(line);
    let inside =
        bracketed.next().filter(|_| !bracketed.any(|other| other.matches(',').count() > 1))?;
    let cells: Vec<&str> = inside.split(',').collect();
    let columns: Vec<Column> = cells.iter().map(|cell| column(cell.trim()).0).collect();
    let has_value =
        |cell: &&str| cell.contains(|c: char| c.is_ascii_digit() || c == '=' || c == ':');
    let mut kinds = columns.iter().zip(&cells).filter_map(|(column, cell)| match column {
        Column::People(kind) if !has_value(cell) => Some(*kind),
        _ => None,
    });
    let first = kinds.next().filter(|_| columns.contains(&Column::Boat))?;
    kinds.any(|kind| kind != first).then_some(order_from(first))
}

fn bracketed(line: &str) -> impl Iterator<Item = &str> {
    line.split(['(', '[', '<', ')', ']', '>']).skip(1).step_by(2)
}

fn order_from(first_kind: usize) -> Order {
    if first_kind == MISSIONARY { Order::MissionariesFirst } else { Order::CannibalsFirst }
}

fn kind_of(token: &Token) -> Option<usize> {
    if let Token::Person(kind, _) = *token { Some(kind) } else { None }
}

/// Each cell's column and label, if together they describe states or crossings.
fn columns(text: &str, delimiter: Delimiter) -> Option<Vec<(Column, Vec<Token>)>> {
    let columns: Vec<(Column, Vec<Token>)> =
        split(text, delimiter).into_iter().map(column).collect();
    let count = |wanted: Column| columns.iter().filter(|(column, _)| *column == wanted).count();
    let has_people = count(Column::People(MISSIONARY)) > 0 && count(Column::People(CANNIBAL)) > 0;
    let has_whole = count(Column::Whole(Role::State)) + count(Column::Whole(Role::Crossing)) > 0;
    let is_table = match delimiter {
        Delimiter::Spaces
            if text
                .trim_start()
                .strip_prefix("step ")
                .is_some_and(|rest| !rest.starts_with(' '))
                && !has_whole =>
        {
            false
        }
        // A title has its words apart too, but not all of them name columns.
        Delimiter::Space => has_people && count(Column::Other) == 0 && !has_whole,
        Delimiter::Char(',' | ';') if !has_people && count(Column::Step) == 0 => false,
        _ => {
            has_people
                || count(Column::Bank) == 2
                || count(Column::Boat) == 2
                || (has_whole && columns.len() > 1)
        }
    };
    is_table.then_some(columns)
}

fn column(cell: &str) -> (Column, Vec<Token>) {
    let tokens = lex(cell);
    let has = |word: Word| tokens.contains(&Token::Word(word));
    let bank = tokens.iter().copied().find(|token| matches!(token, Token::Mark(_)));
    let person = tokens.iter().copied().find(|token| kind_of(token).is_some());
    let is_both = tokens
        .iter()
        .filter_map(kind_of)
        .any(|kind| Some(kind) != person.as_ref().and_then(kind_of));
    let is_aboard =
        tokens.contains(&Token::Boat) && (person.is_some() || tokens[0] == Token::Word(Word::On));
    let is_moving = has(Word::Motion) || is_aboard;
    let motion = is_moving.then_some(Token::Word(Word::Motion));
    let (column, label) = match person {
        Some(Token::Person(kind, _)) if !is_both => (Column::People(kind), [motion, person, bank]),
        _ if has(Word::State) => {
            (Column::Whole(Role::State), [Some(Token::Word(Word::State)), None, None])
        }
        _ if is_moving => (Column::Whole(Role::Crossing), [motion, None, None]),
        None if tokens.contains(&Token::Boat) => (Column::Boat, [Some(Token::Boat), bank, None]),
        _ if bank.is_some() => (Column::Bank, [bank, None, None]),
        _ if has(Word::To) => (Column::Boat, [Some(Token::Word(Word::To)), None, None]),
        _ if has(Word::From) => (Column::Boat, [Some(Token::Word(Word::From)), None, None]),
        _ if has(Word::Step) => (Column::Step, [None; 3]),
        // These words make no token.
        _ if ["passengers", "people", "aboard", "who"].contains(&cell) => {
            (Column::Whole(Role::Crossing), [Some(Token::Word(Word::Motion)), None, None])
        }
        _ if ["side", "bank", "shore", "position"].contains(&cell) => {
            (Column::Boat, [Some(Token::Boat), None, None])
        }
        _ => (Column::Other, [None; 3]),
    };
    (column, label.into_iter().flatten().collect())
}

/// A row's cells. Delimiters inside quotes or brackets are text.
fn split(line: &str, delimiter: Delimiter) -> Vec<&str> {
    let mut line = if delimiter == Delimiter::Char('\t') { line } else { line.trim() };
    for (open, close) in [('(', ')'), ('[', ']'), ('<', '>')] {
        let inside = line.strip_prefix(open).and_then(|line| line.strip_suffix(close));
        line = inside.filter(|inside| !inside.contains([open, close])).unwrap_or(line);
    }
    if delimiter == Delimiter::Char('|')
        && let Some(inside) = line.strip_prefix('|')
    {
        line = inside.strip_suffix('|').unwrap_or(inside);
    }
    let (mut depth, mut is_quoted): (usize, bool) = (0, false);
    let (mut cells, mut start): (Vec<&str>, usize) = (Vec::new(), 0);
    for (at, c) in line.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let splits = match delimiter {
            Delimiter::Char(delimiter) => c == delimiter,
            Delimiter::Spaces => line[at..].starts_with("  "),
            Delimiter::Space => c == ' ',
        };
        if splits && depth == 0 && !is_quoted {
            cells.push(&line[start..at]);
            start = at + 1;
        }
    }
    cells.push(&line[start..]);
    let cells = cells.into_iter().map(|cell| cell.trim().trim_matches(['"', '*']));
    cells.filter(|cell| !cell.is_empty() || matches!(delimiter, Delimiter::Char(_))).collect()
}
