//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::words::printable;

pub fn replace(path: &Path, text: &str) -> Result<(), String> {
    // Through a link, it is the file linked to that changes.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = match fs::metadata(&target) {
        // A device or a pipe must not be renamed over.
        Ok(old) if !old.is_file() => fs::write(&target, text),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        old => by_renaming(&target, text, old.ok().map(|old| old.permissions())),
    };
    written
        .map_err(|error| printable(&format!("cannot write {}: {}", path.display(), error.kind())))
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
