//! What a record's fields mean: whose answer it is, and to which puzzle.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use super::fields::Fields;
use crate::check::report::plain;
use crate::problem::PuzzleArgs;
use crate::problem::flags::{self, Counts};
use crate::words::{nearest, quoted};

pub const FIELDS: [&str; 14] = [
    "id",
    "answer",
    "file",
    "puzzle",
    "missionaries",
    "cannibals",
    "pairs",
    "seats",
    "boats",
    "margin",
    "safe_boat",
    "names",
    "from",
    "to",
];
/// The most fields to name as ignored, which bounds the memory for them.
const MOST_IGNORED: usize = 50;

/// The field with this name, in any letter case, and with a space or `-` for `_`.
pub fn field(name: &str) -> Option<&'static str> {
    let name = name.trim_matches(|c: char| c.is_whitespace() || "-\"\u{feff}".contains(c));
    let folded =
        || name.chars().map(|c| if " -".contains(c) { '_' } else { c.to_ascii_lowercase() });
    FIELDS.into_iter().find(|field| field.chars().eq(folded()))
}

pub struct Record {
    pub id: Option<Value>,
    pub answer: Option<String>,
    pub file: Option<String>,
    /// Or what is wrong with the record.
    pub puzzle: Result<PuzzleArgs, String>,
}

impl Record {
    /// What the record leaves out or empty comes from `defaults`. Its paths start at `folder`.
    pub fn new(
        fields: Fields,
        defaults: &PuzzleArgs,
        folder: &Path,
        ignore: &mut dyn FnMut(&str),
    ) -> Self {
        let (mut id, mut answer, mut file, mut fault) = (None, None, None, fields.fault);
        let mut puzzle = PuzzleArgs { counts: Counts::default(), ..defaults.clone() };
        for (name, value) in fields.values {
            let is_empty =
                value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty());
            match (field(&name), value) {
                (None, _) => ignore(name.trim()),
                _ if is_empty => {}
                (Some("id"), Value::String(text)) => id = Some(text.trim().into()),
                (Some("id"), value) => id = Some(value),
                (Some("answer"), Value::String(text)) => answer = Some(text),
                (Some("answer"), value) => answer = Some(value.to_string()),
                (Some("file"), value) => file = Some(plain(&value).trim().to_owned()),
                (Some(flag), value) => {
                    let text = plain(&value);
                    let set = set(&mut puzzle, flag, text.trim(), folder);
                    fault = fault
                        .or(set.err().map(|cause| format!("{flag} {}: {cause}", quoted(&text))));
                }
            }
        }
        puzzle.counts = with_defaults(puzzle.counts, defaults.counts);
        Self { id, answer, file, puzzle: fault.map_or(Ok(puzzle), Err) }
    }
}

fn set(
    PuzzleArgs { counts, terms }: &mut PuzzleArgs,
    flag: &str,
    text: &str,
    folder: &Path,
) -> Result<(), String> {
    // A spreadsheet or a data frame may write 3 as 3.0, or as 3,00.
    let whole = text.split_once(['.', ',']).filter(|(_, decimals)| ["0", "00"].contains(decimals));
    let text_of_number = whole.map_or(text, |(whole, _)| whole);
    let number = || flags::number(text_of_number).map(Some);
    match flag {
        "missionaries" => counts.missionaries = number()?,
        "cannibals" => counts.cannibals = number()?,
        "pairs" => counts.pairs = number()?,
        "seats" => counts.seats = number()?,
        "boats" => counts.boats = number()?,
        "margin" => terms.margin = number()?,
        "names" => terms.names = Some(text.parse()?),
        "from" => terms.from = Some(text.to_owned()),
        "to" => terms.to = Some(text.to_owned()),
        "puzzle" if crate::problem::built_in::find(text).is_ok() => {
            terms.puzzle = Some(text.into())
        }
        "puzzle" => {
            let path = folder.join(text);
            if !path.exists() && !text.contains(['.', '/', '\\']) {
                crate::problem::built_in::find(text)?;
            } else if !path.is_file() {
                return Err("there is no such file".to_owned());
            }
            terms.puzzle = Some(path);
        }
        _ => {
            terms.safe_boat = match text_of_number.to_ascii_lowercase().as_str() {
                "true" | "yes" | "y" | "x" | "1" => true,
                "false" | "no" | "n" | "0" => false,
                _ => return Err("expected true or false".to_owned()),
            }
        }
    }
    Ok(())
}

/// `pairs` and the two head counts say the same thing, so either replaces the other.
fn with_defaults(own: Counts, defaults: Counts) -> Counts {
    let (seats, boats) = (own.seats.or(defaults.seats), own.boats.or(defaults.boats));
    match (own.pairs, own.missionaries.or(own.cannibals)) {
        (Some(_), _) => Counts { seats, boats, ..own },
        (None, None) => Counts { seats, boats, ..defaults },
        (None, Some(_)) => Counts {
            missionaries: own.missionaries.or(defaults.missionaries).or(defaults.pairs),
            cannibals: own.cannibals.or(defaults.cannibals).or(defaults.pairs),
            pairs: None,
            seats,
            boats,
        },
    }
}

/// The fields that have been named as ignored.
#[derive(Default)]
pub struct Ignored(BTreeSet<String>);

impl Ignored {
    /// What to say of a field, the first time that it is seen.
    pub fn note(&mut self, name: &str) -> Option<String> {
        let is_new = !name.is_empty() && self.0.len() < MOST_IGNORED && self.0.insert(quoted(name));
        is_new.then(|| {
            let guess = nearest(name, FIELDS).filter(|_| name.len() > 3);
            let guess = guess.map(|field| format!("; did you mean {field}?"));
            format!("note: the field {} is ignored{}", quoted(name), guess.unwrap_or_default())
        })
    }
}

#[test]
fn every_puzzle_flag_is_a_field() {
    let command = <PuzzleArgs as clap::Args>::augment_args(clap::Command::new("check"));
    let flags: Vec<_> =
        command.get_arguments().map(|flag| field(flag.get_long().unwrap())).collect();
    assert!(flags.len() == FIELDS.len() - 3 && flags.iter().all(Option::is_some), "{flags:?}");
}
