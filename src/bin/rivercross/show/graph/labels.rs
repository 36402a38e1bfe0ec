//! Finding room for the labels of lines.

use crate::show::svg::Point;

/// The point that is this `share` of the way along a line.
pub fn along((a, b): (Point, Point), share: f64) -> Point {
    ((a.0 + (b.0 - a.0) * share).round(), (a.1 + (b.1 - a.1) * share).round())
}

/// The boxes already drawn, as centres and sizes, so that labels go only where they fit.
#[derive(Default)]
pub struct Occupied(Vec<(Point, Point)>);

impl Occupied {
    pub fn take(&mut self, centre: Point, size: Point) {
        self.0.push((centre, size));
    }

    /// Takes a place on a line, near its middle, that is clear of boxes and of `others`.
    pub fn take_on(
        &mut self,
        line: (Point, Point),
        size: Point,
        others: &[(Point, Point)],
    ) -> Option<Point> {
        let is_clear = |at: Point, air: f64| {
            let is_clear_of_box = |(centre, other): &(Point, Point)| {
                2.0 * (centre.0 - at.0).abs() >= size.0 + other.0 + air
                    || 2.0 * (centre.1 - at.1).abs() >= size.1 + other.1 + air
            };
            self.0.iter().all(is_clear_of_box)
                && others.iter().all(|&other| other == line || distance(at, other) > 8.0 + air)
        };
        let places =
            [0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75, 0.17, 0.83].map(|share| along(line, share));
        // A label with air around it cannot be taken for another line's.
        let place = [10.0, 0.0]
            .into_iter()
            .find_map(|air| places.into_iter().find(|&at| is_clear(at, air)))?;
        self.take(place, size);
        Some(place)
    }
}

fn distance(point: Point, (a, b): (Point, Point)) -> f64 {
    let (across, down) = (b.0 - a.0, b.1 - a.1);
    let share =
        ((point.0 - a.0) * across + (point.1 - a.1) * down) / (across * across + down * down);
    let nearest = along((a, b), share.clamp(0.0, 1.0));
    (point.0 - nearest.0).hypot(point.1 - nearest.1)
}
