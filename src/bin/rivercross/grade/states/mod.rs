//! Lists of states in any notation. Each of the text's [`tables`] is followed from the start in
//! every layout, and most die at the first record. What lasts is held to an [`audit`].

mod audit;
mod columns;
mod tables;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use rivercross::puzzle::{Place, Puzzle};

use super::route::{PROOF, Route};
use super::sheet::Sheet;
use super::task::Task;
use tables::{Counts, Table};

/// A larger cast is read only by its plain lines.
const MOST_KINDS: usize = 20;
/// So is a text with more places than this at which a route could begin.
const MOST_OPENINGS: usize = 1_000_000;
/// The most numbers, or groups of people, from one state to the next.
const MOST_NUMBERS: usize = 42;
const MOST_GROUPS: usize = 8;
/// A list with more steps than this that go against the boat is a search's trace.
const MOST_JUMPS: usize = 2;
/// One line may hold any number of routes, so each looks only so many tokens past its ends.
const REACH: usize = 200;
/// So many records tell one layout from another.
const SAMPLE: usize = 64;

/// The part of the rules that any boat obeys, by column.
struct Ferry<'a> {
    task: &'a Task<'a>,
    sheet: &'a Sheet<'a>,
    /// The kind in each column.
    order: Vec<usize>,
    everyone: Counts,
    start: Counts,
    starts_left: bool,
}

/// A way to read states from a table.
#[derive(Clone, Copy)]
struct Layout<'a> {
    ferry: &'a Ferry<'a>,
    table: &'a Table,
    /// It counts the far bank.
    is_far: bool,
    /// From one kind's cell to the next: 2 in `M left, M right, C left, C right`.
    spacing: usize,
    /// The cell at which the first record begins, and from there to the next.
    first: usize,
    stride: usize,
    /// The crossings before the first record: 1 if the start is left out.
    late: usize,
}

/// Consecutive records.
struct Run<'a> {
    layout: Layout<'a>,
    /// Who is on the left bank at the start, and after each crossing.
    banks: Vec<Counts>,
    is_whole: bool,
}

/// The tokens that whole runs cover: the end of each, by its start.
type Taken = BTreeMap<usize, usize>;

fn is_taken(taken: &Taken, tokens: &Range<usize>) -> bool {
    taken.range(..tokens.end).next_back().is_some_and(|(_, &end)| end > tokens.start)
}

pub fn routes(sheet: &Sheet<'_>, task: &Task<'_>) -> Vec<Route> {
    // With just two people, anything may look like a route.
    let (puzzle, kinds) = (task.description, task.kinds());
    let is_too_much = kinds > MOST_KINDS || sheet.mentions.len() * kinds > MOST_OPENINGS / 2;
    if puzzle.boats > 1 || puzzle.island.is_some() || puzzle.heads() < 3 || is_too_much {
        return Vec::new();
    }
    let (tables, mut openings) = (tables::tables(sheet, task), Vec::new());
    let ferry = Ferry::new((0..kinds).collect(), sheet, task);
    // Where two kinds differ in number, the start shows which comes first.
    let swapped = (kinds == 2).then(|| Ferry::new(vec![1, 0], sheet, task));
    for table in &tables {
        let swapped = swapped.iter().filter(|it| it.start != ferry.start && !table.is_of_people);
        openings.extend([&ferry].into_iter().chain(swapped).flat_map(|it| it.openings(table)));
        if openings.iter().map(Vec::len).sum::<usize>() > MOST_OPENINGS {
            return Vec::new();
        }
    }

    // Of the whole runs over the same text, the reading is the longest that shows its start.
    let mut whole: Vec<Run<'_>> = openings.iter().flat_map(|it| whole_runs(it)).collect();
    whole.sort_by_key(|it| (it.layout.late, Reverse(it.last()), it.layout.shape(it.layout.first)));
    let mut taken = Taken::new();
    let mut take = |it| !is_taken(&taken, &it) && taken.insert(it.start, it.end).is_none();
    whole.retain(|run| take(run.span()));
    let mut routes: Vec<Route> = whole.iter().map(|run| audit::route(run, &taken)).collect();

    // Of the lists that begin at the start and are not whole, the one most like a route.
    for (run, _) in whole.iter().zip(&routes).filter(|(_, route)| route.flaw.is_some()) {
        taken.remove(&run.span().start);
    }
    let is_free = |it: &Layout<'_>| it.tokens(0).is_some_and(|tokens| !is_taken(&taken, &tokens));
    openings.iter_mut().for_each(|all| all.retain(|it| it.spacing == 1 && is_free(it)));
    let ends = openings.iter().flat_map(|it| it.iter().take(2).chain(it.iter().skip(2).last()));
    let stretches = ends.flat_map(|it| it.strides()).filter_map(|it| it.stretch(SAMPLE));
    let best = stretches.min_by_key(|it| Reverse(it.0)).and_then(|it| it.1.stretch(usize::MAX));
    routes.extend(best.map(|(_, layout, made)| audit::route(&layout.run(made, false), &taken)));
    routes
}

fn whole_runs<'a>(openings: &[Layout<'a>]) -> Vec<Run<'a>> {
    let Some(earliest @ Layout { ferry, table, .. }) = openings.first() else { return Vec::new() };
    let (mut runs, mut before, mut after) = (Vec::new(), Counts::new(), ferry.start.clone());
    let has_room = |it: &Layout<'_>| it.row(PROOF) < table.cells.len();
    for Layout { stride, .. } in earliest.strides().take_while(has_room) {
        // How far each column has been followed. A run that begins inside another ends as it does.
        let mut followed = [0_u32; MOST_GROUPS * MOST_KINDS];
        for opening in openings {
            let (layout, mut made) = (Layout { stride, ..*opening }, 0);
            let followed = &mut followed[layout.first % stride];
            if layout.first < *followed as usize {
                continue;
            }
            before.clone_from(&ferry.start);
            while layout.read(made + 1, &mut after) && ferry.carries(&before, &after, made) {
                (made, *followed) = (made + 1, layout.row(made + 1) as u32);
                std::mem::swap(&mut before, &mut after);
                if ferry.is_goal(&before, made) {
                    runs.extend((made >= PROOF).then(|| layout.run(made, true)));
                    break;
                }
            }
        }
    }
    runs
}

impl<'a> Layout<'a> {
    /// The first cell of the state after so many crossings. It may be outside the table.
    fn row(&self, made: usize) -> usize {
        made.checked_sub(self.late).map_or(self.table.cells.len(), |n| self.first + n * self.stride)
    }

    fn cells(&self, row: usize) -> Option<&'a [tables::Cell]> {
        self.table.cells.get(row..=row + (self.ferry.order.len() - 1) * self.spacing)
    }

    fn values(&self, row: usize) -> impl Iterator<Item = i64> {
        self.cells(row).unwrap_or_default().iter().step_by(self.spacing).map(|cell| cell.value)
    }

    /// The tokens of the state after so many crossings, if that is shown.
    fn tokens(&self, made: usize) -> Option<Range<usize>> {
        self.cells(self.row(made)).map(|cells| cells[0].token..cells[cells.len() - 1].token + 1)
    }

    /// Every record of numbers is as wide as the first, and opens a bracket if that does.
    fn shape(&self, row: usize) -> Option<(usize, bool)> {
        let cells = self.cells(row).filter(|_| !self.table.is_of_people)?;
        let before = &self.ferry.sheet.tokens[cells[0].token.saturating_sub(1)];
        Some((cells[cells.len() - 1].token - cells[0].token, before.is_mark("([")))
    }

    /// The index of the line on which a state that is shown begins.
    fn line(&self, made: usize) -> usize {
        self.ferry.sheet.line_of[self.table.cells[self.row(made.max(self.late))].token]
    }

    fn strides(self) -> impl Iterator<Item = Self> {
        let (kinds, rest) = (self.ferry.order.len(), self.table.cells.len() - self.first);
        let step = if self.table.is_of_people { kinds } else { 1 };
        let most = if self.table.is_of_people { MOST_GROUPS * kinds } else { MOST_NUMBERS };
        let strides = (kinds * self.spacing..=most.min(rest)).step_by(step);
        strides.map(move |stride| Self { stride, ..self })
    }

    /// Puts the left bank after so many crossings in `bank`, unless the table has ended.
    fn read(&self, made: usize, bank: &mut [i64]) -> bool {
        let (Self { ferry, table, first, .. }, row) = (*self, self.row(made));
        // Everyone together is with the boat, unless they are written just as they were at first.
        let lead = |row: usize| table.leads.get(row).copied().flatten();
        let turn = || if row != first && lead(row) == lead(first) { 0 } else { made };
        let together = lead(row).map(|_| i64::from(ferry.is_boat_left(turn())));
        for ((count, all), value) in bank.iter_mut().zip(&ferry.everyone).zip(self.values(row)) {
            *count = together.map_or(if self.is_far { all - value } else { value }, |it| all * it);
        }
        self.cells(row).is_some() && (row == first || self.shape(row) == self.shape(first))
    }

    fn run(self, crossings: usize, is_whole: bool) -> Run<'a> {
        let mut banks = vec![self.ferry.start.clone(); crossings + 1];
        (1..=crossings).for_each(|made| _ = self.read(made, &mut banks[made]));
        Run { layout: self, banks, is_whole }
    }

    /// How like a route the records are that follow at an even pace, and how many they are.
    fn stretch(self, most: usize) -> Option<(i64, Self, usize)> {
        let ferry = self.ferry;
        let (mut before, mut after) = (ferry.start.clone(), ferry.start.clone());
        let (mut made, mut turn, mut jumps, mut score) = (0, 0, 0, 0);
        let gap = |made: usize| self.line(made + 1) - self.line(made);
        while made < most && self.read(made + 1, &mut after) && gap(made) <= gap(0) {
            let goes = |turn: usize| ferry.load(&before, &after, turn).all(|count| count >= 0);
            score += 2 * i64::from(ferry.carries(&before, &after, turn)) - i64::from(!goes(turn));
            jumps += usize::from(!goes(turn));
            // A start that is shown twice is no empty boat.
            if jumps > MOST_JUMPS || made == 0 && after == before {
                return None;
            }
            (made, turn) = (made + 1, turn + usize::from(goes(turn) || !goes(turn + 1)));
            std::mem::swap(&mut before, &mut after);
        }
        (made > 0 && score >= 0).then_some((score, self, made))
    }
}

impl Run<'_> {
    fn last(&self) -> usize {
        self.banks.len() - 1
    }

    fn span(&self) -> Range<usize> {
        let last = self.layout.tokens(self.last()).map_or(0, |last| last.end);
        self.layout.table.cells[self.layout.first].token..last
    }

    /// The tokens from each state to the next. At either end, a record takes in the lines that
    /// are worded as those of its neighbour are.
    fn records(&self) -> Vec<Range<usize>> {
        let (layout, last, span, pace) = (&self.layout, self.last(), self.span(), self.pace());
        let lines = &layout.ferry.sheet.lines;
        let wording = |at: usize| lines.get(at).map(|line| (line.words, line.could_be_a_step));
        let (top, bottom) = (layout.line(0), layout.ferry.sheet.line_of[span.end - 1]);
        let above = (top.saturating_sub(pace) + 1..top).rev();
        let top = above.take_while(|&at| wording(at) == wording(at + pace)).last().unwrap_or(top);
        let below = bottom + 1..layout.line(last) + pace;
        let below = below.take_while(|&at| wording(at) == wording(at - pace)).last();
        let head = lines[top].tokens.start.max(span.start.saturating_sub(REACH));
        let tail = lines[below.unwrap_or(bottom)].tokens.end.min(span.end + REACH);
        let start = |made: usize| layout.tokens(made).map_or(head, |tokens| tokens.start);
        (0..=last).map(|it| start(it)..if it < last { start(it + 1) } else { tail }).collect()
    }

    /// The lines from one state to the next, in the middle.
    fn pace(&self) -> usize {
        self.layout.line(self.banks.len() / 2) - self.layout.line(self.banks.len() / 2 - 1)
    }
}

impl<'a> Ferry<'a> {
    fn new(order: Vec<usize>, sheet: &'a Sheet<'a>, task: &'a Task<'a>) -> Self {
        let (problem, from) = (task.problem, &task.problem.from);
        let everyone = order.iter().map(|&it| task.description.roles[it].count.into()).collect();
        let start = order.iter().map(|&it| problem.people(from, Place::Left, it).into()).collect();
        Self { task, sheet, order, everyone, start, starts_left: task.boats(from)[0] > 0 }
    }

    /// For each way to read a table, the records that could be the first, in order.
    fn openings(&'a self, table: &'a Table) -> Vec<Vec<Layout<'a>>> {
        // Counts that rise with no start may be a list that runs backwards and lacks its goal.
        let is_sides = self.everyone.iter().all(|&count| count == 1);
        let views = &[(false, 0), (true, 0), (false, 1), (true, 1)][..3 + usize::from(is_sides)];
        let mut bank = self.start.clone();
        let (spacings, step) = if table.is_of_people { (1, bank.len()) } else { (2, 1) };
        let mut opens = |layout: &Layout<'_>| match layout.late {
            0 => layout.read(0, &mut bank) && bank == self.start,
            _ => layout.read(1, &mut bank) && self.carries(&self.start, &bank, 0),
        };
        let views =
            views.iter().flat_map(|&view| (1..=spacings).map(move |spacing| (view, spacing)));
        let openings = views.map(|((is_far, late), spacing)| {
            let layout =
                |first| Layout { ferry: self, table, is_far, spacing, first, stride: 0, late };
            (0..table.cells.len()).step_by(step).map(layout).filter(&mut opens).collect()
        });
        openings.collect()
    }

    fn is_boat_left(&self, made: usize) -> bool {
        self.starts_left == made.is_multiple_of(2)
    }

    /// How many of each kind go with the boat, when it has made so many crossings before.
    fn load(&self, before: &[i64], after: &[i64], made: usize) -> impl Iterator<Item = i64> {
        let sign = if self.is_boat_left(made) { 1 } else { -1 };
        before.iter().zip(after).map(move |(before, after)| sign * (before - after))
    }

    /// Whether the boat could do that: not empty, not overfull, and with people who are there.
    fn carries(&self, before: &[i64], after: &[i64], made: usize) -> bool {
        let load = || self.load(before, after, made);
        after.iter().zip(&self.everyone).all(|(count, all)| (0..=*all).contains(count))
            && load().all(|count| count >= 0)
            && load().any(|count| count > 0)
            && self.task.fits(self.order.iter().copied().zip(load().map(|count| count as u32)))
    }

    fn is_goal(&self, bank: &[i64], made: usize) -> bool {
        let (problem, is_left) = (self.task.problem, self.is_boat_left(made));
        let goals = self.order.iter().map(|&kind| problem.goal_on_left(kind));
        goals.zip(bank).all(|(goal, &left)| goal.is_none_or(|goal| left == i64::from(goal)))
            && problem.to.iter().all(|to| (problem.boats(to, Place::Left) > 0) == is_left)
    }
}
