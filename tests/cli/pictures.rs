use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use serde_json::{Value, json};

use crate::{DATA, Ran, run, run_with};

const NAMED: [&str; 8] = [
    "couples",
    "actors",
    "rowers",
    "island",
    "wolf-goat-cabbage",
    "weights",
    "family",
    "bridge-and-torch",
];

fn awkward(words: &str) -> Ran {
    run_with(
        words,
        &["--puzzle".as_ref(), format!("{DATA}/puzzles/awkward-in-pictures.toml").as_ref()],
        "",
    )
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

/// The x of each use of a drawing whose id starts with `prefix`, within its scene.
fn uses(scene: Node<'_, '_>, prefix: &str) -> Vec<f64> {
    let is_use =
        |node: &Node<'_, '_>| node.attribute("href").is_some_and(|to| to.starts_with(prefix));
    let x = |node: Node<'_, '_>| {
        let moved = node.parent().unwrap().attribute("transform").unwrap();
        moved.split(['(', ' ']).nth(1).unwrap().parse().unwrap()
    };
    scene.descendants().filter(is_use).map(x).collect()
}

fn texts<'a>(picture: &'a Document<'_>) -> Vec<&'a str> {
    picture.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
}

#[test]
fn the_classic_graph_has_its_known_shape() {
    let graph = run("graph --format json").json();
    let count = |list: &str, field: &str| {
        graph[list].as_array().unwrap().iter().filter(|item| item[field] == true).count()
    };
    assert_eq!(
        graph["counts"],
        json!({"states": 32, "states_exact": "32", "safe": 20, "reachable": 16})
    );
    assert_eq!((count("nodes", "reachable"), count("edges", "reachable")), (16, 17));
    assert_eq!((count("nodes", "shortest"), count("edges", "shortest")), (14, 15));
    let start = &graph["nodes"][19];
    assert_eq!((&start["state"], &start["distance"]), (&graph["from"], &json!(11)));

    let dot = run("graph").out;
    assert_eq!((dot.matches(" -- ").count(), dot.matches("dir=forward").count()), (17, 15));
    assert!(dot.contains(r#""3,3,left" -- "2,2,right" [label=" MC""#));
}

#[test]
fn reachable_ignores_the_goal() {
    let ran = run("graph --to 1,3,left --format json");
    assert_eq!((ran.status, &ran.json()["counts"]["reachable"]), (0, &json!(16)));
}

#[test]
fn the_count_of_states_is_exact_past_what_a_double_holds() {
    let graph =
        run("graph -m 2000000 -c 2000000 --margin 3000000 --boats 3000 --format json").json();
    assert_eq!(graph["counts"]["states_exact"], (2_000_001_u64.pow(2) * 3_001).to_string());
}

#[test]
fn the_shortest_edges_are_those_of_the_shortest_solutions() {
    let pair = |a: &Value, b: &Value| BTreeSet::from([a.to_string(), b.to_string()]);
    for puzzle in NAMED {
        let graph = run(&format!("graph --puzzle {puzzle} --format json")).json();
        let solved =
            run(&format!("solve --puzzle {puzzle} --all --limit 500 --format json")).json();
        let mut taken = BTreeSet::new();
        for solution in list(&solved["solutions"]) {
            let states = || list(solution).map(|step| &step["state"]);
            let befores = [&solved["from"]].into_iter().chain(states());
            taken.extend(befores.zip(states()).map(|(a, b)| pair(a, b)));
        }
        let marked: Vec<_> = list(&graph["edges"])
            .filter(|edge| edge["shortest"] == true)
            .map(|edge| pair(&edge["from"], &edge["to"]))
            .collect();
        assert_eq!(marked.len(), taken.len(), "{puzzle}");
        assert_eq!(BTreeSet::from_iter(marked), taken, "{puzzle}");
        assert_eq!((&graph["crossings"], &graph["time"]), (&solved["crossings"], &solved["time"]));

        let source = run(&format!("graph --puzzle {puzzle} --format svg")).out;
        let picture = Document::parse(&source).unwrap();
        let boxes = picture.descendants().filter(|node| node.has_tag_name("title")).count() - 1;
        let mut built_in = rivercross::cast::BUILT_IN.iter();
        let kinds = built_in.find(|one| puzzle.starts_with(one.name)).unwrap().table.cast().kinds();
        let has_rower = |node: &&serde_json::Value| {
            let by_boat = &node["state"][node["state"]["boat"].as_str().unwrap()];
            kinds.iter().any(|kind| kind.rows && by_boat.get(kind.name()).is_some())
        };
        assert_eq!(boxes, list(&graph["nodes"]).filter(has_rower).count(), "{puzzle}");
        // One more is in the legend.
        assert_eq!(source.matches(r#"class="shortest""#).count(), taken.len() + 1, "{puzzle}");
    }
}

#[test]
fn named_graphs_have_their_known_shapes() {
    for (puzzle, states, safe) in
        [("couples", 128, 44), ("couples --pairs 6 -s 4", 8192, 380), ("island", 15 * 15 * 3, 369)]
    {
        let counts = &run(&format!("graph --puzzle {puzzle} --format json")).json()["counts"];
        assert_eq!(
            (&counts["states"], &counts["safe"]),
            (&json!(states), &json!(safe)),
            "{puzzle}"
        );
    }
    let bridge = run("graph --puzzle bridge-and-torch --format json").json();
    let start = list(&bridge["nodes"]).find(|node| node["state"] == bridge["from"]).unwrap();
    assert_eq!((&start["distance"], &bridge["crossings"]), (&json!(17), &json!(5)));
    let slow = list(&bridge["edges"]).find(|edge| edge["load"] == json!({"Carol": 1, "Dave": 1}));
    assert_eq!(slow.unwrap()["time"], 10);
    let dot = run("graph --puzzle wolf-goat-cabbage").out;
    let first =
        r#""farmer, wolf, goat, cabbage, boat | nobody" -- "wolf, cabbage | farmer, goat, boat""#;
    assert!(dot.contains(first), "{dot}");
}

#[test]
fn a_graph_with_very_many_shortest_edges_has_one_route_in_bold() {
    let source = run("graph --puzzle couples --pairs 5 -s 3 --format svg").out;
    // One more is in the legend.
    assert_eq!(source.matches(r#"class="shortest""#).count(), 11 + 1);
}

#[test]
fn a_graph_with_no_solution_shown_gives_nothing_away() {
    for puzzle in ["", "-m 4 -c 4", "--puzzle couples --pairs 4", "--puzzle bridge-and-torch"] {
        for format in ["dot", "svg", "json"] {
            let ran = run(&format!("graph {puzzle} --no-solution --format {format}"));
            assert_eq!(ran.status, 0);
            for word in [
                "shortest",
                "solution",
                "reach",
                "distance",
                "crossings",
                "dashed",
                "forward",
                "los",
            ] {
                assert!(!ran.out.contains(word), "{puzzle} {format}: {word}");
            }
        }
        let [told, secret] = ["", "--no-solution"]
            .map(|flag| run(&format!("graph {puzzle} {flag} --format json")).json());
        let ends = |graph: &Value| {
            list(&graph["edges"])
                .map(|edge| json!([edge["from"], edge["to"]]))
                .collect::<Vec<Value>>()
        };
        assert_eq!(ends(&told), ends(&secret));
        assert_eq!(secret.get("time"), None);
    }
}

#[test]
fn the_drawn_graph_has_its_counts_and_says_why_there_is_no_solution() {
    for (puzzle, expected) in [
        ("", "32 states, 20 safe, 16 reachable."),
        ("-m 4 -c 4", "No solution: no legal crossing leads from a solid state to a dashed one."),
        ("--boats 2", "3,3,2"),
        ("-m 2 -c 3", "No solution: the start is not safe."),
    ] {
        let ran = run(&format!("graph {puzzle} --format svg"));
        assert_eq!(ran.status, 0);
        assert!(texts(&Document::parse(&ran.out).unwrap()).contains(&expected), "{puzzle}");
    }
}

#[test]
fn the_animation_is_self_contained_and_its_timing_is_valid() {
    for (puzzle, crossings) in [
        ("", 11),
        ("--boats 2", 6),
        ("-m 100 -c 100 -s 4", 197),
        ("--to 3,3,left", 0),
        ("-m 0 -c 0", 0),
        ("--puzzle island", 15),
        ("--puzzle bridge-and-torch", 5),
        ("--puzzle actors --pairs 30 -s 4", 57),
    ] {
        let source = run(&format!("solve {puzzle} --format svg")).out;
        let picture = Document::parse(&source).unwrap();
        assert_eq!(
            texts(&picture).iter().filter(|text| text.starts_with("Crossing ")).count(),
            crossings
        );
        for node in picture.descendants() {
            assert!(
                !node.has_tag_name("script")
                    && node.attribute("href").is_none_or(|to| to.starts_with('#'))
            );
            // A browser silently drops an animation whose lists break these rules.
            let Some(times) = node.attribute("keyTimes") else { continue };
            let times: Vec<f64> = times.split(';').map(|time| time.parse().unwrap()).collect();
            assert!(times.is_sorted() && times[0] == 0.0 && times[times.len() - 1] <= 1.0);
            assert_eq!(node.attribute("values").unwrap().split(';').count(), times.len());
            assert_eq!(node.attribute("repeatCount"), Some("indefinite"));
        }
    }
}

#[test]
fn the_still_shows_the_start_and_the_route() {
    let source = run("solve --puzzle wolf-goat-cabbage --format svg").out;
    let picture = Document::parse(&source).unwrap();
    let still =
        picture.descendants().find(|node| node.attribute("class") == Some("still")).unwrap();
    assert_eq!((uses(still, "#kind-").len(), uses(still, "#hull").len()), (4, 1));
    assert!(still.descendants().all(|node| node.attribute("dur").is_none()));
    let route: Vec<&str> =
        texts(&picture).into_iter().filter(|text| text.contains(['←', '→'])).collect();
    assert_eq!(route, ["FG →", "← F", "FW →", "← FG", "FC →", "← F", "FG →"]);
}

#[test]
fn each_frame_of_a_storyboard_has_its_load_afloat_and_everyone_else_ashore() {
    for puzzle in NAMED {
        let solved = run(&format!("solve --puzzle {puzzle} --format json")).json();
        let heads = |group: &Value| -> usize {
            group.as_object().into_iter().flatten().map(|(_, n)| n.as_u64().unwrap() as usize).sum()
        };
        let source = run(&format!("solve --puzzle {puzzle} --format storyboard")).out;
        let picture = Document::parse(&source).unwrap();
        assert_eq!(picture.root_element().attribute("viewBox"), Some("0 0 1920 1080"));
        assert!(!source.contains("<animate"));
        let sceneries =
            picture.descendants().filter(|node| node.attribute("href") == Some("#scenery"));
        let frames: Vec<Node<'_, '_>> = sceneries.filter_map(|node| node.parent()).collect();
        assert_eq!(frames.len(), list(&solved["solutions"][0]).count() + 1, "{puzzle}");

        let everyone = heads(&solved["from"]["left"]);
        let left_edge = uses(frames[0], "#hull")[0] - 60.0;
        for (frame, step) in frames.iter().zip(list(&solved["solutions"][0])) {
            let (figures, load) = (uses(*frame, "#kind-"), heads(&step["load"]));
            let (ashore, afloat) = figures.split_at(everyone - load);
            assert_eq!(afloat.len(), load, "{puzzle}");
            assert!(afloat.iter().all(|x| (x - uses(*frame, "#hull")[0]).abs() < 30.0), "{puzzle}");
            if puzzle != "island" {
                let staying =
                    heads(&step["state"]["left"]) - if step["to"] == "left" { load } else { 0 };
                assert_eq!(ashore.iter().filter(|&&x| x < left_edge).count(), staying, "{puzzle}");
            }
        }
        assert_eq!(source.contains(r#"id="island""#), puzzle == "island");
    }
}

#[test]
fn a_picture_past_its_limit_is_refused_with_nothing_written() {
    for (words, cause) in [
        ("solve -m 20 -c 0 --format storyboard", "37 crossings, and the limit is 35; --format svg"),
        (
            "solve -m 500000000 -c 500000000 -s 4 --format storyboard",
            "999999997 crossings, and the limit is 35",
        ),
        ("solve --puzzle couples --pairs 18 -s 4 --format storyboard", "too big for a slide"),
        ("solve --puzzle couples --pairs 100000 -s 4 --format svg", "the limit is 60"),
        ("graph -m 500000000 --format json", "too big"),
        ("graph --puzzle couples --pairs 100000 --format json", "8 pairs"),
        ("graph --puzzle couples --pairs 7 --format svg", "600 states"),
        ("graph --puzzle couples --pairs 6 -s 7 --format svg", "3000 edges"),
    ] {
        let ran = run(words);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{words}: {}",
            ran.err
        );
    }
}

#[test]
fn awkward_names_stay_text_and_leave_the_picture_its_size() {
    let names = format!("<b>&\u{ffff}/<b>&\"s,{0}/{0}s", "狼".repeat(5_000));
    for words in ["solve --format svg", "solve --format storyboard", "graph --format svg"] {
        let renamed = run_with(words, &["--names".as_ref(), names.as_ref()], "");
        for (ran, text) in [(awkward(words), "<script>"), (renamed, "<b>&")] {
            let picture = Document::parse(&ran.out).unwrap_or_else(|e| panic!("{e} {}", ran.err));
            assert!(
                picture.descendants().all(|n| !n.has_tag_name("script") && !n.has_tag_name("b"))
            );
            let drawn = picture.descendants().filter(|node| node.has_tag_name("text"));
            let drawn: Vec<&str> = drawn.filter_map(|node| node.text()).collect();
            assert!(drawn.iter().any(|line| line.contains(text)), "{words}");
            assert!(drawn.iter().all(|line| line.chars().count() < 250), "{words}");
        }
    }
    let dot = awkward("graph").out;
    assert!(dot.contains(r#"alert(\"x\")</script> ]]> &amp;amp; \\N"#), "{dot}");
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    assert!(run("solve --format svg").out == include_str!("../../docs/solution.svg"));
    let storyboard = run("solve --puzzle wolf-goat-cabbage --format storyboard").out;
    assert!(storyboard == include_str!("../../docs/storyboard.svg"));
    assert!(run("graph --format svg").out == include_str!("../../docs/graph.svg"));
}
