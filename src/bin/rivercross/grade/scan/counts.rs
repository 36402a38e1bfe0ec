//! The people that a line counts by name: `2 cannibals`, `M=3 C=1`, `MMC`.

use std::ops::Range;

use rivercross::Side;

use super::sheet::Shape;
use super::token::{Lexeme, Sense, Token};

#[derive(Clone, Debug)]
pub struct Count {
    pub span: Range<usize>,
    pub people: [Option<i32>; 2],
    pub shape: Shape,
    pub is_drawn: bool,
    /// It could as well have been joined with its neighbour.
    pub is_shaky: bool,
}

impl Count {
    fn of(span: Range<usize>, kind: usize, number: i32, shape: Shape) -> Self {
        let people = [0, 1].map(|each| (each == kind).then_some(number));
        Self { span, people, shape, is_drawn: false, is_shaky: false }
    }

    /// The kind, if it counts only one.
    pub fn kind(&self) -> Option<usize> {
        self.people.iter().position(Option::is_none).map(|absent| 1 - absent)
    }

    fn completes(&self, other: &Self) -> bool {
        self.kind().zip(other.kind()).is_some_and(|(one, other)| one != other)
    }

    fn absorb(&mut self, next: &Self) {
        self.span.end = next.span.end;
        for (mine, theirs) in self.people.iter_mut().zip(next.people) {
            *mine = theirs.map(|n| n.saturating_add(mine.unwrap_or(0))).or(*mine);
        }
    }
}

/// The kind that a token names, if it can take a number.
pub fn label(token: Token) -> Option<usize> {
    match token {
        Token::Noun { kind, .. } => Some(kind.into()),
        Token::Letters([1, 0]) => Some(0),
        Token::Letters([0, 1]) => Some(1),
        _ => None,
    }
}

pub struct Counter<'a> {
    pub line: &'a [Lexeme],
    /// The file numbers its steps as in `3 CC`, so `4 C` is one cannibal.
    pub has_step_numbers: bool,
}

impl Counter<'_> {
    fn token(&self, at: usize) -> Token {
        self.line.get(at).map_or(Token::Stop, |lexeme| lexeme.token)
    }

    /// The counts, with the two kinds of one bank or one load joined.
    pub fn counts(&self) -> Vec<Count> {
        let singles = self.singles();
        let mut joined: Vec<Count> = Vec::with_capacity(singles.len());
        for run in singles.chunk_by(|one, next| self.are_listed(one, next)) {
            // In `2C, 1M 1C, 1M` the kinds alternate too, but the tightest joint is not in a pair.
            let is_tight = |two: &[Count]| {
                self.line[two[1].span.start].space <= 1
                    && self.between(&two[0], &two[1]).iter().all(|word| word.token == Token::And)
            };
            let pairs_up = run.chunks(2).all(|two| matches!(two, [a, b] if a.completes(b)))
                && (run.chunks(2).all(is_tight) || !run[1..].chunks_exact(2).any(is_tight));
            let opening = joined.len();
            for count in run {
                match joined[opening..].last_mut() {
                    Some(last) if self.joins(last, count, run, pairs_up) => last.absorb(count),
                    Some(last) => {
                        let is_shaky = !count.is_drawn && self.between(last, count).is_empty();
                        joined.push(Count {
                            is_shaky: is_shaky && !pairs_up && !self.is_two_loads(run),
                            ..count.clone()
                        });
                    }
                    None => joined.push(count.clone()),
                }
            }
        }
        joined
    }

    fn between(&self, one: &Count, next: &Count) -> &[Lexeme] {
        &self.line[one.span.end..next.span.start]
    }

    /// Whether nothing but a list's punctuation parts two counts. Labelled ones are joined later.
    fn are_listed(&self, one: &Count, next: &Count) -> bool {
        let between = self.between(one, next);
        let is_glue = |word: &Lexeme| {
            matches!(word.token, Token::Comma | Token::And | Token::Filler)
                || word.token == Token::Dash && !one.is_drawn
        };
        let is_boxed =
            matches!(between, [a, b] if (a.token, b.token) == (Token::Close, Token::Open));
        // "And" in any language.
        let is_conjunction = matches!(between, [word] if word.length <= 4 && matches!(word.token, Token::Word(Sense::Unknown)) || word.length == 1 && matches!(word.token, Token::Place(_)));
        let is_conjoined = is_conjunction && one.shape == Shape::Words && one.completes(next);
        one.shape == next.shape
            && one.is_drawn == next.is_drawn
            && one.shape != Shape::Labelled
            && (between.iter().all(is_glue)
                || is_conjoined
                || (is_boxed
                    && one.is_drawn
                    && self.token(one.span.start.wrapping_sub(1)) == Token::Open
                    && self.token(next.span.end) == Token::Close
                    && self.line[next.span.start - 1].space == 0))
    }

    fn joins(&self, last: &Count, next: &Count, run: &[Count], pairs_up: bool) -> bool {
        let has = |token: Token| self.between(last, next).iter().any(|word| word.token == token);
        if !next.is_drawn {
            let is_torn = self.is_two_loads(run) && (run.len() == 2 || next.kind() == Some(0));
            return last.completes(next)
                && (pairs_up || !has(Token::Comma) && !has(Token::Dash))
                && !is_torn;
        }
        let is_one =
            |count: &Count| count.people.iter().flatten().map(|&n| i64::from(n)).sum::<i64>() == 1;
        let is_far = self.line[next.span.start].space > 3 && !self.has_river();
        let are_figures = run.iter().take(64).all(is_one);
        let are_ranks = run.len() <= 4
            && run.iter().all(|count| count.kind().is_some())
            && last.completes(next)
            && !has(Token::Comma);
        has(Token::And) || (!is_far && (are_figures || are_ranks))
    }

    /// In `<- 1M 1C ->`, each arrow has a load of its own.
    fn is_two_loads(&self, run: &[Count]) -> bool {
        self.token(run[0].span.start.wrapping_sub(1)) == Token::Arrow(Side::Left)
            && self.token(run[run.len() - 1].span.end) == Token::Arrow(Side::Right)
    }

    fn has_river(&self) -> bool {
        self.line.iter().take(256).any(|word| word.token == Token::River)
    }

    /// Each label with its number.
    fn singles(&self) -> Vec<Count> {
        let mut found: Vec<Count> = Vec::new();
        let mut at = 0;
        while at < self.line.len() {
            let before = found.len();
            self.chain(at, &mut found);
            if found.len() == before {
                found.extend(self.unnumbered(at));
            }
            at = found[before..].last().map_or(at + 1, |count| count.span.end);
        }
        found
    }

    /// People with no number: a run of initials, "the missionary", "one of each".
    fn unnumbered(&self, at: usize) -> Option<Count> {
        let is_step = |word: &Lexeme| {
            use Token::{Across, Arrow, Back, Open, To};
            matches!(word.token, Across | Arrow(_) | Back | Open | To)
        };
        let (people, shape) = match self.token(at) {
            // The label of a picture's row: `M: M M | M`.
            Token::Letters(_) if at == 0 && self.token(1) == Token::Colon && self.has_river() => {
                return None;
            }
            Token::Letters(counts) => (counts.map(i32::from), Shape::Letters),
            Token::Noun { kind, is_one: true } if self.line.iter().take(256).any(is_step) => {
                ([1 - i32::from(kind), kind.into()], Shape::Words)
            }
            Token::Spelled(1) | Token::Number(1) if self.token(at + 2) == Token::Each => {
                return Some(Count {
                    people: [Some(1); 2],
                    ..Count::of(at..at + 3, 0, 1, Shape::Words)
                });
            }
            _ => return None,
        };
        let people = people.map(|count| (count > 0).then_some(count));
        let is_listed = |at: usize| matches!(self.token(at), Token::Open | Token::Comma);
        let is_drawn = shape == Shape::Letters || is_listed(at.wrapping_sub(1));
        Some(Count { span: at..at + 1, people, shape, is_drawn, is_shaky: false })
    }

    /// Reads numbers and labels that alternate from `start`. Whether each number belongs to the
    /// label before it or the one after shows at the ends of the chain.
    fn chain(&self, start: usize, found: &mut Vec<Count>) {
        let mut links = vec![];
        let mut at = start;
        while let Some(next) = self.number_after(at).or_else(|| self.label_after(at)) {
            links.push((at, next));
            at = next;
        }
        let Some(&(last_label, end)) = links.last() else { return };
        let is_label = |at: usize| label(self.token(at)).is_some();
        let opens_tuple = matches!(self.token(end + 1), Token::Comma | Token::Number(_))
            && [1, 2].iter().any(|step| matches!(self.token(end + step), Token::Number(_)));
        let labels_lead = match (is_label(start), is_label(end)) {
            (_, true) => false,
            (true, false) => {
                let follows_label =
                    found.last().is_some_and(|count| count.shape == Shape::Labelled);
                links.len() > 1 || follows_label || !opens_tuple
            }
            (false, false) => {
                let is_worded = self.line[last_label..end]
                    .iter()
                    .any(|word| matches!(word.token, Token::Word(_)));
                !opens_tuple
                    && (end > last_label + 1 || self.line[end].space == 0)
                    && (links.len() > 2 || !is_worded)
            }
        };
        for (from, to) in links.into_iter().filter(|&(from, _)| is_label(from) == labels_lead) {
            let (name, number) = if labels_lead { (from, to) } else { (to, from) };
            let shape = match self.token(name) {
                _ if labels_lead => Shape::Labelled,
                Token::Letters(_) => Shape::Letters,
                _ => Shape::Words,
            };
            if let (Some(kind), Token::Number(number) | Token::Spelled(number)) =
                (label(self.token(name)), self.token(number))
            {
                found.push(Count::of(from..to + 1, kind, number, shape));
            }
        }
    }

    /// Where the label is that the number at `at` could count.
    fn label_after(&self, at: usize) -> Option<usize> {
        let next = at + 1 + usize::from(self.token(at + 1) == Token::Filler);
        let space = self.line.get(at + 1)?.space;
        let is_step_number = at == 0 && self.has_step_numbers && space > 0;
        let binds = match (self.token(at), self.token(next)) {
            (Token::Number(_) | Token::Spelled(_), Token::Noun { .. }) => true,
            (Token::Number(_) | Token::Spelled(_), letter) => {
                label(letter).is_some() && space <= 1 && !is_step_number
            }
            _ => false,
        };
        binds.then_some(next)
    }

    /// Where the number is that the label at `at` could have: `M3`, `cannibals on the left: 3`.
    fn number_after(&self, at: usize) -> Option<usize> {
        label(self.token(at))?;
        let is_noun = matches!(self.token(at), Token::Noun { .. });
        let (mut is_bound, mut is_worded, mut open) = (false, false, 0);
        for (next, word) in self.line.iter().enumerate().skip(at + 1).take(10) {
            match word.token {
                Token::Number(_) => {
                    let is_alone = open == 0 || self.token(next + 1) == Token::Close;
                    let is_near = is_bound || (!is_worded && (is_noun || word.space <= 1));
                    return (is_alone && is_near).then_some(next);
                }
                Token::Colon => is_bound = true,
                Token::Arrow(Side::Right) | Token::Dash if is_noun && !is_bound => is_bound = true,
                Token::Open => open += 1,
                Token::Close if open > 0 => open -= 1,
                Token::Filler | Token::Stop if is_bound || word.token == Token::Filler => {}
                Token::Side(_) | Token::Place(_) if !is_bound => {}
                Token::Word(_) if !is_bound && word.space <= u8::from(is_noun) => is_worded = true,
                _ => return None,
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::scan::lexer::lexed;

    #[test]
    fn numbers_go_to_the_right_labels() {
        for (line, wanted) in [
            ("Step 1 M=3 C=2", &[[3, 0], [0, 2]][..]),
            ("two cannibals and the missionary cross", &[[1, 2]]),
            ("2 cannibals: 3,1,right", &[[0, 2]]),
            ("3M, 1C, 0M, 2C", &[[3, 1], [0, 2]]),
            ("2C, 1M 1C, 1M", &[[0, 2], [1, 1], [1, 0]]),
            ("MM  C |~| [M][C][C]", &[[2, 1], [1, 2]]),
            ("MC M CC", &[[1, 1], [1, 0], [0, 2]]),
            ("Missionaries and Cannibals", &[]),
        ] {
            let counts = Counter { line: &lexed(line), has_step_numbers: false }.counts();
            let found: Vec<_> = counts.iter().map(|c| c.people.map(|n| n.unwrap_or(0))).collect();
            assert_eq!(found, wanted, "{line}");
        }
    }
}
