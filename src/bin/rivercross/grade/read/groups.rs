//! Decides which people are together, and which bank they are on.

use rivercross::Side;

use super::token::{CANNIBAL, Group, MISSIONARY, Token, Word, becomes, rewrite};
use crate::grade::record::{Form, Value};

/// What joins two mentions of people, from the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Joint {
    And,
    Space,
    Comma,
}

/// Merges `2M 1C` into one group, but leaves `MC M CC` as three. Fails where it cannot tell.
pub fn join_groups(tokens: &mut Vec<Token>) -> Result<(), &'static str> {
    let has_river = tokens.iter().any(Token::is_river);
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        rest = after;
        let &Token::Group(group) = first else {
            joined.push(*first);
            continue;
        };
        let mut chain: Vec<(Joint, Group)> = vec![(Joint::And, group)];
        loop {
            let (taken, joint, next) = match *rest {
                [Token::Group(next), ..] => (1, Joint::Space, next),
                [Token::Word(Word::And) | Token::Slash, Token::Group(next), ..] => {
                    (2, Joint::And, next)
                }
                [Token::Comma, Token::Word(Word::And), Token::Group(next), ..] => {
                    (3, Joint::Comma, next)
                }
                [Token::Comma, Token::Word(Word::Motion), Token::Group(next), ..]
                    if next.form == Form::Fields =>
                {
                    (3, Joint::Comma, next)
                }
                [Token::Comma, Token::Group(next), ..]
                    if !has_river
                        || !next.is_uncounted()
                        || is_single(next) && is_single(chain[chain.len() - 1].1) =>
                {
                    (2, Joint::Comma, next)
                }
                _ => break,
            };
            let last = chain[chain.len() - 1].1;
            let is_apart = |group: Group| group.form == Form::Tuple(2);
            if is_apart(last)
                || is_apart(next)
                || (last.form == Form::Fields) != (next.form == Form::Fields)
            {
                break;
            }
            chain.push((joint, next));
            rest = &rest[taken..];
        }
        let is_two_trips = joined.last() == Some(&Token::Arrow(Side::Left))
            && rest.first() == Some(&Token::Arrow(Side::Right))
            && chain[1..].iter().all(|&(joint, _)| joint < Joint::Comma);
        if let Some((back, out)) = is_two_trips.then(|| split_trips(&chain)).flatten() {
            split_chain(back, &mut joined)?;
            split_chain(out, &mut joined)?;
        } else {
            split_chain(&chain, &mut joined)?;
        }
    }
    *tokens = joined;
    Ok(())
}

/// One bare letter or noun.
fn is_single(group: Group) -> bool {
    group.is_uncounted() && group.counts.iter().flatten().sum::<i32>() == 1
}

type Chain = [(Joint, Group)];

/// `<- 1C 1M 1C ->` is a trip back and a trip out. A load has its missionaries first.
fn split_trips(chain: &Chain) -> Option<(&Chain, &Chain)> {
    let mut starts = (1..chain.len()).filter(|&at| {
        let (last, (joint, next)) = (chain[at - 1].1, chain[at]);
        let continues = last.counts[CANNIBAL].is_none() && next.counts[MISSIONARY].is_none();
        joint == Joint::Space && (chain.len() == 2 || !continues)
    });
    starts.next().filter(|_| starts.next().is_none()).map(|at| chain.split_at(at))
}

/// Splits at the loosest joints until each part is one group. There are three kinds
/// of joint, so it recurses no deeper than that.
fn split_chain(chain: &Chain, out: &mut Vec<Token>) -> Result<(), &'static str> {
    let groups = || chain.iter().map(|&(_, group)| group);
    let sum =
        |part: &Chain| part.iter().map(|&(_, group)| group).reduce(Group::plus).map(Token::Group);
    let joints = || chain[1..].iter().map(|&(joint, _)| joint);
    let loosest = joints().fold(Joint::And, |a, b| if b > a { b } else { a });

    let is_pair = |part: &Chain| matches!(part, [(_, a), (_, b)] if !a.overlaps(b));
    let is_listed =
        loosest == Joint::Comma && groups().any(|group| group.is_uncounted() && !is_single(group));

    if chain.len() == 1 || groups().all(is_single) || (is_pair(chain) && !is_listed) {
        out.extend(sum(chain));
        return Ok(());
    }
    let is_uniform = joints().all(|joint| joint == loosest);
    let is_counted = groups().all(|group| !group.is_uncounted());
    let is_whole = |group: Group| group.counts.iter().all(Option::is_some);
    if is_uniform && is_counted && chain.chunks(2).all(is_pair) {
        out.extend(chain.chunks(2).filter_map(sum));
    } else if loosest == Joint::And
        || (loosest == Joint::Space && is_uniform && is_counted && !groups().any(is_whole))
    {
        return Err("cannot tell where one load ends and the next begins; put commas between them");
    } else {
        for part in chain.chunk_by(|_, &(joint, _)| joint < loosest) {
            split_chain(part, out)?;
            out.push(Token::Comma);
        }
        out.pop();
    }
    Ok(())
}

/// Puts groups on the banks that the line names.
pub fn name_banks(tokens: &mut Vec<Token>, store: &[Value]) {
    let has = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    let is_moving = has(|token| matches!(token, Token::Word(Word::Motion) | Token::Going(_)));
    // Once the boat is placed, any other side on the line is a bank's.
    let names_are_banks =
        !is_moving && has(|token| matches!(token, Token::BoatAt(..) | Token::Boat | Token::Hull));
    let first = tokens.iter().find(|token| token.is_anchor() || matches!(token, Token::Mark(_)));
    let names_lead = matches!(first, Some(Token::Mark(_)));
    let has_label = has(|token| matches!(token, Token::Label(_)));

    rewrite(tokens, |done, rest| match *rest {
        [Token::Word(Word::On), Token::Mark(bank), ..] if names_lead => {
            becomes(2, Token::Label(bank))
        }
        [Token::Mark(bank), Token::Open, Token::Group(_), ..] if !is_moving => {
            becomes(1, Token::Label(bank))
        }
        [Token::Mark(bank), ..] if names_are_banks && names_lead => becomes(1, Token::Label(bank)),
        [Token::Group(group), Token::Word(Word::On), Token::Mark(bank), ..]
            if !names_lead && !matches!(done, [.., Token::Word(Word::Motion)]) =>
        {
            becomes(3, Token::Group(Group { bank: Some(bank), ..group }))
        }
        [Token::Group(group), Token::Mark(bank), ..]
            if names_are_banks && !names_lead && !has_label =>
        {
            becomes(2, Token::Group(Group { bank: Some(bank), ..group }))
        }
        _ => None,
    });
    rewrite(tokens, |_, rest| {
        let [Token::Label(bank), ref after @ ..] = *rest else { return None };
        let on_bank = |group: Group| Some(Token::Group(Group { bank: Some(bank), ..group }));
        let skipped = after
            .iter()
            .take(2)
            .take_while(|token| matches!(token, Token::Open | Token::Comma))
            .count();
        match after[skipped..] {
            [Token::Group(group), ..] => Some((skipped + 2, [on_bank(group), None])),
            [Token::Boat | Token::Hull, Token::Group(group), ..] => {
                Some((skipped + 3, [on_bank(group), Some(Token::Hull)]))
            }
            [Token::Tuple { start, len: 3 }, ..] => match store[start as usize..][..3] {
                [Value::Number(first), Value::Number(second), boat] => {
                    let pair = Group::pair(first, second);
                    Some((skipped + 2, [on_bank(pair), Some(Token::BoatAt(boat, bank.1))]))
                }
                _ => None,
            },
            _ => Some((1, [on_bank(Group::nobody()), None])),
        }
    });
}
