//! What a record's fields mean: whose answer it is, and to which puzzle.
//!
//! The puzzle's fields are the flags of [`PuzzleArgs`], and clap reads them, so a new flag is a
//! field with no change here.

use std::any::TypeId;
use std::collections::{BTreeMap, HashMap};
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
/// One letter from a flag, but with a meaning of their own in a class list or a model's log.
const EVERYDAY: [&str; 5] = ["name", "time", "stats", "games", "actor"];
/// The most other fields to remember and name, which bounds the memory for them.
const MOST_OTHERS: usize = 200;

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
    let folded =
        || name.chars().map(|c| if " _".contains(c) { '-' } else { c.to_ascii_lowercase() });
    let short = FLAGS.get_arguments().find(|flag| flag.get_short().into_iter().eq(folded()));
    let long = || OWN.into_iter().chain(flag_names()).find(|long| long.chars().eq(folded()));
    short.filter(|_| !name.is_empty()).and_then(Arg::get_long).or_else(long)
}

/// The flag that a name which is no field is plainly meant for: `seets`, `numPairs`, `capacity`.
pub fn meant_for(name: &str) -> Option<&'static str> {
    let word = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let bare = ["numberof", "noof", "num", "n", "max", "total"].map(|n| word.strip_prefix(n));
    let is_like = |known: &str| {
        let slips = known.len() / 5;
        strsim::osa_distance(&word, known) <= slips
            || bare.contains(&Some(known))
            || word
                .strip_suffix("count")
                .is_some_and(|noun| strsim::osa_distance(noun, known) <= slips)
    };
    let synonyms = SYNONYMS.iter().filter(|(_, words)| words.iter().copied().any(is_like));
    let mut flags = flag_names().filter(|flag| is_like(flag)).chain(synonyms.map(|pair| pair.0));
    flags.next().filter(|_| !EVERYDAY.contains(&word.as_str()))
}

/// To ignore such a field would be to grade under the wrong puzzle.
pub fn misnamed(name: &str, flag: &str) -> String {
    format!("{} looks meant for --{flag}; call it {flag}, or else leave it out", quoted(name))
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

/// The names seen so far that are no field, each with the flag that it is meant for, if any.
#[derive(Default)]
pub struct Others(HashMap<String, Option<&'static str>>);

impl Others {
    /// Gives `note` what to say of a name, the first time that it is seen.
    fn meant_for(&mut self, name: &str, note: &dyn Fn(String)) -> Option<&'static str> {
        let shown = quoted(name.trim());
        if let Some(&flag) = self.0.get(&shown) {
            return flag;
        }
        let flag = meant_for(name);
        if self.0.len() < MOST_OTHERS {
            let guess =
                nearest(name, OWN.into_iter().chain(flag_names())).filter(|_| name.len() > 4);
            let guess = guess.map(|field| format!("; did you mean {field}?")).unwrap_or_default();
            note(format!("note: the field {shown} is ignored{guess}"));
            self.0.insert(shown, flag);
        }
        flag
    }
}

impl Record {
    pub fn new(values: Vec<(String, Value)>, others: &mut Others, note: &dyn Fn(String)) -> Self {
        let (mut record, mut misnamings) = (Self::default(), Vec::new());
        for (name, value) in values {
            let is_empty =
                value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty());
            match (field(&name), value) {
                (Some("id"), _) if is_empty => record.id = Some(Value::Null),
                _ if is_empty => {}
                (Some("id"), Value::String(text)) => record.id = Some(text.trim().into()),
                (Some("id"), value) => record.id = Some(value),
                (Some("answer"), value) => record.answer = Some(plain(&value)),
                (Some("file"), value) => record.file = Some(plain(&value).trim().to_owned()),
                (Some(flag), value) => {
                    // `"names": ["sheep", "wolves"]` is `--names sheep,wolves`.
                    let items =
                        value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
                    let text = items.iter().map(plain).collect::<Vec<String>>().join(",");
                    if *record.flags.entry(flag).or_insert(text.trim().to_owned()) != text.trim() {
                        record.fault = Some(format!("it has two values for {flag}"));
                    }
                }
                (None, _) if name.trim().is_empty() || GENERATED.contains(&name.trim()) => {}
                (None, _) => misnamings.extend(others.meant_for(&name, note).map(|f| (name, f))),
            }
        }
        // Beside `seats` itself, `capacity` is only another column.
        let misnaming = misnamings.iter().find(|(_, flag)| !record.flags.contains_key(flag));
        Self {
            fault: misnaming.map(|(name, flag)| misnamed(name, flag)).or(record.fault),
            ..record
        }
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
