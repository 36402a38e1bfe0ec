//! `--batch`: records in, rows out, one at a time.

mod fields;
mod lines;
mod puzzles;
mod record;
mod records;
mod roster;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use puzzles::Puzzles;
use record::{Ignored, Record};
use records::Records;

use super::files::{self, Source, Text};
use super::report::{Label, Report};
use crate::failure::{Outcome, tell};
use crate::grade::mark::Grade;
use crate::problem::PuzzleArgs;
use crate::progress::Progress;
use crate::words::printable;

pub fn run(path: &Path, defaults: &PuzzleArgs, mut report: Report<'_>) -> Outcome {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    let blame = |cause: String| printable(&format!("--batch {name}: {cause}"));
    let input: Box<dyn Read> = match is_stdin {
        true if io::stdin().is_terminal() => return Err(blame("pipe the records in".into()).into()),
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| blame(records::unread(error)))?),
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    let records = Records::new(input).map_err(blame)?;

    let (mut puzzles, mut ignored) = (Puzzles::default(), Ignored::default());
    let (mut progress, mut number) = (Progress::new("Grading"), 0_u64);
    for fields in records {
        number += 1;
        let record = Record::new(fields, defaults, folder, &mut |field| {
            ignored.note(field).inspect(|note| progress.aside(|| tell(note)));
        });
        let puzzle =
            record.puzzle.and_then(|args| puzzles.solved(args, &report.options, &mut progress));
        let text = match &puzzle {
            Ok(_) => answer(record.answer, record.file.as_deref(), folder),
            Err(cause) => Err(Grade::unread(cause).into()),
        };
        let label = Label { id: record.id.or_else(|| Some(number.into())), file: record.file };
        report.add(label, text, puzzle.ok(), &progress);
        if report.is_closed() {
            break;
        }
        progress.count(number);
    }
    drop(progress);
    if number == 0 { Err(blame("it holds no records".into()).into()) } else { report.finish() }
}

fn answer(text: Option<String>, file: Option<&str>, folder: &Path) -> Text {
    match (text, file) {
        (Some(text), None) if text.len() > files::MAX_BYTES => Err(files::too_large()),
        (Some(text), None) => Ok(text),
        // A file named - is not standard input.
        (None, Some("-")) => Source::expected(folder.join("./-")).text(),
        (None, Some(file)) => Source::expected(folder.join(file)).text(),
        (Some(_), Some(_)) => {
            Err(Grade::unread("it has both an answer and a file; give one").into())
        }
        (None, None) => Err(Grade::missing("it has no answer and no file").into()),
    }
}
