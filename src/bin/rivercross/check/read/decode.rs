//! Bytes to text: UTF-8, UTF-16 or Latin-1, without a terminal's colour codes.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::check::record::Doubt;

pub fn decode(bytes: &[u8]) -> Result<String, Doubt> {
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    let is_stray = |c: char| c.is_control() && !c.is_whitespace() && c != '\x1b';
    if text.contains('\0') || text.chars().filter(|&c| is_stray(c)).count() * 20 > text.len() {
        return Err(Doubt::of_file("this is a binary file; expected text"));
    }
    if text.trim().is_empty() {
        return Err(Doubt::of_file("the file is empty; expected a solution"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(anstream::adapter::strip_str(&text).to_string())
}

/// A byte-order mark overrides this. Without one, UTF-16 shows in its zero bytes.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let is_mostly_zero = |offset: usize| {
        bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len()
    };
    if is_mostly_zero(1) {
        UTF_16LE
    } else if is_mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
