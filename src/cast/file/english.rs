//! Plurals and near spellings. The command shares these; they are not part of the public API.

use alloc::format;
use alloc::string::String;

/// Endings that change in any word: `werewolf`, `fisherman`.
const ENDINGS: &str = "child/children man/men person/people mouse/mice foot/feet tooth/teeth \
    wolf/wolves elf/elves alf/alves dwarf/dwarves thief/thieves leaf/leaves loaf/loaves \
    sheaf/sheaves wife/wives knife/knives hero/heroes potato/potatoes tomato/tomatoes \
    sheep/sheep deer/deer fish/fish";
/// Whole words, which come first: there are no `boxen`, `mongeese` or `humen`.
const WORDS: &str = "goose/geese ox/oxen louse/lice moose/moose bison/bison swine/swine \
    salmon/salmon trout/trout samurai/samurai human/humans shaman/shamans caiman/caimans \
    german/germans roman/romans talisman/talismans";

/// `geese`, `Wolves`, `sacks of corn`.
#[must_use]
pub fn plural(name: &str) -> String {
    let (head, rest) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    let lower = head.to_ascii_lowercase();
    let last_word = lower.rsplit([' ', '-']).next().unwrap_or_default();
    let pairs = |list: &'static str| list.split(' ').filter_map(|pair| pair.split_once('/'));
    let word = pairs(WORDS).find(|&(one, _)| one == last_word);
    match word.or_else(|| pairs(ENDINGS).find(|(one, _)| last_word.ends_with(one))) {
        // Both forms start with the same letter, which keeps its case.
        Some((one, many)) => format!("{}{}{rest}", &head[..=head.len() - one.len()], &many[1..]),
        None => regular_plural(head) + rest,
    }
}

/// The plural by spelling alone, such as `gooses`. Files and solutions may use it.
#[must_use]
pub fn regular_plural(name: &str) -> String {
    let stem = name.strip_suffix('y').filter(|stem| stem.ends_with(|c| !"aeiou".contains(c)));
    match stem {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "z", "ch", "sh"].iter().any(|end| name.ends_with(end)) => {
            format!("{name}es")
        }
        None => format!("{name}s"),
    }
}

/// The one of `known` that `word` may be a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing takes the product of the lengths, so only the start of a long word counts.
    let start = |text: &str| text.chars().take(64).collect::<String>().to_lowercase();
    let word = start(word);
    let most = 1 + word.chars().count().min(32) / 3;
    let distances = known.into_iter().map(|k| (strsim::osa_distance(&word, &start(k)), k));
    distances.min().filter(|&(distance, _)| distance <= most).map(|(_, known)| known)
}
