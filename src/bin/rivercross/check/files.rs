//! Finding the files to grade, and reading each within the size limit.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use glob::{MatchOptions, Pattern};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::grade::Doubt;
use crate::input;
use crate::words::{listed, quoted};

pub const MAX_ANSWER: usize = 16 << 20;
/// Each pair of braces multiplies the names to try.
const MOST_BRACES: usize = 10;

/// A path, and why it is not worth opening.
pub struct Source(PathBuf, Option<Doubt>);

/// The value of `--only`, with a pattern for each choice in `*.{txt,out}`.
#[derive(Clone)]
pub struct Glob(String, Vec<Pattern>);

impl FromStr for Glob {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let [opened, closed] = ['{', '}'].map(|brace| text.matches(brace).count());
        if text.trim().is_empty() || opened != closed || opened > MOST_BRACES {
            return Err(format!(
                "expected a name such as '*.{{txt,out}}', with up to {MOST_BRACES} pairs of braces"
            ));
        }
        let names = brace_expand::brace_expand(&folded(text));
        let patterns: Result<_, _> = names.iter().map(|name| Pattern::new(name)).collect();
        Ok(Self(text.to_owned(), patterns.map_err(|error| error.to_string())?))
    }
}

impl Glob {
    /// Whether it matches the end of a path: its name, or as many parts as the glob has.
    fn matches(&self, path: &Path) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let path = format!("/{}", folded(&path.to_string_lossy()));
        let mut ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        ends.any(|end| self.1.iter().any(|pattern| pattern.matches_with(end, options)))
    }
}

/// One form for `out\LÖSUNG` and `out/lösung`, and for the `o` and two dots that macOS writes.
fn folded(path: &str) -> String {
    // By way of capitals, since `σ` and `ς` share one.
    path.replace('\\', "/").to_uppercase().chars().flat_map(char::to_lowercase).nfc().collect()
}

/// Where a record's path leads. It may have been typed on Windows, or its file saved by macOS.
pub fn resolve(folder: &Path, path: &str) -> PathBuf {
    // With the dot, a file named - is not standard input.
    let written = folder.join(if path == "-" { "./-" } else { path });
    if written.exists() {
        return written;
    }
    let path = path.replace('\\', "/");
    let spellings: [String; 2] = [path.nfc().collect(), path.nfd().collect()];
    spellings.map(|path| folder.join(path)).into_iter().find(|at| at.exists()).unwrap_or(written)
}

/// The paths in the order given, each folder replaced by its files in order of name.
pub fn sources(paths: &[PathBuf], only: &[Glob]) -> Vec<Source> {
    let sources = |path: &PathBuf| match path != Path::new("-") && path.is_dir() {
        true => or_absent(files_in(path, only), path, only),
        false => vec![Source(path.clone(), None)],
    };
    paths.iter().flat_map(sources).collect()
}

fn files_in(class: &Path, only: &[Glob]) -> Vec<Source> {
    let is_wanted = |path: &Path| {
        only.iter().any(|glob| glob.matches(path.strip_prefix(class).unwrap_or(path)))
    };
    // A link to the class, or to a folder above it, would bring in everyone's answers.
    let above: HashSet<PathBuf> = real(class).ancestors().map(Path::to_owned).collect();
    in_each(class, |path| match path.is_dir() {
        false if only.is_empty() => vec![Source::found(path)],
        true if only.is_empty() || is_clutter(&path) => Vec::new(),
        true => or_absent(search(path.clone(), &is_wanted, &mut above.clone()), &path, only),
        false => search(path, &is_wanted, &mut HashSet::new()),
    })
}

/// The wanted files at or below `path`. Links are followed, but to no folder twice.
fn search(
    path: PathBuf,
    is_wanted: &dyn Fn(&Path) -> bool,
    seen: &mut HashSet<PathBuf>,
) -> Vec<Source> {
    match path.is_dir() {
        _ if is_clutter(&path) => Vec::new(),
        true if seen.insert(real(&path)) => in_each(&path, |path| search(path, is_wanted, seen)),
        false if is_wanted(&path) => vec![Source::found(path)],
        _ => Vec::new(),
    }
}

/// What `find` gives for each entry of a folder, in order of name.
fn in_each(folder: &Path, find: impl FnMut(PathBuf) -> Vec<Source>) -> Vec<Source> {
    let paths: io::Result<Vec<PathBuf>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    paths.map(|paths| paths.into_iter().sorted().flat_map(find).collect()).unwrap_or_else(|error| {
        let row = Doubt::of_file(format!("cannot list the folder: {error}"));
        vec![Source(folder.to_owned(), Some(row))]
    })
}

/// A folder with nothing to grade has a row of its own, so that no student goes unseen.
fn or_absent(found: Vec<Source>, folder: &Path, only: &[Glob]) -> Vec<Source> {
    let row = match listed(only.iter().map(|glob| quoted(&glob.0)), "or") {
        _ if !found.is_empty() => return found,
        globs if globs.is_empty() => Doubt::of_file("the folder has no files"),
        globs => Doubt::missing(format!("no file matches {globs}")),
    };
    vec![Source(folder.to_owned(), Some(row))]
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// What tools leave in a folder: hidden files, and the folder that a Mac adds to an archive.
fn is_clutter(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

impl Source {
    /// A file that the user did not name on the command line.
    pub fn found(path: PathBuf) -> Self {
        let row = match fs::metadata(&path) {
            // Opening a pipe that nobody writes to would hold up the whole class.
            Ok(file) if !file.is_file() => Some(Doubt::of_file("this is not a regular file")),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let name = quoted(&path.to_string_lossy());
                Some(Doubt::missing(format!("there is no file {name}")))
            }
            _ => None,
        };
        Self(path, row)
    }

    pub fn name(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    pub fn text(self) -> Result<String, Doubt> {
        let text = match self {
            Self(_, Some(row)) => return Err(row),
            Self(path, None) if path == Path::new("-") => input::read(io::stdin(), MAX_ANSWER),
            Self(path, None) => File::open(path).and_then(|file| input::read(file, MAX_ANSWER)),
        };
        text.map_err(|error| Doubt::of_file(format!("cannot read the file: {error}")))
    }
}
