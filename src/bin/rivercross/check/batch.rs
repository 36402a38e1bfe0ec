//! `--batch`: records in, rows out, one at a time.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;

use rivercross::cast::Cast;

use super::fields::{self, Flags, Others, Record};
use super::files::{self, MAX_ANSWER, Source, Text};
use super::records;
use super::report::{Label, Report};
use crate::failure::{Outcome, tell};
use crate::grade::Options;
use crate::grade::mark::Grade;
use crate::input;
use crate::problem::{Choice, Problem, PuzzleArgs, built_in, flags};
use crate::progress::Progress;
use crate::words::{printable, quoted};

/// A guess at the bytes of solved puzzles. Past it, all are dropped and solved again as needed.
const BUDGET: u64 = 256 << 20;
const BYTES_A_KIND: u64 = 1_000;
/// So there is room for 4,096 small puzzles, or 16 large.
const WEIGHTS: (u64, u64) = (BUDGET / 4_096, BUDGET / 16);

pub fn run(path: &Path, defaults: &PuzzleArgs, mut report: Report<'_>) -> Outcome {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    let blame = |cause: String| printable(&format!("--batch {name}: {cause}"));
    let input: Box<dyn BufRead> = match is_stdin {
        true if io::stdin().is_terminal() => return Err(blame("pipe the records in".into()).into()),
        true => Box::new(io::stdin().lock()),
        false => {
            Box::new(BufReader::new(File::open(path).map_err(records::unread).map_err(blame)?))
        }
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut puzzles = Puzzles { defaults, folder, solved: HashMap::new(), weight: 0 };
    let (mut others, mut progress, mut number) = (Others::default(), Progress::new("Grading"), 0);
    for (values, fault) in records::read(input).map_err(blame)? {
        number += 1;
        let record = Record::new(values, &mut others, &|note| progress.aside(|| tell(note)));
        let puzzle = match fault.or(record.fault) {
            Some(fault) => Err(fault),
            None => puzzles.get(record.flags, &report.options, &mut progress),
        };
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
    Err(Box::new(match (text, file) {
        (Some(text), None) if text.len() <= MAX_ANSWER => return Ok(text),
        (None, Some(file)) => return Source::found(files::resolve(folder, file)).text(),
        (Some(_), None) => Grade::unread(input::too_large(MAX_ANSWER)),
        (Some(_), Some(_)) => Grade::unread("it has both an answer and a file; give one"),
        (None, None) => Grade::missing("it has no answer and no file"),
    }))
}

/// A puzzle file's name and text.
type PuzzleFile = (String, String);

/// The puzzles of a batch, each solved once. A file is known by its text, so one that is rewritten
/// while the batch runs is a new puzzle.
struct Puzzles<'a> {
    defaults: &'a PuzzleArgs,
    folder: &'a Path,
    solved: HashMap<(Flags, Option<PuzzleFile>), Result<Problem, String>>,
    weight: u64,
}

impl Puzzles<'_> {
    fn get(
        &mut self,
        flags: Flags,
        options: &Options,
        progress: &mut Progress,
    ) -> Result<&Problem, String> {
        let file = match (flags.get("puzzle"), &self.defaults.terms.puzzle) {
            (Some(puzzle), _) => puzzle_file(puzzle, self.folder),
            (None, Some(puzzle)) => puzzle_file(&puzzle.to_string_lossy(), Path::new("")),
            (None, None) => Ok(None),
        };
        let key = (flags, file?);
        if self.weight >= BUDGET && !self.solved.contains_key(&key) {
            (self.solved, self.weight) = Default::default();
        }
        let puzzle = self.solved.entry(key).or_insert_with_key(|(flags, file)| {
            let args = fields::overlay(self.defaults.clone(), flags);
            let choice = args.and_then(|args| choice(&args, file.as_ref(), options));
            let texts = flags.values().chain(file.iter().map(|file| &file.1)).map(String::len);
            let table = choice.as_ref().map_or(0, |choice| {
                choice.description.roles.len() as u64 * BYTES_A_KIND + choice.cost().unwrap_or(0)
            });
            self.weight += table.clamp(WEIGHTS.0, WEIGHTS.1).max(texts.sum::<usize>() as u64);
            choice?.solve_with(&mut |share| progress.show(share))
        });
        puzzle.as_ref().map_err(String::clone)
    }
}

/// The file that a value of `puzzle` names, or is. `None` for the name of a built-in puzzle.
fn puzzle_file(value: &str, folder: &Path) -> Result<Option<PuzzleFile>, String> {
    let itself = || Ok(Some(("the record's puzzle".to_owned(), value.to_owned())));
    if value.contains('\n') {
        return itself();
    }
    if built_in::named(value).is_some() {
        return Ok(None);
    }
    let source = Source::found(files::resolve(folder, value));
    match (source.name(), source.text()) {
        (name, Ok(text)) => Ok(Some((name, text))),
        // A file of one line: `cast = [{ name = "Al" }]`.
        _ if value.contains('=') && value.contains('[') => itself(),
        _ if !value.contains(['.', '/', '\\']) => Ok(None),
        (_, Err(row)) => Err(format!("puzzle {}: {}", quoted(value), row.message)),
    }
}

fn choice(
    args: &PuzzleArgs,
    file: Option<&PuzzleFile>,
    options: &Options,
) -> Result<Choice, String> {
    let source = match file {
        Some((name, text)) => {
            let cast = Cast::parse(text).map_err(|error| printable(&format!("{name}: {error}")))?;
            flags::Source::File(name.clone(), cast)
        }
        None => args.terms.source()?,
    };
    options.check_apply_to(&source)?;
    args.terms.choice(&source, args.counts)
}
