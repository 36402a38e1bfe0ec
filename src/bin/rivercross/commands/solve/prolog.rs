//! Solutions in the lines that the classic Prolog program prints.

use std::io::{self, Write};

use rivercross::{Crossing, Side};

use super::listing::Listing;
use crate::failure::tell;
use crate::show::words::inflect;

const NUMBERS: [&str; 13] = [
    "Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
    "Eleven", "Twelve",
];

pub fn write(out: &mut dyn Write, listing: &Listing<'_>) -> io::Result<()> {
    let rules = listing.puzzle.rules;
    let tally = listing.for_each(|number, steps| -> io::Result<()> {
        if number > 1 {
            writeln!(out)?;
        }
        let mut state = listing.puzzle.from;
        for step in steps {
            let (before, after) = (rules.display_state(state), rules.display_state(step.state));
            writeln!(out, "[{before}] ~~ [{after}]: {}", sentence(step.crossing))?;
            state = step.state;
        }
        Ok(())
    })?;
    if tally.is_truncated {
        out.flush()?;
        tell(tally);
    }
    Ok(())
}

fn sentence(Crossing { missionaries, cannibals, to, .. }: Crossing) -> String {
    let groups: Vec<String> = [(missionaries, "missionary"), (cannibals, "cannibal")]
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| {
            let noun = inflect(count.into(), noun);
            match NUMBERS.get(count as usize) {
                Some(word) => format!("{word} {noun}"),
                None => format!("{count} {noun}"),
            }
        })
        .collect();
    let verb = match (to, missionaries + cannibals) {
        (Side::Right, 1) => "crosses the river",
        (Side::Right, _) => "cross the river",
        (Side::Left, 1) => "returns from the other side",
        (Side::Left, _) => "return from the other side",
    };
    format!("{} {verb}", groups.join(" and "))
}
