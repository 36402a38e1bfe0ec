//! From bytes to records, knowing nothing of the puzzle being graded.
//!
//! [`decode`] makes text and [`lines`] divides it. [`lex`], or a [`header`], makes a
//! line's tokens. [`line`] runs the rewrites over them ([`phrase`], [`tuples`], [`groups`],
//! [`picture`]) and cuts them into [`clause`]s, which [`gather`] builds into records.

mod clause;
mod decode;
mod gather;
mod groups;
mod header;
mod lex;
mod line;
mod lines;
mod own_json;
mod phrase;
mod picture;
mod remarks;
mod spelling;
mod token;
mod tuples;
mod vocabulary;

use std::cell::OnceCell;

use super::record::{Aside, Doubt, Record, Script, Suspicion, Value, gap};
use crate::show::words::quoted;
use gather::Gatherer;
use header::Header;
use line::{Content, EXPECTED, NARRATIVE};
use lines::Line;
use remarks::Outline;
use token::Token;

pub fn read(bytes: &[u8]) -> Result<Script, Doubt> {
    let text = decode::decode(bytes)?;
    if let Some(script) = own_json::read(&text) {
        return script;
    }
    let lines = lines::split(&text);
    let mut reader =
        Reader { has_bare_numbers: lines::has_bare_numbers(&lines), ..Reader::default() };
    for (index, &line) in lines.iter().enumerate() {
        let is_after_blank = index == 0 || line.number > lines[index - 1].number + 1;
        reader.gatherer.widen_gap(if is_after_blank { gap::PARAGRAPH } else { gap::LINE });
        let next = lines[index + 1..]
            .iter()
            .take(3)
            .find(|line| line.text.contains(char::is_alphanumeric));
        reader
            .read_line(line, next.map_or("", |next| next.text))
            .map_err(|why| refusal(line, why))?;
    }
    let denial = reader.script.denial.or_else(|| remarks::failed_query(&lines));
    let script = Script { records: reader.gatherer.records, denial, ..reader.script };
    if script.records.is_empty() && script.denial.is_none() {
        if let Some(narrative) = script.preamble {
            return Err(narrative);
        }
        let suspect = script.asides.iter().find(|aside| aside.suspicion > Suspicion::Faint);
        let line =
            lines.iter().find(|line| suspect.is_none_or(|suspect| line.number == suspect.line));
        let why = format!("no solution could be read; {EXPECTED}");
        return Err(line.map_or(Doubt::of_file(&why), |&line| refusal(line, &why)));
    }
    Ok(script)
}

fn refusal(line: Line<'_>, why: &str) -> Doubt {
    Doubt::at(line.number, format!("cannot read {}: {why}", quoted(line.text.trim())))
}

#[derive(Default)]
struct Reader<'a> {
    script: Script,
    gatherer: Gatherer,
    header: Option<Header>,
    has_bare_numbers: bool,
    /// The last line that made steps, and its outline once that has been needed.
    last_step: Option<(&'a str, OnceCell<Outline>)>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: Line<'a>, next: &str) -> Result<(), &'static str> {
        let text = line.text.to_lowercase().replace(['│', '┃', '║'], "|");
        if remarks::is_pddl(&text) {
            return Err("PDDL plans name each person; expected counts, such as 2M 1C");
        } else if remarks::denies_a_solution(&text) {
            self.script.denial.get_or_insert(line.number);
        } else if let Some(header) = Header::parse(&text, next) {
            self.script.order = self.script.order.or(header.order);
            self.header = Some(header);
        } else if let Some(order) = header::legend(&text) {
            self.script.order.get_or_insert(order);
        } else if !remarks::is_from_a_shell(&text) && self.read_steps(line, &text)? {
            self.last_step = Some((line.text, OnceCell::new()));
            return Ok(());
        }
        let is_heading = text.trim_end().ends_with(':') && !text.contains(char::is_numeric);
        self.gatherer.widen_gap(if is_heading { gap::HEADING } else { gap::PARAGRAPH });
        Ok(())
    }

    /// Returns whether the line held any.
    fn read_steps(&mut self, line: Line<'_>, text: &str) -> Result<bool, &'static str> {
        let mut store: Vec<Value> = Vec::new();
        let suspicion = match line::read(self.tokens(text), &mut store, self.last_step.is_none())? {
            Content::Steps { .. } if line.is_cut_off => {
                return Err("it opens a bracket that is never closed");
            }
            Content::Steps { clauses, is_captioned } => {
                for clause in clauses {
                    let record = Record { line: line.number, is_captioned, ..Record::default() };
                    self.gatherer.add(record, clause, &store);
                }
                return Ok(true);
            }
            Content::Narrative if self.last_step.is_some() => return Err(NARRATIVE),
            Content::Narrative => {
                self.script.preamble.get_or_insert_with(|| refusal(line, NARRATIVE));
                return Ok(false);
            }
            Content::Trace => {
                self.script.traces += 1;
                return Ok(false);
            }
            Content::Loose(tokens) => {
                self.gatherer.add_loose(&tokens);
                None
            }
            Content::Aside(suspicion) => Some(suspicion),
        };
        if let Some((step, outline)) = &self.last_step
            && ((line.is_cut_off && suspicion.is_some())
                || Outline::of(line.text).resembles(outline.get_or_init(|| Outline::of(step))))
        {
            return Err("it is laid out like the step above, but is not one");
        }
        self.script
            .asides
            .extend(suspicion.map(|suspicion| Aside { line: line.number, suspicion }));
        Ok(false)
    }

    fn tokens(&self, text: &str) -> Vec<Token> {
        if let Some(row) = self.header.as_ref().and_then(|header| header.label(text)) {
            return row;
        }
        match lines::leading_number(text).filter(|_| self.has_bare_numbers) {
            Some((step, rest)) if !vocabulary::starts_with_statistic(rest) => {
                [Token::Step(step)].into_iter().chain(lex::lex(rest)).collect()
            }
            _ => lex::lex(text),
        }
    }
}
