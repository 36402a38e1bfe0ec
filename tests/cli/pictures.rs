use roxmltree::Document;
use serde_json::json;

use crate::run;

fn texts<'a>(picture: &'a Document<'_>) -> Vec<&'a str> {
    picture.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
}

#[test]
fn the_classic_graph_has_its_known_shape() {
    let graph = run("graph --format json").json();
    let count = |list: &str, field: &str| {
        graph[list].as_array().unwrap().iter().filter(|item| item[field] == true).count()
    };
    assert_eq!(graph["counts"], json!({"states": 32, "safe": 20, "reachable": 16}));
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
    for (puzzle, crossings) in
        [("", 11), ("--boats 2", 6), ("-m 100 -c 100 -s 4", 197), ("--to 3,3,left", 0)]
    {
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
fn the_pictures_in_the_docs_are_current() {
    assert!(run("solve --format svg").out == include_str!("../../docs/solution.svg"));
    assert!(run("graph --format svg").out == include_str!("../../docs/graph.svg"));
}
