//! Numbers and text as C source.

use std::fmt::Display;

use bitvec::field::BitField;
use bitvec::prelude::{BitVec, Msb0};
use itertools::Itertools;

const TEMPLATE: &str = include_str!("template.h");
/// The longest string that a C99 compiler must accept.
const MAX_STRING: usize = 4_095;
const BYTES_A_LINE: usize = 15;

/// What goes into the template's gaps.
#[derive(Default)]
pub struct Source {
    prefix: String,
    capitals: String,
    constants: Vec<String>,
    declarations: Vec<String>,
    definitions: Vec<String>,
    /// The size of the packed numbers so far.
    pub bytes: usize,
}

impl Source {
    pub fn new(prefix: &str) -> Self {
        Self { prefix: prefix.to_owned(), capitals: prefix.to_ascii_uppercase(), ..Self::default() }
    }

    pub fn constant(&mut self, name: &str, meaning: &str, value: impl Display) {
        self.constants.push(format!("/* {meaning} */\n#define {}_{name} {value}", self.capitals));
    }

    /// Each number is stored as its rise above the least, in just enough bits.
    pub fn numbers(&mut self, name: &str, meaning: &str, values: impl IntoIterator<Item = i64>) {
        let values: Vec<i64> = values.into_iter().collect();
        let least = values.iter().copied().min().unwrap_or(0);
        let rises = || values.iter().map(|value| (value - least) as u32);
        let width = (u32::BITS - rises().max().unwrap_or(0).leading_zeros()) as usize;
        let mut bits: BitVec<u8, Msb0> = BitVec::repeat(false, values.len() * width);
        for (field, rise) in bits.chunks_exact_mut(width.max(1)).zip(rises()) {
            field.store_be(rise);
        }

        let row = |bytes: &[u8]| format!("\n        {:#04x},", bytes.iter().format(", "));
        let rows: String = bits.as_raw_slice().chunks(BYTES_A_LINE).map(row).collect();
        let (Self { prefix, capitals, .. }, sign) = (&*self, if least < 0 { '-' } else { '+' });
        let body = match width {
            0 => format!("(void)index;\n    return {least};"),
            _ => format!(
                "static const uint8_t bits[] {capitals}_FLASH_ = {{{rows}\n    }};\n    \
                 return {prefix}_field_(bits, {width}, index) {sign} {};",
                least.abs(),
            ),
        };
        self.bytes += bits.as_raw_slice().len();
        self.function("int32_t ", name, meaning, &body);
    }

    /// Rows of equal width, since a table of pointers would have to be relocated.
    pub fn texts<'a>(&mut self, name: &str, texts: impl Iterator<Item = &'a String>) {
        let texts: Vec<String> = texts.map(|text| shortened(text)).collect();
        let width = texts.iter().map(String::len).max().unwrap_or(0) + 1;
        let rows: String = texts.iter().map(|row| format!("\n        {},", literal(row))).collect();
        let table = format!("static const char texts[][{width}] = {{{rows}\n    }};");
        self.function("const char *", name, "By kind.", &(table + "\n    return texts[index];"));
    }

    /// A table is inside the function that reads it, so that it goes when that does.
    fn function(&mut self, result: &str, name: &str, meaning: &str, body: &str) {
        let head = format!("static inline {result}{}_{name}_(int32_t index)", self.prefix);
        self.declarations.push(format!("{head}; /* {meaning} */"));
        self.definitions.push(format!("{head} {{\n    {body}\n}}"));
    }

    /// The guard has the puzzle's identity, so that two with one prefix clash aloud.
    pub fn finish(self, identity: &str) -> String {
        let template = TEMPLATE
            .replace("PREFIX_H_FINGERPRINT", &format!("PREFIX_H_{identity}"))
            .replace("PREFIX_", &format!("{}_", self.capitals))
            .replace("prefix_", &format!("{}_", self.prefix));
        // Text from the puzzle goes in last, where nothing can mistake it for a placeholder.
        let lines = template.lines().map(|line| match line {
            "/*constants*/" => self.constants.join("\n") + "\n",
            "/*declarations*/" => self.declarations.join("\n") + "\n",
            "/*tables*/" => self.definitions.join("\n\n") + "\n",
            line => format!("{line}\n"),
        });
        lines.collect()
    }
}

/// The body of a macro that is one string, with a line of source for each of its lines.
pub fn string(text: &str) -> String {
    let text = shortened(text);
    let lines = text.split_inclusive('\n').chain(text.is_empty().then_some(""));
    lines.map(|line| format!("\\\n    {}", literal(line))).join(" ")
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
