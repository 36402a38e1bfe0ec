//! A puzzle as one C header: `template.h`, with its constants and tables filled in.

mod source;
mod tables;

use std::str::FromStr;

use rivercross::puzzle::Puzzle;
use source::Function;
use tables::Tables;

use super::{identity, states};
use crate::problem::{Problem, PuzzleArgs};

const TEMPLATE: &str = include_str!("template.h");

/// C99 tells names apart by 63 characters, and the longest ending here has 15.
const MAX_PREFIX: usize = 48;

/// What every name in a header starts with.
#[derive(Clone)]
pub struct Prefix(String);

impl Default for Prefix {
    fn default() -> Self {
        Self("rivercross".to_owned())
    }
}

impl FromStr for Prefix {
    type Err = String;

    /// C and C++ reserve names with an underscore at the start, or two together.
    fn from_str(text: &str) -> Result<Self, String> {
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !text.starts_with(|c: char| c.is_ascii_alphabetic()) || !text.split('_').all(is_word) {
            Err("a prefix is written like level_2: a letter, then letters and digits, \
                 with single underscores only between them"
                .to_owned())
        } else if text.len() > MAX_PREFIX {
            Err(format!("a prefix has at most {MAX_PREFIX} characters"))
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

pub fn c(puzzle: &PuzzleArgs, Prefix(prefix): &Prefix) -> Result<String, String> {
    header(&states::solve(puzzle.choice()?)?, prefix)
}

fn header(problem: &Problem, prefix: &str) -> Result<String, String> {
    let (description, rows) = (&problem.description, states::rows(problem)?);
    let tables = Tables::new(problem, &rows)?;
    let capitals = prefix.to_ascii_uppercase();

    let roles = || description.roles.iter();
    let words = [
        Function::of_texts(prefix, "names", roles().map(|role| &role.name)),
        Function::of_texts(prefix, "plurals", roles().map(|role| &role.plural)),
    ];
    let numbers = tables.columns.iter().map(|column| Function::of_numbers(prefix, column));
    let functions: Vec<Function> = words.into_iter().chain(numbers).collect();
    let declarations: Vec<String> = functions.iter().map(Function::declaration).collect();
    let definitions: Vec<String> = functions.iter().map(Function::definition).collect();

    let bytes = functions.iter().map(|function| function.bytes).sum();
    let number = |value: usize| format!(" {value}");
    let danger = problem.danger(&problem.from).map_or(0, tables::losing);
    let constants = [
        ("TITLE", "The title, in UTF-8.", source::lines([&description.title])),
        ("RULES", "The goal and the rules, a line each.", source::lines(problem.sentences())),
        ("STATES", "The states that play can reach.", number(rows.len())),
        ("KINDS", "People of one kind are interchangeable.", number(description.roles.len())),
        ("PLACES", "The banks, and any island.", number(description.places().len())),
        ("LOADS", "The loads that a boat can take, losing ones too.", number(tables.loads)),
        ("IS_TIMED", "Whether crossings differ in time.", number(description.is_timed.into())),
        ("START_DANGER", "0, or where the start is already unsafe.", format!(" ({danger})")),
        ("TABLE_BYTES", "The size of the tables, less the names.", number(bytes)),
        ("TRIPS_", "The most places to land, from any one state.", number(tables.trips)),
        ("REACH_", "The most that a crossing lowers a state's number.", number(tables.reach)),
    ];
    let constants = constants
        .map(|(name, meaning, value)| format!("/* {meaning} */\n#define {capitals}_{name}{value}"));

    // The guard has the puzzle's identity, so that two with one prefix clash aloud.
    // Text from the puzzle goes in last, where nothing can mistake it for a placeholder.
    let template = TEMPLATE
        .replace("PREFIX_H_FINGERPRINT", &format!("PREFIX_H_{}", identity::of(problem, &rows)))
        .replace("PREFIX_", &format!("{capitals}_"))
        .replace("prefix_", &format!("{prefix}_"));
    let lines = template.lines().map(|line| match line {
        "/*constants*/" => constants.join("\n") + "\n",
        "/*declarations*/" => declarations.join("\n") + "\n",
        "/*tables*/" => definitions.join("\n\n") + "\n",
        line => format!("{line}\n"),
    });
    Ok(lines.collect())
}
