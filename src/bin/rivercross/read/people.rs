//! Joining each name in a line to its number.

use super::token::{Lexeme, Sense, Style, Token};

/// Makes one token of `2 cannibals`, `M=3` or `H1..H9`. `crowds` has the number of each kind that
/// is no individual.
pub fn counted<'a>(line: &[Lexeme<'a>], crowds: &[Option<u32>]) -> Vec<Lexeme<'a>> {
    let (mut joined, mut at) = (Vec::<Lexeme<'a>>::with_capacity(line.len()), 0);
    while let Some(mut lexeme) = line.get(at).copied() {
        let (head, rest) = line.split_at(at + 1);
        let is_glued = |two: &[Lexeme<'_>]| two[0].is_name() && two[1].is_name() && two[1].gap == 0;
        // The 0 of `0 MM` is an empty bank beside a full one.
        let is_in_word = line[at.saturating_sub(1)..].windows(2).take(2).any(is_glued);
        at += 1;
        if let (Token::People(people), false) = (&mut lexeme.token, is_in_word) {
            // The 0 of `farmer: 0` is a side.
            let has_number = crowds[people.kind].is_some() || people.style == Style::Plural;
            let is_taken = joined.last().is_some_and(Lexeme::is_name);
            let before = number_before(head, has_number).filter(|_| !is_taken);
            let after = number_after(rest).filter(|it| before.is_none() || it.2 && lexeme.gap > 0);
            let last = rest.get(1).filter(|_| rest[0].text == "..").and_then(Lexeme::people);
            match (before, after.filter(|_| has_number), last.filter(|it| it.kind >= people.kind)) {
                (.., Some(last)) => (people.kinds, at) = (last.kind + 1 - people.kind, at + 2),
                (_, Some((len, count, _)), _) => {
                    (people.count, people.style, at) = (count, Style::NumberLast, at + len);
                }
                (Some(count), ..) => {
                    (people.count, people.style) = (count, Style::NumberFirst);
                    lexeme.gap = joined.pop().map_or(0, |number| number.gap);
                }
                _ => {}
            }
            // `the children`, where there are two.
            if let (Style::Plural, all @ ..=2) = (people.style, crowds[people.kind].unwrap_or(1)) {
                (people.count, people.style) = (all.into(), Style::Name);
            }
        }
        joined.push(lexeme);
    }
    joined
}

/// The number of the name that ends some tokens. An individual can only be `one goat`.
fn number_before(tokens: &[Lexeme<'_>], has_number: bool) -> Option<i64> {
    let count = match tokens {
        [.., name] if name.gap > 1 => return None,
        [.., caption, _, _] if caption.is(Sense::Caption) => return None,
        // `wolf: 1 goat: 0`
        [.., it, _, _] if !has_number && (it.is_mark(":=") || it.is_name()) => return None,
        [.., Lexeme { token: Token::Number(count), .. }, _] => *count,
        [.., word, _] if word.text.eq_ignore_ascii_case("both") => 2,
        _ => return None,
    };
    (has_number || count == 1).then_some(count)
}

/// The number that follows a name, as in `m3` or `missionaries on the left: 3`: how many tokens it
/// takes, its value, and whether it outweighs a number before the name.
fn number_after(rest: &[Lexeme<'_>]) -> Option<(usize, i64, bool)> {
    use Sense::{Article, At, Filler, Is, Unknown};
    let is_word = |it: &Lexeme<'_>| it.is_any(&[Article, At, Filler, Is, Unknown]) || it.is_place();
    let is_label = |it: &&Lexeme<'_>| is_word(it) || it.is_mark(":='\"_") || it.is_arrow();
    let at = rest.iter().take(7).take_while(is_label).count();
    let count = rest.get(at)?.digits()?;
    let next = rest[at + 1..].iter().take(2).find(|lexeme| !lexeme.is_mark(","));
    let is_firm = match &rest[..at] {
        [] if rest[0].gap < 2 => rest[0].gap == 0,
        [.., last] if last.is_mark("=") => true,
        // `1 cannibal: 3, 2, left`
        _ if next.is_some_and(|next| next.digits().is_some()) => return None,
        [.., last] if last.is_mark(":") || last.is(Is) => at == 1,
        [arrow] if arrow.is_arrow() => false,
        _ => return None,
    };
    Some((at + 1, count, is_firm))
}

/// What a name really is in `a child returns`, or in `1. 2 and 5 (time 5)`.
pub fn lookalike(line: &[Lexeme<'_>], at: usize, crowds: &[Option<u32>]) -> Option<Token> {
    let (name, next) = (line[at].people().and(Some(line[at].text))?, line.get(at + 1));
    let close = next.filter(|next| next.gap == 1);
    let noun = close.filter(|it| it.text.len() > 3 && it.text.starts_with(char::is_lowercase));
    if ["a", "A"].contains(&name) && noun.is_some_and(|it| it.is_name() || it.is(Sense::Boat)) {
        return Some(Token::Word(Sense::Article));
    }
    let counts = close.and_then(Lexeme::people).is_some_and(|it| crowds[it.kind].is_some());
    let is_marked = next.is_some_and(|it| it.is(Sense::Time) || at == 0 && it.is_mark(".:)"));
    let before = line[..at].iter().rev().take(2).find(|it| !it.is_mark(":="));
    let is_number = counts || is_marked || before?.is_any(&[Sense::Caption, Sense::Time]);
    Some(Token::Number(name.parse::<u32>().ok().filter(|_| is_number)?.into()))
}
