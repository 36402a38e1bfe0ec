//! Reading back what the game writes by lines.

/// Goes before the first crossing that is not the player's own.
pub const SOLVER_PLAYS: &str = "The solver plays from here.";

pub fn is_one(text: &str) -> bool {
    text.contains("undo, redo, hint") && text.contains("\nStart:")
}

/// The start and the player's own crossings, less those undone, each still on its line.
/// `None` if the solver made some and the text does not say which.
pub fn own_moves(text: &str) -> Option<String> {
    // Each line's index and text, and whether the solver had a hand in getting there.
    let (mut kept, mut solver_plays) = (Vec::<(usize, &str, bool)>::new(), false);
    for (index, line) in text.lines().map(str::trim).enumerate() {
        let is_helped = kept.last().is_some_and(|last| last.2);
        let is_step = line.split_once(". ").is_some_and(|(count, rest)| {
            count.parse::<u32>().is_ok() && rest.contains(" to the ") && rest.contains(':')
        });
        if line.starts_with("Start:") {
            kept = vec![(index, line, false)];
        } else if line.starts_with("Undid ") && kept.len() > 1 {
            kept.pop();
        } else if is_step && !kept.is_empty() {
            kept.push((index, line, is_helped || solver_plays));
        } else if line.starts_with("Solved with the solver's help") && !is_helped {
            return None;
        }
        solver_plays = line == SOLVER_PLAYS || solver_plays && !is_step;
    }
    let (mut moves, mut done) = (String::new(), 0);
    for (index, line, _) in kept.into_iter().filter(|line| !line.2) {
        moves += &("\n".repeat(index - done) + line);
        done = index;
    }
    Some(moves)
}
