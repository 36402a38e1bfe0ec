//! The options that change what is read.

use crate::{cell, feed, run_with};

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
        (format!("{RIGHT}\nA second try:\n{WRONG}"), "unreadable"),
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
    assert_eq!(verdicts(&format!("{draft}\nAgain:\n(3,3,1)\n(2,2,0)"), last), ["unreadable"]);
    assert_eq!(verdicts(&format!("{RIGHT}\n{RIGHT}"), ""), ["optimal", "optimal"]);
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

#[test]
fn a_pattern_reads_any_cast_and_cannot_fail_what_passes_without_it() {
    let check = |pattern: &str, text: &str| {
        let flags = ["--pattern".as_ref(), pattern.as_ref()];
        cell(
            &run_with("check --puzzle wolf-goat-cabbage --format jsonl", &flags, text).json()["verdict"],
        )
    };
    let loads = ["goat", "", "wolf", "goat", "cabbage", "", "goat"]
        .map(|it| format!("FÄHRT\u{a0}({it}) ab\n"));
    assert_eq!(check("fährt ({load})", &loads.concat()), "optimal");
    assert_eq!(check("fährt ({load})", &loads[2..].concat()), "illegal");
    let states = "hier: FWGC dort:\nhier: WC dort: FG\nhier: FWC dort: G";
    assert_eq!(check("hier: {left} dort: {right}", states), "incomplete");
    let plain = "(FWGC|)\n(WC|FG)\n(FWC|G)\n(C|FWG)\n(FGC|W)\n(G|FWC)\n(FG|WC)\n(|FWGC)";
    assert_eq!(check("({load}|", plain), "ambiguous");
    for (pattern, cause) in [
        ("{m},{k}", "no field 'k'"),
        ("{m},{boat}", "go together"),
        ("{m},{c},{m}", "twice"),
        ("(m,c)", "counts nobody"),
    ] {
        assert!(feed(&format!("check --pattern {pattern}"), "").err.contains(cause), "{pattern}");
    }
}

#[test]
fn remaining_is_the_distance_from_the_last_legal_state() {
    for (text, wanted) in
        [("CC ->\nC <-", "9"), ("CC ->\nC <-\nMM ->", "9"), (RIGHT, "0"), ("No solution", "-")]
    {
        assert_eq!(cell(&feed("check --format jsonl", text).json()["remaining"]), wanted, "{text}");
    }
}

#[test]
fn only_a_whole_line_is_a_claim() {
    let is_claim = |text: &str| feed("check --pairs 4", text).status == 0;
    for claim in [
        "No solution found.",
        "**There is no valid solution for 4 missionaries**",
        "BFS: no solution (17 nodes expanded)",
        "?- solve(P).\nfalse.",
        "moves = []",
    ] {
        assert!(is_claim(claim), "{claim}");
    }
    for other in [
        "It is not impossible.",
        "No solution at depth 3",
        "print(\"No solution\")",
        "Is it unsolvable?",
        "No solution\nTraceback (most recent call last):",
    ] {
        assert!(!is_claim(other), "{other}");
    }
}

#[test]
fn play_reads_loads_as_they_are_typed() {
    for (puzzle, text, wanted) in [
        ("missionaries", "mC", "1. 1 missionary and 1 cannibal to"),
        ("missionaries", "1missionary1cannibal", "1. 1 missionary and 1 cannibal to"),
        ("missionaries", "(0,2) ->", "1. 2 cannibals to"),
        ("missionaries", "99999999999M", "a number is too large"),
        ("wolf-goat-cabbage", "Take the GOAT across", "1. farmer and goat to"),
        ("wolf-goat-cabbage", "goat over to the wolf", "say which place"),
        ("wolf-goat-cabbage", "cabage", "did you mean cabbage?"),
        ("weights", "both children", "1. 2 children to"),
        ("weights", "A child", "1. 1 child to"),
        ("island", "cannibals", "say how many cannibals"),
        ("island", "two cannibals to the island from the left", "1. 2 cannibals to the island"),
        ("actors", "a_1 A_1", "1. A_1 and a_1 to"),
        ("couples", "w1..w2 ->", "1. W1 and W2 to"),
        ("couples", "H12", "'H12' is nobody in this puzzle; did you mean H1?"),
    ] {
        let out = feed(&format!("play --puzzle {puzzle}"), text).out;
        assert!(out.contains(wanted), "{text}: {out}");
    }
}
