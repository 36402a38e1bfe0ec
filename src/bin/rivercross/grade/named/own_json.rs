//! The JSON that `solve` writes of a puzzle by name.

use std::collections::BTreeMap;

use rivercross::puzzle::Place;
use serde::Deserialize;

use super::draft::Draft;
use super::walker::{Shown, Step};
use crate::description::Description;
use crate::grade::own_json::Answer;
use crate::read::load::{Load, Misread, Placing};

type Group = BTreeMap<String, u32>;

#[derive(Deserialize)]
pub struct State {
    left: Group,
    #[serde(default)]
    island: Group,
    right: Group,
    boat: At,
}

#[derive(Deserialize)]
pub struct Crossing {
    load: Group,
    to: At,
    state: Option<State>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum At {
    Left,
    Island,
    Right,
}

pub fn drafts(description: &Description, answer: Answer<State, Crossing>) -> Vec<Draft<'static>> {
    let start = answer.from.map(|state| shown(description, &state));
    let step = |(line, crossing): (u32, Crossing)| {
        let to = Some(Place::ALL[crossing.to as usize]);
        let load = people(description, &crossing.load).map(|people| Load {
            people,
            to,
            ..Load::default()
        });
        let shown = crossing.state.map(|state| shown(description, &state));
        Step { line, load: Some(load), shown, is_loose: false }
    };
    let draft = |steps: Vec<(u32, Crossing)>| Draft {
        line: answer.line,
        start: start.clone(),
        steps: steps.into_iter().map(step).collect(),
        ..Draft::default()
    };
    answer.routes.into_iter().map(draft).collect()
}

/// The error is a name that is nobody's.
fn people(description: &Description, group: &Group) -> Result<Vec<(usize, u32)>, String> {
    let kind = |name: &String| {
        let given = || description.roles.iter().position(|role| role.given[0] == *name);
        description.lexicon().kind(name).or_else(given).ok_or_else(|| name.clone())
    };
    group.iter().map(|(name, &count)| Ok((kind(name)?, count))).collect()
}

fn shown(description: &Description, state: &State) -> Shown<'static> {
    let placed = || -> Result<Placing, String> {
        let mut counts: [Vec<u32>; 3] = Place::ALL.map(|_| vec![0; description.roles.len()]);
        for (counts, group) in counts.iter_mut().zip([&state.left, &state.island, &state.right]) {
            people(description, group)?.into_iter().for_each(|(kind, count)| counts[kind] = count);
        }
        Ok(Placing { people: counts, boats: vec![Place::ALL[state.boat as usize]] })
    };
    Shown::Placed(placed().map_err(|name| description.explain(&Misread::Unknown(name))))
}
