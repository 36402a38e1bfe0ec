//! Finding lists of lists, as JSON and Python write them, anywhere in a text.

use super::draft::MOST_STEPS;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub struct List<'a> {
    pub line: u32,
    /// Each inner list's line, and its items with any quotes.
    pub rows: Vec<(u32, Vec<&'a str>)>,
    pub fault: Option<Fault>,
    /// All the text on either side.
    pub before: &'a str,
    pub after: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    CutOff,
    /// It has `...` in place of something.
    Abridged,
    Malformed,
}

/// It stops once there are more lists, or rows in one, than an answer may have steps.
pub fn lists(text: &str) -> Vec<List<'_>> {
    let mut cursor = Cursor { text, at: 0, line: 1 };
    let mut lists: Vec<List<'_>> = Vec::new();
    // What has once been skipped as comments for nothing is not skipped again.
    let mut searched: usize = 0;
    while lists.len() <= MOST_STEPS
        && let Some(skip) = cursor.rest().find(['[', '('])
    {
        cursor.advance(skip);
        let (before, line) = (&text[..cursor.at], cursor.line);
        let is_square = cursor.rest().starts_with('[');
        cursor.advance(1);
        let mut inner = cursor;
        inner.skip_space(cursor.at > searched);
        searched = searched.max(inner.at);
        // A remark in brackets may well begin with a bracket, but not with a quote too.
        let is_list = match inner.rest().strip_prefix('(') {
            Some(row) if !is_square => row.starts_with(['"', '\'']),
            _ => is_square && (inner.rest().is_empty() || inner.opening(&BRACKETS).is_some()),
        };
        let is_deeper =
            inner.rest().get(1..).is_some_and(|row| row.trim_start().starts_with(['[', '(']));
        if is_list && !is_deeper {
            let mut rows = Vec::new();
            let fault = inner.rows(if is_square { ']' } else { ')' }, &mut rows).err();
            cursor = inner;
            lists.push(List { line, rows, fault, before, after: cursor.rest() });
        }
    }
    lists
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    at: usize,
    line: u32,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn advance(&mut self, len: usize) -> &'a str {
        let passed = &self.rest()[..len];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.at += len;
        passed
    }

    /// The mark that will close what opens here.
    fn opening(&self, pairs: &[(char, char)]) -> Option<char> {
        pairs.iter().find(|(open, _)| self.rest().starts_with(*open)).map(|&(_, close)| close)
    }

    fn skip_space(&mut self, and_comments: bool) {
        loop {
            self.advance(self.rest().len() - self.rest().trim_start().len());
            let rest = self.rest();
            let end = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] if and_comments => rest.find('\n'),
                [b'/', b'*', ..] if and_comments => rest.find("*/").map(|at| at + 2),
                _ => return,
            };
            self.advance(end.unwrap_or(rest.len()));
        }
    }

    /// Moves to the next member of a list, or past its end.
    fn has_member(&mut self, close: char) -> Result<bool, Fault> {
        self.skip_space(true);
        if self.rest().starts_with(',') {
            self.advance(1);
            self.skip_space(true);
        }
        match self.rest() {
            "" => Err(Fault::CutOff),
            rest if rest.starts_with("...") || rest.starts_with('…') => Err(Fault::Abridged),
            rest if rest.starts_with(close) => {
                self.advance(1);
                Ok(false)
            }
            _ => Ok(true),
        }
    }

    fn rows(&mut self, close: char, rows: &mut Vec<(u32, Vec<&'a str>)>) -> Result<(), Fault> {
        while rows.len() <= MOST_STEPS && self.has_member(close)? {
            let close = self.opening(&BRACKETS).ok_or(Fault::Malformed)?;
            let (line, mut items) = (self.line, Vec::new());
            self.advance(1);
            let read = self.items(close, &mut items);
            rows.push((line, items));
            read?;
        }
        // A bracket too many has closed the list before its end.
        let next = self.rest().trim_start().strip_prefix(',').map(str::trim_start);
        match next.and_then(|next| next.strip_prefix('[')) {
            Some(row) if row.starts_with(['"', '\'']) => Err(Fault::Malformed),
            _ => Ok(()),
        }
    }

    fn items(&mut self, close: char, items: &mut Vec<&'a str>) -> Result<(), Fault> {
        while self.has_member(close)? {
            let rest = self.rest();
            let len = match self.opening(&QUOTES) {
                Some(quote) => {
                    let mut is_escaped = true;
                    let mut ends = |c: char| {
                        let ends = c == '\n' || c == quote && !is_escaped;
                        is_escaped = c == '\\' && !is_escaped;
                        ends
                    };
                    let end = rest.char_indices().find(|&(_, c)| ends(c));
                    if let Some((at, '\n')) = end {
                        self.advance(at);
                        return Err(Fault::Malformed);
                    }
                    end.map(|(at, _)| at + quote.len_utf8())
                }
                None if rest.starts_with(':') => Some(0),
                // An item ends where a comment or another list could begin.
                None => rest.find([',', '[', ']', '(', ')', '{', '}', '\n', '#']),
            };
            match len {
                None => {
                    self.advance(rest.len());
                    return Err(Fault::CutOff);
                }
                Some(0) => return Err(Fault::Malformed),
                Some(len) => items.push(self.advance(len).trim_end()),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<(usize, Option<Fault>)> {
        lists(text).iter().map(|list| (list.rows.len(), list.fault)).collect()
    }

    #[test]
    fn comments_and_quotes_hide_brackets() {
        let text = "see [1] ([a]) x = [ # ]\n ['a]', \"b\\\"\",], // [\n (c), /* ] */ ]";
        let rows = [(2, vec!["'a]'", "\"b\\\"\""]), (3, vec!["c"])];
        assert_eq!(lists(text).into_iter().map(|list| list.rows).collect::<Vec<_>>(), [rows]);
    }

    #[test]
    fn a_broken_list_does_not_hide_the_next() {
        assert_eq!(found("[[a], [b\nNo: [[c]]"), [(2, Some(Fault::Malformed)), (1, None)]);
        assert_eq!(
            found("[[a], ...] [[[b]], [[c]]]"),
            [(1, Some(Fault::Abridged)), (1, None), (1, None)]
        );
    }

    #[test]
    fn every_beginning_of_a_list_is_cut_off() {
        let list = "[[\"a\", 'b'],\n [c]]";
        for end in 1..list.len() {
            assert_eq!(lists(&list[..end])[0].fault, Some(Fault::CutOff), "{end}");
        }
    }
}
