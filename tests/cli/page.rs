//! `export`'s page, as far as a file can tell. `tests/page` plays it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{DATA, Ran, run, run_with};

fn levels(page: &str) -> Vec<Value> {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn level(flags: &str) -> Value {
    let [level] = levels(&run(&format!("export {flags}")).out).try_into().unwrap();
    level
}

fn export_to(flags: &str, path: &Path) -> Ran {
    run_with(&format!("export {flags} -o"), &[path.as_os_str()], "")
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

#[test]
fn a_file_is_written_whole_or_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, "old").unwrap();
    assert_eq!(export_to("-m 600 -c 600", &path).status, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");

    for bad in [&folder.path().join("absent/page.html"), folder.path()] {
        let ran = export_to("-s 2", bad);
        assert!(ran.status == 2 && ran.err.contains(bad.to_str().unwrap()), "{}", ran.err);
    }
    assert_eq!(export_to("-s 2", &path).status, 0);
    assert!(fs::read_to_string(&path).unwrap() == run("export -s 2").out);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" export -s 2 -o page.html";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, crate::BINARY]).current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_permissions_and_a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [usual, page, link] = ["usual", "page", "link"].map(|name| folder.path().join(name));
    fs::write(&usual, "").unwrap();
    export_to("-s 2", &page);
    assert_eq!(page.metadata().unwrap().permissions(), usual.metadata().unwrap().permissions());

    std::os::unix::fs::symlink(&usual, &link).unwrap();
    export_to("-s 2", &link);
    assert!(link.is_symlink() && fs::read(usual).unwrap() == fs::read(page).unwrap());
}
