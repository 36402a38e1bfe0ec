//! Decides which people are together, and which bank they are on.

use rivercross::Side;

use super::token::{CANNIBAL, Group, MISSIONARY, Token, Word, becomes, rewrite};
use crate::check::record::{Form, Mark, Names, Value};

/// What joins two mentions of people, from the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Joint {
    And,
    Space,
    Comma,
}

/// Merges `2M 1C` into one group, but leaves `MC M CC` as three. Fails where it cannot tell.
pub fn join_groups(tokens: &mut Vec<Token>) -> Result<(), &'static str> {
    let has_river = tokens.iter().any(|token| matches!(token, Token::Bar | Token::Water));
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
                [Token::Comma, Token::Group(next), ..] if !(has_river && next.is_uncounted()) => {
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
    let is_single =
        |group: Group| group.is_uncounted() && group.counts.iter().flatten().sum::<i32>() == 1;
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
                    let pair = Group {
                        counts: [Some(first), Some(second)],
                        form: Form::Tuple(2),
                        bank: None,
                    };
                    Some((skipped + 2, [on_bank(pair), Some(Token::BoatAt(boat, bank.1))]))
                }
                _ => None,
            },
            _ => Some((1, [on_bank(Group::nobody()), None])),
        }
    });
}

/// Reads `MMC B|~~~| MC` as two banks and a boat, and drops the river.
pub fn read_pictures(tokens: &mut Vec<Token>) -> Result<(), &'static str> {
    let is_boat = |token: &Token| matches!(token, Token::Boat | Token::Hull);
    let is_river = |token: &Token| matches!(token, Token::Bar | Token::Water);
    let is_scenery = |token: &Token| {
        is_boat(token)
            || is_river(token)
            || matches!(token, Token::Dash | Token::Open | Token::Close | Token::Word(Word::Nobody))
    };
    let unnamed = |token: Option<&Token>| match token {
        Some(&Token::Group(group)) if group.bank.is_none() => Some(group),
        _ => None,
    };
    let is_edge = |token: Option<&Token>| {
        !token.is_some_and(|token| token.is_anchor() || matches!(token, Token::Mark(_)))
    };
    let mut drawn: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        let (scenery, beyond) =
            rest.split_at(rest.iter().take_while(|token| is_scenery(token)).count());
        let (left, right) = (unnamed(drawn.last()), unnamed(beyond.first()));
        let is_load = matches!(
            drawn[..],
            [.., Token::Word(Word::Motion), _] | [.., Token::Word(Word::Motion), Token::Bind, _]
        );
        // A table's outer bar is no river, but one with an empty bank beyond it is.
        let is_frame = scenery == [Token::Bar]
            && left.is_none()
            && beyond.len() > 1
            && beyond.get(1).is_some_and(is_scenery)
            && beyond[1..].iter().take(3).any(is_river);
        let is_picture = scenery.iter().any(is_river)
            && !is_load
            && !is_frame
            && match (left, right) {
                (Some(_), Some(_)) => true,
                (Some(_), None) => is_edge(beyond.first()),
                (None, Some(_)) => is_edge(drawn.last()),
                (None, None) => false,
            };
        if !is_picture {
            drawn.extend(if scenery.is_empty() { std::slice::from_ref(first) } else { scenery });
            rest = if scenery.is_empty() { after } else { beyond };
            continue;
        }
        // The water divides the boats, or failing that the bars do.
        let divider = if scenery.contains(&Token::Water) { Token::Water } else { Token::Bar };
        let boats = |part: &[Token]| part.iter().filter(|token| is_boat(token)).count();
        let mut parts = scenery.split(|token| *token == divider);
        let (mut near, mut far) =
            (parts.next().map_or(0, boats), parts.next_back().map_or(0, boats));
        if parts.any(|part| boats(part) > 0) {
            return Err("cannot tell which bank the boat is drawn at");
        }
        drawn.truncate(drawn.len() - usize::from(left.is_some()));
        rest = &beyond[usize::from(right.is_some())..];
        near += usize::from(drawn.pop_if(|token| is_boat(token)).is_some());
        if right.is_some() && rest.first().is_some_and(is_boat) {
            (far, rest) = (far + 1, &rest[1..]);
        }
        for (group, side) in [(left, Side::Left), (right, Side::Right)] {
            let bank = Some(Mark(Names::LeftRight, side));
            drawn.push(Token::Group(Group { bank, ..group.unwrap_or(Group::nobody()) }));
        }
        drawn.extend(
            (near + far > 0).then_some(Token::BoatAt(Value::Number(near as i32), Side::Left)),
        );
    }
    *tokens = drawn;
    Ok(())
}
