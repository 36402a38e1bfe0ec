//! Cutting a line into names, numbers, words and marks.

use std::borrow::Cow;
use std::collections::HashMap;

use rivercross::Side;
use rivercross::cast::english::regular_plural;

use super::vocabulary::{self, Form, SYNONYMS, Sense, Token};
use crate::description::roles::{Role, is_reserved};

/// Only couples have more kinds, and they go by their names alone.
const MOST_WITH_SYNONYMS: usize = 64;

/// A token, with the text that it was cut from.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub token: Token,
    pub text: &'a str,
    /// The spaces before it: 0, 1, or 2 for any more.
    pub gap: usize,
}

impl Lexeme<'_> {
    pub fn is(&self, sense: Sense) -> bool {
        self.token == Token::Word(sense)
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        matches!(self.token, Token::Word(sense) if senses.contains(&sense))
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.token, Token::Mark(mark) if marks.contains(mark))
    }

    pub fn is_name(&self) -> bool {
        matches!(self.token, Token::Name(..))
    }

    pub fn is_place(&self) -> bool {
        matches!(self.token, Token::Word(Sense::Place(_) | Sense::Bank))
    }

    /// Whether it may say where the boat is, as `left`, `T` and `NIL` do.
    pub fn is_flag(&self) -> bool {
        self.is_place() || self.is(Sense::Nobody) && self.text.starts_with(['n', 'N'])
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.token, Token::Arrow(_))
    }

    /// Its value, if it is a number in digits.
    pub fn digits(&self) -> Option<i64> {
        let Token::Number(number) = self.token else { return None };
        self.text.ends_with(|c: char| c.is_ascii_digit()).then_some(number)
    }
}

/// The names of one puzzle.
#[derive(Clone, Default)]
pub struct Lexicon {
    exact: HashMap<String, (usize, Form)>,
    /// In lower case. `None` where only the case tells two kinds apart.
    folded: HashMap<String, Option<(usize, Form)>>,
    /// The spellings that are no single word.
    phrases: Vec<String>,
    /// Initials that may be run together, as in `MMC`, and their kinds.
    letters: Vec<(char, usize)>,
    /// The kinds that have a number, as `2 hens` do.
    crowds: Vec<usize>,
    /// Some name begins with what is no letter.
    has_symbols: bool,
}

impl Lexicon {
    pub fn new(roles: &[Role]) -> Self {
        let crowds = (0..roles.len()).filter(|&kind| !roles[kind].is_individual).collect();
        let mut lexicon = Self { crowds, ..Self::default() };
        for (kind, Role { tag, name, plural, given, .. }) in roles.iter().enumerate() {
            lexicon.add(tag, kind, Form::Initial);
            lexicon.add(name, kind, Form::Singular);
            lexicon.add(&given[0], kind, Form::Singular);
            lexicon.add(plural, kind, Form::Plural);
            lexicon.add(&given[1], kind, Form::Plural);
        }
        for (kind, role) in roles.iter().enumerate().filter(|_| roles.len() <= MOST_WITH_SYNONYMS) {
            let stem = role.name.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = &role.name[stem.len()..];
            let known = SYNONYMS.iter().find(|it| it.0 == stem || it.0 == role.name.to_lowercase());
            // Solutions that people have kept may say `2 gooses`.
            lexicon.add(&regular_plural(&role.given[0]), kind, Form::Plural);
            for word in known.into_iter().flat_map(|known| known.1.split(' ')) {
                let form = if word.ends_with('s') { Form::Plural } else { Form::Singular };
                let form = if word.len() == 1 { Form::Initial } else { form };
                for joint in ["", " ", "_"].into_iter().take(1 + 2 * number.len()) {
                    if !lexicon.folded.contains_key(&word.to_lowercase()) {
                        lexicon.add(&format!("{word}{joint}{number}"), kind, form);
                    }
                }
            }
        }
        lexicon
    }

    /// Gives a kind one more spelling, unless that is taken.
    pub fn add(&mut self, spelling: &str, kind: usize, form: Form) {
        if spelling.is_empty() || is_reserved(spelling) || self.exact.contains_key(spelling) {
            return;
        }
        self.exact.insert(spelling.to_owned(), (kind, form));
        self.has_symbols |= !spelling.starts_with(char::is_alphabetic);
        let folded = self.folded.entry(spelling.to_lowercase()).or_insert(Some((kind, form)));
        folded.take_if(|(owner, _)| *owner != kind);
        self.phrases.extend(spelling.contains(|c| !is_word_part(c)).then(|| spelling.to_owned()));
        self.letters.extend(spelling.parse().map(|letter| (letter, kind)));
    }

    /// The kind that is spelled just so.
    pub fn kind(&self, spelling: &str) -> Option<usize> {
        self.exact.get(spelling).map(|&(kind, _)| kind)
    }

    pub fn tokens<'a>(&self, line: &'a str) -> Vec<Lexeme<'a>> {
        let mut tokens = self.cut(line, true);
        // `a` and `cab` may be initials in the wrong case, but beside a true name they are English.
        let is_letter = |name: &Lexeme<'_>| matches!(name.text.as_bytes(), [b'a'..=b'z']);
        let is_small = |name: &Lexeme<'_>| is_letter(name) && self.kind(name.text).is_none();
        let names = || tokens.iter().filter(|lexeme| lexeme.is_name());
        let is_true = |name: &Lexeme<'_>| name.text.len() > 1 || name.gap > 0 && !is_small(name);
        if names().any(is_small) && names().any(is_true) {
            tokens = self.cut(line, false);
        }
        for at in 0..tokens.len() {
            tokens[at].token = lookalike(&tokens, at, &self.crowds).unwrap_or(tokens[at].token);
        }
        tokens
    }

    fn cut<'a>(&self, mut rest: &'a str, any_case: bool) -> Vec<Lexeme<'a>> {
        let mut tokens: Vec<Lexeme<'a>> = Vec::with_capacity(rest.len().min(32));
        while let Some(spaces) = rest.find(|c: char| !c.is_whitespace()) {
            let gap = if rest.starts_with('\t') { 2 } else { spaces.min(2) };
            rest = &rest[spaces..];
            // The dash of `3-1` is no minus sign.
            let may_be_signed = gap > 0 || tokens.last().is_none_or(|l| l.is_mark("([{<,;:=|"));
            let (token, len) =
                self.word(rest, any_case).unwrap_or_else(|| symbol(rest, may_be_signed));
            let (text, is_unknown) = (&rest[..len], token == Token::Word(Sense::Unknown));
            match is_unknown.then(|| self.initials(text, gap, any_case)).flatten() {
                Some(letters) => tokens.extend(letters),
                None => tokens.push(Lexeme { token, text, gap }),
            }
            rest = &rest[len..];
            let endings = ["(s)", "(es)", "(ies)", "(S)", "(IES)"].iter();
            let mut endings = endings.filter(|_| matches!(token, Token::Name(..)));
            rest = endings.find_map(|ending| rest.strip_prefix(ending)).unwrap_or(rest);
        }
        tokens
    }

    /// The name or word that some text begins with, and its length.
    fn word(&self, text: &str, any_case: bool) -> Option<(Token, usize)> {
        (self.has_symbols || text.starts_with(char::is_alphabetic)).then_some(())?;
        let begins = |phrase: &&String| {
            let Some((head, rest)) = text.split_at_checked(phrase.len()) else { return false };
            head.eq_ignore_ascii_case(phrase) && !rest.starts_with(char::is_alphanumeric)
        };
        let phrase = self.phrases.iter().filter(begins).map(String::len).max().unwrap_or(0);

        let letters = word_length(text);
        let numbered = letters + run(&text[letters..], |c| c.is_ascii_digit());
        // A name is a phrase, all of `a_1`, the `H1` of `H1W1`, or the `wolf` of `wolfLeft`.
        let mut tried = 0;
        for len in [phrase, run(text, is_word_part), numbered, letters] {
            if len > 0
                && len != std::mem::replace(&mut tried, len)
                && let Some(name) = self.name(&text[..len], any_case)
            {
                return Some((name, len));
            }
        }
        let word = (letters > 0).then(|| lower(&text[..letters]))?;
        Some((vocabulary::token(&word).unwrap_or(Token::Word(Sense::Unknown)), letters))
    }

    fn name(&self, word: &str, any_case: bool) -> Option<Token> {
        let folded = || {
            let word = lower(word);
            let (kind, form) = (*self.folded.get(&*word)?)?;
            let may_be_english = form == Form::Initial && !(any_case && word.len() == 1);
            (!may_be_english || vocabulary::token(&word).is_none()).then_some((kind, form))
        };
        self.exact.get(word).copied().or_else(folded).map(|(kind, form)| Token::Name(kind, form))
    }

    /// A token for each letter of a word such as `MMC`, `MCB` or `ML`.
    fn initials<'a>(&self, word: &'a str, gap: usize, any_case: bool) -> Option<Vec<Lexeme<'a>>> {
        let letter = |(at, c): (usize, char)| {
            let text = &word[at..at + c.len_utf8()];
            let exact = self.letters.iter().find(|letter| letter.0 == c);
            let folded = self.letters.iter().find(|l| any_case && l.0.eq_ignore_ascii_case(&c));
            let token = match (exact.or(folded), c.to_ascii_lowercase()) {
                // `WWWW` is a side for each person, and not four wolves.
                _ if self.crowds.is_empty() && word.matches(c).count() > 2 => return None,
                (Some(&(_, kind)), _) => Token::Name(kind, Form::Initial),
                (None, 'b') => Token::Word(Sense::Boat),
                (None, 'l' | 'r') if word.len() == 2 => vocabulary::token(&text.to_lowercase())?,
                _ => return None,
            };
            Some(Lexeme { token, text, gap: if at == 0 { gap } else { 0 } })
        };
        let letters: Vec<Lexeme<'a>> = word.char_indices().map(letter).collect::<Option<_>>()?;
        letters.iter().any(Lexeme::is_name).then_some(letters)
    }
}

/// What a name really is in `A child returns`, or in `1. 2 and 5 cross in 5 minutes`.
fn lookalike(line: &[Lexeme<'_>], at: usize, crowds: &[usize]) -> Option<Token> {
    let next = line.get(at + 1).filter(|_| line[at].is_name());
    let is_noun = |next: &Lexeme<'_>| next.is_name() && next.text.starts_with(char::is_lowercase);
    let counts = next.is_some_and(|next| next.gap == 1 && is_noun(next) && next.text.len() > 3);
    if line[at].text == "A" && counts {
        return Some(Token::Word(Sense::Article));
    }
    let number: u32 = line[at].is_name().then(|| line[at].text.parse().ok())??;
    let before = line[..at].iter().rev().take(2).find(|lexeme| !lexeme.is_mark(":="));
    let is_counter = at < 2 && next.is_some_and(|next| next.is_mark(".:"))
        || at > 0 && line[at - 1].is_any(&[Sense::Caption, Sense::Heading]);
    let is_value = at > 0 && line[at - 1].is_mark("=") && next.is_none_or(|it| !it.is_mark(","));
    let is_time = is_value || before.into_iter().chain(next).any(|lexeme| lexeme.is(Sense::Time));
    let is_crowd =
        |next: &Lexeme<'_>| matches!(next.token, Token::Name(kind, _) if crowds.contains(&kind));
    let counts = counts || next.is_some_and(|next| next.gap == 1 && is_crowd(next));
    (counts || is_counter || is_time).then_some(Token::Number(number.into()))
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
        // A fleet is drawn as `4x\_/`, and counted elsewhere.
        _ if text[end..].starts_with("x\\_/") => (Token::Mark('_'), end + 4),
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
