//! Lists of lists of names, in JSON or Python, anywhere in a text.

use super::route::{Reader, Route, Step, within_limit};
use super::task::Task;
use super::verdict::Doubt;
use crate::read::load::Load;
use crate::read::token::{Lexeme, Sense, Style};

const LONGEST_NAME: usize = 200;

/// The lists of loads, and the text without them.
pub fn cut_out(text: &str, task: &Task<'_>) -> Result<(Vec<Route>, String), Doubt> {
    let (mut routes, mut others, mut copied) = (Vec::new(), String::new(), 0);
    let mut cursor = Cursor { rest: text, line: 1, steps: 0 };
    while let Some(open) = cursor.rest.find('[') {
        cursor.advance(open);
        let (start, line) = (text.len() - cursor.rest.len(), cursor.line);
        // What is no list of loads is passed over as far as it was read, which keeps this linear.
        if let Some(route) = cursor.list(task) {
            others += &text[copied..start];
            others.extend((line..cursor.line).map(|_| '\n'));
            copied = text.len() - cursor.rest.len();
            routes.push(Route { first_line: line, last_line: cursor.line, ..route });
        }
        within_limit(cursor.steps)?;
    }
    Ok((routes, others + &text[copied..]))
}

struct Cursor<'a> {
    rest: &'a str,
    line: u32,
    steps: usize,
}

impl Cursor<'_> {
    fn list(&mut self, task: &Task<'_>) -> Option<Route> {
        let (mut steps, mut stranger, mut is_nested, mut known) = (Vec::new(), None, false, 0);
        self.take("[");
        while !self.take("]") {
            within_limit(self.steps).ok()?;
            let (line, mut load) = (self.line, Load::default());
            let close = [("[", "]"), ("(", ")")].into_iter().find(|pair| self.take(pair.0));
            is_nested |= close.is_some();
            // One who crosses alone may have no brackets.
            let mut is_first = true;
            while close.map_or(std::mem::take(&mut is_first), |pair| !self.take(pair.1)) {
                let name = self.item()?;
                let is_known = add(&name, &mut load, task)?;
                known += if is_known { 1 } else { -1 };
                stranger = stranger.or((!is_known).then_some((steps.len() + 1, name)));
            }
            self.take(",");
            self.steps += 1;
            steps.push(Step { line, load, state: None });
        }
        let unknown = |name: String| ("unknown_person", task.description.nobody(&name).into());
        let slip = stranger.map(|(step, name)| (step, unknown(name)));
        let route = Route { slip, ..Route::new(Reader::List, steps) };
        // It may hold two banks, or a bank that has everyone.
        let is_states =
            route.steps.chunks(if route.steps.len() == 2 { 2 } else { 1 }).any(|banks| {
                let people = Vec::from_iter(banks.iter().flat_map(|it| it.load.people.clone()));
                people.iter().map(|it| u64::from(it.1)).sum::<u64>() == task.heads
                    && !task.fits(&people)
            });
        let names_someone = known >= 0 && route.loads().any(|load| !load.people.is_empty());
        (is_nested && names_someone && !is_states).then(|| route.with_unnamed_rower(task))
    }

    /// A name, in quotes or not, and any comma after it.
    fn item(&mut self) -> Option<String> {
        let quotes = [('"', "\""), ('\'', "'"), ('“', "”"), ('‘', "’")];
        let quotes = quotes.into_iter().find(|quotes| self.rest.starts_with(quotes.0));
        let (ends, mut is_escaped) = (quotes.map_or(",[]()\n", |quotes| quotes.1), false);
        let (end, close) = self.rest.char_indices().take(LONGEST_NAME).find(|&(at, c)| {
            let is_end = ends.contains(c) && !is_escaped && (at > 0 || quotes.is_none());
            is_escaped = c == '\\' && !is_escaped;
            is_end
        })?;
        (close != '[').then_some(())?;
        let written = &self.rest[..quotes.map_or(end, |_| end + close.len_utf8())];
        let inside = written.get(quotes.map_or(0, |quotes| quotes.0.len_utf8())..end)?;
        self.advance(written.len());
        self.take(",");
        // JSON may spell a letter as `\u00eb`, and Markdown an underscore as `\_`.
        let json = inside.contains('\\').then(|| serde_json::from_str(written).ok()).flatten();
        Some(json.unwrap_or_else(|| inside.trim().replace('\\', "")))
    }

    /// Passes over any space and comments, and then over a mark if it comes next.
    fn take(&mut self, mark: &str) -> bool {
        self.advance(self.rest.len() - self.rest.trim_start().len());
        while self.rest.starts_with('#') || self.rest.starts_with("//") {
            let next = self.rest.split_once('\n').map_or("", |(_, next)| next.trim_start());
            self.advance(self.rest.len() - next.len());
        }
        self.rest.starts_with(mark).then(|| self.advance(mark.len())).is_some()
    }

    fn advance(&mut self, len: usize) {
        self.line += self.rest[..len].bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = &self.rest[len..];
    }
}

/// Puts an item aboard, and says whether it is someone's name. `None` if it is no name at all, as
/// `left`, `3` and `M1` are not, so that this is no list of loads.
fn add(item: &str, load: &mut Load, task: &Task<'_>) -> Option<bool> {
    let (lexicon, roles) = (task.problem.lexicon(), &task.description.roles);
    if let Some(kind) = lexicon.kind(item).filter(|&kind| roles[kind].given[0] == item) {
        load.people.push((kind, 1));
        return Some(true);
    }
    let tokens = lexicon.tokens(item);
    if !tokens.iter().any(Lexeme::is_name) {
        return tokens.first()?.is_any(&[Sense::Unknown, Sense::Article]).then_some(false);
    }
    for lexeme in tokens.iter().filter(|lexeme| !lexeme.is(Sense::Article)) {
        let people = lexeme.people().filter(|it| it.kinds == 1)?;
        matches!(people.style, Style::Name | Style::Initial | Style::NumberFirst).then_some(())?;
        load.people.push((people.kind, people.count.try_into().ok()?));
    }
    Some(true)
}
