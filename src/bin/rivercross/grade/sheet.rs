//! An answer as tokens, and what can be said of each line without reading it as a step.

use std::ops::Range;

use itertools::Itertools;

use super::route::within_limit;
use super::task::Task;
use super::text::is_ours;
use super::verdict::Doubt;
use crate::read::lexicon::Lexicon;
use crate::read::token::{Lexeme, People, Sense, Style, Token, spelling};

/// The most text in which a notation is looked for. A larger file is read a line at a time.
pub const MOST_SEARCHED: usize = 1 << 20;

#[derive(Default)]
pub struct Sheet<'a> {
    pub lines: Vec<Line>,
    pub is_too_large: bool,
    /// This and all below it are empty if the text is too large to search.
    pub tokens: Vec<Lexeme<'a>>,
    /// For each token, the index of its line.
    pub line_of: Vec<usize>,
    /// The tokens of each row of numbers and sides, such as `3, 1, left`.
    pub tuples: Vec<Range<usize>>,
}

/// A line that is not blank.
pub struct Line {
    pub number: u32,
    pub tokens: Range<usize>,
    pub holds: Holds,
    /// Stands for the words that no step has a use for. 0 if there are none.
    pub odd_words: u64,
    pub is_numbered: bool,
    /// It has a verb, but names nobody: `Then the rest go together.`
    pub is_action: bool,
}

/// From what says least to what says most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    /// `------`
    Marks,
    /// Only words that go with a step: `Step 3`, `Boat: left`.
    Caption,
    /// Any other words, about nobody.
    Remark,
    /// `Solution 2`, `Missionaries and Cannibals`
    Title,
    /// What may be a state: a tuple, `Goal: 0M 0C`, `python mc.py`, `3. the same again`.
    State,
    /// What may be a load: any other name, or `take it back`.
    Step,
    /// The same, with a number and a verb.
    Move,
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
        sheet.tokens.reserve(text.len().min(256));
        let (is_ours, mut is_head) = (is_ours(text), true);
        for (written, number) in text.lines().map(str::trim).zip(1..) {
            within_limit(sheet.lines.len())?;
            if written.len() > MOST_SEARCHED {
                return Err(Doubt::at(number, "a line may have 1 MiB"));
            }
            let (tokens, first) = (without_comment(lexicon.tokens(written)), sheet.tokens.len());
            let tuples = tuples(&tokens, first);
            let mut line = survey(number, &tokens, first, !tuples.is_empty(), task);
            // What `solve` wrote begins with the puzzle, and has a heading after each blank line.
            let is_heading = is_head || sheet.lines.last().is_none_or(|it| it.number + 1 < number);
            is_head &= !written.is_empty();
            if is_ours && is_heading || written.starts_with("# rivercross") {
                line.holds = Holds::Title;
            }
            read(&line, &tokens)?;
            if !sheet.is_too_large {
                sheet.tokens.extend(&tokens);
                sheet.line_of.resize(line.tokens.end, sheet.lines.len());
                sheet.tuples.extend(tuples);
            }
            sheet.lines.extend((!tokens.is_empty()).then_some(line));
        }
        Ok(sheet)
    }

    pub fn line(&self, token: usize) -> &Line {
        &self.lines[self.line_of[token]]
    }

    /// The tuple that a token is in.
    pub fn tuple(&self, token: usize) -> Option<&Range<usize>> {
        let tuple = self.tuples.get(self.tuples.partition_point(|tuple| tuple.end <= token));
        tuple.filter(|tuple| tuple.contains(&token))
    }
}

fn survey(number: u32, tokens: &[Lexeme<'_>], at: usize, has_tuple: bool, task: &Task<'_>) -> Line {
    use Sense::*;
    let has = |senses: &[Sense]| tokens.iter().any(|lexeme| lexeme.is_any(senses));
    let odd_words = spelling(tokens.iter().filter(|lexeme| lexeme.is_odd()));
    let (is_numbered, has_verb) = (label(tokens).0.is_some(), has(&[Verb, Return]));
    let has_direction = has(&[Return, Back, Across]) || tokens.iter().any(Lexeme::is_arrow);

    let named: Vec<People> = tokens.iter().filter_map(Lexeme::people).collect();
    let is_statement = !has_verb && !has_direction && odd_words != 0;
    let is_start = has(&[Start]);
    let is_listed = is_numbered || has_tuple || tokens.iter().any(|lexeme| lexeme.is_mark("["));
    let is_title = !is_listed && !is_start && gives_the_cast(&named, has_verb, is_statement, task);
    let (names_someone, is_action) = (!named.is_empty(), has_verb && named.is_empty());
    let may_be_load = has_verb || is_numbered || !is_statement && !is_start;
    let holds = match () {
        () if names_someone && is_title => Holds::Title,
        () if names_someone && is_numbered && has_verb => Holds::Move,
        () if names_someone && may_be_load => Holds::Step,
        () if names_someone || has_tuple => Holds::State,
        () if has(&[Heading]) => Holds::Title,
        () if has_verb && has_direction => Holds::Step,
        () if is_numbered && has(&[Unknown]) => Holds::State,
        () if odd_words != 0 || has_direction => Holds::Remark,
        () if tokens.iter().all(|it| matches!(it.token, Token::Mark(_))) => Holds::Marks,
        () => Holds::Caption,
    };
    Line { number, tokens: at..at + tokens.len(), holds, odd_words, is_numbered, is_action }
}

/// Whether all of each kind are named, as in `farmer wolf goat cabbage`, or all of one kind are
/// spoken of, as in `Number of cannibals: 3`.
fn gives_the_cast(named: &[People], has_verb: bool, is_statement: bool, task: &Task<'_>) -> bool {
    let kinds = || named.iter().map(|people| people.kind);
    let lacks_rower = task.only_rower.is_some_and(|rower| !kinds().contains(&rower));
    let names_each = named.len() + usize::from(lacks_rower) == task.kinds()
        && named.len() > 1
        && kinds().sorted().dedup().count() == named.len();
    named.iter().all(|people| match (&task.description.roles[people.kind], people.style) {
        (_, Style::Plural) => names_each || !has_verb,
        (role, _) if people.count != i64::from(role.count) => false,
        (role, _) => names_each || is_statement && !role.is_individual,
    })
}

/// Leaves out a comment that names and counts nobody.
fn without_comment(mut tokens: Vec<Lexeme<'_>>) -> Vec<Lexeme<'_>> {
    let last = tokens.iter().rposition(|l| matches!(l.token, Token::People(_) | Token::Number(_)));
    let opens = |&at: &usize| matches!(tokens[at].text, "#" | "//" | "%");
    let comment = (last.map_or(1, |last| last + 1)..tokens.len().saturating_sub(1)).find(opens);
    tokens.truncate(comment.unwrap_or(tokens.len()));
    tokens
}

/// Each row of two or more numbers, and any sides, with only separators between.
fn tuples(tokens: &[Lexeme<'_>], mut at: usize) -> Vec<Range<usize>> {
    let is_cell = |lexeme: &Lexeme<'_>| lexeme.digits().is_some() || lexeme.is_flag();
    let mut found = Vec::new();
    for row in tokens.split(|lexeme| !is_cell(lexeme) && !lexeme.is_mark(",;|/-'\"")) {
        let ends = row.iter().position(is_cell).zip(row.iter().rposition(is_cell));
        let ends = ends.filter(|_| row.iter().filter_map(Lexeme::digits).count() > 1);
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

fn trimmed<'a, 'b>(tokens: &'a [Lexeme<'b>], marks: &str) -> &'a [Lexeme<'b>] {
    &tokens[tokens.iter().take_while(|lexeme| lexeme.is_mark(marks)).count()..]
}
