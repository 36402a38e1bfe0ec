//! One search's tree on a slide, growing from left to right. For `ids` it is the last round's.

use std::io::{self, Write};

use super::space::Node;
use super::text::{key, rank};
use super::{Algorithm, Search};
use crate::problem::{Crossing, State};
use crate::show::graph::look::{self, LOSING, Look, Stroke};
use crate::show::graph::marks::{self, Line};
use crate::show::svg::{self, INK, PAPER, Pen, Point};

const SLIDE: Point = (1280.0, 720.0);
/// What the margins, the titles and the key leave of it.
const ROOM: Point = (1248.0, 560.0);
const MOST_LEVELS: usize = 16;
const MOST_IN_A_LEVEL: usize = 14;
const MOST_NODES: usize = MOST_LEVELS * MOST_IN_A_LEVEL;

const ROUTE: Look = Look { meaning: "on the route", ..look::ON_SHORTEST };
const EXPANDED: Look = Look { meaning: "expanded", ..look::OFF_SHORTEST };
const WAITING: Look = Look { meaning: "not expanded", fill: "#ffffff", ..EXPANDED };
const REPEATED: Look = Look { meaning: "repeated", ..look::CUT_OFF };
const ILLEGAL: Look = Look { meaning: "illegal", fill: "#fde0e0", stroke: LOSING, ..REPEATED };

pub struct Twig {
    /// Its parent's place in the level before.
    parent: usize,
    /// The load that leads to it with its priority, and its state.
    texts: [String; 2],
    look: Look,
    /// Where it is in the search's trail, if it was expanded.
    turn: Option<usize>,
}

/// The levels of a search that has ended, unless they do not fit a slide.
pub fn grow(search: &Search<'_>) -> Result<Vec<Vec<Twig>>, String> {
    let (problem, route) = (search.space.problem, search.route_to(search.goal));
    let twig = |parent: usize, load: Option<Crossing>, state: &State, node: Option<Node>| {
        let turn = search.trail.iter().take(MOST_NODES).position(|&other| Some(other) == node);
        let is_new = |n: Node| search.route_to(node).iter().all(|m| *m == n || m.spot != n.spot);
        let look = match node {
            None => ILLEGAL,
            Some(Node { depth: 0, .. }) => look::START,
            _ if node == search.goal => look::GOAL,
            Some(node) if route.contains(&node) => ROUTE,
            _ if turn.is_some() => EXPANDED,
            Some(node) if search.frontier().any(|waiting| waiting == node) => WAITING,
            Some(node) if search.limit.is_some() && is_new(node) => WAITING,
            _ => REPEATED,
        };
        let note = load.map_or(String::new(), |load| problem.tags(&load));
        let note = note + &node.map_or(String::new(), |node| rank(search, node));
        Twig { parent, texts: [note, problem.label(state)], look, turn }
    };
    let start = search.space.start();
    let (mut levels, mut level) = (Vec::new(), vec![twig(0, None, &problem.from, start)]);
    while !level.is_empty() && level.len() <= MOST_IN_A_LEVEL && levels.len() < MOST_LEVELS {
        let turns = level.iter().enumerate().filter_map(|(at, twig)| Some((at, twig.turn?)));
        let next = turns.flat_map(|(at, turn)| {
            let crossings = search.space.crossings(search.trail[turn], turn + 1).into_iter();
            crossings.map(move |(to, made)| twig(at, Some(to.crossing), &to.state, made.ok()))
        });
        let next = next.take(MOST_IN_A_LEVEL + 1).collect();
        levels.push(std::mem::replace(&mut level, next));
    }
    let (_, pens) = measure(&levels);
    let is_legible = |twig: &Twig| pens.iter().zip(&twig.texts).all(|(pen, text)| pen.fits(text));
    if level.is_empty() && search.found.is_some() && levels.iter().flatten().all(is_legible) {
        return Ok(levels);
    }
    Err(format!(
        "this tree is too big for a slide, which holds {MOST_LEVELS} levels of {MOST_IN_A_LEVEL} \
         nodes, or fewer levels of long states; --trace lists all of it"
    ))
}

/// The width of a level, and the pens for a twig's texts.
fn measure(levels: &[Vec<Twig>]) -> (f64, [Pen<'static>; 2]) {
    let column = (ROOM.0 / levels.len() as f64).floor().min(240.0);
    let size = column.clamp(112.0, 144.0) / 8.0;
    (column, [12.0, size].map(|size| Pen::new(size, column * 0.75)))
}

pub fn write(out: &mut dyn Write, search: &Search<'_>, levels: &[Vec<Twig>]) -> io::Result<()> {
    let ((column, [small, large]), middle) = (measure(levels), SLIDE.0 / 2.0);
    let row = (ROOM.1 / levels.iter().map(Vec::len).fold(7, usize::max) as f64).floor();
    let centre = |depth: usize, place: usize| {
        let across = (depth as f64 + 0.5 - levels.len() as f64 / 2.0) * column;
        (middle + across, 380.0 + (place as f64 + 0.5 - levels[depth].len() as f64 / 2.0) * row)
    };
    let (mut lines, mut boxes, half) = (Vec::<Line>::new(), String::new(), (column * 0.38).ceil());
    for (depth, level) in levels.iter().enumerate() {
        for (place, Twig { parent, texts: [note, state], look, turn }) in level.iter().enumerate() {
            let (x, y) = centre(depth, place);
            let stroke = match *look {
                ROUTE | look::GOAL => Stroke::SHORTEST,
                EXPANDED | WAITING => Stroke::LEGAL,
                _ => Stroke::CUT_OFF,
            };
            let line = |(a, b)| Line::straight(((a + half, b), (x - half, y)), stroke, "".into());
            lines.extend(depth.checked_sub(1).map(|before| line(centre(before, *parent))));
            boxes += &marks::pill((x, y), (2.0 * half, 24.0), *look);
            boxes += &(small.line((x, y - 15.0), note) + &large.line((x, y + 5.5), state));
            if let Some(turn) = turn.map(|turn| turn + 1) {
                let number = format!(r#"<text y="4" font-size="12" fill="{PAPER}">{turn}</text>"#);
                let badge = format!(r#"<circle r="10" fill="{INK}"/>{number}"#);
                boxes += &svg::placed((x + half, y - 16.0), &badge);
            }
        }
    }
    let (problem, h) = (search.space.problem, &search.space.heuristic);
    let ending = search.result().map_or("no solution".into(), |(to, _)| to.to_string());
    let summary = format!("{}. It finds {ending}.", search.algorithm.words().join(" "));
    let more = match search.algorithm {
        Algorithm::Bfs | Algorithm::Dfs => String::new(),
        Algorithm::Ids => " This is the last round.".into(),
        Algorithm::Ucs => " Brackets hold g.".into(),
        _ => format!(" Brackets hold the priority, with h = {h}."),
    };
    let notes = [format!("Numbers give the order of expansion.{more}"), key(problem)];
    marks::open(out, SLIDE, [&problem.description.heading, &summary], &lines)?;
    marks::in_order(&lines).try_for_each(|line| line.write(out))?;
    writeln!(out, "{boxes}{}", Pen::new(13.0, ROOM.0).notes((middle, 76.0), &notes))?;
    let looks = [look::START, look::GOAL, ROUTE, EXPANDED, WAITING, REPEATED, ILLEGAL];
    for (look, x) in looks.into_iter().zip((-3..).map(|at| middle + 130.0 * f64::from(at))) {
        let meaning = Pen::new(14.0, 110.0).line((x, 695.0), look.meaning);
        writeln!(out, "{}{meaning}", marks::pill((x, 690.0), (114.0, 24.0), look))?;
    }
    svg::close(out)
}
