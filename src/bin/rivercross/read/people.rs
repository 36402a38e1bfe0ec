//! Who is named in a line, and how many of them.

use std::ops::Range;

use super::lexicon::Lexeme;
use super::vocabulary::{Form, Sense, Token};
use crate::description::roles::Role;

/// A name and its number: `goat`, `2 cannibals`, `M=3`, `H1..H9`.
#[derive(Clone, Debug)]
pub struct Mention {
    pub tokens: Range<usize>,
    pub kinds: Range<usize>,
    /// Of each kind.
    pub count: i64,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Bare,
    /// A plural that does not say how many, as in a title. It counts for one.
    Vague,
    NumberFirst,
    NumberLast,
}

pub fn mentions(line: &[Lexeme<'_>], roles: &[Role]) -> Vec<Mention> {
    let mut found: Vec<Mention> = Vec::new();
    for (at, lexeme) in line.iter().enumerate() {
        let free = found.last().map_or(0, |last| last.tokens.end);
        let (Token::Name(kind, form), true) = (lexeme.token, at >= free) else { continue };
        // `0 MM` is an empty bank beside a full one, and `farmer: 0` is a side.
        let is_glued = |two: &[Lexeme<'_>]| two[0].is_name() && two[1].is_name() && two[1].gap == 0;
        let is_in_word = line[at.saturating_sub(1)..].windows(2).take(2).any(is_glued);
        let is_counted = !is_in_word && (!roles[kind].is_individual || form == Form::Plural);
        let before = (!is_in_word && at > free).then(|| number_before(&line[..=at])).flatten();
        let is_listed = at < 2 || !line[at - 2].is_mark(":=") && !line[at - 2].is_name();
        let before = before.filter(|&count| is_counted || count == 1 && is_listed);
        let after = is_counted.then(|| number_after(&line[at + 1..])).flatten();
        let (mut kinds, all) = (kind..kind + 1, roles[kind].count.into());
        let (tokens, count, style) = match (before, after, &line[at + 1..]) {
            (.., [dots, Lexeme { token: Token::Name(last, _), .. }, ..])
                if dots.text == ".." && kind <= *last =>
            {
                kinds.end = last + 1;
                (at..at + 3, 1, Style::Bare)
            }
            (_, Some((len, count, is_firm)), _)
                if before.is_none() || is_firm && lexeme.gap > 0 =>
            {
                (at..at + 1 + len, count, Style::NumberLast)
            }
            (Some(count), ..) => (at - 1..at + 1, count, Style::NumberFirst),
            _ if form != Form::Plural => (at..at + 1, 1, Style::Bare),
            _ if all <= 2 => (at..at + 1, all, Style::Bare),
            _ => (at..at + 1, 1, Style::Vague),
        };
        found.push(Mention { tokens, kinds, count, style });
    }
    found
}

/// The number of the name that ends some tokens.
fn number_before(tokens: &[Lexeme<'_>]) -> Option<i64> {
    match tokens {
        [.., name] if name.gap > 1 => None,
        [.., caption, _, _] if caption.is(Sense::Caption) => None,
        [.., Lexeme { token: Token::Number(count), .. }, _] => Some(*count),
        [.., word, _] if word.text.eq_ignore_ascii_case("both") => Some(2),
        _ => None,
    }
}

/// The number that follows a name, as in `m3` or `missionaries on the left: 3`. Also how many
/// tokens that takes, and whether it outweighs a number before the name.
fn number_after(rest: &[Lexeme<'_>]) -> Option<(usize, i64, bool)> {
    use Sense::{Article, At, Filler, Is, Unknown};
    let is_label = |l: &&Lexeme<'_>| {
        l.is_any(&[Article, At, Filler, Is, Unknown]) || l.is_place() || l.is_mark(":='\"_")
    };
    let at = rest.iter().take(7).take_while(is_label).count();
    let count = rest.get(at)?.digits()?;
    let next = rest[at + 1..].iter().take(2).find(|lexeme| !lexeme.is_mark(","));
    let is_firm = match &rest[..at] {
        [] if rest[0].gap < 2 => rest[0].gap == 0,
        [.., last] if last.is_mark("=") => true,
        // `cannibal returns: 3, 2, left`
        _ if next.is_some_and(|next| next.digits().is_some()) => return None,
        [.., last] if last.is_mark(":") || last.is(Is) => at == 1,
        _ => return None,
    };
    Some((at + 1, count, is_firm))
}

/// A number of each kind. It keeps only the kinds at which the number changes, so that
/// `H1..H90000` costs as little to add or compare as `H1` does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crowd(smallvec::SmallVec<[(usize, i64); 3]>);

impl Crowd {
    pub fn of(people: impl IntoIterator<Item = (usize, impl Into<i64>)>) -> Self {
        let mut crowd = Self::default();
        people.into_iter().for_each(|(kind, count)| crowd.add(kind..kind + 1, count.into()));
        crowd
    }

    pub fn add(&mut self, kinds: Range<usize>, count: i64) {
        self.change(kinds.start, count);
        self.change(kinds.end, -count);
    }

    pub fn minus(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|&(kind, change)| self.change(kind, -change));
        self
    }

    /// Each kind whose number is not 0, and that number.
    pub fn people(&self) -> impl Iterator<Item = (usize, i64)> {
        let runs = self.0.windows(2).scan(0, |count, pair| {
            *count += pair[0].1;
            Some((pair[0].0..pair[1].0, *count))
        });
        runs.filter(|run| run.1 != 0).flat_map(|(kinds, n)| kinds.map(move |kind| (kind, n)))
    }

    fn change(&mut self, kind: usize, by: i64) {
        match self.0.binary_search_by_key(&kind, |change| change.0) {
            _ if by == 0 => {}
            Ok(at) if self.0[at].1 == -by => _ = self.0.remove(at),
            Ok(at) => self.0[at].1 += by,
            Err(at) => self.0.insert(at, (kind, by)),
        }
    }
}
