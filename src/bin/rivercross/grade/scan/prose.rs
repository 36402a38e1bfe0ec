//! What the words of a line say, apart from its groups.

use super::counts::label;
use super::heading::Heading;

use super::sheet::{Content, Flag, Found};
use super::token::{Lexeme, Sense, Token};
use crate::grade::task::Order;

/// What a line with no group holds.
pub fn content(line: &[Lexeme]) -> Content {
    let has = |wanted: fn(Token) -> bool| line.iter().any(|word| wanted(word.token));
    let is_worded = has(|token| {
        use Token::*;
        matches!(token, Number(_) | Noun { .. } | Word(_) | Back | Across | Side(_) | Place(_))
    });
    let heading = Heading::of(line);
    match line {
        [only] if only.token == Token::Word(Sense::Ellipsis) => Content::Stepish,
        [only] if only.length <= 3 && matches!(only.token, Token::Word(_)) => Content::Scrap,
        _ if !is_worded => Content::Blank,
        _ if has(|token| token == Token::Word(Sense::Finish)) => Content::Finish,
        _ if matches!(heading, Heading::To(_) | Heading::Back | Heading::Across) => {
            Content::Stepish
        }
        [word, _] | [_, word] if matches!(word.token, Token::Arrow(_)) => Content::Stepish,
        [.., last]
            if last.token == Token::Colon
                && has(|token| token == Token::Word(Sense::Trace))
                && !has(|token| matches!(token, Token::Number(_))) =>
        {
            Content::Trace
        }
        _ => Content::Prose,
    }
}

/// The kind that a header names first. A title, a legend or a prompt names both kinds too,
/// but not side by side as cells.
pub fn header(line: &[Lexeme], found: &[Found]) -> Option<Order> {
    let counted =
        found.iter().find(|(_, group)| group.shape.counts_people() && !group.is(Flag::Drawn));
    let line = &line[..counted.map_or(line.len(), |(span, _)| span.start).min(64)];
    let kind = |at: usize| label(line[at].token);
    let first = (0..line.len()).find(|&at| kind(at).is_some())?;
    let second =
        (first..line.len()).find(|&at| kind(at).is_some_and(|k| Some(k) != kind(first)))?;
    let has =
        |words: &[Lexeme], wanted: fn(Token) -> bool| words.iter().any(|word| wanted(word.token));
    let between = &line[first + 1..second];
    let is_parted =
        has(between, |token| matches!(token, Token::Comma | Token::Semicolon | Token::River))
            || line[first + 1..=second].iter().any(|word| word.space > 1);
    let is_prose = has(between, |token| matches!(token, Token::And | Token::Colon | Token::Stop))
        || has(&line[first..], |token| matches!(token, Token::Number(_)));
    let names_boat = has(&line[second..line.len().min(second + 4)], |token| token == Token::Boat);
    // `M M M C C C | B` is a picture, and `M, C, MC` a list of loads.
    let drawn = found.iter().filter(|(_, group)| group.is(Flag::Drawn));
    let letters = drawn
        .flat_map(|(span, _)| line.get(span.clone()))
        .flatten()
        .filter(|word| matches!(word.token, Token::Letters(_) | Token::Noun { .. }))
        .count();
    let is_drawing = letters > 0
        && (letters % 2 == 1
            || letters > 4
            || has(line, |token| {
                matches!(token, Token::Arrow(_) | Token::Back | Token::Across)
                    || matches!(token, Token::Letters([m, c]) if m.max(c) > 1 || m == c)
            })
            || has(&line[..first], |token| matches!(token, Token::Number(_)))
            || !has(line, |token| matches!(token, Token::Boat | Token::Word(Sense::Caption))));
    let orders = [Order::MissionariesFirst, Order::CannibalsFirst];
    ((is_parted || names_boat) && !is_prose && !is_drawing && between.len() < 12)
        .then_some(orders[kind(first)?])
}
