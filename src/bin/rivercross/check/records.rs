//! The records of a batch, as named values. JSON Lines are read as they arrive. A roster, as a
//! spreadsheet saves it or someone types it, is read whole, since only that shows its encoding.

use std::io::{self, BufRead, Cursor, Read};
use std::iter;

use csv::{Position, ReaderBuilder, StringRecord};
use serde_json::{Map, Value};

use super::fields::{check_names, field};
use super::files::MAX_ANSWER;
use crate::input;
use crate::words::{printable, quoted};

/// Room for an answer at its limit, with escapes and other fields.
const MAX_LINE: usize = 2 * MAX_ANSWER;
const MAX_ROSTER: usize = 256 << 20;
/// How far down the first JSON object, or a header, may be.
const MOST_LINES_ABOVE: usize = 50;
/// Finding each may take a pass over the rest of the roster.
const MOST_STRAY_QUOTES: usize = 100;
const LONG_ROW: &str = "the row has more cells than the header; quote a cell that has commas";

/// A record's values, as far as they could be read, and what is wrong with it.
pub type Values = (Vec<(String, Value)>, Option<String>);
type Records = Box<dyn Iterator<Item = Values>>;

pub fn unread(error: io::Error) -> String {
    format!("cannot read it: {error}")
}

pub fn read(mut input: impl BufRead + 'static) -> Result<Records, String> {
    let mut head: Vec<u8> = Vec::new();
    if is_json_lines(&mut input, &mut head)? {
        return Ok(json_lines(Cursor::new(head).chain(input)));
    }
    let text = input::read(head.chain(input), MAX_ROSTER).map_err(unread)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    // JSON Lines show only now if they end in CR, or are UTF-16 as PowerShell writes them.
    match is_json_lines(&mut text.as_bytes(), &mut Vec::new())? {
        true => Ok(json_lines(Cursor::new(text))),
        false => roster(text),
    }
}

/// Reads into `head` until a JSON object or a header comes, and tells which it was.
fn is_json_lines(input: &mut dyn BufRead, head: &mut Vec<u8>) -> Result<bool, String> {
    let mut input = input.take(MAX_ROSTER as u64);
    for _ in 0..MOST_LINES_ABOVE {
        let (start, is_first) = (head.len(), head.trim_ascii().is_empty());
        input.read_until(b'\n', head).map_err(unread)?;
        let line = String::from_utf8_lossy(&head[start..]);
        match line.trim_start_matches('\u{feff}').trim().as_bytes() {
            [b'['] | [b'[', b'{', ..] | [b'{'] if is_first => {
                let advice = "`jq -c '.[]'` makes those of a JSON array";
                return Err(format!("expected an object on each line; {advice}"));
            }
            [b'{', rest @ ..] if !rest.contains(&b'\r') => return Ok(true),
            _ if header(&line).is_some() => break,
            _ => {}
        }
    }
    Ok(false)
}

fn json_lines(mut input: impl BufRead + 'static) -> Records {
    let mut has_failed = false;
    let lines = iter::from_fn(move || {
        let line = if has_failed { None } else { input::line(&mut input, MAX_LINE).transpose() }?;
        has_failed = line.is_err();
        Some(line.map_err(unread))
    });
    Box::new(lines.zip(1_u64..).filter_map(|(line, number)| match line.and_then(object) {
        Ok(object) => Some((object?.into_iter().collect(), None)),
        // Its id is not known, and its number may be another record's id.
        Err(cause) => {
            Some((vec![("id".into(), Value::Null)], Some(format!("line {number}: {cause}"))))
        }
    }))
}

/// `None` for an empty line, a comment, or the fence around a block pasted from Markdown.
fn object(line: Vec<u8>) -> Result<Option<Map<String, Value>>, String> {
    if line.len() > MAX_LINE {
        return Err(format!("the record is {}", input::too_large(MAX_LINE)));
    }
    let line = input::decode(&line);
    if line.trim().is_empty() || ["#", "//", "```"].iter().any(|mark| line.starts_with(mark)) {
        return Ok(None);
    }
    serde_json::from_str(line.trim()).map(Some).map_err(|error| {
        let cause = printable(&error.to_string()).replace(" line 1 ", " ");
        format!("the record is no JSON object: {cause:.200}")
    })
}

fn dialect(separator: u8) -> ReaderBuilder {
    let mut dialect = ReaderBuilder::new();
    dialect.delimiter(separator).has_headers(false).flexible(true);
    dialect
}

/// A line that names `answer` or `file`, split by the separator that shows the most fields.
fn header(line: &str) -> Option<(u8, StringRecord)> {
    let split = |by: u8| dialect(by).from_reader(line.as_bytes()).records().next()?.ok();
    let is_answer = |name: &str| matches!(field(name), Some("answer" | "file"));
    let splits = b"|\t;,".iter().filter_map(|&by| Some((by, split(by)?)));
    splits
        .filter(|(_, names)| names.iter().any(is_answer))
        .max_by_key(|(_, names)| names.iter().filter_map(field).count())
}

/// The rows of a text whose every line ends in LF. Lines above the header are a title.
fn roster(mut text: String) -> Result<Records, String> {
    let mut top = text.split_inclusive('\n').take(MOST_LINES_ABOVE).enumerate();
    let Some((above, (separator, columns))) = top.find_map(|(at, line)| Some((at, header(line)?)))
    else {
        let first = text.trim_start().lines().next().ok_or("it holds no records")?;
        let expected = "JSON Lines, or a header with a column `answer` or `file`";
        return Err(format!("expected {expected}; it begins {}", quoted(first.trim())));
    };
    check_names(columns.iter())?;
    // Empty lines in the title's place keep the numbers of the rest.
    let title: usize = text.split_inclusive('\n').take(above).map(str::len).sum();
    text.replace_range(..title, &"\n".repeat(above));
    let mut reader = dialect(separator).from_reader(Cursor::new(text));
    let (mut row, mut strays) = (StringRecord::new(), 0);
    Ok(Box::new(iter::from_fn(move || {
        // Text in memory, with rows of any length, leaves the reader no way to fail.
        while strays < MOST_STRAY_QUOTES && reader.read_record(&mut row).ok()? {
            let (text, end) = (reader.get_ref().get_ref(), reader.position().byte() as usize);
            let written = text[row.position()?.byte() as usize..end].trim_start_matches('\n');
            let is_blank = |cell: &str| cell.trim().is_empty();
            let fault = if let Some(stray) = row.iter().position(|cell| ran_on(cell, written)) {
                // The rows that the quote swallowed are read again.
                let next = end - written.len() + written.find('\n')? + 1;
                let line = text[..next].lines().count();
                reader.seek(Position::new().set_byte(next as u64).clone()).ok()?;
                row.truncate(stray);
                strays += 1;
                let rest = if strays < MOST_STRAY_QUOTES { "" } else { "; the rest is not read" };
                Some(format!("line {line}: the row opens a quote and does not close it{rest}"))
            } else if row == columns || row.iter().all(is_blank) || written.starts_with("```") {
                continue;
            } else {
                (!row.iter().skip(columns.len()).all(is_blank)).then(|| LONG_ROW.to_owned())
            };
            let cells = row.iter().chain(iter::repeat("")).map(|cell| unquoted(cell).into());
            let names = columns.iter().map(|name| name.trim().into());
            return Some((names.zip(cells).collect(), fault));
        }
        None
    })))
}

/// Whether a stray quote made a cell of several lines. The parser takes any quote for the end of
/// one, so the test is that the row has the cell just as a spreadsheet would write it.
fn ran_on(cell: &str, row: &str) -> bool {
    cell.contains('\n') && !row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// After a space, as in `Ben, "b.txt"`, a quote is text to the parser.
fn unquoted(cell: &str) -> &str {
    let typed = cell.strip_prefix(' ').map(str::trim);
    typed.and_then(|cell| cell.strip_prefix('"')?.strip_suffix('"')).unwrap_or(cell)
}
