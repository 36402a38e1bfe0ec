//! What the words of a line say, apart from its groups.

use super::cues::{Cue, Cues};
use super::sheet::{Content, Line};
use super::token::Token::*;
use super::token::{Lexeme, Sense, Tokens};

/// `rest` is what follows the line's last people, if it has any.
pub fn describe(line: &[Lexeme], rest: Option<&[Lexeme]>) -> Line {
    let opener = match line {
        [Lexeme { token: Number(_) | Spelled(_), .. }, ..] => 1,
        // Among initials, one short word may be a mistyped load.
        [Lexeme { token: Letters(_), .. }, ..] | [Lexeme { token: Word(_), length: ..=2, .. }] => 2,
        _ => line[0].stem.to_be_bytes()[0].max(3),
    };
    let is_worded = line.has(|token| {
        matches!(token, Number(_) | Noun { .. } | Word(_) | Back | Across | Side(_) | Place(_))
    });
    let is_elided = line.has(|t| t == Word(Sense::Ellipsis)) && line.has(|t| t == Close);
    let goes_on = |rest: &[Lexeme]| {
        let mut clause = rest.iter().map(|word| word.token).skip_while(|&token| token != Semicolon);
        clause.any(|token| matches!(token, Back | Across))
    };
    let cues = if rest.is_none() { Cues::of(line) } else { Cues::default() };
    let points = |cue: Cue| cues.get(cue).is_some();
    let content = match rest {
        Some(rest) if is_elided || goes_on(rest) => Content::Fragment,
        Some(rest) if rest.has(|token| token == Word(Sense::Finish)) => Content::Finish,
        Some(_) => Content::People,
        None if line.has(|token| token == Word(Sense::Finish)) => Content::Finish,
        None if points(Cue::Toward) || points(Cue::Verb) => Content::Fragment,
        None if line.len() <= 2 && points(Cue::Arrow) => Content::Fragment,
        None if line.len() == 1 && line[0].token == Word(Sense::Ellipsis) => Content::Fragment,
        None if is_worded => Content::Prose,
        None => Content::Blank,
    };
    Line { content, opener }
}

/// Where a remark begins. With no word after it, or no space before, the mark may be a river.
pub fn remark(line: &[Lexeme]) -> Option<usize> {
    let at = line.iter().position(|word| word.token == Remark && word.space > 0)?;
    let rest = &line[at + 1..];
    (rest.has(|token| matches!(token, Word(_))) && !rest.has(|token| token == Remark)).then_some(at)
}

/// The kind that a header names first. A title, a legend or a prompt names both kinds too,
/// but not side by side as cells; a picture or a list of loads has initials, but no boat or side.
pub fn header(line: &[Lexeme]) -> Option<usize> {
    let first = line.iter().position(|word| word.token.kind().is_some())?;
    let kind = line[first].token.kind()?;
    let cells = &line[first..line.len().min(first + 40)];
    let second = cells.iter().position(|word| word.token.kind() == Some(1 - kind))?;
    let is_parted = cells[..second].has(|token| matches!(token, Comma | Semicolon | River))
        || cells[1..=second].iter().any(|word| word.space > 1)
        || cells.peek::<3>(second + 1).contains(&Boat);
    let is_prose = cells[..second].has(|token| matches!(token, And | Colon | Stop))
        || cells[..cells.len().min(second + 3)].has(|token| matches!(token, Number(_)));
    let initials = cells.iter().filter(|word| matches!(word.token, Letters(_))).count();
    let is_drawing = initials > 0
        && (initials != 2 && initials != 4
            || line.has(|token| matches!(token, Number(_) | Arrow(_) | Back | Across))
            || !line.has(|token| matches!(token, Boat | Word(Sense::Caption))));
    (is_parted && !is_prose && !is_drawing && second < 12).then_some(kind)
}

#[cfg(test)]
mod tests {
    use crate::grade::scan::lexer::lexed;

    #[test]
    fn only_cells_make_a_header() {
        let header = |line| super::header(&lexed(line));
        assert_eq!(header("Step;Cannibals left;Missionaries left"), Some(1));
        assert_eq!(header("M C B"), Some(0));
        for line in ["Cannibals and missionaries", "C = cannibal, M = missionary", "C, M, CC"] {
            assert_eq!(header(line), None, "{line}");
        }
    }
}
