//! Routes whose lines are each read to the end: loads, states as this program writes them, or both.

use std::collections::HashMap;

use rivercross::Side;

use super::route::{PROOF, Reader, Route, Step, within_limit};
use super::sheet::{Line, label, mixed, trimmed};
use super::task::Task;
use super::verdict::Doubt;
use crate::read::lexicon::Lexeme;
use crate::read::people::Crowd;
use crate::read::state::Placing;
use crate::read::vocabulary::{Sense, Token};

/// A step, and how it was worded.
#[derive(Default)]
struct Said {
    step: Step,
    counter: Option<i64>,
    /// Stands for the words that the grammar has no use for. 0 if there are none.
    template: u64,
    /// The same, of those that name banks.
    banks: u64,
    numbers: Vec<i64>,
    /// It might be something other than one whole load.
    is_loose: bool,
    /// It has no verb and no direction.
    is_bare: bool,
    opens_with_arrow: bool,
}

pub struct Lines<'a> {
    task: &'a Task<'a>,
    said: Vec<Said>,
    /// The start has been shown as `3,3,left`, so such triples are states, not loads.
    has_triples: bool,
}

impl<'a> Lines<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        Self { task, said: Vec::new(), has_triples: false }
    }

    pub fn read(&mut self, line: &Line, tokens: &[Lexeme<'_>]) -> Result<(), Doubt> {
        let (counter, tokens) = label(tokens);
        let is_start = tokens.first().is_some_and(|first| first.is(Sense::Start));
        let tokens = trimmed(&tokens[usize::from(is_start)..], ":");
        let triple = self.task.description.triple(tokens);
        self.has_triples |= triple.is_some_and(|(state, _)| self.task.is_start(&state));
        // Only the rower's own loads name nobody.
        let may_be_load = line.could_be_a_step || line.is_title || self.task.only_rower.is_some();
        let loads = || (may_be_load && !is_start).then(|| self.loads(tokens))?;
        let mut said = self.with_states(tokens, is_start).or_else(loads).unwrap_or_default();
        // A title such as `Wolf, goat and cabbage` is no overloaded boat.
        let fits = |said: &Said| said.step.load.iter().all(|it| self.task.fits(it.people.clone()));
        said.retain(|said| !line.is_title || fits(said));
        for (at, mut said) in said.into_iter().enumerate() {
            (said.step.line, said.counter) = (line.number, counter.filter(|_| at == 0));
            self.said.push(said);
        }
        within_limit(self.said.len())
    }

    /// Reads `STATE`, `LOAD: STATE`, or `STATE ~~ STATE: LOAD`.
    fn with_states(&self, tokens: &[Lexeme<'_>], is_start: bool) -> Option<Vec<Said>> {
        let step = |states, stays| Step { states, stays, ..Step::default() };
        let only = |states, stays| Said { step: step(states, stays), ..Said::default() };
        let after = |load: &[Lexeme<'_>], states| {
            self.load(load).map(|said| Said { step: Step { states, ..said.step }, ..said })
        };
        if let Some((before, [link, rest @ ..])) = self.triple(tokens)
            && let Some((state, load @ [_, ..])) = self.triple(rest).filter(|_| link.is_mark("~"))
        {
            return Some(vec![only(vec![before], true), after(load, vec![state])?]);
        } else if !self.has_triples && !tokens.iter().any(|lexeme| lexeme.is_mark("|~")) {
            return None;
        } else if let Some(states) = self.states(tokens) {
            return Some(vec![only(states, is_start)]);
        }
        let breaks =
            (1..tokens.len()).filter(|&at| tokens[at].gap > 1 || tokens[at - 1].is_mark(":"));
        breaks.take(2).find_map(|at| Some(vec![after(&tokens[..at], self.states(&tokens[at..])?)?]))
    }

    fn triple<'t, 'u>(&self, tokens: &'t [Lexeme<'u>]) -> Option<(Placing, &'t [Lexeme<'u>])> {
        self.task.description.triple(tokens).filter(|_| self.has_triples)
    }

    /// One state, perhaps written out and then drawn.
    fn states(&self, tokens: &[Lexeme<'_>]) -> Option<Vec<Placing>> {
        let placing = |tokens| self.task.description.placing(tokens).ok();
        let written = || {
            let water = tokens.iter().position(|lexeme| lexeme.is_mark("~"))?;
            let (head, rest) = tokens.split_at((1..water).find(|&at| tokens[at].gap > 1)?);
            Some((placing(head).filter(|state| state.boats != [0; 3])?, rest))
        };
        match self.triple(tokens).or_else(written) {
            Some((state, [])) => Some(vec![state]),
            Some((state, rest)) => Some(vec![state, placing(rest)?]),
            None => tokens.iter().any(Lexeme::is_name).then(|| Some(vec![placing(tokens)?]))?,
        }
    }

    /// Reads one load, or several with one kind of separator between them.
    fn loads(&self, tokens: &[Lexeme<'_>]) -> Option<Vec<Said>> {
        let one = self.load(tokens);
        let is_one = one.as_ref().is_some_and(|said| {
            let people = said.step.load.iter().flat_map(|load| load.people.iter().copied());
            let kinds = || Crowd::of(people.clone().map(|(kind, _)| (kind, 1)));
            let is_plain = !said.is_loose && said.template == 0 && said.numbers.is_empty();
            is_plain && (self.task.fits(people.clone()) || kinds().people().all(|it| it.1 == 1))
        });
        let opening = tokens.iter().take_while(|l| !l.is_name() && l.digits().is_none()).count();
        let caption = tokens[..opening].iter().position(|lexeme| lexeme.is_mark(":="));
        let (caption, body) = tokens.split_at(caption.unwrap_or(0));
        // Where each kind of separator cuts, and how many loads it takes to believe in it.
        type Cuts = fn(&Lexeme<'_>, &Lexeme<'_>) -> bool;
        let separators: [(Cuts, usize); 4] = [
            (|last, next| last.is_mark(";.") || next.is(Sense::Then), 2),
            (|last, _| last.is_mark(")]}"), 2),
            (|last, _| last.is_mark(","), PROOF),
            (|_, next| next.gap > 0, PROOF),
        ];
        let several = separators.into_iter().filter(|_| !is_one).find_map(|(cuts, fewest)| {
            let parts = body.chunk_by(|last, next| !cuts(last, next));
            let parts =
                parts.filter(|part| part.iter().any(|l| !matches!(l.token, Token::Mark(_))));
            parts.clone().nth(fewest - 1)?;
            parts.map(|part| self.load(part)).collect::<Option<Vec<Said>>>()
        });
        let mut said = several.or(one.map(|said| vec![said]))?;
        said[0].is_loose |= caption.iter().any(|lexeme| lexeme.is(Sense::Unknown));
        Some(said)
    }

    fn load(&self, tokens: &[Lexeme<'_>]) -> Option<Said> {
        let (task, clause) = (self.task, self.task.description.clause(tokens).ok()?);
        let load = &clause.load;
        let is_directed = load.names_a_side() || load.hint.is_some() || !clause.banks.is_empty();
        let is_alone = tokens.iter().any(|it| it.is(Sense::Nobody) && it.text != "None");
        let is_load = match (task.only_rower, &load.people[..]) {
            // `Return` is the rower's own load, and `Moves:` is not.
            (None, []) => false,
            (_, []) => is_alone || is_directed && (clause.has_verb || tokens.len() == 1),
            // In `the goat returns alone` he is not aboard.
            (Some(rower), people) if is_alone => people.iter().all(|it| it.0 == rower),
            _ => clause.vague.is_none() && (!load.is_unlabelled || task.kinds() <= 2),
        };
        // `GFWGC` names the goat twice, so is several loads.
        let is_twice =
            |(kind, n): (usize, i64)| n > 1 && task.description.roles[kind].is_individual;
        let is_bare = !clause.has_verb && !is_directed;
        let is_list = is_bare
            && !task.fits(load.people.clone())
            && Crowd::of(load.people.clone()).people().any(is_twice);
        let hash = |hash, word: &Lexeme<'_>| mixed(hash, word.text);
        is_load.then(|| Said {
            counter: None,
            template: clause.leftovers.iter().filter(|l| l.digits().is_none()).fold(0, hash),
            banks: clause.banks.iter().fold(0, hash),
            numbers: clause.leftovers.iter().filter_map(Lexeme::digits).collect(),
            is_loose: is_list
                || clause.is_like_a_state
                || tokens.iter().any(|lexeme| lexeme.is_mark("|")),
            is_bare,
            opens_with_arrow: tokens[0].is_arrow(),
            step: Step { load: Some(clause.load), ..Step::default() },
        })
    }

    /// Gathers the steps into routes. Any line between two of them that says something ends one.
    pub fn routes(self, lines: &[Line]) -> Vec<Route> {
        let mut uses: HashMap<u64, usize> = HashMap::new();
        for said in self.said.iter().filter(|said| said.template != 0) {
            *uses.entry(said.template).or_default() += 1;
        }
        let (mut said, mut blocks) = (self.said.into_iter().peekable(), Vec::<Vec<Said>>::new());
        let mut is_open = false;
        for line in lines {
            let mut steps =
                Vec::from_iter(std::iter::from_fn(|| said.next_if(|s| s.step.line == line.number)));
            if steps.iter().any(|said| uses.get(&said.template) == Some(&1)) {
                steps.clear();
            }
            let says_nothing = line.unknown_words == 0 && !line.has_direction && !line.is_heading;
            match blocks.last_mut().filter(|_| is_open) {
                _ if steps.is_empty() => is_open &= says_nothing && !line.could_be_a_step,
                Some(block) if follows(&block[block.len() - 1], &steps, self.task) => {
                    block.append(&mut steps)
                }
                _ => (is_open, _) = (true, blocks.push(steps)),
            }
        }
        blocks.into_iter().map(|block| route(block, self.task)).collect()
    }
}

/// Whether the steps of a line go on with a route, rather than begin another.
fn follows(last: &Said, line: &[Said], task: &Task<'_>) -> bool {
    let next = &line[0];
    let is_tuple = |said: &Said| said.step.load.as_ref().map(|load| load.is_unlabelled);
    let changes_form = is_tuple(last).zip(is_tuple(next)).is_some_and(|(last, next)| last != next);
    let counts_anew = last.counter.zip(next.counter).is_some_and(|(last, next)| next <= last);
    let starts_anew = next.step.is_start(task) && next.step.line > last.step.line + 1;
    !(changes_form || counts_anew || starts_anew || line.len() >= PROOF)
}

fn route(mut block: Vec<Said>, task: &Task<'_>) -> Route {
    block[0].step.stays |= block[0].step.is_start(task);
    // Among loads, a state on a line of its own only shows where they have led.
    let has_loads = block.iter().any(|said| said.step.load.is_some());
    let is_state = |said: &&mut Said| has_loads && said.step.load.is_none() && !said.step.stays;
    for said in block.iter_mut().filter(is_state) {
        (said.step.stays, said.is_loose) = (true, true);
    }
    let (flaw, leftover) = (flaw(&block, task), leftover(&block, task.description.is_timed));
    // With nothing that points back, `across` says nothing, and an arrow in front may be a bullet.
    let loads = || block.iter().flat_map(|said| &said.step.load);
    let says_back = loads().any(|load| load.hint == Some(Side::Left));
    let points_back = loads().any(|load| load.toward == Some(Side::Left));
    let rower = task.only_rower.filter(|&rower| loads().any(|load| load.has(rower)));
    let steps = block.into_iter().map(|Said { mut step, opens_with_arrow, .. }| {
        if let Some(load) = &mut step.load {
            load.hint.take_if(|_| !says_back);
            load.hint = load.hint.or(load.toward.take_if(|_| opens_with_arrow && !points_back));
            load.add_rower(rower.filter(|_| load.people.is_empty()));
        }
        step
    });
    Route { flaw, leftover, ..Route::new(Reader::Lines, steps.collect(), task) }
        .with_unnamed_rower(task)
}

/// Why not even a whole route of these steps could be marked.
fn flaw(block: &[Said], task: &Task<'_>) -> Option<Doubt> {
    let steps = Vec::from_iter(block.iter().filter(|said| !said.step.stays));
    let (mut counter, mut elapsed) = (steps.first()?.counter.map(|first| first.min(1)), 0);
    for (at, said) in steps.iter().enumerate() {
        let doubt = |why| Some(Doubt::at(said.step.line, why));
        let last = at.checked_sub(1).map(|last| &steps[last]);
        if last.is_none_or(|last| last.step.line != said.step.line) {
            if said.counter != counter {
                return doubt("the steps are not numbered in order from the first");
            }
            counter = counter.map(|counter| counter + 1);
        }
        // What the grammar has no use for must recur in every second step, or be a time.
        let twin = steps.get(at + 2).or(steps.get(at.wrapping_sub(2))).filter(|_| steps.len() > 3);
        let people = said.step.load.iter().flat_map(|load| &load.people);
        let times = people.filter_map(|it| task.description.roles[it.0].time.map(i64::from));
        elapsed += times.clone().max().unwrap_or(0);
        let is_explained = |(column, &number): (usize, &i64)| {
            times.clone().any(|time| [time, elapsed].contains(&number))
                || number == at as i64 + 1
                || twin.is_some_and(|twin| twin.numbers.get(column) == Some(&number))
        };
        let is_alike = twin.map_or(0, |twin| twin.template) == said.template;
        if !is_alike || !said.numbers.iter().enumerate().all(is_explained) {
            return doubt("this step says more than a load, and the others do not");
        } else if said.banks != 0 && last.is_some_and(|last| last.banks == said.banks) {
            return doubt("this goes the same way as the step before it");
        }
    }
    None
}

/// Why these steps could be something else, unless they prove themselves.
fn leftover(block: &[Said], is_timed: bool) -> Option<Doubt> {
    // Bare names, unevenly spaced or among sentences, may be a title, or one load over two lines.
    let is_bare = |said: &Said| said.is_bare && said.counter.is_none();
    let gap = |two: &[Said]| two[1].step.line - two[0].step.line;
    let is_uneven = |two: &&[Said]| {
        is_bare(&two[0]) != is_bare(&two[1]) || is_bare(&two[0]) && gap(two) != gap(block)
    };
    // `A takes 1 minute` may only give A's time.
    let points = |said: &Said| said.opens_with_arrow || !said.step.states.is_empty();
    let is_loose = |it: &&Said| {
        it.is_loose || it.template != 0 || !(it.numbers.is_empty() || is_timed && points(it))
    };
    let said =
        block.iter().find(is_loose).or(block.windows(2).find(is_uneven).map(|two| &two[1]))?;
    Some(Doubt::at(said.step.line, "not all of this is understood as one load"))
}
