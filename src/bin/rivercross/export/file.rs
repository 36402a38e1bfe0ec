//! Writing a file whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use crate::failure::Failure;
use crate::words::printable;

/// Linux follows no more. Past them, opening the file gives the error.
const MOST_LINKS: usize = 40;

/// `stdout` gets the text if the path is a name for it.
pub fn write(path: &Path, text: &str, stdout: &mut dyn Write) -> Result<(), Failure> {
    let target = last_link(path);
    let is_own = folder_of(&target).is_some_and(|at| Some(at) == fs::canonicalize("/dev/fd").ok());
    if path.as_os_str() == "-" || is_own && target.ends_with("1") {
        return Ok(stdout.write_all(text.as_bytes())?);
    }
    let written = match fs::symlink_metadata(&target) {
        // A device, a pipe or what the shell has opened must not be renamed over, or emptied.
        Ok(old) if !old.is_file() || is_descriptor(&target) => {
            let file = fs::File::options().append(true).open(&target);
            file.and_then(|mut file| file.write_all(text.as_bytes()))
        }
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        old => uninterrupted(|| by_renaming(&target, text, old.ok().map(|old| old.permissions()))),
    };
    let cause = |error: io::Error| format!("cannot write {}: {}", path.display(), error.kind());
    Ok(written.map_err(|error| printable(&cause(error)))?)
}

/// Through a link it is the file linked to that changes, even if that is not there yet.
fn last_link(path: &Path) -> PathBuf {
    let linked = |link: &PathBuf| {
        let target = fs::read_link(link).ok().filter(|_| !is_descriptor(link))?;
        Some(link.parent()?.join(target))
    };
    iter::successors(Some(path.to_owned()), linked).take(MOST_LINKS).last().unwrap_or_default()
}

/// Whether this names a file that is already open, as `/dev/fd/3` does under `3>>log`.
fn is_descriptor(path: &Path) -> bool {
    folder_of(path).is_some_and(|at| {
        at.starts_with("/dev/fd") || at.starts_with("/proc") && at.ends_with("fd")
    })
}

fn folder_of(path: &Path) -> Option<PathBuf> {
    path.parent()?.canonicalize().ok()
}

fn by_renaming(path: &Path, text: &str, permissions: Option<fs::Permissions>) -> io::Result<()> {
    // A plain new file, since a temporary one would be readable by its owner alone.
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(io::Error::from)
}

/// Puts off Ctrl-C and its like until the job has cleared up its draft.
#[cfg(unix)]
fn uninterrupted(job: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGXFSZ, TERM_SIGNALS};

    let mut signals =
        signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP, SIGXFSZ]))?;
    // With SIGXFSZ, from `ulimit -f`, the write fails too, and its error says more.
    job()?;
    signals.pending().try_for_each(signal_hook::low_level::emulate_default_handler)
}

#[cfg(not(unix))]
fn uninterrupted(job: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    job()
}
