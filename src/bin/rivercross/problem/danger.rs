//! Who is in danger from whom, and how to say so.

use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Rules, Side, cast};

use super::{Crossing, Problem, State, Table};
use crate::description::{Group, place};
use crate::words::listed;

/// The most husbands to name as a danger.
const MOST_NAMED: usize = 3;

pub struct Threat {
    pub victims: Group,
    pub threats: Group,
    /// `the goat is with the wolf without the farmer on the left bank`.
    pub words: String,
}

impl Problem {
    /// What is wrong with a state that is not safe.
    pub fn threat_in(&self, state: &State) -> Option<Threat> {
        let at = self.danger(state)?.place()?;
        self.threat_among(&self.group(state, at), Some(at))
    }

    /// [`Self::threat_in`], in words.
    pub fn why_unsafe(&self, state: &State) -> String {
        self.threat_in(state).map_or_else(|| "someone is in danger".into(), |threat| threat.words)
    }

    /// Who is in danger, if a crossing from `before` loses by `foul`.
    pub fn threat(&self, before: &State, crossing: &Crossing, foul: Foul) -> Option<Threat> {
        match foul.place() {
            _ if !foul.loses() => None,
            Some(_) => self.threat_in(&self.land(before, crossing).ok()?),
            None => self.threat_among(&crossing.load().collect::<Group>(), None),
        }
    }

    /// Why a group is not safe in a place or, with `None`, in the boat.
    pub(super) fn threat_among(&self, group: &[(usize, u32)], at: Option<Place>) -> Option<Threat> {
        let mut threat = match &self.table {
            Table::Missionaries(table) => self.outnumbering(table.rules().margin(), group),
            Table::Cast(table) => self.broken_rule(table.cast(), group),
            Table::Couples(_) => self.jealousy(group),
        }?;
        threat.words += &at.map_or(" in the boat".into(), |at| format!(" on {}", place(at)));
        Some(threat)
    }

    fn outnumbering(&self, margin: u32, group: &[(usize, u32)]) -> Option<Threat> {
        let &[few, many] = group.first_chunk()?;
        let alone = Rules::new(few.1, many.1).with_margin(margin);
        if alone.is_safe_on(alone.start(), Side::Left) {
            return None;
        }
        let mut threat = self.worded([vec![few], vec![many]], "outnumbered by", &[]);
        if few.1 >= many.1 {
            let leads = if few.1 == 1 { "leads" } else { "lead" };
            let [few, many] = [few, many].map(|(kind, n)| self.description.roles[kind].counted(n));
            threat.words = format!("{few} {leads} {many} by less than the margin of {margin}");
        }
        Some(threat)
    }

    fn broken_rule(&self, cast: &cast::Cast, group: &[(usize, u32)]) -> Option<Threat> {
        let find = |kind: usize| group.iter().copied().find(|&(other, _)| other == kind);
        let rule = cast.broken_rule(|kind| find(kind).map_or(0, |(_, count)| count))?;
        let victims = rule.protected().filter_map(find).collect();
        let threats = rule.threats().filter_map(find).collect();
        let relation = if rule.is_by_numbers { "outnumbered by" } else { "with" };
        Some(self.worded([victims, threats], relation, &rule.guards().collect::<Vec<usize>>()))
    }

    fn jealousy(&self, group: &[(usize, u32)]) -> Option<Threat> {
        let pairs = self.kinds() / 2;
        let (husbands, wives) = group.split_at(group.partition_point(|&(kind, _)| kind < pairs));
        let is_alone = |wife: usize| husbands.binary_search(&(wife - pairs, 1)).is_err();
        let &wife = wives.iter().find(|wife| !husbands.is_empty() && is_alone(wife.0))?;
        let others = husbands.iter().copied().take(MOST_NAMED).collect();
        Some(self.worded([vec![wife], others], "with", &[wife.0 - pairs]))
    }

    /// Says that the victims are `relation` the threats, and which guards are missing.
    fn worded(&self, [victims, threats]: [Group; 2], relation: &str, guards: &[usize]) -> Threat {
        let roles = &self.description.roles;
        let is = if matches!(victims[..], [(_, 1)]) { "is" } else { "are" };
        let told = |kind: usize, name: &str| [roles[kind].article(), name].concat();
        let some = |&(kind, count): &(usize, u32)| told(kind, &roles[kind].counted(count));
        let [few, many] = [&victims, &threats].map(|group| listed(group.iter().map(some), "and"));
        let words = match listed(guards.iter().map(|&kind| told(kind, &roles[kind].name)), "or") {
            guards if guards.is_empty() => format!("{few} {is} {relation} {many}"),
            guards => format!("{few} {is} {relation} {many} without {guards}"),
        };
        Threat { victims, threats, words }
    }
}
