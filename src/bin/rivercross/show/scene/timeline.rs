//! When things happen in the looping picture, written as SMIL so that no script is needed.

use itertools::Itertools;

use crate::show::svg::Point;

const LEAD_IN: f64 = 1.2;
const BOARDING: f64 = 0.5;
const SAILING: f64 = 1.1;
const REST: f64 = 0.3;
const CROSSING: f64 = BOARDING + SAILING + BOARDING + REST;
const FINALE: f64 = 3.0;

/// The seconds at which one crossing's phases meet.
#[derive(Clone, Copy)]
pub struct Beats {
    pub begins: f64,
    pub aboard: f64,
    pub landed: f64,
    pub ashore: f64,
    pub ends: f64,
}

impl Beats {
    /// For the crossing with this many before it.
    pub fn of(index: usize) -> Self {
        let begins = LEAD_IN + index as f64 * CROSSING;
        let landed = begins + BOARDING + SAILING;
        let (aboard, ashore) = (begins + BOARDING, landed + BOARDING);
        Self { begins, aboard, landed, ashore, ends: begins + CROSSING }
    }
}

/// Something that moves: where it is at each of a rising list of times, the first of them 0.
pub type Track = [(f64, Point)];

#[derive(Clone, Copy)]
pub struct Timeline {
    pub seconds: f64,
}

impl Timeline {
    pub fn new(crossings: usize) -> Self {
        Self { seconds: Beats::of(crossings).begins + FINALE }
    }

    /// `body`, following a track. Where nothing animates, it stands at the track's start.
    pub fn moving(self, track: &Track, body: &str) -> String {
        let frames = || track.iter().copied().chain([(self.seconds, track[track.len() - 1].1)]);
        let times = frames().map(|(time, _)| self.share(time)).join(";");
        let values = frames().map(|(_, (x, y))| format!("{x} {y}")).join(";");
        let easing = frames().skip(1).map(|_| ".4 0 .6 1").join(";");
        let ((x, y), repeat) = (track[0].1, self.repeat());
        format!(
            r#"<g transform="translate({x} {y})">{body}<animateTransform attributeName="transform" type="translate" {repeat} calcMode="spline" keyTimes="{times}" values="{values}" keySplines="{easing}"/></g>"#
        )
    }

    /// `body`, shown from one time until another.
    pub fn showing(self, from: f64, until: f64, body: &str) -> String {
        let at_first = u8::from(from == 0.0);
        let at_last = u8::from(until >= self.seconds);
        let (from, until, repeat) = (self.share(from), self.share(until), self.repeat());
        format!(
            r#"<g opacity="{at_first}">{body}<animate attributeName="opacity" {repeat} calcMode="discrete" keyTimes="0;{from};{until}" values="{at_first};1;{at_last}"/></g>"#
        )
    }

    fn share(self, time: f64) -> String {
        ((time / self.seconds * 1e6).round() / 1e6).to_string()
    }

    fn repeat(self) -> String {
        format!(r#"dur="{:.1}s" repeatCount="indefinite""#, self.seconds)
    }
}
