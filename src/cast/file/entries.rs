//! TOML values that know their line, so that every complaint about one can give it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::english::nearest;

/// Why a text is not a puzzle file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The line at fault, from 1, unless it is the file as a whole.
    pub line: Option<usize>,
    /// What is wrong. Whatever it quotes from the file is escaped.
    pub cause: String,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl core::error::Error for FileError {}

pub(super) type Result<T> = core::result::Result<T, FileError>;

pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>> {
    let table = DeTable::parse(text).map_err(|error| FileError {
        line: error.span().map(|span| line_of(text, span.start)),
        cause: format!("this is not TOML: {}", error.message()),
    })?;
    Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// `; did you mean "seats"?` if one of `known` is near `word`, and otherwise all of them.
pub(super) fn suggestion<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(word, known.clone()) {
        Some(nearest) => format!("; did you mean {nearest:?}?"),
        None => format!("; expected one of {:?}", known.collect::<Vec<&str>>()),
    }
}

pub(super) const FILE_KEYS: [&str; 7] =
    ["format", "title", "seats", "island", "safe_boat", "cast", "rule"];
pub(super) const KIND_KEYS: [&str; 9] =
    ["name", "plural", "count", "rows", "size", "time", "worth", "start", "goal"];
pub(super) const RULE_KEYS: [&str; 7] =
    ["protect", "from", "outnumbered_by", "unless", "where", "at_most", "margin"];

/// Why `name` cannot stand where only `keys` can.
fn stray_key(name: &str, keys: &[&str]) -> String {
    let homes: [(&[&str], &str); 3] = [
        (&FILE_KEYS, "at the top of the file"),
        (&KIND_KEYS, "to a kind in `cast`"),
        (&RULE_KEYS, "to a `rule`"),
    ];
    match homes.iter().find(|(keys, _)| keys.iter().any(|key| key.eq_ignore_ascii_case(name))) {
        Some((_, home)) => format!("`{name}` has no meaning here; it belongs {home}"),
        None => format!("unknown key {name:?}{}", suggestion(name, keys.iter().copied())),
    }
}

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) text: &'a str,
    pub(super) key: &'a str,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    pub(super) fn error(self, cause: String) -> FileError {
        FileError { line: Some(line_of(self.text, self.value.span().start)), cause }
    }

    fn expected(self, what: &str) -> FileError {
        self.error(format!("`{}` must be {what}", self.key))
    }

    /// A table's entry under one key, in any letter case.
    pub(super) fn get(self, key: &'a str) -> Option<Self> {
        let mut entries = self.value.get_ref().as_table()?.iter();
        let (_, value) = entries.find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Self { key, value, ..self })
    }

    /// A table's entries under `keys`, in any letter case. It may have no others.
    pub(super) fn fields<const N: usize>(self, keys: [&'a str; N]) -> Result<[Option<Self>; N]> {
        let table = self.value.get_ref().as_table();
        let example = || self.expected(&format!("a list like [{{ {} = ... }}]", keys[0]));
        let mut fields: [Option<Self>; N] = [None; N];
        for (name, value) in table.ok_or_else(example)? {
            let (name, entry) = (name.get_ref(), Self { value, ..self });
            let Some(index) = keys.iter().position(|key| key.eq_ignore_ascii_case(name)) else {
                return Err(entry.error(stray_key(name, &keys)));
            };
            if fields[index].replace(Self { key: keys[index], ..entry }).is_some() {
                return Err(entry.error(format!("`{}` is given twice", keys[index])));
            }
        }
        Ok(fields)
    }

    /// A list's items. Anything else stands for a list of one.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let items = self.value.get_ref().as_array().map(|items| &items[..]);
        let items = items.unwrap_or(core::slice::from_ref(self.value));
        items.iter().map(move |value| Self { value, ..self })
    }

    pub(super) fn string(self) -> Result<String> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.expected("text in quotes"))?;
        Ok(text.trim().into())
    }

    /// What goes with the one of `choices` that this is, in any letter case.
    pub(super) fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.string().unwrap_or_default();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let mut names: Vec<String> = choices.iter().map(|(n, _)| format!("{n:?}")).collect();
            let last = names.pop().unwrap_or_default();
            self.expected(&format!("{} or {last}", names.join(", ")))
        })
    }

    pub(super) fn boolean(self) -> Result<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false, with no quotes"))
    }

    pub(super) fn number(self, least: u32) -> Result<u32> {
        let integer = self.value.get_ref().as_integer();
        let number = integer.and_then(|n| u32::from_str_radix(n.as_str(), n.radix()).ok());
        number.filter(|&number| number >= least).ok_or_else(|| {
            self.expected(&format!("a whole number from {least} to {}, with no quotes", u32::MAX))
        })
    }
}
