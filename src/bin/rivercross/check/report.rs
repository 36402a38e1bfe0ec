//! Grades for people, spreadsheets and programs, each written as soon as it is made.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

use itertools::Itertools;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::scene;
use crate::failure::{Exit, Failure, Outcome, tell};
use crate::grade::{Grade, Verdict};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::show::style::{BAD, DOUBTFUL, GOOD, Paint};
use crate::show::{json, sheet};
use crate::words::{counted, padded, printable};

/// An id longer than this pushes its row out, rather than widen every later one.
const WIDEST_ID: usize = 40;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    Jsonl,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    OneFile,
    Files,
    Records,
}

type Written = Result<(), Failure>;

/// Whose answer it is.
pub struct Label {
    pub id: Option<Value>,
    pub file: Option<String>,
}

pub struct Report<'a> {
    out: &'a mut dyn Write,
    format: Format,
    layout: Layout,
    /// Whether rows and the progress bar go to the same screen.
    is_on_screen: bool,
    /// Of the first column, in text.
    width: usize,
    tally: BTreeMap<Verdict, u64>,
    /// After a failed write nothing more is written, but verdicts still count.
    written: Written,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write, format: Format, layout: Layout) -> Self {
        let is_on_screen = io::stdout().is_terminal() && io::stderr().is_terminal();
        let (width, tally) = Default::default();
        Self { out, format, layout, is_on_screen, width, tally, written: Ok(()) }
    }

    pub fn make_room_for(&mut self, name: &str) {
        self.width = self.width.max(printable(name).width());
    }

    pub fn is_closed(&self) -> bool {
        self.written.is_err()
    }

    /// Writes a grade's row. Only a record without an answer can lack a puzzle.
    pub fn add(&mut self, label: Label, grade: &Grade, problem: Option<&Problem>, bar: &Progress) {
        let is_on_screen = self.is_on_screen;
        if !self.is_closed() {
            let mut write = || self.write(&label, grade, problem);
            self.written = if is_on_screen { bar.aside(write) } else { write() };
        }
        *self.tally.entry(grade.verdict).or_default() += 1;
    }

    fn write(&mut self, label: &Label, grade: &Grade, problem: Option<&Problem>) -> Written {
        let is_first = self.tally.is_empty();
        match self.format {
            Format::Text if self.layout == Layout::OneFile => {
                write_in_full(self.out, &label.name(), grade)?;
                problem.map_or(Ok(()), |problem| scene::write(self.out, problem, grade))?;
            }
            Format::Text => {
                let name = printable(&label.name());
                self.width = self.width.max(name.width().min(WIDEST_ID));
                let (name, verdict) = (padded(&name, self.width), painted(grade.verdict));
                writeln!(self.out, "{name}  {verdict:<10}  {}", grade.message)?;
            }
            Format::Csv => {
                // Every row needs the same columns, and any record may bring a puzzle with times.
                let row = row(label, grade, problem, self.layout == Layout::Records);
                sheet::write_row(self.out, &row, is_first)?;
            }
            Format::Json | Format::Jsonl => {
                let routes = (grade.routes.len() > 1).then_some(&grade.routes);
                let first = json::with(row(label, grade, problem, false), "routes", routes);
                let row = json::Both { first, second: problem.map(json::puzzle) };
                if self.format == Format::Jsonl {
                    json::write(self.out, &row)?;
                } else {
                    self.out.write_all(if is_first { b"[" } else { b"," })?;
                    json::write_inline(self.out, &row)?;
                }
            }
        }
        Ok(self.out.flush()?)
    }

    /// Ends the output, and counts the verdicts. The worst one gives the exit status.
    pub fn finish(self) -> Outcome {
        let counts = self.tally.iter().map(|(verdict, n)| format!("{n} {verdict}")).join(", ");
        let noun = if self.layout == Layout::Records { "record" } else { "file" };
        let tally = format!("{}: {counts}.", counted(self.tally.values().sum::<u64>(), noun));
        let is_in_table = self.format == Format::Text && self.layout == Layout::Files;
        let written = self.written.and_then(|()| {
            match self.format {
                Format::Json => writeln!(self.out, "]")?,
                _ if is_in_table => writeln!(self.out, "\n{tally}")?,
                _ => {}
            }
            Ok(self.out.flush()?)
        });
        if written.is_ok() && self.layout != Layout::OneFile && !(is_in_table && self.is_on_screen)
        {
            tell(tally);
        }
        self.tally.into_keys().next_back().map_or(Exit::Answered, status).after(written)
    }
}

impl Label {
    fn name(&self) -> String {
        let id = self.id.as_ref().filter(|id| !id.is_null()).map(plain);
        id.or_else(|| self.file.clone()).unwrap_or_else(|| "(no id)".to_owned())
    }
}

/// A value as text, with no quotes around a string.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn row(label: &Label, grade: &Grade, problem: Option<&Problem>, needs_times: bool) -> Value {
    let fewest = problem.and_then(|problem| problem.fewest().ok());
    let mut row = json!({
        "id": label.id,
        "file": label.file,
        "verdict": grade.verdict,
        "crossings": grade.crossings,
        "shortest": fewest.map(|length| length.crossings),
        "solutions": grade.routes.len(),
        "first_bad_step": grade.first_bad_step,
        "line": grade.line,
        "reason": grade.reason,
        "read_as": grade.read_as,
        "message": grade.message,
    });
    if needs_times || problem.is_some_and(|problem| problem.description.is_timed) {
        row["time"] = grade.time.into();
        row["shortest_time"] = fewest.and_then(|length| length.time).into();
    }
    row["remaining"] = grade.remaining.into();
    if label.id.is_none() {
        row.as_object_mut().map(|row| row.shift_remove("id"));
    }
    row
}

fn status(verdict: Verdict) -> Exit {
    if verdict >= Verdict::Ambiguous { Exit::Refused } else { Exit::answered_if(verdict.passes()) }
}

fn painted(verdict: Verdict) -> Paint<Verdict> {
    Paint([GOOD, BAD, DOUBTFUL][status(verdict) as usize], verdict)
}

fn write_in_full(out: &mut dyn Write, file: &str, grade: &Grade) -> io::Result<()> {
    let file = if file == "-" { "standard input".to_owned() } else { printable(file) };
    let reason = grade.reason.map(|reason| format!(" ({reason})")).unwrap_or_default();
    writeln!(out, "{file}: {}{reason}", painted(grade.verdict))?;
    if let Some(read_as) = &grade.read_as {
        writeln!(out, "  Read as {read_as}.")?;
    }
    let (first, rest) = grade.message.split_at_checked(1).unwrap_or(("", &grade.message));
    let stop = if rest.ends_with('?') { "" } else { "." };
    writeln!(out, "  {}{rest}{stop}", first.to_uppercase())
}
