//! `export`'s page, as far as a file can tell. `tests/page` plays it.

use std::fs;

use serde_json::Value;

use crate::{DATA, run};

fn levels(page: &str) -> Vec<Value> {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn level(flags: &str) -> Value {
    let [level] = levels(&run(&format!("export {flags}")).out).try_into().unwrap();
    level
}

#[test]
fn the_page_in_the_docs_is_the_ladder_and_is_small() {
    let kept = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/play.html")).unwrap();
    assert!(run("export").out == kept, "run: cargo run -- export -o docs/play.html");
    assert!(kept.len() < 400_000, "{} bytes", kept.len());
}

#[test]
fn the_ladder_has_every_built_in_puzzle_and_each_level_can_be_won() {
    let ladder = levels(&run("export").out);
    for puzzle in rivercross::cast::BUILT_IN {
        let alone = level(&format!("--puzzle {}", puzzle.name));
        assert!(ladder.iter().any(|level| level["title"] == alone["title"]), "{}", puzzle.name);
    }
    assert!(ladder.iter().all(|level| level["states"][0]["distance"].is_u64()));
}

#[test]
fn the_table_has_the_distance_that_solve_finds() {
    for (flags, field) in [
        ("-m 4 -c 4", "crossings"),
        ("--boats 2 -m 4 -c 4", "crossings"),
        ("--from 3,1,left --to 1,1,right", "crossings"),
        ("--puzzle island", "crossings"),
        ("--puzzle bridge-and-torch", "time"),
    ] {
        let solved = run(&format!("solve {flags} --format json")).json();
        assert_eq!(level(flags)["states"][0]["distance"], solved[field], "{flags}");
    }
}

#[test]
fn no_hints_leaves_out_the_distances_and_nothing_else() {
    let mut expected = levels(&run("export").out);
    for level in &mut expected {
        level["hints"] = false.into();
        for state in level["states"].as_array_mut().unwrap() {
            state.as_object_mut().unwrap().remove("distance").unwrap();
        }
    }
    assert!(levels(&run("export --no-hints").out) == expected);
}

#[test]
fn a_puzzle_keeps_the_id_that_progress_was_saved_under() {
    let saved = fs::read_to_string(format!("{DATA}/progress-1.json")).unwrap();
    let saved: Value = serde_json::from_str(&saved).unwrap();
    let ids = ["missionaries", "wolf-goat-cabbage", "bridge-and-torch", "island"];
    let ids = ids.map(|name| level(&format!("--puzzle {name}"))["id"].as_str().unwrap().to_owned());
    assert!(ids.iter().all(|id| saved["puzzles"].get(id).is_some()), "{ids:?}");
}

#[test]
fn puzzles_that_differ_have_different_ids() {
    let flags = ["-s 2", "-s 3", "--from 3,2,left", "--to 1,1,right", "--names sheep,wolves"];
    let ids = flags.map(|flags| level(flags)["id"].to_string());
    assert_eq!(std::collections::HashSet::from(ids).len(), flags.len());
}

#[test]
fn past_a_limit_it_refuses_and_says_which() {
    for (flags, limit) in [
        ("-m 600 -c 600", "1000 people"),
        ("-m 500 -c 300 -s 400", "safe states times loads"),
        ("--puzzle couples --pairs 100", "safe states times loads"),
        ("-m 200 -c 100 -s 30", "1000000 crossings"),
    ] {
        let ran = run(&format!("export {flags}"));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{flags}");
        assert!(ran.err.contains(limit), "{flags}: {}", ran.err);
    }
}
