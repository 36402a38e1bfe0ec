//! The grammar of a load: who is aboard, and which way they go.

use itertools::Itertools;
use rivercross::Side;
use rivercross::puzzle::Place;
use smallvec::SmallVec;

use super::lexicon::Lexicon;
use super::token::{Lexeme, People, Sense, Style, Token};
use crate::description::Description;
use crate::words::{self, quoted};

/// The most people that `H1..H9` may stand for in a load.
const LONGEST_RUN: usize = 100;
pub const IS_NOBODY: &str = "is nobody in this puzzle";
const PUNCTUATION: &str = ",;:.!+&-–—*`()[]{}<>'\"‘’“”_=|";

/// How many there are of each kind.
pub type Counts = SmallVec<[i64; 6]>;

/// A load as it was typed, before it is held against a state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Load {
    /// Kinds and their numbers, as given.
    pub people: SmallVec<[(usize, u32); 2]>,
    pub from: Option<Place>,
    pub to: Option<Place>,
    /// Where an arrow points.
    pub toward: Option<Side>,
}

/// A load, and how it was worded.
#[derive(Debug, Default)]
pub struct Clause<'a> {
    pub load: Load,
    /// What the grammar has no use for.
    pub leftovers: Vec<Lexeme<'a>>,
    /// Those of them that name a bank: `west`, or the 2 of `to bank2`.
    pub banks: Vec<Lexeme<'a>>,
    /// Where `back` or `across` points. People also say each of the other way.
    pub hint: Option<Side>,
    /// It is a number for each kind, as in `(0,2)`, and so does not say which is which.
    pub is_unlabelled: bool,
    pub has_verb: bool,
    /// It could as well be part of a state: `Left: goat`, `goat (wolf, cabbage)`.
    pub is_like_a_state: bool,
    /// A kind that is named with no number, as in `cannibals cross`.
    pub vague: Option<usize>,
}

impl Load {
    /// So many of each kind.
    pub fn of(counts: impl Iterator<Item = i64>) -> Self {
        let people = counts.map(|count| count.try_into().unwrap_or(u32::MAX)).enumerate();
        Self { people: people.collect(), ..Self::default() }
    }

    /// The load that changes one left bank into another, unless people would go both ways.
    pub fn between(before: &[i64], after: &[i64]) -> Option<Self> {
        let gone = || before.iter().zip(after).map(|(before, after)| before - after);
        let ways =
            gone().filter(|&it| it != 0).map(|it| if it > 0 { Place::Right } else { Place::Left });
        let to = ways.dedup().at_most_one().ok()?;
        Some(Self { to, ..Self::of(gone().map(i64::abs)) })
    }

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

impl Clause<'_> {
    pub fn is_directed(&self) -> bool {
        self.load.names_a_side() || self.hint.is_some() || !self.banks.is_empty()
    }
}

impl Description {
    /// Reads `farmer, goat`, `2 children`, `H1 W1 ->`, `take the goat across`, `MC`, or a
    /// number for each kind, as in `(0,2)`.
    pub fn read_load(&self, text: &str, lexicon: &Lexicon) -> Result<Load, String> {
        let clause = self.clause(&lexicon.tokens(text))?;
        let Clause { mut load, mut leftovers, vague, hint, is_unlabelled, .. } = clause;
        leftovers.pop_if(|boat| is_unlabelled && matches!(boat.digits(), Some(0 | 1)));
        load.toward = load.toward.or(hint.filter(|&side| side == Side::Left));
        let words = || text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let whole = |part| words().find(|it| it.starts_with(part) && lexicon.kind(it).is_none());
        Err(match (leftovers.first(), vague) {
            (Some(Lexeme { token: Token::Number(n), .. }), _) => {
                format!("the {n} has no name after it")
            }
            (Some(unknown), _) => self.nobody(whole(unknown.text).unwrap_or(unknown.text)),
            // The classic takes `cannibals` for one of them.
            (_, Some(kind)) if !self.is_counted => {
                format!("say how many {}", self.roles[kind].plural)
            }
            _ if load.people.iter().any(|it| it.1 == u32::MAX) => "a number is too large".into(),
            _ => return Ok(load),
        })
    }

    /// Reads some tokens as one load, with only those who are named in it.
    pub fn clause<'a>(&self, tokens: &[Lexeme<'a>]) -> Result<Clause<'a>, String> {
        use Sense::*;
        let no_place = || "say which place it goes to".to_owned();
        let numbered = self.numbers_as_people(tokens);
        let (tokens, mut clause) = (numbered.as_deref().unwrap_or(tokens), Clause::default());
        clause.is_unlabelled = numbered.is_some();
        // Each place that is named, and the `from`, `to` or arrow that leads to it.
        let (mut places, mut lead) = (Vec::new(), None);
        let (mut has_people, mut is_parted, mut back, mut across) = (false, false, false, false);
        for &lexeme in tokens {
            let is_led = matches!(lead, Some(Token::Word(From | To)));
            let parts = lexeme.is_place() || lexeme.is_arrow() || lexeme.is_mark("()[]{}|:;.");
            clause.is_like_a_state |= lexeme.is_mark("|");
            is_parted |= has_people && parts;
            match lexeme.token {
                // `over to the wolf`
                Token::People(_) if is_led => return Err(no_place()),
                Token::People(people) => {
                    if people.kinds > 1 && clause.load.people.len() + people.kinds > LONGEST_RUN {
                        return Err("the run takes in too many people".to_owned());
                    }
                    let is_vague = people.style == Style::Plural;
                    clause.vague = clause.vague.or(is_vague.then_some(people.kind));
                    clause.is_like_a_state |= is_parted || people.count < 0;
                    let count = people.count.unsigned_abs() as u32;
                    clause.load.people.extend(people.each_kind().map(|kind| (kind, count)));
                    (has_people, lead) = (true, None);
                }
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
        // `C2 C3` may be names, and `cannibals: 2` half a state, so `m1c0` needs each kind once.
        let named = || tokens.iter().filter_map(Lexeme::people);
        clause.is_like_a_state |= named().any(|people| people.style == Style::NumberLast)
            && !named().map(|people| people.kind).sorted().eq(0..self.roles.len());
        // In `east -> west` the arrow only joins the names.
        clause.load.toward.take_if(|_| clause.banks.len() > 1);
        clause.hint = (back != across).then_some(if back { Side::Left } else { Side::Right });
        Ok(clause)
    }

    /// Where nobody is named, the first row of numbers may count each kind, as in `move(0,2,right)`.
    fn numbers_as_people<'a>(&self, tokens: &[Lexeme<'a>]) -> Option<Vec<Lexeme<'a>>> {
        let first = tokens.iter().position(|lexeme| lexeme.digits().is_some())?;
        let mut tokens = (!tokens.iter().any(Lexeme::is_name)).then(|| tokens.to_vec())?;
        let mut cells = tokens[first..].iter_mut().filter(|lexeme| !lexeme.is_mark(",;+|"));
        for kind in 0..self.roles.len() {
            let cell = cells.next()?;
            cell.token =
                Token::People(People { count: cell.digits()?, ..People::one(kind, Style::Name) });
        }
        Some(tokens)
    }

    /// The refusal of a word that is no name, with the nearest that is.
    pub fn nobody(&self, word: &str) -> String {
        let guess = words::nearest(word, self.roles.iter().map(|role| role.name.as_str()));
        let guess = guess.map(|name| format!("; did you mean {name}?")).unwrap_or_default();
        format!("{} {IS_NOBODY}{guess}", quoted(word))
    }
}
