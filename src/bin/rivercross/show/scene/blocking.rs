//! Which figure and which boat make each trip, and where that leaves them all.

use std::iter;

use rivercross::puzzle::Place;

use super::story::{Spread, Story, Trip};

/// With more people than these, of a kind, in all or in a boat, each kind is one numbered figure.
const MOST_OF_A_KIND: u32 = 12;
const MOST_PEOPLE: u32 = 36;
const MOST_ABOARD: u32 = 6;

/// One person, or everyone of a kind.
#[derive(Clone, Copy)]
pub struct Figure {
    pub kind: usize,
    pub heads: u32,
}

/// Where everyone is between trips.
#[derive(Clone)]
pub struct Moment {
    /// By figure.
    pub heads: Vec<Spread>,
    pub boats: Vec<Place>,
}

pub struct Sailing {
    pub boat: usize,
    /// Figures, and how many each stands for.
    pub crew: Vec<(usize, u32)>,
}

pub struct Blocking {
    pub figures: Vec<Figure>,
    /// Before each trip, and then at the end.
    pub moments: Vec<Moment>,
    pub sailings: Vec<Sailing>,
}

impl Blocking {
    /// A figure for each person, unless there are too many.
    pub fn new(story: &Story<'_>) -> Self {
        let counts = || story.about.everyone().map(|(_, count)| count);
        let aboard = |trip: &Trip| trip.load.iter().map(|&(_, count)| count).sum::<u32>();
        if counts().any(|count| count > MOST_OF_A_KIND)
            || counts().sum::<u32>() > MOST_PEOPLE
            || story.trips.iter().any(|trip| aboard(trip) > MOST_ABOARD)
        {
            return Self::of_crowds(story);
        }
        let alone = |place: Place| Place::ALL.map(|other| u32::from(other == place));
        let people = story.people.iter().enumerate();
        Self::of(story, people.flat_map(|(kind, &all)| each(all).map(move |at| (kind, alone(at)))))
    }

    /// A figure for each kind.
    pub fn of_crowds(story: &Story<'_>) -> Self {
        Self::of(story, story.people.iter().copied().enumerate().filter(|&(_, all)| all != [0; 3]))
    }

    fn of(story: &Story<'_>, figures: impl Iterator<Item = (usize, Spread)>) -> Self {
        let (figures, heads): (Vec<Figure>, Vec<Spread>) =
            figures.map(|(kind, all)| (Figure { kind, heads: all.iter().sum() }, all)).unzip();
        let mut now = Moment { heads, boats: each(story.boats).collect() };
        let (mut moments, mut sailings) = (vec![now.clone()], Vec::new());
        for trip in &story.trips {
            sailings.push(now.sail(&figures, trip));
            moments.push(now.clone());
        }
        Self { figures, moments, sailings }
    }
}

impl Moment {
    fn sail(&mut self, figures: &[Figure], trip: &Trip) -> Sailing {
        let (from, to) = (trip.from as usize, trip.to as usize);
        let mut crew: Vec<(usize, u32)> = Vec::new();
        for &(kind, mut wanted) in &trip.load {
            for figure in nearest_first(figures.len(), trip).filter(|&i| figures[i].kind == kind) {
                let going = wanted.min(self.heads[figure][from]);
                self.heads[figure][from] -= going;
                self.heads[figure][to] += going;
                wanted -= going;
                crew.extend((going > 0).then_some((figure, going)));
            }
        }
        crew.sort_unstable();
        let mut boats = nearest_first(self.boats.len(), trip);
        let boat = boats.find(|&boat| self.boats[boat] == trip.from).expect("a legal trip's boat");
        self.boats[boat] = trip.to;
        Sailing { boat, crew }
    }
}

/// Figures stand from left to right, and those nearest the water go first.
fn nearest_first(count: usize, trip: &Trip) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| if trip.is_rightward() { count - 1 - index } else { index })
}

/// The place of each one in a spread.
fn each(spread: Spread) -> impl Iterator<Item = Place> {
    Place::ALL.into_iter().zip(spread).flat_map(|(at, count)| iter::repeat_n(at, count as usize))
}
