//! A line as tokens.

use rivercross::Side;

use super::token::{Lexeme, Sense, Token};
use super::words::Cast;

/// Splits a line. Quotes and emphasis are dropped: they never change what is counted.
pub struct Lexer<'a> {
    rest: &'a str,
    cast: Cast<'a>,
    previous: char,
    follows_number: bool,
    word: &'a mut String,
}

impl<'a> Lexer<'a> {
    /// `word` is scratch space, which saves an allocation a line.
    pub fn new(line: &'a str, cast: Cast<'a>, word: &'a mut String) -> Self {
        Self { rest: line, cast, previous: ' ', follows_number: false, word }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.previous) = (rest, taken.chars().next_back().unwrap_or(self.previous));
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn number(&mut self, sign: i32) -> Token {
        let whole = self.take_while(|c| c.is_ascii_digit()).parse().unwrap_or(i32::MAX);
        if matches!(self.rest.as_bytes(), [b'.', b'0'..=b'9', ..]) {
            self.take(1);
            if self.take_while(|c| c.is_ascii_digit()) != "0" {
                return Token::Symbol;
            }
        }
        Token::Number(sign * whole)
    }

    /// A word ends where `camelCase` begins another, and a run of initials at a boat's `B`.
    fn word(&mut self) -> Token {
        let mut last = 'A';
        let length = self.rest.find(|c: char| {
            let ends = !c.is_alphabetic() || (last.is_lowercase() && c.is_uppercase());
            last = c;
            ends
        });
        let long_name = self.cast.long_names().find(|name| {
            self.rest.get(..name.len()).is_some_and(|text| text.eq_ignore_ascii_case(name))
        });
        let length = long_name.map(str::len).or(length).unwrap_or(self.rest.len());
        // `3M3CL` ends with a side.
        let is_glued = self.previous.is_ascii_digit()
            && self.rest.starts_with(['C', 'M', 'c', 'm'])
            && length == 2
            && self.rest[1..].starts_with(['L', 'R', 'l', 'r']);
        let length = if is_glued { 1 } else { length };
        let word = &self.rest[..length];
        let kind = |c: char| c.to_lowercase().next().and_then(|c| self.cast.kind_of(c));
        let is_boat = |c: char| c.eq_ignore_ascii_case(&'b') && kind(c).is_none();
        // `3 MB` is memory, and `mc.py` and `C:\` are files.
        let is_unit = self.follows_number && word.eq_ignore_ascii_case("mb")
            || matches!(
                self.rest.as_bytes()[length..],
                [b'.', b'a'..=b'z', b'a'..=b'z', ..] | [b':', b'\\', ..]
            );
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
        if !is_unit && !is_capitalised && word.chars().all(|c| kind(c).is_some() || is_boat(c)) {
            let initials = &word[..word.find(is_boat).unwrap_or(length)];
            let count = |wanted| initials.chars().filter(|&c| kind(c) == Some(wanted)).count();
            let counts = [0, 1].map(|kind| count(kind).try_into().unwrap_or(u16::MAX));
            self.take(initials.len().max(1));
            return if initials.is_empty() { Token::Boat } else { Token::Letters(counts) };
        }
        self.word.clear();
        self.word.extend(word.chars().flat_map(char::to_lowercase));
        self.take(length);
        let is_next = |ending: &&str| {
            self.rest.get(..ending.len()).is_some_and(|text| text.eq_ignore_ascii_case(ending))
        };
        let ending = ["(s)", "(es)", "(ies)", "/ies", "/s"].into_iter().find(is_next);
        self.take(ending.map_or(0, str::len));
        match self.cast.meaning(self.word) {
            Token::Word(_) | Token::Filler if self.word == "int" || self.word == "float" => {
                // The width in NumPy's `np.int64(3)`.
                self.take_while(|c| c.is_ascii_digit());
                Token::Filler
            }
            meaning => meaning,
        }
    }

    /// Whether the next angle bracket closes a tuple.
    fn is_in_angles(&self) -> bool {
        let inside = self.rest.split(['<', '>']).next().unwrap_or_default();
        self.rest[inside.len()..].starts_with('>') && inside.ends_with(char::is_alphanumeric)
    }

    fn symbol(&mut self, first: char) -> Token {
        let is_shaft = |c: char| matches!(c, '-' | '=' | '–' | '—' | '─');
        let may_be_sign = !self.previous.is_alphanumeric() && !")]>".contains(self.previous);

        let remark = ["# ", "// "].into_iter().find(|mark| self.rest.starts_with(mark));
        if let Some(mark) = remark.filter(|_| self.previous.is_whitespace()) {
            self.take(mark.trim_end().len());
            return Token::Remark;
        }
        let hull = [r"\_/", r"\__/", r"\___/"].into_iter().find(|hull| self.rest.starts_with(hull));
        if let Some(hull) = hull {
            self.take(hull.len());
            return Token::Boat;
        }
        self.take(first.len_utf8());
        if let Some(kind) = self.cast.kind_of(first) {
            return Token::Letters(if kind == 0 { [1, 0] } else { [0, 1] });
        }
        let is_negative = matches!(self.rest.as_bytes(), [b'-', b'0'..=b'9', ..]);
        match first {
            '-' | '−' if may_be_sign && self.rest.starts_with(|c: char| c.is_ascii_digit()) => {
                self.number(-1)
            }
            // In `m=-1` and `<-1,2,0>` the minus is no part of a river or an arrow.
            '=' if is_negative => Token::Colon,
            '<' if is_negative && self.is_in_angles() => Token::Open,
            '<' if !self.take_while(|c| is_shaft(c) || c == '<').is_empty() => {
                let is_two_way = !self.take_while(|c| c == '>').is_empty();
                if is_two_way { Token::River } else { Token::Arrow(Side::Left) }
            }
            '>' if !self.take_while(|c| c == '>').is_empty() => Token::Arrow(Side::Right),
            _ if is_shaft(first) => {
                let is_long = !self.take_while(is_shaft).is_empty();
                match first {
                    _ if !self.take_while(|c| c == '>').is_empty() => Token::Arrow(Side::Right),
                    _ if is_long => Token::River,
                    '=' => Token::Colon,
                    _ => Token::Dash,
                }
            }
            '.' if self.take_while(|c| c == '.').is_empty() => Token::Stop,
            '.' | '…' => Token::Word(Sense::Ellipsis),
            '|' | '~' | '│' | '║' | '≈' | '🌊' => {
                self.take_while(|c| c == first);
                Token::River
            }
            '→' | '⟶' | '⇒' | '➡' | '➔' | '➜' => Token::Arrow(Side::Right),
            '←' | '⟵' | '⇐' | '⬅' => Token::Arrow(Side::Left),
            '⛵' | '🚣' | '🛶' | '🚤' => Token::Boat,
            '(' | '[' | '{' | '<' | '（' | '⟨' => Token::Open,
            ')' | ']' | '}' | '>' | '）' | '⟩' => Token::Close,
            ',' | '，' | '、' => Token::Comma,
            ':' | '：' => Token::Colon,
            ';' | '；' => Token::Semicolon,
            '/' => Token::Dash,
            '&' | '+' => Token::And,
            '_' | '×' => Token::Filler,
            _ => Token::Symbol,
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Lexeme;

    fn next(&mut self) -> Option<Lexeme> {
        let is_dropped = |c: char| matches!(c, '\'' | '"' | '`' | '*' | '‘'..='”' | '\u{fe0f}');
        let skipped = self.take_while(|c| c.is_whitespace() || is_dropped(c));
        let width = |c: char| if c == '\t' { 4 } else { usize::from(c.is_whitespace()) };
        let space = skipped.chars().map(width).sum::<usize>().min(255) as u8;
        let (text, first) = (self.rest, self.rest.chars().next()?);
        let token = match first {
            // An object's address.
            _ if text.starts_with("0x") && text.len() > 8 || first == '@' => {
                self.take(1);
                self.take_while(|c| c.is_ascii_hexdigit() || c == 'x');
                Token::Symbol
            }
            '0'..='9' => self.number(1),
            _ if first.is_alphabetic() => self.word(),
            _ => self.symbol(first),
        };
        self.follows_number = first.is_ascii_digit();
        let text = &text[..text.len() - self.rest.len()];
        let length = text.len().min(255) as u8;
        let mix = |hash: u16, byte: u8| (hash ^ u16::from(byte | 0x20)).wrapping_mul(40_503);
        Some(Lexeme { token, space, length, stem: text.bytes().take(4).fold(1, mix) })
    }
}

#[cfg(test)]
pub fn lexed(line: &str) -> Vec<Lexeme> {
    Lexer::new(line, Cast::CLASSIC, &mut String::new()).collect()
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn signs_arrows_and_initials_are_told_apart() {
        let tokens = |line| lexed(line).iter().map(|lexeme| lexeme.token).collect::<Vec<_>>();
        assert_eq!(tokens("<3-1 -1>"), [Open, Number(3), Dash, Number(1), Number(-1), Close]);
        assert_eq!(tokens("<-1>=-1"), [Open, Number(-1), Close, Colon, Number(-1)]);
        assert_eq!(tokens("'MMCB' <=="), [Letters([2, 1]), Boat, Arrow(rivercross::Side::Left)]);
        assert_eq!(
            tokens("numCanibales=0.5"),
            [Filler, Noun { kind: 1, is_one: false }, Colon, Symbol]
        );
    }
}
