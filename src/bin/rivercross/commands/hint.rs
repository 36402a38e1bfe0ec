//! `rivercross hint`.

use std::io::{self, Write};

use rivercross::Foul;
use rivercross::puzzle::{Step, StepOf};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::question::{Format, Question};
use crate::failure::{Exit, Outcome};
use crate::puzzle::{Family, Length, Posed, with_posed};
use crate::show::json::{self, AnswerJson, StepJson, Streamed};
use crate::show::no_solution::Explanation;
use crate::show::phrases;
use crate::show::style::{BAD, DOUBTFUL, GOOD, HEADING, Paint};
use crate::words::padded;

pub const EXAMPLE: &str = "Example:\n  rivercross hint --from 1,1,right";

/// The most options to list in a puzzle that is too big to search.
const MOST_OPTIONS: usize = 1_000;

/// What a load leads to. The lengths are what is left after it.
#[derive(Clone, Copy)]
enum Prospect {
    Best(Length),
    Longer(Length),
    NoRoute,
    Loses(Foul),
}

#[derive(Serialize)]
#[serde(bound = "O: Serialize")]
struct HintJson<'a, P: Family, O> {
    #[serde(flatten)]
    answer: AnswerJson<'a, P>,
    best: Option<StepJson<'a, P>>,
    options: O,
    #[serde(skip_serializing_if = "Option::is_none")]
    truncated: Option<bool>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct OptionJson<'a, P: Family> {
    #[serde(flatten)]
    step: StepJson<'a, P>,
    outcome: &'static str,
    crossings: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Option<u32>>,
    reason: Option<&'static str>,
}

pub fn run(args: &Question, out: &mut dyn Write) -> Outcome {
    let choice = args.puzzle.choice()?;
    let is_vast = choice.cost().is_err();
    with_posed!(&choice.solve()?, posed => {
        let hint = Hint { posed, is_vast };
        Exit::answered_if(posed.fewest().is_ok()).after(match args.format {
            Format::Json => hint.write_json(out),
            Format::Text => hint.write_text(out),
        })
    })
}

struct Hint<'a, P: Family> {
    posed: &'a Posed<P>,
    /// Too big to search, so there may be more loads than could ever be listed.
    is_vast: bool,
}

impl<P: Family> Hint<'_, P> {
    /// Every load that can board, in tie order. There are none once the puzzle is won or lost.
    fn crossings(&self) -> impl Iterator<Item = P::Crossing> {
        let Posed { table, from, .. } = self.posed;
        let is_open = table.danger(from).is_none() && !table.is_goal(from);
        table.possible_crossings(from).take_while(move |_| is_open)
    }

    fn is_truncated(&self) -> bool {
        self.is_vast && self.crossings().nth(MOST_OPTIONS).is_some()
    }

    /// The loads to list. In a vast puzzle they are the first few, the best first.
    fn options(&self) -> impl Iterator<Item = (StepOf<P>, Prospect)> {
        let Posed { table, from, .. } = self.posed;
        let best = table.best_steps(from).take(if self.is_vast { MOST_OPTIONS } else { 0 });
        let others = self.crossings().filter_map(|crossing| self.option(crossing));
        let others =
            others.filter(|(_, prospect)| !(self.is_vast && matches!(prospect, Prospect::Best(_))));
        let all = best.filter_map(|step| self.option(step.crossing)).chain(others);
        all.take(if self.is_vast { MOST_OPTIONS } else { usize::MAX })
    }

    fn option(&self, crossing: P::Crossing) -> Option<(StepOf<P>, Prospect)> {
        let Posed { table, from, .. } = self.posed;
        let state = table.land(from, &crossing).ok()?;
        let through = table.distance(&state).map(|left| left + table.time(&crossing));
        let prospect = match (table.apply(from, &crossing), self.posed.length_from(&state)) {
            (Err(foul), _) => Prospect::Loses(foul),
            (Ok(_), Err(_)) => Prospect::NoRoute,
            (Ok(_), Ok(left)) if through == table.distance(from) => Prospect::Best(left),
            (Ok(_), Ok(left)) => Prospect::Longer(left),
        };
        Some((Step::new(crossing, state), prospect))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let posed = self.posed;
        let options = Streamed::new(self.options().map(|(step, prospect)| {
            let (outcome, left, reason) = match prospect {
                Prospect::Best(left) => ("best", Some(left), None),
                Prospect::Longer(left) => ("longer", Some(left), None),
                Prospect::NoRoute => ("no_route", None, None),
                Prospect::Loses(foul) => ("loses", None, Some(foul.name())),
            };
            let crossings = left.map(|left| left.crossings);
            let time = posed.about.is_timed.then(|| left?.time);
            OptionJson { step: StepJson::new(posed, step), outcome, crossings, time, reason }
        }));
        let best = posed.table.route(&posed.from).next().map(|step| StepJson::new(posed, step));
        let truncated = self.is_vast.then(|| self.is_truncated());
        json::write(out, &HintJson { answer: AnswerJson::new(posed), best, options, truncated })
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let posed = self.posed;
        writeln!(out, "{}\n", posed.drawn(&posed.from))?;
        match (posed.fewest(), posed.table.route(&posed.from).next()) {
            (Err(reason), _) => writeln!(out, "{}", Explanation::new(posed, reason))?,
            (Ok(left), Some(step)) => {
                let best = Paint(HEADING, posed.told(&step.crossing));
                writeln!(out, "{} to go. Take {best}.", phrases::length(left))?;
            }
            (Ok(_), None) => writeln!(out, "This is the goal: 0 crossings to go.")?,
        }
        self.write_options(out)?;
        if self.is_truncated() {
            writeln!(out, "\nList truncated after {MOST_OPTIONS} options: there are more.")?;
        }
        Ok(())
    }

    fn write_options(&self, out: &mut dyn Write) -> io::Result<()> {
        let posed = self.posed;
        // A state by name would crowd out what the load leads to.
        let columns = |step: &StepOf<P>| match P::IS_NUMERIC {
            true => [posed.brief(&step.crossing), posed.written(&step.state) + "  "],
            false => [posed.brief(&step.crossing), String::new()],
        };
        let widths = self.options().map(|(step, _)| columns(&step).map(|text| text.width()));
        let Some(widths) = widths.reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]) else {
            return Ok(());
        };
        writeln!(out)?;
        for (step, prospect) in self.options() {
            let to_go = |Length { crossings, time }| match time {
                Some(time) => format!("time {time} to go"),
                None => format!("{crossings} more to go"),
            };
            let outcome = match prospect {
                Prospect::Best(left) if left.crossings == 0 => {
                    Paint(GOOD, "best: reaches the goal".to_owned())
                }
                Prospect::Best(left) => Paint(GOOD, format!("best: {}", to_go(left))),
                Prospect::Longer(left) => Paint(DOUBTFUL, format!("longer: {}", to_go(left))),
                Prospect::NoRoute => {
                    Paint(DOUBTFUL, "safe, but the goal is out of reach".to_owned())
                }
                Prospect::Loses(foul) => {
                    Paint(BAD, format!("loses: {}", posed.foul(&posed.from, &step.crossing, foul)))
                }
            };
            let [load, state] = columns(&step);
            writeln!(
                out,
                "  {}  {}{outcome}",
                padded(&load, widths[0]),
                padded(&state, widths[1])
            )?;
        }
        Ok(())
    }
}
