//! The options that change what is read.

use super::finding::Verdict::{self, *};
use super::task::{Options, Task, classic};
use super::{Finding, read};

const RIGHT: &str = "[CC, C, CC, C, MM, MC, MM, C, CC, C, CC]";
const WRONG: &str = "[CC, C, MC, C, MM, MC, MM, C, CC, C, CC]";

/// The verdict of each route, or the refusal. A claim is false, since the classic can be solved.
fn verdicts(text: &str, options: &Options) -> Vec<Verdict> {
    let task = Task { options, ..classic() };
    match read(text, task) {
        Finding::Routes { routes, .. } => routes.iter().map(|route| task.verdict(route)).collect(),
        Finding::Claim(_) => vec![Illegal],
        Finding::Refusal { verdict, .. } => vec![verdict],
    }
}

#[test]
fn only_the_last_route_or_claim_counts_when_asked() {
    let last = Options { last: true, ..Options::default() };
    for (text, wanted) in [
        (format!("Try {WRONG}\nThat fails. Final answer:\n{RIGHT}"), Optimal),
        (format!("{RIGHT}\nA second try:\n{WRONG}"), Illegal),
        (format!("<think>\n{WRONG}\nNo solution.\n</think>\n{RIGHT}"), Optimal),
        (
            format!("No solution.\nWait:\n{RIGHT}\nThat moves 3 missionaries and 3 cannibals."),
            Optimal,
        ),
        (format!("{RIGHT}\nNo solution."), Illegal),
        (format!("<think>\n{RIGHT}"), Unreadable),
        (format!("{RIGHT}\nFinal answer: [CC, C, C"), Unreadable),
        (format!("{RIGHT}\nFinal answer: [CC"), Unreadable),
        (format!("{RIGHT}\nFinal answer:\nCC"), Unreadable),
        (format!("{RIGHT}\nFinal answer:"), Unreadable),
        (RIGHT.replace(']', ""), Unreadable),
    ] {
        assert_eq!(verdicts(&text, &last), [wanted], "{text}");
    }
    let draft = "(3,3,1)\n(3,1,0)\n(3,2,1)\n(3,0,0)\n(3,1,1)\n(1,1,0)\n(2,2,1)\n(0,2,0)\n(0,3,1)\n(0,1,0)\n(0,2,1)\n(0,0,0)";
    assert_eq!(verdicts(&format!("{draft}\nAgain:\n(3,3,1)"), &last), [Unreadable]);
    assert_eq!(verdicts(&format!("{draft}\nAgain:\n(3,3,1)\n(2,2,0)"), &last), [Incomplete]);
    assert_eq!(verdicts(&format!("{RIGHT}\n{WRONG}"), &Options::default()), [Optimal, Illegal]);
}

#[test]
fn the_matches_of_a_pattern_are_the_route_and_nothing_else_is_read() {
    let states = "33 13 23 03 13 11 22 20 30 10 20 00".split(' ').zip(["L", "R"].iter().cycle());
    let lines: Vec<String> =
        states.map(|(s, boat)| format!("<{}:{}:{boat}> (9,9)", &s[..1], &s[1..])).collect();
    let with = |pattern: &str| Options { pattern: pattern.parse().ok(), ..Options::default() };
    let (text, options) = (lines.join("\nExpanding MM\n"), with("<{c}:{m}:{boat}>"));
    assert_eq!(verdicts(&text, &options), [Optimal]);
    assert_eq!(verdicts(&format!("{text}\n{text}"), &options), [Optimal, Optimal]);
    assert_eq!(verdicts(&text, &with("<{m}:{c}:{boat}>")), [Illegal]);
    assert_eq!(verdicts(&lines[..5].concat(), &options), [Incomplete]);
    assert_eq!(verdicts(&[&lines[..3], &lines[1..]].concat().concat(), &options), [Valid]);
    assert_eq!(verdicts(&[&lines[..4], &lines[3..]].concat().concat(), &options), [Illegal]);
    assert_eq!(verdicts(RIGHT, &options), [Unreadable]);
    let loads = with("go {load_m}+{load_c} {to}");
    assert_eq!(verdicts("go 0+2 right, go 0+1 left", &loads), [Incomplete]);
    assert_eq!(verdicts("go 0+2 ->, go 0+1 ->", &loads), [Illegal]);
    assert_eq!(verdicts("go 3+3 out", &loads), [Illegal]);
}
