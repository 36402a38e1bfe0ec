//! An answer's text, made ready for any reader. Every line keeps its number.

use std::borrow::Cow;

use super::finding::Doubt;

/// The text without a terminal's colour codes, and with one kind of line ending.
pub fn clean(text: &str) -> Result<Cow<'_, str>, Doubt> {
    let text = text.trim_start_matches('\u{feff}');
    let is_stray = |&byte: &u8| byte < b' ' && !b"\t\n\x0b\x0c\r\x1b".contains(&byte);
    if text.contains('\0') || text.bytes().filter(is_stray).count() * 20 > text.len() {
        return Err(Doubt::of_file("this is a binary file; expected text"));
    }
    if text.trim().is_empty() {
        return Err(Doubt::of_file("the file is empty; expected a solution"));
    }
    if !text.contains('\r') && !text.contains('\x1b') {
        return Ok(text.into());
    }
    let mut plain = String::with_capacity(text.len());
    // A line at a time, so that an unfinished escape cannot swallow the lines below it.
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        plain.extend(anstream::adapter::strip_str(line));
        plain.push('\n');
    }
    Ok(plain.into())
}

/// Leaves out a model's reasoning. Either tag may be missing: the opening one is often part of
/// the prompt, and a reply can be cut off before the closing one.
pub fn without_thinking(text: &str) -> Cow<'_, str> {
    let tags = text.match_indices('<').filter_map(|(at, _)| {
        let is_here = |tag: &&str| text[at..].starts_with(*tag);
        let tag = ["<think>", "<thinking>", "</think>", "</thinking>"].into_iter().find(is_here)?;
        Some((at, tag))
    });
    let (mut kept, mut done, mut is_thinking) = (String::new(), 0, false);
    for (at, tag) in tags {
        let closes = tag.starts_with("</");
        if is_thinking || closes {
            kept.extend(text[done..at].matches('\n'));
        } else {
            kept += &text[done..at];
        }
        (done, is_thinking) = (at + tag.len(), !closes);
    }
    match done {
        0 => text.into(),
        _ if is_thinking => kept.into(),
        _ => (kept + &text[done..]).into(),
    }
}

/// Whether the end of a reply leaves a list open, or announces something that never comes.
pub fn is_cut_off(tail: &str) -> bool {
    let open = tail.bytes().fold(0_usize, |open, byte| match byte {
        b'[' | b'(' | b'{' => open + 1,
        b']' | b')' | b'}' => open.saturating_sub(1),
        _ => open,
    });
    open > 0 || tail.trim_end_matches(['*', '`', ' ', '\n']).ends_with([':', '=', ','])
}

/// The line at which a program reports that it crashed.
pub fn crash(text: &str) -> Option<u32> {
    let signs = ["Traceback (", "Exception in ", "Segmentation fault", "ERROR: "];
    let is_crash = |line: &str| signs.iter().any(|sign| line.trim_start().starts_with(sign));
    text.lines().position(is_crash).map(|index| index as u32 + 1)
}

/// The text from a line on. Lines count from 1.
pub fn from_line(text: &str, line: u32) -> &str {
    let above = text.split_inclusive('\n').take(line.saturating_sub(1) as usize);
    &text[above.map(str::len).sum()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_keeps_every_line() {
        assert_eq!(clean("\x1b[31ma\x1b[0m\r\n\x1b]b\nc\rd").unwrap(), "a\n\nc\nd\n");
        assert!(clean(" \n").is_err() && clean("a\0").is_err());
    }

    #[test]
    fn thinking_is_left_out_whichever_tag_is_missing() {
        assert_eq!(without_thinking("a<think>b\nc</think>d"), "a\nd");
        assert_eq!(without_thinking("b\n</think>d"), "\nd");
        assert_eq!(without_thinking("a<think>b"), "a");
    }

    #[test]
    fn an_open_list_is_cut_off() {
        assert!(is_cut_off("1) [[1, 1], [1") && is_cut_off("[1]\n**Final answer:**\n"));
        assert!(!is_cut_off("1) [[1, 1]]\nDone."));
    }
}
