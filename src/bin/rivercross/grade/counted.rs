//! Answers by head count, for missionaries and cannibals.

use std::borrow::Cow;

use rivercross::Table;

use super::finding::{Doubt, Finding, Ruling};
use super::scan::{self, Lens};
use super::task::{Options, Task};
use super::{Pattern, judge, own_json, own_text};
use crate::puzzle::Posed;
use crate::puzzle::roles::USUAL_CASTS;
use crate::words::quoted;

const NOTHING: &str = "no solution could be read; expected a list of states such as (3,3,1), or of \
    crossings such as MC ->, or else --pattern to declare the format";

/// The most bytes to try the rougher lenses on. They see groups everywhere, so are slow.
const ROUGH_LIMIT: usize = 128 << 10;

pub fn read(text: &str, posed: &Posed<Table>, options: &Options) -> Ruling {
    let mut options = Cow::Borrowed(options);
    if let [first, second] = &posed.about.roles[..]
        && (first.given != USUAL_CASTS[0][0] || second.given != USUAL_CASTS[0][1])
    {
        options.to_mut().names = Some([first.given.clone(), second.given.clone()]);
    }
    let task = Task { table: &posed.table, from: posed.from, options: &options };
    if let Some(pattern) = &options.pattern {
        return by_pattern(text, pattern, task);
    }
    let own = own_json::read(text, task).or_else(|| own_text::read(text, posed, options.last));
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

/// A later lens sees less of how a line is written, so it is believed only where the plain one
/// found nothing of substance, and only for a list of substance.
fn by_shape(text: &str, task: Task<'_>) -> Ruling {
    let mut rulings =
        Lens::ALL.into_iter().map(|lens| judge::rule(&scan::scan(text, lens, task), task));
    let plain = rulings.next().flatten().unwrap_or_else(|| nothing(NOTHING.to_owned()));
    let is_marked = |ruling: &Ruling| matches!(ruling.finding, Finding::Routes { .. });
    if plain.is_substantial || text.len() > ROUGH_LIMIT || is_marked(&plain) && plain.arrives {
        return plain;
    }
    match rulings.flatten().find(|ruling| ruling.is_substantial) {
        Some(ruling) if ruling.arrives || !is_marked(&plain) => ruling,
        _ => plain,
    }
}
