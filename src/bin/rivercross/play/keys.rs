//! The key that boards each kind.

use crate::description::roles::Role;

/// As many as there are keys for, whatever the digits are doing.
pub const MOST_KINDS: usize = 20;
const DIGITS: &str = "123456789";
/// The letters that no command has, and one more.
const LETTERS: &str = "bcdefgijklmoptvwxyz.";

/// A key for each kind: its initial if that is free, else another letter of its name, else any.
/// Those with a number, as `H2` has, go by digits where `loads` of them are not taken.
pub fn boarding(roles: &[Role], loads: usize) -> Vec<char> {
    let mut free: Vec<char> =
        LETTERS.chars().chain(DIGITS.chars().filter(|_| loads == 0)).collect();
    let mut keys: Vec<Option<char>> = vec![None; roles.len()];
    let wishes = |role: &Role| match role.tag.trim_start_matches(|c: char| !c.is_ascii_digit()) {
        "" => format!("{}{}", role.tag, role.name).to_lowercase(),
        number if number.len() == 1 => number.to_owned(),
        _ => String::new(),
    };
    for (tried, others) in [(1, ""), (usize::MAX, ""), (0, LETTERS)] {
        for (key, role) in keys.iter_mut().zip(roles).filter(|(key, _)| key.is_none()) {
            let wishes = wishes(role);
            let mut wanted = wishes.chars().take(tried).chain(others.chars());
            *key = wanted.find(|wish| free.contains(wish));
            free.retain(|&other| Some(other) != *key);
        }
    }
    keys.into_iter().flatten().collect()
}
