//! Which names have a figure, in the pictures and in the terminal.

use crate::description::PAIRINGS;

/// Three rows of three characters. The middle column stretches to the width of the tag, which
/// goes in place of `#`.
pub type Sketch = [&'static str; 3];

const GOWNED: Sketch = [" o ", r"/#\", r"/_\"];
const FIERCE: Sketch = [r"\o/", " # ", r"/ \"];
const PLAIN: Sketch = [" o ", r"/#\", r"/ \"];
const HATTED: Sketch = ["_o_", r"/#\", r"/ \"];
const SMALL: Sketch = ["   ", " o ", r"/#\"];
const HUNTING: Sketch = ["^v^", "(#)", r"/ \"];
const BAGGED: Sketch = [r"\_/", r"/#\", r"\_/"];

/// The names that share a figure, and its sketch. The first is its id in `figures.svg`.
const NAMED: &[(&str, Sketch)] = &[
    ("missionary", GOWNED),
    ("cannibal", FIERCE),
    ("husband", PLAIN),
    ("wife", GOWNED),
    ("agent", HATTED),
    ("actor", GOWNED),
    ("farmer gardener", HATTED),
    ("keeper shepherd ranger hunter", HATTED),
    ("adult", PLAIN),
    ("child", SMALL),
    ("father", PLAIN),
    ("mother", GOWNED),
    ("son boy", SMALL),
    ("daughter girl", ["   ", "*o*", r"/#\"]),
    ("grandmother", ["@o ", r"/#\", "/_|"]),
    ("baby", ["   ", " o ", "(#)"]),
    ("officer guard", HATTED),
    ("thief", FIERCE),
    ("merchant", ["_o_", "/#$", r"/ \"]),
    ("alice", GOWNED),
    ("bob", FIERCE),
    ("carol", PLAIN),
    ("dave", HATTED),
    ("priest", GOWNED),
    ("devil", FIERCE),
    ("king", ["vVv", "(#)", r"/ \"]),
    ("queen", ["vVv", "(#)", r"/_\"]),
    ("knight", ["[=]", "/#+", r"/ \"]),
    ("wizard", ["*A ", r"|#\", r"|_\"]),
    ("witch", ["_A_", r"/#\", "/_E"]),
    ("vampire", [r"\o/", "{#}", "vvv"]),
    ("ghost", [".-.", "(#)", "^^^"]),
    ("captain", ["<o>", r"/#\", r"/ \"]),
    ("pirate", ["~o ", "/#?", "/ !"]),
    ("sailor", ["=o=", r"/#\", r"/ \"]),
    ("hobbit", SMALL),
    ("elf", ["<o>", "/#D", r"/ \"]),
    ("dwarf", ["   ", "(=)", "/#P"]),
    ("orc", FIERCE),
    ("goblin", ["   ", "<o>", r"/#\"]),
    ("troll", ["{o}", "[#]", "d b"]),
    ("dragon", ["}v{", "<#>", "/ ~"]),
    ("wolf", HUNTING),
    ("fox", HUNTING),
    ("dog hound", ["U.U", "(#)", "| |"]),
    ("cat", ["^.^", "=#=", "(_~"]),
    ("mouse", ["   ", "O.O", "(#~"]),
    ("rabbit", [r"\ /", "(.)", "(#)"]),
    ("bear", ["n_n", "(#)", "d b"]),
    ("lion", ["{w}", "(#)", r"/ \"]),
    ("monkey", ["@.@", r"/#\", "/ 9"]),
    ("zebra", ["'v'", "=#=", "| |"]),
    ("wildebeest", ["(v)", "[#]", "| |"]),
    ("goat", [")v(", "(#)", "| |"]),
    ("sheep", ["@v@", "{#}", "| |"]),
    ("hen chicken", [" o>", "<#)", " ^ "]),
    ("goose", ["  P", "<#)", " ^ "]),
    ("parrot", ["'o>", "(#)", "/^ "]),
    ("cabbage", ["   ", ",@,", "(#)"]),
    ("carrot", [r"\|/", "(#)", r"\_/"]),
    ("banana", ["  ,", "  )", "<#/"]),
    ("pumpkin", ["   ", "_,_", "(#)"]),
    ("cheese", ["   ", " _.", "<#]"]),
    ("cake", [" i ", "~~~", "[#]"]),
    ("honeypot honey", [" _/", "(#)", r"\_/"]),
    ("sack corn grain", BAGGED),
    ("beans", BAGGED),
    ("moneybag gold", [r"\_/", r"/#\", r"\$/"]),
    ("purse", ["   ", ".$.", "(#)"]),
    ("chest treasure", ["   ", r"/$\", "[#]"]),
    ("barrel", [".-.", "(#)", "'-'"]),
    ("oar", [" | ", " | ", "(#)"]),
];

/// For a name that is not known, by the kind's place in the cast.
const SHAPES: [&str; 8] = ["dome", "cone", "box", "ball", "gem", "crown", "ears", "cap"];
const ANYONE: [Sketch; 4] = [GOWNED, FIERCE, PLAIN, HATTED];

/// What a kind looks like.
pub struct Look {
    /// An id in `figures.svg`.
    pub drawing: &'static str,
    pub sketch: Sketch,
    /// A place in a list of colours, which goes round. `H2` and `W2` share one.
    pub colour: usize,
}

impl Look {
    /// `name` is in the singular, and `kind` is its place in the cast.
    pub fn of(name: &str, kind: usize) -> Self {
        let (noun, colour) = partner(name).unwrap_or((last_word(name), kind));
        let is_named = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(noun));
        let (drawing, sketch) = match NAMED.iter().find(|(names, _)| is_named(names)) {
            Some(&(names, sketch)) => (names.split(' ').next().unwrap_or(names), sketch),
            None => (SHAPES[kind % SHAPES.len()], ANYONE[kind % ANYONE.len()]),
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
        let named = NAMED.iter().map(|(names, _)| names.split(' ').next().unwrap());
        let drawings: HashSet<String> = named.chain(SHAPES).map(drawing).collect();
        assert_eq!(drawings.len(), NAMED.len() + SHAPES.len());
        for drawing in drawings {
            assert_eq!(drawing.matches(">{tag}<").count(), 1, "{drawing}");
            assert!(!drawing.contains("href"), "{drawing}");
            roxmltree::Document::parse(&format!("<g>{drawing}</g>")).unwrap();
        }
    }

    #[test]
    fn every_sketch_is_square_and_wears_its_tag() {
        for (names, sketch) in NAMED {
            assert!(sketch.iter().all(|row| row.is_ascii() && row.len() == 3), "{names}");
            assert_eq!(sketch.iter().filter(|row| &row[1..2] == "#").count(), 1, "{names}");
        }
    }
}
