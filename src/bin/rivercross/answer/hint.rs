//! The best crossing from a state, and what each of the others would do.

use std::io::{self, Write};

use rivercross::Foul;
use rivercross::puzzle::Puzzle;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::problem::no_solution::Explanation;
use crate::problem::{Crossing, Length, Problem, Step};
use crate::show::json::{self, Streamed, with};
use crate::show::style::{BAD, DOUBTFUL, GOOD, HEADING, Paint};
use crate::words::padded;

/// The most options to list in a puzzle that is too big to search.
const MOST_OPTIONS: usize = 1_000;
/// The most names in all of them, for a boat that seats thousands of couples.
/// That is everyone in the largest puzzle, so one load is always listed.
const MOST_NAMES: usize = 200_000;

/// What a load leads to. The lengths are what is left after it.
#[derive(Clone, Copy)]
enum Prospect {
    Best(Length),
    Longer(Length),
    NoRoute,
    Loses(Foul),
}

pub struct Hint<'a> {
    pub problem: &'a Problem,
    /// Too big to search, so there may be more loads than could ever be listed.
    pub is_vast: bool,
}

impl Hint<'_> {
    /// Every load that can board, in tie order. There are none once the puzzle is won or lost.
    fn crossings(&self) -> impl Iterator<Item = Crossing> {
        let (problem, from) = (self.problem, &self.problem.from);
        let is_open = problem.danger(from).is_none() && !problem.is_goal(from);
        problem.possible_crossings(from).take_while(move |_| is_open)
    }

    fn most_options(&self) -> usize {
        let names = self.problem.kinds().min(self.problem.description.seats as usize);
        if self.is_vast { MOST_OPTIONS.min(MOST_NAMES / names) } else { usize::MAX }
    }

    fn is_truncated(&self) -> bool {
        self.is_vast && self.crossings().nth(self.most_options()).is_some()
    }

    /// The loads to list. In a vast puzzle they are the first few, the best first.
    fn options(&self) -> impl Iterator<Item = (Step, Prospect)> {
        let best = self.problem.best_steps(&self.problem.from).take_while(|_| self.is_vast);
        let others = self.crossings().filter_map(|crossing| self.option(crossing));
        let others =
            others.filter(|option| !(self.is_vast && matches!(option.1, Prospect::Best(_))));
        best.filter_map(|step| self.option(step.crossing)).chain(others).take(self.most_options())
    }

    fn option(&self, crossing: Crossing) -> Option<(Step, Prospect)> {
        let (problem, from) = (self.problem, &self.problem.from);
        let state = problem.land(from, &crossing).ok()?;
        let through = problem.distance(&state).map(|left| left + problem.time(&crossing));
        let prospect = match (problem.apply(from, &crossing), problem.length_from(&state)) {
            (Err(foul), _) => Prospect::Loses(foul),
            (Ok(_), Err(_)) => Prospect::NoRoute,
            (Ok(_), Ok(left)) if through == problem.distance(from) => Prospect::Best(left),
            (Ok(_), Ok(left)) => Prospect::Longer(left),
        };
        Some((Step::new(crossing, state), prospect))
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let problem = self.problem;
        let options = Streamed::new(self.options().map(|(step, prospect)| {
            let (outcome, left, reason) = match prospect {
                Prospect::Best(left) => ("best", Some(left), None),
                Prospect::Longer(left) => ("longer", Some(left), None),
                Prospect::NoRoute => ("no_route", None, None),
                Prospect::Loses(foul) => ("loses", None, Some(foul.name())),
            };
            let (outcome, reason) = (json!({ "outcome": outcome }), json!({ "reason": reason }));
            json::joined([json::step(problem, &step), outcome, json::length(problem, left), reason])
        }));
        let best = problem.route(&problem.from).next().map(|step| json::step(problem, &step));
        let fields =
            with(with(json::answer(problem), "best", Some(best)), "options", Some(options));
        json::write(out, &with(fields, "truncated", self.is_vast.then(|| self.is_truncated())))
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let problem = self.problem;
        writeln!(out, "{}\n", problem.drawn(&problem.from))?;
        match (problem.fewest(), problem.route(&problem.from).next()) {
            (Err(reason), _) => writeln!(out, "{}", Explanation::new(problem, reason))?,
            (Ok(left), Some(step)) => {
                let best = Paint(HEADING, problem.told(&step.crossing));
                writeln!(out, "{left} to go. Take {best}.")?;
            }
            (Ok(_), None) => writeln!(out, "This is the goal: 0 crossings to go.")?,
        }
        self.write_options(out)?;
        if self.is_truncated() {
            let most = self.most_options();
            writeln!(out, "\nList truncated after {most} options: there are more.")?;
        }
        Ok(())
    }

    fn write_options(&self, out: &mut dyn Write) -> io::Result<()> {
        let problem = self.problem;
        // A state by name would crowd out what the load leads to.
        let columns = |step: &Step| {
            let state = problem.in_numbers(&step.state).map(|state| state + "  ");
            [problem.brief(&step.crossing), state.unwrap_or_default()]
        };
        let widths = self.options().map(|(step, _)| columns(&step).map(|text| text.width()));
        let widths = widths.reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        let Some([load_width, state_width]) = widths else { return Ok(()) };
        let to_go = |Length { crossings, time }| match time {
            Some(time) => format!("time {time} to go"),
            None => format!("{crossings} more to go"),
        };
        writeln!(out)?;
        for (step, prospect) in self.options() {
            let why = |foul: Foul| problem.foul(&problem.from, &step.crossing, foul);
            let (style, outcome) = match prospect {
                Prospect::Best(Length { crossings: 0, .. }) => {
                    (GOOD, "best: reaches the goal".into())
                }
                Prospect::Best(left) => (GOOD, format!("best: {}", to_go(left))),
                Prospect::Longer(left) => (DOUBTFUL, format!("longer: {}", to_go(left))),
                Prospect::NoRoute => (DOUBTFUL, "safe, but the goal is out of reach".into()),
                Prospect::Loses(foul) => (BAD, format!("loses: {}", why(foul))),
            };
            let ([load, state], outcome) = (columns(&step), Paint(style, outcome));
            writeln!(out, "  {}  {state:state_width$}{outcome}", padded(&load, load_width))?;
        }
        Ok(())
    }
}
