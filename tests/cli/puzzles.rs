//! Other puzzles, puzzle files and other names.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::{DATA, Ran, cell, run, run_with};

pub fn run_file(words: &str, file: impl AsRef<[u8]>, more: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.toml");
    std::fs::write(&path, file).unwrap();
    let mut more: Vec<_> = more.iter().map(AsRef::as_ref).collect();
    more.extend(["--puzzle".as_ref(), path.as_os_str()]);
    run_with(words, &more, "")
}

/// `11 (4)`, with `-` for no solution, and the time in place of the crossings if there is one.
fn figures(ran: Ran) -> String {
    let answer = ran.json();
    assert_eq!(ran.status, i32::from(answer["solvable"] == false));
    let least = answer.get("time").unwrap_or(&answer["crossings"]);
    format!("{} ({})", cell(least), cell(&answer["shortest_solutions"]))
}

fn couples(pairs: u32, header: &str) -> String {
    let husbands: Vec<String> = (1..=pairs).map(|n| format!("H{n}")).collect();
    let couple = |n| {
        format!(
            "[[cast]]\nname = 'H{n}'\n[[cast]]\nname = 'W{n}'\n[[rule]]\nprotect = ['W{n}']\nfrom = {husbands:?}\nunless = ['H{n}']\n"
        )
    };
    format!("safe_boat = true\n{header}\n{}", (1..=pairs).map(couple).collect::<String>())
}

fn pairs(pairs: u32, header: &str, rows: [bool; 2]) -> String {
    let [m, c] = rows;
    format!(
        "{header}\ncast = [{{name = 'm', count = {pairs}, rows = {m}}}, {{name = 'c', count = {pairs}, rows = {c}}}]\nrule = [{{protect = ['m'], outnumbered_by = ['c']}}]"
    )
}

#[test]
fn each_built_in_puzzle_has_its_known_answer_and_so_has_its_file() {
    let list = run("puzzles").out;
    for (name, expected) in [
        ("missionaries", "11 (4)"),
        ("couples", "11 (486)"),
        ("actors", "11 (486)"),
        ("rowers", "13 (4)"),
        ("island", "15 (484)"),
        ("wolf-goat-cabbage", "7 (2)"),
        ("weights", "9 (1)"),
        ("family", "17 (2)"),
        ("bridge-and-torch", "17 (2)"),
        ("fox-goose-beans", "7 (2)"),
        ("lions-and-wildebeest", "11 (4)"),
        ("thieves-and-gold", "13 (8)"),
        ("oars", "13 (4)"),
        ("market-day", "8 (1)"),
    ] {
        assert!(list.lines().any(|line| line.starts_with(name)), "{name}");
        assert_eq!(figures(run(&format!("count --format json --puzzle {name}"))), expected);
        let file = run(&format!("puzzles {name}")).out;
        assert_eq!(figures(run_file("count --format json", &file, &[])), expected);
        let all = run(&format!("solve --all --limit 0 --format json --puzzle {name}")).json();
        let listed = all["solutions"].as_array().unwrap();
        assert!(expected.ends_with(&format!("({})", listed.len())), "{name}");
        if name != "missionaries" {
            let from_file = run_file("solve --all --limit 0 --format json", &file, &[]).json();
            assert_eq!(all["solutions"], from_file["solutions"]);
        }
    }
}

#[test]
fn published_figures_hold() {
    let count = |file: String| figures(run_file("count --format json", file, &[]));
    let fewest = |file: String| count(file).split(' ').next().unwrap().to_owned();
    for (n, seats, expected) in [
        (2, 2, "5 (8)"),
        (4, 3, "9 (15360)"),
        (5, 3, "11 (711480)"),
        (6, 4, "9 (8733240)"),
        (4, 2, "- (0)"),
        (6, 3, "- (0)"),
    ] {
        assert_eq!(
            figures(run(&format!("count --format json --puzzle couples --pairs {n} -s {seats}"))),
            expected
        );
        assert_eq!(count(couples(n, &format!("seats = {seats}"))), expected);
    }
    for (n, expected) in [(2, "5"), (3, "11"), (4, "16"), (5, "21")] {
        assert_eq!(fewest(couples(n, "island = 'optional'")), expected);
        assert_eq!(fewest(couples(n, "island = 'required'")), (8 * n - 6).to_string());
    }
    for n in 3..=8 {
        assert_eq!(fewest(pairs(n, "island = 'optional'", [true; 2])), (4 * n - 1).to_string());
        assert_eq!(fewest(pairs(n, "island = 'required'", [true; 2])), (8 * n - 6).to_string());
    }
    assert_eq!(count(pairs(3, "", [false, true])), "- (0)");
    assert_eq!(count(pairs(3, "", [true, false])), "- (0)");
    let people = |n: u32, keys: fn(u32) -> String| {
        (1..=n).map(|k| format!("[[cast]]\nname = 'p{k}'\n{}\n", keys(k))).collect()
    };
    // OEIS A167484 and A078476.
    for (n, ways) in (1..).zip([1, 1, 6, 108, 4_320]) {
        assert!(count(people(n, |_| String::new())).ends_with(&format!("({ways})")));
    }
    for (n, time) in (1..).zip([1, 2, 6, 11, 16, 22, 28]) {
        assert_eq!(fewest(people(n, |k| format!("time = {k}"))), time.to_string());
    }
}

#[test]
fn ten_thousand_couples_are_solved_and_hinted_by_name() {
    let solved = run("solve --puzzle couples --pairs 10000 -s 4").out;
    assert!(solved.contains("Solved in 19997 crossings"));
    assert!(solved.ends_with("nobody | H1..H10000, W1..W10000, boat\n"));
    let from = ["--from", "A_2..A_10000, a_2..a_10000 | A_1, a_1, boat"].map(AsRef::as_ref);
    let hint = run_with("hint --format json --puzzle actors --pairs 10000 -s 4", &from, "").json();
    assert_eq!((&hint["crossings"], &hint["best"]["load"]), (&json!(19_996), &json!({"A_1": 1})));
    let none = run("solve --format json --puzzle actors --pairs 10000 -s 3");
    assert_eq!(
        (none.status, &none.json()["fewest_seats"], &none.json()["reachable_states"]),
        (1, &json!(4), &json!(null))
    );
}

#[test]
fn states_and_steps_have_their_shapes_in_json() {
    let answer = run("solve --puzzle wolf-goat-cabbage --format json").json();
    let state = json!({"left": {"wolf": 1, "cabbage": 1}, "right": {"farmer": 1, "goat": 1}, "boat": "right"});
    assert_eq!(
        answer["solutions"][0][0],
        json!({"load": {"farmer": 1, "goat": 1}, "to": "right", "state": state})
    );
    assert!(answer.get("time").is_none());
    let bridge = run("hint --puzzle bridge-and-torch --format json").json();
    assert_eq!(
        (&bridge["crossings"], &bridge["time"], &bridge["options"][0]["time"]),
        (&json!(5), &json!(17), &json!(15))
    );
}

#[test]
fn a_state_is_typed_as_it_is_printed() {
    let awkward = format!("{DATA}/puzzles/awkward-in-text.toml");
    for puzzle in ["island", "family", "actors", "rowers", &awkward] {
        let with = |words: &str, more: &[&str]| {
            let more = [&["--puzzle", puzzle], more].concat();
            run_with(words, &more.iter().map(AsRef::as_ref).collect::<Vec<_>>(), "")
        };
        let start = with("hint", &[]).out.split("   ").next().unwrap().to_owned();
        assert_eq!(with("solve", &["--from", &start]).out, with("solve", &[]).out, "{start}");
    }
    let ends = [
        "--from",
        "Farmer, GOAT, boat | wolf and cabbage",
        "--to",
        "goat | farmer wolf cabbage boat",
    ];
    let ran = run_with("count --puzzle wolf-goat-cabbage", &ends.map(AsRef::as_ref), "");
    assert!(ran.out.starts_with("Fewest crossings: 1\n"), "{}{}", ran.out, ran.err);
    for (state, cause) in [
        ("farmer, goat, boat", "left | right"),
        ("farmer, gaot, boat | wolf, cabbage", "did you mean goat?"),
        ("farmer, boat | wolf, cabbage", "must place goat"),
        ("farmer, goat | wolf, cabbage", "`boat`"),
    ] {
        let ran = run_with("hint --puzzle wolf-goat-cabbage --from", &[state.as_ref()], "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn awkward_names_stay_text_and_keep_their_columns() {
    let file = std::fs::read(format!("{DATA}/puzzles/awkward-in-text.toml")).unwrap();
    for words in ["solve", "hint", "solve --format json", "sweep", "sweep --format csv"] {
        let ran = run_file(words, &file, &[]);
        assert!(ran.status == 0 && !ran.out.contains(['\x1b', '\u{9b}']), "{words}: {}", ran.err);
    }
    let text = run_file("solve", &file, &[]).out;
    let rivers = text
        .lines()
        .filter_map(|line| Some(line[..line.find(r"|\_/~").or(line.find("|~~"))?].width()));
    let rivers: Vec<usize> = rivers.collect();
    assert!(rivers.len() > 3 && rivers.iter().all(|&column| column == rivers[0]), "{text}");
    assert_eq!(
        run_file("solve --format json", &file, &[]).json()["from"]["left"]["a, b | c\x1b[2J\u{9b}"],
        1
    );
}

#[test]
fn a_format_1_file_opens_however_it_was_saved() {
    let file = std::fs::read_to_string(format!("{DATA}/puzzles/format-1.toml")).unwrap();
    let utf16: Vec<u8> =
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shouted = file.replace("seats", "Seats").replace(r#"from = ["fox"]"#, r#"FROM = "Foxes""#);
    for bytes in [
        file.clone().into(),
        file.replace('\n', "\r\n").into(),
        format!("\u{feff}{file}").into(),
        utf16,
        shouted.into(),
    ] {
        assert_eq!(figures(run_file("count --format json", bytes, &[])), "7 (2)");
    }
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let many = (0..21).map(|k| format!("[[cast]]\nname = 'p{k}'\n")).collect::<String>();
    for (file, cause) in [
        ("seets = 2", r#"line 1: unknown key "seets"; did you mean "seats"?"#),
        (
            "\ncast = [{name = 'a', cuont = 2}]",
            r#"line 2: unknown key "cuont"; did you mean "count"?"#,
        ),
        (
            "cast = [{name = 'hen'}]\nrule = [\n{protect = ['hem'], from = ['hen']}]",
            r#"line 3: "hem" is not in the cast; did you mean "hen"?"#,
        ),
        ("cast = [{name = 'fox'},\n{name = 'fox'}]", r#"line 2: "fox" names two kinds"#),
        ("cast = [{name = 'fox'},\n{name = 'foxes'}]", r#"line 2: "foxes" names two kinds"#),
        ("bridges = 3\nformat = 2", "line 2: format 2 needs a later rivercross"),
        ("seats = 2\ncast = [{name = 'a'", "line 2: this is not TOML"),
        ("cast = [{name = 'a', count = -1}]", "line 1: `count` must be a whole number"),
        ("cast = [{name = 'a', time = 0}]", "`time` must be a whole number from 1"),
        ("cast = [{name = 'a', rows = 'no'}]", "`rows` must be true or false"),
        ("cast = ['a']", "`cast` must be a list like [{ name = ... }]"),
        ("island = true", r#""optional" or "required""#),
        ("", "there is nobody to cross"),
        ("cast = [{name = 'a'}]\n[[rule]]\nfrom = 'a'", "line 2: a rule needs `protect`"),
        (
            "island = 'optional'\ncast = [{name = 'a', count = 4294967295}]",
            "line 2: too big: the limit is 2097152 states",
        ),
        (&many, "line 41: too big"),
        ("cast = [{name = 'a', time = 4000000000}]", "longest time"),
        ("seats = 9999\ncast = [{name = 'a', count = 999999}]", "safe states times loads"),
        (&"#".repeat(70_000), "the limit is 64 KiB"),
    ] {
        let ran = run_file("solve", file, &[]);
        assert!(ran.status == 2 && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}

#[test]
fn an_unsolvable_file_says_why() {
    let ran = run_file("solve", pairs(4, "", [true; 2]), &[]);
    assert!(ran.status == 1 && ran.out.contains("try --seats 3"), "{}", ran.out);
    let ran = run_file(
        "solve",
        "cast = [{name = 'cat'}, {name = 'dog'}]\nrule = {protect = 'cat', from = 'dog'}",
        &[],
    );
    assert!(
        ran.status == 1 && ran.out.contains("the cat is with the dog on the left bank"),
        "{}",
        ran.out
    );
}

#[test]
fn what_does_not_apply_is_an_error_that_says_so() {
    for (words, cause) in [
        ("--puzzle family -m 4", "--missionaries does not apply to family"),
        ("count --puzzle island --pairs 4", "--pairs does not apply"),
        ("sweep --puzzle couples --boats 1..2", "--boats does not apply"),
        ("hint --puzzle actors --names sheep,wolves", "--names needs 6 names"),
        ("--puzzle weights --format prolog", "prolog"),
        ("--puzzle famly", "did you mean family?"),
        ("--puzzle nowhere.toml", "nowhere.toml: cannot read"),
        ("--puzzle couples --pairs 0", "from 1 to 100000"),
        ("--puzzle couples --pairs 9 -s 4 --loop-free", "the limit is 8 pairs"),
        ("count --puzzle couples --pairs 10000", "too big to count"),
        ("--names mice,cats", "lynx/lynxes"),
        ("--names orc,orcs", "different names"),
    ] {
        let ran = run(words);
        assert!(ran.status == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn other_names_change_the_text_and_not_the_json() {
    let text = run("solve --names goose/geese,lynx/lynxes").out;
    assert!(
        text.contains("-> 1 goose and 1 lynx ")
            && text.contains("-> 2 geese ")
            && text.contains("GGG LLL"),
        "{text}"
    );
    assert!(run("hint --names Hobbit,orcs").out.contains("2 hobbits are outnumbered by 3 orcs"));
    let steps = |words: &str| run(words).json()["solutions"].take();
    assert_eq!(steps("solve --format json --names sheep,wolves"), steps("solve --format json"));
    assert_eq!(run("solve --pairs 5 -s 3").out, run("solve -m 5 -c 5 -s 3").out);
}

#[test]
fn the_manuals_puzzle_file_has_the_answer_that_it_gives() {
    let manual = include_str!("../../docs/puzzles.md");
    let file = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let solved = run_file("solve", file, &[]).out;
    assert!(
        manual.contains(solved.lines().find(|line| line.starts_with("Solved")).unwrap()),
        "{solved}"
    );
}
