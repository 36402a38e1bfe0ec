//! `export --format c`. The tests that need a C compiler are ignored; `.ci/header.sh` runs them.

use std::collections::BTreeSet;
use std::process::Command;

use rivercross::cast::{self, BUILT_IN, Cast};
use rivercross::puzzle::{Place, Puzzle};
use rivercross::{Foul, Goal, Rules, State, Table, couples};

use crate::{DATA, run, run_with};

const AWKWARD: &str = include_str!("../data/puzzles/awkward-in-c.toml");

fn export(flags: &str, file: Option<&str>) -> crate::Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, file.unwrap_or_default()).unwrap();
    let puzzle = ["--puzzle".as_ref(), path.as_os_str()];
    run_with(&format!("export --format c {flags}"), if file.is_some() { &puzzle } else { &[] }, "")
}

#[test]
fn every_name_has_the_prefix() {
    let header = export("--prefix Level_2", None).out;
    assert!(header.contains("int32_t Level_2_distance(") && header.contains("LEVEL_2_START"));
    for other in ["rivercross_", "prefix_"] {
        assert!(!header.to_lowercase().contains(other), "{other}");
    }
    let includes = header.lines().filter_map(|line| line.strip_prefix("#include "));
    assert!(includes.eq(["<stdint.h>", "<avr/pgmspace.h>"]));
}

#[test]
fn bad_prefixes_and_flags_of_the_other_format_are_refused() {
    let long = "a".repeat(49);
    for prefix in ["", "2nd", "_a", "a_", "a__b", "a-b", "é", "a;", &long] {
        let ran = export(&format!("--prefix={prefix}"), None);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("a prefix"), "{prefix}");
    }
    for (words, cause) in
        [("export --prefix a", "--prefix"), ("export --format c --no-hints", "--no-hints")]
    {
        let ran = run(words);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{words}");
    }
}

#[test]
fn a_header_is_plain_ascii_with_no_trigraph() {
    let header = export("", Some(AWKWARD)).out;
    assert!(header.contains(r#""*/ /* \?\?/ \"PREFIX_START\" /*tables*/ %s \\""#));
    assert!(header.contains(r#""\347\213\2741\303\2517","#));
    assert!(header.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    assert!(!header.contains("??"));
}

#[test]
fn what_c_cannot_hold_is_refused() {
    let slow = "cast = [{ name = 'snail', count = 100, time = 20000000 }]";
    for (ran, limit) in [
        (export("-m 100000000 -c 100000000 -s 4", None), "50000000 for safe states"),
        (export("-m 3000 -c 3000 -s 6000 --margin 9000", None), "100000 loads"),
        (export("", Some(slow)), "2000000000 for a count or a time"),
    ] {
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(limit), "{}", ran.err);
    }
}

/// What `dump.c` prints of a header: its words, and then its answers.
fn dump(flags: &str, file: Option<&str>) -> (String, Vec<String>) {
    let ran = export(flags, file);
    assert_eq!(ran.status, 0, "{flags}: {}", ran.err);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("puzzle.h"), ran.out).unwrap();
    let execute = |command: &mut Command| {
        let output = command.current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let compile = |compiler: &str, options: &str| {
        let strict = "-I. -Wall -Wextra -pedantic -Werror -o dump".split(' ');
        let source = format!("{DATA}/header/dump.c");
        execute(Command::new(compiler).args(strict).args(options.split(' ')).arg(source));
    };
    compile("c++", "-x c++ -std=c++11 -O2 -c");
    compile("cc", "-std=c99 -fsanitize=address,undefined -fno-sanitize-recover=all");
    let printed = execute(&mut Command::new(folder.path().join("dump")));
    let (words, answers) = printed.split_once("\n\n").unwrap();
    (words.to_owned(), answers.lines().map(str::to_owned).collect())
}

/// Every load up to one more of each kind than there are.
fn loads<P: Puzzle>(table: &P) -> Vec<Vec<(usize, u32)>> {
    (0..table.kinds()).fold(vec![vec![]], |loads, kind| {
        let all: u32 = Place::ALL.map(|at| table.people(&table.start(), at, kind)).iter().sum();
        let counts = 0..=all + 1;
        let more = |count| loads.iter().map(move |load| [&load[..], &[(kind, count)]].concat());
        counts.flat_map(more).collect()
    })
}

/// What `dump.c` should print, from the library alone. `together` has everyone with the boat.
fn answers<P: Puzzle>(
    table: &P,
    from: P::State,
    together: &P::State,
    has_island: bool,
) -> Vec<String> {
    let places = &[Place::Left, Place::Right, Place::Island][..2 + usize::from(has_island)];
    let kinds = || 0..table.kinds();
    let spell = |state: &P::State| -> String {
        let people = |at| kinds().map(move |kind| format!("{},", table.people(state, at, kind)));
        let place = |&at: &Place| people(at).chain([format!("{};", table.boats(state, at))]);
        places.iter().flat_map(place).collect()
    };
    let tell = |crossing: &P::Crossing| {
        let count = |kind| table.load(crossing).find(|&(k, _)| k == kind).map_or(0, |(_, n)| n);
        let load: String = kinds().map(|kind| format!("{},", count(kind))).collect();
        format!("{load} to {} in {}: ", table.landing(crossing), table.time(crossing))
    };
    let fault = |foul: Foul| match foul.place() {
        Some(place) => place.name(),
        None if foul.loses() => "boat",
        None => "impossible",
    };
    let mut loads = loads(table);
    loads.retain(|load| {
        let can_land = |crossing| table.land(together, &crossing).is_ok();
        places.iter().any(|&to| table.crossing(load, to).is_ok_and(can_land))
    });

    let mut lines = vec![format!("start {}", spell(&from))];
    let (mut seen, mut waiting) = (BTreeSet::from([from.clone()]), vec![from]);
    while let Some(state) = waiting.pop() {
        let (here, mut route) = (spell(&state), table.route(&state).peekable());
        let best = route.peek().map(|s| format!(" best {}{}", tell(&s.crossing), spell(&s.state)));
        let (distance, time) =
            table.distance(&state).map_or((-1, -1), |time| (route.count() as i64, i64::from(time)));
        lines.push(format!("{here} distance {distance} time {time}{}", best.unwrap_or_default()));
        for (load, &to) in loads.iter().flat_map(|load| places.iter().map(move |to| (load, to))) {
            let crossing = table.crossing(load, to).unwrap();
            let outcome = table.danger(&state).map_or_else(|| table.apply(&state, &crossing), Err);
            let said = outcome.as_ref().map_or_else(|&foul| fault(foul).to_owned(), spell);
            lines.push(format!("{here} {}{said}", tell(&crossing)));
            waiting.extend(outcome.ok().filter(|after| seen.insert(after.clone())));
        }
    }
    lines
}

fn assert_same(flags: &str, mut header: Vec<String>, mut library: Vec<String>) {
    header.sort();
    library.sort();
    for (header, library) in header.iter().zip(&library) {
        assert_eq!(header, library, "{flags}");
    }
    assert_eq!(header.len(), library.len(), "{flags}");
    println!("{:>7} answers agree: {flags}", header.len());
}

fn cast_answers(table: &cast::Table) -> Vec<String> {
    let cast = table.cast();
    let on_left = |place, kind: usize| cast.kinds()[kind].count * u32::from(place == Place::Left);
    let together = cast.state(Place::Left, on_left).unwrap();
    answers(table, table.start(), &together, cast.island().is_some())
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn built_in_puzzles_agree_with_the_library() {
    for puzzle in BUILT_IN {
        let flags = format!("--puzzle {}", puzzle.name);
        assert_same(&flags, dump(&flags, None).1, cast_answers(puzzle.table));
    }
    for (pairs, seats) in [(4, 3), (4, 2), (1, 1)] {
        let flags = format!("--puzzle actors --pairs {pairs} -s {seats}");
        let table = couples::Table::new(pairs, seats).unwrap();
        assert_same(
            &flags,
            dump(&flags, None).1,
            answers(&table, table.start(), &table.start(), false),
        );
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn variants_agree_with_the_library() {
    let strict = Rules::new(6, 3).with_seats(3).with_margin(1).with_safe_boat(true);
    for (flags, rules, from, to) in [
        ("-m 5 -c 5 --boats 3", Rules::new(5, 5).with_boats(3), None, None),
        ("-m 4 -c 4", Rules::new(4, 4), None, None),
        ("-m 2 -c 3", Rules::new(2, 3), None, None),
        ("-m 0 -c 0", Rules::new(0, 0), None, None),
        ("-m 300 -c 300 -s 4", Rules::new(300, 300).with_seats(4), None, None),
        ("--to 1,2,left", Rules::CLASSIC, None, Some((1, 2, 1))),
        ("--from 0,2,left --to 3,2,right", Rules::CLASSIC, Some((0, 2, 1)), Some((3, 2, 0))),
        ("-m 6 -c 3 -s 3 --margin 1 --safe-boat --to 1,0,right", strict, None, Some((1, 0, 0))),
    ] {
        let state = |(missionaries, cannibals, boats)| State::new(missionaries, cannibals, boats);
        let table = Table::search(rules, to.map(state).map_or(Goal::Across, Goal::State)).unwrap();
        let from = from.map_or(rules.start(), state);
        assert_same(flags, dump(flags, None).1, answers(&table, from, &rules.start(), false));
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn other_starts_goals_and_sites_of_rules_agree_with_the_library() {
    let both_ways = "cast = [
        { name = 'pilot', goal = 'anywhere', time = 2 },
        { name = 'elf', count = 2, time = 1 },
        { name = 'dwarf', count = 2, start = 'right', time = 3 },
        { name = 'ring', size = 0, rows = false, start = 'right' },
    ]
    rule = [
        { protect = ['elf'], from = ['dwarf'], where = ['boat'] },
        { protect = ['ring'], from = ['dwarf'], unless = ['pilot'], at_most = 2, where = ['mooring'] },
    ]";
    for file in [
        both_ways,
        &format!("island = 'optional'\n{both_ways}"),
        "cast = [{ name = 'stranded', count = 2, start = 'right' }]",
        "cast = [{ name = 'home', goal = 'left' }, { name = 'idle', goal = 'anywhere' }]",
    ] {
        let table = cast::Table::search(Cast::parse(file).unwrap(), None, |_| ()).unwrap();
        assert_same(file, dump("", Some(file)).1, cast_answers(&table));
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn a_file_agrees_with_the_library_and_its_names_stay_text() {
    let table = cast::Table::search(Cast::parse(AWKWARD).unwrap(), None, |_| ()).unwrap();
    assert!(table.distance(&table.start()).is_ok());
    let (words, answers) = dump("", Some(AWKWARD));
    assert_same("awkward.toml", answers, cast_answers(&table));
    let names = r#"*/ /* ??/ "PREFIX_START" /*tables*/ %s \
*/ #error /*
??= ??/
狼1é7
back\
prefix_next "\n\u{0}\u{202e}
%n
"#;
    assert!(words.starts_with(names), "{words}");

    let long = "é".repeat(3_000);
    let (words, _) = dump("", Some(&format!("title = '{long}'\ncast = [{{ name = '{long}' }}]")));
    assert!(words.lines().take(3).all(|line| line == format!("{}...", &long[..4_092])));
}
