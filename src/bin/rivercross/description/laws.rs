//! A cast's rules in English: as laws, and as what went wrong when one is broken.

use rivercross::cast::{Cast, Island, Rule, Site};

use super::roles::Role;
use crate::words::{counted, listed};

/// One way to break a rule, by the kinds that take part.
#[derive(Clone, Default)]
pub struct Breach {
    pub victims: Vec<usize>,
    /// Any one of these is enough.
    pub company: Vec<usize>,
    /// These count against the victims.
    pub rivals: Vec<usize>,
    pub guards: Vec<usize>,
    pub margin: u32,
    pub is_by_worth: bool,
    pub at_most: Option<u32>,
}

impl Breach {
    /// The ways in which the kinds that are there could break a rule.
    pub fn all(rule: &Rule, roles: &[Role], is_there: impl Fn(usize) -> bool) -> Vec<Self> {
        let guards: Vec<usize> = rule.guards().filter(|&kind| roles[kind].count > 0).collect();
        let takes_part = |kind: &usize| is_there(*kind) && !guards.contains(kind);
        let victims: Vec<usize> = rule.protected().filter(takes_part).collect();
        let company: Vec<usize> = rule.protected_from().filter(takes_part).collect();
        let rivals: Vec<usize> = rule.outnumbered_by().filter(takes_part).collect();
        if rule.is_by_numbers && rivals.is_empty()
            || rule.protected_from().next().is_some() && company.is_empty()
        {
            return Vec::new();
        }
        let mut sides = rule.protected().chain(rule.outnumbered_by());
        let is_by_worth = rule.is_by_numbers && sides.any(|kind| roles[kind].worth != 1);
        let Rule { margin, at_most, .. } = *rule;
        let whole = Self { victims, company, rivals, guards, margin, is_by_worth, at_most };

        // A kind in both `protect` and `from` is its own company, so it needs no other.
        let (own, rest): (Vec<usize>, Vec<usize>) =
            whole.victims.iter().partition(|kind| whole.company.contains(kind));
        let others: Vec<usize> =
            whole.company.iter().copied().filter(|kind| !own.contains(kind)).collect();
        let alone = Self { victims: own, company: Vec::new(), ..whole.clone() };
        let mut ways = match (&alone.victims[..], &rest[..], &others[..]) {
            ([], ..) => vec![whole],
            (_, [_, ..], _) if rule.is_by_numbers => vec![whole],
            (.., []) => vec![alone],
            _ => vec![alone, Self { victims: rest, company: others, ..whole }],
        };
        ways.retain(|way| !way.victims.is_empty());
        ways
    }

    /// What follows the victims: ` with the wolf without the farmer`. `joint` joins the company.
    pub fn words(&self, roles: &[Role], name: impl Fn(&usize) -> String, joint: &str) -> String {
        let [company, rivals] = [(&self.company, joint), (&self.rivals, "and")]
            .map(|(kinds, joint)| listed(kinds.iter().map(&name), joint));
        let (beaten, measure) = match self.is_by_worth {
            true => ("outweighed in worth", " in worth"),
            false => ("outnumbered", ""),
        };
        let mut words = match self.margin {
            _ if rivals.is_empty() => String::new(),
            0 => format!(" {beaten} by {rivals}"),
            1 => format!(" matched or {beaten} by {rivals}"),
            lead => format!(" short of a lead of {lead}{measure} over {rivals}"),
        };
        words += &match (company.is_empty(), rivals.is_empty()) {
            (true, _) => String::new(),
            (false, true) => format!(" with {company}"),
            (false, false) => format!(" in the presence of {company}"),
        };
        match self.at_most {
            None => {}
            Some(_) if self.is_alone() => words.insert_str(0, " alone"),
            Some(most) => words += &format!(" in a group of {most} or fewer"),
        }
        let guards = listed(self.guards.iter().map(|&kind| roles[kind].one("any ")), "or");
        if guards.is_empty() { words } else { format!("{words} without {guards}") }
    }

    /// Whether `at_most` leaves room for nobody but a victim and their company.
    fn is_alone(&self) -> bool {
        self.rivals.is_empty() && self.at_most == Some(1 + u32::from(!self.company.is_empty()))
    }

    fn law(&self, rule: &Rule, roles: &[Role], has_boat_rules: bool) -> String {
        // Two toddlers together are not alone.
        let name = |&kind: &usize| match self.is_alone() {
            true => roles[kind].one("one "),
            false => roles[kind].all(),
        };
        let joint = if self.rivals.is_empty() { "or" } else { "and" };
        let (who, how) =
            (listed(self.victims.iter().map(name), joint), self.words(roles, name, "or"));
        let place = match [Site::Shore, Site::Mooring, Site::Boat].map(|site| rule.holds_at(site)) {
            [true, _, true] => ", ashore or afloat",
            [true, ..] if how.is_empty() => " ashore",
            // At the end, "without the farmer ashore" would seem to be about the farmer.
            [true, ..] if has_boat_rules => return format!("Ashore, never leave {who}{how}."),
            [true, ..] => "",
            [_, true, true] => ", in the boat or where it lies",
            [_, true, _] => " where the boat lies",
            _ => return format!("Never put {who} in the boat{how}."),
        };
        format!("Never leave {who}{how}{place}.")
    }
}

pub const ANYONE_ROWS: &str = "Anyone can row.";

/// All that makes a cast differ from a mere ferry, a sentence each.
pub fn of_cast(cast: &Cast, roles: &[Role]) -> Vec<String> {
    let has_boat_rules = cast.rules().iter().any(|rule| rule.holds_at(Site::Boat));
    let mut laws: Vec<String> = Vec::new();
    for rule in cast.rules() {
        let ways = Breach::all(rule, roles, |kind| roles[kind].count > 0);
        laws.extend(ways.iter().map(|way| way.law(rule, roles, has_boat_rules)));
    }
    if cast.rules().iter().any(|rule| rule.is_by_numbers) {
        laws.push("Two sides are compared only where both are present.".into());
    }
    let present = || roles.iter().filter(|role| role.count > 0);
    let worths = present().filter(|role| role.worth != 1);
    let worths: Vec<String> = worths.map(|r| format!("{} {}", r.one("each "), r.worth)).collect();
    if !worths.is_empty() {
        let rest = if worths.len() < present().count() { "; any other 1" } else { "" };
        laws.push(format!("Their worth: {}{rest}.", listed(worths, "and")));
    }
    let rowers: Vec<String> = present().filter(|role| role.rows).map(Role::all).collect();
    laws.push(match rowers.len() {
        0 => "Nobody can row.".into(),
        all if all == present().count() => ANYONE_ROWS.into(),
        _ => format!("Only {} can row.", listed(rowers, "and")),
    });
    laws.extend(present().filter(|role| role.size != 1).map(|role| {
        let seats = if role.size == 0 { "no seat".into() } else { counted(role.size, "seat") };
        let lead = if !role.is_individual {
            "Each "
        } else if role.article().is_empty() {
            ""
        } else {
            "The "
        };
        format!("{lead}{} takes {seats}.", role.name)
    }));
    if roles.iter().any(|role| role.time.is_some()) {
        let times = present().map(|role| format!("{} {}", role.name, role.time.unwrap_or(1)));
        laws.push(format!("A crossing takes the longest time aboard: {}.", listed(times, "and")));
    }
    laws.extend(cast.title().contains("torch").then(|| "The boat stands for the torch.".into()));
    laws.extend(cast.island().map(|island| match island {
        Island::Required => "The boat must stop at the island on every way over.".into(),
        _ => "The boat may stop at the island.".into(),
    }));
    laws
}
