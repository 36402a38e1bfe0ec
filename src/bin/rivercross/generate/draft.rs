//! A puzzle in the making: a cast drawn from a story, its rules so far, and its file.

use std::fmt::Display;

use rivercross::cast::{Cast, Table};

use super::dice::Dice;
use super::story::{Kind, Rows, Rule, STORIES, Story};

/// More than this is a crowd, and no longer a riddle.
const MOST_HEADS: u32 = 10;

pub struct Draft {
    pub story: &'static Story,
    seats: u32,
    cast: Vec<Member>,
    pub rules: Vec<Rule>,
}

/// A kind, as it is in one puzzle.
struct Member {
    kind: &'static Kind,
    count: u32,
    rows: bool,
    size: Option<u32>,
    /// It crosses against the traffic.
    starts_right: bool,
    /// It only ferries the others, and must end where it began.
    returns: bool,
}

impl Draft {
    /// Three to six kinds of one story, with no rules yet.
    pub fn new(dice: &mut Dice, seats: Option<u32>) -> Option<Self> {
        let story = &STORIES[dice.index(STORIES.len())];
        let mut chosen = dice.shuffled(0..story.cast.len());
        chosen.truncate(3 + dice.index(4));
        chosen.sort_unstable();
        let mut cast: Vec<Member> =
            chosen.into_iter().map(|index| Member::new(&story.cast[index], dice)).collect();
        let odd_one = dice.index(cast.len());
        match dice.roll(8) {
            0 => cast[odd_one].starts_right = true,
            1 => cast[0].returns = cast[0].rows && cast[0].count == 1,
            _ => {}
        }
        let seats = seats.unwrap_or_else(|| [2, 2, 2, 3, 3, 4][dice.index(6)]);
        let heads: u32 = cast.iter().map(|member| member.count).sum();
        (heads <= MOST_HEADS).then_some(Self { story, seats, cast, rules: Vec::new() })
    }

    /// Whether so many crossings have the seats for those who go right. It spares most searches
    /// when only short puzzles are wanted.
    pub fn may_take(&self, crossings: u32) -> bool {
        let going = self.cast.iter().filter(|member| !member.starts_right && !member.returns);
        let size: u32 = going.map(|member| member.count * member.size.unwrap_or(1)).sum();
        size.div_ceil(self.seats) <= crossings.div_ceil(2)
    }

    pub fn count(&self, name: &str) -> u32 {
        self.cast.iter().find(|member| member.kind.name == name).map_or(0, |member| member.count)
    }

    /// The rules of its story that this cast could have, if they give everyone a part.
    pub fn possible_rules(&self) -> Option<Vec<Rule>> {
        let is_there = |name: &str| self.count(name) > 0;
        let rules: Vec<Rule> = self.story.rules.iter().filter_map(|r| r.among(is_there)).collect();
        self.all_have_a_part(&rules).then_some(rules)
    }

    /// Whether everyone has a part, and no obvious threat among the `possible` rules is left out.
    pub fn makes_sense(&self, possible: &[Rule]) -> bool {
        let is_told = |rule: &Rule| self.rules.iter().any(|kept| kept.overlaps(rule));
        self.all_have_a_part(&self.rules) && possible.iter().filter(|r| r.obvious).all(is_told)
    }

    /// Whether nobody is mere ballast: each kind is in a rule, or is the only one to row.
    fn all_have_a_part(&self, rules: &[Rule]) -> bool {
        let rowers = self.cast.iter().filter(|member| member.rows).count();
        self.cast.iter().all(|Member { kind, rows, .. }| {
            *rows && rowers == 1 || rules.iter().flat_map(Rule::names).any(|n| *n == kind.name)
        })
    }

    /// It is solved from its file, so that the figures are those of the text that users get.
    pub fn solved(&self) -> Table {
        let cast = Cast::parse(&self.file("")).expect("a draft is a puzzle file");
        Table::search(cast, None, |_| ()).expect("a draft is small")
    }

    pub fn file(&self, title: &str) -> String {
        let (scene, seats) = (&self.story.scene, self.seats);
        let cast: String = self.cast.iter().map(|member| member.line(&self.rules)).collect();
        let rules: String = self.rules.iter().map(rule_lines).collect();
        format!(
            "# {scene}\nformat = 1\ntitle = \"{title}\"\nseats = {seats}\n\n\
             cast = [\n{cast}]\n\nrule = [\n{rules}]\n"
        )
    }
}

impl Member {
    fn new(kind: &'static Kind, dice: &mut Dice) -> Self {
        Self {
            kind,
            count: 1 + dice.roll(kind.most.unwrap_or(1)),
            rows: kind.rows == Rows::Always || kind.rows == Rows::Sometimes && dice.one_in(2),
            size: kind.size.filter(|_| dice.one_in(2)),
            starts_right: false,
            returns: false,
        }
    }

    fn line(&self, rules: &[Rule]) -> String {
        let Kind { name, worth, .. } = self.kind;
        inline_table([
            entry("name", Some(format!("{name:?}"))),
            entry("count", (self.count > 1).then_some(self.count)),
            entry("rows", (!self.rows).then_some(false)),
            entry("size", self.size),
            entry("worth", worth.filter(|_| rules.iter().any(|rule| rule.weighs(name)))),
            entry("start", self.starts_right.then_some("\"right\"")),
            entry("goal", self.returns.then_some("\"left\"")),
        ])
    }
}

fn rule_lines(rule: &Rule) -> String {
    let list = |key, names: &[String]| entry(key, names.first().map(|_| format!("{names:?}")));
    let table = inline_table([
        list("protect", &rule.protect),
        list("from", &rule.from),
        list("outnumbered_by", &rule.outnumbered_by),
        list("unless", &rule.unless),
        list("where", &rule.sites),
        entry("at_most", rule.at_most),
    ]);
    format!("  # {}\n{table}", rule.why)
}

fn entry(key: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!("{key} = {value}"))
}

fn inline_table(entries: impl IntoIterator<Item = Option<String>>) -> String {
    format!("  {{ {} }},\n", entries.into_iter().flatten().collect::<Vec<String>>().join(", "))
}
