//! A guess at the distance to the goal, as arithmetic over the left bank. `fasteval` parses and
//! evaluates it. The words are read here, since it takes `2m` for 0.002, and knows no `Zoë`.

use fasteval::{Error, Evaler, ExpressionI, Parser, Slab};
use rivercross::puzzle::{Place, Puzzle};

use crate::problem::{Problem, State};
use crate::words::{listed, quoted};

/// Each with what goes before its value: `ceil(7 * 29 / 7)` is 29, though rounding leaves a trace.
const FUNCTIONS: [[&str; 2]; 5] =
    [["min", ""], ["max", ""], ["abs", ""], ["ceil", "-1e-9 +"], ["floor", "1e-9 +"]];

/// Each name, and the number of its value: people, boat, seats, and then the kinds.
type Names<'a> = Vec<(&'a str, usize)>;
type Guess<'a> = Box<dyn Fn(&State) -> Result<f64, String> + 'a>;

/// The text of the typed heuristic, or of the default, and its value in any state.
pub fn read<'a>(typed: Option<&str>, problem: &'a Problem) -> Result<(String, Guess<'a>), String> {
    let mut names: Names<'_> = vec![("people", 0), ("boat", 1), ("seats", 2)];
    names.extend([("m", 3), ("c", 4)].into_iter().filter(|_| problem.description.is_counted));
    for (role, value) in problem.description.roles.iter().zip(3..) {
        for form in role.given.iter().take(if role.is_individual { 1 } else { 2 }) {
            let is_plain = form.starts_with(char::is_alphabetic) && form.chars().all(is_in_word);
            let is_free = is_plain && names.iter().all(|(name, _)| name != form);
            names.extend(is_free.then_some((form.as_str(), value)));
        }
    }
    let text = typed.map_or(default(problem, &names), |t| t.replace(char::is_whitespace, " "));
    let (flag, mut slab) = (format!("--heuristic {}", quoted(&text)), Slab::with_capacity(4096));
    let root = parse(&text, &names, &mut slab).map_err(|cause| format!("{flag}: {cause}"))?;
    let guess = move |state: &State| {
        let left = |kind: usize| f64::from(problem.people(state, Place::Left, kind));
        let mut value = |name: &str, _| match name[1..].parse::<usize>().ok()? {
            0 => Some((0..problem.kinds()).map(left).sum()),
            1 => Some(problem.boats(state, Place::Left).min(1).into()),
            2 => Some(problem.description.seats.into()),
            number => Some(left(number - 3)),
        };
        let h = root.from(&slab.ps).eval(&slab, &mut value).ok().filter(|h| h.abs() < 1e27);
        let at = || problem.written(state);
        h.ok_or_else(|| format!("{flag}: at {} it divides by 0, or overflows", at()))
    };
    Ok((text, Box::new(guess)))
}

/// The heads that must still leave or reach the left bank, over the seats. A crossing costs 1 or
/// more and moves no more heads than that, once the kinds that take no seat are left out.
fn default(problem: &Problem, names: &Names<'_>) -> String {
    let target =
        |kind| problem.goal_on_left(kind).filter(|_| problem.description.roles[kind].size > 0);
    let term = |kind: usize| {
        let (name, _) = names.iter().find(|&&(_, value)| value == kind + 3)?;
        target(kind).map(|n| if n == 0 { name.to_string() } else { format!("abs({name} - {n})") })
    };
    match (0..problem.kinds()).filter_map(term).collect::<Vec<String>>() {
        _ if (0..problem.kinds()).all(|kind| target(kind) == Some(0)) => "people / seats".into(),
        terms if terms.is_empty() => "0".into(),
        terms => format!("({}) / seats", terms.join(" + ")),
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

/// Parses again after each token, so the first that cannot be right is the place of the fault.
fn parse(text: &str, names: &Names<'_>, slab: &mut Slab) -> Result<ExpressionI, String> {
    let (mut rest, mut plain, mut parsed) = (text.trim_start(), String::new(), Err(Error::EOF));
    while let Some(first) = rest.chars().next() {
        let column = || text[..text.len() - rest.len()].chars().count() + 1;
        let end = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let (token, after) = (&rest[..end], rest[end..].trim_start());
        let fault = |cause: &str| format!("at column {}, {} {cause}", column(), quoted(token));
        let function = FUNCTIONS.iter().find(|[name, _]| name.eq_ignore_ascii_case(token));
        let (meaning, after) = match function.zip(after.strip_prefix('(')) {
            Some(([name, slack], inside)) => (format!("{name}({slack}"), inside),
            None => (meaning(token, names).map_err(|cause| fault(&cause))?, after),
        };
        plain.extend([&meaning, " "]);
        parsed = Parser::new().parse(&plain, &mut slab.ps);
        rest = match parsed {
            Ok(_) | Err(Error::EOF | Error::EofWhileParsing(_)) => after.trim_start(),
            Err(Error::InvalidValue) => return Err(fault("is where a value should be")),
            Err(Error::WrongArgs(_)) => return Err(fault("ends the wrong number of values")),
            Err(Error::TooLong | Error::TooDeep) => return Err(fault("makes it too complex")),
            Err(_) if token == ")" => return Err(fault("closes no bracket")),
            Err(_) => return Err(fault("is where one of + - * / should be")),
        };
    }
    let has_value = plain.trim_end().ends_with(|c| c == ')' || is_in_word(c));
    let lack = if has_value { "a closing bracket" } else { "a value" };
    parsed.map_err(|_| format!("at its end, {lack} is missing"))
}

/// A number, a sign or a name, for `fasteval`. Names become `v0()`, `v1()` and so on.
fn meaning(token: &str, names: &Names<'_>) -> Result<String, String> {
    let is_number = token.parse::<f64>().is_ok() && !token.starts_with(char::is_alphabetic);
    let exact = names.iter().find(|(name, _)| *name == token);
    match exact.or_else(|| names.iter().find(|(name, _)| name.eq_ignore_ascii_case(token))) {
        Some((_, index)) => Ok(format!("v{index}()")),
        None if is_number || "+-*/(),".contains(token) => Ok(token.to_owned()),
        None if token.starts_with(char::is_numeric) => Err("is no number; multiply with *".into()),
        None => {
            let functions = FUNCTIONS.map(|[name, _]| format!("{name}()")).join(", ");
            let names = listed(names.iter().map(|(name, _)| name), "or");
            Err(format!("is unknown; use + - * /, {functions}, {names}"))
        }
    }
}
