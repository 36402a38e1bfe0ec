//! An answer's text, made ready for any reader. Lines keep their numbers, except in a plan.

use itertools::Itertools;

use super::route::within_limit;
use super::verdict::Doubt;
use crate::play::transcript;

pub fn prepare(text: &str, is_last_only: bool) -> Result<String, Doubt> {
    let text = if is_last_only { without_thinking(&clean(text)?) } else { clean(text)? };
    if is_ours(&text) && text.contains(" times:\n") {
        unfolded(&text)
    } else if transcript::is_one(&text) {
        let why = "the solver made some of these crossings, and it does not say which";
        transcript::own_moves(&text).ok_or_else(|| Doubt::of_file(why).ambiguous())
    } else {
        Ok(text)
    }
}

/// Whether `solve` wrote it.
pub fn is_ours(text: &str) -> bool {
    text.starts_with("Puzzle: ") && text.lines().take(1).any(|line| line.contains(" seat"))
}

/// The text without a terminal's colour codes, and with one kind of line ending and of space.
fn clean(text: &str) -> Result<String, Doubt> {
    let text = text.trim_start_matches('\u{feff}').replace("\x1b]", "]");
    let is_stray = |&byte: &u8| byte < b' ' && !b"\t\n\x0b\x0c\r\x1b".contains(&byte);
    if text.contains('\0') || text.bytes().filter(is_stray).count() * 20 > text.len() {
        return Err(Doubt::of_file("this is a binary file; expected text"));
    } else if text.trim().is_empty() {
        return Err(Doubt::of_file("the file is empty; expected a solution"));
    }
    let mut plain = String::with_capacity(text.len());
    // A line at a time, so that an unfinished escape cannot swallow a step.
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        plain.extend(anstream::adapter::strip_str(line));
        plain.push('\n');
    }
    Ok(plain.replace(|c: char| !c.is_ascii() && c.is_whitespace(), " "))
}

/// Leaves out a model's reasoning. Either tag may be missing: the opening one is often part of
/// the prompt, and a reply can be cut off before the closing one.
fn without_thinking(text: &str) -> String {
    let text = text.replace("thinking>", "think>");
    let (thought, said) = text.rsplit_once("</think>").unwrap_or(("", &text));
    thought.matches('\n').chain(said.split("<think>").next()).collect()
}

/// A plan, with the steps below each `4 times:` written out.
fn unfolded(text: &str) -> Result<String, Doubt> {
    let (mut plain, mut lines) = (String::new(), text.split_inclusive('\n').peekable());
    while let Some(line) = lines.next() {
        let times = line.strip_suffix(" times:\n").and_then(|it| it.replace(',', "").parse().ok());
        let round = lines.peeking_take_while(|it| times.is_some() && it.starts_with(' ')).join("");
        // A long line counts for several.
        let size = round.len().saturating_mul(times.unwrap_or(0)).saturating_add(plain.len());
        within_limit(size / 32)?;
        plain += &times.map_or(line.to_owned(), |times| round.repeat(times));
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
