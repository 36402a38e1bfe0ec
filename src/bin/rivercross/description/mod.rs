//! All that is said of a puzzle without solving it, in one form for every family.

pub mod laws;
pub mod names;
pub mod roles;

use std::fmt::{Display, Write};

use laws::ANYONE_ROWS;
use names::Names;
use rivercross::Rules;
use rivercross::cast::{Cast, Island};
use rivercross::puzzle::Place;
use roles::Role;
use serde_json::{Value, json};

use crate::words::{counted, printable};

/// Kinds, in order, and how many of each.
pub type Group = Vec<(usize, u32)>;

#[derive(Default)]
pub struct Description {
    /// One line: `3 missionaries, 3 cannibals, 1 boat with 2 seats`. Like all the text here it
    /// is safe for a terminal, and markup is left for each format to escape.
    pub heading: String,
    /// A few words: `Wolf, goat and cabbage`.
    pub title: String,
    /// The rules, a sentence each, that make this puzzle differ from a mere ferry.
    pub laws: Vec<String>,
    /// The laws in a clause, where one says it all: `never leave missionaries outnumbered`.
    pub motto: Option<String>,
    /// By kind.
    pub roles: Vec<Role>,
    pub seats: u32,
    pub boats: u32,
    pub island: Option<Island>,
    /// Whether shortest means the least time.
    pub is_timed: bool,
    /// Whether states and loads are written as head counts (`3,3,left`, `1M 1C`), not by name.
    pub is_counted: bool,
    /// The `rules` of a JSON answer, and the first columns of a sweep.
    pub rules: Value,
}

/// Couples, under one of their names.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub puzzle: &'static str,
    /// What goes before the number of a husband, and of a wife.
    pub prefixes: [&'static str; 2],
    pub nouns: [&'static str; 2],
    law: &'static str,
}

pub const PAIRINGS: [Pairing; 2] = [
    Pairing {
        puzzle: "couples",
        prefixes: ["H", "W"],
        nouns: ["husband", "wife"],
        law: "No wife (W1) may be with another husband unless hers (H1) is there",
    },
    Pairing {
        puzzle: "actors",
        prefixes: ["A_", "a_"],
        nouns: ["agent", "actor"],
        law: "No actor (a_1) may be with another agent unless their own (A_1) is there",
    },
];

impl Pairing {
    /// Everyone's name, by kind.
    pub fn names(self, pairs: u32) -> impl Iterator<Item = String> {
        let numbered = move |prefix| (1..=pairs).map(move |number| format!("{prefix}{number}"));
        self.prefixes.into_iter().flat_map(numbered)
    }
}

impl Description {
    /// One boat, no island, and people who go by name.
    fn new(title: String, heading: String, roles: Vec<Role>, seats: u32, rules: Value) -> Self {
        let is_timed = roles.iter().any(|role| role.time.is_some());
        Self { heading, title, roles, seats, boats: 1, is_timed, rules, ..Self::default() }
    }

    pub fn of_missionaries(rules: Rules, names: Option<&Names>) -> Result<Self, String> {
        let (missionaries, cannibals) = (rules.missionaries(), rules.cannibals());
        let (seats, boats) = (rules.seats(), rules.boats());
        let (margin, safe_boat) = (rules.margin(), rules.safe_boat());
        let roles = roles::of_missionaries(names, [missionaries, cannibals])?;
        let (few, many) = (&roles[0].plural, &roles[1].plural);
        let [first, second] = [0, 1].map(|kind| roles[kind].counted(roles[kind].count));
        let mut heading = format!("{first}, {second}, {}", fleet(boats, seats));
        let mut law = format!("The {few} may never be outnumbered by the {many}");
        if margin > 0 {
            let _ = write!(heading, ", margin {margin}");
            law = format!(
                "Where there are both, the {few} must outnumber the {many} by {margin} or more"
            );
        }
        if safe_boat {
            heading += ", safe boat";
        }
        law += if safe_boat { ", ashore or afloat." } else { ", on either bank." };
        let fields = json!({
            "missionaries": missionaries, "cannibals": cannibals, "seats": seats, "boats": boats,
            "margin": margin, "safe_boat": safe_boat,
        });
        Ok(Self {
            laws: vec![law, format!("A bank with no {few} is safe."), ANYONE_ROWS.into()],
            motto: (margin == 0 && !safe_boat).then(|| format!("never leave {few} outnumbered")),
            boats,
            is_counted: true,
            ..Self::new(format!("{first} and {second}"), heading, roles, seats, fields)
        })
    }

    pub fn of_couples(pairing: Pairing, title: &str, pairs: u32, seats: u32) -> Self {
        let heading = format!("{title}: {}, {}", counted(pairs, "pair"), fleet(1, seats));
        let roles = roles::of_individuals(pairing.names(pairs));
        let laws = vec![format!("{}, ashore or afloat.", pairing.law), ANYONE_ROWS.into()];
        let fields = json!({
            "puzzle": pairing.puzzle, "pairs": pairs, "seats": seats, "island": null, "safe_boat": true,
        });
        Self { laws, ..Self::new(title.to_owned(), heading, roles, seats, fields) }
    }

    /// `puzzle` is the built-in name or the path that it came by.
    pub fn of_cast(puzzle: &str, cast: &Cast, names: Option<&Names>) -> Result<Self, String> {
        let (roles, seats, safe_boat) =
            (roles::of_cast(names, cast)?, cast.seats(), cast.safe_boat());
        let everyone = roles::people(&roles, roles.iter().map(|role| role.count).enumerate());
        let island =
            cast.island().map(|i| if i == Island::Required { "required" } else { "optional" });
        // "Wolf, goat and cabbage" is no title once the wolf is a fox.
        let is_outdated = cast.kinds().iter().zip(&roles).any(|(kind, role)| {
            let is_in_title = |old: &str| cast.title().to_lowercase().contains(&old.to_lowercase());
            kind.name() != role.given[0] && (is_in_title(kind.name()) || is_in_title(kind.plural()))
        });
        let is_untitled = is_outdated || cast.title().is_empty();
        let title = if is_untitled { everyone.clone() } else { printable(cast.title()) };
        let heading = [
            if title == everyone { String::new() } else { format!("{title}: ") },
            format!("{everyone}, {}", fleet(1, seats)),
            island.map_or_else(String::new, |island| format!(", {island} island")),
        ];
        let fields = json!({
            "puzzle": puzzle, "pairs": null, "seats": seats, "island": island, "safe_boat": safe_boat,
        });
        let (laws, island) = (laws::of_cast(cast, &roles), cast.island());
        Ok(Self { laws, island, ..Self::new(title, heading.concat(), roles, seats, fields) })
    }

    /// Whether this is missionaries and cannibals as everyone knows them, of whatever size.
    pub fn is_classic(&self) -> bool {
        self.motto.is_some() && self.roles.iter().map(|role| &role.given).eq(&names::USUAL_CASTS[0])
    }

    /// The refusal of a puzzle that is too big `to` do something with.
    pub fn too_big(&self, to: &str, limit: impl Display, way_out: &str) -> String {
        format!("too big to {to} ({}): the limit is {limit}; {way_out}", self.heading)
    }

    /// From left to right.
    pub fn places(&self) -> &'static [Place] {
        if self.island.is_some() { &Place::ALL } else { &[Place::Left, Place::Right] }
    }

    /// Whether the boat can go straight from one place to another.
    pub fn joins(&self, from: Place, to: Place) -> bool {
        let is_by_island = from == Place::Island || to == Place::Island;
        match self.island {
            None => from != to && !is_by_island,
            Some(island) => from != to && (is_by_island || island != Island::Required),
        }
    }

    /// What the tags stand for, each `entry` between `gap`s. A tag that is a name needs none.
    pub fn key(&self, gap: &str, entry: impl Fn(&str, &str) -> String) -> String {
        let tagged = self.roles.iter().filter(|role| role.tag != role.name);
        tagged.map(|role| entry(&role.tag, &role.name)).collect::<Vec<String>>().join(gap)
    }

    /// The size of a kind and its time, each if it matters in this puzzle: `2 seats`, `time 5`.
    pub fn notes(&self, role: &Role) -> Vec<String> {
        let size = self.roles.iter().any(|role| role.size != 1).then(|| counted(role.size, "seat"));
        let time = self.is_timed.then(|| format!("time {}", role.time.unwrap_or(1)));
        size.into_iter().chain(time).collect()
    }

    /// The seats that a load takes.
    pub fn size(&self, load: impl IntoIterator<Item = (usize, u32)>) -> u64 {
        let sizes =
            load.into_iter().map(|(kind, n)| u64::from(self.roles[kind].size) * u64::from(n));
        sizes.fold(0, u64::saturating_add)
    }

    /// The one person who can row, if there is only one.
    pub fn only_rower(&self) -> Option<usize> {
        let mut rowers = (0..self.roles.len()).filter(|&kind| self.roles[kind].rows);
        rowers.next().filter(|&rower| self.roles[rower].is_individual && rowers.next().is_none())
    }

    pub fn heads(&self) -> u64 {
        self.roles.iter().map(|role| u64::from(role.count)).sum()
    }

    /// Those of [`Self::everyone`] that pass a test, if there are any of them.
    pub fn all_who(&self, belongs: impl Fn(&Role) -> bool) -> Group {
        self.everyone().filter(|&(kind, count)| count > 0 && belongs(&self.roles[kind])).collect()
    }

    /// Each kind, and how many there are of it.
    pub fn everyone(&self) -> impl Iterator<Item = (usize, u32)> {
        self.roles.iter().map(|role| role.count).enumerate()
    }
}

/// `the left bank`, `the island`.
pub fn place(place: Place) -> &'static str {
    match place {
        Place::Left => "the left bank",
        Place::Island => "the island",
        Place::Right => "the right bank",
    }
}

fn fleet(boats: u32, seats: u32) -> String {
    format!("{} with {}", counted(boats, "boat"), counted(seats, "seat"))
}
