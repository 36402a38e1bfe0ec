//! Six textbook searches: four orders of a queue, and two uses of a depth-first walk.
//! No answer comes from here. The table's true distances are what a search is judged by.

mod heuristic;
pub mod json;
pub mod space;
pub mod text;
pub mod tree;

use std::collections::BTreeMap;
use std::{iter, mem};

use rivercross::puzzle::Puzzle;
use serde::Serialize;

use self::Algorithm::{Astar, Bfs, Dfs, Greedy, Ids, Ucs};
use self::space::{Node, Space, billionths};
use crate::problem::Length;
use crate::progress::Progress;

const MOST_EXPANSIONS: u32 = 10_000_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Algorithm {
    Bfs,
    Dfs,
    Ids,
    Ucs,
    Greedy,
    #[value(alias = "a*")]
    Astar,
}

impl Algorithm {
    /// Its name, and the conventions that it keeps.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Bfs => ["bfs", "takes the oldest node, and never queues a state twice"],
            Dfs => ["dfs", "goes into the first successor not yet entered, and backs up"],
            Ids => ["ids", "is dfs to depths 0, 1, 2, ..., avoiding only its own path"],
            Ucs => ["ucs", "takes the least g, and requeues a state if g is less"],
            Greedy => ["greedy", "takes the least h, and never queues a state twice"],
            Astar => ["astar", "takes the least g + h, and requeues a state if g is less"],
        }
    }
}

/// What becomes of a node that is taken from the frontier.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Expanded,
    Repeated,
    CutOff,
    Goal,
}

#[derive(Default, Serialize)]
pub struct Counts {
    pub expanded: u32,
    pub generated: u64,
    pub repeated: u64,
    pub illegal: u64,
    pub max_frontier: usize,
}

/// Yields each node as it is taken from the frontier. In between, it can be looked at.
pub struct Search<'a> {
    pub algorithm: Algorithm,
    pub space: &'a Space<'a>,
    pub counts: Counts,
    /// `None` until it ends, and for good if it passes [`MOST_EXPANSIONS`].
    pub found: Option<bool>,
    pub goal: Option<Node>,
    /// The depth that `ids` goes to in this round.
    pub limit: Option<u32>,
    /// The nodes expanded in this round, in order.
    pub trail: Vec<Node>,
    /// The frontier is one of these two, and the other stays empty.
    queue: BTreeMap<(i128, u32, u32), Node>,
    stack: Vec<Node>,
    /// By spot, the node that was last queued or, in a depth-first walk, entered.
    seen: Vec<Option<Node>>,
    path: Vec<usize>,
    has_cut_off: bool,
}

impl<'a> Search<'a> {
    pub fn new(algorithm: Algorithm, space: &'a Space<'a>) -> Self {
        let mut search = Self {
            algorithm,
            space,
            counts: Counts::default(),
            found: None,
            goal: None,
            limit: (algorithm == Ids).then_some(0),
            trail: Vec::new(),
            queue: BTreeMap::new(),
            stack: Vec::new(),
            seen: vec![None; space.spots.len()],
            path: Vec::new(),
            has_cut_off: false,
        };
        space.start().into_iter().for_each(|start| search.offer(start));
        search
    }

    /// Runs it to its end, and frees what only a running search needs.
    pub fn finished(mut self) -> Self {
        let mut progress = Progress::new(self.algorithm.words()[0]);
        // Reading the clock takes longer than taking a node.
        while self.nth(4096).is_some() {
            progress.count(self.counts.expanded.into());
        }
        let trail = if self.found.is_some() { self.trail } else { Vec::new() };
        Self { trail, seen: Vec::new(), ..self }
    }

    /// The next to be taken comes first.
    pub fn frontier(&self) -> impl Iterator<Item = Node> {
        self.queue.values().chain(self.stack.iter().rev()).copied()
    }

    /// What the frontier is sorted by, if not by age alone.
    pub fn priority(&self, node: Node) -> Option<f64> {
        match self.algorithm {
            Bfs | Dfs | Ids => None,
            Ucs => Some(node.g.into()),
            Greedy => Some(self.space.spots[node.spot].h),
            Astar => Some(f64::from(node.g) + self.space.spots[node.spot].h),
        }
    }

    /// The word for what became of a successor of the latest expansion.
    pub fn fate(&self, node: Node) -> &'static str {
        if self.frontier().any(|waiting| waiting == node) { "queued" } else { "repeated" }
    }

    /// The nodes from the start to this one.
    pub fn route_to(&self, node: Option<Node>) -> Vec<Node> {
        let parent = |node: &Node| Some(self.trail[node.parent.checked_sub(1)? as usize]);
        Vec::from_iter(iter::successors(node, parent)).into_iter().rev().collect()
    }

    /// The length of the route that it found, and whether none is shorter.
    pub fn result(&self) -> Option<(Length, bool)> {
        let (problem, Node { g, depth, .. }) = (self.space.problem, self.goal?);
        let time = problem.description.is_timed.then_some(g.into());
        Some((Length { crossings: depth, time }, problem.distance(&problem.from) == Ok(g)))
    }

    /// Puts a new node on the frontier, unless it repeats a state.
    fn offer(&mut self, node: Node) {
        let may_requeue = matches!(self.algorithm, Ucs | Astar);
        let rank = |n: Node| (self.priority(n).map_or(0, billionths), n.parent, n.place);
        let earlier = self.seen[node.spot];
        if earlier.is_some_and(|earlier| !may_requeue || earlier.g <= node.g) {
            self.counts.repeated += 1;
        } else if matches!(self.algorithm, Dfs | Ids) {
            self.stack.push(node);
        } else {
            let (dearer, rank) = (earlier.map(rank), rank(node));
            dearer.and_then(|dearer| self.queue.remove(&dearer));
            self.queue.insert(rank, node);
            self.seen[node.spot] = Some(node);
        }
        self.counts.max_frontier =
            self.counts.max_frontier.max(self.queue.len() + self.stack.len());
    }

    /// Backs a depth-first walk up to a node's parent, and goes into the node if it may.
    fn enter(&mut self, node: Node) -> Fate {
        for left in self.path.drain(node.depth as usize..).filter(|_| self.limit.is_some()) {
            self.seen[left] = None;
        }
        if self.seen[node.spot].is_some() {
            self.counts.repeated += 1;
            return Fate::Repeated;
        } else if self.limit == Some(node.depth) {
            self.has_cut_off = true;
            return Fate::CutOff;
        }
        self.seen[node.spot] = Some(node);
        self.path.push(node.spot);
        Fate::Expanded
    }

    fn expand(&mut self, node: Node) {
        self.trail.push(node);
        self.counts.expanded += 1;
        self.counts.illegal += u64::from(self.space.spots[node.spot].illegal);
        let below = self.stack.len();
        for next in self.space.successors(node, self.trail.len()) {
            self.counts.generated += 1;
            self.offer(next);
        }
        // The first successor goes on top.
        self.stack[below..].reverse();
    }
}

impl Iterator for Search<'_> {
    type Item = (Node, Fate);

    fn next(&mut self) -> Option<(Node, Fate)> {
        if self.found.is_some() {
            return None;
        } else if self.stack.is_empty() && mem::take(&mut self.has_cut_off) {
            self.limit = self.limit.map(|limit| limit + 1);
            self.trail.clear();
            self.stack.push(Node::default());
        }
        let Some(node) = self.stack.pop().or_else(|| Some(self.queue.pop_first()?.1)) else {
            self.found = Some(false);
            return None;
        };
        if self.space.spots[node.spot].is_goal {
            (self.found, self.goal) = (Some(true), Some(node));
            return Some((node, Fate::Goal));
        }
        let is_walk = matches!(self.algorithm, Dfs | Ids);
        let fate = if is_walk { self.enter(node) } else { Fate::Expanded };
        if fate == Fate::Expanded {
            (self.counts.expanded < MOST_EXPANSIONS).then(|| self.expand(node))?;
        }
        Some((node, fate))
    }
}
