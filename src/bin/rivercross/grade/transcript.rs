//! What `play` writes by lines, in which a move can be taken back.

/// The start and the moves that stand at the end, with every other line left blank.
/// `None` if the text is no transcript.
pub fn standing(text: &str) -> Option<String> {
    if !text.contains("undo, redo, hint") {
        return None;
    }
    let mut kept: Vec<(usize, &str)> = Vec::new();
    for (number, line) in text.lines().map(str::trim).enumerate() {
        let is_step = line.split_once(". ").is_some_and(|(count, rest)| {
            count.parse::<u32>().is_ok() && rest.contains(" to the ") && rest.contains(':')
        });
        if line.starts_with("Start:") {
            kept = vec![(number, line)];
        } else if line.starts_with("Undid ") && kept.len() > 1 {
            kept.pop();
        } else if is_step && !kept.is_empty() {
            kept.push((number, line));
        }
    }
    let (mut standing, mut at) = (String::new(), 0);
    for &(number, line) in &kept {
        standing.extend(std::iter::repeat_n("\n", number - at).chain([line]));
        at = number;
    }
    (!kept.is_empty()).then_some(standing)
}

#[cfg(test)]
mod tests {
    #[test]
    fn moves_taken_back_do_not_stand() {
        let text = "Type undo, redo, hint\nStart: a\n1. x to the right bank: b\nStart: a\nmc\n\
            1. y to the right bank: c\n2. z to the left bank: d\nUndid z to the left bank: c\n";
        assert_eq!(super::standing(text).unwrap(), "\n\n\nStart: a\n\n1. y to the right bank: c");
    }
}
