//! How each kind of state and crossing is drawn, alike in DOT and SVG.

pub const SHORTEST: &str = "#d9620a";
pub const REACHABLE: &str = "#3468b0";
pub const UNREACHABLE: &str = "#8b929e";
pub const LOSING: &str = "#c62828";

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub meaning: &'static str,
    pub fill: &'static str,
    pub stroke: &'static str,
    pub is_bold: bool,
    pub is_dashed: bool,
}

const fn look(meaning: &'static str, fill: &'static str, stroke: &'static str) -> Look {
    Look { meaning, fill, stroke, is_bold: false, is_dashed: false }
}

pub const START: Look = Look { is_bold: true, ..look("start", "#c8f0cf", "#17803a") };
pub const GOAL: Look = Look { is_bold: true, ..look("goal", "#e6d4fb", "#7130c4") };
pub const SAFE: Look = look("safe", OFF_SHORTEST.fill, REACHABLE);
pub const ON_SHORTEST: Look = look("on a shortest solution", "#ffe5c7", SHORTEST);
pub const OFF_SHORTEST: Look = look("reachable", "#dbe9fb", REACHABLE);
pub const GOAL_SIDE: Look =
    Look { is_dashed: true, ..look("unreachable, leads to the goal", "#f5eefe", GOAL.stroke) };
pub const CUT_OFF: Look =
    Look { is_dashed: true, ..look("safe but unreachable", "#ffffff", UNREACHABLE) };

pub const ALL: [Look; 7] = [START, GOAL, SAFE, ON_SHORTEST, OFF_SHORTEST, GOAL_SIDE, CUT_OFF];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stroke {
    pub meaning: &'static str,
    /// Its SVG class, and the colour and other style of that class.
    pub class: [&'static str; 3],
}

const ARROW: &str = "stroke-width:2.5;marker-end:url(#arrow)";
const DOTS: &str = "stroke-width:2;stroke-dasharray:2 4;stroke-linecap:round";

impl Stroke {
    pub const SHORTEST: Self = Self::new("shortest solutions", ["shortest", SHORTEST, ARROW]);
    /// Where too many are shortest for all to be bold.
    pub const THIN: Self = Self::new("other shortest solutions", ["also-shortest", SHORTEST, ""]);
    pub const LEGAL: Self =
        Self::new("legal crossing, either way", ["legal", REACHABLE, "stroke-width:1.2"]);
    pub const CUT_OFF: Self =
        Self::new("legal, but out of reach", ["cut-off", UNREACHABLE, "stroke-dasharray:5 3"]);
    pub const LOSING: Self = Self::new("loses, from the furthest state", ["losing", LOSING, DOTS]);

    const fn new(meaning: &'static str, class: [&'static str; 3]) -> Self {
        Self { meaning, class }
    }
}
