//! A solution as a looping picture.

mod stage;
mod timeline;

use std::io::Write;

use rivercross::{Route, Side, State, Step};

use crate::failure::Failure;
use crate::puzzle::Puzzle;
use crate::show::svg::{self, Point};
use crate::show::words::{self, counted};
use stage::{FIGURES, Kind, Stage};
use timeline::{Beats, Timeline, Track};

const MAX_CROSSINGS: usize = 1_000;
const MAX_BOATS: u32 = 8;

/// Refuses what can be seen to be too big before searching.
pub fn check_limit(puzzle: &Puzzle) -> Result<(), String> {
    let heads = |state: State| state.missionaries + state.cannibals;
    let to_carry = heads(puzzle.from).abs_diff(heads(puzzle.end()));
    match (puzzle.rules.boats(), to_carry.div_ceil(puzzle.rules.seats()) as usize) {
        (boats, _) if boats > MAX_BOATS => {
            Err(too_big(&counted(boats, "boat"), MAX_BOATS as usize))
        }
        (_, least) if least > MAX_CROSSINGS => {
            Err(too_big(&format!("at least {least} crossings"), MAX_CROSSINGS))
        }
        _ => Ok(()),
    }
}

fn too_big(what: &str, limit: usize) -> String {
    format!("too big to draw: {what}, and the limit is {limit}; --format text or json can hold it")
}

/// One crossing, with what is needed to stage it.
struct Trip {
    before: State,
    step: Step,
    beats: Beats,
}

impl Trip {
    fn aboard(&self, kind: Kind) -> u32 {
        kind.pick(self.step.crossing.missionaries, self.step.crossing.cannibals)
    }

    /// People and boats are numbered so that the left bank always has the lowest.
    fn boat(&self) -> u32 {
        self.before.boats.min(self.step.state.boats)
    }

    /// Takes a passenger to their seat, across, and to their `place` ashore.
    fn carry(&self, track: &mut Track, stage: &Stage, (seat, of): (u32, u32), place: Point) {
        let (to, beats) = (self.step.crossing.to, self.beats);
        let seat = |side: Side| stage.seat(side, self.boat(), seat, of);
        let stops =
            [(beats.aboard, seat(to.opposite())), (beats.landed, seat(to)), (beats.ashore, place)];
        track.travel(beats.begins, &stops);
    }
}

pub fn write(out: &mut dyn Write, puzzle: &Puzzle, route: Route<'_>) -> Result<(), Failure> {
    if route.len() > MAX_CROSSINGS {
        return Err(too_big(&counted(route.len(), "crossing"), MAX_CROSSINGS).into());
    }
    let mut state = puzzle.from;
    let trips: Vec<Trip> = route
        .enumerate()
        .map(|(index, step)| Trip {
            before: std::mem::replace(&mut state, step.state),
            step,
            beats: Beats::of(index),
        })
        .collect();
    let loads = trips.iter().map(|trip| Kind::BOTH.map(|kind| trip.aboard(kind)).iter().sum());
    let stage = Stage::new(puzzle.rules, loads.max().unwrap_or(0));
    let show = Show { puzzle, timeline: Timeline::new(trips.len()), stage, trips };

    svg::open(out, show.stage.size(), &words::rules(puzzle.rules))?;
    writeln!(out, "{FIGURES}\n{}", show.stage.scenery())?;
    let people = Kind::BOTH
        .map(|kind| if show.stage.is_crowd { show.crowds(kind) } else { show.individuals(kind) });
    for element in people.into_iter().flatten().chain(show.boats()).chain(show.captions()) {
        writeln!(out, "{element}")?;
    }
    Ok(svg::close(out)?)
}

struct Show<'a> {
    puzzle: &'a Puzzle,
    stage: Stage,
    timeline: Timeline,
    trips: Vec<Trip>,
}

impl Show<'_> {
    fn count(&self, state: State, side: Side, kind: Kind) -> u32 {
        let bank = self.puzzle.rules.bank(state, side);
        kind.pick(bank.missionaries, bank.cannibals)
    }

    fn individuals(&self, kind: Kind) -> Vec<String> {
        let on_left = |state: State| self.count(state, Side::Left, kind);
        let all = on_left(self.puzzle.rules.start());
        let place = |person: u32, state: State| match person < on_left(state) {
            true => self.stage.place(Side::Left, kind, person),
            false => self.stage.place(Side::Right, kind, all - 1 - person),
        };
        let mut tracks: Vec<Track> =
            (0..all).map(|person| Track::new(place(person, self.puzzle.from))).collect();
        for trip in &self.trips {
            let first = on_left(trip.before).min(on_left(trip.step.state));
            let [missionaries, cannibals] = Kind::BOTH.map(|kind| trip.aboard(kind));
            for (person, seat) in
                (first..first + trip.aboard(kind)).zip(kind.pick(0, missionaries)..)
            {
                let (track, ashore) =
                    (&mut tracks[person as usize], place(person, trip.step.state));
                trip.carry(track, &self.stage, (seat, missionaries + cannibals), ashore);
            }
        }
        tracks.iter().map(|track| self.timeline.moving(track, &kind.figure())).collect()
    }

    fn crowds(&self, kind: Kind) -> Vec<String> {
        let place = |side: Side| self.stage.place(side, kind, 0);
        let trips = || self.trips.iter().filter(|trip| trip.aboard(kind) > 0);
        let mut elements: Vec<String> = Vec::new();
        for side in [Side::Left, Side::Right] {
            // A bank's number falls as people leave it, and rises once they are ashore.
            let changes = trips().map(|trip| {
                let arrives = trip.step.crossing.to == side;
                (if arrives { trip.beats.ashore } else { trip.beats.begins }, trip.step.state)
            });
            let (mut since, mut state) = (0.0, self.puzzle.from);
            for (until, next) in changes.chain([(self.timeline.seconds, state)]) {
                if let count @ 1.. = self.count(state, side, kind) {
                    let (x, y) = place(side);
                    let crowd =
                        format!(r#"<g transform="translate({x} {y})">{}</g>"#, kind.crowd(count));
                    elements.push(self.timeline.showing(since, until, &crowd));
                }
                (since, state) = (until, next);
            }
        }
        for trip in trips() {
            let to = trip.step.crossing.to;
            let mut track = Track::new(place(to.opposite()));
            trip.carry(&mut track, &self.stage, (kind.pick(1, 0), 2), place(to));
            let party = self.timeline.moving(&track, &kind.crowd(trip.aboard(kind)));
            elements.push(self.timeline.showing(trip.beats.begins, trip.beats.ashore, &party));
        }
        elements
    }

    fn boats(&self) -> impl Iterator<Item = String> {
        (0..self.puzzle.rules.boats()).map(|boat| {
            let side = if boat < self.puzzle.from.boats { Side::Left } else { Side::Right };
            let mut track = Track::new(self.stage.mooring(side, boat));
            for Trip { step, beats, .. } in self.trips.iter().filter(|trip| trip.boat() == boat) {
                let mooring = self.stage.mooring(step.crossing.to, boat);
                track.travel(beats.aboard, &[(beats.landed, mooring)]);
            }
            self.timeline.moving(&track, &self.stage.hull())
        })
    }

    fn captions(&self) -> Vec<String> {
        let total = self.trips.len();
        let caption = |from: f64, until: f64, text: String| {
            self.timeline.showing(from, until, &self.stage.caption(&text))
        };
        let crossings = counted(total, "crossing");
        let mut captions = vec![caption(0.0, Beats::of(0).begins, format!("{crossings} to go"))];
        captions.extend(self.trips.iter().zip(1..).map(|(Trip { step, beats, .. }, number)| {
            let text = format!("Crossing {number} of {total}: {}", words::crossing(step.crossing));
            caption(beats.begins, beats.ends, text)
        }));
        let done = Beats::of(total).begins;
        captions.push(caption(done, self.timeline.seconds, format!("Solved in {crossings}")));
        captions
    }
}
