//! Cuts a line into clauses, each a group or tuple with the words that go with it.

use rivercross::Side;

use super::token::{Token, Word};
use crate::grade::record::{Cue, Direction, Role, Value};

pub struct Clause {
    pub anchor: Token,
    pub role: Option<Role>,
    pub cue: Option<Cue>,
    pub direction: Option<Direction>,
    /// The boats that it places, with the bank that each number is for.
    pub boats: Vec<(Value, Side)>,
    /// Its step number or the number of the solution that it opens.
    pub numbering: Vec<Token>,
    /// Brackets closed since the clause before.
    pub closed: usize,
}

pub fn clauses(tokens: &[Token]) -> Result<Vec<Clause>, &'static str> {
    let anchors: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].is_anchor()).collect();
    let lead = &tokens[..anchors.first().copied().unwrap_or(0)];
    let words_lead = lead.iter().any(|token| {
        matches!(token, Token::Mark(_) | Token::Going(_) | Token::Arrow(_) | Token::BoatAt(..))
    });
    let verbs_lead = lead.contains(&Token::Word(Word::Motion));

    let (mut clauses, mut start): (Vec<Clause>, usize) = (Vec::with_capacity(anchors.len()), 0);
    for (index, &at) in anchors.iter().enumerate() {
        let end = match anchors.get(index + 1) {
            Some(&next) => {
                let is_tuple = |at: usize| matches!(tokens[at], Token::Tuple { .. });
                let verbs_lead = verbs_lead || is_tuple(at) || is_tuple(next);
                at + 1 + cut(&tokens[at + 1..next], words_lead, verbs_lead)
            }
            None => tokens.len(),
        };
        let since = index.checked_sub(1).map_or(0, |previous| anchors[previous]);
        let closed = tokens[since..at].iter().filter(|&&token| token == Token::Close).count();
        clauses.push(clause(&tokens[start..at], tokens[at], &tokens[at + 1..end], closed)?);
        start = end;
    }
    share_arrows(tokens, &mut clauses);
    Ok(clauses)
}

/// How many of the tokens between two anchors belong to the first.
fn cut(between: &[Token], words_lead: bool, verbs_lead: bool) -> usize {
    let mut depth: i32 = 0;
    let breaks = between.iter().enumerate().filter_map(|(at, token)| {
        depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
        let (strength, cut) = match token {
            Token::Step(_) | Token::Solution(_) => (5, at),
            Token::Stop | Token::Semicolon | Token::Bar => (4, at),
            Token::Comma => (3, at),
            Token::Word(Word::State | Word::Start | Word::Goal) => (2, at),
            Token::Word(Word::Motion) if verbs_lead => (2, at),
            Token::Close => (1, at + 1),
            _ => return None,
        };
        let earliness = if words_lead || strength == 2 { -(at as i64) } else { at as i64 };
        Some(((-depth, strength, earliness), cut))
    });
    breaks.max().map_or(if words_lead { 0 } else { between.len() }, |(_, cut)| cut)
}

fn clause(
    before: &[Token],
    anchor: Token,
    after: &[Token],
    closed: usize,
) -> Result<Clause, &'static str> {
    let tokens = || before.iter().chain(after).copied();
    let bank = if let Token::Group(group) = anchor { group.bank } else { None };
    let mut clause = Clause {
        anchor,
        role: None,
        cue: None,
        direction: None,
        boats: Vec::new(),
        numbering: Vec::new(),
        closed,
    };
    clause.cue = before.iter().rev().find_map(|token| match token {
        Token::Word(Word::Start) => Some(Cue::Start),
        Token::Word(Word::Goal) => Some(Cue::Goal),
        _ => None,
    });
    let mut sides: Vec<Value> = Vec::new();
    for token in tokens() {
        match token {
            Token::Step(_) | Token::Solution(_) => clause.numbering.push(token),
            Token::Going(direction) => {
                clause.direction = Some(firmer(clause.direction, direction)?)
            }
            Token::BoatAt(value, side) => clause.boats.push((value, side)),
            Token::Boat | Token::Hull => {
                clause.boats.extend(bank.map(|bank| (Value::Mark(bank), Side::Left)))
            }
            Token::Mark(side) => sides.push(Value::Mark(side)),
            _ => {}
        }
    }
    let nearest = before.iter().rfind(|token| !matches!(token, Token::Bind | Token::Open));
    let is_moving = match anchor {
        Token::Group(_) => {
            clause.direction.is_some() || tokens().any(|token| token == Token::Word(Word::Motion))
        }
        _ => matches!(nearest, Some(Token::Word(Word::Motion) | Token::Going(_))),
    };
    clause.role = if bank.is_some() || nearest == Some(&Token::Word(Word::State)) {
        Some(Role::State)
    } else if is_moving {
        Some(Role::Crossing)
    } else {
        None
    };
    match sides[..] {
        [] => {}
        [side] if clause.role == Some(Role::Crossing) => {
            clause.direction = Some(firmer(clause.direction, Direction::Toward(side))?);
        }
        [side] => clause.boats.push((side, Side::Left)),
        _ => return Err("it names two banks, with no 'from' or 'to'"),
    }
    Ok(clause)
}

/// The more exact of two directions: "back to the west" goes west.
fn firmer(known: Option<Direction>, new: Direction) -> Result<Direction, &'static str> {
    match (known.unwrap_or(new), new) {
        (known, new) if known == new => Ok(new),
        (Direction::Across, firm) | (firm, Direction::Across) => Ok(firm),
        (Direction::Relative(_), firm @ Direction::Toward(_))
        | (firm @ Direction::Toward(_), Direction::Relative(_)) => Ok(firm),
        _ => Err("it gives two directions for one crossing"),
    }
}

/// Arrows stand before or after their loads, so they are dealt out in order when
/// there is one for each. One that points at a state only leads to it.
fn share_arrows(tokens: &[Token], clauses: &mut [Clause]) {
    let could_be_load = |clause: &Clause| match clause.anchor {
        Token::Group(_) => clause.role != Some(Role::State),
        _ => clause.role == Some(Role::Crossing),
    };
    // Each arrow, with how many anchors come before it.
    let mut seen = 0;
    let mut arrows: Vec<(Side, usize)> = Vec::new();
    for token in tokens {
        seen += usize::from(token.is_anchor());
        if let Token::Arrow(side) = *token
            && (side == Side::Left || clauses.get(seen).is_none_or(could_be_load))
        {
            arrows.push((side, seen));
        }
    }
    let loads: Vec<usize> = (0..clauses.len()).filter(|&at| could_be_load(&clauses[at])).collect();
    let is_one_each = arrows.len() == loads.len();
    let arrows_lead = arrows.last().is_some_and(|&(_, seen)| seen < clauses.len());
    for (index, &(side, seen)) in arrows.iter().enumerate() {
        let nearest = if arrows_lead { seen } else { seen.saturating_sub(1) };
        let owner = if is_one_each { loads[index] } else { nearest };
        if let Some(clause) = clauses.get_mut(owner).filter(|clause| could_be_load(clause)) {
            clause.direction = clause
                .direction
                .filter(|&known| known != Direction::Across)
                .or(Some(Direction::Arrow(side)));
        }
    }
}
