//! What the kinds in a puzzle are called.

use rivercross::cast::{Cast, Kind};
use rivercross::puzzle::Place;
use unicode_width::UnicodeWidthStr;

use super::names::{Forms, Names, USUAL_CASTS};
use crate::words::{self, printable};

/// Words that mean something of their own in a state or a load.
const RESERVED: [&str; 12] = [
    "boat", "the", "bank", "start", "left", "right", "island", "nobody", "and", "to", "from",
    "back",
];

/// One kind of people.
#[derive(Clone, Debug)]
pub struct Role {
    /// The singular and the plural as the user gave them. Only JSON shows these.
    pub given: [String; 2],
    /// Safe for a terminal, and in quotes if it could be misread in a state. Markup is
    /// left for each format to escape.
    pub name: String,
    pub plural: String,
    /// A letter or a few, which no other kind has.
    pub tag: String,
    pub count: u32,
    /// There is only one, so the name needs no number.
    pub is_individual: bool,
    pub rows: bool,
    pub size: u32,
    pub time: Option<u32>,
    pub worth: u32,
    pub start: Place,
    /// `None` is anywhere.
    pub goal: Option<Place>,
}

impl Role {
    fn new(given: Forms, count: u32) -> Self {
        let [name, plural] = given.each_ref().map(|word| {
            let is_awkward = is_reserved(word) || word.contains([',', '|']);
            if is_awkward { format!("\"{}\"", printable(word)) } else { printable(word) }
        });
        let (tag, is_individual) = (name.clone(), count == 1);
        Self {
            given,
            name,
            plural,
            tag,
            count,
            is_individual,
            rows: true,
            size: 1,
            time: None,
            worth: 1,
            start: Place::Left,
            goal: Some(Place::Right),
        }
    }

    /// The name that goes with a number.
    pub fn noun(&self, count: u32) -> &str {
        if count == 1 { &self.name } else { &self.plural }
    }

    /// What goes before the name in a sentence: `the goat`, but `Alice`, `a_1` and `hens`.
    pub fn article(&self) -> &'static str {
        let has_one = ["the ", "a ", "an "].iter().any(|article| self.name.starts_with(article));
        let is_common = self.name.starts_with(char::is_lowercase) && self.name != self.tag;
        if self.is_individual && is_common && !has_one { "the " } else { "" }
    }

    /// All of them, in a sentence: `the goat`, `Alice`, `hens`.
    pub fn all(&self) -> String {
        [self.article(), self.noun(self.count)].concat()
    }

    /// So many of them, in a sentence: `the goat`, `Alice`, `2 hens`.
    pub fn some(&self, count: u32) -> String {
        [self.article(), &self.counted(count)].concat()
    }

    /// One of them, in a sentence: `the goat`, or with a `lead` of `any `, `any hen`.
    pub fn one(&self, lead: &str) -> String {
        [if self.is_individual { self.article() } else { lead }, &self.name].concat()
    }

    /// `farmer`, `1 hen`, `2 hens`.
    pub fn counted(&self, count: u32) -> String {
        match count {
            1 if self.is_individual => self.name.clone(),
            _ => format!("{count} {}", self.noun(count)),
        }
    }

    /// Whether even one takes `are`, as `the beans` do.
    pub fn sounds_plural(&self) -> bool {
        self.name == self.plural && self.name.ends_with('s')
    }

    /// Whether its tag is one letter, so that `MMC` can be read.
    pub fn has_letter(&self) -> bool {
        self.tag.chars().map(char::is_alphabetic).eq([true])
    }
}

pub fn is_reserved(word: &str) -> bool {
    RESERVED.iter().any(|reserved| word.eq_ignore_ascii_case(reserved))
}

/// Missionaries and cannibals, under these names.
pub fn of_missionaries(names: Option<&Names>, counts: [u32; 2]) -> Result<Vec<Role>, String> {
    let forms: Vec<Forms> = match names {
        Some(names) => names.forms(&USUAL_CASTS[0].map(|[_, many]| (many, false)), [[0, 1]])?,
        None => USUAL_CASTS[0].map(|forms| forms.map(str::to_owned)).into(),
    };
    let role = |(given, count)| Role { is_individual: false, ..Role::new(given, count) };
    Ok(tagged(forms.into_iter().zip(counts).map(role).collect()))
}

pub fn of_cast(names: Option<&Names>, cast: &Cast) -> Result<Vec<Role>, String> {
    let kinds = cast.kinds().iter();
    let forms: Vec<Forms> = match names {
        Some(names) => {
            let perils = cast.rules().iter().flat_map(|rule| {
                rule.protected().flat_map(|victim| rule.threats().map(move |by| [victim, by]))
            });
            names.forms(&Vec::from_iter(kinds.clone().map(|k| (k.name(), k.count == 1))), perils)?
        }
        None => kinds.clone().map(|k| [k.name(), k.plural()].map(str::to_owned)).collect(),
    };
    let roles = kinds.zip(forms).map(|(kind, given)| {
        let Kind { count, rows, size, time, worth, start, goal, .. } = *kind;
        Role { rows, size, time, worth, start, goal, ..Role::new(given, count) }
    });
    Ok(tagged(roles.collect()))
}

/// People who each have a name of their own, which is also their tag.
pub fn of_individuals(names: impl Iterator<Item = String>) -> Vec<Role> {
    names.map(|name| Role::new([name.clone(), name + "s"], 1)).collect()
}

/// Gives each role the first of its tags that is not taken. Roles with short names choose first.
fn tagged(mut roles: Vec<Role>) -> Vec<Role> {
    let mut order: Vec<usize> = (0..roles.len()).collect();
    order.sort_by_key(|&index| !is_own_tag(&roles[index].name));
    let mut taken: Vec<String> = Vec::new();
    for index in order {
        let name = &roles[index].name;
        let words = || name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let initials: String = words().filter_map(|word| word.chars().next()).take(2).collect();
        let letters = words().flat_map(str::chars).map(String::from);
        let spare = ('A'..='Z').map(String::from);
        let made = [initials].into_iter().chain(letters).chain(spare).map(|tag| tag.to_uppercase());
        let made = made.filter(|tag| tag.starts_with(char::is_alphabetic) && tag.width() > 0);
        let mut tags = is_own_tag(name).then(|| name.clone()).into_iter().chain(made);
        let tag = tags.find(|tag| !taken.contains(tag)).unwrap_or_default();
        taken.push(tag.clone());
        roles[index].tag = tag;
    }
    roles
}

/// `H1`, `a_2`, `B` and `10` are; `fox` is not.
fn is_own_tag(name: &str) -> bool {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_plain
        && (name.width() == 1 || name.len() <= 4 && name.ends_with(|c: char| c.is_ascii_digit()))
}

/// `farmer and goat`, `1 missionary and 2 cannibals`, `nobody`.
pub fn people(roles: &[Role], group: impl IntoIterator<Item = (usize, u32)>) -> String {
    let present = group.into_iter().filter(|&(_, count)| count > 0);
    match words::listed(present.map(|(kind, count)| roles[kind].counted(count)), "and") {
        text if text.is_empty() => "nobody".to_owned(),
        text => text,
    }
}

/// A group at its shortest: `MC`, `CCC`, `3M 2C`, `H1 W1`.
pub fn tags(roles: &[Role], group: impl IntoIterator<Item = (usize, u32)>) -> String {
    let group: Vec<(&Role, u32)> =
        group.into_iter().filter(|&(_, n)| n > 0).map(|(kind, n)| (&roles[kind], n)).collect();

    let heads: u64 = group.iter().map(|&(_, count)| u64::from(count)).sum();
    if heads <= 3 && group.iter().all(|(role, _)| role.has_letter()) {
        return group.iter().map(|&(role, count)| role.tag.repeat(count as usize)).collect();
    }
    let tag = |&(role, count): &(&Role, u32)| match role.is_individual && count == 1 {
        true => role.tag.clone(),
        false => format!("{count}{}", role.tag),
    };
    group.iter().map(tag).collect::<Vec<String>>().join(" ")
}

/// Those in a place. In a puzzle of up to ten people, each is a letter: `MMCC`, `5M 12C`.
pub fn spelled(roles: &[Role], group: Vec<(usize, u32)>) -> String {
    if roles.iter().all(Role::has_letter) && roles.iter().map(|role| role.count).sum::<u32>() <= 10
    {
        return group.into_iter().map(|(kind, n)| roles[kind].tag.repeat(n as usize)).collect();
    }
    tags(roles, group)
}
