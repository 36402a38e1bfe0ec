//! Finding the files to grade, and reading each within the size limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::grade::finding::Doubt;

const MAX_MEBIBYTES: u64 = 16;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

pub struct Source {
    pub path: PathBuf,
    /// Why it is not worth opening.
    fault: Option<String>,
}

/// The paths in the order given, each folder replaced by its files in order of name.
pub fn sources(paths: &[PathBuf]) -> Vec<Source> {
    let mut sources: Vec<Source> = Vec::new();
    for path in paths {
        let whole = |fault: Option<String>| Source { path: path.clone(), fault };
        if path == Path::new("-") || !path.is_dir() {
            sources.push(whole(None));
            continue;
        }
        match files_in(path) {
            Ok(files) if files.is_empty() => {
                sources.push(whole(Some("the folder has no files".to_owned())))
            }
            Ok(files) => sources.extend(files),
            Err(error) => sources.push(whole(Some(format!("cannot list the folder: {error}")))),
        }
    }
    sources
}

fn files_in(folder: &Path) -> io::Result<Vec<Source>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    let source = |path: PathBuf| {
        // Opening a pipe that nobody writes to would hold up the whole class.
        let is_special = path.exists() && !path.is_file();
        Source { fault: is_special.then(|| "this is not a regular file".to_owned()), path }
    };
    Ok(paths.into_iter().filter(|path| !path.is_dir()).map(source).collect())
}

impl Source {
    pub fn read(&self) -> Result<Vec<u8>, Doubt> {
        if let Some(fault) = &self.fault {
            return Err(Doubt::of_file(fault));
        }
        let mut bytes: Vec<u8> = Vec::new();
        let read = if self.path == Path::new("-") {
            io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes)
        } else {
            File::open(&self.path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        };
        match read {
            Ok(size) if size as u64 > MAX_BYTES => {
                Err(Doubt::of_file(format!("too large: the limit is {MAX_MEBIBYTES} MiB")))
            }
            Ok(_) => Ok(bytes),
            Err(error) => Err(Doubt::of_file(format!("cannot read the file: {error}"))),
        }
    }
}
