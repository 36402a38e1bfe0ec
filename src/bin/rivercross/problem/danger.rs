//! Who is in danger from whom, and how to say so.

use itertools::Itertools;
use rivercross::cast::Site;
use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Rules, Side};

use super::{Crossing, Problem, State, Table};
use crate::description::laws::Breach;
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
        let site = if self.boats(state, at) > 0 { Site::Mooring } else { Site::Shore };
        self.threat_among(&self.group(state, at), site, at)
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
            None => {
                self.threat_among(&crossing.load().collect::<Group>(), Site::Boat, crossing.from)
            }
        }
    }

    /// Why a group is not safe at a site. Unless that is the boat, they are `at` a place.
    pub(super) fn threat_among(
        &self,
        group: &[(usize, u32)],
        site: Site,
        at: Place,
    ) -> Option<Threat> {
        let mut place = match site {
            Site::Boat => " in the boat".to_owned(),
            _ => format!(" on {}", place(at)),
        };
        let mut threat = match &self.table {
            Table::Missionaries(table) => self.outnumbering(table.rules().margin(), group),
            Table::Cast(table) => {
                let rule = table.cast().broken_rule_at(site, |kind| count_in(group, kind))?;
                if site == Site::Mooring && !rule.holds_at(Site::Shore) {
                    place += ", where the boat lies";
                }
                let is_there = |kind: usize| count_in(group, kind) > 0;
                let ways = Breach::all(rule, &self.description.roles, is_there);
                ways.first().map(|breach| self.worded(breach, group))
            }
            Table::Couples(_) => self.jealousy(group),
        }?;
        threat.words += &place;
        Some(threat)
    }

    fn outnumbering(&self, margin: u32, group: &[(usize, u32)]) -> Option<Threat> {
        let &[few, many] = group.first_chunk()?;
        let alone = Rules::new(few.1, many.1).with_margin(margin);
        if alone.is_safe_on(alone.start(), Side::Left) {
            return None;
        }
        let breach = Breach { victims: vec![few.0], rivals: vec![many.0], ..Breach::default() };
        let mut threat = self.worded(&breach, group);
        if few.1 >= many.1 {
            let leads = if few.1 == 1 { "leads" } else { "lead" };
            let [few, many] = [few, many].map(|(kind, n)| self.description.roles[kind].counted(n));
            threat.words = format!("{few} {leads} {many} by less than the margin of {margin}");
        }
        Some(threat)
    }

    fn jealousy(&self, group: &[(usize, u32)]) -> Option<Threat> {
        let pairs = self.kinds() / 2;
        let (husbands, wives) = group.split_at(group.partition_point(|&(kind, _)| kind < pairs));
        let is_alone = |wife: usize| husbands.binary_search(&(wife - pairs, 1)).is_err();
        let &wife = wives.iter().find(|wife| !husbands.is_empty() && is_alone(wife.0))?;
        let company = husbands.iter().map(|&(kind, _)| kind).take(MOST_NAMED).collect();
        let (victims, guards) = (vec![wife.0], vec![wife.0 - pairs]);
        Some(self.worded(&Breach { victims, company, guards, ..Breach::default() }, group))
    }

    /// Says how a group breaks a rule.
    fn worded(&self, breach: &Breach, group: &[(usize, u32)]) -> Threat {
        let roles = &self.description.roles;
        let there = |&kind: &usize| (kind, count_in(group, kind));
        let victims: Group = breach.victims.iter().map(there).collect();
        let threats = breach.company.iter().merge(&breach.rivals).dedup().map(there).collect();
        let is = match victims[..] {
            [(kind, 1)] if !roles[kind].sounds_plural() => "is",
            _ => "are",
        };
        let name = |&kind: &usize| roles[kind].some(count_in(group, kind));
        let who = listed(breach.victims.iter().map(name), "and");
        let mut words = format!("{who} {is}{}", breach.words(roles, name, "and"));
        if breach.is_by_worth {
            let worth = |(kind, n): (usize, u32)| u64::from(n) * u64::from(roles[kind].worth);
            let [own, theirs]: [u64; 2] = [&breach.victims, &breach.rivals]
                .map(|side| side.iter().map(there).map(worth).sum());
            words += &format!(" ({own} against {theirs})");
        }
        Threat { victims, threats, words }
    }
}

fn count_in(group: &[(usize, u32)], kind: usize) -> u32 {
    group.iter().find(|&&(other, _)| other == kind).map_or(0, |&(_, count)| count)
}
