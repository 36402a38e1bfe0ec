//! The grammar of a state, in the forms that this program writes.

use rivercross::puzzle::Place;

use super::lexicon::{Lexeme, Lexicon};
use super::load::Misread;
use super::people::{Crowd, Style, mentions};
use super::vocabulary::{Sense, Token};
use crate::description::Description;

/// A state as it was written, which may not be one of the puzzle's.
#[derive(Clone, Debug, Default)]
pub struct Placing {
    /// Who is in each of [`Place::ALL`], where it says.
    pub people: [Option<Crowd>; 3],
    /// How many boats are in each. All are 0 if it shows none.
    pub boats: [u32; 3],
    /// It is a number for each kind, and so does not say which is which.
    pub is_unlabelled: bool,
}

impl Description {
    /// Reads `farmer, goat, boat | wolf, cabbage` as the boat's place and, for each
    /// of [`Place::ALL`], how many it has of each kind.
    pub fn read_state(&self, text: &str) -> Result<(Place, [Vec<u32>; 3]), String> {
        let placing = self.placing(&Lexicon::new(&self.roles).tokens(text));
        let Placing { people, boats, .. } = placing.map_err(|misread| self.explain(&misread))?;
        let counts = people.map(|crowd| {
            let (crowd, mut counts) = (crowd.unwrap_or_default(), vec![0; self.roles.len()]);
            crowd.people().for_each(|(kind, n)| counts[kind] = n.try_into().unwrap_or(u32::MAX));
            counts
        });
        for (kind, role) in self.roles.iter().enumerate() {
            let found: u64 = counts.iter().map(|place| u64::from(place[kind])).sum();
            if found != u64::from(role.count) {
                let wanted = role.counted(role.count);
                return Err(format!("it must place {wanted}, and places {found}"));
            }
        }
        let boat = Place::ALL.into_iter().find(|&at| boats[at as usize] > 0);
        let boat = boat.filter(|_| boats.iter().sum::<u32>() == 1);
        Ok((boat.ok_or("exactly one of its parts must have `boat`")?, counts))
    }

    /// Reads places parted by bars, or by water as in `F W |\_/~~~| G C`.
    pub fn placing(&self, tokens: &[Lexeme<'_>]) -> Result<Placing, Misread> {
        let river = if tokens.iter().any(|lexeme| lexeme.is_mark("~")) { "~" } else { "|" };
        let parts = tokens.split(|lexeme| lexeme.is_mark(river));
        if parts.clone().count() != self.places().len() {
            let places: Vec<&str> = self.places().iter().map(|place| place.name()).collect();
            let form = format!("it needs the parts {}, with `boat` in one", places.join(" | "));
            return Err(Misread::Other(form));
        }
        let mut placing = Placing::default();
        for (&place, part) in self.places().iter().zip(parts) {
            placing.people[place as usize] = Some(self.crowd(part)?);
            placing.boats[place as usize] =
                part.iter().filter(|l| l.is(Sense::Boat)).count() as u32;
        }
        Ok(placing)
    }

    /// Reads the people in one place.
    pub fn crowd(&self, tokens: &[Lexeme<'_>]) -> Result<Crowd, Misread> {
        let (mut crowd, mut is_people) = (Crowd::default(), vec![false; tokens.len()]);
        for mention in mentions(tokens, &self.roles) {
            if mention.style == Style::Vague {
                let plural = &self.roles[mention.kinds.start].plural;
                return Err(Misread::Other(format!("say how many {plural}")));
            }
            is_people[mention.tokens].fill(true);
            crowd.add(mention.kinds, mention.count);
        }
        let is_filler = |lexeme: &Lexeme<'_>| {
            let is_word = lexeme.is_any(&[Sense::Boat, Sense::Nobody, Sense::And, Sense::Article]);
            is_word || lexeme.token == Token::Number(0) || lexeme.is_mark(",;-_.|()[]{}<>'\"")
        };
        let other = tokens.iter().zip(is_people).find(|(l, is_people)| !is_people && !is_filler(l));
        other.map_or(Ok(crowd), |(lexeme, _)| Err(Misread::Unknown(lexeme.text.to_owned())))
    }

    /// Reads the `3,3,left` or `(3, 3, 1)` that some tokens begin with, and gives the rest.
    pub fn triple<'a, 'b>(&self, tokens: &'a [Lexeme<'b>]) -> Option<(Placing, &'a [Lexeme<'b>])> {
        let brackets = usize::from(tokens.first()?.is_mark("(["));
        let [first, comma, second, _, boat, rest @ ..] = &tokens[brackets..] else { return None };
        let here = match boat.token {
            Token::Word(Sense::Place(place)) => self.boats * u32::from(place == Place::Left),
            _ => boat.digits()?.try_into().ok()?,
        };
        let people = [Some(Crowd::of([(0, first.digits()?), (1, second.digits()?)])), None, None];
        let boats = [here, 0, self.boats.checked_sub(here)?];
        let is_closed = rest.get(..brackets)?.iter().all(|lexeme| lexeme.is_mark(")]"));
        (is_closed && comma.is_mark(",") && self.roles.len() == 2 && self.island.is_none())
            .then(|| (Placing { people, boats, is_unlabelled: true }, &rest[brackets..]))
    }
}
