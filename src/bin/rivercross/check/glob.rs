//! The value of `--only`. globset has braces built in, but its regex engine slows every start.

use std::path::Path;
use std::str::FromStr;

use glob::{MatchOptions, Pattern};

const MOST_CHOICES: usize = 1_000;
const OPTIONS: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

#[derive(Clone)]
pub struct Glob {
    pub text: String,
    /// One for each choice in `*.{txt,out}`.
    patterns: Vec<Pattern>,
}

impl FromStr for Glob {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Err("expected a name such as 'answer*.txt'".to_owned());
        }
        let (mut open, mut patterns) = (vec![text.to_owned()], Vec::new());
        while let Some(text) = open.pop() {
            if let Some((head, rest)) = text.rsplit_once('{') {
                let (choices, tail) = rest.split_once('}').ok_or("a { is not closed")?;
                open.extend(choices.split(',').map(|choice| [head, choice, tail].concat()));
            } else if patterns.len() < MOST_CHOICES {
                patterns.push(Pattern::new(&text).map_err(|error| error.to_string())?);
            } else {
                return Err(format!("its braces give more than {MOST_CHOICES} names"));
            }
        }
        Ok(Self { text: text.to_owned(), patterns })
    }
}

impl Glob {
    /// Whether it matches the end of a path: its name, or as many parts as the glob has.
    pub fn matches(&self, path: &Path) -> bool {
        let mut parts = path.iter();
        let mut ends =
            std::iter::from_fn(|| Some(parts.as_path()).filter(|_| parts.next().is_some()));
        ends.any(|end| {
            self.patterns
                .iter()
                .any(|pattern| pattern.matches_with(&end.to_string_lossy(), OPTIONS))
        })
    }
}
