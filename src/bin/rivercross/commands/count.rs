//! `rivercross count`.

use std::io::Write;

use serde::Serialize;

use super::question::{Format, Question};
use crate::failure::{Exit, Outcome};
use crate::progress::Progress;
use crate::puzzle::{Family, Posed, with_posed};
use crate::show::json::{self, AnswerJson};
use crate::show::no_solution::Explanation;
use crate::words::counted;

pub const EXAMPLE: &str = "Example:\n  rivercross count -m 40 -c 30";

#[derive(Serialize)]
#[serde(bound = "")]
pub struct CountJson<'a, P: Family> {
    #[serde(flatten)]
    answer: AnswerJson<'a, P>,
    /// In decimal.
    shortest_solutions: &'a str,
}

impl<'a, P: Family> CountJson<'a, P> {
    pub fn new(posed: &'a Posed<P>, shortest_solutions: &'a str) -> Self {
        Self { answer: AnswerJson::new(posed), shortest_solutions }
    }
}

pub fn run(args: &Question, out: &mut dyn Write) -> Outcome {
    let choice = args.puzzle.choice()?;
    choice.counting_cost()?;
    with_posed!(&choice.solve()?, posed => count(posed, args.format, out))
}

fn count<P: Family>(posed: &Posed<P>, format: Format, out: &mut dyn Write) -> Outcome {
    let mut progress = Progress::new("Counting");
    let ways = posed.table.count_solutions(&posed.from, &mut |share| progress.show(share));
    drop(progress);
    match (format, posed.fewest()) {
        (Format::Json, _) => json::write(out, &CountJson::new(posed, &ways.to_string()))?,
        (Format::Text, Ok(fewest)) => {
            match fewest.time {
                Some(time) => writeln!(
                    out,
                    "Least time: {time}, in {}",
                    counted(fewest.crossings, "crossing")
                )?,
                None => writeln!(out, "Fewest crossings: {}", fewest.crossings)?,
            }
            writeln!(out, "Shortest solutions: {ways}")?;
        }
        (Format::Text, Err(reason)) => writeln!(out, "{}", Explanation::new(posed, reason))?,
    }
    Ok(Exit::answered_if(posed.fewest().is_ok()))
}
