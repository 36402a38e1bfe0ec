//! The options that change what is read.

use crate::{cell, run_with};

const RIGHT: &str = "[CC, C, CC, C, MM, MC, MM, C, CC, C, CC]";
const WRONG: &str = "[CC, C, MC, C, MM, MC, MM, C, CC, C, CC]";

/// The verdict of each route, or of the file if it has only one.
fn verdicts(text: &str, flag: &str) -> Vec<String> {
    let flags: Vec<_> = Some(flag.as_ref()).filter(|_| !flag.is_empty()).into_iter().collect();
    let row = &run_with("check --format json", &flags, text).json()[0];
    let routes = row["routes"].as_array().map_or(std::slice::from_ref(row), Vec::as_slice);
    routes.iter().map(|route| cell(&route["verdict"])).collect()
}

#[test]
fn only_the_last_route_or_claim_counts_when_asked() {
    let last = "--last";
    for (text, wanted) in [
        (format!("Try {WRONG}\nThat fails. Final answer:\n{RIGHT}"), "optimal"),
        (format!("{RIGHT}\nA second try:\n{WRONG}"), "illegal"),
        (format!("<think>\n{WRONG}\nNo solution.\n</think>\n{RIGHT}"), "optimal"),
        (
            format!("No solution.\nWait:\n{RIGHT}\nThat moves 3 missionaries and 3 cannibals."),
            "optimal",
        ),
        (format!("{RIGHT}\nNo solution."), "illegal"),
        (format!("<think>\n{RIGHT}"), "unreadable"),
        (format!("{RIGHT}\nFinal answer: [CC, C, C"), "unreadable"),
        (format!("{RIGHT}\nFinal answer: [CC"), "unreadable"),
        (format!("{RIGHT}\nFinal answer:\nCC"), "unreadable"),
        (format!("{RIGHT}\nFinal answer:"), "unreadable"),
        (RIGHT.replace(']', ""), "unreadable"),
    ] {
        assert_eq!(verdicts(&text, last), [wanted], "{text}");
    }
    let draft = "(3,3,1)\n(3,1,0)\n(3,2,1)\n(3,0,0)\n(3,1,1)\n(1,1,0)\n(2,2,1)\n(0,2,0)\n(0,3,1)\n(0,1,0)\n(0,2,1)\n(0,0,0)";
    assert_eq!(verdicts(&format!("{draft}\nAgain:\n(3,3,1)"), last), ["unreadable"]);
    assert_eq!(verdicts(&format!("{draft}\nAgain:\n(3,3,1)\n(2,2,0)"), last), ["incomplete"]);
    assert_eq!(verdicts(&format!("{RIGHT}\n{WRONG}"), ""), ["optimal", "illegal"]);
}

#[test]
fn the_matches_of_a_pattern_are_the_route_and_nothing_else_is_read() {
    let states = "33 13 23 03 13 11 22 20 30 10 20 00".split(' ').zip(["L", "R"].iter().cycle());
    let lines: Vec<String> =
        states.map(|(s, boat)| format!("<{}:{}:{boat}> (9,9)", &s[..1], &s[1..])).collect();
    let with = |pattern: &str| format!("--pattern={pattern}");
    let (text, options) = (lines.join("\nExpanding MM\n"), with("<{c}:{m}:{boat}>"));
    assert_eq!(verdicts(&text, &options), ["optimal"]);
    assert_eq!(verdicts(&format!("{text}\n{text}"), &options), ["optimal", "optimal"]);
    assert_eq!(verdicts(&text, &with("<{m}:{c}:{boat}>")), ["illegal"]);
    assert_eq!(verdicts(&lines[..5].concat(), &options), ["incomplete"]);
    assert_eq!(verdicts(&[&lines[..3], &lines[1..]].concat().concat(), &options), ["valid"]);
    assert_eq!(verdicts(&[&lines[..4], &lines[3..]].concat().concat(), &options), ["illegal"]);
    assert_eq!(verdicts(RIGHT, &options), ["unreadable"]);
    let loads = with("go {load_m}+{load_c} {to}");
    assert_eq!(verdicts("go 0+2 right, go 0+1 left", &loads), ["incomplete"]);
    assert_eq!(verdicts("go 0+2 ->, go 0+1 ->", &loads), ["illegal"]);
    assert_eq!(verdicts("go 3+3 out", &loads), ["illegal"]);
}
