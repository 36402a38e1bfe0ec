use crate::{cell, rows, run};

#[test]
fn every_known_answer() {
    let rows = rows("known-answers.tsv");
    assert_eq!(rows.len(), 61);
    for row in rows {
        let [m, c, seats, boats, margin, safe_boat, from, to, crossings, solutions, _] = &row[..]
        else {
            panic!("{row:?}");
        };
        let mut flags =
            format!("-m {m} -c {c} -s {seats} --boats {boats} --margin {margin} --format json");
        flags += if safe_boat == "yes" { " --safe-boat" } else { "" };
        for (flag, state) in
            [("--from", from), ("--to", to)].into_iter().filter(|(_, state)| *state != "-")
        {
            flags += &format!(" {flag} {state}");
        }
        let expected = (i32::from(crossings == "none"), crossings.replace("none", "-"));
        for command in ["solve", "hint", "count"] {
            let ran = run(&format!("{command} {flags}"));
            assert_eq!((ran.status, cell(&ran.json()["crossings"])), expected, "{command} {flags}");
            if command == "count" {
                assert_eq!(ran.json()["shortest_solutions"], solutions.as_str(), "{flags}");
            }
        }
    }
}

#[test]
fn the_largest_promised_puzzles_are_within_the_limits() {
    let ran = run("count -m 1000000 -c 1000000 -s 4");
    assert!(ran.out.starts_with("Fewest crossings: 1999997\nShortest solutions: 361\n"));
    for puzzle in ["-m 100 -c 50 -s 4294967295 --boats 4", "-m 1000 -c 500 -s 20"] {
        assert_eq!(run(&format!("count {puzzle}")).status, 0, "{puzzle}");
    }
}

#[test]
fn a_sweep_is_a_grid_a_sheet_or_a_list() {
    let grid = r"Fewest crossings (shortest solutions); - is no solution.

boats 1
pairs \ seats       2       3
            3  11 (4)   5 (6)
            4       -  9 (32)
";
    let sheet = "\
missionaries,cannibals,seats,boats,margin,safe_boat,solvable,crossings,shortest_solutions
4,3,2,1,0,false,true,11,25
4,4,2,1,0,false,false,,0
";
    let ran = run("sweep --pairs 3..4 -s 2..3");
    assert_eq!((ran.status, ran.out.as_str()), (0, grid));
    assert_eq!(run("sweep -m 4 -c 3..4 --format csv").out, sheet);
    let list = run("sweep --boats 1..2 --format json").json();
    assert_eq!(list[1], run("count --boats 2 --format json").json());
    assert!(run("sweep --pairs 2..3 --from 2,2,1 --to 1,1,0").out.contains("from 2,2,1, to 1,1,0"));
    assert!(run("sweep -m 40 -c 30").out.contains("137 (~3.45e47)"));
}
