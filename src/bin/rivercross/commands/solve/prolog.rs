//! Solutions in the lines that the classic Prolog program prints.

use std::io::{self, Write};

use rivercross::puzzle::Place;

use super::listing::Listing;
use crate::failure::tell;
use crate::puzzle::{Family, Posed, lexicon};

pub fn write<P: Family>(out: &mut dyn Write, listing: &Listing<'_, P>) -> io::Result<()> {
    let posed = listing.posed;
    let tally = listing.for_each(|solution| -> io::Result<()> {
        if solution.number > 1 {
            writeln!(out)?;
        }
        let mut before = posed.written(&posed.from);
        for step in solution.steps {
            let after = posed.written(&step.state);
            writeln!(out, "[{before}] ~~ [{after}]: {}", sentence(posed, &step.crossing))?;
            before = after;
        }
        Ok(())
    })?;
    if tally.is_truncated {
        out.flush()?;
        tell(tally);
    }
    Ok(())
}

fn sentence<P: Family>(Posed { about, table, .. }: &Posed<P>, crossing: &P::Crossing) -> String {
    let group = |(kind, count): (usize, u32)| {
        let role = &about.roles[kind];
        match lexicon::spelled(count) {
            Some(word) => {
                format!("{}{} {}", word[..1].to_uppercase(), &word[1..], role.noun(count))
            }
            None => role.counted(count),
        }
    };
    let groups: Vec<String> = table.load(crossing).map(group).collect();
    let verb = match (table.landing(crossing), about.size(table.load(crossing))) {
        (Place::Left, 1) => "returns from the other side",
        (Place::Left, _) => "return from the other side",
        (_, 1) => "crosses the river",
        (_, _) => "cross the river",
    };
    format!("{} {verb}", groups.join(" and "))
}
