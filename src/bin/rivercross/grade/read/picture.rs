//! Reads `MMC B|~~~| MC` as two banks and a boat.

use rivercross::Side;

use super::token::{Group, Token, Word};
use crate::grade::record::{Mark, Names, Value};

fn is_boat(token: &Token) -> bool {
    matches!(token, Token::Boat | Token::Hull)
}

fn is_scenery(token: &Token) -> bool {
    let is_trim =
        matches!(token, Token::Dash | Token::Open | Token::Close | Token::Word(Word::Nobody));
    is_boat(token) || token.is_river() || is_trim
}

/// Whether the tokens draw a boat, and nothing but its surroundings.
pub fn is_boat_afloat(tokens: &[Token]) -> bool {
    tokens.iter().any(is_boat) && tokens.iter().all(is_scenery)
}

/// The people in `token`, if no label has put them on a bank.
fn unplaced(token: Option<&Token>) -> Option<Group> {
    match token {
        Some(&Token::Group(group)) if group.bank.is_none() => Some(group),
        _ => None,
    }
}

pub fn read_pictures(tokens: &mut Vec<Token>) -> Result<(), &'static str> {
    let mut drawn: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let length = rest.iter().take_while(|token| is_scenery(token)).count();
        let (scenery, beyond) = rest.split_at(length.max(1));
        rest = beyond;
        if !is_picture(&drawn, scenery, beyond) {
            drawn.extend(scenery);
            continue;
        }
        let (left, right) = (unplaced(drawn.last()), unplaced(beyond.first()));
        if [drawn.last(), beyond.first()].contains(&Some(&Token::Word(Word::Garbled))) {
            return Err("expected only M and C on the banks");
        }
        let (mut near, mut far) = moored(scenery)?;
        drawn.truncate(drawn.len() - usize::from(left.is_some()));
        rest = &rest[usize::from(right.is_some())..];
        // A boat may be drawn on the landward side of its people.
        near += usize::from(drawn.pop_if(|token| is_boat(token)).is_some());
        if right.is_some() && rest.first().is_some_and(is_boat) {
            (far, rest) = (far + 1, &rest[1..]);
        }
        for (group, side) in [(left, Side::Left), (right, Side::Right)] {
            let bank = Some(Mark(Names::LeftRight, side));
            drawn.push(Token::Group(Group { bank, ..group.unwrap_or(Group::nobody()) }));
        }
        let boats = Token::BoatAt(Value::Number(near as i32), Side::Left);
        drawn.extend((near + far > 0).then_some(boats));
    }
    *tokens = drawn;
    Ok(())
}

/// Whether some scenery is a river with people on a bank, rather than a table's rule.
fn is_picture(before: &[Token], scenery: &[Token], after: &[Token]) -> bool {
    const MOTION: Token = Token::Word(Word::Motion);
    let follows_load = matches!(before, [.., MOTION, _] | [.., MOTION, Token::Bind, _]);
    let is_shore = |token: Option<&Token>| {
        token.is_none_or(|token| !token.is_anchor() && !matches!(token, Token::Mark(_)))
    };
    let river_comes_later =
        after.iter().skip(1).take(3).take_while(|token| is_scenery(token)).any(Token::is_river);
    scenery.iter().any(Token::is_river)
        && !follows_load
        && match (unplaced(before.last()), unplaced(after.first())) {
            (Some(_), Some(_)) => true,
            (Some(_), None)
                if scenery == [Token::Bar]
                    && matches!(after, [Token::Arrow(_) | Token::Going(_), ..]) =>
            {
                false
            }
            (Some(_), None) => is_shore(after.first()),
            (None, Some(_)) => {
                is_shore(before.last()) && !(scenery == [Token::Bar] && river_comes_later)
            }
            (None, None) => false,
        }
}

/// The boats at each bank. The water divides them, or failing that the bars do.
fn moored(scenery: &[Token]) -> Result<(usize, usize), &'static str> {
    let divider = if scenery.contains(&Token::Water) { Token::Water } else { Token::Bar };
    let boats = |part: &[Token]| part.iter().filter(|token| is_boat(token)).count();
    let mut parts = scenery.split(|token| *token == divider).map(boats);
    let ends = (parts.next().unwrap_or(0), parts.next_back().unwrap_or(0));
    if parts.any(|adrift| adrift > 0) {
        Err("cannot tell which bank the boat is drawn at")
    } else {
        Ok(ends)
    }
}
