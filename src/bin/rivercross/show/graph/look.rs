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

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Shortest,
    /// Where too many are shortest for all to be bold.
    AlsoShortest,
    Legal,
    CutOff,
    Losing,
}

impl Stroke {
    pub const ALL: [Self; 5] =
        [Self::Shortest, Self::AlsoShortest, Self::Legal, Self::CutOff, Self::Losing];

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Shortest => "shortest solutions",
            Self::AlsoShortest => "other shortest solutions",
            Self::Legal => "legal crossing, either way",
            Self::CutOff => "legal, but out of reach",
            Self::Losing => "loses, from the furthest state",
        }
    }

    /// Its SVG class, and the style of that class.
    pub fn class(self) -> (&'static str, String) {
        match self {
            Self::Shortest => {
                ("shortest", format!("stroke:{SHORTEST};stroke-width:2.5;marker-end:url(#arrow)"))
            }
            Self::AlsoShortest => ("also-shortest", format!("stroke:{SHORTEST}")),
            Self::Legal => ("legal", format!("stroke:{REACHABLE};stroke-width:1.2")),
            Self::CutOff => ("cut-off", format!("stroke:{UNREACHABLE};stroke-dasharray:5 3")),
            Self::Losing => (
                "losing",
                format!("stroke:{LOSING};stroke-width:2;stroke-dasharray:2 4;stroke-linecap:round"),
            ),
        }
    }
}
