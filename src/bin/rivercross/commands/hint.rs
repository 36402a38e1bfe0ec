//! `rivercross hint`.

use std::io::{self, Write};

use rivercross::{Foul, Step, Table};
use serde::Serialize;

use crate::commands::question::{Format, Question};
use crate::failure::{Exit, Failure, Outcome};
use crate::puzzle::Puzzle;
use crate::show::banks::Banks;
use crate::show::json::{self, AnswerJson, StepJson, Streamed};
use crate::show::no_solution::Explanation;
use crate::show::style::{BAD, DOUBTFUL, GOOD, HEADING, Paint};
use crate::show::words::{self, counted};

pub const EXAMPLE: &str = "Example:\n  rivercross hint --from 1,1,right";

/// What a load leads to. The numbers are the crossings left after it.
#[derive(Clone, Copy)]
enum Prospect {
    Best(u32),
    Longer(u32),
    NoRoute,
    Loses(Foul),
}

#[derive(Serialize)]
struct HintJson<O> {
    #[serde(flatten)]
    answer: AnswerJson,
    best: Option<StepJson>,
    options: O,
}

#[derive(Serialize)]
struct OptionJson {
    #[serde(flatten)]
    step: StepJson,
    outcome: &'static str,
    crossings: Option<u32>,
    reason: Option<&'static str>,
}

impl From<(Step, Prospect)> for OptionJson {
    fn from((step, prospect): (Step, Prospect)) -> Self {
        let (outcome, crossings, reason) = match prospect {
            Prospect::Best(left) => ("best", Some(left), None),
            Prospect::Longer(left) => ("longer", Some(left), None),
            Prospect::NoRoute => ("no_route", None, None),
            Prospect::Loses(foul) => ("loses", None, Some(foul.name())),
        };
        Self { step: step.into(), outcome, crossings, reason }
    }
}

pub fn run(args: &Question, out: &mut dyn Write) -> Outcome {
    let puzzle = args.puzzle.puzzle()?;
    let table = puzzle.table()?;
    let fewest = puzzle.fewest(&table);
    let exit = Exit::answered_if(fewest.is_ok());
    match args.format {
        Format::Json => {
            let answer = AnswerJson::new(&puzzle, fewest);
            let best = table.next_step(puzzle.from).unwrap_or(None).map(StepJson::from);
            let options = Streamed::new(options(&puzzle, &table).map(OptionJson::from));
            exit.after(json::write(out, &HintJson { answer, best, options }))
        }
        Format::Text => exit.after(write_text(out, &puzzle, &table)),
    }
}

fn write_text(out: &mut dyn Write, puzzle: &Puzzle, table: &Table) -> Result<(), Failure> {
    writeln!(out, "{}   {}\n", puzzle.written(puzzle.from), Banks(puzzle.rules, puzzle.from))?;
    match (puzzle.fewest(table), table.next_step(puzzle.from)) {
        (Err(reason), _) => writeln!(out, "{}", Explanation::new(puzzle, reason)?)?,
        (Ok(left), Ok(Some(step))) => {
            let best = Paint(HEADING, words::crossing(step.crossing));
            writeln!(out, "{} to go. Take {best}.", counted(left, "crossing"))?;
        }
        (Ok(_), _) => writeln!(out, "This is the goal: 0 crossings to go.")?,
    }
    Ok(write_options(out, puzzle, table)?)
}

/// Every load that can board, in tie order. There are none once the puzzle is won or lost.
fn options(puzzle: &Puzzle, table: &Table) -> impl Iterator<Item = (Step, Prospect)> {
    let Puzzle { rules, from, goal, .. } = *puzzle;
    let is_open = rules.is_safe(from) && !goal.is_met_by(from);
    let crossings = rules.possible_crossings(from).take_while(move |_| is_open);
    crossings.filter_map(move |crossing| {
        let state = rules.land(from, crossing).ok()?;
        let prospect = match (rules.apply(from, crossing), table.distance(state)) {
            (Err(foul), _) => Prospect::Loses(foul),
            (Ok(_), Err(_)) => Prospect::NoRoute,
            (Ok(_), Ok(left)) if table.distance(from) == Ok(left + 1) => Prospect::Best(left),
            (Ok(_), Ok(left)) => Prospect::Longer(left),
        };
        Some((Step::new(crossing, state), prospect))
    })
}

fn write_options(out: &mut dyn Write, puzzle: &Puzzle, table: &Table) -> io::Result<()> {
    let widths = options(puzzle, table)
        .map(|(step, _)| (step.crossing.to_string().len(), puzzle.written(step.state).len()))
        .reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));
    let Some((load_width, state_width)) = widths else { return Ok(()) };
    writeln!(out)?;
    for (Step { crossing, state, .. }, prospect) in options(puzzle, table) {
        let outcome = match prospect {
            Prospect::Best(0) => Paint(GOOD, "best: reaches the goal".to_owned()),
            Prospect::Best(left) => Paint(GOOD, format!("best: {left} more to go")),
            Prospect::Longer(left) => Paint(DOUBTFUL, format!("longer: {left} more to go")),
            Prospect::NoRoute => Paint(DOUBTFUL, "safe, but the goal is out of reach".to_owned()),
            Prospect::Loses(foul) => {
                let why = words::foul(puzzle.rules, puzzle.from, crossing, foul);
                Paint(BAD, format!("loses: {why}"))
            }
        };
        let state = puzzle.rules.display_state(state);
        writeln!(out, "  {crossing:<load_width$}  {state:<state_width$}  {outcome}")?;
    }
    Ok(())
}
