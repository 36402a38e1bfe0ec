//! Lines that are known by their raw text, before any tokens are made.

use super::lines::Line;

/// Whether a lowercase line says that there is no solution.
pub fn denies_a_solution(line: &str) -> bool {
    const SOUGHT: [&str; 8] =
        ["solution", "solutions", "path", "paths", "route", "plan", "answer", "way"];
    const FILLERS: [&str; 9] = ["", "a", "any", "be", "is", "was", "valid", "possible", "to"];
    // "No solution at depth 3" and "no more solutions" come beside real ones.
    const HEDGES: [&str; 9] =
        ["depth", "limit", "more", "yet", "bound", "fewer", "shorter", "print", "if"];

    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !FILLERS.contains(word)).collect();
    let denies_at = |at: usize| match words[at..] {
        ["unsolvable" | "insoluble" | "impossible", ..] | ["goal", .., "unreachable"] => {
            !words.contains(&"not")
        }
        ["no", sought, ..]
        | [sought, "not", "found", ..]
        | [sought, "none"]
        | [sought, "does" | "doesn", "not" | "t", "exist", ..]
        | ["not" | "cannot" | "t" | "unable" | "failed", "find", sought, ..] => {
            SOUGHT.contains(&sought)
        }
        ["not" | "cannot" | "t" | "unable", "solvable" | "solved" | "solve" | "reachable", ..]
        | ["solvable", "false" | "no", ..]
        | ["0", "solutions", ..]
        | ["solutions", "0"] => true,
        _ => false,
    };
    words.len() < 100
        && (0..words.len()).any(denies_at)
        && !line.contains('?')
        && !words.iter().any(|word| HEDGES.contains(word))
}

/// The line of Prolog's `false.`, if that is all that the program printed.
pub fn failed_query(lines: &[Line<'_>]) -> Option<u32> {
    let mut printed = lines.iter().filter(|line| !is_from_a_shell(&line.text.to_lowercase()));
    let only = printed.next().filter(|line| line.text.trim() == "false.")?;
    printed.next().is_none().then_some(only.number)
}

/// Whether a lowercase line is a prompt, a command or its banner or timing, copied along
/// with the output.
pub fn is_from_a_shell(line: &str) -> bool {
    const PROMPTS: [&str; 6] = ["$ ", "% ", "?- ", "| ?- ", ">>> ", "[1 of "];
    const OPENINGS: [&str; 8] =
        ["ps", "real", "user", "sys", "copyright", "memory", "memory:", "peak"];
    const PATHS: [&str; 12] = [
        ":\\", "./", "/bin/", "/home/", "/users/", ".py", ".java", ".exe", ".pl", ".lisp", ".hs",
        ".cpp",
    ];
    const INTERPRETERS: [&str; 8] =
        ["ghci", "*main", "prelude", "cl-user", "user=", "scala", "julia", "jshell"];
    let line = line.trim_start();
    let opening = line.split_whitespace().next().unwrap_or_default();
    // A query names its start and goal, but an answer on the same line names many more.
    let may_hold_steps = line.matches(',').count() > 12;
    !may_hold_steps
        && (OPENINGS.contains(&opening)
            || PROMPTS.iter().any(|prompt| line.starts_with(prompt))
            || line.split_once('>').is_some_and(|(name, _)| INTERPRETERS.contains(&name))
            || (!line.contains(',') && PATHS.iter().any(|path| line.contains(path))))
}

/// `(move m1 c2 left right)`, where `m1` is a name and would be misread as a count.
pub fn is_pddl(line: &str) -> bool {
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
    let is_action =
        |word: &str| word.len() > 2 && word.starts_with(char::is_alphabetic) && !is_name(word);
    words.next().is_some_and(is_action) && !inside.contains([',', ':', '=']) && words.any(is_name)
}

/// The words and marks of a line, with every number alike. Programs print each step
/// from one template, so a line that makes no step but has a step's outline is a damaged one.
pub struct Outline(Vec<String>);

impl Outline {
    const LONGEST: usize = 40;

    pub fn of(line: &str) -> Self {
        let class = |c: &char| (c.is_alphabetic(), c.is_numeric());
        let characters: Vec<char> = line.trim().chars().take(5 * Self::LONGEST).collect();
        let pieces = characters
            .chunk_by(|a, b| a.is_alphanumeric() && class(a) == class(b))
            .filter(|piece| !piece[0].is_whitespace())
            .map(
                |piece| {
                    if piece[0].is_numeric() { "0".to_owned() } else { String::from_iter(piece) }
                },
            );
        Self(pieces.take(Self::LONGEST).collect())
    }

    /// Whether it is `step` cut short, or with a few pieces changed.
    pub fn resembles(&self, step: &Self) -> bool {
        let (ours, theirs) = (&self.0, &step.0);
        let same = |pair: &(&String, &String)| pair.0 == pair.1;
        let opening = ours.iter().zip(theirs).take_while(same).count();
        let opens_bracket = ours[..opening].iter().any(|piece| "([{<".contains(piece.as_str()));
        let is_cut_short = opens_bracket && opening > 1 && opening + 1 >= ours.len();
        let shared = ours.iter().zip(theirs).filter(same).count();
        let is_altered = ours.len() > 3
            && ours.len().abs_diff(theirs.len()) <= 2
            && 3 * shared >= 2 * ours.len();
        is_cut_short || is_altered
    }
}
