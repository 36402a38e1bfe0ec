//! Lists of lists as routes: `moves = [["A_1", "a_1"], ["A_1"]]`.

use std::borrow::Cow;

use super::brackets::{Fault, List};
use super::draft::Draft;
use super::walker::Step;
use crate::description::Description;
use crate::grade::finding::Doubt;
use crate::read::lexicon::{Lexeme, Sense, Token};
use crate::read::load::{Load, Misread};

/// A list is labelled as a route if one of these is in the three words before it.
const LABELS: &str =
    "move solution answer path plan route step crossing trip result final attempt draft";
const LONGEST_LABEL: usize = 80;
/// The most loads that a remark is taken to quote from the route above it.
const LONGEST_EXCERPT: usize = 8;

impl List<'_> {
    /// What leads up to it on its line.
    fn lead(&self) -> &str {
        last_line(self.before)
    }

    fn is_labelled(&self) -> bool {
        let own = self.lead();
        let lead = if own.is_empty() { last_line(self.before.trim_end()) } else { own }
            .to_ascii_lowercase();
        lead.rsplit(' ').take(3).any(|word| LABELS.split(' ').any(|label| word.contains(label)))
    }

    /// A sentence goes on after it, so it may be only mentioned.
    fn is_aside(&self) -> bool {
        let after = self.after.trim_start_matches([' ', '`', '*', ')', ',']);
        after.starts_with(char::is_lowercase) && !self.lead().ends_with('=')
    }

    /// Whether it only quotes some loads of `route`.
    pub fn is_excerpt_of(&self, route: &Self) -> bool {
        let is_same =
            |part: &[(u32, Vec<&str>)]| part.iter().zip(&self.rows).all(|(a, b)| a.1 == b.1);
        (1..=LONGEST_EXCERPT).contains(&self.rows.len())
            && self.is_aside()
            && route.rows.windows(self.rows.len()).any(is_same)
    }

    /// `None` if it is no attempt at a route.
    pub fn draft(&self, description: &Description, is_only_list: bool) -> Option<Draft<'static>> {
        let loads: Vec<Result<Load, Misread>> =
            self.rows.iter().map(|(_, items)| load(description, items)).collect();
        let is_labelled = self.is_labelled();
        let items = || self.rows.iter().flat_map(|(_, items)| items);
        let names_someone = loads.iter().flatten().any(|load| !load.people.is_empty())
            || items().any(|item| names_anyone(description, item));
        let is_attempt = names_someone
            || match self.fault {
                None => is_labelled || items().all(|item| item.starts_with(['"', '\''])),
                Some(Fault::CutOff) => true,
                Some(Fault::Malformed) => is_labelled,
                Some(Fault::Abridged) => false,
            };
        let fits = |load: &Load| {
            (1..=description.seats.into()).contains(&description.size(load.people.iter().copied()))
        };
        let is_meant =
            is_labelled && loads.iter().flatten().all(fits) || self.lead().ends_with("moves =");
        let is_description = self.fault.is_none() && !is_meant && is_roll_call(description, &loads);
        if !is_attempt || is_description && !is_only_list {
            return None;
        }

        let unread = self.rows.iter().zip(&loads).find_map(|((line, _), load)| match load {
            Err(Misread::Other(cause)) => Some(Doubt::at(*line, cause.as_str())),
            _ => None,
        });
        let fault = self.fault.map(|fault| match fault {
            Fault::CutOff => "the list is cut off",
            Fault::Abridged => "the list leaves out some of its moves",
            Fault::Malformed => "the list is not closed, or holds more than lists of names",
        });
        let last_line = self.rows.last().map_or(self.line, |row| row.0);
        let flaw = fault.map(|fault| Doubt::at(last_line, fault)).or(unread);
        let qualm =
            self.qualm(description, &loads, is_only_list).map(|why| Doubt::at(self.line, why));

        // An empty load is a fault, unless the list leaves the rower out throughout.
        let mut named = loads.iter().flatten().flat_map(|load| &load.people);
        let omits_rower =
            names_someone && named.all(|&(kind, _)| Some(kind) != description.only_rower());
        let step = |((line, items), load): (&(u32, Vec<&str>), Result<Load, Misread>)| {
            let load = match load {
                Ok(load) if items.is_empty() && !omits_rower => Ok(load),
                Ok(load) => Ok(description.with_rower(load)),
                Err(Misread::Unknown(text) | Misread::Other(text)) => Err(text),
            };
            Step { line: *line, load: Some(load), ..Step::default() }
        };
        let steps = self.rows.iter().zip(loads).map(step).collect();
        Some(Draft { line: self.line, steps, flaw, qualm, ..Draft::default() })
    }

    /// Why it may be something other than a whole route of loads.
    fn qualm(
        &self,
        description: &Description,
        loads: &[Result<Load, Misread>],
        is_only_list: bool,
    ) -> Option<&'static str> {
        let (lead, after) = (self.lead(), self.after.trim_start_matches(' '));
        let is_all = lead.len() == self.before.trim().len() && self.after.trim().is_empty();
        let is_everyone = |load: &Load| {
            let size = description.size(load.people.iter().copied());
            size > description.seats.into() && size == description.size(description.everyone())
        };
        let unknown = loads.iter().filter(|load| load.is_err()).count();
        let is_quoted =
            self.rows.iter().flat_map(|row| &row.1).all(|item| item.starts_with(['"', '\'']));
        if lead.ends_with("+=")
            || lead.ends_with("extend(")
            || lead.ends_with('+')
            || after.starts_with("+ ")
            || after.starts_with("* ")
        {
            Some("the list is part of an expression")
        } else if unknown > 1 && 2 * unknown > loads.len() && !(is_quoted && lead.contains("moves"))
        {
            Some("most of the list is not in this puzzle's names")
        } else if matches!(loads, [Ok(first), _, ..] if is_everyone(first)) {
            Some("the list begins with everyone, so may be of banks and not of loads")
        } else if lead.ends_with('=') && !self.is_labelled() && !is_all
            || self.is_aside() && !is_only_list
        {
            Some("this list may not be meant as the answer")
        } else {
            None
        }
    }
}

fn last_line(text: &str) -> &str {
    let back = text.char_indices().rev().take(LONGEST_LABEL);
    let start = back.take_while(|&(_, c)| c != '\n').last().map(|(at, _)| at);
    text[start.unwrap_or(text.len())..].trim()
}

/// Whether some groups hold everyone once, as a state does, or a list of the couples.
fn is_roll_call(description: &Description, loads: &[Result<Load, Misread>]) -> bool {
    let named = || loads.iter().flatten().flat_map(|load| &load.people);
    if loads.len() < 2 || named().count() < description.roles.len() {
        return false;
    }
    let mut counts: Vec<u64> = vec![0; description.roles.len()];
    named().for_each(|&(kind, count)| counts[kind] += u64::from(count));
    description.everyone().all(|(kind, all)| counts[kind] == u64::from(all))
}

fn load(description: &Description, items: &[&str]) -> Result<Load, Misread> {
    let lexicon = description.lexicon();
    let items: Vec<(&str, Cow<'_, str>)> =
        items.iter().map(|&item| (item, unquoted(item))).collect();
    let mut tokens: Vec<Lexeme<'_>> = Vec::with_capacity(2 * items.len());
    for (item, text) in &items {
        // A name such as "boat" is known only in its quotes.
        let is_awkward = lexicon.kind(text).is_none() && lexicon.kind(item).is_some();
        let start = tokens.len();
        tokens.extend(lexicon.tokens(if is_awkward { item } else { text }));
        let own = &tokens[start..];
        let says_something = |&(token, _): &Lexeme<'_>| {
            token.is_name()
                || token.is_direction()
                || matches!(token, Token::Word(Sense::Verb | Sense::Nobody))
        };
        let is_tags = || description.load_as_named(own).is_ok_and(|load| !load.people.is_empty());
        if !own.is_empty() && !own.iter().any(says_something) && !is_tags() {
            return Err(Misread::Unknown(text.to_string()));
        }
        tokens.push((Token::Mark(','), ","));
    }
    // What is left unknown here is a word beside a name.
    description
        .load_as_named(&tokens)
        .map_err(|misread| Misread::Other(description.explain(&misread)))
}

fn names_anyone(description: &Description, item: &str) -> bool {
    description.lexicon().tokens(&unquoted(item)).any(|(token, _)| token.is_name())
}

fn unquoted(item: &str) -> Cow<'_, str> {
    let bare = item.trim_matches(['"', '\'', '“', '”', '‘', '’', '`', '$', '\\', ' ']);
    if !item.contains('\\') {
        return bare.into();
    }
    // Markdown and LaTeX escape an underscore.
    serde_json::from_str(item).unwrap_or_else(|_| bare.replace("\\_", "_")).into()
}
