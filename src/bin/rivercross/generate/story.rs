//! The casts that puzzles are drawn from, and who threatens whom: `stories.toml`, read.

use std::sync::LazyLock;

use serde::Deserialize;

pub static STORIES: LazyLock<Vec<Story>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        story: Vec<Story>,
    }
    toml::from_str::<File>(include_str!("stories.toml")).expect("the stories are sound").story
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// The sentence that a puzzle opens with.
    pub scene: String,
    /// Endings for a title: `at Mill Ford`.
    pub places: Vec<String>,
    pub cast: Vec<Kind>,
    #[serde(rename = "rule")]
    pub rules: Vec<Rule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub name: String,
    pub most: Option<u32>,
    #[serde(default)]
    pub rows: Rows,
    pub size: Option<u32>,
    pub worth: Option<u32>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    Always,
    Sometimes,
    #[default]
    Never,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    pub protect: Vec<String>,
    pub from: Vec<String>,
    pub outnumbered_by: Vec<String>,
    pub unless: Vec<String>,
    #[serde(rename = "where")]
    pub sites: Vec<String>,
    pub at_most: Option<u32>,
    /// A reader would miss it, if its kinds were there and it was not.
    pub obvious: bool,
    /// The reason for it, in the story.
    pub why: String,
}

impl Rule {
    /// The rule for the kinds that are there, unless one of its parts has nobody to play it.
    pub fn among(&self, is_there: impl Fn(&str) -> bool) -> Option<Self> {
        let mut rule = self.clone();
        let Self { protect, from, outnumbered_by, unless, .. } = &mut rule;
        for names in [protect, from, outnumbered_by, unless].into_iter().filter(|n| !n.is_empty()) {
            names.retain(|name| is_there(name));
            names.first()?;
        }
        Some(rule)
    }

    /// Who it is about: a threat, if it has one, and a victim.
    pub fn leads(&self) -> impl Iterator<Item = &String> {
        self.from.first().or(self.outnumbered_by.first()).into_iter().chain(self.protect.first())
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.from, &self.outnumbered_by, &self.protect, &self.unless].into_iter().flatten()
    }

    /// Whether both set the same threat against the same victim, in the same places.
    pub fn overlaps(&self, other: &Self) -> bool {
        let threats = |rule: &Self| [&rule.from[..], &rule.outnumbered_by].concat();
        let meet = |ours: &[String], theirs: &[String]| ours.iter().any(|n| theirs.contains(n));
        self.sites == other.sites
            && meet(&self.protect, &other.protect)
            && meet(&threats(self), &threats(other))
    }

    /// Whether it weighs this kind against another.
    pub fn weighs(&self, name: &String) -> bool {
        !self.outnumbered_by.is_empty()
            && (self.protect.contains(name) || self.outnumbered_by.contains(name))
    }
}

#[test]
fn every_kind_has_a_figure_and_a_rule_and_every_rule_a_reason() {
    use crate::show::art::Look;

    for Story { cast, rules, .. } in &*STORIES {
        for Kind { name, .. } in cast {
            // A name with no figure gets a shape that depends on its place.
            assert_eq!(Look::of(name, 0).drawing, Look::of(name, 1).drawing, "{name}");
            assert!(rules.iter().flat_map(Rule::names).any(|named| named == name), "{name}");
        }
        for rule in rules {
            assert!(rule.why.ends_with('.') && !rule.protect.is_empty());
            assert!(rule.names().all(|name| cast.iter().any(|k| k.name == *name)), "{}", rule.why);
        }
    }
}
