//! `generate`, held against the oracle's search, and its records through `check`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::casts::{Kind, Position, Rule, Story};
use crate::{feed, run, run_with};

/// Set `RIVERCROSS_PUZZLES` to test more.
static RECORDS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let count: u32 = std::env::var("RIVERCROSS_PUZZLES").map_or(8, |n| n.parse().unwrap());
    records(&format!("-n {count} --unsolvable {} --seed 1", count / 4))
});

fn records(flags: &str) -> Vec<Value> {
    let ran = run(&format!("generate {flags}"));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn story(file: &str) -> Story {
    let file: toml::Table = toml::from_str(file).unwrap();
    let list =
        |value: Option<&toml::Value>| value.map_or(vec![], |v| v.as_array().unwrap().clone());
    let number = |of: &toml::Value, key| of.get(key).map(|n| n.as_integer().unwrap() as u32);
    let word = |value: &toml::Value| &*value.as_str().unwrap().to_owned().leak();
    let cast = list(file.get("cast"));
    let kind = |kind: &toml::Value| Kind {
        rows: kind.get("rows").is_none_or(|rows| rows.as_bool().unwrap()),
        size: number(kind, "size").unwrap_or(1),
        worth: number(kind, "worth").unwrap_or(1),
        start: kind.get("start").map(word),
        goal: kind.get("goal").map(word),
        ..Kind::plain(number(kind, "count").unwrap_or(1))
    };
    let rule = |rule: &toml::Value| {
        let place = |name: &toml::Value| cast.iter().position(|k| k["name"] == *name).unwrap();
        let kinds = |key| list(rule.get(key)).iter().map(place).collect();
        Rule {
            protect: kinds("protect"),
            from: kinds("from"),
            outnumbered_by: kinds("outnumbered_by"),
            unless: kinds("unless"),
            places: list(rule.get("where")).iter().map(word).collect(),
            at_most: number(rule, "at_most"),
            margin: number(rule, "margin").unwrap_or(0),
        }
    };
    Story {
        seats: file["seats"].as_integer().unwrap() as u32,
        island: None,
        safe_boat: false,
        kinds: cast.iter().map(kind).collect(),
        rules: list(file.get("rule")).iter().map(rule).collect(),
    }
}

fn story_of(record: &Value) -> Story {
    story(record["puzzle"].as_str().unwrap())
}

/// The fewest crossings, the number of such solutions, and the difficulty.
fn figures(story: &Story) -> Option<(u32, u64, f64)> {
    let unruled = Story { rules: vec![], ..story.clone() };
    let mut layer: BTreeMap<Position, (u64, f64)> = [(story.start(), (1, 1.0))].into();
    let (mut seen, mut crossings) = (BTreeSet::new(), 0);
    while !layer.keys().any(|at| story.is_goal(at)) {
        seen.extend(layer.keys().cloned());
        for (from, (ways, chance)) in std::mem::take(&mut layer) {
            let options = unruled.moves(&from).len() as f64;
            for (to, _) in story.moves(&from).into_iter().filter(|(to, _)| !seen.contains(to)) {
                let total = layer.entry(to).or_default();
                *total = (total.0 + ways, total.1 + chance / options);
            }
        }
        layer.first_key_value()?;
        crossings += 1;
    }
    layer.retain(|at, _| story.is_goal(at));
    let chance: f64 = layer.values().map(|total| total.1).sum();
    Some((crossings, layer.values().map(|total| total.0).sum(), -chance.log2()))
}

#[test]
fn the_figures_are_the_oracles_and_every_rule_matters() {
    for record in &*RECORDS {
        let story = story_of(record);
        let found = figures(&story);
        assert_eq!(record["crossings"], json!(found.map(|found| found.0)), "{record}");
        assert_eq!(record["shortest_solutions"], found.map_or(0, |found| found.1).to_string());
        match (record["difficulty"].as_f64(), found) {
            (Some(given), Some((.., exact))) => assert!((given - exact).abs() < 0.051, "{record}"),
            pair => assert_eq!(pair, (None, None)),
        }
        assert!(found.is_none_or(|found| (5..=21).contains(&found.0)));

        let (unruled, ..) = figures(&Story { rules: vec![], ..story.clone() }).unwrap();
        assert!(found.is_none_or(|found| unruled < found.0), "{record}");
        let shortest = |found: Option<(u32, u64, f64)>| found.map(|found| (found.0, found.1));
        for index in 0..story.rules.len() {
            let mut fewer = story.clone();
            fewer.rules.remove(index);
            assert_ne!(shortest(figures(&fewer)), shortest(found), "rule {index} of {record}");
        }
    }
}

#[test]
fn the_unsolvable_do_not_show_it_at_a_glance() {
    let unsolvable: Vec<&Value> = RECORDS.iter().filter(|r| r["solution"].is_null()).collect();
    assert_eq!(unsolvable.len(), RECORDS.len() / 4);
    for story in unsolvable.into_iter().map(story_of) {
        let is_safe = |at: &Position| story.unsafe_place(at).is_none();
        assert!(is_safe(&story.start()) && !story.moves(&story.start()).is_empty());
        assert!(story.positions().iter().any(|at| story.is_goal(at) && is_safe(at)));
    }
}

/// The puzzle with no names, with its kinds in whichever order comes first as text.
fn nameless(story: &Story) -> String {
    let orders = (0..story.kinds.len()).fold(vec![vec![]], |orders: Vec<Vec<usize>>, kind| {
        let with = |order: &[usize], at| [&order[..at], &[kind], &order[at..]].concat();
        orders.iter().flat_map(|order| (0..=kind).map(|at| with(order, at))).collect()
    });
    let written = |order: &Vec<usize>| {
        let set = |kinds: &Vec<usize>| order.iter().map(|k| kinds.contains(k)).collect::<Vec<_>>();
        let rules = story.rules.iter().map(|r| {
            ([&r.protect, &r.from, &r.outnumbered_by, &r.unless].map(set), &r.places, r.at_most)
        });
        let kinds: Vec<&Kind> = order.iter().map(|&kind| &story.kinds[kind]).collect();
        format!("{} {kinds:?} {:?}", story.seats, rules.collect::<BTreeSet<_>>())
    };
    orders.iter().map(written).min().unwrap()
}

#[test]
fn no_two_are_the_same_under_other_names() {
    // Puzzles this small are few: with this seed, the seventh to turn up is a twin.
    let small = records("-n 7 --crossings 5 -s 2 --seed 3");
    assert!(small.iter().all(|record| record["crossings"] == 5 && story_of(record).seats == 2));
    for records in [&small, &*RECORDS] {
        let puzzles: BTreeSet<String> = records.iter().map(|r| nameless(&story_of(r))).collect();
        assert_eq!(puzzles.len(), records.len());
    }
}

#[test]
fn a_record_with_its_own_answer_is_optimal() {
    let answered = |record: &Value| {
        let (mut record, solution) = (record.clone(), &record["solution"]);
        let ending = if solution.is_null() { "No solution".into() } else { solution.to_string() };
        record["answer"] = format!("Let me think.\n\n{ending}").into();
        format!("{record}\n")
    };
    let batch: String = RECORDS.iter().map(answered).collect();
    let ran = feed("check --batch - --last --format json", batch);
    assert_eq!((ran.status, &ran.err), (0, &format!("{0} records: {0} optimal.\n", RECORDS.len())));
    assert_eq!(ran.json()[0]["id"], "seed1-1");
}

#[test]
fn a_prompt_names_everyone_and_both_forms_of_answer() {
    for record in &*RECORDS {
        let prompt = record["prompt"].as_str().unwrap();
        let file: toml::Table = toml::from_str(record["puzzle"].as_str().unwrap()).unwrap();
        for kind in file["cast"].as_array().unwrap() {
            assert!(prompt.contains(&format!("{:?}", kind["name"].as_str().unwrap())), "{prompt}");
        }
        let laws = prompt.matches(". Never ").chain(prompt.matches(". Ashore, never "));
        assert_eq!(laws.count(), story_of(record).rules.len(), "{prompt}");
        assert!(prompt.contains("JSON list") && prompt.ends_with("No solution"));
    }
}

/// A change of the stories or the method changes these. A change of machine must not.
#[test]
fn a_seed_fixes_the_puzzles() {
    let lengths: Vec<Value> =
        records("-n 3 --seed 7").iter().map(|r| json!([r["crossings"], r["difficulty"]])).collect();
    assert_eq!(json!(lengths).to_string(), "[[9,26.5],[7,12.1],[16,37.5]]");

    let unseeded = run("generate");
    let seed = unseeded.err.split_whitespace().next_back().unwrap();
    assert_eq!(run(&format!("generate --seed {seed}")).out, unseeded.out);
}

#[test]
fn a_folder_is_easiest_first_and_is_never_overwritten() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new/levels");
    let generate = |flags: &str| run_with(&format!("generate {flags} -o"), &[folder.as_ref()], "");
    assert_eq!(generate("-n 4 --seed 3").status, 0);
    let read = |number: u32| fs::read_to_string(folder.join(format!("00{number}.toml"))).unwrap();
    let files = [1, 2, 3, 4].map(read);
    assert!(files.iter().map(|file| figures(&story(file)).unwrap().2).is_sorted());

    fs::remove_file(folder.join("001.toml")).unwrap();
    let again = generate("-n 5 --seed 4");
    assert!(again.status == 2 && again.err.contains("002.toml: it is there already"));
    assert_eq!((fs::read_dir(&folder).unwrap().count(), read(2)), (3, files[1].clone()));
}

#[test]
fn flags_that_cannot_be_met_say_what_to_change() {
    for (flags, advice) in [
        ("--crossings 1 --seed 1", "widen --crossings"),
        ("--crossings 9..5", "try 5..9"),
        ("--unsolvable 3", "add -n 3 or more"),
        ("-n 0", "1..=10000"),
        ("-s 9", "2..=4"),
    ] {
        let ran = run(&format!("generate {flags}"));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn count_gives_the_difficulty_of_any_puzzle() {
    let difficulty =
        |flags| run(&format!("count --format json {flags}")).json()["difficulty"].clone();
    assert_eq!(difficulty(""), json!(18.1));
    assert_eq!(difficulty("--pairs 4"), Value::Null);
    assert_eq!(difficulty("--from 0,0,right"), json!(0.0));
    for name in ["wolf-goat-cabbage", "family", "market-day"] {
        let (.., exact) = figures(&story(&run(&format!("puzzles {name}")).out)).unwrap();
        assert_eq!(difficulty(name), json!((exact * 10.0).round() / 10.0), "{name}");
    }
}
