//! `--batch`: records in, rows out, one at a time.

use std::collections::hash_map::{Entry, HashMap};
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use super::fields::{self, Flags, Ignored, Record};
use super::files::{self, MAX_ANSWER, Source};
use super::records;
use super::report::{Label, Report};
use crate::failure::{Outcome, tell};
use crate::grade::{Doubt, Grade, Options, grade};
use crate::input;
use crate::problem::{Problem, PuzzleArgs, built_in, flags};
use crate::progress::Progress;
use crate::words::{printable, quoted};

/// A guess at the bytes of solved puzzles. Past it, all are dropped and solved again as needed.
const BUDGET: u64 = 256 << 20;
const BYTES_A_KIND: u64 = 1_000;
/// So there is room for 4,096 small puzzles, or 16 large.
const WEIGHTS: (u64, u64) = (BUDGET / 4_096, BUDGET / 16);

pub fn run(path: &Path, defaults: &PuzzleArgs, options: &Options, mut report: Report) -> Outcome {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    let blame = |cause: String| printable(&format!("--batch {name}: {cause}"));
    let input: Box<dyn Read> = match is_stdin {
        true if io::stdin().is_terminal() => return Err(blame("pipe the records in".into()).into()),
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(records::unread).map_err(blame)?),
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut puzzles = Puzzles { defaults, options, folder, solved: HashMap::new(), weight: 0 };
    let (mut ignored, mut progress, mut number) = (Ignored::default(), Progress::new("Grading"), 0);
    for (values, fault) in records::read(BufReader::new(input)).map_err(blame)? {
        number += 1;
        let record = Record::new(values, &mut |field| {
            ignored.note(field).inspect(|note| progress.aside(|| tell(note)));
        });
        let puzzle = match fault.or(record.fault) {
            Some(fault) => Err(fault),
            None => puzzles.get(record.flags, &mut progress),
        };
        let graded = puzzle.clone().map_err(Doubt::of_file).and_then(|puzzle| {
            Ok(grade(&answer(record.answer, record.file.as_deref(), folder)?, puzzle, options))
        });
        let label = Label { id: record.id.or_else(|| Some(number.into())), file: record.file };
        report.add(label, &graded.unwrap_or_else(Grade::refused), puzzle.ok(), &progress);
        if report.is_closed() {
            break;
        }
        progress.count(number);
    }
    drop(progress);
    if number == 0 { Err(blame("it holds no records".into()).into()) } else { report.finish() }
}

fn answer(text: Option<String>, file: Option<&str>, folder: &Path) -> Result<String, Doubt> {
    match (text, file) {
        (Some(text), None) if text.len() <= MAX_ANSWER => Ok(text),
        (None, Some(file)) => Source::found(files::resolve(folder, file)).text(),
        (Some(_), None) => Err(Doubt::of_file(input::too_large(MAX_ANSWER))),
        (Some(_), Some(_)) => Err(Doubt::of_file("it has both an answer and a file; give one")),
        (None, None) => Err(Doubt::missing("it has no answer and no file")),
    }
}

/// A puzzle file's name and text.
type PuzzleFile = (String, String);

/// The puzzles of a batch, each solved once. A file is known by its text, so one that is rewritten
/// while the batch runs is a new puzzle.
struct Puzzles<'a> {
    defaults: &'a PuzzleArgs,
    options: &'a Options,
    folder: &'a Path,
    solved: HashMap<(Flags, Option<PuzzleFile>), Problem>,
    weight: u64,
}

impl Puzzles<'_> {
    fn get(&mut self, flags: Flags, progress: &mut Progress) -> Result<&Problem, String> {
        let file = match (flags.get("puzzle"), &self.defaults.terms.puzzle) {
            (Some(puzzle), _) => puzzle_file(puzzle, self.folder),
            (None, Some(puzzle)) => puzzle_file(&puzzle.to_string_lossy(), Path::new("")),
            (None, None) => Ok(None),
        };
        let key = (flags, file?);
        if self.weight >= BUDGET && !self.solved.contains_key(&key) {
            (self.solved, self.weight) = Default::default();
        }
        let new = match self.solved.entry(key) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(new) => new,
        };
        let args = fields::overlay(self.defaults.clone(), &new.key().0)?;
        let source = match &new.key().1 {
            Some((name, text)) => flags::Source::of_file(name, text)?,
            None => args.terms.source()?,
        };
        self.options.check(&source)?;
        let choice = args.terms.choice(&source, args.counts)?;
        let cast = choice.description.roles.len() as u64 * BYTES_A_KIND;
        self.weight += (cast + choice.cost().unwrap_or(0)).clamp(WEIGHTS.0, WEIGHTS.1);
        Ok(new.insert(choice.solve_with(&mut |share| progress.show(share))?))
    }
}

/// The file that a value of `puzzle` names, or is. `None` for the name of a built-in puzzle.
fn puzzle_file(value: &str, folder: &Path) -> Result<Option<PuzzleFile>, String> {
    // A file's text has several lines, or else is all `cast = [...]`.
    if value.contains('\n') || value.contains('=') && value.ends_with(']') {
        return Ok(Some(("the record's puzzle".to_owned(), value.to_owned())));
    } else if built_in::named(value).is_some() {
        return Ok(None);
    }
    let file = Source::found(files::resolve(folder, value));
    match (file.name(), file.text()) {
        (name, Ok(text)) => Ok(Some((name, text))),
        _ if !value.contains(['.', '/', '\\']) => Ok(None),
        (_, Err(row)) => Err(format!("puzzle {}: {}", quoted(value), row.message)),
    }
}
