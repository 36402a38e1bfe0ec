//! Puts the command line in the one form that is parsed: a command, then its flags.

use std::ffi::{OsStr, OsString};

use clap::error::{ContextKind, ErrorKind};

/// Flags that the program answers itself, if no command is named.
const OWN_FLAGS: [&str; 4] = ["-h", "--help", "-V", "--version"];

/// `-m 5 count` becomes `count -m 5`, and `-m 5` becomes `solve -m 5`.
/// The first of `words` is the program.
pub fn command_first(parser: &clap::Command, mut words: Vec<OsString>) -> Vec<OsString> {
    let is_command = |word: &OsStr| word == "help" || parser.find_subcommand(word).is_some();
    let find = |is_sought: &dyn Fn(&OsStr) -> bool| {
        (1..words.len()).find(|&at| is_sought(&words[at]) && !takes_value(parser, &words[at - 1]))
    };
    // A first word that is no flag is left for the parser, which knows near misses.
    let is_led_by_word =
        words.get(1).is_some_and(|word| !word.as_encoded_bytes().starts_with(b"-"));
    if !is_led_by_word {
        match find(&is_command).or_else(|| find(&|word| OWN_FLAGS.iter().any(|&own| word == own))) {
            Some(at) => words[1..=at].rotate_right(1),
            None => words.insert(words.len().min(1), "solve".into()),
        }
    }
    words
}

/// Parses `words`. A bare word that the command has no use for is its puzzle: `solve wolf`.
pub fn matches(
    parser: &mut clap::Command,
    mut words: Vec<OsString>,
) -> Result<clap::ArgMatches, clap::Error> {
    let error = match parser.try_get_matches_from_mut(&words) {
        Err(error) if error.kind() == ErrorKind::UnknownArgument => error,
        parsed => return parsed,
    };
    let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let command = words.get(1).and_then(|word| parser.find_subcommand(word));
    let has_puzzle =
        command.is_some_and(|c| c.get_arguments().any(|flag| flag.get_id() == "puzzle"));
    let is_stray =
        |&at: &usize| words[at].to_string_lossy() == stray && !takes_value(parser, &words[at - 1]);
    match (2..words.len()).find(is_stray) {
        Some(at) if has_puzzle && !stray.starts_with('-') => words.insert(at, "--puzzle".into()),
        _ => return Err(error),
    }
    parser.try_get_matches_from_mut(words)
}

/// Whether the word after this one is its value, in any command: `--puzzle play`.
fn takes_value(parser: &clap::Command, word: &OsStr) -> bool {
    let Some(word) = word.to_str().filter(|word| word.starts_with('-')) else { return false };
    let mut parser = parser.clone();
    parser.build();
    let mut flags = parser.get_subcommands().flat_map(clap::Command::get_arguments);
    flags.any(|flag| {
        let long = flag.get_long().map(|long| format!("--{long}"));
        let mut names = long.into_iter().chain(flag.get_short().map(|short| format!("-{short}")));
        flag.get_action().takes_values() && names.any(|name| name == word)
    })
}
