//! The grammar of a load: who is aboard, and which way they go.

use rivercross::Side;
use rivercross::puzzle::Place;

use super::lexicon::{Lexeme, Lexicon};
use super::people::{Mention, Style, mentions};
use super::vocabulary::{Sense, Token};
use crate::description::{Description, Group};
use crate::words::{self, quoted};

/// The most people that `H1..H9` may stand for in a load.
const LONGEST_RUN: usize = 100;
const PUNCTUATION: &str = ",;:.!+&-–—*`()[]{}<>'\"‘’“”_=|";

/// A load as it was typed, before it is held against a state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Load {
    /// Kinds and their numbers, as given.
    pub people: Group,
    pub from: Option<Place>,
    pub to: Option<Place>,
    /// Where an arrow points.
    pub toward: Option<Side>,
    /// Where `back` or `across` points. People also say each of the other way.
    pub hint: Option<Side>,
    /// It is a number for each kind, as in `(0,2)`, and so does not say which is which.
    pub is_unlabelled: bool,
}

/// A load, and how it was worded.
#[derive(Debug, Default)]
pub struct Clause<'a> {
    pub load: Load,
    /// What the grammar has no use for.
    pub leftovers: Vec<Lexeme<'a>>,
    /// Those of them that name a bank: `west`, or the 2 of `to bank2`.
    pub banks: Vec<Lexeme<'a>>,
    pub has_verb: bool,
    /// It could as well be part of a state: `Left: goat`, `cannibals: 2`, `goat (wolf, cabbage)`.
    pub is_like_a_state: bool,
    /// A kind that is named with no number, as in `cannibals cross`.
    pub vague: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Misread {
    /// A word that is nobody's name.
    Unknown(String),
    Other(String),
}

impl Load {
    pub fn has(&self, kind: usize) -> bool {
        self.people.iter().any(|&(other, count)| other == kind && count > 0)
    }

    pub fn add_rower(&mut self, rower: Option<usize>) {
        self.people.extend(rower.filter(|&rower| !self.has(rower)).map(|rower| (rower, 1)));
    }

    pub fn names_a_side(&self) -> bool {
        self.from.or(self.to).is_some() || self.toward.is_some()
    }
}

impl Description {
    /// Reads `farmer, goat`, `2 children`, `H1 W1 ->`, `take the goat across`, `MC`, or a
    /// number for each kind, as in `(0,2)`. Where only one can row, he need not be named.
    pub fn read_load(&self, text: &str, lexicon: &Lexicon) -> Result<Load, Misread> {
        let Clause { mut load, mut leftovers, vague, .. } = self.clause(&lexicon.tokens(text))?;
        leftovers.pop_if(|boat| load.is_unlabelled && matches!(boat.digits(), Some(0 | 1)));
        let cause = match (leftovers.first(), vague) {
            (Some(Lexeme { token: Token::Number(n), .. }), _) => {
                format!("the {n} has no name after it")
            }
            (Some(unknown), _) => {
                let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
                let word = words.find(|w| w.starts_with(unknown.text) && lexicon.kind(w).is_none());
                return Err(Misread::Unknown(word.unwrap_or(unknown.text).to_owned()));
            }
            // The classic takes `cannibals` for one of them.
            (_, Some(kind)) if !self.is_counted => {
                format!("say how many {}", self.roles[kind].plural)
            }
            _ if load.people.iter().any(|it| it.1 == u32::MAX) => "a number is too large".into(),
            _ => {
                load.toward = load.toward.or(load.hint.filter(|&side| side == Side::Left));
                load.add_rower(self.only_rower());
                return Ok(load);
            }
        };
        Err(Misread::Other(cause))
    }

    /// Reads some tokens as one load, with only those who are named in it.
    pub fn clause<'a>(&self, tokens: &[Lexeme<'a>]) -> Result<Clause<'a>, Misread> {
        use Sense::*;
        let no_place = || Misread::Other("say which place it goes to".to_owned());
        let (mut clause, is_people) = self.people_in(tokens)?;
        // Each place that is named, and the `from`, `to` or arrow that leads to it.
        let (mut places, mut lead) = (Vec::new(), None);
        let (mut has_people, mut is_parted, mut back, mut across) = (false, false, false, false);
        for (&lexeme, is_people) in tokens.iter().zip(is_people) {
            let is_led = matches!(lead, Some(Token::Word(From | To)));
            clause.is_like_a_state |= is_people && is_parted;
            let parts = lexeme.is_place() || lexeme.is_arrow() || lexeme.is_mark("()[]{}|:;.");
            is_parted |= has_people && !is_people && parts;
            match lexeme.token {
                // `over to the wolf`
                _ if is_people && is_led => return Err(no_place()),
                _ if is_people => (has_people, lead) = (true, None),
                Token::Word(Place(place)) => {
                    clause.is_like_a_state |= lead.map_or(!has_people, |l| l == Token::Word(At));
                    places.push((lead.take(), place));
                }
                Token::Word(From | To | At) => lead = Some(lexeme.token),
                Token::Arrow(side) => (clause.load.toward, lead) = (Some(side), Some(lexeme.token)),
                Token::Word(Verb) if !clause.has_verb => clause.has_verb = true,
                Token::Word(Return) if !clause.has_verb => (clause.has_verb, back) = (true, true),
                Token::Word(Back) => back = true,
                Token::Word(Across) => across = true,
                Token::Word(With) => (lead, is_parted) = (None, false),
                Token::Word(Then) if !has_people => {}
                Token::Word(Article | Boat) if !is_led || lexeme.text.len() > 1 => {}
                Token::Word(And | Nobody | Caption | Heading | Time | Filler) => {}
                _ if lexeme.is_mark(PUNCTUATION) => {}
                _ => {
                    clause.leftovers.push(lexeme);
                    clause.banks.extend((is_led || lexeme.is(Bank)).then_some(lexeme));
                    lead = None;
                }
            }
        }
        const FROM: Option<Token> = Some(Token::Word(From));
        (clause.load.from, clause.load.to) = match places[..] {
            [] => (None, None),
            [(FROM, from)] => (Some(from), None),
            [(_, to)] => (None, Some(to)),
            [(_, to), (FROM | Some(Token::Arrow(Side::Left)), from)] | [(_, from), (_, to)]
                if from != to =>
            {
                (Some(from), Some(to))
            }
            _ => return Err(no_place()),
        };
        // In `east -> west` the arrow only joins the names.
        clause.load.toward.take_if(|_| clause.banks.len() > 1);
        clause.load.hint = (back != across).then_some(if back { Side::Left } else { Side::Right });
        Ok(clause)
    }

    /// A clause with just its people, and whether each token went into them.
    fn people_in<'a>(&self, tokens: &[Lexeme<'a>]) -> Result<(Clause<'a>, Vec<bool>), Misread> {
        let (mut clause, mut is_people) = (Clause::default(), vec![false; tokens.len()]);
        let mut named = mentions(tokens, &self.roles);
        if named.is_empty() {
            let cells = (0..tokens.len()).filter(|&at| !tokens[at].is_mark(",;+|"));
            let cells =
                cells.skip_while(|&at| tokens[at].digits().is_none()).zip(0..self.roles.len());
            named.extend(cells.map_while(|(at, kind)| {
                let count = tokens[at].digits()?;
                Some(Mention {
                    tokens: at..at + 1,
                    kinds: kind..kind + 1,
                    count,
                    style: Style::Bare,
                })
            }));
            clause.load.is_unlabelled = named.len() == self.roles.len();
            named.retain(|_| clause.load.is_unlabelled);
        }
        // `C2 C3` may be two cannibals with numbers for names, so `m1c0` needs each kind once.
        let names_each = named.len() == self.roles.len()
            && named.windows(2).all(|two| two[0].kinds != two[1].kinds);
        for Mention { tokens, kinds, count, style } in named {
            if kinds.len() > 1 && clause.load.people.len() + kinds.len() > LONGEST_RUN {
                return Err(Misread::Other("the run takes in too many people".to_owned()));
            }
            clause.vague = clause.vague.or((style == Style::Vague).then_some(kinds.start));
            let is_label = style == Style::NumberLast && (!names_each || tokens.len() > 2);
            clause.is_like_a_state |= count < 0 || is_label;
            clause.load.people.extend(kinds.map(|kind| (kind, count.unsigned_abs() as u32)));
            is_people[tokens].fill(true);
        }
        Ok((clause, is_people))
    }

    /// The one person who can row, if there is only one.
    pub fn only_rower(&self) -> Option<usize> {
        let mut rowers = (0..self.roles.len()).filter(|&kind| self.roles[kind].rows);
        rowers.next().filter(|&rower| self.roles[rower].is_individual && rowers.next().is_none())
    }

    /// Why a text was not read, with the nearest name to a misspelt one.
    pub fn explain(&self, misread: &Misread) -> String {
        let word = match misread {
            Misread::Other(cause) => return cause.clone(),
            Misread::Unknown(word) => word,
        };
        let guess = words::nearest(word, self.roles.iter().map(|role| role.name.as_str()));
        let guess = guess.map(|name| format!("; did you mean {name}?")).unwrap_or_default();
        format!("{} is nobody in this puzzle{guess}", quoted(word))
    }
}
