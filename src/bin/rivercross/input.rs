//! Bytes to text, for every file that the command reads.

use std::borrow::Cow;
use std::io::{self, BufRead, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A byte-order mark settles the encoding. Without one, chardetng names it.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// All of `source` as text. Reading stops just past `limit`, which is in bytes.
pub fn read(source: impl Read, limit: usize) -> io::Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    match source.take(limit as u64 + 1).read_to_end(&mut bytes)? {
        size if size > limit => Err(io::Error::new(ErrorKind::FileTooLarge, too_large(limit))),
        _ => Ok(decode(&bytes).into_owned()),
    }
}

/// The next line. Of one that is past `limit`, only enough is kept to show that.
pub fn line(source: &mut dyn BufRead, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line: Vec<u8> = Vec::new();
    source.take(limit as u64 + 1).read_until(b'\n', &mut line)?;
    let is_whole = line.pop_if(|last| *last == b'\n').is_some();
    if !is_whole && line.len() > limit {
        source.skip_until(b'\n')?;
    }
    Ok((is_whole || !line.is_empty()).then_some(line))
}

pub fn too_large(limit: usize) -> String {
    format!("too large: the limit is {} MiB", limit >> 20)
}
