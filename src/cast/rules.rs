//! What a puzzle file says: its kinds, its boat and its rules.

#![allow(clippy::useless_asref, reason = "`Held` is a plain reference only with no allocator")]

use crate::held::{Held, held};
use crate::puzzle::{Place, width};

/// Twenty different people have as many states as a cast may.
pub(crate) const MAX_KINDS: usize = 20;

/// How many there are of each kind, in a place or a boat.
pub(crate) type Group = [u32; MAX_KINDS];

/// A puzzle as a file describes it. Its states fit in 32 bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    pub(crate) title: Held<str>,
    pub(crate) seats: u32,
    pub(crate) island: Option<Island>,
    pub(crate) safe_boat: bool,
    pub(crate) kinds: Held<[Kind]>,
    pub(crate) rules: Held<[Rule]>,
}

/// A third landing place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Island {
    /// The boat may also go from bank to bank.
    Optional,
    /// Every crossing begins or ends at the island.
    Required,
}

/// People who are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub(crate) name: Held<str>,
    pub(crate) plural: Held<str>,
    /// The width of its field in a packed group.
    pub(crate) bits: u32,
    /// How many there are.
    pub count: u32,
    /// Whether one can take the boat across.
    pub rows: bool,
    /// The seats that one takes.
    pub size: u32,
    /// How long one takes to cross, if the file says. If not, it is 1.
    pub time: Option<u32>,
}

/// Who may not be left with whom. Each set of kinds is held as a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) protect: u32,
    pub(crate) threats: u32,
    pub(crate) unless: u32,
    /// Whether it takes more of the threats than of the protected, rather than just one.
    pub is_by_numbers: bool,
}

impl Cast {
    /// For generated code only; not part of the public API.
    #[doc(hidden)]
    #[must_use]
    pub const fn from_baked(
        title: &'static str,
        (seats, island, safe_boat): (u32, Option<Island>, bool),
        kinds: &'static [Kind],
        rules: &'static [Rule],
    ) -> Self {
        Self {
            title: held(title),
            seats,
            island,
            safe_boat,
            kinds: held(kinds),
            rules: held(rules),
        }
    }

    /// The same puzzle with another size of boat.
    #[must_use]
    pub fn with_seats(self, seats: u32) -> Self {
        Self { seats, ..self }
    }

    /// The title, which may be empty.
    #[must_use]
    pub fn title(&self) -> &str {
        self.title.as_ref()
    }

    /// The seats in the boat.
    #[must_use]
    pub const fn seats(&self) -> u32 {
        self.seats
    }

    /// The island, if there is one.
    #[must_use]
    pub const fn island(&self) -> Option<Island> {
        self.island
    }

    /// Whether the rules hold in the boat too.
    #[must_use]
    pub const fn safe_boat(&self) -> bool {
        self.safe_boat
    }

    /// The kinds. A kind's number is its position here.
    #[must_use]
    pub fn kinds(&self) -> &[Kind] {
        self.kinds.as_ref()
    }

    /// The rules, all of which hold in every place.
    #[must_use]
    pub fn rules(&self) -> &[Rule] {
        self.rules.as_ref()
    }

    /// The first rule that a group breaks, given how many it has of each kind.
    pub fn broken_rule(&self, count: impl Fn(usize) -> u32) -> Option<&Rule> {
        let kinds = 0..self.kinds().len();
        let present = kinds.fold(0, |set, kind| set | u32::from(count(kind) > 0) << kind);
        let heads = |set: u32| members(set & present).map(|k| u64::from(count(k))).sum::<u64>();
        self.rules().iter().find(|rule| {
            present & rule.protect != 0
                && present & rule.threats != 0
                && present & rule.unless == 0
                && (!rule.is_by_numbers || heads(rule.threats) > heads(rule.protect))
        })
    }

    pub(crate) fn is_safe(&self, group: &Group) -> bool {
        self.broken_rule(|kind| group.get(kind).copied().unwrap_or(0)).is_none()
    }

    pub(crate) fn everyone(&self) -> Group {
        core::array::from_fn(|kind| self.kinds().get(kind).map_or(0, |kind| kind.count))
    }

    /// Whether the boat can go straight from one place to another.
    pub(crate) fn joins(&self, from: Place, to: Place) -> bool {
        let touches_island = from == Place::Island || to == Place::Island;
        from != to
            && match self.island {
                None => !touches_island,
                Some(Island::Optional) => true,
                Some(Island::Required) => touches_island,
            }
    }
}

impl Kind {
    /// For generated code only; not part of the public API.
    #[doc(hidden)]
    #[must_use]
    pub const fn from_baked(
        [name, plural]: [&'static str; 2],
        (count, rows, size, time): (u32, bool, u32, Option<u32>),
    ) -> Self {
        Self { name: held(name), plural: held(plural), bits: width(count), count, rows, size, time }
    }

    /// What one is called.
    #[must_use]
    pub fn name(&self) -> &str {
        self.name.as_ref()
    }

    /// What several are called.
    #[must_use]
    pub fn plural(&self) -> &str {
        self.plural.as_ref()
    }
}

impl Rule {
    /// For generated code only; not part of the public API.
    #[doc(hidden)]
    #[must_use]
    pub const fn from_baked([protect, threats, unless]: [u32; 3], is_by_numbers: bool) -> Self {
        Self { protect, threats, unless, is_by_numbers }
    }

    /// The kinds that can be in danger.
    pub fn protected(self) -> impl Iterator<Item = usize> {
        members(self.protect)
    }

    /// The kinds that endanger them.
    pub fn threats(self) -> impl Iterator<Item = usize> {
        members(self.threats)
    }

    /// The kinds of which any one keeps the peace.
    pub fn guards(self) -> impl Iterator<Item = usize> {
        members(self.unless)
    }
}

fn members(set: u32) -> impl Iterator<Item = usize> {
    let rest = core::iter::successors(Some(set), |set| Some(set & set.checked_sub(1)?));
    rest.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
}
