//! A puzzle as one C header: `template.h`, with its constants and tables filled in.

mod source;
mod tables;

use std::str::FromStr;

use source::Source;

use super::{identity, states};
use crate::problem::PuzzleArgs;

/// C99 tells names apart by 63 characters, and the longest ending here has 15.
const MAX_PREFIX: usize = 48;

/// What every name in a header starts with.
#[derive(Clone)]
pub struct Prefix(String);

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

pub fn c(puzzle: &PuzzleArgs, prefix: Option<&Prefix>) -> Result<String, String> {
    let prefix = prefix.map_or("rivercross", |prefix| &prefix.0);
    let problem = states::solve(puzzle.choice()?)?;
    let (rows, mut source) = (states::rows(&problem)?, Source::new(prefix));
    tables::add_all(&mut source, &problem, &rows)?;
    Ok(source.finish(&identity::of(&problem, &rows)))
}
