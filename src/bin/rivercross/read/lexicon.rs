//! Cutting a line into names, numbers, words and marks.

use std::borrow::Cow;

use foldhash::HashMap;
use itertools::Itertools;
use rivercross::Side;
use rivercross::cast::english::regular_plural;

use super::people::{counted, lookalike};
use super::token::{Lexeme, People, Sense, Style, Token};
use super::vocabulary::{self, SYNONYMS};
use crate::description::roles::{Role, is_reserved};

/// Only couples have more kinds, and they go by their names alone.
const MOST_WITH_SYNONYMS: usize = 64;

/// The names of one puzzle.
#[derive(Clone, Default)]
pub struct Lexicon {
    exact: HashMap<String, People>,
    /// In lower case. `None` where only the case tells two kinds apart.
    folded: HashMap<String, Option<People>>,
    /// The spellings that are no single word.
    phrases: Vec<String>,
    /// The number of each kind that is no individual.
    crowds: Vec<Option<u32>>,
}

impl Lexicon {
    pub fn new(roles: &[Role]) -> Self {
        let crowds = roles.iter().map(|it| (!it.is_individual).then_some(it.count)).collect();
        let mut lexicon = Self { crowds, ..Self::default() };
        for (kind, Role { tag, name, plural, given, .. }) in roles.iter().enumerate() {
            lexicon.add(tag, kind, Style::Initial);
            [name, &given[0]].into_iter().for_each(|name| lexicon.add(name, kind, Style::Name));
            [plural, &given[1]].into_iter().for_each(|name| lexicon.add(name, kind, Style::Plural));
        }
        for (kind, role) in roles.iter().enumerate().filter(|_| roles.len() <= MOST_WITH_SYNONYMS) {
            let stem = role.name.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = &role.name[stem.len()..];
            let known = SYNONYMS.iter().find(|it| it.0 == stem || it.0 == role.name.to_lowercase());
            // Solutions that people have kept may say `2 gooses`.
            lexicon.add(&regular_plural(&role.given[0]), kind, Style::Plural);
            for word in known.into_iter().flat_map(|known| known.1.split(' ')) {
                let style = if word.ends_with('s') { Style::Plural } else { Style::Name };
                let style = if word.len() == 1 { Style::Initial } else { style };
                for joint in ["", " ", "_"].into_iter().take(1 + 2 * number.len()) {
                    if !lexicon.folded.contains_key(&word.to_lowercase()) {
                        lexicon.add(&format!("{word}{joint}{number}"), kind, style);
                    }
                }
            }
        }
        lexicon
    }

    /// Gives a kind one more spelling, unless that is taken.
    pub fn add(&mut self, spelling: &str, kind: usize, style: Style) {
        if spelling.is_empty() || is_reserved(spelling) || self.exact.contains_key(spelling) {
            return;
        }
        let name = People::one(kind, style);
        self.exact.insert(spelling.to_owned(), name);
        let folded = self.folded.entry(spelling.to_lowercase()).or_insert(Some(name));
        folded.take_if(|owner| owner.kind != kind);
        self.phrases.extend(spelling.contains(|c| !is_word_part(c)).then(|| spelling.to_owned()));
    }

    /// The kind that is spelled just so.
    pub fn kind(&self, spelling: &str) -> Option<usize> {
        self.exact.get(spelling).map(|name| name.kind)
    }

    pub fn tokens<'a>(&self, mut rest: &'a str) -> Vec<Lexeme<'a>> {
        let mut tokens: Vec<Lexeme<'a>> = Vec::with_capacity(rest.len().min(16));
        while let Some(spaces) = rest.find(|c: char| !c.is_whitespace()) {
            let gap = if rest.starts_with('\t') { 2 } else { spaces.min(2) };
            rest = &rest[spaces..];
            // The dash of `3-1` is no minus sign.
            let may_be_signed = gap > 0 || tokens.last().is_none_or(|l| l.is_mark("([{<,;:=|"));
            let (token, len) = self.word(rest).unwrap_or_else(|| symbol(rest, may_be_signed));
            let (text, is_unknown) = (&rest[..len], token == Token::Word(Sense::Unknown));
            match is_unknown.then(|| self.initials(text, gap)).flatten() {
                Some(letters) => tokens.extend(letters),
                None => tokens.push(Lexeme { token, text, gap }),
            }
            rest = &rest[len..];
            let is_open = matches!(token, Token::People(_)) && rest.starts_with('(');
            let mut endings =
                ["(s)", "(es)", "(ies)", "(S)", "(IES)"].iter().take_while(|_| is_open);
            rest = endings.find_map(|ending| rest.strip_prefix(ending)).unwrap_or(rest);
        }
        for at in 0..tokens.len() {
            tokens[at].token = lookalike(&tokens, at, &self.crowds).unwrap_or(tokens[at].token);
        }
        counted(&tokens, &self.crowds)
    }

    /// The name or word that some text begins with, and its length.
    fn word(&self, text: &str) -> Option<(Token, usize)> {
        let begins = |phrase: &&String| {
            let Some((head, rest)) = text.split_at_checked(phrase.len()) else { return false };
            head.eq_ignore_ascii_case(phrase) && !rest.starts_with(char::is_alphanumeric)
        };
        let phrase = self.phrases.iter().filter(begins).map(String::len).max().unwrap_or(0);
        (phrase > 0 || text.starts_with(is_word_part)).then_some(())?;
        let letters = word_length(text);
        let numbered = letters + run(&text[letters..], |c| c.is_ascii_digit());
        // A name is a phrase, all of `a_1`, the `H1` of `H1W1`, or the `wolf` of `wolfLeft`.
        let lengths = [phrase, run(text, is_word_part), numbered, letters].into_iter().dedup();
        let name =
            lengths.filter(|&len| len > 0).find_map(|len| Some((self.name(&text[..len])?, len)));
        let word =
            || vocabulary::token(&lower(&text[..letters])).unwrap_or(Token::Word(Sense::Unknown));
        name.or_else(|| (letters > 0).then(|| (word(), letters)))
    }

    fn name(&self, word: &str) -> Option<Token> {
        let folded = || {
            let word = lower(word);
            let name = (*self.folded.get(&*word)?)?;
            let may_be_english = name.style == Style::Initial && word.len() > 1;
            (!may_be_english || vocabulary::token(&word).is_none()).then_some(name)
        };
        self.exact.get(word).copied().or_else(folded).map(Token::People)
    }

    /// A token for each letter of a word such as `MMC`, `MCB` or `ML`.
    fn initials<'a>(&self, word: &'a str, gap: usize) -> Option<Vec<Lexeme<'a>>> {
        // `cab` and `bad` are not three of Alice, Bob, Carol and Dave.
        let is_english = word.len() > 2 && word.contains(['a', 'e', 'i', 'o', 'u']);
        let letter = |(at, c): (usize, char)| {
            let text = &word[at..at + c.len_utf8()];
            let name = self.exact.get(text).copied();
            let name = name.or_else(|| *self.folded.get(&*lower(text)).filter(|_| !is_english)?);
            let token = match (name, c.to_ascii_lowercase()) {
                (Some(name), _) => Token::People(People::one(name.kind, Style::Initial)),
                (None, 'b') => Token::Word(Sense::Boat),
                (None, 'l' | 'r') if word.len() == 2 => vocabulary::token(&text.to_lowercase())?,
                _ => return None,
            };
            Some(Lexeme { token, text, gap: if at == 0 { gap } else { 0 } })
        };
        let letters: Vec<Lexeme<'a>> = word.char_indices().map(letter).collect::<Option<_>>()?;
        // `WWWW` is a side for each person, and not four wolves.
        let is_sides = self.crowds.iter().all(Option::is_none)
            && word.chars().counts().into_values().any(|n| n > 2);
        (letters.iter().any(Lexeme::is_name) && !is_sides).then_some(letters)
    }
}

fn lower(word: &str) -> Cow<'_, str> {
    if word.contains(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// No name or mark needs more than this, and looking further at each token would not be linear.
fn run(text: &str, is_part: impl Fn(char) -> bool) -> usize {
    text.chars().take(256).take_while(|&c| is_part(c)).map(char::len_utf8).sum()
}

/// Up to the end of the letters, or to the capital in `leftBank`.
fn word_length(text: &str) -> usize {
    let capitals = run(text, char::is_uppercase);
    capitals + run(&text[capitals..], |c| c.is_alphabetic() && !c.is_uppercase())
}

/// A token that does not begin with a letter, and its length.
fn symbol(text: &str, may_be_signed: bool) -> (Token, usize) {
    let first = text.chars().next().unwrap_or_default();
    let digits = |text: &str| run(text, |c| c.is_ascii_digit());
    let sign = usize::from(first == '-' && may_be_signed);
    let end = sign + digits(&text[sign..]);
    if "()[]{},".contains(first) {
        return (Token::Mark(first), 1);
    }
    let shaft = run(text, |c| matches!(c, '-' | '=' | '<'));
    let head = run(&text[shaft..], |c| c == '>');
    match (first, text[end..].strip_prefix('.').map(digits)) {
        // No count has a fraction.
        (_, Some(fraction @ 1..)) if end > sign => (Token::Word(Sense::Time), end + 1 + fraction),
        _ if end > sign => {
            let number = i64::from(text[sign..end].parse().unwrap_or(u32::MAX));
            (Token::Number(if sign == 1 { -number } else { number }), end)
        }
        ('→' | '⇒' | '⟶' | '➡', _) => (Token::Arrow(Side::Right), first.len_utf8()),
        ('←' | '⇐' | '⟵' | '⬅', _) => (Token::Arrow(Side::Left), first.len_utf8()),
        ('<', _) if shaft > 1 && head == 0 => (Token::Arrow(Side::Left), shaft),
        ('-' | '=', _) if head > 0 => (Token::Arrow(Side::Right), shaft + head),
        // `["goat", "", "wolf"]`
        ('"' | '\'', _) if run(text, |c| c == first) == 2 => (Token::Word(Sense::Nobody), 2),
        _ if text.starts_with("\\_/") => (Token::Word(Sense::Boat), 3),
        _ => (Token::Mark(first), run(text, |c| c == first)),
    }
}
