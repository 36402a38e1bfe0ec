//! Finds runs of unlabelled values, in brackets or bare.

use super::token::{Group, Token, Word};
use crate::grade::record::{Mark, Names, Value};

const LONGEST: usize = 6;

/// What stands between two values; `None` for just a space.
type Joint = Option<Token>;

/// Replaces each run by a pair, which is a group, or by a tuple whose values go to `store`.
pub fn join_tuples(tokens: &mut Vec<Token>, store: &mut Vec<Value>) {
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut at = 0;
    while at < tokens.len() {
        let in_brackets = at > 0 && tokens[at - 1] == Token::Open;
        let (run, end) = scan(tokens, at, in_brackets);
        if run.len() < 2 {
            joined.push(tokens[at]);
            at += 1;
            continue;
        }
        let is_enclosed = in_brackets && tokens.get(end) == Some(&Token::Close);
        if is_enclosed && run.len() <= LONGEST {
            // Its brackets go too, so that it sits beside its labels.
            if let Some(tuple) = tuple(&run, store) {
                joined.pop();
                joined.push(tuple);
                at = end + 1;
                continue;
            }
        } else if is_figure(&run, &joined, &tokens[end..]) {
            at = end;
            continue;
        }
        // In `3 3 1, 2 2 0` and `3,3,1 2,2,0` alike, the commoner joint is the inner one.
        let uses = |joint: &Joint| run[1..].iter().filter(|(other, _)| other == joint).count();
        let joints = [
            None,
            Some(Token::Bar),
            Some(Token::Semicolon),
            Some(Token::Dash),
            Some(Token::Slash),
            Some(Token::Comma),
        ];
        let inner = joints.into_iter().max_by_key(uses).flatten();
        // `3 3 | 0 0 L` is one state.
        let is_whole = run.len() == 5 && uses(&Some(Token::Bar)) == 1;
        for part in run.chunk_by(|_, (joint, _)| is_whole || *joint == inner) {
            joined.extend(part[0].0);
            match tuple(part, store) {
                Some(tuple) => joined.push(tuple),
                None => joined.extend(part.iter().map(|&(_, token)| token)),
            }
        }
        at = end;
    }
    *tokens = joined;
}

/// The values from `start` on, each with the joint before it, and where they end.
fn scan(tokens: &[Token], start: usize, in_brackets: bool) -> (Vec<(Joint, Token)>, usize) {
    let (mut run, mut end): (Vec<(Joint, Token)>, usize) = (Vec::new(), start);
    loop {
        let (joint, token) = match tokens[end..] {
            [
                joint @ (Token::Comma | Token::Semicolon | Token::Slash | Token::Bar | Token::Dash),
                token,
                ..,
            ] if end > start => (Some(joint), token),
            [token, ..] => (None, token),
            [] => break,
        };
        let after = tokens.get(end + 1 + usize::from(joint.is_some()));
        let is_plain = matches!(token, Token::Number(_) | Token::Mark(_));
        let is_truth = matches!(token, Token::Word(Word::Letter(Mark(Names::TrueFalse, _))));
        let is_listed = in_brackets
            || is_truth
            || joint == Some(Token::Comma)
            || (end == start && after == Some(&Token::Comma));
        if token.as_listed_value().is_none()
            || !(is_plain || (is_listed && after != Some(&Token::Bind)))
        {
            break;
        }
        run.push((joint, token));
        end += 1 + usize::from(joint.is_some());
    }
    (run, end)
}

/// Whether a bare run is one figure of a heading or a statistic: `May 5, 2026`, `1,024 nodes`.
fn is_figure(run: &[(Joint, Token)], before: &[Token], after: &[Token]) -> bool {
    let is_short = run.len() <= 3 && run.iter().all(|(_, token)| matches!(token, Token::Number(_)));
    let is_alone = !after.iter().take(3).any(|token| matches!(token, Token::Number(_)));
    let is_labelled = match (before, after) {
        (
            [.., Token::Word(Word::Statistic)] | [.., Token::Word(Word::Statistic), Token::Bind],
            _,
        ) => true,
        ([.., Token::Word(Word::Unknown)], _) => run.len() == 2,
        (_, [Token::Word(Word::Statistic), ..]) => true,
        _ => false,
    };
    is_short && is_alone && is_labelled
}

fn tuple(run: &[(Joint, Token)], store: &mut Vec<Value>) -> Option<Token> {
    let numbers = run.iter().filter(|(_, token)| matches!(token, Token::Number(_))).count();
    if let [(_, Token::Number(first)), (_, Token::Number(second))] = *run {
        return Some(Token::Group(Group::pair(first, second)));
    }
    (numbers >= 2 && run.len() <= LONGEST).then(|| {
        let start = store.len() as u32;
        store.extend(run.iter().filter_map(|&(_, token)| token.as_listed_value()));
        Token::Tuple { start, len: run.len() as u8 }
    })
}
