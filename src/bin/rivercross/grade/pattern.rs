//! An assignment's own format, given with `--pattern`.

use std::str::FromStr;

use regex_lite::{Regex, RegexBuilder};

use crate::words::quoted;

/// Each field's name, what it matches, and an example.
const FIELDS: [(&str, &str, &str); 9] = [
    ("m", NUMBER, "3"),
    ("c", NUMBER, "1"),
    ("far_m", NUMBER, "0"),
    ("far_c", NUMBER, "2"),
    ("load_m", NUMBER, "0"),
    ("load_c", NUMBER, "2"),
    ("boat", PLACE, "right"),
    ("to", PLACE, "right"),
    // Bounded, so that one failed match cannot cost a pass over the whole file.
    ("_", r"[^\n]{0,200}?", "..."),
];
const NUMBER: &str = "-?[0-9]+";
const PLACE: &str = r"<[-=]+|[-=]+>|-?[0-9]+|[a-z\x{80}-\x{10ffff}]+|[<>]";

#[derive(Clone, Debug)]
pub struct Pattern {
    regex: Regex,
    example: String,
}

/// The fields of one match.
pub struct Match<'a> {
    pub line: u32,
    pub near: Option<[&'a str; 2]>,
    pub far: Option<[&'a str; 2]>,
    pub load: Option<[&'a str; 2]>,
    pub boat: Option<&'a str>,
    pub to: Option<&'a str>,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut source, mut example) = (String::new(), String::new());
        let (mut rest, mut seen) = (text.trim(), Vec::new());
        while let Some(next) = rest.chars().next() {
            let name = rest.strip_prefix('{').and_then(|rest| Some(rest.split_once('}')?.0));
            let is_name = |name: &&str| {
                !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
            };
            let Some(name) = name.filter(is_name) else {
                if next.is_whitespace() {
                    source += r"\s*";
                } else {
                    source += &regex_lite::escape(&next.to_string());
                }
                example.push(next);
                rest = &rest[next.len_utf8()..];
                continue;
            };
            let Some(&(name, matches, sample)) = FIELDS.iter().find(|field| field.0 == name) else {
                let known = FIELDS.map(|(name, ..)| format!("{{{name}}}")).join(" ");
                return Err(format!("there is no field {}; the fields are {known}", quoted(name)));
            };
            if name == "_" {
                source += matches;
            } else if seen.contains(&name) {
                return Err(format!("{{{name}}} is there twice; write {{_}} for one of them"));
            } else {
                source += &format!(r"[ \t]*(?<{name}>{matches})[ \t]*");
            }
            seen.push(name);
            example += sample;
            rest = &rest[name.len() + 2..];
        }
        let pairs = [["m", "c"], ["far_m", "far_c"], ["load_m", "load_c"]];
        let given = |pair: &[&str; 2]| pair.iter().filter(|name| seen.contains(name)).count();
        if let Some([m, c]) = pairs.iter().find(|pair| given(pair) == 1) {
            return Err(format!("{{{m}}} and {{{c}}} go together; one is missing"));
        }
        if pairs.iter().all(|pair| given(pair) == 0) {
            return Err("it counts nobody; it needs {m} and {c}, or {load_m} and {load_c}".into());
        }
        let regex = RegexBuilder::new(&source).case_insensitive(true).build();
        Ok(Self { regex: regex.map_err(|_| "it is too long")?, example })
    }
}

impl Pattern {
    /// Text that would match.
    pub fn example(&self) -> &str {
        &self.example
    }

    pub fn matches<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Match<'a>> {
        let (mut line, mut counted) = (1, 0);
        self.regex.captures_iter(text).map(move |found| {
            let start = found.get(0).map_or(counted, |whole| whole.start());
            line += text.as_bytes()[counted..start].iter().filter(|&&b| b == b'\n').count() as u32;
            counted = start;
            let field = |name: &str| Some(found.name(name)?.as_str());
            let pair = |m: &str, c: &str| Some([field(m)?, field(c)?]);
            Match {
                line,
                near: pair("m", "c"),
                far: pair("far_m", "far_c"),
                load: pair("load_m", "load_c"),
                boat: field("boat"),
                to: field("to"),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_found_across_lines() {
        let pattern: Pattern = "{{c} {_}: {m} {boat}}".parse().unwrap();
        let found: Vec<Match<'_>> = pattern.matches("x\n{12 and so:\n 3 L}").collect();
        assert_eq!(
            (found[0].line, found[0].near, found[0].boat),
            (2, Some(["3", "12"]), Some("L"))
        );
        assert_eq!(pattern.matches(pattern.example()).count(), 1);
    }

    #[test]
    fn a_bad_pattern_names_its_fault() {
        for (text, cause) in [
            ("{m},{k}", "no field 'k'"),
            ("{m},{boat}", "go together"),
            ("{m},{c},{m}", "twice"),
            ("(m,c)", "counts nobody"),
        ] {
            assert!(text.parse::<Pattern>().unwrap_err().contains(cause), "{text}");
        }
    }
}
