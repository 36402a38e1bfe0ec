//! A solution as plain data, the same for every puzzle.

use rivercross::puzzle::Place;

use crate::puzzle::{About, Family, Length, Posed};
use crate::show::phrases;
use crate::show::svg::Pen;

/// A number for each [`Place`].
pub type Spread = [u32; 3];

pub struct Story<'a> {
    pub about: &'a About,
    /// Where each kind starts.
    pub people: Vec<Spread>,
    pub boats: Spread,
    pub trips: Vec<Trip>,
    /// `11 crossings`, `5 crossings, time 17`.
    pub length: String,
}

pub struct Trip {
    /// Kinds, and how many of each.
    pub load: Vec<(usize, u32)>,
    pub from: Place,
    pub to: Place,
    pub tags: String,
    names: String,
    /// Where people have times.
    time: Option<u32>,
}

impl<'a> Story<'a> {
    pub fn new<P: Family>(posed: &'a Posed<P>, length: Length) -> Self {
        let Posed { about, table, from, .. } = posed;
        let trips = table.route(from).scan(from.clone(), |state, step| {
            let (before, crossing) = (std::mem::replace(state, step.state), &step.crossing);
            Some(Trip {
                load: table.load(crossing).collect(),
                from: posed.origin(&before, crossing),
                to: table.landing(crossing),
                tags: posed.tags(crossing),
                names: posed.aboard(crossing),
                time: about.is_timed.then(|| table.time(crossing)),
            })
        });
        let spread = |kind: usize| Place::ALL.map(|place| table.people(from, place, kind));
        Self {
            about,
            people: (0..table.kinds()).map(spread).collect(),
            boats: Place::ALL.map(|place| table.boats(from, place)),
            trips: trips.collect(),
            length: phrases::length(length),
        }
    }
}

impl Trip {
    pub fn is_rightward(&self) -> bool {
        self.from < self.to
    }

    /// Who is aboard, between two texts: by name if the pen has room, and otherwise by tag.
    pub fn caption(&self, pen: Pen<'_>, before: &str, after: &str) -> String {
        let time = self.time.map(|time| format!(", taking {time}")).unwrap_or_default();
        let [full, short] =
            [&self.names, &self.tags].map(|load| format!("{before}{load}{after}{time}"));
        if pen.fits(&full) { full } else { short }
    }
}
