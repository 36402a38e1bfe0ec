//! The grammar of a state by names.

use itertools::Itertools;
use rivercross::puzzle::Place;

use super::lexicon::Lexicon;
use super::load::Counts;
use super::token::{Lexeme, People, Sense, Style, Token};
use crate::description::Description;

impl Description {
    /// Reads `farmer, goat, boat | wolf, cabbage` as the boat's place and, for each
    /// of [`Place::ALL`], how many it has of each kind.
    pub fn read_state(&self, text: &str) -> Result<(Place, [Vec<u32>; 3]), String> {
        let tokens = Lexicon::new(&self.roles).tokens(text);
        let parts = tokens.split(|lexeme| lexeme.is_mark("|")).collect_vec();
        if parts.len() != self.places().len() {
            let places = self.places().iter().map(|place| place.name()).join(" | ");
            return Err(format!("it needs the parts {places}, with `boat` in one"));
        }
        let (mut counts, mut boats) = (Place::ALL.map(|_| vec![0; self.roles.len()]), Vec::new());
        for (&place, part) in self.places().iter().zip(parts) {
            let bank = self.bank(part)?;
            counts[place as usize] =
                bank.iter().map(|&it| it.try_into().unwrap_or(u32::MAX)).collect();
            boats.extend(part.iter().filter(|lexeme| lexeme.is(Sense::Boat)).map(|_| place));
        }
        for (kind, role) in self.roles.iter().enumerate() {
            let found: u64 = counts.iter().map(|place| u64::from(place[kind])).sum();
            if found != u64::from(role.count) {
                let all = role.counted(role.count);
                return Err(format!("it must place {all}, and places {found}"));
            }
        }
        let [boat] = boats[..] else {
            return Err("exactly one of its parts must have `boat`".into());
        };
        Ok((boat, counts))
    }

    /// Reads the people in one place.
    pub fn bank(&self, tokens: &[Lexeme<'_>]) -> Result<Counts, String> {
        use Sense::{And, Article, Boat, Nobody};
        let mut counts = Counts::from_elem(0, self.roles.len());
        for lexeme in tokens {
            match lexeme.token {
                Token::People(People { kind, style: Style::Plural, .. }) => {
                    return Err(format!("say how many {}", self.roles[kind].plural));
                }
                Token::People(it) => counts[it.each_kind()].iter_mut().for_each(|n| *n += it.count),
                Token::Number(0) | Token::Word(And | Article | Boat | Nobody) => {}
                _ if lexeme.is_mark(",;-_.()[]{}<>'\"") => {}
                _ => return Err(self.nobody(lexeme.text)),
            }
        }
        Ok(counts)
    }
}
