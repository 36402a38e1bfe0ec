//! Finding the files to grade, and reading each within the size limit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::glob::Glob;
use crate::grade::mark::Grade;
use crate::input;
use crate::words::{listed, quoted};

const MAX_MEBIBYTES: usize = 16;
pub const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// An answer, or the row of one that could not be had.
pub type Text = Result<String, Box<Grade>>;

pub struct Source {
    path: PathBuf,
    fault: Option<Fault>,
}

/// Why a path is not worth opening.
enum Fault {
    Unread(String),
    Missing(String),
}

/// The paths in the order given, each folder replaced by its files in order of name.
pub fn sources(paths: &[PathBuf], only: &[Glob]) -> Vec<Source> {
    let mut sources: Vec<Source> = Vec::new();
    for path in paths {
        if path == Path::new("-") || !path.is_dir() {
            sources.push(Source { path: path.clone(), fault: None });
            continue;
        }
        match files_in(path, only) {
            Ok(files) if files.is_empty() => sources.push(Source::absent(path, only)),
            Ok(files) => sources.extend(files),
            Err(error) => sources.push(Source::unlisted(path, error)),
        }
    }
    sources
}

fn files_in(folder: &Path, only: &[Glob]) -> io::Result<Vec<Source>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    if only.is_empty() {
        return Ok(paths.into_iter().filter(|path| !path.is_dir()).map(Source::found).collect());
    }
    let is_wanted = |path: &Path| {
        only.iter().any(|glob| glob.matches(path.strip_prefix(folder).unwrap_or(path)))
    };
    let mut sources: Vec<Source> = Vec::new();
    for top in paths.iter().filter(|path| !is_clutter(path)) {
        let before = sources.len();
        let entries = WalkDir::new(top).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_clutter(entry.path())) {
            match entry {
                Ok(entry) if entry.path().is_dir() || !is_wanted(entry.path()) => {}
                Ok(entry) => sources.push(Source::found(entry.into_path())),
                Err(error) => sources.push(Source::unlisted(error.path().unwrap_or(top), &error)),
            }
        }
        if sources.len() == before && top.is_dir() {
            sources.push(Source::absent(top, only));
        }
    }
    Ok(sources)
}

/// What tools leave in a folder: hidden files, and the folder that a Mac adds to an archive.
fn is_clutter(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

pub fn too_large() -> Box<Grade> {
    Grade::unread(format!("too large: the limit is {MAX_MEBIBYTES} MiB")).into()
}

impl Source {
    /// A file that the user did not name on the command line.
    pub fn found(path: PathBuf) -> Self {
        // Opening a pipe that nobody writes to would hold up the whole class.
        let fault = match fs::metadata(&path) {
            Ok(file) if !file.is_file() => Some(Fault::Unread("this is not a regular file".into())),
            _ => None,
        };
        Self { path, fault }
    }

    /// A file that a roster names.
    pub fn expected(path: PathBuf) -> Self {
        match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let fault = format!("there is no file {}", quoted(&path.to_string_lossy()));
                Self { path, fault: Some(Fault::Missing(fault)) }
            }
            _ => Self::found(path),
        }
    }

    fn absent(folder: &Path, only: &[Glob]) -> Self {
        let fault = match listed(only.iter().map(|glob| quoted(&glob.text)), "or") {
            globs if globs.is_empty() => Fault::Unread("the folder has no files".to_owned()),
            globs => Fault::Missing(format!("no file matches {globs}")),
        };
        Self { path: folder.to_owned(), fault: Some(fault) }
    }

    fn unlisted(folder: &Path, error: impl ToString) -> Self {
        let error = crate::words::printable(&error.to_string());
        let fault = Fault::Unread(format!("cannot list the folder: {error}"));
        Self { path: folder.to_owned(), fault: Some(fault) }
    }

    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    pub fn text(&self) -> Text {
        let (mut bytes, most): (Vec<u8>, _) = (Vec::new(), MAX_BYTES as u64 + 1);
        let read = match &self.fault {
            Some(Fault::Unread(why)) => return Err(Grade::unread(why).into()),
            Some(Fault::Missing(why)) => return Err(Grade::missing(why).into()),
            None if self.path == Path::new("-") => io::stdin().take(most).read_to_end(&mut bytes),
            None => File::open(&self.path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
        };
        match read {
            Ok(size) if size > MAX_BYTES => Err(too_large()),
            Ok(_) => Ok(input::decode(&bytes).into_owned()),
            Err(error) => Err(Grade::unread(format!("cannot read the file: {error}")).into()),
        }
    }
}
