//! Joins neighbouring tokens into phrases: step numbers, counted people, the
//! boat's place and directions.

use rivercross::Side;

use super::token::Token::{self, *};
use super::token::{Rewrite, Spelling, Word, becomes, rewrite, vanishes};
use crate::grade::record::{Direction, Form, Mark as Name, Names, Value};

type People = super::token::Group;

/// Whether the number before `rest` counts people or begins a tuple.
fn is_claimed(rest: &[Token]) -> bool {
    matches!(rest, [Person(..) | Number(_) | Mark(_), ..] | [Comma | Slash, Number(_), ..])
}

pub fn number_steps(tokens: &mut Vec<Token>) {
    let mut last_step: Option<i32> = None;
    rewrite(tokens, |done, rest| {
        let is_first = done.len() < 6
            && done.iter().all(|token| {
                matches!(token, Dash | Bar | Hull | Bind | Solution(_) | Word(Word::Title))
            });
        let is_next = |n: i32, after: &[Token]| {
            last_step == Some(n - 1) && !after.is_empty() && !matches!(done, [.., Open | Bind])
        };
        let (taken, step) = match *rest {
            [Word(Word::Title), Word(Word::Step), Number(n), ..] => return becomes(3, Solution(n)),
            [Word(Word::Title), Number(n), Slash, Number(_), Bind, ..] => {
                return becomes(5, Solution(n));
            }
            [Word(Word::Title), Number(n), ref after @ ..] if !is_claimed(after) => {
                return becomes(2, Solution(n));
            }
            [Word(Word::Step | Word::Motion), Number(n), Slash, Number(_), ref after @ ..]
                if !matches!(after, [Slash, ..]) =>
            {
                (4, n)
            }
            [Word(Word::Step), Number(_), Person(_, Spelling::Singular | Spelling::Plural), ..] => {
                return None;
            }
            [Word(Word::Step), Number(n), ..] => (2, n),
            [Word(Word::Step), Bind, Number(n), ref after @ ..] if !is_claimed(after) => (3, n),
            [Word(Word::Step), Bind, Number(n), Comma, ref after @ ..] if !is_claimed(after) => {
                (3, n)
            }
            [Word(Word::Motion | Word::State), Word(Word::Step), Number(n), ..] => (3, n),
            [
                Word(Word::Motion | Word::State | Word::Letter(_)),
                Number(n),
                Bind | Stop | Dash | Open | Close,
                ..,
            ]
            | [Word(Word::Motion | Word::State), Number(n)] => (2, n),
            [Open, Number(n), Close, ..] if !matches!(done, [.., Person(..) | Boat]) => (3, n),
            // R heads a matrix's rows `[2,]` and its columns `[,2]`.
            [Open, Number(n), Comma, Close, ..] => (4, n),
            [Open, Comma, Number(_), Close, ..] => return vanishes(4),
            // Prolog's `X = [...]`.
            [Word(Word::Garbled), Bind, Open, ..] => return becomes(1, Word(Word::Title)),
            [Number(_), Dash, Number(_), Dash, ..] => return None,
            // A list's letter: `c) Two cannibals`.
            [Person(_, Spelling::Letter) | Boat | Mark(_) | Word(_), Close, _, ..]
            | [
                Person(_, Spelling::Letter) | Boat | Mark(_),
                Stop,
                Number(_) | Word(Word::Motion),
                ..,
            ] if done.is_empty() => return vanishes(2),
            [Number(n), Stop | Bind | Close | Dash, ..] if is_first => (2, n),
            [Number(n), Stop | Bind, ref after @ ..] if is_next(n, after) => (2, n),
            [Number(n), Close, ref after @ ..]
                if is_next(n, after) && !matches!(done, [.., Comma | Number(_)]) =>
            {
                (2, n)
            }
            _ => return None,
        };
        last_step = Some(step);
        becomes(taken + usize::from(matches!(rest.get(taken), Some(Bind | Stop))), Step(step))
    });
}

pub fn join_phrases(tokens: &mut Vec<Token>) {
    // `M 3 C 3` counts after; `M 2 C` does not.
    let first = tokens.iter().position(|token| matches!(token, Person(..))).unwrap_or(0);
    let counts_lead = matches!(tokens[..first], [.., Number(_)])
        && !matches!(tokens[..first], [.., Boat, Number(_)]);
    let counts_follow = !counts_lead
        && (first..tokens.len()).all(|at| match tokens[at..] {
            [Person(..), Number(_), ..] | [Person(..), Mark(_), Number(_), ..] => true,
            [Person(..), ..] => false,
            _ => true,
        });
    rewrite(tokens, |done, rest| {
        // In `1,1,1 M C` the third number is the boat, and counts nobody.
        let ends_triple = matches!(rest, [Number(_), Person(_, Spelling::Letter), ..])
            && matches!(
                done,
                [.., Number(_), Comma, Number(_), Comma] | [.., Number(_), Number(_)]
            )
            && !matches!(
                done,
                [.., Number(_), Comma, _, _, _, _] | [.., Number(_), Number(_), Number(_)]
            );
        if ends_triple {
            return None;
        }
        if let [Mark(bank), Arrow(Side::Right), Number(_) | Person(..) | Group(_), ..] = *rest
            && matches!(done, [] | [Step(_)])
        {
            return becomes(2, Label(bank));
        }
        key(rest)
            .or_else(|| boat(rest))
            .or_else(|| direction(rest))
            .or_else(|| people(rest, counts_follow))
    });
}

/// The value at the start of `rest`, unless it is a number of people.
fn lone_value(rest: &[Token]) -> Option<Value> {
    match rest {
        [Number(_), Person(..), after @ ..]
            if !matches!(after, [Bind, ..] | [Mark(_), Bind, ..]) =>
        {
            None
        }
        _ => rest.first()?.as_listed_value(),
    }
}

/// `M = missionary` and `1 = left` explain a notation.
fn key(rest: &[Token]) -> Option<Rewrite> {
    match rest {
        [
            Person(_, Spelling::Letter),
            Bind,
            Person(_, Spelling::Singular | Spelling::Plural),
            ..,
        ] => becomes(3, Word(Word::Setup)),
        [Boat, Bind, Number(_), Bind, Mark(_), ..] => becomes(5, Word(Word::Setup)),
        _ => None,
    }
}

fn boat(rest: &[Token]) -> Option<Rewrite> {
    let at = |taken: usize, value: Value| becomes(taken, BoatAt(value, Side::Left));
    match *rest {
        [Boat, Number(_), Bind | Word(Word::Motion) | Going(_), ..] => {
            becomes(2, Word(Word::Motion))
        }
        [Boat, Mark(bank), Bind, ref after @ ..] => becomes(4, BoatAt(lone_value(after)?, bank.1)),
        [Boat, Word(Word::On), Mark(bank), Bind, ref after @ ..] if lone_value(after).is_some() => {
            becomes(5, BoatAt(lone_value(after)?, bank.1))
        }
        [Boat, Mark(_), Open | Word(Word::To) | Arrow(_), ..]
            if direction(&rest[1..]).is_some() =>
        {
            None
        }
        [Boat, Bind, Word(Word::On), ref after @ ..] => at(4, lone_value(after)?),
        [Boat, Bind | Word(Word::On), ref after @ ..] => match lone_value(after) {
            Some(value) if direction(after).is_none() => at(3, value),
            // `boat: 2C` says who is in it.
            _ => becomes(2, Word(Word::Motion)),
        },
        [Boat, Open, inside, Close, ..] => at(4, inside.as_value()?),
        [Boat, Mark(_) | Number(_), ..] => at(2, lone_value(&rest[1..])?),
        [Number(count), Boat, ref after @ ..]
            if !matches!(after, [Bind | Word(Word::On) | Mark(_), ..]) =>
        {
            at(2, Value::Number(count))
        }
        _ => None,
    }
}

fn direction(rest: &[Token]) -> Option<Rewrite> {
    let toward =
        |taken: usize, bank: Name| becomes(taken, Going(Direction::Toward(Value::Mark(bank))));
    let is_free = |after: &[Token]| {
        !matches!(after, [Comma, Number(_), Comma, ..] | [Number(_), Number(_), ..])
    };
    match *rest {
        [Word(Word::From), Mark(_), Word(Word::To), Mark(to), ..] => toward(4, to),
        [Mark(from), Word(Word::To) | Arrow(Side::Right), Mark(to), ref after @ ..]
        | [Mark(to), Arrow(Side::Left), Mark(from), ref after @ ..]
            if from == to.opposite() && is_free(after) =>
        {
            toward(3, to)
        }
        [Word(Word::From), Mark(_), Arrow(_), Mark(_), ..]
        | [Word(Word::To), Bind, Mark(_), Word(Word::To) | Arrow(_), Mark(_), ..] => vanishes(1),
        [Word(Word::To), Mark(to), ..] => toward(2, to),
        [Word(Word::To), Bind, Mark(to), ..] => toward(3, to),
        [Word(Word::To), Bind, Number(n), ref after @ ..] if !is_claimed(after) => {
            becomes(3, Going(Direction::Toward(Value::Number(n))))
        }
        [Word(Word::From), Mark(from), ..] => toward(2, from.opposite()),
        [Word(Word::From), Bind, Mark(from), ..] => toward(3, from.opposite()),
        [Word(Word::To), Word(Word::Start), ..] => {
            becomes(2, Going(Direction::Relative(Side::Left)))
        }
        [Word(Word::Motion), Mark(to), ref after @ ..]
            if direction(&rest[1..]).is_none() && is_free(after) =>
        {
            toward(2, to)
        }
        _ => None,
    }
}

fn people(rest: &[Token], counts_follow: bool) -> Option<Rewrite> {
    let field = |kind: usize, count: i32| Group(People::of(kind, count, Form::Fields));
    let banked = |taken: usize, bank: Name, kind: usize, count: i32| {
        Some((taken, [Some(Label(bank)), Some(field(kind, count))]))
    };
    let counted =
        |kind: usize, count: i32| becomes(2, Group(People::of(kind, count, Form::Counted)));
    match *rest {
        [Person(kind, _), Word(Word::On), Mark(bank), Bind, Number(n), ..] => {
            banked(5, bank, kind, n)
        }
        [Person(kind, _), Open, Mark(bank), Close, Bind, Number(n), ..] => banked(6, bank, kind, n),
        [Person(kind, _), Mark(bank), Bind, Number(n), ..]
        | [Mark(bank), Person(kind, _), Bind, Number(n), ..] => banked(4, bank, kind, n),
        [Person(kind, _), Mark(bank), Number(n), ..]
        | [Mark(bank), Person(kind, _), Number(n), ..]
            if counts_follow =>
        {
            banked(3, bank, kind, n)
        }
        [Person(kind, _), Bind, Number(n), ..] => becomes(3, field(kind, n)),
        [Person(kind, _), Open, Number(n), Close, ..] => becomes(4, field(kind, n)),
        [Person(kind, _), Number(n), ..] if counts_follow => becomes(2, field(kind, n)),
        [Number(n), Person(kind, _), ref after @ ..]
            if !counts_follow
                && !matches!(after, [Bind, Number(_), ..] | [Mark(_), Bind, Number(_), ..]) =>
        {
            counted(kind, n)
        }
        [Word(Word::Letter(Name(Names::Letters, _))), Person(kind, _), ..] => counted(kind, 1),
        [Word(Word::Letter(Name(Names::Letters, _))), Number(_), Person(..), ..] => vanishes(1),
        [
            Word(Word::Letter(Name(Names::TrueFalse, Side::Right))),
            Person(kind, Spelling::Singular | Spelling::Plural),
            ..,
        ] => counted(kind, 0),
        [Person(kind, Spelling::Letter), ..] => {
            becomes(1, Group(People::of(kind, 1, Form::Letters)))
        }
        [Person(kind, Spelling::Singular), ..] => {
            becomes(1, Group(People::of(kind, 1, Form::Nouns)))
        }
        [Mark(bank), Bind, ..] => becomes(2, Label(bank)),
        _ => None,
    }
}

/// Drops the numbers that count something else, once people and tuples have taken theirs.
pub fn drop_statistics(tokens: &mut Vec<Token>) {
    rewrite(tokens, |done, rest| match *rest {
        [
            label @ Word(Word::Statistic | Word::Trace | Word::Setup | Word::Title),
            Number(_),
            ..,
        ] => becomes(2, label),
        [
            label @ Word(Word::Statistic | Word::Trace | Word::Setup | Word::Title),
            Bind,
            Number(_),
            ..,
        ] => becomes(3, label),
        [
            Word(Word::Unknown | Word::Garbled | Word::Letter(_) | Word::Step),
            Bind,
            Number(_),
            ..,
        ] => becomes(3, Word(Word::Statistic)),
        [Number(_), label @ Word(Word::Statistic | Word::Trace | Word::Setup | Word::Step), ..] => {
            becomes(2, label)
        }
        // `((3, 3), 1)` ends with its boat.
        [Number(n), Close, ..]
            if matches!(done, [.., Group(People { form: Form::Tuple(_), .. }), Comma]) =>
        {
            becomes(1, BoatAt(Value::Number(n), Side::Left))
        }
        [Number(n), Tuple { .. }, ..] if done.is_empty() => becomes(1, Step(n)),
        _ => None,
    });
}
