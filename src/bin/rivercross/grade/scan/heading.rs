//! Which way the words and arrows around a group point.

use rivercross::Side;

use super::token::{Lexeme, Token};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Heading {
    #[default]
    Unsaid,
    /// Which may only lead from one step to the next.
    Arrow(Side),
    /// "to the left", "from the right"
    To(Side),
    /// "to the east", or a bare "left": the file's first use shows which way that is.
    Named(Side),
    Back,
    /// Which is said of either way, unless the file also says "back".
    Across,
    /// The cues contradict each other.
    Torn,
}

impl Heading {
    pub fn of(words: &[Lexeme]) -> Self {
        // A remark may say anything, so it has to agree with what comes before it.
        let is_remark = |two: &[Lexeme]| {
            matches!(
                (two[0].token, two[1].token),
                (Token::Symbol | Token::Open | Token::Semicolon, _) | (Token::Dash, Token::Dash)
            )
        };
        let remark = words.windows(2).rposition(is_remark).map(|at| words.split_at(at));
        match remark
            .map(|(before, after)| (Self::of_phrase(before).side(), Self::of_phrase(after).side()))
        {
            Some((Some(one), Some(other))) if one != other => Self::Torn,
            _ => Self::of_phrase(words),
        }
    }

    fn of_phrase(words: &[Lexeme]) -> Self {
        let (mut said, mut arrow, mut bare, mut loose) = <(Self, Self, Self, Self)>::default();
        let mut recent = [Token::Symbol; 2];
        for token in words.iter().map(|word| word.token).filter(|&token| token != Token::Filler) {
            match (recent, token) {
                // The `e` of "1 missionario e 1 cannibale".
                ([_, Token::Noun { .. }], Token::Place(Side::Right))
                    if words.iter().any(|word| word.token == token && word.length == 1) => {}
                (_, Token::Side(side) | Token::Place(side)) => {
                    let toward = if token == Token::Side(side) { Self::To } else { Self::Named };
                    match recent {
                        [_, Token::To] => said = said.and(toward(side)),
                        [_, Token::From] => said = said.and(toward(side.opposite())),
                        [Token::Side(_) | Token::Place(_), Token::Arrow(way)] => {
                            let to = if way == Side::Right { side } else { side.opposite() };
                            (said, arrow) = (said.and(toward(to)), Self::Unsaid);
                        }
                        [Token::Side(_) | Token::Place(_), Token::Comma | Token::Dash]
                        | [_, Token::Side(_) | Token::Place(_)] => bare = Self::Named(side),
                        _ => bare = bare.and(Self::Named(side)),
                    }
                }
                (_, Token::Arrow(side)) => arrow = arrow.and(Self::Arrow(side)),
                (_, Token::Back) => loose = Self::Back,
                (_, Token::Across) if loose == Self::Unsaid => loose = Self::Across,
                _ => {}
            }
            recent = [recent[1], token];
        }
        match [said, arrow, bare, loose] {
            [Self::Unsaid, Self::Arrow(Side::Right), _, Self::Back]
            | [Self::Unsaid, Self::Arrow(Side::Left), _, Self::Across] => Self::Torn,

            [Self::Unsaid, Self::Unsaid, _, Self::Back] => Self::Back,
            cues => cues.into_iter().find(|&cue| cue != Self::Unsaid).unwrap_or_default(),
        }
    }

    fn and(self, other: Self) -> Self {
        if self == Self::Unsaid || self == other { other } else { Self::Torn }
    }

    /// The side that it seems to point to.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Arrow(side) | Self::To(side) | Self::Named(side) => Some(side),
            Self::Back => Some(Side::Left),
            Self::Across => Some(Side::Right),
            Self::Unsaid | Self::Torn => None,
        }
    }
}

/// Where the words between two groups of a line stop being about the first.
/// `is_led` says that an arrow came before the first.
pub fn watershed(gap: &[Lexeme], is_led: bool) -> usize {
    let first = |wanted: &[Token]| gap.iter().position(|word| wanted.contains(&word.token));
    let last = |wanted: Token| gap.iter().rposition(|word| word.token == wanted);
    let reopening = last(Token::Close).map(|close| {
        let next =
            (close..gap.len()).find(|&at| matches!(gap[at].token, Token::Comma | Token::Open));
        next.unwrap_or(close)
    });
    let arrows = gap.iter().filter(|word| matches!(word.token, Token::Arrow(_))).count();
    let by_arrows = match arrows {
        _ if is_led => 0,
        2.. => gap.len() - 1,
        _ => gap.len(),
    };
    first(&[Token::Semicolon, Token::Stop])
        .or(reopening)
        .or(last(Token::Comma))
        .unwrap_or(by_arrows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::scan::lexer::lexed;

    #[test]
    fn a_phrase_gives_one_heading_or_is_torn() {
        for (words, heading) in [
            ("from the left bank to the right", Heading::To(Side::Right)),
            ("R->L", Heading::To(Side::Left)),
            ("to the west", Heading::Named(Side::Left)),
            ("crosses back", Heading::Back),
            ("-> # and back", Heading::Torn),
        ] {
            assert_eq!(Heading::of(&lexed(words)), heading, "{words}");
        }
    }
}
