//! Lines of bounded length, which can be put back.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use crate::check::files::MAX_BYTES;

/// Room for an answer at its limit, with escapes and other fields.
pub const MAX_RECORD: usize = 2 * MAX_BYTES;

/// An empty line, or the fence around a block that was pasted from Markdown.
pub fn is_filler(line: &[u8]) -> bool {
    matches!(line.trim_ascii(), [] | [b'`', b'`', b'`', ..])
}

pub struct Lines {
    /// `None` once it has ended or failed.
    input: Option<Box<dyn BufRead>>,
    put_back: VecDeque<Vec<u8>>,
}

impl Lines {
    pub fn new(input: Box<dyn BufRead>) -> Self {
        Self { input: Some(input), put_back: VecDeque::new() }
    }

    pub fn put_back(&mut self, lines: Vec<Vec<u8>>) {
        lines.into_iter().rev().for_each(|line| self.put_back.push_front(line));
    }
}

/// A line ends with its CR or LF. Of a line past [`MAX_RECORD`], only enough is kept to show that.
impl Iterator for Lines {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(line) = self.put_back.pop_front() {
            return Some(Ok(line));
        }
        let (mut input, mut line) = (self.input.take()?, Vec::new());
        loop {
            let bytes = match input.fill_buf() {
                Ok([]) => return (!line.is_empty()).then(|| Ok([&line[..], b"\n"].concat())),
                Ok(bytes) => bytes,
                Err(error) => return Some(Err(error)),
            };
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let len = end.map_or(bytes.len(), |end| end + 1);
            if line.len() <= MAX_RECORD {
                line.extend_from_slice(&bytes[..len]);
            }
            input.consume(len);
            if end.is_some() {
                self.input = Some(input);
                return Some(Ok(line));
            }
        }
    }
}
