//! Bytes to text: UTF-8, UTF-16 or Latin-1, without a terminal's colour codes.

use crate::grade::record::Doubt;

pub fn decode(bytes: &[u8]) -> Result<String, Doubt> {
    let text = characters(bytes);
    let is_stray = |c: char| c.is_control() && !c.is_whitespace() && c != '\x1b';
    if text.contains('\0') || text.chars().filter(|&c| is_stray(c)).count() * 20 > text.len() {
        return Err(Doubt::of_file("this is a binary file; expected text"));
    }
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Doubt::of_file("the file is empty; expected a solution"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(anstream::adapter::strip_str(&text).to_string())
}

/// UTF-16 shows in its byte-order mark or its zero bytes, and Latin-1 in not being UTF-8.
fn characters(bytes: &[u8]) -> String {
    let is_mostly_zero = |offset: usize| {
        bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len()
    };
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if is_mostly_zero(1) => utf16(u16::from_le_bytes),
        _ if is_mostly_zero(0) => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned),
    }
}
