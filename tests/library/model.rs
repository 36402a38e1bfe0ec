use proptest::prelude::*;
use rivercross::{Crossing, Foul, ParseError, Rules, Side, State, Step};

use crate::{crossing, puzzles, rules, seeded, state};

#[test]
fn states_parse_as_people_type_them() {
    for text in ["3,2,left", "[3,2,left]", "(3, 2, L)", "<3,2,1>", "3 2 LEFT", " (3, 2, 'left') "] {
        assert_eq!(text.parse(), Ok(State::new(3, 2, 1)), "{text}");
    }
    for (text, error) in [
        ("", ParseError::FieldCount),
        ("3,3", ParseError::FieldCount),
        ("3,,3,left", ParseError::FieldCount),
        ("3,,left", ParseError::Count),
        ("-1,3,left", ParseError::Count),
        ("(3,3,left", ParseError::Count),
        ("4294967296,3,left", ParseError::Count),
        ("3,3,up", ParseError::Boat),
    ] {
        assert_eq!(text.parse::<State>(), Err(error), "{text}");
    }
    let two_boats = Rules::CLASSIC.with_boats(2);
    assert_eq!(two_boats.parse_state("3,3,left"), Err(ParseError::SideOfSeveralBoats));
}

#[test]
fn a_crossing_needs_an_arrow_only_when_it_could_go_either_way() {
    let rules = Rules::CLASSIC.with_boats(2);
    let parse = |boats, text| rules.parse_crossing(State::new(2, 2, boats), text);
    assert_eq!(parse(2, "1m 1c"), Ok(Crossing::new(1, 1, Side::Right)));
    assert_eq!(parse(2, "2 M and 1 Cannibal"), Ok(Crossing::new(2, 1, Side::Right)));
    assert_eq!(parse(0, "MMC"), Ok(Crossing::new(2, 1, Side::Left)));
    assert_eq!(parse(1, "2C <-"), Ok(Crossing::new(0, 2, Side::Left)));
    assert_eq!(parse(1, "MC"), Err(ParseError::NoDirection));
    for text in ["", "->", "m1c0", "M2 C", "<- M ->", "é"] {
        assert_eq!(parse(2, text), Err(ParseError::Load), "{text}");
    }
    assert_eq!(parse(2, "4294967295M M"), Err(ParseError::Count));
}

#[test]
fn states_and_crossings_line_up_in_columns() {
    let (start, back) = (Rules::CLASSIC.start(), Crossing::new(1, 0, Side::Left));
    let written = Rules::CLASSIC.display_state(start);
    assert_eq!(format!("{start:>7}|{written:<10}|{back:.^9}"), "  3,3,1|3,3,left  |..<- 1M..");
    let longest = State::new(u32::MAX, u32::MAX, u32::MAX);
    assert_eq!(format!("{longest:33}|"), "4294967295,4294967295,4294967295 |");
}

fn extremes() -> impl Strategy<Value = u32> {
    prop_oneof![0..4_u32, u32::MAX - 2..=u32::MAX, any::<u32>()]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_rules_agree_with_the_oracle(oracle in puzzles(6)) {
        let rules = rules(&oracle);
        let safe: Vec<State> = oracle.places().into_iter().filter(|&p| oracle.is_safe(p)).map(state).collect();
        prop_assert_eq!(rules.safe_states().collect::<Vec<_>>(), safe);
        for from in oracle.places() {
            let mut possible = Vec::new();
            for trip in oracle.trips() {
                let applied = rules.apply(state(from), crossing(trip));
                prop_assert_eq!(applied.map_err(Foul::name), oracle.judge(from, trip).map(state));
                possible.extend(applied.err().is_none_or(Foul::loses).then_some(crossing(trip)));
            }
            let legal = oracle.legal(from).into_iter().map(|(trip, to)| Step::new(crossing(trip), state(to)));
            prop_assert!(rules.legal_steps(state(from)).eq(legal));
            prop_assert!(rules.possible_crossings(state(from)).eq(possible));
        }
    }

    #[test]
    fn extreme_values_are_judged_without_overflow(
        numbers in prop::array::uniform10(extremes()),
        is_outward: bool,
    ) {
        let [m, c, seats, boats, margin, at_m, at_c, at_boats, dm, dc] = numbers.map(i64::from);
        let oracle = crate::Oracle { m, c, seats, boats, margin, safe_boat: true };
        let (from, trip) = ((at_m, at_c, at_boats), (dm, dc, is_outward));
        let exists = at_m <= m && at_c <= c && at_boats <= boats;
        let expected = if exists { oracle.judge(from, trip) } else { Err("no_such_state") };
        let applied = rules(&oracle).apply(state(from), crossing(trip));
        prop_assert_eq!(applied.map_err(Foul::name), expected.map(state));
        if seats < 4 {
            for step in rules(&oracle).legal_steps(state(from)) {
                prop_assert_eq!(rules(&oracle).apply(state(from), step.crossing), Ok(step.state));
            }
        }
    }

    #[test]
    fn what_is_printed_parses_back(m in extremes(), c in extremes(), boats in extremes(), is_outward: bool) {
        let (state, crossing) = (State::new(m, c, boats), crossing((m.into(), c.into(), is_outward)));
        prop_assert_eq!(state.to_string().parse(), Ok(state));
        prop_assert_eq!(Rules::CLASSIC.display_state(state).to_string().parse(), Ok(state));
        prop_assert_eq!(crossing.to_string().parse(), Ok(crossing));
    }

    #[test]
    fn whatever_parses_prints_as_the_same_value(text in "[0-9MCmc<>lr ,()é-]{0,9}") {
        if let Ok(state) = text.parse::<State>() {
            prop_assert_eq!(state.to_string().parse(), Ok(state));
        }
        if let Ok(crossing) = text.parse::<Crossing>() {
            prop_assert_eq!(crossing.to_string().parse(), Ok(crossing));
        }
    }
}
