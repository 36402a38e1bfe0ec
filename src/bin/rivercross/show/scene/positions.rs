//! Which figure and which boat make each crossing, and where that leaves them all.

use std::iter;

use rivercross::Side;
use rivercross::puzzle::{Place, Puzzle};

use crate::problem::{Crossing, Problem};

/// With more people than these, of a kind, in all or in a boat, each kind is one numbered figure.
const MOST_OF_A_KIND: u32 = 12;
const MOST_PEOPLE: u64 = 36;
const MOST_ABOARD: u64 = 6;

/// A number for each [`Place`].
type Spread = [u32; 3];

/// One person, or everyone of a kind.
#[derive(Clone, Copy)]
pub struct Figure {
    pub kind: usize,
    pub heads: u32,
}

/// Where everyone is between crossings.
#[derive(Clone)]
pub struct Moment {
    /// By figure.
    pub heads: Vec<Spread>,
    pub boats: Vec<Place>,
}

pub struct Sailing {
    pub crossing: Crossing,
    pub boat: usize,
    /// Figures, and how many each stands for.
    pub crew: Vec<(usize, u32)>,
}

pub struct Positions {
    pub figures: Vec<Figure>,
    /// Before each crossing, and then at the end.
    pub moments: Vec<Moment>,
    pub sailings: Vec<Sailing>,
}

impl Positions {
    /// A figure for each person, unless there are too many.
    pub fn new(problem: &Problem) -> Self {
        if problem.description.everyone().any(|(_, count)| count > MOST_OF_A_KIND)
            || problem.description.heads() > MOST_PEOPLE
            || problem.route(&problem.from).any(|step| step.crossing.heads() > MOST_ABOARD)
        {
            return Self::of_crowds(problem);
        }
        let alone = |place: Place| Place::ALL.map(|other| u32::from(other == place));
        let people = spreads(problem).flat_map(|(kind, all)| each(all).map(move |at| (kind, at)));
        Self::of(problem, people.map(|(kind, at)| (kind, alone(at))))
    }

    /// A figure for each kind.
    pub fn of_crowds(problem: &Problem) -> Self {
        Self::of(problem, spreads(problem).filter(|&(_, all)| all != [0; 3]))
    }

    fn of(problem: &Problem, figures: impl Iterator<Item = (usize, Spread)>) -> Self {
        let (figures, heads): (Vec<Figure>, Vec<Spread>) =
            figures.map(|(kind, all)| (Figure { kind, heads: all.iter().sum() }, all)).unzip();
        let boats = Place::ALL.map(|place| problem.boats(&problem.from, place));
        let mut now = Moment { heads, boats: each(boats).collect() };
        let (mut moments, mut sailings) = (vec![now.clone()], Vec::new());
        for step in problem.route(&problem.from) {
            sailings.push(now.sail(&figures, step.crossing));
            moments.push(now.clone());
        }
        Self { figures, moments, sailings }
    }
}

impl Moment {
    fn sail(&mut self, figures: &[Figure], crossing: Crossing) -> Sailing {
        let (from, to) = (crossing.from as usize, crossing.to as usize);
        let mut crew: Vec<(usize, u32)> = Vec::new();
        for (kind, mut wanted) in crossing.load() {
            for figure in nearest_first(figures.len(), crossing.heading())
                .filter(|&i| figures[i].kind == kind)
            {
                let going = wanted.min(self.heads[figure][from]);
                self.heads[figure][from] -= going;
                self.heads[figure][to] += going;
                wanted -= going;
                crew.extend((going > 0).then_some((figure, going)));
            }
        }
        crew.sort_unstable();
        let mut boats = nearest_first(self.boats.len(), crossing.heading());
        let boat =
            boats.find(|&boat| self.boats[boat] == crossing.from).expect("a legal crossing's boat");
        self.boats[boat] = crossing.to;
        Sailing { crossing, boat, crew }
    }
}

/// Figures stand from left to right, and those nearest the water go first.
fn nearest_first(count: usize, heading: Side) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| if heading == Side::Right { count - 1 - index } else { index })
}

/// Where each kind starts.
fn spreads(problem: &Problem) -> impl Iterator<Item = (usize, Spread)> {
    let spread = |kind: usize| Place::ALL.map(|place| problem.people(&problem.from, place, kind));
    (0..problem.kinds()).map(move |kind| (kind, spread(kind)))
}

/// The place of each one in a spread.
fn each(spread: Spread) -> impl Iterator<Item = Place> {
    Place::ALL.into_iter().zip(spread).flat_map(|(at, count)| iter::repeat_n(at, count as usize))
}
