//! The six searches as a textbook writes them, with recursion and a whole path in every node.

/// The legal successors with their costs, and how many crossings lose.
type Moves<S> = (Vec<(S, u32)>, usize);

/// A puzzle as a course would hand it out.
pub struct World<'a, S> {
    pub start: Option<S>,
    pub is_goal: &'a dyn Fn(&S) -> bool,
    pub moves: &'a dyn Fn(&S) -> Moves<S>,
    pub h: &'a dyn Fn(&S) -> f64,
}

#[derive(Clone)]
pub struct Path<S> {
    pub states: Vec<S>,
    pub g: u32,
}

pub struct Tally<S> {
    pub route: Option<Path<S>>,
    pub expanded: Vec<S>,
    pub generated: usize,
    pub repeated: usize,
    pub illegal: usize,
    pub max_frontier: usize,
    is_cut: bool,
}

impl<S> Path<S> {
    fn end(&self) -> &S {
        self.states.last().unwrap()
    }
}

impl<S: Clone + PartialEq> World<'_, S> {
    /// `None` if it takes more than `most` expansions.
    pub fn search(&self, algorithm: &str, most: usize) -> Option<Tally<S>> {
        let mut tally = Tally {
            route: None,
            expanded: vec![],
            generated: 0,
            repeated: 0,
            illegal: 0,
            max_frontier: self.start.iter().count(),
            is_cut: true,
        };
        let Some(start) = self.start.clone() else { return Some(tally) };
        let root = Path { states: vec![start], g: 0 };
        match algorithm {
            "dfs" => self.descend(root, None, 0, &mut tally),
            "ids" => {
                let mut limit = 0;
                while tally.is_cut && tally.route.is_none() && tally.expanded.len() <= most {
                    tally.is_cut = false;
                    self.descend(root.clone(), Some(limit), 0, &mut tally);
                    limit += 1;
                }
            }
            _ => self.best_first(algorithm, root, &mut tally),
        }
        (tally.expanded.len() <= most).then_some(tally)
    }

    fn children(&self, path: &Path<S>, tally: &mut Tally<S>) -> Vec<Path<S>> {
        let (moves, illegal) = (self.moves)(path.end());
        tally.expanded.push(path.end().clone());
        tally.generated += moves.len();
        tally.illegal += illegal;
        let child = |(next, cost): (S, u32)| Path {
            states: [&path.states[..], &[next]].concat(),
            g: path.g + cost,
        };
        moves.into_iter().map(child).collect()
    }

    fn descend(&self, path: Path<S>, limit: Option<usize>, waiting: usize, tally: &mut Tally<S>) {
        if (self.is_goal)(path.end()) {
            tally.route = Some(path);
            return;
        }
        if limit == Some(path.states.len() - 1) {
            tally.is_cut = true;
            return;
        }
        let is_seen = |child: &Path<S>, tally: &Tally<S>| match limit {
            Some(_) => path.states.contains(child.end()),
            None => tally.expanded.contains(child.end()),
        };
        let children = self.children(&path, tally);
        let (old, new): (Vec<_>, Vec<_>) = children.into_iter().partition(|c| is_seen(c, tally));
        tally.repeated += old.len();
        let mut waiting = waiting + new.len();
        tally.max_frontier = tally.max_frontier.max(waiting);
        for child in new {
            waiting -= 1;
            match tally.route {
                Some(_) => return,
                None if is_seen(&child, tally) => tally.repeated += 1,
                None => self.descend(child, limit, waiting, tally),
            }
        }
    }

    fn best_first(&self, algorithm: &str, root: Path<S>, tally: &mut Tally<S>) {
        let f = |path: &Path<S>| match algorithm {
            "ucs" => f64::from(path.g),
            "greedy" => (self.h)(path.end()),
            "astar" => f64::from(path.g) + (self.h)(path.end()),
            _ => 0.0,
        };
        let (mut reached, mut open) = (vec![(root.end().clone(), 0)], vec![root]);
        while !open.is_empty() {
            let least = open.iter().map(f).fold(f64::INFINITY, f64::min);
            let path = open.remove(open.iter().position(|path| f(path) < least + 1e-7).unwrap());
            if (self.is_goal)(path.end()) {
                tally.route = Some(path);
                return;
            }
            for child in self.children(&path, tally) {
                let is_no_dearer = |g| matches!(algorithm, "bfs" | "greedy") || g <= child.g;
                if reached.iter().any(|(state, g)| state == child.end() && is_no_dearer(*g)) {
                    tally.repeated += 1;
                } else {
                    reached.push((child.end().clone(), child.g));
                    open.retain(|other| other.end() != child.end());
                    open.push(child);
                }
            }
            tally.max_frontier = tally.max_frontier.max(open.len());
        }
    }

    /// Whether h is admissible and whether it is consistent, wherever play can go.
    pub fn judge(&self, distance: impl Fn(&S) -> Option<u32>) -> [bool; 2] {
        let (mut states, mut done, mut verdict) =
            (Vec::from_iter(self.start.clone()), 0, [true; 2]);
        while let Some(state) = states.get(done).cloned() {
            let h = (self.h)(&state) - 1e-7;
            done += 1;
            verdict[0] &= distance(&state).is_none_or(|distance| h < distance.into());
            if (self.is_goal)(&state) {
                verdict[1] &= h < 0.0;
                continue;
            }
            for (next, cost) in (self.moves)(&state).0 {
                verdict[1] &= h < f64::from(cost) + (self.h)(&next);
                if !states.contains(&next) {
                    states.push(next);
                }
            }
        }
        verdict
    }
}
