//! How each kind of state is drawn, alike in DOT and SVG.

use super::model::{Graph, Node};

pub const SHORTEST: &str = "#d9620a";
pub const REACHABLE: &str = "#3468b0";
pub const UNREACHABLE: &str = "#8b929e";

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
const ON_SHORTEST: Look = look("on a shortest solution", "#ffe5c7", SHORTEST);
const OFF_SHORTEST: Look = look("reachable", "#dbe9fb", REACHABLE);
const GOAL_SIDE: Look =
    Look { is_dashed: true, ..look("unreachable, leads to the goal", "#f5eefe", GOAL.stroke) };
const CUT_OFF: Look =
    Look { is_dashed: true, ..look("safe but unreachable", "#ffffff", UNREACHABLE) };

pub const ALL: [Look; 6] = [START, GOAL, ON_SHORTEST, OFF_SHORTEST, GOAL_SIDE, CUT_OFF];

impl Look {
    pub fn of(graph: &Graph, node: &Node) -> Self {
        match (node.from_start, node.to_goal) {
            (Some(0), _) => START,
            (made, Some(0)) => Self { is_dashed: made.is_none(), ..GOAL },
            _ if node.is_on_shortest => ON_SHORTEST,
            (Some(_), _) => OFF_SHORTEST,
            (None, Some(_)) if graph.crossings().is_none() => GOAL_SIDE,
            (None, _) => CUT_OFF,
        }
    }
}
