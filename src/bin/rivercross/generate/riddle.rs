//! A finished puzzle: its title, its file, its prompt and its answer.

use std::iter;

use rivercross::cast::english::plural;
use rivercross::puzzle::{Place, Puzzle};
use serde_json::{Value, json};

use super::draft::Draft;
use crate::problem::flags::{Counts, Source, Terms};
use crate::problem::{Problem, Tally};
use crate::words::listed;

/// What every puzzle takes for granted, and a stranger to them cannot know.
const CUSTOMS: &str = "The boat goes from bank to bank, and needs someone aboard who can row. \
    When it lands, everyone in it goes ashore, and the rules must then hold on both banks. \
    A rule holds in the boat only if it says so. Nothing else is forbidden.";
/// A sheep with a cabbage is not alone.
const ALONE: &str = " \"Alone\" means with no other person, creature or cargo.";

pub struct Riddle {
    pub file: String,
    pub tally: Tally,
    draft: Draft,
    problem: Problem,
}

/// The titles that would fit: `The fox and the hens at Mill Ford`.
pub fn titles(draft: &Draft) -> Vec<String> {
    let called = |name: &String| if draft.count(name) > 1 { plural(name) } else { name.clone() };
    let mut titles: Vec<String> = Vec::new();
    for rule in &draft.rules {
        let leads = rule.leads().map(called).collect::<Vec<String>>().join(" and the ");
        titles.extend(draft.story.places.iter().map(|place| format!("The {leads} {place}")));
    }
    titles
}

impl Riddle {
    pub(super) fn new(draft: Draft, title: &str) -> Result<Self, String> {
        let file = draft.file(title);
        let problem =
            Terms::default().choice(&Source::of_file(title, &file)?, Counts::default())?.solve()?;
        Ok(Self { file, tally: problem.tally(&mut |_| ()), draft, problem })
    }

    pub fn record(&self, id: &str) -> Value {
        let solution = self.solution();
        json!({
            "id": id,
            "puzzle": self.file,
            "prompt": self.prompt(),
            "solution": solution,
            "crossings": solution.as_ref().map(Vec::len),
            "shortest_solutions": self.tally.solutions.to_string(),
            "difficulty": self.tally.difficulty(),
        })
    }

    /// The loads of a shortest solution, with a name for each head.
    fn solution(&self) -> Option<Vec<Vec<&str>>> {
        let Self { problem, .. } = self;
        let heads = |(kind, count): (usize, u32)| {
            iter::repeat_n(problem.description.roles[kind].name.as_str(), count as usize)
        };
        let route = problem.route(&problem.from);
        let loads = route.map(|step| step.crossing.load().flat_map(heads).collect());
        problem.fewest().is_ok().then(|| loads.collect())
    }

    fn prompt(&self) -> String {
        let Self { problem, draft, .. } = self;
        let (title, roles) = (&problem.description.title, &problem.description.roles);
        let waiting = problem.group(&problem.from, Place::Left);
        let waiting = listed(waiting.iter().map(|&(kind, n)| roles[kind].some(n)), "and");
        // The laws begin with a sentence for each rule, in order.
        let reasons = problem.description.laws.iter().zip(&draft.rules);
        let item = |sentence: &String| match reasons.clone().find(|&(law, _)| law == sentence) {
            Some((law, rule)) => format!("- {} {law}\n", rule.why),
            None => format!("- {sentence}\n"),
        };
        let rules: String = problem.sentences().iter().map(item).collect();
        let alone = if draft.rules.iter().any(|rule| rule.at_most.is_some()) { ALONE } else { "" };
        let scene = &draft.story.scene;
        let names = listed(roles.iter().map(|role| format!("{:?}", role.name)), "and");
        format!(
            "{title}\n\n{scene} On the left bank, with the boat, are {waiting}.\n\n\
             {rules}\n{CUSTOMS}{alone}\n\n\
             Find a solution with the fewest crossings. End your answer with a JSON list of the \
             crossings in order, each a list of who is in the boat: \
             [[\"name\", \"name\"], [\"name\"], ...]. Write one name for each head aboard, the \
             rower included, so that two of a kind are the same name twice. The names are \
             {names}. If it cannot be done, end instead with the line: No solution"
        )
    }
}
