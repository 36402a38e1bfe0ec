//! A CSV file as a spreadsheet saves it, or as someone types it.

use std::io;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::fields::Fields;
use super::lines::{Lines, MAX_RECORD, is_filler};
use super::record::{FIELDS, field};
use crate::words::quoted;

const SEPARATORS: [u8; 4] = *b",;\t|";
const UNCLOSED: &str = "the row opens a quote and does not close it";

pub struct Roster {
    columns: Vec<String>,
    separator: u8,
    parser: Parser,
}

/// Fed a line at a time, so that a stray quote need not swallow the rows below.
struct Parser {
    reader: Box<Reader>,
    cells: Vec<String>,
    cell: Vec<u8>,
}

impl Parser {
    fn new(separator: u8) -> Self {
        let reader = Box::new(ReaderBuilder::new().delimiter(separator).build());
        Self { reader, cells: Vec::new(), cell: Vec::new() }
    }

    /// The row's cells, once it has ended.
    fn feed(&mut self, mut line: &[u8]) -> Option<Vec<String>> {
        let mut part = [0; 1024];
        while !line.is_empty() {
            let (result, read, written) = self.reader.read_field(line, &mut part);
            line = &line[read..];
            self.cell.extend_from_slice(&part[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                self.cells.push(String::from_utf8_lossy(&self.cell).into_owned());
                self.cell.clear();
                if record_end {
                    return Some(std::mem::take(&mut self.cells));
                }
            }
        }
        None
    }

    /// The cells that had ended, of a row that will not.
    fn abandon(&mut self) -> Vec<String> {
        self.reader.reset();
        self.cell.clear();
        std::mem::take(&mut self.cells)
    }
}

impl Roster {
    /// `None` if the line is no header, under any separator.
    pub fn new(line: &[u8]) -> Result<Option<Self>, String> {
        let line = [line, b"\n"].concat();
        let rosters = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let mut parser = Parser::new(separator);
            Some(Self { columns: parser.feed(&line)?, separator, parser })
        });
        let known = |roster: &Self| {
            roster.columns.iter().filter_map(|name| field(name)).collect::<Vec<_>>()
        };
        let has_answers =
            |roster: &Self| known(roster).iter().any(|name| ["answer", "file"].contains(name));
        let Some(roster) = rosters.filter(has_answers).max_by_key(|roster| known(roster).len())
        else {
            return Ok(None);
        };
        let known = known(&roster);
        match FIELDS.iter().find(|&name| known.iter().filter(|&other| other == name).count() > 1) {
            Some(name) => Err(format!("the header has the column {} twice", quoted(name))),
            None => Ok(Some(roster)),
        }
    }

    /// The next row that is not empty, nor the header again.
    pub fn next(&mut self, lines: &mut Lines) -> io::Result<Option<Fields>> {
        let (mut held, mut size): (Vec<Vec<u8>>, usize) = (Vec::new(), 0);
        while let Some(line) = lines.next().transpose()? {
            if held.is_empty() && is_filler(&line) {
                continue;
            } else if held.is_empty() && line.len() > MAX_RECORD {
                return Ok(Some(Fields::too_large()));
            }
            let is_next_row = !held.is_empty() && !self.can_go_on_with(&line);
            let cells = if is_next_row { None } else { self.parser.feed(&line) };
            // Each line costs more to hold than its bytes.
            size += line.len() + size_of::<Vec<u8>>();
            held.push(line);
            match cells {
                Some(cells)
                    if cells == self.columns || cells.iter().all(|cell| cell.trim().is_empty()) =>
                {
                    (held, size) = (Vec::new(), 0);
                }
                Some(cells) => return Ok(Some(self.fields(cells))),
                None if size > MAX_RECORD || is_next_row => break,
                None => {}
            }
        }
        if held.is_empty() {
            return Ok(None);
        }
        lines.put_back(held.split_off(1));
        let cells = self.parser.abandon();
        Ok(Some(Fields { fault: Some(UNCLOSED.to_owned()), ..self.fields(cells) }))
    }

    /// In a cell that is still open, a quote is doubled or else ends the cell.
    fn can_go_on_with(&self, mut line: &[u8]) -> bool {
        loop {
            line = match line {
                [] => return true,
                [b'"', b'"', rest @ ..] => rest,
                [b'"', next, ..] => return [self.separator, b'\r', b'\n'].contains(next),
                [_, rest @ ..] => rest,
            }
        }
    }

    fn fields(&self, cells: Vec<String>) -> Fields {
        let is_long = cells.iter().skip(self.columns.len()).any(|cell| !cell.trim().is_empty());
        let fault = "the row has more cells than the header; put quotes around a cell with commas";
        let value = |(name, cell): (&String, String)| {
            // After a space, a quote is text to the parser.
            let typed = cell
                .strip_prefix(' ')
                .map(str::trim)
                .and_then(|c| c.strip_prefix('"')?.strip_suffix('"'));
            (name.clone(), typed.map(str::to_owned).unwrap_or(cell).into())
        };
        let values = self.columns.iter().zip(cells).map(value).collect();
        Fields { values, fault: is_long.then(|| fault.to_owned()) }
    }
}
