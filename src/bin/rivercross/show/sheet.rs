//! Rows of CSV, in which text stays text.

use std::io::Write;

use serde_json::Value;

use crate::failure::Failure;
use crate::words::printable;

/// What a spreadsheet takes for the start of a formula, in ASCII and full width.
const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Writes an object's values, after its keys if `has_header`.
pub fn write_row(out: &mut dyn Write, row: &Value, has_header: bool) -> Result<(), Failure> {
    let fields = || row.as_object().into_iter().flatten();
    let mut sheet = csv::Writer::from_writer(Vec::new());
    if has_header {
        sheet.write_record(fields().map(|(key, _)| key))?;
    }
    sheet.write_record(fields().map(|(_, value)| match value {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        Value::Number(number) => number.to_string(),
        other => as_text(&other.to_string()),
    }))?;
    Ok(out.write_all(&sheet.into_inner()?)?)
}

/// Someone else's text, with an apostrophe wherever a spreadsheet could start a cell and
/// find a formula: at the start and, where cells end at semicolons, after each of those.
pub fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let is_formula =
            part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    printable(cell).split_inclusive(';').map(guarded).collect()
}

#[test]
fn no_cell_can_start_a_formula() {
    assert_eq!(as_text("a;=1+1;.txt"), "a;'=1+1;.txt");
    assert_eq!(as_text(" ＠x;\"-2"), "' ＠x;'\"-2");
    assert_eq!(as_text("\t=1"), "\\t=1");
    assert_eq!(as_text("(3,-1,0); fine"), "(3,-1,0); fine");
}
