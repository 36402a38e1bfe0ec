//! A lowercase line to tokens.

use rivercross::Side;

use super::token::{CANNIBAL, Group, MISSIONARY, Spelling, Token, Word};
use super::vocabulary::{BANKS, lookup};
use crate::check::record::{Direction, Form, Mark, Names, Value};

/// Beyond any puzzle, and safe to add to itself.
const HUGE: i32 = 1_000_000_000;

pub fn lex(line: &str) -> Vec<Token> {
    let mut lexer =
        Lexer { tokens: Vec::new(), is_after_bank: false, in_angles: false, has_bare_arrow: false };
    let mut at = 0;
    while at < line.len() {
        at += lexer.next(line[..at].chars().next_back(), &line[at..]);
    }
    lexer.tokens
}

struct Lexer {
    tokens: Vec<Token>,
    /// The last word was "bank", so `a` and `b` are names.
    is_after_bank: bool,
    in_angles: bool,
    /// `>` has been an arrow on this line, so `<` is one too.
    has_bare_arrow: bool,
}

fn span(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

impl Lexer {
    /// Reads from the start of `rest`, and returns how many bytes that took.
    fn next(&mut self, previous: Option<char>, rest: &str) -> usize {
        let Some(first) = rest.chars().next() else { return 0 };
        let (one, after) = (first.len_utf8(), &rest[first.len_utf8()..]);
        let is_glued = previous.is_some_and(char::is_alphanumeric);
        if let Some(length) = measurement(rest) {
            self.tokens.push(Token::Word(Word::Statistic));
            return length;
        }
        let (length, token) = match first {
            _ if first.is_alphanumeric() => return self.word(rest, 1),
            '-' | '−' if !is_glued && starts_with_digit(after) => {
                return one + self.word(after, -1);
            }
            '-' | '/' if is_glued && after.starts_with(char::is_alphanumeric) => {
                // Between words it is a hyphen.
                let is_numeric =
                    starts_with_digit(after) || previous.is_some_and(|c| c.is_ascii_digit());
                (one, is_numeric.then_some(Token::Slash))
            }
            '<' if after.starts_with("boat>") || after.starts_with("b>") => {
                (span(rest, |c| c != '>') + 1, Some(Token::Hull))
            }
            '<' if enum_member(after).is_some() => {
                let (name, length) = enum_member(after).unwrap_or_default();
                (one + length, lookup(name).unwrap_or(Some(Token::Word(Word::Unknown))))
            }
            '.' if after.starts_with("..") => (span(rest, |c| c == '.'), Some(Token::Gap)),
            '<' if !self.has_bare_arrow && opens_angles(after) => {
                self.in_angles = true;
                (one, Some(Token::Open))
            }
            '>' if std::mem::take(&mut self.in_angles) => (one, Some(Token::Close)),
            '<' | '>' | '-' | '=' | '~' => self.stroke(rest),
            '\\' if after.starts_with('_') => {
                let deck = one + span(after, |c| c == '_');
                (deck + usize::from(rest[deck..].starts_with('/')), Some(Token::Hull))
            }
            ' ' => self.spaces(rest),
            // `Side.LEFT` is one name.
            '.' if is_glued
                && after.starts_with(char::is_alphabetic)
                && !matches!(self.tokens.last(), Some(Token::Number(_))) =>
            {
                (one, None)
            }
            '+' if starts_with_digit(after) && !is_glued => (one, None),
            _ => (one, symbol(first)),
        };
        self.tokens.extend(token);
        length
    }

    /// Arrows, rules and water: anything drawn with `<`, `>`, `-`, `=` and `~`.
    fn stroke(&mut self, rest: &str) -> (usize, Option<Token>) {
        let tail = span(rest, |c| c == '<');
        let mut shaft = span(&rest[tail..], |c| matches!(c, '-' | '=' | '~'));
        if tail == 0 && rest.starts_with("=-") && starts_with_digit(&rest[2..]) {
            shaft = 1;
        }
        let head = span(&rest[tail + shaft..], |c| c == '>');
        self.has_bare_arrow |= shaft == 0 && tail == 0;
        let token = match (tail, head) {
            (0, 1..) => Token::Arrow(Side::Right),
            (1.., 0) => Token::Arrow(Side::Left),
            _ if rest.starts_with('~') => Token::Water,
            _ if rest.starts_with('=') && shaft == 1 => Token::Bind,
            _ => Token::Dash,
        };
        (tail + shaft + head, Some(token))
    }

    /// In `|B    |` the spaces are the water, and show which bank the boat is at.
    fn spaces(&self, rest: &str) -> (usize, Option<Token>) {
        let length = span(rest, |c| c == ' ');
        let after = &rest[length..];
        let is_water = match self.tokens[..] {
            [.., Token::Bar, Token::Boat | Token::Hull] => after.starts_with('|'),
            [.., Token::Bar] => {
                let boat = span(after, |c| matches!(c, 'b' | '\\' | '_' | '/'));
                boat > 0 && (after[boat..].starts_with('|') || after[boat..].starts_with(" |"))
            }
            _ => false,
        };
        (length, (is_water && length > 1).then_some(Token::Water))
    }

    /// A run of letters and digits, which may hold several things: `step3`, `2m1c`, `m3c3b1`.
    fn word(&mut self, rest: &str, sign: i32) -> usize {
        let (word, after) = rest.split_at(span(rest, char::is_alphanumeric));
        // NumPy prints 3 as `np.int64(3)`.
        if word == "int64"
            && let Some(inside) = after.strip_prefix('(').filter(|inside| starts_with_digit(inside))
        {
            let length = self.word(inside, 1);
            return word.len() + 1 + length + usize::from(inside[length..].starts_with(')'));
        }
        match self.in_context(word, after) {
            Some(meaning) => self.tokens.extend(meaning),
            None => match parts(word, sign) {
                Some(parts) => push_counted(&parts, starts_with_digit(word), &mut self.tokens),
                None if is_garbled(word) => self.tokens.push(Token::Word(Word::Garbled)),
                None => self.tokens.push(Token::Word(Word::Unknown)),
            },
        }
        self.is_after_bank = BANKS.contains(&word);
        // A spreadsheet's `3.0` is 3, and `cannibal(s)` is `cannibal`.
        let ending =
            [".00", ".0", "(s)", "(ies)", "(es)", "/s", "/ies", "'s"].into_iter().find(|ending| {
                let beyond = after.strip_prefix(ending);
                ending.starts_with('.') == starts_with_digit(word)
                    && beyond.is_some_and(|beyond| !beyond.starts_with(char::is_alphanumeric))
            });
        word.len() + ending.map_or(0, str::len)
    }

    /// The meaning, if any, of a word that takes it from its neighbours.
    fn in_context(&mut self, word: &str, after: &str) -> Option<Option<Token>> {
        let last = self.tokens.last().copied();
        let is_label = after.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']);
        let far = Token::Going(Direction::Across);
        Some(Some(match (word, last) {
            _ if after.starts_with("++") || after.starts_with("'t") => Token::Word(Word::Unknown),
            ("a", _) if self.is_after_bank => Token::Mark(Mark(Names::Letters, Side::Left)),
            ("b", _) if self.is_after_bank => Token::Mark(Mark(Names::Letters, Side::Right)),
            ("x", Some(Token::Number(_) | Token::Person(..))) if after.starts_with(' ') => {
                return Some(None);
            }
            ("of", Some(Token::Number(_))) if starts_with_digit(after.trim_start()) => Token::Slash,
            ("moves", Some(Token::Boat | Token::Person(..) | Token::Group(_))) => {
                Token::Word(Word::Motion)
            }
            ("leave" | "leaves", Some(Token::Person(..))) if after.starts_with(" the ") => {
                Token::Word(Word::From)
            }
            _ if !BANKS.contains(&word) => return None,
            // "The starting bank" and "other side:" are names, and "side:" alone is the boat's.
            (_, Some(name @ (Token::Word(Word::Start | Word::Goal) | Token::Going(_))))
                if name != far || is_label =>
            {
                self.tokens.pop();
                match name {
                    Token::Word(Word::Start) => Token::Mark(Mark(Names::NearFar, Side::Left)),
                    Token::Word(Word::Goal) | Token::Going(Direction::Across) => {
                        Token::Mark(Mark(Names::NearFar, Side::Right))
                    }
                    other => other,
                }
            }
            (_, Some(Token::Number(_) | Token::Comma | Token::Open) | None) if is_label => {
                Token::Boat
            }
            _ => return None,
        }))
    }
}

/// The tokens in a word, if each run of its letters is known.
fn parts(mut word: &str, sign: i32) -> Option<Vec<Token>> {
    let mut parts: Vec<Token> = Vec::new();
    while !word.is_empty() {
        let is_number = starts_with_digit(word);
        let (part, rest) = word.split_at(span(word, |c| c.is_ascii_digit() == is_number));
        if is_number {
            parts.push(Token::Number(sign * part.parse().unwrap_or(HUGE).min(HUGE)));
        } else if !push_letters(part, &mut parts) {
            return None;
        }
        word = rest;
    }
    Some(parts)
}

/// Whether a short word would be a load but for one letter.
fn is_garbled(word: &str) -> bool {
    word.len() <= 8 && word.chars().filter(|c| !matches!(c, 'm' | 'c' | '0'..='9')).count() == 1
}

/// Adds the meaning of a run of letters, if it has one.
fn push_letters(word: &str, tokens: &mut Vec<Token>) -> bool {
    if let Some(meaning) = lookup(word) {
        tokens.extend(meaning);
        return true;
    }
    let people = word.trim_matches('b');
    if !people.is_empty()
        && word.len() <= people.len() + 1
        && people.bytes().all(|b| b == b'm' || b == b'c')
    {
        let count = |letter: char| Some(people.matches(letter).count() as i32).filter(|&n| n > 0);
        let mut counts = [None; 2];
        (counts[MISSIONARY], counts[CANNIBAL]) = (count('m'), count('c'));
        tokens.extend(word.starts_with('b').then_some(Token::Hull));
        tokens.push(Token::Group(Group { counts, form: Form::Letters, bank: None }));
        tokens.extend(word.ends_with('b').then_some(Token::Hull));
        return true;
    }
    if let Some(kind @ ("m" | "c")) = word.strip_prefix('n') {
        return push_letters(kind, tokens);
    }
    // A name run together, such as `ml`, `leftbank` or `boatonleft`.
    let is_part = |part: &str| match lookup(part) {
        Some(Some(Token::Person(..) | Token::Boat | Token::Word(Word::On | Word::To))) => true,
        Some(Some(Token::Mark(Mark(names, _)))) => names == Names::LeftRight || part.len() > 1,
        Some(None) => part.len() > 2,
        _ => false,
    };
    let splits = || (1..word.len().min(14)).filter_map(|at| word.split_at_checked(at));
    let parts = splits().filter(|(head, _)| is_part(head)).find_map(|(head, tail)| {
        let third = tail.strip_prefix("on").filter(|last| is_part(last));
        third.or(Some(tail).filter(|tail| is_part(tail))).map(|tail| [head, tail])
    });
    tokens.extend(parts.into_iter().flatten().filter_map(|part| lookup(part).flatten()));
    parts.is_some()
}

/// Adds one word's parts, joining each count to the letter it touches.
fn push_counted(mut parts: &[Token], counts_lead: bool, tokens: &mut Vec<Token>) {
    let first = tokens.len();
    loop {
        let (taken, token) = match (parts, counts_lead) {
            (&[Token::Number(count), Token::Person(kind, _), ..], true)
            | (&[Token::Person(kind, Spelling::Letter), Token::Number(count), ..], false) => {
                (2, Token::Group(Group::of(kind, count, Form::Compact)))
            }
            (&[Token::Number(count), Token::Boat, ..], true)
            | (&[Token::Boat, Token::Number(count), ..], false) => {
                (2, Token::BoatAt(Value::Number(count), Side::Left))
            }
            (&[token, ..], _) => (1, token),
            ([], _) => return,
        };
        parts = &parts[taken..];
        match (tokens[first..].last_mut(), token) {
            (Some(Token::Group(last)), Token::Group(group)) if !last.overlaps(&group) => {
                *last = last.plus(group);
            }
            _ => tokens.push(token),
        }
    }
}

/// The length of a fraction, a time or a date at the start of `rest`.
fn measurement(rest: &str) -> Option<usize> {
    if !starts_with_digit(rest) {
        return None;
    }
    let window =
        rest.bytes().take(40).take_while(|b| b.is_ascii_digit() || b"./:-".contains(b)).count();
    let text = rest[..window].trim_end_matches(|c: char| !c.is_ascii_digit());
    let after = &rest[text.len()..];
    let separator = text.chars().find(|c| !c.is_ascii_digit())?;
    let parts: Vec<&str> = text.split(separator).collect();
    // In `1.2c` and `1.3,3,left` the first number is a step's.
    let starts_a_step = after.strip_prefix(',').is_some_and(starts_with_digit)
        || (after.starts_with(['m', 'c']) && !after.starts_with("ms") && !after.starts_with("mb"));
    let is_measurement = match (separator, &parts[..]) {
        ('.', [_, fraction]) => !starts_a_step && fraction.bytes().any(|digit| digit != b'0'),
        ('.', _) => true,
        (':', [_, _, _]) => {
            return Some(text.len() + span(after, |c| c == ',' || c.is_ascii_digit()));
        }
        (':', [_, minutes]) => minutes.len() == 2 && !starts_a_step,
        (_, [first, _, last]) => (first.len() == 4) != (last.len() == 4),
        _ => false,
    };
    is_measurement.then_some(text.len())
}

/// The name in Python's `<Side.LEFT: 1>`, and the length after the `<`.
fn enum_member(after: &str) -> Option<(&str, usize)> {
    let end = after.bytes().take(40).position(|b| b == b'>')?;
    let (path, _) = after[..end].split_once(": ")?;
    let (_, name) = path.split_once('.')?;
    path.chars().all(|c| c.is_alphabetic() || c == '.').then_some((name, end + 1))
}

/// Whether `<` opens something like `<3,3,1>`.
fn opens_angles(after: &str) -> bool {
    let inside =
        after.bytes().take(60).position(|b| b == b'>' || b == b'<').map(|end| after.split_at(end));
    inside.is_some_and(|(inside, rest)| {
        let numbers = inside.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let is_shaft = |c: char| c == '-' || c == '=';
        let is_arrow = inside.ends_with(is_shaft)
            || (inside.starts_with(is_shaft) && !starts_with_digit(&inside[1..]));
        rest.starts_with('>') && !is_arrow && numbers.count() >= 2
    })
}

fn symbol(c: char) -> Option<Token> {
    Some(match c {
        '(' | '[' | '{' | '⟨' | '〈' => Token::Open,
        ')' | ']' | '}' | '⟩' | '〉' => Token::Close,
        ',' | '，' => Token::Comma,
        ';' => Token::Semicolon,
        '.' | '!' => Token::Stop,
        ':' => Token::Bind,
        '?' | '…' => Token::Gap,
        '/' => Token::Slash,
        '–' | '—' | '─' | '−' => Token::Dash,
        '|' | '│' | '║' | '¦' | '┃' => Token::Bar,
        '≈' | '🌊' => Token::Water,
        '*' | '⛵' | '🚣' | '🛶' | '🚤' => Token::Hull,
        '&' | '+' => Token::Word(Word::And),
        '#' => Token::Word(Word::Step),
        '→' | '⇒' | '⟶' | '⟹' | '➡' | '➔' | '➜' | '↦' | '»' | '▶' => {
            Token::Arrow(Side::Right)
        }
        '←' | '⇐' | '⟵' | '⟸' | '⬅' | '«' | '◀' => Token::Arrow(Side::Left),
        _ => return None,
    })
}
