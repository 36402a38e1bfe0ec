//! The records of a JSON Lines or CSV file, as named values.

use std::io::{self, BufRead, BufReader, Read};

use serde_json::{Map, Value};

use super::fields::Fields;
use super::lines::{Lines, MAX_RECORD, is_filler};
use super::roster::Roster;
use crate::input;
use crate::words::{printable, quoted};

/// How far down the first JSON object, or a header, may be.
const MOST_LINES_ABOVE: usize = 50;
/// The encoding is judged from this much, or from as much as has arrived.
const BUFFER: usize = 1 << 16;

pub struct Records {
    lines: Lines,
    /// `None` for JSON Lines.
    roster: Option<Roster>,
}

pub fn unread(error: io::Error) -> String {
    format!("cannot read it: {error}")
}

impl Records {
    /// Reads down to the first line that is a JSON object or a header. Above an object, lines
    /// are bad records; above a header, they are a title.
    pub fn new(input: Box<dyn Read>) -> Result<Self, String> {
        let mut input = BufReader::with_capacity(BUFFER, input);
        let encoding = match input.fill_buf().map_err(unread)? {
            head if head.trim_ascii_start().starts_with(b"{") => encoding_rs::UTF_8,
            head => input::encoding(head, false),
        };
        let mut lines = Lines::new(Box::new(BufReader::new(input::decoding(input, encoding))));
        let mut above: Vec<Vec<u8>> = Vec::new();
        while above.len() < MOST_LINES_ABOVE
            && let Some(mut line) = lines.next().transpose().map_err(unread)?
        {
            match line.trim_ascii() {
                line if is_filler(line) => continue,
                [b'['] | [b'[', b'{', ..] | [b'{'] if above.is_empty() => {
                    return Err("expected an object on each line; `jq -c '.[]'` makes those of a JSON array".into());
                }
                [b'{', ..] => {
                    above.push(line);
                    lines.put_back(above);
                    return Ok(Self { lines, roster: None });
                }
                header => match Roster::new(header)? {
                    Some(roster) => return Ok(Self { lines, roster: Some(roster) }),
                    None => line.truncate(BUFFER),
                },
            }
            above.push(line);
        }
        Err(match above.first() {
            None => "it holds no records".to_owned(),
            Some(line) => format!(
                "expected JSON Lines, or a header with a column `answer` or `file`; it begins {}",
                quoted(String::from_utf8_lossy(line).trim())
            ),
        })
    }
}

impl Iterator for Records {
    type Item = Fields;

    fn next(&mut self) -> Option<Fields> {
        let is_no_record = |line: &io::Result<Vec<u8>>| {
            line.as_ref().is_ok_and(|line| {
                is_filler(line) || line.starts_with(b"#") || line.starts_with(b"//")
            })
        };
        let fields = match &mut self.roster {
            Some(roster) => roster.next(&mut self.lines).transpose()?,
            None => self.lines.find(|line| !is_no_record(line))?.map(|line| object(&line)),
        };
        Some(fields.unwrap_or_else(|error| Fields::bad(unread(error))))
    }
}

fn object(line: &[u8]) -> Fields {
    if line.len() > MAX_RECORD {
        return Fields::too_large();
    }
    match serde_json::from_slice::<Map<String, Value>>(line.trim_ascii()) {
        Ok(object) => Fields { values: object.into_iter().collect(), fault: None },
        Err(error) => {
            let cause = printable(&error.to_string()).replace(" line 1 ", " ");
            Fields::bad(format!("the record is no JSON object: {cause:.200}"))
        }
    }
}
