//! Answers by head count, for missionaries and cannibals.

use std::borrow::Cow;

use rivercross::Table;

use super::finding::{Doubt, Finding, Ruling};
use super::scan::{self, Lens};
use super::task::{Options, Task};
use super::{Pattern, judge, own_json, own_text, text};
use crate::description::roles::USUAL_CASTS;
use crate::problem::Problem;
use crate::words::quoted;

const NOTHING: &str = "no solution could be read; expected a list of states such as (3,3,1), or of \
    crossings such as MC ->, or else --pattern to declare the format";

const CRASH: &str = "the program crashed, so the steps that it printed may not be its answer";

/// The most bytes to try the rougher lenses on. They see groups everywhere, so are slow.
const ROUGH_LIMIT: usize = 128 << 10;

pub fn read(
    text: &str,
    problem: &Problem,
    table: &Table,
    from: rivercross::State,
    options: &Options,
) -> Ruling {
    let mut options = Cow::Borrowed(options);
    if let [first, second] = &problem.description.roles[..]
        && (first.given != USUAL_CASTS[0][0] || second.given != USUAL_CASTS[0][1])
    {
        options.to_mut().names = Some([first.given.clone(), second.given.clone()]);
    }
    let task = Task { table, from, options: &options };
    if let Some(pattern) = &options.pattern {
        return by_pattern(text, pattern, task);
    }
    let own = own_json::read(text, task).or_else(|| own_text::read(text, problem, options.last));
    own.map_or_else(|| by_shape(text, task), Ruling::from)
}

fn nothing(message: String) -> Ruling {
    Finding::unreadable(Doubt::of_file(message)).into()
}

fn by_pattern(text: &str, pattern: &Pattern, task: Task<'_>) -> Ruling {
    let sheet = scan::declared(text, pattern);
    let mut ruling = judge::rule(&sheet, task).unwrap_or_else(|| {
        let how_many = if sheet.groups.is_empty() { "nothing matches" } else { "no step matches" };
        nothing(format!("{how_many} --pattern, as {} would", quoted(pattern.example())))
    });
    if let Finding::Routes { read_as, .. } = &mut ruling.finding {
        *read_as += ", by --pattern";
    }
    ruling
}

/// A later lens sees groups everywhere, so is believed only where the plain one found nothing of
/// substance, and only for a list that reaches the goal.
fn by_shape(text: &str, task: Task<'_>) -> Ruling {
    let through = |lens: Lens| judge::rule(&scan::scan(text, lens, task), task);
    let plain = through(Lens::Plain).unwrap_or_else(|| nothing(NOTHING.to_owned()));
    let is_marked = matches!(plain.finding, Finding::Routes { .. });
    if let Some(line) = (is_marked && !plain.arrives).then(|| text::crash(text)).flatten() {
        return Finding::unreadable(Doubt::at(line, CRASH)).into();
    }
    if plain.is_substantial || text.len() > ROUGH_LIMIT || is_marked && plain.arrives {
        return plain;
    }
    let mut rough = [Lens::Packed, Lens::Symbols].into_iter().filter_map(through);
    rough.find(|ruling| ruling.is_substantial && ruling.arrives).unwrap_or(plain)
}
