//! An answer as tokens, and what can be said of each line without reading it as a step.

use std::ops::Range;

use super::rivals::Header;
use super::route::within_limit;
use super::task::Task;
use super::verdict::Doubt;
use crate::read::lexicon::{Lexeme, Lexicon};
use crate::read::people::{Crowd, Mention, Style, mentions};
use crate::read::vocabulary::{Sense, Token};

/// The most text in which a notation is looked for. A larger file is read a line at a time.
pub const MOST_SEARCHED: usize = 1 << 20;

/// A line that is not blank.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: u32,
    pub tokens: Range<usize>,
    /// Stands for its words, whoever and whichever side it names. 0 if it has none.
    pub words: u64,
    /// The same, of the words that are on no list.
    pub unknown_words: u64,
    /// It names someone or holds a tuple, and is no title.
    pub could_be_a_step: bool,
    /// It only gives the cast, or heads what `solve` or the page wrote.
    pub is_title: bool,
    /// It has a word such as `Solution`.
    pub is_heading: bool,
    pub is_numbered: bool,
    pub has_brackets: bool,
    pub has_verb: bool,
    pub has_direction: bool,
    pub has_digits: bool,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub lines: Vec<Line>,
    pub is_too_large: bool,
    /// This and all below it are empty if the text is too large to search.
    pub tokens: Vec<Lexeme<'a>>,
    pub mentions: Vec<Mention>,
    /// The tokens of each row of numbers and sides, such as `3, 1, left`.
    pub tuples: Vec<Range<usize>>,
    /// For each token, the index of its line.
    pub line_of: Vec<usize>,
}

impl<'a> Sheet<'a> {
    /// `read` is shown each line, with its tokens.
    pub fn new(
        text: &'a str,
        lexicon: &Lexicon,
        task: &Task<'_>,
        mut read: impl FnMut(&Line, &[Lexeme<'a>]) -> Result<(), Doubt>,
    ) -> Result<Self, Doubt> {
        let mut sheet = Self { is_too_large: text.trim().len() > MOST_SEARCHED, ..Self::default() };
        let (is_ours, mut is_head) = (super::text::is_ours(text), true);
        for (written, number) in text.lines().map(str::trim).zip(1..) {
            within_limit(sheet.lines.len())?;
            is_head &= !written.is_empty();
            if written.len() > MOST_SEARCHED {
                return Err(Doubt::at(number, "a line may have 1 MiB"));
            }
            let tokens = without_comment(lexicon.tokens(written));
            let (named, tuples) = (mentions(&tokens, &task.description.roles), tuples(&tokens));
            let first = sheet.tokens.len();
            let mut line = Line { number, tokens: first..first + tokens.len(), ..survey(&tokens) };
            line.is_title =
                is_ours && (is_head || line.is_heading) || written.starts_with("# rivercross");
            line.is_title |= tuples.is_empty() && gives_the_cast(&line, &named, task);
            line.could_be_a_step = named.len() + tuples.len() > 0 && !line.is_title;
            read(&line, &tokens)?;
            if !sheet.is_too_large {
                let placed = |tokens: Range<usize>| first + tokens.start..first + tokens.end;
                sheet.tuples.extend(tuples.into_iter().map(placed));
                let mention = |it: Mention| Mention { tokens: placed(it.tokens), ..it };
                sheet.mentions.extend(named.into_iter().map(mention));
                sheet.line_of.resize(line.tokens.end, sheet.lines.len());
                sheet.tokens.extend(&tokens);
            }
            sheet.lines.extend((!tokens.is_empty()).then_some(line));
        }
        Ok(sheet)
    }

    /// The order in which the nearest of some lines names each kind, counting none, and whether
    /// that can be no title.
    pub fn header(&self, above: &[Line], task: &Task<'_>) -> Option<Header> {
        let lines = above.iter().rev().take(8).filter(|it| it.tokens.len() < 100);
        let lines = lines.filter(|it| it.words != 0 || it.could_be_a_step || it.is_title);
        lines.zip(0..4).find_map(|(line, distance)| {
            let (named, mut order) = (self.mentions_in(line.tokens.clone()), Vec::new());
            for mention in named {
                matches!(mention.style, Style::Bare | Style::Vague).then_some(())?;
                order.extend(Some(mention.kinds.start).filter(|kind| !order.contains(kind)));
            }
            let words = &self.tokens[named.first()?.tokens.start..named.last()?.tokens.end];
            let is_prose = words.iter().any(|it| it.is_any(&[Sense::Unknown, Sense::And]));
            let is_sure = distance == 0 && order.len() == 2;
            (order.len() == task.kinds() && !is_prose).then_some((order, is_sure))
        })
    }

    pub fn line(&self, token: usize) -> &Line {
        &self.lines[self.line_of[token]]
    }

    /// The mentions that begin among some tokens.
    pub fn mentions_in(&self, tokens: Range<usize>) -> &[Mention] {
        let index = |token| self.mentions.partition_point(|mention| mention.tokens.start < token);
        &self.mentions[index(tokens.start)..index(tokens.end)]
    }

    pub fn are_in_one_tuple(&self, one: usize, other: usize) -> bool {
        let tuple = self.tuples.get(self.tuples.partition_point(|tuple| tuple.end <= one));
        one == other || tuple.is_some_and(|tuple| tuple.contains(&one) && tuple.contains(&other))
    }

    pub fn is_in_mention(&self, token: usize) -> bool {
        self.mentions_in(0..token + 1).last().is_some_and(|mention| token < mention.tokens.end)
    }
}

fn survey(tokens: &[Lexeme<'_>]) -> Line {
    use Sense::*;
    let mut line = Line { is_numbered: label(tokens).0.is_some(), ..Line::default() };
    for lexeme in tokens {
        let is_unknown = lexeme.is_any(&[Unknown, End]) || lexeme.text.starts_with("...");
        let varies = lexeme.is_place() || lexeme.is_any(&[Article, And, Nobody, Boat, Time]);
        if is_unknown || matches!(lexeme.token, Token::Word(_)) && !varies {
            line.words = mixed(line.words, lexeme.text);
        }
        if is_unknown {
            line.unknown_words = mixed(line.unknown_words, lexeme.text);
        }
        line.is_heading |= lexeme.is(Heading);
        line.has_brackets |= lexeme.is_mark("[");
        line.has_verb |= lexeme.is_any(&[Verb, Return]);
        line.has_direction |= lexeme.is_any(&[Return, Back, Across]) || lexeme.is_arrow();
        line.has_digits |= lexeme.text.starts_with(|c: char| c.is_ascii_digit());
    }
    line
}

/// `Missionaries and Cannibals`, `Number of cannibals: 3`, `farmer wolf goat cabbage`
fn gives_the_cast(line: &Line, named: &[Mention], task: &Task<'_>) -> bool {
    let role = |mention: &Mention| &task.description.roles[mention.kinds.start];
    let is_all = |m: &Mention| m.style == Style::Vague || m.count == i64::from(role(m).count);
    let kinds = || Crowd::of(named.iter().map(|mention| (mention.kinds.start, 1))).people().count();
    let lacks_rower = task.only_rower.is_some_and(|it| named.iter().all(|m| m.kinds.start != it));
    let names_each =
        named.len() + usize::from(lacks_rower) == task.kinds() && kinds() == named.len().max(2);
    let is_statement = !line.has_verb && !line.has_direction && line.unknown_words != 0;
    let is_one_kind = |m: &Mention| {
        m.style == Style::Vague && !line.has_verb || is_statement && !role(m).is_individual
    };
    let is_fit = |m: &Mention| is_all(m) && (names_each || is_one_kind(m));
    !named.is_empty() && !line.is_numbered && !line.has_brackets && named.iter().all(is_fit)
}

/// Adds a word to a hash, in any letter case. It is FNV-1a.
pub fn mixed(hash: u64, word: &str) -> u64 {
    let bytes = word.bytes().map(|byte| byte.to_ascii_lowercase()).chain([b' ']);
    bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// Leaves out a comment that names and counts nobody.
fn without_comment(mut tokens: Vec<Lexeme<'_>>) -> Vec<Lexeme<'_>> {
    let last = tokens.iter().rposition(|l| matches!(l.token, Token::Name(..) | Token::Number(_)));
    let opens = |&at: &usize| matches!(tokens[at].text, "#" | "//" | "%");
    let comment = (last.map_or(1, |last| last + 1)..tokens.len().saturating_sub(1)).find(opens);
    tokens.truncate(comment.unwrap_or(tokens.len()));
    tokens
}

/// Each row of two or more numbers and sides with only separators between, one being a number.
fn tuples(tokens: &[Lexeme<'_>]) -> Vec<Range<usize>> {
    let is_cell = |lexeme: &Lexeme<'_>| lexeme.digits().is_some() || lexeme.is_flag();
    let (mut found, mut at) = (Vec::new(), 0);
    for row in tokens.split(|lexeme| !is_cell(lexeme) && !lexeme.is_mark(",;|/-'\"")) {
        let ends = row.iter().position(is_cell).zip(row.iter().rposition(is_cell));
        let ends = ends.filter(|it| it.0 < it.1 && row.iter().any(|l| l.digits().is_some()));
        found.extend(ends.map(|(first, last)| at + first..at + last + 1));
        at += row.len() + 1;
    }
    found
}

/// The number of a step, and the line without that or its bullet.
pub fn label<'a, 'b>(line: &'a [Lexeme<'b>]) -> (Option<i64>, &'a [Lexeme<'b>]) {
    let line = trimmed(line, "*#->`+•·–");
    let mut rest = trimmed(line, "|[(");
    let caption = rest.first().filter(|word| word.is_any(&[Sense::Caption, Sense::Verb]));
    rest = trimmed(&rest[usize::from(caption.is_some())..], "#");
    let ends = |it: &Lexeme<'_>| it.is_mark(".:)]|-") || it.gap > 1 && it.digits().is_none();
    let is_one = caption.is_some_and(|it| it.is(Sense::Caption)) || rest.get(1).is_some_and(ends);
    let counter = rest.first().and_then(Lexeme::digits).filter(|_| is_one);
    (counter, if counter.is_some() { trimmed(&rest[1..], ".:)]|-*") } else { line })
}

pub fn trimmed<'a, 'b>(tokens: &'a [Lexeme<'b>], marks: &str) -> &'a [Lexeme<'b>] {
    &tokens[tokens.iter().take_while(|lexeme| lexeme.is_mark(marks)).count()..]
}
