//! What a route's words for directions mean.

use rivercross::Side;

use crate::grade::record::{Direction, Mark, Names, Record, Value};

pub struct Compass {
    /// A value that a state or the first crossing ties to a side.
    key: Option<(Value, Side)>,
    is_mirrored: bool,
    /// Some crossing says "back", so the rest are outward when they say "across".
    across_is_outward: bool,
    /// Its arrows only lead from one step to the next.
    arrows_are_joints: bool,
}

impl Compass {
    pub fn new(
        stated: &[&Record],
        key: Option<(Value, Side)>,
        home: Option<Side>,
        has_states: bool,
        is_mirrored: bool,
    ) -> Self {
        let directions = || stated.iter().filter_map(|record| record.direction);
        let values = || {
            directions()
                .filter_map(|d| if let Direction::Toward(value) = d { Some(value) } else { None })
        };
        let is_fixed = |value: &Value| {
            matches!(value, Value::Mark(Mark(Names::LeftRight | Names::NearFar, _)))
        };
        let own_key = match (key, values().next()) {
            (Some((Value::Mark(key), side)), Some(Value::Mark(first))) if key.0 == first.0 => {
                Some((Value::Mark(key), side))
            }
            // A number that never changes is the boat's part in a move, not its direction.
            (_, Some(first @ Value::Number(_)))
                if values().all(|value| value == first)
                    && (has_states || stated.len() > 3 || first == Value::Number(1)) =>
            {
                None
            }
            (_, Some(first)) if !is_fixed(&first) => home.map(|home| (first, home.opposite())),
            _ => None,
        };
        let starts_on_right = key.is_some_and(|(written, side)| {
            written == Value::Mark(Mark(Names::LeftRight, side.opposite()))
        });
        let is_bare =
            |record: Option<&&Record>| record.is_some_and(|record| record.direction.is_none());
        Self {
            key: own_key,
            is_mirrored: is_mirrored || starts_on_right,
            across_is_outward: home.is_none()
                || directions().any(|d| d == Direction::Relative(Side::Left)),
            arrows_are_joints: !directions().any(|d| d == Direction::Arrow(Side::Left))
                && (has_states
                    || is_bare(stated.first())
                    || is_bare(stated.last())
                    || directions().any(|d| !matches!(d, Direction::Arrow(_)))),
        }
    }

    pub fn side(&self, direction: Direction) -> Option<Side> {
        let seen = |side: Side| if self.is_mirrored { side.opposite() } else { side };
        match (direction, self.key) {
            (Direction::Arrow(side), _) => (!self.arrows_are_joints).then(|| seen(side)),
            (Direction::Relative(side), _) => Some(side),
            (Direction::Across, _) => self.across_is_outward.then_some(Side::Right),
            (Direction::Toward(value), Some((key, side))) if same_kind(value, key) => {
                Some(if value == key { side } else { side.opposite() })
            }
            (Direction::Toward(Value::Mark(Mark(_, side))), _) => Some(seen(side)),
            (Direction::Toward(Value::Number(_)), _) => None,
        }
    }
}

fn same_kind(one: Value, other: Value) -> bool {
    match (one, other) {
        (Value::Mark(one), Value::Mark(other)) => one.0 == other.0,
        (Value::Number(_), Value::Number(_)) => true,
        _ => false,
    }
}
