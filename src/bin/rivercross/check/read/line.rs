//! Says what one line is: steps, noise, or something that cannot be read.

use super::clause::{self, Clause};
use super::token::{Group, Token, Word, becomes, rewrite, vanishes};
use super::{groups, phrase, tuples};
use crate::check::record::{Form, Value};

/// A sentence with more words than this that are not known is narrative.
const MOST_UNKNOWN_WORDS: usize = 2;

pub const EXPECTED: &str = "expected a state such as (3,3,left) or a crossing such as 2M 1C";

pub enum Content {
    Steps(Vec<Clause>),
    /// No people, but perhaps a boat for the state being gathered, or a number for the next.
    Loose(Vec<Token>),
    /// It uses the puzzle's words without making a step. `true` if it is numbered or has an arrow.
    Aside(bool),
    Trace,
}

/// Reads a line's tokens. The values of its tuples go to `store`.
pub fn read(
    mut tokens: Vec<Token>,
    store: &mut Vec<Value>,
    is_first: bool,
) -> Result<Content, &'static str> {
    phrase::number_steps(&mut tokens);
    phrase::join_phrases(&mut tokens);
    let has_broken_tuple = tokens.windows(5).any(|five| {
        let numbers = five.iter().filter(|token| matches!(token, Token::Number(_))).count();
        five[1] == Token::Comma && five[3] == Token::Comma && numbers >= 2
    });
    tuples::join_tuples(&mut tokens, store);
    drop_decoration(&mut tokens);
    phrase::drop_statistics(&mut tokens);
    count_nobody(&mut tokens);

    let count =
        |wanted: &dyn Fn(&Token) -> bool| tokens.iter().filter(|token| wanted(token)).count();
    let has = |word: Word| tokens.contains(&Token::Word(word));
    let (anchors, tuples) =
        (count(&Token::is_anchor), count(&|token| matches!(token, Token::Tuple { .. })));
    let strays = count(&|token| matches!(token, Token::Number(_)));
    let plurals = count(&|token| matches!(token, Token::Person(..)));
    let unknowns = count(&|token| *token == Token::Word(Word::Unknown));
    let is_numbered = count(&|token| matches!(token, Token::Step(_))) > 0;
    let has_arrow = count(&|token| matches!(token, Token::Arrow(_))) > 0;
    let has_side =
        count(&|token| matches!(token, Token::Mark(_) | Token::Label(_) | Token::BoatAt(..))) > 0;
    let is_moving = has(Word::Motion) || count(&|token| matches!(token, Token::Going(_))) > 0;
    let is_titled = has(Word::Title) || count(&|token| matches!(token, Token::Solution(_))) > 0;
    let has_figures = has(Word::Statistic) || has(Word::Trace);

    if has(Word::Trace) && !is_titled && anchors > 0 && !is_numbered {
        return Ok(Content::Trace);
    }
    let announces_ends = is_titled && tuples == 2 && has(Word::From) && has(Word::To);
    let sets_up = has(Word::Setup)
        && !is_numbered
        && if tuples == 0 { anchors <= 3 && !has_arrow } else { is_first && anchors <= 2 };
    if announces_ends || (sets_up && !(is_moving && !is_first && !is_crowd(&tokens))) {
        return Ok(Content::Loose(Vec::new()));
    }
    // Bare letters and nouns turn up in titles and names.
    let is_weak = |token: &Token| match token {
        Token::Group(group) if group.form == Form::Nouns => !is_numbered || unknowns > 0,
        Token::Group(group) if group.form == Form::Letters => unknowns > 0 && anchors <= 2,
        _ => !token.is_anchor(),
    };
    let is_directed = is_moving || has_arrow || has_side;
    let has_label = count(&|token| matches!(token, Token::Label(_))) > 0;
    if (anchors == 0 && (!has_label || unknowns + strays > 0))
        || (!is_directed && tokens.iter().all(is_weak))
    {
        let is_remark = has_figures || is_titled || plurals > 1;
        let has_stray_count =
            strays > 0 && (is_moving || has_arrow || has_side || (strays > 1 && unknowns == 0));
        return if has_broken_tuple && !has_figures
            || !is_remark && (has_stray_count || (is_moving && plurals == 1))
        {
            Err(EXPECTED)
        } else if !is_remark
            && unknowns + plurals + anchors + strays + usize::from(is_moving) > 0
            && (is_directed || is_numbered || anchors + plurals + strays > 0)
        {
            Ok(Content::Aside(is_numbered || has_arrow))
        } else {
            Ok(Content::Loose(tokens))
        };
    }
    if has(Word::Narrative) || (tuples == 0 && unknowns > MOST_UNKNOWN_WORDS * anchors) {
        return Err("this is narrative; expected one plain state or crossing after another");
    }
    if strays > 0 && !(tuples > 2 && is_titled && !has_broken_stray(&tokens))
        || (plurals > 0 && tuples == 0)
    {
        return Err(EXPECTED);
    }
    groups::join_groups(&mut tokens)?;
    groups::name_banks(&mut tokens, store);
    groups::read_pictures(&mut tokens)?;
    Ok(Content::Steps(clause::clauses(&tokens)?))
}

/// Whether a sentence speaks of everyone, as in "all 3 missionaries and 3 cannibals crossed".
fn is_crowd(tokens: &[Token]) -> bool {
    let is_directed = tokens.iter().any(|token| matches!(token, Token::Arrow(_)));
    !is_directed && tokens.iter().filter(|token| token.is_anchor()).count() != 1
}

/// Whether a number is loose among the tuples, rather than in the title before them.
fn has_broken_stray(tokens: &[Token]) -> bool {
    let mut body =
        tokens.iter().skip_while(|token| !matches!(token, Token::Open | Token::Tuple { .. }));
    body.any(|token| matches!(token, Token::Number(_)))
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
    let is_moving = tokens.iter().any(|token| {
        matches!(token, Token::Word(Word::Motion) | Token::Going(_) | Token::Arrow(_))
    });
    let has_people = tokens.iter().any(Token::is_anchor);
    let has_river = tokens.iter().any(|token| matches!(token, Token::Bar | Token::Water));
    let is_list_of_letters = !has_river
        && tokens.windows(2).any(
            |two| matches!(two, [Token::Open, Token::Group(group)] if group.form == Form::Letters),
        );
    rewrite(tokens, |done, rest| match rest {
        [Token::Word(Word::Nobody), ..] if is_moving && !has_people => {
            becomes(1, Token::Group(Group::nobody()))
        }
        [Token::Open, Token::Close, ..]
            if is_list_of_letters && !matches!(done, [.., Token::Word(_) | Token::Label(_)]) =>
        {
            Some((
                2,
                [
                    Some(Token::Group(Group { counts: [Some(0); 2], ..Group::nobody() })),
                    Some(Token::Semicolon),
                ],
            ))
        }
        [Token::Word(Word::Motion), Token::Bind, Token::Word(Word::Nobody) | Token::Dash, ..]
            if has_people =>
        {
            vanishes(3)
        }
        _ => None,
    });
}
