//! Everything written in and between a route's records, lined up in columns.

use std::collections::BTreeMap;

use rivercross::Side;

use super::search::Stretch;
use super::track::View;
use crate::grade::scan::heading::Heading;
use crate::grade::scan::sheet::{Flag, Group, Shape};

/// The most groups to hear between two records.
const MOST_GROUPS: usize = 24;

/// Where a group stands, from the record before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Own,
    SameLine,
    Between,
    NextLine,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Kind(usize),
    Number,
    Boat,
    /// An arrow or a drawn boat, which need not mean anything.
    Mark,
}

/// Which column a value belongs to. `among` counts the groups of its place and shape, so that
/// those of a line with one too many fall in columns of their own, too sparse to be heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub place: Place,
    pub shape: Shape,
    pub among: usize,
    pub ordinal: usize,
    pub index: usize,
    pub role: Role,
}

/// Values, each with the step that its record stands for.
pub type Column = Vec<(i32, i32)>;

/// The step that a record stands for, in a route of so many.
pub fn step_of(stretch: Stretch<'_>, steps: usize, record: i32) -> i32 {
    let is_backward = stretch.track.layout.view == View::Backward;
    steps as i32 - if is_backward { record } else { stretch.last() as i32 - record }
}

/// The columns that most records have.
pub fn columns(stretch: Stretch<'_>, steps: usize) -> Vec<(Slot, Column)> {
    let Stretch { track, fit } = stretch;
    let (groups, last) = (&track.sheet.groups, stretch.last());
    let is_bare = track.is_loads() && track.shape.width() == 2 && groups.len() == fit.records;
    if is_bare {
        return Vec::new();
    }
    let mut columns: BTreeMap<Slot, Column> = BTreeMap::new();
    let mut heard: Vec<(usize, Place)> = Vec::new();
    // Whatever stands before the first record on its line belongs to a record -1.
    for record in -1..=last as i32 {
        let here = usize::try_from(record).ok();
        let next = Some((record + 1) as usize).filter(|&next| next <= last);
        let span = match (here, next) {
            (Some(here), Some(next)) => track.index(here)..track.index(next),
            (Some(here), None) => track.index(here)..track.index(here) + tail(stretch),
            _ if stretch.usual_gap().lines == 0 => continue,
            _ => track.index(0).saturating_sub(MOST_GROUPS)..track.index(0),
        };
        let is_on = |record: Option<usize>, group: &Group| {
            record.is_some_and(|r| track.line(r) == group.line)
        };
        heard.clear();
        heard.extend(span.take(MOST_GROUPS).filter_map(|index| match &groups[index] {
            _ if here.is_some_and(|here| track.index(here) == index) => Some((index, Place::Own)),
            group if group.is(Flag::Traced) => None,
            group if is_on(here, group) => Some((index, Place::SameLine)),
            group if is_on(next, group) => Some((index, Place::NextLine)),
            _ => here.map(|_| (index, Place::Between)),
        }));
        let step = step_of(stretch, steps, record);
        let people = track.layout.columns.map(|column| track.cell(here?, column));
        for (at, &(index, place)) in heard.iter().enumerate() {
            let group = &groups[index];
            let is_peer =
                |other: &&(usize, Place)| other.1 == place && groups[other.0].shape == group.shape;
            let (among, ordinal) =
                (heard.iter().filter(is_peer).count(), heard[..at].iter().filter(is_peer).count());
            let mut add = |index: usize, role: Role, value: i32| {
                let slot = Slot { place, shape: group.shape, among, ordinal, index, role };
                columns.entry(slot).or_default().push((step, value));
            };
            for (cell, &value) in track.sheet.values(group).iter().enumerate() {
                let role = match group.shape {
                    Shape::Boat => Role::Boat,
                    Shape::Hull => Role::Mark,
                    shape if shape.is_labelled() && !track.sheet.has_unknown_cast => {
                        Role::Kind(cell % 2)
                    }
                    _ => Role::Number,
                };
                if !people.contains(&Some((index, cell))) {
                    add(cell, role, value);
                }
            }
            if let Some(side) = group.heading.side().filter(|_| !track.is_loads()) {
                let is_arrow = matches!(group.heading, Heading::Arrow(_));
                add(0, Role::Mark, i32::from(side == Side::Right) + 2 * i32::from(is_arrow));
            }
        }
    }
    columns.into_iter().filter(|(_, column)| 5 * column.len() >= 3 * (fit.records - 1)).collect()
}

/// How many groups the last record has: those of its line, then those laid out as the record's before.
fn tail(stretch: Stretch<'_>) -> usize {
    let (track, last) = (stretch.track, stretch.last());
    let (before, own) = (track.index(last.saturating_sub(1)), track.index(last));
    let groups = &track.sheet.groups;
    let layout = |first: usize, offset: usize| {
        let (first, group) = (&groups[first], groups.get(first + offset)?);
        Some((group.shape, group.line - first.line, group.wording.wrapping_sub(first.wording)))
    };
    let belongs = |&offset: &usize| match layout(own, offset) {
        Some((_, 0, _)) if stretch.usual_gap().lines > 0 => true,
        found => found.is_some() && before + offset < own && found == layout(before, offset),
    };
    1 + (1..MOST_GROUPS).take_while(belongs).count()
}
