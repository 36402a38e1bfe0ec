//! The whole-line forms that say "no solution".

/// A claim is one of these, with nothing around it but `PADDING`.
const CORES: &str = "no solution,no solutions,no path,no route,no plan,no answer,solution not,\
    path not,solution does not,solution doesn t,solution doesnt,solution could not,not find,\
    couldn t find,not have a solution,no sequence,unsolvable,insoluble,not solvable,impossible,\
    not possible,cannot be solved,can not be solved,can t be solved,could not be solved";

const PADDING: &str = "sorry unfortunately answer final result output conclusion therefore so \
    bfs dfs there s is are was were has have been be can could a any the this that it given to \
    for with and of puzzle problem instance case configuration input inputs parameters found find \
    exist exists available possible solve solution missionaries cannibals missionary cannibal m c \
    n pairs couples actors agents seats seat boat capacity size queue frontier open list search \
    empty after states nodes visited visiting explored exploring expanded expanding boxed text";

/// Words that may stand inside a core, as in "no valid solution".
const QUALIFIERS: &str = "valid feasible legal safe such";
const NEGATIVES: [&str; 8] =
    ["no", "not", "t", "doesnt", "cannot", "unsolvable", "insoluble", "impossible"];

/// What a program prints for an empty result. It is a claim only if the file says nothing else.
const EMPTY_RESULTS: &str = "[] none nil null false no";
const RESULT_NAMES: &str = "solution path moves answer result plan route";

const LONGEST: usize = 200;

/// The line of the last claim that there is no solution.
pub fn last(text: &str) -> Option<u32> {
    let lines = || text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let is_frame = |line: &str| line.starts_with("```") || line.starts_with("?-");
    let mut said = lines().filter(|(line, _)| !is_frame(line));
    let empty = said.next().filter(|(line, _)| said.next().is_none() && is_empty_result(line));
    Some(empty.or_else(|| lines().filter(|(line, _)| is_claim(line)).last())?.1)
}

/// Whether a line has the words of a claim, in any sentence.
pub fn has_its_words(line: &str) -> bool {
    let has_core = |it: String| CORES.split(',').any(|core| it.contains(&format!(" {core} ")));
    sentence(line).is_some_and(has_core) || is_empty_result(line)
}

/// Whether a line tells of a solution, as `BFS: solved in 11 moves` does, or of a crash.
pub fn is_belied_by(line: &str) -> bool {
    let has = |known: &str| words(line).any(|word| is_among(known, word));
    let has_one = has("solution solutions path goal route plan")
        && has("found reached exists length cost steps moves crossings");
    (has_one || has("solved solvable success")) && !has_its_words(line)
        || has("traceback exception segmentation error")
}

fn is_empty_result(line: &str) -> bool {
    let (name, value) = line.split_once([':', '=']).unwrap_or(("answer", line));
    let [name, value] = [name, value].map(|word| word.trim_matches([' ', '.', '`']));
    is_among(RESULT_NAMES, name) && is_among(EMPTY_RESULTS, value)
}

fn is_claim(line: &str) -> bool {
    // `solve` gives its reason after a colon.
    if line.strip_prefix("No solution: ").is_some_and(|reason| words(reason).nth(3).is_some()) {
        return true;
    }
    let is_plain = line.len() <= LONGEST && !line.contains(['?', ';']);
    let Some(sentence) = is_plain.then(|| sentence(line)).flatten() else { return false };
    let is_padding = |words: &str| words.split_whitespace().all(|word| is_among(PADDING, word));
    // Numbers may describe the puzzle or the search. Otherwise they are a step or a state.
    let describes = [" for ", " with ", " states ", " nodes "].map(|word| sentence.contains(word));
    let mut sides = CORES.split(',').filter_map(|core| sentence.split_once(&format!(" {core} ")));
    sides.any(|(before, after)| is_padding(before) && is_padding(after))
        && (describes.contains(&true) || !line.contains(|c: char| c.is_ascii_digit()))
}

/// The words of a line that denies something, in lower case, with a space either side of each.
fn sentence(line: &str) -> Option<String> {
    words(line).find(|word| NEGATIVES.iter().any(|it| it.eq_ignore_ascii_case(word)))?;
    let words = words(line).filter(|word| !is_among(QUALIFIERS, word));
    Some(words.fold(" ".to_owned(), |sentence, word| sentence + word + " ").to_lowercase())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_among(known: &str, word: &str) -> bool {
    known.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}
