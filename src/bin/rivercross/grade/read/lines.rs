//! Text to lines that can be read one at a time.

/// How far a bracket may run on and still be one tuple or object spread over lines.
const LONGEST_WRAP: usize = 300;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    /// It stops inside a bracket that is never closed.
    pub is_cut_off: bool,
}

/// What becomes of a bracket that a line leaves open.
enum Sequel {
    NoneOpen,
    ClosesAt(usize),
    /// Another opens first, or the text ends.
    NeverCloses,
    RunsOn,
}

/// The lines that hold anything. A tuple or object that is spread over several is one.
pub fn split(text: &str) -> Vec<Line<'_>> {
    let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |end| from + end);
    let (mut lines, mut start, mut number): (Vec<Line<'_>>, usize, u32) = (Vec::new(), 0, 1);
    while start < text.len() {
        let (mut from, mut end) = (start, line_end(start));
        let is_cut_off = loop {
            match sequel(&text[from..end], &text[end..]) {
                Sequel::ClosesAt(at) => (from, end) = (end + at, line_end(end + at)),
                Sequel::NeverCloses => break true,
                Sequel::NoneOpen | Sequel::RunsOn => break false,
            }
        };
        let line = &text[start..end];
        if !line.trim().is_empty() {
            lines.push(Line { number, text: line, is_cut_off });
        }
        number += 1 + line.matches('\n').count() as u32;
        start = end + 1;
    }
    lines
}

fn sequel(line: &str, rest: &str) -> Sequel {
    const OPENERS: [char; 3] = ['(', '[', '{'];
    const BRACKETS: &[u8] = b"()[]{}";
    let last = line.bytes().rposition(|byte| BRACKETS.contains(&byte));
    let Some(inside) = last.and_then(|at| line[at..].strip_prefix(OPENERS)).map(str::trim) else {
        return Sequel::NoneOpen;
    };
    let is_one_value = |line: &str| line.trim().trim_end_matches(',').matches(',').count() < 2;
    match rest.bytes().take(LONGEST_WRAP).position(|byte| BRACKETS.contains(&byte)) {
        Some(at) if !rest[at..].starts_with(OPENERS) => {
            let is_wrapped = (inside.is_empty() || inside.ends_with(','))
                && rest[..at].lines().all(is_one_value);
            if is_wrapped { Sequel::ClosesAt(at) } else { Sequel::RunsOn }
        }
        None if rest.len() > LONGEST_WRAP => Sequel::RunsOn,
        _ if inside.is_empty() => Sequel::RunsOn,
        _ => Sequel::NeverCloses,
    }
}

/// Whether steps are numbered with no word or stop to mark it, as in `2 M` or
/// `0 3 3 1`. Only their counting up through the file tells them from people.
pub fn has_bare_numbers(lines: &[Line<'_>]) -> bool {
    let (mut numbered, mut run, mut longest, mut last): (usize, usize, usize, i32) = (0, 0, 0, 0);
    for (number, _) in lines.iter().filter_map(|line| leading_number(line.text)) {
        run = if run > 0 && number == last + 1 { run + 1 } else { usize::from(number <= 1) };
        (numbered, longest, last) = (numbered + 1, longest.max(run), number);
    }
    longest >= 5 || (longest >= 3 && longest == numbered)
}

/// The number that starts a line, if it could be a step's, and the rest of the line.
pub fn leading_number(line: &str) -> Option<(i32, &str)> {
    let line = line.trim_start_matches([' ', '\t', '|', '"']);
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let number: i32 = line[..digits].parse().ok().filter(|&number| number < i32::MAX)?;
    let rest = line[digits..].trim_start_matches('"').strip_prefix([' ', '\t', ',', ';', '|'])?;
    let rest = rest.trim_start_matches([' ', '\t', '|']);
    let is_count = ["missionar", "cannibal"]
        .iter()
        .any(|noun| rest.get(..noun.len()).is_some_and(|word| word.eq_ignore_ascii_case(noun)));
    (!is_count).then_some((number, rest))
}
