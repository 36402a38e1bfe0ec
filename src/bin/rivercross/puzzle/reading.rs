//! The one reader of typed loads and named states.

use rivercross::Side;
use rivercross::puzzle::Place;

use super::about::About;
use super::lexicon::Token;
use crate::words::{self, quoted};

/// Words that a load may be wrapped in, and that say nothing of it.
const FILLERS: [&str; 33] = [
    "a", "alone", "an", "and", "bank", "boat", "both", "bring", "brings", "carries", "carry",
    "cross", "crosses", "ferries", "ferry", "go", "goes", "move", "moves", "on", "river", "row",
    "rows", "send", "sends", "shore", "side", "take", "takes", "the", "to", "together", "with",
];

/// A load as it was typed, before it is held against a state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Load {
    /// Kinds and their numbers, as given.
    pub people: Vec<(usize, u32)>,
    pub from: Option<Place>,
    pub to: Option<Place>,
    /// Where an arrow points, or `back` does.
    pub toward: Option<Side>,
    /// It says `across`, which people also say of the way back.
    pub says_across: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Misread {
    /// A word that is nobody's name.
    Unknown(String),
    Other(String),
}

impl About {
    /// Reads `farmer, goat`, `2 children`, `H1 W1 ->`, `take the goat across`, `MC`, or a
    /// number for each kind, as in `(0,2)`. Where only one can row, he need not be named.
    pub fn read_load(&self, text: &str) -> Result<Load, Misread> {
        let tokens: Vec<(Token<'_>, &str)> = self.lexicon().tokens(text).collect();
        let (mut load, mut place_is_origin) = (Load::default(), false);
        let mut other = |token: Token<'_>| {
            let is = |words: &[&str]| matches!(token, Token::Word(w) if is_any_of(w, words));
            match (token, Place::ALL.into_iter().find(|place| is(&[place.name()]))) {
                (_, Some(place)) if std::mem::take(&mut place_is_origin) => load.from = Some(place),
                (_, Some(place)) => load.to = Some(place),
                (Token::Arrow(side), _) => load.toward = Some(side),
                _ if is(&["back", "return", "returns"]) => load.toward = Some(Side::Left),
                _ if is(&["across", "over"]) => load.says_across = true,
                _ if is(&["from"]) => place_is_origin = true,
                (Token::Mark(mark), _) => return ",;:.+&-()[]{}<>'\"".contains(mark),
                _ => return is(&FILLERS) || is(&["nobody", "nothing"]),
            }
            true
        };
        let mut people = match self.numbers(&tokens) {
            Some(people) => people,
            None => self.group(&tokens, &mut other)?,
        };
        let mut rowers = (0..self.roles.len()).filter(|&kind| self.roles[kind].rows);
        if let (Some(rower), None) = (rowers.next(), rowers.next())
            && self.roles[rower].is_individual
            && people.iter().all(|&(kind, _)| kind != rower)
        {
            people.push((rower, 1));
        }
        Ok(Load { people, ..load })
    }

    /// Reads `farmer, goat, boat | wolf, cabbage` as the boat's place and, for each
    /// of [`Place::ALL`], how many it has of each kind.
    pub fn read_state(&self, text: &str) -> Result<(Place, [Vec<u32>; 3]), String> {
        let tokens: Vec<(Token<'_>, &str)> = self.lexicon().tokens(text).collect();
        let parts: Vec<_> = tokens.split(|&(token, _)| token == Token::Mark('|')).collect();
        if parts.len() != self.places().len() {
            let places = self.places().iter().map(|place| place.name());
            let places = places.collect::<Vec<&str>>().join(" | ");
            return Err(format!("it needs the parts {places}, with `boat` in one"));
        }
        let mut counts: [Vec<u32>; 3] = Place::ALL.map(|_| vec![0; self.roles.len()]);
        let mut boats: Vec<Place> = Vec::new();
        for (&place, part) in self.places().iter().zip(parts) {
            let mut other = |token: Token<'_>| match token {
                Token::Word(word) if is_any_of(word, &["boat"]) => {
                    boats.push(place);
                    true
                }
                Token::Word(word) => is_any_of(word, &["nobody", "and", "the"]),
                _ => matches!(token, Token::Mark(',' | ';' | '-' | '(' | ')' | '[' | ']')),
            };
            for (kind, count) in self.group(part, &mut other).map_err(|e| self.explain(&e))? {
                counts[place as usize][kind] = counts[place as usize][kind].saturating_add(count);
            }
        }
        for (kind, role) in self.roles.iter().enumerate() {
            let found = counts.iter().fold(0_u32, |sum, place| sum.saturating_add(place[kind]));
            if found != role.count {
                let all = role.counted(role.count);
                return Err(format!("it must place {all}, and places {found}"));
            }
        }
        match boats[..] {
            [boat] => Ok((boat, counts)),
            _ => Err("exactly one of its parts must have `boat`".to_owned()),
        }
    }

    /// Why a text was not read, with the nearest name to a misspelt one.
    pub fn explain(&self, misread: &Misread) -> String {
        match misread {
            Misread::Other(cause) => cause.clone(),
            Misread::Unknown(word) => {
                let names = self.roles.iter().map(|role| role.name.as_str());
                let guess =
                    words::nearest(word, names).map(|name| format!("; did you mean {name}?"));
                format!("{} is nobody in this puzzle{}", quoted(word), guess.unwrap_or_default())
            }
        }
    }

    /// A number for each kind, with perhaps a last 0 or 1 for the boat.
    fn numbers(&self, tokens: &[(Token<'_>, &str)]) -> Option<Vec<(usize, u32)>> {
        let fields = tokens.iter().filter(|(token, _)| {
            !matches!(token, Token::Mark(',' | ';' | '(' | ')' | '[' | ']' | '<' | '>'))
        });
        let numbers =
            fields.map(|&(token, _)| if let Token::Number(n) = token { Some(n) } else { None });
        let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
        let (counts, boat) = numbers.split_at_checked(self.roles.len())?;
        matches!(boat, [] | [0 | 1]).then(|| counts.iter().copied().enumerate().collect())
    }

    /// The people that some tokens name. `other` says whether it has a use for any other token.
    fn group(
        &self,
        tokens: &[(Token<'_>, &str)],
        other: &mut dyn FnMut(Token<'_>) -> bool,
    ) -> Result<Vec<(usize, u32)>, Misread> {
        let mut people: Vec<(usize, u32)> = Vec::new();
        let mut number: Option<u32> = None;
        let is_alone = tokens.iter().all(|(token, _)| !matches!(token, Token::Name { .. }));
        let mut rest = tokens;
        while let [(token, source), after @ ..] = rest {
            rest = after;
            let is_counted = |&(next, _): &(Token<'_>, &str)| matches!(next, Token::Name { kind, .. } if !self.roles[kind].is_individual);
            // In `2 hens` the 2 is a number even if someone is called 2.
            let token = match source.parse() {
                Ok(count) if after.first().is_some_and(is_counted) => Token::Number(count),
                _ => *token,
            };
            match (token, after) {
                (
                    Token::Name { kind, .. },
                    [(Token::Through, _), (Token::Name { kind: last, .. }, _), ..],
                ) if number.is_none() && kind <= *last => {
                    people.extend((kind..=*last).map(|kind| (kind, 1)));
                    rest = &after[2..];
                }
                (Token::Name { kind, is_plural }, _) => {
                    let role = &self.roles[kind];
                    let count = match number.take() {
                        Some(count) => count,
                        None if !is_plural => 1,
                        None if role.count <= 2 => role.count,
                        None => {
                            return Err(Misread::Other(format!("say how many {}", role.plural)));
                        }
                    };
                    people.push((kind, count));
                }
                (Token::Number(count), _) if number.is_none() => number = Some(count),
                _ if number.is_some() && !matches!(token, Token::Word(_)) => break,
                // The article `a` is someone's tag only where nobody is named.
                _ if !(is_alone && source.len() == 1 && self.tagged(source, None).is_some())
                    && other(token) => {}
                _ => people.extend(
                    self.tagged(source, number.take())
                        .ok_or_else(|| Misread::Unknown((*source).to_owned()))?,
                ),
            }
        }
        match number {
            Some(count) => Err(Misread::Other(format!("the {count} has no name after it"))),
            None => Ok(people),
        }
    }

    /// Reads a word made of tags and their numbers, such as `MMC` or, after a 1, `m2c`.
    fn tagged(&self, mut word: &str, mut number: Option<u32>) -> Option<Vec<(usize, u32)>> {
        let mut people: Vec<(usize, u32)> = Vec::new();
        while !word.is_empty() {
            let starts = |is_same: fn(&str, &str) -> bool| {
                let tags = self.roles.iter().map(|role| role.tag.as_str()).enumerate();
                let found =
                    tags.filter(|(_, tag)| word.get(..tag.len()).is_some_and(|w| is_same(w, tag)));
                found.max_by_key(|(_, tag)| tag.len())
            };
            let (kind, tag) = starts(str::eq).or_else(|| starts(str::eq_ignore_ascii_case))?;
            // Such a tag is a name, and `H12` is not H1 with a 2.
            if tag.ends_with(|c: char| c.is_ascii_digit()) {
                return None;
            }
            people.push((kind, number.unwrap_or(1)));
            let rest = word[tag.len()..].trim_start_matches(|c: char| c.is_ascii_digit());
            number = word[tag.len()..word.len() - rest.len()].parse().ok();
            word = rest;
        }
        number.is_none().then_some(people)
    }
}

fn is_any_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}
