//! Which names have a figure, in the pictures and in the terminal: `looks.toml`, read.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::description::PAIRINGS;

/// The rows of a figure in the terminal.
type Sketch = [String; 3];

static NAMED: LazyLock<BTreeMap<String, Sketch>> =
    LazyLock::new(|| toml::from_str(include_str!("looks.toml")).expect("the looks are sound"));
/// For a name that is not known, by the kind's place in the cast.
const SHAPES: [&str; 8] = ["dome", "cone", "box", "ball", "gem", "crown", "ears", "cap"];
const ANYONE: [&str; 4] = ["missionary", "cannibal", "adult", "agent"];

/// What a kind looks like.
pub struct Look {
    /// An id in `figures.svg`.
    pub drawing: &'static str,
    pub sketch: &'static Sketch,
    /// A place in a list of colours, which goes round. `H2` and `W2` share one.
    pub colour: usize,
}

impl Look {
    /// `name` is in the singular, and `kind` is its place in the cast.
    pub fn of(name: &str, kind: usize) -> Self {
        let (noun, colour) = partner(name).unwrap_or((last_word(name), kind));
        let is_named = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(noun));
        let (drawing, sketch) = match NAMED.iter().find(|(names, _)| is_named(names)) {
            Some((names, sketch)) => (names.split(' ').next().unwrap_or(names), sketch),
            None => (SHAPES[kind % SHAPES.len()], &NAMED[ANYONE[kind % ANYONE.len()]]),
        };
        Self { drawing, sketch, colour }
    }
}

/// `W2` is a wife, of the second pair.
fn partner(name: &str) -> Option<(&'static str, usize)> {
    let mut partners = PAIRINGS.iter().flat_map(|pair| pair.prefixes.into_iter().zip(pair.nouns));
    partners.find_map(|(prefix, noun)| {
        Some((noun, name.strip_prefix(prefix)?.parse::<usize>().ok()?.checked_sub(1)?))
    })
}

/// A `grey wolf` is a wolf, and so is `wolf 2`.
fn last_word(name: &str) -> &str {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    stem.split_whitespace().next_back().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::show::art::drawing;

    #[test]
    fn every_drawing_is_whole_wears_its_tag_and_is_unlike_the_others() {
        let named = NAMED.keys().map(|names| names.split(' ').next().unwrap());
        let drawings: HashSet<String> = named.chain(SHAPES).map(drawing).collect();
        assert_eq!(drawings.len(), NAMED.len() + SHAPES.len());
        for drawing in drawings {
            assert_eq!(drawing.matches(">{tag}<").count(), 1, "{drawing}");
            assert!(!drawing.contains("href"), "{drawing}");
            roxmltree::Document::parse(&format!("<g>{drawing}</g>")).unwrap();
        }
    }

    #[test]
    fn the_docs_list_each_name_once() {
        let docs = include_str!("../../../../../docs/generate.md");
        let (_, list) = docs.rsplit_once("have a figure:").unwrap();
        let listed = list.split([' ', ',', '.', '\n']).filter(|name| !name.is_empty());
        let mut names: Vec<&str> = NAMED.keys().flat_map(|names| names.split(' ')).collect();
        names.sort_unstable();
        assert_eq!(listed.collect::<Vec<&str>>(), names);
        assert!(names.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn every_sketch_is_square_and_wears_its_tag() {
        for (names, sketch) in &*NAMED {
            assert!(sketch.iter().all(|row| row.is_ascii() && row.len() == 3), "{names}");
            assert_eq!(sketch.iter().filter(|row| &row[1..2] == "#").count(), 1, "{names}");
        }
    }
}
