//! The one reader of typed loads and named states.

use rivercross::Side;
use rivercross::puzzle::Place;

use super::lexicon::{Lexeme, Sense, Token};
use crate::description::Description;
use crate::words::{self, quoted};

/// The most people that `H1..H9` may stand for in a load.
const LONGEST_RUN: usize = 100;
/// Only couples have more kinds, and their tags are their names.
const MOST_TAGS: usize = 64;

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

/// A state as it was typed, which may not be one of the puzzle's.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    /// For each of [`Place::ALL`], how many it has of each kind.
    pub people: [Vec<u32>; 3],
    pub boats: Vec<Place>,
}

impl Description {
    /// Reads `farmer, goat`, `2 children`, `H1 W1 ->`, `take the goat across`, `MC`, or a
    /// number for each kind, as in `(0,2)`. Where only one can row, he need not be named.
    pub fn read_load(&self, text: &str) -> Result<Load, Misread> {
        let tokens: Vec<Lexeme<'_>> = self.lexicon().tokens(text).collect();
        let (arrows, others): (Vec<_>, Vec<_>) =
            tokens.iter().partition(|(token, _)| matches!(token, Token::Arrow(_)));
        let load = match self.numbers(&others) {
            Some(people) => Load { people, ..self.load_as_named(&arrows)? },
            None => self.load_as_named(&tokens)?,
        };
        match load.people.iter().any(|&(_, count)| count == u32::MAX) {
            true => Err(Misread::Other("a number is too large".to_owned())),
            false => Ok(self.with_rower(load)),
        }
    }

    /// A load with only those who are named in it.
    pub fn load_as_named(&self, tokens: &[Lexeme<'_>]) -> Result<Load, Misread> {
        let mut load = Load::default();
        // Each place, and the last `from`, `to` or arrow before it.
        let (mut places, mut lead): (Vec<(Option<Token>, Place)>, _) = (Vec::new(), None);
        let people = self.group(tokens, LONGEST_RUN, &mut |token| {
            match token {
                Token::Word(Sense::Place(place)) => places.push((lead.take(), place)),
                Token::Word(Sense::From | Sense::To) => lead = Some(token),
                Token::Arrow(side) => (load.toward, lead) = (Some(side), Some(token)),
                Token::Word(Sense::Back) => load.toward = Some(Side::Left),
                Token::Word(Sense::Across) => load.says_across = true,
                Token::Mark(mark) => return ",;:.!+&-–—*`()[]{}<>'\"".contains(mark),
                Token::Word(sense) => return sense != Sense::Unknown,
                _ => return false,
            }
            true
        })?;
        const FROM: Option<Token> = Some(Token::Word(Sense::From));
        (load.from, load.to) = match places[..] {
            [] => (None, None),
            [(FROM, from)] => (Some(from), None),
            [(_, to)] => (None, Some(to)),
            [(_, to), (FROM | Some(Token::Arrow(Side::Left)), from)]
            | [(_, from), (Some(_), to)] => (Some(from), Some(to)),
            _ => return Err(Misread::Other("say which place it goes to".to_owned())),
        };
        Ok(Load { people, ..load })
    }

    /// The one person who can row, if there is only one.
    pub fn only_rower(&self) -> Option<usize> {
        let mut rowers = (0..self.roles.len()).filter(|&kind| self.roles[kind].rows);
        rowers.next().filter(|&rower| self.roles[rower].is_individual && rowers.next().is_none())
    }

    pub fn with_rower(&self, mut load: Load) -> Load {
        let is_absent = |rower: &usize| load.people.iter().all(|(kind, _)| kind != rower);
        let rower = self.only_rower().filter(is_absent);
        load.people.extend(rower.map(|rower| (rower, 1)));
        load
    }

    /// Reads `farmer, goat, boat | wolf, cabbage` as the boat's place and, for each
    /// of [`Place::ALL`], how many it has of each kind.
    pub fn read_state(&self, text: &str) -> Result<(Place, [Vec<u32>; 3]), String> {
        let placing = self.read_placing(text)?;
        self.check_everyone_is_in(&placing)?;
        match placing.boats[..] {
            [boat] => Ok((boat, placing.people)),
            _ => Err("exactly one of its parts must have `boat`".to_owned()),
        }
    }

    pub fn read_placing(&self, text: &str) -> Result<Placing, String> {
        let tokens: Vec<Lexeme<'_>> = self.lexicon().tokens(text).collect();
        let parts: Vec<_> = tokens.split(|&(token, _)| token == Token::Mark('|')).collect();
        if parts.len() != self.places().len() {
            let places = self.places().iter().map(|place| place.name());
            let places = places.collect::<Vec<&str>>().join(" | ");
            return Err(format!("it needs the parts {places}, with `boat` in one"));
        }
        let mut people: [Vec<u32>; 3] = Place::ALL.map(|_| vec![0; self.roles.len()]);
        let mut boats: Vec<Place> = Vec::new();
        for (&place, part) in self.places().iter().zip(parts) {
            let mut other = |token: Token| {
                boats.extend((token == Token::Word(Sense::Boat)).then_some(place));
                is_state_filler(token)
            };
            let group = self.group(part, 2 * self.roles.len(), &mut other);
            for (kind, count) in group.map_err(|misread| self.explain(&misread))? {
                people[place as usize][kind] = people[place as usize][kind].saturating_add(count);
            }
        }
        Ok(Placing { people, boats })
    }

    pub fn check_everyone_is_in(&self, placing: &Placing) -> Result<(), String> {
        self.roles.iter().enumerate().try_for_each(|(kind, role)| {
            match placing.people.iter().fold(0_u32, |sum, place| sum.saturating_add(place[kind])) {
                found if found == role.count => Ok(()),
                found => {
                    Err(format!("it must place {}, and places {found}", role.counted(role.count)))
                }
            }
        })
    }

    /// Whether the tokens have the form of a state, whoever they place.
    pub fn has_form_of_state(&self, tokens: &[Lexeme<'_>]) -> bool {
        let bars = tokens.iter().filter(|(token, _)| *token == Token::Mark('|')).count();
        let belongs = |&(token, source): &Lexeme<'_>| match token {
            Token::Name { .. } | Token::Number(_) | Token::Through | Token::Mark('|') => true,
            _ => is_state_filler(token) || self.tagged(source, None, false).is_some(),
        };
        bars + 1 == self.places().len() && tokens.len() > bars && tokens.iter().all(belongs)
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
    fn numbers(&self, tokens: &[Lexeme<'_>]) -> Option<Vec<(usize, u32)>> {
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
        tokens: &[Lexeme<'_>],
        most_in_runs: usize,
        other: &mut dyn FnMut(Token) -> bool,
    ) -> Result<Vec<(usize, u32)>, Misread> {
        let mut people: Vec<(usize, u32)> = Vec::new();
        let mut number: Option<u32> = None;
        // Beside a name, `a` and `so` are English and not tags.
        let is_nameless = !tokens.iter().any(|(token, _)| token.is_name());
        let mut rest = tokens;
        while let [(token, source), after @ ..] = rest {
            rest = after;
            let is_counted = |&(next, _): &Lexeme<'_>| matches!(next, Token::Name { kind, .. } if !self.roles[kind].is_individual);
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
                    if people.len() + (last - kind) >= most_in_runs {
                        return Err(Misread::Other("the run takes in too many people".to_owned()));
                    }
                    people.extend((kind..=*last).map(|kind| (kind, 1)));
                    rest = &after[2..];
                }
                (Token::Name { kind, is_plural }, _) => {
                    let role = &self.roles[kind];
                    let count = match number.take() {
                        Some(count) => count,
                        // The classic takes `cannibals` for one of them.
                        None if !is_plural || self.is_counted => 1,
                        None if role.count <= 2 => role.count,
                        None => {
                            return Err(Misread::Other(format!("say how many {}", role.plural)));
                        }
                    };
                    people.push((kind, count));
                }
                (Token::Number(count), _) if number.is_none() => number = Some(count),
                _ if number.is_some() && !matches!(token, Token::Word(_)) => break,
                _ if !(is_nameless
                    && source.len() == 1
                    && self.tagged(source, None, true).is_some())
                    && other(token) => {}
                _ => people.extend(
                    self.tagged(source, number.take(), is_nameless || source.len() == 1)
                        .ok_or_else(|| Misread::Unknown((*source).to_owned()))?,
                ),
            }
        }
        match number {
            Some(count) => Err(Misread::Other(format!("the {count} has no name after it"))),
            None => Ok(people),
        }
    }

    /// Reads a word made of tags or names and their numbers, such as `MMC` or, after a 1, `m2c`.
    fn tagged(
        &self,
        mut word: &str,
        mut number: Option<u32>,
        in_any_case: bool,
    ) -> Option<Vec<(usize, u32)>> {
        if self.roles.len() > MOST_TAGS {
            return None;
        }
        let mut people: Vec<(usize, u32)> = Vec::new();
        while !word.is_empty() {
            let starts = |is_same: fn(&str, &str) -> bool| {
                let tags = self.roles.iter().enumerate().flat_map(|(kind, role)| {
                    [&role.tag, &role.name, &role.plural].map(|tag| (kind, tag.as_str()))
                });
                let found = tags.filter(|(_, tag)| {
                    !tag.is_empty() && word.get(..tag.len()).is_some_and(|w| is_same(w, tag))
                });
                found.max_by_key(|(_, tag)| tag.len())
            };
            let (kind, tag) = starts(str::eq)
                .or_else(|| starts(str::eq_ignore_ascii_case).filter(|_| in_any_case))?;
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

fn is_state_filler(token: Token) -> bool {
    matches!(
        token,
        Token::Word(Sense::Boat | Sense::Nobody | Sense::With | Sense::Article)
            | Token::Mark(',' | ';' | '-' | '(' | ')' | '[' | ']' | '{' | '}')
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::description::roles;
    use crate::problem::PuzzleArgs;

    /// A load as `who: from to toward`, or why it is none.
    fn read(puzzle: &str, text: &str) -> String {
        let args = PuzzleArgs::built_in(puzzle);
        let description = args.choice().unwrap().description;
        let load = match description.read_load(text) {
            Ok(load) => load,
            Err(misread) => return description.explain(&misread),
        };
        let places = [load.from, load.to, load.toward.map(Place::from)];
        let places = places.map(|place| place.map_or("-", Place::name)).join(" ");
        format!("{}: {places}", roles::people(&description.roles, load.people))
    }

    #[test]
    fn loads_are_read_as_they_are_typed() {
        for (puzzle, text, wanted) in [
            ("missionaries", "mC", "1 missionary and 1 cannibal: - - -"),
            ("missionaries", "1missionary1cannibal", "1 missionary and 1 cannibal: - - -"),
            ("missionaries", "cannibals back", "1 cannibal: - - left"),
            ("missionaries", "<- (0,2)", "2 cannibals: - - left"),
            ("missionaries", "99999999999M", "a number is too large"),
            ("wolf-goat-cabbage", "Take the GOAT across", "goat and farmer: - - -"),
            ("wolf-goat-cabbage", "return alone", "farmer: - - left"),
            (
                "wolf-goat-cabbage",
                "cabage",
                "'cabage' is nobody in this puzzle; did you mean cabbage?",
            ),
            ("weights", "both children", "2 children: - - -"),
            ("weights", "child 2", "the 2 has no name after it"),
            ("island", "cannibals", "say how many cannibals"),
            ("island", "two cannibals to the left from the island", "2 cannibals: island left -"),
            ("island", "island -> left: a cannibal", "1 cannibal: island left right"),
            ("rowers", "rowing cannibal, cannibal", "rowing cannibal and 1 cannibal: - - -"),
            ("actors", "a_1 A_2", "a_1 and A_2: - - -"),
            ("couples", "h1 w1..w2 ->", "H1, W1 and W2: - - right"),
            ("couples", "H12", "'H12' is nobody in this puzzle; did you mean H1?"),
            ("bridge-and-torch", "Alice, bad", "'bad' is nobody in this puzzle"),
        ] {
            assert!(read(puzzle, text).starts_with(wanted), "{text}: {}", read(puzzle, text));
        }
    }
}
