//! The whole-line forms that say "no solution".

use super::text;

/// A claim is one of these, with nothing around it but `PADDING`.
const CORES: &str = "no solution,no solutions,no path,no route,no plan,no answer,solution not,\
    path not,solution does not,solution doesn t,solution doesnt,solution could not,not find,couldn t find,\
    not have a solution,unsolvable,insoluble,not solvable,impossible,not possible,\
    cannot be solved,can not be solved,can t be solved,could not be solved";

const PADDING: &str = "sorry unfortunately answer final result output conclusion therefore so \
    bfs dfs there s is are was were has have been be can could a any the this that it given to \
    for with and of puzzle problem instance case configuration input inputs parameters found find \
    exist exists available possible solve solution missionaries cannibals missionary cannibal m c \
    n pairs couples actors agents seats seat boat capacity size queue frontier open list search empty \
    after states nodes visited visiting explored exploring expanded expanding";

/// Words that may stand inside a core, as in "no valid solution".
const QUALIFIERS: [&str; 5] = ["valid", "feasible", "legal", "safe", "such"];

/// What a program prints for an empty result. It is a claim only as the last word of a file.
const EMPTY_RESULTS: [&str; 6] = ["[]", "none", "nil", "null", "false", "no"];
const RESULT_NAMES: [&str; 7] = ["solution", "path", "moves", "answer", "result", "plan", "route"];

const LONGEST: usize = 200;

/// The line of the last claim that there is no solution. A program that crashed claims nothing.
pub fn last(text: &str) -> Option<u32> {
    let lines = || text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let is_frame = |line: &str| line.starts_with("```") || line.starts_with("?-");
    let mut said = lines().filter(|(line, _)| !is_frame(line));
    let empty = said.next().filter(|(line, _)| said.next().is_none() && is_empty_result(line));
    let (_, number) = empty.or_else(|| lines().filter(|(line, _)| is_claim(line)).last())?;
    text::crash(text).is_none().then_some(number)
}

fn is_empty_result(line: &str) -> bool {
    let is_among = |words: &[&str], word: &str| {
        words.iter().any(|known| known.eq_ignore_ascii_case(word.trim_matches([' ', '.', '`'])))
    };
    let (name, value) = line.split_once([':', '=']).unwrap_or(("answer", line));
    is_among(&RESULT_NAMES, name) && is_among(&EMPTY_RESULTS, value)
}

fn is_claim(line: &str) -> bool {
    let own = ["No solution: no route leads", "No solution: the start", "No solution: the goal"];
    if own.iter().any(|opening| line.starts_with(opening)) {
        return true;
    }
    let words = || line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let denies = |word: &str| {
        let negatives =
            ["no", "not", "t", "doesnt", "cannot", "unsolvable", "insoluble", "impossible"];
        negatives.iter().any(|negative| negative.eq_ignore_ascii_case(word))
    };
    if line.len() > LONGEST || line.contains(['?', ';', '{']) || !words().any(denies) {
        return false;
    }
    let words = words().map(str::to_lowercase).filter(|word| !QUALIFIERS.contains(&word.as_str()));
    let sentence = words.fold(" ".to_owned(), |sentence, word| sentence + &word + " ");
    let is_padding = |words: &str| {
        words.split_whitespace().all(|word| PADDING.split_whitespace().any(|known| known == word))
    };
    // Numbers may describe the puzzle or the search after the claim; before it, they are a step or a state.
    CORES.split(',').filter_map(|core| sentence.split_once(&format!(" {core} "))).any(
        |(before, after)| {
            let is_numbered = line.contains(|c: char| c.is_ascii_digit());
            let describes = [" for ", " with ", " states ", " nodes "]
                .iter()
                .any(|word| sentence.contains(word));
            is_padding(before) && is_padding(after) && (describes || !is_numbered)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_line_is_a_claim() {
        for claim in [
            "No solution found.",
            "**There is no valid solution for 4 missionaries and 4 cannibals**",
            "Solution does not exist!",
            "BFS: no solution (17 nodes expanded)",
            "?- solve(P).\nfalse.",
            "moves = []",
            "None",
        ] {
            assert!(last(claim).is_some(), "{claim}");
        }
        for other in [
            "It is not impossible.",
            "No solution at depth 3",
            "There is no solution with fewer crossings.",
            "print(\"No solution\")",
            "(1,3,0) not possible",
            "Is it unsolvable?",
            "[(3,3,1)]\nNone",
            "No solution\nTraceback (most recent call last):",
        ] {
            assert_eq!(last(other), None, "{other}");
        }
    }
}
