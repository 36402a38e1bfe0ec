//! Solutions in the lines that the classic Prolog program prints.

use std::io::{self, Write};

use rivercross::puzzle::Place;

use super::listing::Listing;
use crate::failure::tell;
use crate::problem::{Crossing, Problem};
use crate::read::vocabulary;

pub fn write(out: &mut dyn Write, listing: &Listing<'_>) -> io::Result<()> {
    let problem = listing.problem;
    let tally = listing.for_each(|number, _, steps| -> io::Result<()> {
        if number > 1 {
            writeln!(out)?;
        }
        let mut before = problem.written(&problem.from);
        for step in steps {
            let after = problem.written(&step.state);
            writeln!(out, "[{before}] ~~ [{after}]: {}", sentence(problem, &step.crossing))?;
            before = after;
        }
        Ok(())
    })?;
    if listing.is_truncated.get() {
        out.flush()?;
        tell(tally);
    }
    Ok(())
}

fn sentence(problem: &Problem, crossing: &Crossing) -> String {
    let group = |(kind, count): (usize, u32)| {
        let role = &problem.description.roles[kind];
        match vocabulary::NUMBERS.split(' ').nth(count as usize) {
            Some(word) => {
                format!("{}{} {}", word[..1].to_uppercase(), &word[1..], role.noun(count))
            }
            None => role.counted(count),
        }
    };
    let groups: Vec<String> = crossing.load().map(group).collect();
    let verb = match (crossing.to, crossing.heads()) {
        (Place::Left, 1) => "returns from the other side",
        (Place::Left, _) => "return from the other side",
        (_, 1) => "crosses the river",
        (_, _) => "cross the river",
    };
    format!("{} {verb}", groups.join(" and "))
}
