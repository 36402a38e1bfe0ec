//! The people that a line counts by name: `2 cannibals`, `M=3 C=1`, `MMC`.

use std::ops::Range;

use rivercross::Side;

use super::sheet::Shape;
use super::token::Token::{self, *};
use super::token::{Lexeme, Sense, Tokens};

#[derive(Clone, Debug)]
pub struct Count {
    pub span: Range<usize>,
    pub people: [Option<i32>; 2],
    pub shape: Shape,
    pub is_drawn: bool,
}

impl Count {
    /// The kind, if it counts only one.
    pub fn kind(&self) -> Option<usize> {
        self.people.iter().position(Option::is_none).map(|absent| 1 - absent)
    }

    pub fn completes(&self, other: &Self) -> bool {
        self.kind().zip(other.kind()).is_some_and(|(one, other)| one != other)
    }

    fn absorb(&mut self, next: &Self) {
        self.span.end = next.span.end;
        for (mine, theirs) in self.people.iter_mut().zip(next.people) {
            *mine = theirs.map(|n| n.saturating_add(mine.unwrap_or(0))).or(*mine);
        }
    }
}

/// The counts of a line, with the parts of one bank or one load joined.
/// `has_step_numbers` says that the file numbers its steps as in `3 CC`, so `4 C` is one cannibal.
pub fn counts(line: &[Lexeme], has_step_numbers: bool) -> Vec<Count> {
    let mut parts: Vec<Count> = Vec::new();
    let is_sentence = line.has(|token| matches!(token, Across | Arrow(_) | Back | Open | To));
    let reach = common_reach(line);
    for at in 0..line.len() {
        let free = parts.last().map_or(0, |part| part.span.end);
        if at >= free {
            let free = free.max(usize::from(has_step_numbers && line[at].space > 0));
            let count = match reach {
                Some(reach) => count_of(line, at, at + reach, at..at + reach + 1, Shape::Labelled),
                None => numbered(line, at, free).or_else(|| unnumbered(line, at, is_sentence)),
            };
            parts.extend(count);
        }
    }
    let has_river = line.rivers() > 0;
    let mut joined: Vec<Count> = Vec::with_capacity(parts.len());
    for list in parts.chunk_by(|one, next| are_listed(line, one, next)) {
        let (opening, joins) = (joined.len(), joiner(line, list, has_river));
        for part in list {
            match joined[opening..].last_mut() {
                Some(last) if joins(last, part) => last.absorb(part),
                _ => joined.push(part.clone()),
            }
        }
    }
    joined
}

/// How far on each label has its number, if all are tied to theirs by the same mark, whatever that
/// is: `M -> 3 C -> 1`, `(M . 3) (C . 1)`.
fn common_reach(line: &[Lexeme]) -> Option<usize> {
    let mut labels =
        (0..line.len()).filter(|&at| matches!(line[at].token, Letters(_) | Noun { .. }));
    let (first, second) = (labels.next()?, labels.clone().next()?);
    let mark = line.token(first + 1);
    let reach = if matches!(mark, Number(_)) { 1 } else { 2 };
    let is_tied = |at: usize| {
        line[at].token.kind().is_some()
            && matches!(line.token(at + reach), Number(_))
            && (reach == 1 || line.token(at + 1) == mark)
    };
    let is_counted =
        (first.saturating_sub(2)..first).any(|at| label_after(line, at) == Some(first));
    let has_both = line[first].token.kind() != line[second].token.kind();
    (has_both && !is_counted && mark != Open && is_tied(first) && labels.all(is_tied))
        .then_some(reach)
}

fn count_of(
    line: &[Lexeme],
    label: usize,
    number: usize,
    span: Range<usize>,
    shape: Shape,
) -> Option<Count> {
    let (kind, Number(number) | Spelled(number)) = (line[label].token.kind()?, line.token(number))
    else {
        return None;
    };
    let people = [0, 1].map(|each| (each == kind).then_some(number));
    Some(Count { span, people, shape, is_drawn: false })
}

/// A label and its number, which is no earlier than `free`. With a number on each side, it takes
/// the later only if that is bound to it, and if the labels after it can all do the same.
fn numbered(line: &[Lexeme], at: usize, free: usize) -> Option<Count> {
    line[at].token.kind()?;
    let before = (free.max(at.saturating_sub(2))..at).find(|&n| label_after(line, n) == Some(at));
    let after = number_after(line, at).filter(|&next| {
        let is_bound =
            line[next].space < line[at].space || line[at..next].has(|token| token == Colon);
        let mut labels =
            std::iter::successors(Some(at), |&label| label_after(line, number_after(line, label)?));
        let all_lead = labels.by_ref().take(8).all(|label| number_after(line, label).is_some());
        let opens_tuple = matches!(line.peek(next + 1), [Comma, Number(_)] | [Number(_), _]);
        let is_amid_labels = free > 0 && free + 2 >= at;
        match before {
            None => !opens_tuple || is_amid_labels,
            Some(_) => is_bound && all_lead && labels.next().is_none() && !opens_tuple,
        }
    });
    let (span, number, shape) = match (after, line[at].token) {
        (Some(after), _) => {
            let is_bracketed = line.token(after - 1) == Open;
            (at..after + 1 + usize::from(is_bracketed), after, Shape::Labelled)
        }
        (None, Letters(_)) => (before?..at + 1, before?, Shape::Letters),
        _ => (before?..at + 1, before?, Shape::Words),
    };
    count_of(line, at, number, span, shape)
}

/// Where the label is that the number at `at` could count.
fn label_after(line: &[Lexeme], at: usize) -> Option<usize> {
    let next = at + 1 + usize::from(line.token(at + 1) == Filler);
    let label = line.get(next).filter(|word| word.token.kind().is_some())?;
    let is_near = label.space <= 1 || matches!(label.token, Noun { .. });
    (matches!(line.token(at), Number(_) | Spelled(_)) && is_near).then_some(next)
}

/// Where the number is that the label at `at` could have: `M3`, `cannibals on the left: 3`.
fn number_after(line: &[Lexeme], at: usize) -> Option<usize> {
    let is_noun = matches!(line.token(at), Noun { .. });
    let (mut is_bound, mut is_worded, mut open) = (false, false, 0);
    for (next, word) in line.iter().enumerate().skip(at + 1).take(10) {
        match word.token {
            Number(_) => {
                let is_alone = open == 0 || line.token(next + 1) == Close;
                let is_near = is_bound || !is_worded && (is_noun || word.space <= 1);
                return (is_alone && is_near).then_some(next);
            }
            Colon => is_bound = true,
            Arrow(Side::Right) | Dash if is_noun && !is_bound => is_bound = true,
            Open => open += 1,
            Close if open > 0 => open -= 1,
            Filler => {}
            Stop if is_bound => {}
            Token::Side(_) | Place(_) if !is_bound => {}
            Word(_) if !is_bound && word.space <= u8::from(is_noun) => is_worded = true,
            _ => return None,
        }
    }
    None
}

/// People with no number: a run of initials, "the missionary", "one of each".
fn unnumbered(line: &[Lexeme], at: usize, is_sentence: bool) -> Option<Count> {
    let before = line.token(at.wrapping_sub(1));
    let (length, people, shape, is_drawn) = match line.peek(at) {
        // On an arrow, as in `==MC==>`, they are no bank of the picture around them.
        [Letters(counts), after @ (Arrow(_) | River), _]
            if matches!((before, after), (River, Arrow(_)) | (Arrow(Side::Left), River))
                && line[at].space + line[at + 1].space.min(1) == 0 =>
        {
            (1, counts, Shape::Words, false)
        }
        // A legend, or the label of a picture's row.
        [Letters([1, 0] | [0, 1]), Colon, Noun { .. } | Letters(_) | River] => return None,
        [Letters(counts), ..] => (1, counts, Shape::Letters, true),
        [Noun { kind, is_one: true }, ..] if is_sentence => {
            (1, [1 - kind, kind].map(u16::from), Shape::Words, matches!(before, Open | Comma))
        }
        [Spelled(1) | Number(1), _, Each] => (3, [1, 1], Shape::Words, false),
        _ => return None,
    };
    let people = people.map(|count| (count > 0).then_some(count.into()));
    Some(Count { span: at..at + length, people, shape, is_drawn })
}

fn between<'a>(line: &'a [Lexeme], one: &Count, next: &Count) -> &'a [Lexeme] {
    &line[one.span.end..next.span.start]
}

/// Whether nothing but a list's punctuation parts two counts.
fn are_listed(line: &[Lexeme], one: &Count, next: &Count) -> bool {
    let is_glue = |token| matches!(token, Comma | And | Filler) || token == Dash && !one.is_drawn;
    (one.shape, one.is_drawn) == (next.shape, next.is_drawn)
        && match *between(line, one, next) {
            // "And" in any language.
            [Lexeme { token: Word(Sense::Unknown) | Place(_), length: ..=3, .. }] => {
                one.shape == Shape::Words && one.completes(next)
            }
            // Figures in boxes: `[M][C]`.
            [Lexeme { token: Close, .. }, Lexeme { token: Open, space: 0, .. }] => {
                one.is_drawn && line.token(one.span.start.wrapping_sub(1)) == Open
            }
            ref words => !words.has(|token| !is_glue(token)),
        }
}

/// Tells whether a part of a list belongs with those before it.
fn joiner(line: &[Lexeme], list: &[Count], has_river: bool) -> impl Fn(&Count, &Count) -> bool {
    let has = |one: &Count, next: &Count, wanted: &[Token]| {
        between(line, one, next).has(|token| wanted.contains(&token))
    };
    // In `2C, 1M 1C, 1M` the kinds alternate too, but the tightest joint is not in a pair.
    let is_tight =
        |two: &[Count]| line[two[1].span.start].space <= 1 && !has(&two[0], &two[1], &[Comma]);
    let pairs_up = list.chunks(2).all(|two| matches!(two, [one, next] if one.completes(next)))
        && (list.chunks(2).all(is_tight) || !list[1..].chunks_exact(2).any(is_tight));
    // In `<- 1M 1C ->`, each arrow has a load of its own.
    let ends =
        [list[0].span.start.wrapping_sub(1), list[list.len() - 1].span.end].map(|at| line.get(at));
    let is_two_loads = matches!(ends, [Some(left), Some(right)] if left.length == right.length
        && (left.token, right.token) == (Arrow(Side::Left), Arrow(Side::Right)));
    let is_boxed =
        matches!(ends, [Some(left), Some(right)] if (left.token, right.token) == (Open, Close));
    let are_figures =
        list.iter().all(|part| matches!(part.people, [Some(1), None] | [None, Some(1)]));
    let are_ranks = list.len() <= 4 && list.iter().all(|part| part.kind().is_some());
    move |last, next| {
        let is_pair = last.completes(next) && !has(last, next, &[Comma, Dash]);
        match next.shape {
            _ if next.is_drawn => {
                let is_near = has_river || is_boxed || line[next.span.start].space <= 3;
                has(last, next, &[And]) || is_near && (are_figures || are_ranks && is_pair)
            }
            _ if is_two_loads && (list.len() == 2 || next.kind() == Some(0)) => false,
            _ if pairs_up => last.completes(next),
            shape => is_pair && shape != Shape::Labelled,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::scan::lexer::lexed;

    #[test]
    fn numbers_go_to_the_right_labels() {
        for (line, wanted) in [
            ("Step 1 M=3 C=2", &[[3, 2]][..]),
            ("M -> 3 C -> 1 M -> 0 C -> 2", &[[3, 1], [0, 2]]),
            ("ML=3 MR=0 CL=2", &[[3, 0], [0, 0], [0, 2]]),
            ("two cannibals and the missionary cross", &[[1, 2]]),
            ("2 cannibals: 3,1,right", &[[0, 2]]),
            ("2 cannibals: 3 missionaries, 1 cannibal", &[[0, 2], [3, 1]]),
            ("3M, 1C, 0M, 2C", &[[3, 1], [0, 2]]),
            ("2C, 1M 1C, 1M", &[[0, 2], [1, 1], [1, 0]]),
            ("MM  C |~| [M][C][C]", &[[2, 1], [1, 2]]),
            ("MC M CC", &[[1, 1], [1, 0], [0, 2]]),
            ("Missionaries and Cannibals", &[]),
        ] {
            let counts = counts(&lexed(line), false);
            let found: Vec<_> = counts.iter().map(|c| c.people.map(|n| n.unwrap_or(0))).collect();
            assert_eq!(found, wanted, "{line}");
        }
    }
}
