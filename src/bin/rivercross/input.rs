//! Bytes to text, for every file that the command reads.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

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

pub fn too_large(limit: usize) -> String {
    format!("too large: the limit is {} MiB", limit >> 20)
}
