//! Routes of loads, whose lines are each read to the end.

use rivercross::Side;
use rivercross::puzzle::Place;

use super::mark::is_written;
use super::rivals::every_order;
use super::route::{PROOF, Reader, Route, Step, within_limit};
use super::sheet::{Holds, Line, label};
use super::task::Task;
use super::verdict::Doubt;
use crate::read::load::Clause;
use crate::read::token::{Lexeme, Sense, Token, signature, spelling};

/// Whether a separator stands between two tokens, and how many loads it takes to believe in it.
type Separator = (fn(&Lexeme<'_>, &Lexeme<'_>) -> bool, usize);

const SEPARATORS: [Separator; 4] = [
    (|last, next| last.is_mark(";.") || next.is(Sense::Then), 2),
    (|last, _| last.is_mark(")]}"), 2),
    (|last, _| last.is_mark(","), PROOF),
    (|_, next| next.gap > 0, PROOF),
];

/// A step, and how it was worded.
struct Said<'a> {
    line: u32,
    counter: Option<i64>,
    clause: Clause<'a>,
    opens_with_arrow: bool,
    /// Stands for the state that is written beside it.
    state: Option<u64>,
}

pub struct Lines<'a> {
    task: &'a Task<'a>,
    /// Steps with nothing between them, and the line that shows the start before them.
    blocks: Vec<(Option<u32>, Vec<Said<'a>>)>,
    is_open: bool,
    steps: usize,
}

impl<'a> Lines<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        Self { task, blocks: Vec::new(), is_open: false, steps: 0 }
    }

    pub fn read(&mut self, line: &Line, tokens: &[Lexeme<'a>]) -> Result<(), Doubt> {
        let (problem, (counter, tokens)) = (self.task.problem, label(tokens));
        let (before, mut steps) = self.steps(tokens).unwrap_or_default();
        // A title such as `Wolf, goat and cabbage` is no overloaded boat.
        let is_title =
            line.holds == Holds::Title && !matches!(&steps[..], [one] if self.is_plain(one));
        let last = self.blocks.last().and_then(|block| block.1.last()?.state);
        let before = before.filter(|&state| Some(state) != last || steps.is_empty());
        let is_start = before.is_some_and(|state| is_written(&problem.from, state, problem));
        if is_title || before.is_some() && !is_start {
            steps.clear();
        }
        // A line of so many steps is a route of its own.
        if is_start || !steps.is_empty() && (!self.is_open || steps.len() >= PROOF) {
            self.blocks.push((is_start.then_some(line.number), Vec::new()));
        }
        self.is_open =
            is_start || !steps.is_empty() || self.is_open && line.holds <= Holds::Caption;
        self.steps += steps.len();
        steps.iter_mut().for_each(|said| (said.line, said.counter) = (line.number, counter));
        self.blocks.last_mut().into_iter().for_each(|block| block.1.append(&mut steps));
        within_limit(self.steps)
    }

    /// The steps of a line, and the state that it shows before them. States are those that this
    /// program writes, so they are compared with what it would write and need no grammar.
    fn steps(&self, tokens: &[Lexeme<'a>]) -> Option<(Option<u64>, Vec<Said<'a>>)> {
        if tokens.first()?.is(Sense::Start) {
            return Some((Some(signature(&tokens[1..])), Vec::new()));
        }
        // `[3,3,left] ~~ [3,1,right]: Two cannibals cross the river`
        if tokens.len() > 15 && tokens[7].text == "~~" {
            let mut said = self.load(&tokens[15..], &tokens[8..15])?;
            said.clause.hint =
                said.clause.hint.or((!self.task.goes_to_and_fro()).then_some(Side::Right));
            return Some((Some(signature(&tokens[..7])), vec![said]));
        }
        // `-> 2 cannibals   3,1,right   MMM C |~~~~~\_/| CC`
        let river = tokens.iter().position(|lexeme| lexeme.is_mark("|")).unwrap_or(0);
        match (1..=river).find(|&at| tokens[at].gap > 1 || tokens[at - 1].is_mark(":")) {
            Some(at) => Some((None, vec![self.load(&tokens[..at], &tokens[at..])?])),
            None => Some((None, self.loads(tokens)?)),
        }
    }

    /// Reads one load, or several with one kind of separator between them.
    fn loads(&self, tokens: &[Lexeme<'a>]) -> Option<Vec<Said<'a>>> {
        let one = self.load(tokens, &[]);
        if one.iter().any(|said| self.is_plain(said) && !said.clause.is_like_a_state) {
            return Some(Vec::from_iter(one));
        }
        let opening = tokens.iter().take_while(|it| !it.is_name() && it.digits().is_none()).count();
        let caption = tokens[..opening].iter().position(|lexeme| lexeme.is_mark(":="));
        let (caption, body) = tokens.split_at(caption.unwrap_or(0));
        let says_more =
            |part: &&[Lexeme]| part.iter().any(|it| !matches!(it.token, Token::Mark(_)));
        let several = SEPARATORS.into_iter().find_map(|(cuts, fewest)| {
            let parts = body.chunk_by(|last, next| !cuts(last, next)).filter(says_more);
            parts.clone().nth(fewest - 1)?;
            parts.map(|part| self.load(part, &[])).collect::<Option<Vec<Said<'a>>>>()
        });
        let mut steps = several.or(one.map(|said| vec![said]))?;
        // `Possible moves: (1,0) (0,1) (1,1)`
        steps[0].clause.is_like_a_state |= caption.iter().any(|lexeme| lexeme.is(Sense::Unknown));
        Some(steps)
    }

    fn load(&self, tokens: &[Lexeme<'a>], state: &[Lexeme<'a>]) -> Option<Said<'a>> {
        let (task, clause) = (self.task, self.task.description.clause(tokens).ok()?);
        let is_alone = tokens.iter().any(|it| it.is(Sense::Nobody) && it.text != "None");
        let is_load = match (task.only_rower, &clause.load.people[..]) {
            (None, people) => !people.is_empty() && (!clause.is_unlabelled || task.kinds() <= 2),
            // `Return` is the rower's own load, and `Moves:` is not.
            (_, []) => is_alone || clause.is_directed() && (clause.has_verb || tokens.len() == 1),
            // In `the goat returns alone` he is not aboard.
            (Some(rower), people) => !clause.is_unlabelled && (!is_alone || people == [(rower, 1)]),
        };
        let opens_with_arrow =
            tokens.first().filter(|_| is_load && clause.vague.is_none())?.is_arrow();
        let state = (!state.is_empty()).then(|| signature(state));
        Some(Said { line: 0, counter: None, clause, opens_with_arrow, state })
    }

    fn is_plain(&self, Said { clause, state, .. }: &Said<'_>) -> bool {
        state.is_some() || clause.leftovers.is_empty() && self.task.fits(&clause.load.people)
    }

    pub fn routes(self) -> impl Iterator<Item = Route> {
        self.blocks.into_iter().map(|(start, block)| route(start, block, self.task))
    }
}

fn route(start: Option<u32>, block: Vec<Said<'_>>, task: &Task<'_>) -> Route {
    // With nothing that says `back`, `across` says nothing.
    let has_hints = block.iter().any(|said| said.clause.hint == Some(Side::Left));
    let is_unlabelled = block.iter().any(|said| said.clause.is_unlabelled);
    let orders = if is_unlabelled { every_order(task.kinds()) } else { Vec::new() };
    let (flaw, leftover) = (flaw(&block, task), leftover(&block, task));
    let steps = block.into_iter().map(|Said { line, clause, state, .. }| {
        let Clause { mut load, hint, .. } = clause;
        load.toward = load.toward.or(hint.filter(|_| has_hints || !task.goes_to_and_fro()));
        load.add_rower(task.only_rower);
        Step { line, load, state }
    });
    let route = Route::new(Reader::Lines, steps.collect());
    let (first_line, shows_start) = (start.unwrap_or(route.first_line), start.is_some());
    let last_line = route.last_line.max(first_line);
    Route { first_line, last_line, shows_start, orders, flaw, leftover, ..route }
}

/// Why not even a whole route of these steps could be marked.
fn flaw(block: &[Said<'_>], task: &Task<'_>) -> Option<Doubt> {
    let rower = task.only_rower.filter(|&rower| block.iter().any(|it| it.clause.load.has(rower)));
    let (mut counter, mut elapsed) = (block.first()?.counter.map(|first| first.min(1)), 0);
    block.iter().enumerate().find_map(|(at, said @ Said { clause, .. })| {
        let (last, load) = (&block[at.saturating_sub(1)], &clause.load);
        counter = counter.map(|counter| counter + i64::from(last.line < said.line));
        // What the grammar has no use for is a time or a counter, or recurs in every second step.
        let twin = block.get(at + 2).or(block.get(at.wrapping_sub(2))).filter(|_| block.len() > 3);
        let times = load.people.iter().filter_map(|it| task.description.roles[it.0].time);
        elapsed += i64::from(times.clone().max().unwrap_or(0));
        let is_due =
            |n| n == at as i64 + 1 || times.clone().any(|it| [it.into(), elapsed].contains(&n));
        let is_explained = |(column, word): (usize, &Lexeme<'_>)| {
            let twin = twin.and_then(|twin| twin.clause.leftovers.get(column));
            word.digits().is_some_and(is_due) || spelling(twin) == spelling([word])
        };
        let is_alike = clause.leftovers.iter().enumerate().all(is_explained);
        let [banks, last_banks] = [said, last].map(|it| spelling(&it.clause.banks));
        let is_unlike = clause.is_unlabelled != last.clause.is_unlabelled;
        let lacks = |rower: usize| !load.people.is_empty() && !load.has(rower);
        let why = match () {
            () if said.counter != counter => "the steps are not numbered in order from the first",
            () if !is_alike => "this says more than a load, and the other steps do not",
            () if is_unlike => "this is unlike the last step",
            () if at > 0 && banks != 0 && banks == last_banks => "this goes the same way again",
            () if rower.is_some_and(lacks) => "the rower is named in other loads, but not in this",
            () => return None,
        };
        Some(Doubt::at(said.line, why))
    })
}

/// Why these steps could be something else, unless they prove themselves.
fn leftover(block: &[Said<'_>], task: &Task<'_>) -> Option<Doubt> {
    let loads = block.iter().filter(|it| it.state.is_none() && !it.clause.has_verb);
    let (overfull, mut pace) =
        (loads.filter(|it| !task.fits(&it.clause.load.people)).count(), None);
    let is_bare = |said: &Said<'_>| !said.clause.has_verb && !said.clause.is_directed();
    block.iter().enumerate().find_map(|(at, said @ Said { clause, .. })| {
        let (last, load) = (&block[at.saturating_sub(1)], &clause.load);
        // `A takes 1 minute` may only give A's time, but `-> A (time 1)` is a step.
        let is_timed = task.description.is_timed && (said.opens_with_arrow || said.state.is_some());
        let is_loose = clause.is_like_a_state || !clause.leftovers.is_empty() && !is_timed;
        let heads: u64 = load.people.iter().map(|it| u64::from(it.1)).sum();
        let is_a_bank =
            heads == 0 && !load.people.is_empty() || heads == task.heads && overfull > 0;
        let are_banks = overfull * 5 > block.len() * 2 && (overfull > 1 || is_bare(said));
        let gap = said.line - last.line;
        // `Send two cannibals; now M=3 C=1`
        let is_loose = is_loose || gap == 0 && clause.has_verb != last.clause.has_verb;
        let is_apart = is_bare(said) != is_bare(last) || gap > 0 && gap != *pace.get_or_insert(gap);
        // `Move 1 missionary to the right`, above `Move 1 cannibal to the right`.
        let before = &last.clause.load;
        let is_one_way =
            at > 0 && load.names_a_side() && (load.to, load.toward) == (before.to, before.toward);
        let is_half = is_one_way && task.fits(&[&*before.people, &load.people].concat());
        // An arrow in front may be a bullet, and people say `back` of either way.
        let way = clause.hint.or(load.toward.filter(|_| said.opens_with_arrow));
        let way = way.or(load.to.and_then(Place::side).filter(|_| at == 0));
        let is_against = way.is_some_and(|way| (way == Side::Left) == task.is_boat_left(at));
        let why = match () {
            () if is_loose => "not all of this is understood as one load",
            () if is_a_bank || are_banks => "these may be banks, not loads",
            () if is_apart && said.counter.is_none() => "this is set apart from the other steps",
            () if (is_half || is_against) && task.goes_to_and_fro() => {
                "this may not be a crossing that way"
            }
            () => return None,
        };
        Some(Doubt::at(said.line, why))
    })
}
