//! From bytes to records, knowing nothing of the puzzle being graded.
//!
//! [`decode`] makes text and [`lines`] divides it. [`lex`], or a [`header`], makes a
//! line's tokens. [`line`] runs the rewrites over them ([`phrase`], [`tuples`],
//! [`groups`]) and cuts them into [`clause`]s, which [`gather`] builds into records.

mod clause;
mod decode;
mod gather;
mod groups;
mod header;
mod lex;
mod line;
mod lines;
mod own_json;
mod phrase;
mod token;
mod tuples;
mod vocabulary;

use super::record::{Aside, Doubt, Script, Value, gap};
use crate::words::quoted;
use gather::Gatherer;
use header::Header;
use line::{Content, EXPECTED};
use lines::Line;
use token::Token;

pub fn read(bytes: &[u8]) -> Result<Script, Doubt> {
    let text = decode::decode(bytes)?;
    if let Some(script) = own_json::read(&text) {
        return script;
    }
    let lines = lines::split(&text);
    let has_bare_numbers = lines::has_bare_numbers(&lines);
    let (mut script, mut gatherer) = (Script::default(), Gatherer::default());
    let mut header: Option<Header> = None;
    let mut store: Vec<Value> = Vec::new();
    let mut previous = 0;
    for (index, &Line { number, text }) in lines.iter().enumerate() {
        let lowercase = text.to_lowercase();
        let refusal =
            |why: &str| Doubt::at(number, format!("cannot read {}: {why}", quoted(text.trim())));
        gatherer.widen_gap(if number > previous + 1 { gap::PARAGRAPH } else { gap::LINE });
        previous = number;
        if is_pddl(&lowercase) {
            return Err(refusal("PDDL plans name each person; expected counts, such as 2M 1C"));
        }
        if vocabulary::denies_a_solution(&lowercase) {
            script.denial.get_or_insert(number);
            continue;
        }
        let next = lines[index + 1..]
            .iter()
            .take(3)
            .find(|line| line.text.contains(char::is_alphanumeric));
        if let Some(found) = Header::parse(&lowercase, next.map_or("", |line| line.text)) {
            script.order = script.order.or(found.order);
            header = Some(found);
            gatherer.widen_gap(gap::PARAGRAPH);
            continue;
        }
        let tokens =
            header.as_ref().and_then(|header| header.label(&lowercase)).unwrap_or_else(|| {
                match lines::leading_number(&lowercase).filter(|_| has_bare_numbers) {
                    Some((step, rest)) if !vocabulary::starts_with_statistic(rest) => {
                        [Token::Step(step)].into_iter().chain(lex::lex(rest)).collect()
                    }
                    _ => lex::lex(&lowercase),
                }
            });
        store.clear();
        match line::read(tokens, &mut store, gatherer.records.is_empty()).map_err(refusal)? {
            Content::Steps(clauses) => {
                clauses.into_iter().for_each(|clause| gatherer.add(number, clause, &store));
                continue;
            }
            Content::Loose(tokens) => gatherer.add_loose(&tokens),
            Content::Aside(is_listed) => script.asides.push(Aside { line: number, is_listed }),
            Content::Trace => script.traces += 1,
        }
        gatherer.widen_gap(gap::PARAGRAPH);
    }
    script.records = gatherer.records;
    if script.records.is_empty() && script.denial.is_none() {
        let suspect = script.asides.first().map(|aside| aside.line);
        let line = lines.iter().find(|line| suspect.is_none_or(|suspect| line.number == suspect));
        let (number, text) = line.map_or((1, ""), |line| (line.number, line.text.trim()));
        return Err(Doubt::at(
            number,
            format!("no solution could be read from {} on: {EXPECTED}", quoted(text)),
        ));
    }
    Ok(script)
}

/// `(move m1 c2 left right)`, where `m1` is a name and would be misread as a count.
fn is_pddl(line: &str) -> bool {
    let is_name = |word: &str| {
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        stem.len() < word.len()
            && ["m", "c", "missionary", "cannibal", "mis", "can"].contains(&stem)
    };
    let inside = line
        .split_once('(')
        .and_then(|(_, rest)| rest.split_once(')'))
        .map_or("", |(inside, _)| inside);
    let mut words = inside.split_whitespace();
    let is_action = words.next().is_some_and(|action| {
        action.len() > 2 && action.starts_with(char::is_alphabetic) && !is_name(action)
    });
    is_action && !inside.contains([',', ':', '=']) && words.any(is_name)
}
