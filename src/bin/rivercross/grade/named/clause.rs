//! The little grammar that a line of loads needs: where a clause ends, and where a remark begins.

use crate::read::lexicon::{Lexeme, Sense, Token};

pub fn has(tokens: &[Lexeme<'_>], is_wanted: impl Fn(Token) -> bool) -> bool {
    tokens.iter().any(|&(token, _)| is_wanted(token))
}

/// `Left bank: wolf, cabbage` says who is there, and not who goes there.
pub fn is_bank(tokens: &[Lexeme<'_>]) -> bool {
    let mut words = tokens.iter().filter(|(token, _)| {
        !matches!(token, Token::Mark(_) | Token::Word(Sense::Filler | Sense::Article))
    });
    matches!(words.next(), Some((Token::Word(Sense::Place(_)), _)))
        && !has(tokens, |token| token.is_motion() || token == Token::Word(Sense::To))
}

/// Whether an unknown word stands where only a name can, in a line that is otherwise a load.
pub fn is_stranger(tokens: &[Lexeme<'_>], word: &str) -> bool {
    let Some(at) = tokens.iter().position(|&(_, source)| source == word) else { return false };
    let is_unknown = |token: Token| token == Token::Word(Sense::Unknown);
    let is_numbered = |word: &str| word.ends_with(|c: char| c.is_ascii_digit());
    let mut unknown = tokens.iter().filter(|(token, _)| is_unknown(*token));
    if is_unknown(tokens[at].0) && unknown.all(|(_, word)| is_numbered(word)) {
        return true;
    }
    let is_joint = |token: Token| {
        matches!(token, Token::Mark(',' | '+' | '&') | Token::Arrow(_) | Token::Word(Sense::With))
    };
    let is_led = match tokens[..at] {
        [.., (Token::Word(Sense::Verb | Sense::With), _), (Token::Word(Sense::Article), _)]
        | [.., (Token::Number(_), _)] => true,
        _ => {
            tokens[..at].last().is_none_or(|t| is_joint(t.0))
                && !has(tokens, |t| matches!(t, Token::Word(Sense::Verb | Sense::Back)))
        }
    };
    let is_ended = tokens.get(at + 1).is_none_or(|&(next, _)| {
        is_joint(next) || next.is_direction() || next == Token::Word(Sense::To)
    });
    let is_load = has(tokens, |token| token.is_name() || token.is_direction());
    let is_sole = tokens.iter().filter(|(token, _)| is_unknown(*token)).count() == 1;
    is_unknown(tokens[at].0) && is_led && is_ended && is_load && is_sole
}

/// Each token's index, if it is outside all brackets or opens the outermost.
fn outermost(tokens: &[Lexeme<'_>]) -> impl Iterator<Item = usize> {
    let mut depth: usize = 0;
    (0..tokens.len()).filter(move |&at| {
        let is_outside = depth == 0;
        match tokens[at].0 {
            Token::Mark('(' | '[') => depth += 1,
            Token::Mark(')' | ']') => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_outside
    })
}

/// Splits at full stops and the like, at the `and` of `take it across and return`, between
/// `[a, b] [c]`, and along a chain `a -> b -> c`.
pub fn clauses<'t, 'a>(tokens: &'t [Lexeme<'a>]) -> Vec<&'t [Lexeme<'a>]> {
    let (mut clauses, mut start, mut is_directed) = (Vec::new(), 0, false);
    let links = tokens.windows(3).filter(|link| {
        link[0].0.is_name() && matches!(link[1].0, Token::Arrow(_)) && link[2].0.is_name()
    });
    let is_chain = links.count() > 1;
    for at in outermost(tokens) {
        if tokens[at].0 == Token::Mark('[')
            && has(&tokens[at.saturating_sub(2).max(start)..at], |token| token == Token::Mark(']'))
        {
            clauses.push(&tokens[start..at]);
            start = at;
        }
        let is_verb_next =
            matches!(tokens.get(at + 1), Some((Token::Word(Sense::Verb | Sense::Back), _)));
        is_directed |= tokens[at].0.is_direction();
        if match tokens[at].0 {
            Token::Mark('.' | ';' | '!') | Token::Word(Sense::Then) => true,
            Token::Arrow(_) => is_chain,
            Token::Mark(',') | Token::Word(Sense::With) => is_directed && is_verb_next,
            _ => false,
        } {
            clauses.push(&tokens[start..at]);
            (start, is_directed) = (at + 1, false);
        }
    }
    clauses.push(&tokens[start..]);
    clauses.retain(|clause| has(clause, |token| !matches!(token, Token::Mark(_))));
    clauses
}

/// Where a remark could begin, and last the end of the clause.
pub fn part_ends(clause: &[Lexeme<'_>]) -> impl Iterator<Item = usize> {
    let begins_remark = move |&at: &usize| match clause[at..] {
        _ if at == 0 => false,
        [(Token::Mark('(' | '[' | ':' | '-' | '–' | '—'), _), ..] => true,
        [
            (Token::Mark(','), _),
            (Token::Word(Sense::Unknown), word),
            (Token::Word(_) | Token::Name { .. }, _),
            ..,
        ] => {
            word.ends_with("ing")
                || ["so", "as", "since", "because", "while", "which"].contains(&word)
        }
        _ => false,
    };
    outermost(clause).filter(begins_remark).chain([clause.len()])
}
