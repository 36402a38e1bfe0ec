//! From the steps of a route to crossings that the library can replay.

use rivercross::puzzle::{Place, Puzzle};

use super::route::{Route, Slip, Step};
use super::task::Task;
use super::verdict::Doubt;
use crate::description::place;
use crate::problem::{Crossing, State, Unplaced};
use crate::read::load::Load;
use crate::read::people::Crowd;
use crate::read::state::Placing;

/// A reason, and its words.
pub type Fault = (&'static str, &'static str);
pub const BANKS: Fault = ("banks_do_not_add_up", "the banks do not hold everyone, once each");
const STEPS: Fault = ("steps_disagree", "this state does not follow from the crossing");
pub const BOAT: Fault = ("no_boat", "the boat does not go to and fro");

pub struct Walk<'a> {
    task: &'a Task<'a>,
    state: State,
    /// Who is in each place, if there are states to hold against it.
    people: Option<[Crowd; 3]>,
    /// Up to the first that cannot be made. The replay will say why not.
    pub crossings: Vec<Crossing>,
    pub slip: Option<Slip>,
    /// How many steps could be taken, safe or not.
    pub taken: usize,
    /// All could, and they end at the goal and not before.
    pub is_whole: bool,
}

enum Stop {
    Slip(Fault),
    Unplaced(Unplaced),
    Impossible,
}

pub fn walk<'a>(route: &Route, task: &'a Task<'a>) -> Result<Walk<'a>, Doubt> {
    let (problem, state) = (task.problem, task.problem.from.clone());
    let people = route.states().next().map(|_| task.start.clone());
    let (crossings, slip, taken, is_whole) = Default::default();
    let (mut walk, mut goals) = (Walk { task, state, people, crossings, slip, taken, is_whole }, 0);
    for step in &route.steps {
        let number = (walk.crossings.len() + 1).min(route.steps.len());
        if let Some(slip) = route.slip.as_ref().filter(|slip| slip.step <= number && !step.stays) {
            return Ok(Walk { slip: Some(slip.clone()), ..walk });
        }
        goals += usize::from(!step.stays && problem.is_goal(&walk.state));
        walk.slip = match walk.take(step) {
            Ok(()) => {
                walk.taken += 1;
                continue;
            }
            Err(_) if walk.taken == 0 && step.load.is_none() => {
                let why = format!("it does not begin at {}", problem.written(&problem.from));
                Some(Slip::new(0, "wrong_start", why))
            }
            Err(Stop::Slip((reason, why))) => Some(Slip::new(number, reason, why)),
            Err(Stop::Unplaced(Unplaced::NoBoatAt(from))) => {
                Some(Slip::new(number, BOAT.0, format!("there is no boat on {}", place(from))))
            }
            Err(Stop::Unplaced(Unplaced::NoDirection)) => {
                let why = "the boat could go more than one way; give each load a direction";
                return Err(Doubt::at(step.line, why).ambiguous());
            }
            Err(Stop::Impossible) => None,
        };
        return Ok(walk);
    }
    Ok(Walk { is_whole: goals == 0 && problem.is_goal(&walk.state), ..walk })
}

impl Walk<'_> {
    fn take(&mut self, step: &Step) -> Result<(), Stop> {
        let problem = self.task.problem;
        if !step.stays {
            let crossing = self.crossing(step)?;
            self.crossings.push(crossing.clone());
            self.state = problem.land(&self.state, &crossing).map_err(|_| Stop::Impossible)?;
            if let Some(people) = &mut self.people {
                for (kind, count) in crossing.load() {
                    people[crossing.from as usize].add(kind..kind + 1, -i64::from(count));
                    people[crossing.to as usize].add(kind..kind + 1, count.into());
                }
            }
        }
        for shown in &step.states {
            let has_boats = [[0; 3], self.task.boats(&self.state)].contains(&shown.boats);
            if Some(self.people_in(shown)?) != self.people || !has_boats {
                return Err(Stop::Slip(STEPS));
            }
        }
        Ok(())
    }

    /// The crossing that a load means, or else the one that leads to a state.
    fn crossing(&self, Step { load, states, .. }: &Step) -> Result<Crossing, Stop> {
        let (problem, boats) = (self.task.problem, self.task.boats(&self.state));
        let shown = states.first().map_or([0; 3], |state| state.boats);
        let gains_a_boat =
            Place::ALL.into_iter().find(|&to| shown[to as usize] > boats[to as usize]);
        if let Some(load) = load {
            let to = load.to.or(gains_a_boat.filter(|_| !load.names_a_side()));
            let load = Load { to, toward: load.toward.or(load.hint), ..load.clone() };
            return problem.typed(&self.state, &load).map_err(Stop::Unplaced);
        }
        let to = match gains_a_boat {
            None if shown != [0; 3] => return Err(Stop::Slip(BOAT)),
            None => problem.typed(&self.state, &Load::default()).map_err(Stop::Unplaced)?.to,
            Some(to) => to,
        };
        let before = self.people.iter().map(|people| &people[to as usize]);
        let gain = before.fold(self.people_in(&states[0])?[to as usize].clone(), Crowd::minus);
        let load = gain.people().map(|(kind, count)| Some((kind, count.try_into().ok()?)));
        let load: Vec<(usize, u32)> = load.collect::<Option<_>>().ok_or(Stop::Slip(STEPS))?;
        Ok(problem.crossing(&self.state, load, to))
    }

    /// Who is in each place. Whoever a state leaves out is on the bank that it does not show.
    fn people_in(&self, shown: &Placing) -> Result<[Crowd; 3], Stop> {
        let mut people = shown.people.clone().map(Option::unwrap_or_default);
        let rest = people.iter().fold(self.task.everyone.clone(), Crowd::minus);
        match [0, 2].into_iter().find(|&bank| shown.people[bank].is_none()) {
            Some(bank) => people[bank] = rest,
            None if rest != Crowd::default() => return Err(Stop::Slip(BANKS)),
            None => {}
        }
        Ok(people)
    }
}
