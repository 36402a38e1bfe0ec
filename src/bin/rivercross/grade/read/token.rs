//! The pieces of a line. The lexer makes the simple ones, and later stages
//! rewrite runs of those into the rest.

use rivercross::Side;

use crate::grade::record::{Direction, Form, Mark, Names, Value};

pub const MISSIONARY: usize = 0;
pub const CANNIBAL: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(i32),
    /// A kind of person, as an index into a group's counts, and how it was spelled.
    Person(usize, Spelling),
    Mark(Mark),
    Boat,
    /// A boat that is only drawn, such as `\_/`.
    Hull,
    Arrow(Side),
    Word(Word),
    Open,
    Close,
    Comma,
    Semicolon,
    Stop,
    /// `:`, `=` or "has".
    Bind,
    /// `/`, or `-` between two values.
    Slash,
    Dash,
    Bar,
    Water,
    /// `?` or `...`, where something is missing.
    Gap,

    Step(i32),
    Solution(i32),
    Group(Group),
    /// The place of a run of values in the line's list of them.
    Tuple {
        start: u32,
        len: u8,
    },
    /// A bank's name, for the people that follow.
    Label(Mark),
    /// Where the boat is or how many there are, and the bank that the number is for.
    BoatAt(Value, Side),
    Going(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Letter,
    Singular,
    Plural,
}

/// What a word is for. Words that are for nothing make no token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    And,
    To,
    From,
    On,
    /// A verb or noun of crossing.
    Motion,
    Nobody,
    /// Comes before a step's number.
    Step,
    State,
    Start,
    Goal,
    /// "Solution", "path".
    Title,
    /// Describes the puzzle rather than solving it.
    Setup,
    /// Goes with a number that counts something else.
    Statistic,
    /// Marks what a search looked at.
    Trace,
    /// Makes a sentence more than a plain crossing.
    Narrative,
    /// A letter that names a bank only where a bank's name must stand.
    Letter(Mark),
    /// Another name for the people.
    Stranger,
    /// Nearly a load, such as `MX`.
    Garbled,
    Unknown,
}

/// Some people. A kind that was not mentioned is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Group {
    pub counts: [Option<i32>; 2],
    pub form: Form,
    pub bank: Option<Mark>,
}

impl Group {
    pub fn of(kind: usize, count: i32, form: Form) -> Self {
        let mut counts = [None; 2];
        counts[kind] = Some(count);
        Self { counts, form, bank: None }
    }

    /// Two counts with no labels.
    pub fn pair(first: i32, second: i32) -> Self {
        Self { counts: [Some(first), Some(second)], form: Form::Tuple(2), bank: None }
    }

    pub fn nobody() -> Self {
        Self { form: Form::Letters, ..Self::default() }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.counts
            .iter()
            .zip(other.counts)
            .any(|(ours, theirs)| ours.is_some() && theirs.is_some())
    }

    pub fn plus(self, other: Self) -> Self {
        let add = |kind: usize| match (self.counts[kind], other.counts[kind]) {
            (Some(ours), Some(theirs)) => Some(ours.saturating_add(theirs)),
            (ours, theirs) => ours.or(theirs),
        };
        let form = if self.is_uncounted() { other.form } else { self.form };
        Self { counts: [add(MISSIONARY), add(CANNIBAL)], form, ..self }
    }

    pub fn is_uncounted(&self) -> bool {
        matches!(self.form, Form::Letters | Form::Nouns)
    }
}

impl Token {
    /// The token as a boat's position, where nothing else could be meant.
    pub fn as_value(self) -> Option<Value> {
        Some(match self {
            Self::Number(number) => Value::Number(number),
            Self::Mark(mark) | Self::Word(Word::Letter(mark)) => Value::Mark(mark),
            Self::Word(Word::Start) => Value::Mark(Mark(Names::NearFar, Side::Left)),
            Self::Word(Word::Goal) => Value::Mark(Mark(Names::NearFar, Side::Right)),
            _ => return None,
        })
    }

    /// As [`Self::as_value`], where `B` is a bank's name rather than the boat.
    pub fn as_listed_value(self) -> Option<Value> {
        match self {
            Self::Boat => Some(Value::Mark(Mark(Names::Letters, Side::Right))),
            _ => self.as_value(),
        }
    }

    pub fn is_river(&self) -> bool {
        matches!(self, Self::Bar | Self::Water)
    }

    /// Whether a record is built around this token.
    pub fn is_anchor(&self) -> bool {
        matches!(self, Self::Group(_) | Self::Tuple { .. })
    }
}

/// How many tokens a rule takes, and the one or two, if any, that replace them.
pub type Rewrite = (usize, [Option<Token>; 2]);

pub fn becomes(taken: usize, token: Token) -> Option<Rewrite> {
    Some((taken, [Some(token), None]))
}

pub fn vanishes(taken: usize) -> Option<Rewrite> {
    Some((taken, [None, None]))
}

/// Applies `rule` from left to right. It sees what is done and what is to come.
pub fn rewrite(
    tokens: &mut Vec<Token>,
    mut rule: impl FnMut(&[Token], &[Token]) -> Option<Rewrite>,
) {
    let (mut kept, mut next): (usize, usize) = (0, 0);
    while next < tokens.len() {
        let (taken, made) =
            rule(&tokens[..kept], &tokens[next..]).unwrap_or((1, [Some(tokens[next]), None]));
        next += taken;
        for token in made.into_iter().flatten() {
            tokens[kept] = token;
            kept += 1;
        }
    }
    tokens.truncate(kept);
}
