//! Numbers and text as C source.

use std::fmt::Write;

use bitvec::field::BitField;
use bitvec::prelude::{BitVec, Msb0};

use super::tables::Column;

/// The longest string that a C99 compiler must accept.
const MAX_STRING: usize = 4_095;
const BYTES_A_LINE: usize = 15;

/// A table, inside the function that reads it, so that it goes when that does.
pub struct Function {
    meaning: &'static str,
    signature: String,
    body: String,
    /// The size of its packed numbers.
    pub bytes: usize,
}

impl Function {
    /// Each number is stored as its rise above the least, in just enough bits.
    pub fn of_numbers(prefix: &str, Column { name, meaning, values }: &Column) -> Self {
        let least = values.iter().copied().min().unwrap_or(0);
        let rises = || values.iter().map(|value| (value - least) as u32);
        let width = (u32::BITS - rises().max().unwrap_or(0).leading_zeros()) as usize;
        let mut bits: BitVec<u8, Msb0> = BitVec::repeat(false, values.len() * width);
        for (field, rise) in bits.chunks_exact_mut(width.max(1)).zip(rises()) {
            field.store_be(rise);
        }

        let mut rows = String::new();
        for (index, byte) in bits.as_raw_slice().iter().enumerate() {
            let gap = if index % BYTES_A_LINE == 0 { "\n        " } else { " " };
            let _ = write!(rows, "{gap}{byte:#04x},");
        }
        let capitals = prefix.to_ascii_uppercase();
        let body = match width {
            0 => format!("(void)index;\n    return {least};"),
            _ => format!(
                "static const uint8_t bits[] {capitals}_FLASH_ = {{{rows}\n    }};\n    \
                 return {prefix}_field_(bits, {width}, index) {} {};",
                if least < 0 { '-' } else { '+' },
                least.abs(),
            ),
        };
        let bytes = bits.as_raw_slice().len();
        Self { meaning, signature: format!("int32_t {prefix}_{name}_"), body, bytes }
    }

    /// Rows of equal width, since a table of pointers would have to be relocated.
    pub fn of_texts<'a>(prefix: &str, name: &str, texts: impl Iterator<Item = &'a String>) -> Self {
        let texts: Vec<String> = texts.map(|text| shortened(text)).collect();
        let width = texts.iter().map(String::len).max().unwrap_or(0) + 1;
        let rows: String =
            texts.iter().map(|text| format!("\n        {},", literal(text))).collect();
        let body = format!(
            "static const char texts[][{width}] = {{{rows}\n    }};\n    return texts[index];"
        );
        Self {
            meaning: "By kind.",
            signature: format!("const char *{prefix}_{name}_"),
            body,
            bytes: 0,
        }
    }

    pub fn declaration(&self) -> String {
        format!("static inline {}(int32_t index); /* {} */", self.signature, self.meaning)
    }

    pub fn definition(&self) -> String {
        format!("static inline {}(int32_t index) {{\n    {}\n}}", self.signature, self.body)
    }
}

/// The body of a macro that is one string, with a line of source for each of its lines.
pub fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let lines: Vec<String> = lines.into_iter().map(|line| line.as_ref().to_owned()).collect();
    let text = shortened(&lines.join("\n"));
    let pieces = text.split_inclusive('\n').chain(text.is_empty().then_some(""));
    pieces.map(|piece| format!(" \\\n    {}", literal(piece))).collect()
}

fn shortened(text: &str) -> String {
    const MARK: &str = "...";
    if text.len() <= MAX_STRING {
        return text.to_owned();
    }
    let end = (0..=MAX_STRING - MARK.len()).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    [&text[..end], MARK].concat()
}

/// Plain ASCII, so that no compiler's idea of the encoding matters. An octal escape ends
/// after three digits, which a hexadecimal one does not, and `\?` starts no trigraph.
fn literal(text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'\n' => "\\n".to_owned(),
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
