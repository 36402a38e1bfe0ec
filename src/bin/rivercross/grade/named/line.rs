//! What one line of an answer says: its number, its loads, a state, and remarks.

use super::clause::{clauses, has, is_bank, is_stranger, part_ends};
use super::walker::{Shown, Step};
use crate::description::Description;
use crate::read::lexicon::{Lexeme, Sense, Token};
use crate::read::load::{Load, Misread};

const MOST_TOKENS: usize = 1 << 20;
const HULL: &str = r"\_/";
const DECORATION: [char; 9] = [' ', '\t', '*', '`', '#', '✓', '✔', '✅', '\u{fe0f}'];

pub enum Said<'a> {
    Blank,
    /// A comment, or a note of who is on a bank.
    Remark,
    Prose,
    /// It speaks of people or of crossing, and could not be read.
    Stray,
    /// The indented steps below are made so many times, as in a plan.
    Times(usize),
    Start(Shown<'a>),
    /// A state under a caption such as `Goal:`.
    End(Step<'a>),
    Steps(Vec<Step<'a>>),
}

/// The number that the line gives its step, and what it says.
pub fn read<'a>(description: &Description, text: &'a str, number: u32) -> (Option<u32>, Said<'a>) {
    let (count, body) = without_marker(text);
    let tokens: Vec<Lexeme<'_>> = description.lexicon().tokens(body).take(MOST_TOKENS).collect();
    let is_comment = |at: usize| {
        matches!(
            tokens[at..],
            [(Token::Mark('#'), _), ..] | [(Token::Mark('/'), _), (Token::Mark('/'), _), ..]
        )
    };
    let end = (0..tokens.len()).find(|&at| is_comment(at)).unwrap_or(tokens.len());
    let reader = Reader { description, body, number };
    let said = match &tokens[..end] {
        _ if text.trim().is_empty() => Said::Blank,
        _ if tokens.len() == MOST_TOKENS => Said::Stray,
        _ if count.is_none() && text.trim_start().starts_with('#') => Said::Remark,
        [] => Said::Remark,
        [(Token::Number(_), _), .., (_, "times"), (Token::Mark(':'), _)] => {
            let times =
                body.split(' ').next().and_then(|times| times.replace(',', "").parse().ok());
            times.map_or(Said::Stray, Said::Times)
        }
        [.., (Token::Mark(':'), _)] if count.is_none() => Said::Prose,
        tokens => reader.said(tokens),
    };
    (count, said)
}

/// Takes off a bullet and a step's number: `- `, `3.`, `(3)`, `**Step 3:**`.
fn without_marker(line: &str) -> (Option<u32>, &str) {
    let line = line.trim_start();
    let line = ["- ", "+ ", "• ", "> "].iter().find_map(|b| line.strip_prefix(b)).unwrap_or(line);
    let line = line.trim_matches(DECORATION);
    let is_here =
        |word: &&str| line.get(..word.len()).is_some_and(|w| w.eq_ignore_ascii_case(word));
    let word =
        ["step", "move", "trip", "crossing", "(", "["].into_iter().find(is_here).unwrap_or("");
    let digits = line[word.len()..].trim_start_matches([' ', '#']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let Ok(count) = digits[..digits.len() - rest.len()].parse() else { return (None, line) };
    let rest = rest.trim_start_matches(DECORATION);
    let body = ["- ", "– ", "— ", ".", ":", ")", "]"].iter().find_map(|end| rest.strip_prefix(end));
    // Otherwise the number counts people, as in `move 2 hens`.
    let is_titled = word.len() > 1 && (word != "move" || rest.is_empty() || rest.starts_with('('));
    let is_apart = is_titled
        || ["->", "<-", "→", "←"].iter().any(|arrow| rest.len() > 3 && rest.starts_with(arrow));
    match body.or(is_apart.then_some(rest)) {
        Some(body) => (Some(count), body.trim_start_matches(DECORATION)),
        None => (None, line),
    }
}

struct Reader<'a, 'b> {
    description: &'b Description,
    body: &'a str,
    number: u32,
}

impl<'a> Reader<'a, '_> {
    fn said(&self, tokens: &[Lexeme<'a>]) -> Said<'a> {
        let step =
            |shown: Shown<'a>| Step { line: self.number, shown: Some(shown), ..Step::default() };
        let is_among =
            |words: &str, word: &str| words.split(' ').any(|w| w.eq_ignore_ascii_case(word));
        let (first, word) = tokens[0];
        if !first.is_name() && is_among("start initial goal final end state", word) {
            let colon = tokens.iter().take(3).position(|(token, _)| *token == Token::Mark(':'));
            match self.shown(&tokens[colon.unwrap_or(0) + 1..]) {
                Some(shown) if is_among("start initial", word) => return Said::Start(shown),
                Some(shown) if is_among("state", word) => return Said::Steps(vec![step(shown)]),
                Some(shown) => return Said::End(Step { is_loose: true, ..step(shown) }),
                None => {}
            }
        }
        // A state beside a load begins after a wide gap, a colon or an arrow.
        let bar = tokens.iter().position(|(token, _)| *token == Token::Mark('|'));
        let begins_state = |&at: &usize| {
            let is_after_mark = matches!(tokens[at - 1].0, Token::Mark(':') | Token::Arrow(_));
            is_after_mark
                || self.gap(tokens[at - 1], tokens[at]) >= 3 && tokens[at - 1].0 != Token::Mark(',')
        };
        let beside = (1..=bar.unwrap_or(0)).filter(begins_state).take(4).find_map(|at| {
            let is_load = at > 1 || !matches!(first, Token::Arrow(_));
            let mut steps = self.steps(&tokens[..at]).filter(|_| is_load)?;
            steps.last_mut()?.shown = Some(self.shown(&tokens[at..])?);
            Some(steps)
        });
        let state = || self.shown(&tokens[usize::from(matches!(first, Token::Arrow(_)))..]);
        if let Some(steps) = beside {
            Said::Steps(steps)
        } else if let Some(shown @ Shown::Text(_)) = state() {
            Said::Steps(vec![step(shown)])
        } else if let Some(steps) = self.steps(tokens) {
            Said::Steps(steps)
        } else if is_bank(tokens)
            || matches!(tokens, [(Token::Mark('('), _), .., (Token::Mark(')'), _)])
                && !has(tokens, Token::is_motion)
        {
            Said::Remark
        } else if has(tokens, |token| token.is_name() || token.is_motion())
            || tokens.iter().any(|(_, word)| is_among("repeat times twice etc ...", word))
        {
            Said::Stray
        } else {
            Said::Prose
        }
    }

    fn offset(&self, (_, source): Lexeme<'_>) -> usize {
        source.as_ptr().addr() - self.body.as_ptr().addr()
    }

    fn gap(&self, first: Lexeme<'_>, second: Lexeme<'_>) -> usize {
        self.offset(second) - self.offset(first) - first.1.len()
    }

    fn shown(&self, tokens: &[Lexeme<'a>]) -> Option<Shown<'a>> {
        let (&first, &last) = tokens.first().zip(tokens.last())?;
        let text = &self.body[self.offset(first)..self.offset(last) + last.1.len()];
        match text.contains(HULL) {
            true => Some(Shown::Picture(text)),
            false => self.description.has_form_of_state(tokens).then_some(Shown::Text(text)),
        }
    }

    /// The loads of a line that begins with one. Its other clauses are loads too, or remarks.
    fn steps(&self, tokens: &[Lexeme<'a>]) -> Option<Vec<Step<'a>>> {
        let mut steps: Vec<Step<'a>> = Vec::new();
        for clause in clauses(tokens) {
            match (self.step(clause), steps.last_mut()) {
                (Some(step), None) => steps.push(step),
                (Some(step), Some(last)) => {
                    last.is_loose = true;
                    steps.push(step);
                }
                (None, Some(last)) => last.is_loose |= self.may_add_to(last, clause),
                (None, None) => return None,
            }
        }
        (!steps.is_empty()).then_some(steps)
    }

    /// A clause is a load and then remarks. A part belongs to the load if only one of the two
    /// names anyone, or it begins with `and` or `with`.
    fn step(&self, clause: &[Lexeme<'a>]) -> Option<Step<'a>> {
        let mut ends = part_ends(clause);
        let (mut end, mut is_loose) = (ends.next()?, false);
        for next in ends.take(3) {
            let (head, part) = (&clause[..end], &clause[end..next]);
            let is_said = has(head, |token| token.is_name() || token == Token::Word(Sense::Nobody));
            let is_joined = matches!(part, [_, (Token::Word(Sense::With), _), ..]);
            let is_caption = matches!(clause.get(next), Some((Token::Mark(':'), _))) && is_said;
            let belongs = !is_said || is_joined || !has(part, Token::is_name) && !is_caption;
            if !belongs || self.description.load_as_named(&clause[..next]).is_err() {
                break;
            }
            is_loose |= part[0].0 != Token::Mark(':')
                && !is_joined
                && has(head, Token::is_motion)
                && has(part, Token::is_name);
            end = next;
        }
        let (head, remark) = clause.split_at(end);
        let load = match self.description.load_as_named(head) {
            _ if is_bank(head) => return None,
            Ok(load) if load.people.is_empty() && !self.is_bare_crossing(head) => return None,
            Ok(load) => Ok(self.description.with_rower(load)),
            Err(Misread::Unknown(word)) if is_stranger(head, &word) => Err(word),
            Err(_) => return None,
        };
        // In `2 farmer` the number may be the step's.
        let is_miscounted = matches!(
            head,
            [(Token::Number(2..), _), (Token::Name { is_plural: false, .. }, _), ..]
        );
        let is_several = load.as_ref().is_ok_and(|load| self.may_be_several(head, load));
        let step = Step { line: self.number, load: Some(load), ..Step::default() };
        let shown = self.shown(remark);
        let is_loose = is_loose
            || is_miscounted
            || is_several
            || shown.is_none() && self.may_add_to(&step, remark);
        Some(Step { is_loose, shown, ..step })
    }

    /// Whether a line may hold more than a load: two banks, or a whole route with only commas.
    fn may_be_several(&self, tokens: &[Lexeme<'_>], load: &Load) -> bool {
        let sides = tokens.split(|(token, _)| matches!(token, Token::Arrow(_)));
        let mut kinds: Vec<usize> = load.people.iter().map(|&(kind, _)| kind).collect();
        kinds.sort_unstable();
        let is_crowd = kinds.len() > self.description.seats as usize + 1;
        sides.filter(|side| has(side, Token::is_name)).count() > 1
            || is_crowd && kinds.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// Whether words that name nobody still make a crossing: `return alone`, `nobody`, `<-`.
    fn is_bare_crossing(&self, tokens: &[Lexeme<'_>]) -> bool {
        let is_implied = self.description.only_rower().is_some();
        has(tokens, |token| token == Token::Word(Sense::Nobody))
            || is_implied && has(tokens, Token::is_direction) && has(tokens, Token::is_motion)
    }

    /// Whether a remark could be another crossing, or name someone else in the boat.
    fn may_add_to(&self, step: &Step<'_>, remark: &[Lexeme<'_>]) -> bool {
        let Some(Ok(Load { people, .. })) = &step.load else { return false };
        let has_room =
            self.description.size(people.iter().copied()) < self.description.seats.into();
        let is_other = |token: Token| matches!(token, Token::Name { kind, .. } if people.iter().all(|p| p.0 != kind) || !self.description.roles[kind].is_individual);
        let is_of_banks = is_bank(remark)
            || remark.iter().take(2).any(|(_, word)| word.eq_ignore_ascii_case("leaving"));
        has(remark, Token::is_motion) || has_room && has(remark, is_other) && !is_of_banks
    }
}
