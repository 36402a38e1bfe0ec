//! Printing and parsing states and crossings, with no allocator.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Crossing, Rules, State};
use crate::puzzle::Side;

/// Why a text is not a state or a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseError {
    /// A state does not have exactly three fields.
    FieldCount,
    /// A count is not a whole number that fits in 32 bits.
    Count,
    /// A state's third field is neither a side nor a number.
    Boat,
    /// A state names a side in a puzzle with several boats.
    SideOfSeveralBoats,
    /// A load is not made of counts and the letters M and C.
    Load,
    /// A crossing has no arrow, and could go either way.
    NoDirection,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FieldCount => "a state has three fields, as in 3,3,left",
            Self::Count => "a count is a whole number from 0 to 4294967295",
            Self::Boat => "the third field is left, right or the number of boats on the left",
            Self::SideOfSeveralBoats => {
                "with several boats the third field is the number on the left, as in 3,3,2"
            }
            Self::Load => "a load is written like MC, 2C or 1M 1C",
            Self::NoDirection => "the crossing needs a direction, as in MC -> or <- M",
        })
    }
}

impl core::error::Error for ParseError {}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{},{},{}", self.missionaries, self.cannibals, self.boats))
    }
}

impl fmt::Display for Crossing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = match self.to {
            Side::Left => ("<- ", ""),
            Side::Right => ("", " ->"),
        };
        match (self.missionaries, self.cannibals) {
            (m @ 1.., 0) => pad(f, format_args!("{before}{m}M{after}")),
            (0, c @ 1..) => pad(f, format_args!("{before}{c}C{after}")),
            (m, c) => pad(f, format_args!("{before}{m}M {c}C{after}")),
        }
    }
}

/// No state or crossing is longer.
const LONGEST: usize = "4294967295,4294967295,4294967295".len();

/// Honours a format string's width for text that is written in pieces.
/// It writes `text` as [`fmt::Formatter::pad`] would a string.
fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    let mut buffer = Buffer { bytes: [0; LONGEST], len: 0 };
    buffer.write_fmt(text)?;
    let written = buffer.bytes.get(..buffer.len).and_then(|bytes| str::from_utf8(bytes).ok());
    f.pad(written.ok_or(fmt::Error)?)
}

struct Buffer {
    bytes: [u8; LONGEST],
    len: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}

/// Reads `3,3,left`, `[3,3,left]`, `(3, 3, L)`, `<3,3,1>`, `3 3 LEFT` or `state(3,3,left)`.
/// A side means that of a single boat; [`Rules::parse_state`] knows how many there are.
impl FromStr for State {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Rules::CLASSIC.parse_state(text)
    }
}

/// Reads a load and an arrow, in either order: `MC ->`, `<- 2C`, `-> 1m 1c`,
/// `<- 1 missionary and 1 cannibal`.
impl FromStr for Crossing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_crossing(text, None)
    }
}

impl Rules {
    /// Prints `state` as this puzzle writes it: `3,3,left` with one boat, `3,3,2` with several.
    #[must_use]
    pub fn display_state(self, state: State) -> impl fmt::Display {
        struct Written(State, Option<Side>);

        impl fmt::Display for Written {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let Self(state, Some(side)) = self else { return self.0.fmt(f) };
                pad(f, format_args!("{},{},{side}", state.missionaries, state.cannibals))
            }
        }

        Written(state, self.boat_side(state).filter(|_| self.boats() == 1))
    }

    /// The bank that has every boat, if one does.
    #[must_use]
    pub const fn boat_side(self, state: State) -> Option<Side> {
        match state.boats {
            0 => Some(Side::Right),
            boats if boats == self.boats() => Some(Side::Left),
            _ => None,
        }
    }

    /// Reads a state as [`State::from_str`] does. It need not exist in the puzzle.
    ///
    /// # Errors
    ///
    /// The text is not a state, or names a side where there are several boats.
    pub fn parse_state(self, text: &str) -> Result<State, ParseError> {
        // Prolog puts a name before the bracket: `state(3,1,left)`.
        let after_name = text.trim().trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let text = if after_name.starts_with('(') { after_name } else { text.trim() };
        let inside = [('(', ')'), ('[', ']'), ('<', '>'), ('{', '}')]
            .into_iter()
            .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
            .unwrap_or(text);
        // An empty field between two commas is a field, and a bad one.
        let mut fields = inside
            .split(',')
            .flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some("")));
        let [Some(missionaries), Some(cannibals), Some(boat), None] =
            core::array::from_fn(|_| fields.next())
        else {
            return Err(ParseError::FieldCount);
        };
        Ok(State::new(parse_count(missionaries)?, parse_count(cannibals)?, self.parse_boats(boat)?))
    }

    /// Reads a crossing to be made from `state`. It needs no arrow while every
    /// boat is on one bank.
    ///
    /// # Errors
    ///
    /// The text is not a load, or lacks an arrow that it needs.
    pub fn parse_crossing(self, state: State, text: &str) -> Result<Crossing, ParseError> {
        parse_crossing(text, self.boat_side(state).map(Side::opposite))
    }

    fn parse_boats(self, field: &str) -> Result<u32, ParseError> {
        let field = field.trim_matches(['\'', '"']);
        let boats = match (strip_any(field, &["left", "l"]), strip_any(field, &["right", "r"])) {
            (Some(""), _) => 1,
            (_, Some("")) => 0,
            _ => return field.parse().map_err(|_| ParseError::Boat),
        };
        if self.boats() > 1 { Err(ParseError::SideOfSeveralBoats) } else { Ok(boats) }
    }
}

fn parse_count(field: &str) -> Result<u32, ParseError> {
    field.parse().map_err(|_| ParseError::Count)
}

fn parse_crossing(text: &str, default: Option<Side>) -> Result<Crossing, ParseError> {
    let text = text.trim();
    let (load, to) = [("->", Side::Right), ("<-", Side::Left)]
        .into_iter()
        .find_map(|(arrow, to)| {
            let load = text.strip_prefix(arrow).or_else(|| text.strip_suffix(arrow))?;
            Some((load, Some(to)))
        })
        .unwrap_or((text, default));
    let (missionaries, cannibals) = parse_load(load.trim())?;
    Ok(Crossing::new(missionaries, cannibals, to.ok_or(ParseError::NoDirection)?))
}

/// Adds up terms that are each an optional count and a letter or a noun.
fn parse_load(mut rest: &str) -> Result<(u32, u32), ParseError> {
    const MISSIONARY: [&str; 3] = ["missionaries", "missionary", "m"];
    const CANNIBAL: [&str; 3] = ["cannibals", "cannibal", "c"];
    let (mut missionaries, mut cannibals): (u32, u32) = (0, 0);
    let mut follows_letter = false;
    loop {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = rest.split_at_checked(digits).ok_or(ParseError::Load)?;
        let count = if digits.is_empty() { 1 } else { parse_count(digits)? };
        // In `M2 C` the 2 could belong to either letter.
        let name = if follows_letter { after } else { after.trim_start() };
        let (total, after) = match (strip_any(name, &MISSIONARY), strip_any(name, &CANNIBAL)) {
            (Some(after), _) => (&mut missionaries, after),
            (_, Some(after)) => (&mut cannibals, after),
            _ => return Err(ParseError::Load),
        };
        *total = total.checked_add(count).ok_or(ParseError::Count)?;
        rest = after.trim_start_matches([' ', '\t', ',', '+']);
        if rest.is_empty() {
            return Ok((missionaries, cannibals));
        }
        follows_letter = rest.len() == after.len();
        rest = strip_any(rest, &["and "]).unwrap_or(rest);
    }
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| {
        let (head, rest) = text.split_at_checked(prefix.len())?;
        head.eq_ignore_ascii_case(prefix).then_some(rest)
    })
}
