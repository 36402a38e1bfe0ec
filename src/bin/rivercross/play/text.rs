//! Fitting text to the screen.

use unicode_width::UnicodeWidthStr;

/// The columns that a text takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Lines of at most `columns`.
pub fn wrapped(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// At most `most` lines of at most `columns`. An ellipsis shows that there is more.
pub fn clipped(text: &str, columns: u16, most: usize) -> Vec<String> {
    let mut lines = wrapped(text, columns);
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            while width(last) >= columns && last.pop().is_some() {}
            last.push('…');
        }
    }
    lines
}

/// [`clipped`] to one line.
pub fn short(text: &str, columns: u16) -> String {
    clipped(text, columns, 1).concat()
}
