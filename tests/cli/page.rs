//! `export`'s page, as far as a file can tell. `tests/page` plays it.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::{DATA, Ran, run, run_with};

fn levels(page: &str) -> Vec<Value> {
    let (_, rest) = page.split_once(r#"type="text/plain">"#).unwrap();
    let packed = BASE64_STANDARD.decode(rest.split_once("</script>").unwrap().0).unwrap();
    let text = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
    let mut game: Value = serde_json::from_slice(&text).unwrap();
    serde_json::from_value(game["levels"].take()).unwrap()
}

fn level(flags: &str) -> Value {
    let [level] = levels(&run(&format!("export {flags}")).out).try_into().unwrap();
    level
}

fn export_all(puzzles: &[&Path]) -> Ran {
    let words = puzzles.iter().flat_map(|path| ["--puzzle".as_ref(), path.as_os_str()]);
    run_with("export", &words.collect::<Vec<_>>(), "")
}

#[test]
fn the_page_in_the_docs_is_the_ladder_and_is_small() {
    let kept = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/play.html")).unwrap();
    assert!(run("export").out == kept, "run: cargo run -- export -o docs/play.html");
    assert!(kept.len() < 250_000, "{} bytes", kept.len());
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
fn every_level_of_the_first_release_keeps_its_id() {
    let released = "96bd9193f4a1 f1ac47b06a2a 15ae8208dec8 a3f2cf42f992 bc608211232e 929c91908195 \
        f2c0cb3c9f59 20bca559c9fe 772b0a6b40ab 9a95e6a23f57 510f40b5fd6e";
    let ladder = levels(&run("export").out);
    for id in released.split(' ') {
        assert!(ladder.iter().any(|level| level["id"] == id), "{id}");
    }
}

#[test]
fn puzzles_that_differ_in_one_key_have_different_ids() {
    let folder = tempfile::tempdir().unwrap();
    let of_hen = ["worth = 2", "size = 0", "start = 'right'", "goal = 'left'", "goal = 'anywhere'"];
    let of_rule = ["", "where = ['boat']", "where = ['mooring']", "margin = 1", "at_most = 3"];
    let keys = of_hen.map(|key| (key, "")).into_iter().chain(of_rule.map(|key| ("", key)));
    for (number, (of_hen, of_rule)) in keys.enumerate() {
        let text = format!(
            "seats = 3\n[[cast]]\nname = 'hen'\ncount = 5\n{of_hen}\n[[cast]]\nname = 'fox'\n\
             count = 4\n[[rule]]\nprotect = ['hen']\noutnumbered_by = ['fox']\n{of_rule}"
        );
        fs::write(folder.path().join(format!("{number}.toml")), text).unwrap();
    }
    let ran = export_all(&[folder.path()]);
    assert_eq!(ran.status, 0, "{}", ran.err);
    let ids: HashSet<String> = levels(&ran.out).iter().map(|l| l["id"].to_string()).collect();
    assert_eq!(ids.len(), 10);
}

#[test]
fn several_puzzles_and_the_files_of_a_folder_become_levels_in_order() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["level-10.toml", "Level-9.TOML", "level-01.toml", "._level-2.toml", "notes.txt"] {
        let text = format!("title = '{name}'\nseats = 2\ncast = [{{ name = '{name}' }}]");
        fs::write(folder.path().join(name), text).unwrap();
    }
    let page = export_all(&[Path::new("island"), folder.path(), Path::new("couples")]).out;
    let titles: Vec<Value> = levels(&page).iter().map(|level| level["title"].clone()).collect();
    assert_eq!(
        titles,
        ["The island", "level-01.toml", "Level-9.TOML", "level-10.toml", "Jealous husbands"]
    );
    assert_eq!(levels(&page)[1]["command"], "rivercross check --puzzle level-01.toml");
}

#[test]
fn a_generated_game_of_120_levels_would_be_under_one_and_a_half_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let files = folder.path().join("levels");
    assert_eq!(run_with("generate -n 12 --seed 7 -o", &[files.as_os_str()], "").status, 0);
    let (page, bare) = (export_all(&[&files]).out, run("export -m 0 -c 0").out);
    assert_eq!(levels(&page).len(), 12);
    let tenfold = bare.len() + 10 * (page.len() - bare.len());
    assert!(tenfold < 1_500_000, "{tenfold} bytes");
}

#[test]
fn a_set_of_levels_that_cannot_be_a_page_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |ran: Ran| {
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        ran.err
    };
    assert!(refusal(export_all(&[folder.path()])).contains("has no .toml file"));
    fs::write(folder.path().join("bad.toml"), "seats = 'two'").unwrap();
    assert!(refusal(export_all(&[folder.path()])).contains("bad.toml"));
    assert!(refusal(run("export --puzzle island --puzzle Island")).contains("the same puzzle"));
    assert!(refusal(run("export --puzzle island family --format c")).contains("one puzzle"));
}

#[test]
fn each_level_names_the_command_that_grades_it() {
    for level in levels(&run("export").out) {
        let flags = level["command"].as_str().unwrap().strip_prefix("rivercross check").unwrap();
        assert_eq!(self::level(flags)["id"], level["id"], "{flags}");
    }
}

#[test]
fn puzzles_that_differ_have_different_ids() {
    let flags = ["-s 2", "-s 3", "--from 3,2,left", "--to 1,1,right", "--names sheep,wolves"];
    let ids = flags.map(|flags| level(flags)["id"].to_string());
    assert_eq!(HashSet::from(ids).len(), flags.len());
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
