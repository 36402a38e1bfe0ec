//! What the instructor has said of the answers.

use std::str::FromStr;

use clap::ValueEnum;
use regex_lite::{Regex, RegexBuilder, escape};

use crate::problem::flags::Source;
use crate::words::quoted;

#[derive(clap::Args)]
pub struct Options {
    /// Count only the last route or claim, and leave out a <think> block
    #[arg(long)]
    pub last: bool,
    /// The assignment's own format, such as '({c},{m},{boat})' or 'take {load}'. {m} {c}, {far_m}
    /// {far_c} and {load_m} {load_c} match numbers; {left}, {right} and {load} match people;
    /// {boat} and {to} match a side; {_} matches anything
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub pattern: Option<Pattern>,
    /// Which count comes first, where a file has no labels or header
    #[arg(long, value_enum)]
    pub order: Option<Order>,
    /// Settle a doubt that made a verdict ambiguous
    #[arg(long, value_enum, value_name = "READING")]
    assume: Vec<Assumption>,
}

impl Options {
    pub fn assumes(&self, assumption: Assumption) -> bool {
        self.assume.contains(&assumption)
    }

    /// Refuses flags that contradict each other, or the puzzle.
    pub fn check(&self, puzzle: &Source) -> Result<(), &'static str> {
        if self.assumes(Assumption::Backwards) && self.assumes(Assumption::FarBank) {
            Err("--assume backwards and far-bank contradict each other; give one")
        } else if self.assumes(Assumption::StartsLeft) && self.assumes(Assumption::StartsRight) {
            Err("--assume starts-left and starts-right contradict each other; give one")
        } else if self.order.is_some() && !matches!(puzzle, Source::Missionaries) {
            Err("--order does not apply to a puzzle whose answers go by name")
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Order {
    MissionariesFirst,
    CannibalsFirst,
}

/// What `--assume` can settle.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Assumption {
    /// A list that begins with nobody has the goal first
    Backwards,
    /// A list that begins with nobody counts the far bank
    FarBank,
    /// In directions, people start on the left
    StartsLeft,
    /// In directions, people start on the right
    StartsRight,
}

/// The fields that count the two kinds: on the left bank, on the right, and aboard.
pub const PAIRS: [[&str; 2]; 3] = [["m", "c"], ["far_m", "far_c"], ["load_m", "load_c"]];
const FIELDS: &str =
    "{m} {c} {far_m} {far_c} {load_m} {load_c} {left} {right} {load} {boat} {to} {_}";
const PLACE: &str = r"<[-=]+|[-=]+>|-?[0-9]+|[a-z\x{80}-\x{10ffff}]+|[<>]";

/// An assignment's own format.
#[derive(Clone, Debug)]
pub struct Pattern(pub Regex);

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut source, mut seen, text) = (String::new(), Vec::new(), text.trim());
        let parts = Regex::new(r"\{(\w+)\}|(?s:.)").expect("it is well formed");
        for part in parts.find_iter(text) {
            let Some(name) = part.as_str().strip_prefix('{').and_then(|it| it.strip_suffix('}'))
            else {
                let cases = [str::to_lowercase, str::to_uppercase].map(|it| it(part.as_str()));
                let letter = format!("(?:{}|{})", escape(&cases[0]), escape(&cases[1]));
                // Lazily, so that an empty bank at the end of a line does not take in the next.
                source += if cases[0].trim().is_empty() { r"\s*?" } else { &letter };
                continue;
            };
            let matches = match name {
                "boat" | "to" => PLACE,
                "left" | "right" | "load" if part.end() == text.len() => r"[^\n]*",
                "left" | "right" | "load" | "_" => r"[^\n]*?",
                _ if PAIRS.as_flattened().contains(&name) => "-?[0-9]+",
                _ => return Err(format!("there is no field {}; they are {FIELDS}", quoted(name))),
            };
            if name == "_" {
                source += matches;
            } else if seen.contains(&name) {
                return Err(format!("{{{name}}} is there twice; write {{_}} for one of them"));
            } else {
                source += &format!(r"[ \t]*(?<{name}>{matches})[ \t]*");
                seen.push(name);
            }
        }
        if let Some([m, c]) = PAIRS.iter().find(|[m, c]| seen.contains(m) != seen.contains(c)) {
            return Err(format!("{{{m}}} and {{{c}}} go together; one is missing"));
        } else if seen.iter().all(|name| ["boat", "to"].contains(name)) {
            return Err("it counts nobody; it needs {m} and {c}, {left} or {load}".into());
        }
        let regex = RegexBuilder::new(&source).case_insensitive(true).build();
        Ok(Self(regex.map_err(|_| "it is too long")?))
    }
}
