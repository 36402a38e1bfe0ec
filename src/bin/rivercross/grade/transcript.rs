//! What `play` writes by lines, in which a move can be taken back.

/// The start and the moves that stand at the end, and the line that each came from.
pub struct Standing {
    pub text: String,
    pub lines: Vec<u32>,
}

/// `None` if the text is no transcript.
pub fn standing(text: &str) -> Option<Standing> {
    if !text.contains("undo, redo, hint") {
        return None;
    }
    let mut kept: Vec<(u32, &str)> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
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
    let (lines, kept): (Vec<u32>, Vec<&str>) = kept.into_iter().unzip();
    (!kept.is_empty()).then(|| Standing { text: kept.join("\n"), lines })
}

#[cfg(test)]
mod tests {
    #[test]
    fn moves_taken_back_do_not_stand() {
        let text = "Type undo, redo, hint\nStart: a\n1. x to the right bank: b\nStart: a\nmc\n\
            1. y to the right bank: c\n2. z to the left bank: d\nUndid z to the left bank: c\n";
        let standing = super::standing(text).unwrap();
        assert_eq!(
            (&*standing.text, &*standing.lines),
            ("Start: a\n1. y to the right bank: c", &[4, 6][..])
        );
    }
}
