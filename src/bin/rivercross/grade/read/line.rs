//! Says what one line is: steps, noise, or something that cannot be read.

use super::clause::{self, Clause};
use super::token::{Group, Token, Word, becomes, rewrite, vanishes};
use super::{groups, phrase, picture, tuples};
use crate::grade::record::{Form, Suspicion, Value};

/// A sentence with more words than this that are not known is narrative.
const MOST_UNKNOWN_WORDS: usize = 2;

pub const EXPECTED: &str = "expected a state such as (3,3,left) or a crossing such as 2M 1C";

pub const NARRATIVE: &str = "this is narrative; expected one plain state or crossing after another";

pub enum Content {
    Steps {
        clauses: Vec<Clause>,
        is_captioned: bool,
    },
    /// No people, but perhaps a boat for the state being gathered, or a number for the next.
    Loose(Vec<Token>),
    /// It makes no step, but may have been meant as one.
    Aside(Suspicion),
    Trace,
    /// It speaks of the people, in more than a plain step.
    Narrative,
}

/// What a line's tokens show, once they are joined into phrases and tuples.
#[derive(Default)]
struct Signs {
    anchors: usize,
    tuples: usize,
    /// Numbers that belong to nothing.
    strays: usize,
    /// "Cannibals" with no number.
    plurals: usize,
    unknowns: usize,
    is_numbered: bool,
    is_moving: bool,
    is_titled: bool,
    has_arrow: bool,
    has_side: bool,
    has_label: bool,
    has_figures: bool,
}

impl Signs {
    fn of(tokens: &[Token]) -> Self {
        let mut signs = Self::default();
        for token in tokens {
            signs.anchors += usize::from(token.is_anchor());
            match token {
                Token::Tuple { .. } => signs.tuples += 1,
                Token::Number(_) => signs.strays += 1,
                Token::Person(..) => signs.plurals += 1,
                Token::Word(Word::Unknown | Word::Narrative | Word::Stranger | Word::Garbled) => {
                    signs.unknowns += 1
                }
                Token::Step(_) => signs.is_numbered = true,
                Token::Word(Word::Motion) | Token::Going(_) => signs.is_moving = true,
                Token::Word(Word::Title) | Token::Solution(_) => signs.is_titled = true,
                Token::Arrow(_) => signs.has_arrow = true,
                Token::Mark(_) | Token::BoatAt(..) => signs.has_side = true,
                Token::Label(_) => (signs.has_side, signs.has_label) = (true, true),
                Token::Word(Word::Statistic | Word::Trace) => signs.has_figures = true,
                _ => {}
            }
        }
        signs
    }

    fn is_directed(&self) -> bool {
        self.is_moving || self.has_arrow || self.has_side
    }
}

/// Reads a line's tokens. The values of its tuples go to `store`.
pub fn read(
    mut tokens: Vec<Token>,
    store: &mut Vec<Value>,
    is_before_steps: bool,
) -> Result<Content, &'static str> {
    phrase::number_steps(&mut tokens);
    phrase::join_phrases(&mut tokens);
    tuples::join_tuples(&mut tokens, store);
    drop_decoration(&mut tokens);
    let is_damaged = has_broken_tuple(&tokens);
    phrase::drop_statistics(&mut tokens);
    count_nobody(&mut tokens);

    let signs = Signs::of(&tokens);
    let has = |word: Word| tokens.contains(&Token::Word(word));
    if tokens.iter().filter(|&&token| token == Token::Word(Word::Stranger)).count() > 1
        && signs.plurals == 0
    {
        return Err("expected missionaries and cannibals, under those names or as M and C");
    }
    if has(Word::Trace) && signs.anchors > 0 && !signs.is_titled && !signs.is_numbered {
        return Ok(Content::Trace);
    }
    if has(Word::Setup) && describes_puzzle(&signs, is_before_steps) {
        return Ok(if is_annotated_step(&tokens, &signs) {
            Content::Aside(Suspicion::Listed)
        } else if signs.is_moving {
            Content::Aside(Suspicion::Faint)
        } else {
            Content::Loose(Vec::new())
        });
    }
    if is_damaged {
        return Err(EXPECTED);
    }
    if !holds_steps(&tokens, &signs) {
        return pass_over(tokens, &signs);
    }
    if has(Word::Narrative)
        || (signs.tuples == 0 && signs.unknowns > MOST_UNKNOWN_WORDS * signs.anchors)
    {
        return if signs.tuples == 0 { Ok(Content::Narrative) } else { Err(NARRATIVE) };
    }
    if has_loose_ends(&tokens, &signs) {
        return Err(EXPECTED);
    }
    let is_captioned = is_captioned(&tokens, &signs);
    groups::join_groups(&mut tokens)?;
    groups::name_banks(&mut tokens, store);
    picture::read_pictures(&mut tokens)?;
    Ok(Content::Steps { clauses: clause::clauses(&tokens)?, is_captioned })
}

fn is_captioned(tokens: &[Token], signs: &Signs) -> bool {
    let mut lead = tokens.iter().take_while(|token| !token.is_anchor());
    !(signs.is_numbered || signs.is_titled || signs.is_directed())
        && lead.any(|token| matches!(token, Token::Word(Word::Unknown | Word::Statistic)))
}

/// Whether a line with a word such as "puzzle" or "all" is about the whole, not a step.
fn describes_puzzle(signs: &Signs, is_before_steps: bool) -> bool {
    match signs {
        Signs { is_numbered: true, .. } => false,
        Signs { tuples: 1.., .. } => is_before_steps && signs.anchors <= 2,
        Signs { has_arrow: true, .. } | Signs { anchors: 7.., .. } => false,
        Signs { is_moving: true, anchors: 1, .. } => is_before_steps,
        _ => true,
    }
}

/// Bare letters and nouns turn up in titles and names too, so they need more evidence.
fn holds_steps(tokens: &[Token], signs: &Signs) -> bool {
    let is_evidence = |token: &Token| match token {
        Token::Group(group) if group.is_uncounted() && signs.is_directed() => true,
        Token::Group(Group { form: Form::Nouns, .. }) => signs.is_numbered && signs.unknowns == 0,
        Token::Group(Group { form: Form::Letters, .. }) => signs.unknowns == 0 || signs.anchors > 2,
        _ => token.is_anchor(),
    };
    let names_empty_bank =
        signs.has_label && signs.unknowns + signs.strays == 0 && !signs.has_figures;
    names_empty_bank || tokens.iter().any(is_evidence)
}

/// Decides how much it matters that a line makes no step.
fn pass_over(tokens: Vec<Token>, signs: &Signs) -> Result<Content, &'static str> {
    if is_annotated_step(&tokens, signs) {
        return Ok(Content::Aside(Suspicion::Listed));
    }
    let is_garbled_trip =
        tokens.windows(2).any(|two| two == [Word::Motion, Word::Garbled].map(Token::Word));
    if !is_garbled_trip && (signs.has_figures || signs.is_titled || signs.plurals > 1) {
        return Ok(Content::Loose(tokens));
    }
    let counts_strangers =
        signs.strays > 0 && (signs.is_directed() || (signs.strays > 1 && signs.unknowns == 0));
    if counts_strangers || (signs.is_moving && signs.plurals == 1) {
        return Err(EXPECTED);
    }
    let has = |token: Token| tokens.contains(&token);
    let leftovers = signs.unknowns + signs.plurals + signs.anchors + signs.strays;
    let is_blank_trip = matches!(tokens[..], [Token::Arrow(_) | Token::Word(Word::Nobody)]);
    let is_wordy = leftovers > 0 || signs.is_moving || has(Token::Gap) || is_blank_trip;
    let is_terse =
        tokens.iter().all(|token| !matches!(token, Token::Bind | Token::Dash)) && tokens.len() <= 2;
    Ok(match signs {
        _ if !is_wordy => Content::Loose(tokens),
        _ if is_blank_trip => Content::Aside(Suspicion::Faint),
        Signs { is_numbered: true, .. } | Signs { has_arrow: true, .. } => {
            Content::Aside(Suspicion::Listed)
        }
        _ if signs.is_moving
            || has(Token::Word(Word::Garbled))
            || (signs.strays > 0 && (is_terse || has(Token::Gap))) =>
        {
            Content::Aside(Suspicion::Likely)
        }
        _ if signs.has_side || leftovers > signs.unknowns || has(Token::Word(Word::Narrative)) => {
            Content::Aside(Suspicion::Faint)
        }
        // A lone word may be a misspelt load, and `...` a missing one, but "thinking..." is neither.
        _ if (has(Token::Gap) && signs.unknowns == 0) || (!has(Token::Gap) && is_terse) => {
            Content::Aside(Suspicion::Faint)
        }
        _ => Content::Loose(tokens),
    })
}

/// Whether the line is a picture, a tuple or a load in letters, but for a remark: `CC (good)`.
fn is_annotated_step(tokens: &[Token], signs: &Signs) -> bool {
    let is_letters =
        |token: &Token| matches!(token, Token::Group(Group { form: Form::Letters, .. }));
    if tokens.iter().any(Token::is_river) {
        return tokens.iter().any(is_letters);
    }
    let opening = tokens.iter().find(|token| !matches!(token, Token::Step(_) | Token::Open));
    signs.anchors == 1
        && opening.is_some_and(|token| is_letters(token) || matches!(token, Token::Tuple { .. }))
}

/// Whether numbers are left among commas where a tuple failed to form, as in `(3, x, 1)`.
fn has_broken_tuple(tokens: &[Token]) -> bool {
    let is_numeric = |token: &Token| {
        matches!(token, Token::Number(_) | Token::Group(Group { form: Form::Tuple(_), .. }))
    };
    let is_junk = |token: &Token| {
        matches!(token, Token::Gap | Token::Word(Word::Unknown | Word::Garbled | Word::Nobody))
    };
    (0..tokens.len()).any(|at| match &tokens[at..] {
        [Token::Number(_), Token::Comma, junk, Token::Comma, _, ..] => is_junk(junk),
        [Token::Open, junk, Token::Comma, Token::Group(_), Token::Close, ..] => {
            is_junk(junk) && is_numeric(&tokens[at + 3])
        }
        [Token::Open, pair @ Token::Group(_), Token::Comma, junk, Token::Close, ..] => {
            is_numeric(pair) && is_junk(junk)
        }
        _ => false,
    })
}

/// Whether a line of steps has something left over that may be part of one.
fn has_loose_ends(tokens: &[Token], signs: &Signs) -> bool {
    // A title may have a number in it: "Path of 11: ...".
    let title = if signs.is_titled && signs.tuples > 2 {
        tokens
            .iter()
            .take_while(|token| !matches!(token, Token::Open | Token::Tuple { .. }))
            .count()
    } else {
        0
    };
    let first_step = tokens.iter().position(Token::is_anchor).unwrap_or(0);
    let is_terse = |token: &Token| {
        matches!(token, Token::Group(Group { form: Form::Letters | Form::Compact, .. }))
    };
    let touches_stranger = (0..tokens.len()).any(|at| match &tokens[at..] {
        [Token::Group(_), Token::Word(Word::And)]
        | [
            Token::Group(_),
            Token::Word(Word::And),
            Token::Word(Word::Unknown | Word::Stranger | Word::Letter(_)),
            ..,
        ]
        | [
            Token::Word(Word::Unknown | Word::Stranger),
            Token::Word(Word::And),
            Token::Group(_),
            ..,
        ]
        | [Token::Gap, Token::Group(_), ..] => true,
        [Token::Word(Word::Garbled), ..] => {
            tokens.iter().take(at + 9).skip(at.saturating_sub(9)).any(is_terse)
        }
        _ => false,
    });
    // "Crossing..." may trail off, but `m0c?` has lost its count.
    let gaps = tokens[first_step..]
        .strip_suffix(&[Token::Gap])
        .filter(|rest| !rest.last().is_some_and(Token::is_anchor));
    let has_gap = gaps.unwrap_or(&tokens[first_step..]).contains(&Token::Gap);
    touches_stranger
        || has_gap
        || tokens[title..].iter().any(|token| matches!(token, Token::Number(_)))
        || (signs.plurals > 0 && signs.tuples == 0)
}

/// A picture after a state, as `solve` prints, only draws it again.
fn drop_decoration(tokens: &mut Vec<Token>) {
    if let Some(last) = tokens.iter().rposition(|token| matches!(token, Token::Tuple { .. }))
        && tokens[last..].contains(&Token::Water)
    {
        tokens.truncate(last + 1);
    }
}

/// "Returns empty" is a load and `[]` may be a bank, but "parent: none" is neither.
fn count_nobody(tokens: &mut Vec<Token>) {
    let signs = Signs::of(tokens);
    let is_lone_trip = (signs.is_moving || signs.has_arrow) && signs.anchors == 0;
    let has_river = tokens.iter().any(Token::is_river);
    let has_list = tokens
        .windows(2)
        .any(|two| matches!(two, [Token::Open, Token::Group(Group { form: Form::Letters, .. })]));
    rewrite(tokens, |done, rest| match rest {
        [Token::Word(Word::Nobody), ..] if is_lone_trip => {
            becomes(1, Token::Group(Group::nobody()))
        }
        [Token::Open, Token::Close, ..]
            if has_list
                && !has_river
                && !matches!(done, [.., Token::Word(_) | Token::Label(_)]) =>
        {
            let empty = Group { counts: [Some(0); 2], ..Group::nobody() };
            Some((2, [Some(Token::Group(empty)), Some(Token::Semicolon)]))
        }
        [Token::Word(Word::Motion), Token::Bind, Token::Word(Word::Nobody) | Token::Dash, ..]
            if signs.anchors > 0 =>
        {
            vanishes(3)
        }
        _ => None,
    });
}
