//! Plans, and every command at sizes that no search could reach.

use serde_json::{Value, json};

use crate::{feed, run};

const HUGE: &str = "-m 500000000 -c 500000000";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_plan_unfolds_to_the_first_solution_in_any_puzzle() {
    for puzzle in [
        "",
        "-m 0 -c 0",
        "-m 100 -c 100 -s 4",
        "-m 150 -c 80 -s 4 --safe-boat",
        "-m 150 -c 149 -s 3 --from 150,0,right",
        "-m 60 -c 30 --boats 3",
        "-m 90 -c 30 --margin 2 -s 3",
        "-m 70 -c 50 --from 0,0,right --to 60,45,left",
        "--puzzle island",
        "--puzzle bridge-and-torch",
        "--puzzle couples --pairs 20 -s 4",
    ] {
        let [mut folded, mut whole] = ["plan-json", "json"]
            .map(|format| run(&format!("solve {puzzle} --format {format}")).json());
        let plan = folded.as_object_mut().unwrap().remove("plan").unwrap();
        let mut solutions = whole.as_object_mut().unwrap().remove("solutions").unwrap();
        assert_eq!(folded, whole);
        for step in solutions[0].as_array_mut().unwrap() {
            step.as_object_mut().unwrap().remove("state");
        }
        let unfolded = list(&plan).iter().flat_map(|stretch| {
            (0..stretch["times"].as_u64().unwrap()).flat_map(|_| list(&stretch["crossings"]))
        });
        assert!(unfolded.eq(list(&solutions[0])), "{puzzle}");
        let lines: usize =
            list(&plan).iter().map(|stretch| list(&stretch["crossings"]).len()).sum();
        assert!(lines <= 30 || puzzle.contains("couples"), "{puzzle}: {lines} lines");
    }
}

#[test]
fn a_billion_people_cross_in_a_few_lines() {
    let ran = run(&format!("solve {HUGE} -s 4 --format plan"));
    let (before, after) = ran.out.split_once(
        "499,999,993 times:\n    -> 2 missionaries and 2 cannibals\n    <- 1 missionary and 1 cannibal\n",
    ).unwrap();
    let (_, before) = before.split_once("Solved in 999,999,997 crossings\n").unwrap();
    assert_eq!((before.lines().count(), after.lines().count(), ran.status), (6, 5, 0));

    let longest =
        run("-m 500000000 -c 499999999 --from 500000000,0,right --format plan-json").json();
    let made = list(&longest["plan"]).iter().map(|stretch| {
        stretch["times"].as_u64().unwrap() * list(&stretch["crossings"]).len() as u64
    });
    assert_eq!(
        (made.sum::<u64>(), &longest["crossings"]),
        (2_999_999_982, &json!(2_999_999_982_u32))
    );
}

#[test]
fn no_solution_past_the_search_has_the_seats_but_not_the_states() {
    for (format, field) in [("json", "solutions"), ("plan-json", "plan")] {
        let ran = run(&format!("solve {HUGE} --format {format}"));
        let answer = ran.json();
        assert_eq!(
            (ran.status, &answer[field], &answer["fewest_seats"]),
            (1, &json!([]), &json!(4))
        );
        assert_eq!(answer.get("reachable_states"), Some(&Value::Null));
    }
}

#[test]
fn a_hint_is_cut_short_only_past_the_search() {
    let hint = run(&format!("hint {HUGE} -s 400000000 --format json")).json();
    let options = list(&hint["options"]);
    assert_eq!((options.len(), &hint["truncated"]), (1_000, &json!(true)));
    assert_eq!(
        (&options[0]["outcome"], &options[0]["state"]),
        (&json!("best"), &hint["best"]["state"])
    );
    assert!(run(&format!("hint {HUGE} -s 400000000")).out.contains("truncated"));

    let few = run(&format!("hint {HUGE} -s 4 --format json")).json();
    assert_eq!((list(&few["options"]).len(), &few["truncated"]), (14, &json!(false)));
    let searchable = run("hint -m 60 -c 60 -s 60 --format json").json();
    assert_eq!(list(&searchable["options"]).len(), 61 * 62 / 2 - 1);
}

#[test]
fn what_needs_every_state_or_a_whole_route_is_refused() {
    for (command, advice) in [
        ("count", "hint still gives the length"),
        ("sweep", "too big"),
        ("graph", "too big"),
        ("graph --format json", "too big"),
        ("solve --loop-free", "too big"),
        ("solve --to 1,1,right", "too big"),
        ("solve --all", "--format plan"),
        ("solve --format svg", "limit"),
    ] {
        let ran = run(&format!("{command} {HUGE} -s 4"));
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(advice),
            "{command}: {}",
            ran.err
        );
    }
    let short = run(&format!("solve {HUGE} -s 400000000 --all --format json")).json();
    assert_eq!((list(&short["solutions"]).len(), &short["truncated"]), (100, &json!(true)));
}

#[test]
fn a_solution_too_long_to_hold_or_to_name_is_refused() {
    for (words, limit) in [
        ("solve --loop-free --limit 1 -m 6000 -c 3000", "4000000 safe states"),
        ("solve --all --limit 1 -m 2000000 -c 1999999", "--all is 4000000"),
        ("solve --puzzle couples --pairs 39000 -s 4", "hint gives"),
    ] {
        let ran = run(words);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(limit), "{words}");
    }
}

#[test]
fn a_hint_lists_fewer_loads_where_each_names_a_crowd() {
    let hint = run("hint --puzzle couples --pairs 250 -s 250 --format json").json();
    assert_eq!((list(&hint["options"]).len(), &hint["truncated"]), (800, &json!(true)));
}

#[test]
fn a_huge_puzzle_is_graded_and_played() {
    let puzzle = format!("{HUGE} -s 400000000");
    for format in ["text", "json"] {
        let ran =
            feed(&format!("check {puzzle} -"), run(&format!("{puzzle} --format {format}")).out);
        assert!(ran.status == 0 && ran.out.contains("optimal"), "{}{}", ran.out, ran.err);
    }
    let wrong = feed(&format!("check {puzzle} -"), "1. 300000000M ->\n2. <- 1M\n");
    assert!(wrong.status == 1 && wrong.out.contains("outnumbered_left"), "{}", wrong.out);
    assert_eq!(feed(&format!("play {puzzle}"), "solve").status, 0);
    assert!(feed(&format!("play {HUGE} -s 4"), "hint\nsolve").out.contains("999999997"));
}

#[test]
fn a_plan_is_not_graded_as_if_each_line_were_made_once() {
    for (format, status, words) in [("plan", 0, "197 crossings"), ("plan-json", 2, "unreadable")] {
        let plan = run(&format!("--pairs 100 -s 4 --format {format}")).out;
        let ran = feed("check --pairs 100 -s 4 -", plan);
        assert!(ran.status == status && ran.out.contains(words), "{}", ran.out);
    }
}
