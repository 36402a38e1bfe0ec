//! A lowercase line to tokens.

use rivercross::Side;

use super::spelling::{push_word, span, starts_with_digit};
use super::token::{Group, Token, Word};
use super::vocabulary::{BANKS, lookup};
use crate::grade::record::{Direction, Mark, Names};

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
            '\\' | '<' if after.starts_with('_') => {
                let deck = one + span(after, |c| c == '_');
                (deck + usize::from(rest[deck..].starts_with(['/', '>'])), Some(Token::Hull))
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
                let boat = span(after, |c| matches!(c, 'b' | '\\' | '_' | '/' | '<' | '>'));
                after[..boat].contains(['b', '_'])
                    && (after[boat..].starts_with('|') || after[boat..].starts_with(" |"))
            }
            _ => false,
        };
        (length, (is_water && length > 1).then_some(Token::Water))
    }

    /// Reads a run of letters and digits, and returns its length.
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
            None => push_word(word, sign, &mut self.tokens),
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
            (_, Some(Token::Person(..)))
                if word.strip_prefix('x').is_some_and(starts_with_digit) =>
            {
                Token::Number(word[1..].parse().ok()?)
            }
            ("of", Some(Token::Number(_))) if starts_with_digit(after.trim_start()) => Token::Slash,
            ("each", Some(Token::Number(count))) => {
                self.tokens.pop();
                Token::Group(Group { counts: [Some(count); 2], ..Group::default() })
            }
            ("mb", Some(Token::Number(_) | Token::Word(Word::Statistic))) => {
                Token::Word(Word::Statistic)
            }
            ("people" | "persons" | "passengers", Some(Token::Number(_))) => {
                Token::Word(Word::Setup)
            }
            ("can", Some(Token::Number(_) | Token::Person(..))) => return None,
            ("can", _)
                if after
                    .strip_prefix(' ')
                    .is_some_and(|next| next.starts_with(char::is_alphabetic)) =>
            {
                Token::Word(Word::Unknown)
            }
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
        '|' | '¦' => Token::Bar,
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
