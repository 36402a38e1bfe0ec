//! Honours a format string's width for text that is written in pieces.

use core::fmt::{self, Write};

/// No state or crossing is longer.
const LONGEST: usize = "4294967295,4294967295,4294967295".len();

/// Writes `text` as [`fmt::Formatter::pad`] would a string.
pub(super) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    let mut buffer = Buffer { bytes: [0; LONGEST], len: 0 };
    buffer.write_fmt(text)?;
    let written = buffer.bytes.get(..buffer.len).and_then(|bytes| str::from_utf8(bytes).ok());
    f.pad(written.ok_or(fmt::Error)?)
}

struct Buffer {
    bytes: [u8; LONGEST],
    len: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}
