//! What a puzzle file says: its kinds, its boat and its rules.
//!
//! The hidden fields are public only so that a baked table can be written as literals.

#![allow(clippy::useless_asref, reason = "`Held` is a plain reference only with no allocator")]

use super::Held;
use crate::puzzle::Place;

/// Twenty different people have as many states as a cast may.
pub(crate) const MAX_KINDS: usize = 20;

/// How many there are of each kind, in a place or a boat.
pub(crate) type Group = [u32; MAX_KINDS];

/// A puzzle as a file describes it. Its states fit in 32 bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    #[doc(hidden)]
    pub title: Held<str>,
    #[doc(hidden)]
    pub seats: u32,
    #[doc(hidden)]
    pub island: Option<Island>,
    #[doc(hidden)]
    pub safe_boat: bool,
    #[doc(hidden)]
    pub kinds: Held<[Kind]>,
    #[doc(hidden)]
    pub rules: Held<[Rule]>,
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
    #[doc(hidden)]
    pub name: Held<str>,
    #[doc(hidden)]
    pub plural: Held<str>,
    /// How many there are.
    pub count: u32,
    /// Whether one can take the boat across.
    pub rows: bool,
    /// The seats that one takes.
    pub size: u32,
    /// How long one takes to cross, if the file says. If not, it is 1.
    pub time: Option<u32>,
    /// What one counts for when a rule compares numbers.
    pub worth: u32,
    /// The bank that they start on.
    pub start: Place,
    /// The bank that they must end on. `None` is anywhere.
    pub goal: Option<Place>,
}

/// Where a group of people is, as far as the rules care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Site {
    /// A landing place that the boat is not at.
    Shore,
    /// The landing place where the boat lies. The rules of the shore hold here too.
    Mooring,
    /// The boat, while it crosses.
    Boat,
}

impl Site {
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Who may not be left with whom. It is broken in a group that has someone whom it protects,
/// no guard, and meets each of its other conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    // Sets of kinds, with a bit for each. An empty `from` or `outnumbered_by` is no condition.
    #[doc(hidden)]
    pub protect: u32,
    #[doc(hidden)]
    pub from: u32,
    #[doc(hidden)]
    pub outnumbered_by: u32,
    #[doc(hidden)]
    pub unless: u32,
    /// A bit for each site where it holds.
    #[doc(hidden)]
    pub sites: u8,
    /// Whether it compares numbers: whether anyone is in [`outnumbered_by`](Self::outnumbered_by).
    pub is_by_numbers: bool,
    /// The lead that the protected need when it compares numbers.
    pub margin: u32,
    /// It is broken only in a group of no more heads than this.
    pub at_most: Option<u32>,
}

impl Cast {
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

    /// Whether the rules hold in the boat too, unless they say where they hold.
    #[must_use]
    pub const fn safe_boat(&self) -> bool {
        self.safe_boat
    }

    /// The kinds. A kind's number is its position here.
    #[must_use]
    pub fn kinds(&self) -> &[Kind] {
        self.kinds.as_ref()
    }

    /// The rules.
    #[must_use]
    pub fn rules(&self) -> &[Rule] {
        self.rules.as_ref()
    }

    /// The first rule that a group breaks on a [shore](Site::Shore), given how many it has
    /// of each kind.
    pub fn broken_rule(&self, count: impl Fn(usize) -> u32) -> Option<&Rule> {
        self.broken_rule_at(Site::Shore, count)
    }

    /// The first rule that a group breaks at a site, given how many it has of each kind.
    pub fn broken_rule_at(&self, site: Site, count: impl Fn(usize) -> u32) -> Option<&Rule> {
        let kinds = self.kinds();
        let present =
            (0..kinds.len()).fold(0, |set, kind| set | u32::from(count(kind) > 0) << kind);
        self.rules().iter().find(|rule| {
            let heads = |kind: usize| u64::from(count(kind));
            let worth = |set: u32| {
                let worths = members(set & present).map(|k| heads(k) * u64::from(kinds[k].worth));
                worths.fold(0, u64::saturating_add)
            };
            let is_outnumbered = || {
                present & rule.outnumbered_by != 0
                    && worth(rule.protect)
                        < worth(rule.outnumbered_by).saturating_add(rule.margin.into())
            };
            rule.holds_at(site)
                && present & rule.protect != 0
                && present & rule.unless == 0
                && (rule.from == 0 || present & rule.from != 0)
                && (rule.outnumbered_by == 0 || is_outnumbered())
                && rule.at_most.is_none_or(|n| members(present).map(heads).sum::<u64>() <= n.into())
        })
    }

    pub(crate) fn has(&self, place: Place) -> bool {
        place != Place::Island || self.island.is_some()
    }

    /// Whether the boat can go straight from one place to another.
    pub(crate) fn joins(&self, from: Place, to: Place) -> bool {
        let is_direct = from != Place::Island && to != Place::Island;
        from != to && self.has(to) && !(is_direct && self.island == Some(Island::Required))
    }
}

impl Kind {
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
    /// Whether the rule holds at a site.
    #[must_use]
    pub const fn holds_at(self, site: Site) -> bool {
        self.sites & site.bit() != 0
    }

    /// The kinds that can be in danger.
    pub fn protected(self) -> impl Iterator<Item = usize> {
        members(self.protect)
    }

    /// The kinds that endanger them, by being there or by their numbers.
    pub fn threats(self) -> impl Iterator<Item = usize> {
        members(self.from | self.outnumbered_by)
    }

    /// The kinds of which one must be there for the rule to be broken, if it names any.
    pub fn protected_from(self) -> impl Iterator<Item = usize> {
        members(self.from)
    }

    /// The kinds that must outnumber the protected for the rule to be broken, if it names any.
    pub fn outnumbered_by(self) -> impl Iterator<Item = usize> {
        members(self.outnumbered_by)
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
