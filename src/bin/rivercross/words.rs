//! English that knows nothing of puzzles, and other people's text made safe to show.

pub use rivercross::cast::english::nearest;

/// `1 crossing`, `2 crossings`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// `a`, `a or b`, `a, b or c`, with `or` as the `last` word.
pub fn listed(items: impl IntoIterator<Item = impl AsRef<str>>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match items.pop().unwrap_or_default() {
        only if items.is_empty() => only,
        end => format!("{} {last} {end}", items.join(", ")),
    }
}

/// `text`, then spaces up to `width` columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    let spaces = width.saturating_sub(unicode_width::UnicodeWidthStr::width(text));
    format!("{text}{:spaces$}", "")
}

/// A control character, or one that breaks or reorders a line.
pub fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text, with anything that could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_terminal(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// The start of someone else's text, printable and in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}...'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}
