//! Riddles by name, other names and times, and rules in English.

use serde_json::json;

use crate::puzzles::run_file;
use crate::{feed, run};

const CAST: &str = "cast = [{name = 'Ann'}, {name = 'elf', count = 2}, {name = 'dwarf', count = 2}, {name = 'pilot'}]";

#[test]
fn a_riddle_is_found_by_a_bare_word_or_a_part_of_its_name_or_title() {
    for (words, name) in [
        ("count wolf-goat-cabbage", "wolf-goat-cabbage"),
        ("count -s 2 wolf", "wolf-goat-cabbage"),
        ("hint Bridge", "bridge-and-torch"),
        ("solve jealous-husbands", "couples"),
        ("count --puzzle the_fox_and_the_goose", "fox-goose-beans"),
        ("graph gold", "thieves-and-gold"),
        ("count --times 1,2,5,8", "bridge-and-torch"),
    ] {
        assert_eq!(run(&format!("{words} --format json")).json()["rules"]["puzzle"], name);
    }
    assert_eq!(run("puzzles lions").out, run("puzzles lions-and-wildebeest").out);
    for (words, cause) in [
        ("solve two", "fits several puzzles; choose rowers or weights"),
        ("solve brige", "did you mean bridge-and-torch?"),
        ("solve zebra", "choose from actors, "),
        ("solve wolf.toml", "wolf.toml: cannot read"),
        ("solve wolf goat", "unexpected argument 'goat'"),
        ("solve wolf --puzzle family", "--puzzle"),
        ("puzzles wolf goat", "unexpected argument 'goat'"),
    ] {
        let ran = run(words);
        assert!(ran.status == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn any_cast_takes_names_and_times() {
    let renamed = run("solve wolf --names Ann,fox,hen,corn").out;
    assert!(renamed.starts_with("Puzzle: Ann, fox, hen and corn, 1 boat"), "{renamed}");
    assert!(renamed.contains("Never leave the hen with the fox without Ann."));
    let couples = run("solve couples --pairs 2 --names Al,Ed,Bea,Flo").out;
    assert!(couples.contains("Never leave Bea with Ed without Al"), "{couples}");
    for (words, time) in [
        ("bridge --times 1,2,5,8", 15),
        ("--times 1,3,6,8,12", 29),
        ("wolf --times 1,2,3,4", 17),
        ("missionaries --times 1,1", 11),
    ] {
        assert_eq!(run(&format!("count --format json {words}")).json()["time"], time, "{words}");
    }
    for (words, cause) in [
        ("--names wolves,sheep", "use --names sheep,wolves"),
        ("lions --names foxes,chickens", "use --names chickens,foxes"),
        ("wolf --names Ann,goose,fox,corn", "use --names Ann,fox,goose,corn"),
        ("wolf --names a,b", "needs 4 names, for farmer, wolf, goat and cabbage"),
        ("wolf --times 1,2", "needs 4 times"),
        ("--times 1,0", "from 1 up"),
        ("--times 1,4000000000", "use a larger unit"),
        ("couples --pairs 9 --times 1", "8 pairs"),
    ] {
        let ran = run(&format!("solve {words}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{words}: {}", ran.err);
    }
}

#[test]
fn a_timed_route_shows_each_crossings_time() {
    for format in ["text", "plan"] {
        let solved = run(&format!("solve bridge --format {format}")).out;
        assert!(solved.contains("-> Carol and Dave (time 10)"), "{solved}");
        assert_eq!(feed("check --puzzle bridge -", solved).status, 0);
    }
    let played = feed("play bridge", "Alice Bob\nAlice\nCarol Dave\nBob\nAlice Bob\n").out;
    assert!(played.contains("3. Carol and Dave to the right bank (time 10): "), "{played}");
    assert_eq!(feed("check --puzzle bridge -", played).status, 0);
    assert_eq!(run("solve bridge --format json").json()["solutions"][0][2]["duration"], 10);
}

#[test]
fn the_rules_are_stated_unless_they_are_the_classics() {
    assert!(!run("solve -m 5 -c 5 -s 3").out.contains("Rule:"));
    for flags in ["--names sheep,wolves", "--safe-boat", "--puzzle couples", "--puzzle island"] {
        let solved = run(&format!("solve {flags}")).out;
        assert!(solved.contains("Rule: Anyone can row.\n"), "{solved}");
        assert_eq!(feed(&format!("check {flags} -"), solved).status, 0, "{flags}");
    }
    assert_eq!(
        run("count market-day --format json").json()["rules"]["sentences"],
        json!([
            "End with the farmer and 3 geese on the right bank, and the hunter and 2 hounds on the left bank.",
            "Start with the hunter and 2 hounds on the right bank, and the boat on the left.",
            "The boat has 2 seats.",
            "Never leave geese with hounds without the farmer.",
            "Only the farmer and the hunter can row.",
        ])
    );
}

#[test]
fn each_rule_and_its_danger_read_as_a_sentence() {
    for (rule, law, danger) in [
        (
            "protect = 'elf', at_most = 1",
            "Never leave one elf alone.",
            "1 elf is alone on the right bank",
        ),
        (
            "protect = 'Ann', from = 'elf', at_most = 2",
            "Never leave Ann alone with one elf.",
            "Ann is alone with 1 elf on the right bank",
        ),
        (
            "protect = 'Ann', at_most = 2, unless = 'dwarf'",
            "Never leave Ann in a group of 2 or fewer without any dwarf.",
            "Ann is in a group of 2 or fewer without any dwarf on the right bank",
        ),
        (
            "protect = 'elf', from = 'dwarf', where = 'boat'",
            "Never put elves in the boat with dwarves.",
            "1 elf is with 1 dwarf in the boat",
        ),
        (
            "protect = 'elf', unless = 'pilot', where = 'mooring'",
            "Never leave elves without the pilot where the boat lies.",
            "2 elves are without the pilot on the right bank, where the boat lies",
        ),
        (
            "protect = ['Ann', 'elf'], outnumbered_by = 'dwarf', margin = 1, where = ['shore', 'boat']",
            "Never leave Ann and elves matched or outnumbered by dwarves, ashore or afloat.",
            "Ann is matched or outnumbered by 1 dwarf in the boat",
        ),
        (
            "protect = 'elf', outnumbered_by = 'dwarf', margin = 2, where = 'boat'",
            "Never put elves in the boat short of a lead of 2 over dwarves.",
            "1 elf is short of a lead of 2 over 1 dwarf in the boat",
        ),
        // A kind in both lists is its own company.
        (
            "protect = ['Ann', 'elf'], from = ['Ann', 'dwarf'], unless = 'pilot'",
            "Never leave Ann without the pilot.\nRule: Never leave elves with dwarves without the pilot.",
            "Ann is without the pilot on the right bank",
        ),
    ] {
        let file = format!("{CAST}\nrule = [{{ {rule} }}]");
        let [solved, hint] = ["solve", "hint"].map(|command| run_file(command, &file, &[]).out);
        assert!(solved.contains(&format!("Rule: {law}\n")), "{solved}");
        assert!(hint.contains(&format!("loses: {danger}\n")), "{hint}");
    }
    assert!(
        run("hint gold").out.contains("Jasper is outweighed in worth by the chest (5 against 8)")
    );
}

#[test]
fn an_unsafe_goal_is_explained_on_its_own_bank() {
    let file = "cast = [{name = 'cat', goal = 'left'}, {name = 'dog', start = 'right'}]\nrule = {protect = 'cat', from = 'dog'}";
    let ran = run_file("solve", file, &[]);
    assert!(ran.out.contains("the cat is with the dog on the left bank"), "{}", ran.out);
}

#[test]
fn every_command_takes_a_file_with_every_key() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bake/outing.toml");
    let with = |words: &str, input: &str| {
        let ran = crate::run_with(words, &["--puzzle".as_ref(), file.as_ref()], input);
        assert_eq!(ran.status, 0, "{words}: {}{}", ran.out, ran.err);
        ran.out
    };
    let moves = "nanny, toddler\nnanny, dog\nnanny, toddler\npilot\n";
    for words in ["solve", "solve --format json", "solve --format plan", "play"] {
        assert!(with("check -", &with(words, moves)).contains("4 crossings"), "{words}");
    }
    for words in [
        "hint",
        "count",
        "graph",
        "graph --format svg",
        "solve --format svg",
        "export",
        "export --format c",
    ] {
        with(words, "");
    }
}

#[test]
fn a_flag_that_does_not_apply_names_only_keys_that_exist() {
    for (flag, advice) in [
        ("--boats 2", "it always has one boat"),
        ("--margin 1", "give `outnumbered_by` a `margin`"),
        ("-m 4", "give a kind a `count`"),
    ] {
        let ran = run_file(&format!("solve {flag}"), CAST, &[]);
        assert!(ran.status == 2 && ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn plurals_are_english_and_the_regular_ones_are_still_read() {
    let file = "cast = [{name = 'goose', count = 2}]";
    assert!(run_file("solve", file, &[]).out.contains("1. -> 2 geese"));
    let from = ["--from", "nobody | 2 gooses, boat"];
    assert!(run_file("hint", file, &from).out.contains("This is the goal"));
}

#[test]
fn a_state_may_be_written_as_in_prolog() {
    assert_eq!(run("hint --from state(3,1,left)").out, run("hint --from 3,1,left").out);
}

#[test]
fn the_layered_graph_of_the_wolf_has_the_textbooks_ten_states() {
    let picture = run("graph wolf --format svg").out;
    assert_eq!(picture.matches("</title><rect").count(), 10);
    assert_eq!(picture.matches(r#"font-size="11">"#).count(), 10, "a label for each edge");
    assert_eq!(run("graph wolf").out.matches("fillcolor").count(), 10);
    assert_eq!(run("graph wolf --format json").json()["nodes"].as_array().unwrap().len(), 20);
}
