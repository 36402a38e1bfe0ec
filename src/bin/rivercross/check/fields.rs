//! What a record's fields mean: whose answer it is, and to which puzzle.
//!
//! The puzzle's fields are the flags of [`PuzzleArgs`], and clap reads them, so a new flag is a
//! field with no change here.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::sync::LazyLock;

use clap::{Arg, ArgAction, Args, Command, FromArgMatches};
use serde_json::Value;

use super::report::plain;
use crate::problem::{PuzzleArgs, flags};
use crate::words::{nearest, quoted};

const OWN: [&str; 3] = ["id", "answer", "file"];
/// What `generate` writes beside a puzzle.
const GENERATED: [&str; 5] =
    ["prompt", "solution", "crossings", "shortest_solutions", "difficulty"];
/// What else people call a flag.
const SYNONYMS: [(&str, &[&str]); 4] = [
    ("seats", &["capacity", "boatcapacity", "boatsize", "boatseats"]),
    ("pairs", &["couples", "actors"]),
    ("from", &["start", "startstate", "initialstate"]),
    ("to", &["goal", "goalstate"]),
];
/// What makes a count of a noun, before or after it.
const COUNTING: [&str; 7] = ["numberof", "noof", "num", "count", "total", "max", "n"];
/// One letter from a flag, but with a meaning of their own in a class list or a model's log.
const EVERYDAY: [&str; 5] = ["name", "time", "stats", "games", "actor"];
/// The most fields to name as ignored, which bounds the memory for them.
const MOST_IGNORED: usize = 50;

/// The puzzle flags, each taking its value as a spreadsheet or a data frame writes it.
static FLAGS: LazyLock<Command> = LazyLock::new(|| {
    let for_cells = |flag: Arg| match flag.get_value_parser().type_id() {
        kind if kind == TypeId::of::<bool>() => flag.action(ArgAction::Set).value_parser(yes_or_no),
        kind if kind == TypeId::of::<u32>() => flag.value_parser(|n: &str| flags::number(whole(n))),
        _ => flag,
    };
    PuzzleArgs::augment_args(Command::new("record").no_binary_name(true)).mut_args(for_cells)
});

/// The `3` of `3.0` or `3,00`.
fn whole(number: &str) -> &str {
    let parts = number.split_once(['.', ',']);
    parts.filter(|(_, decimals)| ["0", "00"].contains(decimals)).map_or(number, |parts| parts.0)
}

fn yes_or_no(text: &str) -> Result<bool, &'static str> {
    match whole(text).to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" => Ok(true),
        "false" | "no" | "n" | "0" => Ok(false),
        _ => Err("expected true or false"),
    }
}

fn flag_names() -> impl Iterator<Item = &'static str> {
    FLAGS.get_arguments().filter_map(Arg::get_long)
}

/// The field with this long or short name, in any letter case, and with a space or `_` for `-`.
pub fn field(name: &str) -> Option<&'static str> {
    let name = name.trim_matches(|c: char| c.is_whitespace() || "-\"\u{feff}".contains(c));
    let name = name.to_ascii_lowercase().replace([' ', '_'], "-");
    match name.parse::<char>() {
        Ok(short) => FLAGS.get_arguments().find(|flag| flag.get_short() == Some(short))?.get_long(),
        Err(_) => OWN.into_iter().chain(flag_names()).find(|&long| long == name),
    }
}

/// The flag that a name which is no field is plainly meant for: `seets`, `numPairs`, `capacity`.
fn meant_for(name: &str) -> Option<&'static str> {
    let word = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let counted = COUNTING.iter().find_map(|n| word.strip_prefix(n).or(word.strip_suffix(n)));
    let words = [Some(&*word), counted].map(|word| word.filter(|word| !EVERYDAY.contains(word)));
    let is_like = |known: &str| {
        let slips = known.len() / 5;
        let mut close = words.iter().flatten().filter(|w| w.len().abs_diff(known.len()) <= slips);
        close.any(|word| strsim::osa_distance(word, known) <= slips)
    };
    let synonyms = SYNONYMS.iter().filter(|(_, words)| words.iter().copied().any(is_like));
    flag_names().filter(|flag| is_like(flag)).chain(synonyms.map(|pair| pair.0)).next()
}

/// Refuses a header, or a record's names, under which it could be graded for the wrong puzzle.
pub fn check_names<'a>(names: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let (mut fields, mut others) = (HashSet::new(), Vec::new());
    for name in names.map(str::trim) {
        match field(name) {
            Some(field) if !fields.insert(field) => return Err(format!("it has '{field}' twice")),
            Some(_) => {}
            None => others.extend(meant_for(name).map(|flag| (quoted(name), flag))),
        }
    }
    // Beside `seats` itself, `capacity` is only another column.
    match others.iter().find(|(_, flag)| !fields.contains(flag)) {
        Some((name, flag)) => Err(format!("{name} looks meant for --{flag}; rename or remove it")),
        None => Ok(()),
    }
}

/// The puzzle flags that a record gives, by long name.
pub type Flags = BTreeMap<&'static str, String>;

#[derive(Default)]
pub struct Record {
    /// Null where the record leaves it empty, or it cannot be read.
    pub id: Option<Value>,
    pub answer: Option<String>,
    pub file: Option<String>,
    pub flags: Flags,
    pub fault: Option<String>,
}

/// The fields that have been named as ignored.
#[derive(Default)]
pub struct Ignored(HashSet<String>);

impl Ignored {
    /// What to say of a field, the first time that it is seen.
    pub fn note(&mut self, name: &str) -> Option<String> {
        (self.0.len() < MOST_IGNORED && self.0.insert(quoted(name))).then(|| {
            let guess = nearest(name, flag_names().chain(OWN)).filter(|_| name.len() > 4);
            let guess = guess.map(|field| format!("; did you mean {field}?"));
            format!("note: the field {} is ignored{}", quoted(name), guess.unwrap_or_default())
        })
    }
}

impl Record {
    pub fn new(values: Vec<(String, Value)>, ignore: &mut dyn FnMut(&str)) -> Self {
        let given = values.iter().filter(|(_, value)| !is_empty(value));
        let fault = check_names(given.map(|(name, _)| name.as_str())).err();
        let mut record = Self { fault, ..Self::default() };
        for (name, value) in values {
            match (field(&name), value) {
                (Some("id"), value) if is_empty(&value) => record.id = Some(Value::Null),
                (_, value) if is_empty(&value) => {}
                (Some("id"), Value::String(text)) => record.id = Some(text.trim().into()),
                (Some("id"), value) => record.id = Some(value),
                (Some("answer"), value) => record.answer = Some(plain(&value)),
                (Some("file"), value) => record.file = Some(plain(&value).trim().to_owned()),
                (Some(flag), value) => _ = record.flags.insert(flag, as_typed(&value)),
                _ if name.is_empty() || GENERATED.contains(&&*name) || record.fault.is_some() => {}
                (None, _) => ignore(&name),
            }
        }
        record
    }
}

fn is_empty(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// A value as it would follow its flag: `[1, 2, 5, 8]` is `1,2,5,8`.
fn as_typed(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<String>>().join(","),
        value => plain(value).trim().to_owned(),
    }
}

/// The command line's puzzle, with a record's flags laid over it.
pub fn overlay(mut args: PuzzleArgs, flags: &Flags) -> Result<PuzzleArgs, String> {
    // `pairs` and the two head counts say the same thing, so either replaces the other.
    let counts = &mut args.counts;
    if flags.contains_key("pairs") {
        (counts.missionaries, counts.cannibals) = (None, None);
    } else if (flags.contains_key("missionaries") || flags.contains_key("cannibals"))
        && let Some(pairs) = counts.pairs.take()
    {
        (counts.missionaries, counts.cannibals) = (Some(pairs), Some(pairs));
    }
    let mut parser = FLAGS.clone();
    for (flag, text) in flags {
        let matches = parser.try_get_matches_from_mut([format!("--{flag}={text}")]);
        matches.and_then(|matches| args.update_from_arg_matches(&matches)).map_err(|error| {
            let cause = error.source().map_or(error.kind().to_string(), ToString::to_string);
            format!("{flag} {}: {cause}", quoted(text))
        })?;
    }
    Ok(args)
}
