//! A route by name as it was written, in any notation, and the crossings that it comes to.

use rivercross::Side;
use rivercross::puzzle::{Place, Puzzle};

use super::walker::{Shown, Step, Stop, Walker};
use crate::grade::finding::{Doubt, Finding, Moves, Verdict};
use crate::problem::Problem;

/// In one answer, which bounds the memory for it.
pub const MOST_STEPS: usize = 1_000_000;
pub const TOO_LONG: &str = "too long: the limit is a million steps";

#[derive(Clone, Default)]
pub struct Draft<'a> {
    pub line: u32,
    pub start: Option<Shown<'a>>,
    pub steps: Vec<Step<'a>>,
    /// Why it can get no mark.
    pub flaw: Option<Doubt>,
    /// Why it can pass, which proves the reading, but cannot fail.
    pub qualm: Option<Doubt>,
    /// Why it cannot be said to stop early.
    pub sequel: Option<Doubt>,
}

pub struct Walk<C> {
    pub moves: Moves<C>,
    pub passes: bool,
    /// It has a fault, and does not merely stop early.
    pub is_illegal: bool,
    /// Why no mark may be given.
    pub refusal: Option<(Verdict, Doubt)>,
}

impl<C> Walk<C> {
    pub fn marked(self) -> Result<Moves<C>, Box<Finding<C>>> {
        let Some((verdict, doubt)) = self.refusal else { return Ok(self.moves) };
        let likeliest = (!self.moves.lines.is_empty()).then_some(self.moves);
        Err(Box::new(Finding::Refusal { verdict, doubt, likeliest }))
    }
}

impl Draft<'_> {
    pub fn walk(&self, problem: &Problem) -> Walk<crate::problem::Crossing> {
        let refused = |verdict: Verdict, doubt: Doubt| Walk {
            moves: Moves::default(),
            passes: false,
            is_illegal: false,
            refusal: Some((verdict, doubt)),
        };
        if let Some(flaw) = &self.flaw {
            return refused(Verdict::Unreadable, flaw.clone());
        }
        let mut walker = Walker::new(problem);
        // The start may be left out, or written twice.
        let is_start = |step: &&Step<'_>| {
            step.load.is_none() && step.shown.as_ref().is_some_and(|s| walker.check(s).is_ok())
        };
        let restated = self.steps.iter().take_while(is_start).count();
        let steps = &self.steps[restated..];
        let has_start = restated > 0 || self.start.is_some();

        let mut stop = match self.start.as_ref().map(|start| walker.check(start)) {
            Some(Err(Stop::Slip(..))) => Some((0, walker.wrong_start())),
            Some(Err(stop)) => Some((0, stop)),
            _ => None,
        };
        let mut overshoots = false;
        for (step, number) in steps.iter().zip(1..) {
            if stop.is_some() {
                break;
            }
            overshoots |= problem.is_goal(&walker.at);
            stop = walker.take(step).err().map(|stop| (number, stop));
        }
        let mut qualm = self.qualm.clone();
        if let (Some((1, _)), false, [Step { load: None, line, .. }, ..]) =
            (&stop, has_start, steps)
        {
            qualm = Some(Doubt::at(*line, "this is neither the start nor a legal step from it"));
        }

        let heads_left = |at: usize| {
            let load = steps.get(at).and_then(|step| step.load.as_ref()?.as_ref().ok());
            load.is_some_and(|load| load.to == Some(Place::Left) || load.toward == Some(Side::Left))
        };
        if matches!(stop, Some((1, _))) && heads_left(0) && heads_left(2) {
            qualm = Some(Doubt::at(steps[0].line, "its people seem to start on the right"));
        }
        let is_illegal = stop.is_some() || overshoots;
        let passes = !is_illegal && problem.is_goal(&walker.at);
        let read = stop.as_ref().map_or(steps.len(), |&(number, _)| number);
        let loose = steps[..read].iter().find(|step| step.is_loose);
        let qualm = qualm
            .or(loose
                .map(|step| Doubt::at(step.line, "this step can be read in more than one way")))
            .or(self.sequel.clone().filter(|_| !is_illegal));
        let lines: Vec<u32> = [self.line].into_iter().chain(steps.iter().map(|s| s.line)).collect();
        let mut moves = Moves { crossings: walker.made, lines, slip: None };
        match stop {
            Some((number, Stop::Slip(reason, message))) => moves.note(number, reason, message),
            Some((number, Stop::Doubt(verdict, message))) => {
                return refused(verdict, Doubt::at(moves.lines[number], message));
            }
            Some((_, Stop::Foul)) | None => {}
        }
        Walk {
            moves,
            passes,
            is_illegal,
            refusal: qualm.filter(|_| !passes).map(|q| (Verdict::Unreadable, q)),
        }
    }
}
