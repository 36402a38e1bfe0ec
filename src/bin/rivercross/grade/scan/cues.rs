//! Which way the words and arrows around a group point.

use rivercross::Side;

use super::token::{Lexeme, Token};

/// A way to give a direction. Which one a list goes by shows only in the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// "to the left", "from the right", `R->L`
    Toward,
    /// "returns", "across"
    Verb,
    Arrow,
    /// "to the east", or a bare "left": its first use shows which way that is.
    Name,
}

impl Cue {
    pub const ALL: [Self; 4] = [Self::Toward, Self::Arrow, Self::Verb, Self::Name];
    /// Those that can only be a direction. A bare "left" may be where the boat is.
    pub const OF_MOTION: [Self; 3] = [Self::Toward, Self::Arrow, Self::Verb];
}

/// The side that each cue points to, in two bits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cues(u8);

impl Cues {
    pub fn of(words: &[Lexeme]) -> Self {
        use Token::{Across, Arrow, Back, Comma, Dash, Filler, From, Open, Place, Symbol, To};
        let (mut cues, mut recent) = (Self::default(), [Filler; 2]);
        for token in words.iter().map(|word| word.token).filter(|&token| token != Filler) {
            let cue = if matches!(token, Place(_)) { Cue::Name } else { Cue::Toward };
            match (recent, token) {
                // A remark may say anything.
                (
                    [_, Symbol | Open | Token::Remark | Token::Semicolon],
                    Token::Word(_) | Token::And,
                ) if cues.side().is_some() => {
                    break;
                }
                ([_, To], Token::Side(side) | Place(side)) => cues.set(cue, side),
                ([_, From], Token::Side(side) | Place(side)) => cues.note(cue, side.opposite()),
                ([Token::Side(_) | Place(_), Arrow(way)], Token::Side(side) | Place(side)) => {
                    cues = Self::default();
                    cues.set(cue, if way == Side::Right { side } else { side.opposite() });
                }
                ([Token::Side(_) | Place(_), Comma | Dash], Token::Side(side) | Place(side)) => {
                    cues.set(Cue::Name, side);
                }
                (_, Token::Side(side) | Place(side)) => cues.note(Cue::Name, side),
                (_, Arrow(side)) => cues.note(Cue::Arrow, side),
                (_, Back) => cues.set(Cue::Verb, Side::Left),
                (_, Across) => cues.note(Cue::Verb, Side::Right),
                _ => {}
            }
            recent = [recent[1], token];
        }
        cues
    }

    pub fn get(self, cue: Cue) -> Option<Side> {
        [None, Some(Side::Left), Some(Side::Right)][usize::from(self.0 >> (2 * cue as u8) & 3)]
    }

    /// The side that the plainest cue points to.
    pub fn side(self) -> Option<Side> {
        Cue::ALL.into_iter().find_map(|cue| self.get(cue))
    }

    fn set(&mut self, cue: Cue, side: Side) {
        let shift = 2 * cue as u8;
        self.0 = self.0 & !(3 << shift) | (1 + u8::from(side == Side::Right)) << shift;
    }

    fn note(&mut self, cue: Cue, side: Side) {
        self.set(cue, self.get(cue).unwrap_or(side));
    }
}

/// Where the words between two groups of a line stop being about the first.
/// `is_led` says that an arrow came before the first.
pub fn watershed(gap: &[Lexeme], is_led: bool) -> usize {
    let ends = gap.iter().position(|word| matches!(word.token, Token::Semicolon | Token::Stop));
    let last = |wanted: Token| gap.iter().rposition(|word| word.token == wanted);
    let reopening = last(Token::Close).map(|close| {
        let reopens = |&at: &usize| matches!(gap[at].token, Token::Comma | Token::Open);
        (close..gap.len()).find(reopens).unwrap_or(close)
    });
    let by_arrows = match gap.iter().filter(|word| matches!(word.token, Token::Arrow(_))).count() {
        _ if is_led => 0,
        2.. => gap.len() - 1,
        _ => gap.len(),
    };
    ends.or(reopening).or(last(Token::Comma)).or(last(Token::River)).unwrap_or(by_arrows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::scan::lexer::lexed;

    #[test]
    fn each_cue_is_kept_apart() {
        let (left, right) = (Some(Side::Left), Some(Side::Right));
        for (words, wanted) in [
            ("from the left bank to the right", [right, None, None, None]),
            ("R->L", [left, None, None, None]),
            ("-> crosses back to the west", [None, right, left, left]),
            ("go forward # and back", [None, None, right, None]),
        ] {
            assert_eq!(Cue::ALL.map(|cue| Cues::of(&lexed(words)).get(cue)), wanted, "{words}");
        }
    }
}
