//! An answer's text, made ready for any reader. Lines keep their numbers, except in a plan.

use std::borrow::Cow;
use std::iter::from_fn;

use super::route::within_limit;
use super::verdict::Doubt;
use crate::play::transcript;

pub fn prepare(text: &str, is_last_only: bool) -> Result<Cow<'_, str>, Doubt> {
    let mut text = clean(text)?;
    if is_last_only && text.contains("think") {
        text = without_thinking(&text).into();
    }
    if is_ours(&text) && text.contains(" times:\n") {
        text = unfolded(&text)?.into();
    } else if transcript::is_one(&text) {
        let why = "the solver made some of these crossings, and it does not say which";
        text = transcript::own_moves(&text).ok_or_else(|| Doubt::of_file(why).ambiguous())?.into();
    }
    Ok(text)
}

/// Whether `solve` wrote it.
pub fn is_ours(text: &str) -> bool {
    text.starts_with("Puzzle: ")
}

/// The text without a terminal's colour codes, and with one kind of line ending and of space.
fn clean(text: &str) -> Result<Cow<'_, str>, Doubt> {
    let text = text.trim_start_matches('\u{feff}');
    let is_stray = |&byte: &u8| byte < b' ' && !b"\t\n\x0b\x0c\r\x1b".contains(&byte);
    if text.contains('\0') || text.bytes().filter(is_stray).count() * 20 > text.len() {
        return Err(Doubt::of_file("this is a binary file; expected text"));
    }
    if text.trim().is_empty() {
        return Err(Doubt::of_file("the file is empty; expected a solution"));
    }
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if !text.contains(|c| c == '\r' || c == '\x1b' || is_odd_space(c)) {
        return Ok(text.into());
    }
    let mut plain = String::with_capacity(text.len());
    // A line at a time, so that an unfinished escape cannot swallow a step.
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        let line = line.replace("\x1b]", "]");
        let chars = anstream::adapter::strip_str(&line).flat_map(str::chars);
        plain.extend(chars.map(|c| if is_odd_space(c) { ' ' } else { c }));
        plain.push('\n');
    }
    Ok(plain.into())
}

/// Leaves out a model's reasoning. Either tag may be missing: the opening one is often part of
/// the prompt, and a reply can be cut off before the closing one.
fn without_thinking(text: &str) -> String {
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
    if is_thinking { kept } else { kept + &text[done..] }
}

/// A plan, with the steps below each `4 times:` written out.
fn unfolded(text: &str) -> Result<String, Doubt> {
    let (mut plain, mut steps, mut lines) =
        (String::new(), 0_usize, text.split_inclusive('\n').peekable());
    while let Some(line) = lines.next() {
        let times = line.strip_suffix(" times:\n").and_then(|it| it.replace(',', "").parse().ok());
        let round =
            Vec::from_iter(from_fn(|| lines.next_if(|it| times.is_some() && it.starts_with(' '))));
        // A long line counts for several.
        steps = steps
            .saturating_add(round.concat().len().div_ceil(32).saturating_mul(times.unwrap_or(0)));
        within_limit(steps)?;
        plain += &times.map_or(line.to_owned(), |times| round.concat().repeat(times));
    }
    Ok(plain)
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

/// The text from a line on. Lines count from 1.
pub fn from_line(text: &str, line: u32) -> &str {
    let above = text.split_inclusive('\n').take(line.saturating_sub(1) as usize);
    &text[above.map(str::len).sum()..]
}
