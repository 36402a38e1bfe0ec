//! Grades for people, spreadsheets and programs.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rivercross::{State, Table};
use serde::Serialize;

use crate::failure::Failure;
use crate::grade::mark::{Grade, Verdict};
use crate::puzzle::Puzzle;
use crate::puzzle::legacy::PuzzleJson;
use crate::show::banks::Banks;
use crate::show::style::{BAD, DOUBTFUL, GOOD, Paint};
use crate::show::words::{self, counted, printable};

/// The most crossings to suggest from one state.
const MOST_CHOICES: usize = 12;

pub struct Report<'a> {
    pub puzzle: &'a Puzzle,
    pub table: &'a Table,
    /// Each file's name and grade.
    pub grades: Vec<(String, Grade)>,
}

#[derive(Serialize)]
struct Row {
    file: String,
    verdict: Verdict,
    crossings: Option<usize>,
    shortest: Option<u32>,
    solutions: usize,
    first_bad_step: Option<usize>,
    line: Option<u32>,
    reason: Option<&'static str>,
    read_as: Option<String>,
    message: String,
}

#[derive(Serialize)]
struct RowJson {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    puzzle: PuzzleJson,
}

fn painted(verdict: Verdict) -> Paint<String> {
    let style = match verdict {
        Verdict::Optimal | Verdict::Valid => GOOD,
        Verdict::Incomplete | Verdict::Illegal => BAD,
        Verdict::Ambiguous | Verdict::Unreadable => DOUBTFUL,
    };
    Paint(style, verdict.name())
}

impl Report<'_> {
    fn rows(&self) -> impl Iterator<Item = Row> {
        self.grades.iter().map(|(file, grade)| Row {
            file: file.clone(),
            verdict: grade.verdict,
            crossings: grade.crossings,
            shortest: self.puzzle.fewest(self.table).ok(),
            solutions: grade.routes.len(),
            first_bad_step: grade.first_bad_step,
            line: grade.line,
            reason: grade.reason,
            read_as: grade.read_as.clone(),
            message: grade.message.clone(),
        })
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows: Vec<RowJson> =
            self.rows().map(|row| RowJson { row, puzzle: self.puzzle.into() }).collect();
        // JSON must escape only the first 32 controls, but terminals obey others.
        for c in serde_json::to_string(&rows)?.chars() {
            if words::steers_terminal(c) {
                write!(out, "\\u{:04x}", u32::from(c))?
            } else {
                write!(out, "{c}")?
            }
        }
        writeln!(out)
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut sheet = csv::Writer::from_writer(out);
        for row in self.rows() {
            sheet.serialize(Row {
                file: as_text(&row.file),
                message: as_text(&row.message),
                ..row
            })?;
        }
        Ok(sheet.flush()?)
    }

    pub fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let width =
            self.grades.iter().map(|(file, _)| printable(file).chars().count()).max().unwrap_or(0);
        let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
        for (file, grade) in &self.grades {
            writeln!(
                out,
                "{:<width$}  {:<10}  {}",
                printable(file),
                painted(grade.verdict),
                grade.message
            )?;
            *tally.entry(grade.verdict).or_default() += 1;
        }
        let tally: Vec<String> =
            tally.iter().map(|(verdict, count)| format!("{count} {}", verdict.name())).collect();
        writeln!(out, "\n{}: {}.", counted(self.grades.len(), "file"), tally.join(", "))
    }

    pub fn write_in_full(&self, out: &mut dyn Write) -> io::Result<()> {
        for (file, grade) in &self.grades {
            let file = if file == "-" { "standard input".to_owned() } else { printable(file) };
            let reason = grade.reason.map(|reason| format!(" ({reason})")).unwrap_or_default();
            writeln!(out, "{file}: {}{reason}", painted(grade.verdict))?;
            if let Some(read_as) = &grade.read_as {
                writeln!(out, "  Read as {read_as}.")?;
            }
            let (first, rest) = grade.message.split_at_checked(1).unwrap_or(("", &grade.message));
            writeln!(out, "  {}{rest}.", first.to_uppercase())?;
            self.write_scene(out, grade)?;
        }
        Ok(())
    }

    fn write_scene(&self, out: &mut dyn Write, grade: &Grade) -> io::Result<()> {
        let Some((before, crossing)) = grade.scene else { return Ok(()) };
        let rules = self.puzzle.rules;
        let after = crossing.and_then(|crossing| {
            // An overloaded boat can still be drawn.
            rules.with_seats(u32::MAX).land(before, crossing).ok()
        });
        let width = [Some(before), after]
            .into_iter()
            .flatten()
            .map(|state| self.puzzle.written(state).len())
            .max()
            .unwrap_or(0);
        let drawn = |state: State| {
            format!("{:<width$}   {}", self.puzzle.written(state), Banks(rules, state))
        };
        let label = if grade.verdict == Verdict::Incomplete { "Ends at" } else { "Before" };
        writeln!(out, "\n  {label:<9} {}", drawn(before))?;
        if let Some(crossing) = crossing {
            writeln!(out, "  Crossing  {}", words::crossing(crossing))?;
        }
        if let Some(after) = after {
            writeln!(out, "  After     {}", drawn(after))?;
        }
        let (label, steps): (&str, Vec<_>) = if grade.verdict == Verdict::Valid {
            ("Best", self.table.best_steps(before).take(MOST_CHOICES + 1).collect())
        } else {
            ("Legal", rules.legal_steps(before).take(MOST_CHOICES + 1).collect())
        };
        let mut choices: Vec<String> =
            steps.iter().take(MOST_CHOICES).map(|step| step.crossing.to_string()).collect();
        choices.extend((steps.len() > MOST_CHOICES).then(|| "and more".to_owned()));
        choices.extend(steps.is_empty().then(|| "none".to_owned()));
        writeln!(out, "  {label:<9} {}", choices.join(", "))
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads it.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
