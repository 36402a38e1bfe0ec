//! Puzzle files, the built-in casts and named couples.

#[path = "../oracle/casts.rs"]
mod oracle;

use oracle::{Kind, Position, Rule, Story, stories, up_to};
use proptest::prelude::*;
use rivercross::cast::{Cast, State, Table};
use rivercross::puzzle::{Ending, Game, LoopFree, Place, Puzzle, Replay, Shortest};
use rivercross::{CLASSIC, Foul, QueryError, Side, Status, TableError, Unsolvable, couples};

use crate::seeded;

fn solved(file: &str) -> Table {
    Table::search(Cast::parse(file).unwrap(), None, |_| ()).unwrap()
}

fn state(cast: &Cast, (boat, places): &Position) -> State {
    cast.state(Place::ALL[*boat], |place, kind| places[place as usize][kind]).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_files_agree_with_the_oracle_from_every_state(story in stories(), pick in any::<prop::sample::Index>(), has_goal in prop::bool::weighted(0.3)) {
        let (cast, positions) = (Cast::parse(&story.file()).unwrap(), story.positions());
        let goal = has_goal.then(|| pick.get(&positions));
        let distances = story.distances(|p| goal.map_or(story.is_goal(p), |goal| p == goal));
        let table = Table::search(cast.clone(), goal.map(|goal| state(&cast, goal)), |_| ()).unwrap();
        let safe = positions.iter().filter(|p| story.unsafe_place(p).is_none());
        prop_assert_eq!(cast.safe_states().count(), safe.count());
        prop_assert_eq!(table.start(), state(&cast, &story.start()));
        for position in &positions {
            let (from, left) = (state(&cast, position), distances.get(position).copied());
            let cause = match story.unsafe_place(position) {
                Some(_) => Unsolvable::UnsafeStart,
                None if distances.is_empty() => Unsolvable::UnsafeGoal,
                None => Unsolvable::NoRoute,
            };
            prop_assert_eq!(table.distance(&from), left.ok_or(QueryError::NoSolution(cause)));
            prop_assert!(left.is_none() || table.is_goal(&from) == (left == Some(0)));
            let mut moves = story.moves(position);
            prop_assert!(table.legal_steps(&from).map(|s| s.state).eq(moves.iter().map(|(to, _)| state(&cast, to))));
            moves.retain(|(to, time)| left.is_some() && distances.get(to).map(|rest| rest + time) == left);
            prop_assert!(table.best_steps(&from).map(|s| s.state).eq(moves.iter().map(|(to, _)| state(&cast, to))));
        }
        let (position, too_many) = (pick.get(&positions), story.everyone().iter().map(|n| n + 1).collect::<Vec<_>>());
        for (load, to) in up_to(&too_many).iter().flat_map(|load| (0..3).map(move |to| (load, to))) {
            let crossing = table.crossing(&Vec::from_iter(load.iter().copied().enumerate()), Place::ALL[to]).unwrap();
            let made = table.apply(&state(&cast, position), &crossing).map(|after| (after, table.time(&crossing)));
            let judged = story.judge(position, load, to).map(|(after, time)| (state(&cast, &after), time));
            prop_assert_eq!(made.map_err(Foul::name), judged);
        }
    }
}

#[test]
fn the_classic_as_a_file_has_the_classics_routes_from_every_state() {
    let file = solved(include_str!("../../src/cast/puzzles/missionaries.toml"));
    for (m, c, boats) in (0..32).map(|n| (n / 8, n / 2 % 4, n % 2)) {
        let position = (2 - 2 * boats as usize, [vec![m, c], vec![0, 0], vec![3 - m, 3 - c]]);
        let (from, heads) = (state(file.cast(), &position), rivercross::State::new(m, c, boats));
        assert_eq!(file.distance(&from), CLASSIC.distance(heads));
        assert_eq!(
            loads(&file, file.route(&from)),
            loads(&CLASSIC, Puzzle::route(&CLASSIC, &heads))
        );
    }
}

fn loads<P: Puzzle>(
    puzzle: &P,
    steps: impl Iterator<Item = rivercross::puzzle::StepOf<P>>,
) -> Vec<(Vec<(usize, u32)>, Place)> {
    steps
        .map(|step| (puzzle.load(&step.crossing).collect(), puzzle.landing(&step.crossing)))
        .collect()
}

#[cfg(feature = "casts")]
#[test]
fn each_baked_map_equals_a_search_of_its_file() {
    assert_eq!(rivercross::cast::BUILT_IN.len(), 14);
    for puzzle in rivercross::cast::BUILT_IN {
        let (baked, searched) = (puzzle.table, solved(puzzle.file));
        assert!(baked.is_baked() && !searched.is_baked());
        assert_eq!(baked.cast(), searched.cast());
        for from in baked.cast().safe_states() {
            assert_eq!(baked.distance(&from), searched.distance(&from), "{}", puzzle.name);
            assert!(baked.route(&from).eq(searched.route(&from)), "{}", puzzle.name);
        }
    }
}

#[cfg(feature = "casts")]
#[test]
fn the_riddles_have_their_known_lengths() {
    use rivercross::cast::{FOX_GOOSE_BEANS, LIONS_AND_WILDEBEEST, OARS, THIEVES_AND_GOLD};
    let riddles = [&FOX_GOOSE_BEANS, &LIONS_AND_WILDEBEEST, &THIEVES_AND_GOLD, &OARS];
    assert_eq!(riddles.map(|table| table.distance(&table.start())), [7, 11, 13, 13].map(Ok));
}

#[test]
fn a_bad_value_or_a_key_with_no_meaning_gets_its_line_and_cause() {
    for (kind, rule, line, cause) in [
        (", start = 'island'", "", 1, r#"`start` must be "left" or "right""#),
        (", goal = true", "", 1, r#"`goal` must be "left", "right" or "anywhere""#),
        (", worth = -1", "", 1, "`worth` must be a whole number from 0"),
        (", worth = 5", ", from = 'b'", 1, "`worth` has no meaning"),
        (", where = 'boat'", "", 1, "`where` has no meaning here; it belongs to a `rule`"),
        ("", ", worth = 2", 2, "it belongs to a kind in `cast`"),
        ("", ", seats = 2", 2, "it belongs at the top of the file"),
        ("", ", where = ['bank']", 2, r#"`where` must be "shore", "boat" or "mooring""#),
        ("", ", where = []", 2, "`where` names no place"),
        ("", ", at_most = 0", 2, "`at_most` must be a whole number from 1"),
        ("", ", from = 'b', at_most = 1", 2, "it takes two to break this rule"),
        ("", ", from = 'b', margin = 1", 2, "`margin` has no meaning without `outnumbered_by`"),
        ("", ", atmost = 1", 2, r#"did you mean "at_most"?"#),
    ] {
        let file = format!(
            "cast = [{{ name = 'a'{kind} }}, {{ name = 'b' }}]\nrule = [{{ protect = 'a'{rule} }}]"
        );
        let error = Cast::parse(&file).unwrap_err();
        assert!(error.line == Some(line) && error.cause.contains(cause), "{file}\n{error}");
    }
}

#[test]
fn plurals_are_english() {
    let pairs = "goose/geese,Mouse/Mice,black sheep/black sheep,werewolf/werewolves,ox/oxen,\
        box/boxes,mongoose/mongooses,woman/women,human/humans,sack of corn/sacks of corn,spy/spies";
    for (name, plural) in pairs.split(',').map(|pair| pair.split_once('/').unwrap()) {
        let cast = Cast::parse(&format!("cast = [{{ name = '{name}' }}]")).unwrap();
        assert_eq!(cast.kinds()[0].plural(), plural);
    }
}

#[test]
fn a_rule_may_use_either_plural_and_a_name_comes_before_both() {
    let protected = |cast: &str, word: &str| {
        let file = format!("cast = [{cast}]\nrule = [{{ protect = '{word}', at_most = 1 }}]");
        let cast = Cast::parse(&file).unwrap();
        (cast.rules()[0].protected().next().unwrap(), cast.kinds()[0].plural().to_owned())
    };
    assert_eq!(protected("{ name = 'goose' }", "gooses"), (0, "geese".into()));
    assert_eq!(protected("{ name = 'goose' }", "geese"), (0, "geese".into()));
    assert_eq!(protected("{ name = 'goose' }, { name = 'geese' }", "geese"), (1, "gooses".into()));
}

#[test]
fn times_can_be_given_to_a_cast() {
    let bridge = Cast::parse(include_str!("../../src/cast/puzzles/bridge-and-torch.toml")).unwrap();
    let table = Table::search(bridge.clone().with_times(&[1, 2, 5, 8]).unwrap(), None, |_| ());
    assert_eq!(table.map(|table| table.distance(&table.start())), Ok(Ok(15)));
    for times in [&[1, 2, 5][..], &[0, 2, 5, 8], &[1, 2, 5, u32::MAX]] {
        assert_eq!(bridge.clone().with_times(times), None);
    }
}

fn couples_story(pairs: usize, seats: u32) -> Story {
    let rule = |i| Rule {
        protect: vec![pairs + i],
        from: (0..pairs).collect(),
        unless: vec![i],
        ..Rule::default()
    };
    let kinds = vec![Kind::plain(1); 2 * pairs];
    Story { seats, island: None, safe_boat: true, kinds, rules: (0..pairs).map(rule).collect() }
}

#[test]
fn couples_by_head_count_equal_couples_by_search_from_every_state() {
    for (pairs, seats) in [(1, 1), (1, 2), (2, 2), (3, 2), (3, 6), (4, 2), (4, 3), (4, 5), (5, 4)] {
        let story = couples_story(pairs, seats);
        let (searched, named) =
            (solved(&story.file()), couples::Table::new(pairs as u32, seats).unwrap());
        for position in story.positions() {
            let side = if position.0 == 0 { Side::Left } else { Side::Right };
            let (a, b) = (
                state(searched.cast(), &position),
                named.state(side, |kind| position.1[0][kind] > 0),
            );
            assert_eq!(searched.distance(&a), named.distance(&b), "{position:?}");
            assert_eq!(loads(&searched, searched.route(&a)), loads(&named, named.route(&b)));
            assert_eq!(
                loads(&searched, searched.best_steps(&a)),
                loads(&named, named.best_steps(&b))
            );
            if pairs > 4 && searched.danger(&a).is_some() {
                continue;
            }
            assert_eq!(
                loads(&searched, searched.legal_steps(&a)),
                loads(&named, named.legal_steps(&b))
            );
            let faults = searched.possible_crossings(&a).map(|c| searched.apply(&a, &c).err());
            assert!(faults.eq(named.possible_crossings(&b).map(|c| named.apply(&b, &c).err())));
        }
    }
}

#[test]
fn a_legal_head_count_can_be_an_illegal_load() {
    let couples = couples::Table::new(10_000, 4).unwrap();
    let send = |load: &[(usize, u32)]| {
        couples.apply(&couples.start(), &couples.crossing(load, Place::Right)?)
    };
    assert!(send(&[(0, 1), (10_000, 1)]).is_ok());
    assert_eq!(send(&[(0, 1), (10_001, 1)]), Err(Foul::UnsafeInBoat));
    assert_eq!(send(&[(10_000, 1), (10_000, 1)]), Err(Foul::NotEnoughPeople));
    assert_eq!(send(&[(20_000, 1)]), Err(Foul::UnknownPerson));
}

#[test]
fn with_times_shortest_means_least_time() {
    let bridge = solved(include_str!("../../src/cast/puzzles/bridge-and-torch.toml"));
    let start = bridge.start();
    let mut shortest = Shortest::new(&bridge, start).unwrap();
    let times = std::iter::from_fn(|| {
        Some(shortest.next_solution()?.iter().map(|s| bridge.time(&s.crossing)).sum::<u32>())
    });
    assert_eq!(times.collect::<Vec<_>>(), [17, 17]);

    // The quickest escorts everyone: as few crossings, but 19.
    let escorted = [&[0, 1][..], &[0], &[0, 2], &[0], &[0, 3]].into_iter().enumerate().map(
        |(index, kinds)| {
            let to = if index % 2 == 0 { Place::Right } else { Place::Left };
            bridge.crossing(&kinds.iter().map(|&kind| (kind, 1)).collect::<Vec<_>>(), to).unwrap()
        },
    );
    let replay = Replay::new(&bridge, start, escorted).unwrap();
    assert_eq!(
        (replay.ending, replay.made, replay.waste.map(|(step, _)| step)),
        (Ending::Solved, 5, Some(3))
    );
}

#[test]
fn a_cast_is_played_and_listed_like_the_classic() {
    let river = solved(include_str!("../../src/cast/puzzles/wolf-goat-cabbage.toml"));
    let mut game: Game<Table, _> = Game::new(&river, river.start()).unwrap();
    assert_eq!(
        game.play(river.crossing(&[(0, 1)], Place::Right).unwrap()),
        Ok(Status::Lost(Foul::UnsafeLeft))
    );
    game.undo();
    while let Some(step) = game.hint() {
        game.play(step.crossing).unwrap();
    }
    assert_eq!((game.status(), game.history().len()), (Status::Won, 7));
    let mut loop_free = LoopFree::new(&river, river.start()).unwrap();
    assert_eq!(
        std::iter::from_fn(|| Some(loop_free.next_solution()?.len())).collect::<Vec<_>>(),
        [7, 7]
    );
}

#[test]
fn a_state_of_another_cast_is_no_state() {
    let (small, big) =
        (solved("cast = [{name = 'a', count = 2}]"), solved("cast = [{name = 'a', count = 99}]"));
    assert_eq!(small.distance(&big.start()), Err(QueryError::NoSuchState));
    assert_eq!(
        small.route(&big.start()).count() + small.possible_crossings(&big.start()).count(),
        0
    );
    assert_eq!(
        Table::search(small.cast().clone(), Some(big.start()), |_| ()).err(),
        Some(TableError::NoSuchGoal)
    );
}

#[test]
fn the_widest_states_within_the_limit_still_pack() {
    for (island, counts) in [
        ("", &[2; 12][..]),
        ("", &[1; 20]),
        ("", &[4; 8]),
        ("optional", &[2, 2, 2, 2, 2, 2, 2]),
        ("optional", &[4, 4, 4, 4, 2]),
        ("optional", &[4, 4, 2, 2, 2, 2]),
        ("optional", &[1; 12]),
    ] {
        let kinds = counts.iter().map(|&count| Kind::plain(count)).collect();
        let island = Some(island).filter(|island| !island.is_empty());
        let cast =
            Cast::parse(&Story { seats: 2, island, safe_boat: false, kinds, rules: vec![] }.file())
                .unwrap();
        let at =
            |all: Place| cast.state(all, |place, kind| if place == all { counts[kind] } else { 0 });
        assert!(at(Place::Left).is_some() && at(Place::Left) != at(Place::Right));
        assert_eq!(at(Place::Island).is_some(), island.is_some());
    }
}
